//! Finds the form that an instruction has, and makes its word.

use sass_isa::{ArchSet, Feature, File, Pattern, Scoreboards};

use crate::arch::Arch;
use crate::common_fields::{DESCRIPTOR_MASK, REUSE, guard_start};
use crate::control::Control;
use crate::decode::{decode, form_of};
use crate::error::{EncodeError, Fault};
use crate::index::by_mnemonic;
use crate::instruction::{Instruction, Part, Register};
use crate::matcher::{Diagnosis, MOST_SYMBOLIC, Matcher, join};
use crate::slot::Slot;
use crate::tables::{ALIASES, Alias, Form, Span, Symbol};

/// A word, and what is still to be put into it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoded {
    /// The word.
    pub word: u128,
    /// The field of each symbolic number, in order.
    pub slots: [Option<Slot>; MOST_SYMBOLIC],
    /// The first bit of the descriptor's register, if the instruction has one that its operands do not show.
    pub descriptor: Option<u8>,
    pub(crate) scoreboards: Scoreboards,
    pub(crate) registers: Option<Span>,
}

/// The word for `instruction` at `address`. Of several forms with its text, the first in the description wins.
pub fn encode(arch: Arch, address: u64, instruction: &Instruction) -> Result<Encoded, EncodeError> {
    search(arch, address, instruction).unwrap_or_else(|| Err(diagnose(arch, address, instruction)))
}

impl<'a> Instruction<'a> {
    /// Puts `text` in place of the decoded number in `slot`. Returns the word that it then encodes to, if that leaves this very field open.
    pub fn make_symbolic(&mut self, arch: Arch, address: u64, slot: Slot, text: &'a str) -> Option<u128> {
        *self.parts.iter_mut().find(|part| matches!(part, Part::Integer(_, own) if *own == Some(slot)))? =
            Part::Symbolic(text);
        let encoded = search(arch, address, self)?.ok()?;
        encoded.slots[0].filter(|own| own.value() == slot.value()).map(|_| encoded.word)
    }
}

impl Control {
    /// `word` with this control code and these reuse flags, if its form can have them.
    pub fn put(self, arch: Arch, word: u128, reuse: u8) -> Result<u128, Fault> {
        if reuse > 0xf {
            return Err(Fault::ControlOutOfRange);
        } else if reuse != 0 && self.yields && !arch.is_grouped() {
            return Err(Fault::ReuseWithYield);
        }
        // With `Y` those bits are no flags, but a batch number, which is kept.
        let keeps_batch = self.yields && Self::of(word).yields && self.stall > 0 && !arch.is_grouped();
        let word =
            self.pattern()?.apply(if keeps_batch { word } else { word & !REUSE | u128::from(reuse) << 122 });
        let form = form_of(arch, word)
            .filter(|form| u128::from(reuse) << 122 & !form.reuse_flags() == 0)
            .ok_or(Fault::NoReuse)?;
        self.check(arch, form.scoreboards, (word >> 122) as u8 & 0xf).map(|()| word)
    }
}

/// The conditions of the alias that the instruction starts with, if it starts with one.
fn aliases(arch: Arch, instruction: &Instruction) -> impl Iterator<Item = &'static Alias> {
    let (mnemonic, name) = (
        instruction.mnemonic,
        if let Some(&Part::Suffix(name)) = instruction.parts.first() { name } else { Symbol::UNKNOWN },
    );
    ALIASES
        .iter()
        .filter(move |alias| alias.mnemonic == mnemonic && alias.name == name && arch.is_in(alias.on))
}

/// The outcome with the first form that matches, if one does.
pub(crate) fn search(
    arch: Arch,
    address: u64,
    instruction: &Instruction,
) -> Option<Result<Encoded, EncodeError>> {
    let alias = aliases(arch, instruction).next();
    let start = usize::from(alias.is_some());
    let features = instruction.parts[start..].iter().fold(0, |features, part| {
        features
            | match *part {
                Part::Name(symbol) | Part::Suffix(symbol) => Feature::Symbol(symbol.0).bit(),
                Part::Register(register) => Feature::Register(register.file).bit(),
                Part::Open => Feature::Bracket.bit(),
                Part::Operand { .. } | Part::Close | Part::AbsEnd | Part::Blank => 0,
                _ => Feature::Number.bit(),
            }
    });
    let mut first_alike = None;
    for &form in by_mnemonic(arch, instruction.mnemonic) {
        if form.required & !features != 0 || features & !form.allowed != 0 {
            continue;
        }
        let mut matcher =
            Matcher { arch, address, instruction, form, slots: [None; MOST_SYMBOLIC], diagnosis: None };
        let Some(given) =
            join(instruction.bits, Pattern::new(form.fixed.mask & !arch.ignored_bits(), form.fixed.value))
        else {
            continue;
        };
        let Some(known) = guard(arch, instruction, form, given)
            .ok()
            .and_then(|known| matcher.run(form.pieces(), start, known))
        else {
            continue;
        };
        if !form.excludes(known.apply(form.hidden)) {
            let outcome = finish(&matcher, known, alias);
            // `[RZ+0x4]` may be written for `[0x4]`, but it is also the very text of some forms.
            let mut shown = Instruction::default();
            let is_alike =
                |encoded: &Encoded| decode(arch, address, encoded.word, &mut shown) && !has_zero_base(&shown);
            if features & Feature::Bracket.bit() == 0
                || !has_zero_base(instruction)
                || !outcome.as_ref().is_ok_and(is_alike)
            {
                return Some(outcome);
            }
            first_alike = first_alike.or(Some(outcome));
        }
    }
    first_alike
}

