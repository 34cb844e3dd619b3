//! Gives hazards their lines, and says which of them the text is to answer for.

use cubin_write::Target;
use sass_syntax::{Expression, Node, Span};

use super::code::Code;
use super::host::Host;
use super::session::{MOST_DIAGNOSTICS, Session};
use super::tally::Tally;
use crate::check::{Finding, FindingKind, Report};
use crate::derive::{Stated, original_fingerprint};
use crate::diagnostic::{Diagnostic, Outcome, Problem};
use crate::diagnostic_code::{DiagnosticCode, UnknownCode};
use crate::locate::Locator;
use crate::options::Check;

/// The first so many findings of some sort, and a count of the others.
#[derive(Default)]
struct Shown {
    problems: Vec<Problem>,
    others: Vec<(DiagnosticCode, Tally)>,
}

impl Shown {
    fn count(&mut self, code: &Code, report: &Report) {
        let name = report.kind().code();
        let at = self.others.iter().position(|own| own.0 == name).unwrap_or_else(|| {
            self.others.push((name, Tally::default()));
            self.others.len() - 1
        });
        self.others[at].1.note(code.span(report.position).unwrap_or_default());
    }

    /// Those that are shown, and one for each code of the others.
    fn all(self, is_inherited: bool) -> impl Iterator<Item = Problem> {
        let summary = move |(code, tally): (DiagnosticCode, Tally)| {
            Some(Problem {
                is_inherited,
                ..tally
                    .problem(code, "this has such a hazard too")?
                    .help("`sass-asm check` shows each".to_string())
            })
        };
        self.problems.into_iter().chain(self.others.into_iter().filter_map(summary))
    }

    fn add(&mut self, code: &Code, report: &Report, finish: impl FnOnce(Problem) -> Problem) {
        match self.problems.len() < MOST_DIAGNOSTICS {
            true => self.problems.push(finish(code.problem(report))),
            false => self.count(code, report),
        }
    }
}

/// Adds how to keep the code as it is. A directive's line takes no `.allow`.
fn with_way_through(problem: Problem, report: &Report) -> Problem {
    if report.directive().is_some() {
        return problem.with_way_through();
    }
    let name = report.kind().code();
    problem.more_help(&format!(
        "to keep it as it is, put `.allow({name})` before the line's `;`, or pass `--allow {name}`"
    ))
}

impl Code<'_> {
    fn span_of(&self, report: &Report) -> Option<Span> {
        let declared = |name| self.declarations.get(name).copied();
        report.directive().map_or_else(|| self.span(report.position), declared).or(declared(""))
    }

    fn problem(&self, report: &Report) -> Problem {
        let wording = report.wording(&self.body);
        let problem =
            Problem::new(self.span_of(report), wording.cause).code(report.kind().code()).help(wording.help);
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
    pub(super) fn compare_with_original(&mut self, target: Target) {
        let (function, words) = (&self.function, self.words().iter().copied());
        let relocations = self.body.iter().flat_map(|inst| inst.relocations()).map(|own| &own.entry);
        let stated = Stated { resources: function.resources, barriers: self.barriers };
        let is_same = |original| {
            original_fingerprint(target, function, stated, self.arch, words, relocations).0 == original
        };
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
        let code = name.parse().map_err(|error: UnknownCode| {
            Problem::new(argument.span, error.to_string())
                .suggest(name, DiagnosticCode::ALLOWABLE.iter().map(|code| code.as_str()))
        })?;
        DiagnosticCode::ALLOWABLE.contains(&code).then_some(code).ok_or_else(|| {
            Problem::new(
                argument.span,
                "with an error of this kind there is nothing to write, so it cannot be allowed",
            )
        })
    }

    /// Marks the findings that no edit has brought.
    pub(super) fn mark_inherited(&mut self) {
        let has_edited_callee = self.functions.iter().any(|code| !code.function.kernel && !code.is_unedited);
        for code in self.functions.iter_mut().filter(|code| !code.hazards.is_empty()) {
            let is_bare_disassembly =
                self.options.raw && code.original.is_none() && code.has_own_addresses(self.prepared.text());
            if (code.is_unedited && self.host.is_none()) || is_bare_disassembly {
                for report in &mut code.hazards {
                    report.is_inherited = !(has_edited_callee && report.depends_on_callees());
                }
            } else if let Some(old) = self.host.and_then(Host::checked) {
                old.mark_inherited(&code.body, &mut code.hazards);
            }
        }
    }

    /// Takes the problems that are no findings of the check: the errors that can be let through, and the warnings. Those that their lines allow are left out.
    pub(super) fn take_remarks(&mut self) -> [Vec<Problem>; 2] {
        let allowed = self.functions.iter().flat_map(|code| {
            code.allowed.iter().filter_map(|&(index, name)| Some((*code.spans.get(index)?, name)))
        });
        let allowed: Vec<(Span, DiagnosticCode)> = allowed.collect();
        [&mut self.refusals, &mut self.warnings].map(|all| {
            let is_allowed = |problem: &Problem| {
                let covers =
                    |line: Span| problem.span.is_some_and(|own| (line.start..line.end).contains(&own.start));
                self.options.policy.allows(problem.code)
                    || allowed.iter().any(|own| own.1 == problem.code && covers(own.0))
            };
            all.drain(..).filter(|problem| !is_allowed(problem)).take(MOST_DIAGNOSTICS).collect()
        })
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

    /// The errors for hazards, and the warnings.
    pub(super) fn hazard_problems(&self, locator: &Locator) -> (Vec<Diagnostic>, Vec<Problem>) {
        let [mut errors, mut warnings, mut inherited] = [(); 3].map(|()| Shown::default());
        for (code, report) in self.hazards() {
            let is_waived = code.is_count_unchecked && report.is_of_declared_count();
            match report.kind() {
                // It has been refused already.
                _ if code.is_count_refused && report.is_of_declared_count() => {}
                // Compiled code leaves a register unwritten where its source leaves a value undefined.
                FindingKind::UnwrittenRegister if report.is_inherited => {}
                _ if report.is_inherited => inherited.add(code, report, Problem::inherited),
                _ if report.is_error() && !is_waived && self.options.check == Check::Refuse => {
                    errors.add(code, report, |problem| with_way_through(problem, report))
                }
                _ => warnings.add(code, report, |problem| problem),
            }
        }
        (locator.all(errors.problems, true), warnings.all(false).chain(inherited.all(true)).collect())
    }
}
