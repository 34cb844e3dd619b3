//! A list scheduler for a stretch of straight code.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use sass_encode::{Spaces, Timing};
use sass_ir::{Body, Cause, DepGraph, Op, Ops};

use crate::latency::Latencies;

/// Rough cycles until a result arrives, where only a scoreboard tells. They affect speed alone.
const MEMORY_CYCLES: u32 = 200;
const OTHER_CYCLES: u32 = 24;

/// The cycles that should lie between `op` and an instruction that stays behind it for this cause.
fn delay(op: &Op, cause: Cause, latencies: &Latencies) -> u32 {
    let (Cause::Raw(file) | Cause::Waw(file)) = cause else { return 1 };
    match op.unit.timing {
        Timing::Scoreboard if op.effects.loads.meets(Spaces(Spaces::GLOBAL.0 | Spaces::LOCAL.0)) => {
            MEMORY_CYCLES
        }
        Timing::Scoreboard => OTHER_CYCLES,
        _ => latencies.longest(op.unit, file),
    }
}

/// Puts the instructions at `positions`, which lie in one basic block, in a quicker order that gives the same results.
/// Of those that are ready, the one with the longest chain behind it goes first.
pub fn reorder(body: &mut Body, ops: &mut Ops, positions: Range<usize>, latencies: &Latencies) {
    let (graph, own) = (DepGraph::new(ops, positions.clone()), &ops[positions.clone()]);
    let edges = |at: usize| {
        graph.successors(at).iter().map(move |&(later, cause)| (later, delay(&own[at], cause, latencies)))
    };
    let (mut chain, mut blockers, mut earliest) =
        (vec![0; own.len()], vec![0; own.len()], vec![0; own.len()]);
    for at in (0..own.len()).rev() {
        chain[at] = edges(at).map(|(later, cycles)| cycles + chain[later]).max().unwrap_or(0);
        edges(at).for_each(|(later, _)| blockers[later] += 1);
    }
    let mut waiting: BinaryHeap<Reverse<(u32, usize)>> =
        (0..own.len()).filter(|&at| blockers[at] == 0).map(|at| Reverse((0, at))).collect();
    let (mut ready, mut order, mut now) = (BinaryHeap::new(), Vec::with_capacity(own.len()), 0);
    loop {
        while let Some(&Reverse((time, at))) =
            waiting.peek().filter(|next| next.0.0 <= now || ready.is_empty())
        {
            now = now.max(time);
            ready.push((chain[at], Reverse(at)));
            waiting.pop();
        }
        let Some((_, Reverse(at))) = ready.pop() else { break };
        order.push(positions.start + at);
        for (later, cycles) in edges(at) {
            (earliest[later], blockers[later]) = (earliest[later].max(now + cycles), blockers[later] - 1);
            waiting.extend((blockers[later] == 0).then_some(Reverse((earliest[later], later))));
        }
        now += 1;
    }
    ops.permute(body, positions.start, &order);
}
