//! The time that each unit takes of one scheduler: `costs.txt`.

use super::machine::{Source, each_line};
use super::rule::{no_clause, number};
use super::unit::intern;
use crate::error::Error;

/// No generation has more pipes.
pub const MOST_PIPES: usize = 16;

/// A pipe that an instruction keeps busy.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PipeUse {
    /// The index of the pipe's name.
    pub pipe: u8,
    /// For how many cycles. With 0 it is no use.
    pub cycles: u8,
}

/// What an instruction of a unit costs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cost {
    /// Its pipes.
    pub pipes: [PipeUse; 2],
    /// Whether it waits for its pipe in a queue, so that later instructions can issue meanwhile.
    pub is_queued: bool,
    /// The least cycles of its pipe for each register of its widest operand.
    pub per_register: u8,
    /// The cycles for which its warp is held beyond its stall. A branch has them only where it is taken.
    pub delay: u8,
    /// The cycles until its write scoreboard is free, if it hits in every cache.
    pub result: u8,
    /// The cycles until its read scoreboard is free.
    pub release: u8,
    /// The cycles that a schedule should allow for its result, if that is more since it may miss a cache.
    pub miss: u8,
    /// The most trusted source of these.
    pub source: Source,
}

impl Cost {
    /// That of a unit with no line.
    pub const UNKNOWN: Self = Self {
        pipes: [PipeUse { pipe: 0, cycles: 0 }; 2],
        is_queued: false,
        per_register: 0,
        delay: 0,
        result: 24,
        release: 24,
        miss: 0,
        source: Source::Guess,
    };
}

/// One line of the file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CostRule {
    /// Bit n is set if it holds for the generation with the index n.
    pub generations: u16,
    /// Bit n is set for the unit with the id n.
    pub units: u128,
    /// What they cost.
    pub cost: Cost,
}

/// The rules of a text in its order, and the name of each pipe. `units` has the name of each unit, by its id.
pub fn cost_rules(text: &str, units: &[&str]) -> Result<(Vec<CostRule>, Vec<String>), Error> {
    let (mut rules, mut pipes) = (Vec::new(), Vec::new());
    each_line(("costs.txt", text), units, |line, sets| {
        let mut cost = Cost { source: line.source, ..Cost::UNKNOWN };
        for words in &line.clauses {
            match words[..] {
                [kind @ ("pipe" | "queue"), name, cycles] => {
                    let free = cost
                        .pipes
                        .iter_mut()
                        .find(|own| own.cycles == 0)
                        .ok_or("a unit has at most two pipes")?;
                    *free = PipeUse { pipe: intern(&mut pipes, name), cycles: number(cycles)? };
                    cost.is_queued |= kind == "queue";
                }
                ["per", "register", cycles] => cost.per_register = number(cycles)?,
                ["delay", cycles] => cost.delay = number(cycles)?,
                ["result", cycles] => cost.result = number(cycles)?,
                ["release", cycles] => cost.release = number(cycles)?,
                ["miss", cycles] => cost.miss = number(cycles)?,
                _ => return Err(no_clause(words)),
            }
        }
        rules.push(CostRule { generations: line.generations, units: sets.get(&line.head)?, cost });
        (pipes.len() <= MOST_PIPES).then_some(()).ok_or(format!("there are at most {MOST_PIPES} pipes"))
    })?;
    Ok((rules, pipes))
}
