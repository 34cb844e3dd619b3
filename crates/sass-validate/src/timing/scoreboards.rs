//! Follows each piece of work that takes an unknown time, from its issue until something waits for it.

use rustc_hash::FxHashMap;
use sass_encode::{Access, Asynchrony, Order, Purpose, Register, Role, Spaces, Timing};

use super::walk::{Walk, exclude, mask, waits};
use crate::code::{Guard, Inst};
use crate::location::{Location, contains, overlap};
use crate::outcome::{Hazard, HazardKind};

/// The number, after those of the six scoreboards, that stands for the groups of warpgroup operations.
const GROUPS: u8 = 6;
const COUNTERS: usize = GROUPS as usize + 1;

/// The instructions over which the bytes of a copy are followed. No later copy stands for it, so without a bound the time would grow with the square.
const COPY_REACH: usize = 1024;

/// What an instruction has still to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Work {
    /// To read or write so many registers.
    Registers { first: Register, count: u8, writes: bool },
    /// To write these bytes of shared memory, at an offset from a register or from nothing.
    Copy { base: Option<Register>, offset: i64, size: u8 },
    /// To commit the copies before it.
    Commit,
    /// To load a value on which the order of later accesses to memory may rest.
    Acquire,
}

/// Work in flight, less what changes as other instructions issue.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Task {
    work: Work,
    unit: u8,
    /// The queue in which the work is done in order. 0 is none.
    queue: u8,
    /// Only the threads that pass this have the work to do.
    guard: Option<Guard>,
}

/// For each counter, how many increments must be undone before the task is done, its own among them.
/// It is 0 where the counter tells nothing about the task.
type Depths = [u8; COUNTERS];

/// The counters that an instruction increments until its results are written.
fn result_counters(inst: &Inst) -> u8 {
    mask(inst.control.write) | u8::from(inst.effects.asynchrony == Asynchrony::GroupEnd) << GROUPS
}

/// The counter that an instruction waits on, and how many increments may be left.
fn counted_wait(walk: &Walk, position: usize) -> Option<(usize, u8)> {
    let inst = &walk.code.insts[position];
    let counter = match inst.effects.asynchrony {
        Asynchrony::CountedWait => inst.counted.filter(|&own| own < GROUPS)?,
        Asynchrony::GroupWait => GROUPS,
        _ => return None,
    };
    // A count in a register is not known, and is the program's business.
    let left = inst.first_number.filter(|_| walk.code.sources(position).next().is_none());
    Some((counter.into(), left.unwrap_or(0) as u8))
}

/// The bytes of shared memory that the data operand with this position names, if its address is simple.
fn shared_address(walk: &Walk, position: usize, operand: u8) -> Option<(Option<Register>, i64)> {
    let mut terms = walk.code.sources(position).filter(|access| access.role == Role::Data(operand));
    let base = terms.next().map(|access| access.register);
    terms.next().is_none().then_some((base, walk.code.insts[position].first_number?))
}

struct Follower<'a> {
    walk: &'a Walk<'a>,
    /// For each counter, one more than the most that a counted wait leaves. 0 if none names it.
    deepest: Depths,
    /// The states in which a task has entered a block. One that is deeper in all counters adds nothing.
    entered: FxHashMap<(usize, Task), Vec<Depths>>,
    found: &'a mut Vec<Hazard>,
}

