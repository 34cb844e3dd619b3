//! The trees and the values of constant expressions.

use std::iter::Peekable;

use crate::error::SyntaxError;
use crate::literal::integer;
use crate::operator::Operator::{self, Assign, Both, Divide, Either, Remainder};
use crate::statement::{Expression, Node};

impl Expression<'_> {
    pub(crate) fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::new(left.span.start, right.span.end, Node::Binary(operator, Box::new([left, right])))
    }

    /// The tree of `first` and of what follows it.
    #[inline]
    pub(crate) fn chain(first: Self, rest: Vec<(Operator, Self)>) -> Self {
        if rest.is_empty() { first } else { first.climb(&mut rest.into_iter().peekable(), 0) }
    }

    fn climb(mut self, rest: &mut Peekable<impl Iterator<Item = (Operator, Self)>>, least: u8) -> Self {
        while let Some((operator, right)) = rest.next_if(|next| next.0.precedence() >= least) {
            self = Self::binary(operator, self, right.climb(rest, operator.precedence() + 1));
        }
        self
    }

    /// Its value, if it is made of whole numbers.
    pub fn number(&self) -> Result<i128, SyntaxError> {
        let error = |cause: String| SyntaxError { span: self.span, cause };
        let value = match &self.value {
            Node::Number(text) => {
                return integer(text).ok_or_else(|| error(format!("`{text}` is no whole number")));
            }
            Node::Negate(inner) => inner.number()?.checked_neg(),
            Node::Invert(inner) => Some(!inner.number()?),
            Node::Not(inner) => Some((inner.number()? == 0).into()),
            Node::Binary(operator, pair) if *operator != Assign => match (operator, pair[0].number()?) {
                (Both, 0) => Some(0),
                (Either, left) if left != 0 => Some(1),
                (_, left) => match pair[1].number()? {
                    0 if matches!(operator, Divide | Remainder) => {
                        return Err(error("this divides by zero".into()));
                    }
                    right => operator.apply(left, right),
                },
            },
            Node::Name(name) => return Err(error(format!("expected a number, and `{name}` is no constant"))),
            _ => return Err(error("expected a number".into())),
        };
        value.ok_or_else(|| error("this number is too large".into()))
    }
}
