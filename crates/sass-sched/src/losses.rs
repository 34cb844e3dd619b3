//! Where a warp that is alone on its scheduler loses cycles in a round, and why.

use rustc_hash::FxHashMap;
use sass_encode::{Timing, pipe_names};

use crate::cycles::{Effort, Round, Run, Step, Warp};
use crate::reorder::delay;

/// Why an instruction does not issue in the cycle after the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// It waits on the scoreboard of the instruction at this position.
    Wait(usize),
    /// It needs the result of the instruction at this position, which takes a fixed time.
    Dependence(usize),
    /// The pipe with this name is busy.
    Pipe(&'static str),
    /// Its operands share a register bank.
    Banks,
    /// The stall of the instruction before it is longer than its own operands and its pipe call for.
    Stall,
}

/// The cycles that one instruction is late.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Loss {
    pub position: usize,
    pub cycles: u32,
    pub cause: Cause,
}

/// What one round of a lone warp shows.
#[derive(Debug, Clone, Default)]
pub struct Profile {
    /// In the order of the round.
    pub losses: Vec<Loss>,
    /// The positions of the longest chain of instructions of which each is late for the one before.
    pub chain: Vec<usize>,
}

impl Round<'_> {
    /// Follows one warp through a round, once it has settled.
    pub fn profile(&self) -> Profile {
        self.profile_of(self.rounds(Effort::Quick)[0])
    }

    /// Follows one warp through code that it runs once.
    pub fn first_profile(&self) -> Profile {
        self.profile_of(0)
    }

    fn profile_of(&self, last_round: usize) -> Profile {
        let (mut run, mut warp, ops) = (Run::new(self, 0), Warp::default(), self.timeline.ops);
        let count = self.steps.len();
        let (mut issues, mut writers, mut losses) = (vec![0; count], FxHashMap::default(), Vec::new());
        // For each instruction, the cycles of the chain that ends with it, and its last link.
        let mut chains: Vec<(u32, Option<usize>)> = vec![(0, None); count];
        for (round, (index, step)) in
            (0..=last_round).flat_map(|round| self.steps.iter().enumerate().map(move |own| (round, own)))
        {
            let (free, chosen, awaited) = (run.now, run.earliest(&warp), warp.awaited);
            let pipe = run.pipes.last_open(&step.demand);
            let issued = run.step(chosen, 0, &mut warp);
            if round == last_round && issued > free {
                let sources = ops.ranges(step.position).iter().filter(|range| !range.writes);
                let producers = sources.filter_map(|range| writers.get(&range.first.0).copied());
                let result = producers.map(|own: usize| (issues[own] + self.latency(own, step), own)).max();
                let explains = |time: u32| 2 * time.saturating_sub(free) >= chosen - free;
                let (cause, link) = match (awaited, result) {
                    _ if issued - chosen >= chosen - free => (Cause::Banks, None),
                    (Some(own), _) if pipe.0 < chosen => (Cause::Wait(self.steps[own].position), Some(own)),
                    (_, Some((time, own))) if time > pipe.0 && explains(time) => {
                        (Cause::Dependence(self.steps[own].position), Some(own))
                    }
                    _ if explains(pipe.0) => (Cause::Pipe(pipe_names()[pipe.1]), None),
                    _ => (Cause::Stall, None),
                };
                losses.push(Loss { position: step.position, cycles: issued - free, cause });
                if let Some(own) = link {
                    chains[index] =
                        (issued - issues[own] + if own < index { chains[own].0 } else { 0 }, link);
                }
            }
            issues[index] = issued;
            if round + 1 >= last_round {
                let results = ops.ranges(step.position).iter().filter(|range| range.writes);
                writers.extend(results.flat_map(|range| range.numbers()).map(|number| (number, index)));
            }
        }
        let end = (0..count).max_by_key(|&index| chains[index].0).filter(|&index| chains[index].0 > 0);
        // A link to the round before ends the chain.
        let links = std::iter::successors(end.map(|own| (own, true)), |&(own, goes_on)| {
            chains[own].1.filter(|_| goes_on).map(|before| (before, before < own))
        });
        let mut chain: Vec<usize> = links.map(|own| self.steps[own.0].position).collect();
        chain.reverse();
        Profile { losses, chain }
    }

    /// The cycles that a stall must leave between the instruction with this index and `user`.
    fn latency(&self, index: usize, user: &Step) -> u32 {
        let (Step { position, demand, .. }, ops) = (&self.steps[index], self.timeline.ops);
        match ops[*position].unit.timing {
            Timing::Scoreboard => 0,
            _ => delay(ops, self.machine, [*position, user.position], demand),
        }
    }
}
