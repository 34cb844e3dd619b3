//! The order that lines must keep where their scoreboards are written, and not left to the filler.

use std::ops::Range;

use sass_encode::Timing;
use sass_ir::{Body, DepGraph, Open, Ops};

use crate::timeline::bit;

/// A wait is for what stands at most so many instructions before it, or else it stays where it is.
const FARTHEST_PRODUCER: usize = 256;

/// For each instruction at `positions`, the later ones that must stay behind it. They are counted from the start.
///
/// One scoreboard may stand for several instructions that finish in order, so all that take an unknown time keep theirs.
/// A wait serves all that comes after it.
pub(crate) fn successors(
    body: &Body,
    ops: &Ops,
    positions: Range<usize>,
    followers: &[usize],
) -> Vec<Vec<usize>> {
    let graph = DepGraph::new(ops, positions.clone());
    let mut all: Vec<Vec<usize>> =
        (0..positions.len()).map(|index| graph.successors(index).to_vec()).collect();
    let ids = &body.ids()[positions.clone()];
    for (index, id) in ids.iter().enumerate().filter(|(_, id)| followers.binary_search(&id.index()).is_ok()) {
        let leader = ids[..index].iter().rposition(|own| own.index() + 1 == id.index());
        leader.into_iter().for_each(|leader| all[leader].push(index));
    }
    if positions.clone().all(|position| body[position].open == Open::All) {
        return all;
    }
    let (mut last_timed, mut last_wait) = (None, None);
    for (index, position) in positions.enumerate() {
        let control = body[position].control();
        let is_timed = control.wait != 0
            || control.read.or(control.write).is_some()
            || ops[position].unit.timing != Timing::Stall;
        let before: Option<usize> = if is_timed { last_timed.replace(index) } else { last_wait };
        before.into_iter().for_each(|before| all[before].push(index));
        last_wait = if control.wait != 0 { Some(index) } else { last_wait };
    }
    all
}

/// The first instruction from `start` on that uses a result for which only the later one at `waiter` waits.
fn first_early_user(body: &Body, ops: &Ops, start: usize, waiter: usize) -> Option<usize> {
    let (mut awaited, mut first) = (body[waiter].control().wait, None);
    for producer in (waiter.saturating_sub(FARTHEST_PRODUCER)..waiter).rev() {
        let control = body[producer].control();
        if awaited & bit(control.write) != 0 {
            let results = || ops.ranges(producer).iter().filter(|own| own.writes);
            let uses = |&at: &usize| {
                ops.ranges(at).iter().any(|own| !own.writes && results().any(|result| result.meets(own)))
            };
            first = first.into_iter().chain((start.max(producer + 1)..waiter).find(uses)).min();
        }
        awaited &= !control.wait;
        if awaited == 0 {
            break;
        }
    }
    first
}

/// Moves each wait ahead of the lines that need it. Where the order is open, a user puts it on any one of them.
pub(crate) fn hoist_waits(body: &mut Body, ops: &mut Ops, positions: Range<usize>, followers: &[usize]) {
    for waiter in positions.clone() {
        let Some(first) = first_early_user(body, ops, positions.start, waiter) else { continue };
        let successors = successors(body, ops, first..waiter + 1, followers);
        let mut goes_ahead = vec![true; successors.len()];
        for index in (0..waiter - first).rev() {
            goes_ahead[index] = successors[index].iter().any(|&later| goes_ahead[later]);
        }
        let mut order: Vec<usize> = (first..=waiter).collect();
        order.sort_by_key(|position| !goes_ahead[position - first]);
        ops.permute(body, first, &order);
    }
}
