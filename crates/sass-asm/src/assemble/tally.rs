//! One warning for many like it.

use sass_syntax::Span;

use crate::diagnostic::Problem;
use crate::diagnostic_code::DiagnosticCode;

/// How often something happened, and where first. One warning stands for all.
#[derive(Default)]
pub struct Tally {
    first: Option<Span>,
    count: usize,
}

impl Tally {
    pub fn note(&mut self, span: Span) {
        self.first.get_or_insert(span);
        self.count += 1;
    }

    pub fn problem(&self, code: DiagnosticCode, message: &str) -> Option<Problem> {
        let others =
            if self.count > 1 { format!(" (and {} more like it)", self.count - 1) } else { String::new() };
        self.first.map(|span| Problem::new(span, format!("{message}{others}")).code(code))
    }
}
