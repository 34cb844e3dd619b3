//! Reads SASS source as statements that know their place in the text. It knows no bits.
//!
//! This crate is a part of `sass-asm`, which has the stable interface.

mod lexer;
mod listing;
mod literal;
#[rustfmt::skip]
#[allow(clippy::all, missing_docs, unused)]
mod parser;
mod reader;
mod statement;
mod stream;

pub use listing::Header;
pub use literal::{ControlCode, integer, push_name, push_string, unquote};
pub use statement::{
    Annotation, Element, Expression, Guard, Hex, Kind, Node, Operator, SignFlags, Span, Spanned, Statement,
};
pub use stream::for_each_statement;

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
    fn new(start: usize, end: usize, cause: impl Into<String>) -> Self {
        Self { span: Span { start, end }, cause: cause.into() }
    }
}
