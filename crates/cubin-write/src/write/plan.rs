//! Decides which sections and symbols a file has, and their order.

use std::borrow::Cow;
use std::cell::LazyCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::info::parameter_span;
use super::writer::Writer;
use crate::attribute::{Attribute, Value, code};
use crate::convention::{ALLOC, ENTRY, EXECUTE, has_bytes, names, section_type};
use crate::error::WriteError;
use crate::frame;
use crate::layout::{MercurySection, permute};
use crate::module::{Function, Home, Symbol, binding, kind};
use crate::name::Name;
use crate::note::{self, Tool};
use crate::place::Offset;
use crate::positions::Positions;
use crate::section::{Relocation, Section, Storage};
use crate::target::Target;

/// What a section will hold once symbols have their indices.
pub(super) enum Content<'a> {
    Table,
    Code(&'a Function),
    Data(Cow<'a, Section>),
    Records(Vec<Attribute>),
    Mercury(&'a MercurySection),
    /// The relocations of the section with this name.
    Relocations(Name, Vec<Relocation>),
}

pub(super) struct Planned<'a> {
    pub name: Name,
    pub kind: u32,
    pub flags: u64,
    pub align: u64,
    pub entry_size: u64,
    pub content: Content<'a>,
}

pub(super) struct Plan<'a> {
    pub sections: Vec<Planned<'a>>,
    pub symbols: Vec<Symbol>,
}

impl Relocation {
    pub(crate) fn has_table_addend(&self, target: Target) -> bool {
        match self.storage {
            Storage::Usual => self.addend.value() != 0 || target.sm >= 90,
            storage => storage != Storage::InPlace,
        }
    }
}

/// Bank 0 of a kernel, and its shared memory.
pub(crate) fn kernel_sections(target: Target, function: &Function) -> (Section, Option<Section>) {
    let bank = target.filled_section(
        format!("{}{}", names::PARAMETERS, function.name),
        vec![0; parameter_span(target, function).1.min(0x10000) as usize],
    );
    let shared = function.shared.map(|shared| Section {
        size: shared.size.saturating_add(target.reserved_shared()),
        align: shared.align,
        ..target.section(format!("{}{}", names::SHARED, function.name))
    });
    (bank, shared)
}

pub(crate) fn function_symbol(function: &Function) -> Symbol {
    let symbol =
        Symbol::new(&*function.name, kind::FUNCTION, function.binding, Home::Code(function.name.clone()));
    Symbol {
        other: if function.kernel { ENTRY } else { 0 },
        extent: Offset::Number(function.code.len() as i64),
        ..symbol
    }
}

pub(crate) fn section_symbol(name: &str) -> Symbol {
    Symbol::new(name, kind::SECTION, binding::LOCAL, Home::Section(name.into()))
}

/// Sorts `items` as `order` lists them, if it lists them all.
fn sort_as_listed<T>(items: &mut [T], name: impl Fn(&T) -> &str, order: &[Name]) {
    if items.iter().map(&name).eq(order) {
        return;
    }
    let positions: Positions = order.iter().collect();
    if items.iter().all(|item| positions.contains(name(item))) {
        items.sort_by_cached_key(|item| positions.get(name(item)));
    }
}

fn planned<'a>(section: &Section, content: Content<'a>) -> Planned<'a> {
    let &Section { kind, flags, align, entry_size, .. } = section;
    Planned { name: section.name.clone(), kind, flags, align, entry_size, content }
}

fn data(section: Cow<Section>) -> Planned {
    let head = planned(&section, Content::Table);
    Planned { content: Content::Data(section), ..head }
}

impl<'a> Writer<'a> {
    /// Whether to write a section that nothing needs. A layout knows; a new file follows custom.
    fn wants(&self, name: &str, is_customary: bool) -> bool {
        if self.listed.is_empty() { is_customary } else { self.listed.contains(name) }
    }

