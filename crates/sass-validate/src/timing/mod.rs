//! Finds the instructions that may not get their values in time.

mod operands;
mod scoreboards;
mod stalls;
mod walk;

use crate::code::{Code, Idle};
use crate::flow::Cfg;
use crate::function::Function;
use crate::outcome::{Hazard, Unknown};

/// The hazards on any path through a function, in the order of its code.
pub fn hazards(function: &Function) -> Result<Vec<Hazard>, Unknown> {
    let code = Code::new(function, Idle::Keep)?;
    let cfg = Cfg::new(&code)?;
    let walk = walk::Walk::new(&code, &cfg);
    let mut found = Vec::new();
    scoreboards::check(&walk, &mut found);
    stalls::check(&walk, &mut found);
    operands::check(&walk, &mut found);
    found.sort_by_key(|hazard| (hazard.later, hazard.earlier));
    found.dedup();
    Ok(found)
}
