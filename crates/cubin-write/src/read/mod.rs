//! Reads a cubin: first as sections and symbols with names, and then as what those mean.

mod function;
mod layout;
mod lift;
mod names;
mod sections;
mod survey;

use crate::attribute::{self, Value, code};
use crate::convention::{names as section_names, section_type};
use crate::elf::Elf;
use crate::record::{FileHeader, Record};
use crate::{Layout, Module, ReadError, Target, note};
pub use survey::{Needs, Survey, survey};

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

fn target_of(elf: &Elf) -> Result<Target, ReadError> {
    let (header, flags) = (elf.header, elf.header.flags);
    let (abi, relocatable) = (header.abiversion as u8, header.kind == 1);
    match abi {
        7 => Ok(Target {
            sm: flags as u16 & 0xff,
            specific: flags & 0x8ff == 0x800 | 90,
            compute: (flags >> 16) as u16 & 0xff,
            abi,
            toolkit: header.version as u32,
            relocatable,
        }),
        8 => {
            let sm = (flags >> 8) as u16;
            let named = |name: &str| elf.sections.iter().find(|section| section.name == name);
            let word = |name, index: usize| {
                Some(u32::from_le_bytes(*named(name)?.bytes.get(note::BODY + 4 * index..)?.first_chunk()?))
            };
            let compute = word(".note.nv.cuinfo", 0)
                .or(word(".note.nv.cuver", 0))
                .map_or(sm, |word| (word >> 16) as u16);
            let toolkit = word(".note.nv.cuinfo", 1)
                .or(word(section_names::TOOL_NOTE, 0).filter(|&release| release > 100))
                .unwrap_or(129);
            let compat =
                elf.sections.iter().find(|section| section.header.kind == section_type::COMPAT.into());
            let compat = compat
                .and_then(|section| attribute::parse(&section.bytes, |_, _, _| None))
                .unwrap_or_default();
            let specific = flags & 8 != 0
                || compat
                    .iter()
                    .any(|record| record.code == code::COMPAT_SPECIFIC && record.value == Value::Byte(1));
            Ok(Target { sm, specific: specific && sm >= 90, compute, abi, toolkit, relocatable })
        }
        _ => Err(ReadError::new(8, format!("its ABI version is {abi}, and only 7 and 8 are known"))),
    }
}
