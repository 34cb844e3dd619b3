//! Tokens. A dot or a minus means one thing among operands and another in an expression, so the tokens of a statement keep some context.

use logos::{Lexer, Logos};

use crate::error::SyntaxError;
use crate::literal::name_length;

/// Far beyond real use. They keep the parser's recursion, and that over its expressions, off the end of the stack.
const DEEPEST_NESTING: u32 = 64;
const MOST_OPERATORS: u32 = 256;

#[derive(Logos, Debug, Clone, Copy, PartialEq, Eq)]
#[logos(skip r"[ \t\u{a0}\u{feff}]+")]
#[logos(skip(r"(#|//)[^\r\n]*", allow_greedy = true))]
pub enum Token {
    #[regex(r"[\r\n]")]
    Newline,
    #[token("/*", |lexer| skip_to(lexer, "*/"))]
    #[token("(*", |lexer| skip_to(lexer, "*)"))]
    // CUDA 12.8 prints the control code as notes.
    #[regex(r"&(req=\{[0-9,]*\}|(rd|wr)=0x[0-9a-f])|\?(trans[0-9]+|[A-Z][A-Z_0-9]+)")]
    Comment,
    #[regex(r"[A-Za-z_$][A-Za-z0-9_$]*")]
    #[regex(r"[123][Dd](_[A-Za-z0-9_]+)?", priority = 10)]
    Word,
    #[regex(r"\.[A-Za-z0-9_$]+")]
    Suffix,
    // What is no number is found out by whoever needs its value.
    #[regex(r"[0-9][A-Za-z0-9_]*", priority = 3)]
    #[regex(r"[0-9]+(\.[0-9]+)?([eE][+-]?[0-9]+)?", priority = 4)]
    #[regex(r"[+-](INF|QNAN|SNAN)")]
    Number,
    #[regex(r#""([^"\\\r\n]|\\[^\r\n])*""#)]
    String,
    #[regex(r"(16|32)@[a-z]+")]
    Relocator,
    #[token("@")]
    At,
    #[token("!")]
    Bang,
    #[token("~")]
    Tilde,
    #[token("+")]
    Plus,
    #[token("-")]
    Minus,
    #[token("*")]
    Star,
    #[token("|")]
    Bar,
    #[regex(r"[/%&^<>]|<<|>>|[=!<>]=|&&|\|\|")]
    Operator,
    #[token("\\")]
    Backslash,
    #[token("=")]
    Equals,
    #[token(",")]
    Comma,
    #[token(":")]
    Colon,
    #[token(";")]
    Semicolon,
    #[token("`")]
    Backquote,
    #[token("(")]
    OpenParen,
    #[token(")")]
    CloseParen,
    #[token("[")]
    OpenBracket,
    #[token("]")]
    CloseBracket,
    #[token("{")]
    OpenBrace,
    #[token("}")]
    CloseBrace,
    // These come of context.
    Control,
    Directive,
    Negative,
}

/// What can only start a statement.
#[derive(Logos, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    #[regex(r"[-0-9A-Za-z]+:[-0-9A-Za-z]*(:[-0-9A-Za-z]*){2,}\*?")]
    Control,
    #[regex(r"[A-Za-z_$.][A-Za-z0-9_$.]*[ \t]*:", priority = 2)]
    Label,
    #[regex(r"\.[a-z][a-z0-9_]*[ \t]*:", priority = 20)]
    Directive,
}

fn skip_to(lexer: &mut Lexer<Token>, end: &str) -> bool {
    let length = lexer.remainder().as_bytes().windows(2).position(|pair| pair == end.as_bytes());
    lexer.bump(length.map_or(lexer.remainder().len(), |length| length + 2));
    length.is_some()
}

/// The number of tokens in `source`, for benchmarks.
pub fn count_tokens(source: &str) -> usize {
    Token::lexer(source).count()
}

/// Whether a word is spelt as a register with a name is.
pub fn is_register_name(word: &str) -> bool {
    word.split_once('_').is_some_and(|(file, _)| matches!(file, "R" | "UR" | "P" | "UP" | "B"))
}

pub type Located = (usize, Token, usize);

/// The tokens of one statement: up to its `;`, or to the end of its line.
pub struct Tokens<'l, 's> {
    lexer: &'l mut Lexer<'s, Token>,
    first: Option<Located>,
    previous: Located,
    is_directive: bool,
    in_set: bool,
    depth: u32,
    operators: u32,
    pub finished: bool,
}

impl<'l, 's> Tokens<'l, 's> {
    /// `first` has just been read from `lexer`.
    pub fn new(lexer: &'l mut Lexer<'s, Token>, first: Located) -> Self {
        let previous = (0, Token::Newline, 0);
        // `.inst` is an instruction, with annotations.
        let is_directive = first.1 == Token::Suffix && lexer.slice() != ".inst";
        Self {
            lexer,
            first: Some(first),
            previous,
            is_directive,
            in_set: false,
            depth: 0,
            operators: 0,
            finished: false,
        }
    }

