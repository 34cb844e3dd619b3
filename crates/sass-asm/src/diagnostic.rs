//! Errors and warnings, with their places.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use sass_syntax::{Span, SyntaxError};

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
    /// It concerns the whole input.
    Whole,
}

/// One error or warning.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnostic {
    is_error: bool,
    message: String,
    help: Option<String>,
    location: Location,
    /// The source line, and where in it the span is.
    excerpt: (String, Range<usize>),
}

impl Diagnostic {
    pub(crate) fn new(is_error: bool, location: Location, message: impl Into<String>) -> Self {
        Self { is_error, message: message.into(), help: None, location, excerpt: Default::default() }
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What would work, if something is near.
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
        let mut group = match self.location {
            Location::Text { line, .. } => {
                let snippet = Snippet::source(&self.excerpt.0).line_start(line).path(file);
                level
                    .primary_title(&self.message)
                    .element(snippet.annotation(AnnotationKind::Primary.span(self.excerpt.1.clone())))
            }
            Location::Offset(offset) => annotate_snippets::Group::with_title(
                level.primary_title(format!("{file}, at offset {offset:#x}: {}", self.message)),
            ),
            Location::Whole => {
                annotate_snippets::Group::with_title(level.primary_title(format!("{file}: {}", self.message)))
            }
        };
        if let Some(help) = &self.help {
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
pub struct Error(pub(crate) Vec<Diagnostic>);

impl Error {
    pub(crate) fn at(location: Location, message: impl Into<String>) -> Self {
        Self(vec![Diagnostic::new(true, location, message)])
    }

    /// Every fault that was found, in the order of the input. There is at least one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }
}

/// A diagnostic that does not know its line yet.
#[derive(Debug, Clone)]
pub(crate) struct Problem {
    pub span: Option<Span>,
    pub message: String,
    pub help: Option<String>,
}

pub(crate) type Outcome<T = ()> = Result<T, Problem>;

impl Problem {
    pub fn new(span: impl Into<Option<Span>>, message: impl Into<String>) -> Self {
        Self { span: span.into(), message: message.into(), help: None }
    }

    pub fn help(self, help: impl Into<Option<String>>) -> Self {
        Self { help: help.into(), ..self }
    }

    /// With the candidate that is nearest to `name` as its help, if one is near.
    pub fn suggest<'a>(self, name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        const LONGEST_COMPARED: usize = 64;
        let upper = name.to_ascii_uppercase();
        let short =
            candidates.into_iter().filter(|candidate| candidate.len().max(name.len()) <= LONGEST_COMPARED);
        let nearest = short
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
        Self(locate("", vec![Problem { span: None, ..problem }], true))
    }
}

impl From<SyntaxError> for Problem {
    fn from(error: SyntaxError) -> Self {
        Self::new(error.span, error.cause)
    }
}

/// The problems in the order of `source`, each with its line.
pub(crate) fn locate(source: &str, mut problems: Vec<Problem>, is_error: bool) -> Vec<Diagnostic> {
    problems.sort_by_key(|problem| problem.span.map_or(usize::MAX, |span| span.start));
    let (mut line, mut counted) = (1, 0);
    let diagnostic = |Problem { span, message, help }| {
        let Some(Span { start, end }) = span else {
            return Diagnostic { help, ..Diagnostic::new(is_error, Location::Whole, message) };
        };
        let line_start = source[..start].rfind(['\r', '\n']).map_or(0, |newline| newline + 1);
        let text = source[line_start..].split(['\r', '\n']).next().unwrap_or_default();
        line += source[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        let location =
            Location::Text { span: start..end, line, column: source[line_start..start].chars().count() + 1 };
        let excerpt = (text.to_string(), start - line_start..(end.max(start) - line_start).min(text.len()));
        Diagnostic { is_error, message, help, location, excerpt }
    };
    problems.into_iter().map(diagnostic).collect()
}
