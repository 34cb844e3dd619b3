//! Lines whose text an earlier one has had. Most lines of compiled or unrolled code are such, and they need not be parsed or matched again.

use std::ops::ControlFlow;

use sass_encode::{Control, Known};
use sass_syntax::{ControlCode, Statement, for_each_statement_in};

use super::line::Scratch;
use super::{Block, Run};
use crate::diagnostic::{Outcome, Problem};

/// The word of each numbered text, if that depends on nothing but its control code.
#[derive(Default)]
pub struct Repeats(Vec<Option<(Known, Option<u8>)>>);

impl Repeats {
    pub fn note(&mut self, text: u32, word: Known, descriptor: Option<u8>) {
        self.0.resize(self.0.len().max(text as usize + 1), None);
        self.0[text as usize] = Some((word, descriptor));
    }

    fn word(&self, statement: &Statement) -> Option<u128> {
        let (known, own_descriptor) = (*self.0.get(statement.text_number? as usize)?)?;
        let ControlCode { descriptor, wait, read, write, yields, stall } =
            ControlCode::parse(statement.control?).ok()?;
        known
            .with_control(Control { wait, read, write, yields, stall: stall? })
            .filter(|_| descriptor == own_descriptor)
    }
}

impl<'s> Run<'s> {
    pub(super) fn repeated_line(&mut self, statement: &Statement<'s>, scratch: &mut Scratch<'s>) -> Outcome {
        if let (Block::Function(code), Some(word)) = (&mut self.block, scratch.repeats.word(statement))
            && code.names.are_none()
        {
            code.push(word, statement.span);
            return Ok(());
        }
        let mut outcome = Ok(());
        for_each_statement_in(self.prepared.text(), statement.span, |whole| {
            outcome = whole
                .map_err(Problem::from)
                .and_then(|whole| self.line(whole, statement.text_number, scratch));
            ControlFlow::Break(())
        });
        outcome
    }
}
