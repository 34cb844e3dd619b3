//! Chooses stall counts and yield flags for the instructions that leave them open.

use std::cmp::Reverse;
use std::ops::Range;

use sass_encode::{Figure, Machine};
use sass_ir::{Body, Cfg, Open, Ops};

use super::reuse::reusable;
use crate::distance::Trail;
use crate::timeline::{LONGEST_SETTING, LONGEST_STALL, Timeline, YIELDING_STALL, update};

/// From this stall on, another warp may as well have the turn.
const LONG_STALL: u8 = 4;

/// A way to an instruction that takes too few cycles.
struct Shortfall {
    lacking: u32,
    wanted: u32,
    /// The cycles that results depend on.
    needed: u32,
    /// Where the instructions before it stand in [`Shortfalls::paths`], latest first.
    path: Range<usize>,
}

/// Those of one instruction that can be made longer.
#[derive(Default)]
struct Shortfalls {
    all: Vec<Shortfall>,
    paths: Vec<usize>,
}

impl Shortfalls {
    #[inline]
    fn note(&mut self, timeline: Timeline, trail: &Trail, needed: u32, gap: u32) {
        let (wanted, earlier) = (needed.max(gap), &trail.path[1..]);
        let can_grow =
            |&at: &usize| timeline.room(at) > 0 || (needed > trail.cycles && timeline.may_start_to_drain(at));
        if wanted > trail.cycles && !timeline.drains(trail.first()) && earlier.iter().any(can_grow) {
            let path = self.paths.len()..self.paths.len() + earlier.len();
            self.paths.extend(earlier);
            self.all.push(Shortfall { lacking: wanted - trail.cycles, wanted, needed, path });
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
    fn needed(self, machine: &Machine, trail: &Trail, is_last: bool) -> u32 {
        let mut needed = self.scoreboard_being_set(trail).map_or(0, |(_, delay)| delay);
        let matters = |figure: Figure| u32::from(figure.enough) > trail.cycles;
        self.dependences(trail, machine, false, matters, |_, figure, _| {
            needed = needed.max(figure.enough.into())
        });
        if is_last { needed.max(self.span(trail.first(), machine, |figure| figure.enough)) } else { needed }
    }
}

struct Chooser<'a> {
    body: &'a mut Body,
    ops: &'a Ops,
    cfg: &'a Cfg,
    machine: &'a Machine,
    horizon: u32,
    trail: Trail,
    shortfalls: Shortfalls,
}

impl Chooser<'_> {
    /// Finds the ways to `position` that are too short. Returns whether it has passed over one that jumps back.
    fn find_shortfalls(&mut self, position: usize, follows_back_edges: bool) -> bool {
        let (timeline, machine, shortfalls) =
            (Timeline::new(self.body, self.ops, self.cfg), self.machine, &mut self.shortfalls);
        let (is_last, mut has_back_edge) =
            (timeline.may_escape(position) || timeline.is_hub(position), false);
        shortfalls.all.clear();
        shortfalls.paths.clear();
        let later = &timeline.ops[position];
        timeline.look_back(position, self.horizon, &mut self.trail, &mut |trail| {
            let first = trail.first();
            if first >= position && !follows_back_edges {
                has_back_edge = true;
                return false;
            }
            let earlier = &timeline.ops[first];
            let gap: u32 = machine.gap(earlier.unit, later.unit).into();
            // Most pairs have nothing to do with each other.
            let is_related = is_last || earlier.may_depend(later) || trail.cycles < gap.max(LONGEST_SETTING);
            if is_related {
                shortfalls.note(timeline, trail, timeline.needed(machine, trail, is_last), gap);
            }
            !timeline.is_hub(first)
        });
        has_back_edge
    }

    /// Makes every way to `position` long enough. Returns whether it has passed over one that jumps back.
    fn settle(&mut self, position: usize, follows_back_edges: bool) -> bool {
        loop {
            let has_back_edge = self.find_shortfalls(position, follows_back_edges);
            let Self { body, ops, cfg, shortfalls: Shortfalls { all, paths }, .. } = self;
            all.sort_by_key(|own| Reverse(own.lacking));
            // Only the quickest way through each jump has been seen.
            let is_straight = |own: &Shortfall| {
                let path = &paths[own.path.clone()];
                !cfg.is_target(position)
                    && before_join(cfg, path) == 0
                    && Timeline::new(body, ops, cfg).room(path[0]) >= own.lacking
            };
            let is_last = all.first().is_none_or(is_straight);
            all.iter().for_each(|own| lengthen(body, ops, cfg, own, &paths[own.path.clone()]));
            if is_last {
                return has_back_edge;
            }
        }
    }
}

