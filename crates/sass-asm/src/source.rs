//! What happens to a text before its statements are read.

use sass_syntax::{Origin, Preprocessor, Rewritten, Span, has_macros};

use crate::dialect::{self, Conventions};
use crate::options::{Assembler, Dialect};

/// About four million instructions.
pub const LARGEST_SOURCE: usize = 256 << 20;

/// A text in the native dialect and with no macros.
pub struct Prepared<'s> {
    source: &'s str,
    /// How it was made, if the source was not that already.
    pub rewritten: Option<Rewritten<'s>>,
    pub conventions: Conventions,
}

impl Prepared<'_> {
    pub fn text(&self) -> &str {
        self.rewritten.as_ref().map_or(self.source, |own| &own.text)
    }
}

/// The length of a number at the start of a line, with its dot or colon, and its value.
fn line_number(line: &str) -> Option<(usize, u64)> {
    let rest = line.trim_start_matches([' ', '\t', '\u{a0}', '\u{feff}']);
    let (digits, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    let after = after.strip_prefix(['.', ':', ')', '|']).unwrap_or(after);
    after
        .chars()
        .next()
        .is_none_or(char::is_whitespace)
        .then_some((line.len() - after.len(), digits.parse().ok()?))
}

/// A text whose lines are numbered in order, with blanks in place of the numbers, so that every place in it stays where it is.
pub fn without_line_numbers(source: &str) -> Option<String> {
    let mut lines = source.lines().filter(|line| !line.trim().is_empty());
    let mut next = lines.next().and_then(line_number)?.1;
    lines.next().and_then(line_number).filter(|second| second.1 > next)?;
    let blanked = |line: &str| match line_number(line).filter(|own| own.1 >= next) {
        Some((length, number)) => {
            next = number.saturating_add(1);
            " ".repeat(length) + &line[length..]
        }
        None => line.into(),
    };
    Some(source.split_inclusive('\n').map(blanked).collect())
}

impl Assembler {
    pub(crate) fn prepare<'s>(&self, source: &'s str) -> Prepared<'s> {
        let refused = |span, cause: String| {
            let mut out = Rewritten::new(source);
            out.fail(Origin { file: 0, span }, cause);
            Prepared { source, rewritten: Some(out), conventions: Conventions::default() }
        };
        if source.len() > LARGEST_SOURCE {
            return refused(Span::default(), format!("a source may have {} MiB", LARGEST_SOURCE >> 20));
        }
        let dialect = match self.dialect.map_or_else(|| dialect::recognise(source, self.arch), Ok) {
            Ok(dialect) => dialect,
            Err((span, cause)) => return refused(span, cause),
        };
        let load = |name: &str, asker: Option<&str>| self.load(name, asker);
        let expanded =
            || Preprocessor::new(source, &self.constants, self.arch.map(|arch| arch.number()), &load).run();
        if dialect != Dialect::Native {
            let (rewritten, conventions) = dialect::translate(self, dialect, source);
            return Prepared { source, rewritten: Some(rewritten), conventions };
        }
        let rewritten = (!self.constants.is_empty() || has_macros(source)).then(expanded);
        let conventions = dialect::native_conventions(rewritten.as_ref().map_or(source, |own| &own.text));
        Prepared { source, rewritten, conventions }
    }
}
