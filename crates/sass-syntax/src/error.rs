//! Why text cannot be read.

use crate::statement::Span;

/// Text that is no statement.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct SyntaxError {
    /// Where it is.
    pub span: Span,
    /// What is wrong there.
    pub cause: String,
}

impl SyntaxError {
    pub(crate) fn new(start: usize, end: usize, cause: impl Into<String>) -> Self {
        Self { span: Span { start, end }, cause: cause.into() }
    }
}