impl Follower<'_> {
    /// Calls `visit` for each task that the instruction at `position` starts, with the counters for it.
    fn tasks(&self, position: usize, mut visit: impl FnMut(Task, u8)) {
        let (walk, inst) = (self.walk, &self.walk.code.insts[position]);
        if inst.unit.timing == Timing::Stall || inst.never_runs {
            return;
        }
        let guard = walk.guard_after(position, inst.guard);
        let task = |work, queue| Task { work, unit: inst.unit.id, queue, guard };
        let (written, read) = (result_counters(inst), result_counters(inst) | mask(inst.control.read));
        if let (Asynchrony::Copy, Some((base, offset))) =
            (inst.effects.asynchrony, shared_address(walk, position, 0))
        {
            visit(task(Work::Copy { base, offset, size: inst.copy_size }, 0), 0);
        }
        if walk.completes(position) {
            return;
        }
        for access in walk.code.accesses(position).iter().filter(|access| walk.holds(position, access)) {
            let &Access { register: first, count, writes, .. } = access;
            let own = if writes { inst.control.write } else { inst.control.read };
            // Where stalls may do instead, only a scoreboard that is set has to be waited on.
            if inst.unit.timing == Timing::Scoreboard || own.is_some() {
                let is_early = !writes || (inst.unit.predicate_is_early && access.role == Role::Predicate);
                let queue = if writes { inst.unit.relied_queue() } else { inst.unit.read_queue };
                visit(
                    task(Work::Registers { first, count, writes }, queue),
                    if is_early { read } else { written },
                );
            }
        }
        if inst.effects.asynchrony == Asynchrony::Commit {
            visit(task(Work::Commit, 0), read);
        }
        let has_result = || walk.code.accesses(position).iter().any(|access| access.writes);
        if inst.effects.order == Order::Strong && inst.effects.loads.meets(Spaces::GLOBAL) && has_result() {
            visit(task(Work::Acquire, inst.unit.write_queue), written);
        }
    }

    /// What is wrong if the instruction at `position` issues while the task of `origin` is in flight.
    fn conflict(&self, origin: &Inst, task: &Task, depths: &Depths, position: usize) -> Option<HazardKind> {
        let (walk, inst) = (self.walk, &self.walk.code.insts[position]);
        let is_apart = exclude(task.guard, inst.guard) || inst.never_runs;
        match task.work {
            Work::Registers { first, count, writes } => {
                let queue = if writes { inst.unit.write_queue } else { inst.unit.read_queue };
                let clash = |access: &Access| {
                    let held = overlap(access, &Access { register: first, count, ..*access })?;
                    let is_queued =
                        task.queue != 0 && task.queue == queue && (access.writes || origin.unit.chains);
                    let is_rewritten = writes && access.writes && origin.unit.rewrites && inst.unit.rewrites;
                    let is_safe = is_queued || is_rewritten || (is_apart && access.role != Role::Guard);
                    ((writes || access.writes) && !is_safe).then_some(held)
                };
                let held = walk.code.awaited(position).iter().find_map(clash);
                let held =
                    held.or_else(|| (writes && !is_apart && walk.leaves(position)).then_some(first))?;
                Some(if writes {
                    HazardKind::UnwaitedResult(held)
                } else {
                    HazardKind::UnwaitedOperand(held)
                })
            }
            _ if is_apart => None,
            Work::Copy { base, offset, size } => {
                let is_load = inst.effects.loads == Spaces::SHARED && inst.effects.order == Order::Weak;
                let (own_base, own_offset) = is_load.then(|| shared_address(walk, position, 1))??;
                (own_base == base && (offset..offset + i64::from(size)).contains(&own_offset))
                    .then_some(HazardKind::UnwaitedCopy)
            }
            Work::Commit => {
                let is_counted = depths.iter().zip(self.deepest).any(|(&depth, most)| depth > 0 && most > 0);
                (inst.effects.asynchrony == Asynchrony::CountedWait && !is_counted)
                    .then_some(HazardKind::UnwaitedCopy)
            }
            Work::Acquire => {
                (inst.effects.purpose == Purpose::Invalidation).then_some(HazardKind::UnwaitedOrder)
            }
        }
    }

    /// Issues the instruction at `position`, and returns whether the task is still to be followed.
    fn issue(&mut self, origin: usize, task: &mut Task, depths: &mut Depths, position: usize) -> bool {
        let (walk, inst) = (self.walk, &self.walk.code.insts[position]);
        let counters =
            |depths: &Depths| (0..COUNTERS).fold(0, |all, own| all | u8::from(depths[own] > 0) << own);
        let is_counted_out =
            counted_wait(walk, position).is_some_and(|(counter, left)| depths[counter] > left);
        if is_counted_out || (waits(inst) != 0 && waits(inst) & counters(depths) != 0) {
            return false;
        }
        if let Some(kind) = self.conflict(&walk.code.insts[origin], task, depths, position) {
            self.found.push(walk.hazard(origin, position, kind));
            return false;
        }
        task.guard = walk.guard_after(position, task.guard);
        let (written, read) = (result_counters(inst), result_counters(inst) | mask(inst.control.read));
        let shares = |queue| task.queue != 0 && task.queue == queue;
        let (is_behind, own) = match task.work {
            Work::Registers { writes: false, .. } => (shares(inst.unit.read_queue), read),
            // An acquire invalidates the cache straight after its load.
            Work::Acquire if inst.effects.order != Order::Pure && inst.effects.purpose != Purpose::Idle => {
                return false;
            }
            Work::Registers { .. } | Work::Acquire => (shares(inst.unit.relied_queue()), written),
            Work::Commit => return inst.effects.asynchrony != Asynchrony::Commit,
            Work::Copy { base, .. } => {
                let moves =
                    |base| walk.code.accesses(position).iter().any(|own| own.writes && contains(own, base));
                let is_far = position.abs_diff(origin) > COPY_REACH;
                if is_far || inst.effects.asynchrony == Asynchrony::HandOver || base.is_some_and(moves) {
                    return false;
                }
                (inst.effects.asynchrony == Asynchrony::Commit, written)
            }
        };
        if is_behind && (inst.unit.flushes || walk.completes(position)) {
            return false;
        }
        let loads_global = |own: &Inst| own.effects.loads.meets(Spaces::GLOBAL);
        let is_alike =
            inst.unit.id == task.unit || (loads_global(inst) && loads_global(&walk.code.insts[origin]));
        for (counter, depth) in depths.iter_mut().enumerate().filter(|own| read >> own.0 & 1 == 1) {
            // A counted wait relies on increments being undone in order.
            if (is_behind && own >> counter & 1 == 1) || (*depth > 0 && is_alike) {
                *depth = depth.saturating_add(1).min(self.deepest[counter].max(1));
            }
        }
        // A later task of the same kind that is no better covered is followed in this one's place.
        let mut is_replaced = false;
        if inst.unit.id == task.unit && !matches!(task.work, Work::Copy { .. }) {
            self.tasks(position, |new, own| {
                is_replaced |=
                    (new == *task || new == Task { guard: None, ..*task }) && own & !counters(depths) == 0
            });
        }
        !is_replaced
    }

    fn follow(&mut self, origin: usize, task: Task, counters: u8) {
        let depths = std::array::from_fn(|counter| counters >> counter & 1);
        let (walk, mut work) = (self.walk, vec![(origin, task, depths)]);
        // Each item is the state after an instruction.
        'paths: while let Some((mut position, mut task, mut depths)) = work.pop() {
            while !walk.ends_block(position) {
                position += 1;
                if !self.issue(origin, &mut task, &mut depths, position) {
                    continue 'paths;
                }
            }
            let mut starts = Vec::new();
            walk.next(position, task.guard, |start| starts.push(start));
            // Unknown code leaves the operands in callee-saved registers alone, and may not wait for them.
            let block = &walk.cfg.blocks[walk.cfg.block_of[position]];
            let is_kept = matches!(task.work, Work::Registers { first, .. } if Location::new(first.file, first.number).is_callee_saved());
            starts.extend(
                block.continuation.filter(|_| is_kept && block.callee.is_none()).map(|_| position + 1),
            );
            for start in starts {
                let states = self.entered.entry((start, task)).or_default();
                if states.iter().any(|old| old.iter().zip(depths).all(|(&old, new)| old <= new)) {
                    continue;
                }
                states.push(depths);
                let (mut task, mut depths) = (task, depths);
                if self.issue(origin, &mut task, &mut depths, start) {
                    work.push((start, task, depths));
                }
            }
        }
    }
}

/// Adds the uses that no scoreboard, counted wait or queue covers.
pub fn check(walk: &Walk, found: &mut Vec<Hazard>) {
    let mut deepest = Depths::default();
    for (counter, left) in walk.reachable().filter_map(|position| counted_wait(walk, position)) {
        deepest[counter] = deepest[counter].max(left.saturating_add(1));
    }
    let (mut follower, mut tasks) =
        (Follower { walk, deepest, entered: FxHashMap::default(), found }, Vec::new());
    for origin in walk.reachable() {
        follower.tasks(origin, |task, counters| tasks.push((task, counters)));
        tasks.drain(..).for_each(|(task, counters)| follower.follow(origin, task, counters));
        if walk.code.insts[origin].unit.blocks && !walk.completes(origin) && !walk.code.arch.is_grouped() {
            follower.found.push(walk.hazard(origin, origin, HazardKind::UnwaitedOrder));
        }
    }
}
