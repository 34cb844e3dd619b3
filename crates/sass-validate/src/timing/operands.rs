//! Checks how instructions fetch their operands: the reuse cache and alignment.

use sass_encode::{Access, File};

use super::walk::{Walk, exclude};
use crate::code::REUSE;
use crate::location::overlap;
use crate::outcome::{Hazard, HazardKind};

/// The instruction that takes an operand of the one at `origin` from the reuse cache after its register has
/// been overwritten. The entry is taken to last until its slot is used again or the warp may have to wait.
fn stale_reader(walk: &Walk, origin: usize, cached: &Access) -> Option<usize> {
    let end = walk.cfg.blocks[walk.cfg.block_of[origin]].range.end;
    let mut writer = None;
    for position in origin..end {
        let (inst, accesses) = (&walk.code.insts[position], walk.code.accesses(position));
        let is_bypassed = inst.unit.has_own_cache && !walk.code.insts[origin].unit.has_own_cache;
        let uses_slot = |own: &&Access| own.reuse == cached.reuse && !own.writes;
        if let Some(read) = accesses.iter().find(uses_slot).filter(|_| position > origin && !is_bypassed) {
            let is_stale = writer.is_some_and(|guard| !exclude(guard, inst.guard));
            return (is_stale && read.register == cached.register).then_some(position);
        }
        if position > origin && (inst.control.wait != 0 || inst.control.yields) {
            return None;
        }
        if accesses.iter().any(|own| own.writes && overlap(own, cached).is_some()) {
            writer = Some(inst.guard);
        }
    }
    None
}

/// Adds stale reuse flags and misaligned operands.
pub fn check(walk: &Walk, found: &mut Vec<Hazard>) {
    for position in walk.reachable() {
        let (inst, accesses) = (&walk.code.insts[position], walk.code.accesses(position));
        // From sm_70 on, those bits of an instruction that yields are no flags.
        let has_flags = walk.code.arch.is_grouped() || !inst.control.yields;
        let flags = if has_flags { (inst.word & REUSE) >> REUSE.trailing_zeros() } else { 0 };
        for access in accesses {
            let register = access.register;
            if !access.writes && access.reuse.is_some_and(|flag| flags >> flag & 1 == 1) {
                let reader = stale_reader(walk, position, access);
                found.extend(
                    reader.map(|later| walk.hazard(position, later, HazardKind::StaleReuse(register))),
                );
            }
            let alignment = u16::from(access.count).next_power_of_two().min(4);
            if matches!(register.file, File::R | File::UR) && register.number % alignment != 0 {
                found.push(walk.hazard(position, position, HazardKind::Misaligned(register)));
            }
        }
    }
}
