//! Names every place that something points to.

use std::collections::BTreeMap;

use cubin_write::attribute::Attribute;
use cubin_write::convention::names;
use cubin_write::lines::Step;
use cubin_write::source_lines::{self, Rows};
use cubin_write::{AddressKind, Home, Module, Name, Offset, Place, Relocation, Symbol, kind};
use rustc_hash::FxHashMap;
use sass_encode::Arch;
use sass_ir::{Body, Fixup, FixupKind, label_offset, subroutine_starts};

use super::constants::Constants;
use super::pointers::follow_pointers;
use super::tables::mark_jump_tables;
use super::text::{self, Addend};
use crate::diagnostic::Error;
use crate::load::unpack;
use crate::parallel;
use crate::spelling::END;

/// One function's code, and what points into it.
#[derive(Debug, Clone)]
pub struct Labelled {
    pub body: Body,
    prefix: String,
    /// The indices of the instructions that have a label, in order.
    pub labels: Vec<usize>,
    /// Those of `labels` that only the rows of line tables need, where each line has its `.loc` instead. They keep their numbers.
    pub hidden: Vec<usize>,
    pub rows: Option<Rows>,
    /// The function's own name and those of its subroutines, by index.
    entries: BTreeMap<usize, Name>,
    /// The symbols in its code, as indices of the module's. The first are those that `.subroutine` declares.
    pub subroutines: BTreeMap<usize, usize>,
    pub symbols: Vec<usize>,
    /// Something that cannot follow an edit depends on where its instructions are, or its subroutines.
    pub pins_code: bool,
    pub pins_subroutines: bool,
    /// Whether its text is to say that it is the original, which assembles whatever its hazards.
    pub is_original: bool,
    /// Whether comments give its demangled name and mark its loops. A converted text has its own.
    pub is_signposted: bool,
    /// A comment for each instruction, or none.
    pub comments: Vec<String>,
}

pub struct Labels {
    pub functions: Vec<Labelled>,
    by_name: FxHashMap<Name, usize>,
    /// The symbols in each section of data, as indices of the module's.
    pub in_section: FxHashMap<Name, Vec<usize>>,
    pub constants: Constants,
}

/// The index at which each symbol starts, if they are plain functions that follow one another to the end of the code.
fn chain(arch: Arch, symbols: &[&Symbol], size: u64) -> Option<Vec<usize>> {
    let ends = symbols.iter().skip(1).map(|next| next.start).chain([Offset::Place(Place(size))]);
    let index = |(symbol, end): (&&Symbol, Offset)| {
        let Offset::Place(Place(start)) = symbol.start else { return None };
        let is_plain = symbol.other == 0 && symbol.extent == end && symbol.size() > 0 && start > 0;
        Some(arch.index_at(start)).filter(|&index| is_plain && arch.place(index) == start)
    };
    symbols.iter().zip(ends).map(index).collect()
}

/// Whether a row of a debug table has the own address of an instruction that may move, in code of `length` words.
pub fn is_row(arch: Arch, length: usize, place: Place, address_kind: AddressKind) -> bool {
    let index = arch.index_at(place.0);
    address_kind == AddressKind::Row
        && arch.is_grouped()
        && (1..length).contains(&index)
        && place.0 == arch.address(index)
}

/// What a function's own code points to.
struct Named {
    /// Each place, and whether it is held as a plain number.
    places: Vec<(Place, bool)>,
    has_pointer_call: bool,
}

fn place_of(body: &Body, fixup: &Fixup) -> Place {
    Place(body.arch().place(body.position(fixup.target.label)).wrapping_add_signed(fixup.target.addend))
}

fn lift(arch: Arch, module: &Module) -> Result<Vec<(Body, Named)>, Error> {
    let functions: Vec<_> = module.functions.iter().zip(subroutine_starts(arch, module)).collect();
    let each = parallel::map(
        &functions,
        |own| own.0.code.len() / 16,
        |(function, starts)| {
            let body = Body::lift(arch, &unpack(arch, function)?, function, starts);
            let fixups = body.iter().flat_map(|inst| inst.fixups());
            let places =
                fixups.map(|fixup| (place_of(&body, fixup), fixup.kind == FixupKind::Offset)).collect();
            let has_pointer_call = !starts.is_empty() && body.calls_through_pointer();
            Ok((body, Named { places, has_pointer_call }))
        },
    );
    each.into_iter().collect()
}

