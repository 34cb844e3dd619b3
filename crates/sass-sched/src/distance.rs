//! Finds what an instruction depends on among those that have issued shortly before it.

use sass_encode::{Asynchrony, Dependence, Endpoint, Figure, Machine, Pair, Port, Timing};
use sass_ir::{CountedWait, Exit, Guard, Op, Reg, RegRange};

use crate::timeline::{GROUP_DELAY, SCOREBOARD_DELAY, Timeline};

/// Dual issue and faulty code have stalls of 0, so the walk also ends after this many instructions.
const LONGEST_PATH: usize = 80;

/// The way back from an instruction to an earlier one.
#[derive(Debug, Default)]
pub struct Trail {
    /// The positions of the instructions, starting with the later one.
    pub path: Vec<usize>,
    /// The cycles from the issue of the earlier one to that of the later one.
    pub cycles: u32,
    /// The jumps that are still to be followed back, each with the length of the path after it and its cycles.
    forks: Vec<(usize, usize, u32)>,
    /// For each jump, the last walk that has reached it, and in how few cycles.
    seen: Vec<(u32, u32)>,
    walk: u32,
}

impl Trail {
    /// The earlier instruction.
    #[inline]
    pub fn first(&self) -> usize {
        self.path[self.path.len() - 1]
    }

    /// The later instruction.
    #[inline]
    pub fn last(&self) -> usize {
        self.path[0]
    }

    /// Those between the two.
    fn between(&self) -> &[usize] {
        &self.path[1..self.path.len() - 1]
    }
}

