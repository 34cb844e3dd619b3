//! Fills in what instructions leave open of their control codes.

mod mend;
mod needs;
mod reuse;
mod scoreboards;
mod stalls;
mod wait_repair;
mod waits;

use sass_encode::{Control, Machine, Purpose};
use sass_ir::{Body, Cfg, Open, Ops};

use crate::timeline::{LONGEST_STALL, Timeline, update};
pub use mend::Mender;
pub use reuse::flag_reuse;
pub use stalls::longest_latency;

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
    scoreboards::assign(body, ops, cfg, machine);
    waits::place(body, ops, cfg, scoreboards::usable(ops));
    let horizon = longest_latency(Timeline::new(body, ops, cfg), machine);
    stalls::shorten(body, ops, cfg, machine, 0..ops.len());
    stalls::settle(body, ops, cfg, machine, horizon, 0..ops.len());
    stalls::choose_flags(body, ops, cfg, 0..ops.len());
    (0..body.len()).for_each(|position| body[position].open = Open::Nothing);
}
