//! The value of a text that is one constant expression.

use crate::literal::integer;
use crate::operator::Operator::{Add, Divide, Multiply, ShiftLeft, Subtract};
use crate::reader::Reader;
use crate::statement::{Expression, Node, Statement};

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

/// Whether an expression of whole numbers might mean something else in a float's place: it has a number that may be bits, or a quotient that is cut.
pub(crate) fn is_other_as_float(text: &str) -> bool {
    fn is_other(expression: &Expression) -> bool {
        match &expression.value {
            Node::Number(digits) => digits.contains(['x', 'X', 'b', 'B']),
            Node::Negate(inner) | Node::Invert(inner) => is_other(inner),
            Node::Binary(operator, pair) => {
                (*operator == Divide && is_cut(pair)) || pair.iter().any(is_other)
            }
            _ => false,
        }
    }
    with_expression(text, |own| Ok(is_other(own).into())) == Ok(1)
}

/// Whether dividing the first by the second leaves something over.
fn is_cut(pair: &[Expression; 2]) -> bool {
    pair[0].number().ok().zip(pair[1].number().ok()).and_then(|(a, b)| a.checked_rem(b)) != Some(0)
}

/// As [`evaluate`], but only for plain arithmetic, on which all languages agree: sums, products, left shifts, and divisions that leave nothing over.
pub fn evaluate_plainly(text: &str) -> Option<i128> {
    fn is_plain(expression: &Expression) -> bool {
        match &expression.value {
            Node::Number(digits) => {
                !digits.starts_with('0') || !digits[1..].starts_with(|c: char| c.is_ascii_digit())
            }
            Node::Negate(inner) => is_plain(inner),
            Node::Binary(Divide, pair) if is_cut(pair) => false,
            Node::Binary(Add | Subtract | Multiply | Divide | ShiftLeft, pair) => pair.iter().all(is_plain),
            _ => false,
        }
    }
    with_expression(text, |own| own.number().ok().filter(|_| is_plain(own)).ok_or_else(String::new)).ok()
}
