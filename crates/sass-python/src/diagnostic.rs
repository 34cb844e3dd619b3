//! Diagnostics as data, as exceptions and as warnings.

use pyo3::prelude::*;
use sass_asm::{DiagnosticCode, Location};

use crate::input::UNNAMED;
use crate::record::{Field, record, representation};

type Words = (String, bool, String, Option<String>, String);
type Place = (Option<String>, Option<usize>, Option<usize>, Option<String>, Option<u64>, Option<u64>);

/// One error or warning. `str` gives it as the command prints it.
#[pyclass(frozen, eq, module = "sass_asm")]
#[derive(Clone, PartialEq)]
pub struct Diagnostic {
    /// The stable name of its kind, such as `"short-stall"`.
    #[pyo3(get)]
    code: String,
    /// Whether it is an error, and no warning.
    #[pyo3(get)]
    is_error: bool,
    /// The cause.
    #[pyo3(get)]
    message: String,
    /// What would work. Each line is one way.
    #[pyo3(get)]
    help: Option<String>,
    rendered: String,
    /// The path of its file, if that has one.
    #[pyo3(get)]
    file: Option<String>,
    /// Its line in source text, from 1.
    #[pyo3(get)]
    line: Option<usize>,
    /// Its column there, from 1.
    #[pyo3(get)]
    column: Option<usize>,
    /// Its function in a cubin.
    #[pyo3(get)]
    function: Option<String>,
    /// The address of its instruction there.
    #[pyo3(get)]
    address: Option<u64>,
    /// Its offset in a binary file.
    #[pyo3(get)]
    offset: Option<u64>,
}

impl Diagnostic {
    /// `name` is that of the input.
    pub fn of(own: &sass_asm::Diagnostic, name: &str) -> Self {
        let words = (
            own.code().to_string(),
            own.is_error(),
            own.message().into(),
            own.help().map(Into::into),
            own.render(name, false),
        );
        let file = own.file().or(Some(name).filter(|&name| name != UNNAMED)).map(Into::into);
        let plain = Self::new(words, (file, None, None, None, None, None));
        match own.location().clone() {
            Location::Text { line, column, .. } => Self { line: Some(line), column: Some(column), ..plain },
            Location::Code { function, address, .. } => {
                Self { function: Some(function), address: Some(address), ..plain }
            }
            Location::Offset(offset) => Self { offset: Some(offset), ..plain },
            _ => plain,
        }
    }
}

#[pymethods]
impl Diagnostic {
    /// Only for `pickle`, with which an exception leaves a worker process.
    #[new]
    fn new(words: Words, place: Place) -> Self {
        let ((code, is_error, message, help, rendered), (file, line, column, function, address, offset)) =
            (words, place);
        Self { code, is_error, message, help, rendered, file, line, column, function, address, offset }
    }

    fn __getnewargs__(&self) -> (Words, Place) {
        let Self { code, is_error, message, help, rendered, file, line, column, function, address, offset } =
            self.clone();
        ((code, is_error, message, help, rendered), (file, line, column, function, address, offset))
    }

    fn __str__(&self) -> &str {
        &self.rendered
    }

    fn __repr__(own: &Bound<Self>) -> PyResult<String> {
        representation(own, &["code", "message"])
    }
}

impl Field<Diagnostic> for sass_asm::Diagnostic {
    fn get(&self) -> Diagnostic {
        Diagnostic::of(self, UNNAMED)
    }
}

record! {
    /// One hazard. `str` gives it as the command prints it.
    Finding {
        /// The function that it is in.
        function: String,
        /// The address of the instruction.
        address: u64,
        /// That of the earlier instruction, if one has a part in it.
        earlier_address: Option<u64>,
        /// Both lines, what would mend it, and whether it is an error.
        diagnostic: Diagnostic,
    }

    /// The stable name of its kind, such as `"missing-wait"`.
    #[getter]
    fn code(&self) -> &'static str {
        self.0.kind.code().as_str()
    }

    fn __str__(&self) -> String {
        self.0.diagnostic.to_string()
    }
}

/// The names of the inputs of a call: that of its source text, and that of its binary file.
#[derive(Clone, Copy)]
pub struct Inputs<'a>(pub &'a str, pub &'a str);

impl<'a> Inputs<'a> {
    pub const NONE: Self = Self(UNNAMED, UNNAMED);

    pub fn one(name: &'a str) -> Self {
        Self(name, name)
    }

    fn named(self, all: &[sass_asm::Diagnostic]) -> Vec<Diagnostic> {
        let name = |own: &sass_asm::Diagnostic| {
            if matches!(own.location(), Location::Text { .. }) { self.0 } else { self.1 }
        };
        all.iter().map(|own| Diagnostic::of(own, name(own))).collect()
    }

    /// The value, or else the error as one of the package's exceptions.
    pub fn judge<T>(self, py: Python, outcome: Result<T, sass_asm::Error>) -> PyResult<T> {
        outcome.or_else(|error| {
            let class = match error.diagnostics()[0].code() {
                DiagnosticCode::StaleSource => "StaleSourceError",
                code if code.is_hazard() => "HazardError",
                _ => "Error",
            };
            let arguments = (self.named(error.diagnostics()), self.named(error.warnings()));
            Err(PyErr::from_value(py.import("sass_asm._errors")?.call_method1(class, arguments)?))
        })
    }

    pub fn warn(self, py: Python, warnings: &[sass_asm::Diagnostic]) -> PyResult<()> {
        self.named(warnings).into_iter().try_for_each(|own| {
            let warning = py.import("sass_asm._errors")?.call_method1("SassWarning", (own,))?;
            py.import("warnings")?.call_method1("warn", (warning,)).map(drop)
        })
    }
}
