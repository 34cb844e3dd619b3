//! Source text to a cubin, in one pass. Names that are not known yet are resolved when their function or the file ends.

mod arguments;
mod assembler;
mod code;
mod complete;
mod data;
mod finish;
mod frame;
mod function;
mod hazards;
mod header;
mod layout;
mod line;
mod listing;
mod names;
mod operands;
mod parameter;
mod passes;
mod refusal;
mod repeat;
mod resolve;
mod session;
mod stray;
mod tally;

pub(crate) use assembler::Donor;
pub use assembler::{Assembled, Assembler};
pub(crate) use finish::write_module;
