//! The symbols that no kernel or variable implies.

use cubin_write::{Home, Module, Offset, Resources, Symbol, binding, kind};
use rustc_hash::FxHashSet;

use super::labels::Labels;
use super::text::{Name, Text, line};
use crate::spelling::{BINDINGS, SYMBOL_TYPES, word_for};

pub fn resources(resources: Resources) -> impl Iterator<Item = (&'static str, u32)> {
    let Resources { registers, stack, min_stack, max_stack } = resources;
    let all =
        [("registers", registers), ("stack", stack), ("min_stack", min_stack), ("max_stack", max_stack)];
    all.into_iter().filter_map(|(name, value)| Some((name, value?)))
}

pub fn subroutine_keys(symbol: &Symbol) -> String {
    let binding =
        (symbol.binding != binding::LOCAL).then(|| format!(", bind={}", word_for(BINDINGS, symbol.binding)));
    binding
        .into_iter()
        .chain(resources(symbol.resources).map(|(name, value)| format!(", {name}={value}")))
        .collect()
}

impl Text {
    /// Those that are undefined, or in a section that the text has no block for.
    pub fn loose_symbols(&mut self, module: &Module) {
        let stated: FxHashSet<&str> = module.sections.iter().map(|section| &*section.name).collect();
        for symbol in &module.symbols {
            let section = match &symbol.home {
                _ if *symbol
                    == Symbol::new(&*symbol.name, kind::FUNCTION, binding::GLOBAL, Home::Reserved(0)) =>
                {
                    line!(self, ".extern {}", Name(&symbol.name));
                    continue;
                }
                Home::Reserved(0) => String::new(),
                Home::Reserved(index) => format!(", section={index:#x}"),
                Home::Section(name) if !stated.contains(&**name) => format!(", section={}", Name(name)),
                _ => continue,
            };
            self.symbol_line(symbol, &section, Some(0), |_| String::new());
        }
    }

    /// A symbol of the open block. `position` is the value that it has if none is written.
    pub fn symbol(&mut self, symbol: &Symbol, labels: &Labels, position: Option<i64>) {
        let function = if let Home::Code(function) = &symbol.home { function } else { "" };
        self.symbol_line(symbol, "", position, |place| {
            labels.place(function, place, cubin_write::AddressKind::Branch)
        });
    }

    fn symbol_line(
        &mut self,
        symbol: &Symbol,
        section: &str,
        position: Option<i64>,
        label: impl Fn(cubin_write::Place) -> String,
    ) {
        let kind =
            (symbol.kind != kind::OBJECT).then(|| format!(", type={}", word_for(SYMBOL_TYPES, symbol.kind)));
        let other = (symbol.other != 0).then(|| format!(", other={:#x}", symbol.other));
        let start = match symbol.start {
            Offset::Number(value) => (Some(value) != position).then(|| format!(", value={value:#x}")),
            Offset::Place(place) => Some(format!(", value={}", label(place))),
        };
        let extent = match symbol.extent {
            Offset::Number(size) => (size != 0).then(|| format!(", size={size}")),
            Offset::Place(place) => Some(format!(", end={}", label(place))),
        };
        let keys: String = [kind, Some(subroutine_keys(symbol)), other, Some(section.into()), start, extent]
            .into_iter()
            .flatten()
            .collect();
        line!(self, ".symbol {}{keys}", Name(&symbol.name));
    }
}
