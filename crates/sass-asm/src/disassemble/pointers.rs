//! Finds the pointers to subroutines. Where a kernel has its callees in its own section, ptxas writes those as plain numbers.
//!
//! A number that equals a subroutine's offset is taken for a pointer only where that is certain. While any other is left, the subroutines stay pinned.

use cubin_write::convention::owner;
use cubin_write::{Fixup, Home, Module, Offset, Place};
use rustc_hash::{FxHashMap, FxHashSet};
use sass_encode::{Instruction, Part, Slot, decode};
use sass_ir::{Body, Cfg, Exit, FixupKind, Target};

use super::labels::Labelled;

const POINTER: usize = 8;
/// The fewest bits of a field that may hold an offset.
const NARROWEST_FIELD: u32 = 19;

/// Where a number stands.
#[derive(Clone, Copy)]
enum Site {
    Code {
        position: usize,
        slot: Slot,
    },
    /// `is_table` says whether its variable is known to hold only pointers.
    Data {
        section: usize,
        offset: usize,
        is_table: bool,
    },
}

fn in_code(body: &Body, sites: &mut FxHashMap<u64, Vec<Site>>) {
    let (arch, mut instruction) = (body.arch(), Instruction::default());
    for (position, inst) in body.iter().enumerate() {
        if !inst.fixups().is_empty() || !decode(arch, arch.address(position), inst.word, &mut instruction) {
            continue;
        }
        let mut in_bracket = false;
        for part in &instruction.parts {
            match *part {
                Part::Open | Part::Close => in_bracket = *part == Part::Open,
                Part::Integer(number, Some(slot))
                    if !in_bracket && slot.mask().count_ones() >= NARROWEST_FIELD =>
                {
                    sites
                        .get_mut(&(number as u64))
                        .into_iter()
                        .for_each(|own| own.push(Site::Code { position, slot }));
                }
                _ => {}
            }
        }
    }
}

fn in_data(module: &Module, function: &str, sites: &mut FxHashMap<u64, Vec<Site>>) {
    let is_readable = |name: &str| owner(name).is_none_or(|own| own == function);
    for (index, section) in
        module.sections.iter().enumerate().filter(|own| own.1.is_allocated() && is_readable(&own.1.name))
    {
        let numbers =
            |bytes| <[u8]>::as_chunks::<POINTER>(bytes).0.iter().map(|own| u64::from_le_bytes(*own));
        let variables = module
            .symbols
            .iter()
            .filter(|own| matches!(&own.home, Home::Section(home) if *home == section.name));
        let tables = variables.filter_map(|symbol| {
            let range = symbol.start.value() as usize
                ..(symbol.start.value() as usize).checked_add(symbol.size() as usize)?;
            let entries: FxHashSet<u64> =
                numbers(section.bytes.get(range.clone())?).filter(|&own| own != 0).collect();
            // A class's virtual functions, or several subroutines and nothing else.
            (symbol.name.starts_with("_ZTV")
                || (entries.len() > 1 && entries.iter().all(|own| sites.contains_key(own))))
            .then_some(range)
        });
        let tables: Vec<_> = tables.collect();
        for (number, offset) in numbers(&section.bytes).zip((0..).step_by(POINTER)) {
            if let Some(own) = sites.get_mut(&number) {
                own.push(Site::Data {
                    section: index,
                    offset,
                    is_table: tables.iter().any(|table| table.contains(&offset)),
                });
            }
        }
    }
}

/// The offsets in the function with this index that relocations name.
fn relocated(module: &Module, index: usize, own: &Labelled) -> FxHashSet<u64> {
    let function = &module.functions[index];
    let starts: FxHashMap<&str, i64> = own
        .subroutines
        .values()
        .map(|&at| (&*module.symbols[at].name, module.symbols[at].start.value()))
        .collect();
    let in_data = module.sections.iter().filter(|own| own.is_allocated()).flat_map(|own| &own.relocations);
    let named = function.relocations.iter().chain(in_data).filter_map(|entry| match entry.addend {
        Offset::Place(place) if entry.symbol == function.name => Some(place.0),
        _ => starts.get(&*entry.symbol).map(|&start| start as u64),
    });
    named.collect()
}

/// Turns the pointers to each function's subroutines into places, and unpins those that have no others.
pub fn follow_pointers(module: &mut Module, functions: &mut [Labelled]) {
    let mut callers = functions.iter_mut().enumerate().filter(|own| own.1.pins_subroutines);
    // With two such functions, a number in their common data may be either's.
    let (Some((index, own)), None) = (callers.next(), callers.next()) else { return };
    let (arch, name, cfg) = (own.body.arch(), module.functions[index].name.clone(), Cfg::new(&own.body));
    let mut sites: FxHashMap<u64, Vec<Site>> =
        own.subroutines.keys().map(|&start| (arch.place(start), Vec::new())).collect();
    in_code(&own.body, &mut sites);
    in_data(module, &name, &mut sites);
    let relocated = relocated(module, index, own);
    own.pins_subroutines = false;
    for (place, sites) in sites.into_iter().filter(|own| !relocated.contains(&own.0)) {
        // One that nothing calls by name is there because its address is taken.
        let is_taken = !cfg.sources(arch.index_at(place)).any(|from| cfg.exit(from) == Exit::Call);
        own.pins_subroutines |= is_taken && sites.is_empty();
        for &site in &sites {
            match (site, is_taken && sites.len() == 1) {
                (Site::Code { position, slot }, true) => {
                    let target =
                        Target::lifted(arch, own.body.len(), Place(place), cubin_write::AddressKind::Branch);
                    own.body[position].fixups_mut().push(sass_ir::Fixup {
                        slot,
                        kind: FixupKind::Offset,
                        target,
                    });
                    own.need(Place(place), true);
                }
                (Site::Data { section, offset, is_table }, is_only) if is_table || is_only => {
                    let section = &mut module.sections[section];
                    section.bytes[offset..][..4].fill(0);
                    let at = section.fixups.partition_point(|own| own.0 < offset as u64);
                    section.fixups.insert(at, (offset as u64, Fixup::Place(name.clone(), Place(place))));
                }
                _ => own.pins_subroutines = true,
            }
        }
    }
}
