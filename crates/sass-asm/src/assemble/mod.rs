//! Source text to a cubin, in one pass. Names that are not known yet are resolved when their function or the file ends.

mod arguments;
mod assembler;
mod code;
mod complete;
mod data;
mod data_block;
mod dispatch;
mod finish;
mod frame;
mod function;
mod hazards;
mod header;
mod host;
mod incomplete;
mod layout;
mod line;
mod listing;
mod listing_notes;
mod names;
mod operands;
mod parameter;
mod passes;
mod refusal;
mod repeat;
mod resolve;
mod session;
mod stated_target;
mod stray;
mod tally;
mod value_type;

pub use assembler::Assembled;
pub(crate) use assembler::Donor;
pub(crate) use finish::write_module;
pub(crate) use host::Host;
