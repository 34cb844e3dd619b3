//! Hazards, as users see them.

use crate::diagnostic::Diagnostic;
use crate::diagnostic_code::DiagnosticCode;

/// What kind of thing is wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FindingKind {
    /// A result is read or overwritten, or an operand overwritten, before a barrier says that its instruction is done.
    MissingWait,
    /// The same before a fixed latency has passed, or a barrier is waited on before it is set.
    ShortStall,
    /// Shared memory is read before an asynchronous copy to it is complete, or a copy is never committed.
    UnfinishedCopy,
    /// `.reuse` keeps a value that has been overwritten.
    WrongReuse,
    /// A pair or a vector of registers is not aligned.
    Misaligned,
    /// A register is beyond the count that the function, its warp or the kernel that calls it has.
    RegisterCount,
    /// A kernel uses shared memory and declares none.
    UndeclaredShared,
    /// A kernel declares less stack than it needs with all that it calls.
    StackSize,
    /// A word or a jump is not understood, so hazards that it has a part in are not found.
    Unchecked,
    /// A kernel reads a register that it has written on no path from its start.
    UnwrittenRegister,
    /// A kernel asks for more registers, threads, shared memory or barriers than it can have.
    Unlaunchable,
    /// An instruction needs the `a` target.
    SpecificTarget,
    /// A path runs off the end of its function.
    MissingExit,
    /// A branch goes to no instruction of its function.
    BranchOutside,
    /// An address in bank 0 is beyond the parameters.
    BeyondParameters,
    /// An address in another constant bank is beyond what the file puts there.
    BeyondConstants,
    /// An address in shared memory is not the kernel's.
    BeyondShared,
    /// An access to global memory has a descriptor that nothing loads.
    MissingDescriptor,
    /// A wait is on a scoreboard that nothing frees.
    EndlessWait,
}

impl FindingKind {
    /// The code of its diagnostics.
    pub fn code(self) -> DiagnosticCode {
        match self {
            Self::MissingWait => DiagnosticCode::MissingWait,
            Self::ShortStall => DiagnosticCode::ShortStall,
            Self::UnfinishedCopy => DiagnosticCode::UnfinishedCopy,
            Self::WrongReuse => DiagnosticCode::WrongReuse,
            Self::Misaligned => DiagnosticCode::MisalignedRegister,
            Self::RegisterCount => DiagnosticCode::RegisterCount,
            Self::UndeclaredShared => DiagnosticCode::UndeclaredShared,
            Self::EndlessWait => DiagnosticCode::EndlessWait,
            Self::StackSize => DiagnosticCode::StackSize,
            Self::Unchecked => DiagnosticCode::Unchecked,
            Self::UnwrittenRegister => DiagnosticCode::UnwrittenRegister,
            Self::Unlaunchable => DiagnosticCode::Unlaunchable,
            Self::SpecificTarget => DiagnosticCode::SpecificTarget,
            Self::MissingExit => DiagnosticCode::MissingExit,
            Self::BranchOutside => DiagnosticCode::BranchOutside,
            Self::BeyondParameters => DiagnosticCode::BeyondParameters,
            Self::BeyondConstants => DiagnosticCode::BeyondConstants,
            Self::BeyondShared => DiagnosticCode::BeyondShared,
            Self::MissingDescriptor => DiagnosticCode::MissingDescriptor,
        }
    }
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
