//! Moves instructions in code that has its control codes, and mends those around an edit. The rest stays as it is.

use std::ops::Range;

use rustc_hash::FxHashMap;
use sass_encode::{Asynchrony, Control, Machine, Order, Timing};
use sass_ir::{Body, Cfg, Open, Ops};

use super::reuse::reusable;
use super::{scoreboards, stalls, wait_repair};
use crate::distance::Trail;
use crate::reorder::reorder;
use crate::timeline::{Timeline, bit, update};

/// How many instructions before an edit may have left an operand in the reuse cache.
const CACHED_FOR: usize = 8;
/// How many instructions before an edit may stall longer for it.
const SLACK: usize = 2;

/// A body that is being edited, with its analyses.
#[allow(missing_docs)]
pub struct Mender<'a> {
    pub body: &'a mut Body,
    pub ops: &'a mut Ops,
    pub cfg: &'a Cfg,
    pub machine: &'a Machine,
    /// The body's [`longest_latency`](super::longest_latency).
    pub horizon: u32,
}

impl Mender<'_> {
    fn timeline(&self) -> Timeline<'_> {
        Timeline::new(self.body, self.ops, self.cfg)
    }

    /// The scoreboards that may stand for more than registers, so that a wait on one stays where it is.
    fn ordering_scoreboards(&self) -> u8 {
        let orders = |&position: &usize| {
            let (op, effects) = (&self.ops[position], self.ops[position].effects);
            effects.order >= Order::Strong && (op.writes == 0 || op.unit.is_fence || effects.may_acquire())
        };
        let controls = (0..self.ops.len()).filter(orders).map(|position| self.body[position].control());
        controls.fold(0, |all, own| all | bit(own.read) | bit(own.write))
    }

    fn keep_reuse(&mut self, position: usize, kept: u8) {
        let dropped = self.timeline().reuse(position) & !kept;
        self.body[position].word &= !(u128::from(dropped) << 122);
    }

    /// Has the stall of the instruction at `position` chosen anew. That of one which orders others may only grow.
    fn open_stall(&mut self, position: usize) {
        self.keep_reuse(position, 0);
        let is_plain = self.ops[position].effects.order <= Order::Weak;
        self.body[position].open = if is_plain { Open::Stall } else { Open::LongerStall };
    }

    /// Moves an instruction within its block, across none that it must keep its order with.
    /// Returns whether the check of all that this can affect finds nothing.
    pub fn move_to(&mut self, from: usize, to: usize) -> bool {
        let window = from.min(to)..from.max(to) + 1;
        let has_wait = |own: usize| self.timeline().waits(own) != 0;
        let is_slow = |own: usize| self.ops[own].unit.timing != Timing::Stall;
        let affects_waits = has_wait(from)
            || is_slow(from)
            || (to < from && window.clone().any(|own| has_wait(own) || is_slow(own)));
        if affects_waits {
            let (ordering, waits) = (self.ordering_scoreboards(), |own: usize| self.body[own].control().wait);
            let passed = (to..from).filter(|_| self.ops[from].effects.order > Order::Pure);
            let (left, taken) =
                (waits(from) & ordering, passed.fold(waits(from), |all, own| all | waits(own)) & ordering);
            update(self.body, from, |control| control.wait = taken);
            if let Some(heir) = (from + 1..self.ops.len()).find(|&own| self.ops[own].scoreboards.wait) {
                update(self.body, heir, |control| control.wait |= left);
            }
        }
        let mut order: Vec<usize> = window.clone().filter(|&own| own != from).collect();
        order.insert(to - window.start, from);
        self.ops.permute(self.body, window.start, &order);

        window.clone().for_each(|own| self.body[own].open = Open::LongerStall);
        let before =
            window.start.checked_sub(1).filter(|&own| self.cfg.block_of(own) == self.cfg.block_of(to));
        let seams = [before, Some(to), Some(if to < from { from } else { to - 1 })];
        seams.into_iter().flatten().for_each(|own| self.open_stall(own));
        self.mend_at(before.unwrap_or(window.start)..window.end, affects_waits)
    }

    /// Has the control codes at `positions` chosen anew. With `reorders`, each straight stretch of them may also get a quicker order.
    pub fn refill(&mut self, positions: Range<usize>, reorders: bool) {
        let (ordering, counted) = (self.ordering_scoreboards(), !scoreboards::usable(self.ops));
        for position in positions.clone() {
            let (effects, Control { wait, read, write, .. }) =
                (self.ops[position].effects, self.body[position].control());
            // A wait that counts holders depends on who sets its scoreboard.
            let is_counted = (bit(read) | bit(write)) & counted != 0;
            let keeps_scoreboards =
                is_counted || effects.order >= Order::Fixed || effects.asynchrony != Asynchrony::None;
            let is_open =
                !keeps_scoreboards && (effects.order <= Order::Weak || (read, write) == (None, None));
            self.open_stall(position);
            let is_batch = self.timeline().has_high_bits(position);
            if is_open && !is_batch {
                let open = Control { wait: wait & ordering, stall: 1, yields: false, ..Control::IDLE };
                update(self.body, position, |control| *control = open);
                self.body[position].open = if open.wait == 0 { Open::All } else { Open::Stall };
            }
        }
        let mut start = positions.start;
        for end in positions.clone().filter(|_| reorders) {
            let is_movable = |own: usize| self.body[own].open == Open::All && !self.cfg.jumps(own);
            if !is_movable(end) {
                start = end + 1;
            } else if end + 1 == positions.end
                || !is_movable(end + 1)
                || self.cfg.block_of(end + 1) != self.cfg.block_of(end)
            {
                reorder(
                    self.body,
                    self.ops,
                    std::mem::replace(&mut start, end + 1)..end + 1,
                    &[],
                    self.machine,
                );
            }
        }
        self.mend(positions);
    }

    /// Completes the control codes that are open at `positions`, and adds the waits and stalls that they call for elsewhere.
    pub fn mend(&mut self, positions: Range<usize>) {
        self.mend_at(positions, true);
    }

    fn mend_at(&mut self, positions: Range<usize>, affects_waits: bool) -> bool {
        let (cfg, machine) = (self.cfg, self.machine);
        let mut edited: Vec<usize> = positions.filter(|&own| self.body[own].open != Open::Nothing).collect();
        if edited.iter().any(|&own| self.body[own].open == Open::All) {
            scoreboards::assign(self.body, self.ops, cfg, machine);
        }
        let mut changed = Vec::new();
        let has_all_waits =
            !affects_waits || wait_repair::repair(self.body, self.ops, cfg, &edited, &mut changed);

        let is_anew = |open: Open| matches!(open, Open::Stall | Open::All);
        let anew: Vec<usize> = edited.iter().copied().filter(|&own| is_anew(self.body[own].open)).collect();
        for earlier in edited.iter().flat_map(|&own| own.saturating_sub(CACHED_FOR)..=own) {
            if self.timeline().reuse(earlier) != 0 {
                self.keep_reuse(earlier, reusable(self.timeline(), earlier));
            }
        }
        edited.append(&mut changed);
        let open = self.loosen(edited);
        stalls::shorten(self.body, self.ops, cfg, machine, open.iter().copied());
        let affected = self.within_reach(&open);
        stalls::settle(self.body, self.ops, cfg, machine, self.horizon, affected.iter().copied());
        stalls::choose_flags(self.body, self.ops, cfg, anew.into_iter());
        open.into_iter().for_each(|own| self.body[own].open = Open::Nothing);

        let (mut trail, mut findings) = (Trail::default(), Vec::new());
        for position in affected {
            self.timeline().check_stalls(
                machine,
                position,
                self.horizon,
                &mut trail,
                |_| true,
                &mut findings,
            );
        }
        has_all_waits && findings.is_empty()
    }

    /// Lets the stalls at `positions` and just before them grow. Returns all those places, in order.
    fn loosen(&mut self, mut positions: Vec<usize>) -> Vec<usize> {
        let (cfg, mut start) = (self.cfg, 0);
        for _ in 0..SLACK {
            let end = positions.len();
            for index in std::mem::replace(&mut start, end)..end {
                let own = positions[index];
                let before = own.checked_sub(1).filter(|&before| cfg.falls_through(before));
                // Below sm_70, a stall of 0 pairs an instruction with the next, which is now another.
                if let Some(before) =
                    before.filter(|_| self.body[own].open == Open::All && self.body.arch().is_grouped())
                {
                    update(self.body, before, |control| control.stall = control.stall.max(1));
                }
                positions.extend(before.into_iter().chain(cfg.sources(own)));
            }
        }
        positions.sort_unstable();
        positions.dedup();
        for &own in &positions {
            if self.body[own].open == Open::Nothing {
                self.body[own].open = Open::LongerStall;
            }
        }
        positions
    }

    /// `positions`, and the instructions that may issue within the horizon after one of them, in order.
    fn within_reach(&self, positions: &[usize]) -> Vec<usize> {
        let mut work: Vec<(usize, u32)> = positions.iter().map(|&own| (own, 0)).collect();
        let mut soonest: FxHashMap<usize, u32> = work.iter().copied().collect();
        while let Some((position, cycles)) = work.pop() {
            // An open stall may have been longer before.
            let later = cycles
                + if self.body[position].open == Open::Nothing {
                    self.timeline().cycles(position)
                } else {
                    0
                };
            for next in self.cfg.successors(position).filter(|_| later < self.horizon) {
                if soonest.get(&next).is_none_or(|&known| later < known) {
                    soonest.insert(next, later);
                    work.push((next, later));
                }
            }
        }
        let mut all: Vec<usize> = soonest.into_keys().collect();
        all.sort_unstable();
        all
    }
}
