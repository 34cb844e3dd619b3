//! What a function's text leaves to the assembler: the order of some lines, the registers of names, and control codes.

use cubin_write::attribute::{Value, code as attribute_code};
use sass_encode::{Access, Role, usage};
use sass_sched::{AllocationError, Latencies, Program, REGISTERS, Unwritten};

use super::code::Code;
use crate::diagnostic::{Outcome, Problem};

impl Code<'_> {
    fn variable(&self, index: usize, access: &Access) -> Option<usize> {
        let own = self.names.uses[self.names.uses.partition_point(|own| own.index < index)..]
            .iter()
            .take_while(|own| own.index == index);
        own.filter(|own| own.stand_in == access.register && access.role != Role::Implied)
            .map(|own| own.variable)
            .next()
    }

    fn named_program(&self) -> Program {
        let rename =
            |index, access: &Access| self.variable(index, access).map(|variable| REGISTERS + variable as u32);
        Program::with(self.arch, &self.words, &self.outline, rename)
    }

    /// Reorders the lines between each `.schedule` and its `.end_schedule`.
    pub(super) fn reorder(&mut self) -> Outcome {
        if self.blocks.is_empty() {
            return Ok(());
        }
        let (arch, program) = (self.arch, self.named_program());
        let mut order: Vec<usize> = (0..self.words.len()).collect();
        for &(start, end, span) in &self.blocks {
            let end = end.ok_or_else(|| Problem::new(span, "this has no `.end_schedule`"))?;
            let is_fixed =
                |&index: &usize| self.unwritten[index] != Unwritten::All || program.ops[index].jumps;
            if let Some(index) = (start..end).find(is_fixed).or(self
                .entries
                .values()
                .copied()
                .filter(|entry| (start + 1..end).contains(entry))
                .min())
            {
                let problem = Problem::new(
                    self.spans[index],
                    "a branch, a subroutine's start or a line with a control code cannot be reordered",
                );
                return Err(problem.related(span, "the lines that may be start here"));
            }
            order.splice(start..end, program.reordered(start..end, Latencies::of(arch)));
        }
        let mut new = order.clone();
        order.iter().enumerate().for_each(|(index, &old)| new[old] = index);
        (self.words, self.spans) = order.iter().map(|&old| (self.words[old], self.spans[old])).unzip();
        let indices = self
            .pending
            .iter_mut()
            .map(|pending| &mut pending.index)
            .chain(self.names.uses.iter_mut().map(|own| &mut own.index));
        let descriptors = self
            .without_descriptor
            .iter_mut()
            .map(|row| &mut row.0)
            .chain(self.descriptor_loads.iter_mut().map(|row| &mut row.0));
        indices.chain(descriptors).for_each(|index| *index = new[*index]);
        let relocations = self.function.relocations.iter_mut().map(|relocation| &mut relocation.offset);
        for address in self
            .function
            .marks
            .iter_mut()
            .map(|mark| &mut mark.address)
            .chain(&mut self.unlisted)
            .chain(relocations)
        {
            let old = arch.index_at(*address).min(new.len() - 1);
            *address = (*address + arch.address(new[old])).saturating_sub(arch.address(old));
        }
        self.names.uses.sort_by_key(|own| own.index);
        self.function.marks.sort_by_key(|mark| mark.address);
        self.descriptor_loads.sort_unstable();
        self.unlisted.sort_unstable();
        Ok(())
    }

    /// Gives the names their registers, within `.registers` or `.max_registers`.
    pub(super) fn allocate(&mut self) -> Outcome {
        if self.names.uses.is_empty() {
            return Ok(());
        }
        let (arch, stated) = (
            self.arch,
            self.function.attributes.iter().find(|own| own.code == attribute_code::MAX_REGISTERS),
        );
        let most =
            stated.and_then(|own| if let Value::Short(most) = own.value { Some(most.into()) } else { None });
        let raises = self.words.iter().any(|&word| sass_encode::mnemonic(arch, word).text() == "USETMAXREG");
        let most = self
            .function
            .resources
            .registers
            .or(most)
            .filter(|_| !raises)
            .unwrap_or(255)
            .min(255)
            .saturating_sub(if arch.is_grouped() { 0 } else { 2 });
        let numbers = self.named_program().allocate(&self.names.variables, most).map_err(|error| {
            let (index, variable, help) = match error {
                AllocationError::TooWide { index, variable, .. } => {
                    (index, variable, "declare it as a longer array, as in `.reg NAME[4], R`".to_string())
                }
                AllocationError::Misaligned { index, variable, .. } => (
                    index,
                    variable,
                    "use a pair at an even index, and a wider vector at a multiple of 4".into(),
                ),
                AllocationError::AcrossCall { index, variable } => (
                    index,
                    variable,
                    "pin it to a register that the callee keeps, as in `.reg NAME, R16`".into(),
                ),
                AllocationError::Exhausted { index, variable } => (
                    index,
                    variable,
                    format!(
                        "this function may use {most} general registers, 63 uniform ones and 7 predicates"
                    ),
                ),
            };
            Problem::new(self.spans[index], format!("`{}`: {error}", self.names.spelling(variable)))
                .help(help)
        })?;
        for own in self.names.uses.chunk_by(|a, b| a.index == b.index) {
            let index = own[0].index;
            let accesses = usage(arch, self.words[index]).map(|usage| usage.accesses).unwrap_or_default();
            let chosen =
                |access: &Access| self.variable(index, access).and_then(|variable| numbers[variable]);
            let renumber = |word, access: &Access| {
                chosen(access).map_or(Some(word), |number| access.renumber(arch, word, number))
            };
            // Where two operands share a field, the later one may have undone the earlier.
            let has_all = |&word: &u128| {
                let wanted = accesses.iter().map(|access| chosen(access).unwrap_or(access.register.number));
                usage(arch, word)
                    .is_some_and(|now| now.accesses.iter().map(|access| access.register.number).eq(wanted))
            };
            let word = accesses.iter().try_fold(self.words[index], renumber).filter(has_all);
            self.words[index] = word.ok_or_else(|| {
                Problem::new(
                    self.spans[index],
                    "this instruction cannot have the registers that were chosen for it",
                )
                .help("pin its names, as in `.reg NAME, R8`".to_string())
            })?;
        }
        Ok(())
    }

    pub(super) fn flag_reuse(&mut self) {
        let mut program = Program::new(self.arch, &self.words, &self.outline);
        program.flag_reuse();
        self.words
            .iter_mut()
            .enumerate()
            .for_each(|(index, word)| *word = program.with_control(index, *word));
    }

    pub(super) fn schedule(&mut self) {
        if self.unwritten.iter().any(|&own| own != Unwritten::Nothing) {
            self.unwritten.resize(self.words.len(), Unwritten::Nothing);
            let mut program = Program::new(self.arch, &self.words, &self.outline);
            program.schedule(&self.unwritten, Latencies::of(self.arch));
            for (index, word) in self
                .words
                .iter_mut()
                .enumerate()
                .filter(|(index, _)| self.unwritten[*index] != Unwritten::Nothing)
            {
                *word = program.with_control(index, *word);
            }
        }
    }
}
