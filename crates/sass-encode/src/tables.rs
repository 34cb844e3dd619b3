//! The ISA description as the build script compiled it. `sass_isa::Form` says what each part means.

use std::sync::LazyLock;

use bitvec::field::BitField;
use bitvec::prelude::{BitArray, Lsb0};
use rustc_hash::FxHashMap;
use sass_isa::File::*;
use sass_isa::Flag::*;
use sass_isa::{ArchSet, File, Flag, Kind, Pattern, Scoreboards};

use crate::common_fields::REUSE;

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// `RZ` in the field of a general register, which is also that field's mask.
pub const ZERO_REGISTER: u128 = 0xff;

/// A start and a length in one of the arrays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Span(pub(crate) u32, pub(crate) u16);

impl Span {
    /// What a form's `registers` stand for.
    #[inline]
    pub fn starts(self) -> &'static [u8] {
        self.of(&REGISTER_STARTS)
    }

    /// Those of them at which `word` has another register than `RZ`.
    #[inline]
    pub fn numbered(self, word: u128) -> impl Iterator<Item = u8> {
        self.starts().iter().copied().filter(move |&start| word >> start & ZERO_REGISTER != ZERO_REGISTER)
    }

    #[inline]
    pub(crate) fn of<T>(self, array: &'static [T]) -> &'static [T] {
        &array[self.0 as usize..][..self.1.into()]
    }
}

/// A name that some instruction uses: a mnemonic, a modifier, a special register.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(pub(crate) u16);

impl Symbol {
    /// Stands for every name that no instruction uses.
    pub const UNKNOWN: Self = Self(u16::MAX);

    /// The symbol that is spelt `name`, or [`Self::UNKNOWN`].
    pub fn new(name: &str) -> Self {
        static BY_NAME: LazyLock<FxHashMap<&str, Symbol>> = LazyLock::new(|| {
            (0..SYMBOL_BOUNDS.len() as u16 - 1).map(|index| (Symbol(index).text(), Symbol(index))).collect()
        });
        BY_NAME.get(name).copied().unwrap_or(Self::UNKNOWN)
    }

