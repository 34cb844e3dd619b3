//! Decodes a word to an instruction that encodes to that very word.

use sass_isa::Pattern;

use crate::arch::Arch;
use crate::decode::{Written, read};
use crate::encode::search;
use crate::instruction::Instruction;

/// As [`decode`](crate::decode()), but the instruction encodes to exactly `word` again. What nvdisasm leaves out is added for that.
pub fn decode_exactly(arch: Arch, address: u64, word: u128, out: &mut Instruction) -> bool {
    let difference = |out: &Instruction| Some(search(arch, address, out)?.ok()?.word ^ word);
    if !read(arch, address, word, Written::AsNvdisasm, out) {
        return false;
    }
    let mut wrong = difference(out);
    if wrong == Some(0) {
        return true;
    }
    for written in [Written::Operands, Written::UniformTerms] {
        let mut explicit = Instruction::default();
        read(arch, address, word, written, &mut explicit);
        let is_nearer = |fewer: &u128| wrong.is_none_or(|wrong| fewer.count_ones() < wrong.count_ones());
        if let Some(fewer) = difference(&explicit).filter(is_nearer) {
            (*out, wrong) = (explicit, Some(fewer));
        }
    }
    while let Some(more) = wrong.filter(|wrong| wrong & !out.bits.mask != 0) {
        out.bits = Pattern::new(out.bits.mask | more, word);
        wrong = difference(out);
    }
    wrong == Some(0)
}
