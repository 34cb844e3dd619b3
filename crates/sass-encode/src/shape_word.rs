//! Encodes quickly. Most lines differ from an earlier one only in their registers, their label and their control code.

use sass_isa::Scoreboards;

use crate::arch::Arch;
use crate::common_fields::REUSE;
use crate::control::Control;
use crate::decode::may_have_target;
use crate::encode::Encoded;
use crate::slot::Slot;
use crate::tables::{Span, ZERO_REGISTER};

/// The word of an instruction's shape, which can be had with other general registers and control codes without matching it again.
#[derive(Debug, Clone)]
pub struct ShapeWord {
    halves: [u64; 2],
    registers: Span,
    arch: Arch,
    scoreboards: Scoreboards,
}

impl Encoded {
    /// What is to be kept of an instruction with no `.bits` and no `.batch`, whose general registers have these numbers.
    /// `None` if it has others, if another number could change its form, or if its word depends on its address.
    pub fn shape_word(&self, arch: Arch, numbers: &[u8]) -> Option<ShapeWord> {
        let registers = self.registers?;
        let own = registers.numbered(self.word).map(|start| (self.word >> start) as u8);
        let is_movable = self.slots[0].is_some_and(Slot::is_relative) || !may_have_target(arch, self.word);
        (is_movable && own.eq(numbers.iter().copied())).then_some(ShapeWord {
            halves: [self.word as u64, (self.word >> 64) as u64],
            registers,
            arch,
            scoreboards: self.scoreboards,
        })
    }
}

impl ShapeWord {
    /// The word with another control code and other registers. `None` where only [`encode`](crate::encode()) can tell.
    #[inline]
    pub fn with(&self, control: Control, numbers: &[u8]) -> Option<u128> {
        let mut word = u128::from(self.halves[1]) << 64 | u128::from(self.halves[0]);
        let reuse = ((word & REUSE) >> 122) as u8;
        (reuse == 0 || control.yields == Control::of(word).yields).then_some(())?;
        control.check(self.arch, self.scoreboards, reuse).ok()?;
        for (start, &number) in self.registers.numbered(word).zip(numbers) {
            word = word & !(ZERO_REGISTER << start) | u128::from(number) << start;
        }
        Some(control.pattern().ok()?.apply(word))
    }
}
