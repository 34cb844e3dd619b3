//! Reads a source one statement at a time, and goes on after a faulty one.

use lalrpop_util::ParseError;
use logos::{Lexer, Logos};

use crate::error::SyntaxError;
use crate::lexer::{Located, Opening, Token, Tokens, stray};
use crate::listing::Listing;
use crate::parser::StatementParser;
use crate::shape::{Scanned, Shapes};
use crate::statement::{Expression, Hex, Kind, Node, Span, Spanned, Statement};

/// The statements of one source.
pub(crate) struct Reader<'s> {
    source: &'s str,
    lexer: Lexer<'s, Token>,
    parser: StatementParser,
    /// Those of one statement. The parser is much quicker on a list than on the lexer.
    tokens: Vec<Located>,
    listing: Listing,
    loose_word: Option<u64>,
    /// Where the hex of the last instruction starts, if other lines stand before it.
    claimed_hex: usize,
    /// Those seen so far, if repeats are to be passed over.
    shapes: Option<Shapes>,
}

/// The digits of `/* 0x001f */`.
fn hex_digits(comment: &str) -> Option<&str> {
    let digits = comment
        .strip_prefix("/*")
        .filter(|rest| rest.len() >= 20)?
        .strip_suffix("*/")?
        .trim()
        .strip_prefix("0x")?;
    (matches!(digits.len(), 16 | 32) && digits.bytes().all(|byte| byte.is_ascii_hexdigit())).then_some(digits)
}

impl<'s> Reader<'s> {
    pub fn new(source: &'s str, skips_repeats: bool) -> Self {
        Self {
            source,
            lexer: Token::lexer(source),
            parser: StatementParser::new(),
            tokens: Vec::new(),
            listing: Listing::default(),
            loose_word: None,
            claimed_hex: usize::MAX,
            shapes: skips_repeats.then(Shapes::default),
        }
    }

    pub fn move_to(&mut self, position: usize) {
        self.lexer = Token::lexer(self.source);
        self.lexer.bump(position);
    }

    fn line_end(&self, position: usize) -> usize {
        self.source[position..].find(['\r', '\n']).map_or(self.source.len(), |length| position + length)
    }

    /// Fills `out` with the next statement. `None` is the end of the source.
    pub fn read(&mut self, out: &mut Statement<'s>) -> Option<Result<(), SyntaxError>> {
        out.clear();
        loop {
            let token = self.lexer.next()?;
            let (start, text) = (self.lexer.span().start, self.lexer.slice());
            match token {
                Ok(Token::Newline) => out.address = None,
                Ok(Token::Comment) if start == self.claimed_hex || text.starts_with(['&', '?']) => {}
                Ok(Token::Comment) => match hex_digits(text) {
                    Some(digits) => self.loose_word = u64::from_str_radix(digits, 16).ok(),
                    None => out.address = Some(&text[2..text.len() - 2]),
                },
                // cuobjdump may close a pair that issues together after its `;`.
                Ok(Token::CloseBrace) => {}
                _ => {
                    let Some((length, header)) = self.listing.header(&self.source[start..]) else {
                        return Some(self.statement(token, out));
                    };
                    let end = start + length;
                    self.move_to(end);
                    if let Some(header) = header {
                        (out.kind, out.span) = (Kind::Header(header), Span { start, end });
                        return Some(Ok(()));
                    }
                }
            }
        }
    }

    fn statement(&mut self, token: Result<Token, ()>, out: &mut Statement<'s>) -> Result<(), SyntaxError> {
        let start = self.lexer.span().start;
        let mut opening = Opening::lexer(&self.source[start..]);
        let mut scanned = None;
        let first = match (opening.next(), token) {
            (Some(Ok(Opening::Label)), _) => {
                let name = opening.slice().trim_end_matches([':', ' ', '\t']);
                (out.kind, out.head) = (Kind::Label, Spanned::new(start, start + name.len(), name));
                out.span = out.head.span;
                self.move_to(start + opening.span().end);
                return Ok(());
            }
            (Some(Ok(Opening::Control)), _) => {
                let end = start + opening.span().end;
                scanned =
                    self.shapes.as_mut().and_then(|shapes| shapes.scan(self.source, end, &mut out.registers));
                if let Some(own) = scanned.take_if(|own| own.number.is_some()) {
                    self.repeat(Spanned::new(start, end, opening.slice()), own, out);
                    return Ok(());
                }
                self.move_to(end);
                (start, Token::Control, end)
            }
            (_, Ok(Token::Suffix)) if self.row_of_numbers(out).is_some() => return Ok(()),
            (_, Ok(token)) => (start, token, self.lexer.span().end),
            (_, Err(())) => {
                let error = stray(&self.lexer);
                self.move_to(self.line_end(self.lexer.span().end));
                return Err(error);
            }
        };
        let outcome = self.parse(first, out);
        if outcome.is_ok() && out.kind == Kind::Instruction && out.control.is_none() {
            out.hex = self.read_hex();
        }
        if let (Ok(()), Some(scanned), Some(shapes)) = (&outcome, &scanned, &mut self.shapes) {
            out.shape = shapes.add(scanned, out);
        }
        outcome.map_err(|error| explain(self.source, error, out.span.end))
    }

