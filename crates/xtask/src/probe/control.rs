//! The bits of a probed word that are no part of its form.

use sass_isa::Pattern;

/// The control code of every probed word: stall 1, no scoreboard, and reuse flags shown.
pub const CONTROL: Pattern = Pattern { mask: 0x1_ffff << 105, value: 0x7f1 << 105 };

/// The operand reuse flags.
pub const REUSE: u128 = 0xf << 122;
