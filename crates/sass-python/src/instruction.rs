//! Instructions, with their operands and control codes.

use pyo3::prelude::*;

use crate::diagnostic::Inputs;
use crate::input::Arch;
use crate::record::{Field, record, representation, variant_name};

/// One register, such as `Register("R4")`.
#[pyclass(frozen, eq, ord, hash, from_py_object, module = "sass_asm")]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Register(pub sass_asm::Register);

#[pymethods]
impl Register {
    #[new]
    fn new(py: Python, name: &str) -> PyResult<Self> {
        Inputs::NONE.judge(py, name.parse()).map(Self)
    }

    /// `"general"`, `"uniform"`, `"predicate"`, `"uniform_predicate"`, `"barrier"` or `"flags"`.
    #[getter]
    fn file(&self) -> String {
        variant_name(self.0.file)
    }

    /// Its number. `RZ`, `URZ`, `PT` and `UPT` have none.
    #[getter]
    fn number(&self) -> Option<u16> {
        self.0.number
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Register('{}')", self.0)
    }
}

pub fn registers(all: Vec<sass_asm::Register>) -> Vec<Register> {
    all.into_iter().map(Register).collect()
}

/// What an operand holds that is no register.
#[derive(IntoPyObject)]
enum Value {
    Integer(i128),
    Float(f64),
    Name(String),
}

/// One operand of an instruction.
#[pyclass(frozen, eq, from_py_object, module = "sass_asm")]
#[derive(Clone, PartialEq)]
pub struct Operand(sass_asm::Operand);

#[pymethods]
impl Operand {
    /// `c[bank][offset]`
    #[staticmethod]
    fn constant(bank: u8, offset: i64) -> Self {
        Self(sass_asm::Operand::constant(bank, offset))
    }

    /// `"register"`, `"integer"`, `"float"`, `"name"`, `"constant"` or `"memory"`.
    #[getter]
    fn kind(&self) -> String {
        variant_name(&self.0).split([' ', '(']).take(1).collect()
    }

    /// The register that it is, or those in its brackets.
    #[getter]
    fn registers(&self) -> Vec<Register> {
        registers(match &self.0 {
            &sass_asm::Operand::Register { register, .. } => vec![register],
            sass_asm::Operand::Constant { index, .. } => index.iter().copied().collect(),
            sass_asm::Operand::Memory { registers, .. } => registers.clone(),
            _ => Vec::new(),
        })
    }

    /// Its number or its name, or the offset in its brackets.
    #[getter]
    fn value(&self) -> Option<Value> {
        use sass_asm::Operand::*;

        match self.0.clone() {
            Integer(number) => Some(Value::Integer(number)),
            Float(number) => Some(Value::Float(number)),
            Name(name) => Some(Value::Name(name)),
            Constant { offset, .. } | Memory { offset, .. } => Some(Value::Integer(offset.into())),
            _ => None,
        }
    }

    /// The bank of a constant.
    #[getter]
    fn bank(&self) -> Option<u8> {
        if let sass_asm::Operand::Constant { bank, .. } = self.0 { Some(bank) } else { None }
    }

    /// Whether it is a register with `-`, `~` or `!`.
    #[getter]
    fn negated(&self) -> bool {
        matches!(self.0, sass_asm::Operand::Register { negated: true, .. })
    }

    /// Whether it is a register between bars.
    #[getter]
    fn absolute(&self) -> bool {
        matches!(self.0, sass_asm::Operand::Register { absolute: true, .. })
    }

    fn __repr__(own: &Bound<Self>) -> PyResult<String> {
        representation(own, &["kind", "registers", "value"])
    }
}

/// What an operand can be set to. A `str` is a register, or a name such as `SR_TID.X`.
#[derive(FromPyObject)]
pub enum NewOperand {
    Operand(Operand),
    Register(Register),
    Integer(i128),
    Float(f64),
    Name(String),
}

impl From<NewOperand> for sass_asm::Operand {
    fn from(new: NewOperand) -> Self {
        match new {
            NewOperand::Operand(own) => own.0,
            NewOperand::Register(own) => own.0.into(),
            NewOperand::Integer(number) => Self::Integer(number),
            NewOperand::Float(number) => Self::Float(number),
            NewOperand::Name(name) => name.parse::<sass_asm::Register>().map_or(Self::Name(name), Into::into),
        }
    }
}

