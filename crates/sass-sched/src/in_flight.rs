//! The results and operands that units hold for an unknown time, at one place in the code.

use sass_encode::Symbol;
use sass_ir::{CountedWait, Guard, RegRange, SharedBytes};

/// The six of a control code, and that of warpgroup operations.
pub(crate) const SCOREBOARDS: usize = CountedWait::GROUPS as usize + 1;
/// Copies beyond so many are not followed. Compiled code has a few dozen in flight.
const MOST_COPIES: usize = 256;

/// What an instruction holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Resource {
    Registers(RegRange),
    /// The destination of an asynchronous copy.
    Shared(SharedBytes),
    /// The access of an atomic operation whose result goes nowhere.
    Access,
}

/// Something that an instruction may still be writing or reading.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ScoreboardEntry {
    pub position: usize,
    pub resource: Resource,
    pub queue: u8,
    pub mnemonic: Symbol,
    pub guard: Guard,
    /// The scoreboards that are free only once it is done: its own, and those of later instructions in its queue.
    pub covers: u8,
    /// For each of those, how many instructions have set it since, up to the most that any wait counts.
    pub later: [u8; SCOREBOARDS],
}

/// All that may be in flight at one place, oldest first.
#[derive(Debug, Clone, Default)]
pub(crate) struct InFlight {
    pub entries: Vec<ScoreboardEntry>,
    /// The signature of the results.
    pub results: u64,
    /// The signature of the operands, and of the base registers of copies.
    pub operands: u64,
    /// How many of the entries are copies.
    pub copies: usize,
}

impl ScoreboardEntry {
    #[inline]
    fn signatures(&self) -> (u64, u64) {
        match self.resource {
            Resource::Registers(range) if range.writes => (range.signature(), 0),
            Resource::Registers(range) => (0, range.signature()),
            Resource::Shared(bytes) => (0, bytes.base.map_or(0, |base| 1 << (base % 64))),
            Resource::Access => (0, 0),
        }
    }

    #[inline]
    fn is_copy(&self) -> bool {
        matches!(self.resource, Resource::Shared(_))
    }

    /// Whether it is done after a wait with this mask, and with this count.
    #[inline]
    pub fn is_awaited(&self, mask: u8, counted: Option<CountedWait>) -> bool {
        let is_counted_out = |wait: CountedWait| {
            wait.scoreboard
                .is_some_and(|own| self.covers >> own & 1 == 1 && self.later[usize::from(own)] >= wait.most)
        };
        self.covers & mask != 0 || counted.is_some_and(is_counted_out)
    }

    /// Whether `self` is in flight whenever `other` is, and stands in the way of the same instructions.
    #[inline(always)]
    fn outlasts(&self, other: &Self) -> bool {
        // Nearly all pairs differ in this.
        let first =
            |entry: &Self| if let Resource::Registers(range) = entry.resource { range.first.0 } else { 0 };
        first(self) == first(other) && self.outlasts_alike(other)
    }

    fn outlasts_alike(&self, other: &Self) -> bool {
        (self.resource, self.queue, self.mnemonic) == (other.resource, other.queue, other.mnemonic)
            && (self.guard == Guard::ALWAYS || self.guard == other.guard)
            && self.covers & !other.covers == 0
            && (0..SCOREBOARDS).all(|own| self.covers >> own & 1 == 0 || self.later[own] <= other.later[own])
    }
}

impl InFlight {
    #[inline]
    pub fn retain(&mut self, mut stays: impl FnMut(&mut ScoreboardEntry) -> bool) {
        let (mut results, mut operands, mut copies) = (0, 0, 0);
        self.entries.retain_mut(|entry| {
            let is_kept = stays(entry);
            if is_kept {
                let own = entry.signatures();
                (results, operands, copies) =
                    (results | own.0, operands | own.1, copies + usize::from(entry.is_copy()));
            }
            is_kept
        });
        (self.results, self.operands, self.copies) = (results, operands, copies);
    }

    /// Returns whether it was new.
    #[inline]
    pub fn add(&mut self, new: ScoreboardEntry) -> bool {
        let own = new.signatures();
        if new.is_copy() && self.copies >= MOST_COPIES {
            return false;
        }
        if own.0 & !self.results | own.1 & !self.operands == 0 {
            if self.entries.iter().any(|entry| entry.outlasts(&new)) {
                return false;
            }
            let count = self.entries.len();
            self.entries.retain(|entry| !new.outlasts(entry));
            self.copies -= if new.is_copy() { count - self.entries.len() } else { 0 };
        }
        self.entries.push(new);
        (self.results, self.operands) = (self.results | own.0, self.operands | own.1);
        self.copies += usize::from(new.is_copy());
        true
    }
}
