//! Remembers what was worked out for recent words. Compiled code repeats most of its instructions.

use crate::{Arch, Control};

const SLOT_BITS: u32 = 14;

/// A table with one entry for each hash. It is made when it has been asked often enough to pay.
pub struct Memo<T> {
    slots: Vec<(u128, Option<(Arch, T)>)>,
    questions: usize,
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), questions: 0 }
    }
}

/// `word` with the least control code that is legal wherever its own is.
#[inline]
fn key(word: u128) -> u128 {
    let own = (word >> 105) as u32;
    let barrier = |shift: u32| (own >> shift & 7).max(5) << shift;
    let stall = match own & 0xf {
        0 => 0,
        1..12 => 1,
        _ => 12,
    };
    word & !Control::MASK
        | u128::from(u32::from(own >> 11 & 0x3f != 0) << 11 | barrier(8) | barrier(5) | own & 0x10 | stall)
            << 105
}

impl<T: Copy> Memo<T> {
    /// The entry for `word`, and for all that differ from it only in the numbers of their control code.
    #[inline]
    pub fn entry(&mut self, arch: Arch, word: u128, make: impl FnOnce() -> T) -> T {
        if self.slots.is_empty() {
            self.questions += 1;
            if self.questions < 1 << (SLOT_BITS - 3) {
                return make();
            }
            self.slots = vec![(0, None); 1 << SLOT_BITS];
        }
        let key = key(word);
        let hash = (key as u64 ^ ((key >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15))
            .wrapping_mul(0xd6e8_feb8_6659_fd93);
        match &mut self.slots[(hash >> (64 - SLOT_BITS)) as usize] {
            &mut (own, Some((own_arch, value))) if (own, own_arch) == (key, arch) => value,
            slot => {
                let value = make();
                *slot = (key, Some((arch, value)));
                value
            }
        }
    }
}
