//! The control-flow graph. Its nodes are basic blocks, and it also answers for single instructions, by position.

use std::ops::Range;

use crate::body::Body;
use crate::edges::Edges;
use crate::exit::{Exit, Transfer};

/// What the graph knows about one instruction.
#[derive(Debug, Clone, Copy)]
struct Node {
    block: u32,
    exit: Exit,
    falls_through: bool,
    is_target: bool,
    may_leave: bool,
}

/// For each block, some positions.
#[derive(Debug, Clone)]
struct Lists {
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    fn new(count: usize, mut pairs: Vec<(u32, u32)>) -> Self {
        pairs.sort_unstable();
        pairs.dedup();
        let mut starts = vec![0; count + 1];
        pairs.iter().for_each(|pair| starts[pair.0 as usize + 1] += 1);
        (0..count).for_each(|block| starts[block + 1] += starts[block]);
        Self { starts, items: pairs.into_iter().map(|pair| pair.1).collect() }
    }

    #[inline]
    fn of(&self, block: u32, is_wanted: bool) -> impl ExactSizeIterator<Item = usize> {
        let block = block as usize;
        let range =
            if is_wanted { self.starts[block] as usize..self.starts[block + 1] as usize } else { 0..0 };
        self.items[range].iter().map(|&position| position as usize)
    }
}

/// The ways through a body. A call of a subroutine is an edge to it, and its returns are edges back to all its callers.
///
/// It stays true while instructions are reordered within blocks, or get other registers and control codes.
#[derive(Debug, Clone)]
pub struct Cfg {
    nodes: Vec<Node>,
    /// The first position of each block, and then the length of the body.
    starts: Vec<u32>,
    targets: Lists,
    sources: Lists,
    open_entries: Vec<usize>,
}

impl Cfg {
    /// That of `body`.
    pub fn new(body: &Body) -> Self {
        let Edges { transfers, subroutines, open_entries, leaving } = Edges::new(body);
        let plain =
            Node { block: 0, exit: Exit::None, falls_through: true, is_target: false, may_leave: false };
        let (mut nodes, mut edges) = (vec![plain; body.len()], Vec::new());
        for Transfer { position, exit, is_conditional, targets, .. } in
            transfers.into_iter().filter(|own| own.exit != Exit::None)
        {
            (nodes[position].exit, nodes[position].falls_through) =
                (exit, is_conditional || exit == Exit::UnknownCall);
            edges.extend(targets.into_iter().filter(|&to| to < body.len()).map(|to| (position, to)));
        }
        leaving.into_iter().for_each(|position| nodes[position].may_leave = true);
        edges.iter().for_each(|edge| nodes[edge.1].is_target = true);
        let (mut starts, mut entries) = (Vec::new(), subroutines.iter().peekable());
        for position in 0..nodes.len() {
            if entries.next_if_eq(&&position).is_some()
                || nodes[position].is_target
                || nodes[position - 1].exit != Exit::None
            {
                starts.push(position as u32);
            }
            nodes[position].block = starts.len() as u32 - 1;
        }
        let lists = |pair: fn(&(usize, usize)) -> (usize, usize)| {
            Lists::new(
                starts.len(),
                edges.iter().map(pair).map(|(own, other)| (nodes[own].block, other as u32)).collect(),
            )
        };
        let (targets, sources) = (lists(|&(from, to)| (from, to)), lists(|&(from, to)| (to, from)));
        starts.push(nodes.len() as u32);
        Self { nodes, starts, targets, sources, open_entries }
    }

    /// How the instruction at `position` leaves the straight line.
    #[inline]
    pub fn exit(&self, position: usize) -> Exit {
        self.nodes[position].exit
    }

    /// Whether the instruction at `position` may jump, call, return or end the thread.
    #[inline]
    pub fn jumps(&self, position: usize) -> bool {
        self.exit(position) != Exit::None
    }

    /// Whether the next instruction may run straight after the one at `position`.
    #[inline]
    pub fn falls_through(&self, position: usize) -> bool {
        self.nodes[position].falls_through
    }

    /// Whether some instruction is known to jump to the one at `position`.
    #[inline]
    pub fn is_target(&self, position: usize) -> bool {
        self.nodes[position].is_target
    }

    /// Whether the instruction at `position` may call or return to code that is not known.
    #[inline]
    pub fn may_leave(&self, position: usize) -> bool {
        self.nodes[position].may_leave
    }

    /// The starts of the subroutines that code which is not known may call.
    pub fn open_entries(&self) -> &[usize] {
        &self.open_entries
    }

    /// Where the instruction at `position` may jump to.
    #[inline]
    pub fn targets(&self, position: usize) -> impl ExactSizeIterator<Item = usize> {
        self.targets.of(self.nodes[position].block, self.jumps(position))
    }

    /// The instructions that may jump to the one at `position`.
    #[inline]
    pub fn sources(&self, position: usize) -> impl ExactSizeIterator<Item = usize> {
        self.sources.of(self.nodes[position].block, self.is_target(position))
    }

    /// The instruction after the one at `position`, if that may fall through to it.
    #[inline]
    pub fn next(&self, position: usize) -> Option<usize> {
        Some(position + 1).filter(|&next| self.falls_through(position) && next < self.nodes.len())
    }

    /// The instructions that may run straight after the one at `position`.
    #[inline]
    pub fn successors(&self, position: usize) -> impl Iterator<Item = usize> {
        self.next(position).into_iter().chain(self.targets(position))
    }

    /// How many basic blocks there are.
    pub fn block_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The positions of a block.
    #[inline]
    pub fn block(&self, block: usize) -> Range<usize> {
        self.starts[block] as usize..self.starts[block + 1] as usize
    }

    /// The positions of each block, in order.
    pub fn blocks(&self) -> impl Iterator<Item = Range<usize>> {
        (0..self.block_count()).map(|block| self.block(block))
    }

    /// The block that has the instruction at `position`.
    #[inline]
    pub fn block_of(&self, position: usize) -> usize {
        self.nodes[position].block as usize
    }

    /// The blocks that may run straight after this one.
    pub fn block_successors(&self, block: usize) -> impl Iterator<Item = usize> {
        self.successors(self.block(block).end - 1).map(|position| self.block_of(position))
    }

    /// The blocks that may run straight before this one.
    pub fn block_predecessors(&self, block: usize) -> impl Iterator<Item = usize> {
        let start = self.block(block).start;
        let before = start.checked_sub(1).filter(|&before| self.falls_through(before));
        before.into_iter().chain(self.sources(start)).map(|position| self.block_of(position))
    }
}
