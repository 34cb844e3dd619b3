//! Makes a function whose names are resolved into what a cubin holds: its words, and the attributes that it has not stated.

use cubin_write::Fingerprint;
use cubin_write::attribute::{Attribute, code as attribute_code};
use rustc_hash::FxHashSet;
use sass_ir::{Cfg, FixupError, Ops};

use super::code::{Code, Pinned};
use crate::check::{Subject, Surroundings, find};
use crate::derive::{self, CodeNeeds};
use crate::diagnostic::{Outcome, Problem};
use crate::diagnostic_code::DiagnosticCode;
use crate::dialect::Conventions;

const HOW_TO_RESOLVE: &str = "write each such number as a label (`(LABEL) in code, `offset(FUNCTION+LABEL)` in data), or leave it as it is; then delete this line";

/// What the file and the options say about how each function is completed.
pub(super) struct Settings<'a> {
    /// Whether the text has no error so far. The passes do not run on one that has.
    pub is_sound: bool,
    pub conventions: &'a Conventions,
    pub is_raw: bool,
    /// Whether the text tells kernels from device functions, and what they declare. A listing does not, unless it is a patch.
    pub tells_kernels: bool,
    pub patches: bool,

    pub checks: bool,
    /// Whether a listing gets the parameters that its code reads.
    pub drafts: bool,
    pub surroundings: &'a Surroundings<'a>,
}

/// What completing a function has to say.
#[derive(Default)]
pub(super) struct Remarks {
    pub errors: Vec<Problem>,
    pub refusals: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl Code<'_> {
    pub(super) fn complete(&mut self, settings: &Settings) -> Remarks {
        let mut remarks = Remarks::default();
        let passes =
            if settings.is_sound { self.run_passes(settings.conventions.flags_reuse) } else { Ok(None) };
        let analyses = passes.unwrap_or_else(|problem| {
            remarks.errors.push(problem);
            None
        });
        match self.body.layout(self.body.len()) {
            Ok(layout) => self.layout = Some(layout),
            Err(faults) => remarks.errors.extend(faults.iter().map(|fault| self.misfit(fault))),
        }
        self.compare_with_original(settings.surroundings.target);
        self.code_needs = CodeNeeds::of(settings.surroundings.target, &self.body);
        self.derive_attributes();
        remarks.warnings.extend(self.settle_count(settings));
        if settings.is_sound && remarks.errors.is_empty() && !settings.is_raw {
            remarks.refusals.extend(self.require_count().err());
            self.is_count_refused = !remarks.refusals.is_empty();
        }
        remarks.refusals.extend(self.stale_pins());
        let is_bare_listing = (self.is_listing()
            || (settings.conventions.holds_only_code && self.function.parameters.is_empty()))
            && !settings.patches
            && !settings.is_raw;
        if settings.is_sound && remarks.errors.is_empty() && (settings.checks || is_bare_listing) {
            let (ops, cfg) = analyses.unwrap_or_else(|| (Ops::new(&self.body), Cfg::new(&self.body)));
            if is_bare_listing {
                remarks.warnings.extend(self.draft_parameters(settings, &ops));
                remarks.refusals.extend(self.lacks_of_listing(settings, &ops));
            }
            if settings.checks {
                self.hazards =
                    find(self.subject(settings, settings.tells_kernels && !is_bare_listing), &ops, &cfg);
            }
        }
        remarks
    }

    pub(super) fn subject<'a>(&'a self, settings: &'a Settings, tells_kernels: bool) -> Subject<'a> {
        Subject {
            function: &self.function,
            body: &self.body,
            code_needs: &self.code_needs,
            surroundings: settings.surroundings,
            is_launched: self.function.kernel && tells_kernels,
            is_whole: !settings.is_raw,
            is_listing: self.is_listing() && !settings.patches,
            has_dynamic_shared: self.names.has_dynamic_shared,
            has_guessed_descriptor: self.has_guessed_descriptor,
        }
    }

    fn misfit(&self, FixupError { id, slot, fault }: &FixupError) -> Problem {
        let own = &self.references[self.references.partition_point(|own| own.position < id.index())..];
        Problem::new(own.iter().find(|own| own.slot == *slot).map(|own| own.span), fault.to_string())
            .code(DiagnosticCode::InvalidInstruction)
    }

