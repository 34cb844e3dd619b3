#![doc = include_str!("../README.md")]

pub mod attribute;
pub mod container;
pub mod convention;
mod elf;
pub mod frame;
mod layout;
pub mod lines;
mod module;
mod note;
mod positions;
mod read;
mod record;
pub mod variables;
mod write;

pub use layout::{Fingerprint, Layout, Mercury, MercuryContent, MercurySection, Override, Segment};
pub use module::*;
pub use note::Tool;
pub use positions::Positions;
pub use read::{Needs, Survey, has_mercury, read, skim, survey};
pub use write::{Notice, Options, Written, write};

/// Why some bytes are no cubin that can be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct ReadError {
    /// The place in the file.
    pub offset: u64,
    /// What is wrong there.
    pub cause: String,
}

impl ReadError {
    fn new(offset: u64, cause: impl Into<String>) -> Self {
        Self { offset, cause: cause.into() }
    }
}

/// Why a module has no cubin.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum WriteError {
    #[error("`{0}` is not defined")]
    Undefined(Name),
    #[error("`{0}` is defined twice")]
    Duplicate(Name),
    #[error("{what} of `{name}` is {value}, which a cubin cannot hold")]
    TooLarge { name: Name, what: &'static str, value: u64 },
}
