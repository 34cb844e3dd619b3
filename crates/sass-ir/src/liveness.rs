//! Which registers hold a value that may still be read.

use std::ops::ControlFlow;

use crate::cfg::Cfg;
use crate::convention::Convention;
use crate::exit::Exit;
use crate::fixpoint::Worklist;
use crate::op::{Guard, Ops};
use crate::reg::Reg;
use crate::reg_set::RegSet;

/// The live registers of a body. One that nothing has written yet is not live, and a write that some threads may skip ends no live range.
#[derive(Debug)]
pub struct Liveness<'a> {
    ops: &'a Ops,
    cfg: &'a Cfg,
    convention: &'a Convention,
    /// What a word or a jump that is not understood may read and write. It is empty if there is none.
    everything: RegSet,
    live_in: Vec<RegSet>,
}

impl<'a> Liveness<'a> {
    /// That of the body which has these instructions and this graph.
    pub fn new(ops: &'a Ops, cfg: &'a Cfg, convention: &'a Convention) -> Self {
        let count = cfg.block_count();
        let has_unknown = (0..ops.len()).any(|at| ops[at].is_opaque() || cfg.exit(at) == Exit::Unknown);
        let everything = if has_unknown { ops.registers() } else { RegSet::default() };
        let mut own = Self { ops, cfg, convention, everything, live_in: vec![RegSet::default(); count] };
        let needed = own.needed();
        // Anything may have been written where such a jump lands.
        if has_unknown {
            return Self { live_in: needed, ..own };
        }
        let called =
            cfg.open_entries().iter().copied().chain((convention.is_called && count > 0).then_some(0));
        for block in called.map(|entry| cfg.block_of(entry)) {
            own.live_in[block] = needed[block].intersection(&convention.of_caller);
        }
        let mut work = Worklist::forward(count);
        while let Some(block) = work.pop() {
            let mut written = own.live_in[block].clone();
            cfg.block(block).for_each(|position| written.extend(own.written(position)));
            for next in cfg.block_successors(block) {
                if own.live_in[next].union_with(&written.intersection(&needed[next])) {
                    work.push(next);
                }
            }
        }
        own
    }

    /// What each block or a later one may read before it is written, whether or not it holds a value.
    fn needed(&self) -> Vec<RegSet> {
        let count = self.cfg.block_count();
        let (mut needed, mut after) = (vec![RegSet::default(); count], vec![RegSet::default(); count]);
        let mut work = Worklist::backward(count);
        while let Some(block) = work.pop() {
            let mut live = after[block].clone();
            self.cfg.block(block).rev().for_each(|position| self.step_back(position, &mut live));
            for before in self.cfg.block_predecessors(block) {
                if after[before].union_with(&live) {
                    work.push(before);
                }
            }
            needed[block] = live;
        }
        needed
    }

    /// What the instruction at `position` may read through code that is not known.
    #[inline]
    fn read_elsewhere(&self, position: usize) -> Option<&RegSet> {
        match self.cfg.exit(position) {
            Exit::Unknown => Some(&self.everything),
            Exit::UnknownCall => Some(&self.convention.arguments),
            Exit::Return if self.cfg.may_leave(position) => Some(&self.convention.of_caller),
            _ => self.ops[position].is_opaque().then_some(&self.everything),
        }
    }

    #[inline]
    fn written(&self, position: usize) -> impl Iterator<Item = Reg> {
        let results = (self.cfg.exit(position) == Exit::UnknownCall).then(|| self.convention.results.iter());
        let own =
            self.ops.ranges(position).iter().filter(|range| range.writes).flat_map(|range| range.regs());
        own.chain(results.into_iter().flatten())
    }

    /// From what is needed after the instruction at `position` to what is needed before it.
    #[inline]
    fn step_back(&self, position: usize, live: &mut RegSet) {
        let (ranges, is_guarded) = (self.ops.ranges(position), self.ops[position].guard != Guard::ALWAYS);
        for range in ranges.iter().filter(|range| range.writes && !range.may_skip && !is_guarded) {
            range.regs().for_each(|reg| live.remove(reg));
        }
        ranges.iter().filter(|range| !range.writes).for_each(|range| live.extend(range.regs()));
        if let Some(more) = self.read_elsewhere(position) {
            live.union_with(more);
        }
    }

    /// What is live at the start of a block.
    pub fn live_in(&self, block: usize) -> &RegSet {
        &self.live_in[block]
    }

    /// Calls `visit` with each position and what is live after that instruction, each block from its end.
    pub fn for_each<B>(&self, mut visit: impl FnMut(usize, &RegSet) -> ControlFlow<B>) -> ControlFlow<B> {
        // The registers that an instruction uses before which they hold no value.
        let mut unset: Vec<(usize, Reg)> = Vec::new();
        for (block, positions) in self.cfg.blocks().enumerate() {
            let mut written = self.live_in[block].clone();
            for position in positions.clone().filter(|_| self.everything.is_empty()) {
                let ranges = self.ops.ranges(position).iter().filter(|range| !range.writes);
                let elsewhere = self.read_elsewhere(position).into_iter().flat_map(RegSet::iter);
                let read = ranges.flat_map(|range| range.regs()).chain(elsewhere);
                read.filter(|&reg| !written.contains(reg)).for_each(|reg| unset.push((position, reg)));
                self.written(position)
                    .filter(|&reg| written.insert(reg))
                    .for_each(|reg| unset.push((position, reg)));
            }
            let mut live = RegSet::default();
            self.cfg.block_successors(block).for_each(|next| _ = live.union_with(&self.live_in[next]));
            if self.everything.is_empty() {
                live = live.intersection(&written);
            }
            for position in positions.rev() {
                visit(position, &live)?;
                self.step_back(position, &mut live);
                while let Some((_, reg)) = unset.pop_if(|own| own.0 == position) {
                    live.remove(reg);
                }
            }
        }
        ControlFlow::Continue(())
    }
}
