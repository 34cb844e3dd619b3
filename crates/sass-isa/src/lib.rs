#![doc = include_str!("../README.md")]

mod arch;
mod bits;
mod check;
mod model;
mod notation;
mod region;
mod registers;
mod tables;

pub use arch::{ARCHITECTURES, ArchSet, Layout};
pub use bits::{Bits, Pattern, ones};
pub use model::{Alias, Barriers, Choice, Field, File, Flag, Form, Kind, Piece, Signs, Value};
pub use notation::{Description, NamedField, Variant};
pub use region::Region;
pub use tables::{Feature, rust_tables};

/// A fault in a description file.
#[derive(Debug, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct Error {
    /// `file:line`.
    pub place: String,
    /// What is wrong there.
    pub cause: String,
}
