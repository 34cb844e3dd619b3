//! Chooses the wait masks of the instructions that have no control code.

use std::ops::ControlFlow;

use sass_encode::{Flow, Timing};
use sass_ir::{Body, Cfg, Open, Ops};

use super::scoreboards::{ALL, REACH};
use crate::in_flight::{InFlight, Resource, ScoreboardEntry};
use crate::scoreboard::{Observer, sweep};
use crate::timeline::{Timeline, bit, update};

/// Each round mends what written control codes have left open in the one before.
const MOST_ROUNDS: usize = 8;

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

    /// The scoreboard to wait on for `entry`, as a mask: its own if that covers it.
    fn scoreboard(&self, entry: &ScoreboardEntry) -> u8 {
        let control = self.body[entry.position].control();
        let own = match entry.resource {
            Resource::Registers(range) if !range.writes => control.read.or(control.write),
            Resource::Registers(_) | Resource::Access => control.write,
            Resource::Shared(_) => return 0,
        };
        Some(bit(own) & entry.covers)
            .filter(|&own| own != 0)
            .unwrap_or(entry.covers & entry.covers.wrapping_neg() & ALL)
    }

    /// Has an earlier instruction than the one at `position` wait for `entry`. Returns whether it has changed something.
    fn mend(&mut self, entry: &ScoreboardEntry, position: usize) -> bool {
        let (mask, cfg, producer) = (self.scoreboard(entry), self.cfg, entry.position);
        let mut before = (0..position)
            .rev()
            .take(REACH)
            .take_while(|&at| at != producer && !cfg.is_target(at + 1) && cfg.falls_through(at));
        let (waited, may_drain) = (self.body[position].control().wait, self.timeline().may_drain(producer));
        match (before.find(|&at| mask != 0 && self.may_wait(at)), entry.resource) {
            (Some(waiter), _) => self.wait(waiter, mask),
            _ if self.body[producer].open != Open::All || mask == 0 => return false,
            _ if may_drain && (waited == 0 || mask & waited != 0) => {
                update(self.body, producer, |control| (control.stall, control.yields) = (0, true))
            }
            (_, Resource::Registers(range)) if waited != 0 => update(self.body, producer, |control| {
                let own = if range.writes || control.read.is_none() {
                    &mut control.write
                } else {
                    &mut control.read
                };
                *own = Some(waited.trailing_zeros() as u8);
            }),
            _ => return false,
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
        let (timeline, op) = (self.timeline(), &self.ops[position]);
        let awaits_all = timeline.awaits_all(position);
        if awaits_all || op.effects.flow == Flow::Exit || op.unit.timing != Timing::Stall {
            let is_due = |entry: &&ScoreboardEntry| {
                awaits_all
                    || matches!(entry.resource, Resource::Registers(range) if timeline.must_release(entry.position, &range, position))
            };
            let mask =
                in_flight.entries.iter().filter(is_due).fold(0, |all, entry| all | self.scoreboard(entry));
            self.wait(position, mask);
        }
        ControlFlow::Continue(())
    }

    fn conflict(&mut self, entry: &ScoreboardEntry, position: usize, _: bool) -> u8 {
        if !self.may_wait(position) {
            self.left.push((*entry, position));
            return 0;
        }
        let mask = self.scoreboard(entry);
        self.wait(position, mask);
        mask
    }
}

/// Gives each instruction that is wholly open its wait mask.
pub(super) fn place(body: &mut Body, ops: &Ops, cfg: &Cfg) {
    let mut waiter = Waiter { body, ops, cfg, left: Vec::new() };
    // No register tells who needs a fence, or a word that is not known, to be done.
    for (position, op) in
        ops.iter().enumerate().filter(|(_, op)| (op.unit.is_fence && op.writes == 0) || op.is_opaque())
    {
        if let Some(next) = cfg.next(position).filter(|&next| waiter.may_wait(next)) {
            let control = waiter.body[position].control();
            waiter.wait(
                next,
                bit(control.write)
                    | if op.scoreboards.write && !op.is_opaque() { 0 } else { bit(control.read) },
            );
        }
    }
    for _ in 0..MOST_ROUNDS {
        let _ = sweep(&mut waiter);
        let left = std::mem::take(&mut waiter.left);
        if left.iter().filter(|(entry, position)| waiter.mend(entry, *position)).count() == 0 {
            break;
        }
    }
}
