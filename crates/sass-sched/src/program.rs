//! A function's instructions, with their registers and the ways between them.

use std::ops::Range;

use sass_encode::{Access, Arch, Control, mnemonic, usage};

use crate::flow::{Exit, Outline, is_conditional, reconvergence};
use crate::op::Op;
use crate::run::Run;
use sass_encode::Unit;

/// What basalt has measured for an instruction with `Y` and a stall of 0 on sm_120.
const DRAIN_CYCLES: u32 = 37;

/// A function, ready for analysis.
#[derive(Debug, Clone)]
pub struct Program {
    pub(crate) arch: Arch,
    /// Its instructions.
    pub ops: Vec<Op>,
    runs: Vec<Run>,
    /// Every jump, call and return as its start and end, in order. Then the same with the end first.
    forward: Vec<(u32, u32)>,
    backward: Vec<(u32, u32)>,
    /// The starts of its subroutines, in order.
    pub(crate) entries: Vec<usize>,
    /// The most cycles over which any of its results is followed.
    pub(crate) horizon: u32,
}

fn ends(pairs: &[(u32, u32)], start: usize) -> impl Iterator<Item = usize> {
    let first = pairs.partition_point(|pair| (pair.0 as usize) < start);
    pairs[first..].iter().take_while(move |pair| pair.0 as usize == start).map(|pair| pair.1 as usize)
}

impl Program {
    /// The function that has these words.
    pub fn new(arch: Arch, words: &[u128], outline: &Outline) -> Self {
        Self::with(arch, words, outline, |_, _| None)
    }

    /// The same. `rename` may give an operand another number than its register's.
    pub fn with(
        arch: Arch,
        words: &[u128],
        outline: &Outline,
        mut rename: impl FnMut(usize, &Access) -> Option<u32>,
    ) -> Self {
        let (mut ops, mut runs) = (Vec::with_capacity(words.len()), Vec::with_capacity(words.len() * 4));
        let (mut exits, mut has_return) = (Vec::new(), None);
        for (index, &word) in words.iter().enumerate() {
            let (usage, start) = (usage(arch, word), runs.len());
            let unit = usage.as_ref().map_or(&Unit::OTHER, |usage| usage.unit);
            let mut last: Option<&Access> = None;
            for access in usage.iter().filter(|usage| usage.guard != 15).flat_map(|usage| &usage.accesses) {
                let run = Run::new(access, unit.adds);
                let run = Run { first: rename(index, access).unwrap_or(run.first), ..run };
                // One field may give two operands, such as both values of a compare-and-swap below sm_70.
                let is_second_half = |last: &Access| {
                    last.slot.zip(access.slot).is_some_and(|(a, b)| a != b && a.mask() == b.mask())
                };
                match runs.last_mut().filter(|before: &&mut Run| {
                    last.is_some_and(is_second_half) && before.numbers().end == run.first
                }) {
                    Some(before) => before.count += run.count,
                    None => runs.push(run),
                }
                last = Some(access);
            }
            let mut op = Op::new(arch, word, usage.as_ref(), unit, &runs, start);
            if let Some(usage) = &usage {
                let returns = || {
                    *has_return
                        .get_or_insert_with(|| words.iter().any(|&word| mnemonic(arch, word).text() == "RET"))
                };
                let exit = outline.exit(arch, index, usage, returns);
                if exit != Exit::None {
                    (op.jumps, op.goes_on) = (true, is_conditional(usage) || exit == Exit::UnknownCall);
                    exits.push((index, exit));
                }
            }
            ops.push(op);
        }
        let horizon = ops.iter().map(|op| op.unit.horizon.into()).max().unwrap_or(0);
        let mut program =
            Self { arch, ops, runs, forward: Vec::new(), backward: Vec::new(), entries: Vec::new(), horizon };
        program.connect(
            &exits,
            outline,
            if arch.is_grouped() { reconvergence(arch, words, outline).0 } else { Vec::new() },
        );
        program
    }

