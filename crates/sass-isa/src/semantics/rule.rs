//! The line that `effects.txt`, `registers.txt`, `units.txt` and `attributes.txt` share: sets of instructions, and clauses about them.

use crate::arch::{ARCHITECTURES, ArchSet};

pub(super) type Parsed<T> = Result<T, String>;

/// `(LDG|LDS).E.128`: some mnemonics, each with one name of every further set, in that order.
#[derive(Debug, Clone)]
pub(super) struct NamePattern {
    pub mnemonics: Vec<String>,
    pub modifiers: Vec<Vec<String>>,
}

/// What one line says about some instructions.
#[derive(Debug, Clone)]
pub(super) struct Rule<T> {
    pub patterns: Vec<NamePattern>,
    pub on: ArchSet,
    pub settings: Vec<T>,
    /// `file:line`.
    pub place: String,
}

/// The lines that are no comments, each with its number.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#'))
}

pub(super) fn number<T: TryFrom<u32>>(text: &str) -> Parsed<T> {
    let number = text.strip_prefix("0x").map_or(text.parse(), |digits| u32::from_str_radix(digits, 16));
    number.ok().and_then(|number| T::try_from(number).ok()).ok_or(format!("`{text}` is no number in range"))
}

/// The value that `word` stands for in `table`.
pub(super) fn one_of<T: Copy>(table: &[(&str, T)], word: &str) -> Parsed<T> {
    table.iter().find(|row| row.0 == word).map(|row| row.1).ok_or_else(|| {
        let known: Vec<&str> = table.iter().map(|row| row.0).collect();
        format!("`{word}` is none of {}", known.join(", "))
    })
}

pub(super) fn no_clause(words: &[&str]) -> String {
    format!("`{}` is no clause of this file", words.join(" "))
}

/// `70-80`, or `87-` for that one and all later.
pub(super) fn architectures(range: &str) -> Parsed<ArchSet> {
    let known = |text| {
        number(text).ok().filter(|own| ARCHITECTURES.contains(own)).ok_or(format!("there is no sm_{text}"))
    };
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    Ok(ArchSet::between(known(first)?, if last.is_empty() { u16::MAX } else { known(last)? }))
}

impl NamePattern {
    fn parse(text: &str) -> Self {
        let mut sets =
            text.split('.').map(|set| set.trim_matches(['(', ')']).split('|').map(String::from).collect());
        Self { mnemonics: sets.next().unwrap_or_default(), modifiers: sets.collect() }
    }
}

impl<T> Rule<T> {
    /// `clauses` stand between semicolons. `read` gets the words of each but `on`, and adds its settings.
    pub fn parse(
        place: &str,
        patterns: &str,
        clauses: &str,
        mut read: impl FnMut(&[&str], &mut Vec<T>) -> Parsed<()>,
    ) -> Parsed<Self> {
        let (mut on, mut settings) = (ArchSet::ALL, Vec::new());
        for clause in clauses.split(';').filter(|clause| !clause.trim().is_empty()) {
            match clause.split_whitespace().collect::<Vec<_>>()[..] {
                ["on", ref ranges @ ..] => {
                    on = ArchSet(
                        ranges.iter().try_fold(0, |all, range| Parsed::Ok(all | architectures(range)?.0))?,
                    )
                }
                ref words => read(words, &mut settings)?,
            }
        }
        let patterns = patterns.split_whitespace().map(NamePattern::parse).collect();
        Ok(Self { patterns, on, settings, place: place.into() })
    }

    /// The modifiers of each of its patterns that has `mnemonic`.
    pub fn modifiers_for(&self, mnemonic: &str) -> impl Iterator<Item = &[Vec<String>]> {
        let own = self.patterns.iter().filter(move |own| own.mnemonics.iter().any(|name| name == mnemonic));
        own.map(|pattern| &pattern.modifiers[..])
    }

    /// The architectures on which it is about every instruction with `mnemonic`.
    pub fn covers(&self, mnemonic: &str) -> ArchSet {
        if self.modifiers_for(mnemonic).any(<[_]>::is_empty) { self.on } else { ArchSet::default() }
    }
}
