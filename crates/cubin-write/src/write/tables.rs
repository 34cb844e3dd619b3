//! Turns names into indices, and so fills every section and its header.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::plan::{Content, Plan, Planned};
use super::writer::Writer;
use crate::attribute;
use crate::convention::{self, INFO_LINK, names, section_type};
use crate::elf::{Elf, ElfSection, IDENT, MACHINE};
use crate::error::WriteError;
use crate::layout::{MercuryContent, MercurySection};
use crate::module::{Home, Symbol, binding};
use crate::name::{Name, bytes_of};
use crate::positions::Positions;
use crate::record::{FileHeader, ProgramHeader, Record, RelocationEntry, SectionHeader, SymbolEntry};
use crate::section::{Fixup, Section, Storage};

/// The first of ELF's reserved section indices.
const MOST_SECTIONS: usize = 0xff00;

/// A string table. It starts with the strings that a layout lists, and grows by those that it lacks.
struct Strings<'a> {
    bytes: Vec<u8>,
    listed: Positions<'a>,
    listed_offsets: Vec<u64>,
    added: FxHashMap<String, u64>,
}

impl<'a> Strings<'a> {
    fn new(listed: &'a [Name]) -> Self {
        let (listed_offsets, added) = Default::default();
        let mut table = Self { bytes: vec![0], listed: listed.iter().collect(), listed_offsets, added };
        table.listed_offsets = listed.iter().map(|string| table.push(string)).collect();
        table
    }

    fn push(&mut self, string: &str) -> u64 {
        let offset = self.bytes.len() as u64;
        match string.split('\0').next().filter(|own| own.is_ascii()) {
            Some(own) => self.bytes.extend(own.as_bytes()),
            None => self.bytes.extend(bytes_of(string)),
        }
        self.bytes.push(0);
        offset
    }

    fn listed(&self, name: &str) -> Option<u64> {
        self.listed.get(name).map(|position| self.listed_offsets[position])
    }

    fn known(&self, name: &str) -> Option<u64> {
        name.is_empty().then_some(0).or_else(|| self.listed(name)).or_else(|| self.added.get(name).copied())
    }

    fn offset(&mut self, name: &str) -> u64 {
        self.known(name).or_else(|| self.known(name.split('\0').next()?)).unwrap_or_else(|| {
            let offset = self.push(name);
            self.added.insert(name.into(), offset);
            offset
        })
    }
}

/// Names with their indices, which start at 1.
struct Indices<'a>(Positions<'a>);

impl<'a> Indices<'a> {
    fn new(names: impl Iterator<Item = &'a Name>) -> Result<Self, WriteError> {
        let positions: Positions = names.collect();
        positions.repeated().map_or(Ok(Self(positions)), |name| Err(WriteError::Duplicate(name.into())))
    }

    fn get(&self, name: &str) -> Result<u32, WriteError> {
        self.0.get(name).map(|position| position as u32 + 1).ok_or_else(|| WriteError::Undefined(name.into()))
    }

    fn or_zero(&self, name: &str) -> u64 {
        self.0.get(name).map_or(0, |position| position as u64 + 1)
    }
}

fn push(record: impl Record, name: &str, out: &mut Vec<u8>) -> Result<(), WriteError> {
    record.push(out).map_err(|(what, value)| WriteError::TooLarge { name: name.into(), what, value })
}

fn symbol_table(
    symbols: &[Symbol],
    sections: &Indices,
    strings: &mut Strings,
) -> Result<Vec<u8>, WriteError> {
    let mut bytes = vec![0; SymbolEntry::SIZE];
    for symbol in symbols {
        let shndx = match &symbol.home {
            Home::Code(function) => sections.get(&format!("{}{function}", names::CODE))?.into(),
            Home::Section(name) => sections.get(name)?.into(),
            Home::Reserved(index) => (*index).into(),
        };
        let (name, info) =
            (strings.offset(&symbol.name), u64::from(symbol.binding) << 4 | u64::from(symbol.kind));
        let entry = SymbolEntry {
            name,
            info,
            other: symbol.other.into(),
            shndx,
            value: symbol.start.value() as u64,
            size: symbol.size(),
        };
        push(entry, &symbol.name, &mut bytes)?;
    }
    Ok(bytes)
}

