//! Reads a cubin: first as sections and symbols with names, and then as what those mean.

mod function;
mod layout;
mod lift;
mod names;
mod sections;
mod survey;
mod target;

use crate::elf::Elf;
use crate::error::ReadError;
use crate::layout::Layout;
use crate::module::Module;
use crate::record::{FileHeader, Record};
pub use survey::{Needs, Survey, survey};
use target::target_of;

/// The module of `file`, and the offset of the first byte that writing it does not give back, if there is one.
pub fn read(file: &[u8]) -> Result<(Module, Option<u64>), ReadError> {
    let (elf, mut module, mut layout) = parts(file)?;
    let first_difference = layout::complete(file, elf, &module, &mut layout)
        .map_err(|error| ReadError::new(0, error.to_string()))?;
    module.layout = Some(layout);
    Ok((module, first_difference))
}

fn parts(file: &[u8]) -> Result<(Elf<'_>, Module, Layout), ReadError> {
    let mut elf = Elf::parse(file)?;
    let (mut layout, symbols) = names::assign(&mut elf)?;
    let mut module = Module::new(target_of(&elf)?);
    sections::read(&elf, &symbols, &mut module)?;
    lift::lift(&mut module, &mut layout, &symbols);
    Ok((elf, module, layout))
}

/// The module of `file`, without its layout. That is quicker.
pub fn skim(file: &[u8]) -> Result<Module, ReadError> {
    parts(file).map(|(_, module, _)| module)
}

/// Whether a cubin's header says that it has Mercury.
pub fn has_mercury(cubin: &[u8]) -> bool {
    let header = FileHeader::parse(cubin);
    header.abiversion >= 8 && header.flags & crate::write::HAS_MERCURY != 0
}
