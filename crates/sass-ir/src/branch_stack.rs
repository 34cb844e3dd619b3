//! Follows the branch stack of code below sm_70, where a pop goes to a place that an earlier push has named.

use rustc_hash::FxHashMap;
use sass_encode::{Flow, Token};

use crate::body::Body;
use crate::exit::{Exit, Transfer, transfers};

/// How far down a stack an entry is looked for.
const DEEPEST: usize = 256;
/// The stacks with which one instruction is followed, before it is taken to have any.
const MOST_STACKS: usize = 8;
/// The bottom of a stack that is known to be empty, and that of one about which nothing is known.
const EMPTY: usize = 0;
const ANY: usize = 1;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Entry {
    token: Token,
    target: usize,
    below: usize,
}

/// What the branch stack of a function does.
#[derive(Debug, Default)]
pub struct BranchStack {
    /// The position of each pop, with a position that it goes to, in order.
    pub pops: Vec<(usize, usize)>,
    /// The most entries that it holds.
    pub depth: usize,
    /// The pops that some way reaches with no entry for them.
    pub(crate) unmatched: Vec<usize>,
}

struct Walk<'a> {
    transfers: &'a [Transfer],
    /// Whether an instruction is followed with each stack that reaches it, or only with the first.
    is_thorough: bool,
    /// Each stack is the index of its top entry. Equal stacks have one index.
    entries: Vec<(Entry, usize)>,
    known: FxHashMap<Entry, usize>,
    seen: Vec<Vec<usize>>,
    work: Vec<(usize, usize)>,
    found: BranchStack,
}

impl Walk<'_> {
    fn push(&mut self, token: Token, target: usize, below: usize) -> usize {
        let (entry, depth) = (Entry { token, target, below }, self.entries[below].1 + 1);
        self.found.depth = self.found.depth.max(depth);
        *self.known.entry(entry).or_insert_with(|| {
            self.entries.push((entry, depth));
            self.entries.len() - 1
        })
    }

    fn pop(&mut self, transfer: &Transfer, token: Token, top: usize) {
        let stack = std::iter::successors(Some(top), |&at| Some(self.entries[at].0.below));
        let mut entries = stack.take_while(|&at| at > ANY).take(DEEPEST).map(|at| self.entries[at].0);
        match entries.find(|entry| entry.token == token) {
            Some(Entry { target, below, .. }) => {
                self.found.pops.push((transfer.position, target));
                self.work.push((target, below));
            }
            None => {
                self.found.unmatched.push(transfer.position);
                self.work.extend(transfer.targets.iter().map(|&target| (target, top)));
            }
        }
    }

    /// The stack with which to follow the transfer with this index, unless that has been done.
    fn admit(&mut self, index: usize, top: usize) -> Option<usize> {
        let seen = &mut self.seen[index];
        let top = if seen.len() < MOST_STACKS || seen.contains(&top) { top } else { ANY };
        (seen.is_empty() || (self.is_thorough && !seen.contains(&top))).then(|| seen.push(top)).map(|()| top)
    }

    /// Follows the code from `start` until it jumps for certain.
    fn follow(&mut self, start: usize, mut top: usize) {
        let transfers = self.transfers;
        for (index, transfer) in
            transfers.iter().enumerate().skip(transfers.partition_point(|own| own.position < start))
        {
            let Some(admitted) = self.admit(index, top) else { return };
            let (next, named) = (transfer.position + 1, transfer.targets.first().copied());
            top = admitted;
            match (transfer.flow, transfer.exit) {
                (Flow::Push(Token::Return | Token::Exit), _) => {
                    self.work.extend(named.filter(|_| self.is_thorough).map(|to| (to, top)))
                }
                (Flow::Push(token), _) => top = self.push(token, named.unwrap_or(transfer.position), top),
                (_, Exit::Call | Exit::UnknownCall) => {
                    let inside = self.push(Token::Return, next, top);
                    self.work
                        .extend(named.map(|callee| (callee, if self.is_thorough { EMPTY } else { inside })));
                }
                (flow, _) => {
                    match flow {
                        Flow::Pop(token) => self.pop(transfer, token, top),
                        _ => self.work.extend(transfer.targets.iter().map(|&target| (target, top))),
                    }
                    if !transfer.is_conditional {
                        return;
                    }
                }
            }
        }
    }
}

impl BranchStack {
    /// That of `body` as ptxas reckons it for attributes: each instruction has the first stack that reaches it.
    pub fn new(body: &Body) -> Self {
        Self::walk(body, &transfers(body), false)
    }

    pub(crate) fn walk(body: &Body, transfers: &[Transfer], is_thorough: bool) -> Self {
        let bottom = (Entry { token: Token::Exit, target: 0, below: EMPTY }, 0);
        let mut work: Vec<(usize, usize)> = body.subroutines().map(|start| (start, EMPTY)).collect();
        work.reverse();
        work.push((0, EMPTY));
        let (known, found) = Default::default();
        let seen = vec![Vec::new(); transfers.len()];
        let mut walk = Walk { transfers, is_thorough, entries: vec![bottom; 2], known, seen, work, found };
        while let Some((start, top)) = walk.work.pop() {
            walk.follow(start, top);
        }
        walk.found.pops.sort_unstable();
        walk.found.pops.dedup();
        walk.found.unmatched.sort_unstable();
        walk.found
    }
}
