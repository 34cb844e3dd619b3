//! Reads the small words of the notation from a line.

use crate::arch::{ARCHITECTURES, ArchSet};
use crate::bits::{Bits, Pattern};

pub(super) type Parsed<T> = Result<T, String>;

/// The unread rest of a line. Nothing here skips blanks unless it says so.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a>(pub &'a str);

impl<'a> Cursor<'a> {
    pub fn eat(&mut self, text: &str) -> bool {
        self.0.strip_prefix(text).map(|rest| self.0 = rest).is_some()
    }

    pub fn expect(&mut self, text: &str) -> Parsed<()> {
        if self.eat(text) { Ok(()) } else { Err(self.wanted(&format!("`{text}`"))) }
    }

    pub fn wanted(&self, what: &str) -> String {
        format!("expected {what} at `{}`", self.0)
    }

    /// Skips blanks, and says whether anything follows.
    pub fn more(&mut self) -> bool {
        self.0 = self.0.trim_start();
        !self.0.is_empty()
    }

    pub fn end(&mut self) -> Parsed<()> {
        if self.more() { Err(self.wanted("the end")) } else { Ok(()) }
    }

    pub fn take_while(&mut self, keep: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self.0.split_at(self.0.find(|c| !keep(c)).unwrap_or(self.0.len()));
        self.0 = rest;
        taken
    }

    pub fn name(&mut self) -> Parsed<&'a str> {
        match self.take_while(|c| c.is_ascii_alphanumeric() || c == '_') {
            "" => Err(self.wanted("a name")),
            name => Ok(name),
        }
    }

    pub fn number<T: TryFrom<i128>>(&mut self) -> Parsed<T> {
        let fault = self.wanted("a number in range");
        let sign = if self.eat("-") { -1 } else { 1 };
        let radix = if self.eat("0x") { 16 } else { 10 };
        let magnitude = i128::from_str_radix(self.take_while(|c| c.is_digit(radix)), radix);
        magnitude.ok().and_then(|magnitude| T::try_from(sign * magnitude).ok()).ok_or(fault)
    }

    /// `16..24:34`
    pub fn bits(&mut self) -> Parsed<Bits> {
        let mut bits = Vec::new();
        loop {
            let start: u8 = self.number()?;
            let end = if self.eat("..") { self.number()? } else { start.saturating_add(1) };
            if start >= end || end > 128 {
                return Err(format!("{start}..{end} is no range of bits"));
            }
            bits.extend(start..end);
            if !self.eat(":") {
                return if bits.len() <= 64 {
                    Ok(Bits(bits))
                } else {
                    Err("a field has at most 64 bits".into())
                };
            }
        }
    }

    /// `74=1 24..32=0|255`, as every pattern that it allows.
    pub fn patterns(&mut self) -> Parsed<Vec<Pattern>> {
        let mut patterns = vec![Pattern::default()];
        while self.more() {
            let bits = self.bits()?;
            self.expect("=")?;
            let mut grown = Vec::new();
            loop {
                let value: u64 = self.number()?;
                if value > bits.max_value() {
                    return Err(format!("{value:#x} does not fit bits {bits}"));
                }
                grown.extend(patterns.iter().map(|pattern| pattern.with(bits.pattern(value))));
                if !self.eat("|") {
                    break;
                }
            }
            patterns = grown;
        }
        Ok(patterns)
    }

    pub fn pattern(&mut self) -> Parsed<Pattern> {
        match self.patterns()?[..] {
            [pattern] => Ok(pattern),
            _ => Err("only an alias may list several values".into()),
        }
    }

    /// `70-75 89`
    pub fn architectures(&mut self) -> Parsed<ArchSet> {
        let mut set = ArchSet::default();
        while self.more() {
            let first = self.number()?;
            let last = if self.eat("-") { self.number()? } else { first };
            if let Some(unknown) = [first, last].iter().find(|number| !ARCHITECTURES.contains(number)) {
                return Err(format!("there is no sm_{unknown}"));
            }
            set.0 |= ArchSet::between(first, last).0;
        }
        Ok(set)
    }
}
