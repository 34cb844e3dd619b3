//! Puts the values of constants and parameters in place of their names.

use super::constant::Constant;
use super::lines::{Lexed, Tokens};
use super::state::{Fault, Preprocessor};
use crate::evaluate::evaluate;
use crate::lexer::{Token, is_register_name};
use crate::rewritten::Origin;
use crate::statement::Span;

const LONGEST_VALUE: usize = 4096;

impl Preprocessor<'_, '_> {
    pub(super) fn constant(&self, name: &str) -> Option<&Constant> {
        self.constants.get(name).inspect(|_| self.unread.borrow_mut().retain(|own| own != name))
    }

    /// What stands in place of the first of `tokens`, and of how many of them.
    fn replacement(&self, lexed: &Lexed, tokens: Tokens) -> Result<Option<(String, usize)>, Fault> {
        let (text, origin) = (
            |at: usize| self.out.at(lexed.origin(&tokens[at..=at])),
            lexed.origin(&tokens[..tokens.len().min(2)]),
        );
        Ok(match (tokens[0].0, tokens.get(1).and_then(|next| next.0)) {
            // The `c` of `c[0x0][0x160]` is no constant.
            (Some(Token::Word), next) => {
                let value = self.constant(text(0)).map(|own| &own.word).filter(|value| {
                    next != Some(Token::OpenBracket)
                        || tokens[1].1.start > tokens[0].1.end
                        || is_register_name(value)
                });
                value.map(|value| (value.clone(), 1))
            }
            (Some(Token::Backslash), Some(Token::At)) => Some((self.expansions.1.to_string(), 2)),
            (Some(Token::Backslash), Some(Token::Word)) => Some((
                self.constant(text(1))
                    .ok_or_else(|| (origin, format!("`{}` is no constant or parameter", text(1))))?
                    .pasted
                    .clone(),
                2,
            )),
            (Some(Token::Backslash), Some(Token::OpenParen)) => {
                let mut depth = 0;
                let length = tokens[1..].iter().position(|token| {
                    depth += i32::from(token.0 == Some(Token::OpenParen))
                        - i32::from(token.0 == Some(Token::CloseParen));
                    depth == 0 || token.0 == Some(Token::Backslash)
                });
                let length = length
                    .filter(|_| depth == 0)
                    .ok_or((origin, "expected one expression in parentheses, with no `\\` in it".into()))?;
                Some((self.number(lexed, &tokens[1..length + 2])?.to_string(), length + 2))
            }
            _ => None,
        })
    }

    /// The text of `tokens` in parts, each with what stands in its place.
    pub(super) fn substituted(
        &self,
        lexed: &Lexed,
        mut tokens: Tokens,
    ) -> Result<Vec<(Origin, Option<String>)>, Fault> {
        let (mut parts, mut plain) = (Vec::new(), lexed.origin(tokens));
        while !tokens.is_empty() {
            let found = self.replacement(lexed, tokens)?;
            let own = lexed
                .origin(tokens.split_off(..found.as_ref().map_or(1, |found| found.1)).unwrap_or_default());
            if let Some((text, _)) = found {
                let start = std::mem::replace(&mut plain.span.start, own.span.end);
                parts.extend([
                    (Origin { span: Span { start, end: own.span.start }, ..own }, None),
                    (own, Some(text)),
                ]);
            }
        }
        parts.push((plain, None));
        Ok(parts)
    }

    pub(super) fn text(&self, lexed: &Lexed, tokens: Tokens) -> Result<String, Fault> {
        let mut text = String::new();
        for (origin, new) in self.substituted(lexed, tokens)? {
            text += new.as_deref().unwrap_or(self.out.at(origin));
            if text.len() > LONGEST_VALUE {
                return Err((lexed.origin(tokens), format!("this is longer than {LONGEST_VALUE} bytes")));
            }
        }
        Ok(text)
    }

    pub(super) fn number(&self, lexed: &Lexed, tokens: Tokens) -> Result<i128, Fault> {
        evaluate(&self.text(lexed, tokens)?).map_err(|cause| (lexed.origin(tokens), cause))
    }

    pub(super) fn value(&self, lexed: &Lexed, tokens: Tokens) -> Result<Constant, Fault> {
        let text = self.text(lexed, tokens)?;
        Ok(match tokens {
            [_] => {
                self.constant(self.out.at(lexed.origin(tokens))).cloned().unwrap_or(Constant::verbatim(text))
            }
            _ => Constant::evaluated(text),
        })
    }

    pub(super) fn name(&self, lexed: &Lexed, tokens: Tokens, head: Origin) -> Result<String, Fault> {
        match tokens {
            [(Some(Token::Word), _)] => Ok(self.out.at(lexed.origin(tokens)).into()),
            [] => Err((head, "expected a name after this".into())),
            _ => Err((lexed.origin(tokens), "expected a name".into())),
        }
    }
}
