//! Architectures, and the few bit positions that the notation takes for granted.

use std::fmt;

use crate::bits::{Bits, Pattern};

/// Every architecture, by number. The `a` and `f` targets decode as their base does.
pub const ARCHITECTURES: [u16; 22] =
    [50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 88, 89, 90, 100, 101, 103, 107, 110, 120, 121];

/// A set of architectures: bit n stands for `ARCHITECTURES[n]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
pub struct ArchSet(pub u32);

impl ArchSet {
    /// Every architecture.
    pub const ALL: Self = Self((1 << ARCHITECTURES.len()) - 1);

    /// The architectures from `first` to `last`, both included.
    pub fn between(first: u16, last: u16) -> Self {
        let inside = ARCHITECTURES.iter().enumerate().filter(|(_, number)| (first..=last).contains(number));
        Self(inside.map(|(index, _)| 1 << index).sum())
    }

    /// The architectures in both sets.
    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Whether there is none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// Writes `70-75 89`, as an `on` clause spells it.
impl fmt::Display for ArchSet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let members: Vec<usize> = (0..ARCHITECTURES.len()).filter(|index| self.0 >> index & 1 == 1).collect();
        let runs = members.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, .., last] => format!("{}-{}", ARCHITECTURES[*first], ARCHITECTURES[*last]),
            _ => ARCHITECTURES[run[0]].to_string(),
        });
        out.write_str(&runs.collect::<Vec<_>>().join(" "))
    }
}

/// Architectures that agree on where opcodes and guards are, and on how wide registers are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Layout {
    /// sm_50 to sm_62: 64-bit words.
    Maxwell,
    /// sm_70 to sm_90: 128-bit words, 64 uniform registers.
    Volta,
    /// sm_100 and later: 128-bit words, 256 uniform registers.
    Blackwell,
}

impl Layout {
    /// Every layout, oldest first.
    pub const ALL: [Self; 3] = [Self::Maxwell, Self::Volta, Self::Blackwell];

    /// The layout of one architecture.
    #[inline]
    pub fn of(number: u16) -> Self {
        match number {
            ..70 => Self::Maxwell,
            70..100 => Self::Volta,
            _ => Self::Blackwell,
        }
    }

    /// The architectures that have this layout.
    pub fn architectures(self) -> ArchSet {
        match self {
            Self::Maxwell => ArchSet::between(50, 62),
            Self::Volta => ArchSet::between(70, 90),
            Self::Blackwell => ArchSet::between(100, u16::MAX),
        }
    }

    /// The bits that a form's opcode is written over. On 64-bit words an opcode uses only some.
    pub fn opcode(self) -> Bits {
        match self {
            Self::Maxwell => Bits::range(48, 64),
            _ => Bits((0..12).chain([91]).collect()),
        }
    }

    /// The guard's predicate and its negation.
    pub fn guard(self) -> Bits {
        match self {
            Self::Maxwell => Bits::range(16, 20),
            _ => Bits::range(12, 16),
        }
    }

    /// The guard of an instruction that always runs.
    pub fn unguarded(self) -> Pattern {
        self.guard().pattern(7)
    }

    /// The bits that a form may own: all but the control code, which is at 105..122 in every layout.
    pub fn payload(self) -> u128 {
        match self {
            Self::Maxwell => Bits::range(0, 64).mask() | Bits::range(122, 126).mask(),
            _ => !Bits::range(105, 122).mask(),
        }
    }

    /// The size of an instruction in bytes.
    #[inline]
    pub fn size(self) -> u32 {
        if self == Self::Maxwell { 8 } else { 16 }
    }
}
