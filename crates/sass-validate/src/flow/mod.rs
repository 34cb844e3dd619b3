//! The control-flow graph: basic blocks, and the routines that call one another.

mod steps;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use sass_encode::Convergence;

use crate::code::{Code, Idle};
use crate::function::Function;
use crate::outcome::{Obstacle, Unknown};
pub use steps::{Step, plain_number, target};

/// A basic block. Other blocks are named by their indices.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Block {
    /// The positions of its instructions.
    pub range: Range<usize>,
    /// What its last instruction does.
    pub step: Step,
    /// The blocks that may run next with no call between.
    pub successors: Vec<usize>,
    /// The reachable blocks that have it as a successor.
    pub predecessors: Vec<usize>,
    /// The block that its call returns to.
    pub continuation: Option<usize>,
    /// The first block of the routine that it calls.
    pub callee: Option<usize>,
    /// The first blocks of the routines that it returns from.
    pub returns_from: Vec<usize>,
    pub is_reachable: bool,
}

impl Block {
    pub fn last(&self) -> usize {
        self.range.end - 1
    }

    /// The blocks of the same routine that may run next.
    pub fn onward(&self) -> impl Iterator<Item = usize> {
        self.successors.iter().copied().chain(self.continuation)
    }
}

/// The function itself, or a subroutine.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Routine {
    /// The reachable blocks that call it.
    pub callers: Vec<usize>,
    /// The blocks that return from it.
    pub returns: Vec<usize>,
    /// Whether unknown code may call it.
    pub is_external: bool,
}

/// A function's control flow.
#[derive(Debug)]
pub struct Cfg {
    pub blocks: Vec<Block>,
    /// By their first blocks.
    pub routines: FxHashMap<usize, Routine>,
    /// The block of each position.
    pub block_of: Vec<usize>,
}

fn split(code: &Code, steps: &[Step]) -> (Vec<Block>, Vec<usize>) {
    let mut leads = vec![false; steps.len() + 1];
    code.subroutines().for_each(|position| leads[position] = true);
    for (position, step) in steps.iter().enumerate() {
        // What is live where threads may wait for others matters under divergence.
        let may_wait =
            matches!(code.insts[position].effects.convergence, Convergence::Yields | Convergence::Closes);
        leads[position] |= may_wait || position == 0;
        leads[position + 1] |= *step != Step::Next;
        match step {
            Step::Jump(targets) => targets.iter().for_each(|&target| leads[target] = true),
            Step::Call(callee) => leads[*callee] = true,
            _ => {}
        }
    }
    let starts: Vec<usize> = (0..steps.len()).filter(|&position| leads[position]).collect();
    let ranges = || (0..starts.len()).map(|at| starts[at]..*starts.get(at + 1).unwrap_or(&steps.len()));
    let block_of: Vec<usize> = ranges().enumerate().flat_map(|(at, range)| range.map(move |_| at)).collect();
    let block = |range: Range<usize>| {
        let (step, next) = (steps[range.end - 1].clone(), block_of.get(range.end).copied());
        let goes_on = step == Step::Next || code.insts[range.end - 1].is_conditional();
        let targets = if let Step::Jump(targets) = &step { &targets[..] } else { &[] };
        let jumps = targets.iter().filter_map(|&target| block_of.get(target).copied());
        let mut successors: Vec<usize> = jumps.chain(next.filter(|_| goes_on)).collect();
        successors.sort_unstable();
        successors.dedup();
        Block {
            range,
            successors,
            predecessors: Vec::new(),
            continuation: next.filter(|_| matches!(step, Step::Call(_) | Step::CallUnknown { .. })),
            callee: if let Step::Call(callee) = step { block_of.get(callee).copied() } else { None },
            returns_from: Vec::new(),
            is_reachable: false,
            step,
        }
    };
    (ranges().map(block).collect(), block_of)
}

