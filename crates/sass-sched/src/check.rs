//! Finds the hazards of a function.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use rustc_hash::FxHashMap;
use sass_encode::{Asynchrony, Control, Dependence, File, Machine, Port, Timing};
use sass_ir::{CountedWait, Exit, Guard};

use crate::distance::Trail;
use crate::hazard::{Conflict, Finding, Hazard, Remedy};
use crate::in_flight::{InFlight, Resource, ScoreboardEntry};
use crate::scoreboard::{Observer, sweep};
use crate::timeline::{LONGEST_SETTING, LONGEST_STALL, SCOREBOARD_DELAY, Timeline, YIELDING_STALL, bit};

/// Collects the conflicts with what is in flight, by the later instruction and the earlier one.
struct Conflicts<'a>(Timeline<'a>, BTreeMap<(usize, usize), (ScoreboardEntry, bool)>);

impl Observer for Conflicts<'_> {
    const IS_LENIENT: bool = true;

    fn timeline(&self) -> Timeline<'_> {
        self.0
    }

    fn conflict(&mut self, entry: &ScoreboardEntry, position: usize, writes: bool) -> u8 {
        self.1.entry((position, entry.position)).or_insert((*entry, writes));
        // The mended code would wait here, so what that covers is no further hazard.
        entry.covers & entry.covers.wrapping_neg()
    }
}

/// Each instruction that waits, with an instruction that it waits for, in order.
pub fn awaited(timeline: Timeline) -> BTreeSet<(usize, usize)> {
    struct Waits<'a>(Timeline<'a>, BTreeSet<(usize, usize)>);

    impl Observer for Waits<'_> {
        const IS_LENIENT: bool = true;

        fn timeline(&self) -> Timeline<'_> {
            self.0
        }

        fn before(&mut self, position: usize, in_flight: &InFlight) -> ControlFlow<()> {
            let (mask, counted) = (self.0.waits(position), self.0.ops[position].counted_wait());
            let done = in_flight.entries.iter().filter(|entry| entry.is_awaited(mask, counted));
            self.1.extend(done.map(|entry| (position, entry.position)));
            ControlFlow::Continue(())
        }
    }

    let mut waits = Waits(timeline, BTreeSet::new());
    let _ = sweep(&mut waits);
    waits.1
}

/// The hazards of a body, in the order of its code.
pub fn check(timeline: Timeline, machine: &Machine) -> Vec<Finding> {
    let mut conflicts = Conflicts(timeline, BTreeMap::new());
    let tangle = sweep(&mut conflicts);
    let unwaited = |((position, _), (entry, writes))| timeline.unwaited(&entry, position, writes);
    let mut findings: Vec<Finding> = conflicts.1.into_iter().map(unwaited).collect();
    findings.extend(tangle.map(|position| Finding {
        position,
        earlier: None,
        hazard: Hazard::Tangled,
        remedy: Remedy::Advice("wait for loads and stores before calls and returns"),
    }));
    let (mut trail, reach) = (Trail::default(), timeline.horizon(machine, |figure| figure.bound));
    let unsettled = timeline.unsettled_at_hubs(machine, reach, &mut trail);
    let is_unsettled =
        |trail: &Trail| !timeline.is_hub(trail.first()) || trail.cycles < unsettled[&trail.first()];
    for position in 0..timeline.ops.len() {
        timeline.check_stalls(machine, position, reach, &mut trail, is_unsettled, &mut findings);
    }
    findings.extend(timeline.endless_waits());
    findings.sort_by_key(|finding| finding.position);
    findings
}

