//! Which relocation an operand's spelling and field make.

/// How a relocated operand is spelt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// `` `(x) ``
    Address,
    /// ``c[`(x)]``: a bank and an offset.
    Constant,
    /// `32@lo(x)` and the like.
    Part(&'static str),
}

const fn bits(start: u32, end: u32) -> u128 {
    (1 << end) - (1 << start)
}

/// Each `R_CUDA_` type with its spelling and the field that holds it. No field of a 64-bit word is one of a 128-bit word.
const IN_CODE: &[(u32, Spelling, u128)] = &[
    (42, Spelling::Address, bits(20, 52)),
    (42, Spelling::Part("32@fn"), bits(20, 52)),
    (43, Spelling::Part("32@lo"), bits(20, 52)),
    (44, Spelling::Part("32@hi"), bits(20, 52)),
    (45, Spelling::Address, bits(20, 44)),
    (46, Spelling::Part("16@lo"), bits(20, 52)),
    (50, Spelling::Constant, bits(20, 34)),
    (54, Spelling::Constant, bits(20, 36)),
    (55, Spelling::Address, bits(32, 64)),
    (55, Spelling::Part("32@fn"), bits(32, 64)),
    (56, Spelling::Part("32@lo"), bits(32, 64)),
    (57, Spelling::Part("32@hi"), bits(32, 64)),
    (58, Spelling::Address, bits(34, 81)),
    (58, Spelling::Address, bits(34, 82)),
    (59, Spelling::Part("16@lo"), bits(32, 64)),
    (64, Spelling::Constant, bits(40, 54)),
    (66, Spelling::Constant, bits(38, 54)),
    (74, Spelling::Address, bits(40, 64)),
    (75, Spelling::Address, bits(16, 24) | bits(34, 81)),
    (75, Spelling::Address, bits(16, 24) | bits(34, 82)),
    (115, Spelling::Constant, bits(37, 54)),
];

/// The types that data takes: `.word x`, `.quad x` and `.quad generic(x)`.
pub const WORD: u32 = 1;
pub const QUAD: u32 = 2;
pub const GENERIC: u32 = 4;

pub fn part(name: &str) -> Option<Spelling> {
    IN_CODE.iter().map(|row| row.1).find(|spelling| matches!(spelling, Spelling::Part(own) if *own == name))
}

pub fn kind(spelling: Spelling, field: u128) -> Option<u32> {
    IN_CODE.iter().find(|row| row.1 == spelling && row.2 == field).map(|row| row.0)
}

/// The spelling of a type, and a bit of its field.
pub fn spelling(kind: u32) -> Option<(Spelling, u128)> {
    IN_CODE.iter().find(|row| row.0 == kind).map(|row| (row.1, 1 << row.2.trailing_zeros()))
}
