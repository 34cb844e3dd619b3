//! Prints statements so that they are read as the same again.

use std::fmt::{self, Display, Formatter};

use crate::listing::Header;
use crate::statement::{Element, Expression, Kind, Node, Statement};

fn list(out: &mut Formatter<'_>, all: &[Expression]) -> fmt::Result {
    all.iter()
        .enumerate()
        .try_for_each(|(index, own)| write!(out, "{}{own}", if index == 0 { "" } else { ", " }))
}

/// `expression`, in parentheses if its operator binds less tightly than `least`.
fn operand(out: &mut Formatter<'_>, expression: &Expression, least: u8) -> fmt::Result {
    match &expression.value {
        Node::Binary(operator, _) if operator.precedence() < least => write!(out, "({expression})"),
        _ => expression.fmt(out),
    }
}

impl Display for Expression<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let mut unary = |sign: &str, inner| out.write_str(sign).and_then(|()| operand(out, inner, u8::MAX));
        match &self.value {
            Node::Negate(inner) => unary("- ", inner),
            Node::Invert(inner) => unary("~", inner),
            Node::Not(inner) => unary("!", inner),
            Node::Number(text) | Node::Name(text) | Node::String(text) => out.write_str(text),
            Node::Binary(operator, pair) => {
                operand(out, &pair[0], operator.precedence())?;
                write!(out, " {} ", operator.text())?;
                operand(out, &pair[1], operator.precedence() + 1)
            }
            Node::Call(name, arguments) => {
                write!(out, "{name}(").and_then(|()| list(out, arguments)).and_then(|()| out.write_str(")"))
            }
            Node::Index(name, indices) => out
                .write_str(name)
                .and_then(|()| indices.iter().try_for_each(|index| write!(out, "[{index}]"))),
            Node::Set(members) => {
                out.write_str("{").and_then(|()| list(out, members)).and_then(|()| out.write_str("}"))
            }
        }
    }
}

impl Statement<'_> {
    fn print_elements(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (mut separator, mut end, mut follows_term) = (" ", "", false);
        for element in self.elements.iter().map(|element| element.value) {
            let is_term = matches!(element, Element::Word(_) | Element::Number(_) | Element::Expression(_));
            out.write_str(if is_term && follows_term { " + " } else { "" })?;
            follows_term = is_term || (follows_term && matches!(element, Element::Suffix(_)));
            match element {
                Element::Operand(signs) => {
                    write!(out, "{end}{}", std::mem::replace(&mut separator, ", "))?;
                    ["!", "~", "- ", "|"]
                        .iter()
                        .zip(signs)
                        .filter(|sign| sign.1)
                        .try_for_each(|sign| out.write_str(sign.0))?;
                    end = if signs[3] { "|" } else { "" };
                }
                Element::Word(text) | Element::Number(text) => out.write_str(text)?,
                Element::Suffix(name) => write!(out, "{}.{name}", std::mem::take(&mut end))?,
                Element::Expression(index) => match &self.arguments[index] {
                    own @ Expression { value: Node::Set(_), .. } => own.fmt(out)?,
                    own @ Expression { value: Node::Call(name, _), .. } if name.contains('@') => {
                        own.fmt(out)?
                    }
                    own => write!(out, "({own})")?,
                },
                Element::Open => out.write_str(" [")?,
                Element::Close => out.write_str("]")?,
            }
        }
        out.write_str(end)
    }
}

/// It leaves out the comments that a listing has around it.
impl Display for Statement<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self.kind {
            Kind::Label => return write!(out, "{}:", self.head.value),
            Kind::Repeat => {
                return write!(out, "{}{}", self.control.unwrap_or_default().value, self.head.value);
            }
            Kind::Header(Header::Architecture(name)) => return write!(out, ".target {name},"),
            Kind::Header(Header::Function(name)) => return write!(out, "Function : {name}"),
            Kind::Header(Header::Registers(count)) => {
                return write!(out, ".sectioninfo SHI_REGISTERS={count}");
            }
            Kind::Header(Header::OtherSection(name)) => return write!(out, ".section {name},"),
            Kind::Directive => {
                write!(out, "{} ", self.head.value).and_then(|()| list(out, &self.arguments))?
            }
            Kind::Instruction => {
                self.control.iter().try_for_each(|code| write!(out, "{} ", code.value))?;
                self.guard.iter().try_for_each(|guard| {
                    write!(out, "@{}{} ", if guard.negated { "!" } else { "" }, guard.predicate.value)
                })?;
                out.write_str(self.head.value)?;
                self.print_elements(out)?;
            }
        }
        for annotation in &self.annotations {
            write!(out, " {}(", annotation.name.value).and_then(|()| list(out, &annotation.arguments))?;
            out.write_str(")")?;
        }
        out.write_str(";")
    }
}