/// The index in `path` of the last instruction before other ways join it, or 0 if none do.
fn before_join(cfg: &Cfg, path: &[usize]) -> usize {
    path[..path.len() - 1].iter().position(|&position| cfg.is_target(position)).map_or(0, |index| index + 1)
}

/// Adds what `path` still lacks to its latest stalls that have room, and first to those that other ways, such as a loop's, do not share.
/// Where none has, the earliest instruction waits for its own results.
fn lengthen(body: &mut Body, ops: &Ops, cfg: &Cfg, shortfall: &Shortfall, path: &[usize]) {
    let before: u32 = path.iter().map(|&position| Timeline::new(body, ops, cfg).cycles(position)).sum();
    let mut cycles = before;
    let (shared, own) = path.split_at(before_join(cfg, path));
    for &position in own.iter().chain(shared) {
        let more = shortfall.wanted.saturating_sub(cycles).min(Timeline::new(body, ops, cfg).room(position));
        if more > 0 {
            update(body, position, |control| {
                control.stall += more as u8;
                control.yields |= control.stall >= YIELDING_STALL;
            });
            cycles += more;
        }
    }
    if cycles == before
        && cycles < shortfall.needed
        && let Some(&position) =
            path.iter().rfind(|&&own| Timeline::new(body, ops, cfg).may_start_to_drain(own))
    {
        update(body, position, |control| (control.stall, control.yields) = (0, true));
    }
}

/// The most cycles that stalls may have to leave between two instructions of a body, in any order.
pub fn longest_latency(timeline: Timeline, machine: &Machine) -> u32 {
    let gap = timeline.ops.iter().map(|op| machine.gaps(op.unit).1).max().unwrap_or(0);
    timeline.horizon(machine, |figure| figure.enough).max(gap.into())
}

/// Gives those of `positions` that leave their stall open the least that they may have.
pub(super) fn shorten(
    body: &mut Body,
    ops: &Ops,
    cfg: &Cfg,
    machine: &Machine,
    positions: impl Iterator<Item = usize>,
) {
    for position in positions {
        let (timeline, op) = (Timeline::new(body, ops, cfg), &ops[position]);
        let least = match machine.gaps(op.unit).0 {
            _ if !timeline.has_open_stall(position) => continue,
            _ if (op.unit.blocks || op.is_opaque()) && timeline.may_drain(position) => {
                update(body, position, |control| (control.stall, control.yields) = (0, true));
                continue;
            }
            least if body[position].open == Open::LongerStall => least.max(timeline.control(position).stall),
            0 if timeline.may_pair(position) => 0,
            least => least.max(1),
        };
        update(body, position, |control| control.stall = least);
    }
}

/// Lengthens open stalls until no instruction at `positions` issues too soon.
pub(super) fn settle(
    body: &mut Body,
    ops: &Ops,
    cfg: &Cfg,
    machine: &Machine,
    horizon: u32,
    positions: impl Iterator<Item = usize>,
) {
    let mut chooser = Chooser {
        body,
        ops,
        cfg,
        machine,
        horizon,
        trail: Trail::default(),
        shortfalls: Shortfalls::default(),
    };
    // Ways that jump back come last, when the stalls along them are known.
    let in_loops: Vec<usize> = positions.filter(|&position| chooser.settle(position, false)).collect();
    in_loops.into_iter().for_each(|position| _ = chooser.settle(position, true));
}

/// Gives those of `positions` that leave their stall open a yield flag and reuse flags.
pub(super) fn choose_flags(body: &mut Body, ops: &Ops, cfg: &Cfg, positions: impl Iterator<Item = usize>) {
    for position in positions {
        let timeline = Timeline::new(body, ops, cfg);
        if timeline.has_open_stall(position) && !timeline.has_high_bits(position) {
            let stall = timeline.control(position).stall;
            let flags = if stall < YIELDING_STALL { reusable(timeline, position) } else { 0 };
            let yields = flags == 0 && stall >= if cfg.jumps(position) { YIELDING_STALL } else { LONG_STALL };
            update(body, position, |control| control.yields = yields);
            body[position].word |= u128::from(flags) << 122;
        }
    }
}
