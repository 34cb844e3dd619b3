//! The arguments that several functions take.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::str::FromStr;

use pyo3::exceptions::PyValueError;
use pyo3::inspect::PyStaticExpr;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::{PyByteArray, PyBytes, PyMemoryView, PyString};
use pyo3::{type_hint_identifier, type_hint_subscript, type_hint_union};
use sass_asm::{Assembler, Container};

/// What diagnostics call an input that has no path.
pub const UNNAMED: &str = "input";

pub fn parsed<T: FromStr<Err: ToString>>(name: &str) -> PyResult<T> {
    name.parse().map_err(|error: T::Err| PyValueError::new_err(error.to_string()))
}

/// `"sm_90a"`, or `90`.
#[derive(Clone, Copy)]
pub struct Arch(pub sass_asm::Arch);

impl FromPyObject<'_, '_> for Arch {
    type Error = PyErr;

    const INPUT_TYPE: PyStaticExpr =
        type_hint_union!(type_hint_identifier!("builtins", "str"), type_hint_identifier!("builtins", "int"));

    fn extract(object: Borrowed<PyAny>) -> PyResult<Self> {
        parsed(object.str()?.to_str()?).map(Self)
    }
}

/// The bytes of a file, given as such or by its path.
pub struct File {
    pub bytes: PyBackedBytes,
    pub path: Option<PathBuf>,
}

impl FromPyObject<'_, '_> for File {
    type Error = PyErr;

    const INPUT_TYPE: PyStaticExpr = type_hint_union!(
        type_hint_identifier!("builtins", "bytes"),
        type_hint_identifier!("builtins", "bytearray"),
        type_hint_identifier!("builtins", "memoryview"),
        PathBuf::INPUT_TYPE
    );

    fn extract(object: Borrowed<PyAny>) -> PyResult<Self> {
        let py = object.py();
        if object.is_instance_of::<PyBytes>() || object.is_instance_of::<PyByteArray>() {
            return Ok(Self { bytes: object.extract()?, path: None });
        } else if object.is_instance_of::<PyMemoryView>() {
            return Ok(Self { bytes: object.call_method0("tobytes")?.extract()?, path: None });
        }
        let path: PathBuf = object.extract()?;
        if path.to_string_lossy().contains('\n') {
            return Err(PyValueError::new_err("a `str` is a path here; pass source text as `text.encode()`"));
        }
        // Python's own reader gives the `OSError` that its users expect.
        let bytes = py.import("pathlib")?.call_method1("Path", (&path,))?.call_method0("read_bytes")?;
        Ok(Self { bytes: bytes.extract()?, path: Some(path) })
    }
}

impl File {
    pub fn name(&self) -> String {
        self.path.as_ref().map_or(UNNAMED.into(), |own| own.display().to_string())
    }

    /// `assembler` with the folder of this file, and as much of its text as that needs.
    pub fn source(&self, assembler: Assembler) -> PyResult<(Assembler, String)> {
        let text = assembler.read_source(&self.bytes[..])?;
        let folder = self.path.iter().filter_map(|own| own.parent());
        Ok((folder.fold(assembler, Assembler::include_folder), text))
    }

    /// As [`Self::source`], unless it is a binary file.
    pub fn source_for(
        &self,
        arch: Option<Arch>,
        kernel: Option<&str>,
    ) -> PyResult<Option<(Assembler, String)>> {
        let assembler = arch.into_iter().fold(Assembler::new(), |own, arch| own.arch(arch.0));
        let assembler = kernel.into_iter().fold(assembler, Assembler::kernel);
        (!Container::recognises(&self.bytes)).then(|| self.source(assembler)).transpose()
    }
}

/// Source text, or a file of it. A `str` is never a path, so no text can make a file be read.
pub enum Source {
    Text(PyBackedStr),
    File(File),
}

impl FromPyObject<'_, '_> for Source {
    type Error = PyErr;

    const INPUT_TYPE: PyStaticExpr = type_hint_union!(
        type_hint_identifier!("builtins", "str"),
        type_hint_identifier!("builtins", "bytes"),
        type_hint_subscript!(
            type_hint_identifier!("os", "PathLike"),
            type_hint_identifier!("builtins", "str")
        )
    );

    fn extract(object: Borrowed<PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<PyString>() {
            object.extract().map(Self::Text)
        } else {
            object.extract().map(Self::File)
        }
    }
}

impl Source {
    pub fn name(&self) -> String {
        if let Self::File(file) = self { file.name() } else { UNNAMED.into() }
    }

    /// What `work` makes of the text, with `assembler` as this source needs it.
    pub fn read<T>(&self, assembler: Assembler, work: impl FnOnce(Assembler, &str) -> T) -> PyResult<T> {
        match self {
            Self::Text(text) => Ok(work(assembler, text)),
            Self::File(file) => file.source(assembler).map(|(assembler, text)| work(assembler, &text)),
        }
    }
}

/// The value of a constant.
#[derive(FromPyObject)]
pub enum Constant {
    Text(String),
    Integer(i128),
    Float(f64),
}

/// The options of all that assembles.
pub struct Options {
    pub arch: Option<Arch>,
    pub defines: Option<BTreeMap<String, Constant>>,
    pub include: Option<Vec<PathBuf>>,
    pub allow: Option<Vec<String>>,
    pub deny_warnings: bool,
    pub check: bool,
    pub strip_mercury: bool,
}

impl Options {
    pub fn assembler(self) -> PyResult<Assembler> {
        let mut own = Assembler::new()
            .deny_warnings(self.deny_warnings)
            .check(self.check)
            .strip_mercury(self.strip_mercury);
        own = self.arch.into_iter().fold(own, |own, arch| own.arch(arch.0));
        own = self.include.into_iter().flatten().fold(own, Assembler::include_folder);
        own = self.defines.into_iter().flatten().fold(own, |own, (name, value)| match value {
            Constant::Text(text) => own.define(name, text),
            Constant::Integer(number) => own.define(name, number.to_string()),
            Constant::Float(number) => own.define(name, format!("{number:?}")),
        });
        self.allow.iter().flatten().try_fold(own, |own, code| Ok(own.allow(parsed(code)?)))
    }
}
