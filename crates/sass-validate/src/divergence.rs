//! Checks the registers of which a warp has one copy. While one arm of a divergent branch runs, the
//! threads of the other wait, and what they have still to read must stay as it did before.

use fixedbitset::FixedBitSet;
use petgraph::algo::dominators::simple_fast;
use petgraph::graph::{DiGraph, NodeIndex};
use sass_encode::{Convergence, File};

use crate::flow::{Cfg, Step};
use crate::location::Location;
use crate::outcome::Cause;
use crate::proof::{Failure, Proof, Side};

/// What some blocks do to each live link: a register before, and the one that has its value after.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Summary {
    /// The links whose register they write: in the function before, and in the one after.
    written: [FixedBitSet; 2],
    /// The links that are live where their threads may wait.
    waiting: FixedBitSet,
}

impl Summary {
    fn add(&mut self, other: &Self) {
        self.written.iter_mut().zip(&other.written).for_each(|(own, more)| own.union_with(more));
        self.waiting.union_with(&other.waiting);
    }
}

/// For each block, the first that every way from it to the end of its routine passes.
fn post_dominators(cfg: &Cfg) -> Vec<Option<usize>> {
    let end = cfg.blocks.len() as u32;
    let mut reversed = DiGraph::<(), ()>::new();
    (0..=end).for_each(|_| _ = reversed.add_node(()));
    for (block, at) in cfg.blocks.iter().zip(0..) {
        // Threads that take a guarded exit are not waited for, so that is no way to the end.
        let is_last = block.onward().next().is_none();
        let later = block.onward().map(|next| next as u32).chain(is_last.then_some(end));
        reversed.extend_with_edges(later.map(|next| (next, at)));
    }
    let tree = simple_fast(&reversed, end.into());
    let parent = |at: u32| tree.immediate_dominator(at.into()).filter(|&own| own != end.into());
    (0..end).map(|at| parent(at).map(NodeIndex::index)).collect()
}

fn may_diverge(side: &Side, block: usize) -> bool {
    let block = &side.cfg.blocks[block];
    let of_thread = |file| matches!(file, File::R | File::P | File::CC);
    matches!(block.step, Step::Jump(_))
        && block.successors.len() > 1
        && side.code.accesses(block.last()).iter().any(|access| of_thread(access.register.file))
}

/// Fails if an arm overwrites a value that another arm waits with, and did not overwrite it before.
pub fn check(sides: [&Side; 2], proof: &Proof) -> Result<(), Failure> {
    let (side, cfg) = (sides[0], &sides[0].cfg);
    let found: Vec<_> = proof.live_links().filter(|link| link.1.is_warp_wide()).collect();
    if found.is_empty() || !(0..cfg.blocks.len()).any(|block| may_diverge(side, block)) {
        return Ok(());
    }
    let mut links: Vec<[Location; 2]> = found.iter().map(|link| [link.1, link.2]).collect();
    links.sort_unstable();
    links.dedup();
    let none = FixedBitSet::with_capacity(links.len());
    let empty = Summary { written: [none.clone(), none.clone()], waiting: none.clone() };
    let mut live = vec![none; cfg.blocks.len()];
    for (block, before, after) in found {
        live[block].insert(links.partition_point(|link| *link < [before, after]));
    }

    // A block's summary takes in all that may run from its start to its post-dominator.
    let mut summaries = vec![empty.clone(); cfg.blocks.len()];
    for (at, (block, summary)) in cfg.blocks.iter().zip(&mut summaries).enumerate() {
        let calls_unknown = matches!(block.step, Step::CallUnknown { .. });
        for (which, written) in summary.written.iter_mut().enumerate() {
            let own: Vec<Location> =
                sides[which].values.written_in(at).filter(|own| own.is_warp_wide()).collect();
            let is_written =
                |link: Location| own.contains(&link) || (calls_unknown && !link.is_callee_saved());
            if calls_unknown || !own.is_empty() {
                written.extend((0..links.len()).filter(|&link| is_written(links[link][which])));
            }
        }
        if matches!(
            side.code.insts[block.range.start].effects.convergence,
            Convergence::Yields | Convergence::Closes
        ) {
            summary.waiting.union_with(&live[at]);
        }
    }
    let joins = post_dominators(cfg);
    let arm = |summaries: &[Summary], start: usize, join: Option<usize>| {
        let blocks = std::iter::successors(Some(start), |&block| joins[block]);
        let mut all = empty.clone();
        blocks.take_while(|&block| Some(block) != join).for_each(|block| all.add(&summaries[block]));
        all
    };
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        // Each routine is summed up once in a round, however many calls it has.
        let routines: rustc_hash::FxHashMap<usize, Summary> =
            cfg.routines.keys().map(|&entry| (entry, arm(&summaries, entry, None))).collect();
        for (at, block) in cfg.blocks.iter().enumerate().rev().filter(|block| block.1.is_reachable) {
            let mut summary = summaries[at].clone();
            block.onward().for_each(|next| summary.add(&arm(&summaries, next, joins[at])));
            block.callee.iter().for_each(|callee| summary.add(&routines[callee]));
            has_grown |= summary != summaries[at];
            summaries[at] = summary;
        }
    }

    for (at, block) in
        cfg.blocks.iter().enumerate().filter(|own| own.1.is_reachable && may_diverge(side, own.0))
    {
        // Each arm is held against all that come before it, in both directions.
        let (mut all_waiting, mut all_clobbered) = (empty.waiting.clone(), empty.waiting.clone());
        for &start in &block.successors {
            let Summary { written: [before, mut clobbered], mut waiting } = arm(&summaries, start, joins[at]);
            clobbered.difference_with(&before);
            waiting.union_with(&live[start]);
            if let Some(link) =
                clobbered.intersection(&all_waiting).chain(waiting.intersection(&all_clobbered)).next()
            {
                let cause = Cause::Divergence(links[link][1].register());
                return Err(Failure { positions: [block.last(); 2], cause });
            }
            all_waiting.union_with(&waiting);
            all_clobbered.union_with(&clobbered);
        }
    }
    Ok(())
}
