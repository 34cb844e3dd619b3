//! Moves one function, with what belongs to it, from a module of its own into another.

use cubin_write::attribute::code::MBARRIER;
use cubin_write::convention::{names, owner};
use cubin_write::{Fingerprint, Function, Home, Module, Name, Section, Symbol, source_lines};
use rustc_hash::FxHashSet;
use sass_encode::Arch;
use sass_ir::is_table_jump;

use super::history::History;
use super::shared_data;
use crate::assemble::Donor;
use crate::check::SCHEDULING_BITS;
use crate::derive::origin::Fingerprinter;
use crate::derive::{
    architecture, cannot_follow, code_fingerprint, cover_callees, follow_calls, is_from_scratch,
};
use crate::diagnostic::{Error, Problem};
use crate::diagnostic_code::DiagnosticCode;
use crate::disassemble::Labels;
use crate::load::unpack;

const START_ANEW: &str = "make the edit in what `sass-asm disasm --kernel` gives for this file";

/// What a patch has to say about the file.
#[derive(Default)]
pub struct Remarks {
    /// The errors that can be let through.
    pub refusals: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// Whether the function is another than before.
    pub is_edited: bool,
}

impl Remarks {
    pub fn refuse(&mut self, code: DiagnosticCode, cause: String, help: &str) {
        self.refusals.push(Problem::new(None, cause).code(code).help(help.to_string()).with_way_through());
    }
}

pub fn misfit(cause: String) -> Problem {
    Problem::new(None, cause).code(DiagnosticCode::InvalidPatch)
}

pub fn stale(name: &str) -> Problem {
    let cause =
        format!("`{name}` has changed since the text was taken from it, and the patch would undo that");
    Problem::new(None, cause)
        .code(DiagnosticCode::StaleSource)
        .help(START_ANEW.to_string())
        .with_way_through()
}

