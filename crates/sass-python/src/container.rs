//! Fat binaries, programs and libraries.

use std::collections::BTreeMap;
use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use sass_asm::Patcher;

use crate::diagnostic::Inputs;
use crate::input::{Arch, Constant, File, Options, Source};
use crate::record::{Field, record, variant_name};

impl Field<String> for sass_asm::ImageKind {
    fn get(&self) -> String {
        variant_name(self)
    }
}

record! {
    /// One cubin or PTX text of a file.
    Image {
        /// Its position among the file's images.
        index: usize,
        /// That of the fat binary that it is in.
        fat_binary: usize,
        /// `"cubin"`, `"ptx"` or `"other"`.
        kind: String,
        /// What it is for, such as `"sm_90a"` or `"compute_80"`.
        target: String,
        /// That architecture, if it is supported.
        arch: Option<String>,
        /// Its size, uncompressed.
        bytes: u64,
        /// How it is compressed.
        compression: Option<String>,
        /// The section, and the archive's member, that it is in.
        place: String,
    }
}

type Opened<'a> = sass_asm::Container<'a>;

self_cell::self_cell! {
    /// A file with its images, so that those are found only once.
    struct OpenFile {
        owner: File,
        #[covariant]
        dependent: Opened,
    }
}

/// The images of a cubin, fat binary, object, archive, program or library.
#[pyclass(frozen, module = "sass_asm")]
pub struct Container(OpenFile);

impl Container {
    fn with<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&Opened) -> Result<T, sass_asm::Error> + Send,
    ) -> PyResult<T> {
        Inputs::one(&self.0.borrow_owner().name()).judge(py, py.detach(|| work(self.0.borrow_dependent())))
    }
}

#[pymethods]
impl Container {
    #[new]
    fn new(py: Python, file: File) -> PyResult<Self> {
        let name = file.name();
        let outcome = py.detach(|| OpenFile::try_new(file, |own| Opened::open(&own.bytes)));
        Inputs::one(&name).judge(py, outcome).map(Self)
    }

    /// Its images, in the order of the file.
    #[getter]
    fn images(&self) -> Vec<Image> {
        self.0.borrow_dependent().images().iter().map(Field::get).collect()
    }

    /// The one cubin that is for `arch` and has `kernel`, as far as those are given.
    #[pyo3(signature = (arch=None, kernel=None))]
    fn find(&self, py: Python, arch: Option<Arch>, kernel: Option<&str>) -> PyResult<Image> {
        self.with(py, |own| own.find(arch.map(|arch| arch.0), kernel).map(Field::get))
    }

    /// What one of its images holds, uncompressed.
    fn contents<'py>(&self, py: Python<'py>, image: &Image) -> PyResult<Bound<'py, PyBytes>> {
        Ok(PyBytes::new(py, &self.with(py, |own| Ok(own.contents(&image.0)?.into_owned()))?))
    }

    /// Whether the driver would choose `image` from its fat binary, for a GPU of that architecture.
    fn would_run(&self, image: &Image, gpu: Arch) -> bool {
        self.0.borrow_dependent().would_run(&image.0, gpu.0)
    }

    /// The file with `cubin` in place of `image`.
    fn replace<'py>(&self, py: Python<'py>, image: &Image, cubin: File) -> PyResult<Bound<'py, PyBytes>> {
        Ok(PyBytes::new(py, &self.with(py, |own| own.replace(&image.0, &cubin.bytes))?))
    }
}

/// The bytes of a cubin, program or library with one kernel replaced by that of `text`.
///
/// `image` chooses the cubin where the kernel and the architecture do not. The other options are those of `assemble`.
/// It raises `StaleSourceError` if the text was taken from another build, and `HazardError` for a new hazard.
#[pyfunction]
#[pyo3(signature = (file, kernel, text, *, image=None, arch=None, defines=None, include=None, allow=None, deny_warnings=false, check=true, strip_mercury=false))]
#[allow(clippy::too_many_arguments)]
pub fn patch<'py>(
    py: Python<'py>,
    file: File,
    kernel: &str,
    text: Source,
    image: Option<usize>,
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
    let patcher = image.into_iter().fold(Patcher::new(kernel), Patcher::image);
    let outcome =
        py.detach(|| text.read(assembler, |own, text| patcher.assembler(own).patch(&file.bytes, text)))?;
    let names = [text.name(), file.name()];
    let inputs = Inputs(&names[0], &names[1]);
    let patched = inputs.judge(py, outcome)?;
    inputs.warn(py, &patched.warnings)?;
    Ok(PyBytes::new(py, &patched.bytes))
}

record! {
    /// What a cubin holds.
    Summary {
        /// The architecture that it is for.
        arch: String,
        /// Whether it is still to be linked.
        relocatable: bool,
        /// The bytes of its global variables.
        global_bytes: u64,
        /// The bytes of its constant variables.
        constant_bytes: u64,
        /// Its kernels and device functions.
        functions: Vec<FunctionSummary>,
    }
}

record! {
    /// One kernel or device function.
    FunctionSummary {
        /// Its name in the file.
        name: String,
        /// Whether the host can launch it.
        is_kernel: bool,
        /// Its instructions, with their padding.
        instructions: usize,
        /// Its register count.
        registers: u32,
        /// Its barrier count.
        barriers: u32,
        /// Its static shared memory, with what the hardware reserves.
        shared_bytes: u64,
        /// Its own stack frame.
        stack_bytes: u32,
        /// The size of each parameter.
        parameter_bytes: Vec<u32>,
    }
}

/// What a cubin holds. Rust calls this `list`.
#[pyfunction]
pub fn summarize(py: Python, cubin: File) -> PyResult<Summary> {
    Inputs::one(&cubin.name()).judge(py, py.detach(|| sass_asm::list(&cubin.bytes))).map(Summary)
}
