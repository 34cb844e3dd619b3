//! Turns an instruction's elements into the encoder's parts.

use sass_encode::{Float, Guard, Instruction, Part, Register, Symbol};
use sass_syntax::{Element, Expression, Node, Span, Spanned, Statement, integer};

use super::arguments::{self, has_name, number, sum};
use super::code::{Code, Later};
use crate::diagnostic::{Outcome, Problem};
use crate::relocation::{self, Spelling};
use crate::spelling::bank_0_address;

/// The bank of `.constant:`.
const USER_BANK: i128 = 3;

/// Where each part came from, and what each symbolic one stands for.
#[derive(Default)]
pub struct Origins<'s> {
    pub spans: Vec<Span>,
    pub later: Vec<(Later<'s>, Span)>,
    /// Whether a constant is given by its name.
    pub has_names: bool,
}

/// The symbol for a name in any letter case.
#[inline]
pub fn symbol(name: &str) -> Symbol {
    match Symbol::new(name) {
        Symbol::UNKNOWN => [name.to_ascii_uppercase(), name.to_ascii_lowercase()]
            .iter()
            .map(|name| Symbol::new(name))
            .min()
            .unwrap_or(Symbol::UNKNOWN),
        known => known,
    }
}

/// The part that a word is: a register, something that the function has named, or a name.
#[inline]
fn word<'s>(code: &mut Code, statement: &Statement, name: Spanned<&str>) -> Outcome<Part<'s>> {
    if let Some(register) = Register::parse(name.value) {
        return Ok(Part::Register(register));
    }
    if let Some(part) = code.names.part(code.arch, code.words.len(), statement, name)? {
        return Ok(part);
    }
    Ok(match Symbol::new(name.value) {
        Symbol::UNKNOWN => Register::parse(&name.value.to_ascii_uppercase())
            .map_or_else(|| Part::Name(symbol(name.value)), Part::Register),
        known => Part::Name(known),
    })
}

#[inline]
fn literal(text: &str, span: Span) -> Outcome<Part<'_>> {
    let part = match text.strip_prefix('-').unwrap_or(text).as_bytes() {
        [b'0', b'x' | b'X' | b'b' | b'B', ..] => integer(text).map(|number| Part::Integer(number, None)),
        [b'0', b'f' | b'F' | b'd' | b'D' | b'h' | b'H', ..] => Float::from_bits_text(text).map(Part::Float),
        _ => (text.ends_with("NAN") && !text.contains(char::is_numeric) || text.parse::<f64>().is_ok())
            .then_some(Part::Decimal(text)),
    };
    part.ok_or_else(|| Problem::new(span, format!("`{text}` is no number")))
}

