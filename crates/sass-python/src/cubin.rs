//! Editing with no text.

use std::sync::{Arc, Mutex, PoisonError};

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use sass_asm::Error;

use crate::analysis::{Block, KernelAnalysis, SourcePosition};
use crate::diagnostic::{Finding, Inputs};
use crate::input::{File, parsed};
use crate::instruction::{Instruction, NewOperand, Register, registers};
use crate::record::{Indices, record};

/// A loaded cubin, to walk, edit and write. All that points into its code follows an edit.
#[pyclass(frozen, module = "sass_asm")]
#[derive(Clone)]
pub struct Cubin(Arc<Mutex<sass_asm::Cubin>>);

impl Cubin {
    /// Other threads run meanwhile, and the lock is never held together with Python's.
    fn with<T: Send>(&self, py: Python, work: impl FnOnce(&mut sass_asm::Cubin) -> T + Send) -> T {
        py.detach(|| work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner)))
    }
}

#[pymethods]
impl Cubin {
    #[new]
    fn new(py: Python, cubin: File) -> PyResult<Self> {
        let loaded =
            Inputs::one(&cubin.name()).judge(py, py.detach(|| sass_asm::Cubin::load(&cubin.bytes)))?;
        Ok(Self(Arc::new(loaded.into())))
    }

    /// The architecture that it is for.
    #[getter]
    fn arch(&self, py: Python) -> String {
        self.with(py, |own| own.arch().to_string())
    }

    /// Its kernels and device functions.
    #[getter]
    fn kernels(&self, py: Python) -> Vec<Kernel> {
        (0..self.with(py, |own| own.kernels().len())).map(|index| Kernel(self.clone(), index)).collect()
    }

    /// The one with this name, demangled name, or unique part of either.
    fn kernel(&self, py: Python, name: &str) -> PyResult<Kernel> {
        let index = self.with(py, |own| {
            let wanted = own.kernel(name)?;
            Ok(own.kernels().iter().take_while(|&other| !std::ptr::eq(other, wanted)).count())
        });
        Ok(Kernel(self.clone(), Inputs::NONE.judge(py, index)?))
    }

    /// Another with the same edits so far.
    fn copy(&self, py: Python) -> Self {
        Self(Arc::new(self.with(py, |own| own.clone()).into()))
    }

    /// Lets all diagnostics with this code through `write` in silence.
    fn allow(&self, py: Python, code: &str) -> PyResult<()> {
        parsed(code).map(|code| self.with(py, |own| own.allow(code)))
    }

    /// Whether `write` looks for hazards in what has been edited, which is the default.
    fn check(&self, py: Python, check: bool) {
        self.with(py, |own| own.check(check));
    }

    /// Whether each warning of `write` is an error.
    fn deny_warnings(&self, py: Python, deny: bool) {
        self.with(py, |own| own.deny_warnings(deny));
    }

    /// Whether `write` leaves out Mercury, the second copy of the code from sm_100 on.
    fn strip_mercury(&self, py: Python, strip: bool) {
        self.with(py, |own| own.strip_mercury(strip));
    }

    /// All hazards of one function as it is now.
    fn check_kernel(&self, py: Python, name: &str) -> PyResult<Vec<Finding>> {
        Ok(Inputs::NONE
            .judge(py, self.with(py, |own| own.check_kernel(name)))?
            .into_iter()
            .map(Finding)
            .collect())
    }

    /// Its bytes. It raises `HazardError` for a hazard that an edit has brought.
    fn write<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let written = Inputs::NONE.judge(py, self.with(py, |own| own.write()))?;
        Inputs::NONE.warn(py, &written.warnings)?;
        Ok(PyBytes::new(py, &written.bytes))
    }
}

/// Names an instruction of a kernel wherever it moves.
#[pyclass(frozen, eq, hash, module = "sass_asm")]
#[derive(PartialEq, Eq, Hash)]
pub struct InstructionId(sass_asm::InstructionId);

