//! Finds the hazards of a function.

use std::collections::BTreeMap;

use sass_encode::{Control, File};

use crate::Program;
use crate::latency::Latencies;
use crate::op::{Effect, GROUP_BARRIER, bit};
use crate::pending::{Held, Open, Resolver, sweep};
use crate::run::Run;
use crate::{Dependence, Trail};

/// A barrier is set this many cycles after its instruction issues.
pub(crate) const BARRIER_DELAY: u32 = 2;
pub(crate) const LONGEST_STALL: u32 = 15;
/// The least stall that needs `Y`.
pub(crate) const YIELDING_STALL: u8 = 12;

/// What is wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Hazard {
    /// The earlier instruction may still be writing or reading these registers, and nothing waits for it. The later one writes or reads them.
    /// It is not certain if a guarded result is only overwritten, after a branch that may follow from the guard.
    Unwaited {
        run: Run,
        writes: bool,
        is_certain: bool,
    },
    /// It reads shared memory that the earlier one may still be copying to.
    UnfinishedCopy,
    /// It issues too soon after the earlier one.
    TooSoon {
        run: Run,
        relation: Dependence,
        cycles: u32,
        needed: u32,
    },
    /// It waits on a barrier that the earlier one has not set yet.
    BarrierNotSet {
        barrier: u8,
    },
    /// It takes from the reuse cache a register that the earlier one has written since.
    StaleReuse(Run),
    Misaligned {
        run: Run,
        align: u32,
    },
    BankConflict([Run; 2]),
}

impl Hazard {
    /// Whether it gives wrong results, and is not merely slow or doubtful.
    pub fn is_error(&self) -> bool {
        !matches!(self, Self::BankConflict(_) | Self::Unwaited { is_certain: false, .. })
    }
}

/// What would mend a hazard.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Remedy {
    /// These control codes, for the instructions with these indices.
    Controls(Vec<(usize, Control)>),
    /// Something that takes more than a control code.
    Advice(&'static str),
}

/// One hazard.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Finding {
    pub index: usize,
    pub earlier: Option<usize>,
    pub hazard: Hazard,
    pub remedy: Remedy,
}

struct Collector<'a> {
    program: &'a Program,
    found: BTreeMap<(usize, usize), (Open, bool)>,
}

impl Resolver for Collector<'_> {
    const IS_LENIENT: bool = true;

    fn program(&self) -> &Program {
        self.program
    }

    fn conflict(&mut self, open: &Open, index: usize, writes: bool) -> u8 {
        self.found.entry((index, open.index)).or_insert((*open, writes));
        // The mended code would wait here, so what that covers is no further hazard.
        open.covers & open.covers.wrapping_neg()
    }
}

impl Program {
    /// Its hazards, in the order of the code.
    pub fn check(&self, latencies: &Latencies) -> Vec<Finding> {
        let mut collector = Collector { program: self, found: BTreeMap::new() };
        sweep(&mut collector);
        let mut findings: Vec<Finding> = collector
            .found
            .into_iter()
            .map(|((index, _), (open, writes))| self.unwaited(&open, index, writes))
            .collect();
        let mut trail = Trail::default();
        for index in 0..self.ops.len() {
            let mut worst = None;
            self.look_back(index, self.horizon, &mut trail, &mut |trail| {
                self.too_soon(latencies, trail, &mut worst)
            });
            findings.extend(worst.map(|pair| pair.1));
            self.check_operands(index, &mut findings);
        }
        findings.sort_by_key(|finding| finding.index);
        findings
    }

    /// The index of the first instruction that uses shared memory.
    pub fn first_shared_access(&self) -> Option<usize> {
        (0..self.ops.len())
            .find(|&index| matches!(self.ops[index].effect, Effect::Shared(_) | Effect::Copies(_)))
    }

    fn unwaited(&self, open: &Open, index: usize, writes: bool) -> Finding {
        let (early, late) = (self.ops[open.index].control, self.ops[index].control);
        let finding = |hazard, remedy| Finding { index, earlier: Some(open.index), hazard, remedy };
        let Held::Registers(run) = open.held else {
            return finding(
                Hazard::UnfinishedCopy,
                Remedy::Advice(
                    "put `LDGDEPBAR` with write barrier 1, and then `DEPBAR.LE SB0, 0x0`, between the two",
                ),
            );
        };
        let own = if run.writes { early.write } else { early.read.or(early.write) };
        let barrier = own.or((0..GROUP_BARRIER).find(|barrier| open.covers >> barrier & 1 == 1));
        let waiting = |barrier| (index, Control { wait: late.wait | bit(Some(barrier)), ..late });
        let remedy = match barrier {
            _ if matches!(self.ops[open.index].effect, Effect::Group { .. }) => Remedy::Advice(
                "end the group with `gsb0`, and put `WARPGROUP.DEPBAR.LE gsb0, 0x0` between the two",
            ),
            Some(barrier) => Remedy::Controls(vec![waiting(barrier)]),
            None => {
                let barrier = GROUP_BARRIER - 1;
                let set = if run.writes {
                    Control { write: Some(barrier), ..early }
                } else {
                    Control { read: Some(barrier), ..early }
                };
                let stall =
                    if index == open.index + 1 { set.stall.max(BARRIER_DELAY as u8) } else { set.stall };
                Remedy::Controls(vec![(open.index, Control { stall, ..set }), waiting(barrier)])
            }
        };
        let has_branch = index <= open.index || self.ops[open.index..index].iter().any(|op| op.jumps);
        finding(
            Hazard::Unwaited {
                run,
                writes,
                is_certain: !(run.writes && writes && self.ops[open.index].is_guarded() && has_branch),
            },
            remedy,
        )
    }

