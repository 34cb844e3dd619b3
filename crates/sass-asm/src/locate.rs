//! Finds the file, the line and the column that a user wrote for a place in the assembled text.

use std::cell::OnceCell;

use sass_syntax::{Origin, Rewritten, Span};

use crate::diagnostic::{Diagnostic, Excerpt, Location, Problem};
use crate::diagnostic_code::DiagnosticCode;
use crate::dialect::Conventions;
use crate::source::Prepared;

/// The most of a line that is kept on each side of a place.
const WIDEST_CONTEXT: usize = 400;

struct File<'a> {
    name: Option<&'a str>,
    text: &'a str,
    line_starts: OnceCell<Vec<usize>>,
}

pub struct Locator<'a> {
    files: Vec<File<'a>>,
    rewritten: Option<&'a Rewritten<'a>>,
    conventions: &'a Conventions,
}

impl File<'_> {
    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            let bytes = self.text.as_bytes();
            let ends =
                memchr::memchr2_iter(b'\n', b'\r', bytes).filter(|&at| !bytes[at..].starts_with(b"\r\n"));
            [0].into_iter().chain(ends.map(|at| at + 1)).collect()
        })
    }

    /// The excerpt, and the column at which its part starts.
    fn excerpt(&self, Span { start, end }: Span, label: Option<String>) -> (Excerpt, usize) {
        let (text, starts) = (self.text, self.line_starts());
        let line = starts.partition_point(|&own| own <= start);
        let boundary =
            |at: usize| (0..=at.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let (start, first) =
            (boundary(start), boundary(starts[line - 1].max(start.saturating_sub(WIDEST_CONTEXT))));
        let shown =
            text[first..boundary(start + WIDEST_CONTEXT)].split(['\r', '\n']).next().unwrap_or_default();
        let part = (start - first).min(shown.len())..(boundary(end.max(start)) - first).min(shown.len());
        let column = text[starts[line - 1]..start].chars().count() + 1;
        (Excerpt { file: self.name.map(Into::into), line, text: shown.into(), part, label }, column)
    }
}

impl<'a> Locator<'a> {
    pub fn new(source: &'a str, prepared: &'a Prepared<'a>) -> Self {
        let (rewritten, conventions) = (prepared.rewritten.as_ref(), &prepared.conventions);
        let file = |name, text| File { name, text, line_starts: OnceCell::new() };
        let files =
            rewritten.map(|own| own.files.iter().map(|own| file(own.name.as_deref(), &own.text)).collect());
        Self { files: files.unwrap_or_else(|| vec![file(None, source)]), rewritten, conventions }
    }

    fn origin(&self, span: Span) -> (Origin, Option<Origin>) {
        self.rewritten.map_or((Origin { file: 0, span }, None), |rewritten| rewritten.origin(span))
    }

    fn at(
        &self,
        (origin, caller): (Origin, Option<Origin>),
        mut problem: Problem,
        is_error: bool,
    ) -> Diagnostic {
        let (own, column) = self.files[origin.file].excerpt(origin.span, None);
        let related = problem.related.take().map(|related| (self.origin(related.0).0, related.1));
        let others =
            related.into_iter().chain(caller.map(|caller| (caller, "in this use of a macro".into())));
        Diagnostic {
            location: Location::Text { span: origin.span.start..origin.span.end, line: own.line, column },
            excerpts: [own]
                .into_iter()
                .chain(others.map(|(other, label)| self.files[other.file].excerpt(other.span, Some(label)).0))
                .collect(),
            ..problem.unplaced(is_error)
        }
    }

    /// The included file that a place is in, if it is in one, and its line there.
    pub fn line(&self, span: Span) -> (Option<&str>, usize) {
        let (origin, file) = (self.origin(span).0, &self.files[self.origin(span).0.file]);
        (file.name, file.line_starts().partition_point(|&own| own <= origin.span.start))
    }

    pub fn one(&self, problem: Problem, is_error: bool) -> Diagnostic {
        match problem.span {
            Some(span) => self.at(self.origin(span), self.conventions.respelt(problem), is_error),
            None => problem.unplaced(is_error),
        }
    }

    /// In the order of the text. A line that is repeated says the same thing once.
    pub fn all(&self, mut problems: Vec<Problem>, is_error: bool) -> Vec<Diagnostic> {
        problems.sort_by_key(|problem| problem.span.map_or(usize::MAX, |span| span.start));
        let mut all: Vec<Diagnostic> = Vec::new();
        for new in problems.into_iter().map(|problem| self.one(problem, is_error)) {
            all.extend(Some(new).filter(|new| !all.contains(new)));
        }
        all
    }

    /// The errors for lines that their own assembler gets wrong.
    pub fn foreign_faults(&self) -> Vec<Diagnostic> {
        let error = |(origin, problem): &(Origin, Problem)| self.at((*origin, None), problem.clone(), true);
        self.conventions.faults.iter().map(error).collect()
    }

    /// The errors and the warnings of macros and of other dialects.
    pub fn of_rewriting(&self) -> (Vec<Diagnostic>, Vec<Diagnostic>) {
        let Some(Rewritten { errors, warnings, choices, .. }) = self.rewritten else {
            return Default::default();
        };
        let remarks = [(warnings, DiagnosticCode::NoEffect), (choices, DiagnosticCode::ChosenDeclaration)];
        let remarks = remarks.into_iter().flat_map(|(all, code)| {
            all.iter().map(move |(origin, cause)| {
                self.at((*origin, None), Problem::new(None, cause).code(code), false)
            })
        });
        let error = |(origin, caller, cause): &(_, _, String)| {
            self.at((*origin, *caller), Problem::new(None, cause).code(DiagnosticCode::Expansion), true)
        };
        (errors.iter().map(error).collect(), remarks.collect())
    }
}
