//! Gives hazards their lines, and says which of them the text is to answer for.

use sass_syntax::{Expression, Node};

use super::code::Code;
use super::session::{MOST_DIAGNOSTICS, Session};
use super::tally::Tally;
use crate::check::{Checked, Finding, FindingKind, Report};
use crate::derive::original_fingerprint;
use crate::diagnostic::{Diagnostic, Outcome, Problem};
use crate::diagnostic_code::{DiagnosticCode, UnknownCode};
use crate::locate::Locator;
use crate::options::Check;

/// The first so many findings of some sort, and a count of the others.
#[derive(Default)]
struct Shown {
    problems: Vec<Problem>,
    others: Tally,
}

impl Shown {
    fn add(&mut self, code: &Code, report: &Report, finish: impl FnOnce(Problem) -> Problem) {
        match self.problems.len() < MOST_DIAGNOSTICS {
            true => self.problems.push(finish(code.problem(report))),
            false => self.others.note(code.span(report.position).unwrap_or_default()),
        }
    }
}

impl Code<'_> {
    fn problem(&self, report: &Report) -> Problem {
        let wording = report.wording(&self.body);
        let problem = Problem::new(self.span(report.position), wording.cause)
            .code(report.kind().code())
            .help(wording.help);
        match report.earlier.and_then(|earlier| self.span(earlier)) {
            Some(span) => problem.related(span, wording.earlier),
            None => problem,
        }
    }

    /// Whether one of the finding's two lines has an `.allow` for it.
    fn allows(&self, report: &Report) -> bool {
        let lines = report.earlier.into_iter().chain([report.position]);
        let mut ids = lines.filter_map(|position| self.body.ids().get(position));
        ids.any(|id| self.allowed.contains(&(id.index(), report.kind().code())))
    }

    /// Whether a listing's hex vouches for every line, and none has come, gone or moved.
    fn is_as_listed(&self) -> bool {
        let shift = |&(address, position): &(u64, usize)| self.arch.index_at(address).wrapping_sub(position);
        self.lines_as_listed == self.spans.len()
            && self.listed.windows(2).all(|pair| shift(&pair[0]) == shift(&pair[1]))
    }

    /// Whether each line stands behind its own address, as in a disassembly of bare words.
    fn has_own_addresses(&self, text: &str) -> bool {
        (0..self.body.len()).all(|position| {
            let before = self.span(position).and_then(|span| text.get(..span.start)).unwrap_or_default();
            before.trim_end().ends_with(&format!("/*{:04x}*/", self.arch.address(position)))
        })
    }

    /// Notes whether it is what was disassembled. Its declarations must still be those of the text.
    pub(super) fn compare_with_original(&mut self) {
        let (function, words) = (&self.function, self.words().iter().copied());
        let is_same =
            |stated| original_fingerprint(self.arch, function, function.resources, words).0 == stated;
        self.is_unedited = self.original.map_or_else(|| self.is_as_listed(), is_same);
    }
}

impl<'s> Session<'s> {
    /// An argument of `.allow`. The parser has taken its hyphens for subtractions.
    pub(super) fn diagnostic_code(&self, argument: &Expression<'s>) -> Outcome<DiagnosticCode> {
        let name = match argument.value {
            Node::String(quoted) => quoted.trim_matches('"'),
            _ => self.prepared.text().get(argument.span.start..argument.span.end).unwrap_or_default(),
        };
        name.parse().map_err(|error: UnknownCode| {
            Problem::new(argument.span, error.to_string())
                .suggest(name, DiagnosticCode::ALL.iter().map(|code| code.as_str()))
        })
    }

    /// Marks the findings that no edit has brought. `replaced` checks the code that the text is to take the place of.
    pub(super) fn mark_inherited(&mut self, replaced: &dyn Fn() -> Option<Checked>) {
        let has_edited_callee = self.functions.iter().any(|code| !code.function.kernel && !code.is_unedited);
        // A patch is one function, and is refused later if it is not.
        let has_one = self.functions.len() == 1;
        for code in self.functions.iter_mut().filter(|code| !code.hazards.is_empty()) {
            let is_bare_disassembly =
                self.options.raw && code.original.is_none() && code.has_own_addresses(self.prepared.text());
            if code.is_unedited || is_bare_disassembly {
                for report in &mut code.hazards {
                    report.is_inherited = !(has_edited_callee && report.depends_on_callees());
                }
            } else if let Some(old) = has_one.then(replaced).flatten() {
                old.mark_inherited(&code.body, &mut code.hazards);
            }
        }
    }

    /// Those that are not allowed.
    fn hazards(&self) -> impl Iterator<Item = (&Code<'_>, &Report)> {
        let all =
            self.functions.iter().flat_map(|code| code.hazards.iter().map(move |report| (code, report)));
        all.filter(|(code, report)| {
            !(self.options.policy.allows(report.kind().code()) || code.allows(report))
        })
    }

    pub(super) fn findings(&self, locator: &Locator) -> Vec<Finding> {
        let finding = |(code, report): (&Code, &Report)| {
            let own = locator.one(code.problem(report), report.is_error());
            let own = if self.options.policy.denies_warnings { own.denied() } else { own };
            report.finding(code.arch, &code.function.name, own)
        };
        self.hazards().map(finding).collect()
    }

    /// The errors for hazards, and the warnings. Code may have many bank conflicts, so one warning stands for them all.
    pub(super) fn hazard_problems(&self, locator: &Locator) -> (Vec<Diagnostic>, Vec<Problem>) {
        let [mut errors, mut warnings, mut inherited] = [(); 3].map(|()| Shown::default());
        let (mut conflicts, mut old_conflicts) = (Tally::default(), Tally::default());
        for (code, report) in self.hazards() {
            let name = report.kind().code();
            let is_waived = code.is_count_unchecked && report.is_of_declared_count();
            match report.kind() {
                FindingKind::BankConflict => {
                    let tally = if report.is_inherited { &mut old_conflicts } else { &mut conflicts };
                    tally.note(code.span(report.position).unwrap_or_default());
                }
                // Compiled code leaves a register unwritten where its source leaves a value undefined.
                FindingKind::UnwrittenRegister if report.is_inherited => {}
                _ if report.is_inherited => inherited.add(code, report, Problem::inherited),
                _ if report.is_error() && !is_waived && self.options.check == Check::Refuse => errors.add(code, report, |problem| {
                    problem.more_help(&format!(
                        "to keep it as it is, put `.allow({name})` before the line's `;`, or pass `--allow {name}`"
                    ))
                }),
                _ => warnings.add(code, report, |problem| problem),
            }
        }
        let [new, old] = [(warnings, conflicts, false), (inherited, old_conflicts, true)].map(
            |(shown, conflicts, is_inherited)| {
                let conflicts = conflicts.warning("this has a register bank conflict, which costs a cycle");
                let tallies = [
                    shown.others.warning("this has a hazard too"),
                    conflicts.map(|own| own.code(DiagnosticCode::BankConflict)),
                ];
                let tallies = tallies.into_iter().flatten().map(move |own| Problem {
                    is_inherited,
                    ..own.help("`sass-asm check` shows each".to_string())
                });
                shown.problems.into_iter().chain(tallies)
            },
        );
        (locator.all(errors.problems, true), new.chain(old).collect())
    }
}
