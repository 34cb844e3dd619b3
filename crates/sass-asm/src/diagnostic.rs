//! Errors and warnings, with their places.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use sass_syntax::{Span, SyntaxError};

use crate::diagnostic_code::DiagnosticCode;

/// Where in an input something is.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Location {
    /// In source text.
    #[non_exhaustive]
    Text {
        /// The bytes of the source.
        span: Range<usize>,
        /// The line, from 1.
        line: usize,
        /// The column in characters, from 1.
        column: usize,
    },
    /// At this offset of a binary input.
    Offset(u64),
    /// At an instruction of a cubin.
    #[non_exhaustive]
    Code {
        /// The name of the instruction's function.
        function: String,
        /// Its address there.
        address: u64,
    },
    /// It concerns the whole input.
    Whole,
}

/// A line of source, and a part of it.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub(crate) struct Excerpt {
    /// The included file that it is in.
    pub file: Option<String>,
    pub line: usize,
    pub text: String,
    pub part: Range<usize>,
    pub label: Option<String>,
}

/// One error or warning.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnostic {
    pub(crate) is_error: bool,
    pub(crate) code: DiagnosticCode,
    /// Whether the code had this fault before any edit, so that it never fails a run.
    pub(crate) is_inherited: bool,
    pub(crate) message: String,
    pub(crate) help: Option<String>,
    pub(crate) location: Location,
    /// Its own line, and then others that explain it.
    pub(crate) excerpts: Vec<Excerpt>,
}

fn with_line(help: Option<String>, line: &str) -> Option<String> {
    Some(help.map_or_else(|| line.into(), |help| format!("{help}\n{line}")))
}

impl Diagnostic {
    /// Whether it is an error, and no warning.
    pub fn is_error(&self) -> bool {
        self.is_error
    }

    /// The stable name of its kind.
    pub fn code(&self) -> DiagnosticCode {
        self.code
    }

    /// It as `--deny warnings` has it: a warning becomes an error, and says why.
    #[must_use]
    pub fn denied(self) -> Self {
        if self.is_error {
            return self;
        }
        let why =
            format!("`--deny warnings` makes this an error, and `--allow {}` lets it through", self.code);
        Self { is_error: true, help: with_line(self.help, &why), ..self }
    }

    /// The path of the included file that its place is in. `None` is the input itself.
    pub fn file(&self) -> Option<&str> {
        self.excerpts.first()?.file.as_deref()
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What would work, if something is near. Each line is one way.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// The place.
    pub fn location(&self) -> &Location {
        &self.location
    }

    /// It as a compiler would print it, for an input called `file`. With `styled` it has terminal colours.
    pub fn render(&self, file: &str, styled: bool) -> String {
        let level = if self.is_error { Level::ERROR } else { Level::WARNING };
        let title = |text: String| level.clone().primary_title(text).id(self.code.as_str());
        let origin = match &self.location {
            Location::Code { function, .. } => &format!("{file}, {function}"),
            _ => file,
        };
        let mut group = match self.location {
            Location::Text { .. } | Location::Code { .. } => {
                let kinds =
                    [AnnotationKind::Primary].into_iter().chain(std::iter::repeat(AnnotationKind::Context));
                title(self.message.clone()).elements(self.excerpts.iter().zip(kinds).map(|(own, kind)| {
                    let snippet = Snippet::source(&own.text)
                        .line_start(own.line)
                        .path(own.file.as_deref().unwrap_or(origin));
                    snippet.annotation(kind.span(own.part.clone()).label(own.label.as_deref()))
                }))
            }
            Location::Offset(offset) => annotate_snippets::Group::with_title(title(format!(
                "{file}, at offset {offset:#x}: {}",
                self.message
            ))),
            Location::Whole => {
                annotate_snippets::Group::with_title(title(format!("{file}: {}", self.message)))
            }
        };
        for help in self.help.iter().flat_map(|help| help.lines()) {
            group = group.element(Level::HELP.message(help));
        }
        if styled { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.render("input", false))
    }
}

/// Why an input has no output.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n\n"))]
pub struct Error(
    /// The errors stand before the warnings.
    pub(crate) Vec<Diagnostic>,
);

impl Error {
    pub(crate) fn at(code: DiagnosticCode, location: Location, message: impl Into<String>) -> Self {
        Self(vec![Diagnostic { location, ..Problem::new(None, message).code(code).unplaced(true) }])
    }

    /// One about the whole input.
    pub(crate) fn whole(code: DiagnosticCode, message: impl Into<String>) -> Self {
        Self::at(code, Location::Whole, message)
    }

