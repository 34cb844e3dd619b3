//! The resources of a cubin's functions, straight from its headers and attributes. A library has thousands of cubins, so this copies nothing.

use rustc_hash::FxHashMap;

use super::names::section_names;
use super::target::target_of;
use crate::attribute::{code, records};
use crate::convention::{ENTRY, EXECUTE, names};
use crate::elf::Elf;
use crate::error::ReadError;
use crate::module::kind;
use crate::name::name_of;
use crate::record::{Record, SymbolEntry};
use crate::target::Target;
use crate::write::info::SIZE_SHIFT;

/// What one function takes.
#[derive(Debug, Clone, Default)]
#[allow(missing_docs)]
pub struct Needs<'a> {
    pub name: &'a [u8],
    pub is_kernel: bool,
    pub code_bytes: u64,
    pub registers: u32,
    pub barriers: u32,
    pub shared_bytes: u64,
    pub stack_bytes: u32,
    /// Each parameter's ordinal and size.
    pub parameters: Vec<(u16, u32)>,
}

/// What a cubin takes.
#[derive(Debug, Clone)]
#[allow(missing_docs)]
pub struct Survey<'a> {
    pub target: Target,
    pub global_bytes: u64,
    pub constant_bytes: u64,
    pub functions: Vec<Needs<'a>>,
}

impl Needs<'_> {
    fn read_attributes(&mut self, bytes: &[u8]) {
        for (_, attribute, short, words) in records(bytes).map_while(|record| record) {
            match (attribute, words) {
                (code::BARRIERS, []) => self.barriers = short.into(),
                (code::PARAMETER | code::LARGE_PARAMETER, &[_, place, shape]) => {
                    let shape = u32::from_le_bytes(shape);
                    let size =
                        if attribute == code::PARAMETER { shape >> SIZE_SHIFT } else { shape & 0xffff };
                    self.parameters.push((u32::from_le_bytes(place) as u16, size));
                }
                _ => {}
            }
        }
        self.parameters.sort_unstable();
    }
}

/// The survey of `file`.
pub fn survey<'a>(file: &'a [u8]) -> Result<Survey<'a>, ReadError> {
    let mut elf = Elf::parse(file)?;
    let all_names = section_names(file, &elf)?;
    for (section, name) in
        elf.sections.iter_mut().zip(&all_names).filter(|(_, name)| name.starts_with(b".note."))
    {
        section.name = name_of(name);
    }
    let (target, sections) = (target_of(&elf)?, || all_names.iter().zip(&elf.sections));
    let named = |wanted: &str| sections().find(|(name, _)| **name == wanted.as_bytes()).map(|pair| pair.1);
    let table = |name: &str| {
        named(name).ok_or(ReadError::new(elf.header.shoff, format!("it has no section `{name}`")))
    };
    let (symbols, strings) =
        (table(names::SYMBOLS)?.bytes.chunks_exact(SymbolEntry::SIZE), &table(names::SYMBOL_STRINGS)?.bytes);

    let (mut functions, mut by_name, mut by_symbol) =
        (Vec::new(), FxHashMap::default(), FxHashMap::default());
    for (name, section) in
        sections().filter(|(_, section)| section.header.flags & EXECUTE != 0 && !section.is_mercury())
    {
        let (Some(name), header) = (name.strip_prefix(names::CODE.as_bytes()), section.header) else {
            continue;
        };
        let (registers, barriers) =
            (if target.sm < 90 { (header.info >> 24) as u32 } else { 0 }, (header.flags >> 20) as u32 & 0x7f);
        by_name.insert(name, functions.len());
        functions.push(Needs { name, code_bytes: header.size, registers, barriers, ..Needs::default() });
    }
    // A function's own symbol has the name of its section.
    let own_name = |section: &&'a [u8], offset: u64| {
        let name = section.strip_prefix(names::CODE.as_bytes())?;
        strings.get(offset as usize..)?.strip_prefix(name)?.starts_with(&[0]).then_some(name)
    };
    for (symbol, index) in symbols
        .map(SymbolEntry::parse)
        .zip(0u32..)
        .filter(|(symbol, _)| symbol.info as u8 & 0xf == kind::FUNCTION)
    {
        if let Some(&at) = all_names
            .get(symbol.shndx as usize)
            .and_then(|name| own_name(name, symbol.name))
            .and_then(|name| by_name.get(name))
        {
            functions[at].is_kernel |= symbol.other as u8 & ENTRY != 0;
            by_symbol.insert(index, at);
        }
    }
    for (name, section) in sections() {
        let owner = |prefix: &str| by_name.get(name.strip_prefix(prefix.as_bytes())?).copied();
        owner(names::FUNCTION_INFO).into_iter().for_each(|at| functions[at].read_attributes(&section.bytes));
        owner(names::SHARED).into_iter().for_each(|at| functions[at].shared_bytes = section.header.size);
    }
    for (_, attribute, _, words) in
        named(names::INFO).iter().flat_map(|section| records(&section.bytes)).map_while(|record| record)
    {
        let &[symbol, value] = words else { continue };
        match (attribute, by_symbol.get(&u32::from_le_bytes(symbol))) {
            (code::REGISTERS, Some(&at)) => functions[at].registers = u32::from_le_bytes(value),
            (code::STACK, Some(&at)) => functions[at].stack_bytes = u32::from_le_bytes(value),
            _ => {}
        }
    }
    let size = |name: &str| named(name).map_or(0, |section| section.header.size);
    let global_bytes = size(names::GLOBALS).saturating_add(size(names::INITIALISED));
    Ok(Survey { target, global_bytes, constant_bytes: size(names::CONSTANTS), functions })
}
