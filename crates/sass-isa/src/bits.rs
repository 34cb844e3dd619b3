//! Lists of bit positions, and values required of them.

use std::fmt;

/// The positions of the set bits of `mask`, lowest first.
pub fn ones(mask: u128) -> impl Iterator<Item = u8> + Clone {
    (0..128).filter(move |bit| mask >> bit & 1 == 1)
}

/// Where a number lies in a word: the position of each of its bits, least significant first.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
pub struct Bits(pub Vec<u8>);

impl Bits {
    /// The half-open range `start..end`.
    pub fn range(start: u8, end: u8) -> Self {
        Self((start..end).collect())
    }

    /// The set bits of `mask`.
    pub fn of(mask: u128) -> Self {
        Self(ones(mask).collect())
    }

    /// How many bits there are.
    pub fn width(&self) -> u32 {
        self.0.len() as u32
    }

    /// The largest number that fits.
    pub fn max_value(&self) -> u64 {
        ((1u128 << self.width()) - 1) as u64
    }

    /// A word with just these bits set.
    pub fn mask(&self) -> u128 {
        self.0.iter().fold(0, |mask, bit| mask | 1 << bit)
    }

    /// The number that `word` holds here.
    pub fn get(&self, word: u128) -> u64 {
        self.0.iter().rev().fold(0, |value, bit| value << 1 | (word >> bit & 1) as u64)
    }

    /// A word that holds `value` here, and zeros elsewhere.
    pub fn place(&self, value: u64) -> u128 {
        self.0.iter().enumerate().fold(0, |word, (index, bit)| word | u128::from(value >> index & 1) << bit)
    }

    /// The words that hold `value` here.
    pub fn pattern(&self, value: u64) -> Pattern {
        Pattern { mask: self.mask(), value: self.place(value) }
    }

    /// The start and length of each run of neighbouring bits.
    pub fn runs(&self) -> impl Iterator<Item = (u8, u8)> + '_ {
        self.0.chunk_by(|a, b| a + 1 == *b).map(|run| (run[0], run.len() as u8))
    }
}

/// Writes `16..24:34..82`, as the notation spells it.
impl fmt::Display for Bits {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let runs = self.runs().map(|(start, length)| match length {
            1 => start.to_string(),
            _ => format!("{start}..{}", start + length),
        });
        out.write_str(&runs.collect::<Vec<_>>().join(":"))
    }
}

/// The words that have `value` under `mask`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
pub struct Pattern {
    /// The bits that matter.
    pub mask: u128,
    /// What they hold. Zero outside the mask.
    pub value: u128,
}

impl Pattern {
    /// The words that equal `word` under `mask`.
    #[inline]
    pub fn new(mask: u128, word: u128) -> Self {
        Self { mask, value: word & mask }
    }

    /// Whether `word` is one of them.
    #[inline]
    pub fn matches(self, word: u128) -> bool {
        word & self.mask == self.value
    }

    /// `word`, changed to be one of them.
    #[inline]
    pub fn apply(self, word: u128) -> u128 {
        word & !self.mask | self.value
    }

    /// Both patterns together. Where they differ, `other` wins.
    #[inline]
    pub fn with(self, other: Self) -> Self {
        Self { mask: self.mask | other.mask, value: other.apply(self.value) }
    }

    /// Whether some word matches both.
    #[inline]
    pub fn agrees(self, other: Self) -> bool {
        (self.value ^ other.value) & self.mask & other.mask == 0
    }

    /// Whether every word that matches this matches `other`.
    pub fn implies(self, other: Self) -> bool {
        other.mask & !self.mask == 0 && self.agrees(other)
    }
}