    /// Every fault that was found, in the order of the input. There is at least one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0[..self.0.partition_point(Diagnostic::is_error)]
    }

    /// The warnings that the same run has found.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.0[self.diagnostics().len()..]
    }
}

/// A diagnostic that does not know its line yet.
#[derive(Debug, Clone)]
pub(crate) struct Problem {
    pub span: Option<Span>,
    pub message: String,
    pub help: Option<String>,
    /// Another place that has a part in it, and what that is.
    pub related: Option<Box<(Span, String)>>,
    /// `InvalidModule`, until something knows better.
    pub code: DiagnosticCode,
    /// Whether the code had this fault before any edit.
    pub is_inherited: bool,
}

pub(crate) type Outcome<T = ()> = Result<T, Problem>;

impl Problem {
    pub fn new(span: impl Into<Option<Span>>, message: impl Into<String>) -> Self {
        Self {
            span: span.into(),
            message: message.into(),
            help: None,
            related: None,
            code: DiagnosticCode::InvalidModule,
            is_inherited: false,
        }
    }

    pub fn help(self, help: impl Into<Option<String>>) -> Self {
        Self { help: help.into(), ..self }
    }

    pub fn more_help(self, line: &str) -> Self {
        Self { help: with_line(self.help, line), ..self }
    }

    pub fn code(self, code: DiagnosticCode) -> Self {
        Self { code, ..self }
    }

    /// With this code, unless it has been given a closer one.
    pub fn or_code(self, code: DiagnosticCode) -> Self {
        if self.code == DiagnosticCode::InvalidModule { self.code(code) } else { self }
    }

    /// With the option that lets it through.
    pub fn with_way_through(self) -> Self {
        let line = format!("to keep it as it is, pass `--allow {}`", self.code);
        self.more_help(&line)
    }

    /// As a fault that no edit has brought.
    pub fn inherited(self) -> Self {
        Self { is_inherited: true, ..self.more_help("the original code has this too, so it is let through") }
    }

    pub fn related(self, span: Span, label: impl Into<String>) -> Self {
        Self { related: Some(Box::new((span, label.into()))), ..self }
    }

    /// As a diagnostic about the whole input.
    pub fn unplaced(self, is_error: bool) -> Diagnostic {
        let Self { help, code, is_inherited, message, .. } = self;
        Diagnostic {
            is_error,
            code,
            is_inherited,
            message,
            help,
            location: Location::Whole,
            excerpts: Vec::new(),
        }
    }

    /// With the candidate that is nearest to `name` as its help, if one is near.
    pub fn suggest<'a>(self, name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        const LONGEST_COMPARED: usize = 64;
        const MOST_COMPARED: usize = 10_000;
        let upper = name.to_ascii_uppercase();
        let short =
            candidates.into_iter().filter(|candidate| candidate.len().max(name.len()) <= LONGEST_COMPARED);
        let nearest = short
            .take(MOST_COMPARED)
            .map(|candidate| (strsim::osa_distance(&upper, &candidate.to_ascii_uppercase()), candidate))
            .min();
        let near = nearest
            .filter(|(distance, _)| *distance <= name.len().div_ceil(3))
            .map(|(_, candidate)| format!("did you mean `{candidate}`?"));
        Self { help: near.or(self.help), ..self }
    }
}

/// For a problem that has no place in text.
impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self(vec![problem.unplaced(true)])
    }
}

impl From<SyntaxError> for Problem {
    fn from(error: SyntaxError) -> Self {
        Self::new(error.span, error.cause).code(DiagnosticCode::Syntax)
    }
}

/// Its code, its severity, its words and its place.
#[cfg(feature = "serde")]
impl serde::Serialize for Diagnostic {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let (mut text, mut code, mut offset) = (None, None, None);
        match &self.location {
            Location::Text { line, column, .. } => text = Some((line, column)),
            Location::Code { function, address } => code = Some((function, address)),
            Location::Offset(own) => offset = Some(own),
            Location::Whole => {}
        }
        let mut fields = out.serialize_struct("Diagnostic", 10)?;
        fields.serialize_field("code", self.code.as_str())?;
        fields.serialize_field("severity", if self.is_error { "error" } else { "warning" })?;
        fields.serialize_field("message", &self.message)?;
        fields.serialize_field("help", &self.help)?;
        fields.serialize_field("file", &self.file())?;
        fields.serialize_field("line", &text.map(|own| own.0))?;
        fields.serialize_field("column", &text.map(|own| own.1))?;
        fields.serialize_field("function", &code.map(|own| own.0))?;
        fields.serialize_field("address", &code.map(|own| own.1))?;
        fields.serialize_field("offset", &offset)?;
        fields.end()
    }
}
