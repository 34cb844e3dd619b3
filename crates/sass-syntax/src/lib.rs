#![doc = include_str!("../README.md")]

mod error;
mod evaluate;
mod expression;
mod lexer;
mod listing;
mod literal;
mod macros;
mod operator;
mod rewritten;
#[rustfmt::skip]
#[allow(clippy::all, missing_docs, unused)]
mod parser;
mod print;
mod reader;
mod shape;
mod statement;
mod stream;

pub use error::SyntaxError;
pub use evaluate::{evaluate, evaluate_plainly};
pub use lexer::{count_tokens, is_register_name};
pub use listing::Header;
pub use literal::{ControlCode, integer, push_name, push_string, unquote};
pub use macros::{Preprocessor, has_macros};
pub use operator::Operator;
pub use rewritten::{Origin, Rewritten, SourceFile};
pub use statement::{
    Annotation, Element, Expression, Guard, Hex, Kind, Node, RegisterNumbers, SignFlags, Span, Spanned,
    Statement,
};
pub use stream::{for_each_statement, for_each_statement_in};
