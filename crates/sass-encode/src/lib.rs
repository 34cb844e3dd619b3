#![doc = include_str!("../README.md")]

mod access;
mod arch;
mod common_fields;
mod control;
mod decode;
mod encode;
mod error;
mod exact;
mod explain;
mod float;
mod index;
mod instruction;
mod machine;
mod matcher;
mod named_bits;
mod opcode;
mod print;
mod semantics;
mod shape_word;
mod slot;
mod tables;
mod template;

pub use access::{Access, ConstantOperand, Role, Usage, register_bound, usage};
pub use arch::{Arch, UnknownArch, Variant};
pub use common_fields::may_read_bank;
pub use control::Control;
pub use decode::{decode, may_have_constant, may_have_target, mnemonic, target};
pub use encode::{Encoded, encode};
pub use error::{EncodeError, Expected, Fault};
pub use exact::decode_exactly;
pub use explain::{BitField, fields, forms};
pub use float::Float;
pub use index::{has_tied_registers, mnemonics, opcode};
pub use instruction::{Guard, Instruction, Part, Register, Signs};
pub use machine::{Endpoint, Machine, Pair, generation};
pub use named_bits::NAMED_BITS;
pub use opcode::Opcode;
pub use print::{Syntax, push_decimal, push_hex};
pub use sass_isa::{
    Asynchrony, Attribute, Convergence, Cost, Dependence, Effects, Figure, File, Flow, GENERATIONS,
    MOST_PIPES, Order, Pattern, PipeUse, Port, Purpose, Scoreboards, Source, Spaces, Timing, Token, Unit,
};
pub use semantics::{pipe_names, unit_names};
pub use shape_word::ShapeWord;
pub use slot::Slot;
pub use tables::Symbol;
pub use template::Printer;
