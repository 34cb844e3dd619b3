//! `analyze` and what it gives.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use sass_asm::Analyzer;

use crate::diagnostic::Inputs;
use crate::input::{Arch, File};
use crate::record::{Field, Indices, record, variant_name};

/// Why the kernels of a cubin, program, library or source file are as slow as they are. Its cycles are modelled.
///
/// `threads` and `dynamic_shared` are those of a block at its launch. Without `with_code` it is quicker, and its page has no code.
#[pyfunction]
#[pyo3(signature = (cubin, kernel=None, *, arch=None, threads=None, dynamic_shared=0, with_code=true))]
pub fn analyze(
    py: Python,
    cubin: File,
    kernel: Option<&str>,
    arch: Option<Arch>,
    threads: Option<u32>,
    dynamic_shared: u64,
    with_code: bool,
) -> PyResult<Analysis> {
    let analyzer = Analyzer::new().dynamic_shared(dynamic_shared).with_code(with_code);
    let analyzer =
        kernel.into_iter().fold(threads.into_iter().fold(analyzer, Analyzer::threads), Analyzer::kernel);
    let analyzer = arch.into_iter().fold(analyzer, |own, arch| own.arch(arch.0));
    let (source, name) = (cubin.source_for(arch, kernel)?, cubin.name());
    let outcome = py.detach(|| match &source {
        Some((assembler, text)) => analyzer.analyze_source(assembler, &name, text),
        None => analyzer.analyze(&cubin.bytes),
    });
    let whole = Inputs::one(&name).judge(py, outcome)?;
    let kernels = whole.kernels.iter().map(|own| Py::new(py, own.get())).collect::<PyResult<_>>()?;
    Ok(Analysis { whole, kernels })
}

/// What `analyze` finds. `str` gives a summary, and a notebook shows its page.
#[pyclass(frozen, module = "sass_asm")]
pub struct Analysis {
    whole: sass_asm::Analysis,
    /// Its kernels and device functions, in the order of the file.
    #[pyo3(get)]
    kernels: Vec<Py<KernelAnalysis>>,
}

#[pymethods]
impl Analysis {
    /// A page that needs no network. `sources` has the texts of source files to show beside the code, by their paths.
    #[pyo3(signature = (sources=None))]
    fn html(&self, py: Python, sources: Option<BTreeMap<String, String>>) -> String {
        py.detach(|| self.whole.html(|path| sources.as_ref()?.get(path).cloned()))
    }

    /// The page in a frame of its own, which keeps its styles and its script from the notebook.
    fn _repr_html_(&self, py: Python) -> String {
        let page = self.html(py, None);
        let page = html_escape::encode_double_quoted_attribute(&page);
        format!(
            r#"<iframe sandbox="allow-scripts" style="width:100%;height:40em;border:0" srcdoc="{page}"></iframe>"#
        )
    }

    fn __repr__(&self) -> String {
        self.whole.to_string()
    }
}

record! {
    /// What one kernel or device function takes, and where its time goes.
    KernelAnalysis {
        /// Its name in the file.
        name: String,
        /// Its name in its source.
        demangled: String,
        /// Its architecture.
        arch: String,
        /// Its instructions, without the padding.
        instructions: usize,
        /// Its register count.
        registers: u32,
        /// The bytes of its static shared memory.
        shared: u64,
        /// The bytes of its stack frame.
        stack: u32,
        /// Its barrier count.
        barriers: u32,
        /// The bytes that its loads from local memory take together.
        local_loads: u32,
        /// The bytes of its stores to local memory.
        local_stores: u32,
        /// Those accesses by source line, with the deepest in loops first.
        spills: Vec<Spill>,
        /// The most general registers that are live at once.
        pressure: usize,
        /// The first instruction after which that many are.
        pressure_at: Option<Line>,
        /// How many of its blocks run at once. A device function has none.
        occupancy: Option<Occupancy>,
        /// Whether the size of its blocks is a guess.
        assumes_threads: bool,
        /// The addresses of the instructions with a conflict of register banks.
        bank_conflicts: Vec<u64>,
        /// Its loops, with the one that has the most work first.
        loops: Vec<Loop>,
        /// If it has no loop, the lines that lose the most cycles.
        losses: Vec<Loss>,
    }
}

