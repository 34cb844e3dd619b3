//! Hands each statement to the code that reads its kind, in the block that is open.

use std::ops::ControlFlow;

use sass_syntax::{Header, Kind, Statement, for_each_statement};

use super::arguments::Arguments;
use super::header;
use super::line::Scratch;
use super::repeat::Shape;
use super::session::{Block, Session};
use crate::diagnostic::{Outcome, Problem};
use crate::diagnostic_code::DiagnosticCode;

impl<'s> Session<'s> {
    pub fn read_until(&mut self, source: &'s str, is_enough: impl Fn(&Self) -> bool) {
        let mut scratch = Scratch::default();
        scratch.origins.source = source;
        for_each_statement(source, |parsed| {
            let is_skipped = match parsed {
                Ok(Statement { kind: Kind::Header(Header::Architecture(_)), .. }) => false,
                Ok(Statement { kind: Kind::Header(Header::Function(_)), .. }) => self.listing.is_skipping,
                _ => self.listing.is_skipping || self.listing.is_in_other_function,
            };
            if is_skipped {
                return ControlFlow::Continue(());
            }
            let outcome =
                parsed.map_err(Problem::from).and_then(|statement| self.statement(statement, &mut scratch));
            self.errors.extend(outcome.err());
            if self.has_given_up() || is_enough(self) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
    }

    #[inline]
    fn statement(&mut self, statement: &Statement<'s>, scratch: &mut Scratch<'s>) -> Outcome {
        let of_code = |problem: Problem| problem.or_code(DiagnosticCode::InvalidInstruction);
        let of_directive = |problem: Problem| problem.or_code(DiagnosticCode::InvalidDirective);
        match statement.kind {
            Kind::Instruction => self.line(statement, Shape::of(statement), scratch).map_err(of_code),
            Kind::Repeat => self.repeated_line(statement, scratch).map_err(of_code),
            Kind::Label => self.code(statement.span)?.define_label(statement.head),
            Kind::Directive => self.directive(statement).map_err(of_directive),
            Kind::Header(header) => self.listing_header(header, statement.span).map_err(of_directive),
        }
    }

    pub fn directive(&mut self, statement: &Statement<'s>) -> Outcome {
        let name = &statement.head.value[1..];
        let mut arguments = Arguments::new(statement.head, &statement.arguments);
        if name == "inst" {
            self.raw_word(&mut arguments, &statement.annotations)?;
        } else if !(self.block_directive(name, &mut arguments)?
            || self.module_directive(name, &mut arguments)?)
        {
            let problem = Problem::new(statement.head.span, format!("`.{name}` is no directive here"));
            if name == "allow" {
                return Err(problem
                    .help("`.allow(CODE)` stands on its instruction's line, before the `;`".to_string()));
            }
            return Err(problem
                .help(header::home_of(name))
                .suggest(name, header::directive_names().filter(|known| *known != name)));
        }
        arguments.end()
    }

    /// Whether the open block knows the directive.
    pub fn block_directive(&mut self, name: &str, arguments: &mut Arguments<'_, 's>) -> Outcome<bool> {
        // Out of `self` for the while, so that a directive can change both.
        let mut block = std::mem::take(&mut self.block);
        let outcome = match &mut block {
            Block::Header => self.header_directive(name, arguments),
            Block::Function(code) => self.function_directive(code, name, arguments),
            Block::Data(data) => self.data_directive(data, name, arguments),
            Block::Cie(cie) => self.cie_directive(cie, name, arguments),
            Block::Layout => self.layout_directive(name, arguments),
        };
        self.block = block;
        outcome
    }

    /// Ends the open block, and starts another.
    pub fn open(&mut self, block: Block<'s>) {
        match std::mem::replace(&mut self.block, block) {
            Block::Function(code) => self.close_function(*code),
            Block::Data(data) => self.close_data(*data),
            _ => {}
        }
    }
}
