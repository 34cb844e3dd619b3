//! What ptxas would add to a module that is written from scratch, because of its code and symbols.

use cubin_write::attribute::{Attribute, Value, Word, code};
use cubin_write::convention::names;
use cubin_write::{Function, Home, Module, Name, Offset, Symbol, binding, kind};
use rustc_hash::FxHashSet;

use super::call_graph::add_calls;
use super::code_needs::{CodeNeeds, MBARRIER_INIT};

/// The relocations of a texture's and a surface's index, and the attribute that each calls for.
const REFERENCES: [(u32, u8); 2] = [(6, 0x15), (52, 0x16)];

fn state(function: &mut Function, code: u8, value: Option<Value>) {
    if function.attributes.iter().all(|stated| stated.code != code) {
        function.attributes.extend(value.map(|value| Attribute { code, value }));
    }
}

/// A relocatable file has one of this name for each kernel.
const PARAMETERS: &str = "_param";

fn parameters_symbol(function: &Function, ordinal: usize) -> Symbol {
    let start = function.parameters.iter().map(|parameter| parameter.address).min().unwrap_or(0);
    let end = function.parameters_end().unwrap_or(0);
    let home = Home::Section(format!("{}{}", names::PARAMETERS, function.name));
    let symbol = Symbol::new(format!("{PARAMETERS}\0{ordinal}"), kind::CUDA_OBJECT, binding::LOCAL, home);
    Symbol {
        other: 0x81,
        start: Offset::Number(start.into()),
        extent: Offset::Number((end - start).into()),
        ..symbol
    }
}

/// `code_needs` has one entry for each function of `module`.
pub fn complete(module: &mut Module, code_needs: &[CodeNeeds]) {
    let external: FxHashSet<&Name> = module
        .symbols
        .iter()
        .filter(|symbol| symbol.kind == kind::FUNCTION && symbol.home == Home::Reserved(0))
        .map(|symbol| &symbol.name)
        .collect();
    let relocations = |name: &str| {
        module
            .sections
            .iter()
            .find(|section| section.name == name)
            .map_or(&[][..], |section| &section.relocations)
    };
    let mut calls = Vec::new();
    for (function, code_needs) in
        module.functions.iter_mut().zip(code_needs).filter(|(function, _)| is_from_scratch(function))
    {
        // Which of the addresses in bank 4 a call loads is a plain number, so it may be any.
        let through_bank = if function.marks.iter().any(|mark| mark.code == code::SYSCALL) {
            relocations(names::ADDRESSES)
        } else {
            &[]
        };
        let mut seen = FxHashSet::default();
        let named = function.relocations.iter().chain(through_bank).map(|relocation| &relocation.symbol);
        let externs: Vec<Name> =
            named.filter(|name| external.contains(name) && seen.insert(*name)).cloned().collect();
        calls.extend(externs.iter().rev().map(|callee| (function.name.clone(), callee.clone())));
        state(
            function,
            code::EXTERNS,
            (!externs.is_empty()).then(|| Value::Words(externs.into_iter().map(Word::Symbol).collect())),
        );
        state(
            function,
            code::BRANCH_STACK,
            code_needs
                .branch_stack
                .filter(|_| function.kernel)
                .map(|size| Value::Words(vec![Word::Number(size)])),
        );
        let is_init = |values: &[u32]| values.last().is_some_and(|kind| kind & 0xffff == MBARRIER_INIT);
        let inits =
            function.marks.iter().filter(|mark| mark.code == code::MBARRIER && is_init(&mark.values)).count();
        state(function, code::MBARRIERS, (inits > 0).then_some(Value::Short(inits.min(0xffff) as u16)));
        let bank = relocations(&format!("{}{}", names::PARAMETERS, function.name));
        for (kind, code) in REFERENCES {
            state(
                function,
                code,
                bank.iter().any(|relocation| relocation.kind == kind).then_some(Value::Byte(0)),
            );
        }
    }
    if module.target.relocatable
        && module.target.sm < 90
        && module.symbols.iter().all(|symbol| symbol.name != PARAMETERS)
    {
        let kernels = module
            .functions
            .iter()
            .filter(|function| !function.parameters.is_empty() && is_from_scratch(function));
        module
            .symbols
            .extend(kernels.enumerate().map(|(ordinal, function)| parameters_symbol(function, ordinal)));
    }
    if module.sections.iter().all(|section| section.name != names::CALLGRAPH) {
        add_calls(module, calls);
    }
    if module.compat.is_empty() {
        module.compat = module.target.customary_compat();
        for &(code, value) in code_needs.iter().flat_map(|code_needs| &code_needs.compat) {
            module
                .compat
                .iter_mut()
                .filter(|record| record.code == code)
                .for_each(|record| record.value = Value::Byte(value));
        }
    }
}

/// Every function that a compiler has made states the version of its API.
pub fn is_from_scratch(function: &Function) -> bool {
    function.attributes.iter().all(|stated| stated.code != code::API_VERSION)
}