impl Section {
    /// Its bytes with the addends that are kept in place.
    pub(crate) fn with_addends(&self) -> Vec<u8> {
        let mut bytes = self.bytes.clone();
        for relocation in self
            .relocations
            .iter()
            .filter(|relocation| matches!(relocation.storage, Storage::InPlace | Storage::Both))
        {
            if let Some(word) =
                bytes.get_mut(relocation.offset as usize..).and_then(|rest| rest.first_chunk_mut())
            {
                *word = relocation.addend.value().to_le_bytes();
            }
        }
        bytes
    }
}

fn data_bytes(section: &Section, symbols: &Indices, strings: &mut Strings) -> Result<Vec<u8>, WriteError> {
    let mut bytes = section.with_addends();
    for (offset, fixup) in &section.fixups {
        let value = match fixup {
            Fixup::Symbol(name) => symbols.get(name)?,
            // nvlink keeps an empty string of its own for a function with no prototype.
            Fixup::String(string) => strings.listed(string).unwrap_or_else(|| strings.offset(string)) as u32,
            Fixup::Place(_, place) => place.0 as u32,
            Fixup::Line(_) => continue,
        };
        if let Some(word) = bytes.get_mut(*offset as usize..).and_then(|rest| rest.first_chunk_mut()) {
            *word = value.to_le_bytes();
        }
    }
    Ok(bytes)
}

impl<'a> Writer<'a> {
    pub(super) fn fill(&self, plan: Plan<'a>) -> Result<Elf<'a>, WriteError> {
        if plan.sections.len() >= MOST_SECTIONS {
            return Err(WriteError::TooLarge {
                name: "the file".into(),
                what: "the number of sections",
                value: plan.sections.len() as u64,
            });
        }
        let symbols = Indices::new(plan.symbols.iter().map(|symbol| &symbol.name))?;
        let indices = Indices::new(plan.sections.iter().map(|section| &section.name))?;
        let (mut section_strings, mut strings) =
            (Strings::new(&self.layout.section_strings), Strings::new(&self.layout.symbol_strings));
        // Looked up once, since `Positions` is quick only while names are asked for in order.
        let (mut sections, symbols_index) = (vec![ElfSection::default()], indices.get(names::SYMBOLS)?);
        for planned in &plan.sections {
            let bytes = self.content(planned, &symbols, &mut strings)?;
            let size = match &planned.content {
                Content::Data(section) => section.size,
                Content::Mercury(MercurySection { content: MercuryContent::Space(size), .. }) => *size,
                _ => bytes.len() as u64,
            };
            let header = SectionHeader {
                name: section_strings.offset(&planned.name),
                size,
                ..self.header(planned, &indices, &symbols, symbols_index)?
            };
            sections.push(ElfSection { name: planned.name.clone(), header, bytes });
        }
        let table = symbol_table(&plan.symbols, &indices, &mut strings)?;
        for (name, bytes) in [
            (names::SYMBOLS, table),
            (names::SYMBOL_STRINGS, strings.bytes),
            (names::SECTION_STRINGS, section_strings.bytes),
        ] {
            let section = &mut sections[indices.get(name)? as usize];
            (section.header.size, section.bytes) = (bytes.len() as u64, bytes.into());
        }
        let locals = plan
            .symbols
            .iter()
            .rposition(|symbol| symbol.binding == binding::LOCAL)
            .map_or(0, |last| last + 1);
        sections[symbols_index as usize].header.info = locals as u64 + 1;
        Ok(Elf { header: self.file_header(&indices), sections, segments: Vec::new(), size: 0 })
    }

    fn content(
        &self,
        planned: &Planned<'a>,
        symbols: &Indices,
        strings: &mut Strings,
    ) -> Result<Cow<'a, [u8]>, WriteError> {
        Ok(match &planned.content {
            Content::Mercury(MercurySection { content: MercuryContent::Bytes(bytes), .. }) => {
                bytes[..].into()
            }
            Content::Table | Content::Mercury(_) => Cow::default(),
            Content::Code(function) => function.code[..].into(),
            Content::Data(section) => data_bytes(section, symbols, strings)?.into(),
            Content::Records(records) => {
                attribute::to_bytes(&planned.name, records, |name| symbols.get(name))?.into()
            }
            Content::Relocations(_, relocations) => {
                let mut bytes = Vec::new();
                for (count, relocation) in (1..).zip(relocations) {
                    let symbol = if relocation.symbol.is_empty() {
                        0
                    } else {
                        symbols.get(&relocation.symbol)?.into()
                    };
                    let entry = RelocationEntry {
                        offset: relocation.offset,
                        kind: relocation.kind.into(),
                        symbol,
                        addend: relocation.addend.value() as u64,
                    };
                    push(entry, &planned.name, &mut bytes)?;
                    bytes.truncate(count * planned.entry_size as usize);
                }
                bytes.into()
            }
        })
    }