    fn stale_pins(&self) -> impl Iterator<Item = Problem> {
        self.pins.iter().filter_map(|&(pinned, expected, span)| {
            let (actual, cause) = match pinned {
                Pinned::Code => (
                    derive::code_fingerprint(self.arch, Fingerprint::EMPTY, self.body.words()),
                    "the code has changed, and an attribute or a table of this function may hold offsets into it that cannot follow",
                ),
                Pinned::Subroutines => (
                    derive::entry_fingerprint(self.body.subroutines()),
                    "a subroutine has moved, and this function calls through pointers, which cannot be told from other numbers",
                ),
            };
            (actual.0 != expected).then(|| Problem::new(span, cause).code(DiagnosticCode::StaleOffsets).help(HOW_TO_RESOLVE.to_string()))
        })
    }

    /// Gives the function what its code calls for, and what its text has not stated.
    fn derive_attributes(&mut self) {
        let (arch, function, code_needs) = (self.arch, &mut self.function, &mut self.code_needs);
        function.barriers = self.barriers.unwrap_or(code_needs.barriers);
        let is_wanted = |derived: &Attribute| {
            !self.without.contains(&derived.code)
                && function.attributes.iter().all(|stated| stated.code != derived.code)
        };
        code_needs.attributes.retain(is_wanted);
        function.attributes.append(&mut code_needs.attributes);

        let Some(layout) = &mut self.layout else { return };
        for mark in layout
            .marks
            .iter_mut()
            .filter(|mark| mark.code == attribute_code::MBARRIER && mark.values.len() == 1)
        {
            mark.values =
                derive::mbarrier_values(arch, layout.words[arch.index_at(mark.address)], mark.values[0]);
        }
        let stated: FxHashSet<(u64, u8)> =
            layout.marks.iter().map(|mark| (mark.address, mark.code)).collect();
        let unlisted = |address| self.body[arch.index_at(address)].is_unlisted;
        let derived = std::mem::take(&mut code_needs.marks).into_iter();
        layout.marks.extend(
            derived.filter(|mark| !stated.contains(&(mark.address, mark.code)) && !unlisted(mark.address)),
        );
        layout.marks.sort_by_key(|mark| mark.address);
    }

    /// Gives the function a register count. Returns a warning if that is not the stated one.
    fn settle_count(&mut self, settings: &Settings) -> Option<Problem> {
        let needed = self.code_needs.registers(self.arch);
        // A kernel that changes its limit starts with all that it may have.
        let start = self
            .register_pool
            .or(self.function.max_registers())
            .filter(|_| self.code_needs.raised_limit > 0)
            .unwrap_or(needed);
        let count = *self.function.resources.registers.get_or_insert(start.min(255));
        let lacks_two = !self.arch.is_grouped() && (count + 1..=count + 2).contains(&needed) && needed <= 255;
        (settings.conventions.counts_named_registers && lacks_two && !self.code_needs.fits(self.arch, count))
            .then_some(())?;
        self.function.resources.registers = Some(needed);
        let cause = format!(
            "the register count is raised from {count} to {needed}, since the hardware takes two more than the code names"
        );
        Some(
            Problem::new(self.code_needs.highest.and_then(|highest| self.span(highest.1)), cause)
                .code(DiagnosticCode::ChosenDeclaration),
        )
    }

    fn require_count(&self) -> Outcome {
        let (count, needed) =
            (self.function.resources.registers.unwrap_or(255), self.code_needs.registers(self.arch));
        let beyond = self
            .code_needs
            .highest
            .filter(|_| !self.code_needs.fits(self.arch, count) && !self.is_count_unchecked);
        let Some((highest, position)) = beyond else { return Ok(()) };
        let cause = match self.is_count_stated && needed <= 255 {
            true => {
                format!("R{highest} needs a register count of {needed}, and this function declares {count}")
            }
            false => format!("R{highest} is beyond the last register that a function may have"),
        };
        Err(Problem::new(self.span(position), cause)
            .code(DiagnosticCode::RegisterCount)
            .help(count_help(needed)))
    }
}

pub(super) fn count_help(needed: u32) -> String {
    format!(
        "write `.registers {}`, or leave that line out; `.unchecked_registers` keeps the count as it is",
        needed.min(255)
    )
}
