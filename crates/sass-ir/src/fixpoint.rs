//! The order in which a data-flow analysis visits basic blocks until nothing changes.

use std::collections::BTreeSet;

/// The blocks that are still to be visited. Whole passes in one direction settle loops with the fewest visits.
#[derive(Debug)]
pub struct Worklist {
    count: usize,
    is_backward: bool,
    /// How many blocks the first pass, which takes all, has had.
    started: usize,
    /// Those that are to be visited again, and where the present pass stands. Both count in the direction of the passes.
    again: BTreeSet<usize>,
    next: usize,
}

impl Worklist {
    /// All of `count` blocks, first to last.
    pub fn forward(count: usize) -> Self {
        Self { count, is_backward: false, started: 0, again: BTreeSet::new(), next: 0 }
    }

    /// All of `count` blocks, last to first.
    pub fn backward(count: usize) -> Self {
        Self { is_backward: true, ..Self::forward(count) }
    }

    fn turned(&self, block: usize) -> usize {
        if self.is_backward { self.count - 1 - block } else { block }
    }

    /// Asks for another visit of a block whose input has changed.
    #[inline]
    pub fn push(&mut self, block: usize) {
        if self.turned(block) < self.started {
            self.again.insert(self.turned(block));
        }
    }

    /// The next block to visit.
    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        if self.started < self.count {
            self.started += 1;
            return Some(self.turned(self.started - 1));
        }
        let at = *self.again.range(self.next..).next().or(self.again.first())?;
        self.again.remove(&at);
        self.next = at + 1;
        Some(self.turned(at))
    }
}
