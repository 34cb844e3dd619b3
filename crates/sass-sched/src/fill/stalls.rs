//! Chooses stall counts and yield flags for the instructions that leave them open.

use sass_encode::Timing;
use sass_ir::{Body, Cfg, Open, Ops};

use super::reuse::reusable;
use crate::distance::Trail;
use crate::latency::Latencies;
use crate::timeline::{LONGEST_STALL, SCOREBOARD_DELAY, Timeline, YIELDING_STALL, update};

/// From this stall on, another warp may as well have the turn.
const LONG_STALL: u8 = 4;

/// Cycles that a path lacks.
#[derive(Default)]
struct Shortfall {
    cycles: u32,
    /// Whether results depend on them.
    is_hard: bool,
    path: Vec<usize>,
}

impl Shortfall {
    /// Takes `trail` instead, if that lacks more and can be made longer.
    #[inline]
    fn note(&mut self, timeline: Timeline, trail: &Trail, needed: u32, gap: u32) {
        let (cycles, is_hard, earlier) =
            (needed.max(gap).saturating_sub(trail.cycles), needed > trail.cycles, &trail.path[1..]);
        let can_grow = |&at: &usize| timeline.room(at) > 0 || (is_hard && timeline.may_start_to_drain(at));
        if cycles > self.cycles && !timeline.drains(trail.first()) && earlier.iter().any(can_grow) {
            (self.cycles, self.is_hard) = (cycles, is_hard);
            self.path.clear();
            self.path.extend(earlier);
        }
    }
}

impl Timeline<'_> {
    fn has_open_stall(self, position: usize) -> bool {
        self.body[position].open != Open::Nothing && !self.drains(position)
    }

    /// Whether it may issue together with the next, as some below sm_70 can.
    fn may_pair(self, position: usize) -> bool {
        let (is_second, next) = (position > 0 && self.control(position - 1).stall == 0, position + 1);
        let follows_at_once =
            || !self.cfg.is_target(next) && self.control(next).wait == 0 && self.control(next).stall > 0;
        self.body.arch().is_grouped()
            && !is_second
            && next < self.ops.len()
            && follows_at_once()
            && !self.cfg.jumps(position)
    }

    /// The cycles that can be added to its stall.
    fn room(self, position: usize) -> u32 {
        let control = self.control(position);
        let most = if self.has_high_bits(position) && !control.yields {
            u32::from(YIELDING_STALL) - 1
        } else {
            LONGEST_STALL
        };
        if self.has_open_stall(position) { most.saturating_sub(control.stall.into()) } else { 0 }
    }

    fn may_start_to_drain(self, position: usize) -> bool {
        self.has_open_stall(position) && self.may_drain(position)
    }

    /// The cycles that results need between the ends of a trail. `is_last` says that nothing after it looks this far back.
    #[inline(never)]
    fn needed(self, latencies: &Latencies, trail: &Trail, is_last: bool) -> u32 {
        let first = &self.ops[trail.first()];
        let unknown = if self.body.arch().is_grouped() { LONGEST_STALL } else { first.unit.horizon.into() };
        let mut needed = if self.scoreboard_being_set(trail).is_some() { SCOREBOARD_DELAY } else { 0 };
        let enough = |key| latencies.enough(key).unwrap_or(unknown).min(unknown);
        self.dependences(trail, |key| enough(key) > trail.cycles, |key, _| needed = needed.max(enough(key)));
        if !is_last || first.unit.timing == Timing::Scoreboard {
            return needed;
        }
        // What comes after a hub is known, and its pairs are held to ptxas's least distances like any other.
        let is_hub = self.is_hub(trail.last()) || self.ops[trail.last()].is_opaque();
        let ranges = self.ops.ranges(trail.first()).iter().filter(|range| range.writes || is_hub);
        ranges
            .map(
                |range| if is_hub { unknown } else { latencies.longest(first.unit, range.file).min(unknown) },
            )
            .fold(needed, u32::max)
    }
}

struct Chooser<'a> {
    body: &'a mut Body,
    ops: &'a Ops,
    cfg: &'a Cfg,
    latencies: &'a Latencies,
    horizon: u32,
    trail: Trail,
    worst: Shortfall,
}

