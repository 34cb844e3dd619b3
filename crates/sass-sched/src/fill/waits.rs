//! Chooses the wait masks of the instructions that have no control code.

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;
use sass_encode::{Flow, Timing};
use sass_ir::{Body, Cfg, Open, Ops};

use super::needs::REACH;
use super::scoreboards::ALL;
use crate::in_flight::{InFlight, Resource, ScoreboardEntry};
use crate::scoreboard::{Observer, sweep};
use crate::timeline::{Timeline, bit, update};

/// Each round mends what written control codes have left open in the one before.
const MOST_ROUNDS: usize = 8;

impl Timeline<'_> {
    /// The scoreboard to wait on for `entry`, as a mask: its own if that covers it.
    pub(super) fn scoreboard_for(self, entry: &ScoreboardEntry) -> u8 {
        let control = self.control(entry.position);
        let own = match entry.resource {
            Resource::Registers(range) if !range.writes => control.read.or(control.write),
            Resource::Registers(_) | Resource::Access => control.write,
            Resource::Shared(_) => return 0,
        };
        Some(bit(own) & entry.covers)
            .filter(|&own| own != 0)
            .unwrap_or(entry.covers & entry.covers.wrapping_neg() & ALL)
    }

    /// What ptxas has the instruction at `position` wait for, though they share no register.
    #[inline]
    pub(super) fn due_at(
        self,
        position: usize,
        in_flight: &InFlight,
    ) -> impl Iterator<Item = &ScoreboardEntry> {
        let (op, awaits_all) = (&self.ops[position], self.awaits_all(position));
        let has_any = awaits_all || op.effects.flow == Flow::Exit || op.unit.timing != Timing::Stall;
        in_flight.entries[..if has_any { in_flight.entries.len() } else { 0 }].iter().filter(move |entry| {
            awaits_all || matches!(entry.resource, Resource::Registers(range) if self.must_release(entry.position, &range, position))
        })
    }

    /// No register tells who needs a fence, or a word that is not known, to be done. So the next instruction waits, with this mask.
    #[inline]
    pub(super) fn wait_for_fence(self, position: usize) -> Option<(usize, u8)> {
        let op =
            Some(&self.ops[position]).filter(|op| (op.unit.is_fence && op.writes == 0) || op.is_opaque())?;
        let control = self.control(position);
        let read = if op.scoreboards.write && !op.is_opaque() { 0 } else { bit(control.read) };
        Some((self.cfg.next(position)?, bit(control.write) | read))
    }
}

struct Waiter<'a> {
    body: &'a mut Body,
    ops: &'a Ops,
    cfg: &'a Cfg,
    /// The conflicts of instructions that cannot be given a wait.
    left: Vec<(ScoreboardEntry, usize)>,
}

impl Waiter<'_> {
    fn may_wait(&self, position: usize) -> bool {
        self.body[position].open == Open::All && self.ops[position].scoreboards.wait
    }

    fn wait(&mut self, position: usize, mask: u8) {
        update(self.body, position, |control| control.wait |= mask);
    }

    /// Moves `entry`, or a later instruction of its queue, to a scoreboard that written codes wait on before `position`.
    /// `moved` has those that stay as they are.
    fn follow_written_wait(
        &mut self,
        entry: &ScoreboardEntry,
        position: usize,
        usable: u8,
        moved: &mut FxHashSet<(usize, bool)>,
    ) {
        let writes = !matches!(entry.resource, Resource::Registers(range) if !range.writes);
        let (timeline, mut earliest) = (self.timeline(), 0);
        let mut before = (0..position).rev().take(REACH).take_while(|&at| self.cfg.falls_through(at));
        let holder = before.find(|&at| {
            let waited =
                if self.body[at + 1].open == Open::All { 0 } else { timeline.control(at + 1).wait & usable };
            earliest = if waited == 0 { earliest } else { waited };
            let is_behind = entry.queue != 0 && at > entry.position && timeline.are_kin(at, entry.position);
            at == entry.position || (is_behind && self.body[at].open == Open::All)
        });
        let Some(holder) = holder.filter(|&at| earliest != 0 && self.body[at].open == Open::All) else {
            return;
        };
        let may = self.ops[holder].scoreboards;
        let may_move =
            matches!(entry.resource, Resource::Registers(_)) && if writes { may.write } else { may.read };
        if may_move && moved.insert((holder, writes)) {
            let scoreboard = Some(earliest.ilog2() as u8);
            update(self.body, holder, |control| {
                *if writes { &mut control.write } else { &mut control.read } = scoreboard
            });
        }
    }

    /// Has an earlier instruction than the one at `position` wait for `entry`. Returns whether it has changed something.
    fn mend(&mut self, entry: &ScoreboardEntry, position: usize) -> bool {
        let (mask, cfg, producer) = (self.timeline().scoreboard_for(entry), self.cfg, entry.position);
        let before = (0..position)
            .rev()
            .take(REACH)
            .take_while(|&at| at != producer && !cfg.is_target(at + 1) && cfg.falls_through(at));
        let mut waiters = before.filter(|&at| mask != 0 && self.may_wait(at));
        // ptxas has all that a warpgroup operation needs done by the `WARPGROUP.ARRIVE` before it.
        let joins_group = self.ops[position].effects.asynchrony.joins_group();
        let arrival = waiters.clone().take_while(|_| joins_group).find(|&at| self.ops[at].unit.arrives);
        match arrival.or_else(|| waiters.next()) {
            Some(waiter) => self.wait(waiter, mask),
            None if self.body[producer].open == Open::All
                && self.timeline().may_drain(producer)
                && !self.timeline().drains(producer) =>
            {
                update(self.body, producer, |control| (control.stall, control.yields) = (0, true))
            }
            None => return false,
        }
        true
    }
}

