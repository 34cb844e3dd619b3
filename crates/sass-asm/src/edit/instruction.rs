//! One instruction as a value.

use std::fmt;

use sass_encode::{Arch, Control, Flow, Order, Part, Spaces, Usage, decode_exactly, usage};
use sass_ir::InstId;

use super::operand::{Operand, Register, operand};
use crate::assemble::LoneLine;
use crate::diagnostic::Error;
use crate::diagnostic_code::DiagnosticCode;
use crate::instruction::text_at;
use crate::options::Assembler;

/// One instruction with its control code. Its text is what [`Display`](fmt::Display) prints. Two are equal if their words are.
#[derive(Clone, Copy)]
pub struct Instruction {
    pub(super) arch: Arch,
    pub(super) word: u128,
    /// Whether its control code is to be chosen where it lands.
    pub(super) is_uncoded: bool,
    /// The first bit of the field of a descriptor that is to be found there.
    pub(super) descriptor: Option<u8>,
    /// The kernel that it has been taken out of, and its id there.
    pub(super) home: Option<(u32, InstId)>,
}

/// What an instruction does beyond its registers.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effects {
    /// The kinds of memory that it may read: `global`, `shared`, `local`, `constant`, `tensor` and a few more.
    pub loads: Vec<&'static str>,
    /// Those that it may write.
    pub stores: Vec<&'static str>,
    /// Whether it may branch, call, return or end the thread.
    pub jumps: bool,
    /// Whether other threads may rely on its order, so that no access to memory moves across it.
    pub orders_memory: bool,
    /// Whether nothing at all moves across it.
    pub is_fixed: bool,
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

impl Instruction {
    pub(super) fn plain(arch: Arch, word: u128) -> Self {
        Self { arch, word, is_uncoded: false, descriptor: None, home: None }
    }

    /// Reads one line of source. A line with no control code shows a slow one. In a [`Kernel`](crate::Kernel) it gets the
    /// one that it needs there, and an access to global memory that names no descriptor gets the kernel's.
    pub fn parse(arch: Arch, line: &str) -> Result<Self, Error> {
        let LoneLine { word, has_safe_code, descriptor } = Assembler::new().arch(arch).lone_line(line)?;
        Ok(Self { is_uncoded: has_safe_code, descriptor, ..Self::plain(arch, word) })
    }

    /// The instruction with this word, as [`encode`](crate::encode) gives it.
    pub fn from_word(arch: Arch, word: u128) -> Result<Self, Error> {
        (word & !arch.word_mask(0) == 0).then_some(Self::plain(arch, word)).ok_or_else(|| {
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
        self.decoded().guard.map(|guard| (Register::of(guard.predicate), guard.negated))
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

    /// It with another operand at this position of [`Self::operands`], if some form of it takes that.
    pub fn with_operand(self, position: usize, new: impl Into<Operand>) -> Result<Self, Error> {
        let refusal = |cause: String| {
            Error::whole(DiagnosticCode::InvalidInstruction, format!("`{self}`, operand {position}: {cause}"))
        };
        let new = new.into();
        let decimal = match new {
            Operand::Float(value) if value.is_finite() => format!("{value:e}"),
            Operand::Float(value) if value.is_nan() => "+QNAN".into(),
            Operand::Float(value) => if value > 0.0 { "+INF" } else { "-INF" }.into(),
            _ => String::new(),
        };
        let mut instruction: sass_encode::Instruction = self.decoded();
        let count = instruction.parts.len();
        let mut starts =
            (0..count).filter(|&at| matches!(instruction.parts[at], Part::Operand { .. })).skip(position);
        let own = starts.next().ok_or_else(|| refusal("there is no such operand".into()))?
            ..starts.next().unwrap_or(count);
        let parts = new
            .parts(&instruction.parts[own.clone()], &decimal)
            .ok_or_else(|| refusal("the new one is of another shape".into()))?;
        instruction.parts.splice(own, parts);
        let encoded = sass_encode::encode(self.arch, self.arch.address(0), &instruction)
            .map_err(|error| refusal(error.fault.to_string()))?;
        let changed = Self { word: encoded.word, ..self };
        // A descriptor that has been set is no longer left open.
        let descriptors =
            [self, changed].map(|own| usage(own.arch, own.word).and_then(|usage| usage.descriptor));
        Ok(Self { descriptor: self.descriptor.filter(|_| descriptors[0] == descriptors[1]), ..changed })
    }

    /// What it does beyond its registers. A word that is not known may do anything.
    pub fn effects(&self) -> Effects {
        let own = usage(self.arch, self.word).map_or(sass_encode::Effects::OPAQUE, |usage| usage.effects);
        let names = |spaces: Spaces| {
            Spaces::NAMES.iter().filter(|row| row.1.meets(spaces)).map(|row| row.0).collect()
        };
        Effects {
            loads: names(own.loads),
            stores: names(own.stores),
            jumps: !matches!(own.flow, Flow::Next | Flow::Push(_)) || own.order == Order::Opaque,
            orders_memory: own.order >= Order::Strong,
            is_fixed: own.order >= Order::Fixed,
        }
    }

    fn registers(&self, writes: bool) -> Vec<Register> {
        let accesses = usage(self.arch, self.word)
            .into_iter()
            .flat_map(|Usage { accesses, .. }| accesses)
            .filter(|access| access.writes == writes);
        accesses
            .flat_map(|access| {
                (0..u16::from(access.count)).map(move |step| {
                    Register::of(sass_encode::Register {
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
        word.map(|word| Self { word, is_uncoded: false, ..self })
            .map_err(|fault| Error::whole(DiagnosticCode::InvalidInstruction, format!("`{self}`: {fault}")))
    }
}

impl fmt::Display for Instruction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&text_at(self.arch, 0, self.word))
    }
}

impl fmt::Debug for Instruction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl PartialEq for Instruction {
    fn eq(&self, other: &Self) -> bool {
        (self.arch, self.word) == (other.arch, other.word)
    }
}

impl Eq for Instruction {}

impl std::hash::Hash for Instruction {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.arch, self.word).hash(state);
    }
}
