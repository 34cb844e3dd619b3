//! Finds the first instruction that needs a slow one to be done.

use std::collections::VecDeque;

use sass_encode::File;
use sass_ir::{Exit, RegRange};

use crate::timeline::Timeline;

/// How many instructions are searched.
pub(super) const REACH: usize = 400;

/// The nearest instruction that has to wait for another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Need {
    /// How many instructions later it runs.
    pub steps: usize,
    pub position: usize,
}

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

/// A breadth-first search from one instruction.
pub(super) struct Search {
    /// For each position, one more than that of the last instruction whose search has reached it.
    reached_from: Vec<u32>,
    queue: VecDeque<(usize, usize)>,
}

impl Search {
    pub fn new(count: usize) -> Self {
        Self { reached_from: vec![0; count], queue: VecDeque::new() }
    }

    /// Where the result of the instruction at `start` is first needed, and where one of its operands is overwritten before that.
    pub fn first_needs(&mut self, timeline: Timeline, start: usize) -> (Need, Option<Need>) {
        let (Timeline { ops, cfg, .. }, stamp) = (timeline, start as u32 + 1);
        let (own, held) =
            (&ops[start], || ops.ranges(start).iter().filter(|range| timeline.holds(start, range)));
        let (has_result, has_operand) = (held().any(|range| range.writes), held().any(|range| !range.writes));
        let has_uniform = held().any(|range| range.file == File::UR);
        let (mut result, mut operand, mut count) = (Need { steps: REACH, position: start + REACH }, None, 0);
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
                    early.writes == writes && ops.awaited_ranges(at).iter().any(|late| clashes(early, late))
                })
            };
            let awaits_all = timeline.awaits_all(at);
            if has_result
                && (awaits_all
                    || (own.writes & (op.reads | op.writes) != 0
                        && meets(true)
                        && !own.guard.excludes(op.guard)))
            {
                result = result.min(Need { steps, position: at });
                continue;
            }
            if has_operand
                && operand.is_none()
                && (awaits_all
                    || count >= REACH
                    || (has_uniform && held().any(|range| timeline.must_release(start, range, at)))
                    || (own.reads & op.writes != 0 && meets(false)))
            {
                operand = Some(Need { steps, position: at });
            }
            if count >= REACH
                || ((operand.is_some() || !has_operand) && (!has_result || result.steps < REACH))
            {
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
