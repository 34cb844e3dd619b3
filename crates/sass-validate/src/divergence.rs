//! Checks the registers of which a warp has one copy. While one arm of a divergent branch runs, the
//! threads of the other wait, and what they have still to read must stay as it did before.

use fixedbitset::FixedBitSet;
use petgraph::algo::dominators::simple_fast;
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxHashMap;
use sass_encode::{Convergence, File};

use crate::flow::{Cfg, Step};
use crate::location::Location;
use crate::outcome::Cause;
use crate::proof::{Failure, Proof, Side};

/// What some blocks do to each live link: a register before, and the one that has its value after.
#[derive(Debug, Clone)]
struct Summary {
    /// The links whose register they write: in the function before, and in the one after.
    written: [FixedBitSet; 2],
    /// The links that are live where their threads may wait.
    waiting: FixedBitSet,
}

impl Summary {
    /// Returns whether it has grown.
    fn add(&mut self, other: &Self) -> bool {
        let mut has_grown = false;
        for (own, more) in
            self.written.iter_mut().zip(&other.written).chain([(&mut self.waiting, &other.waiting)])
        {
            has_grown |= !more.is_subset(own);
            own.union_with(more);
        }
        has_grown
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

/// How many post-dominators each block has.
fn depths(joins: &[Option<usize>]) -> Vec<usize> {
    let mut depths = vec![None; joins.len()];
    for start in 0..joins.len() {
        let chain = std::iter::successors(Some(start), |&block| joins[block]);
        let open: Vec<usize> = chain.take_while(|&block| depths[block].is_none()).collect();
        for &block in open.iter().rev() {
            depths[block] = Some(joins[block].and_then(|join| depths[join]).map_or(0, |depth| depth + 1));
        }
    }
    depths.into_iter().flatten().collect()
}

/// Sums up chains of post-dominators with path compression, so the deepest ends must be asked for first.
struct Arms<'a> {
    joins: &'a [Option<usize>],
    /// For a block, a later post-dominator and the sum up to that.
    shortcuts: Vec<Option<(Option<usize>, Summary)>>,
    empty: &'a Summary,
}

impl Arms<'_> {
    /// All that may run from the start of a block until `join`.
    fn sum(&mut self, summaries: &[Summary], start: usize, join: Option<usize>) -> Summary {
        let next = |&block: &usize| self.shortcuts[block].as_ref().map_or(self.joins[block], |own| own.0);
        let chain: Vec<usize> =
            std::iter::successors(Some(start), next).take_while(|&block| Some(block) != join).collect();
        let mut all = self.empty.clone();
        for &block in chain.iter().rev() {
            all.add(self.shortcuts[block].as_ref().map_or(&summaries[block], |own| &own.1));
            self.shortcuts[block] = Some((join, all.clone()));
        }
        all
    }
}

/// A link that one arm overwrites only in the function after, and that another arm waits with.
fn clobbered(arms: Vec<(usize, Summary)>, live: &[FixedBitSet]) -> Option<usize> {
    let (mut all_waiting, mut all_written) = (FixedBitSet::new(), FixedBitSet::new());
    arms.into_iter().find_map(|(start, Summary { written: [before, mut written], mut waiting })| {
        written.difference_with(&before);
        waiting.union_with(&live[start]);
        let link = written.intersection(&all_waiting).chain(waiting.intersection(&all_written)).next();
        all_waiting.union_with(&waiting);
        all_written.union_with(&written);
        link
    })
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
    let found: Vec<_> = proof.warp_wide_links().collect();
    if found.is_empty() || !(0..cfg.blocks.len()).any(|block| may_diverge(side, block)) {
        return Ok(());
    }
    let mut links: Vec<[Location; 2]> = found.iter().map(|link| link.1).collect();
    links.sort_unstable();
    links.dedup();
    let none = FixedBitSet::with_capacity(links.len());
    let empty = Summary { written: [none.clone(), none.clone()], waiting: none.clone() };
    let mut live = vec![none; cfg.blocks.len()];
    for (block, own) in found {
        live[block].insert(links.partition_point(|link| *link < own));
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
    let (joins, mut order) = (post_dominators(cfg), Vec::from_iter(0..cfg.blocks.len()));
    let depths = depths(&joins);
    order.retain(|&block| cfg.blocks[block].is_reachable);
    order.sort_by_key(|&block| std::cmp::Reverse(depths[block]));
    let mut routines: FxHashMap<usize, Summary> =
        cfg.routines.keys().map(|&entry| (entry, empty.clone())).collect();
    loop {
        let mut arms = Arms { joins: &joins, shortcuts: vec![None; joins.len()], empty: &empty };
        let (mut has_grown, mut failure) = (false, None);
        for &at in &order {
            let block = &cfg.blocks[at];
            let own: Vec<(usize, Summary)> =
                block.onward().map(|next| (next, arms.sum(&summaries, next, joins[at]))).collect();
            for more in own.iter().map(|arm| &arm.1).chain(block.callee.map(|callee| &routines[&callee])) {
                has_grown |= summaries[at].add(more);
            }
            if let Some(link) = may_diverge(side, at).then(|| clobbered(own, &live)).flatten() {
                failure = Some(Failure {
                    positions: [block.last(); 2],
                    cause: Cause::Divergence(links[link][1].register()),
                });
            }
        }
        for (&entry, summary) in &mut routines {
            has_grown |= summary.add(&arms.sum(&summaries, entry, None));
        }
        if !has_grown {
            return failure.map_or(Ok(()), Err);
        }
    }
}
