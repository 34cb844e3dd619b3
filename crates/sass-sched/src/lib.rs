#![doc = include_str!("../README.md")]

mod allocate;
mod banks;
mod check;
mod cycles;
mod distance;
mod fill;
mod hazard;
mod in_flight;
mod losses;
mod pipes;
mod reorder;
mod scoreboard;
mod stale_reuse;
mod timeline;
mod written_order;

pub use allocate::{AllocationError, Request, Variable, allocate, file_size};
pub use check::{awaited, check};
pub use cycles::{Bound, Effort, Round, RoundTime};
pub use distance::Trail;
pub use fill::{Mender, fill, flag_reuse, longest_latency};
pub use hazard::{Conflict, Finding, Hazard, Remedy};
pub use losses::{Cause, Loss, Profile};
pub use reorder::reorder;
pub use timeline::Timeline;