    /// The end of the last token.
    pub fn end(&self) -> usize {
        self.previous.2
    }

    fn error(&self, cause: impl Into<String>) -> SyntaxError {
        SyntaxError::new(self.lexer.span().start, self.lexer.span().end, cause)
    }

    /// In an expression a name may hold dots, and nvdisasm ends a label with `@srel`.
    fn whole_name(&mut self) -> usize {
        self.lexer.bump(name_length(self.lexer.remainder()));
        let end = self.lexer.span().end;
        if self.lexer.remainder().starts_with("@srel") {
            self.lexer.bump("@srel".len());
        }
        end
    }

    /// The index after a register's name is a part of that word.
    fn take_index(&mut self) {
        let rest = self.lexer.remainder();
        if is_register_name(self.lexer.slice())
            && let Some(end) = rest.find([']', ';', '\r', '\n']).filter(|&end| rest[end..].starts_with(']'))
        {
            self.lexer.bump(end + 1);
        }
    }

    #[inline]
    fn in_context(&mut self, (start, mut token, mut end): Located) -> Result<Located, SyntaxError> {
        let in_expression = self.is_directive || self.depth > 0;
        match token {
            Token::Suffix if self.previous.1 == Token::Newline => token = Token::Directive,
            Token::Suffix | Token::Word if in_expression => (token, end) = (Token::Word, self.whole_name()),
            Token::Suffix
                if start != self.previous.2 && self.lexer.slice().as_bytes()[1].is_ascii_lowercase() =>
            {
                token = Token::Directive
            }
            Token::Minus
                if !in_expression && self.lexer.remainder().starts_with(|c: char| c.is_ascii_digit()) =>
            {
                self.lexer.next();
                (token, end) = (Token::Negative, self.lexer.span().end);
            }
            Token::Plus
            | Token::Minus
            | Token::Star
            | Token::Operator
            | Token::Bar
            | Token::Tilde
            | Token::Bang
            | Token::OpenParen
            | Token::OpenBracket => {
                self.operators += 1;
                self.depth += u32::from(token == Token::OpenParen);
                if self.depth > DEEPEST_NESTING || self.operators > MOST_OPERATORS {
                    return Err(self.error(format!(
                        "an expression may have {MOST_OPERATORS} operators, nested {DEEPEST_NESTING} deep"
                    )));
                }
            }
            Token::CloseParen => self.depth = self.depth.saturating_sub(1),
            Token::OpenBrace => self.in_set = !matches!(self.previous.1, Token::Newline | Token::Control),
            Token::CloseBrace => self.finished = !std::mem::take(&mut self.in_set),
            Token::Semicolon => self.finished = true,
            _ => {}
        }
        self.previous = (start, token, end);
        Ok(self.previous)
    }
}

impl Iterator for Tokens<'_, '_> {
    type Item = Result<Located, SyntaxError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some(first) = self.first.take() {
            return Some(self.in_context(first));
        }
        while !self.finished {
            match self.lexer.next() {
                None | Some(Ok(Token::Newline)) => self.finished = true,
                Some(Ok(Token::Comment)) => {}
                // These need no context.
                Some(Ok(token @ (Token::Word | Token::Number | Token::CloseBracket)))
                    if !self.is_directive && self.depth == 0 =>
                {
                    if token == Token::Word && self.lexer.remainder().starts_with('[') {
                        self.take_index();
                    }
                    self.previous = (self.lexer.span().start, token, self.lexer.span().end);
                    return Some(Ok(self.previous));
                }
                Some(Ok(Token::Comma)) if self.depth == 0 => {
                    (self.previous, self.operators) =
                        ((self.lexer.span().start, Token::Comma, self.lexer.span().end), 0);
                    return Some(Ok(self.previous));
                }
                Some(Ok(token)) => {
                    return Some(self.in_context((self.lexer.span().start, token, self.lexer.span().end)));
                }
                Some(Err(())) => return Some(Err(stray(self.lexer))),
            }
        }
        None
    }
}

/// The error for text that is no token.
pub fn stray(lexer: &Lexer<Token>) -> SyntaxError {
    let (start, text) = (lexer.span().start, &lexer.source()[lexer.span().start..]);
    match text.chars().next().unwrap_or_default() {
        _ if text.starts_with("/*") || text.starts_with("(*") => {
            SyntaxError::new(start, start + 2, "this comment has no end")
        }
        '"' => SyntaxError::new(start, start + 1, "this string has no end"),
        other => SyntaxError::new(start, start + other.len_utf8(), format!("{other:?} has no meaning here")),
    }
}