impl Cfg {
    pub fn new(code: &Code) -> Result<Self, Unknown> {
        let (blocks, block_of) = split(code, &steps::steps(code)?);
        let mut cfg = Self { blocks, routines: FxHashMap::default(), block_of };
        if !cfg.blocks.is_empty() {
            cfg.enter(0, !code.function.is_kernel);
        }
        let has_pointers = cfg.blocks.iter().any(|own| own.step == Step::CallUnknown { is_indirect: true });
        for entry in code.subroutines() {
            // A subroutine that nothing here calls may be called through its address.
            let entry = cfg.block_of[entry];
            if has_pointers || !cfg.blocks[entry].is_reachable {
                cfg.enter(entry, true);
            }
        }
        for at in 0..cfg.blocks.len() {
            let block = &cfg.blocks[at];
            if !block.is_reachable {
                continue;
            }
            let has_no_caller =
                |entry| cfg.routines[entry].callers.is_empty() && !cfg.routines[entry].is_external;
            if block.step == Step::Jump(Vec::new()) || block.returns_from.iter().any(has_no_caller) {
                return Err(code.unknown(block.last(), Obstacle::Jump));
            }
            block.successors.clone().into_iter().for_each(|next| cfg.blocks[next].predecessors.push(at));
        }
        Ok(cfg)
    }

    /// Walks the routine that starts at `first`, and all that it calls.
    fn enter(&mut self, first: usize, is_external: bool) {
        let mut entries = if self.routines.contains_key(&first) { Vec::new() } else { vec![first] };
        self.routines.entry(first).or_default().is_external |= is_external;
        while let Some(entry) = entries.pop() {
            let (mut seen, mut work) = (FxHashSet::from_iter([entry]), vec![entry]);
            while let Some(at) = work.pop() {
                let block = &mut self.blocks[at];
                work.extend(block.onward().filter(|&next| seen.insert(next)));
                if block.step == Step::Return {
                    block.returns_from.push(entry);
                    self.routines.entry(entry).or_default().returns.push(at);
                }
                if let Some(callee) = block.callee.filter(|_| !block.is_reachable) {
                    entries.extend((!self.routines.contains_key(&callee)).then_some(callee));
                    self.routines.entry(callee).or_default().callers.push(at);
                }
                block.is_reachable = true;
            }
        }
    }

    /// The reachable block whose call returns to this one.
    pub fn call_before(&self, block: usize) -> Option<usize> {
        let before = block.checked_sub(1)?;
        (self.blocks[before].is_reachable && self.blocks[before].continuation.is_some()).then_some(before)
    }

    /// Whether a block may end in a return to unknown code.
    pub fn returns_to_unknown(&self, block: usize) -> bool {
        self.blocks[block].returns_from.iter().any(|entry| self.routines[entry].is_external)
    }

    /// Whether a block may end in a call of unknown code or a return to it.
    pub fn leaves(&self, block: usize) -> bool {
        matches!(self.blocks[block].step, Step::CallUnknown { .. }) || self.returns_to_unknown(block)
    }

    /// Every block that may run straight after this one. A return leads back to all callers.
    pub fn next_in_time(&self, block: usize) -> impl Iterator<Item = usize> {
        let block = &self.blocks[block];
        let callers = block.returns_from.iter().flat_map(|entry| &self.routines[entry].callers);
        let continuations = callers.filter_map(|&caller| self.blocks[caller].continuation);
        block.successors.iter().copied().chain(block.callee).chain(continuations)
    }
}

/// A basic block, for a caller that walks the code itself.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BasicBlock {
    /// The indices of its words.
    pub words: Range<usize>,
    /// The indices of the blocks that may run next. A call leads to its callee, and a return to all callers.
    pub successors: Vec<usize>,
    /// Whether it may end in a call of unknown code or a return to it.
    pub leaves: bool,
    /// Whether it can run at all.
    pub is_reachable: bool,
}

/// The basic blocks of a function, in the order of its code.
pub fn basic_blocks(function: &Function) -> Result<Vec<BasicBlock>, Unknown> {
    let cfg = Cfg::new(&Code::new(function, Idle::Keep)?)?;
    let public = |(at, block): (usize, &Block)| BasicBlock {
        words: block.range.clone(),
        successors: cfg
            .next_in_time(at)
            .chain(block.continuation.filter(|_| block.callee.is_none()))
            .collect(),
        leaves: cfg.leaves(at),
        is_reachable: block.is_reachable,
    };
    Ok(cfg.blocks.iter().enumerate().map(public).collect())
}
