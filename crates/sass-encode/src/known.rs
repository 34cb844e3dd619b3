//! Encodes quickly. Most lines differ from an earlier one only in their registers, their label and their control code.

use arrayvec::ArrayVec;
use sass_isa::Barriers;

use crate::control::REUSE;
use crate::{Arch, Control, Encoded, Slot, may_have_target};

const ZERO: u8 = 0xff;

/// The word of a text, which can be had with other general registers and control codes without matching it again.
#[derive(Debug, Clone)]
pub struct Known {
    halves: [u64; 2],
    /// The first bit of each general register but `RZ`, in the order of the text.
    starts: ArrayVec<u8, 8>,
    arch: Arch,
    barriers: Barriers,
}

impl Encoded {
    /// What is to be kept of an instruction with no `.bits` and no `.batch`, whose general registers have these numbers.
    /// `None` if it has others, if another number could change its form, or if its word depends on its address.
    pub fn known(&self, arch: Arch, numbers: &[u8]) -> Option<Known> {
        let number = |start: u8| (self.word >> start) as u8;
        let starts = self.registers?.starts().iter().copied().filter(|&start| number(start) != ZERO);
        let is_movable = self.slots[0].is_some_and(Slot::is_relative) || !may_have_target(arch, self.word);
        (is_movable && starts.clone().map(number).eq(numbers.iter().copied())).then(|| Known {
            halves: [self.word as u64, (self.word >> 64) as u64],
            starts: starts.collect(),
            arch,
            barriers: self.barriers,
        })
    }
}

impl Known {
    /// The word with another control code and other registers. `None` where only [`encode`](crate::encode()) can tell.
    #[inline]
    pub fn with(&self, control: Control, numbers: &[u8]) -> Option<u128> {
        let mut word = u128::from(self.halves[1]) << 64 | u128::from(self.halves[0]);
        let reuse = ((word & REUSE) >> 122) as u8;
        (reuse == 0 || control.yields == Control::of(word).yields).then_some(())?;
        control.check(self.arch, self.barriers, reuse).ok()?;
        for (&start, &number) in self.starts.iter().zip(numbers) {
            word = word & !(u128::from(ZERO) << start) | u128::from(number) << start;
        }
        Some(control.pattern().ok()?.apply(word))
    }
}
