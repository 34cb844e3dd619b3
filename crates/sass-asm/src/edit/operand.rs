//! Registers and operands, as users read and set them.

use std::fmt;

use sass_encode::{File, Part, Symbol};

use crate::diagnostic::Error;
use crate::diagnostic_code::DiagnosticCode;

/// A set of registers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum RegisterFile {
    /// `R0`
    General,
    /// `UR0`
    Uniform,
    /// `P0`
    Predicate,
    /// `UP0`
    UniformPredicate,
    /// `B0`
    Barrier,
    /// `CC`, below sm_70.
    Flags,
}

/// One register.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Register {
    /// The register file that the register is in.
    pub file: RegisterFile,
    /// Its number. `RZ`, `URZ`, `PT` and `UPT` have none.
    pub number: Option<u16>,
}

impl Register {
    /// The register with this number, or with none the file's zero register.
    pub fn new(file: RegisterFile, number: impl Into<Option<u16>>) -> Self {
        Self { file, number: number.into() }
    }

    fn encoded(self) -> sass_encode::Register {
        let file = [File::R, File::UR, File::P, File::UP, File::B, File::CC][self.file as usize];
        sass_encode::Register { file, number: self.number.unwrap_or(sass_encode::Register::ZERO) }
    }

    pub(super) fn of(own: sass_encode::Register) -> Self {
        let file = match own.file {
            File::R => RegisterFile::General,
            File::UR => RegisterFile::Uniform,
            File::P => RegisterFile::Predicate,
            File::UP => RegisterFile::UniformPredicate,
            File::B => RegisterFile::Barrier,
            File::CC => RegisterFile::Flags,
        };
        Self { file, number: Some(own.number).filter(|&number| number != sass_encode::Register::ZERO) }
    }
}

/// One operand.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Operand {
    /// A register.
    #[non_exhaustive]
    Register {
        /// Which.
        register: Register,
        /// Whether it has `-`, `~` or `!`.
        negated: bool,
        /// Whether it stands between bars.
        absolute: bool,
    },
    /// A whole number. A branch's target is [`Kernel::target`](crate::Kernel::target).
    Integer(i128),
    /// A float.
    Float(f64),
    /// A name, such as `SR_TID.X`.
    Name(String),
    /// `c[0x0][0x160]`
    #[non_exhaustive]
    Constant {
        /// The bank.
        bank: u8,
        /// The register that is added to the offset.
        index: Option<Register>,
        /// The offset.
        offset: i64,
    },
    /// Any other operand in brackets.
    #[non_exhaustive]
    Memory {
        /// Its registers, with the descriptor if the text shows one.
        registers: Vec<Register>,
        /// The constant that the address adds to its registers.
        offset: i64,
    },
}

pub(super) fn operand(signs: sass_encode::Signs, parts: &[Part]) -> Operand {
    let registers = || {
        parts
            .iter()
            .filter_map(|part| if let Part::Register(own) = part { Some(Register::of(*own)) } else { None })
    };
    let numbers: Vec<i128> = parts
        .iter()
        .filter_map(|part| if let Part::Integer(number, _) = part { Some(*number) } else { None })
        .collect();
    match parts {
        [Part::Name(space), Part::Open, Part::Integer(bank, _), ..] if space.text() == "c" => {
            Operand::Constant {
                bank: *bank as u8,
                index: registers().find(|own| own.number.is_some()),
                offset: numbers.get(1).map_or(0, |&offset| offset as i64),
            }
        }
        _ if parts.contains(&Part::Open) => Operand::Memory {
            registers: registers().collect(),
            offset: numbers.last().map_or(0, |&offset| offset as i64),
        },
        [Part::Register(own), ..] => Operand::Register {
            register: Register::of(*own),
            negated: signs[..3].contains(&true),
            absolute: signs[3],
        },
        [Part::Integer(number, _), ..] => Operand::Integer(*number),
        [Part::Set(members), ..] => Operand::Integer((*members).into()),
        [Part::Float(float), ..] => Operand::Float(float.value()),
        _ => Operand::Name(
            parts
                .iter()
                .filter_map(|part| {
                    if let Part::Name(name) | Part::Suffix(name) = part { Some(name.text()) } else { None }
                })
                .collect::<Vec<_>>()
                .join("."),
        ),
    }
}

