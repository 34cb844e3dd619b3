#![doc = include_str!("../README.md")]

mod arch;
mod bits;
mod check;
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
pub use error::Error;
pub use model::{Alias, Choice, Field, File, Flag, Form, Kind, Piece, Scoreboards, Signs, Value};
pub use notation::{Description, NamedField, Variant};
pub use region::Region;
pub use semantics::*;
pub use tables::{Feature, rust_tables};
