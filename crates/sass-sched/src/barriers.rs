//! Chooses barriers and wait masks for the instructions that have no control code.

use rustc_hash::FxHashSet;

use crate::op::{Effect, GROUP_BARRIER, bit};
use crate::pending::{Held, Open, Pending, Resolver, sweep};
use crate::{Program, Timing};

const ALL: u8 = (1 << GROUP_BARRIER) - 1;
/// How many instructions are searched for the first that needs one to be done.
const REACH: usize = 400;
/// Results of one unit that are needed within so many instructions of each other share a barrier.
const NEAR: usize = 3;
/// Each round mends what written control codes have left open in the one before.
const MOST_ROUNDS: usize = 8;

/// For each barrier, the index at which it is first waited on, and the unit that has set it.
struct Pool {
    usable: u8,
    taken: [(usize, u8); GROUP_BARRIER as usize],
}

impl Pool {
    /// A barrier for something of `unit` that starts at `now` and is needed at `until`.
    fn take(&mut self, now: usize, until: usize, unit: u8) -> Option<u8> {
        // To share with what is needed earlier would hold that up.
        let cost = |&barrier: &u8| match self.taken[usize::from(barrier)] {
            (other, own) if other > now && own == unit && other.abs_diff(until) <= NEAR => (0, 0),
            (other, _) if other <= now => (1, other),
            (other, _) if other >= until => (2, other - until),
            (other, _) => (3, until - other),
        };
        let barrier =
            (0..GROUP_BARRIER).filter(|barrier| self.usable >> barrier & 1 == 1).min_by_key(cost)?;
        let taken = &mut self.taken[usize::from(barrier)];
        *taken = (if taken.0 > now { taken.0.min(until) } else { until }, unit);
        Some(barrier)
    }
}

struct Waiter<'a> {
    program: &'a mut Program,
    is_free: &'a [bool],
    /// What an instruction that cannot be given a wait meets.
    left: Vec<(Open, usize)>,
}

impl Waiter<'_> {
    fn may_wait(&self, index: usize) -> bool {
        self.is_free[index] && self.program.ops[index].may[2]
    }

    /// The barrier to wait on: its own if that covers it.
    fn barrier(&self, open: &Open) -> u8 {
        let control = self.program.ops[open.index].control;
        let own = match open.held {
            Held::Registers(run) if !run.writes => control.read.or(control.write),
            Held::Registers(_) => control.write,
            Held::Shared(_) => return 0,
        };
        Some(bit(own) & open.covers)
            .filter(|&own| own != 0)
            .unwrap_or(open.covers & open.covers.wrapping_neg() & ALL)
    }

    /// Returns whether it has changed something.
    fn mend(&mut self, open: &Open, index: usize) -> bool {
        let (barrier, ops) = (self.barrier(open), &self.program.ops);
        let before = (0..index)
            .rev()
            .take(REACH)
            .take_while(|&at| at != open.index && !ops[at + 1].is_target && ops[at].goes_on);
        let (waiter, waited) = (
            before.into_iter().find(|&at| self.may_wait(at)).filter(|_| barrier != 0),
            ops[index].control.wait,
        );
        let (old, may_drain) = (ops[open.index].control, self.program.may_drain(open.index));
        let control = &mut self.program.ops[open.index].control;
        match (waiter, open.held) {
            (Some(waiter), _) => self.program.ops[waiter].control.wait |= barrier,
            _ if !self.is_free[open.index] || barrier == 0 => return false,
            _ if may_drain && (waited == 0 || barrier & waited != 0) => {
                (control.stall, control.yields) = (0, true)
            }
            (_, Held::Registers(run)) if waited != 0 => {
                *if run.writes || old.read.is_none() { &mut control.write } else { &mut control.read } =
                    Some(waited.trailing_zeros() as u8)
            }
            _ => return false,
        }
        true
    }
}

impl Resolver for Waiter<'_> {
    const IS_LENIENT: bool = false;

    fn program(&self) -> &Program {
        self.program
    }

    fn conflict(&mut self, open: &Open, index: usize, _: bool) -> u8 {
        if !self.may_wait(index) {
            self.left.push((*open, index));
            return 0;
        }
        let barrier = self.barrier(open);
        self.program.ops[index].control.wait |= barrier;
        barrier
    }

    fn before(&mut self, index: usize, pending: &Pending) {
        let op = &self.program.ops[index];
        if self.may_wait(index) && (op.leaves || op.unit.drains) {
            let all = pending.open.iter().fold(0, |all, open| all | self.barrier(open));
            self.program.ops[index].control.wait |= all;
        }
    }
}

