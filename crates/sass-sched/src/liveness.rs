//! Which registers hold a value that may still be read, and which instructions each wait is for.

use std::collections::BTreeSet;
use std::ops::Range;

use fixedbitset::FixedBitSet;

use crate::Program;
use crate::op::{ALWAYS, Effect};
use crate::pending::{Open, Pending, Resolver, sweep};

/// Repeats `visit` on every block, and then on those that it returns, until it returns none.
fn settle(count: usize, backwards: bool, mut visit: impl FnMut(usize) -> Vec<usize>) {
    let mut work: BTreeSet<usize> = (0..count).collect();
    while !work.is_empty() {
        let mut pass = std::mem::take(&mut work);
        while let Some(at) = if backwards { pass.pop_last() } else { pass.pop_first() } {
            for other in visit(at) {
                if (other < at) == backwards && other != at { &mut pass } else { &mut work }.insert(other);
            }
        }
    }
}

/// Adds `more` to each of these blocks' sets, and returns those that have grown.
fn spread(sets: &mut [FixedBitSet], blocks: &[usize], more: &FixedBitSet) -> Vec<usize> {
    let grows = |&block: &usize| {
        !more.is_subset(&sets[block]) && {
            sets[block].union_with(more);
            true
        }
    };
    blocks.iter().copied().filter(grows).collect()
}

impl Program {
    fn written(&self, index: usize) -> impl Iterator<Item = usize> {
        self.runs(index)
            .iter()
            .filter(|run| run.writes)
            .flat_map(|run| run.numbers())
            .map(|number| number as usize)
    }

    /// From what is live after the instruction to what is live before it. A guarded write does not end the life of the value before.
    fn step_back(&self, index: usize, live: &mut FixedBitSet) {
        self.written(index)
            .filter(|_| self.ops[index].guard == ALWAYS)
            .for_each(|number| live.remove(number));
        for run in self.runs(index).iter().filter(|run| !run.writes) {
            live.insert_range(run.numbers().start as usize..run.numbers().end as usize);
        }
    }

    /// Calls `visit` with each instruction and the registers that are live after it, each block from its end. Their numbers are below `count`.
    ///
    /// A register that nothing has written yet is not live.
    pub fn for_each_live(&self, count: usize, mut visit: impl FnMut(usize, &FixedBitSet)) {
        let blocks = self.blocks();
        let block_of = |index| blocks.partition_point(|block: &Range<usize>| block.end <= index);
        let successors: Vec<Vec<usize>> =
            blocks.iter().map(|block| self.successors(block.end - 1).map(block_of).collect()).collect();
        let mut predecessors = vec![Vec::new(); blocks.len()];
        successors
            .iter()
            .enumerate()
            .for_each(|(from, all)| all.iter().for_each(|&to| predecessors[to].push(from)));
        let (mut needed, mut defined) = (
            vec![FixedBitSet::with_capacity(count); blocks.len()],
            vec![FixedBitSet::with_capacity(count); blocks.len()],
        );
        settle(blocks.len(), true, |at| {
            let mut live = needed[at].clone();
            blocks[at].clone().rev().for_each(|index| self.step_back(index, &mut live));
            spread(&mut needed, &predecessors[at], &live)
        });
        settle(blocks.len(), false, |at| {
            let mut known = defined[at].clone();
            known.extend(blocks[at].clone().flat_map(|index| self.written(index)));
            spread(&mut defined, &successors[at], &known)
        });
        for ((block, mut live), mut known) in blocks.iter().cloned().zip(needed).zip(defined) {
            let writes =
                block.clone().flat_map(|index| self.written(index).map(move |number| (index, number)));
            let mut firsts: Vec<(usize, usize)> = writes.filter(|write| !known.put(write.1)).collect();
            for index in block.rev() {
                live.intersect_with(&known);
                visit(index, &live);
                self.step_back(index, &mut live);
                while let Some((_, number)) = firsts.pop_if(|first| first.0 == index) {
                    known.remove(number);
                }
            }
        }
    }

    /// Each instruction that waits, with an instruction that it waits for, in order.
    pub fn awaited(&self) -> BTreeSet<(usize, usize)> {
        struct Witness<'a>(&'a Program, BTreeSet<(usize, usize)>);

        impl Resolver for Witness<'_> {
            const IS_LENIENT: bool = true;

            fn program(&self) -> &Program {
                self.0
            }

            fn conflict(&mut self, _: &Open, _: usize, _: bool) -> u8 {
                0
            }

            fn before(&mut self, index: usize, pending: &Pending) {
                let op = &self.0.ops[index];
                let ends = |open: &&Open| {
                    open.covers & op.waits() != 0
                        || matches!(op.effect, Effect::Count { barrier: Some(barrier), most, .. } if open.is_done(barrier, most))
                };
                self.1.extend(pending.open.iter().filter(ends).map(|open| (index, open.index)));
            }
        }

        let mut witness = Witness(self, BTreeSet::new());
        sweep(&mut witness);
        witness.1
    }
}
