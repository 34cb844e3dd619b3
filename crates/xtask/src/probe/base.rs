//! Finds a word of a form that prints every operand, and learns its fields by flipping each bit.

use std::collections::BTreeMap;

use half::f16;
use sass_isa::{Bits, Field, File, Kind, Layout, Pattern, Scoreboards, Value, ones};

use super::control::{CONTROL, REUSE};
use super::oracle::Oracle;
use super::reading::{Reading, Shape, ZERO_REGISTER};

/// Far from zero and from all ones, so that no single flip makes a number vanish or a float a NaN.
const CHEQUERED: u128 = u128::MAX / 3;
const MOST_MOVES: usize = 6;

#[derive(Clone)]
pub struct Base {
    pub word: u128,
    pub reading: Reading,
    pub guard: Option<File>,
    pub scoreboards: Scoreboards,
    /// Whether the last integer is a distance from the next instruction.
    relative: bool,
    /// The bits to explain.
    pub free: u128,
    /// The reading with each of those bits flipped.
    pub flips: BTreeMap<u8, Option<Reading>>,
}

impl Base {
    /// Moves from `seed` until no operand is left out. The bits in `pins` stay.
    pub fn find(oracle: &Oracle, seed: u128, pins: u128) -> Option<Self> {
        let mut base = Self::at(oracle, CONTROL.apply(seed & !REUSE), pins)?;
        for _ in 0..MOST_MOVES {
            let plain = base.with_plain_values();
            let moves = [plain ^ base.hidden_operands(), plain];
            let same_modifiers = |next: &Self| next.reading.bones[0] == base.reading.bones[0];
            let mut candidates = moves.into_iter().filter(|&word| word != base.word);
            match candidates.find_map(|word| Self::at(oracle, word, pins).filter(same_modifiers)) {
                Some(next) if next.reading.bones.len() >= base.reading.bones.len() => base = next,
                _ => break,
            }
        }
        Some(base)
    }

    fn at(oracle: &Oracle, word: u128, pins: u128) -> Option<Self> {
        let layout = oracle.layout;
        let opcode = if layout == Layout::Maxwell { 0 } else { layout.opcode().mask() };
        let mut free = layout.payload() & !opcode & !pins;
        let (guard_bit, stall) = (1 << layout.guard().0[0], 1 << 105);
        let extras = [0, guard_bit, 1 << 110, 1 << 113, 2 * stall, 4 * stall, 8 * stall];
        let words: Vec<u128> =
            extras.into_iter().chain(ones(free).map(|bit| 1 << bit)).map(|flip| word ^ flip).collect();
        let mut readings = oracle.read(&words);
        let flips = readings.split_off(extras.len());
        let reading = readings[0].clone()?;

        let guard = reading.guard.or(readings[1]
            .as_ref()
            .and_then(|flipped| flipped.guard.filter(|_| flipped.bones[0] == reading.bones[0])));
        let scoreboards =
            Scoreboards { write: readings[2].is_some(), read: readings[3].is_some(), wait: true };
        // Another stall count is the same instruction at another address.
        let relative = readings[4..].iter().flatten().any(|moved| moved.bones != reading.bones);
        let mut base = Self { word, reading, guard, scoreboards, relative, free, flips: BTreeMap::new() };
        base.reading = base.normalise(layout, base.reading.clone());
        base.flips = ones(free)
            .zip(flips)
            .map(|(bit, flip)| (bit, flip.map(|flip| base.normalise(layout, flip))))
            .collect();
        if guard.is_some() {
            free &= !layout.guard().mask();
        }
        base.flips.retain(|bit, _| free >> bit & 1 == 1);
        Some(Self { free, ..base })
    }

    fn normalise(&self, layout: Layout, reading: Reading) -> Reading {
        if self.relative { reading.relative(layout) } else { reading }
    }

    /// Readings that can be compared with the base's, whatever their address.
    pub fn read(&self, oracle: &Oracle, words: &[u128]) -> Vec<Option<Reading>> {
        oracle.read(words).into_iter().map(|reading| Some(self.normalise(oracle.layout, reading?))).collect()
    }

    /// The bits whose flip changes this bone's value and no name, with the value that each gives.
    fn value_flips(&self, bone: usize) -> impl Iterator<Item = (u8, i128)> {
        self.flips.iter().filter_map(move |(&bit, flip)| {
            let flip = flip.as_ref()?;
            let same_names = flip.agrees(&self.reading, |a, b| a.marks == b.marks && a.signs == b.signs);
            let value = flip.bones.get(bone)?.value;
            (same_names && value != self.reading.bones[bone].value).then_some((bit, value))
        })
    }

    fn with_plain_values(&self) -> u128 {
        let mut word = self.word;
        for (index, bone) in self.reading.bones.iter().enumerate() {
            let mask = self.value_flips(index).fold(0, |mask, (bit, _)| mask | 1 << bit);
            word = match bone.shape {
                // Register 0. Some predicate fields are stored inverted, so go by the value.
                Shape::Register(_) => self.value_flips(index).fold(word, |word, (bit, value)| {
                    if (value as u8) < bone.value as u8 {
                        Pattern::new(1 << bit, !self.word).apply(word)
                    } else {
                        word
                    }
                }),
                _ => word & !mask | CHEQUERED & mask,
            };
        }
        word
    }

