//! Why a file cannot be read, or a module written.

use crate::name::Name;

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
    pub(crate) fn new(offset: u64, cause: impl Into<String>) -> Self {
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
