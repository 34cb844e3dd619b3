//! Chooses stall counts, yield flags and reuse flags for the instructions that have no control code.

use sass_encode::Control;

use crate::check::{BARRIER_DELAY, LONGEST_STALL, YIELDING_STALL};
use crate::{Latencies, Program, Timing, Trail};

/// From this stall on, another warp may as well have the turn.
const LONG_STALL: u8 = 4;

/// What the text of an instruction leaves open of its control code.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Unwritten {
    Nothing,
    Stall,
    All,
}

/// Cycles that a path lacks.
#[derive(Default)]
struct Shortfall {
    cycles: u32,
    /// Whether results depend on them.
    is_hard: bool,
    path: Vec<usize>,
}

impl Program {
    /// Fills in what each instruction leaves open of its control code. Its reuse flags, if it has any, are kept.
    pub fn schedule(&mut self, open: &[Unwritten], latencies: &Latencies) {
        let mut is_free: Vec<bool> = open.iter().map(|&own| own != Unwritten::Nothing).collect();
        self.settle_padding(&mut is_free);
        self.place_barriers(
            &open
                .iter()
                .zip(&is_free)
                .map(|(&own, &is_free)| is_free && own == Unwritten::All)
                .collect::<Vec<_>>(),
        );
        for (index, is_free) in is_free.iter_mut().enumerate() {
            *is_free &= !self.drains(index);
            if *is_free {
                let least = latencies.least_gap(self.ops[index].unit);
                self.ops[index].control.stall =
                    if least == 0 && self.may_pair(index) { 0 } else { least.max(1) };
            }
        }
        // Ways that jump back come last, when the stalls along them are known.
        let (mut trail, mut shortfall) = (Trail::default(), Shortfall::default());
        for (index, jumps_back) in
            [false, true].into_iter().flat_map(|pass| (0..is_free.len()).map(move |index| (index, pass)))
        {
            while self.find_shortfall(index, jumps_back, &is_free, latencies, &mut trail, &mut shortfall) {
                self.lengthen(&shortfall, &is_free);
            }
        }
        for index in (0..self.ops.len()).filter(|&index| is_free[index]) {
            let op = &self.ops[index];
            if !op.has_high_bits && !self.drains(index) {
                let yields = op.control.stall >= if op.jumps { YIELDING_STALL } else { LONG_STALL };
                (self.ops[index].control.yields, self.ops[index].reuse) =
                    (yields, if yields { 0 } else { self.reusable(index) });
            }
        }
    }

    /// The branch to itself that ends a function, and the `NOP`s after it, get the codes that ptxas gives them.
    fn settle_padding(&mut self, is_free: &mut [bool]) {
        let last = self.ops.iter().rposition(|op| op.mnemonic.text() != "NOP");
        let is_end = |&last: &usize| {
            !self.ops[last].goes_on
                && self.targets(last).eq([last])
                && last > 0
                && !self.ops[last - 1].goes_on
        };
        let start = last.filter(is_end).unwrap_or(self.ops.len());
        for (index, is_free) in is_free.iter_mut().enumerate().skip(start) {
            if std::mem::take(is_free) {
                let stall =
                    if self.arch.is_grouped() && Some(index) == last { LONGEST_STALL as u8 } else { 0 };
                self.ops[index].control = Control { stall, ..Control::IDLE };
            }
        }
    }

    /// Whether it may issue together with the next, as some below sm_70 can.
    fn may_pair(&self, index: usize) -> bool {
        let is_second = index > 0 && self.ops[index - 1].control.stall == 0;
        let follows_at_once = self
            .ops
            .get(index + 1)
            .is_some_and(|next| !next.is_target && next.control.wait == 0 && next.control.stall > 0);
        self.arch.is_grouped() && !is_second && follows_at_once && !self.ops[index].jumps
    }

    pub(crate) fn may_drain(&self, index: usize) -> bool {
        !self.arch.is_grouped() && !self.ops[index].has_high_bits
    }

    fn room(&self, index: usize, is_free: &[bool]) -> u32 {
        let op = &self.ops[index];
        let most = if op.has_high_bits && !op.control.yields {
            u32::from(YIELDING_STALL) - 1
        } else {
            LONGEST_STALL
        };
        if is_free[index] && !self.drains(index) { most - u32::from(op.control.stall) } else { 0 }
    }

    /// The cycles that results need between the ends of a trail.
    fn needed(&self, latencies: &Latencies, trail: &Trail) -> u32 {
        let (first, second) = (&self.ops[trail.first()], &self.ops[trail.path[0]]);
        let unknown = if self.arch.is_grouped() { LONGEST_STALL } else { first.unit.horizon.into() };
        let mut needed = if self.barrier_being_set(trail).is_some() { BARRIER_DELAY } else { 0 };
        self.dependences(trail, |key, _| {
            needed = needed.max(latencies.enough(key).unwrap_or(unknown).min(unknown))
        });
        let results = self
            .runs(trail.first())
            .iter()
            .filter(|run| second.leaves && run.writes && first.unit.timing != Timing::Scoreboard);
        results.map(|run| latencies.longest(first.unit, run.file).min(unknown)).fold(needed, u32::max)
    }

    /// Finds the way to `index` that lacks the most cycles, of those that can be made longer.
    fn find_shortfall(
        &self,
        index: usize,
        jumps_back: bool,
        is_free: &[bool],
        latencies: &Latencies,
        trail: &mut Trail,
        worst: &mut Shortfall,
    ) -> bool {
        worst.cycles = 0;
        self.look_back(index, self.horizon, trail, &mut |trail| {
            if trail.path.iter().skip(1).any(|&earlier| earlier >= index) != jumps_back
                || self.drains(trail.first())
            {
                return;
            }
            let (needed, gap) = (
                self.needed(latencies, trail),
                latencies.gap(self.ops[trail.first()].unit, self.ops[index].unit),
            );
            let (cycles, earlier) = (needed.max(gap).saturating_sub(trail.cycles), &trail.path[1..]);
            if cycles > worst.cycles {
                let is_hard = needed > trail.cycles;
                if earlier.iter().any(|&at| {
                    self.room(at, is_free) > 0
                        || (is_hard && is_free[at] && self.may_drain(at) && !self.drains(at))
                }) {
                    (worst.cycles, worst.is_hard) = (cycles, is_hard);
                    worst.path.clear();
                    worst.path.extend(earlier);
                }
            }
        });
        worst.cycles > 0
    }

    /// Adds to the latest stalls that have room. Where none has, the earliest instruction waits for its own results.
    fn lengthen(&mut self, shortfall: &Shortfall, is_free: &[bool]) {
        let mut lacking = shortfall.cycles;
        for &index in &shortfall.path {
            let more = lacking.min(self.room(index, is_free));
            self.ops[index].control.stall += more as u8;
            lacking -= more;
        }
        let drained = shortfall
            .path
            .iter()
            .rfind(|&&index| is_free[index] && self.may_drain(index) && !self.drains(index));
        if let Some(&index) = drained.filter(|_| lacking == shortfall.cycles && shortfall.is_hard) {
            (self.ops[index].control.stall, self.ops[index].control.yields) = (0, true);
        }
    }

    /// `word` with the control code and the reuse flags that the instruction at `index` has now.
    pub fn with_control(&self, index: usize, word: u128) -> u128 {
        let op = &self.ops[index];
        op.control.pattern().map_or(word, |pattern| pattern.apply(word) | u128::from(op.reuse) << 122)
    }
}
