//! The arithmetic between a number in the text and the bits of its field.

use sass_isa::{Kind, Pattern};

use crate::arch::Arch;
use crate::error::Fault;
use crate::tables::{VALUES, Value};

/// The field of one whole number in a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slot(pub(crate) u16);

impl Slot {
    pub(crate) fn value(self) -> &'static Value {
        &VALUES[usize::from(self.0)]
    }

    /// The bits of a word that this field has.
    pub fn mask(self) -> u128 {
        self.value().bits.mask
    }

    /// Whether it holds a distance from the next instruction, and is spelt as the address reached.
    pub fn is_relative(self) -> bool {
        self.value().kind == Kind::Relative
    }

    /// `word`, which stands at `address`, with `number` in this field.
    pub fn set(self, arch: Arch, address: u64, word: u128, number: i128) -> Result<u128, Fault> {
        Ok(self.value().encode(self.value().origin(arch, address), number, false)?.apply(word))
    }
}

impl Value {
    fn is_signed(&self) -> bool {
        matches!(self.kind, Kind::Signed | Kind::Relative) && self.bits.width > 0
    }

    /// The number that a field of zeros stands for.
    #[inline]
    pub(crate) fn origin(&self, arch: Arch, address: u64) -> i128 {
        let next = i128::from(address) + i128::from(arch.layout().size());
        i128::from(self.bias) + if self.kind == Kind::Relative { next } else { 0 }
    }

    #[inline]
    pub(crate) fn decode(&self, origin: i128, word: u128) -> i128 {
        let raw = i128::from(self.bits.get(word) ^ self.xor);
        let negative = self.is_signed() && raw >> (self.bits.width - 1) == 1;
        ((raw - (i128::from(negative) << self.bits.width)) << self.shift) + origin
    }

    /// With `either_sign`, a bit pattern may be spelt signed or unsigned.
    #[inline]
    pub(crate) fn encode(&self, origin: i128, number: i128, either_sign: bool) -> Result<Pattern, Fault> {
        let count = 1i128 << self.bits.width;
        let lowest = if self.is_signed() || either_sign { -count / 2 } else { 0 };
        let highest = if self.is_signed() && !either_sign { count / 2 } else { count } - 1;
        let [min, max] = [lowest, highest].map(|raw| (raw << self.shift) + origin);
        let out_of_range = Fault::OutOfRange { number, min, max };
        if !(min..max + (1 << self.shift)).contains(&number) {
            return Err(out_of_range);
        }
        let excess = (number - origin) & ((1 << self.shift) - 1);
        if excess != 0 {
            return Err(Fault::Misaligned { number, align: 1 << self.shift, below: number - excess });
        }
        let raw = (number - origin) >> self.shift & (count - 1);
        self.bits.place(raw as u128 ^ u128::from(self.xor)).ok_or(out_of_range)
    }
}
