#![doc = include_str!("../README.md")]

pub mod attribute;
pub mod container;
pub mod convention;
mod elf;
mod error;
pub mod frame;
mod layout;
mod line_step;
mod line_table;
pub mod lines;
mod module;
mod name;
mod note;
mod place;
mod positions;
mod read;
mod record;
mod section;
pub mod source_lines;
mod target;
mod unwind;
pub mod variables;
mod write;

pub use elf::first_difference;
pub use error::{ReadError, WriteError};
pub use layout::{Fingerprint, Layout, Mercury, MercuryContent, MercurySection, OddFrame, Override, Segment};
pub use module::{Function, Home, Module, Parameter, Resources, Shared, Symbol, binding, kind};
pub use name::{Name, bytes_of, name_of};
pub use note::Tool;
pub use place::{AddressKind, Offset, Place};
pub use positions::Positions;
pub use read::{Needs, Survey, has_mercury, read, skim, survey};
pub use section::{Fixup, Relocation, Section, Storage};
pub use target::Target;
pub use write::{Notice, Options, Written, write};
