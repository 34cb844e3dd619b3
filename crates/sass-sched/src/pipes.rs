//! What the warps of one scheduler compete for: the pipes of the units, their queues, and the register banks.

use sass_encode::{Arch, Cost, File, MOST_PIPES, Machine};
use sass_ir::Ops;

use crate::banks::{Banks, Reads};

/// The instructions that can wait for one pipe.
const QUEUE_LENGTH: usize = 5;

/// What one instruction takes.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Demand(pub Cost);

impl Demand {
    /// That of the instruction at `position`. A wide access keeps its pipe longer, and is done later.
    pub fn of(ops: &Ops, position: usize, machine: &Machine) -> Self {
        let mut cost = *machine.cost(ops[position].unit);
        let widest = ops.ranges(position).iter().filter(|own| own.file == File::R).map(|own| own.count).max();
        let more = cost.per_register.saturating_mul(widest.unwrap_or(0)).saturating_sub(cost.pipes[0].cycles);
        for cycles in [&mut cost.pipes[0].cycles, &mut cost.result, &mut cost.release] {
            *cycles = cycles.saturating_add(more);
        }
        Self(cost)
    }
}

/// When each pipe and bank is free.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Pipes {
    pub banks: Banks,
    free: [u32; MOST_PIPES],
    /// For each pipe, when the last instructions of its queue have started, oldest first.
    started: [[u32; QUEUE_LENGTH]; MOST_PIPES],
    bank_free: [u32; 4],
}

impl Pipes {
    pub fn new(arch: Arch) -> Self {
        Self { banks: Banks::of(arch), free: [0; MOST_PIPES], started: Default::default(), bank_free: [0; 4] }
    }

    /// The first cycle in which an instruction finds its pipes free, or room in their queue.
    #[inline]
    pub fn open_at(&self, Demand(cost): &Demand) -> u32 {
        let pipes = cost.pipes.iter().filter(|own| own.cycles > 0).map(|own| usize::from(own.pipe));
        pipes
            .map(|pipe| if cost.is_queued { self.started[pipe][0] } else { self.free[pipe] })
            .max()
            .unwrap_or(0)
    }

    /// As [`Self::open_at`], with the index of the pipe that is open last.
    pub fn last_open(&self, demand @ Demand(cost): &Demand) -> (u32, usize) {
        let pipes = cost.pipes.iter().filter(|own| own.cycles > 0).map(|own| usize::from(own.pipe));
        (self.open_at(demand), pipes.max_by_key(|&pipe| self.free[pipe]).unwrap_or(0))
    }

    /// The cycle in which an instruction that is chosen at `now` issues, since it may have to wait for its banks.
    #[inline]
    pub fn fetched_at(&self, now: u32, reads: Reads) -> u32 {
        let ends = self.bank_free.iter().zip(reads).map(|(free, count)| free.max(&now) + u32::from(count));
        ends.max().unwrap_or(0).saturating_sub(self.banks.window).max(now)
    }

    /// Issues an instruction that is chosen at `now`. Returns the cycle in which it issues, and that in which its pipe starts on it.
    #[inline]
    pub fn issue(&mut self, now: u32, Demand(cost): &Demand, reads: Reads) -> (u32, u32) {
        let issued = self.fetched_at(now, reads);
        self.bank_free
            .iter_mut()
            .zip(reads)
            .for_each(|(free, count)| *free = now.max(*free) + u32::from(count));
        let mut start = issued;
        for own in cost.pipes.iter().filter(|own| own.cycles > 0) {
            let pipe = usize::from(own.pipe);
            start = start.max(self.free[pipe]);
            self.free[pipe] = start + u32::from(own.cycles);
            self.started[pipe].copy_within(1.., 0);
            self.started[pipe][QUEUE_LENGTH - 1] = start;
        }
        (issued, start)
    }
}
