//! The values of expressions, and the arguments of a directive one by one.

use std::borrow::Cow;

use cubin_write::Name;
use sass_syntax::{Expression, Node, Operator, Span, Spanned, unquote};

use crate::diagnostic::{Outcome, Problem};

/// An expression's value: a number, plus a name, or a function and one of its labels.
#[derive(Debug, Clone, Default)]
pub struct Sum<'s> {
    pub name: Option<Cow<'s, str>>,
    pub label: Option<Cow<'s, str>>,
    pub addend: i64,
}

/// `LABEL+N`, as some text has it.
pub struct LabelUse {
    pub name: String,
    pub addend: i64,
    pub span: sass_syntax::Span,
}

pub fn name<'s>(expression: &Expression<'s>) -> Outcome<Cow<'s, str>> {
    match expression.value {
        Node::Name(name) => Ok(name.into()),
        Node::String(quoted) => unquote(quoted).map(Cow::Owned).ok_or_else(|| {
            Problem::new(expression.span, r#"a string holds text and the escapes `\\`, `\"` and `\xNN`"#)
        }),
        _ => Err(Problem::new(expression.span, "expected a name")),
    }
}

pub fn number(expression: &Expression) -> Outcome<i128> {
    Ok(expression.number()?)
}

/// `value` in a narrower type.
pub fn fit<T: TryFrom<i128>>(value: i128, span: Span) -> Outcome<T> {
    T::try_from(value)
        .map_err(|_| Problem::new(span, format!("{value} is out of range for {} bits", 8 * size_of::<T>())))
}

pub fn has_name(expression: &Expression) -> bool {
    match &expression.value {
        Node::Name(_) | Node::String(_) => true,
        Node::Binary(_, pair) => pair.iter().any(has_name),
        _ => false,
    }
}

pub fn sum<'s>(expression: &Expression<'s>) -> Outcome<Sum<'s>> {
    fn add<'s>(total: &mut Sum<'s>, expression: &Expression<'s>, sign: i128) -> Outcome {
        match &expression.value {
            Node::Binary(operator @ (Operator::Add | Operator::Subtract), pair) => {
                add(total, &pair[0], sign)?;
                add(total, &pair[1], if *operator == Operator::Add { sign } else { -sign })?;
            }
            Node::Name(_) | Node::String(_) if sign > 0 && total.name.is_none() => {
                total.name = Some(name(expression)?)
            }
            Node::Name(_) | Node::String(_) if sign > 0 && total.label.is_none() => {
                total.label = Some(name(expression)?)
            }
            _ if has_name(expression) => {
                return Err(Problem::new(
                    expression.span,
                    "a name can only have a number, or a label of that function, added to it",
                ));
            }
            _ => {
                total.addend = fit(
                    number(expression)?.saturating_mul(sign).saturating_add(total.addend.into()),
                    expression.span,
                )?
            }
        }
        Ok(())
    }
    let mut total = Sum::default();
    add(&mut total, expression, 1).map(|()| total)
}

/// The row of `table` that a word names.
pub fn word<T: Copy>(expression: &Expression, table: &[(&str, T)]) -> Outcome<T> {
    let found = table.iter().find(|row| expression.value == Node::Name(row.0)).map(|row| row.1);
    found.ok_or_else(|| {
        Problem::new(
            expression.span,
            format!("expected one of {}", table.iter().map(|row| row.0).collect::<Vec<_>>().join(", ")),
        )
    })
}

/// As [`word`], or a number of 4 bits.
pub fn word_or_number(expression: &Expression, table: &[(&str, u8)]) -> Outcome<u8> {
    number(expression)
        .ok()
        .filter(|value| (0..16).contains(value))
        .map_or_else(|| word(expression, table), |value| Ok(value as u8))
}

/// The arguments that are still to be read.
pub struct Arguments<'a, 's> {
    pub head: Spanned<&'s str>,
    rest: &'a [Expression<'s>],
    /// The span of the argument that was read last.
    pub last: Span,
}

impl<'a, 's> Arguments<'a, 's> {
    pub fn new(head: Spanned<&'s str>, rest: &'a [Expression<'s>]) -> Self {
        Self { head, rest, last: head.span }
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn peek(&self) -> Option<&'a Node<'s>> {
        self.rest.first().map(|next| &next.value)
    }

    pub fn next_if(&mut self, wanted: impl FnOnce(&Node) -> bool) -> Option<&'a Expression<'s>> {
        self.rest.first().filter(|next| wanted(&next.value))?;
        self.rest.split_off_first().inspect(|next| self.last = next.span)
    }

    pub fn optional(&mut self) -> Option<&'a Expression<'s>> {
        self.next_if(|_| true)
    }

    pub fn next(&mut self, what: &str) -> Outcome<&'a Expression<'s>> {
        self.optional()
            .ok_or_else(|| Problem::new(self.last, format!("`{}` needs {what} after this", self.head.value)))
    }

    pub fn number<T: TryFrom<i128>>(&mut self) -> Outcome<T> {
        fit(number(self.next("a number")?)?, self.last)
    }

    /// A 32-bit word, signed or not.
    pub fn word(&mut self) -> Outcome<u32> {
        let value: i128 = self.number()?;
        i32::try_from(value).map(|value| value as u32).or(fit(value, self.last))
    }

    pub fn name(&mut self) -> Outcome<Name> {
        name(self.next("a name")?).map(Cow::into_owned)
    }

    pub fn alignment(&mut self) -> Outcome<u64> {
        let align: u32 = self.number()?;
        if align.count_ones() > 1 {
            Err(Problem::new(self.last, "an alignment is a power of two"))
        } else {
            Ok(align.into())
        }
    }

    /// The next argument as `key=value`, if there is one more.
    pub fn keyword(&mut self) -> Outcome<Option<(Spanned<&'s str>, &'a Expression<'s>)>> {
        let Some(next) = self.optional() else { return Ok(None) };
        match &next.value {
            Node::Binary(Operator::Assign, pair) => match pair[0].value {
                Node::Name(key) => Ok(Some((Spanned { span: pair[0].span, value: key }, &pair[1]))),
                _ => Err(Problem::new(pair[0].span, "expected a name before `=`")),
            },
            _ => Err(Problem::new(next.span, "expected `name=value`")),
        }
    }

    /// Reads all that are left.
    pub fn each<T>(&mut self, mut read: impl FnMut(&mut Self) -> Outcome<T>) -> Outcome<Vec<T>> {
        std::iter::from_fn(|| (!self.is_empty()).then(|| read(self))).collect()
    }

    pub fn end(&self) -> Outcome {
        self.rest.first().map_or(Ok(()), |extra| {
            Err(Problem::new(extra.span, format!("`{}` takes no more arguments", self.head.value)))
        })
    }
}

/// `LABEL` or `LABEL+N`.
pub fn label_use(expression: &Expression) -> Outcome<LabelUse> {
    match sum(expression)? {
        Sum { name: Some(name), label: None, addend } => {
            Ok(LabelUse { name: name.into(), addend, span: expression.span })
        }
        _ => Err(Problem::new(expression.span, "expected a label")),
    }
}
