//! Operators, and the values of constant expressions.

use std::iter::Peekable;

use crate::reader::Reader;
use crate::{Expression, Node, Statement, SyntaxError, integer};

/// An operator between two expressions. `=` stands only at the top of an argument.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Operator {
    Multiply,
    Divide,
    Remainder,
    Add,
    Subtract,
    ShiftLeft,
    ShiftRight,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    And,
    Xor,
    Or,
    Both,
    Either,
    Assign,
}

use Operator::*;

/// Each with its spelling, and how tightly it binds, as in C.
const OPERATORS: [(Operator, &str, u8); 19] = [
    (Multiply, "*", 10),
    (Divide, "/", 10),
    (Remainder, "%", 10),
    (Add, "+", 9),
    (Subtract, "-", 9),
    (ShiftLeft, "<<", 8),
    (ShiftRight, ">>", 8),
    (Less, "<", 7),
    (AtMost, "<=", 7),
    (Greater, ">", 7),
    (AtLeast, ">=", 7),
    (Equal, "==", 6),
    (Unequal, "!=", 6),
    (And, "&", 5),
    (Xor, "^", 4),
    (Or, "|", 3),
    (Both, "&&", 2),
    (Either, "||", 1),
    (Assign, "=", 0),
];

impl Operator {
    pub(crate) fn spelt(text: &str) -> Self {
        OPERATORS.iter().find(|row| row.1 == text).map_or(Assign, |row| row.0)
    }

    pub(crate) fn text(self) -> &'static str {
        OPERATORS[self as usize].1
    }

    pub(crate) fn precedence(self) -> u8 {
        OPERATORS[self as usize].2
    }

    fn apply(self, left: i128, right: i128) -> Option<i128> {
        let places = || u32::try_from(right).ok().filter(|&places| places < 127);
        Some(match self {
            Multiply => left.checked_mul(right)?,
            Divide => left.checked_div(right)?,
            Remainder => left.checked_rem(right)?,
            Add => left.checked_add(right)?,
            Subtract => left.checked_sub(right)?,
            ShiftLeft => left.checked_mul(1 << places()?)?,
            ShiftRight => left >> places()?,
            Less => (left < right).into(),
            AtMost => (left <= right).into(),
            Greater => (left > right).into(),
            AtLeast => (left >= right).into(),
            Equal => (left == right).into(),
            Unequal => (left != right).into(),
            And => left & right,
            Xor => left ^ right,
            Or => left | right,
            Both | Either => (right != 0).into(),
            Assign => return None,
        })
    }
}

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

fn with_expression(
    text: &str,
    value: impl FnOnce(&Expression) -> Result<i128, String>,
) -> Result<i128, String> {
    let (line, mut statement) = (format!(".value {text}"), Statement::default());
    let mut reader = Reader::new(&line, false);
    reader.read(&mut statement).transpose().map_err(|error| error.cause)?;
    match &statement.arguments[..] {
        [only] if reader.read(&mut Statement::default()).is_none() => value(only),
        _ => Err("expected one expression".into()),
    }
}

/// The value of a text that is one expression of whole numbers, or why it has none.
pub fn evaluate(text: &str) -> Result<i128, String> {
    integer(text.trim())
        .map_or_else(|| with_expression(text, |own| own.number().map_err(|error| error.cause)), Ok)
}

/// The same for plain arithmetic, on which all languages agree: sums, products, left shifts, and divisions that leave nothing over.
pub fn evaluate_plainly(text: &str) -> Option<i128> {
    fn is_plain(expression: &Expression) -> bool {
        match &expression.value {
            Node::Number(digits) => {
                !digits.starts_with('0') || !digits[1..].starts_with(|c: char| c.is_ascii_digit())
            }
            Node::Negate(inner) => is_plain(inner),
            Node::Binary(Divide, pair)
                if pair[0].number().ok().zip(pair[1].number().ok()).and_then(|(a, b)| a.checked_rem(b))
                    != Some(0) =>
            {
                false
            }
            Node::Binary(Add | Subtract | Multiply | Divide | ShiftLeft, pair) => pair.iter().all(is_plain),
            _ => false,
        }
    }
    with_expression(text, |own| own.number().ok().filter(|_| is_plain(own)).ok_or_else(String::new)).ok()
}
