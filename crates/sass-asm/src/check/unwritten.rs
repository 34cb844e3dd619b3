//! Finds the registers that a kernel reads, and has written on no path from its start.

use sass_encode::{Access, Arch, File, Port, Role, Spaces, usage};
use sass_ir::{Cfg, Exit, Ops, Reg, RegRange, Worklist};

use super::report::{Fault, Report};
use super::search::Subject;
use crate::derive::is_from_scratch;

/// A dense set of physical registers. Every instruction adds to one, for which a `RegSet` is too slow.
#[derive(Clone, Copy, PartialEq, Default)]
struct Registers([u64; 16]);

impl Registers {
    const ALL: Self = Self([u64::MAX; 16]);

    /// ptxas starts every kernel for sm_87 with a test of UR2, so a launch must set that.
    fn at_launch(arch: Arch) -> Self {
        let mut own = Self::default();
        if arch.number() == 87 {
            own.insert(Reg::new(File::UR, 2));
        }
        own
    }

    #[inline]
    fn insert(&mut self, reg: Reg) {
        self.0[reg.0 as usize / 64 % 16] |= 1 << (reg.0 % 64);
    }

    #[inline]
    fn contains(&self, reg: Reg) -> bool {
        self.0[reg.0 as usize / 64 % 16] >> (reg.0 % 64) & 1 == 1
    }

    #[inline]
    fn union(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }

    /// Adds what the instruction at `position` may write. Code that is not known may write anything.
    #[inline]
    fn add_results(&mut self, ops: &Ops, cfg: &Cfg, position: usize) {
        if ops[position].is_opaque() || cfg.exit(position) == Exit::UnknownCall {
            *self = Self::ALL;
        }
        for range in ops.ranges(position).iter().filter(|range| range.writes) {
            range.regs().for_each(|reg| self.insert(reg));
        }
    }
}

/// For each block that a path reaches, what some path has written before it.
fn written_before(arch: Arch, ops: &Ops, cfg: &Cfg) -> Vec<Option<Registers>> {
    let results: Vec<Registers> = cfg
        .blocks()
        .map(|positions| {
            let mut own = Registers::default();
            positions.for_each(|position| own.add_results(ops, cfg, position));
            own
        })
        .collect();
    let (mut entering, mut work) = (vec![None; results.len()], Worklist::forward(results.len()));
    entering[0] = Some(Registers::at_launch(arch));
    // A caller that is not known may pass a value in any register.
    cfg.open_entries().iter().for_each(|&entry| entering[cfg.block_of(entry)] = Some(Registers::ALL));
    while let Some(block) = work.pop() {
        let Some(leaving) = entering[block].map(|own| own.union(&results[block])) else { continue };
        for next in cfg.block_successors(block) {
            let joined = Some(entering[next].map_or(leaving, |own| own.union(&leaving)));
            if std::mem::replace(&mut entering[next], joined) != joined {
                work.push(next);
            }
        }
    }
    entering
}

/// Whether the instruction at `position` reads `range` for a value that need not matter.
#[cold]
fn is_idle_read(
    Subject { function, body, .. }: Subject,
    ops: &Ops,
    position: usize,
    range: &RegRange,
) -> bool {
    let (effects, Some(usage)) = (ops[position].effects, usage(body.arch(), body[position].word)) else {
        return true;
    };
    let is_own =
        |own: &&Access| !own.writes && Reg::new(own.register.file, own.register.number) == range.first;
    // It keeps a part of its result as it was, or takes all predicates at once.
    let is_incidental = usage.accesses.iter().filter(is_own).all(|own| {
        own.role == Role::Merged || (own.role == Role::Implied && matches!(range.file, File::P | File::UP))
    });
    let is_saved = effects.stores == Spaces::LOCAL && range.port == Port::Operand;
    let is_updated = ops.ranges(position).iter().any(|own| own.writes && own.meets(range));
    // A predicate may tell a warpgroup operation to pass over its accumulator.
    let may_start_sum = effects.asynchrony.joins_group();
    // ptxas builds a packed value in a fresh register, field by field, with a constant mask or selector.
    let may_insert = usage.number_count > 0 && !is_from_scratch(function);
    // With A in registers, a warpgroup operation needs only one of its two descriptors.
    let is_a = |own: &RegRange| own.file == File::R && !ops.may_write(position, own.first);
    let has_spare_descriptor =
        may_start_sum && range.file == File::UR && ops.ranges(position).iter().any(is_a);
    is_incidental || is_saved || has_spare_descriptor || (is_updated && (may_start_sum || may_insert))
}

/// The first read of each such register, in the order of the code.
pub fn unwritten_registers(subject: Subject, ops: &Ops, cfg: &Cfg) -> Vec<Report> {
    // Where a jump may land anywhere, any write may come before any read.
    if ops.is_empty() || cfg.blocks().any(|block| cfg.exit(block.end - 1) == Exit::Unknown) {
        return Vec::new();
    }
    let (mut all, mut reported) = (Vec::new(), Registers::default());
    for (positions, written) in cfg.blocks().zip(written_before(subject.body.arch(), ops, cfg)) {
        let Some(mut known) = written.map(|own| own.union(&reported)) else { continue };
        for position in positions {
            for range in ops.ranges(position).iter().filter(|range| !range.writes) {
                if let Some(reg) = range.regs().find(|&reg| !known.contains(reg))
                    && !is_idle_read(subject, ops, position, range)
                {
                    all.push(Report::new(position, None, Fault::Unwritten(reg)));
                    range.regs().filter(|&reg| !known.contains(reg)).for_each(|reg| reported.insert(reg));
                    known = known.union(&reported);
                }
            }
            known.add_results(ops, cfg, position);
        }
    }
    all
}
