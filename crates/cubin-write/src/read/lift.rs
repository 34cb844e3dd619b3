//! Replaces each section that the writer could derive by what it means.

use rustc_hash::{FxHashMap, FxHashSet};

use super::function;
use super::names::Symbols;
use crate::attribute::{self, Attribute, Value, Word, code};
use crate::convention::{names, section_type};
use crate::layout::{Layout, permutation, permute};
use crate::module::{Function, Module, Resources, Shared, kind};
use crate::name::Name;
use crate::note::{self, Tool};
use crate::section::{Fixup, Relocation, Section};
use crate::target::Target;
use crate::write::info::record_key;
use crate::write::plan::kernel_sections;
use crate::{frame, lines, variables};

/// The sections that have no meaning yet.
struct Unclaimed(FxHashMap<Name, (usize, Section)>);

impl Unclaimed {
    fn get(&self, name: &str) -> Option<&Section> {
        self.0.get(name).map(|entry| &entry.1)
    }

    /// Removes the section if it is just as the writer would derive it.
    fn claim(&mut self, derived: &Section) -> bool {
        self.get(&derived.name) == Some(derived) && self.0.remove(&derived.name).is_some()
    }

    fn records(&mut self, name: &str, symbols: &Symbols) -> Option<Vec<Attribute>> {
        let section = self.get(name).filter(|section| {
            matches!(section.kind, section_type::INFO | section_type::COMPAT)
                && section.relocations.is_empty()
        })?;
        let symbol = |code, index, word| {
            (name != names::COMPAT && index < attribute::symbol_words(code)).then(|| symbols.name(word))?
        };
        attribute::parse(&section.bytes, symbol).inspect(|_| drop(self.0.remove(name)))
    }
}

pub(super) fn lift(module: &mut Module, layout: &mut Layout, symbols: &Symbols) {
    let target = module.target;
    let mut rest = Unclaimed(
        module
            .sections
            .drain(..)
            .enumerate()
            .map(|(index, section)| (section.name.clone(), (index, section)))
            .collect(),
    );
    module.compat = rest.records(names::COMPAT, symbols).unwrap_or_default();
    let tool = rest.get(names::TOOL_NOTE).and_then(|section| Tool::parse(&section.bytes));
    module.tool = tool.filter(|tool| rest.claim(&target.filled_section(names::TOOL_NOTE, tool.note(target))));
    rest.claim(&target.filled_section(target.version_note(), note::version_note(target)));
    target.fixed_sections().iter().for_each(|(section, _)| _ = rest.claim(section));

    for function in &mut module.functions {
        let records = rest.records(&format!("{}{}", names::FUNCTION_INFO, function.name), symbols);
        function::lift(target, function, records.unwrap_or_default(), layout);
        let shared = rest.get(&format!("{}{}", names::SHARED, function.name));
        function.shared = shared.and_then(|section| {
            Some(Shared { size: section.size.checked_sub(target.reserved_shared())?, align: section.align })
        });
        let (bank, shared) = kernel_sections(target, function);
        rest.claim(&bank);
        function.shared = function.shared.filter(|_| shared.is_some_and(|shared| rest.claim(&shared)));
    }
    lift_resources(module, rest.records(names::INFO, symbols).unwrap_or_default(), layout);
    if rest.get(names::FRAMES).is_some_and(|section| lift_frames(target, module, section, layout)) {
        rest.0.remove(names::FRAMES);
    }
    let mut rest: Vec<_> = rest.0.into_values().collect();
    rest.sort_by_key(|entry| entry.0);
    module.sections = rest.into_iter().map(|entry| entry.1).collect();
    lift_debug_tables(module);
}

