#![doc = include_str!("../README.md")]

mod arch;
mod bits;
mod check;
mod description;
mod error;
mod model;
mod notation;
mod pool;
mod region;
mod registers;
mod semantics;
mod tables;

pub use arch::{ARCHITECTURES, ArchSet, Layout};
pub use bits::{Bits, Pattern, ones};
pub use description::{Description, NamedField, Variant};
pub use error::Error;
pub use model::{Alias, Choice, Field, File, Flag, Form, Kind, Piece, Scoreboards, Signs, Value};
pub use region::Region;
pub use semantics::*;
pub use tables::{Feature, rust_tables};
