//! What the validator may find.

use sass_encode::Register;

/// The most in which two functions differ. Each verdict allows the differences of those before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// In nothing.
    Identical,
    /// In control codes, reuse flags and idle instructions.
    Control,
    /// In which registers hold the values.
    Renamed,
    /// In the order of independent instructions.
    Reordered,
}

/// Why two functions cannot be shown to be the same.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{cause} (at {before:#x} before, and at {after:#x} after)")]
pub struct Mismatch {
    /// The address in the function before.
    pub before: u64,
    /// The address in the function after.
    pub after: u64,
    /// What is wrong there.
    pub cause: Cause,
}

/// The kind of a [`Mismatch`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Cause {
    #[error("they are for two architectures, or only one is a kernel")]
    Target,
    #[error("{0}, so they cannot be shown to be the same")]
    NotUnderstood(Obstacle),
    #[error("the control flow differs")]
    ControlFlow,
    #[error("the constants or the jump tables differ")]
    Constants,
    #[error("a basic block has other instructions")]
    Instruction,
    #[error("an instruction has passed one with which it must keep its order")]
    Order,
    #[error("{after} may not hold the value that {before} held")]
    Value { before: Register, after: Register },
    #[error("{0} may not hold what the calling convention has in it")]
    Convention(Register),
    #[error("the other arm of a divergent branch overwrites {0}, of which the warp has one copy")]
    Divergence(Register),
    #[error("{0}")]
    Hazard(Hazard),
}

/// What keeps the validator from following a function.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Obstacle {
    #[error("what a word does is not known")]
    Word,
    #[error("where a jump goes is not known")]
    Jump,
    #[error("a call is not known to return to the instruction after it")]
    ReturnAddress,
}

/// An [`Obstacle`] with its place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{obstacle} (at {address:#x})")]
#[allow(missing_docs)]
pub struct Unknown {
    pub address: u64,
    pub obstacle: Obstacle,
}

/// An instruction that may not get the values that the order of the code promises it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{kind}, from {earlier:#x} to {later:#x}")]
pub struct Hazard {
    /// The address of the instruction that is not done yet.
    pub earlier: u64,
    /// The address of the one that counts on it. It is the same where the fault is in one instruction.
    pub later: u64,
    /// What is wrong.
    pub kind: HazardKind,
}

/// The kind of a [`Hazard`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum HazardKind {
    #[error("nothing waits until {0} has been written")]
    UnwaitedResult(Register),
    #[error("nothing waits until {0} has been read")]
    UnwaitedOperand(Register),
    #[error("nothing waits for an asynchronous copy")]
    UnwaitedCopy,
    #[error("nothing waits for an instruction that orders memory")]
    UnwaitedOrder,
    #[error("{register} needs {needed} cycles, and gets {cycles}")]
    ShortStall { register: Register, cycles: u8, needed: u8 },
    #[error("a scoreboard is waited on before it is set")]
    EarlyWait,
    #[error("the reuse cache has an old value of {0}")]
    StaleReuse(Register),
    #[error("the operand that starts at {0} is misaligned")]
    Misaligned(Register),
}
