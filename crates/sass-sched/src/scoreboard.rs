//! Follows what is in flight along every way through the code, until a scoreboard says that it is done.

use std::ops::ControlFlow;

use sass_encode::{Asynchrony, File, Order, Port, Purpose, Timing, Unit};
use sass_ir::{CountedWait, Guard, Reg, RegRange, Worklist};

use crate::in_flight::{InFlight, Resource, SCOREBOARDS, ScoreboardEntry};
use crate::timeline::{Timeline, bit};

/// Where ways join, all that is in flight on one is compared with all on the others. Random words have so much of both that this would take hours.
const MOST_STEPS_AN_INSTRUCTION: u64 = 1 << 16;

/// A pass that is shown what is in flight. It may see each instruction several times.
pub(crate) trait Observer {
    /// Whether to accept all that NVIDIA's code relies on.
    const IS_LENIENT: bool;
    /// Whether that includes an order of results which a GPU does not always keep.
    const ASSUMES_ORDER: bool = Self::IS_LENIENT;

    fn timeline(&self) -> Timeline<'_>;

    /// Whether to follow what the instruction at `position` holds.
    fn follows(&self, _position: usize) -> bool {
        true
    }

    /// Sees what is in flight before the instruction at `position` waits.
    fn before(&mut self, _position: usize, _in_flight: &InFlight) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// The instruction at `position` reads or `writes` what `entry` holds. Returns the scoreboards that it now waits on too.
    fn conflict(&mut self, _entry: &ScoreboardEntry, _position: usize, _writes: bool) -> u8 {
        0
    }
}

/// The queue in which a wait on a later result of `unit` covers an earlier one.
#[inline]
fn result_queue<O: Observer>(unit: &Unit) -> u8 {
    if O::ASSUMES_ORDER { unit.relied_queue() } else { unit.write_queue }
}

