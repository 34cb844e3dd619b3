#![doc = include_str!("../README.md")]

mod addresses;
mod body;
mod branch_stack;
mod cfg;
mod convention;
mod dependence;
mod divergence;
mod edges;
mod exit;
mod fixpoint;
mod inst;
mod layout;
mod lift;
mod limits;
mod liveness;
mod op;
mod reg;
mod reg_set;

pub use addresses::{is_table_jump, jump_table_address};
pub use body::Body;
pub use branch_stack::BranchStack;
pub use cfg::Cfg;
pub use convention::Convention;
pub use dependence::DepGraph;
pub use divergence::for_each_shared_write;
pub use exit::Exit;
pub use fixpoint::Worklist;
pub use inst::{Fixup, FixupKind, Inst, InstId, Label, Mark, Open, Relocation, Target};
pub use layout::{FixupError, Layout, Offsets, label_offset};
pub use lift::subroutine_starts;
pub use limits::{Limit, register_limits};
pub use liveness::Liveness;
pub use op::{CountedWait, Guard, Op, Ops, SharedBytes};
pub use reg::{Reg, RegRange};
pub use reg_set::RegSet;