impl<'s> Origins<'s> {
    fn expression(
        &mut self,
        code: &Code,
        expression: &Expression<'s>,
        spelling: Spelling,
    ) -> Outcome<Part<'s>> {
        let (spelling, value) = match &expression.value {
            Node::Set(members) => {
                let bit = |member| {
                    number(member)
                        .ok()
                        .filter(|bit| (0..64).contains(bit))
                        .ok_or_else(|| Problem::new(member.span, "expected a small number"))
                };
                return members.iter().try_fold(0, |set, member| Ok(set | 1 << bit(member)?)).map(Part::Set);
            }
            Node::Call(name, inner) if inner.len() == 1 => (
                relocation::part(name).ok_or_else(|| {
                    Problem::new(expression.span, "expected `32@lo`, `32@hi`, `32@fn` or `16@lo`")
                })?,
                &inner[0],
            ),
            _ if has_name(expression) => (spelling, expression),
            _ => return Ok(Part::Integer(number(expression)?, None)),
        };
        let value = sum(value)?;
        if let (Spelling::Address, Some(address), None) =
            (spelling, value.name.as_deref().and_then(|name| code.names.shared(name)), &value.label)
        {
            return Ok(Part::Integer(i128::from(address) + i128::from(value.addend), None));
        }
        self.later.push((Later::Reference(spelling, value), expression.span));
        Ok(Part::Symbolic(""))
    }

    /// The bank and offset that `c[NAME+N]` or ``c[`(NAME)]`` stands for.
    fn named_constant(
        &mut self,
        code: &Code,
        statement: &Statement<'s>,
        terms: &[Spanned<Element<'s>>],
        span: Span,
    ) -> Outcome<Option<(i128, Part<'s>)>> {
        let (name, rest) = match terms {
            [Spanned { value: Element::Expression(index), .. }] if has_name(&statement.arguments[*index]) => {
                return Ok(Some((
                    0,
                    self.expression(code, &statement.arguments[*index], Spelling::Constant)?,
                )));
            }
            [Spanned { value: Element::Word(name), .. }, rest @ ..] if Register::parse(name).is_none() => {
                (*name, rest)
            }
            _ => return Ok(None),
        };
        let mut offset: i128 = 0;
        for term in rest {
            let value = match term.value {
                Element::Number(text) => integer(text),
                Element::Expression(index) => number(&statement.arguments[index]).ok(),
                _ => None,
            };
            offset += i128::from(arguments::fit::<i32>(
                value.ok_or_else(|| Problem::new(term.span, "expected a whole number of bytes"))?,
                term.span,
            )?);
        }
        Ok(Some(
            match code.parameters.get(name).copied().map(Some).or_else(|| bank_0_address(code.arch, name)) {
                Some(Some(address)) => (0, Part::Integer(offset + i128::from(address), None)),
                Some(None) => {
                    return Err(Problem::new(
                        terms[0].span,
                        format!("the address of `{name}` on {} is not known", code.arch),
                    ));
                }
                None => {
                    self.later.push((Later::Constant(name, offset), span));
                    (USER_BANK, Part::Symbolic(""))
                }
            },
        ))
    }

    /// Two numbers in one bracket are one offset.
    #[cold]
    fn add_offsets(&mut self, out: &mut Instruction<'s>) {
        let whole = |part: &Part| match *part {
            Part::Integer(number, _) => Some(number),
            Part::Decimal(text) => text.parse().ok(),
            _ => None,
        };
        if let [.., first @ (Part::Integer(..) | Part::Decimal(_)), second] = &out.parts[..]
            && let Some(total) = whole(second).and_then(|second| whole(first)?.checked_add(second))
        {
            out.parts.splice(out.parts.len() - 2.., [Part::Integer(total, None)]);
            let end = self.spans.pop().map_or(0, |span| span.end);
            self.spans.last_mut().into_iter().for_each(|span| span.end = end);
        }
    }

    /// Fills the guard, the mnemonic and the parts of `out`.
    pub fn read(&mut self, code: &mut Code, statement: &Statement<'s>, out: &mut Instruction<'s>) -> Outcome {
        self.spans.clear();
        self.later.clear();
        self.has_names = false;
        out.parts.clear();
        out.mnemonic = symbol(statement.head.value);
        out.guard = match statement
            .guard
            .map(|guard| word(code, statement, guard.predicate).map(|part| (part, guard)))
            .transpose()?
        {
            None => None,
            Some((Part::Register(predicate), guard)) => Some(Guard { predicate, negated: guard.negated }),
            Some((_, guard)) => {
                return Err(Problem::new(
                    guard.predicate.span,
                    format!("`{}` is no predicate", guard.predicate.value),
                ));
            }
        };
        let mut rest = &statement.elements[..];
        while let Some(&Spanned { span, value }) = rest.split_off_first() {
            self.spans.push(span);
            out.parts.push(match value {
                Element::Operand(signs) => Part::Operand { signs, spaced: false },
                Element::Word(name) => word(code, statement, Spanned { span, value: name })?,
                Element::Suffix(name) => Part::Suffix(symbol(name)),
                Element::Number(text) => literal(text, span)?,
                Element::Expression(index) => {
                    self.expression(code, &statement.arguments[index], Spelling::Address)?
                }
                Element::Open => Part::Open,
                Element::Close => Part::Close,
            });
            if self.spans.len() > 2
                && matches!(out.parts[out.parts.len() - 2], Part::Integer(..) | Part::Decimal(_))
            {
                self.add_offsets(out);
            }
            if let (Element::Word("c" | "C"), [Spanned { value: Element::Open, .. }, inner @ ..]) =
                (value, rest)
            {
                let length = inner.iter().position(|element| element.value == Element::Close).unwrap_or(0);
                let whole = Span { start: span.start, end: inner[length].span.end };
                if let Some((bank, offset)) = self.named_constant(code, statement, &inner[..length], whole)? {
                    out.parts.pop();
                    out.parts.extend([
                        Part::Name(Symbol::new("c")),
                        Part::Open,
                        Part::Integer(bank, None),
                        Part::Close,
                        Part::Open,
                        offset,
                        Part::Close,
                    ]);
                    self.spans.resize(out.parts.len(), whole);
                    self.has_names = true;
                    rest = &inner[length + 1..];
                }
            }
        }
        Ok(())
    }
}