record! {
    /// What an instruction does beyond its registers.
    Effects {
        /// The kinds of memory that it may read, such as `"global"` and `"shared"`.
        loads: Vec<String>,
        /// Those that it may write.
        stores: Vec<String>,
        /// Whether it may branch, call, return or end the thread.
        jumps: bool,
        /// Whether no access to memory moves across it.
        orders_memory: bool,
        /// Whether nothing at all moves across it.
        is_fixed: bool,
    }
}

/// When an instruction issues, and its barriers. Those count from 0 here, and from 1 in text.
///
/// It is a copy: change it, and pass it to `Instruction.with_control`.
#[pyclass(eq, get_all, set_all, module = "sass_asm")]
#[derive(PartialEq)]
pub struct ControlCode {
    /// Bit n waits on barrier n.
    wait: u8,
    /// The barrier that is held until the operands have been read.
    read: Option<u8>,
    /// The barrier that is held until the result has been written.
    write: Option<u8>,
    /// `Y`.
    yields: bool,
    /// The cycles before the next instruction.
    stall: u8,
    /// The operand reuse flags.
    reuse: u8,
}

#[pymethods]
impl ControlCode {
    fn __repr__(own: &Bound<Self>) -> PyResult<String> {
        representation(own, &["wait", "read", "write", "yields", "stall", "reuse"])
    }
}

/// One instruction with its control code. It never changes; `str` gives its line.
#[pyclass(frozen, eq, hash, from_py_object, module = "sass_asm")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Instruction(pub sass_asm::Instruction);

#[pymethods]
impl Instruction {
    /// Reads one line of source. With no control code, it gets the one that it needs where it lands in a kernel.
    #[staticmethod]
    fn parse(py: Python, arch: Arch, line: &str) -> PyResult<Self> {
        Inputs::NONE.judge(py, sass_asm::Instruction::parse(arch.0, line)).map(Self)
    }

    /// The instruction with this encoding.
    #[staticmethod]
    fn from_word(py: Python, arch: Arch, word: u128) -> PyResult<Self> {
        Inputs::NONE.judge(py, sass_asm::Instruction::from_word(arch.0, word)).map(Self)
    }

    /// Its encoding.
    #[getter]
    fn word(&self) -> u128 {
        self.0.word()
    }

    /// Its mnemonic, such as `"LDG"`.
    #[getter]
    fn mnemonic(&self) -> &'static str {
        self.0.mnemonic()
    }

    /// Its modifiers, such as `"E"` and `"128"`.
    #[getter]
    fn modifiers(&self) -> Vec<&'static str> {
        self.0.modifiers()
    }

    /// The predicate that guards it, and whether that is negated.
    #[getter]
    fn guard(&self) -> Option<(Register, bool)> {
        self.0.guard().map(|(own, is_negated)| (Register(own), is_negated))
    }

    /// Its operands, as its text has them.
    #[getter]
    fn operands(&self) -> Vec<Operand> {
        self.0.operands().into_iter().map(Operand).collect()
    }

    /// What it does beyond its registers.
    #[getter]
    fn effects(&self) -> Effects {
        self.0.effects().get()
    }

    /// Every register that it reads.
    #[getter]
    fn reads(&self) -> Vec<Register> {
        registers(self.0.reads())
    }

    /// Every register that it writes.
    #[getter]
    fn writes(&self) -> Vec<Register> {
        registers(self.0.writes())
    }

    /// A copy of its control code.
    #[getter]
    fn control(&self) -> ControlCode {
        let sass_asm::ControlCode { wait, read, write, yields, stall, reuse, .. } = self.0.control();
        ControlCode { wait, read, write, yields, stall, reuse }
    }

    /// It with another control code.
    fn with_control(&self, py: Python, code: &ControlCode) -> PyResult<Self> {
        let mut own = self.0.control();
        ControlCode {
            wait: own.wait,
            read: own.read,
            write: own.write,
            yields: own.yields,
            stall: own.stall,
            reuse: own.reuse,
        } = *code;
        Inputs::NONE.judge(py, self.0.with_control(own)).map(Self)
    }

    /// It with another operand at this position.
    fn with_operand(&self, py: Python, position: usize, new: NewOperand) -> PyResult<Self> {
        Inputs::NONE.judge(py, self.0.with_operand(position, new)).map(Self)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Instruction {}>", self.0)
    }
}
