//! Matches an instruction's parts against one form, and collects the bits that they give.

use sass_isa::{File, Flag, Kind, Pattern};

use crate::arch::Arch;
use crate::error::{EncodeError, Expected, Fault};
use crate::float::Float;
use crate::instruction::{Instruction, Part, Register, Signs};
use crate::slot::Slot;
use crate::tables::{CHOICES, Choice, Form, PATTERNS, Piece, Symbol, piece};

/// The most numbers of one instruction that may be symbolic.
pub(crate) const MOST_SYMBOLIC: usize = 2;

/// What failed matches have shown.
#[derive(Default)]
pub(crate) struct Diagnosis {
    /// The furthest part that some form reached, and what would have matched there.
    pub furthest: usize,
    pub expected: Vec<Expected>,
    /// The bad value of the form that matches in all else.
    pub bad_value: Option<EncodeError>,
}

pub(crate) struct Matcher<'a> {
    pub arch: Arch,
    pub address: u64,
    pub instruction: &'a Instruction<'a>,
    pub form: &'static Form,
    pub slots: [Option<Slot>; MOST_SYMBOLIC],
    pub diagnosis: Option<&'a mut Diagnosis>,
}

impl Matcher<'_> {
    fn part(&self, at: usize) -> Option<&Part<'_>> {
        self.instruction.parts.get(at)
    }

    fn miss<T>(&mut self, at: usize, expected: Expected) -> Option<T> {
        if let Some(diagnosis) = self.diagnosis.as_mut().filter(|diagnosis| at >= diagnosis.furthest) {
            if at > diagnosis.furthest {
                diagnosis.expected.clear();
            }
            diagnosis.furthest = at;
            diagnosis.expected.push(expected);
        }
        None
    }

    fn skip_decoration(&self, mut at: usize) -> usize {
        while matches!(self.part(at), Some(Part::AbsEnd | Part::Blank)) {
            at += 1;
        }
        at
    }

    /// `known`, with the bits that the parts from `at` on give to `pieces`.
    pub fn run(&mut self, mut pieces: &[u16], mut at: usize, mut known: Pattern) -> Option<Pattern> {
        while let Some((&next, rest)) = pieces.split_first() {
            pieces = rest;
            at = self.skip_decoration(at);
            match (piece(next), self.part(at)) {
                (Piece::AbsEnd | Piece::Blank, _) => continue,
                (Piece::Suffix(choice), part) => {
                    let choice = &CHOICES[usize::from(choice)];
                    // With no modifier written there is nothing to choose, and so nothing to come back to.
                    let silent = choice
                        .silent
                        .filter(|_| !matches!(part, Some(Part::Suffix(_))) && self.diagnosis.is_none());
                    match silent.and_then(|value| join(known, Pattern { mask: choice.bits.mask, value })) {
                        Some(joined) => known = joined,
                        None => return self.choose(choice, false, rest, at, known),
                    }
                    continue;
                }
                (Piece::Keyword(choice), _) => {
                    return self.choose(&CHOICES[usize::from(choice)], true, rest, at, known);
                }
                (Piece::Optional { length, pattern }, _) => {
                    if let Some(written) = self.run(rest, at, known) {
                        return Some(written);
                    }
                    known = join(known, PATTERNS[usize::from(pattern)])?;
                    pieces = &rest[length.into()..];
                    continue;
                }
                (Piece::Operand { signs: flags, plain, .. }, Some(&Part::Operand { signs, .. })) => {
                    match with_signs(known, flags, plain, signs) {
                        Some(signed) => known = signed,
                        None => return self.miss(at, Expected::OtherSigns),
                    }
                }
                (Piece::Operand { .. }, _) => return self.miss(at, Expected::Operand),
                (Piece::Space(name), Some(&Part::Name(written))) if name == written => {}
                (Piece::Space(name), _) => return self.miss(at, Expected::Name(name.text())),
                (Piece::Open, Some(Part::Open)) => {
                    // nvdisasm prints `RZ` in a bracket that would be empty, even if it has no register.
                    if self.part(at + 1)
                        == Some(&Part::Register(Register { file: File::R, number: Register::ZERO }))
                    {
                        return self.run(rest, at + 1, known).or_else(|| self.run(rest, at + 2, known));
                    }
                }
                (Piece::Open, _) => return self.miss(at, Expected::Mark("[")),
                (Piece::Close, Some(Part::Close)) => {}
                (Piece::Close, _) => return self.miss(at, Expected::Mark("]")),
                (Piece::Value(index), part) => {
                    match plain_register(Slot(index), part).and_then(|bits| join(known, bits)) {
                        Some(joined) => known = joined,
                        None => match self
                            .value(Slot(index), at)?
                            .and_then(|bits| join(known, bits).ok_or(Fault::Conflict))
                        {
                            Ok(joined) => known = joined,
                            Err(fault) => return self.blame(fault, rest, at, known),
                        },
                    }
                }
            }
            at += 1;
        }
        at = self.skip_decoration(at);
        if at < self.instruction.parts.len() { self.miss(at, Expected::End) } else { Some(known) }
    }

    /// A value is to blame only if the rest of the form matches.
    #[cold]
    fn blame(&mut self, fault: Fault, rest: &[u16], at: usize, known: Pattern) -> Option<Pattern> {
        let earlier = self.diagnosis.as_mut()?.bad_value.take();
        let fits = self.run(rest, at + 1, known).is_some();
        let diagnosis = self.diagnosis.as_mut()?;
        let this = (fits || diagnosis.bad_value.is_some()).then_some(EncodeError { part: Some(at), fault });
        // Of several forms, the one with the widest field has the most useful complaint.
        let reach = |error: &EncodeError| match error.fault {
            Fault::OutOfRange { min, max, .. } => max - min,
            Fault::WrongRegister => 0,
            _ => i128::MAX,
        };
        diagnosis.bad_value = this.into_iter().chain(earlier).max_by_key(reach);
        None
    }

    fn choose(
        &mut self,
        choice: &Choice,
        keyword: bool,
        rest: &[u16],
        at: usize,
        known: Pattern,
    ) -> Option<Pattern> {
        let mut tried: Option<&[Symbol]> = None;
        for entry in choice.entries() {
            let names = entry.names();
            let Some(end) = self.spells(names, keyword, at).filter(|_| tried != Some(names)) else {
                continue;
            };
            let Some(known) = join(known, choice.bits.place(entry.value.into())?) else { continue };
            tried = Some(names);
            if let Some(known) = self.run(rest, end, known) {
                return Some(known);
            }
        }
        None
    }

    /// The part after `names`, if they stand at `at`.
    #[inline]
    fn spells(&mut self, names: &[Symbol], keyword: bool, mut at: usize) -> Option<usize> {
        for (index, &name) in names.iter().enumerate() {
            if keyword && index == 0 {
                if !matches!(self.part(at), Some(Part::Operand { signs: [false, false, false, false], .. })) {
                    return self.miss(at, Expected::Operand);
                }
                at += 1;
                if !matches!(self.part(at), Some(&Part::Name(written)) if written == name) {
                    return self.diagnosis.is_some().then(|| self.miss(at, Expected::Name(name.text())))?;
                }
            } else if !matches!(self.part(at), Some(&Part::Suffix(written)) if written == name) {
                return self.diagnosis.is_some().then(|| self.miss(at, Expected::Modifier(name.text())))?;
            }
            at += 1;
        }
        Some(at)
    }

    /// The bits of the value at `at`, or `None` if it is of another kind.
    #[inline(never)]
    fn value(&mut self, slot: Slot, at: usize) -> Option<Result<Pattern, Fault>> {
        let value = slot.value();
        let (origin, instruction) = (value.origin(self.arch, self.address), self.instruction);
        let whole = |number| {
            let spelt_otherwise =
                |_| value.encode(origin, number, instruction.may_wrap(at, value.bits.width + value.shift));
            value.encode(origin, number, false).or_else(spelt_otherwise)
        };
        let float = |float: Float| match value.encode(origin, float.bits.into(), false) {
            Err(Fault::Misaligned { number, align, below }) => {
                let bits = below as u64 + if (number - below) as u64 * 2 > align { align } else { 0 };
                Err(Fault::InexactFloat { kept: value.bits.width, nearest: Float { kind: value.kind, bits } })
            }
            outcome => outcome,
        };
        Some(match (value.kind, value.kind.float_width(), instruction.parts.get(at)) {
            (Kind::Register(file), _, Some(&Part::Register(register))) if register.file == file => {
                let all = (1 << file.width(self.arch.layout())) - 1;
                let last = if file == File::B { all } else { all - 1 };
                match register.number {
                    number if number > last && number != Register::ZERO => {
                        Err(Fault::NoSuchRegister { file, last })
                    }
                    number => {
                        value.encode(origin, number.min(all).into(), false).or(Err(Fault::WrongRegister))
                    }
                }
            }
            (Kind::Register(file), ..) => return self.miss(at, Expected::Register(file)),
            (Kind::Set, _, Some(&Part::Set(members))) => value.encode(origin, members.into(), false),
            (Kind::Set, ..) => return self.miss(at, Expected::Set),
            (_, Some(width), Some(Part::Decimal(text))) => Float::parse(value.kind, value.shift, text)
                .ok_or(Fault::FloatOverflow { width })
                .and_then(float),
            (_, Some(width), Some(&Part::Float(bits))) if bits.width() == width => float(bits),
            (_, Some(width), Some(Part::Float(_))) => Err(Fault::FloatWidth { width }),
            (_, Some(width), Some(Part::Integer(..))) => Err(Fault::HexFloat { width }),
            (_, Some(_), _) => return self.miss(at, Expected::Float),
            (_, _, Some(&Part::Integer(number, _))) => whole(number),
            (_, _, Some(Part::Decimal(text))) if text.parse::<i128>().is_ok() => whole(text.parse().ok()?),
            (_, _, Some(Part::Symbolic(_))) if value.bits.width > 0 => {
                let earlier =
                    instruction.parts[..at].iter().filter(|part| matches!(part, Part::Symbolic(_))).count();
                *self.slots.get_mut(earlier)? = Some(slot);
                Ok(Pattern::new(value.bits.mask, 0))
            }
            _ => return self.miss(at, Expected::Integer),
        })
    }
}

