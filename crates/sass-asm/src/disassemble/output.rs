//! The result of a disassembly.

use crate::diagnostic::Diagnostic;

/// What a [`Disassembler`](crate::Disassembler) makes.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct Disassembled {
    /// The text.
    pub text: String,
    /// How many instructions the input has, with its padding.
    pub instructions: usize,
    /// How many of them are written `.inst`.
    pub unknown: usize,
    /// How many of them need `.bits`.
    pub with_bits: usize,
    /// What the text does not keep.
    pub warnings: Vec<Diagnostic>,
}
