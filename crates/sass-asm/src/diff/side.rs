//! One of two cubins that are compared, with its data as code sees it: by names, and not by addresses.

use std::ops::Range;
use std::sync::OnceLock;

use cubin_write::convention::owner;
use cubin_write::{Fixup, Home, Module, Offset, Section, Symbol};
use rustc_hash::FxHashMap;
use sass_encode::{Arch, Purpose, mnemonic};
use sass_validate::Function;

use crate::derive::architecture;
use crate::diagnostic::Error;
use crate::load::read_error;

/// A word of data that names something.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Link<'a> {
    offset: u64,
    kind: u32,
    pub name: &'a str,
    /// Bytes, or in a function the instructions before that place which are not idle.
    addend: i64,
    pub is_inside_code: bool,
}

/// What a stretch of a section holds.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Contents<'a> {
    size: u64,
    pub bytes: &'a [u8],
    pub links: Vec<Link<'a>>,
}

pub struct Side<'a> {
    pub module: &'a Module,
    pub arch: Arch,
    pub code: Vec<Function>,
    pub functions: FxHashMap<&'a str, usize>,
    pub symbols: FxHashMap<&'a str, &'a Symbol>,
    pub sections: FxHashMap<&'a str, &'a Section>,
    /// The symbols of each section, by address.
    variables: FxHashMap<&'a str, Vec<&'a Symbol>>,
    /// The loaded sections of each function.
    owned: FxHashMap<&'a str, Vec<&'a Section>>,
    /// For each function, the indices of its idle instructions.
    idle: Vec<OnceLock<Vec<usize>>>,
}

impl<'a> Side<'a> {
    pub fn new(module: &'a Module) -> Result<Self, Error> {
        let mut side = Self {
            module,
            arch: architecture(module.target)?,
            code: Function::of_module(module).map_err(read_error)?,
            functions: module.functions.iter().map(|own| &*own.name).zip(0..).collect(),
            symbols: module.symbols.iter().map(|own| (&*own.name, own)).collect(),
            sections: module.sections.iter().map(|own| (&*own.name, own)).collect(),
            variables: FxHashMap::default(),
            owned: FxHashMap::default(),
            idle: vec![OnceLock::new(); module.functions.len()],
        };
        for symbol in module.symbols.iter().filter(|own| own.size() > 0) {
            if let Home::Section(home) = &symbol.home {
                side.variables.entry(home).or_default().push(symbol);
            }
        }
        side.variables.values_mut().for_each(|all| all.sort_by_key(|own| (own.start.value(), &own.name)));
        for section in module.sections.iter().filter(|own| own.is_allocated()) {
            owner(&section.name)
                .into_iter()
                .for_each(|function| side.owned.entry(function).or_default().push(section));
        }
        side.owned.values_mut().for_each(|all| all.sort_by_key(|own| &own.name));
        Ok(side)
    }

    pub fn variables(&self, section: &str) -> &[&'a Symbol] {
        self.variables.get(section).map_or(&[], |own| own)
    }

    pub fn owned(&self, function: &str) -> &[&'a Section] {
        self.owned.get(function).map_or(&[], |own| own)
    }

    /// A place of `function` as a count of instructions, which no `NOP` changes. Anything else is its number.
    pub fn rank(&self, function: &str, offset: Offset) -> i64 {
        let (Offset::Place(place), Some(&at)) = (offset, self.functions.get(function)) else {
            return offset.value();
        };
        let (words, index) = (&self.code[at].words, self.arch.index_at(place.0));
        let is_idle = |&own: &usize| mnemonic(self.arch, words[own]).plain_effects().purpose == Purpose::Idle;
        let idle = self.idle[at].get_or_init(|| (0..words.len()).filter(is_idle).collect());
        (index - idle.partition_point(|&own| own < index)) as i64
    }

    pub fn contents(&self, section: &'a Section, range: Range<u64>) -> Contents<'a> {
        let link = |offset: u64, kind, name: &'a str, addend| Link {
            offset: offset - range.start,
            kind,
            name,
            addend: self.rank(name, addend),
            is_inside_code: matches!(addend, Offset::Place(place) if place.0 > 0),
        };
        let relocations =
            section.relocations[section.relocations.partition_point(|own| own.offset < range.start)..].iter();
        let relocations = relocations.take_while(|own| range.contains(&own.offset));
        let fixups =
            section.fixups.iter().filter(|own| range.contains(&own.0)).filter_map(|(offset, fixup)| {
                match fixup {
                    Fixup::Symbol(name) | Fixup::String(name) => {
                        Some(link(*offset, 0, name, Offset::Number(0)))
                    }
                    Fixup::Place(function, place) => Some(link(*offset, 0, function, Offset::Place(*place))),
                    Fixup::Line(_) => None,
                }
            });
        let within = |offset: u64| offset.min(section.bytes.len() as u64) as usize;
        Contents {
            size: range.end.saturating_sub(range.start),
            bytes: section.bytes.get(within(range.start)..within(range.end)).unwrap_or_default(),
            links: relocations
                .map(|own| link(own.offset, own.kind, &own.symbol, own.addend))
                .chain(fixups)
                .collect(),
        }
    }

    pub fn whole(&self, section: &'a Section) -> Contents<'a> {
        self.contents(section, 0..section.size)
    }
}
