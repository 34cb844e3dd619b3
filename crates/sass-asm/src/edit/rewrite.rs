//! Writes edited functions back into their module, and moves all that points into their code.

use std::borrow::Cow;

use cubin_write::attribute::{Mark, code};
use cubin_write::{AddressKind, Function, Module, Place, source_lines};
use rustc_hash::{FxHashMap, FxHashSet};
use sass_encode::{File, usage};
use sass_ir::{Cfg, Layout, Offsets, Ops, Reg, Target, register_limits};

use super::kernel::Kernel;
use super::spare::Spare;
use crate::check::beyond_limit;
use crate::derive::{self, CodeNeeds};
use crate::diagnostic::{Outcome, Problem};
use crate::diagnostic_code::DiagnosticCode;
use crate::disassemble::is_row;

pub fn stale(what: &str) -> Problem {
    Problem::new(None, format!("the code has changed, and {what} that cannot follow")).code(DiagnosticCode::StaleOffsets)
        .help("edit the source text, where such numbers can be written as labels, or call `allow_stale` to keep them".to_string())
}

/// `kernels` has one for each function of `module`.
pub(super) fn rewrite(module: &mut Module, kernels: &[Cow<Kernel>], allows_stale: bool) -> Outcome {
    let mut edited = Vec::new();
    for (at, kernel) in kernels.iter().enumerate().filter(|(_, kernel)| kernel.is_edited) {
        let mut layout = kernel.layout(allows_stale)?;
        let function = &mut module.functions[at];
        (function.marks, function.relocations) = (Vec::new(), std::mem::take(&mut layout.relocations));
        edited.push((at, function.name.clone(), layout));
    }
    let moved = edited.iter().filter(|own| kernels[own.0].has_moved);
    let moved: FxHashMap<&str, _> =
        moved.map(|(at, name, layout)| (&**name, (&*kernels[*at], &layout.offsets))).collect();
    module.visit_places(|function, place, address_kind| {
        if let Some((kernel, offsets)) = moved.get(function) {
            *place = kernel.follow(offsets, *place, address_kind);
        }
    });
    let located =
        moved.iter().filter(|own| !own.1.0.loaded.origins.is_empty()).map(|(&name, (kernel, _))| {
            let origins = kernel.body.ids().iter().enumerate().filter_map(|(position, id)| {
                Some((kernel.body.arch().address(position), kernel.loaded.origins.get(id.index())?))
            });
            (name, origins.collect())
        });
    source_lines::write(module, &located.collect());
    let target = module.target;
    edited
        .into_iter()
        .try_for_each(|(at, _, layout)| kernels[at].store(target, &mut module.functions[at], layout))
}

impl Kernel {
    fn fault(&self, position: usize, cause: impl std::fmt::Display) -> Problem {
        Problem::new(None, format!("`{}`, instruction {position}: {cause}", self.name()))
    }

    fn layout(&self, allows_stale: bool) -> Outcome<Layout> {
        let (arch, body) = (self.body.arch(), &self.body);
        for position in (0..body.len()).filter(|&position| self.is_new(position)) {
            if self.lacks_target(position) {
                let cause = "this branch is new, or its target has changed, and `set_target` has not said where it goes";
                return Err(self.fault(position, cause));
            }
            let numbers = |word| {
                usage(arch, word).map(|usage| usage.last_number.map(|(number, slot)| (number, slot.mask())))
            };
            if let Some((relocation, loaded)) =
                body[position].relocations().first().zip(self.loaded_word(position))
                && numbers(body[position].word) != numbers(loaded)
            {
                let cause = format!(
                    "it has a relocation on `{}`, and another operand in that place",
                    relocation.entry.symbol
                );
                return Err(self.fault(position, cause).help(
                    "remove the instruction and insert the new one, to drop the relocation".to_string(),
                ));
            }
        }
        if self.has_moved && !allows_stale && self.loaded.pins_code {
            return Err(stale(&format!(
                "an attribute or a table of `{}` may hold offsets into it",
                self.name()
            )));
        } else if !allows_stale
            && self.loaded.pins_subroutines
            && !body.subroutines().eq(self.loaded.body.subroutines())
        {
            return Err(stale(&format!("`{}` calls its subroutines through pointers", self.name())));
        }
        let padded = if self.loaded.is_padded || self.has_moved {
            derive::padded_length(arch, body.words())
        } else {
            body.len()
        };
        body.layout(padded).map_err(|faults| {
            let position = body.ids().iter().position(|&id| id == faults[0].id);
            self.fault(position.unwrap_or_default(), &faults[0].fault)
        })
    }