    /// One bit of each field that is left out at its present value. Two neighbouring bits that
    /// each make an operand appear, with different values, are such a field.
    fn hidden_operands(&self) -> u128 {
        let mut fields = BTreeMap::new();
        for (bit, flip) in &self.flips {
            let (Some(flip), Some(Some(next))) = (flip, self.flips.get(&(bit + 1))) else { continue };
            let appears =
                flip.bones.len() > self.reading.bones.len() && flip.bones[0] == self.reading.bones[0];
            if appears
                && flip.agrees(next, |a, b| a.marks == b.marks && a.signs == b.signs)
                && flip.bones != next.bones
            {
                fields.entry(flip.skeleton()).or_insert(1u128 << bit);
            }
        }
        fields.values().sum()
    }

    /// The field behind a bone. One that follows no rule is a constant, and its bits select forms.
    pub fn value(&self, bone: usize, layout: Layout) -> Option<Value> {
        let (shape, value) = (self.reading.bones[bone].shape, self.reading.bones[bone].value);
        let flips: Vec<(u8, i128)> = self.value_flips(bone).collect();
        let integer = |kind: Kind, convert: &dyn Fn(i128) -> Option<i128>| {
            let flips: Option<Vec<_>> =
                flips.iter().map(|&(bit, value)| Some((bit, convert(value)?))).collect();
            linear_field(kind, self.word, convert(value)?, &flips?)
        };
        let constant = |kind, bias: i128| Value {
            kind,
            field: Field { bias: bias as i64, ..Field::default() },
            omitted: None,
        };
        Some(match shape {
            Shape::Register(file) => {
                let number =
                    |value| if value == ZERO_REGISTER { (1 << file.width(layout)) - 1 } else { value };
                let kind = Kind::Register(file);
                integer(kind, &|value| Some(number(value))).unwrap_or(constant(kind, number(value)))
            }
            Shape::Integer if self.relative && self.reading.last_integer() == Some(bone) => Value {
                kind: Kind::Relative,
                ..integer(Kind::Unsigned, &Some).unwrap_or(constant(Kind::Relative, value))
            },
            Shape::Integer => integer(Kind::Unsigned, &Some).unwrap_or(constant(Kind::Unsigned, value)),
            Shape::Set => integer(Kind::Set, &Some).unwrap_or(constant(Kind::Set, value)),
            Shape::Float => [Kind::F16, Kind::Bf16, Kind::F32, Kind::F64]
                .into_iter()
                .filter_map(|kind| integer(kind, &|value| float_bits(kind, f64::from_bits(value as u64))))
                .find(|value| value.field.xor == 0 && (value.kind != Kind::Bf16 || value.field.shift == 0))
                .unwrap_or(constant(Kind::F64, value)),
            _ => return None,
        })
    }
}

/// The bits of `value` in a float type that holds it exactly.
fn float_bits(kind: Kind, value: f64) -> Option<i128> {
    let single = value as f32;
    match kind {
        Kind::F16 => {
            (f64::from(f16::from_f64(value)) == value).then(|| f16::from_f64(value).to_bits().into())
        }
        Kind::Bf16 => (f64::from(single) == value && single.to_bits() as u16 == 0)
            .then(|| (single.to_bits() >> 16).into()),
        Kind::F32 => (f64::from(single) == value).then(|| single.to_bits().into()),
        _ => Some(value.to_bits().into()),
    }
}

/// The field in which each flipped bit weighs a power of two, and those powers are consecutive.
fn linear_field(mut kind: Kind, word: u128, value: i128, flips: &[(u8, i128)]) -> Option<Value> {
    let mut weights: Vec<(u128, u8, bool)> = Vec::new();
    for &(bit, flipped) in flips {
        let lowers = (flipped < value) == (word >> bit & 1 == 0);
        weights.push((flipped.abs_diff(value), bit, lowers));
    }
    weights.sort_unstable();
    let lowest = weights.first()?.0;
    if !lowest.is_power_of_two()
        || weights.iter().enumerate().any(|(index, weight)| weight.0 != lowest << index)
    {
        return None;
    }
    let bits = Bits(weights.iter().map(|weight| weight.1).collect());
    let mut xor = weights.iter().enumerate().map(|(index, weight)| u64::from(weight.2) << index).sum::<u64>();
    let top = 1 << (bits.width() - 1);
    let mut raw = i128::from(bits.get(word) ^ xor);
    if kind == Kind::Unsigned && xor == top && (value < 0 || flips.iter().any(|flip| flip.1 < 0)) {
        (kind, xor, raw) = (Kind::Signed, 0, raw - i128::from(top));
    }
    let shift = lowest.ilog2() as u8;
    let bias = i64::try_from(value - (raw << shift)).ok()?;
    let fills_float = kind.float_width().is_none_or(|width| bits.width() + u32::from(shift) == width);
    fills_float.then_some(Value { kind, field: Field { bits, xor, shift, bias }, omitted: None })
}
