//! Hazards, as users see them.

use crate::diagnostic::Diagnostic;

/// What kind of thing is wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FindingKind {
    /// A result is read or overwritten, or an operand overwritten, before a barrier says that its instruction is done.
    MissingWait,
    /// The same before a fixed latency has passed, or a barrier is waited on before it is set.
    ShortStall,
    /// Shared memory is read before an asynchronous copy to it is complete.
    UnfinishedCopy,
    /// `.reuse` keeps a value that has been overwritten.
    WrongReuse,
    /// A pair or a vector of registers is not aligned.
    Misaligned,
    /// A register is beyond the count that the function, its warp or the kernel that calls it has.
    RegisterCount,
    /// A kernel uses shared memory and declares none.
    UndeclaredShared,
    /// Too many operands are in one register bank, which only costs time.
    BankConflict,
    /// A kernel declares less stack than it needs with all that it calls.
    StackSize,
    /// A word or a jump is not understood, so hazards that it has a part in are not found.
    Unchecked,
}

/// One hazard.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Its kind.
    pub kind: FindingKind,
    /// The function that it is in. Bytes that are not UTF-8 are replaced.
    pub function: String,
    /// The address of the instruction.
    pub address: u64,
    /// That of the earlier instruction, if one has a part in it.
    pub earlier_address: Option<u64>,
    /// Both lines, what would mend it, and whether it is an error.
    pub diagnostic: Diagnostic,
}