record! {
    /// A parameter of a kernel. In spliced text it is `c[ARG_n]`, by its position.
    Parameter {
        /// Its position in the argument list, from 0.
        position: usize,
        /// Its address in bank 0.
        address: u32,
        /// Its size in bytes.
        size: u32,
    }
}

/// An instruction, or its line of source.
#[derive(FromPyObject)]
enum NewInstruction {
    Instruction(Instruction),
    Line(String),
}

/// A kernel or device function of a `Cubin`. Edits to it are edits to that.
#[pyclass(frozen, module = "sass_asm")]
pub struct Kernel(Cubin, usize);

impl Kernel {
    fn with<T: Send>(&self, py: Python, work: impl FnOnce(&mut sass_asm::Kernel) -> T + Send) -> T {
        self.0.with(py, |own| work(own.kernels_mut().nth(self.1).expect("a cubin keeps its kernels")))
    }

    fn attempt<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&mut sass_asm::Kernel) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        Inputs::NONE.judge(py, self.with(py, work))
    }

    fn parsed(&self, py: Python, new: NewInstruction) -> PyResult<sass_asm::Instruction> {
        match new {
            NewInstruction::Instruction(own) => Ok(own.0),
            NewInstruction::Line(line) => {
                Inputs::NONE.judge(py, self.0.with(py, |own| sass_asm::Instruction::parse(own.arch(), &line)))
            }
        }
    }
}

#[pymethods]
impl Kernel {
    /// Its name in the file.
    #[getter]
    fn name(&self, py: Python) -> String {
        self.with(py, |own| own.name().into())
    }

    /// Whether the host can launch it.
    #[getter]
    fn is_kernel(&self, py: Python) -> bool {
        self.with(py, |own| own.is_kernel())
    }

    /// Its instructions as they are now, without the padding. Changing the list changes nothing.
    #[getter]
    fn instructions(&self, py: Python) -> Vec<Instruction> {
        self.with(py, |own| own.instructions().iter().copied().map(Instruction).collect())
    }

    /// Its parameters, first to last.
    #[getter]
    fn parameters(&self, py: Python) -> Vec<Parameter> {
        self.with(py, |own| own.parameters().into_iter().map(Parameter).collect())
    }

    /// Its register count. If an edit needs more, the written cubin has that many.
    #[getter]
    fn registers(&self, py: Python) -> u32 {
        self.with(py, |own| own.registers())
    }

    /// Its basic blocks, in order.
    #[getter]
    fn blocks(&self, py: Python) -> Vec<Block> {
        self.with(py, |own| own.blocks().into_iter().map(Block).collect())
    }

    /// The id of the instruction at `index`.
    fn id(&self, py: Python, index: usize) -> Option<InstructionId> {
        self.with(py, |own| own.id(index)).map(InstructionId)
    }

    /// The index that an instruction has now, unless it is gone.
    fn index_of(&self, py: Python, id: &InstructionId) -> Option<usize> {
        self.with(py, |own| own.index_of(id.0))
    }

    /// The index of the branch target or return address that the instruction at `index` names.
    fn target(&self, py: Python, index: usize) -> Option<usize> {
        self.with(py, |own| own.target(index))
    }

    /// The indices that the cubin lists for the indirect branch at `index`.
    fn targets(&self, py: Python, index: usize) -> Vec<usize> {
        self.with(py, |own| own.targets(index))
    }

    /// The registers whose values the instruction at `index`, or a later one, may read.
    fn live_registers(&self, py: Python, index: usize) -> PyResult<Vec<Register>> {
        self.attempt(py, |own| own.live_registers(index)).map(registers)
    }

    /// The registers that a new instruction may overwrite before the one at `index`.
    fn free_registers(&self, py: Python, index: usize) -> PyResult<Vec<Register>> {
        self.attempt(py, |own| own.free_registers(index)).map(registers)
    }

    /// The lowest general register that the code does not use, nor any above it.
    fn first_free_register(&self, py: Python) -> u16 {
        self.with(py, |own| own.first_free_register())
    }

