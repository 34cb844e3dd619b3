//! `.cie:`, `.frame` and `.cfi`: how a debugger unwinds the stack.

use cubin_write::frame::{EXPRESSIONS, Frame, Operand, Operations, RULES, Rule, Step};
use sass_encode::{File, Register};
use sass_syntax::{Node, Spanned};

use super::arguments::{Arguments, fit, number};
use super::session::Session;
use crate::diagnostic::{Outcome, Problem};
use crate::spelling::DWARF_R0;

fn register(arguments: &mut Arguments) -> Outcome<i64> {
    let next = arguments.next("a register")?;
    match next.value {
        Node::Name(name) => match Register::parse(name) {
            Some(Register { file: File::R, number: number @ (..255 | Register::ZERO) }) => {
                Ok(DWARF_R0 + i64::from(number.min(255)))
            }
            _ => Err(Problem::new(next.span, "expected an `R` register, or a DWARF register's number")),
        },
        _ => fit::<u32>(number(next)?, next.span).map(i64::from),
    }
}

fn rule(operations: Operations, name: Spanned<&str>, arguments: &mut Arguments) -> Outcome<Rule> {
    let unknown = || {
        Problem::new(
            name.span,
            format!("expected one of {}", operations.iter().map(|row| row.1).collect::<Vec<_>>().join(", ")),
        )
    };
    let &(code, _, operands) = operations.iter().find(|row| row.1 == name.value).ok_or_else(unknown)?;
    let mut rule = Rule { code, numbers: Vec::new(), expression: Vec::new() };
    for operand in operands {
        match operand {
            Operand::Register => rule.numbers.push(register(arguments)?),
            Operand::Unsigned => rule.numbers.push(arguments.number::<u32>()?.into()),
            Operand::Signed => rule.numbers.push(arguments.number()?),
            Operand::Function => {}
            Operand::Expression => {
                rule.expression = arguments.each(|arguments| named_rule(EXPRESSIONS, arguments))?
            }
        }
    }
    Ok(rule)
}

/// `name` or `name(operands)`.
fn named_rule(operations: Operations, arguments: &mut Arguments) -> Outcome<Rule> {
    let next = arguments.next("a rule")?;
    let (name, inner) = match &next.value {
        Node::Call(name, inner) => (*name, &inner[..]),
        Node::Name(name) => (*name, &[][..]),
        _ => ("", &[][..]),
    };
    let name = Spanned { span: next.span, value: name };
    let mut inner = Arguments::new(name, inner);
    rule(operations, name, &mut inner).and_then(|rule| inner.end().map(|()| rule))
}

impl<'s> Session<'s> {
    pub(super) fn cie_directive(
        &mut self,
        cie: &'s str,
        name: &str,
        arguments: &mut Arguments<'_, 's>,
    ) -> Outcome<bool> {
        let cie = self.cies.entry(cie).or_default();
        match name {
            "return_address" => cie.return_address = register(arguments)? as u64,
            "cfi" => cie.rules.extend(arguments.each(|arguments| named_rule(RULES, arguments))?),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// `.frame CIE, START, END`
    pub(super) fn frame(&mut self, arguments: &mut Arguments<'_, 's>) -> Outcome<Frame> {
        let name = arguments.name()?;
        let cie = self.cies.get(&*name).cloned().ok_or_else(|| {
            Problem::new(arguments.last, format!("no `.cie:` before this is called `{name}`"))
        })?;
        self.expand((cie.rules.len() * size_of::<Rule>()) as u64, arguments.last)?;
        let (start, end) =
            (self.label(arguments.next("its start")?)?, self.label(arguments.next("its end")?)?);
        let in_place = if arguments.is_empty() { None } else { Some(arguments.number()?) };
        Ok(Frame { cie, start, end, steps: Vec::new(), in_place })
    }

    /// `at(LABEL)`, or a rule.
    pub(super) fn step(&mut self, arguments: &mut Arguments<'_, 's>) -> Outcome<Step> {
        match arguments
            .next_if(|node| matches!(node, Node::Call("at", label) if label.len() == 1))
            .map(|next| &next.value)
        {
            Some(Node::Call(_, label)) => self.label(&label[0]).map(Step::Advance),
            _ => named_rule(RULES, arguments).map(Step::Rule),
        }
    }
}
