//! Tells that most words are of no interest, without finding their forms.

use crate::arch::Arch;
use crate::tables::{Form, Symbol};

/// What all forms with one opcode have in common.
#[derive(Debug, Clone, Copy)]
pub struct Opcode {
    /// Their mnemonic, if they have just one.
    pub mnemonic: Option<Symbol>,
    /// Whether any of them names an address relative to its own.
    pub has_target: bool,
    /// Whether any of them has an operand in a constant bank.
    pub has_constant: bool,
    /// Which of the usual fields hold a general register in some form, if no other field does.
    registers: Option<[bool; 4]>,
}

/// The first bits of the fields that nearly all general registers have.
fn usual_fields(arch: Arch) -> [u8; 4] {
    if arch.is_grouped() { [0, 8, 20, 39] } else { [16, 24, 32, 64] }
}

impl Opcode {
    pub(crate) fn common_to(arch: Arch, forms: &[&Form]) -> Self {
        let add = |mut used: [bool; 4], form: &&Form| {
            for start in form.registers?.starts() {
                used[usual_fields(arch).iter().position(|usual| usual == start)?] = true;
            }
            Some(used)
        };
        let first = forms.first().map(|form| form.mnemonic);
        Self {
            mnemonic: first.filter(|&first| forms.iter().all(|form| form.mnemonic == first)),
            has_target: forms.iter().any(|form| form.has_target),
            has_constant: forms.iter().any(|form| form.has_constant),
            registers: forms.iter().try_fold([false; 4], add),
        }
    }

    /// One more than any general register that `word` names. `None` if only its form can tell.
    #[inline]
    pub(crate) fn register_end(self, arch: Arch, word: u128) -> Option<u8> {
        // `RZ` wraps to 0.
        let end = |(start, is_used): (u8, bool)| ((word >> start) as u8).wrapping_add(1) * u8::from(is_used);
        usual_fields(arch).into_iter().zip(self.registers?).map(end).max()
    }
}
