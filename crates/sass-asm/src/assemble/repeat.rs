//! Lines whose shape an earlier one has had. Most lines of compiled or unrolled code are such, and they need not be parsed or matched again.

use sass_encode::{Arch, Control, Encoded, ShapeWord, Slot};
use sass_syntax::{ControlCode, Statement};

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
    word: ShapeWord,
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
        self.0[shape] = encoded.shape_word(arch, registers).map(|word| Earlier {
            word,
            descriptor,
            label: encoded.slots[0],
        });
    }

    /// A line's word, and the field that its label is to fill.
    pub fn word(&self, statement: &Statement) -> Option<(u128, Option<Slot>)> {
        let Shape(shape, registers) = Shape::of(statement)?;
        let earlier = self.0.get(shape)?.as_ref()?;
        let ControlCode { descriptor, wait, read, write, yields, stall, is_open } =
            ControlCode::parse(statement.control?).ok()?;
        let word = earlier.word.with(Control { wait, read, write, yields, stall }, registers)?;
        (descriptor == earlier.descriptor && !is_open).then_some((word, earlier.label))
    }
}