    /// The earlier instructions of its block that the one at `index` must stay behind.
    fn dependences(&self, py: Python, index: usize) -> PyResult<Vec<usize>> {
        self.attempt(py, |own| own.dependences(index))
    }

    /// The source line of the instruction at `index`, if the cubin says.
    fn source_position(&self, py: Python, index: usize) -> Option<SourcePosition> {
        self.with(py, |own| own.source_position(index)).map(SourcePosition)
    }

    /// Its resources and its loops, as it is now.
    fn analysis(&self, py: Python) -> KernelAnalysis {
        KernelAnalysis(self.with(py, |own| own.analysis()))
    }

    /// The modelled cycles in which each of so many warps on one scheduler runs these instructions once, as a loop.
    fn cycles(&self, py: Python, indices: Indices, warps: usize) -> PyResult<f64> {
        self.attempt(py, |own| own.cycles(indices.0, warps))
    }

    /// Whether `move_to` would succeed.
    fn can_move(&self, py: Python, index: usize, to: usize) -> bool {
        self.with(py, |own| own.can_move(index, to))
    }

    /// Gives the instruction at `index` the index `to`, and mends the control codes around both places.
    fn move_to(&self, py: Python, index: usize, to: usize) -> PyResult<()> {
        self.attempt(py, |own| own.move_to(index, to))
    }

    /// Chooses the control codes of these instructions anew.
    fn fill(&self, py: Python, indices: Indices) -> PyResult<()> {
        self.attempt(py, |own| own.fill(indices.0))
    }

    /// As `fill`, after they have got a quicker order, if the cycle model finds one.
    fn reorder(&self, py: Python, indices: Indices) -> PyResult<()> {
        self.attempt(py, |own| own.reorder(indices.0))
    }

    /// Puts source text before the instruction at `index`, and returns its indices. It may have labels and named registers.
    fn splice(&self, py: Python, index: usize, source: &str) -> PyResult<Indices> {
        self.attempt(py, |own| own.splice(index, source)).map(Indices)
    }

    /// As `splice`, behind the instruction. What branches to the next one passes the text by.
    fn splice_after(&self, py: Python, index: usize, source: &str) -> PyResult<Indices> {
        self.attempt(py, |own| own.splice_after(index, source)).map(Indices)
    }

    /// Adds a last parameter with this size and alignment in bytes. Each launch must then pass it.
    fn add_parameter(&self, py: Python, size: u32, align: u32) -> PyResult<Parameter> {
        self.attempt(py, |own| own.add_parameter(size, align)).map(Parameter)
    }

    /// Puts one instruction before that at `index`, or at the end.
    fn insert(&self, py: Python, index: usize, new: NewInstruction) -> PyResult<()> {
        let new = self.parsed(py, new)?;
        self.attempt(py, |own| own.insert(index, new))
    }

    /// Takes out the instruction at `index`, and returns it. It mends no control code.
    fn remove(&self, py: Python, index: usize) -> PyResult<Instruction> {
        self.attempt(py, |own| own.remove(index)).map(Instruction)
    }

    /// Puts one instruction in place of that at `index`, and returns the old one.
    fn replace(&self, py: Python, index: usize, new: NewInstruction) -> PyResult<Instruction> {
        let new = self.parsed(py, new)?;
        self.attempt(py, |own| own.replace(index, new)).map(Instruction)
    }

    /// Sets one operand of the instruction at `index`, with the waits and stalls that this calls for.
    fn set_operand(&self, py: Python, index: usize, position: usize, new: NewOperand) -> PyResult<()> {
        self.attempt(py, |own| own.set_operand(index, position, new))
    }

    /// Makes the branch at `index` go to the instruction at `target`.
    fn set_target(&self, py: Python, index: usize, target: usize) -> PyResult<()> {
        self.attempt(py, |own| own.set_target(index, target))
    }

    /// Sets the register count.
    fn set_registers(&self, py: Python, count: u8) {
        self.with(py, |own| own.set_registers(count));
    }

    fn __repr__(&self, py: Python) -> String {
        format!("<Kernel {}>", self.name(py))
    }
}