fn has_zero_base(instruction: &Instruction) -> bool {
    let is_base = |parts: &[Part]| {
        matches!(
            parts,
            [
                Part::Open,
                Part::Register(Register { file: File::R, number: Register::ZERO }),
                Part::Integer(..) | Part::Decimal(_)
            ]
        )
    };
    instruction.parts.windows(3).any(is_base)
}

fn guard(arch: Arch, instruction: &Instruction, form: &Form, known: Pattern) -> Result<Pattern, Fault> {
    let bits = match (instruction.guard, form.guard) {
        (None, None) => return Ok(known),
        (None, Some(_)) => 7,
        (Some(guard), Some(file)) if guard.predicate.file == file => match guard.predicate.number {
            number @ (0..7 | Register::ZERO) => u128::from(number & 7) | u128::from(guard.negated) << 3,
            _ => return Err(Fault::NoSuchGuard { file }),
        },
        (Some(guard), _) if !matches!(guard.predicate.file, File::P | File::UP) => {
            return Err(Fault::NoSuchGuard { file: File::P });
        }
        (_, file) => return Err(Fault::Guard { mnemonic: form.mnemonic.text(), file }),
    };
    join(known, Pattern::new(0xf << guard_start(arch), bits << guard_start(arch))).ok_or(Fault::Conflict)
}

fn finish(matcher: &Matcher, mut known: Pattern, alias: Option<&Alias>) -> Result<Encoded, EncodeError> {
    let &Matcher { arch, instruction, form, slots, .. } = matcher;
    let control = instruction.control.pattern()?;
    if instruction.bits.mask & (Control::MASK & !instruction.control.open_bits() | !arch.word_mask(0)) != 0 {
        return Err(Fault::BitsOutside.into());
    }
    if instruction.control.yields && known.value & REUSE & !instruction.bits.mask != 0 && !arch.is_grouped() {
        let is_reuse = |part: &Part| matches!(part, Part::Suffix(name) if name.text() == "reuse");
        return Err(EncodeError {
            part: instruction.parts.iter().position(is_reuse),
            fault: Fault::ReuseWithYield,
        });
    }
    if let Some((start, register)) = form.descriptor.zip(instruction.descriptor) {
        let register = Some(u128::from(register))
            .filter(|&register| register <= DESCRIPTOR_MASK)
            .ok_or(Fault::Descriptor)?;
        known =
            join(known, Pattern::new(DESCRIPTOR_MASK << start, register << start)).ok_or(Fault::Conflict)?;
    }
    if instruction.batch > 7 {
        return Err(Fault::Batch.into());
    }
    let word = known.apply(control.apply(form.hidden)) | u128::from(instruction.batch) << 122;
    instruction.control.check(arch, form.scoreboards, ((word & REUSE) >> 122) as u8)?;
    match alias {
        Some(alias) if !aliases(arch, instruction).any(|alias| alias.holds(word & !arch.ignored_bits())) => {
            Err(EncodeError { part: Some(0), fault: Fault::FalseAlias { alias: alias.name.text() } })
        }
        _ => Ok(Encoded {
            word,
            slots,
            descriptor: form.descriptor,
            scoreboards: form.scoreboards,
            registers: form.registers,
        }),
    }
}

fn architectures(has: impl Fn(Arch) -> bool) -> ArchSet {
    ArchSet(Arch::all().filter(|&arch| has(arch)).map(|arch| 1 << arch.index()).sum())
}

/// Why no form matches.
#[cold]
fn diagnose(arch: Arch, address: u64, instruction: &Instruction) -> EncodeError {
    let (forms, mnemonic) = (by_mnemonic(arch, instruction.mnemonic), instruction.mnemonic.text());
    if forms.is_empty() {
        let found_on = architectures(|other| !by_mnemonic(other, instruction.mnemonic).is_empty());
        return if found_on.is_empty() {
            Fault::UnknownMnemonic
        } else {
            Fault::MnemonicNotOnArch { mnemonic, arch, found_on }
        }
        .into();
    }
    let mut diagnosis = Diagnosis::default();
    let mut whole: Option<Fault> = None;
    for &form in forms {
        let mut matcher = Matcher {
            arch,
            address,
            instruction,
            form,
            slots: [None; MOST_SYMBOLIC],
            diagnosis: Some(&mut diagnosis),
        };
        if let Some(known) =
            matcher.run(form.pieces(), aliases(arch, instruction).take(1).count(), form.fixed)
        {
            let fault = guard(arch, instruction, form, known).err();
            whole = whole.or(fault).or(Some(if instruction.bits.mask == 0 {
                Fault::Excluded
            } else {
                Fault::Conflict
            }));
        }
    }
    if let Some(error) = whole.map(EncodeError::from).or(diagnosis.bad_value) {
        return error;
    }
    let found_on = architectures(|other| search(other, address, instruction).is_some());
    diagnosis.expected.sort();
    diagnosis.expected.dedup();
    let fault = match found_on.is_empty() {
        true => Fault::NoSuchForm { mnemonic, expected: diagnosis.expected },
        false => Fault::FormNotOnArch { mnemonic, arch, found_on },
    };
    EncodeError { part: Some(diagnosis.furthest), fault }
}
