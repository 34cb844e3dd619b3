//! A text that is made of others, and knows where each of its parts came from.

use std::borrow::Cow;

use crate::statement::Span;

/// Far beyond a million instructions.
const MOST_BYTES: usize = 64 << 20;
const MOST_PIECES: usize = 4 << 20;

/// A text that a user wrote.
#[derive(Debug, Clone)]
pub struct SourceFile<'s> {
    /// Its path. The main text has none.
    pub name: Option<String>,
    /// What it says.
    pub text: Cow<'s, str>,
}

/// A place in one of the files.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[allow(missing_docs)]
pub struct Origin {
    pub file: usize,
    pub span: Span,
}

#[derive(Debug, Clone)]
struct Piece {
    start: usize,
    origin: Origin,
    /// Whether it is the very text at its origin.
    is_copy: bool,
    /// The line that has called the macro that it comes from.
    caller: Option<Origin>,
}

/// Source text after macros have been expanded, or another dialect has been translated.
#[derive(Debug, Clone)]
pub struct Rewritten<'s> {
    /// What it was made from. The first is the main text.
    pub files: Vec<SourceFile<'s>>,
    /// The result.
    pub text: String,
    /// What went wrong on the way, with the call of the macro that it went wrong in.
    pub errors: Vec<(Origin, Option<Origin>, String)>,
    /// What has had no effect.
    pub warnings: Vec<(Origin, String)>,
    /// What the text has left unsaid, and was chosen.
    pub choices: Vec<(Origin, String)>,
    pieces: Vec<Piece>,
    pub(crate) caller: Option<Origin>,
    is_full: bool,
}

impl<'s> Rewritten<'s> {
    /// With no text yet.
    pub fn new(main: &'s str) -> Self {
        let files = vec![SourceFile { name: None, text: main.into() }];
        Self {
            files,
            text: String::new(),
            errors: Vec::new(),
            warnings: Vec::new(),
            choices: Vec::new(),
            pieces: Vec::new(),
            caller: None,
            is_full: false,
        }
    }

    /// The text at a place.
    pub fn at(&self, origin: Origin) -> &str {
        &self.files[origin.file].text[origin.span.start..origin.span.end]
    }

    /// Notes an error.
    pub fn fail(&mut self, origin: Origin, cause: impl Into<String>) {
        self.errors.push((origin, self.caller, cause.into()));
    }

    /// Whether it has reached its limit, and takes no more.
    pub fn is_full(&self) -> bool {
        self.is_full
    }

    fn start_piece(&mut self, origin: Origin, length: usize, is_copy: bool) -> bool {
        if !self.is_full && (self.text.len() + length > MOST_BYTES || self.pieces.len() >= MOST_PIECES) {
            self.is_full = true;
            self.fail(
                origin,
                format!(
                    "with this, the expanded text has more than {} MiB, or more than {MOST_PIECES} parts",
                    MOST_BYTES >> 20
                ),
            );
        }
        let joins = |last: &Piece| {
            is_copy
                && last.is_copy
                && (last.origin.file, last.origin.span.end, last.caller)
                    == (origin.file, origin.span.start, self.caller)
        };
        match self.pieces.last_mut() {
            _ if self.is_full => return false,
            Some(last) if joins(last) => last.origin.span.end = origin.span.end,
            _ => self.pieces.push(Piece { start: self.text.len(), origin, is_copy, caller: self.caller }),
        }
        true
    }

    /// Appends the text at a place.
    pub fn copy(&mut self, origin: Origin) {
        let Span { start, end } = origin.span;
        if start < end && self.start_piece(origin, end - start, true) {
            self.text.push_str(&self.files[origin.file].text[start..end]);
        }
    }

    /// Appends `text`, which stands for what is at a place.
    pub fn put(&mut self, text: &str, origin: Origin) {
        if text == self.at(origin) {
            self.copy(origin);
        } else if !text.is_empty() && self.start_piece(origin, text.len(), false) {
            self.text.push_str(text);
        }
    }

    /// Where a part of the result came from, and the call of the macro that has made it.
    pub fn origin(&self, span: Span) -> (Origin, Option<Origin>) {
        let piece = |offset: usize| {
            self.pieces.get(self.pieces.partition_point(|piece| piece.start <= offset).checked_sub(1)?)
        };
        let Some((first, last)) = piece(span.start).zip(piece(span.end.saturating_sub(1).max(span.start)))
        else {
            return Default::default();
        };
        let exact = |piece: &Piece, offset: usize| {
            piece.is_copy.then(|| (piece.origin.span.start + offset - piece.start).min(piece.origin.span.end))
        };
        let start = exact(first, span.start).unwrap_or(first.origin.span.start);
        let end = exact(last, span.end).unwrap_or(last.origin.span.end);
        let end =
            if last.origin.file == first.origin.file && end >= start { end } else { first.origin.span.end };
        (Origin { file: first.origin.file, span: Span { start, end } }, first.caller)
    }
}