/// Names the places in the tables that hold offsets into the code with no relocation.
fn lift_debug_tables(module: &mut Module) {
    let functions: FxHashSet<&str> = module.functions.iter().map(|function| &*function.name).collect();
    let has_debug_info = module.sections.iter().any(|section| section.name == ".debug_info");
    for section in &mut module.sections {
        let lifted = match &*section.name {
            variables::SECTION => variables::lift(section, |name| functions.contains(name)),
            name if lines::SECTIONS.contains(&name) => lines::lift(section).filter(|lifted| {
                // `.debug_info` holds the offset of each unit, so only a single one may change its size.
                let units =
                    lifted.fixups.iter().filter(|fixup| fixup.1 == Fixup::Line(lines::Step::Unit)).count();
                (units == 1 || !has_debug_info)
                    && lifted.stepped_functions().all(|name| functions.contains(&**name))
            }),
            _ => None,
        };
        lifted.into_iter().for_each(|lifted| *section = lifted);
    }
}

fn lift_resources(module: &mut Module, records: Vec<Attribute>, layout: &mut Layout) {
    layout.records = records.iter().map(record_key).collect();
    let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
    layout.records.iter().for_each(|key| *counts.entry(key).or_default() += 1);
    let symbols = module
        .symbols
        .iter_mut()
        .filter(|symbol| symbol.kind == kind::FUNCTION)
        .map(|symbol| (&*symbol.name, &mut symbol.resources));
    let mut owners: FxHashMap<&str, &mut Resources> = symbols
        .chain(module.functions.iter_mut().map(|function| (&*function.name, &mut function.resources)))
        .collect();
    let mut take = |record: &Attribute| {
        let Value::Words(words) = &record.value else { return None };
        let [Word::Symbol(name), Word::Number(value)] = &words[..] else { return None };
        let resources = owners.get_mut(&**name)?;
        *match record.code {
            code::REGISTERS if *value < 256 => &mut resources.registers,
            code::STACK => &mut resources.stack,
            code::MIN_STACK => &mut resources.min_stack,
            code::MAX_STACK => &mut resources.max_stack,
            _ => return None,
        } = Some(*value);
        Some(())
    };
    let loose = records
        .into_iter()
        .zip(&layout.records)
        .filter(|(record, key)| counts[key.as_str()] > 1 || take(record).is_none());
    module.attributes = loose.map(|pair| pair.0).collect();
    for resources in owners.into_values() {
        resources.min_stack = resources.min_stack.filter(|&least| least != resources.stack.unwrap_or(0));
        resources.stack = resources.stack.filter(|&size| size != 0);
        resources.max_stack = resources.max_stack.filter(|&most| most != 0);
    }
}

/// Gives the functions their frames, if those make `section` again.
fn lift_frames(target: Target, module: &mut Module, section: &Section, layout: &mut Layout) -> bool {
    let mut frames: FxHashMap<Name, Vec<_>> = FxHashMap::default();
    let (parsed, odd) = frame::parse(section).unwrap_or_default();
    let mut owners: Vec<Name> = parsed.iter().map(|(function, _)| function.clone()).collect();
    owners.dedup();
    parsed.into_iter().for_each(|(function, frame)| frames.entry(function).or_default().push(frame));
    module
        .functions
        .iter_mut()
        .for_each(|function| function.frames = frames.remove(&function.name).unwrap_or_default());
    let entries = |section: &Section| {
        let entry = |relocation: &Relocation| {
            let addend = relocation.has_table_addend(target).then_some(relocation.addend.value());
            (relocation.offset, relocation.kind, relocation.symbol.clone(), addend)
        };
        section.relocations.iter().map(entry).collect::<std::collections::BTreeSet<_>>()
    };
    let framed: Vec<&Function> =
        module.functions.iter().filter(|function| !function.frames.is_empty()).collect();
    let order = permutation(framed.iter().map(|function| &function.name), &owners);
    let rebuilt = frame::section(target, &permute(framed, order.as_deref()), &odd);
    let is_same = rebuilt.with_addends() == section.with_addends() && entries(&rebuilt) == entries(section);
    if is_same {
        layout.odd_frames = odd;
        layout.orders.extend(order.map(|order| (names::FRAMES.into(), order)));
    } else {
        module.functions.iter_mut().for_each(|function| function.frames.clear());
    }
    is_same
}
