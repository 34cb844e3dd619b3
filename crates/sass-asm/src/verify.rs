//! The round trip, as a check.

use crate::container::{Container, ImageKind};
use crate::diagnostic::Error;
use crate::diagnostic_code::DiagnosticCode;
use crate::disassemble::Disassembler;
use crate::options::Assembler;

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

/// Disassembles a cubin to text, assembles that text, and compares the bytes.
///
/// In any other file it does so with each cubin of a supported architecture, and adds up the counts. A difference's offset is then in the first cubin that has one.
pub fn verify(file: &[u8]) -> Result<Verification, Error> {
    let (container, mut total) = (
        Container::open(file)?,
        Verification { first_difference: None, instructions: 0, unknown: 0, with_bits: 0 },
    );
    let mut cubins = container
        .images()
        .iter()
        .filter(|image| image.kind == ImageKind::Cubin && image.arch.is_some())
        .peekable();
    let only = cubins.peek().is_none().then(|| container.find(None, None)).transpose()?;
    for image in cubins.chain(only) {
        let own = round_trip(&container.contents(image)?)?;
        total.first_difference = total.first_difference.or(own.first_difference);
        total.instructions += own.instructions;
        total.unknown += own.unknown;
        total.with_bits += own.with_bits;
    }
    Ok(total)
}

fn round_trip(cubin: &[u8]) -> Result<Verification, Error> {
    let source = Disassembler::new().disassemble(cubin)?;
    let refused = |error: Error| {
        Error::whole(
            DiagnosticCode::InvalidFile,
            format!("its disassembly does not assemble:\n{}", error.diagnostics()[0]),
        )
    };
    let rebuilt = Assembler::new().check(false).assemble(&source.text).map_err(refused)?.bytes;
    Ok(Verification {
        first_difference: cubin_write::first_difference(cubin, &rebuilt),
        instructions: source.instructions,
        unknown: source.unknown,
        with_bits: source.with_bits,
    })
}
