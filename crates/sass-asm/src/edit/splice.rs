//! Puts source text into a function, and finds the descriptor for new accesses to global memory.

use std::ops::Range;

use cubin_write::attribute::code::{MAX_THREADS, THREADS};
use sass_encode::{Convergence, File, Machine, Spaces};
use sass_ir::{Cfg, Convention, Exit, Guard, Open, Ops, Reg, RegSet};
use sass_sched::{AllocationError, Request, Timeline, allocate};

use super::instruction::Instruction;
use super::kernel::Kernel;
use crate::assemble::Fragment;
use crate::check::most_registers;
use crate::derive::{is_from_scratch, marked_registers};
use crate::diagnostic::Error;
use crate::options::Assembler;
use crate::spelling::{DESCRIPTOR, USUAL_DESCRIPTOR};

/// A callee gives back those from here on as it found them.
const FIRST_KEPT_UNIFORM: u16 = 36;

impl Kernel {
    /// Puts some lines before the instruction at `index`, and returns their indices. What branched to that instruction now reaches them.
    ///
    /// They may have labels, macros and `.reg`. Each name gets a register that is dead there, or else raises the register count.
    /// Their control codes are filled in, and those around them mended. If it fails, the kernel stays as it was.
    ///
    /// ```
    /// let mut cubin = sass_asm::Cubin::load(&sass_asm::assemble(".sm_86\n.kernel: k\nEXIT;")?)?;
    /// let new = cubin.kernel_mut("k")?.splice(0, ".reg id, R\nS2R R_id, SR_TID.X;\nNANOSLEEP R_id;")?;
    /// assert_eq!(new, 0..2);
    /// # Ok::<(), sass_asm::Error>(())
    /// ```
    pub fn splice(&mut self, index: usize, source: &str) -> Result<Range<usize>, Error> {
        self.require(index, self.body.len() + 1, None)?;
        self.splice_at(index, source, false)
    }

    /// As [`Self::splice`], behind the instruction at `index`. What branches to the next one passes the lines by, so this puts them before a loop.
    pub fn splice_after(&mut self, index: usize, source: &str) -> Result<Range<usize>, Error> {
        self.require(index, self.body.len(), None)?;
        let (cfg, own) = (self.timeline().cfg, self.instructions[index]);
        match cfg.exit(index) {
            Exit::Call | Exit::UnknownCall => self.splice_at(index + 1, source, false),
            _ if cfg.falls_through(index) => self.splice_at(index + 1, source, true),
            _ => Err(self.refusal(format!("nothing runs straight after `{own}`"))),
        }
    }

    fn splice_at(&mut self, index: usize, source: &str, is_bypassed: bool) -> Result<Range<usize>, Error> {
        let place = |fragment: Fragment| self.with_fragment(index, &fragment, is_bypassed);
        let mut new =
            Assembler::new().arch(self.body.arch()).fragment(source, &self.parameters, index, place)?;
        let indices = index..index + new.body.len() - self.body.len();
        // No name stands for the flags, so nothing else keeps them.
        let flags = Reg::new(File::CC, 0);
        if index < self.body.len()
            && indices.clone().any(|own| new.timeline().ops.may_write(own, flags))
            && self.live_before(index, &Convention::default()).contains(flags)
        {
            return Err(self.refusal(format!("these lines overwrite `CC`, which is live at {index}")));
        }
        new.settle();
        *self = new;
        Ok(indices)
    }

