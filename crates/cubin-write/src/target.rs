//! The architecture and the ABI of a file.

/// What a file is for, and the conventions that it follows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Target {
    /// 86 for sm_86.
    pub sm: u16,
    /// Whether it is an `a` target.
    pub specific: bool,
    /// The virtual architecture.
    pub compute: u16,
    /// The ELF ABI version: 7 or 8.
    pub abi: u8,
    /// The CUDA release: 129 for 12.9.
    pub toolkit: u32,
    /// Whether it is still to be linked.
    pub relocatable: bool,
}
