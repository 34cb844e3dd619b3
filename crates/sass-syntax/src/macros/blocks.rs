//! Finds the ends and the arms of conditions, macros and repetitions.

use super::lines::{Lexed, Lines, Tokens};
use super::state::{Fault, Preprocessor};
use crate::lexer::Token;
use crate::rewritten::Origin;

const BOUNDARIES: [&str; 5] = [".elif", ".else", ".endif", ".endm", ".endr"];

/// Whether a word is `.elseif`, `.ELSE` or the like. In an arm that is left out, nothing else would notice it.
fn is_misspelt_boundary(word: &str) -> bool {
    let lower = word.to_ascii_lowercase();
    let is_near = [".els", ".elif"].iter().any(|start| lower.starts_with(start))
        || ["else", "elif", ".esle", ".eles"].contains(&&*lower);
    (is_near || BOUNDARIES.contains(&&*lower)) && !BOUNDARIES.contains(&word)
}

impl Preprocessor<'_, '_> {
    /// What would be lost of a line in a block, or because of it.
    fn dropped_text(&self, lexed: &Lexed, words: Tokens) -> Option<Fault> {
        let words =
            words.split_last().filter(|last| last.0.0 == Some(Token::Semicolon)).map_or(words, |last| last.1);
        let (head, rest) = words.split_at_checked(1)?;
        let (place, text) = (|part| lexed.origin(part), |part| self.out.at(lexed.origin(part)));
        let is_late = |pair: &Tokens| {
            matches!(pair[0].0, Some(Token::Semicolon | Token::Colon))
                && BOUNDARIES.contains(&self.out.at(lexed.origin(&pair[1..])))
        };
        let is_label = rest.first().is_some_and(|next| next.0 == Some(Token::Colon));
        Some(match text(head) {
            ".else" if !rest.is_empty() => {
                (place(rest), "`.else` takes a line of its own; `.elif` takes a condition".into())
            }
            name @ (".endif" | ".endm" | ".endr") if !rest.is_empty() => {
                (place(rest), format!("`{name}` takes a line of its own; move this to the next"))
            }
            name if is_misspelt_boundary(name) && !is_label && !self.macros.contains_key(name) => {
                (place(head), format!("`{name}` is no directive; a block has `{}`", BOUNDARIES.join("`, `")))
            }
            _ => (place(&words.windows(2).find(is_late)?[1..]), "this takes a line of its own".into()),
        })
    }

    /// Reports what would be lost at a line of a block, which starts with `head`.
    /// A repetition passes its lines again in every round, so only the first pass reads past the first word.
    fn examine(&mut self, lexed: &Lexed, line: usize, head: Origin, is_after_else: bool) {
        let is_unseen = line >= lexed.examined.get();
        lexed.examined.set(lexed.examined.get().max(line + 1));
        let fault = match self.out.at(head) {
            ".elif" | ".else" if is_after_else => {
                Some((head, "this follows an `.else`, and so can never hold".into()))
            }
            _ if is_unseen => self.dropped_text(lexed, &lexed.words(line)),
            _ => None,
        };
        let is_new = |own: &Fault| !self.is_over() && self.out.errors.iter().all(|known| known.0 != own.0);
        if let Some((origin, cause)) = fault.filter(is_new) {
            self.out.fail(origin, cause);
        }
    }

    /// Takes the lines up to the directive that ends a block, and returns each arm with the line before it.
    pub(super) fn block(
        &mut self,
        first: usize,
        rest: &mut Lines,
        head: Origin,
        end: &str,
    ) -> Result<Vec<(usize, Lines)>, Fault> {
        let (lexed, mut depth, mut arms) = (rest.0.clone(), 0, vec![first]);
        let (start, mut has_else) = (rest.1.start, false);
        for line in rest.1.by_ref() {
            let mut tokens = lexed.tokens[lexed.lines[line].clone()].iter().copied();
            let word = lexed.origin(tokens.find(|token| token.0 != Some(Token::Comment)).as_slice());
            self.examine(&lexed, line, word, depth == 0 && has_else);
            has_else |= depth == 0 && self.out.at(word) == ".else";
            match self.out.at(word) {
                ".if" | ".ifdef" | ".ifndef" | ".macro" | ".rept" => depth += 1,
                ".elif" | ".else" if depth == 0 && end == ".endif" => arms.push(line),
                name if depth == 0 && name == end => {
                    arms.push(line);
                    self.spend(line - start, head);
                    return Ok(arms
                        .windows(2)
                        .map(|pair| (pair[0], Lines(lexed.clone(), pair[0] + 1..pair[1])))
                        .collect());
                }
                ".endif" | ".endm" | ".endr" => depth -= 1,
                _ => {}
            }
        }
        Err((head, format!("this has no `{end}`")))
    }
}
