//! What needs a whole function's code: control flow, hazards, control codes and register allocation.
//!
//! This crate is a part of `sass-asm`, which has the stable interface.

mod allocate;
mod barriers;
mod check;
mod liveness;
mod reorder;
mod stalls;
mod distance;
mod flow;
mod latency;
mod op;
mod pending;
mod program;
mod run;
mod units;

pub use check::{Finding, Hazard, Remedy};
pub use distance::{Key, Relation, Trail};
pub use flow::{Outline, reconvergence};
pub use latency::{GENERATIONS, Latencies, generation};
pub use op::Op;
pub use program::Program;
pub use run::{Port, REGISTERS, Run, register};
pub use allocate::{AllocationError, Variable};
pub use units::{Timing, Unit};