    pub(super) fn plan(&self, mercury: &'a [MercurySection]) -> Result<Plan<'a>, WriteError> {
        let (module, target) = (self.module, self.module.target);
        let table = |name: &str, kind, align, entry_size| Planned {
            name: name.into(),
            kind,
            flags: 0,
            align,
            entry_size,
            content: Content::Table,
        };
        let mut sections = vec![
            table(names::SECTION_STRINGS, section_type::STRTAB, 1, 0),
            table(names::SYMBOL_STRINGS, section_type::STRTAB, 1, 0),
            table(names::SYMBOLS, section_type::SYMTAB, 8, 24),
        ];
        let stated: FxHashSet<&str> = module.sections.iter().map(|section| &*section.name).collect();
        sections
            .extend(self.derived_sections()?.into_iter().filter(|section| !stated.contains(&*section.name)));
        let ends = LazyCell::<FxHashMap<&str, u32>, _>::new(|| {
            module.functions.iter().filter_map(|own| Some((&*own.name, own.parameters_end()?))).collect()
        });
        sections.extend(module.sections.iter().map(|section| {
            // A launch fails if a stated bank 0 has no room for a parameter that has been added.
            let end = section.name.strip_prefix(names::PARAMETERS).and_then(|kernel| ends.get(kernel));
            data(match end.map(|&end| u64::from(end.min(0x10000))).filter(|&end| end > section.size) {
                Some(size) => {
                    let mut bank = Section { size, ..section.clone() };
                    bank.bytes.resize(size as usize, 0);
                    Cow::Owned(bank)
                }
                None if section.has_steps() => Cow::Owned(crate::lines::expand(section)),
                None => Cow::Borrowed(section),
            })
        }));
        sections.extend(module.functions.iter().map(|function| Planned {
            flags: ALLOC | EXECUTE | if target.abi < 8 { u64::from(function.barriers) << 20 } else { 0 },
            content: Content::Code(function),
            ..table(
                &format!("{}{}", names::CODE, function.name),
                section_type::PROGBITS,
                function.align.unwrap_or(target.code_align()),
                0,
            )
        }));
        let mut symbols = module.symbols.clone();
        if let Some((section, own)) = target.reservation().filter(|_| self.listed.is_empty()) {
            sections.extend((!stated.contains(names::RESERVED_SHARED)).then(|| data(Cow::Owned(section))));
            let cap =
                target.reservation_cap(module.functions.iter().any(|function| function.shared.is_some()));
            symbols.extend(
                own.into_iter()
                    .chain(cap)
                    .filter(|own| module.symbols.iter().all(|symbol| symbol.name != own.name)),
            );
        }
        let relocations: Vec<Planned> =
            sections.iter().flat_map(|section| self.relocation_sections(section)).collect();
        sections.extend(relocations.into_iter().filter(|section| !stated.contains(&*section.name)));
        sections.sort_by_cached_key(|section| target.rank(&section.name, section.kind, section.flags));
        sections.extend(
            mercury.iter().map(|section| Planned {
                content: Content::Mercury(section),
                ..table(&section.name, 0, 0, 0)
            }),
        );
        sort_as_listed(&mut sections, |section| &section.name, &self.layout.sections);
        Ok(Plan { symbols: self.symbols(&sections, symbols), sections })
    }

    fn derived_sections(&self) -> Result<Vec<Planned<'a>>, WriteError> {
        let (module, target) = (self.module, self.module.target);
        let records = |name: &str, records: Vec<Attribute>| {
            (!records.is_empty() || self.listed.contains(name))
                .then(|| planned(&target.section(name), Content::Records(records)))
        };
        let mut compat = if module.compat.is_empty() && self.listed.is_empty() {
            target.customary_compat()
        } else {
            module.compat.clone()
        };
        compat
            .iter_mut()
            .filter(|record| record.code == code::COMPAT_SPECIFIC)
            .for_each(|record| record.value = Value::Byte(target.specific.into()));
        let mut sections: Vec<Planned> = records(names::INFO, self.module_records())
            .into_iter()
            .chain(records(names::COMPAT, compat))
            .collect();

        let own =
            Tool { name: "sass-asm".into(), version: env!("CARGO_PKG_VERSION").into(), ..Tool::default() };
        let notes = [
            (names::TOOL_NOTE, module.tool.as_ref().unwrap_or(&own).note(target)),
            (target.version_note(), note::version_note(target)),
        ];
        let notes = notes.map(|(name, bytes)| (target.filled_section(name, bytes), target.abi >= 8));
        let customary = notes.into_iter().chain(target.fixed_sections());
        let mut filled: Vec<Section> = customary
            .filter(|(section, is_customary)| self.wants(&section.name, *is_customary))
            .map(|pair| pair.0)
            .collect();
        let framed = permute(
            module.functions.iter().filter(|function| !function.frames.is_empty()).collect(),
            self.orders.get(names::FRAMES).copied(),
        );
        filled.extend(
            Some(frame::section(target, &framed, &self.layout.odd_frames))
                .filter(|frames| frames.size > 0 || self.wants(names::FRAMES, false)),
        );
        for function in &module.functions {
            sections.extend(records(
                &format!("{}{}", names::FUNCTION_INFO, function.name),
                self.function_records(function)?,
            ));
            let (bank, shared) = kernel_sections(target, function);
            let is_new = !self.attribute_orders.contains_key(&*function.name);
            let has_bank = !function.parameters.is_empty()
                || (is_new && function.kernel)
                || self.listed.contains(&bank.name);
            filled.extend(has_bank.then_some(bank).into_iter().chain(shared));
        }
        sections.extend(filled.into_iter().map(|section| data(Cow::Owned(section))));
        Ok(sections)
    }

