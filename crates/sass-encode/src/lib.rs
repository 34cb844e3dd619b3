//! Turns one SASS instruction into its machine word and back. It knows no source file and no cubin.
//!
//! A word is a `u128` on every architecture. Below sm_70 the instruction is its low half, and the
//! instruction's share of the control word stands at bit 105, where later architectures have it.
//!
//! This crate is a part of `sass-asm`, which has the stable interface.

mod access;
mod arch;
mod control;
mod decode;
mod encode;
mod error;
mod explain;
mod float;
mod index;
mod instruction;
mod matcher;

mod pattern;
mod print;
mod slot;
mod tables;
mod template;

pub use access::{Access, Role, Usage, register_bound, usage};
pub use arch::{Arch, UnknownArch, Variant};
pub use control::Control;
pub use decode::{decode, decode_exactly, may_have_target, mnemonic, target};
pub use encode::{Encoded, Known, encode};
pub use error::{EncodeError, Expected, Fault};
pub use explain::{BitField, fields, forms};
pub use float::Float;
pub use index::mnemonics;
pub use instruction::{Guard, Instruction, Part, Register, Signs};

pub use pattern::NamePattern;
pub use print::{Syntax, push_decimal, push_hex};
pub use sass_isa::{File, Pattern};
pub use slot::Slot;
pub use tables::{BySymbol, Symbol};
pub use template::Printer;

/// The unit of each instruction, for `sass-sched`.
pub const UNITS: &str = include_str!("../isa/units.txt");
/// The latencies between units, for `sass-sched`.
pub const LATENCIES: &str = include_str!("../isa/latencies.txt");
