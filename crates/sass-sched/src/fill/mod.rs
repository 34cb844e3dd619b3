//! Fills in what instructions leave open of their control codes.

mod needs;
mod reuse;
mod scoreboards;
mod stalls;
mod waits;

use sass_encode::{Control, Machine, Purpose};
use sass_ir::{Body, Cfg, Open, Ops};

use crate::timeline::{LONGEST_STALL, update};
pub use reuse::flag_reuse;

/// The branch to itself that ends a function, and the idle instructions after it, get the codes that ptxas gives them.
fn fill_padding(body: &mut Body, ops: &Ops, cfg: &Cfg) {
    let last = ops.iter().rposition(|op| op.effects.purpose != Purpose::Idle);
    let is_trap = |&last: &usize| {
        !cfg.falls_through(last) && cfg.targets(last).eq([last]) && last > 0 && !cfg.falls_through(last - 1)
    };
    for position in last.filter(is_trap).unwrap_or(ops.len())..ops.len() {
        if std::mem::take(&mut body[position].open) != Open::Nothing {
            let stall =
                if body.arch().is_grouped() && Some(position) == last { LONGEST_STALL as u8 } else { 0 };
            update(body, position, |control| *control = Control { stall, ..Control::IDLE });
        }
    }
}

/// Gives every instruction a whole control code. What it has of one, and its reuse flags if it has any, are kept.
pub fn fill(body: &mut Body, ops: &Ops, cfg: &Cfg, machine: &Machine) {
    fill_padding(body, ops, cfg);
    let usable = scoreboards::assign(body, ops, cfg, machine);
    waits::place(body, ops, cfg, usable);
    stalls::choose(body, ops, cfg, machine);
    (0..body.len()).for_each(|position| body[position].open = Open::Nothing);
}
