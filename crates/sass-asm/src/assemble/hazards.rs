//! Gives hazards their lines.

use super::code::Code;
use super::session::{MOST_DIAGNOSTICS, Session};
use super::tally::Tally;
use crate::check::{Finding, FindingKind, Report};
use crate::diagnostic::Problem;
use crate::locate::Locator;

impl Code<'_> {
    fn problem(&self, report: &Report) -> Problem {
        let wording = report.wording(&self.body);
        let problem = Problem::new(self.span(report.position), wording.cause).help(wording.help);
        match report.earlier.and_then(|earlier| self.span(earlier)) {
            Some(span) => problem.related(span, wording.earlier),
            None => problem,
        }
    }
}

impl Session<'_> {
    fn hazards(&self) -> impl Iterator<Item = (&Code<'_>, &Report)> {
        self.functions.iter().flat_map(|code| code.hazards.iter().map(move |report| (code, report)))
    }

    pub(super) fn findings(&self, locator: &Locator) -> Vec<Finding> {
        let finding = |(code, report): (&Code, &Report)| {
            report.finding(
                code.arch,
                &code.function.name,
                locator.one(code.problem(report), report.is_error()),
            )
        };
        self.hazards().map(finding).collect()
    }

    /// Compiled code has many bank conflicts, so one warning stands for them all.
    pub(super) fn hazard_warnings(&self) -> Vec<Problem> {
        let (mut conflicts, mut others, mut problems) = (Tally::default(), Tally::default(), Vec::new());
        for (code, report) in self.hazards() {
            let span = code.span(report.position).unwrap_or_default();
            match report.kind() {
                FindingKind::BankConflict => conflicts.note(span),
                _ if problems.len() < MOST_DIAGNOSTICS => problems.push(code.problem(report)),
                _ => others.note(span),
            }
        }
        let tallies = [
            others.warning("this has a hazard too"),
            conflicts.warning("this has a register bank conflict, which costs a cycle"),
        ];
        problems.extend(
            tallies
                .into_iter()
                .flatten()
                .map(|problem| problem.help("`sass-asm check` shows each".to_string())),
        );
        problems
    }
}