impl fmt::Display for Register {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.encoded().fmt(out)
    }
}

/// It reads what [`Display`](fmt::Display) prints, such as `R4` or `URZ`.
impl std::str::FromStr for Register {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        use RegisterFile::*;

        let number = name.trim_start_matches(char::is_alphabetic).parse::<u8>().ok().map(u16::from);
        let all =
            [General, Uniform, Predicate, UniformPredicate, Barrier].map(|file| Self::new(file, number));
        let found = all.into_iter().chain([Self::new(Flags, 0)]).find(|own| own.to_string() == name);
        found.ok_or_else(|| Error::whole(DiagnosticCode::Syntax, format!("`{name}` is no register")))
    }
}

impl From<Register> for Operand {
    fn from(register: Register) -> Self {
        Self::Register { register, negated: false, absolute: false }
    }
}

impl Operand {
    /// `c[bank][offset]`
    pub fn constant(bank: u8, offset: i64) -> Self {
        Self::Constant { bank, index: None, offset }
    }

    /// Its parts, in place of `old`. An operand of the same kind keeps what [`Operand`] does not show, such as `.64`.
    /// A float is spelt as `decimal`.
    pub(super) fn parts<'a>(&self, old: &[Part<'a>], decimal: &'a str) -> Option<Vec<Part<'a>>> {
        let [Part::Operand { signs: old_signs, .. }, rest @ ..] = old else { return None };
        let (mut signs, number) = ([false; 4], |value: i128| Part::Integer(value, None));
        let kept = |suffix: &&Part| matches!(suffix, Part::Suffix(name) if name.text() != "reuse");
        let parts: Vec<Part> = match self {
            &Self::Register { register, negated, absolute } => {
                let is_predicate =
                    matches!(register.file, RegisterFile::Predicate | RegisterFile::UniformPredicate);
                signs[if is_predicate {
                    0
                } else if old_signs[1] {
                    1
                } else {
                    2
                }] = negated;
                signs[3] = absolute;
                let suffixes = rest.iter().filter(kept).filter(|_| matches!(rest, [Part::Register(_), ..]));
                [Part::Register(register.encoded())].into_iter().chain(suffixes.copied()).collect()
            }
            Self::Integer(value) => vec![if let [Part::Set(_), ..] = rest {
                Part::Set((*value).try_into().ok()?)
            } else {
                number(*value)
            }],
            Self::Float(_) => vec![Part::Decimal(decimal)],
            Self::Name(name) => {
                let mut names = name.split('.').map(Symbol::new);
                names.next().map(Part::Name).into_iter().chain(names.map(Part::Suffix)).collect()
            }
            &Self::Constant { bank, index, offset } => {
                if rest.first() == Some(&Part::Name(Symbol::new("c"))) {
                    signs = *old_signs;
                }
                let head =
                    [Part::Name(Symbol::new("c")), Part::Open, number(bank.into()), Part::Close, Part::Open];
                let index = index.map(|own| Part::Register(own.encoded()));
                head.into_iter().chain(index).chain([number(offset.into()), Part::Close]).collect()
            }
            Self::Memory { registers, offset } => {
                let (mut parts, mut new) = (rest.to_vec(), registers.iter());
                for part in parts.iter_mut().filter(|part| matches!(part, Part::Register(_))) {
                    *part = Part::Register(new.next()?.encoded());
                }
                let end =
                    parts.iter().rposition(|part| *part == Part::Close).filter(|_| new.next().is_none())?;
                match &mut parts[end - 1] {
                    own @ Part::Integer(..) => *own = number((*offset).into()),
                    _ if *offset != 0 => parts.insert(end, number((*offset).into())),
                    _ => {}
                }
                parts
            }
        };
        Some([Part::Operand { signs, spaced: false }].into_iter().chain(parts).collect())
    }
}
