//! What the assembler works out from code and data. The disassembler uses the same rules to know what it may leave unsaid.

mod facts;
mod module;

use std::sync::LazyLock;

use cubin_write::attribute::{Mark, code};
use cubin_write::convention::names;
use cubin_write::{Aim, Fingerprint, Function, Place, Section, Target, lines, variables};
use sass_encode::{Arch, Symbol};
use sass_sched::Outline;

use crate::{Error, Location};
pub use facts::{Facts, mbarrier_values};
pub use module::complete;

/// The mnemonics that mean something to the module around them.
pub struct Mnemonics {
    pub call: Symbol,
    /// Those whose number is the distance from the next instruction to the base of a jump table.
    pub relative_jumps: [Symbol; 2],
}

pub static MNEMONICS: LazyLock<Mnemonics> = LazyLock::new(|| Mnemonics {
    call: Symbol::new("CALL"),
    relative_jumps: ["BRX", "BRXU"].map(Symbol::new),
});

pub fn architecture(target: Target) -> Result<Arch, Error> {
    let name = format!("sm_{}{}", target.sm, if target.specific { "a" } else { "" });
    name.parse().map_err(|error: sass_encode::UnknownArch| Error::at(Location::Offset(48), error.to_string()))
}

/// What a function's attributes tell about its control flow. `entries` has the index at which each subroutine starts.
pub fn outline(
    arch: Arch,
    marks: &[Mark],
    mut entries: Vec<usize>,
    index_of: impl Fn(Place) -> Option<usize>,
) -> Outline {
    let branches = || marks.iter().filter(|mark| mark.code == code::TARGETS);
    entries.sort_unstable();
    Outline {
        entries,
        targets: branches()
            .map(|mark| {
                (
                    arch.index_at(mark.address),
                    mark.targets.iter().filter_map(|&place| index_of(place)).collect(),
                )
            })
            .collect(),
        indirect_calls: branches()
            .filter(|mark| mark.values == [1])
            .map(|mark| arch.index_at(mark.address))
            .collect(),
    }
}

/// The offset that a label before the instruction with this index stands for.
pub fn label_offset(arch: Arch, index: usize, aim: Aim) -> u64 {
    if aim == Aim::Row { arch.address(index) } else { arch.place(index) }
}

/// The number of words after padding. Instruction prefetch reads past the end, which from sm_80 on takes 8 `NOP`s.
pub fn padded_length(arch: Arch, words: &[u128]) -> usize {
    let written = words.iter().rposition(|&word| word != arch.padding()).map_or(0, |last| last + 1);
    let least = words.len().max(written + if arch.number() >= 80 { 8 } else { 0 });
    least.next_multiple_of(if arch.is_grouped() { 6 } else { 8 })
}

/// Where an object goes in a section that so far ends at `end`.
pub fn object_offset(end: u64, align: u64, size: u64) -> u64 {
    end.next_multiple_of(align.min(size.next_power_of_two()).max(1))
}

/// Changes when an instruction is added, removed, moved or replaced by another kind, and not with its operands.
pub fn code_fingerprint(arch: Arch, start: Fingerprint, words: &[u128]) -> Fingerprint {
    let opcode = |word: u128| (if arch.is_grouped() { word >> 57 & 0x7f } else { word & 0x1ff }) as u64;
    words.iter().fold(start.word(words.len() as u64), |hash, &word| hash.word(opcode(word)))
}

/// Changes when a subroutine moves.
pub fn entry_fingerprint(indices: impl Iterator<Item = usize>) -> Fingerprint {
    indices.fold(Fingerprint::EMPTY, |hash, index| hash.word(index as u64))
}

/// Whether a section holds offsets into the code that have neither a relocation nor a fixup.
pub fn cannot_follow(section: &Section) -> bool {
    let holds_offsets = lines::SECTIONS.contains(&&*section.name)
        || [names::FRAMES, variables::SECTION].contains(&&*section.name);
    holds_offsets && section.fixups.is_empty() && section.size > 0
}

/// Every function that a compiler has made states the version of its API.
pub fn is_from_scratch(function: &Function) -> bool {
    function.attributes.iter().all(|stated| stated.code != code::API_VERSION)
}
