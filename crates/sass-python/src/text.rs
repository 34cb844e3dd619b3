//! Source text to a cubin and back, and the check of either.

use std::collections::BTreeMap;
use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use sass_asm::{Container, Cubin, Disassembler};

use crate::diagnostic::{Finding, Inputs};
use crate::input::{Arch, Constant, File, Options, Source};

/// The cubin that some source describes. A `str` is the text itself, and a `Path` names a file.
///
/// `arch` is for a text that names none, and `defines` has constants as `.equ` gives them. `.include` looks beside
/// the file and in the folders of `include`. `allow` has the codes of diagnostics to let through in silence.
/// A hazard that is certain raises `HazardError`, unless `check` is false.
#[pyfunction]
#[pyo3(signature = (text, arch=None, defines=None, *, include=None, allow=None, deny_warnings=false, check=true, strip_mercury=false))]
#[allow(clippy::too_many_arguments)]
pub fn assemble<'py>(
    py: Python<'py>,
    text: Source,
    arch: Option<Arch>,
    defines: Option<BTreeMap<String, Constant>>,
    include: Option<Vec<PathBuf>>,
    allow: Option<Vec<String>>,
    deny_warnings: bool,
    check: bool,
    strip_mercury: bool,
) -> PyResult<Bound<'py, PyBytes>> {
    let assembler =
        Options { arch, defines, include, allow, deny_warnings, check, strip_mercury }.assembler()?;
    let outcome = py.detach(|| text.read(assembler, |assembler, text| assembler.assemble(text)))?;
    let name = text.name();
    let assembled = Inputs::one(&name).judge(py, outcome)?;
    Inputs::one(&name).warn(py, &assembled.warnings)?;
    Ok(PyBytes::new(py, &assembled.bytes))
}

/// What `work` makes of the one cubin of `file` that is for `arch` and has `kernel`.
fn of_one<T>(
    file: &File,
    arch: Option<Arch>,
    kernel: Option<&str>,
    work: impl FnOnce(&[u8]) -> Result<T, sass_asm::Error>,
) -> Result<T, sass_asm::Error> {
    let container = Container::open(&file.bytes)?;
    work(&container.contents(container.find(arch.map(|own| own.0), kernel)?)?)
}

/// Source text that `assemble` turns back into the cubin. With `kernel` it has only that one, for `patch`.
///
/// In a program or a library, `kernel` and `arch` choose the cubin. `annotate` adds a comment to each line, with
/// its live registers and what it waits for.
#[pyfunction]
#[pyo3(signature = (cubin, kernel=None, *, arch=None, annotate=false))]
pub fn disassemble(
    py: Python,
    cubin: File,
    kernel: Option<&str>,
    arch: Option<Arch>,
    annotate: bool,
) -> PyResult<String> {
    let disassembler = kernel.into_iter().fold(Disassembler::new().annotate(annotate), Disassembler::kernel);
    let (outcome, name) =
        (py.detach(|| of_one(&cubin, arch, kernel, |own| disassembler.disassemble(own))), cubin.name());
    let disassembled = Inputs::one(&name).judge(py, outcome)?;
    Inputs::one(&name).warn(py, &disassembled.warnings)?;
    Ok(disassembled.text)
}

/// The hazards of a cubin or of a source file. In a program or a library, `kernel` and `arch` choose the cubin.
#[pyfunction]
#[pyo3(signature = (cubin, kernel=None, *, arch=None))]
pub fn check(py: Python, cubin: File, kernel: Option<&str>, arch: Option<Arch>) -> PyResult<Vec<Finding>> {
    let source = cubin.source_for(arch, kernel)?;
    let outcome = py.detach(|| match (&source, kernel) {
        (Some((assembler, text)), _) => assembler.hazards(text),
        (None, Some(name)) => of_one(&cubin, arch, kernel, |own| Cubin::load(own)?.check_kernel(name)),
        (None, None) => of_one(&cubin, arch, kernel, sass_asm::check),
    });
    Ok(Inputs::one(&cubin.name()).judge(py, outcome)?.into_iter().map(Finding).collect())
}

/// The 128-bit word for one line of source.
#[pyfunction]
pub fn encode(py: Python, arch: Arch, line: &str) -> PyResult<u128> {
    Inputs::NONE.judge(py, sass_asm::encode(arch.0, line))
}

/// The line of source for a word, or `None` if that is no instruction.
#[pyfunction]
pub fn decode(arch: Arch, word: u128) -> Option<String> {
    sass_asm::decode(arch.0, word)
}

/// A C++ or Rust symbol as its source spells it, or `None` if it is not mangled.
#[pyfunction]
pub fn demangle(name: &str) -> Option<String> {
    sass_asm::demangle(name)
}
