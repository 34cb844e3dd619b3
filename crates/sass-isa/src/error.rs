//! Why a description is refused.

/// A fault in a description file.
#[derive(Debug, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct Error {
    /// `file:line`.
    pub place: String,
    /// What is wrong there.
    pub cause: String,
}
