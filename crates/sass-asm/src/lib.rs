//! Assembles and disassembles NVIDIA GPU machine code (SASS), from sm_50 on.
//!
//! ```
//! let source = "
//!     .sm_86
//!     .kernel: idle
//!     --:--:-:-:-:5 EXIT;
//! ";
//! let cubin: Vec<u8> = sass_asm::assemble(source)?;
//! let text: String = sass_asm::disassemble(&cubin)?;
//! assert_eq!(sass_asm::assemble(&text)?, cubin);
//! # Ok::<(), sass_asm::Error>(())
//! ```
//!
//! [`Assembler`] and [`Disassembler`] have the options, and return warnings too. [`encode`] and
//! [`decode`] work on one instruction. [`Cubin`] edits code with no text, [`check`] finds hazards,
//! [`analyze`] shows what bounds a kernel, [`diff`] what has changed, and
//! [`Container`] and [`Patcher`] reach the cubins in programs and libraries.

mod analyze;
mod assemble;
mod check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod container;
mod derive;
mod diagnostic;
mod diagnostic_code;
mod dialect;
mod diff;
mod disassemble;
mod edit;
mod instruction;
mod list;
mod load;
mod locate;
mod names;
mod options;
mod parallel;
mod policy;
mod read_source;
mod relocation;
mod source;
mod spelling;
mod verify;

pub use analyze::{
    Analysis, Analyzer, Block, Bound, Cause, Cycles, KernelAnalysis, Limiter, Line, Loop, Loss, Occupancy,
    SourcePosition, Spill, analyze,
};
pub use assemble::Assembled;
pub use check::{Finding, FindingKind, check};
pub use container::{Container, Image, ImageKind, Patched, Patcher};
pub use diagnostic::{Diagnostic, Error, Location};
pub use diagnostic_code::{DiagnosticCode, UnknownCode};
pub use diff::{AlignedLine, Diff, Differ, KernelDiff, Verdict, diff};
pub use disassemble::{Disassembled, Disassembler};
pub use edit::{
    ControlCode, Cubin, Effects, Instruction, InstructionId, Kernel, Operand, Parameter, Register,
    RegisterFile,
};
pub use instruction::{Explanation, decode, describe, encode, explain, mnemonics};
pub use list::{FunctionSummary, Summary, list};
pub use names::demangle;
pub use options::{Assembler, Dialect};
pub use sass_encode::{Arch, BitField, Syntax, UnknownArch};
pub use verify::{Verification, verify};

#[cfg(doctest)]
#[doc = concat!(include_str!("../../../README.md"), include_str!("../../../docs/library.md"))]
struct Manual;

/// The cubin that `source` describes. A hazard that is certain is an error, unless its function is an unedited disassembly.
pub fn assemble(source: &str) -> Result<Vec<u8>, Error> {
    Assembler::new().assemble(source).map(|assembled| assembled.bytes)
}

/// Source text that [`assemble`] turns back into `cubin`.
pub fn disassemble(cubin: &[u8]) -> Result<String, Error> {
    Disassembler::new().disassemble(cubin).map(|disassembled| disassembled.text)
}
