//! The loops of a body and how they nest, found as Tarjan does: from the inside out, on a depth-first walk.

use crate::cfg::Cfg;
use crate::exit::Exit;

/// Loops that lie deeper count as a part of the one around them, so that the work stays linear.
const MOST_DEPTH: usize = 16;
const UNREACHED: usize = usize::MAX;

/// One loop. If it has a second entry, its header is the one that the straight line reaches first.
#[derive(Debug, Clone)]
pub struct Loop {
    /// The block at which each round starts.
    pub header: usize,
    /// 1 for an outermost loop.
    pub depth: usize,
    /// Its blocks, with those of the loops in it. Each stands before those that lead to it within a round.
    pub blocks: Vec<usize>,
}

/// The loops of a function and of its subroutines.
#[derive(Debug, Clone)]
pub struct Loops {
    /// In the order of their headers.
    pub all: Vec<Loop>,
    depths: Vec<usize>,
}

/// The blocks after this one in its own routine, with the straight line first. A call goes on behind itself.
fn successors(cfg: &Cfg, block: usize) -> impl Iterator<Item = usize> {
    let last = cfg.block(block).end - 1;
    let (exit, next) = (cfg.exit(last), Some(block + 1).filter(|&next| next < cfg.block_count()));
    let targets = cfg.targets(last).filter(move |_| exit == Exit::Jump).map(|to| cfg.block_of(to));
    next.filter(|_| exit == Exit::Call || cfg.falls_through(last)).into_iter().chain(targets)
}

/// A depth-first walk from the start of each routine.
struct Walk {
    /// For each block, the numbers in preorder of itself and of the last block below it.
    spans: Vec<(usize, usize)>,
    postorder: Vec<usize>,
    edges: Vec<(usize, usize)>,
}

impl Walk {
    fn new(cfg: &Cfg) -> Self {
        let mut walk =
            Self { spans: vec![(UNREACHED, 0); cfg.block_count()], postorder: Vec::new(), edges: Vec::new() };
        let calls = cfg.blocks().map(|own| own.end - 1).filter(|&last| cfg.exit(last) == Exit::Call);
        let called = calls.flat_map(|last| cfg.targets(last)).chain(cfg.open_entries().iter().copied());
        let (mut count, mut stack) = (0, Vec::new());
        for root in (0..cfg.block_count().min(1)).chain(called.map(|entry| cfg.block_of(entry))) {
            let mut next = Some(root);
            loop {
                if let Some(block) = next.filter(|&block| walk.spans[block].0 == UNREACHED) {
                    (walk.spans[block].0, count) = (count, count + 1);
                    stack.push((block, successors(cfg, block)));
                }
                let Some((block, rest)) = stack.last_mut() else { break };
                next = rest.next();
                match next {
                    Some(to) => walk.edges.push((to, *block)),
                    None => {
                        walk.spans[*block].1 = count - 1;
                        walk.postorder.push(*block);
                        stack.pop();
                    }
                }
            }
        }
        walk.edges.sort_unstable();
        walk
    }

    /// The predecessors of `block` that the walk has reached through `header`.
    fn predecessors_below(&self, block: usize, header: usize) -> impl Iterator<Item = usize> {
        let (first, last) = self.spans[header];
        let own = self.edges[self.edges.partition_point(|edge| edge.0 < block)..].iter();
        let sources = own.take_while(move |edge| edge.0 == block).map(|edge| edge.1);
        sources.filter(move |&source| (first..=last).contains(&self.spans[source].0))
    }
}

impl Loops {
    /// Those of the body that has this graph.
    pub fn new(cfg: &Cfg) -> Self {
        let (walk, count) = (Walk::new(cfg), cfg.block_count());
        // The header of the nearest loop around each block, and that of the outermost one so far.
        let (mut around, mut leaders) = (vec![None; count], Vec::from_iter(0..count));
        let mut is_header = vec![false; count];
        for &header in &walk.postorder {
            let mut work: Vec<usize> = walk.predecessors_below(header, header).collect();
            is_header[header] = !work.is_empty();
            while let Some(mut block) = work.pop() {
                while leaders[block] != block {
                    (leaders[block], block) = (leaders[leaders[block]], leaders[block]);
                }
                if block != header {
                    (around[block], leaders[block]) = (Some(header), header);
                    work.extend(walk.predecessors_below(block, header));
                }
            }
        }

        let (mut depths, mut innermost) = (vec![0; count], vec![None; count]);
        let (mut all, mut parents) = (Vec::new(), Vec::new());
        for &block in walk.postorder.iter().rev() {
            if let Some(header) = around[block] {
                (depths[block], innermost[block]) = (depths[header], innermost[header]);
            }
            if is_header[block] && depths[block] < MOST_DEPTH {
                depths[block] += 1;
                parents.push(innermost[block].replace(all.len()));
                all.push(Loop { header: block, depth: depths[block], blocks: Vec::new() });
            }
        }
        for &block in &walk.postorder {
            std::iter::successors(innermost[block], |&own| parents[own])
                .for_each(|own| all[own].blocks.push(block));
        }
        all.sort_by_key(|own| own.header);
        Self { all, depths }
    }

    /// How many loops a block is in.
    pub fn depth(&self, block: usize) -> usize {
        self.depths[block]
    }
}

impl Loop {
    /// The positions of one round. It makes as few calls as it can, which are slow paths, and otherwise takes no branch that it need not.
    pub fn round(&self, cfg: &Cfg) -> Vec<usize> {
        // For each block, the calls on the best way from it to the end of the round, and the next block on that way.
        let mut ways = rustc_hash::FxHashMap::<usize, (usize, Option<usize>)>::default();
        for &block in &self.blocks {
            let calls =
                usize::from(matches!(cfg.exit(cfg.block(block).end - 1), Exit::Call | Exit::UnknownCall));
            let way = |next| match next == self.header {
                true => Some((calls, None)),
                false => ways.get(&next).map(|own| (calls + own.0, Some(next))),
            };
            if let Some(best) = successors(cfg, block).filter_map(way).min_by_key(|own| own.0) {
                ways.insert(block, best);
            }
        }
        let blocks = std::iter::successors(Some(self.header), |block| ways.get(block)?.1);
        blocks.flat_map(|block| cfg.block(block)).collect()
    }
}