    /// Where a place of the loaded code is now.
    fn follow(&self, offsets: &Offsets, place: Place, address_kind: AddressKind) -> Place {
        let (arch, length) = (self.body.arch(), self.loaded.body.len());
        let address_kind =
            if is_row(arch, length, place, address_kind) { address_kind } else { AddressKind::Branch };
        Place(offsets.of(Target::lifted(arch, length, place, address_kind), address_kind) as u64)
    }

    /// Refuses a new instruction with a register that its warp does not have, or that was free only for other warps.
    fn require_limits(&self) -> Outcome {
        let (ops, cfg) = (Ops::new(&self.body), Cfg::new(&self.body));
        let limits = register_limits(&ops, &cfg, self.registers.min(255) as u16).unwrap_or_default();
        for (position, limit) in limits.iter().enumerate().filter(|own| self.is_new(own.0)) {
            if let Some(register) = beyond_limit(&ops, position, limit.most) {
                return Err(self.fault(
                    position,
                    format!("R{register} is beyond the {} registers that the warp has here", limit.most),
                ));
            }
            if let Some(&Spare { first, only_under: Some(count) }) = self.spare.get()
                && limit.most > count
                && self.loaded_word(position).is_none()
                && let Some(taken) =
                    (first..count).find(|&number| ops.may_write(position, Reg::new(File::R, number)))
            {
                return Err(self.fault(
                    position,
                    format!("R{taken} is free only in the code of the warps that have {count} registers"),
                ));
            }
        }
        Ok(())
    }

    /// Its register count, where the new instructions have these needs.
    pub(super) fn needed_count(&self, new: &CodeNeeds) -> u32 {
        let (arch, loaded) = (self.body.arch(), &self.loaded.code_needs);
        // Code that was loaded with too small a count may keep it.
        let is_larger = new.registers(arch) > loaded.registers(arch);
        let needed =
            if is_larger { new.registers(arch) } else { loaded.registers(arch).min(self.loaded.registers) };
        if needed <= loaded.raised_limit.max(new.raised_limit) {
            self.registers
        } else {
            self.registers.max(needed)
        }
    }

    /// Gives `function` its new code, and adds what the new instructions call for.
    fn store(
        &self,
        target: cubin_write::Target,
        function: &mut Function,
        Layout { words, mut marks, .. }: Layout,
    ) -> Outcome {
        let (arch, loaded) = (self.body.arch(), &self.loaded.code_needs);
        for mark in marks.iter_mut().filter(|mark| mark.code == code::MBARRIER) {
            let (position, kind) =
                (arch.index_at(mark.address), mark.values.last().map_or(0, |last| last & 0xffff));
            if self
                .loaded_word(position)
                .is_some_and(|old| mark.values == derive::mbarrier_values(arch, old, kind))
            {
                mark.values = derive::mbarrier_values(arch, words[position], kind);
            }
        }
        let code_needs = CodeNeeds::of_some(target, &self.body, |position| self.is_new(position));
        let listed: FxHashSet<(u64, u8)> = marks.iter().map(|mark| (mark.address, mark.code)).collect();
        let is_missing = |mark: &&Mark| {
            self.is_new(arch.index_at(mark.address)) && !listed.contains(&(mark.address, mark.code))
        };
        marks.extend(code_needs.marks.iter().filter(is_missing).cloned());
        marks.sort_by_key(|mark| mark.address);
        (function.code, function.marks) = (arch.pack(&words), marks);
        let known: Vec<u8> =
            function.attributes.iter().chain(&loaded.attributes).map(|known| known.code).collect();
        function
            .attributes
            .extend(code_needs.attributes.iter().filter(|derived| !known.contains(&derived.code)).cloned());
        function.barriers = function.barriers.max(if code_needs.barriers > loaded.barriers {
            code_needs.barriers
        } else {
            0
        });

        if loaded.raised_limit.max(code_needs.raised_limit) > 0 && !self.is_checked {
            self.require_limits()?;
        }
        if self.parameters != self.loaded.function.parameters {
            function.absorb_parameter_records(self.loaded.target);
            function.parameters.clone_from(&self.parameters);
        }
        let count = self.needed_count(&code_needs);
        if count > 255 {
            return Err(Problem::new(None, format!("`{}` would need {count} registers", self.name())));
        }
        function.resources.registers = function.resources.registers.map(|_| count);
        Ok(())
    }
}