impl Timeline<'_> {
    /// Whether the instruction at `position` reads or `writes` a register only after `entry` is done with it, with no wait.
    #[inline]
    pub(crate) fn is_in_order(
        self,
        entry: &ScoreboardEntry,
        early: &RegRange,
        position: usize,
        writes: bool,
        is_lenient: bool,
    ) -> bool {
        let (first, second) = (self.ops[entry.position].unit, self.ops[position].unit);
        let queue = if early.writes { second.write_queue } else { second.read_queue };
        let is_queued = entry.queue != 0 && entry.queue == queue && (writes || first.chains);
        (is_queued && (is_lenient || self.are_kin(position, entry.position)))
            || (is_lenient && early.writes && writes && first.rewrites && second.rewrites)
    }

    /// Whether the instruction at `position` may be what makes the load at `load` acquire, so that it must wait for that.
    #[inline]
    pub(crate) fn completes_acquire(self, load: usize, position: usize, is_lenient: bool) -> bool {
        let (load_effects, op) = (&self.ops[load].effects, &self.ops[position]);
        if !self.may_end_acquire(position) || !load_effects.may_acquire() {
            return false;
        }
        // A load that is only relaxed or volatile reads the same, so the check takes only the last access for one that acquires.
        let is_last = || {
            let mut between = self.ops[load + 1..position].iter().rev().map(|own| own.effects);
            between.all(|own| own.order == Order::Pure || own.purpose == Purpose::Idle)
        };
        !is_lenient
            || (op.effects.purpose == Purpose::Invalidation
                && load_effects.order == Order::Strong
                && load < position
                && is_last())
    }

    /// Whether the instruction at `position` must not issue while `entry` is in flight, and then whether it writes what that holds.
    #[inline]
    fn meets(self, entry: &ScoreboardEntry, position: usize, is_lenient: bool) -> Option<bool> {
        let op = &self.ops[position];
        let is_apart = entry.guard.excludes(op.guard);
        let is_load = !matches!(entry.resource, Resource::Registers(RegRange { writes: false, .. }));
        if is_load && !is_apart && self.completes_acquire(entry.position, position, is_lenient) {
            return Some(false);
        }
        let early = match entry.resource {
            Resource::Registers(range) => range,
            Resource::Access => return None,
            Resource::Shared(copy) => {
                let load = op.shared_bytes().filter(|_| op.effects.asynchrony != Asynchrony::Copy)?;
                let is_inside = (load.offset.wrapping_sub(copy.offset) as u32) < copy.size.into();
                return (copy.base == load.base && is_inside && !is_apart).then_some(false);
            }
        };
        let clashes = |late: &&RegRange| {
            (early.writes || late.writes)
                && early.meets(late)
                && (late.port == Port::Guard || !is_apart)
                && !self.is_in_order(entry, &early, position, late.writes, is_lenient)
        };
        let escapes = !is_apart
            && if is_lenient { early.writes && self.leaves(position) } else { self.may_escape(position) };
        self.ops
            .awaited_ranges(position)
            .iter()
            .filter(clashes)
            .map(|late| late.writes)
            .min()
            .or(escapes.then_some(false))
    }

    /// `guard`, unless the instruction at `position` changes its predicate.
    #[inline]
    fn guard_after(self, position: usize, guard: Guard) -> Guard {
        if guard.predicate().is_some_and(|own| self.ops.may_write(position, own)) {
            Guard::ALWAYS
        } else {
            guard
        }
    }

    /// What the issue of the instruction at `position` does to the earlier ones. `counts` has the most that any wait counts on each scoreboard.
    #[inline]
    fn advance<O: Observer>(self, position: usize, in_flight: &mut InFlight, counts: &[u8; SCOREBOARDS]) {
        let op = &self.ops[position];
        let (unit, hands_over) = (op.unit, op.effects.asynchrony == Asynchrony::HandOver);
        for entry in &mut in_flight.entries {
            entry.guard = self.guard_after(position, entry.guard);
        }
        if in_flight.copies > 0 && (hands_over || op.writes & in_flight.operands != 0) {
            let is_moved = |base: u8| self.ops.may_write(position, Reg::new(File::R, base.into()));
            in_flight.retain(|entry| !matches!(entry.resource, Resource::Shared(copy) if hands_over || copy.base.is_some_and(is_moved)));
        }
        let (writes, all) = self.sets(position);
        let empties = self.drains(position) || (O::IS_LENIENT && unit.flushes);
        if all == 0 && !(empties && unit.timing != Timing::Stall) {
            return;
        }
        in_flight.retain(|entry| {
            let (is_behind, scoreboards) = match entry.resource {
                Resource::Shared(_) => (op.effects.asynchrony == Asynchrony::Commit, writes),
                Resource::Registers(range) if !range.writes => {
                    (entry.queue != 0 && entry.queue == unit.read_queue, all)
                }
                _ => (entry.queue != 0 && entry.queue == result_queue::<O>(unit), writes),
            };
            for (scoreboard, later) in entry.later.iter_mut().enumerate() {
                *later = later.saturating_add((all & entry.covers) >> scoreboard & 1).min(counts[scoreboard]);
            }
            entry.covers |= if is_behind { scoreboards } else { 0 };
            !(is_behind && empties)
        });
    }

    /// The scoreboards that the instruction at `position` holds until its results are written, and all that it sets.
    #[inline]
    fn sets(self, position: usize) -> (u8, u8) {
        let (control, ends_group) =
            (self.control(position), self.ops[position].effects.asynchrony == Asynchrony::GroupEnd);
        let writes = bit(control.write) | u8::from(ends_group) << CountedWait::GROUPS;
        (writes, writes | bit(control.read))
    }

    /// Adds what the instruction at `position` holds from now on.
    #[inline]
    fn issue<O: Observer>(self, position: usize, in_flight: &mut InFlight) {
        let (op, control) = (&self.ops[position], self.control(position));
        let (unit, (writes, all), guard) =
            (op.unit, self.sets(position), self.guard_after(position, op.guard));
        let mut add = |resource, queue, covers| {
            in_flight.add(ScoreboardEntry {
                position,
                resource,
                queue,
                mnemonic: op.mnemonic,
                guard,
                covers,
                later: [0; SCOREBOARDS],
            })
        };
        for range in self.ops.ranges(position).iter().filter(|range| self.holds(position, range)) {
            let is_early = O::IS_LENIENT && unit.predicate_is_early && range.file == File::P;
            let (queue, covers, own) = match range.writes {
                true => (result_queue::<O>(unit), if is_early { all } else { writes }, control.write),
                false => (unit.read_queue, all, control.read),
            };
            // Where stalls may do instead, only a scoreboard that is set must be waited on.
            if !O::IS_LENIENT || unit.timing == Timing::Scoreboard || own.is_some() {
                add(
                    Resource::Registers(RegRange { port: Port::Operand, reuse: None, ..*range }),
                    queue,
                    covers,
                );
            }
        }
        if let Some(bytes) = op.shared_bytes().filter(|_| op.effects.asynchrony == Asynchrony::Copy) {
            add(Resource::Shared(bytes), 0, 0);
        }
        if self.acquires_without_result(position) {
            add(Resource::Access, unit.write_queue, writes);
        }
    }
}

