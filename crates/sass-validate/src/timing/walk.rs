//! Steps forwards from one instruction to those that may issue after it.

use sass_encode::{Access, Asynchrony, Control, Convergence, File, Role, Timing};

use crate::code::{Code, Guard, Inst};
use crate::flow::{Cfg, Step};
use crate::location::contains;
use crate::outcome::{Hazard, HazardKind};

/// A function with its idle instructions, as it runs.
pub struct Walk<'a> {
    pub code: &'a Code<'a>,
    pub cfg: &'a Cfg,
    /// Whether unknown code runs at all. ptxas leaves subroutines in kernels that nothing calls.
    meets_unknown: bool,
}

/// Whether no thread passes both guards.
pub fn exclude(one: Option<Guard>, other: Option<Guard>) -> bool {
    one.zip(other).is_some_and(|(one, other)| one.0 == other.0 && one.1 != other.1)
}

/// A scoreboard as a bit of a wait mask.
pub fn mask(scoreboard: Option<u8>) -> u8 {
    scoreboard.map_or(0, |number| 1 << number)
}

/// The scoreboards that an instruction waits on until they are free.
pub fn waits(inst: &Inst) -> u8 {
    let is_counted = inst.effects.asynchrony == Asynchrony::CountedWait;
    let own = if inst.effects.asynchrony.joins_group() { 0 } else { inst.control.wait };
    own | inst.last_number.filter(|_| is_counted).map_or(0, |set| set.0 as u8 & 0x3f)
}

impl<'a> Walk<'a> {
    pub fn new(code: &'a Code, cfg: &'a Cfg) -> Self {
        let calls_unknown = cfg.blocks.iter().any(|block| matches!(block.step, Step::CallUnknown { .. }));
        Self { code, cfg, meets_unknown: calls_unknown || !code.function.is_kernel }
    }

    /// The positions of the instructions that can run.
    pub fn reachable(&self) -> impl Iterator<Item = usize> {
        self.cfg.blocks.iter().filter(|block| block.is_reachable).flat_map(|block| block.range.clone())
    }

    /// Whether an instruction waits for its own results, as each from `ptxas -O0` does.
    pub fn completes(&self, position: usize) -> bool {
        !self.code.arch.is_grouped()
            && matches!(self.code.insts[position].control, Control { stall: 0, yields: true, .. })
    }

    /// Whether the time for which an instruction needs one of its operands is not fixed.
    pub fn holds(&self, position: usize, access: &Access) -> bool {
        let inst = &self.code.insts[position];
        let is_late = match access.register.file {
            File::R => true,
            File::UR => {
                access.writes || inst.unit.holds_uniform || inst.effects.convergence == Convergence::Uniform
            }
            File::P | File::UP | File::CC => access.writes,
            File::B => false,
        };
        is_late && inst.unit.timing != Timing::Stall
    }

    /// `guard`, unless the instruction at `position` may change its predicate.
    pub fn guard_after(&self, position: usize, guard: Option<Guard>) -> Option<Guard> {
        guard.filter(|guard| {
            !self.code.accesses(position).iter().any(|own| own.writes && contains(own, guard.0))
        })
    }

    /// Whether unknown code may run straight after an instruction.
    pub fn leaves(&self, position: usize) -> bool {
        self.meets_unknown && self.ends_block(position) && self.cfg.leaves(self.cfg.block_of[position])
    }

    /// Whether an instruction is the last of its block.
    pub fn ends_block(&self, position: usize) -> bool {
        self.cfg.blocks[self.cfg.block_of[position]].last() == position
    }

    /// The instructions that may issue straight after the one at `position`, in threads that pass `guard`.
    pub fn next(&self, position: usize, guard: Option<Guard>, mut visit: impl FnMut(usize)) {
        let at = self.cfg.block_of[position];
        let (block, inst) = (&self.cfg.blocks[at], &self.code.insts[position]);
        if block.last() != position {
            return visit(position + 1);
        }
        let is_plain = !inst.effects.is_conditional
            && self.code.accesses(position).iter().all(|own| own.role == Role::Guard);
        let is_taken = block.step != Step::Next && is_plain && guard.is_some() && guard == inst.guard;
        let is_passed = block.step != Step::Next && exclude(guard, inst.guard);
        let jumps_to_next =
            matches!(&block.step, Step::Jump(own) if own.contains(&(position + 1))) || block.callee.is_some();
        for next in self.cfg.next_in_time(at).map(|next| self.cfg.blocks[next].range.start) {
            if if next == position + 1 { !is_taken || jumps_to_next } else { !is_passed } {
                visit(next);
            }
        }
    }

    pub fn hazard(&self, earlier: usize, later: usize, kind: HazardKind) -> Hazard {
        Hazard { earlier: self.code.address(earlier), later: self.code.address(later), kind }
    }
}
