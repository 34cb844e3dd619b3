//! What `latencies.txt` and `costs.txt` share: generations, sets of units, and the sources of figures.

use super::rule::{Parsed, architectures, lines, one_of};
use crate::arch::ArchSet;
use crate::error::Error;

/// The architectures that share their latencies and costs, by the first of each set.
pub const GENERATIONS: [u16; 12] = [50, 60, 61, 70, 75, 80, 86, 90, 100, 103, 107, 120];

/// Where a figure comes from, the most trusted first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// A measurement that this project has made on a GPU.
    Gpu,
    /// What ptxas leaves when it is asked about the pair.
    Ptxas,
    /// NVIDIA's figure, as Mesa's compiler NAK has it.
    Nak,
    /// A measurement or a manual that someone else has published.
    Published,
    /// What NVIDIA's libraries happen to show.
    Corpus,
    /// A figure of a similar unit or generation, or a round one.
    Guess,
}

const SOURCES: [(&str, Source); 13] = [
    ("gpu", Source::Gpu),
    ("ptxas", Source::Ptxas),
    ("nak", Source::Nak),
    ("basalt", Source::Published),
    ("cicuvc", Source::Published),
    ("guide", Source::Published),
    ("huerta", Source::Published),
    ("maxas", Source::Published),
    ("corpus", Source::Corpus),
    ("cublas", Source::Corpus),
    ("cudnn", Source::Corpus),
    ("cusparse", Source::Corpus),
    ("guess", Source::Guess),
];

/// Bit n stands for the generation with the index n, whose first architecture is in one of `ranges`.
pub(super) fn generations(ranges: &[&str]) -> Parsed<u16> {
    let all = ranges.iter().try_fold(0, |all, range| Parsed::Ok(all | architectures(range)?.0))?;
    let is_in = |index: &usize| ArchSet::between(GENERATIONS[*index], GENERATIONS[*index]).0 & all != 0;
    Some((0..GENERATIONS.len()).filter(is_in).fold(0, |set, index| set | 1 << index))
        .filter(|&set| set != 0)
        .ok_or(format!("no generation starts in `{}`", ranges.join(" ")))
}

/// The names of units and of sets of them. In a set, bit n stands for the unit with the id n.
pub(super) struct UnitSets(Vec<(String, u128)>);

impl UnitSets {
    pub fn new(units: &[&str]) -> Self {
        let each = (0..).zip(units).map(|(id, name)| (name.to_string(), 1 << id));
        Self(each.chain([("any".into(), u128::MAX)]).collect())
    }

    pub fn get(&self, names: &[&str]) -> Parsed<u128> {
        let one = |name: &&str| {
            let known = self.0.iter().find(|row| row.0 == *name);
            known.map(|row| row.1).ok_or(format!("`{name}` is no unit and no set"))
        };
        names.iter().try_fold(0, |all, name| Ok(all | one(name)?))
    }
}

/// A line that gives figures.
pub(super) struct Line<'a> {
    pub generations: u16,
    /// The words before the colon.
    pub head: Vec<&'a str>,
    /// The words of each clause but `from`.
    pub clauses: Vec<Vec<&'a str>>,
    /// The most trusted of those after `from`.
    pub source: Source,
}

/// Calls `read` for each line of a file that gives figures. The others choose generations with `on`, or name a `set`.
pub(super) fn each_line(
    (name, text): (&str, &str),
    units: &[&str],
    mut read: impl FnMut(Line, &UnitSets) -> Parsed<()>,
) -> Result<(), Error> {
    let (mut sets, mut chosen) = (UnitSets::new(units), None);
    let mut one = |line: &str| {
        let (head, rest) = line.split_once(':').unwrap_or((line, ""));
        let head: Vec<&str> = head.split_whitespace().collect();
        let mut clauses: Vec<Vec<&str>> =
            rest.split(';').map(|own| own.split_whitespace().collect()).collect();
        match head[..] {
            ["on", ref ranges @ ..] => chosen = Some(generations(ranges)?),
            ["set", name] => {
                let members = sets.get(&clauses.concat())?;
                sets.0.push((name.into(), members));
            }
            _ => {
                let from = clauses.iter().position(|words| words.len() > 1 && words[0] == "from");
                let named = clauses.remove(from.ok_or("expected `from` and the sources of the figures")?);
                let source = named[1..]
                    .iter()
                    .try_fold(Source::Guess, |best, name| one_of(&SOURCES, name).map(|own| own.min(best)))?;
                let generations = chosen.ok_or("expected a line with `on` before this")?;
                read(Line { generations, head, clauses, source }, &sets)?
            }
        }
        Ok(())
    };
    lines(text).try_for_each(|(number, line)| {
        one(line).map_err(|cause| Error { place: format!("{name}:{number}"), cause })
    })
}
