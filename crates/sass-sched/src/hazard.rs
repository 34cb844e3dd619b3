//! What the check finds.

use sass_encode::Control;
use sass_ir::RegRange;

/// What a later instruction does with a register of an earlier one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Conflict {
    /// It reads the result.
    Raw,
    /// It takes the result as its guard.
    Guard,
    /// It overwrites an operand.
    War,
    /// It overwrites the result.
    Waw,
}

/// What is wrong with an instruction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Hazard {
    /// The earlier instruction may still be writing or reading these registers, and nothing waits for it. The later one writes or reads them.
    /// It is not certain if a guarded result is only overwritten, after a branch that may follow from the guard.
    Unwaited { range: RegRange, writes: bool, is_certain: bool },
    /// It reads shared memory that the earlier one may still be copying to. It is not certain after a branch, since the way may be one that never runs.
    UnfinishedCopy { is_certain: bool },
    /// It empties the cache for an acquiring load that may not be done.
    EarlyAcquire,
    /// It issues too soon after the earlier one. It is not certain if `needed` is only known to be enough.
    TooSoon { range: RegRange, conflict: Conflict, cycles: u32, needed: u32, is_certain: bool },
    /// It waits on a scoreboard that the earlier one has not set yet.
    ScoreboardNotSet { scoreboard: u8 },
    /// It waits on a scoreboard that the earlier one sets and never frees.
    EndlessWait { scoreboard: u8 },
    /// It takes from the reuse cache a register that has been written since the earlier one kept it there, by that one or by a later.
    StaleReuse { range: RegRange, is_own_write: bool },
    /// A pair or a vector does not start at a multiple of `align`.
    Misaligned { range: RegRange, align: u32 },
    /// The word, or some of its bits, are not understood, so it has not been judged in full.
    UnknownWord,
    /// It is not known where it jumps, so what runs after it has not been judged with it.
    UnknownJump,
    /// So much is in flight on so many ways that the search for missing waits has stopped here. The passes may have done so too.
    Tangled,
}

impl Hazard {
    /// Whether it gives wrong results, and is not merely doubtful.
    pub fn is_error(&self) -> bool {
        !matches!(
            self,
            Self::Unwaited { is_certain: false, .. }
                | Self::UnfinishedCopy { is_certain: false }
                | Self::TooSoon { is_certain: false, .. }
                | Self::UnknownWord
                | Self::UnknownJump
        )
    }
}

/// What would mend a hazard.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Remedy {
    /// These control codes, for the instructions at these positions.
    Controls(Vec<(usize, Control)>),
    /// A commit of the copies, and a wait for it.
    AwaitCopies,
    /// An end of the group of warpgroup operations, and a wait for it.
    AwaitGroup,
    /// Instructions between the two, since no stall is long enough.
    MoreInstructions,
    /// Something else that takes more than a control code.
    Advice(&'static str),
}

/// One hazard, with its place.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    /// The position of the instruction.
    pub position: usize,
    /// That of an earlier one that has a part in it.
    pub earlier: Option<usize>,
    /// What is wrong.
    pub hazard: Hazard,
    /// What would mend it.
    pub remedy: Remedy,
}
