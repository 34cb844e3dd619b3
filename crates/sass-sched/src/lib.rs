#![doc = include_str!("../README.md")]

mod allocate;
mod barriers;
mod check;
mod distance;
mod flow;
mod latency;
mod liveness;
mod op;
mod pending;
mod program;
mod reorder;
mod reuse;
mod run;
mod stalls;
mod units;

pub use allocate::{AllocationError, Variable};
pub use check::{Finding, Hazard, Remedy};
pub use distance::{Key, Relation, Trail};
pub use flow::{Outline, reconvergence};
pub use latency::{GENERATIONS, Latencies, generation};
pub use op::Op;
pub use program::Program;
pub use run::{Port, REGISTERS, Run, register};
pub use stalls::Unwritten;
pub use units::{Timing, Unit};
