//! Cuts a module down to one function.

use cubin_write::attribute::{Value, Word};
use cubin_write::convention::{names, owner};
use cubin_write::{Fixup, Home, Module, Offset, Section, Symbol, binding, kind};
use rustc_hash::FxHashSet;

use super::labels::Labels;

/// Keeps the function and all data that is no other function's. The other functions that it needs become external.
///
/// It keeps every label, so that `patch` can tell where the file's debug data should point.
pub fn keep_only(module: &mut Module, labels: &mut Labels, at: usize) {
    let name = &*module.functions[at].name.clone();
    let old_symbols: Vec<String> = module.symbols.iter().map(|symbol| symbol.name.clone()).collect();
    module.functions = vec![module.functions.swap_remove(at)];
    module.layout = None;
    module.attributes.retain(|record| !matches!(record.value, Value::Words(_)));
    module.sections.retain(|section| {
        section.is_allocated() && owner(&section.name).is_none_or(|function| function == name)
    });

    let own_sections =
        [names::CODE, names::PARAMETERS, names::SHARED].map(|prefix| format!("{prefix}{name}"));
    let kept: FxHashSet<String> = module
        .sections
        .iter()
        .map(|section| section.name.clone())
        .chain(own_sections)
        .chain([name.into()])
        .collect();
    module.symbols.retain(|symbol| match &symbol.home {
        Home::Code(home) | Home::Section(home) => kept.contains(home),
        Home::Reserved(_) => true,
    });
    let mut defined: FxHashSet<String> =
        module.symbols.iter().map(|symbol| symbol.name.clone()).chain(kept).collect();
    for Section { bytes, fixups, .. } in &mut module.sections {
        fixups.retain(|(offset, fixup)| {
            match (fixup, bytes.get_mut(*offset as usize..).and_then(|rest| rest.first_chunk_mut())) {
                (Fixup::Place(function, place), Some(word)) if function != name => {
                    *word = (place.0 as u32).to_le_bytes();
                    false
                }
                _ => true,
            }
        });
    }
    let function = &mut module.functions[0];
    let mut used: Vec<&String> = Vec::new();
    for relocation in function
        .relocations
        .iter_mut()
        .chain(module.sections.iter_mut().flat_map(|section| &mut section.relocations))
    {
        if relocation.symbol != name {
            relocation.addend = Offset::Number(relocation.addend.value());
        }
        used.push(&relocation.symbol);
    }
    let words = function
        .attributes
        .iter()
        .flat_map(|record| if let Value::Words(words) = &record.value { &words[..] } else { &[] });
    used.extend(words.filter_map(|word| if let Word::Symbol(name) = word { Some(name) } else { None }));
    let missing = used.into_iter().filter(|&name| defined.insert(name.clone()));
    module
        .symbols
        .extend(missing.map(|name| Symbol::new(&**name, kind::FUNCTION, binding::GLOBAL, Home::Reserved(0))));
    labels.keep_only(at, module, &old_symbols);
}
