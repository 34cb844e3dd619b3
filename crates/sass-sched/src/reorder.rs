//! A list scheduler for a stretch of straight code.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::{Latencies, Program, Timing};

/// Rough cycles until a result arrives, where only a barrier tells. They affect speed alone.
const MEMORY_CYCLES: u32 = 200;
const OTHER_CYCLES: u32 = 24;
/// The units whose instructions do nothing but turn operands into results.
const PURE: &str = "alu select extreme alu_wide compare_wide predicate video fma imad wide high fma2 half half_compare half_mma double double_fixed mma mma_short \
    mma_integer mma_double uniform uniform_move uniform_constant uniform_load to_uniform special convert_double constant system uniform_system";
/// They stand for memory, and for the order of everything, among the registers.
const MEMORY: u32 = u32::MAX;
const ORDER: u32 = u32::MAX - 1;

/// A resource's last writer with that one's latency, and its readers since.
type Users = (Option<(usize, u32)>, Vec<usize>);

impl Program {
    /// What an instruction reads and writes, each with the cycles after which a write is there.
    fn resources(&self, index: usize, latencies: &Latencies) -> Vec<(u32, Option<u32>)> {
        let (op, name) = (&self.ops[index], self.ops[index].mnemonic.text());
        let unit = sass_encode::unit_names()[usize::from(op.unit.id)];
        let cycles = |file| match op.unit.timing {
            Timing::Scoreboard if matches!(unit, "global" | "generic" | "atomic" | "texture") => {
                MEMORY_CYCLES
            }
            Timing::Scoreboard => OTHER_CYCLES,
            _ => latencies.longest(op.unit, file),
        };
        let registers = self
            .runs(index)
            .iter()
            .flat_map(|run| run.numbers().map(move |number| (number, run.writes.then(|| cycles(run.file)))));
        let others: &[(u32, Option<u32>)] = match unit {
            _ if PURE.split_whitespace().any(|pure| pure == unit) => &[(ORDER, None)],
            "shared" | "global" | "generic" if op.writes != 0 && name.starts_with("LD") => {
                &[(ORDER, None), (MEMORY, None)]
            }
            "shared" | "global" | "generic" | "atomic" | "texture" => &[(ORDER, None), (MEMORY, Some(1))],
            _ => &[(ORDER, Some(1))],
        };
        registers.chain(others.iter().copied()).collect()
    }

    /// For each instruction of `range`, the later ones that must stay behind it, with the cycles between them.
    fn followers(&self, range: Range<usize>, latencies: &Latencies) -> Vec<Vec<(usize, u32)>> {
        let mut followers = vec![Vec::new(); range.len()];
        let mut users: FxHashMap<u32, Users> = FxHashMap::default();
        for (at, index) in range.enumerate() {
            let mut resources = self.resources(index, latencies);
            resources.sort_by_key(|resource| resource.1.is_some());
            for (resource, written) in resources {
                let (writer, readers) = users.entry(resource).or_default();
                let earlier = writer
                    .iter()
                    .copied()
                    .chain(readers.iter().filter(|_| written.is_some()).map(|&reader| (reader, 1)));
                earlier
                    .filter(|pair| pair.0 != at)
                    .for_each(|(before, cycles)| followers[before].push((at, cycles)));
                match written {
                    Some(cycles) => (*writer, *readers) = (Some((at, cycles)), Vec::new()),
                    None => readers.push(at),
                }
            }
        }
        followers
    }

    /// The indices of `range` in a quicker order that gives the same results. Of those that are ready, the one with the longest chain behind it goes first.
    pub fn reordered(&self, range: Range<usize>, latencies: &Latencies) -> Vec<usize> {
        let followers = self.followers(range.clone(), latencies);
        let (mut chain, mut blockers, mut earliest) =
            (vec![0; range.len()], vec![0; range.len()], vec![0; range.len()]);
        for (at, own) in followers.iter().enumerate().rev() {
            chain[at] = own.iter().map(|&(later, cycles)| cycles + chain[later]).max().unwrap_or(0);
            own.iter().for_each(|&(later, _)| blockers[later] += 1);
        }
        let mut waiting: BinaryHeap<Reverse<(u32, usize)>> =
            (0..range.len()).filter(|&at| blockers[at] == 0).map(|at| Reverse((0, at))).collect();
        let (mut ready, mut order, mut now) = (BinaryHeap::new(), Vec::new(), 0);
        loop {
            while let Some(&Reverse((time, at))) =
                waiting.peek().filter(|next| next.0.0 <= now || ready.is_empty())
            {
                now = now.max(time);
                ready.push((chain[at], Reverse(at)));
                waiting.pop();
            }
            let Some((_, Reverse(at))) = ready.pop() else { return order };
            order.push(range.start + at);
            for &(later, cycles) in &followers[at] {
                (earliest[later], blockers[later]) = (earliest[later].max(now + cycles), blockers[later] - 1);
                waiting.extend((blockers[later] == 0).then_some(Reverse((earliest[later], later))));
            }
            now += 1;
        }
    }
}
