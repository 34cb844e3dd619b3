//! What the assembler works out from code and data. The disassembler uses the same rules to know what it may leave unsaid.

use std::sync::LazyLock;

use cubin_write::attribute::code;
use cubin_write::{Fingerprint, Target};
use sass_encode::{Arch, Instruction, Part, Symbol, decode, mnemonic};

use crate::{Error, Location};

/// The mnemonics that mean something to the module around them.
pub struct Mnemonics {
    pub exit: Symbol,
    pub barrier: Symbol,
    pub call: Symbol,
    /// Those whose number is the distance from the next instruction to the base of a jump table.
    pub relative_jumps: [Symbol; 2],
    pub absolute_jumps: [Symbol; 2],
}

pub static MNEMONICS: LazyLock<Mnemonics> = LazyLock::new(|| Mnemonics {
    exit: Symbol::new("EXIT"),
    barrier: Symbol::new("BAR"),
    call: Symbol::new("CALL"),
    relative_jumps: ["BRX", "BRXU"].map(Symbol::new),
    absolute_jumps: ["JMX", "JMXU"].map(Symbol::new),
});

pub fn architecture(target: Target) -> Result<Arch, Error> {
    let name = format!("sm_{}{}", target.sm, if target.specific { "a" } else { "" });
    name.parse().map_err(|error: sass_encode::UnknownArch| Error::at(Location::Offset(48), error.to_string()))
}

/// The attribute that must list an instruction with this mnemonic. nvdisasm refuses an indirect branch that is not listed.
pub fn listing_attribute(mnemonic: Symbol) -> Option<u8> {
    let known = &*MNEMONICS;
    match mnemonic {
        _ if mnemonic == known.exit => Some(code::EXIT),
        _ if known.relative_jumps.contains(&mnemonic) || known.absolute_jumps.contains(&mnemonic) => {
            Some(code::TARGETS)
        }
        _ => None,
    }
}

/// The highest barrier that the code names, plus 1.
pub fn barriers(arch: Arch, words: &[u128]) -> u8 {
    let (barrier, mut instruction) = (MNEMONICS.barrier, Instruction::default());
    let count = |&word: &u128| {
        let is_number = |part: &&Part| matches!(part, Part::Integer(..) | Part::Register(_));
        match (mnemonic(arch, word) == barrier && decode(arch, 0, word, &mut instruction))
            .then(|| instruction.parts.iter().find(is_number))?
        {
            Some(&Part::Integer(number, _)) => Some(number.clamp(0, 15) as u8 + 1),
            other => other.map(|_| 16),
        }
    };
    words.iter().filter_map(count).max().unwrap_or(0)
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
