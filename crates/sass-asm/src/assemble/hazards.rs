//! Puts a function's hazards into words.

use cubin_write::convention::names;
use sass_encode::{Control, Instruction, decode};
use sass_sched::{Dependence, Hazard, Latencies, Port, Program, Remedy};

use super::Run;
use super::code::Code;
use super::listing::Tally;
use crate::diagnostic::Problem;
use crate::locate::Locator;
use crate::{Finding, FindingKind, parallel};

/// A finding that does not know its line yet.
pub struct Found<'a> {
    code: &'a Code<'a>,
    kind: FindingKind,
    index: usize,
    earlier: Option<usize>,
    /// What the scheduler's model has found, if it is that.
    detail: Option<(Hazard, Remedy)>,
}

impl Found<'_> {
    fn is_error(&self) -> bool {
        self.detail.as_ref().is_none_or(|detail| detail.0.is_error())
    }

    fn mended(&self, index: usize, control: Control) -> String {
        let (arch, mut own, mut text) = (self.code.arch, Instruction::default(), String::new());
        decode(arch, 0, self.code.words[index], &mut own);
        control.push(own.descriptor, &mut text);
        let name = own.mnemonic.text();
        match index {
            _ if index == self.index => format!("`{text}` on this `{name}`"),
            _ if Some(index) == self.earlier => format!("`{text}` on the earlier `{name}`"),
            _ => format!("`{text}` on the `{name}` at {:#x}", arch.address(index)),
        }
    }

    fn problem(&self) -> Problem {
        let (code, span) = (self.code, self.code.spans.get(self.index).copied());
        let Some((hazard, remedy)) = &self.detail else {
            let (cause, help) = match (self.kind, code.facts.registers(code.arch)) {
                (FindingKind::RegisterCount, needed) => (
                    format!(
                        "this needs a register count of {needed}, and the function declares {}",
                        code.function.resources.registers.unwrap_or(0)
                    ),
                    format!("write `.registers {needed}`"),
                ),
                _ => (
                    "this uses shared memory, and the kernel declares none".into(),
                    "write `.shared BYTES`, or `.shared 0` if the launch gives it all".into(),
                ),
            };
            return Problem::new(span, cause).help(help);
        };
        let verb = |writes| if writes { "overwritten" } else { "read" };
        let (cause, label) = match *hazard {
            Hazard::Unwaited { run, writes, .. } if run.writes => (
                format!("{run} may be {} before it has been written", verb(writes)),
                "this writes it, and takes an unknown time",
            ),
            Hazard::Unwaited { run, .. } => (
                format!("{run} may be overwritten while it is still being read"),
                "this reads it, and takes an unknown time",
            ),
            Hazard::UnfinishedCopy => {
                ("this reads shared memory before the copy to it is complete".into(), "the copy starts here")
            }
            Hazard::TooSoon { run, relation, cycles, needed } => {
                let (late, early) = match relation {
                    Dependence::Raw(_, Port::Guard, _) => ("used as a guard", "written"),
                    Dependence::Raw(..) => ("read", "written"),
                    Dependence::Waw(_) => ("overwritten", "written"),
                    _ => ("overwritten", "read"),
                };
                let unit = if cycles == 1 { "cycle" } else { "cycles" };
                (
                    format!("{run} is {late} {cycles} {unit} after it is {early}, and that takes {needed}"),
                    if run.writes { "this writes it" } else { "this reads it" },
                )
            }
            Hazard::BarrierNotSet { barrier } => (
                format!("this waits on barrier {} before it is set, which takes 2 cycles", barrier + 1),
                "this sets it",
            ),
            Hazard::StaleReuse(run) => (
                format!("this takes the old value of {run} from the reuse cache"),
                "this keeps it there, and overwrites it",
            ),
            Hazard::Misaligned { run, align } => (format!("{run} must start at a multiple of {align}"), ""),
            Hazard::BankConflict([first, second]) => {
                (format!("{first} and {second} are in one register bank, which costs a cycle here"), "")
            }
        };
        let help = match remedy {
            Remedy::Advice(advice) => advice.to_string(),
            Remedy::Controls(all) => format!(
                "write {}",
                all.iter()
                    .map(|&(index, control)| self.mended(index, control))
                    .collect::<Vec<_>>()
                    .join(", and ")
            ),
        };
        let earlier = self.earlier.and_then(|earlier| code.spans.get(earlier));
        earlier
            .into_iter()
            .fold(Problem::new(span, cause).help(help), |problem, &span| problem.related(span, label))
    }

    pub fn finding(self, locator: &Locator) -> Finding {
        let arch = self.code.arch;
        Finding {
            kind: self.kind,
            function: crate::spelling::readable(&self.code.function.name),
            address: arch.address(self.index),
            earlier_address: self.earlier.map(|earlier| arch.address(earlier)),
            diagnostic: locator.one(self.problem(), self.is_error()),
        }
    }
}