    fn connect(&mut self, exits: &[(usize, Exit)], outline: &Outline, mut edges: Vec<(usize, usize)>) {
        let mut calls: Vec<(u32, u32)> = exits
            .iter()
            .filter_map(
                |(from, exit)| {
                    if let Exit::Call(to) = exit { Some((*to as u32, *from as u32)) } else { None }
                },
            )
            .collect();
        calls.sort_unstable();
        self.entries =
            outline.entries.iter().copied().chain(calls.iter().map(|call| call.0 as usize)).collect();
        self.entries.retain(|&entry| entry < self.ops.len());
        self.entries.sort_unstable();
        self.entries.dedup();
        for (from, exit) in exits {
            let (op, count) = (&mut self.ops[*from], edges.len());
            match exit {
                Exit::Jump(targets) => edges.extend(targets.iter().map(|&to| (*from, to))),
                Exit::Call(to) => edges.push((*from, *to)),
                Exit::Return => {
                    let entry = self.entries[..self.entries.partition_point(|entry| entry <= from)].last();
                    edges.extend(
                        entry
                            .into_iter()
                            .flat_map(|&entry| ends(&calls, entry))
                            .map(|call| (*from, call + 1)),
                    );
                }
                Exit::None | Exit::UnknownCall => {}
            }
            op.leaves = !matches!(exit, Exit::Jump(_)) && edges.len() == count;
        }
        edges.retain(|edge| edge.1 < self.ops.len());
        edges.iter().for_each(|edge| self.ops[edge.1].is_target = true);
        self.forward = edges.iter().map(|&(from, to)| (from as u32, to as u32)).collect();
        self.forward.sort_unstable();
        self.forward.dedup();
        self.backward = self.forward.iter().map(|&(from, to)| (to, from)).collect();
        self.backward.sort_unstable();
    }

    /// The registers of the instruction with this index.
    #[inline]
    pub fn runs(&self, index: usize) -> &[Run] {
        let (start, end) = self.ops[index].runs;
        &self.runs[start as usize..end as usize]
    }

    /// Where that instruction may jump to.
    pub fn targets(&self, index: usize) -> impl Iterator<Item = usize> {
        ends(if self.ops[index].jumps { &self.forward } else { &[] }, index)
    }

    /// The instructions that may jump to it.
    pub(crate) fn sources(&self, index: usize) -> impl Iterator<Item = usize> {
        ends(if self.ops[index].is_target { &self.backward } else { &[] }, index)
    }

    /// The instructions that may run straight after it.
    pub fn successors(&self, index: usize) -> impl Iterator<Item = usize> {
        Some(index + 1)
            .filter(|&next| self.ops[index].goes_on && next < self.ops.len())
            .into_iter()
            .chain(self.targets(index))
    }

    /// The stretches of code that are entered only at their start and left only at their end, in order.
    pub fn blocks(&self) -> Vec<Range<usize>> {
        let is_start = |&index: &usize| self.ops[index].is_target || self.ops[index - 1].jumps;
        let starts: Vec<usize> =
            [0].into_iter().chain((1..self.ops.len()).filter(is_start)).chain([self.ops.len()]).collect();
        starts.windows(2).map(|pair| pair[0]..pair[1]).filter(|block| !block.is_empty()).collect()
    }

    /// Whether the instruction waits for its own results, as all in code from `ptxas -O0` do.
    #[inline]
    pub fn drains(&self, index: usize) -> bool {
        matches!(self.ops[index].control, Control { stall: 0, yields: true, .. }) && !self.arch.is_grouped()
    }

    /// The least time from its issue to the next one's.
    #[inline]
    pub fn cycles(&self, index: usize) -> u32 {
        if self.drains(index) { DRAIN_CYCLES } else { self.ops[index].control.stall.into() }
    }
}