/// The instruction at `position` waits, and meets what is still in flight after that.
#[inline]
fn meet<O: Observer>(observer: &mut O, position: usize, in_flight: &mut InFlight) {
    let timeline = observer.timeline();
    let (op, waits) = (&timeline.ops[position], timeline.waits(position));
    if waits != 0 || op.counted_wait().is_some() {
        in_flight.retain(|entry| !entry.is_awaited(waits, op.counted_wait()));
    }
    let may_meet = in_flight.results & (op.reads | op.writes) | in_flight.operands & op.writes != 0;
    let meets_any = timeline.may_escape(position) || timeline.may_end_acquire(position);
    if !(may_meet || meets_any || (in_flight.copies > 0 && op.shared_bytes().is_some())) {
        return;
    }
    // The latest comes first, since a wait for that often covers the others.
    let (mut waited, mut met) = (0, Vec::new());
    for (index, entry) in in_flight.entries.iter().enumerate().rev() {
        if entry.covers & waited == 0
            && let Some(writes) = observer.timeline().meets(entry, position, O::IS_LENIENT)
        {
            waited |= observer.conflict(entry, position, writes);
            met.push(index);
        }
    }
    if !met.is_empty() {
        let mut indices = 0..;
        in_flight.retain(|entry| {
            indices.next().and_then(|index| met.pop_if(|last| *last == index)).is_none()
                && entry.covers & waited == 0
        });
    }
}

/// Follows every way through the code, until `observer` has had enough. If it gives up, it returns the jump that it has come to.
#[must_use]
pub(crate) fn sweep<O: Observer>(observer: &mut O) -> Option<usize> {
    let mut steps_left = MOST_STEPS_AN_INSTRUCTION * (observer.timeline().ops.len() as u64 + 1024);
    let (count, mut counts) = (observer.timeline().cfg.block_count(), [0; SCOREBOARDS]);
    for wait in observer.timeline().ops.iter().filter_map(|op| op.counted_wait()) {
        wait.scoreboard
            .into_iter()
            .for_each(|own| counts[usize::from(own)] = counts[usize::from(own)].max(wait.most));
    }
    let (mut entering, mut work) = (vec![InFlight::default(); count], Worklist::forward(count));
    let mut in_flight = InFlight::default();
    while let Some(block) = work.pop() {
        let positions = observer.timeline().cfg.block(block);
        let mut entries = std::mem::take(&mut in_flight.entries);
        entries.clone_from(&entering[block].entries);
        in_flight = InFlight { entries, ..entering[block] };
        for position in positions.clone() {
            if observer.before(position, &in_flight).is_break() {
                return None;
            }
            if !in_flight.entries.is_empty() {
                meet(observer, position, &mut in_flight);
                observer.timeline().advance::<O>(position, &mut in_flight, &counts);
            }
            let timeline = observer.timeline();
            if timeline.ops[position].unit.timing != Timing::Stall
                && !timeline.drains(position)
                && observer.follows(position)
            {
                timeline.issue::<O>(position, &mut in_flight);
            }
        }
        if in_flight.entries.is_empty() {
            continue;
        }
        let (Timeline { ops, cfg, .. }, last) = (observer.timeline(), positions.end - 1);
        // A thread takes a branch only if its guard holds, and passes a plain one only if that fails.
        let is_plain = cfg.jumps(last) && !cfg.may_leave(last) && !ops[last].effects.is_conditional;
        let passing = if is_plain { ops[last].guard.inverse() } else { Guard::ALWAYS };
        let taking = if cfg.may_leave(last) { Guard::ALWAYS } else { ops[last].guard };
        let ways = cfg
            .next(last)
            .map(|to| (to, passing))
            .into_iter()
            .chain(cfg.targets(last).map(|to| (to, taking)));
        for (next, guard) in ways.map(|(to, guard)| (cfg.block_of(to), guard)) {
            let steps = in_flight.entries.len() as u64
                * (entering[next].entries.len() + in_flight.entries.len()) as u64;
            let Some(left) = steps_left.checked_sub(steps) else { return Some(last) };
            steps_left = left;
            let passed = in_flight.entries.iter().filter(|entry| !entry.guard.excludes(guard));
            if passed.fold(false, |has_grown, entry| entering[next].add(*entry) | has_grown) {
                work.push(next);
            }
        }
    }
    None
}