impl Field<BTreeMap<u8, f64>> for sass_asm::Cycles {
    fn get(&self) -> BTreeMap<u8, f64> {
        [(1, self.one), (2, self.two), (4, self.four)].into()
    }
}

record! {
    /// A natural loop. Its figures are for one round.
    Loop {
        /// The address of its first instruction.
        start: u64,
        /// The address past its last.
        end: u64,
        /// The indices of its instructions.
        indices: Indices,
        /// 1 for an outermost loop.
        depth: usize,
        /// The source line of the branch that ends a round.
        source: Option<SourcePosition>,
        /// The instructions of a round.
        instructions: usize,
        /// How many have each mnemonic, with the commonest first.
        mix: Vec<(&'static str, usize)>,
        /// The modelled cycles in which every warp does a round, with 1, 2 and 4 warps on a scheduler.
        cycles: BTreeMap<u8, f64>,
        /// `"issue"`, `"latency"`, `"banks"`, or a unit such as `"tensor"`.
        bound_by: String,
        /// The longest chain of instructions of which each is late for the one before.
        chain: Vec<Line>,
        /// The cycles in which a lone warp issues nothing.
        lost: u32,
        /// The lines that lose the most of those.
        losses: Vec<Loss>,
    }
}

record! {
    /// An instruction that issues late.
    Loss {
        /// The instruction.
        line: Line,
        /// The modelled cycles that it is late.
        cycles: u32,
        /// Why.
        cause: Cause,
    }
}

record! {
    /// Why an instruction is late. `str` says it in words.
    Cause {}

    /// The instruction that it waits for, if that is why.
    #[getter]
    fn line(&self) -> Option<Line> {
        match &self.0 {
            sass_asm::Cause::Wait(line) | sass_asm::Cause::Dependence(line) => Some(line.get()),
            _ => None,
        }
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}

record! {
    /// One instruction, with its place.
    Line {
        /// Its index in its function.
        index: usize,
        /// Its address there.
        address: u64,
        /// Its control code and its text.
        text: String,
        /// What it was made from.
        source: Option<SourcePosition>,
    }
}

impl Field<SourcePosition> for Box<sass_asm::SourcePosition> {
    fn get(&self) -> SourcePosition {
        (**self).get()
    }
}

record! {
    /// A line of a source file.
    SourcePosition {
        /// The file's path.
        file: String,
        /// The line, from 1.
        line: u32,
        /// The call that it has been inlined at.
        inlined_at: Option<SourcePosition>,
    }
}

record! {
    /// The accesses to local memory of one source line.
    Spill {
        /// The first of them.
        line: Line,
        /// How many loops they are in.
        depth: usize,
        /// The bytes that they load.
        loads: u32,
        /// The bytes that they store.
        stores: u32,
    }
}

impl Field<String> for sass_asm::Limiter {
    fn get(&self) -> String {
        variant_name(self)
    }
}

record! {
    /// What one multiprocessor runs at once.
    Occupancy {
        /// The threads of a block.
        threads: u32,
        /// The blocks. With 0, the launch fails.
        blocks: u32,
        /// The warps of those blocks.
        warps: u32,
        /// The warps that there is room for.
        most_warps: u32,
        /// `"warps"`, `"blocks"`, `"registers"`, `"shared"` or `"barriers"`.
        limited_by: String,
    }
}

record! {
    /// A basic block.
    Block {
        /// The indices of its instructions.
        indices: Indices,
        /// The blocks that may run straight after it, by their numbers.
        successors: Vec<usize>,
    }
}
