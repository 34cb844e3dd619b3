//! The fingerprints by which `patch` knows whether a function and its data are still those that a text was taken from.
//!
//! Source files and patched cubins hold them, so they must never change.

use std::ops::Range;

use cubin_write::attribute::Value;
use cubin_write::convention::{names, owner};
use cubin_write::{Fingerprint, Fixup, Function, Home, Module, Relocation, Section, Symbol, kind};
use rustc_hash::FxHashSet;

/// Data that is no one function's: a variable, or a whole section that is not made of variables.
#[derive(Clone)]
pub struct Datum<'a> {
    pub name: &'a str,
    pub section: &'a Section,
    pub range: Range<u64>,
    pub symbol: Option<&'a Symbol>,
}

fn variables<'a>(module: &'a Module, section: &'a Section) -> Option<Vec<Datum<'a>>> {
    [names::CONSTANTS, names::INITIALISED, names::GLOBALS].contains(&&*section.name).then_some(())?;
    let own =
        module.symbols.iter().filter(|own| matches!(&own.home, Home::Section(home) if *home == section.name));
    let datum = |symbol: &'a Symbol| {
        let start = symbol.start.value() as u64;
        let end = start.checked_add(symbol.size()).filter(|&end| end <= section.size)?;
        Some(Datum { name: &symbol.name, section, range: start..end, symbol: Some(symbol) })
    };
    let mut all: Vec<Datum> = own.map(datum).collect::<Option<_>>()?;
    all.sort_by_key(|own| (own.range.start, own.range.end));
    let ends = [0].into_iter().chain(all.iter().map(|own| own.range.end));
    let gaps = ends.zip(all.iter().map(|own| own.range.start).chain([section.size]));
    let is_blank = |(start, end)| {
        let gap = Datum { name: "", section, range: start..end, symbol: None };
        start <= end && gap.bytes().iter().all(|&byte| byte == 0) && gap.relocations().is_empty()
    };
    gaps.into_iter().all(is_blank).then_some(all)
}

fn whole(section: &Section) -> Datum<'_> {
    Datum { name: &section.name, section, range: 0..section.size, symbol: None }
}

/// All data of `module` that any of its functions may use.
pub fn shared_data(module: &Module) -> Vec<Datum<'_>> {
    let sections = module.sections.iter().filter(|own| own.is_allocated() && owner(&own.name).is_none());
    sections.flat_map(|section| variables(module, section).unwrap_or_else(|| vec![whole(section)])).collect()
}

impl<'a> Datum<'a> {
    pub fn bytes(&self) -> &'a [u8] {
        self.section.bytes.get(self.range.start as usize..self.range.end as usize).unwrap_or_default()
    }

    fn within<T>(&self, all: &'a [T], offset: impl Fn(&T) -> u64) -> &'a [T] {
        let at = |bound| all.partition_point(|own| offset(own) < bound);
        all.get(at(self.range.start)..at(self.range.end)).unwrap_or_default()
    }

    pub fn relocations(&self) -> &'a [Relocation] {
        self.within(&self.section.relocations, |own| own.offset)
    }

    pub fn fixups(&self) -> &'a [(u64, Fixup)] {
        self.within(&self.section.fixups, |own| own.0)
    }
}

/// Takes fingerprints for a patch of one function. The places in that function are left out, since they follow its edits.
pub struct Fingerprinter<'a> {
    function: &'a str,
    functions: FxHashSet<&'a str>,
}

impl<'a> Fingerprinter<'a> {
    pub fn new(module: &'a Module, function: &'a str) -> Self {
        let symbols = module.symbols.iter().filter(|own| own.kind == kind::FUNCTION).map(|own| &*own.name);
        Self { function, functions: symbols.chain(module.functions.iter().map(|own| &*own.name)).collect() }
    }

    fn with_relocations(&self, hash: Fingerprint, all: &[Relocation], start: u64) -> Fingerprint {
        all.iter().fold(hash, |hash, own| {
            let addend = if self.functions.contains(&*own.symbol) { 0 } else { own.addend.value() };
            hash.word(own.offset.wrapping_sub(start))
                .word(own.kind.into())
                .bytes(own.symbol.as_bytes())
                .word(addend as u64)
        })
    }

    pub fn datum(&self, datum: &Datum) -> Fingerprint {
        let (start, mut bytes) = (datum.range.start, datum.bytes().to_vec());
        for (offset, fixup) in datum.fixups() {
            if let (Fixup::Place(function, place), Some(word)) =
                (fixup, bytes.get_mut((offset - start) as usize..).and_then(|rest| rest.first_chunk_mut()))
            {
                *word = if function == self.function { u32::MAX } else { place.0 as u32 }.to_le_bytes();
            }
        }
        let hash =
            Fingerprint::EMPTY.bytes(datum.name.as_bytes()).word(datum.range.end - start).bytes(&bytes);
        self.with_relocations(hash, datum.relocations(), start)
    }

    /// Of a function's code and parameters.
    pub fn code(&self, function: &Function) -> Fingerprint {
        let places = function.parameters.iter().map(|own| u64::from(own.address) << 32 | u64::from(own.size));
        self.with_relocations(
            places.fold(Fingerprint::EMPTY.bytes(&function.code), Fingerprint::word),
            &function.relocations,
            0,
        )
    }

    /// Of all that a patch replaces with the function.
    pub fn function(&self, module: &Module, function: &Function) -> Fingerprint {
        let numbers = function.attributes.iter().flat_map(|own| {
            let values = match &own.value {
                &(Value::Flag(value) | Value::Byte(value) | Value::Short(value)) => vec![value.into()],
                words => words.as_numbers().unwrap_or_default(),
            };
            values.into_iter().chain([own.code.into()]).map(u64::from)
        });
        let sizes = [function.shared.map_or(0, |own| own.size), function.resources.stack.unwrap_or(0).into()];
        let sections = module
            .sections
            .iter()
            .filter(|own| own.is_allocated() && owner(&own.name) == Some(&function.name));
        numbers
            .chain(sizes)
            .chain(sections.map(|own| self.datum(&whole(own)).0))
            .fold(self.code(function), Fingerprint::word)
    }
}

/// The `.origin` lines of a text that holds only the function `name` of `module`.
pub fn origins(module: &Module, name: &str) -> Vec<(String, Fingerprint)> {
    let fingerprinter = Fingerprinter::new(module, name);
    let function = module
        .functions
        .iter()
        .filter(|own| own.name == name)
        .map(|own| (name.into(), fingerprinter.function(module, own)));
    let data = shared_data(module).into_iter().filter(|own| !own.range.is_empty());
    function.chain(data.map(|own| (own.name.into(), fingerprinter.datum(&own)))).collect()
}
