//! Strips compiled code of its control codes and reuse flags, and assembles it.

use std::path::Path;

use anyhow::Result;
use sass_encode::{Control, Flow, Purpose};

use super::oracle::{Oracle, Read, Straight};
use crate::functions::{self, Function};

#[derive(Default)]
pub struct Tally {
    pub instructions: usize,
    /// The stalls of ptxas's code and of ours. A stall of 0 that waits for the result counts as 37.
    pub cycles: [u64; 2],
    /// The kernels whose stalls sum to more than 1.03 times ptxas's.
    pub slower: usize,
    pub kernels: usize,
    /// The pairs that are closer than ptxas ever puts two instructions of their units, or an established kind of pair.
    pub closer: Vec<String>,
    /// The reads that the oracle knows, and those that are closer than the few that it has seen of their kind.
    pub reads: usize,
    pub closer_than_few: usize,
}

impl Tally {
    pub fn join(mut self, more: Self) -> Self {
        self.closer.extend(more.closer);
        Self {
            instructions: self.instructions + more.instructions,
            cycles: [0, 1].map(|side| self.cycles[side] + more.cycles[side]),
            slower: self.slower + more.slower,
            kernels: self.kernels + more.kernels,
            reads: self.reads + more.reads,
            closer_than_few: self.closer_than_few + more.closer_than_few,
            closer: self.closer,
        }
    }
}

fn cycles(function: &Function) -> u64 {
    let timeline = function.timeline();
    let is_padding = |&index: &usize| {
        let effects = timeline.ops[index].effects;
        timeline.control(index) == Control::IDLE
            && (effects.purpose == Purpose::Idle || effects.flow == Flow::Branch)
    };
    (0..timeline.ops.len())
        .filter(|index| !is_padding(index))
        .map(|index| u64::from(timeline.cycles(index)))
        .sum()
}

pub fn judge(path: &Path, oracle: &Oracle) -> Result<Tally> {
    let cubin = super::refilled(&std::fs::read(path)?)?;
    let mut tally = Tally::default();
    for (old, new) in functions::read(path)?.iter().zip(functions::of_cubin(path, &cubin)?) {
        let code = Straight::new(&new);
        let mut own = Tally {
            instructions: old.words.len(),
            cycles: [cycles(old), cycles(&new)],
            kernels: 1,
            ..Tally::default()
        };
        own.slower = usize::from(own.cycles[1] * 100 > own.cycles[0] * 103);
        for index in 0..new.words.len() {
            let mut note = |what: String| {
                own.closer.push(format!("{:.120}: {what} before {}", new.name, new.line(index)))
            };
            for Read { kind, cycles, .. } in code.reads(index) {
                let Some((least, is_established)) = oracle.least(&kind) else { continue };
                if cycles < least && is_established {
                    note(format!("{} at {cycles}, not {least},", kind.mnemonics()[0]));
                }
                own.reads += 1;
                own.closer_than_few += usize::from(cycles < least && !is_established);
            }
        }
        tally = tally.join(own);
    }
    Ok(tally)
}