impl Timeline<'_> {
    /// Calls `visit` for each instruction that may issue fewer than `reach` cycles before `later`, with the quickest way from it.
    /// It returns whether to look further back that way.
    #[inline]
    pub fn look_back(
        self,
        later: usize,
        reach: u32,
        trail: &mut Trail,
        visit: &mut impl FnMut(&Trail) -> bool,
    ) {
        trail.path.clear();
        trail.path.push(later);
        (trail.cycles, trail.walk) = (0, trail.walk + 1);
        let (mut at, mut goes_on) = (later, true);
        loop {
            goes_on &= trail.path.len() < LONGEST_PATH;
            if goes_on && self.cfg.is_target(at) {
                self.note_forks(at, reach, trail);
            }
            let before = at.checked_sub(1).filter(|&before| goes_on && self.runs_on(before));
            (at, trail.cycles) = match before.map(|own| (own, trail.cycles + self.cycles(own))) {
                Some(step) if step.1 < reach => step,
                _ => {
                    let Some((source, length, cycles)) = trail.forks.pop() else { return };
                    trail.path.truncate(length);
                    (source, cycles)
                }
            };
            trail.path.push(at);
            goes_on = visit(trail);
        }
    }

    /// Whether the next instruction may issue soon after the one at `position`. A callee that is not known takes longer than any latency.
    #[inline]
    fn runs_on(self, position: usize) -> bool {
        self.cfg.falls_through(position)
            && (self.cfg.exit(position) != Exit::UnknownCall || self.ops[position].guard != Guard::ALWAYS)
    }

    #[inline(never)]
    fn note_forks(self, at: usize, reach: u32, trail: &mut Trail) {
        trail.seen.resize(trail.seen.len().max(self.ops.len()), (0, 0));
        for source in self.cfg.sources(at) {
            let (total, (walk, least)) = (trail.cycles + self.cycles(source), trail.seen[source]);
            if total < reach && (walk != trail.walk || total < least) {
                trail.seen[source] = (trail.walk, total);
                trail.forks.push((source, trail.path.len(), total));
            }
        }
    }

    /// Whether an instruction on the trail writes `reg` for every thread that runs both ends, or sets a scoreboard for it, which takes longer.
    fn is_replaced(self, trail: &Trail, reg: Reg, guards: [Guard; 2]) -> bool {
        trail.between().iter().any(|&position| {
            let op = &self.ops[position];
            op.writes >> (reg.0 % 64) & 1 == 1
                && (op.guard == Guard::ALWAYS
                    || guards.contains(&op.guard)
                    || op.unit.timing == Timing::Scoreboard)
                && self
                    .ops
                    .ranges(position)
                    .iter()
                    .any(|range| range.writes && !range.may_skip && range.contains(reg))
        })
    }

    /// Whether the ends of a trail are the two arms of a choice, of which the first rewrites its own guard. Some of NVIDIA's code counts on the second still seeing the old value.
    pub fn races_for_guard(self, trail: &Trail) -> bool {
        let (first, second) = (&self.ops[trail.first()], &self.ops[trail.last()]);
        first.guard.excludes(second.guard) && first.mnemonic == second.mnemonic
    }

    /// A scoreboard that the later end of a trail waits on too soon after the earlier end has issued, and the cycles that setting it takes.
    #[inline]
    pub(crate) fn scoreboard_being_set(self, trail: &Trail) -> Option<(u8, u32)> {
        if self.ops[trail.first()].effects.asynchrony == Asynchrony::GroupEnd
            && trail.cycles < GROUP_DELAY
            && self.ops[trail.last()]
                .counted_wait()
                .is_some_and(|own| own.scoreboard == Some(CountedWait::GROUPS))
        {
            return Some((CountedWait::GROUPS, GROUP_DELAY));
        }
        let first = Some(&self.ops[trail.first()]).filter(|_| trail.cycles < SCOREBOARD_DELAY)?;
        let (control, waited) = (self.control(trail.first()), self.control(trail.last()).wait);
        let set = [control.write, control.read].into_iter().flatten().find(|own| waited >> own & 1 == 1);
        set.filter(|_| first.reads | first.writes != 0 || first.unit.is_fence)
            .map(|own| (own, SCOREBOARD_DELAY))
    }

    /// Whether a scoreboard, and no stall, covers a register of the instruction at `position`.
    #[inline]
    pub(crate) fn is_left_to_scoreboards(self, position: usize, range: &RegRange) -> bool {
        self.ops[position].unit.timing == Timing::Scoreboard && self.holds(position, range)
    }

    /// Calls `visit` for each register dependence between the ends of a trail that stalls must cover, if its figure `matters`.
    /// `is_lenient` leaves out two writes that no thread does both of.
    #[inline]
    pub fn dependences(
        self,
        trail: &Trail,
        machine: &Machine,
        is_lenient: bool,
        matters: impl Fn(Figure) -> bool,
        mut visit: impl FnMut(Pair, Figure, RegRange),
    ) {
        let (first, second) = (&self.ops[trail.first()], &self.ops[trail.last()]);
        if !first.may_depend(second) {
            return;
        }
        let any_use = second.reads | second.writes;
        let own_count = self.ops.ranges(trail.first()).len();
        for (index, &early) in self.ops.awaited_ranges(trail.first()).iter().enumerate() {
            // A predicate that is written back has its old value, so only a later write can tell.
            let is_written_back = index >= own_count;
            let early = &RegRange { writes: early.writes || is_written_back, ..early };
            if early.signature() & if early.writes { any_use } else { second.writes } == 0
                || self.is_left_to_scoreboards(trail.first(), early)
            {
                continue;
            }
            for late in
                self.ops.awaited_ranges(trail.last()).iter().filter(|late| late.writes || !is_written_back)
            {
                let mut last = None;
                for reg in early.overlap(late).map(Reg).rev() {
                    let Some(pair) =
                        pair_at(reg, (first, early), (second, late)).filter(|&own| last != Some(own))
                    else {
                        continue;
                    };
                    let figure = machine.figure(pair);
                    if !matters(figure) {
                        last = Some(pair);
                    } else if self.is_shared(trail, reg, [early, late], is_lenient) {
                        last = Some(pair);
                        visit(pair, figure, RegRange { first: reg, count: 1, ..*early });
                    }
                }
            }
        }
    }

    /// Whether some thread uses `reg` at both ends of a trail, and nothing between replaces its value.
    fn is_shared(self, trail: &Trail, reg: Reg, [early, late]: [&RegRange; 2], is_lenient: bool) -> bool {
        let is_changed =
            |predicate| trail.path[1..].iter().any(|&position| self.ops.may_write(position, predicate));
        let guards = [trail.first(), trail.last()]
            .map(|position| self.ops[position].guard)
            .map(|own| if own.predicate().is_some_and(is_changed) { Guard::ALWAYS } else { own });
        // NVIDIA's figures for two writes are longest where those have guards.
        let may_be_apart = late.port != Port::Guard && (is_lenient || !(early.writes && late.writes));
        let is_apart = may_be_apart && guards[0].excludes(guards[1]);
        !is_apart
            && !self.is_replaced(
                trail,
                reg,
                if late.port == Port::Guard { [Guard::ALWAYS; 2] } else { guards },
            )
    }
}

/// The dependence of two operands in `reg`, if they have one. A guard is read at issue, before anything later can overwrite it.
#[inline]
pub(crate) fn pair_at(
    reg: Reg,
    (first, early): (&Op, &RegRange),
    (second, late): (&Op, &RegRange),
) -> Option<Pair> {
    let dependence = match (early.writes, late.writes) {
        (true, false) => Dependence::Raw,
        (true, true) => Dependence::Waw,
        (false, true) if early.port != Port::Guard => Dependence::War,
        _ => return None,
    };
    let endpoint = |op: &Op, range: &RegRange| {
        Endpoint::new(op.unit, range.port, reg.0.wrapping_sub(range.first.0), range.count)
    };
    Some(Pair { dependence, file: early.file, first: endpoint(first, early), second: endpoint(second, late) })
}
