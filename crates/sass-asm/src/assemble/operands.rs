//! Turns an instruction's elements into the encoder's parts.

use std::cell::OnceCell;

use regex_lite::Regex;
use sass_encode::{File, Float, Guard, Instruction, Part, Register, Symbol, has_tied_registers};
use sass_ir::Reg;
use sass_syntax::{Element, Expression, Node, Span, Spanned, Statement, integer};

use super::arguments::{self, has_name, number, sum};
use super::code::{Code, Symbolic};
use super::names::Named;
use crate::diagnostic::{Outcome, Problem};
use crate::relocation::{self, Spelling};
use crate::spelling::{DESCRIPTOR, USER_BANK, address_by_cluster, bank_0_address};

/// Where each part came from, and what each symbolic one stands for.
#[derive(Default)]
pub struct Origins<'s> {
    pub source: &'s str,
    /// Whether the source has a constant that hides the name of the descriptor.
    hides_descriptor: OnceCell<bool>,
    pub spans: Vec<Span>,
    pub symbolic: Vec<(Symbolic<'s>, Span)>,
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

/// Notes that the next register of the line is virtual. Returns a register to encode in its place until it has a number.
fn placeholder(code: &mut Code, so_far: &Instruction, file: File, index: usize) -> Register {
    let operands =
        so_far.parts.iter().filter_map(|part| if let Part::Register(own) = part { Some(*own) } else { None });
    let shown = so_far
        .guard
        .map(|guard| guard.predicate)
        .into_iter()
        .chain(operands)
        .filter(|own| own.number != Register::ZERO);
    let (ordinal, last) = shown.fold((0u8, 0), |(count, _), own| (count.saturating_add(1), own.number));
    // Where one field gives two operands, their placeholders must lie as near as they do.
    let before = code
        .next
        .virtuals()
        .last()
        .and_then(|own| index.checked_sub(own.1.as_virtual()?).filter(|_| own.0 + 1 == ordinal));
    let is_tied = |step: &usize| {
        (1..3).contains(step)
            && matches!(file, File::R | File::UR)
            && has_tied_registers(code.arch, so_far.mnemonic)
    };
    let number = before.filter(is_tied).map_or(0, |step| last + step as u16);
    code.next.virtuals_mut().push((ordinal, Reg::new_virtual(index)));
    code.names.are_used = true;
    Register { file, number }
}

/// The part that a word is: a register, something that the function has named, or a name.
#[inline]
fn word<'s>(code: &mut Code, so_far: &Instruction, name: Spanned<&str>) -> Outcome<Part<'s>> {
    if let Some(register) = Register::parse(name.value) {
        return Ok(Part::Register(register));
    }
    match code.names.meaning(name)? {
        Some(Named::Pinned(register)) => return Ok(Part::Register(register)),
        Some(Named::Virtual(file, index)) => {
            return Ok(Part::Register(placeholder(code, so_far, file, index)));
        }
        Some(Named::Shared(address)) => return Ok(Part::Integer(address.into(), None)),
        None => {}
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
        self.symbolic.push((Symbolic::Name(spelling, value), expression.span));
        Ok(Part::Symbolic(""))
    }

    fn built_in(&self, code: &Code, name: &str) -> Option<Option<u32>> {
        let is_defined = || {
            Regex::new(&format!(r#"\.constant\b[\s:"]+{DESCRIPTOR}\b"#))
                .is_ok_and(|own| own.is_match(self.source))
        };
        bank_0_address(code.arch, name)
            .filter(|_| name != DESCRIPTOR || !self.hides_descriptor.get_or_init(is_defined))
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
        Ok(Some(match code.parameters.get(name).copied().map(Some).or_else(|| self.built_in(code, name)) {
            Some(Some(address)) => (0, Part::Integer(offset + i128::from(address), None)),
            Some(None) => {
                let way = address_by_cluster(code.arch, name).map(|address| {
                        format!("it depends on the cluster: `CS2R.32 R0, SR_CgaSize; IMAD R0, R0, -0xa0, RZ; LDC R0, c[0x0][R0+{address:#x}];` reads it")
                    });
                let cause = format!("`{name}` has no fixed address on {}", code.arch);
                return Err(Problem::new(terms[0].span, cause).help(way));
            }
            None => {
                self.symbolic.push((Symbolic::Constant(name, offset), span));
                (USER_BANK.into(), Part::Symbolic(""))
            }
        }))
    }

    /// Adds a part that may be a number.
    #[inline]
    fn push(&mut self, part: Part<'s>, out: &mut Instruction<'s>) {
        let follows_number = matches!(out.parts.last(), Some(Part::Integer(..) | Part::Decimal(_)));
        out.parts.push(part);
        if follows_number {
            self.add_offsets(out);
        }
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
        self.symbolic.clear();
        self.has_names = false;
        out.parts.clear();
        out.mnemonic = symbol(statement.head.value);
        out.guard = None;
        out.guard = match statement
            .guard
            .map(|guard| word(code, out, guard.predicate).map(|part| (part, guard)))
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
            // Each arm pushes its own part, since to move a part that has just been put together stalls the processor.
            match value {
                Element::Operand(signs) => out.parts.push(Part::Operand { signs, spaced: false }),
                Element::Word(name) => match Register::parse(name) {
                    Some(register) => out.parts.push(Part::Register(register)),
                    None => self.push(word(code, out, Spanned { span, value: name })?, out),
                },
                Element::Suffix(name) => out.parts.push(Part::Suffix(symbol(name))),
                Element::Number(text) => self.push(literal(text, span)?, out),
                Element::Expression(index) => {
                    let part = self.expression(code, &statement.arguments[index], Spelling::Address)?;
                    self.push(part, out);
                }
                Element::Open => out.parts.push(Part::Open),
                Element::Close => out.parts.push(Part::Close),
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
