//! The round trip, as a check.

use crate::{Assembler, Disassembler, Error, Location};

/// How a cubin fared on its way to text and back.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verification {
    /// The offset of the first byte that did not come back, if there is one.
    pub first_difference: Option<u64>,
    /// How many instructions it has.
    pub instructions: usize,
    /// How many of them needed `.inst`.
    pub unknown: usize,
    /// How many of them needed `.bits`.
    pub with_bits: usize,
}

/// Disassembles `cubin` to text, assembles that text, and compares the bytes.
pub fn verify(cubin: &[u8]) -> Result<Verification, Error> {
    let source = Disassembler::new().disassemble(cubin)?;
    let refused = |error: Error| {
        Error::at(Location::Whole, format!("its disassembly does not assemble:\n{}", error.diagnostics()[0]))
    };
    let rebuilt = Assembler::new().assemble(&source.text).map_err(refused)?.bytes;
    let first_difference = (rebuilt != cubin)
        .then(|| cubin.iter().zip(&rebuilt).take_while(|(old, new)| old == new).count() as u64);
    Ok(Verification {
        first_difference,
        instructions: source.instructions,
        unknown: source.unknown,
        with_bits: source.with_bits,
    })
}
