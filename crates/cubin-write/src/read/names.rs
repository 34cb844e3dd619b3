//! Gives every section and symbol a name of its own, and lists the string tables.

use rustc_hash::FxHashMap;

use crate::convention::{names, section_type};
use crate::elf::{Elf, ElfSection};
use crate::error::ReadError;
use crate::layout::Layout;
use crate::name::{Name, name_of};
use crate::record::{Record, SymbolEntry};

/// Symbols may share a name, so without a limit a small file could ask for any amount of memory.
const MOST_NAME_BYTES: usize = 1 << 28;

/// The symbol table, with the null symbol.
pub(super) struct Symbols {
    pub entries: Vec<(Name, SymbolEntry)>,
    pub strings: Vec<u8>,
}

impl Symbols {
    pub fn name(&self, index: u32) -> Option<Name> {
        self.entries.get(index as usize).filter(|_| index != 0).map(|entry| entry.0.clone())
    }
}

pub(super) fn string_at(table: &[u8], offset: u64) -> Option<&[u8]> {
    std::ffi::CStr::from_bytes_until_nul(table.get(offset as usize..)?).ok().map(|string| string.to_bytes())
}

/// The unique name of each user of `table`, and the table's strings. `Err` is the user whose offset is no string's.
fn name_users(table: &[u8], offsets: &[u64]) -> Result<(Vec<Name>, Vec<Name>), usize> {
    let mut counts: FxHashMap<&[u8], usize> =
        FxHashMap::with_capacity_and_hasher(offsets.len(), Default::default());
    let (mut names, mut total) = (Vec::new(), 0);
    for (user, &offset) in offsets.iter().enumerate() {
        let string = string_at(table, offset).filter(|_| total < MOST_NAME_BYTES).ok_or(user)?;
        total += string.len();
        let earlier = *counts.entry(string).and_modify(|count| *count += 1).or_default();
        names.push(if earlier == 0 { name_of(string) } else { format!("{}\0{earlier}", name_of(string)) });
    }
    let mut claims: Vec<(u64, usize)> = offsets.iter().copied().zip(0..).collect();
    claims.sort();
    let (mut claims, mut offset) = (claims.into_iter().peekable(), 0);
    let entry = |string: &[u8]| {
        while claims.next_if(|claim| claim.0 < offset).is_some() {}
        let claim = claims.next_if(|claim| claim.0 == offset);
        offset += string.len() as u64 + 1;
        match claim {
            Some((_, user)) => names[user].clone(),
            // A copy that nothing uses must not be taken for the one that is used.
            None if !string.is_empty() && counts.contains_key(string) => name_of(string) + "\0",
            None => name_of(string),
        }
    };
    let strings = table
        .strip_suffix(&[0])
        .unwrap_or(table)
        .split(|&byte| byte == 0)
        .map(entry)
        .collect::<Vec<_>>()
        .split_off(1);
    Ok((names, strings))
}

fn section_table<'a>(elf: &'a Elf) -> Result<&'a ElfSection<'a>, ReadError> {
    elf.sections
        .get(elf.header.shstrndx as usize)
        .ok_or(ReadError::new(62, "it has no table of section names"))
}

fn nameless_section(elf: &Elf, index: usize) -> ReadError {
    ReadError::new(elf.header_offset(index), format!("section {index} has no valid name"))
}

/// The name of each section, as `file` has it.
pub(super) fn section_names<'a>(file: &'a [u8], elf: &Elf) -> Result<Vec<&'a [u8]>, ReadError> {
    let (table, mut total) = (section_table(elf)?, 0);
    let table = &file[table.header.offset as usize..][..table.bytes.len()];
    let name = |(index, section): (usize, &ElfSection)| {
        let name = string_at(table, section.header.name).filter(|_| total < MOST_NAME_BYTES);
        name.inspect(|name| total += name.len()).ok_or_else(|| nameless_section(elf, index))
    };
    elf.sections.iter().enumerate().map(name).collect()
}

pub(super) fn assign(elf: &mut Elf) -> Result<(Layout, Symbols), ReadError> {
    let offsets: Vec<u64> = elf.sections.iter().map(|section| section.header.name).collect();
    let (section_names, section_strings) =
        name_users(&section_table(elf)?.bytes, &offsets).map_err(|index| nameless_section(elf, index))?;
    elf.sections.iter_mut().zip(section_names).for_each(|(section, name)| section.name = name);

    let named = |name: &str, kind: u32| {
        let found =
            elf.sections.iter().find(|section| section.name == name && section.header.kind == kind.into());
        found.ok_or(ReadError::new(elf.header.shoff, format!("it has no section `{name}`")))
    };
    named(names::SECTION_STRINGS, section_type::STRTAB)?;
    let (table, strings) =
        (named(names::SYMBOLS, section_type::SYMTAB)?, named(names::SYMBOL_STRINGS, section_type::STRTAB)?);
    let entries: Vec<SymbolEntry> =
        table.bytes.chunks_exact(SymbolEntry::SIZE).map(SymbolEntry::parse).collect();
    let nameless = |index| {
        ReadError::new(
            table.header.offset + (index * SymbolEntry::SIZE) as u64,
            format!("symbol {index} has no valid name"),
        )
    };
    let (symbol_names, symbol_strings) =
        name_users(&strings.bytes, &entries.iter().map(|entry| entry.name).collect::<Vec<_>>())
            .map_err(nameless)?;

    let sections = elf.sections.iter().skip(1).map(|section| section.name.clone()).collect();
    let layout = Layout {
        sections,
        symbols: symbol_names.iter().skip(1).cloned().collect(),
        section_strings,
        symbol_strings,
        ..Layout::default()
    };
    Ok((
        layout,
        Symbols { entries: symbol_names.into_iter().zip(entries).collect(), strings: strings.bytes.to_vec() },
    ))
}
