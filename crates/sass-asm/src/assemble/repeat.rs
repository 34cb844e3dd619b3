//! Lines whose shape an earlier one has had. Most lines of compiled or unrolled code are such, and they need not be parsed or matched again.

use std::ops::ControlFlow;

use sass_encode::{Arch, Control, Encoded, Known, Slot};
use sass_syntax::{ControlCode, Statement, for_each_statement_in};

use super::arguments::sum;
use super::code::{Reference, Symbolic};
use super::line::Scratch;
use super::session::{Block, Session};
use crate::diagnostic::{Outcome, Problem};
use crate::relocation::Spelling;

/// The number of a line's shape, and the register numbers that the line has in it.
#[derive(Clone, Copy)]
pub struct Shape<'a>(usize, &'a [u8]);

impl<'a> Shape<'a> {
    pub fn of(statement: &'a Statement) -> Option<Self> {
        Some(Self(statement.shape? as usize, &statement.registers))
    }
}

#[derive(Clone)]
struct Earlier {
    word: Known,
    descriptor: Option<u8>,
    label: Option<Slot>,
}

/// The word of each shape, if that depends on nothing but what a shape leaves out.
#[derive(Default)]
pub struct Repeats(Vec<Option<Earlier>>);

impl Repeats {
    pub fn note(
        &mut self,
        arch: Arch,
        Shape(shape, registers): Shape,
        encoded: &Encoded,
        descriptor: Option<u8>,
    ) {
        self.0.resize(self.0.len().max(shape + 1), None);
        self.0[shape] =
            encoded.known(arch, registers).map(|word| Earlier { word, descriptor, label: encoded.slots[0] });
    }

    /// A line's word, and the field that its label is to fill.
    fn word(&self, statement: &Statement) -> Option<(u128, Option<Slot>)> {
        let Shape(shape, registers) = Shape::of(statement)?;
        let earlier = self.0.get(shape)?.as_ref()?;
        let ControlCode { descriptor, wait, read, write, yields, stall } =
            ControlCode::parse(statement.control?).ok()?;
        let word = earlier.word.with(Control { wait, read, write, yields, stall: stall? }, registers)?;
        (descriptor == earlier.descriptor).then_some((word, earlier.label))
    }
}

impl<'s> Session<'s> {
    pub(super) fn repeated_line(&mut self, statement: &Statement<'s>, scratch: &mut Scratch<'s>) -> Outcome {
        if let (Block::Function(code), Some((word, slot))) =
            (&mut self.block, scratch.repeats.word(statement))
            && code.names.are_none()
        {
            if let Some((slot, label)) = slot.zip(statement.arguments.first()) {
                let value = Symbolic::Name(Spelling::Address, sum(label)?);
                code.references.push(Reference { position: code.body.len(), slot, span: label.span, value });
            }
            code.push(word, statement.span);
            return Ok(());
        }
        let mut outcome = Ok(());
        for_each_statement_in(self.prepared.text(), statement.span, |whole| {
            outcome = whole
                .map_err(Problem::from)
                .and_then(|whole| self.line(whole, Shape::of(statement), scratch));
            ControlFlow::Break(())
        });
        outcome
    }
}