    fn with_fragment(
        &self,
        index: usize,
        fragment: &Fragment,
        is_bypassed: bool,
    ) -> Result<Self, AllocationError> {
        let (mut new, arch, loaded) = (self.clone(), self.body.arch(), &self.loaded);
        new.body.splice(index, fragment.body, is_bypassed);
        let (mut ops, indices) = (Ops::new(&new.body), index..index + fragment.body.len());
        // The place at which a warp converges again is the one straight after that instruction.
        if is_bypassed && ops[index - 1].effects.convergence == Convergence::Closes {
            let after = new.body.add_label(index);
            for opener in (0..ops.len())
                .filter(|own| ops[*own].effects.convergence == Convergence::Opens && !indices.contains(own))
            {
                if new.body[opener]
                    .fixups()
                    .first()
                    .is_some_and(|own| new.body.position(own.target.label) == indices.end)
                {
                    new.body[opener].fixups_mut()[0].target.label = after;
                }
            }
        }
        let written = indices
            .clone()
            .flat_map(|own| ops.ranges(own))
            .filter(|range| range.writes)
            .flat_map(|range| range.regs());
        new.taken.extend(written.filter(|own| own.as_virtual().is_none()).chain(fragment.pinned.iter()));
        if !fragment.variables.is_empty() {
            // What the loaded code uses too is shared wherever it is dead.
            let used = Ops::new(&loaded.body).registers();
            let reserved = new.taken.iter().filter(|&own| !used.contains(own)).chain(fragment.pinned.iter());
            let threads = loaded.function.threads(THREADS).or(loaded.function.threads(MAX_THREADS));
            let bounds = threads
                .map(|own| most_registers(loaded.target, own))
                .into_iter()
                .chain(loaded.function.max_registers());
            let count = if loaded.code_needs.raised_limit > 0 {
                self.registers
            } else {
                bounds.fold(255, u32::min).max(self.registers)
            };
            let request = Request {
                variables: fragment.variables,
                is_kernel: self.is_kernel(),
                is_compiled: !is_from_scratch(&loaded.function),
                count: count.min(255) as u16,
                reserved: &reserved.chain(marked_registers(&new.body)).collect::<RegSet>(),
            };
            let cfg = Cfg::new(&new.body);
            allocate(&mut new.body, &mut ops, &cfg, &request, Machine::of(arch))?;
        }
        for position in indices.clone() {
            let inst = &mut new.body[position];
            inst.open = if inst.open == Open::Nothing { Open::LongerStall } else { inst.open };
        }
        new.instructions
            .splice(index..index, indices.map(|own| Instruction::plain(arch, new.body[own].word)));
        fragment
            .undescribed
            .iter()
            .for_each(|&(position, start)| new.instructions[index + position].descriptor = Some(start));
        new.has_open = true;
        new.touch(true);
        Ok(new)
    }

    /// The pair of uniform registers that surely holds the descriptor at `position`.
    /// It must hold nothing else anywhere, since another arm of a divergent branch may run in between.
    fn descriptor_at(&self, position: usize) -> Option<u16> {
        let (Timeline { ops, cfg, .. }, address) =
            (self.timeline(), self.loaded.target.descriptor_address()?);
        let loaded = |at: usize| {
            let (op, pair) = (
                &ops[at],
                ops.ranges(at).iter().find(|own| own.writes && (own.file, own.count) == (File::UR, 2))?,
            );
            let read =
                op.constant.filter(|own| (own.bank, own.offset, own.is_indexed) == (0, address, false));
            read.filter(|_| op.effects.loads == Spaces::CONSTANT && op.guard == Guard::ALWAYS)
                .map(|_| pair.first)
        };
        let is_unknown =
            |at: usize| ops[at].is_opaque() || matches!(cfg.exit(at), Exit::UnknownCall | Exit::Unknown);
        let of_entry = cfg.block(0).filter(|_| cfg.block_of(position) > 0 && !(0..ops.len()).any(is_unknown));
        let is_alone = |&first: &Reg| {
            (0..ops.len()).all(|at| {
                loaded(at) == Some(first)
                    || !(ops.may_write(at, first) || ops.may_write(at, Reg(first.0 + 1)))
            })
        };
        let earlier = (cfg.block(cfg.block_of(position)).start..position).chain(of_entry);
        Some(earlier.filter_map(loaded).find(is_alone)?.as_physical()?.number)
    }

    /// Gives each new access that names no descriptor the kernel's. Where no register is known to hold that, a load goes before it.
    pub(super) fn fill_descriptors(&mut self) -> Result<(), Error> {
        let open =
            (0..self.body.len()).rev().filter_map(|own| Some((own, self.instructions[own].descriptor?)));
        let open: Vec<_> =
            open.map(|(position, start)| (position, start, self.descriptor_at(position))).collect();
        let (used, most) =
            (self.timeline().ops.registers(), if self.is_kernel() { 62 } else { FIRST_KEPT_UNIFORM });
        let is_unused =
            |&first: &u16| (first..first + 2).all(|number| !used.contains(Reg::new(File::UR, number)));
        let spare = (USUAL_DESCRIPTOR.into()..most).step_by(2).find(is_unused);
        for (position, start, known) in open {
            let lacking = || {
                self.refusal(format!(
                    "no uniform register is left for the descriptor of `{}`; name one",
                    self.instructions[position]
                ))
            };
            let register = known.or(spare).ok_or_else(lacking)?;
            let inst = &mut self.body[position];
            inst.word ^= u128::from(register ^ u16::from(USUAL_DESCRIPTOR)) << start;
            inst.open = if inst.open == Open::Nothing { Open::LongerStall } else { inst.open };
            (self.instructions[position].descriptor, self.has_open) = (None, true);
            if known.is_none() {
                self.insert(
                    position,
                    Instruction::parse(self.body.arch(), &format!("ULDC.64 UR{register}, c[{DESCRIPTOR}];"))?,
                )?;
            }
            self.touch(false);
        }
        Ok(())
    }
}
