//! Why an instruction has no exact encoding.

use std::fmt;

use sass_isa::{ArchSet, File};

use crate::arch::Arch;
use crate::float::Float;

/// A fault, and where in the instruction it is.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{fault}")]
pub struct EncodeError {
    /// The index of the part at fault. It is the number of parts if one is missing, and `None` for the rest.
    pub part: Option<usize>,
    /// What is wrong.
    pub fault: Fault,
}

impl From<Fault> for EncodeError {
    fn from(fault: Fault) -> Self {
        Self { part: None, fault }
    }
}

/// Something that could have stood where a form stopped matching.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Expected {
    Modifier(&'static str),
    Name(&'static str),
    Register(File),
    Integer,
    Float,
    Set,
    Mark(&'static str),
    Operand,
    OtherSigns,
    End,
}

impl fmt::Display for Expected {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Modifier(name) => write!(out, "`.{name}`"),
            Self::Name(name) | Self::Mark(name) => write!(out, "`{name}`"),
            Self::Register(file) => write!(out, "a register `{file:?}n`"),
            Self::Integer => out.write_str("a whole number"),
            Self::Float => out.write_str("a float"),
            Self::Set => out.write_str("a set such as `{1,0}`"),
            Self::Operand => out.write_str("another operand"),
            Self::OtherSigns => out.write_str("the operand with other signs"),
            Self::End => out.write_str("the end of the instruction"),
        }
    }
}

/// `-0x10`, where `{:#x}` would print two's complement.
struct Hex<'a>(&'a i128);

impl fmt::Display for Hex<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{:#x}", if *self.0 < 0 { "-" } else { "" }, self.0.unsigned_abs())
    }
}

fn names(set: &ArchSet) -> String {
    set.to_string()
        .split(' ')
        .map(|run| format!("sm_{}", run.replace('-', " to sm_")))
        .collect::<Vec<_>>()
        .join(", ")
}

/// What is wrong with an instruction.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Fault {
    #[error("no architecture has this instruction")]
    UnknownMnemonic,
    #[error("{arch} has no `{mnemonic}`; it is on {}", names(.found_on))]
    MnemonicNotOnArch { mnemonic: &'static str, arch: Arch, found_on: ArchSet },
    #[error("{arch} has no such form of `{mnemonic}`; it is on {}", names(.found_on))]
    FormNotOnArch { mnemonic: &'static str, arch: Arch, found_on: ArchSet },
    #[error("no form of `{mnemonic}` goes on like this")]
    NoSuchForm { mnemonic: &'static str, expected: Vec<Expected> },
    #[error("{} does not fit: this field holds {} to {}", Hex(.number), Hex(.min), Hex(.max))]
    OutOfRange { number: i128, min: i128, max: i128 },
    #[error("{} is not a multiple of {align}", Hex(.number))]
    Misaligned { number: i128, align: u64, below: i128 },
    #[error("there is no such register: the last is {file:?}{last}")]
    NoSuchRegister { file: File, last: u16 },
    #[error("this operand cannot be that register")]
    WrongRegister,
    #[error(
        "this operand is a float, and a hexadecimal number could mean its value or its bits, as a quotient could mean a fraction"
    )]
    HexFloat { width: u32 },
    #[error("this operand is a float of {width} bits")]
    FloatWidth { width: u32 },
    #[error("the number is too large for a float of {width} bits")]
    FloatOverflow { width: u32 },
    #[error("this field holds only the high {kept} bits of a float")]
    InexactFloat { kept: u8, nearest: Float },
    #[error("`{mnemonic}` takes {}", .file.map_or("no guard".into(), |file| format!("a guard `{file:?}n`")))]
    Guard { mnemonic: &'static str, file: Option<File> },
    #[error("the guard is no predicate: those are {file:?}0 to {file:?}6 and {file:?}T")]
    NoSuchGuard { file: File },
    #[error("the operands do not fit the alias `.{alias}`")]
    FalseAlias { alias: &'static str },
    #[error("this contradicts an earlier operand or `.bits`, which uses the same bits")]
    Conflict,
    #[error("these operands are legal singly, and not together")]
    Excluded,
    #[error("`.bits` names bits of the control code or beyond the word")]
    BitsOutside,
    #[error("a field of the control code is out of range")]
    ControlOutOfRange,
    #[error("this instruction cannot set a {which} barrier")]
    NoScoreboard { which: &'static str },
    #[error("this instruction cannot wait on a barrier")]
    NoWait,
    #[error("a stall of {stall} needs `Y`")]
    StallNeedsYield { stall: u8 },
    #[error("`.reuse` cannot go with `Y`, which gives those bits another meaning")]
    ReuseWithYield,
    #[error("this instruction has no such reuse flag")]
    NoReuse,
    #[error("`.batch` is at most 5 with `Y`, and needs a stall")]
    Batch,
    #[error("the descriptor is a uniform register, 00 to 3f")]
    Descriptor,
}
