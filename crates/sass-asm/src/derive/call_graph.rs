//! Keeps `.nv.callgraph` true to the code. nvlink drops a function that it does not list, and adds up registers and stack along it.
//!
//! It is pairs of words in four lists, each behind a marker. The first list has callers with their callees.

use cubin_write::attribute::{Attribute, Value, Word, code};
use cubin_write::convention::names;
use cubin_write::{Fixup, Home, Module, Name, Section, kind};
use rustc_hash::{FxHashMap, FxHashSet};
use sass_encode::{Arch, Flow, mnemonic};

const PAIR: usize = 8;

/// The offset of each pair of functions in the graph, with the two.
fn pairs(graph: &Section) -> impl Iterator<Item = (usize, &Name, &Name)> {
    graph.fixups.windows(2).filter_map(|pair| match pair {
        [(at, Fixup::Symbol(from)), (next, Fixup::Symbol(to))]
            if at % PAIR as u64 == 0 && *next == at + 4 =>
        {
            Some((*at as usize, from, to))
        }
        _ => None,
    })
}

/// Where the list of calls ends.
fn calls_end(graph: &Section) -> usize {
    PAIR * (1 + pairs(graph).zip(1..).take_while(|(pair, ordinal)| pair.0 == PAIR * ordinal).count())
}

/// Puts `calls` in place of the first list.
fn set_calls(graph: &mut Section, calls: Vec<(Name, Name)>) {
    let (old_end, new_end) = (calls_end(graph), PAIR * (1 + calls.len()));
    graph.bytes.splice(PAIR..old_end, vec![0; new_end - PAIR]);
    let later = graph
        .fixups
        .drain(..)
        .filter(|own| own.0 >= old_end as u64)
        .map(|(at, fixup)| (at - old_end as u64 + new_end as u64, fixup));
    let words = calls.into_iter().flat_map(|(caller, callee)| [caller, callee].map(Fixup::Symbol));
    graph.fixups = (PAIR as u64..).step_by(4).zip(words).chain(later).collect();
    graph.size = graph.bytes.len() as u64;
}

/// Makes `change` to the module's list of calls.
fn change_calls(module: &mut Module, change: impl FnOnce(&mut Vec<(Name, Name)>)) {
    if module.sections.iter().all(|own| own.name != names::CALLGRAPH) {
        module.sections.push(module.target.empty_call_graph());
    }
    let is_graph = |own: &&mut Section| own.name == names::CALLGRAPH && own.bytes.len() >= calls_end(own);
    if let Some(graph) = module.sections.iter_mut().find(is_graph) {
        let end = calls_end(graph);
        let mut calls =
            pairs(graph).take_while(|own| own.0 < end).map(|own| (own.1.clone(), own.2.clone())).collect();
        change(&mut calls);
        set_calls(graph, calls);
    }
}

pub fn add_calls(module: &mut Module, new: Vec<(Name, Name)>) {
    if !new.is_empty() {
        change_calls(module, |calls| calls.extend(new));
    }
}

/// Lists what the functions that `is_edited` call. One whose address they take counts as called, unless the graph knows of that.
pub fn follow_calls(arch: Arch, module: &mut Module, is_edited: impl Fn(usize) -> bool) {
    let graph = module.sections.iter().find(|own| own.name == names::CALLGRAPH);
    // Old releases of ptxas write no graph for an executable file.
    let has_no_graph = module
        .layout
        .as_ref()
        .is_some_and(|layout| !layout.sections.iter().any(|own| own == names::CALLGRAPH));
    if has_no_graph && graph.is_none() && !module.target.relocatable {
        return;
    }
    let end = graph.map_or(0, calls_end);
    let mut listed: FxHashMap<(&Name, &Name), bool> = FxHashMap::default();
    for (at, caller, callee) in graph.into_iter().flat_map(pairs) {
        *listed.entry((caller, callee)).or_default() |= at < end;
    }
    let external: FxHashSet<Name> = module
        .symbols
        .iter()
        .filter(|own| own.kind == kind::FUNCTION && own.home == Home::Reserved(0))
        .map(|own| own.name.clone())
        .collect();
    let defined: FxHashSet<&Name> = module.functions.iter().map(|own| &own.name).collect();
    let (mut missing, mut stale) = (Vec::new(), FxHashSet::default());
    for (index, function) in
        module.functions.iter().enumerate().filter(|own| is_edited(own.0) && !own.1.relocations.is_empty())
    {
        let (words, known) = (arch.unpack(&function.code).unwrap_or_default(), missing.len());
        for entry in function
            .relocations
            .iter()
            .filter(|own| defined.contains(&own.symbol) || external.contains(&own.symbol))
        {
            let word = words.get(arch.index_at(entry.offset));
            let is_call = word.is_some_and(|&word| mnemonic(arch, word).plain_effects().flow == Flow::Call)
                && entry.addend.value() == 0;
            let key = (&function.name, &entry.symbol);
            let is_listed = listed.get(&key).is_some_and(|&as_call| as_call || !is_call);
            if !is_listed && (is_call || entry.symbol != function.name) {
                listed.insert(key, true);
                missing.push((index, entry.symbol.clone()));
            }
        }
        if missing.len() > known && module.target.relocatable {
            let named: FxHashSet<&Name> = function.relocations.iter().map(|own| &own.symbol).collect();
            let gone = listed
                .keys()
                .filter(|key| *key.0 == function.name && defined.contains(key.1) && !named.contains(key.1));
            stale.extend(gone.map(|key| (key.0.clone(), key.1.clone())));
        }
    }
    if missing.is_empty() {
        return;
    }
    for (index, callee) in missing.iter().filter(|own| external.contains(&own.1)) {
        let (attributes, callee) = (&mut module.functions[*index].attributes, Word::Symbol(callee.clone()));
        match attributes.iter_mut().find(|own| own.code == code::EXTERNS).map(|own| &mut own.value) {
            Some(Value::Words(all)) if !all.contains(&callee) => all.push(callee),
            Some(_) => {}
            None => attributes.push(Attribute { code: code::EXTERNS, value: Value::Words(vec![callee]) }),
        }
    }
    let new: Vec<_> =
        missing.into_iter().map(|(index, callee)| (module.functions[index].name.clone(), callee)).collect();
    change_calls(module, |calls| {
        calls.retain(|call| !stale.contains(call));
        calls.extend(new);
    });
}
