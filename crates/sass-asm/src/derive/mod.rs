//! What the assembler works out from code and data. The disassembler uses the same rules to know what it may leave unsaid.

mod call_graph;
mod calls;
mod code_needs;
mod module;
pub mod origin;

use cubin_write::attribute::code;
use cubin_write::convention::names;
use cubin_write::{Fingerprint, Function, Offset, Relocation, Resources, Section, Target, lines, variables};
use sass_encode::Arch;

use crate::diagnostic::{Error, Location};
use crate::diagnostic_code::DiagnosticCode;
pub use call_graph::follow_calls;
pub use calls::{CalleeNeeds, callee_needs, cover_callees};
pub use code_needs::{CodeNeeds, marked_registers, mbarrier_values};
pub use module::{complete, is_from_scratch};

pub fn architecture(target: Target) -> Result<Arch, Error> {
    let name = format!("sm_{}{}", target.sm, if target.specific { "a" } else { "" });
    name.parse().map_err(|error: sass_encode::UnknownArch| {
        Error::at(DiagnosticCode::InvalidFile, Location::Offset(48), error.to_string())
    })
}

/// The number of words after padding. Instruction prefetch reads past the end, which from sm_80 on takes 8 `NOP`s.
pub fn padded_length(
    arch: Arch,
    mut words: impl DoubleEndedIterator<Item = u128> + ExactSizeIterator,
) -> usize {
    let length = words.len();
    let written = words.rposition(|word| word != arch.padding()).map_or(0, |last| last + 1);
    let least = length.max(written + if arch.number() >= 80 { 8 } else { 0 });
    least.next_multiple_of(if arch.is_grouped() { 6 } else { 8 })
}

/// Where an object goes in a section that so far ends at `end`.
pub fn object_offset(end: u64, align: u64, size: u64) -> u64 {
    end.next_multiple_of(align.min(size.next_power_of_two()).max(1))
}

/// Changes when an instruction is added, removed, moved or replaced by another kind, and not with its operands.
pub fn code_fingerprint(
    arch: Arch,
    start: Fingerprint,
    words: impl ExactSizeIterator<Item = u128>,
) -> Fingerprint {
    let opcode = |word: u128| (if arch.is_grouped() { word >> 57 & 0x7f } else { word & 0x1ff }) as u64;
    let start = start.word(words.len() as u64);
    words.fold(start, |hash, word| hash.word(opcode(word)))
}

/// What a function's text says, where the assembler would work out something else without it.
#[derive(Clone, Copy)]
pub struct Stated {
    pub resources: Resources,
    pub barriers: Option<u8>,
}

/// Changes with any bit of a function's code before the padding, with the symbols that it names, and with the declarations that `check` holds it to.
///
/// Source files hold it, so it must never change.
pub fn original_fingerprint<'a>(
    target: Target,
    function: &Function,
    Stated { resources, barriers }: Stated,
    arch: Arch,
    words: impl DoubleEndedIterator<Item = u128>,
    relocations: impl Iterator<Item = &'a Relocation>,
) -> Fingerprint {
    let sizes = [
        resources.registers,
        resources.stack,
        resources.min_stack,
        barriers.map(Into::into),
        function.parameters_end(),
        function.max_registers(),
    ];
    let bounds = [
        function.shared.map(|own| own.size),
        function.threads(code::THREADS),
        function.threads(code::MAX_THREADS),
    ];
    let declared =
        sizes.map(|size| size.map(u64::from)).into_iter().chain(bounds).map(|own| own.unwrap_or(u64::MAX));
    let kind = [target.sm.into(), target.specific.into(), function.kernel.into()];
    let halves = words
        .rev()
        .skip_while(|&word| word == arch.padding())
        .flat_map(|word| [word as u64, (word >> 64) as u64]);
    let start = relocations.fold(Fingerprint::EMPTY, |hash, own| {
        let addend = if let Offset::Number(addend) = own.addend { addend } else { 0 };
        hash.bytes(own.symbol.as_bytes()).word(addend as u64)
    });
    kind.into_iter().chain(declared).chain(halves).fold(start, Fingerprint::word)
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