impl Labels {
    pub fn find(arch: Arch, module: &mut Module) -> Result<Self, Error> {
        let (bodies, mut rows) = (lift(arch, module)?, source_lines::read(module));
        let (mut in_code, mut in_section) =
            <(FxHashMap<&str, Vec<usize>>, FxHashMap<Name, Vec<usize>>)>::default();
        for (index, symbol) in module.symbols.iter().enumerate() {
            match &symbol.home {
                Home::Code(function) => in_code.entry(function).or_default().push(index),
                Home::Section(section) => in_section.entry(section.clone()).or_default().push(index),
                Home::Reserved(_) => {}
            }
        }
        // A label hides a symbol of the same name.
        let all_names = || {
            module
                .symbols
                .iter()
                .map(|symbol| &symbol.name)
                .chain(module.functions.iter().map(|function| &function.name))
        };
        let underscores = all_names()
            .filter_map(|name| Some(name.strip_prefix('L')?.bytes().take_while(|&byte| byte == b'_').count()))
            .max();
        let prefix = format!("L{}", "_".repeat(underscores.unwrap_or(0) + 1));

        let mut banks: FxHashMap<Name, _> = module
            .sections
            .iter_mut()
            .filter_map(|section| Some((section.name.strip_prefix(names::TABLES)?.into(), section)))
            .collect();
        let mut functions = Vec::new();
        for (function, (body, named)) in module.functions.iter().zip(bodies) {
            let own = in_code.remove(&*function.name).unwrap_or_default();
            let (mut callable, mut symbols): (Vec<usize>, Vec<usize>) =
                own.iter().partition(|&&index| module.symbols[index].kind == kind::FUNCTION);
            callable.sort_by_key(|&index| module.symbols[index].start.value());
            let chained = chain(
                arch,
                &callable.iter().map(|&index| &module.symbols[index]).collect::<Vec<_>>(),
                function.code.len() as u64,
            );
            let subroutines: BTreeMap<usize, usize> =
                chained.iter().flatten().copied().zip(callable.iter().copied()).collect();
            symbols.extend(callable.iter().filter(|_| chained.is_none()));
            let names =
                subroutines.iter().map(|(&index, &symbol)| (index, module.symbols[symbol].name.clone()));
            let found_tables = mark_jump_tables(&body, function, banks.remove(&function.name));
            let mut own = Labelled {
                prefix: prefix.clone(),
                labels: Vec::new(),
                hidden: Vec::new(),
                rows: rows.remove(&function.name),
                entries: names.chain([(0, function.name.clone())]).collect(),
                pins_code: !found_tables || function.attributes.iter().any(Attribute::may_name_code),
                pins_subroutines: named.has_pointer_call && !subroutines.is_empty(),
                is_original: true,
                is_signposted: true,
                comments: Vec::new(),
                body,
                subroutines,
                symbols,
            };
            named.places.into_iter().for_each(|(place, as_number)| own.need(place, as_number));
            functions.push(own);
        }

        follow_pointers(module, &mut functions);
        let by_name: FxHashMap<Name, usize> =
            module.functions.iter().map(|function| function.name.clone()).zip(0..).collect();
        let mut need = |function: &str, place: Place, address_kind| {
            if let Some(own) = by_name.get(function).map(|&index| &mut functions[index]) {
                own.need(place, own.is_row(place, address_kind));
            }
        };
        let mut row_places = Vec::new();
        let tables = module.sections.iter_mut().enumerate().filter(|(_, own)| own.has_steps());
        let steps: Vec<_> = tables.map(|(at, own)| (at, std::mem::take(&mut own.fixups))).collect();
        module.visit_places(|function, place, address_kind| need(function, *place, address_kind));
        for (_, fixup) in steps.iter().flat_map(|own| &own.1) {
            match fixup {
                cubin_write::Fixup::Line(Step::Row(function, place, _) | Step::Advance(function, place)) => {
                    row_places.extend(by_name.get(function).map(|&index| (index, *place)))
                }
                cubin_write::Fixup::Line(Step::End(function, place)) => {
                    need(function, *place, AddressKind::Row)
                }
                cubin_write::Fixup::Place(function, place) => need(function, *place, AddressKind::Branch),
                _ => {}
            }
        }
        steps.into_iter().for_each(|(at, fixups)| module.sections[at].fixups = fixups);
        let counts: Vec<usize> = functions.iter().map(|own| own.labels.len()).collect();
        for (index, place) in row_places {
            let own = &mut functions[index];
            own.need(place, own.is_row(place, AddressKind::Row));
        }
        functions.iter_mut().zip(counts).for_each(|(own, count)| own.number_labels(count));
        Ok(Self { functions, by_name, in_section, constants: Constants::default() })
    }

    /// Follows a module that has been cut down to one function. `old_symbols` has the names that its symbols had.
    pub fn keep_only(&mut self, at: usize, module: &Module, old_symbols: &[Name]) {
        let indices: FxHashMap<&Name, usize> =
            module.symbols.iter().map(|symbol| &symbol.name).zip(0..).collect();
        let renumber =
            |index: &mut usize| indices.get(&old_symbols[*index]).map(|&new| *index = new).is_some();
        let mut own = self.functions.swap_remove(at);
        own.subroutines.retain(|_, index| renumber(index));
        own.symbols.retain_mut(renumber);
        self.in_section.values_mut().for_each(|symbols| symbols.retain_mut(renumber));
        self.by_name = module.functions.iter().map(|function| (function.name.clone(), 0)).collect();
        self.functions = vec![own];
    }

