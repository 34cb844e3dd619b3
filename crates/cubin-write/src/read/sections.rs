//! Makes a module that states everything: each section with its relocations, and each symbol.

use super::names::{Symbols, string_at};
use crate::convention::{ENTRY, EXECUTE, INFO_LINK, names, section_type};
use crate::elf::{Elf, ElfSection};
use crate::error::ReadError;
use crate::module::{Function, Home, Module, Resources, Symbol, kind};
use crate::name::name_of;
use crate::place::{Offset, Place};
use crate::positions::Positions;
use crate::record::{Record, RelocationEntry};
use crate::section::{Fixup, Relocation, Section, Storage};
use crate::target::Target;
use crate::write::plan::{function_symbol, section_symbol};

/// The relocation types that take a whole 64-bit word of data.
const ADDRESS_TYPES: [u32; 2] = [2, 4];

/// The function whose code a section is.
fn function_name<'a>(section: &'a ElfSection) -> Option<&'a str> {
    section.name.strip_prefix(names::CODE).filter(|_| {
        section.header.flags & EXECUTE != 0 && section.header.kind == section_type::PROGBITS.into()
    })
}

/// The section that a relocation section is for, and its entries.
pub(super) fn relocation_entries<'a>(
    elf: &Elf,
    section: &'a ElfSection,
) -> Option<(usize, impl Iterator<Item = RelocationEntry> + use<'a>)> {
    let (prefix, size) = match section.header.kind as u32 {
        section_type::REL => (".rel", 16),
        section_type::RELA => (".rela", 24),
        _ => return None,
    };
    let index = section.header.info as usize;
    (section.name.strip_prefix(prefix)? == elf.sections.get(index)?.name)
        .then(|| (index, section.bytes.chunks_exact(size).map(RelocationEntry::parse)))
}

pub(super) fn read(elf: &Elf, symbols: &Symbols, module: &mut Module) -> Result<(), ReadError> {
    let target = module.target;
    let mut relocations = vec![Vec::new(); elf.sections.len()];
    let mut plain = Vec::new();
    for (index, section) in
        elf.sections.iter().enumerate().skip(1).filter(|(_, section)| !section.is_mercury())
    {
        let Some((owner, entries)) = relocation_entries(elf, section) else {
            plain.push(index);
            continue;
        };
        let storage =
            if section.header.kind == section_type::REL.into() { Storage::InPlace } else { Storage::Table };
        for entry in entries {
            let bad = |what| {
                ReadError::new(section.header.offset, format!("a relocation in `{}` {what}", section.name))
            };
            let (symbol, _) =
                symbols.entries.get(entry.symbol as usize).ok_or_else(|| bad("names no symbol"))?;
            if entry.offset >= elf.sections[owner].header.size {
                return Err(bad("lies outside its section"));
            }
            let addend = Offset::Number(entry.addend as i64);
            relocations[owner].push(Relocation {
                offset: entry.offset,
                kind: entry.kind as u32,
                symbol: symbol.clone(),
                addend,
                storage,
            });
        }
    }

    let positions: Positions = symbols.entries.iter().map(|entry| &entry.0).collect();
    // The symbol of the function of this name, if that has a section of its own.
    let function = |name: &str| {
        let entry = symbols.entries[positions.get(name)?].1;
        (function_name(elf.sections.get(entry.shndx as usize)?)? == name).then_some(entry)
    };
    let is_function = |name: &str| function(name).is_some();
    for index in plain {
        let (section, header) = (&elf.sections[index], elf.sections[index].header);
        let (mut bytes, mut own) = (section.bytes.to_vec(), std::mem::take(&mut relocations[index]));
        own.reverse();
        own.sort_by_key(|relocation| relocation.offset);
        let is_data = function_name(section).is_none();
        let repeats = section.name == names::FRAMES || repeats_addends(target, &own, &bytes);
        for relocation in &mut own {
            let is_read = is_data && (repeats || relocation.storage != Storage::Table);
            let names_function = is_function(&relocation.symbol);
            settle(target, relocation, if is_read { &mut bytes } else { &mut [] }, names_function);
        }
        match function_name(section).and_then(|name| Some((name, function(name)?))) {
            Some((name, symbol)) => module.functions.push(Function {
                name: name.into(),
                kernel: symbol.other as u8 & ENTRY != 0,
                binding: symbol.info as u8 >> 4,
                align: Some(header.addralign).filter(|&align| align != target.code_align()),
                code: bytes,
                resources: Resources {
                    registers: Some((header.info >> 24) as u32).filter(|_| target.sm < 90),
                    ..Resources::default()
                },
                barriers: (header.flags >> 20) as u8 & 0x7f,
                relocations: own,
                ..Function::default()
            }),
            None if [names::SYMBOLS, names::SYMBOL_STRINGS, names::SECTION_STRINGS]
                .contains(&&*section.name) => {}
            None => module.sections.push(Section {
                name: section.name.clone(),
                kind: header.kind as u32,
                flags: header.flags & !INFO_LINK,
                entry_size: header.entsize,
                align: header.addralign,
                size: header.size,
                fixups: call_fixups(header.kind as u32, &mut bytes, symbols),
                bytes,
                relocations: own,
            }),
        }
    }
    read_symbols(elf, symbols, module, is_function)
}

