//! Checks a cubin as it is, with no text between.

use cubin_write::Module;
use sass_encode::{Arch, Instruction, Syntax, decode_exactly};
use sass_ir::{Body, Cfg, Ops, subroutine_starts};

use super::finding::Finding;
use super::inherited::Checked;
use super::memory::Surroundings;
use super::report::Report;
use super::search::{Subject, find, wrong_declarations};
use crate::derive::{CalleeNeeds, CodeNeeds, architecture, callee_needs};
use crate::diagnostic::{Diagnostic, Error, Excerpt, Location, Problem};
use crate::load::{read_error, unpack};
use crate::parallel;
use crate::spelling::readable;

/// The line of the instruction at `position`, as a disassembly has it but for labels.
fn excerpt(body: &Body, position: usize, label: Option<&str>) -> Excerpt {
    let (arch, mut instruction) = (body.arch(), Instruction::default());
    // A function may be empty.
    let word = if position < body.len() { body[position].word } else { arch.padding() };
    let mut text = format!("/*{:04x}*/ ", arch.address(position));
    let start = text.len();
    if decode_exactly(arch, arch.address(position), word, &mut instruction) {
        instruction.control.push(instruction.descriptor, &mut text);
        text.push(' ');
        instruction.push(arch, Syntax::Native, &mut text);
        text.push(';');
    } else {
        text += &format!(".inst {word:#034x}");
    }
    Excerpt { file: None, line: position + 1, part: start..text.len(), text, label: label.map(Into::into) }
}

impl Checked {
    /// One of its findings, which names the function and shows the instructions. `finish` may add to the words.
    pub fn diagnostic(
        &self,
        function: &str,
        report: &Report,
        finish: impl FnOnce(Problem) -> Problem,
    ) -> Diagnostic {
        let (body, wording) = (&self.body, report.wording(&self.body));
        let problem = finish(Problem::new(None, wording.cause).code(report.kind().code()).help(wording.help));
        let earlier = report.earlier.map(|earlier| excerpt(body, earlier, Some(wording.earlier)));
        Diagnostic {
            location: Location::Code {
                function: readable(function),
                address: body.arch().address(report.position),
            },
            excerpts: [excerpt(body, report.position, None)].into_iter().chain(earlier).collect(),
            ..problem.unplaced(report.is_error() && !report.is_inherited)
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

    /// Checks the function with this index.
    pub fn function(&self, index: usize) -> Result<Checked, Error> {
        let function = &self.module.functions[index];
        let body = Body::lift(self.arch, &unpack(self.arch, function)?, function, &self.starts[index]);
        let subject = Subject {
            function,
            body: &body,
            code_needs: &CodeNeeds::of(self.module.target, &body),
            surroundings: &self.surroundings,
            is_whole: true,
            has_guessed_descriptor: false,
            is_listing: false,
            has_dynamic_shared: true,
            is_launched: function.kernel,
        };
        let mut reports = find(subject, &Ops::new(&body), &Cfg::new(&body));
        reports.extend(wrong_declarations(self.module.target, function, &self.needs[index]));
        reports.sort_by_key(|report| report.position);
        Ok(Checked { body, reports })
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
    let of_function = |&index: &usize| {
        let (name, checked) = (&module.functions[index].name, whole.function(index)?);
        let finding =
            |report: &Report| report.finding(arch, name, checked.diagnostic(name, report, |own| own));
        Ok(checked.reports.iter().map(finding).collect::<Vec<_>>())
    };
    let indices: Vec<usize> = (0..module.functions.len()).collect();
    let each = parallel::map(&indices, |&index| module.functions[index].code.len() / 16, of_function);
    Ok(each.into_iter().collect::<Result<Vec<_>, Error>>()?.into_iter().flatten().collect())
}
