#![doc = include_str!("../README.md")]

mod allocate;
mod check;
mod distance;
mod fill;
mod hazard;
mod in_flight;
mod latency;
mod reorder;
mod scoreboard;
mod timeline;

pub use allocate::{AllocationError, Request, Variable, allocate, file_size};
pub use check::{awaited, check};
pub use distance::Trail;
pub use fill::{fill, flag_reuse};
pub use hazard::{Conflict, Finding, Hazard, Remedy};
pub use latency::{Key, Latencies};
pub use reorder::reorder;
pub use timeline::Timeline;
