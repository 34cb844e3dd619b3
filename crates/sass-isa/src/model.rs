//! An instruction form with every name resolved.

use crate::arch::Layout;
use crate::bits::{Bits, Pattern};

/// A register file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum File {
    R,
    UR,
    P,
    UP,
    B,
    /// The carry and condition flags, below sm_70. No field names them.
    CC,
}

impl File {
    /// Every file that a field can name.
    pub const ALL: [Self; 5] = [Self::R, Self::UR, Self::P, Self::UP, Self::B];

    /// The bits in a register number.
    #[inline]
    pub fn width(self, layout: Layout) -> u8 {
        match self {
            Self::UR if layout == Layout::Volta => 6,
            Self::R | Self::UR => 8,
            Self::P | Self::UP => 3,
            Self::B => 4,
            Self::CC => 0,
        }
    }
}

/// How the number in a field is spelt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Kind {
    /// A register's number.
    Register(File),
    /// A hexadecimal number.
    Unsigned,
    /// A hexadecimal number in two's complement.
    Signed,
    /// A signed distance from the next instruction, spelt as the address that it reaches.
    Relative,
    /// A set of small numbers, one a bit: `{3,1}`.
    Set,
    /// A half-precision float.
    F16,
    /// A bfloat16.
    Bf16,
    /// The high bits of a single-precision float.
    F32,
    /// The high bits of a double-precision float.
    F64,
}

impl Kind {
    /// The kinds that are not registers, with their names in the notation.
    pub const NUMBERS: [(&str, Self); 8] = [
        ("u", Self::Unsigned),
        ("s", Self::Signed),
        ("rel", Self::Relative),
        ("set", Self::Set),
        ("f16", Self::F16),
        ("bf16", Self::Bf16),
        ("f32", Self::F32),
        ("f64", Self::F64),
    ];

    /// The width of the float type, if this is one.
    #[inline]
    pub fn float_width(self) -> Option<u32> {
        match self {
            Self::F16 | Self::Bf16 => Some(16),
            Self::F32 => Some(32),
            Self::F64 => Some(64),
            _ => None,
        }
    }
}

/// A number in a word: `((raw ^ xor) << shift) + bias`. With no bits it is the constant `bias`.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
#[allow(missing_docs)]
pub struct Field {
    pub bits: Bits,
    pub xor: u64,
    pub shift: u8,
    pub bias: i64,
}

/// A register or a number in an instruction's text.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Value {
    /// How it is spelt.
    pub kind: Kind,
    /// Where it lies.
    pub field: Field,
    /// The raw bits for which it is left out of the text.
    pub omitted: Option<u64>,
}

/// Names chosen by some bits. A literal name is a choice with no bits.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Choice {
    /// The bits that choose.
    pub bits: Bits,
    /// Each legal value with its text, which may be empty or hold dots.
    /// Of values with one text, the first is what that text encodes to.
    pub entries: Vec<(u64, String)>,
}

impl Choice {
    /// A name that is always there.
    pub fn literal(name: &str) -> Self {
        Self { bits: Bits::default(), entries: vec![(0, name.into())] }
    }

    /// The text for `word`, if its value is legal.
    pub fn text(&self, word: u128) -> Option<&str> {
        let value = self.bits.get(word);
        self.entries.iter().find(|entry| entry.0 == value).map(|entry| entry.1.as_str())
    }
}

/// When a sign stands before an operand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
pub enum Flag {
    /// It cannot.
    #[default]
    Never,
    /// It must.
    Always,
    /// When this bit is 1.
    Set(u8),
    /// When this bit is 0.
    Clear(u8),
}

impl Flag {
    /// Whether `word` has the sign.
    #[inline]
    pub fn holds(self, word: u128) -> bool {
        match self {
            Self::Never => false,
            Self::Always => true,
            Self::Set(bit) => word >> bit & 1 == 1,
            Self::Clear(bit) => word >> bit & 1 == 0,
        }
    }

    /// The words that lack the sign.
    #[inline]
    pub fn absent(self) -> Pattern {
        match self {
            Self::Never | Self::Always => Pattern::default(),
            Self::Set(bit) => Pattern::new(1 << bit, 0),
            Self::Clear(bit) => Pattern::new(1 << bit, !0),
        }
    }
}

