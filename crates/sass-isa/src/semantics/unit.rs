//! The unit that runs an instruction, and how its results arrive: `units.txt`.

use super::rule::{Parsed, no_clause};

/// What tells a later instruction that a unit is done.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// It takes a known time, which stalls must cover.
    Stall,
    /// It takes an unknown one, so the later instruction waits on a scoreboard.
    Scoreboard,
    /// The chips of the architecture differ, and ptxas mostly does both.
    Both,
    /// ptxas stalls, and mostly waits too. A wait alone may well be enough.
    Either,
}

/// A set of instructions that are timed alike.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unit {
    /// The index of its name.
    pub id: u8,
    /// How its results arrive.
    pub timing: Timing,
    /// Instructions of one read queue read their operands in order. 0 is none.
    pub read_queue: u8,
    /// Instructions of one write queue write their results in order. 0 is none.
    pub write_queue: u8,
    /// Whether a later instruction of its write queue may read its result with no scoreboard.
    pub chains: bool,
    /// Whether it reads its third source, the addend, at another time than the others.
    pub adds: bool,
    /// Whether it holds its uniform operands as it does its general ones. Those of the uniform datapath always do.
    pub holds_uniform: bool,
    /// Whether what it does to memory is complete only with its scoreboard: the write one, if it may set that.
    pub is_fence: bool,
    /// Whether all before it should be complete.
    pub drains: bool,
    /// Whether the next instruction must not issue before it is done, which a stall of 0 with `Y` says.
    pub blocks: bool,
    /// Whether it empties its queues. NVIDIA's code relies on that, and a new schedule does not.
    pub flushes: bool,
    /// Whether two of its instructions write one register in order. Only NVIDIA's code relies on that.
    pub rewrites: bool,
    /// Whether its read scoreboard covers a predicate that it writes. Only NVIDIA's code relies on that.
    pub predicate_is_early: bool,
    /// Whether it only ever frees a read scoreboard, so that a wait on a write scoreboard would hang.
    pub only_reads: bool,
    /// Whether the warpgroup operations after it count on its waits.
    pub arrives: bool,
    /// Whether its reads leave the reuse cache of other units as it is, so that they would later find a stale value there.
    pub has_own_cache: bool,
    /// The queue that its results are not in, though NVIDIA's code has a wait on a later one cover them, or 0.
    pub assumed_queue: u8,
}

/// The index of `name`, which is added if it is new.
pub(super) fn intern(names: &mut Vec<String>, name: &str) -> u8 {
    let known = names.iter().position(|known| known == name);
    names.extend(known.is_none().then(|| name.into()));
    known.unwrap_or(names.len() - 1) as u8
}

impl Unit {
    /// That of a word about which nothing is known: it needs scoreboards, and shares no order with any other.
    pub const OTHER: Self = Self {
        id: 0,
        timing: Timing::Scoreboard,
        read_queue: 0,
        write_queue: 0,
        chains: false,
        adds: false,
        holds_uniform: false,
        is_fence: false,
        drains: false,
        blocks: false,
        flushes: false,
        rewrites: false,
        predicate_is_early: false,
        only_reads: false,
        arrives: false,
        has_own_cache: false,
        assumed_queue: 0,
    };

    /// The queue in which NVIDIA's code has a wait on a later result cover an earlier one, or 0.
    #[inline]
    pub fn relied_queue(&self) -> u8 {
        if self.assumed_queue == 0 { self.write_queue } else { self.assumed_queue }
    }

    pub(super) fn set(&mut self, words: &[&str], queues: &mut Vec<String>) -> Parsed<()> {
        match *words {
            ["scoreboard"] => self.timing = Timing::Scoreboard,
            ["both"] => self.timing = Timing::Both,
            ["either"] => self.timing = Timing::Either,
            ["reads", queue] => self.read_queue = intern(queues, queue),
            ["writes", queue] => self.write_queue = intern(queues, queue),
            ["chains"] => self.chains = true,
            ["adds"] => self.adds = true,
            ["holds", "uniform"] => self.holds_uniform = true,
            ["fence"] => self.is_fence = true,
            ["drains"] => self.drains = true,
            ["blocks"] => self.blocks = true,
            ["flushes"] => self.flushes = true,
            ["only", "reads"] => self.only_reads = true,
            ["own", "cache"] => self.has_own_cache = true,
            ["assumes", queue] => self.assumed_queue = intern(queues, queue),
            ["arrives"] => self.arrives = true,
            ["rewrites"] => self.rewrites = true,
            ["predicate", "early"] => self.predicate_is_early = true,
            _ => return Err(no_clause(words)),
        }
        Ok(())
    }
}
