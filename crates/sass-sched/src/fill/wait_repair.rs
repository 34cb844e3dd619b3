//! Adds the waits and the scoreboards that code lacks after an edit. Any instruction may get one, and none loses one.

use std::ops::ControlFlow;

use sass_ir::{Body, Cfg, Open, Ops};

use super::scoreboards::usable;
use crate::in_flight::{InFlight, Resource, ScoreboardEntry};
use crate::scoreboard::{Observer, sweep};
use crate::timeline::{Timeline, update};

/// A new scoreboard takes one more round to be waited on, and the last round finds nothing.
const MOST_ROUNDS: usize = 6;

/// The edited instructions are held to the filler's rules. All code is then held to those of the check, which are `LENIENT`.
struct Repair<'a, const LENIENT: bool> {
    body: &'a mut Body,
    ops: &'a Ops,
    cfg: &'a Cfg,
    /// The positions whose control codes have changed.
    changed: &'a mut Vec<usize>,
    /// Whether this round has met a conflict, and whether it has given out a scoreboard.
    has_conflict: bool,
    has_new_scoreboard: bool,
}

impl<'a, const LENIENT: bool> Repair<'a, LENIENT> {
    fn new(body: &'a mut Body, ops: &'a Ops, cfg: &'a Cfg, changed: &'a mut Vec<usize>) -> Self {
        Self { body, ops, cfg, changed, has_conflict: false, has_new_scoreboard: false }
    }

    fn is_edited(&self, position: usize) -> bool {
        self.body[position].open != Open::Nothing
    }

    /// Has the instruction at `position` wait, or the nearest one before it that can.
    fn wait(&mut self, position: usize, mask: u8) {
        let mut in_block = (self.cfg.block(self.cfg.block_of(position)).start..=position).rev();
        let waiter = in_block.find(|&own| self.ops[own].scoreboards.wait);
        if let Some(waiter) = waiter.filter(|&own| mask & !self.timeline().waits(own) != 0) {
            update(self.body, waiter, |control| control.wait |= mask);
            self.changed.push(waiter);
        }
    }

    /// Gives the instruction of `entry` a scoreboard for it, if it can have one.
    fn give_scoreboard(&mut self, entry: &ScoreboardEntry) {
        let (may, control) = (self.ops[entry.position].scoreboards, self.timeline().control(entry.position));
        let is_operand = matches!(entry.resource, Resource::Registers(range) if !range.writes);
        let (is_allowed, own) =
            if is_operand { (may.read, control.read) } else { (may.write, control.write) };
        if is_allowed && own.is_none() && !matches!(entry.resource, Resource::Shared(_)) {
            let scoreboard = Some(usable(self.ops).ilog2() as u8);
            update(self.body, entry.position, |control| {
                *if is_operand { &mut control.read } else { &mut control.write } = scoreboard
            });
            self.changed.push(entry.position);
            self.has_new_scoreboard = true;
        }
    }

    /// Returns whether the last round has met no conflict.
    fn run(mut self) -> bool {
        for _ in 0..MOST_ROUNDS {
            let count = self.changed.len();
            (self.has_conflict, self.has_new_scoreboard) = (false, false);
            if sweep(&mut self).is_some() {
                return false;
            }
            if self.changed.len() == count || !(LENIENT || self.has_new_scoreboard) {
                break;
            }
        }
        !self.has_conflict
    }
}

impl<const LENIENT: bool> Observer for Repair<'_, LENIENT> {
    const IS_LENIENT: bool = LENIENT;

    #[inline]
    fn timeline(&self) -> Timeline<'_> {
        Timeline::new(self.body, self.ops, self.cfg)
    }

    #[inline]
    fn before(&mut self, position: usize, in_flight: &InFlight) -> ControlFlow<()> {
        if !LENIENT && !in_flight.entries.is_empty() {
            let timeline = self.timeline();
            let due = timeline.due_at(position, in_flight).filter(|own| self.is_edited(own.position));
            let mask = due.fold(0, |all, entry| all | timeline.scoreboard_for(entry));
            if mask != 0 {
                self.wait(position, mask);
            }
        }
        ControlFlow::Continue(())
    }

    fn conflict(&mut self, entry: &ScoreboardEntry, position: usize, _: bool) -> u8 {
        if !(LENIENT || self.is_edited(position) || self.is_edited(entry.position)) {
            return 0;
        }
        self.has_conflict = true;
        let mask = self.timeline().scoreboard_for(entry);
        match mask {
            0 => self.give_scoreboard(entry),
            _ => self.wait(position, mask),
        }
        mask
    }
}

/// Adds the positions that it changes to `changed`. Returns whether the check would then find no missing wait.
pub(super) fn repair(
    body: &mut Body,
    ops: &Ops,
    cfg: &Cfg,
    edited: &[usize],
    changed: &mut Vec<usize>,
) -> bool {
    let mut strict = Repair::<false>::new(body, ops, cfg, changed);
    for position in edited.iter().flat_map(|&own| own.saturating_sub(1)..=own) {
        if let Some((next, mask)) = strict.timeline().wait_for_fence(position) {
            strict.wait(next, mask);
        }
    }
    strict.run();
    Repair::<true>::new(body, ops, cfg, changed).run()
}