impl Program {
    /// How many instructions after the one at `index` its result is first needed, and one of its operands overwritten before that.
    fn first_needs(&self, index: usize, seen: &mut FxHashSet<usize>) -> (usize, Option<usize>) {
        let (own, held) =
            (&self.ops[index], || self.runs(index).iter().filter(|run| self.is_held(index, run)));
        let (mut result, mut operand) = (REACH, None);
        let mut work: std::collections::VecDeque<(usize, usize)> =
            self.successors(index).map(|next| (next, 1)).collect();
        seen.clear();
        while let Some((at, steps)) = work.pop_front() {
            let op = &self.ops[at];
            let is_behind = |queue, other| queue != 0 && queue == other && own.is_kin(op);
            let meets = |writes: bool| {
                let clashes = |early: &crate::Run, late: &crate::Run| match (writes, late.writes) {
                    (false, overwrites) => overwrites && !is_behind(own.unit.read_queue, op.unit.read_queue),
                    (true, rewrites) => !is_behind(own.unit.write_queue, op.unit.write_queue) || !(rewrites || own.unit.chains),
                } && !early.overlap(late).is_empty();
                (own.writes & (op.reads | op.writes) | own.reads & op.writes != 0)
                    && held().any(|early| {
                        early.writes == writes && self.runs(at).iter().any(|late| clashes(early, late))
                    })
            };
            if meets(true) && !crate::op::are_opposed(own.guard, op.guard) {
                result = result.min(steps);
                continue;
            }
            if operand.is_none() && (meets(false) || op.leaves || seen.len() >= REACH) {
                operand = Some(steps);
            }
            if seen.len() >= REACH || (operand.is_some() && own.writes == 0) {
                break;
            }
            work.extend(self.successors(at).filter(|&next| seen.insert(next)).map(|next| (next, steps + 1)));
        }
        (result, operand.filter(|_| held().any(|run| !run.writes)))
    }

    /// The barriers that some `DEPBAR` counts.
    fn counted_barriers(&self) -> u8 {
        self.ops.iter().fold(0, |all, op| {
            if let Effect::Count { barrier, .. } = op.effect { all | bit(barrier) } else { all }
        }) & ALL
    }

    fn set_barriers(&mut self, is_free: &[bool]) {
        let counted = self.counted_barriers();
        let written = self
            .ops
            .iter()
            .zip(is_free)
            .filter(|pair| !pair.1)
            .fold(0, |all, (op, _)| all | bit(op.control.read) | bit(op.control.write));
        let usable =
            [counted | written, counted, 0].into_iter().map(|kept| ALL & !kept).find(|&usable| usable != 0);
        let (mut pool, mut seen) =
            (Pool { usable: usable.unwrap_or(ALL), taken: Default::default() }, FxHashSet::default());
        for index in (0..self.ops.len()).filter(|&index| is_free[index]) {
            let op = &self.ops[index];
            let ([may_read, may_write, _], unit) = (op.may, op.unit);
            let (read, write) = match op.effect {
                Effect::Commits => {
                    let barrier = Some(if counted == 0 { 0 } else { counted.trailing_zeros() as u8 });
                    if may_write { (None, barrier) } else { (barrier, None) }
                }
                Effect::Group { .. } => continue,
                _ if unit.timing == Timing::Stall => continue,
                _ => {
                    let (result, operand) = self.first_needs(index, &mut seen);
                    let has_result =
                        self.runs(index).iter().any(|run| run.writes && self.is_held(index, run));
                    let until = if has_result { Some(result) } else { unit.is_fence.then_some(1) };
                    let mut take = |steps: usize| pool.take(index, index + steps, unit.id);
                    let write = until.filter(|_| may_write).and_then(&mut take);
                    (operand.filter(|_| may_read).and_then(take), write)
                }
            };
            let is_awaited = unit.is_fence && op.writes == 0;
            (self.ops[index].control.read, self.ops[index].control.write) = (read, write);
            if let Some(next) =
                self.ops.get_mut(index + 1).filter(|next| is_awaited && next.may[2] && is_free[index + 1])
            {
                next.control.wait |= bit(write);
            }
        }
    }

    /// Fills in the barriers and the wait masks of the instructions that are free.
    pub(crate) fn place_barriers(&mut self, is_free: &[bool]) {
        self.set_barriers(is_free);
        let mut waiter = Waiter { program: self, is_free, left: Vec::new() };
        for _ in 0..MOST_ROUNDS {
            sweep(&mut waiter);
            if std::mem::take(&mut waiter.left)
                .iter()
                .filter(|(open, index)| waiter.mend(open, *index))
                .count()
                == 0
            {
                break;
            }
        }
    }
}
