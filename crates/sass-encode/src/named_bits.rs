//! Bits that nvdisasm does not print, and that vary in compiled code. Native text names them as annotations.

use sass_isa::Pattern;

use crate::instruction::Instruction;

/// Other forms of a copy take a descriptor if this is set. In the one with a uniform shared address, NVIDIA's kernels have either value, and load none.
const DESCRIPTOR_FLAG: u128 = 1 << 76;
/// An address that is only a uniform register adds `RZ`, as `.U32` or as `.64`.
const NARROW_INDEX: Pattern = Pattern { mask: 1 << 90, value: 0 };
/// The fourth reuse flag, which a sparse product has for its metadata.
const REUSES_METADATA: Pattern = Pattern { mask: 1 << 125, value: 1 << 125 };

/// Each annotation, the mnemonic that takes it, and its bits.
pub const NAMED_BITS: [(&str, &str, Pattern); 6] = [
    ("descriptor_flag", "LDGSTS", Pattern { mask: DESCRIPTOR_FLAG, value: DESCRIPTOR_FLAG }),
    ("no_descriptor_flag", "LDGSTS", Pattern { mask: DESCRIPTOR_FLAG, value: 0 }),
    ("narrow_index", "LD", NARROW_INDEX),
    ("reuse_metadata", "HMMA", REUSES_METADATA),
    ("reuse_metadata", "IMMA", REUSES_METADATA),
    ("reuse_metadata", "QMMA", REUSES_METADATA),
];

impl Instruction<'_> {
    /// The annotation that stands for its [`bits`](Self::bits).
    pub fn name_of_bits(&self) -> Option<&'static str> {
        NAMED_BITS.iter().find(|row| row.2 == self.bits && row.1 == self.mnemonic.text()).map(|row| row.0)
    }

    /// Whether its native text has `.bits`.
    #[inline]
    pub fn has_unnamed_bits(&self) -> bool {
        self.bits.mask != 0 && self.name_of_bits().is_none()
    }
}
