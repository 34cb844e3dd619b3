//! Runs the passes that a function's text asks for: the order of some lines, the registers of names, and control codes.

use sass_encode::Machine;
use sass_ir::{Cfg, Open, Ops, RegSet};
use sass_sched::{AllocationError, Request, allocate, fill, flag_reuse, reorder};

use super::code::{Code, Reorderable};
use crate::derive::{is_from_scratch, marked_registers};
use crate::diagnostic::{Outcome, Problem};
use crate::diagnostic_code::DiagnosticCode;

impl Code<'_> {
    /// Returns the analyses of the finished body, if a pass has needed them.
    pub(super) fn run_passes(&mut self, flags_reuse: bool) -> Outcome<Option<(Ops, Cfg)>> {
        let has_open = self.body.iter().any(|inst| inst.open != Open::Nothing);
        if !(has_open || flags_reuse || self.names.are_used || !self.reorderable.is_empty()) {
            return Ok(None);
        }
        let (mut ops, cfg, machine) = (Ops::new(&self.body), Cfg::new(&self.body), Machine::of(self.arch));
        for lines in &self.reorderable {
            self.require_reorderable(&cfg, lines)?;
            reorder(&mut self.body, &mut ops, lines.positions.clone(), &lines.followers, machine);
        }
        if self.names.are_used {
            let request = Request {
                variables: &self.names.variables,
                is_kernel: self.function.kernel,
                is_compiled: !is_from_scratch(&self.function),
                count: self
                    .function
                    .resources
                    .registers
                    .or(self.function.max_registers())
                    .map_or(255, |count| count.min(255) as u16),
                reserved: &self.reserved(),
            };
            allocate(&mut self.body, &mut ops, &cfg, &request, machine)
                .map_err(|error| self.refusal(error, 0))?;
        }
        if has_open {
            fill(&mut self.body, &ops, &cfg, machine);
        }
        if flags_reuse {
            flag_reuse(&mut self.body, &ops, &cfg);
        }
        Ok(Some((ops, cfg)))
    }

    fn require_reorderable(
        &self,
        cfg: &Cfg,
        Reorderable { positions, is_ended, span, .. }: &Reorderable,
    ) -> Outcome {
        if !is_ended {
            return Err(Problem::new(*span, "this has no `.end_schedule`"));
        }
        let is_fixed = |&position: &usize| {
            self.body[position].open == Open::Nothing
                || cfg.jumps(position)
                || cfg.block_of(position) != cfg.block_of(positions.start)
        };
        let cause = "a branch, its target, a subroutine's start or a line with a whole control code cannot be reordered";
        let refusal = |position| {
            Problem::new(self.span(position), cause).related(*span, "the lines that may be start here")
        };
        positions.clone().find(is_fixed).map(refusal).map_or(Ok(()), Err)
    }

    /// The registers that names are pinned to, and those that a mark tells a debugger to read.
    fn reserved(&self) -> RegSet {
        marked_registers(&self.body).chain(self.names.pinned()).collect()
    }

    /// Its first line is at the position `start` of the body that was to be allocated.
    pub(super) fn refusal(&self, error: AllocationError, start: usize) -> Problem {
        use AllocationError::*;
        let (TooWide { position, variable, .. }
        | Misaligned { position, variable, .. }
        | AcrossCall { position, variable }
        | UnknownWord { position, variable }
        | Exhausted { position, variable, .. }
        | Unencodable { position, variable }) = error;
        let help = match error {
            TooWide { .. } => "declare it as a longer array, as in `.reg NAME[4], R`".into(),
            Misaligned { .. } => "use a pair at an even index, and a wider vector at a multiple of 4".into(),
            AcrossCall { .. } => "pin it to a register that the callee keeps, as in `.reg NAME, R16`".into(),
            UnknownWord { .. } | Unencodable { .. } => "pin its names, as in `.reg NAME, R8`".into(),
            Exhausted { available, .. } => {
                let file = self.names.variables[variable].file;
                match self.function.kernel {
                    true => format!("there are {available} `{file:?}` registers where it is live"),
                    false => "a caller keeps R1, R2, and all from R16, UR36 and B6 on, so save and restore such registers by number to free them".into(),
                }
            }
        };
        Problem::new(
            self.span(position.wrapping_sub(start)),
            format!("`{}`: {error}", self.names.spelling(variable)),
        )
        .code(DiagnosticCode::Allocation)
        .help(help)
    }
}
