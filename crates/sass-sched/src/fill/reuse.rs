//! Chooses reuse flags.

use sass_encode::{File, Timing};
use sass_ir::{Body, Cfg, Ops, Reg, RegRange};

use crate::timeline::Timeline;

/// The flags of the operands that the next instruction reads in the same place.
pub(super) fn reusable(timeline: Timeline, position: usize) -> u8 {
    let (Timeline { ops, cfg, .. }, next) = (timeline, position + 1);
    let (op, ranges) = (&ops[position], ops.ranges(position));
    let is_alike = ops.get(next).is_some_and(|other| {
        other.unit.id == op.unit.id
            && other.guard == op.guard
            && timeline.control(next).wait == 0
            && !cfg.is_target(next)
    });
    if op.unit.timing != Timing::Stall || cfg.jumps(position) || !is_alike {
        return 0;
    }
    let is_kept = |range: &&RegRange| {
        range.file == File::R
            && ops.ranges(next).contains(range)
            && ranges.iter().all(|own| !own.writes || !own.meets(range))
    };
    ranges.iter().filter(is_kept).filter_map(|range| range.reuse).fold(0, |flags, flag| flags | 1 << flag)
}

/// Flags each operand that a later instruction reads in the same place, with no write or jump between and at most two other registers there. maxas does so.
pub fn flag_reuse(body: &mut Body, ops: &Ops, cfg: &Cfg) {
    const REMEMBERED: usize = 3;
    let mut recent: [Vec<(Reg, usize)>; 4] = Default::default();
    for (position, op) in ops.iter().enumerate() {
        let is_written = |reg| op.is_opaque() || ops.may_write(position, reg);
        recent.iter_mut().for_each(|own| own.retain(|entry| !cfg.jumps(position) && !is_written(entry.0)));
        let cached = ops
            .ranges(position)
            .iter()
            .filter(|range| op.unit.timing == Timing::Stall && !is_written(range.first));
        for (flag, reg) in cached.filter_map(|range| Some((range.reuse?, range.first))) {
            let own = &mut recent[usize::from(flag)];
            match own.iter().position(|entry| entry.0 == reg) {
                Some(at) => body[own.remove(at).1].word |= 1 << (122 + flag),
                None => drop(own.drain(..(own.len() + 1).saturating_sub(REMEMBERED))),
            }
            own.push((reg, position));
        }
    }
}
