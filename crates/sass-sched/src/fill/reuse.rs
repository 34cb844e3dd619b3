//! Chooses reuse flags.

use sass_encode::{File, Order, Timing};
use sass_ir::{Body, Cfg, Ops, Reg, RegRange};

use crate::banks::shares_entry;
use crate::timeline::Timeline;

/// How many instructions may stand between two reads of a cached operand.
const LONGEST_WAIT: usize = 6;

/// Whether the next instruction to use the cache's entry for `range` reads the same value, in the same threads.
fn is_read_again(timeline: Timeline, position: usize, range: &RegRange) -> bool {
    let (Timeline { ops, cfg, .. }, op) = (timeline, &timeline.ops[position]);
    let evicts = |own: &&RegRange| shares_entry(timeline.body.arch(), range, own);
    for at in (position..ops.len() - 1).take(LONGEST_WAIT + 1) {
        let (next, earlier) = (&ops[at + 1], &ops[at]);
        let is_changed = earlier.writes != 0
            && (ops.ranges(at).iter().any(|own| own.writes && own.meets(range))
                || op.guard.predicate().is_some_and(|own| ops.may_write(at, own)));
        if is_changed || cfg.jumps(at) || cfg.is_target(at + 1) || next.effects.order >= Order::Fixed {
            return false;
        }
        if let Some(read) = ops.ranges(at + 1).iter().find(evicts) {
            return (read.first, read.count) == (range.first, range.count)
                && next.guard == op.guard
                && next.unit.timing == Timing::Stall
                && (next.unit.id == op.unit.id
                    || (range.count == 1 && !next.unit.has_own_cache && !op.unit.has_own_cache));
        }
    }
    false
}

/// The flags of the operands that are worth keeping in the reuse cache.
pub(super) fn reusable(timeline: Timeline, position: usize) -> u8 {
    let ranges = timeline.ops.ranges(position).iter().filter(|range| range.file == File::R && !range.writes);
    let flags = ranges.filter_map(|range| range.reuse.filter(|_| is_read_again(timeline, position, range)));
    if timeline.ops[position].unit.timing != Timing::Stall {
        0
    } else {
        flags.fold(0, |all, flag| all | 1 << flag)
    }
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