impl Timeline<'_> {
    /// Adds the hazards of the instruction at `position` that no scoreboard has a part in. `looks_further` may cut the search short.
    #[inline]
    pub(crate) fn check_stalls(
        self,
        machine: &Machine,
        position: usize,
        reach: u32,
        trail: &mut Trail,
        looks_further: impl Fn(&Trail) -> bool,
        findings: &mut Vec<Finding>,
    ) {
        let (later, mut worst) = (&self.ops[position], None);
        self.look_back(position, reach, trail, &mut |trail| {
            if trail.cycles < LONGEST_SETTING || self.ops[trail.first()].may_depend(later) {
                self.too_soon(machine, trail, &mut worst);
            }
            looks_further(trail)
        });
        findings.extend(worst.map(|pair| pair.1));
        self.check_operands(position, findings);
    }

    /// For each hub, the cycles after its issue for which an earlier instruction may still be too near.
    fn unsettled_at_hubs(self, machine: &Machine, reach: u32, trail: &mut Trail) -> FxHashMap<usize, u32> {
        let mut all = FxHashMap::default();
        for hub in (0..self.ops.len()).filter(|&position| self.is_hub(position)) {
            let mut most = 0;
            self.look_back(hub, reach, trail, &mut |trail| {
                let is_hub = self.is_hub(trail.first());
                let span = if is_hub {
                    reach
                } else {
                    self.span(trail.first(), machine, |figure| figure.bound).max(LONGEST_SETTING)
                };
                most = span.saturating_sub(trail.cycles).max(most);
                !is_hub
            });
            all.insert(hub, most);
        }
        all
    }

    fn unwaited(self, entry: &ScoreboardEntry, position: usize, writes: bool) -> Finding {
        let (early, late) = (self.control(entry.position), self.control(position));
        let finding = |hazard, remedy| Finding { position, earlier: Some(entry.position), hazard, remedy };
        let has_branch = position <= entry.position
            || self.cfg.block_of(position) != self.cfg.block_of(entry.position) && {
                let blocks = self.cfg.block_of(entry.position)..self.cfg.block_of(position);
                blocks.into_iter().any(|block| self.cfg.jumps(self.cfg.block(block).end - 1))
            };
        let range = match entry.resource {
            Resource::Shared(_) => {
                return finding(Hazard::UnfinishedCopy { is_certain: !has_branch }, Remedy::AwaitCopies);
            }
            Resource::Registers(range) => Some(range),
            Resource::Access => None,
        };
        let is_result = range.is_none_or(|range| range.writes);
        let own = if is_result { early.write } else { early.read.or(early.write) };
        let waiting = |scoreboard| (position, Control { wait: late.wait | bit(Some(scoreboard)), ..late });
        let first = &self.ops[entry.position];
        let remedy = match own.or((0..CountedWait::GROUPS).find(|own| entry.covers >> own & 1 == 1)) {
            _ if first.effects.asynchrony.joins_group() => Remedy::AwaitGroup,
            _ if self.ops[position].effects.asynchrony.joins_group() => Remedy::Advice(
                "wait at the `WARPGROUP.ARRIVE` before it: a wait on the warpgroup operation itself comes too late",
            ),
            Some(scoreboard) => Remedy::Controls(vec![waiting(scoreboard)]),
            None => {
                let (mut set, scoreboard) = (early, CountedWait::GROUPS - 1);
                *if is_result { &mut set.write } else { &mut set.read } = Some(scoreboard);
                if position == entry.position + 1 {
                    set.stall = set.stall.max(SCOREBOARD_DELAY as u8);
                }
                Remedy::Controls(vec![(entry.position, set), waiting(scoreboard)])
            }
        };
        let Some(range) =
            range.filter(|_| !(is_result && self.completes_acquire(entry.position, position, true)))
        else {
            return finding(Hazard::EarlyAcquire, remedy);
        };
        let is_certain = !(range.writes && writes && first.guard != Guard::ALWAYS && has_branch);
        finding(Hazard::Unwaited { range, writes, is_certain }, remedy)
    }

    /// Keeps in `worst` the hazard that lacks the most cycles, and an error before any warning.
    #[inline(never)]
    fn too_soon(self, machine: &Machine, trail: &Trail, worst: &mut Option<((bool, u32), Finding)>) {
        let mut note = |enough: u32, hazard: Hazard| {
            let lacking = enough - trail.cycles;
            if worst.as_ref().is_none_or(|worst| (hazard.is_error(), lacking) > worst.0) {
                let remedy = self.longer_stall(trail, lacking);
                *worst = Some((
                    (hazard.is_error(), lacking),
                    Finding { position: trail.last(), earlier: Some(trail.first()), hazard, remedy },
                ));
            }
        };
        if let Some((scoreboard, delay)) = self.scoreboard_being_set(trail) {
            note(delay, Hazard::ScoreboardNotSet { scoreboard });
        }
        self.dependences(
            trail,
            machine,
            true,
            |figure| u32::from(figure.bound) > trail.cycles,
            |pair, figure, range| {
                let conflict = match pair.dependence {
                    Dependence::Raw if pair.second.port == Port::Guard => Conflict::Guard,
                    Dependence::Raw => Conflict::Raw,
                    Dependence::War => Conflict::War,
                    Dependence::Waw => Conflict::Waw,
                };
                let is_certain = trail.cycles < figure.needed.into() && !self.has_slow_step(trail);
                let needed =
                    if trail.cycles < figure.needed.into() { figure.needed } else { figure.bound }.into();
                if !(range.file == File::P && self.races_for_guard(trail)) {
                    let hazard =
                        Hazard::TooSoon { range, conflict, cycles: trail.cycles, needed, is_certain };
                    note(figure.enough.into(), hazard);
                }
            },
        );
    }

    /// Whether an instruction on the trail waits for a result of an earlier one on it, which may take longer than their stalls say.
    fn has_slow_step(self, trail: &Trail) -> bool {
        let mut waited = 0;
        trail.path.iter().any(|&position| {
            let is_slow = matches!(self.ops[position].unit.timing, Timing::Scoreboard | Timing::Either);
            let is_awaited = is_slow && bit(self.control(position).write) & waited != 0;
            waited |= self.waits(position);
            is_awaited
        })
    }

    #[cold]
    fn longer_stall(self, trail: &Trail, mut lacking: u32) -> Remedy {
        let mut controls = Vec::new();
        for &position in &trail.path[1..] {
            let control = self.control(position);
            let may_yield = self.reuse(position) == 0 || self.body.arch().is_grouped();
            let most = if may_yield { LONGEST_STALL } else { u32::from(YIELDING_STALL) - 1 };
            let more = lacking.min(most.saturating_sub(control.stall.into()));
            let stall = control.stall + more as u8;
            let longer = Control { stall, yields: control.yields || stall >= YIELDING_STALL, ..control };
            controls.extend((more > 0).then_some((position, longer)));
            lacking -= more;
        }
        match lacking {
            0 => Remedy::Controls(controls),
            _ => Remedy::MoreInstructions,
        }
    }

    fn check_operands(self, position: usize, findings: &mut Vec<Finding>) {
        let (op, ranges) = (&self.ops[position], self.ops.ranges(position));
        let mut add = |hazard, advice| {
            findings.push(Finding { position, earlier: None, hazard, remedy: Remedy::Advice(advice) })
        };
        if op.is_opaque() || op.has_stray_bits {
            add(Hazard::UnknownWord, "see for yourself that the control codes around it cover its registers");
        }
        if self.cfg.exit(position) == Exit::Unknown {
            add(
                Hazard::UnknownJump,
                "name the labels that it may reach, as in `.targets(L_1, L_2)` before the `;`",
            );
        }
        if let Some(range) =
            ranges.iter().find(|range| range.count > 1 && range.first.0 % range.alignment() != 0)
        {
            let hazard = Hazard::Misaligned { range: *range, align: range.alignment() };
            add(hazard, "move it to registers that start at such a number");
        }
        findings.extend(self.stale_reuse(position));
    }

    /// For each scoreboard that a unit takes as its write scoreboard and never frees, one wait on it.
    fn endless_waits(self) -> impl Iterator<Item = Finding> {
        let mut setters = BTreeMap::new();
        for (position, op) in self.ops.iter().enumerate().rev() {
            if op.unit.only_reads && op.effects.asynchrony == Asynchrony::Commit {
                setters.extend(self.control(position).write.map(|scoreboard| (scoreboard, position)));
            }
        }
        setters.into_iter().filter_map(move |(scoreboard, setter)| self.endless_wait(scoreboard, setter))
    }

    /// The next wait on `scoreboard` after the instruction at `position`, or else one before it.
    fn endless_wait(self, scoreboard: u8, position: usize) -> Option<Finding> {
        let control = self.control(position);
        let waits = |&own: &usize| {
            self.waits(own) >> scoreboard & 1 == 1
                || self.ops[own].counted_wait().is_some_and(|wait| wait.scoreboard == Some(scoreboard))
        };
        let mended = Control { read: control.read.or(control.write), write: None, ..control };
        Some(Finding {
            position: (position + 1..self.ops.len()).chain(0..=position).find(waits)?,
            earlier: Some(position),
            hazard: Hazard::EndlessWait { scoreboard },
            remedy: Remedy::Controls(vec![(position, mended)]),
        })
    }
}
