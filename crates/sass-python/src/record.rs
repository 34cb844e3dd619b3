//! Read-only classes around the library's structs.

use std::ops::Range;

use pyo3::prelude::*;
use pyo3::types::{PyRange, PyRangeMethods};

/// A field's value as Python gets it.
pub trait Field<T> {
    fn get(&self) -> T;
}

macro_rules! as_they_are {
    ($($own:ty),*) => {
        $(impl Field<$own> for $own {
            fn get(&self) -> $own {
                self.clone()
            }
        })*
    };
}
as_they_are!(bool, u32, u64, usize, String, (&'static str, usize));

macro_rules! as_text {
    ($($own:ty),*) => {
        $(impl Field<String> for $own {
            fn get(&self) -> String {
                self.to_string()
            }
        })*
    };
}
as_text!(&str, sass_asm::Arch, sass_asm::Bound, sass_asm::Verdict);

/// The name of a variant, in lower case with underscores.
pub fn variant_name(variant: impl std::fmt::Debug) -> String {
    let name = format!("{variant:?}");
    let marked = name.chars().flat_map(|own| own.is_uppercase().then_some('_').into_iter().chain([own]));
    marked.skip(1).collect::<String>().to_lowercase()
}

impl<T, F: Field<T>> Field<Option<T>> for Option<F> {
    fn get(&self) -> Option<T> {
        self.as_ref().map(F::get)
    }
}

impl<T, F: Field<T>> Field<Vec<T>> for Vec<F> {
    fn get(&self) -> Vec<T> {
        self.iter().map(F::get).collect()
    }
}

/// A `range` of instructions.
pub struct Indices(pub Range<usize>);

impl Field<Indices> for Range<usize> {
    fn get(&self) -> Indices {
        Indices(self.clone())
    }
}

impl<'py> IntoPyObject<'py> for Indices {
    type Target = PyRange;
    type Output = Bound<'py, PyRange>;
    type Error = PyErr;

    const OUTPUT_TYPE: pyo3::inspect::PyStaticExpr = pyo3::type_hint_identifier!("builtins", "range");

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        PyRange::new(py, self.0.start as isize, self.0.end as isize)
    }
}

impl FromPyObject<'_, '_> for Indices {
    type Error = PyErr;

    const INPUT_TYPE: pyo3::inspect::PyStaticExpr = pyo3::type_hint_identifier!("builtins", "range");

    fn extract(object: Borrowed<PyAny>) -> PyResult<Self> {
        let range = object.cast::<PyRange>()?;
        match (range.start()?.try_into(), range.stop()?.try_into(), range.step()?) {
            (Ok(start), Ok(stop), 1) => Ok(Self(start..stop)),
            _ => Err(pyo3::exceptions::PyValueError::new_err("expected indices from 0 on, in steps of 1")),
        }
    }
}

/// `Class(name=value, …)`
pub fn representation(object: &Bound<PyAny>, fields: &[&str]) -> PyResult<String> {
    let each = fields.iter().map(|&name| Ok(format!("{name}={}", object.getattr(name)?.repr()?)));
    Ok(format!("{}({})", object.get_type().name()?, each.collect::<PyResult<Vec<_>>>()?.join(", ")))
}

/// A class around the library's struct of the same name, with a property for each field, and then any other methods.
macro_rules! record {
    ($(#[doc = $doc:literal])* $name:ident { $($(#[doc = $field_doc:literal])* $field:ident: $kind:ty,)* } $($methods:tt)*) => {
        $(#[doc = $doc])*
        #[pyclass(frozen, eq, module = "sass_asm")]
        #[derive(PartialEq)]
        pub struct $name(pub sass_asm::$name);

        impl $crate::record::Field<$name> for sass_asm::$name {
            fn get(&self) -> $name {
                $name(self.clone())
            }
        }

        #[pymethods]
        impl $name {
            $(
                $(#[doc = $field_doc])*
                #[getter]
                fn $field(&self) -> $kind {
                    $crate::record::Field::get(&self.0.$field)
                }
            )*

            fn __repr__(own: &Bound<Self>) -> PyResult<String> {
                $crate::record::representation(own, &[$(stringify!($field)),*])
            }

            $($methods)*
        }
    };
}
pub(crate) use record;
