//! One instruction as a value.

use std::fmt;

use sass_encode::{Arch, Control, File, Part, Usage, decode_exactly, usage};

use crate::diagnostic::Error;
use crate::diagnostic_code::DiagnosticCode;
use crate::instruction::{decode, encode};

/// One instruction with its control code. Its text is what [`Display`](fmt::Display) prints.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Instruction {
    pub(super) arch: Arch,
    pub(super) word: u128,
}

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
    fn new(own: sass_encode::Register) -> Self {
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

/// When an instruction issues, and the barriers that it waits on and sets. Barriers count from 0 here, and from 1 in text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct ControlCode {
    /// Bit n waits on barrier n.
    pub wait: u8,
    /// The barrier that is held until the operands have been read.
    pub read: Option<u8>,
    /// The barrier that is held until the result has been written.
    pub write: Option<u8>,
    /// `Y`.
    pub yields: bool,
    /// Cycles before the next instruction.
    pub stall: u8,
    /// The operand reuse flags. From sm_70 on they cannot go with `Y`.
    pub reuse: u8,
}

fn operand(signs: sass_encode::Signs, parts: &[Part]) -> Operand {
    let registers = || {
        parts
            .iter()
            .filter_map(|part| if let Part::Register(own) = part { Some(Register::new(*own)) } else { None })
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
            register: Register::new(*own),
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

impl Instruction {
    /// Reads one line of source. A line with no control code gets one that is safe before any other instruction, and after any that has such a code.
    pub fn parse(arch: Arch, line: &str) -> Result<Self, Error> {
        encode(arch, line).map(|word| Self { arch, word })
    }

    /// The instruction with this word, as [`encode`](crate::encode) gives it.
    pub fn from_word(arch: Arch, word: u128) -> Result<Self, Error> {
        (word & !arch.word_mask(0) == 0).then_some(Self { arch, word }).ok_or_else(|| {
            Error::whole(
                DiagnosticCode::InvalidInstruction,
                format!("{word:#x} has bits that no word of {arch} has"),
            )
        })
    }

    /// The instruction's encoding.
    pub fn word(&self) -> u128 {
        self.word
    }

    fn decoded(&self) -> sass_encode::Instruction<'static> {
        let mut decoded = sass_encode::Instruction::default();
        if decode_exactly(self.arch, self.arch.address(0), self.word, &mut decoded) {
            decoded
        } else {
            Default::default()
        }
    }

    /// Its mnemonic, such as `LDG`. That of an unknown word is empty.
    pub fn mnemonic(&self) -> &'static str {
        sass_encode::mnemonic(self.arch, self.word).text()
    }

    /// Its modifiers, such as `E` and `128`.
    pub fn modifiers(&self) -> Vec<&'static str> {
        self.decoded()
            .parts
            .iter()
            .map_while(|part| if let Part::Suffix(name) = part { Some(name.text()) } else { None })
            .collect()
    }

    /// The predicate that guards it, and whether that is negated.
    pub fn guard(&self) -> Option<(Register, bool)> {
        self.decoded().guard.map(|guard| (Register::new(guard.predicate), guard.negated))
    }

    /// Its operands, as its text has them.
    pub fn operands(&self) -> Vec<Operand> {
        let parts = self.decoded().parts;
        let each = parts.chunk_by(|_, next| !matches!(next, Part::Operand { .. }));
        each.filter_map(|own| {
            if let Part::Operand { signs, .. } = own[0] { Some(operand(signs, &own[1..])) } else { None }
        })
        .collect()
    }

    fn registers(&self, writes: bool) -> Vec<Register> {
        let accesses = usage(self.arch, self.word)
            .into_iter()
            .flat_map(|Usage { accesses, .. }| accesses)
            .filter(|access| access.writes == writes);
        accesses
            .flat_map(|access| {
                (0..u16::from(access.count)).map(move |step| {
                    Register::new(sass_encode::Register {
                        number: access.register.number + step,
                        ..access.register
                    })
                })
            })
            .collect()
    }

    /// Every register that it reads. A wide operand gives several.
    pub fn reads(&self) -> Vec<Register> {
        self.registers(false)
    }

    /// Every register that it writes.
    pub fn writes(&self) -> Vec<Register> {
        self.registers(true)
    }

    /// Its control code.
    pub fn control(&self) -> ControlCode {
        let Control { wait, read, write, yields, stall } = Control::of(self.word);
        let has_flags = !yields || self.arch.is_grouped();
        ControlCode {
            wait,
            read,
            write,
            yields,
            stall,
            reuse: if has_flags { (self.word >> 122) as u8 & 0xf } else { 0 },
        }
    }

    /// It with another control code, if it can have that.
    pub fn with_control(self, code: ControlCode) -> Result<Self, Error> {
        let ControlCode { wait, read, write, yields, stall, reuse } = code;
        let word = Control { wait, read, write, yields, stall }.put(self.arch, self.word, reuse);
        word.map(|word| Self { word, ..self })
            .map_err(|fault| Error::whole(DiagnosticCode::InvalidInstruction, format!("`{self}`: {fault}")))
    }
}

impl fmt::Display for Instruction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&decode(self.arch, self.word).unwrap_or_else(|| format!(".inst {:#034x}", self.word)))
    }
}

impl fmt::Debug for Instruction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
