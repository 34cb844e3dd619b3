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
