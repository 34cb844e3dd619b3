//! What the allocator is asked for, and why it may refuse.

use sass_encode::{Arch, File};
use sass_ir::RegSet;

/// One virtual register.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Variable {
    /// Its file.
    pub file: File,
    /// Whether the next one is the next element of the same array.
    pub has_next: bool,
}

/// What the allocator needs to know beyond the body.
#[derive(Debug, Clone, Copy)]
pub struct Request<'a> {
    /// The virtual registers, by their indices.
    pub variables: &'a [Variable],
    /// Whether the host launches the function, so that it has no caller's registers to keep.
    pub is_kernel: bool,
    /// Whether a compiler has made the function. Its numbered registers are then shared wherever they are dead. In other code they are only where nothing else is left.
    pub is_compiled: bool,
    /// The register count that the function may have when it starts.
    pub count: u16,
    /// Registers that no virtual one may get.
    pub reserved: &'a RegSet,
}

/// Why some virtual registers get no number. Each has the position of an instruction, and the index of a virtual register.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum AllocationError {
    #[error("this operand is {count} registers wide, and reaches past the end of its name")]
    TooWide { position: usize, variable: usize, count: u8 },
    #[error("this operand must be aligned to {align} registers, and another that overlaps it rules that out")]
    Misaligned { position: usize, variable: usize, align: u32 },
    #[error("it is live across this call, which may overwrite any register")]
    AcrossCall { position: usize, variable: usize },
    #[error("this word may use any register, so none can be chosen for it")]
    UnknownWord { position: usize, variable: usize },
    /// `available` is how many registers of its file there are where it is live.
    #[error("no register is left for it: too many are live at once")]
    Exhausted { position: usize, variable: usize, available: u16 },
    #[error("this instruction cannot have the registers that were chosen for it")]
    Unencodable { position: usize, variable: usize },
}

/// How many registers of `file` code may use, at most.
pub fn file_size(arch: Arch, file: File) -> u16 {
    match file {
        File::R => usable(arch, 255),
        // The field has room for 255, and ptxas's code goes up to UR77.
        File::UR if arch.number() >= 100 => 78,
        File::UR => 63,
        File::P | File::UP => 7,
        File::B => 16,
        File::CC => 1,
    }
}

/// How many general registers code may name with this register count. From sm_70 on, the hardware takes two.
pub(super) fn usable(arch: Arch, count: u16) -> u16 {
    count.min(255).saturating_sub(if arch.is_grouped() { 0 } else { 2 })
}
