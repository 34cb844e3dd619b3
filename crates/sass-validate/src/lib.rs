#![doc = include_str!("../README.md")]

mod addresses;
mod assumed;
mod classes;
mod code;
mod compare;
mod divergence;
mod flow;
mod function;
mod location;
mod outcome;
mod proof;
mod timing;
mod values;

pub use compare::{compare, validate};
pub use flow::{BasicBlock, basic_blocks};
pub use function::Function;
pub use outcome::{Cause, Hazard, HazardKind, Mismatch, Obstacle, Unknown, Verdict};
pub use timing::hazards;
