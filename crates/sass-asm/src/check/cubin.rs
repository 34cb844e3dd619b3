//! Checks a cubin as it is, with no text between.

use cubin_write::Function;
use sass_encode::{Instruction, Syntax, decode_exactly};
use sass_ir::{Body, Cfg, Ops, subroutine_starts};

use super::finding::Finding;
use super::report::Report;
use super::search::{Subject, declares_shared, find, too_little_for_callees};
use crate::derive::{CodeNeeds, architecture, callee_needs};
use crate::diagnostic::{Diagnostic, Error, Excerpt, Location};
use crate::load::{read_error, unpack};
use crate::parallel;
use crate::spelling::readable;

/// The line of the instruction at `position`, as a disassembly has it but for labels.
fn excerpt(body: &Body, position: usize, label: Option<&str>) -> Excerpt {
    let (arch, word, mut instruction) = (body.arch(), body[position].word, Instruction::default());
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

fn finding(function: &Function, body: &Body, report: &Report) -> Finding {
    let (arch, wording) = (body.arch(), report.wording(body));
    let location =
        Location::Code { function: readable(&function.name), address: arch.address(report.position) };
    let earlier = report.earlier.map(|earlier| excerpt(body, earlier, Some(wording.earlier)));
    let diagnostic = Diagnostic {
        help: Some(wording.help),
        excerpts: [excerpt(body, report.position, None)].into_iter().chain(earlier).collect(),
        ..Diagnostic::new(report.is_error(), location, wording.cause)
    };
    report.finding(arch, &function.name, diagnostic)
}

/// The hazards of a cubin, each with its function and its address. [`Assembler::hazards`](crate::Assembler::hazards) finds those of a source file.
///
/// ```
/// let cubin = sass_asm::assemble(".sm_86\n--:--:-:1:-:2 S2R R0, SR_TID.X;\n--:--:-:-:-:5 MOV R1, R0;\nEXIT;")?;
/// assert_eq!(sass_asm::check(&cubin)?[0].kind, sass_asm::FindingKind::MissingWait);
/// # Ok::<(), sass_asm::Error>(())
/// ```
pub fn check(cubin: &[u8]) -> Result<Vec<Finding>, Error> {
    let module = cubin_write::skim(cubin).map_err(read_error)?;
    let arch = architecture(module.target)?;
    let (starts, needs, may_lack_shared) =
        (subroutine_starts(arch, &module), callee_needs(arch, &module), declares_shared(&module));
    let of_function = |&index: &usize| {
        let function = &module.functions[index];
        let body = Body::lift(arch, &unpack(arch, function)?, function, &starts[index]);
        let subject = Subject { function, body: &body, code_needs: &CodeNeeds::of(module.target, &body) };
        let mut reports = find(subject, &Ops::new(&body), &Cfg::new(&body), may_lack_shared(&function.name));
        reports.extend(too_little_for_callees(function, &needs[index]));
        reports.sort_by_key(|report| report.position);
        Ok(reports.iter().map(|report| finding(function, &body, report)).collect::<Vec<_>>())
    };
    let indices: Vec<usize> = (0..module.functions.len()).collect();
    let each = parallel::map(&indices, |&index| module.functions[index].code.len() / 16, of_function);
    Ok(each.into_iter().collect::<Result<Vec<_>, Error>>()?.into_iter().flatten().collect())
}
