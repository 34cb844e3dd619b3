//! The fields that do not differ from form to form.

use crate::arch::Arch;

/// The operand reuse flags, which follow the control code.
pub(crate) const REUSE: u128 = 0xf << 122;

/// The number of the memory descriptor's uniform register, shifted down to bit 0.
pub(crate) const DESCRIPTOR_MASK: u128 = 0x3f;

/// The first of a guard's four bits.
#[inline]
pub(crate) fn guard_start(arch: Arch) -> u32 {
    if arch.is_grouped() { 16 } else { 12 }
}

/// Whether `word` may have an operand in this constant bank. That is much quicker than [`usage`](crate::usage).
#[inline]
pub fn may_read_bank(arch: Arch, word: u128, bank: u8) -> bool {
    let starts: &[u32] = if arch.is_grouped() { &[34, 36] } else { &[54] };
    starts.iter().any(|start| (word >> start) as u8 & 0x1f == bank)
}
