//! Chooses reuse flags.

use sass_encode::File;

use crate::{Program, Timing};

impl Program {
    /// The flags of the operands that the next instruction reads in the same place.
    pub(crate) fn reusable(&self, index: usize) -> u8 {
        let (op, runs) = (&self.ops[index], self.runs(index));
        let is_alike = |next: &&crate::Op| {
            next.unit.id == op.unit.id && next.guard == op.guard && next.control.wait == 0 && !next.is_target
        };
        if op.unit.timing != Timing::Stall || op.jumps || self.ops.get(index + 1).filter(is_alike).is_none() {
            return 0;
        }
        let is_kept = |run: &&crate::Run| {
            run.file == File::R
                && self.runs(index + 1).contains(run)
                && runs.iter().all(|own| !own.writes || own.overlap(run).is_empty())
        };
        runs.iter().filter(is_kept).filter_map(|run| run.reuse).fold(0, |flags, flag| flags | 1 << flag)
    }

    /// Flags each operand that a later instruction reads in the same place, with no write or jump between and at most two other registers there. maxas does so.
    pub fn flag_reuse(&mut self) {
        const REMEMBERED: usize = 3;
        let mut recent: [Vec<(u32, usize)>; 4] = Default::default();
        for index in 0..self.ops.len() {
            let (runs, op) = (self.runs(index).to_vec(), &self.ops[index]);
            let is_written =
                |number: u32| runs.iter().any(|run| run.writes && run.numbers().contains(&number));
            recent.iter_mut().for_each(|own| own.retain(|entry| !op.jumps && !is_written(entry.0)));
            let is_cached = op.unit.timing == Timing::Stall;
            for (flag, number) in runs
                .iter()
                .filter(|run| is_cached && !is_written(run.first))
                .filter_map(|run| Some((run.reuse?, run.first)))
            {
                let own = &mut recent[usize::from(flag)];
                match own.iter().position(|entry| entry.0 == number) {
                    Some(at) => self.ops[own.remove(at).1].reuse |= 1 << flag,
                    None => drop(own.drain(..(own.len() + 1).saturating_sub(REMEMBERED))),
                }
                own.push((number, index));
            }
        }
    }
}