impl Instruction<'_> {
    /// Whether the number at `at` means the same signed and unsigned: a whole 32-bit operand, or an address in a constant bank.
    fn may_wrap(&self, at: usize, width: u8) -> bool {
        match &self.parts[..at] {
            [.., Part::Operand { .. }] => {
                width == 32 && !["64", "S64", "U64"].iter().any(|name| self.has_modifier(name))
            }
            [.., Part::Close | Part::Blank, Part::Open] => {
                width == 16 && self.parts.contains(&Part::Name(Symbol::new("c")))
            }
            _ => false,
        }
    }
}

/// The bits of a register in a field that holds just its number, as nearly all do.
#[inline]
fn plain_register(slot: Slot, part: Option<&Part>) -> Option<Pattern> {
    let (value, &Part::Register(Register { file, number })) = (slot.value(), part?) else { return None };
    let all = (1 << value.bits.width.min(8)) - 1;
    (value.is_plain_register
        && value.kind == Kind::Register(file)
        && (number < all || number == Register::ZERO))
        .then(|| value.bits.place(number.min(all).into()))?
}

#[inline]
pub(crate) fn join(known: Pattern, more: Pattern) -> Option<Pattern> {
    known.agrees(more).then(|| known.with(more))
}

#[inline]
fn with_signs(known: Pattern, flags: [Flag; 4], plain: Option<u16>, signs: Signs) -> Option<Pattern> {
    if signs == [false; 4] {
        return join(known, PATTERNS[usize::from(plain?)]);
    }
    flags.into_iter().zip(signs).try_fold(known, |known, (flag, written)| match flag {
        Flag::Never | Flag::Always => (written == (flag == Flag::Always)).then_some(known),
        Flag::Set(bit) => join(known, Pattern::new(1 << bit, u128::from(written) << bit)),
        Flag::Clear(bit) => join(known, Pattern::new(1 << bit, u128::from(!written) << bit)),
    })
}
