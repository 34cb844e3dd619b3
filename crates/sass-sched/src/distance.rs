//! Finds what an instruction depends on among those that have issued shortly before it.

use crate::op::{ALWAYS, are_opposed, bit};
use crate::run::Run;
use crate::{Dependence, Key, Port};
use crate::{Program, Timing};

/// Dual issue and faulty code have stalls of 0, so the walk also ends after this many instructions.
const LONGEST_PATH: usize = 80;

/// The way back from an instruction to an earlier one.
#[derive(Debug, Default)]
pub struct Trail {
    /// The instructions, starting with the later one.
    pub path: Vec<usize>,
    /// The cycles from the issue of the earlier one to that of the later one.
    pub cycles: u32,

    /// The least cycles at which each jump's start has been reached.
    seen: Vec<(usize, u32)>,
}

impl Trail {
    /// The earlier instruction.
    pub fn first(&self) -> usize {
        self.path[self.path.len() - 1]
    }

    /// Those between the two.
    pub(crate) fn between(&self) -> &[usize] {
        &self.path[1..self.path.len() - 1]
    }
}

impl Program {
    /// Calls `visit` for each instruction that may issue fewer than `reach` cycles before `later`, with the quickest way from it.
    #[inline]
    pub fn look_back(&self, later: usize, reach: u32, trail: &mut Trail, visit: &mut impl FnMut(&Trail)) {
        trail.path.clear();
        trail.seen.clear();
        trail.path.push(later);
        trail.cycles = 0;
        self.extend(reach, trail, visit);
    }

    fn extend(&self, reach: u32, trail: &mut Trail, visit: &mut impl FnMut(&Trail)) {
        let mut at = trail.first();
        while trail.path.len() < LONGEST_PATH {
            if self.ops[at].is_target {
                self.follow_jumps(at, reach, trail, visit);
            }
            let Some(before) =
                at.checked_sub(1).filter(|&before| self.ops[before].goes_on && !self.ops[before].leaves)
            else {
                return;
            };
            trail.cycles += self.cycles(before);
            if trail.cycles >= reach {
                return;
            }
            trail.path.push(before);
            visit(trail);
            at = before;
        }
    }

    #[inline(never)]
    fn follow_jumps(&self, at: usize, reach: u32, trail: &mut Trail, visit: &mut impl FnMut(&Trail)) {
        let (length, cycles) = (trail.path.len(), trail.cycles);
        for source in self.sources(at) {
            let total = cycles + self.cycles(source);
            let recent = trail.seen.iter().rev().take(LONGEST_PATH);
            if total < reach && !recent.into_iter().any(|&(own, least)| own == source && least <= total) {
                trail.seen.push((source, total));
                trail.path.push(source);
                trail.cycles = total;
                visit(trail);
                self.extend(reach, trail, visit);
                trail.path.truncate(length);
            }
        }
        trail.cycles = cycles;
    }

    /// Whether an instruction on the trail writes `register` for every thread that runs both ends, or sets a barrier for it, which takes longer.
    fn is_replaced(&self, trail: &Trail, register: u32, guards: [u32; 2]) -> bool {
        trail.between().iter().any(|&index| {
            let op = &self.ops[index];
            op.writes >> (register % 64) & 1 == 1
                && (op.guard == ALWAYS || guards.contains(&op.guard) || op.unit.timing == Timing::Scoreboard)
                && self.runs(index).iter().any(|run| run.writes && run.numbers().contains(&register))
        })
    }

    /// Whether the ends of a trail are the two arms of a choice, of which the first rewrites its own guard. Some of NVIDIA's code counts on the second still seeing the old value.
    pub fn races_for_guard(&self, trail: &Trail) -> bool {
        let (first, second) = (&self.ops[trail.first()], &self.ops[trail.path[0]]);
        are_opposed(first.guard, second.guard) && first.mnemonic == second.mnemonic
    }

    /// Calls `visit` for each register dependence between the ends of a trail that stalls must cover.
    #[inline]
    pub fn dependences(&self, trail: &Trail, mut visit: impl FnMut(Key, Run)) {
        let (first, second) = (&self.ops[trail.first()], &self.ops[trail.path[0]]);
        if first.writes & (second.reads | second.writes) | first.reads & second.writes == 0 {
            return;
        }
        let holds = |guard: u32| {
            guard != ALWAYS
                && !trail.path[1..]
                    .iter()
                    .any(|&index| self.runs(index).iter().any(|run| run.writes && run.first == guard / 2))
        };
        let guards = [first.guard, second.guard].map(|guard| if holds(guard) { guard } else { ALWAYS });
        for early in self.runs(trail.first()) {
            let waits = |barrier| {
                trail.path[..trail.path.len() - 1].iter().any(|&index| self.ops[index].waits() & barrier != 0)
            };
            let is_left_to_barriers = match first.unit.timing {
                Timing::Scoreboard => true,
                Timing::Either => {
                    waits(bit(first.control.write) | if early.writes { 0 } else { bit(first.control.read) })
                }
                Timing::Stall | Timing::Both => false,
            };
            if is_left_to_barriers && self.is_held(trail.first(), early) {
                continue;
            }
            for late in self.runs(trail.path[0]).iter().filter(|late| late.writes || early.writes) {
                let is_apart = are_opposed(guards[0], guards[1])
                    && early.port != Port::Guard
                    && late.port != Port::Guard;
                let guards = if late.port == Port::Guard { [ALWAYS; 2] } else { guards };
                let Some(top) = early
                    .overlap(late)
                    .rfind(|&register| !is_apart && !self.is_replaced(trail, register, guards))
                else {
                    continue;
                };
                let relation = match (early.writes, late.writes) {
                    (true, false) => Dependence::Raw(
                        early.file,
                        late.port,
                        2 * (top - early.first) >= u32::from(early.count.max(2)),
                    ),
                    (true, true) => Dependence::Waw(early.file),
                    _ => Dependence::War(early.file),
                };
                visit((relation, first.unit.id, second.unit.id), Run { first: top, count: 1, ..*early });
            }
        }
    }
}
