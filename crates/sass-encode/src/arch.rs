//! Architectures, and how their words lie in memory.

use std::fmt;
use std::str::FromStr;

use sass_isa::{ARCHITECTURES, ArchSet, Layout};

/// The letter after an architecture's number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// None.
    Plain,
    /// `a`: for this architecture alone.
    Specific,
    /// `f`: for this architecture's family.
    Family,
}

/// A GPU architecture, such as `sm_86` or `sm_90a`. Get one with [`str::parse`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Arch {
    index: u8,
    variant: Variant,
}

/// A name that is no supported architecture.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a supported architecture; those are sm_{all}", all = ARCHITECTURES.map(|n| n.to_string()).join(", "))]
pub struct UnknownArch(String);

impl FromStr for Arch {
    type Err = UnknownArch;

    fn from_str(name: &str) -> Result<Self, UnknownArch> {
        let lower = name.to_ascii_lowercase();
        let rest = lower.strip_prefix("sm_").or(lower.strip_prefix("sm")).unwrap_or(&lower);
        let (digits, variant, first) = match (rest.strip_suffix('a'), rest.strip_suffix('f')) {
            (Some(digits), _) => (digits, Variant::Specific, 90),
            (_, Some(digits)) => (digits, Variant::Family, 100),
            _ => (rest, Variant::Plain, 0),
        };
        let index = ARCHITECTURES.iter().position(|&number| digits.parse() == Ok(number) && number >= first);
        index.map(|index| Self { index: index as u8, variant }).ok_or_else(|| UnknownArch(name.into()))
    }
}

impl fmt::Display for Arch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "sm_{}{}", self.number(), ["", "a", "f"][self.variant as usize])
    }
}

const MAXWELL_CONTROL: u128 = (1 << 21) - 1;

// `sass-asm` exports this type, so what is public here is a part of its interface.
impl Arch {
    /// Every supported architecture, oldest first, with no `a` or `f`.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ARCHITECTURES.len() as u8).map(|index| Self { index, variant: Variant::Plain })
    }

    /// 86 for `sm_86`.
    #[inline]
    pub fn number(self) -> u16 {
        ARCHITECTURES[usize::from(self.index)]
    }

    /// Whether a `gpu` runs code for this architecture: one of the same generation that is no older, or for an `a` target only that very one.
    pub fn runs_on(self, gpu: Self) -> bool {
        // sm_101 was renamed sm_110, and is of no family with sm_100.
        let stands_alone = self.variant == Variant::Specific || self.number() == 101 || gpu.number() == 101;
        self.index == gpu.index
            || (!stands_alone && self.number() / 10 == gpu.number() / 10 && self.index < gpu.index)
    }

    /// Bit 91 is a part of the opcode only from sm_75 on. The description has it clear on sm_70 and sm_72.
    #[inline]
    pub(crate) fn ignored_bits(self) -> u128 {
        u128::from(matches!(self.number(), 70 | 72)) << 91
    }

    pub(crate) fn index(self) -> usize {
        self.index.into()
    }

    pub(crate) fn is_in(self, set: ArchSet) -> bool {
        set.0 >> self.index & 1 == 1
    }

    #[inline]
    pub(crate) fn layout(self) -> Layout {
        Layout::of(self.number())
    }
}

/// What `sass-asm` needs and its users do not.
#[doc(hidden)]
impl Arch {
    /// The letter after the number.
    pub fn variant(self) -> Variant {
        self.variant
    }

    /// Whether code comes in groups of a control word and three 64-bit instructions.
    #[inline]
    pub fn is_grouped(self) -> bool {
        self.layout() == Layout::Maxwell
    }

    /// The address of the instruction with this index.
    #[inline]
    pub fn address(self, index: usize) -> u64 {
        (if self.is_grouped() { index / 3 * 32 + 8 + index % 3 * 8 } else { index * 16 }) as u64
    }

    /// The address that a branch to that instruction names. The first of a group has its control word's.
    #[inline]
    pub fn place(self, index: usize) -> u64 {
        self.address(index) - if self.is_grouped() && index.is_multiple_of(3) { 8 } else { 0 }
    }

    /// The index of the instruction that covers `address`.
    #[inline]
    pub fn index_at(self, address: u64) -> usize {
        (if self.is_grouped() {
            address / 32 * 3 + (address % 32 / 8).saturating_sub(1)
        } else {
            address / 16
        }) as usize
    }

    /// The bytes in the smallest whole piece of code.
    pub fn unit(self) -> usize {
        if self.is_grouped() { 32 } else { 16 }
    }

    /// The `NOP` that pads code.
    pub fn padding(self) -> u128 {
        0x7e0 << 105 | if self.is_grouped() { 0x50b0_0000_0007_0f00 } else { 0x7918 }
    }

    /// The words of `code`, or the offset of the first bytes that are no words.
    pub fn unpack(self, code: &[u8]) -> Result<Vec<u128>, usize> {
        if !code.len().is_multiple_of(self.unit()) {
            return Err(code.len() - code.len() % self.unit());
        }
        let wide = code.as_chunks().0.iter().map(|bytes| u128::from_le_bytes(*bytes));
        if !self.is_grouped() {
            return Ok(wide.collect());
        }
        let halves: Vec<u64> = code.as_chunks().0.iter().map(|bytes| u64::from_le_bytes(*bytes)).collect();
        // The control word's spare top bit goes with the last instruction, as its bit 126.
        let control = |group: &[u64], slot: usize| {
            u128::from(group[0] >> (21 * slot)) & if slot < 2 { MAXWELL_CONTROL } else { !0 }
        };
        let words =
            |group: &[u64]| [0, 1, 2].map(|slot| u128::from(group[slot + 1]) | control(group, slot) << 105);
        Ok(halves.chunks_exact(4).flat_map(words).collect())
    }

    /// The bits that the word with this index can have.
    pub fn word_mask(self, index: usize) -> u128 {
        let spare = u128::from(index % 3 == 2) << 126;
        if self.is_grouped() { u128::from(u64::MAX) | MAXWELL_CONTROL << 105 | spare } else { !0 }
    }

    /// The bytes of `words`. A last group is filled with padding.
    pub fn pack(self, words: &[u128]) -> Vec<u8> {
        if !self.is_grouped() {
            return words.iter().map(|word| word.to_le_bytes()).collect::<Vec<_>>().into_flattened();
        }
        let group = |words: &[u128]| {
            let [a, b, c] = [0, 1, 2].map(|slot| words.get(slot).copied().unwrap_or(self.padding()));
            [a >> 105 | b >> 105 << 21 | c >> 105 << 42, a, b, c].map(|word| (word as u64).to_le_bytes())
        };
        words.chunks(3).flat_map(group).collect::<Vec<_>>().into_flattened()
    }
}
