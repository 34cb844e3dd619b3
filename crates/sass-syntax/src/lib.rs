#![doc = include_str!("../README.md")]

mod expression;
mod lexer;
mod listing;
mod literal;
mod macros;
mod rewritten;
#[rustfmt::skip]
#[allow(clippy::all, missing_docs, unused)]
mod parser;
mod print;
mod reader;
mod shape;
mod statement;
mod stream;

pub use expression::{Operator, evaluate, evaluate_plainly};
pub use lexer::{count_tokens, is_register_name};
pub use listing::Header;
pub use literal::{ControlCode, integer, push_name, push_string, unquote};
pub use macros::{Preprocessor, has_macros};
pub use rewritten::{Origin, Rewritten, SourceFile};
pub use shape::RegisterNumbers;
pub use statement::{
    Annotation, Element, Expression, Guard, Hex, Kind, Node, SignFlags, Span, Spanned, Statement,
};
pub use stream::{for_each_statement, for_each_statement_in};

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
