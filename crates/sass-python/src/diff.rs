//! `diff` and what it gives.

use pyo3::prelude::*;
use sass_asm::Differ;

use crate::analysis::{KernelAnalysis, Line};
use crate::diagnostic::{Diagnostic, Inputs};
use crate::input::{Arch, File, parsed};
use crate::record::{Field, record};

/// How the kernels of two cubins, programs, libraries or source files differ. They are paired by name.
#[pyfunction]
#[pyo3(signature = (before, after, kernel=None, *, arch=None))]
pub fn diff(
    py: Python,
    before: File,
    after: File,
    kernel: Option<&str>,
    arch: Option<Arch>,
) -> PyResult<Diff> {
    let differ = kernel
        .into_iter()
        .fold(arch.into_iter().fold(Differ::new(), |own, arch| own.arch(arch.0)), Differ::kernel);
    let assembled = |file: &File| {
        let outcome =
            file.source_for(arch, kernel)?.map(|(own, text)| py.detach(|| differ.assemble(&own, &text)));
        Inputs::one(&file.name()).judge(py, outcome.transpose())
    };
    let (old, new) = (assembled(&before)?, assembled(&after)?);
    let outcome = py.detach(|| {
        differ.diff(old.as_deref().unwrap_or(&before.bytes), new.as_deref().unwrap_or(&after.bytes))
    });
    let whole = Inputs::NONE.judge(py, outcome)?;
    let kernels = whole.kernels.iter().map(|own| Py::new(py, own.get())).collect::<PyResult<_>>()?;
    Ok(Diff { whole, kernels })
}

/// What `diff` finds. `str` gives all that is not identical.
#[pyclass(frozen, module = "sass_asm")]
pub struct Diff {
    whole: sass_asm::Diff,
    /// The functions of the first file, and then those that only the second has.
    #[pyo3(get)]
    kernels: Vec<Py<KernelDiff>>,
}

#[pymethods]
impl Diff {
    /// Whether no kernel is beyond this verdict.
    fn is_within(&self, verdict: &str) -> PyResult<bool> {
        Ok(self.whole.is_within(parsed(verdict)?))
    }

    fn __repr__(&self) -> String {
        self.whole.to_string()
    }
}

record! {
    /// How one kernel or device function differs. `str` gives it as the command prints it.
    KernelDiff {
        /// Its name in the files.
        name: String,
        /// Its name in its source.
        demangled: String,
        /// Its architecture.
        arch: String,
        /// `"identical"`, `"control"`, `"renamed"`, `"reordered"`, `"changed"`, `"added"` or `"removed"`.
        verdict: String,
        /// What has kept the verdict from being closer.
        reason: Option<String>,
        /// What it was, unless it is identical.
        before: Option<KernelAnalysis>,
        /// What it is, unless it is identical.
        after: Option<KernelAnalysis>,
        /// The hazards that it has only in the second file.
        new_hazards: Vec<Diagnostic>,
        /// The lines that differ, with two around each.
        lines: Vec<AlignedLine>,
        /// How many more of those there are.
        lines_left_out: usize,
        /// The lines that are left out since they differ only in their control codes.
        controls_left_out: usize,
    }

    /// Whether it loads or stores more bytes of local memory in the second file.
    fn has_new_spills(&self) -> bool {
        self.0.has_new_spills()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}

record! {
    /// An instruction of either file, with its counterpart in the other.
    AlignedLine {
        /// That of the first file.
        before: Option<Line>,
        /// That of the second.
        after: Option<Line>,
        /// Whether the two differ in nothing but addresses.
        is_same: bool,
    }
}