fn hazards_of<'a>(code: &'a Code<'a>, may_lack_shared: bool) -> Vec<Found<'a>> {
    let program = Program::new(code.arch, &code.words, &code.outline);
    let found = |own: sass_sched::Finding| {
        let kind = match own.hazard {
            Hazard::Unwaited { .. } => FindingKind::MissingWait,
            Hazard::TooSoon { .. } | Hazard::BarrierNotSet { .. } => FindingKind::ShortStall,
            Hazard::UnfinishedCopy => FindingKind::UnfinishedCopy,
            Hazard::StaleReuse(_) => FindingKind::WrongReuse,
            Hazard::Misaligned { .. } => FindingKind::Misaligned,
            Hazard::BankConflict(_) => FindingKind::BankConflict,
        };
        Found { code, kind, index: own.index, earlier: own.earlier, detail: Some((own.hazard, own.remedy)) }
    };
    let mut all: Vec<Found> = program.check(Latencies::of(code.arch)).into_iter().map(found).collect();
    let beyond = code
        .facts
        .highest
        .filter(|_| !code.facts.fits(code.arch, code.function.resources.registers.unwrap_or(255)));
    let undeclared = program
        .first_shared_access()
        .filter(|_| code.function.kernel && code.function.shared.is_none() && !may_lack_shared);
    for (kind, index) in [
        (FindingKind::RegisterCount, beyond.map(|highest| highest.1)),
        (FindingKind::UndeclaredShared, undeclared),
    ] {
        all.extend(index.map(|index| Found { code, kind, index, earlier: None, detail: None }));
    }
    all.sort_by_key(|found| found.index);
    all
}

impl Run<'_> {
    pub(super) fn hazards(&self) -> Vec<Found<'_>> {
        // The linker lays out shared memory, and bare words and listings cannot declare it.
        let is_unknown = self.module.target.relocatable
            || self.options.raw
            || self.is_bare()
            || self.prepared.shell.is_some();
        let stated: rustc_hash::FxHashSet<&str> = self
            .module
            .sections
            .iter()
            .filter_map(|section| section.name.strip_prefix(names::SHARED))
            .collect();
        let each = parallel::map(
            &self.functions,
            |code| code.words.len(),
            |code| hazards_of(code, is_unknown || stated.contains(&*code.function.name)),
        );
        each.into_iter().flatten().collect()
    }

    /// Compiled code has many bank conflicts, so one warning stands for them all.
    pub(super) fn warn_of_hazards(&mut self) {
        let (mut conflicts, mut others) = (Tally::default(), Tally::default());
        let mut problems = Vec::new();
        for found in self.hazards() {
            let span = found.code.spans.get(found.index).copied().unwrap_or_default();
            match found.kind {
                FindingKind::BankConflict => conflicts.note(span),
                _ if problems.len() < super::MOST_DIAGNOSTICS => problems.push(found.problem()),
                _ => others.note(span),
            }
        }
        let help = || "`sass-asm check` shows each".to_string();
        let tallies = [
            others.warning("this has a hazard too"),
            conflicts.warning("this has a register bank conflict, which costs a cycle"),
        ];
        self.warnings.extend(
            problems.into_iter().chain(tallies.into_iter().flatten().map(|problem| problem.help(help()))),
        );
    }
}