    /// Parses the statement that starts with `first`. After a fault before its end, the rest of the line is passed over.
    fn parse(
        &mut self,
        first: Located,
        out: &mut Statement<'s>,
    ) -> Result<(), ParseError<usize, Token, SyntaxError>> {
        let mut tokens = Tokens::new(&mut self.lexer, first);
        self.tokens.clear();
        let lexed = tokens.try_for_each(|token| token.map(|token| self.tokens.push(token)));
        let (parsed, end) = (self.parser.parse(self.source, out, self.tokens.iter().copied()), tokens.end());
        out.span = Span { start: first.0, end };
        match (parsed, lexed) {
            (
                Err(error @ (ParseError::UnrecognizedToken { token, .. } | ParseError::ExtraToken { token })),
                _,
            ) => {
                if token.2 < end || !tokens.finished {
                    out.span.end = token.2;
                    self.move_to(self.line_end(token.2));
                }
                Err(error)
            }
            (_, Err(error)) => {
                self.move_to(self.line_end(self.lexer.span().end));
                Err(ParseError::User { error })
            }
            (parsed, Ok(())) => parsed,
        }
    }

    /// Passes over the instruction behind `control`, whose shape an earlier one has had.
    #[inline]
    fn repeat(&mut self, control: Spanned<&'s str>, scanned: Scanned<'s>, out: &mut Statement<'s>) {
        let (start, end) = (control.span.end, scanned.end);
        (out.kind, out.control, out.shape) = (Kind::Repeat, Some(control), scanned.number);
        (out.head, out.span) =
            (Spanned::new(start, end, &self.source[start..end]), Span { end, ..control.span });
        out.arguments.extend(scanned.label);
        self.move_to(end);
    }

    /// Reads a directive whose line has only hex numbers, as data is written. The parser takes five reductions for each.
    fn row_of_numbers(&mut self, out: &mut Statement<'s>) -> Option<()> {
        let (head, mut separator) = (self.lexer.span(), " 0x");
        let mut end = head.end;
        while let Some(rest) = self.source[end..].strip_prefix(separator) {
            let digits = end + separator.len();
            end = digits + rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
            let start = digits - "0x".len();
            out.arguments.push(Expression::new(start, end, Node::Number(&self.source[start..end])));
            separator = ", 0x";
        }
        if !self.source[end..].starts_with(['\r', '\n']) {
            out.arguments.clear();
            return None;
        }
        (out.kind, out.head) = (Kind::Directive, Spanned::new(head.start, head.end, self.lexer.slice()));
        out.span = Span { start: head.start, end };
        self.move_to(end);
        Some(())
    }

    /// Takes the word that a listing has beside an instruction, and looks at what stands after that.
    fn read_hex(&mut self) -> Hex<'s> {
        let next = |lexer: &mut Lexer<'s, Token>, on_next_line: bool| {
            let token = lexer.find(|token| {
                !(on_next_line && *token == Ok(Token::Newline)) && *token != Ok(Token::CloseBrace)
            });
            token.and_then(|_| hex_digits(lexer.slice()))
        };
        let mut ahead = self.lexer.clone();
        // After the brace that ends a pair, the hex may stand on a later line, behind labels and directives.
        if self.lexer.slice() == "}" {
            let own = ahead
                .find(|token| matches!(token, Ok(Token::Comment | Token::Semicolon)))
                .and_then(|_| hex_digits(ahead.slice()));
            self.claimed_hex = own.map_or(usize::MAX, |_| ahead.span().start);
            return Hex { before: self.loose_word.take(), own, after: None };
        }
        let own = next(&mut ahead, false);
        let after = own.and_then(|_| {
            self.lexer = ahead.clone();
            next(&mut ahead, true)
        });
        Hex { before: self.loose_word.take(), own, after }
    }
}

fn explain(source: &str, error: ParseError<usize, Token, SyntaxError>, end: usize) -> SyntaxError {
    let wanted = |expected: Vec<String>| {
        let mut names: Vec<&str> = expected.iter().map(|name| name.trim_matches('"')).collect();
        let has = |name| names.contains(&name);
        if has("`;`") {
            return "`,` or `;`".into();
        } else if has("a number") && has("a name") {
            return "a name or a number".into();
        } else if has("a control code") {
            return "an instruction, a label or a directive".into();
        }
        names.retain(|name| {
            !["`*`", "`|`", "an operator", "`-`", "`(`", "`[`", "a modifier", "a negative number"]
                .contains(name)
                || expected.len() < 3
        });
        names.join(" or ")
    };
    match error {
        ParseError::User { error } => error,
        ParseError::UnrecognizedToken { token: (start, _, end), expected } => SyntaxError::new(
            start,
            end,
            format!("expected {}, and found `{}`", wanted(expected), &source[start..end]),
        ),
        ParseError::UnrecognizedEof { expected, .. } => {
            SyntaxError::new(end, end, format!("expected {} before the end of the line", wanted(expected)))
        }
        ParseError::ExtraToken { token: (start, _, end) } => {
            SyntaxError::new(start, end, "the statement should have ended here")
        }
        ParseError::InvalidToken { location } => {
            SyntaxError::new(location, location, "this has no meaning here")
        }
    }
}
