//! Finds names in a list.

use std::cell::Cell;

use rustc_hash::FxHashMap;

/// The position of each name. They are mostly asked for in order, and a neighbour is in the cache where a large table is not.
#[derive(Debug)]
pub struct Positions<'a> {
    names: Vec<&'a str>,
    firsts: FxHashMap<&'a str, usize>,
    latest: Cell<usize>,
}

impl<'a> FromIterator<&'a String> for Positions<'a> {
    fn from_iter<I: IntoIterator<Item = &'a String>>(names: I) -> Self {
        let names: Vec<&str> = names.into_iter().map(String::as_str).collect();
        let firsts = names.iter().copied().zip(0..names.len()).rev().collect();
        Self { names, firsts, latest: Cell::new(0) }
    }
}

impl<'a> Positions<'a> {
    /// Where `name` first stands.
    pub fn get(&self, name: &str) -> Option<usize> {
        let (latest, is_unique) = (self.latest.get(), self.firsts.len() == self.names.len());
        let neighbours = [latest + 1, latest, latest.wrapping_sub(1)];
        let near =
            neighbours.into_iter().find(|&position| is_unique && self.names.get(position) == Some(&name));
        near.or_else(|| self.firsts.get(name).copied()).inspect(|&position| self.latest.set(position))
    }

    pub(crate) fn contains(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// The first name that repeats an earlier one.
    pub(crate) fn repeated(&self) -> Option<&'a str> {
        (self.firsts.len() < self.names.len()).then_some(())?;
        self.names.iter().zip(0..).find(|&(name, position)| self.firsts[name] != position).map(|pair| *pair.0)
    }
}

#[cfg(test)]
mod tests {
    use super::Positions;

    #[test]
    fn an_earlier_question_changes_no_answer() {
        for (list, repeated) in [("a b c d e", None), ("a b a c b", Some("a")), ("", None)] {
            let names: Vec<String> = list.split_whitespace().map(Into::into).collect();
            let positions: Positions = names.iter().collect();
            assert_eq!(positions.repeated(), repeated);
            let asked = ["a", "b", "c", "d", "e", "absent"];
            for name in asked.into_iter().flat_map(|earlier| asked.map(|later| [earlier, later])).flatten() {
                assert_eq!(positions.get(name), names.iter().position(|own| own == name), "{name} in {list}");
            }
        }
    }
}
