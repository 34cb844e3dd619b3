//! Moves one function, with what belongs to it, from a module of its own into another.

use cubin_write::attribute::Attribute;
use cubin_write::convention::{names, owner};
use cubin_write::{Fingerprint, Home, Module, Section, Symbol};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::assemble::Donor;
use crate::derive::{architecture, cannot_follow, code_fingerprint, cover_callees, is_from_scratch};
use crate::diagnostic::{Error, Outcome, Problem};
use crate::disassemble::Labels;
use crate::load::missing_function;

fn belongs(symbol: &Symbol, function: &str) -> bool {
    match &symbol.home {
        Home::Code(home) => home == function,
        Home::Section(section) => owner(section) == Some(function),
        Home::Reserved(_) => false,
    }
}

/// Gives the places that other parts of `module` name in the function the offsets of their labels in the new code.
fn follow(module: &mut Module, old: &Labels, donor: &Donor, name: &str) -> Option<String> {
    let (mut lost, mut last) = (None, 0);
    module.visit_places(|function, place, address_kind| {
        if function == name {
            let (label, addend) =
                old.function(name).map(|own| own.label_of(*place, address_kind)).unwrap_or_default();
            let offset = donor
                .labels
                .get(name)
                .and_then(|labels| labels.get(&label))
                .and_then(|offsets| offsets[address_kind as usize].checked_add_signed(addend));
            if offset.is_none() {
                lost.get_or_insert(label);
            }
            last = offset.unwrap_or(last);
            place.0 = last;
        }
    });
    lost
}

/// Takes the source's copy of data that all functions share, if every variable of the old one keeps its place.
fn merge(module: &mut Module, section: &Section, symbols: &[Symbol]) -> Outcome {
    let Some(old) = module.sections.iter_mut().find(|old| old.name == section.name) else {
        module.sections.push(section.clone());
        return Ok(());
    };
    let names = |section: &Section| {
        section
            .relocations
            .iter()
            .map(|entry| (entry.offset, entry.kind, entry.symbol.clone(), entry.addend.value()))
            .collect::<Vec<_>>()
    };
    let (old_names, new_names) = (names(old), names(section));
    if (old.size, &old.bytes, &old_names) == (section.size, &section.bytes, &new_names) {
        return Ok(());
    }
    let new: FxHashMap<&str, &Symbol> = symbols.iter().map(|symbol| (&*symbol.name, symbol)).collect();
    let stays = |symbol: &Symbol| {
        new.get(&*symbol.name).is_some_and(|new| {
            (&new.home, new.start, new.extent) == (&symbol.home, symbol.start, symbol.extent)
        })
    };
    let in_section = |symbol: &&Symbol| matches!(&symbol.home, Home::Section(home) if *home == section.name);
    if !module.symbols.iter().filter(in_section).all(stays)
        || section.size < old.size
        || !new_names.starts_with(&old_names)
    {
        let problem = Problem::new(
            None,
            format!(
                "the source lays out `{}` otherwise than the file, whose other functions use it too",
                section.name
            ),
        );
        return Err(problem.help(
            "start from `sass-asm disasm --kernel`, and keep its variables where they are".to_string(),
        ));
    }
    let relocations =
        old.relocations.iter().chain(&section.relocations[old_names.len()..]).cloned().collect();
    *old = Section { relocations, align: old.align.max(section.align), ..section.clone() };
    Ok(())
}

/// Returns the warnings.
pub fn transplant(
    module: &mut Module,
    mut donor: Donor,
    name: &str,
    allows_stale: bool,
) -> Result<Vec<Problem>, Error> {
    let (arch, mut warnings) = (architecture(module.target)?, Vec::new());
    let at = module
        .functions
        .iter()
        .position(|function| function.name == name)
        .ok_or_else(|| missing_function(module, name))?;
    let mut function = match donor.module.functions.pop() {
        Some(function) if function.name == name && donor.module.functions.is_empty() => function,
        _ => {
            return Err(Problem::new(
                None,
                format!("the source must hold one function, `{name}`, and no other"),
            )
            .into());
        }
    };
    let labels = Labels::find(arch, module)?;
    let old = std::mem::take(&mut module.functions[at]);
    if old.kernel != function.kernel {
        return Err(Problem::new(
            None,
            format!(
                "`{name}` is a kernel in one of the file and the source, and a device function in the other"
            ),
        )
        .into());
    }
    if donor.is_bare {
        (function.parameters, function.shared) = (old.parameters.clone(), old.shared);
        function.resources =
            cubin_write::Resources { registers: function.resources.registers, ..old.resources };
        let is_kept = |own: &&Attribute| {
            !own.may_name_code() && function.attributes.iter().all(|new| new.code != own.code)
        };
        function.attributes.extend(old.attributes.iter().filter(is_kept).cloned().collect::<Vec<_>>());
    }
    if old.parameters != function.parameters {
        warnings.push(Problem::new(
            None,
            format!(
                "`{name}` has other parameters than it had, and the host's code still passes the old ones"
            ),
        ));
    }
    let shape = |code: &[u8]| {
        arch.unpack(code).map(|words| code_fingerprint(arch, Fingerprint::EMPTY, words.into_iter()))
    };
    if module.sections.iter().any(cannot_follow) && shape(&old.code) != shape(&function.code) && !allows_stale
    {
        let problem = Problem::new(
            None,
            "the code has changed, and a table of the file holds offsets into it that cannot follow",
        );
        return Err(problem.help("`--allow-stale` keeps the old offsets".to_string()).into());
    }

    let is_own = |section: &Section| owner(&section.name) == Some(name);
    module.symbols.retain(|symbol| !belongs(symbol, name));
    module.sections.retain(|section| !is_own(section));
    if let Some(label) = follow(module, &labels, &donor, name) {
        warnings.push(Problem::new(None, format!("the file's debug data names the label `{label}`, which the source lacks, so it is not exact for `{name}`")));
    }
    for section in &donor.module.sections {
        match &*section.name {
            _ if is_own(section) => module.sections.push(section.clone()),
            names::CALLGRAPH => {}
            _ => merge(module, section, &donor.module.symbols)?,
        }
    }
    let known: FxHashSet<String> = module
        .symbols
        .iter()
        .map(|symbol| &symbol.name)
        .chain(module.functions.iter().map(|function| &function.name))
        .cloned()
        .collect();
    let is_section =
        |name: &str| module.layout.iter().any(|layout| layout.sections.iter().any(|own| own == name));
    module.symbols.extend(
        donor
            .module
            .symbols
            .into_iter()
            .filter(|symbol| !known.contains(&symbol.name) && !is_section(&symbol.name))
            .collect::<Vec<_>>(),
    );
    if let Some(layout) = module.layout.as_mut().filter(|_| is_from_scratch(&function)) {
        layout.attributes.retain(|row| row.0 != name);
    }
    module.functions[at] = function;
    cover_callees(arch, module);
    Ok(warnings)
}
