//! The operators of expressions: their spelling, their precedence and their arithmetic.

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

    /// `None` if the result is undefined or too large.
    pub(crate) fn apply(self, left: i128, right: i128) -> Option<i128> {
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