impl Chooser<'_> {
    /// Finds the way to `position` that lacks the most cycles, of those that can be made longer. Returns whether it has passed over one that jumps back.
    fn find_shortfall(&mut self, position: usize, follows_back_edges: bool) -> bool {
        let (timeline, latencies, worst) =
            (Timeline::new(self.body, self.ops, self.cfg), self.latencies, &mut self.worst);
        let (is_last, mut has_back_edge) =
            (timeline.may_escape(position) || timeline.is_hub(position), false);
        worst.cycles = 0;
        let later = &timeline.ops[position];
        timeline.look_back(position, self.horizon, &mut self.trail, &mut |trail| {
            let first = trail.first();
            if first >= position && !follows_back_edges {
                has_back_edge = true;
                return false;
            }
            let earlier = &timeline.ops[first];
            let gap = latencies.gap(earlier.unit, later.unit);
            // Most pairs have nothing to do with each other.
            let is_related = is_last || earlier.may_depend(later) || trail.cycles < gap.max(SCOREBOARD_DELAY);
            if is_related {
                worst.note(timeline, trail, timeline.needed(latencies, trail, is_last), gap);
            }
            !timeline.is_hub(first)
        });
        has_back_edge
    }

    /// Adds to the latest stalls that have room. Where none has, the earliest instruction waits for its own results.
    fn lengthen(&mut self) {
        let Self { body, ops, cfg, worst, .. } = self;
        let mut lacking = worst.cycles;
        for &position in &worst.path {
            let more = lacking.min(Timeline::new(body, ops, cfg).room(position));
            update(body, position, |control| control.stall += more as u8);
            lacking -= more;
        }
        let drained =
            worst.path.iter().rfind(|&&position| Timeline::new(body, ops, cfg).may_start_to_drain(position));
        if let Some(&position) = drained.filter(|_| lacking == worst.cycles && worst.is_hard) {
            update(body, position, |control| (control.stall, control.yields) = (0, true));
        }
    }

    /// Makes every way to `position` long enough. Returns whether it has passed over one that jumps back.
    fn settle(&mut self, position: usize, follows_back_edges: bool) -> bool {
        loop {
            let has_back_edge = self.find_shortfall(position, follows_back_edges);
            if self.worst.cycles == 0 {
                return has_back_edge;
            }
            // Where no jump leads here, a longer stall just before lengthens every way.
            let timeline = Timeline::new(self.body, self.ops, self.cfg);
            let is_enough =
                !self.cfg.is_target(position) && timeline.room(self.worst.path[0]) >= self.worst.cycles;
            self.lengthen();
            if is_enough {
                return has_back_edge;
            }
        }
    }
}

/// Gives each instruction that leaves its stall open a stall, a yield flag and reuse flags.
pub(super) fn choose(body: &mut Body, ops: &Ops, cfg: &Cfg, latencies: &Latencies) {
    for (position, op) in ops.iter().enumerate() {
        let timeline = Timeline::new(body, ops, cfg);
        let least = match latencies.least_gap(op.unit) {
            _ if !timeline.has_open_stall(position) => continue,
            _ if (op.unit.blocks || op.is_opaque()) && timeline.may_drain(position) => {
                update(body, position, |control| (control.stall, control.yields) = (0, true));
                continue;
            }
            0 if timeline.may_pair(position) => 0,
            least => least.max(1),
        };
        update(body, position, |control| control.stall = least);
    }
    let horizon = Timeline::new(body, ops, cfg).horizon();
    let mut chooser =
        Chooser { body, ops, cfg, latencies, horizon, trail: Trail::default(), worst: Shortfall::default() };
    // Ways that jump back come last, when the stalls along them are known.
    let in_loops: Vec<usize> = (0..ops.len()).filter(|&position| chooser.settle(position, false)).collect();
    in_loops.into_iter().for_each(|position| _ = chooser.settle(position, true));
    for position in 0..ops.len() {
        let timeline = Timeline::new(body, ops, cfg);
        if timeline.has_open_stall(position) && !timeline.has_high_bits(position) {
            let yields = timeline.control(position).stall
                >= if cfg.jumps(position) { YIELDING_STALL } else { LONG_STALL };
            let flags = if yields { 0 } else { reusable(timeline, position) };
            update(body, position, |control| control.yields = yields);
            body[position].word |= u128::from(flags) << 122;
        }
    }
}
