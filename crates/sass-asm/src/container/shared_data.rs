//! Merges the data of a patch's text with the file's, which other functions use too.

use cubin_write::convention::names;
use cubin_write::{Fingerprint, Home, Module, Name, Offset, Relocation, Section, Symbol};
use rustc_hash::{FxHashMap, FxHashSet};

use super::transplant::{Remarks, misfit};
use crate::assemble::Donor;
use crate::derive::object_offset;
use crate::derive::origin::{Datum, Fingerprinter, shared_data};
use crate::diagnostic::{Outcome, Problem};
use crate::diagnostic_code::DiagnosticCode;

/// A datum of the text that goes into the file, with its offset there unless it may go anywhere.
pub struct Change<'a>(Datum<'a>, Option<u64>);

fn other_layout(name: &str, how: &str) -> Problem {
    misfit(format!("`{name}` {how}, and the file's other code keeps its addresses")).help(
        "start from `sass-asm disasm --kernel`, keep its variables as they are, and add new ones after them"
            .to_string(),
    )
}

/// Whether the text's copy of a whole section keeps all that other functions may know of the old one.
fn extends(new: &Datum, old: &Datum, modules: [&Module; 2]) -> bool {
    let key = |own: &Relocation| (own.offset, own.kind, own.symbol.clone());
    let [new_symbols, old_symbols] = modules.map(|module| {
        let own =
            module.symbols.iter().filter(|own| matches!(&own.home, Home::Section(home) if home == old.name));
        own.map(|own| (own.name.clone(), own.start.value(), own.size())).collect::<FxHashSet<_>>()
    });
    new.range.end >= old.range.end
        && old_symbols.is_subset(&new_symbols)
        && new
            .relocations()
            .iter()
            .map(key)
            .take(old.relocations().len())
            .eq(old.relocations().iter().map(key))
}

/// What the text of `function` changes or adds. `written` has what an earlier patch with this text has left, and gets what this one leaves.
pub fn changes<'a>(
    module: &Module,
    donor: &'a Donor,
    function: &str,
    written: &mut Vec<Fingerprint>,
    remarks: &mut Remarks,
) -> Outcome<Vec<Change<'a>>> {
    let in_file: FxHashMap<&str, Datum> =
        shared_data(module).into_iter().map(|own| (own.name, own)).collect();
    let taken: FxHashSet<&Name> = module
        .symbols
        .iter()
        .map(|own| &own.name)
        .chain(module.functions.iter().map(|own| &own.name))
        .chain(module.sections.iter().map(|own| &own.name))
        .collect();
    let [of_file, of_text] = [module, &donor.module].map(|own| Fingerprinter::new(own, function));
    let (earlier, mut changes) = (std::mem::take(written), Vec::new());
    for new in shared_data(&donor.module) {
        let (name, now) = (new.name, of_text.datum(&new));
        // The code has the offsets of these as plain numbers.
        let offset = (new.symbol.is_none()
            || (new.section.name == names::CONSTANTS && !module.target.relocatable))
            .then_some(new.range.start);
        let Some(old) = in_file.get(name) else {
            let end =
                module.sections.iter().find(|own| own.name == new.section.name).map_or(0, |own| own.size);
            if taken.contains(&name.to_string()) || offset.is_some_and(|offset| offset < end) {
                return Err(other_layout(name, "would lie where the file has something else"));
            }
            written.push(now);
            changes.push(Change(new, offset));
            continue;
        };
        if new.symbol.is_some()
            && (new.range.end - new.range.start != old.range.end - old.range.start
                || offset.is_some_and(|own| own != old.range.start)
                || (new.section.name == names::CONSTANTS) != (old.section.name == names::CONSTANTS))
        {
            return Err(other_layout(name, "has another size or place than in the file"));
        }
        let (before, origin) = (of_file.datum(old), donor.origins.get(name).copied());
        let is_own = earlier.contains(&before);
        if now == before || (origin == Some(now) && !is_own) {
            written.extend((now == before && is_own).then_some(now));
            continue;
        }
        if new.section.name != old.section.name
            || (new.symbol.is_none() && !extends(&new, old, [&donor.module, module]))
        {
            return Err(other_layout(name, "is laid out otherwise than in the file"));
        }
        let only_grows = new.bytes().starts_with(old.bytes())
            && new.range.end - new.range.start > old.range.end - old.range.start;
        let shared = Problem::new(
            None,
            format!("this changes `{name}`, which the file's other functions may use too"),
        )
        .code(DiagnosticCode::SharedData);
        match origin {
            Some(origin) if origin != before && !is_own => remarks.refusals.push(super::transplant::stale(name)),
            _ if module.functions.len() == 1 || only_grows => {}
            Some(_) => remarks.warnings.push(shared),
            None => remarks.refusals.push(shared.help("to use it as it is, leave it out of the text; to change it, edit what `sass-asm disasm --kernel` gives".to_string()).with_way_through()),
        }
        written.push(now);
        changes.push(Change(new, Some(old.range.start)));
    }
    Ok(changes)
}

pub fn apply(module: &mut Module, changes: Vec<Change>) {
    let known: FxHashSet<Name> = module.symbols.iter().map(|own| own.name.clone()).collect();
    for Change(datum, offset) in changes {
        let at = module.sections.iter().position(|own| own.name == datum.section.name).unwrap_or_else(|| {
            module.sections.push(Section {
                name: datum.section.name.clone(),
                size: 0,
                bytes: Vec::new(),
                relocations: Vec::new(),
                fixups: Vec::new(),
                ..*datum.section
            });
            module.sections.len() - 1
        });
        let (section, size) = (&mut module.sections[at], datum.range.end - datum.range.start);
        let start = offset.unwrap_or(object_offset(section.size, datum.section.align, size));
        let (range, moved) = (start..start + size, |offset: u64| offset - datum.range.start + start);
        (section.size, section.align) = (section.size.max(range.end), section.align.max(datum.section.align));
        if !datum.bytes().is_empty() {
            section.bytes.resize(section.size as usize, 0);
            section.bytes[start as usize..range.end as usize].copy_from_slice(datum.bytes());
        }
        section.relocations.retain(|own| !range.contains(&own.offset));
        section.relocations.extend(
            datum.relocations().iter().map(|own| Relocation { offset: moved(own.offset), ..own.clone() }),
        );
        section.relocations.sort_by_key(|own| own.offset);
        section.fixups.retain(|own| !range.contains(&own.0));
        section.fixups.extend(datum.fixups().iter().map(|own| (moved(own.0), own.1.clone())));
        section.fixups.sort_by_key(|own| own.0);
        let new = datum.symbol.filter(|own| !known.contains(&own.name));
        module.symbols.extend(new.map(|own| Symbol { start: Offset::Number(start as i64), ..own.clone() }));
    }
}
