//! Checks a cubin as it is, with no text between.

use cubin_write::Module;
use sass_encode::Arch;
use sass_ir::{Body, Cfg, Ops, subroutine_starts};

use sass_sched::Timeline;

use super::finding::Finding;
use super::inherited::Checked;
use super::memory::Surroundings;
use super::report::Report;
use super::search::{Subject, find, wrong_declarations};
use crate::derive::{CalleeNeeds, CodeNeeds, architecture, callee_needs};
use crate::diagnostic::{Diagnostic, Error, Excerpt, Location, Problem};
use crate::instruction::text_at;
use crate::load::{read_error, unpack};
use crate::parallel;
use crate::spelling::readable;

/// The line of the instruction at `position`, as a disassembly has it but for labels.
fn excerpt(body: &Body, position: usize, label: Option<&str>) -> Excerpt {
    let arch = body.arch();
    // A function may be empty.
    let word = if position < body.len() { body[position].word } else { arch.padding() };
    let address = format!("/*{:04x}*/ ", arch.address(position));
    let (start, text) = (address.len(), address + &text_at(arch, position, word));
    Excerpt { file: None, line: position + 1, part: start..text.len(), text, label: label.map(Into::into) }
}

impl Report {
    /// It with the name of its function, and with the instructions of `body`. `finish` may add to the words.
    pub fn diagnostic(
        &self,
        body: &Body,
        function: &str,
        finish: impl FnOnce(Problem) -> Problem,
    ) -> Diagnostic {
        let wording = self.wording(body);
        let problem = finish(Problem::new(None, wording.cause).code(self.kind().code()).help(wording.help));
        let earlier = self.earlier.map(|earlier| excerpt(body, earlier, Some(wording.earlier)));
        Diagnostic {
            location: Location::Code {
                function: readable(function),
                address: body.arch().address(self.position),
            },
            excerpts: [excerpt(body, self.position, None)].into_iter().chain(earlier).collect(),
            ..problem.unplaced(self.is_error() && !self.is_inherited)
        }
    }
}

/// A module, with what the check of one function needs to know of the others.
pub struct ModuleCheck<'a> {
    arch: Arch,
    module: &'a Module,
    starts: Vec<Vec<usize>>,
    needs: Vec<CalleeNeeds>,
    surroundings: Surroundings<'a>,
}

impl<'a> ModuleCheck<'a> {
    pub fn new(arch: Arch, module: &'a Module) -> Self {
        let (starts, needs) = (subroutine_starts(arch, module), callee_needs(arch, module));
        Self { arch, module, starts, needs, surroundings: Surroundings::new(module.target, &module.sections) }
    }

    /// The code of the function with this index.
    pub fn body(&self, index: usize) -> Result<Body, Error> {
        let function = &self.module.functions[index];
        Ok(Body::lift(self.arch, &unpack(self.arch, function)?, function, &self.starts[index]))
    }

    /// Checks the function with this index.
    pub fn function(&self, index: usize) -> Result<Checked, Error> {
        let body = self.body(index)?;
        Ok(Checked {
            reports: self.reports(index, Timeline::new(&body, &Ops::new(&body), &Cfg::new(&body))),
            body,
        })
    }

    /// The findings of the function with this index, as users see them.
    pub fn findings(&self, index: usize) -> Result<Vec<Finding>, Error> {
        let (name, Checked { body, reports }) = (&self.module.functions[index].name, self.function(index)?);
        Ok(reports
            .iter()
            .map(|own| own.finding(self.arch, name, own.diagnostic(&body, name, |own| own)))
            .collect())
    }

    /// All that is wrong with the function that has this index and this code.
    pub fn reports(&self, index: usize, Timeline { body, ops, cfg }: Timeline) -> Vec<Report> {
        let function = &self.module.functions[index];
        let subject = Subject {
            function,
            body,
            code_needs: &CodeNeeds::of(self.module.target, body),
            surroundings: &self.surroundings,
            is_whole: true,
            has_guessed_descriptor: false,
            is_listing: false,
            has_dynamic_shared: true,
            is_launched: function.kernel,
        };
        let mut reports = find(subject, ops, cfg);
        reports.extend(wrong_declarations(self.module.target, function, &self.needs[index]));
        reports.sort_by_key(|report| report.position);
        reports
    }
}

/// The hazards of a cubin, each with its function and its address. [`Assembler::hazards`](crate::Assembler::hazards) finds those of a source file.
///
/// ```
/// let source = ".sm_86\n--:--:-:1:-:2 S2R R0, SR_TID.X;\n--:--:-:-:-:5 MOV R1, R0 .allow(missing-wait);\nEXIT;";
/// let cubin = sass_asm::assemble(source)?;
/// assert_eq!(sass_asm::check(&cubin)?[0].kind, sass_asm::FindingKind::MissingWait);
/// # Ok::<(), sass_asm::Error>(())
/// ```
pub fn check(cubin: &[u8]) -> Result<Vec<Finding>, Error> {
    let module = cubin_write::skim(cubin).map_err(read_error)?;
    let arch = architecture(module.target)?;
    let whole = ModuleCheck::new(arch, &module);
    let indices: Vec<usize> = (0..module.functions.len()).collect();
    let each = parallel::map(
        &indices,
        |&index| module.functions[index].code.len() / 16,
        |&index| whole.findings(index),
    );
    Ok(each.into_iter().collect::<Result<Vec<_>, Error>>()?.into_iter().flatten().collect())
}