    fn relocation_sections(&self, section: &Planned) -> Vec<Planned<'a>> {
        let all: &[Relocation] = match &section.content {
            Content::Code(function) => &function.relocations,
            Content::Data(section) => &section.relocations,
            _ => &[],
        };
        if all.is_empty() && !self.relocated.contains(&*section.name) {
            return Vec::new();
        }
        let table = |(prefix, kind, entry_size): (&str, u32, u64)| {
            let name = [prefix, &section.name].concat();
            let own = all.iter().rev().filter(|relocation| {
                relocation.has_table_addend(self.module.target) == (kind == section_type::RELA)
            });
            let own = permute(own.cloned().collect(), self.orders.get(&*name).copied());
            let is_wanted = !own.is_empty() || self.listed.contains(&name);
            is_wanted.then(|| Planned {
                name,
                kind,
                flags: 0,
                align: 8,
                entry_size,
                content: Content::Relocations(section.name.clone(), own),
            })
        };
        [(".rel", section_type::REL, 16), (".rela", section_type::RELA, 24)]
            .into_iter()
            .filter_map(table)
            .collect()
    }

    fn symbols(&self, sections: &[Planned], stated: Vec<Symbol>) -> Vec<Symbol> {
        let taken: FxHashSet<Name> = stated.iter().map(|symbol| symbol.name.clone()).collect();
        let mut needed: FxHashSet<&str> = self.layout.symbols.iter().map(String::as_str).collect();
        for section in sections {
            if let Content::Relocations(_, relocations) = &section.content {
                needed.extend(relocations.iter().map(|relocation| &*relocation.symbol));
            }
        }
        let has_symbol = |section: &&Planned| {
            let is_customary = match section.content {
                Content::Code(_) => true,
                Content::Data(ref own) => {
                    (section.name != names::RESERVED_SHARED || own.size > 0x40)
                        && section.name != ".note.nv.cuver"
                        && (has_bytes(section.kind) || section.flags & ALLOC != 0)
                }
                _ => false,
            };
            section.name.starts_with(names::PARAMETERS)
                || needed.contains(&*section.name)
                || (is_customary && !self.listed.contains(&section.name))
        };
        let derived = sections.iter().filter(has_symbol).map(|section| section_symbol(&section.name));
        let derived = derived.chain(self.module.functions.iter().map(function_symbol));
        let mut symbols: Vec<Symbol> =
            derived.filter(|symbol| !taken.contains(&symbol.name)).chain(stated).collect();
        symbols.sort_by_key(|symbol| symbol.binding != binding::LOCAL);
        sort_as_listed(&mut symbols, |symbol| &symbol.name, &self.layout.symbols);
        symbols
    }
}
