//! A list scheduler for a stretch of straight code, on the cycle model's pipes and banks.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::ops::Range;

use sass_encode::{Arch, Dependence, Machine, Timing};
use sass_ir::{Body, Ops, Reg};

use crate::banks::{Reads, ReuseCache};
use crate::distance::pair_at;
use crate::pipes::{Demand, Pipes};
use crate::written_order::{hoist_waits, successors};

/// So many of the ready instructions with the longest chains are weighed for each place.
const CANDIDATES: usize = 24;

/// The percentage that a new order must save. The model of one stretch knows neither what runs around it nor how few scoreboards there are.
const LEAST_GAIN: u64 = 4;

/// The cycles that the instruction at `second` should issue after that at `first`.
pub(crate) fn delay(ops: &Ops, machine: &Machine, [first, second]: [usize; 2], Demand(cost): &Demand) -> u32 {
    let (earlier, later, mut most) = (&ops[first], &ops[second], 1);
    for (early, late) in
        ops.ranges(first).iter().flat_map(|own| ops.ranges(second).iter().map(move |late| (own, late)))
    {
        let shared = early.overlap(late);
        let ends = [shared.clone().next(), shared.last()].into_iter().flatten();
        for pair in ends.filter_map(|reg| pair_at(Reg(reg), (earlier, early), (later, late))) {
            let is_queued = |queue, other| queue != 0 && queue == other;
            let waited = match pair.dependence {
                _ if earlier.unit.timing == Timing::Stall => 0,
                Dependence::War if is_queued(earlier.unit.read_queue, later.unit.read_queue) => 0,
                Dependence::War => cost.release,
                _ if earlier.unit.chains && is_queued(earlier.unit.write_queue, later.unit.write_queue) => 0,
                _ => cost.result.max(cost.miss),
            };
            let stalled =
                if earlier.unit.timing == Timing::Scoreboard { 0 } else { machine.figure(pair).enough };
            most = most.max(waited).max(stalled);
        }
    }
    most.into()
}

/// The instructions to be ordered, by their indices from the first.
struct Stretch<'a> {
    arch: Arch,
    ops: &'a Ops,
    start: usize,
    demands: Vec<Demand>,
    /// For each, those that must stay behind it, and by how many cycles.
    edges: Vec<Vec<(usize, u32)>>,
}

/// One warp, part of the way through a stretch.
struct Progress {
    pipes: Pipes,
    cache: ReuseCache,
    now: u32,
    /// For each instruction, when its operands are there.
    earliest: Vec<u32>,
}

impl Stretch<'_> {
    fn start(&self) -> Progress {
        Progress {
            pipes: Pipes::new(self.arch),
            cache: ReuseCache::default(),
            now: 0,
            earliest: vec![0; self.demands.len()],
        }
    }

    /// When the instruction would be chosen, and what it would read from the banks if every operand were flagged for reuse.
    fn plan(&self, progress: &Progress, cache: &mut ReuseCache, index: usize) -> (u32, Reads) {
        let (demand, ranges) = (&self.demands[index], self.ops.ranges(self.start + index));
        let reads = if demand.0.is_queued {
            Reads::default()
        } else {
            cache.fetch(progress.pipes.banks, ranges, 0, u8::MAX)
        };
        (progress.now.max(progress.earliest[index]).max(progress.pipes.open_at(demand)), reads)
    }

    fn issue(&self, progress: &mut Progress, index: usize) {
        let mut cache = progress.cache;
        let (time, reads) = self.plan(progress, &mut cache, index);
        let (issued, started) = progress.pipes.issue(time, &self.demands[index], reads);
        for &(later, cycles) in &self.edges[index] {
            progress.earliest[later] =
                progress.earliest[later].max(cycles + if cycles > 1 { started } else { issued });
        }
        (progress.cache, progress.now) = (cache, issued + 1);
    }

    /// The cycles that one warp takes to issue all in this order. With no `waits`, other warps are taken to hide every latency.
    fn cycles(&self, order: &[usize], waits: bool) -> u32 {
        let mut progress = self.start();
        for &index in order {
            progress.earliest[index] *= u32::from(waits);
            self.issue(&mut progress, index);
        }
        progress.now
    }

    /// Of the instructions that can issue soonest, the one with the longest chain behind it goes first.
    fn list_order(&self) -> Vec<usize> {
        let count = self.demands.len();
        let (mut chain, mut blockers) = (vec![0; count], vec![0; count]);
        for (index, edges) in self.edges.iter().enumerate().rev() {
            chain[index] = edges.iter().map(|&(later, cycles)| cycles + chain[later]).max().unwrap_or(0);
            edges.iter().for_each(|&(later, _)| blockers[later] += 1);
        }
        let mut waiting: BinaryHeap<_> =
            (0..count).filter(|&own| blockers[own] == 0).map(|own| Reverse((0, own))).collect();
        let (mut progress, mut ready, mut order) = (self.start(), BTreeSet::new(), Vec::with_capacity(count));
        loop {
            let soonest = |ready: &BTreeSet<(Reverse<u32>, usize)>| {
                let rank = |&key: &(Reverse<u32>, usize)| {
                    let (time, reads) = self.plan(&progress, &mut progress.cache.clone(), key.1);
                    (progress.pipes.fetched_at(time, reads), key)
                };
                ready.iter().take(CANDIDATES).map(rank).min()
            };
            let mut best = soonest(&ready);
            while let Some(&Reverse((time, _))) =
                waiting.peek().filter(|next| best.is_none_or(|best| next.0.0 <= best.0))
            {
                while let Some(&Reverse((_, index))) =
                    waiting.peek().filter(|next| next.0.0 <= time.max(progress.now))
                {
                    ready.insert((Reverse(chain[index]), index));
                    waiting.pop();
                }
                best = soonest(&ready);
            }
            let Some((_, key @ (_, index))) = best else { return order };
            ready.remove(&key);
            order.push(index);
            self.issue(&mut progress, index);
            for &(later, _) in &self.edges[index] {
                blockers[later] -= 1;
                waiting.extend((blockers[later] == 0).then_some(Reverse((progress.earliest[later], later))));
            }
        }
    }
}

/// Puts the instructions at `positions`, which lie in one basic block, in a quicker order that gives the same results.
/// They stay as they are if the cycle model finds that nearly as quick. `followers` has the ids, in order, of those that stay behind the id before.
pub fn reorder(
    body: &mut Body,
    ops: &mut Ops,
    positions: Range<usize>,
    followers: &[usize],
    machine: &Machine,
) {
    hoist_waits(body, ops, positions.clone(), followers);
    let (successors, start) = (successors(body, ops, positions.clone(), followers), positions.start);
    let demands: Vec<Demand> = positions.clone().map(|position| Demand::of(ops, position, machine)).collect();
    let edges_of = |(index, demand): (usize, _)| {
        let later = successors[index].iter();
        later.map(|&later| (later, delay(ops, machine, [start + index, start + later], demand))).collect()
    };
    let edges = demands.iter().enumerate().map(edges_of).collect();
    let stretch = Stretch { arch: body.arch(), ops, start, demands, edges };
    let (written, listed): (Vec<usize>, _) = ((0..positions.len()).collect(), stretch.list_order());
    let time = |order| u64::from(stretch.cycles(order, true) + stretch.cycles(order, false));
    if time(&listed) * 100 < time(&written) * (100 - LEAST_GAIN) {
        let order: Vec<usize> = listed.iter().map(|index| start + index).collect();
        ops.permute(body, start, &order);
    }
}
