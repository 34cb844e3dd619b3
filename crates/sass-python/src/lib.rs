//! The native module of the Python package. It gives the library Python's types, and has no logic of its own.

mod analysis;
mod container;
mod cubin;
mod diagnostic;
mod diff;
mod input;
mod instruction;
mod record;
mod text;

use pyo3::prelude::*;

/// Runs the `sass-asm` command, and returns its exit status. The first argument is its name.
#[pyfunction]
fn _run(py: Python, arguments: Vec<std::ffi::OsString>) -> u8 {
    py.detach(|| sass_asm::cli::main(arguments))
}

/// The native part of `sass_asm`, which exports all that is public here.
#[pymodule]
mod _native {
    #[pymodule_export]
    use super::_run;
    #[pymodule_export]
    use super::analysis::{
        Analysis, Block, Cause, KernelAnalysis, Line, Loop, Loss, Occupancy, SourcePosition, Spill, analyze,
    };
    #[pymodule_export]
    use super::container::{Container, FunctionSummary, Image, Summary, patch, summarize};
    #[pymodule_export]
    use super::cubin::{Cubin, InstructionId, Kernel, Parameter};
    #[pymodule_export]
    use super::diagnostic::{Diagnostic, Finding};
    #[pymodule_export]
    use super::diff::{AlignedLine, Diff, KernelDiff, diff};
    #[pymodule_export]
    use super::instruction::{ControlCode, Effects, Instruction, Operand, Register};
    #[pymodule_export]
    use super::text::{assemble, check, decode, demangle, disassemble, encode};

    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
