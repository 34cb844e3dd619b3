//! The architecture and the conventions that a text's first lines name.

use sass_encode::Arch;

/// What the text has said about its target.
#[derive(Default)]
pub struct StatedTarget {
    pub arch: Option<Arch>,
    pub compute: Option<u16>,
    pub abi: Option<u8>,
    pub toolkit: Option<u32>,
    pub relocatable: bool,
    /// Every further line would give the same error.
    pub is_hopeless: bool,
}