impl Observer for Waiter<'_> {
    const IS_LENIENT: bool = false;

    #[inline]
    fn timeline(&self) -> Timeline<'_> {
        Timeline::new(self.body, self.ops, self.cfg)
    }

    #[inline]
    fn before(&mut self, position: usize, in_flight: &InFlight) -> ControlFlow<()> {
        if in_flight.entries.is_empty() || !self.may_wait(position) {
            return ControlFlow::Continue(());
        }
        let timeline = self.timeline();
        let mask =
            timeline.due_at(position, in_flight).fold(0, |all, entry| all | timeline.scoreboard_for(entry));
        if mask != 0 {
            self.wait(position, mask);
        }
        ControlFlow::Continue(())
    }

    fn conflict(&mut self, entry: &ScoreboardEntry, position: usize, _: bool) -> u8 {
        let mask = self.timeline().scoreboard_for(entry);
        if !self.may_wait(position) {
            self.left.push((*entry, position));
            // An earlier line is going to wait in its place, so what that covers needs no wait of its own.
            return if self.body[position].open == Open::All { mask } else { 0 };
        }
        self.wait(position, mask);
        mask
    }
}

impl Waiter<'_> {
    fn await_fences(&mut self) {
        for position in 0..self.ops.len() {
            if let Some((next, mask)) =
                self.timeline().wait_for_fence(position).filter(|own| self.may_wait(own.0))
            {
                self.wait(next, mask);
            }
        }
    }

    /// Places the waits that are lacking, and returns the conflicts that are left, in the order of the code.
    fn round(&mut self) -> Vec<(ScoreboardEntry, usize)> {
        self.await_fences();
        let _ = sweep(self);
        self.left.sort_by_key(|own| own.1);
        std::mem::take(&mut self.left)
    }
}

/// Gives each instruction that is wholly open its wait mask. It may move to another of the `usable` scoreboards.
pub(super) fn place(body: &mut Body, ops: &Ops, cfg: &Cfg, usable: u8) {
    let (mut waiter, mut moved) = (Waiter { body, ops, cfg, left: Vec::new() }, FxHashSet::default());
    let mut left = waiter.round();
    // A written wait costs nothing more, so those come first.
    for _ in 0..MOST_ROUNDS {
        let count = moved.len();
        left.iter()
            .for_each(|(entry, position)| waiter.follow_written_wait(entry, *position, usable, &mut moved));
        if moved.len() == count {
            break;
        }
        for position in (0..ops.len()).filter(|&own| waiter.body[own].open == Open::All).collect::<Vec<_>>() {
            update(waiter.body, position, |control| control.wait = 0);
        }
        left = waiter.round();
    }
    for _ in 0..MOST_ROUNDS {
        if left.iter().filter(|(entry, position)| waiter.mend(entry, *position)).count() == 0 {
            break;
        }
        left = waiter.round();
    }
}