    pub fn function(&self, name: &str) -> Option<&Labelled> {
        self.by_name.get(name).map(|&index| &self.functions[index])
    }

    pub fn has_function(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }

    pub fn place(&self, function: &str, place: Place, address_kind: AddressKind) -> String {
        self.by_name.get(function).map_or_else(
            || format!("{:#x}", place.0),
            |&index| self.functions[index].name(place, address_kind),
        )
    }

    /// The place of a row: its address if a line has that source position, and otherwise a label.
    pub fn row(&self, function: &str, place: Place) -> String {
        match self
            .function(function)
            .is_some_and(|own| own.has_locations() && own.index(place) < own.body.len())
        {
            true => format!("{:#x}", place.0),
            false => self.place(function, place, AddressKind::Row),
        }
    }

    /// `symbol`, `symbol+0x10` or `function+LABEL`.
    pub fn target(&self, relocation: &Relocation) -> String {
        match relocation.addend {
            Offset::Number(addend) => format!("{}{}", text::Name(&relocation.symbol), Addend(addend)),
            Offset::Place(place) => {
                format!(
                    "{}+{}",
                    text::Name(&relocation.symbol),
                    self.place(&relocation.symbol, place, AddressKind::Branch)
                )
            }
        }
    }
}

impl Labelled {
    /// Whether each of its lines has its source position.
    pub fn has_locations(&self) -> bool {
        self.rows.as_ref().is_some_and(|rows| !rows.is_irregular)
    }

    /// Puts its labels in order. Rows alone need those from the index `rows` on.
    fn number_labels(&mut self, rows: usize) {
        if self.has_locations() {
            let (others, rows) = self.labels.split_at_mut(rows);
            others.sort_unstable();
            self.hidden = rows.iter().copied().filter(|own| others.binary_search(own).is_err()).collect();
            self.hidden.sort_unstable();
        }
        self.labels.sort_unstable();
        self.labels.dedup();
    }

    /// Whether the text has no label for a place, since only rows name it.
    pub fn is_hidden(&self, place: Place) -> bool {
        self.hidden.binary_search(&self.index(place)).is_ok()
    }

    /// The place that a fixup names.
    pub fn place_of(&self, fixup: &Fixup) -> Place {
        place_of(&self.body, fixup)
    }

    fn index(&self, place: Place) -> usize {
        self.body.arch().index_at(place.0).min(self.body.len())
    }

    /// With `as_number`, a function's name would be a relocation, so the place needs a label even if it has that name.
    pub(super) fn need(&mut self, place: Place, as_number: bool) {
        let index = self.index(place);
        if as_number || !(self.entries.contains_key(&index) || index == self.body.len()) {
            self.labels.push(index);
        }
    }

    pub fn push_label(&self, ordinal: usize, out: &mut String) {
        out.push_str(&self.prefix);
        sass_encode::push_decimal(out, ordinal);
    }

    fn is_row(&self, place: Place, address_kind: AddressKind) -> bool {
        is_row(self.body.arch(), self.body.len(), place, address_kind)
    }

    /// The name or else the ordinal of a place's label, and the bytes from there to it.
    fn anchor(&self, place: Place, address_kind: AddressKind, as_number: bool) -> (Result<&str, usize>, i64) {
        let index = self.index(place);
        let entry = self.entries.get(&index).filter(|_| !as_number && !self.is_row(place, address_kind));
        let (label, start) = match (entry, self.labels.binary_search(&index)) {
            (None, Ok(ordinal)) => (Err(ordinal), label_offset(self.body.arch(), index, address_kind)),
            _ => (Ok(entry.map_or(END, |entry| entry)), self.body.arch().place(index)),
        };
        (label, place.0 as i64 - start as i64)
    }

    pub fn label_of(&self, place: Place, address_kind: AddressKind) -> (Name, i64) {
        let (label, addend) = self.anchor(place, address_kind, false);
        (label.map_or_else(|ordinal| format!("{}{ordinal}", self.prefix), Name::from), addend)
    }

    fn push_place(&self, place: Place, address_kind: AddressKind, as_number: bool, out: &mut String) {
        let (label, addend) = self.anchor(place, address_kind, as_number);
        match label {
            Ok(name) => sass_syntax::push_name(out, name),
            Err(ordinal) => self.push_label(ordinal, out),
        }
        out.extend((addend != 0).then(|| Addend(addend).to_string()));
    }

    /// Fills `out` with an operand's spelling.
    pub fn operand<'a>(&self, fixup: &Fixup, out: &'a mut String) -> &'a str {
        out.clear();
        out.push_str("`(");
        self.push_place(self.place_of(fixup), AddressKind::Branch, fixup.kind == FixupKind::Offset, out);
        out.push(')');
        out
    }

    pub fn name(&self, place: Place, address_kind: AddressKind) -> String {
        let mut name = String::new();
        self.push_place(place, address_kind, false, &mut name);
        name
    }
}