    /// The symbol's spelling.
    #[inline]
    pub fn text(self) -> &'static str {
        match SYMBOL_BOUNDS.get(self.0.into()..usize::from(self.0) + 2) {
            Some(&[start, end]) => &SYMBOL_TEXT[start.into()..end.into()],
            _ => "",
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Bits {
    pub mask: u128,
    runs: Span,
    /// The first bit, if they are one run.
    start: Option<u8>,
    pub width: u8,
}

impl Bits {
    #[inline]
    pub fn get(&self, word: u128) -> u64 {
        if let Some(start) = self.start {
            return ((word & self.mask) >> start) as u64;
        }
        let run =
            |value: u128, &(start, length): &(u8, u8)| value << length | word >> start & ((1 << length) - 1);
        self.runs.of(&RUNS).iter().rev().fold(0, run) as u64
    }

    /// The only way from a number into a word. It refuses what does not fit, which `store_le` would cut.
    #[inline]
    pub fn place(&self, value: u128) -> Option<Pattern> {
        if value >> self.width != 0 {
            return None;
        }
        Some(Pattern {
            mask: self.mask,
            value: self.start.map_or_else(|| self.scatter(value), |start| value << start),
        })
    }

    #[inline(never)]
    fn scatter(&self, value: u128) -> u128 {
        let (mut word, mut rest) = (BitArray::<[u64; 2], Lsb0>::ZERO, value);
        for &(start, length) in self.runs.of(&RUNS) {
            word[start.into()..(start + length).into()].store_le(rest as u64);
            rest >>= length;
        }
        let [low, high] = word.into_inner().map(u128::from);
        high << 64 | low
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Value {
    pub kind: Kind,
    pub bits: Bits,
    pub xor: u64,
    pub shift: u8,
    pub bias: i64,
    /// It is a register's number as it is, and all ones is the zero register.
    pub is_plain_register: bool,
}

pub struct Entry {
    pub value: u16,
    names: Span,
}

impl Entry {
    pub fn names(&self) -> &'static [Symbol] {
        self.names.of(&NAMES)
    }
}

pub struct Choice {
    pub bits: Bits,
    entries: Span,
    by_value: Span,
    /// The bits that no text encodes to.
    pub silent: Option<u128>,
}

impl Choice {
    /// Longest text first. Of the entries with one text, the first is what that text encodes to.
    pub fn entries(&self) -> &'static [Entry] {
        self.entries.of(&ENTRIES)
    }

    /// Which reuse flag its text sets, if it is one. On sm_70, nvdisasm shows some for a neighbour's bit too.
    #[inline]
    pub fn reuse_flag(&self) -> Option<u8> {
        let first = (self.bits.mask & REUSE != 0)
            .then(|| self.bits.mask.trailing_zeros() - REUSE.trailing_zeros())?;
        Some((first + self.entries()[0].value.trailing_zeros()) as u8)
    }

    #[inline]
    pub fn entry(&self, word: u128) -> Option<&'static Entry> {
        self.entries().get(usize::from(*self.by_value.of(&BY_VALUE).get(self.bits.get(word) as usize)?))
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Piece {
    /// `plain` is the pattern of the words in which it has no sign.
    Operand {
        spaced: bool,
        signs: [Flag; 4],
        plain: Option<u16>,
    },
    Keyword(u16),
    Suffix(u16),
    Space(Symbol),
    Value(u16),
    /// The next `length` pieces are left out of the text of words that match the pattern.
    Optional {
        length: u8,
        pattern: u16,
    },
    Open,
    Close,
    AbsEnd,
    Blank,
}

pub struct Form {
    pub mnemonic: Symbol,
    pub on: ArchSet,
    pub guard: Option<File>,
    pieces: Span,
    /// Those of them that are choices with some illegal value.
    partial: Span,
    pub fixed: Pattern,
    unless: Span,
    /// What compiled code has in the bits that nothing owns, and those bits.
    pub hidden: u128,
    pub hidden_mask: u128,
    /// The first bit of the descriptor's uniform register.
    pub descriptor: Option<u8>,
    pub scoreboards: Scoreboards,
    pub has_target: bool,
    pub has_constant: bool,
    /// The first bits of its general registers, if all forms of its mnemonic treat all of those but `RZ` alike.
    pub registers: Option<Span>,
    /// The `sass_isa::Feature`s that each of its texts has, and those that some text has.
    pub required: u64,
    pub allowed: u64,
}

impl Form {
    pub fn pieces(&self) -> &'static [u16] {
        self.pieces.of(&PIECE_LISTS)
    }

    /// The bits of the reuse flags that its operands have.
    pub fn reuse_flags(&self) -> u128 {
        let flag = |&index: &u16| {
            if let Piece::Suffix(choice) = piece(index) { CHOICES[usize::from(choice)].bits.mask } else { 0 }
        };
        self.pieces().iter().map(flag).fold(0, |all, flag| all | flag) & REUSE
    }

    /// Whether each of its choices has a name for what `word` holds.
    #[inline]
    pub fn names_all(&self, word: u128) -> bool {
        self.partial.of(&PIECE_LISTS).iter().all(|&index| match piece(index) {
            Piece::Keyword(choice) | Piece::Suffix(choice) => {
                CHOICES[usize::from(choice)].entry(word).is_some()
            }
            _ => true,
        })
    }

    pub fn excludes(&self, word: u128) -> bool {
        self.unless.of(&PATTERNS).iter().any(|pattern| pattern.matches(word))
    }
}

#[inline]
pub fn piece(index: u16) -> Piece {
    PIECES[usize::from(index)]
}

pub struct Alias {
    pub mnemonic: Symbol,
    pub name: Symbol,
    pub on: ArchSet,
    when: Span,
    unless: Span,
}

impl Alias {
    pub fn holds(&self, word: u128) -> bool {
        let any = |patterns: Span| patterns.of(&PATTERNS).iter().any(|pattern| pattern.matches(word));
        any(self.when) && !any(self.unless)
    }
}
