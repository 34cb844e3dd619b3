//! The set of words that a form decodes.

use crate::bits::Pattern;
use crate::model::Form;

/// The words that match `fixed`, one row of each table, and none of `unless`.
#[derive(Debug, Clone)]
#[allow(missing_docs)]
pub struct Region {
    pub fixed: Pattern,
    pub tables: Vec<Vec<Pattern>>,
    pub unless: Vec<Pattern>,
}

impl Region {
    /// The words of `form`.
    pub fn of(form: &Form) -> Self {
        let choices = form.pieces.iter().filter_map(|piece| piece.choice());
        let partial = choices.filter(|choice| (choice.entries.len() as u64) <= choice.bits.max_value());
        let tables =
            partial.map(|choice| choice.entries.iter().map(|entry| choice.bits.pattern(entry.0)).collect());
        Self { fixed: form.fixed, tables: tables.collect(), unless: form.unless.clone() }
    }

    /// Whether `word` is in the region, or would be but for `unless`.
    pub fn spans(&self, word: u128) -> bool {
        self.fixed.matches(word) && self.tables.iter().all(|rows| rows.iter().any(|row| row.matches(word)))
    }

    /// Whether `word` is in the region.
    pub fn contains(&self, word: u128) -> bool {
        self.spans(word) && !self.unless.iter().any(|pattern| pattern.matches(word))
    }

    /// False only if no word is in both. Tables are compared in pairs, which can miss a reason but never invents one.
    pub fn may_overlap(&self, other: &Self) -> bool {
        if !self.fixed.agrees(other.fixed) {
            return false;
        }
        let both = self.fixed.with(other.fixed);
        if self.unless.iter().chain(&other.unless).any(|pattern| both.implies(*pattern)) {
            return false;
        }
        let possible = |region: &Self| -> Vec<Vec<Pattern>> {
            let rows = |table: &Vec<Pattern>| table.iter().copied().filter(|row| row.agrees(both)).collect();
            region.tables.iter().map(rows).collect()
        };
        let (ours, theirs) = (possible(self), possible(other));
        let meet =
            |a: &[Pattern], b: &[Pattern]| a.iter().any(|row| b.iter().any(|other| row.agrees(*other)));
        ours.iter().chain(&theirs).all(|rows| !rows.is_empty())
            && ours.iter().all(|a| theirs.iter().all(|b| meet(a, b)))
    }
}
