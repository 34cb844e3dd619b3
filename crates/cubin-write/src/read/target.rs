//! Finds a file's target in its header, its notes and `.nv.compat`.

use crate::attribute::{self, Value, code};
use crate::convention::{names as section_names, section_type};
use crate::elf::Elf;
use crate::error::ReadError;
use crate::note;
use crate::target::Target;

pub(super) fn target_of(elf: &Elf) -> Result<Target, ReadError> {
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
