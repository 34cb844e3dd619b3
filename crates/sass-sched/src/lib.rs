//! What needs a whole function's code: control flow, hazards, control codes and register allocation.
//!
//! This crate is a part of `sass-asm`, which has the stable interface.

mod flow;
mod program;

pub use flow::{Exit, Outline, reconvergence};
pub use program::Program;