/// Whether a section repeats the addends of its table in place. From sm_90 on, ptxas leaves other numbers there, and one of those may equal its addend by chance.
fn repeats_addends(target: Target, relocations: &[Relocation], bytes: &[u8]) -> bool {
    let agrees = |relocation: &Relocation| {
        let word = bytes.get(relocation.offset as usize..).and_then(|rest| rest.first_chunk());
        word.is_none_or(|word| [0, relocation.addend.value()].contains(&i64::from_le_bytes(*word)))
    };
    let is_in_table = |relocation: &&Relocation| {
        relocation.storage == Storage::Table && ADDRESS_TYPES.contains(&relocation.kind)
    };
    (target.sm < 90 || target.toolkit < 135) && relocations.iter().filter(is_in_table).all(agrees)
}

/// Takes a relocation's addend out of the data, and says where it was unless that is usual.
fn settle(target: Target, relocation: &mut Relocation, bytes: &mut [u8], names_function: bool) {
    let has_table_addend = relocation.storage == Storage::Table;
    let word = bytes
        .get_mut(relocation.offset as usize..)
        .and_then(|rest| rest.first_chunk_mut())
        .filter(|_| ADDRESS_TYPES.contains(&relocation.kind));
    let in_place = word.as_deref().map_or(0, |word| i64::from_le_bytes(*word));
    if let Some(word) =
        word.filter(|_| in_place != 0 && (!has_table_addend || in_place == relocation.addend.value()))
    {
        *word = [0; 8];
        (relocation.addend, relocation.storage) =
            (Offset::Number(in_place), if has_table_addend { Storage::Both } else { Storage::InPlace });
    } else if (Relocation { storage: Storage::Usual, ..relocation.clone() }).has_table_addend(target)
        == has_table_addend
    {
        relocation.storage = Storage::Usual;
    }
    if let (true, Ok(offset @ 1..)) = (names_function, u32::try_from(relocation.addend.value())) {
        relocation.addend = Offset::Place(Place(offset.into()));
    }
}

/// The call graph and the prototypes are pairs of words. A marker says what the second words after it are.
fn call_fixups(kind: u32, bytes: &mut [u8], symbols: &Symbols) -> Vec<(u64, Fixup)> {
    let (mut fixups, mut are_strings) = (Vec::new(), true);
    let pairs = bytes
        .as_chunks_mut::<4>()
        .0
        .chunks_exact_mut(2)
        .filter(|_| matches!(kind, section_type::CALLGRAPH | section_type::PROTOTYPE));
    for (pair, offset) in pairs.zip((0..).step_by(8)) {
        let [first, second] = [pair[0], pair[1]].map(u32::from_le_bytes);
        let string = || {
            Some(name_of(
                string_at(&symbols.strings, second.into())
                    .filter(|_| second > 0 && symbols.strings[second as usize - 1] == 0)?,
            ))
        };
        let Some(symbol) = symbols.name(first) else {
            are_strings = matches!(second as i32, -3 | -2);
            continue;
        };
        let other =
            if are_strings { string().map(Fixup::String) } else { symbols.name(second).map(Fixup::Symbol) };
        for ((word, fixup), offset) in
            pair.iter_mut().zip([Some(Fixup::Symbol(symbol)), other]).zip([offset, offset + 4])
        {
            if let Some(fixup) = fixup {
                *word = [0; 4];
                fixups.push((offset, fixup));
            }
        }
    }
    fixups
}

fn read_symbols(
    elf: &Elf,
    symbols: &Symbols,
    module: &mut Module,
    is_function: impl Fn(&str) -> bool,
) -> Result<(), ReadError> {
    let functions: rustc_hash::FxHashMap<&str, &Function> =
        module.functions.iter().map(|function| (&*function.name, function)).collect();
    for (name, entry) in symbols.entries.iter().skip(1) {
        let home = match (entry.shndx, elf.sections.get(entry.shndx as usize)) {
            (0 | 0xff00.., _) => Home::Reserved(entry.shndx as u16),
            (_, Some(section)) if !section.is_mercury() => match function_name(section)
                .filter(|function| is_function(function) && entry.info as u8 & 0xf != kind::SECTION)
            {
                Some(function) => Home::Code(function.into()),
                None => Home::Section(section.name.clone()),
            },
            _ => return Err(ReadError::new(elf.header.shoff, format!("symbol `{name}` is in no section"))),
        };
        let mut symbol = Symbol::new(&**name, entry.info as u8 & 0xf, entry.info as u8 >> 4, home);
        (symbol.other, symbol.start, symbol.extent) =
            (entry.other as u8, Offset::Number(entry.value as i64), Offset::Number(entry.size as i64));
        if symbol == section_symbol(name)
            || functions.get(&**name).is_some_and(|function| symbol == function_symbol(function))
        {
            continue;
        }
        if let (Home::Code(_), Some(end @ ..0x1_0000_0000)) =
            (&symbol.home, entry.value.checked_add(entry.size))
        {
            symbol.start = Offset::Place(Place(entry.value));
            symbol.extent = if entry.size == 0 { symbol.extent } else { Offset::Place(Place(end)) };
        }
        module.symbols.push(symbol);
    }
    Ok(())
}