/// The flags for an operand's signs, in the order of [`Signs::MARKS`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
pub struct Signs(pub [Flag; 4]);

impl Signs {
    /// The signs in the order in which they are written.
    pub const MARKS: [char; 4] = ['!', '~', '-', '|'];
    /// The index of `|`.
    pub const ABS: usize = 3;
}

/// One element of a form's text.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Piece {
    /// Starts an operand.
    Operand {
        /// A space stands before it, in place of a comma.
        spaced: bool,
        /// The operand's signs.
        signs: Signs,
    },
    /// An operand that is a name. With an empty text it is left out.
    Keyword(Choice),
    /// Modifiers of the mnemonic, or of the value before.
    Suffix(Choice),
    /// The name before a bracket: `c`, `desc`.
    Space(String),
    /// A register or a number.
    Value(Value),
    /// `[`
    Open,
    /// `]`
    Close,
    /// Where the closing `|` goes.
    AbsEnd,
    /// A blank between two brackets.
    Blank,
}

impl Piece {
    /// The bits that this piece owns.
    pub fn mask(&self) -> u128 {
        match self {
            Self::Operand { signs, .. } => signs.0.iter().fold(0, |mask, flag| mask | flag.absent().mask),
            Self::Keyword(choice) | Self::Suffix(choice) => choice.bits.mask(),
            Self::Value(value) => value.field.bits.mask(),
            _ => 0,
        }
    }

    /// The choice, if this piece is one.
    pub fn choice(&self) -> Option<&Choice> {
        match self {
            Self::Keyword(choice) | Self::Suffix(choice) => Some(choice),
            _ => None,
        }
    }
}

/// Which scoreboards an instruction's control code may set, and whether it may wait on any.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs)]
pub struct Scoreboards {
    pub read: bool,
    pub write: bool,
    pub wait: bool,
}

/// A set of words whose text has one structure.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Form {
    /// The first word of the text.
    pub mnemonic: String,
    /// The register file of the guard, if it can have one.
    pub guard: Option<File>,
    /// The text after the mnemonic.
    pub pieces: Vec<Piece>,
    /// The opcode, and the other bits that select this form.
    pub fixed: Pattern,
    /// Words that are not this form after all.
    pub unless: Vec<Pattern>,
    /// What compiled code holds in the bits that nothing owns.
    pub hidden: u128,
    /// The uniform register that holds the memory descriptor, where the text does not show it.
    pub descriptor: Bits,
    /// The scoreboards that it may set.
    pub scoreboards: Scoreboards,
}

impl Form {
    /// The bits that nothing names.
    pub fn hidden_mask(&self, layout: Layout) -> u128 {
        let guard = if self.guard.is_some() { layout.guard().mask() } else { 0 };
        let owned = self.pieces.iter().fold(guard | self.fixed.mask, |mask, piece| mask | piece.mask());
        layout.payload() & !owned & !self.descriptor.mask()
    }

    /// The pieces that vanish together with the value at `index`, and the words in which they do.
    pub fn omission(&self, index: usize) -> Option<(std::ops::Range<usize>, Pattern)> {
        let Piece::Value(Value { field, omitted: Some(raw), .. }) = &self.pieces[index] else { return None };
        let mut pattern = field.bits.pattern(*raw);
        let mut span = index..index + 1;
        if let Piece::Operand { signs, .. } = &self.pieces[index - 1] {
            span.start -= 1;
            pattern = signs.0.iter().fold(pattern, |pattern, flag| pattern.with(flag.absent()));
        }
        while let Some(piece @ (Piece::Suffix(_) | Piece::AbsEnd)) = self.pieces.get(span.end) {
            if let Some(choice) = piece.choice() {
                let (silent, _) = choice.entries.iter().find(|entry| entry.1.is_empty())?;
                pattern = pattern.with(choice.bits.pattern(*silent));
            }
            span.end += 1;
        }
        Some((span, pattern))
    }
}

/// A modifier that owns no bits: it is printed where its condition holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Alias {
    /// The mnemonic that it follows.
    pub mnemonic: String,
    /// The modifier.
    pub name: String,
    /// It holds if any of these does.
    pub when: Vec<Pattern>,
    /// But not if any of these does.
    pub unless: Vec<Pattern>,
}
