//! Reads a word as an instruction.

use sass_isa::{File, Kind, Pattern};

use crate::arch::Arch;
use crate::common_fields::{DESCRIPTOR_MASK, REUSE, guard_start};
use crate::control::Control;
use crate::float::Float;
use crate::index::{by_opcode, opcode};
use crate::instruction::{Guard, Instruction, Part, Register};
use crate::slot::Slot;
use crate::tables::{ALIASES, CHOICES, Form, PATTERNS, Piece, Symbol, piece};

/// Which of the things that nvdisasm leaves out to spell out. Leaving one out can give the text of another word.
#[derive(Clone, Copy)]
pub(crate) enum Written {
    AsNvdisasm,
    /// `IADD3 R0, PT, P1, …`, where `P1` would look like the first carry.
    Operands,
    /// `[R2.64+URZ]`, which would look like an address with a hidden descriptor.
    UniformTerms,
}

/// With `Y`, nvdisasm shows no reuse flags.
fn visible(arch: Arch, word: u128) -> u128 {
    let word = word & !arch.ignored_bits();
    if Control::of(word).yields && !arch.is_grouped() { word & !REUSE } else { word }
}

/// The form of `word`.
pub(crate) fn form_of(arch: Arch, word: u128) -> Option<&'static Form> {
    let word = visible(arch, word);
    by_opcode(arch, word)
        .iter()
        .copied()
        .find(|form| form.fixed.matches(word) && !form.excludes(word) && form.names_all(word))
}

/// The mnemonic that a word with this opcode has, found without reading its operands.
#[inline]
pub fn mnemonic(arch: Arch, word: u128) -> Symbol {
    by_opcode(arch, word)
        .iter()
        .find(|form| form.fixed.matches(word & !arch.ignored_bits()))
        .map_or(Symbol::UNKNOWN, |form| form.mnemonic)
}

/// False if `word` is sure to name no address relative to its own.
#[inline]
pub fn may_have_target(arch: Arch, word: u128) -> bool {
    opcode(arch, word).has_target
}

/// False if `word` is sure to have no operand in a constant bank.
#[inline]
pub fn may_have_constant(arch: Arch, word: u128) -> bool {
    opcode(arch, word).has_constant
}

/// The address that `word` at `address` names relative to its own, with the field of that.
pub fn target(arch: Arch, address: u64, word: u128) -> Option<(i128, Slot)> {
    let relative = |&index: &u16| match piece(index) {
        Piece::Value(value) => Some(Slot(value)).filter(|slot| slot.is_relative()),
        _ => None,
    };
    let slot = form_of(arch, word)?.pieces().iter().rev().find_map(relative)?;
    Some((slot.value().decode(slot.value().origin(arch, address), word), slot))
}

/// Fills `out` with what nvdisasm shows of `word` at `address`, and with its control code and descriptor.
/// Returns whether the word is an instruction.
pub fn decode(arch: Arch, address: u64, word: u128, out: &mut Instruction) -> bool {
    read(arch, address, word, Written::AsNvdisasm, out)
}

/// As [`decode`], and spells out what `written` asks for.
pub(crate) fn read(arch: Arch, address: u64, word: u128, written: Written, out: &mut Instruction) -> bool {
    let shown = visible(arch, word);
    for &form in
        by_opcode(arch, word).iter().filter(|form| form.fixed.matches(shown) && !form.excludes(shown))
    {
        out.parts.clear();
        let mut aliases =
            ALIASES.iter().filter(|alias| alias.mnemonic == form.mnemonic && arch.is_in(alias.on));
        out.parts.extend(
            aliases
                .find(|alias| alias.holds(word & !arch.ignored_bits()))
                .map(|alias| Part::Suffix(alias.name)),
        );
        let Some(named) = parts(arch, address, shown, form, written, &mut out.parts) else { continue };
        let guard = (word >> guard_start(arch)) as u16 & 0xf;
        let number = if guard & 7 == 7 { Register::ZERO } else { guard & 7 };
        out.guard = form
            .guard
            .filter(|_| guard != 7)
            .map(|file| Guard { predicate: Register { file, number }, negated: guard > 7 });
        out.control = Control::of(word | Control::seventh_scoreboards(word));
        out.descriptor = form.descriptor.map(|start| (word >> start & DESCRIPTOR_MASK) as u8);
        out.mnemonic = form.mnemonic;
        out.batch = ((word & !(shown & (named | form.fixed.mask))) >> 122) as u8 & 7;
        out.bits = Pattern::default();
        return true;
    }
    false
}