    /// Keeps in `worst` the hazard that lacks the most cycles.
    #[inline]
    fn too_soon(&self, latencies: &Latencies, trail: &Trail, worst: &mut Option<(u32, Finding)>) {
        let mut note = |needed: u32, hazard| {
            let lacking = needed.saturating_sub(trail.cycles);
            if lacking > worst.as_ref().map_or(0, |worst| worst.0) {
                let remedy = self.longer_stall(trail, lacking);
                *worst = Some((
                    lacking,
                    Finding { index: trail.path[0], earlier: Some(trail.first()), hazard, remedy },
                ));
            }
        };
        if let Some(barrier) = self.barrier_being_set(trail) {
            note(BARRIER_DELAY, Hazard::BarrierNotSet { barrier });
        }
        self.dependences(trail, |key, run| {
            let needed =
                if run.file == File::P && self.races_for_guard(trail) { 0 } else { latencies.needed(key) };
            note(needed, Hazard::TooSoon { run, relation: key.0, cycles: trail.cycles, needed });
        });
    }

    /// A barrier that the later end of a trail waits on too soon after the earlier end has issued.
    #[inline]
    pub(crate) fn barrier_being_set(&self, trail: &Trail) -> Option<u8> {
        let (first, second) = (&self.ops[trail.first()], &self.ops[trail.path[0]]);
        let waited =
            if trail.cycles < BARRIER_DELAY && (first.reads | first.writes != 0 || first.unit.is_fence) {
                second.control.wait
            } else {
                0
            };
        [first.control.write, first.control.read]
            .into_iter()
            .flatten()
            .find(|barrier| waited >> barrier & 1 == 1)
    }

    fn longer_stall(&self, trail: &Trail, mut lacking: u32) -> Remedy {
        let mut controls = Vec::new();
        for &index in &trail.path[1..] {
            let control = self.ops[index].control;
            let most = if self.ops[index].reuse == 0 || self.arch.is_grouped() {
                LONGEST_STALL
            } else {
                u32::from(YIELDING_STALL) - 1
            };
            let more = lacking.min(most.saturating_sub(control.stall.into()));
            let stall = control.stall + more as u8;
            controls.extend((more > 0).then_some((
                index,
                Control { stall, yields: control.yields || stall >= YIELDING_STALL, ..control },
            )));
            lacking -= more;
        }
        if lacking == 0 {
            Remedy::Controls(controls)
        } else {
            Remedy::Advice(
                "one stall cannot be that long, so put other instructions or a `NOP` between the two",
            )
        }
    }

    fn check_operands(&self, index: usize, findings: &mut Vec<Finding>) {
        let (op, runs) = (&self.ops[index], self.runs(index));
        let mut add = |earlier, hazard, advice| {
            findings.push(Finding { index, earlier, hazard, remedy: Remedy::Advice(advice) })
        };
        if let Some((run, align)) =
            runs.iter().map(|run| (run, run.alignment())).find(|(run, align)| run.first % align != 0)
        {
            add(
                None,
                Hazard::Misaligned { run: *run, align },
                "move it to registers that start at such a number",
            );
        }
        let before = index.checked_sub(1).filter(|&before| self.ops[before].goes_on);
        let cached = |run: &Run| {
            let (before, _) =
                before.zip(run.reuse).filter(|&(before, flag)| self.ops[before].reuse >> flag & 1 == 1)?;
            self.runs(before).iter().find(|own| (own.reuse, own.first) == (run.reuse, run.first))
        };
        let is_cached = |run: &Run| cached(run).is_some();
        let is_stale = |run: &&Run| {
            cached(run).is_some_and(|kept| {
                self.runs(index - 1).iter().any(|own| own.writes && !own.overlap(kept).is_empty())
            })
        };
        if let Some(run) = runs
            .iter()
            .find(is_stale)
            .filter(|_| !crate::op::are_opposed(op.guard, self.ops[index - 1].guard))
        {
            add(before, Hazard::StaleReuse(*run), "take `.reuse` off the earlier instruction");
        }
        let fetched = runs.iter().filter(|run| {
            run.file == File::R
                && run.count == 1
                && run.reuse.is_some()
                && op.unit.timing == crate::Timing::Stall
                && !is_cached(run)
        });
        let (banks, ports) = self.banks();
        let rivals = |run: &Run| {
            fetched
                .clone()
                .filter(|other| other.first % banks == run.first % banks)
                .fold(0u64, |all, other| all | 1 << (other.first / banks % 64))
        };
        if let Some(run) = fetched.clone().find(|run| rivals(run).count_ones() > ports)
            && let Some(other) = fetched
                .clone()
                .rfind(|other| other.first != run.first && other.first % banks == run.first % banks)
        {
            add(
                None,
                Hazard::BankConflict([*run, *other]),
                "move one of them to another bank, or read it with `.reuse` in the instruction before",
            );
        }
    }

    /// The number of register banks, and how many registers an instruction can read from one at once.
    pub(crate) fn banks(&self) -> (u32, u32) {
        if self.arch.is_grouped() { (4, 1) } else { (2, 2) }
    }
}