/// Gives the places that other parts of `module` name in the function the offsets of their labels in the new code. Returns a label that the text lacks.
fn follow(module: &mut Module, old: &Labels, donor: &Donor, name: &str) -> Option<String> {
    let (mut lost, mut last) = (None, 0);
    module.visit_places(|function, place, address_kind| {
        let is_located = || {
            donor.origins_of_lines.is_some() && old.function(name).is_some_and(|own| own.is_hidden(*place))
        };
        if function == name && !is_located() {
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

/// As [`follow`], with a remark for what is lost. What the GPU reads must follow, unless it is an old table that the code no longer jumps through.
fn follow_all(
    module: &mut Module,
    old: &Labels,
    donor: &Donor,
    name: &str,
    has_table_jump: bool,
    remarks: &mut Remarks,
) {
    let mut loaded = Module::new(module.target);
    let is_read = |own: &&Section| own.is_allocated() && (has_table_jump || owner(&own.name) != Some(name));
    loaded.sections = module
        .sections
        .iter()
        .filter(is_read)
        .filter(|own| !own.fixups.is_empty() || !own.relocations.is_empty())
        .cloned()
        .collect();
    match (follow(&mut loaded, old, donor, name), follow(module, old, donor, name)) {
        (Some(label), _) => remarks.refuse(
            DiagnosticCode::StaleOffsets,
            format!("a table of the file points to `{label}` in `{name}`, which the source lacks"),
            START_ANEW,
        ),
        (None, Some(label))
            if module.sections.iter().any(|own| !own.is_allocated() && own.name.contains("debug")) =>
        {
            let cause = format!(
                "the file's debug data names the label `{label}`, which the source lacks, so it is not exact for `{name}`"
            );
            remarks.warnings.push(Problem::new(None, cause).code(DiagnosticCode::Inexact));
        }
        _ => {}
    }
}

/// Gives code that has each kind of instruction where `old` has it what a listing does not show.
fn keep_riders(function: &mut Function, old: &Function) {
    // The entry of a barrier in memory has the registers of its instruction, which may have changed.
    let stated: FxHashSet<_> =
        old.marks.iter().filter(|own| own.code != MBARRIER).map(|own| (own.address, own.code)).collect();
    function.marks.retain(|new| !new.targets.is_empty() || !stated.contains(&(new.address, new.code)));
    let derived: FxHashSet<_> = function.marks.iter().map(|own| (own.address, own.code)).collect();
    function
        .marks
        .extend(old.marks.iter().filter(|own| !derived.contains(&(own.address, own.code))).cloned());
    function.marks.sort_by_key(|own| own.address);
    function.frames.clone_from(&old.frames);
}

/// Whether each instruction with a relocation in `old` is still there in `new`.
fn keeps_relocated(arch: Arch, old: &Function, [before, after]: [&[u128]; 2]) -> bool {
    let operation = |words: &[u128], at: usize| words.get(at).map(|word| word & !SCHEDULING_BITS);
    old.relocations
        .iter()
        .map(|own| arch.index_at(own.offset))
        .all(|at| operation(before, at) == operation(after, at))
}

/// Takes out the function's own sections and symbols, as far as the text replaces them.
fn remove_belongings(module: &mut Module, donor: &Donor, name: &str, keeps_code_symbols: bool) {
    let is_replaced = |section: &str| owner(section) == Some(name) && !donor.is_bare;
    module.sections.retain(|section| !is_replaced(&section.name));
    module.symbols.retain(|symbol| match &symbol.home {
        Home::Code(home) => home != name || keeps_code_symbols,
        Home::Section(section) => !is_replaced(section),
        Home::Reserved(_) => true,
    });
}

/// Adds the sections and symbols of the text that are not shared data.
fn add_belongings(module: &mut Module, donor: Module, name: &str) {
    let is_new = |own: &Section| {
        owner(&own.name) == Some(name) || !(own.is_allocated() || own.name == names::CALLGRAPH)
    };
    for section in donor.sections.into_iter().filter(is_new) {
        module.sections.retain(|own| own.name != section.name);
        module.sections.push(section);
    }
    let sections = module.layout.iter().flat_map(|layout| &layout.sections);
    let known: FxHashSet<&Name> = module
        .symbols
        .iter()
        .map(|own| &own.name)
        .chain(module.functions.iter().map(|own| &own.name))
        .chain(sections)
        .collect();
    let new: Vec<Symbol> = donor.symbols.into_iter().filter(|symbol| !known.contains(&symbol.name)).collect();
    module.symbols.extend(new);
}

/// Puts the function of `donor` in place of the one with this index.
pub fn transplant(module: &mut Module, donor: Donor, index: usize) -> Result<Remarks, Error> {
    let (arch, mut remarks) = (architecture(module.target)?, Remarks::default());
    let (labels, name) = (Labels::find(arch, module)?, &module.functions[index].name.clone());
    let fingerprints = |module: &Module| {
        let (fingerprinter, function) = (Fingerprinter::new(module, name), &module.functions[index]);
        (fingerprinter.code(function), fingerprinter.function(module, function))
    };
    let (old_code, old_whole) = fingerprints(module);
    let (earlier, origin) = (History::take(module, name, old_code), donor.origins.get(name).copied());
    let is_same_text = origin.is_some() && origin == earlier.origin;
    if origin.is_some_and(|origin| origin != old_whole) && !is_same_text {
        remarks.refusals.push(stale(name));
    }
    let mut written = if is_same_text { earlier.written } else { Vec::new() };
    let mut function = donor.module.functions[0].clone();
    let changes = shared_data::changes(module, &donor, name, &mut written, &mut remarks)?;

    let old = std::mem::take(&mut module.functions[index]);
    if old.parameters != function.parameters {
        let cause =
            format!("`{name}` has other parameters than it had, and its callers still pass the old ones");
        remarks.refuse(
            DiagnosticCode::ChangedParameters,
            cause,
            "declare those that `sass-asm disasm --kernel` shows, or none to keep them",
        );
    }
    let words = [unpack(arch, &old)?, unpack(arch, &function)?];
    let [old_shape, new_shape] =
        words.each_ref().map(|own| code_fingerprint(arch, Fingerprint::EMPTY, own.iter().copied()));
    let stays_in_place = donor.is_bare && old_shape == new_shape;
    if donor.is_listing && function.relocations.is_empty() && !old.relocations.is_empty() {
        match stays_in_place && keeps_relocated(arch, &old, [&words[0], &words[1]]) {
            true => function.relocations.clone_from(&old.relocations),
            false => remarks.refuse(DiagnosticCode::IncompleteListing, format!("`{name}` has relocations, which the listing does not show, and their lines have changed or moved"), START_ANEW),
        }
    }
    if module.sections.iter().any(cannot_follow) && old_shape != new_shape {
        let cause = "the code has changed, and a table of the file holds offsets into it that cannot follow";
        remarks.refuse(DiagnosticCode::StaleOffsets, cause.into(), "build the file without debug data");
    }
    remove_belongings(module, &donor, name, stays_in_place);
    if stays_in_place {
        keep_riders(&mut function, &old);
    } else {
        let has_table_jump = words[1].iter().any(|&word| is_table_jump(arch, word));
        follow_all(module, &labels, &donor, name, has_table_jump, &mut remarks);
    }
    if let Some(layout) = module.layout.as_mut().filter(|_| is_from_scratch(&function)) {
        layout.attributes.retain(|row| row.0 != *name);
    }
    module.functions[index] = function;
    if let Some(origins) = donor.origins_of_lines.as_ref().filter(|_| labels.functions[index].has_locations())
    {
        let placed = origins.iter().enumerate().map(|(position, own)| (arch.address(position), own));
        source_lines::write(module, &FromIterator::from_iter([(&**name, placed.collect())]));
    }
    shared_data::apply(module, changes);
    add_belongings(module, donor.module, name);
    follow_calls(arch, module, |at| at == index);
    cover_callees(arch, module);
    let (new_code, new_whole) = fingerprints(module);
    remarks.is_edited = new_whole != old_whole;
    if Some(new_whole) != origin || !written.is_empty() {
        History { origin, written }.store(module, name, new_code);
    }
    Ok(remarks)
}
