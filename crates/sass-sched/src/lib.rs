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

pub use allocate::{AllocationError, Variable};
pub use check::{Finding, Hazard, Remedy};
pub use distance::Trail;
pub use flow::{Outline, reconvergence};
pub use latency::{Key, Latencies};
pub use op::Op;
pub use program::Program;
pub use run::{REGISTERS, Run, register};
pub use sass_encode::{Dependence, Port, Timing, Unit};
pub use stalls::Unwritten;
