//! Chooses the scoreboards that instructions with no control code set.

use std::collections::VecDeque;

use sass_encode::{Asynchrony, File, Timing};
use sass_ir::{Body, Cfg, CountedWait, Exit, Open, Ops, RegRange};

use crate::timeline::{Timeline, bit, update};

/// The scoreboards of a control code, as a mask.
pub(super) const ALL: u8 = (1 << CountedWait::GROUPS) - 1;
/// How many instructions are searched for the first that needs one to be done.
pub(super) const REACH: usize = 400;
/// Results of one unit that are needed within so many instructions of each other share a scoreboard.
const NEAR: usize = 3;

impl Timeline<'_> {
    /// Whether a new schedule has everything complete before the instruction at `position`, as ptxas's has before a call.
    #[inline]
    pub(super) fn awaits_all(self, position: usize) -> bool {
        self.ops[position].unit.drains
            || self.may_escape(position)
            || matches!(self.cfg.exit(position), Exit::Call | Exit::Return)
            || self.is_hub(position)
    }
}

/// For each scoreboard, the position at which it is first waited on, and the unit that has set it.
struct Pool {
    usable: u8,
    taken: [(usize, u8); CountedWait::GROUPS as usize],
}

impl Pool {
    /// A scoreboard for something of `unit` that starts at `now` and is needed at `until`.
    fn take(&mut self, now: usize, until: usize, unit: u8) -> Option<u8> {
        // To share with what is needed earlier would hold that up.
        let cost = |&scoreboard: &u8| match self.taken[usize::from(scoreboard)] {
            (other, own) if other > now && own == unit && other.abs_diff(until) <= NEAR => (0, 0),
            (other, _) if other <= now => (1, other),
            (other, _) if other >= until => (2, other - until),
            (other, _) => (3, until - other),
        };
        let scoreboard =
            (0..CountedWait::GROUPS).filter(|own| self.usable >> own & 1 == 1).min_by_key(cost)?;
        let taken = &mut self.taken[usize::from(scoreboard)];
        *taken = (if taken.0 > now { taken.0.min(until) } else { until }, unit);
        Some(scoreboard)
    }
}

/// A breadth-first search from one instruction.
struct Search {
    /// For each position, one more than that of the last instruction whose search has reached it.
    reached_from: Vec<u32>,
    queue: VecDeque<(usize, usize)>,
}

impl Search {
    /// How many instructions after the one at `start` its result is first needed, and one of its operands overwritten before that.
    fn first_needs(&mut self, timeline: Timeline, start: usize) -> (usize, Option<usize>) {
        let (Timeline { ops, cfg, .. }, stamp) = (timeline, start as u32 + 1);
        let (own, held) =
            (&ops[start], || ops.ranges(start).iter().filter(|range| timeline.holds(start, range)));
        let (has_result, has_operand) = (held().any(|range| range.writes), held().any(|range| !range.writes));
        let has_uniform = held().any(|range| range.file == File::UR);
        let (mut result, mut operand, mut count) = (REACH, None, 0);
        self.queue.clear();
        self.queue.extend(cfg.successors(start).take(REACH).map(|next| (next, 1)));
        while let Some((at, steps)) = self.queue.pop_front() {
            let op = &ops[at];
            let is_behind = |queue, other| queue != 0 && queue == other && timeline.are_kin(start, at);
            let clashes = |early: &RegRange, late: &RegRange| {
                early.meets(late)
                    && match early.writes {
                        false => late.writes && !is_behind(own.unit.read_queue, op.unit.read_queue),
                        true => {
                            !is_behind(own.unit.write_queue, op.unit.write_queue)
                                || !(late.writes || own.unit.chains)
                        }
                    }
            };
            let meets = |writes: bool| {
                held().any(|early| {
                    early.writes == writes && ops.ranges(at).iter().any(|late| clashes(early, late))
                })
            };
            let awaits_all = timeline.awaits_all(at);
            if has_result
                && (awaits_all
                    || (own.writes & (op.reads | op.writes) != 0
                        && meets(true)
                        && !own.guard.excludes(op.guard)))
            {
                result = result.min(steps);
                continue;
            }
            if has_operand
                && operand.is_none()
                && (awaits_all
                    || count >= REACH
                    || (has_uniform && held().any(|range| timeline.must_release(start, range, at)))
                    || (own.reads & op.writes != 0 && meets(false)))
            {
                operand = Some(steps);
            }
            if count >= REACH || ((operand.is_some() || !has_operand) && (!has_result || result < REACH)) {
                break;
            }
            for next in cfg.successors(at) {
                if std::mem::replace(&mut self.reached_from[next], stamp) != stamp {
                    self.queue.push_back((next, steps + 1));
                    count += 1;
                }
            }
        }
        (result, operand)
    }
}

/// Gives each instruction that is wholly open its read scoreboard and its write scoreboard, where it needs them.
pub(super) fn assign(body: &mut Body, ops: &Ops, cfg: &Cfg) {
    let counted =
        ops.iter().filter_map(|op| op.counted_wait()).fold(0, |all, wait| all | bit(wait.scoreboard)) & ALL;
    let stated = body.iter().filter(|inst| inst.open != Open::All).map(|inst| inst.control());
    let written = stated.fold(0, |all, control| all | bit(control.read) | bit(control.write));
    let usable = [counted | written, counted].into_iter().map(|kept| ALL & !kept).find(|&usable| usable != 0);
    let mut pool = Pool { usable: usable.unwrap_or(ALL), taken: Default::default() };
    let mut search = Search { reached_from: vec![0; ops.len()], queue: VecDeque::new() };
    for (position, op) in ops.iter().enumerate() {
        let (may, unit, timeline) = (op.scoreboards, op.unit, Timeline::new(body, ops, cfg));
        let (read, write) = match op.effects.asynchrony {
            _ if body[position].open != Open::All || unit.timing == Timing::Stall => continue,
            Asynchrony::GroupMember | Asynchrony::GroupEnd => continue,
            Asynchrony::Commit => {
                let scoreboard = Some(if counted == 0 { 0 } else { counted.trailing_zeros() as u8 });
                if may.write { (None, scoreboard) } else { (scoreboard, None) }
            }
            _ => {
                let (result, operand) = search.first_needs(timeline, position);
                let has_result =
                    ops.ranges(position).iter().any(|range| range.writes && timeline.holds(position, range));
                let until = if has_result || timeline.acquires_without_result(position) {
                    Some(result)
                } else {
                    (unit.is_fence || op.is_opaque()).then_some(1)
                };
                let mut take = |steps: usize| pool.take(position, position + steps, unit.id);
                let write = until.filter(|_| may.write).and_then(&mut take);
                let operand = if unit.is_fence && !may.write { until } else { operand };
                (operand.filter(|_| may.read).and_then(take), write)
            }
        };
        update(body, position, |control| (control.read, control.write) = (read, write));
    }
}