/// Pushes the parts of `word`, and returns the bits that its names own. `None` if a field has no name for its value.
fn parts(
    arch: Arch,
    address: u64,
    word: u128,
    form: &Form,
    written: Written,
    out: &mut Vec<Part>,
) -> Option<u128> {
    let pieces = form.pieces();
    let (mut at, mut open, mut named) = (0, 0, 0);
    while let Some(&index) = pieces.get(at) {
        at += 1;
        match piece(index) {
            Piece::Optional { length, pattern } => {
                let stays = match (written, piece(pieces[at])) {
                    (Written::Operands, Piece::Operand { .. }) => true,
                    (Written::UniformTerms, Piece::Value(value)) => {
                        Slot(value).value().kind == Kind::Register(File::UR)
                    }
                    _ => false,
                };
                at += if !stays && PATTERNS[usize::from(pattern)].matches(word) { length.into() } else { 0 };
            }
            Piece::Operand { spaced, signs, plain } => {
                let is_plain = plain.is_some_and(|plain| PATTERNS[usize::from(plain)].matches(word));
                out.push(Part::Operand {
                    spaced,
                    signs: if is_plain { [false; 4] } else { signs.map(|flag| flag.holds(word)) },
                });
            }
            Piece::Keyword(choice) => {
                if let Some((&name, suffixes)) =
                    CHOICES[usize::from(choice)].entry(word)?.names().split_first()
                {
                    out.extend([Part::Operand { spaced: false, signs: [false; 4] }, Part::Name(name)]);
                    out.extend(suffixes.iter().copied().map(Part::Suffix));
                }
            }
            Piece::Suffix(choice) => {
                let choice = &CHOICES[usize::from(choice)];
                named |= choice.bits.mask;
                if choice.silent != Some(word & choice.bits.mask) {
                    choice.entry(word)?.names().iter().for_each(|&name| out.push(Part::Suffix(name)));
                }
            }
            Piece::Space(name) => out.push(Part::Name(name)),
            Piece::Value(index) => out.push(value(arch, address, word, Slot(index))),
            Piece::Open => {
                open = at;
                out.push(Part::Open);
            }
            Piece::Close => {
                if matches!(out.last(), Some(Part::Open)) {
                    out.push(Part::Register(Register {
                        file: first_file(&pieces[open..at]),
                        number: Register::ZERO,
                    }));
                }
                out.push(Part::Close);
            }
            Piece::AbsEnd => out.push(Part::AbsEnd),
            Piece::Blank => out.push(Part::Blank),
        }
    }
    Some(named)
}

/// The file whose zero register nvdisasm prints in a bracket that would be empty.
fn first_file(pieces: &[u16]) -> File {
    let kind = |&index: &u16| {
        if let Piece::Value(value) = piece(index) { Some(Slot(value).value().kind) } else { None }
    };
    if let Some(Kind::Register(file)) = pieces.iter().find_map(kind) { file } else { File::R }
}

#[inline]
fn value(arch: Arch, address: u64, word: u128, slot: Slot) -> Part<'static> {
    let value = slot.value();
    if let (true, Kind::Register(file)) = (value.is_plain_register, value.kind) {
        let is_zero = word & value.bits.mask == value.bits.mask;
        return Part::Register(Register {
            file,
            number: if is_zero { Register::ZERO } else { value.bits.get(word) as u16 },
        });
    }
    let number = value.decode(value.origin(arch, address), word);
    match value.kind {
        Kind::Register(file) => {
            let is_zero = file != File::B && number == (1 << file.width(arch.layout())) - 1;
            Part::Register(Register { file, number: if is_zero { Register::ZERO } else { number as u16 } })
        }
        Kind::Unsigned | Kind::Signed | Kind::Relative => Part::Integer(number, Some(slot)),
        Kind::Set => Part::Set(number as u64),
        kind => Part::Float(Float { kind, bits: number as u64 }),
    }
}

/// The register in a field, if it holds one.
#[inline]
pub(crate) fn register_in(arch: Arch, word: u128, slot: Slot) -> Option<Register> {
    if let Part::Register(register) = value(arch, 0, word, slot) { Some(register) } else { None }
}
