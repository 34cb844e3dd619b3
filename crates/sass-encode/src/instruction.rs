//! An instruction as its text gives it: the one shape in which it passes to the encoder and from the decoder.

use arrayvec::ArrayVec;
use sass_isa::{Effects, File, Pattern};

use crate::arch::Arch;
use crate::control::Control;
use crate::float::Float;
use crate::slot::Slot;
use crate::tables::Symbol;

/// A register.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Register {
    /// The register file that the register is in.
    pub file: File,
    /// Its number, or [`Self::ZERO`].
    pub number: u16,
}

impl Register {
    /// The number of `RZ`, `URZ`, `PT` and `UPT`, whose encoding depends on the architecture.
    pub const ZERO: u16 = u16::MAX;

    /// The register that `name` spells. Its number need not exist.
    #[inline]
    pub fn parse(name: &str) -> Option<Self> {
        let (file, digits) = match name.as_bytes() {
            [b'R', digits @ ..] => (File::R, digits),
            [b'P', digits @ ..] => (File::P, digits),
            [b'U', b'R', digits @ ..] => (File::UR, digits),
            [b'U', b'P', digits @ ..] => (File::UP, digits),
            [b'B', digits @ ..] => (File::B, digits),
            _ => return None,
        };
        let append = |number: u16, digit: &u8| {
            digit
                .is_ascii_digit()
                .then(|| number.saturating_mul(10).saturating_add((digit - b'0').into()).min(Self::ZERO - 1))
        };
        match (file, digits) {
            (_, []) => None,
            (File::R | File::UR, b"Z") | (File::P | File::UP, b"T") => {
                Some(Self { file, number: Self::ZERO })
            }
            _ => digits.iter().try_fold(0, append).map(|number| Self { file, number }),
        }
    }
}

/// `@P0` or `@!P0`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Guard {
    pub predicate: Register,
    pub negated: bool,
}

/// Which of `!`, `~`, `-` and `|…|` an operand has, in that order.
pub type Signs = [bool; 4];

/// One element of the text after the mnemonic.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Part<'a> {
    /// Starts an operand.
    Operand {
        /// The operand's signs.
        signs: Signs,
        /// It is printed after a blank, with no comma. The encoder takes either.
        spaced: bool,
    },
    /// A name: `SR_TID`, or the `c` before a bracket.
    Name(Symbol),
    /// A name after a dot.
    Suffix(Symbol),
    /// A register.
    Register(Register),
    /// A whole number. The decoder says where it found it.
    Integer(i128, Option<Slot>),
    /// A number in decimal, which its field reads as whole or as a float. Also `+INF`, `-QNAN` and the like.
    Decimal(&'a str),
    /// A float's bits.
    Float(Float),
    /// `{3,1}`, as bits 3 and 1.
    Set(u64),
    /// A number that is not known yet, and how it is spelt. Its field is left zero.
    Symbolic(&'a str),
    /// `[`
    Open,
    /// `]`
    Close,
    /// The closing `|`. The encoder skips it.
    AbsEnd,
    /// A blank between brackets. The encoder skips it.
    Blank,
}

/// All that decides a word. Keep one and refill it, and nothing is allocated for each instruction.
#[derive(Debug, Clone, PartialEq)]
pub struct Instruction<'a> {
    /// The control code.
    pub control: Control,
    /// The uniform register of the memory descriptor, on sm_80 to sm_89, where the operands do not show it.
    pub descriptor: Option<u8>,
    /// The guard.
    pub guard: Option<Guard>,
    /// The mnemonic, without modifiers.
    pub mnemonic: Symbol,
    /// Modifiers and operands.
    pub parts: Vec<Part<'a>>,
    /// Bits 122 to 124, where they are not reuse flags.
    pub batch: u8,
    /// Bits that have no name, with their values.
    pub bits: Pattern,
}

impl Default for Instruction<'_> {
    fn default() -> Self {
        let (control, mnemonic, bits) = (Control::IDLE, Symbol::UNKNOWN, Pattern::default());
        Self { control, descriptor: None, guard: None, mnemonic, parts: Vec::new(), batch: 0, bits }
    }
}

impl Instruction<'_> {
    fn modifiers(&self) -> impl Iterator<Item = Symbol> {
        self.parts.iter().map_while(|part| if let Part::Suffix(symbol) = *part { Some(symbol) } else { None })
    }

    /// Whether the mnemonic has this modifier.
    pub fn has_modifier(&self, name: &str) -> bool {
        self.modifiers().any(|symbol| symbol.text() == name)
    }

    /// The effects that its mnemonic and its modifiers tell, with an alias among those.
    pub fn effects(&self, arch: Arch) -> Effects {
        self.mnemonic.effects(arch, &self.modifiers().take(16).collect::<ArrayVec<_, 16>>())
    }
}
