//! A file as lines of tokens.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use logos::Logos;

use crate::lexer::{Opening, Token};
use crate::rewritten::Origin;
use crate::statement::Span;

/// The tokens that may be looked at in all.
pub(super) const MOST_WORK: usize = 16 << 20;

/// What is no token is `None`.
pub struct Lexed {
    pub file: usize,
    pub tokens: Vec<(Option<Token>, Span)>,
    pub lines: Vec<Range<usize>>,
    /// The lines of blocks before this one have been searched for text that would be dropped.
    pub examined: Cell<usize>,
}

/// Some lines of a file.
#[derive(Clone)]
pub struct Lines(pub Rc<Lexed>, pub Range<usize>);

pub type Tokens<'t> = &'t [(Option<Token>, Span)];

impl Lines {
    pub fn new(file: usize, text: &str) -> Self {
        let (mut lexer, mut own) = (
            Token::lexer(text),
            Lexed { file, tokens: Vec::new(), lines: Vec::new(), examined: Cell::new(0) },
        );
        let mut start = 0;
        while let Some(token) = lexer.next().filter(|_| own.tokens.len() <= MOST_WORK) {
            // The letters of a control code are no names.
            let mut opening = Opening::lexer(&text[lexer.span().start..]);
            let is_first = own.tokens[start..]
                .iter()
                .rfind(|token| token.0 != Some(Token::Comment))
                .is_none_or(|last| matches!(last.0, Some(Token::Colon | Token::Semicolon)));
            let is_control = is_first && opening.next() == Some(Ok(Opening::Control));
            if is_control {
                lexer.bump(opening.span().end.saturating_sub(lexer.span().len()));
            }
            let span = Span { start: lexer.span().start, end: lexer.span().end };
            own.tokens.push((if is_control { Some(Token::Control) } else { token.ok() }, span));
            if token == Ok(Token::Newline) {
                own.lines.push(std::mem::replace(&mut start, own.tokens.len())..own.tokens.len());
            }
        }
        own.lines.push(start..own.tokens.len());
        let count = own.lines.len();
        Self(Rc::new(own), 0..count)
    }
}

impl Lexed {
    /// The tokens of a line that say something.
    pub fn words(&self, line: usize) -> Vec<(Option<Token>, Span)> {
        let mut words = self.tokens[self.lines[line].clone()].to_vec();
        words.retain(|word| !matches!(word.0, Some(Token::Comment | Token::Newline)));
        words
    }

    pub fn origin(&self, tokens: Tokens) -> Origin {
        let ends = tokens.first().zip(tokens.last());
        Origin {
            file: self.file,
            span: ends
                .map_or(Span::default(), |(first, last)| Span { start: first.1.start, end: last.1.end }),
        }
    }
}

/// The parts between the commas that stand in no brackets.
pub fn arguments(tokens: Tokens) -> Vec<Tokens> {
    let mut depth = 0;
    let parts = tokens.split(|token| {
        depth += match token.0 {
            Some(Token::OpenParen | Token::OpenBracket | Token::OpenBrace) => 1,
            Some(Token::CloseParen | Token::CloseBracket | Token::CloseBrace) => -1,
            _ => 0,
        };
        depth == 0 && token.0 == Some(Token::Comma)
    });
    parts.filter(|_| !tokens.is_empty()).collect()
}
