//! Follows each operand that takes a fixed time over the few cycles in which it may matter.

use sass_encode::{Access, Asynchrony, Dependence, File, Machine, Pair, Register, Role, Timing};

use super::walk::{Walk, exclude, mask, waits};
use crate::code::Guard;
use crate::location::{Location, contains};
use crate::outcome::{Hazard, HazardKind};

/// The cycles after which a scoreboard shows that it is set.
const SCOREBOARD_DELAY: u8 = 2;
/// Those after which the end of a group of warpgroup operations does.
const GROUP_DELAY: u8 = 3;
/// Stalls of 0 take no time, so a walk also ends after this many instructions.
const LONGEST_WALK: u8 = 80;

/// The state of a walk as an instruction issues.
#[derive(Debug, Clone, Copy)]
struct Step {
    position: usize,
    cycles: u8,
    length: u8,
    /// The first instruction's guard, while its predicate is unchanged.
    guard: Option<Guard>,
    /// The guard of the last instruction that may have replaced the value, while that is unchanged.
    replaced_under: Option<Guard>,
}

/// Calls `visit` for each instruction that may issue fewer than `reach` cycles after `origin`. A path ends
/// where it returns false.
fn within(walk: &Walk, origin: usize, reach: u8, mut visit: impl FnMut(&mut Step) -> bool) {
    let guard = walk.code.insts[origin].guard;
    let mut next = Some(Step { position: origin, cycles: 0, length: 0, guard, replaced_under: None });
    let (mut work, mut earliest) = (Vec::new(), Vec::<(usize, u8)>::new());
    while let Some(mut step) = next.take().or_else(|| work.pop()) {
        if step.length > 0 && !visit(&mut step) {
            continue;
        }
        let Step { position, .. } = step;
        step.cycles += walk.code.insts[position].control.stall;
        if step.cycles >= reach || step.length == LONGEST_WALK || walk.completes(position) {
            continue;
        }
        step.length += 1;
        step.guard = walk.guard_after(position, step.guard);
        step.replaced_under = walk.guard_after(position, step.replaced_under);
        if !walk.ends_block(position) {
            next = Some(Step { position: position + 1, ..step });
            continue;
        }
        if !earliest.iter().any(|&(own, cycles)| own == position && cycles <= step.cycles) {
            earliest.push((position, step.cycles));
            walk.next(position, None, |position| work.push(Step { position, ..step }));
        }
    }
}

/// Follows one register of one operand.
fn follow(
    walk: &Walk,
    origin: usize,
    early: &Access,
    register: Register,
    reach: u8,
    found: &mut Vec<Hazard>,
) {
    let (first, machine) = (&walk.code.insts[origin], Machine::of(walk.code.arch));
    // Some releases of ptxas wait for such a unit in place of stalling.
    let instead = match first.unit.timing {
        Timing::Either => mask(first.control.write) | if early.writes { 0 } else { mask(first.control.read) },
        _ => 0,
    };
    within(walk, origin, reach, |step| {
        let second = &walk.code.insts[step.position];
        if waits(second) & instead != 0 {
            return false;
        }
        let mut is_written = false;
        for late in walk.code.awaited(step.position).iter().filter(|late| contains(late, register)) {
            is_written |= late.writes;
            let dependence = match (early.writes, late.writes) {
                // What is only written back keeps its value.
                (true, false) if early.role == Role::Merged => continue,
                (true, false) => Dependence::Raw,
                (true, true) => Dependence::Waw,
                (false, true) => Dependence::War,
                (false, false) => continue,
            };
            let is_data = late.role != Role::Guard;
            let is_replaced = second.guard.is_some() && second.guard == step.replaced_under;
            // Of two arms of a choice the first may rewrite the guard: NVIDIA's code has the second see the old one.
            let is_other_arm =
                register.file == File::P && exclude(first.guard, second.guard) && first.unit == second.unit;
            let pair = Pair {
                dependence,
                file: register.file,
                first: early.endpoint(first.unit, register.number),
                second: late.endpoint(second.unit, register.number),
            };
            let needed = machine.figure(pair).needed;
            if step.cycles < needed
                && !(is_data && (exclude(step.guard, second.guard) || is_replaced))
                && !is_other_arm
            {
                let kind = HazardKind::ShortStall { register, cycles: step.cycles, needed };
                found.push(walk.hazard(origin, step.position, kind));
            }
        }
        if is_written {
            step.replaced_under = second.guard;
        }
        // Whatever follows a write that takes an unknown time has to wait for that.
        !is_written
            || (second.guard.is_some()
                && second.guard != step.guard
                && second.unit.timing != Timing::Scoreboard)
    });
}

/// Adds the dependent pairs that are too close, and the waits that come before their scoreboards are set.
pub fn check(walk: &Walk, found: &mut Vec<Hazard>) {
    let machine = Machine::of(walk.code.arch);
    for origin in walk.reachable() {
        let (first, accesses) = (&walk.code.insts[origin], walk.code.accesses(origin));
        let written_back =
            walk.code.awaited(origin)[accesses.len()..].iter().map(|own| Access { writes: true, ..*own });
        for early in (accesses.iter().copied().chain(written_back))
            .filter(|early| early.role != Role::Guard)
            .filter(|early| first.unit.timing != Timing::Scoreboard || !walk.holds(origin, early))
        {
            let reach = machine.most(first.unit, early.register.file, early.writes).needed;
            if reach > first.control.stall {
                Location::all_of(&early)
                    .for_each(|own| follow(walk, origin, &early, own.register(), reach, found));
            }
        }
        if first.effects.asynchrony == Asynchrony::GroupEnd {
            within(walk, origin, GROUP_DELAY, |step| {
                let is_early = walk.code.insts[step.position].effects.asynchrony == Asynchrony::GroupWait;
                found.extend(is_early.then(|| walk.hazard(origin, step.position, HazardKind::EarlyWait)));
                true
            });
        }
        let set = mask(first.control.write) | mask(first.control.read);
        if set != 0 && (!accesses.is_empty() || first.unit.is_fence) {
            within(walk, origin, SCOREBOARD_DELAY, |step| {
                let is_early = walk.code.insts[step.position].control.wait & set != 0;
                found.extend(is_early.then(|| walk.hazard(origin, step.position, HazardKind::EarlyWait)));
                true
            });
        }
    }
}