    fn header(
        &self,
        planned: &Planned,
        sections: &Indices,
        symbols: &Indices,
        symbols_index: u32,
    ) -> Result<SectionHeader, WriteError> {
        use section_type::{CALLGRAPH, INFO, NOTE, PROTOTYPE, REL, RELA, SYMTAB};
        if let Content::Mercury(&MercurySection {
            header: [kind, flags, link, info, addralign, entsize],
            ..
        }) = planned.content
        {
            return Ok(SectionHeader {
                kind,
                flags,
                link,
                info,
                addralign,
                entsize,
                ..SectionHeader::default()
            });
        }
        let target = self.module.target;
        let is_version_note = planned.kind == NOTE && planned.name == target.version_note();
        let link = match (planned.kind, &planned.content) {
            (SYMTAB, _) => sections.or_zero(names::SYMBOL_STRINGS),
            (INFO | CALLGRAPH | PROTOTYPE | REL | RELA, _) | (_, Content::Code(_)) => symbols_index.into(),
            _ if is_version_note => sections.or_zero(names::TOOL_NOTE),
            _ => 0,
        };
        let related = match &planned.content {
            Content::Relocations(name, _) => sections.or_zero(name),
            _ if is_version_note => sections.or_zero(names::COMPAT),
            _ => convention::owner(&planned.name)
                .map_or(0, |function| sections.or_zero(&format!("{}{function}", names::CODE))),
        };
        let info = match planned.content {
            Content::Code(function) => {
                u64::from(function.resources.registers.filter(|_| target.sm < 90).unwrap_or(0)) << 24
                    | u64::from(symbols.get(&function.name)?)
            }
            _ => related,
        };
        let flags = planned.flags | if related != 0 && target.toolkit >= 120 { INFO_LINK } else { 0 };
        Ok(SectionHeader {
            kind: planned.kind.into(),
            flags,
            link,
            info,
            addralign: planned.align,
            entsize: planned.entry_size,
            ..SectionHeader::default()
        })
    }

    fn file_header(&self, sections: &Indices) -> FileHeader {
        let target = self.module.target;
        let (sm, specific) = (u64::from(target.sm), u64::from(target.specific));
        let (osabi, version, flags) = match target.abi {
            ..8 => {
                (0x33, target.toolkit.into(), u64::from(target.compute) << 16 | specific << 11 | 0x500 | sm)
            }
            _ => (
                0x41,
                1,
                (sections.or_zero(target.version_note()) & 0xff) << 24
                    | sm << 8
                    | if target.toolkit < 130 { specific << 3 } else { 0 }
                    | 4,
            ),
        };
        FileHeader {
            ident: IDENT,
            osabi,
            abiversion: target.abi.into(),
            kind: if target.relocatable { 1 } else { 2 },
            machine: MACHINE,
            version,
            flags,
            ehsize: FileHeader::SIZE as u64,
            phentsize: ProgramHeader::SIZE as u64,
            shentsize: SectionHeader::SIZE as u64,
            shstrndx: sections.or_zero(names::SECTION_STRINGS),
            ..FileHeader::default()
        }
    }
}
