//! The cycles that must lie between two instructions: `latencies.txt`.

use super::machine::{Line, Source, UnitSets, each_line, generations};
use super::rule::{Parsed, number, one_of};
use crate::error::Error;
use crate::model::File;

const FILES: [(&str, File); 6] =
    [("R", File::R), ("UR", File::UR), ("P", File::P), ("UP", File::UP), ("B", File::B), ("CC", File::CC)];
const DEPENDENCES: [(&str, Dependence); 3] =
    [("raw", Dependence::Raw), ("war", Dependence::War), ("waw", Dependence::Waw)];
/// The words that narrow a set of units, each with the bits of [`Operands::parts`] that it keeps.
const QUALIFIERS: [(&str, u8); 6] =
    [("operand", 0x03), ("guard", 0x0c), ("addend", 0x30), ("address", 0xc0), ("low", 0x55), ("high", 0xaa)];

/// When in its life an instruction reads an operand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Port {
    Operand,
    Guard,
    Addend,
    Address,
}

/// How a second instruction depends on a first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Dependence {
    /// Read after write.
    Raw,
    /// Write after read.
    War,
    /// Write after write.
    Waw,
}

/// What is known about the distance of a pair, in cycles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Figure {
    /// Any less is known to be too short.
    pub needed: u8,
    /// Any less may be too short, since no trusted source has it. It is at least `needed`.
    pub bound: u8,
    /// This is known to be enough. It is at least `bound`.
    pub enough: u8,
    /// The most trusted of their sources.
    pub source: Source,
}

/// Some operands of the instructions of some units.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Operands {
    /// Bit n is set for the unit with the id n.
    pub units: u128,
    /// Bit `2 * port` is set for the lower half of an operand, or all of a single register, and the next for the upper half.
    pub parts: u8,
}

/// One figure, and the pairs that it is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LatencyRule {
    /// Bit n is set if it holds for the generation with the index n.
    pub generations: u16,
    /// With none, it is a gap that holds whatever the registers are.
    pub dependence: Option<Dependence>,
    /// Bit n is set for the register file with the number n.
    pub files: u8,
    /// Those of the earlier instruction.
    pub firsts: Operands,
    /// Those of the later one.
    pub seconds: Operands,
    /// Their distance.
    pub figure: Figure,
}

/// The terms of a list such as `alu wide.addend.high`, those with the same parts joined.
fn operands(terms: &[&str], sets: &UnitSets) -> Parsed<Vec<Operands>> {
    let mut all = Vec::<Operands>::new();
    for term in terms {
        let mut words = term.split('.');
        let units = sets.get(&[words.next().unwrap_or_default()])?;
        let parts = words.try_fold(u8::MAX, |kept, word| one_of(&QUALIFIERS, word).map(|own| kept & own))?;
        match all.iter_mut().find(|own| own.parts == parts) {
            Some(own) => own.units |= units,
            None => all.push(Operands { units, parts }),
        }
    }
    Some(all).filter(|all| !all.is_empty()).ok_or("expected units".into())
}

/// `4`, `3..5`, `1..16?` or `8..19?..20`. The number with a `?` is only an upper bound of what is needed.
fn figure(text: &str, source: Source) -> Parsed<Figure> {
    let value = |own: &str| number(own.trim_end_matches('?'));
    let (needed, bound, enough) = match text.split("..").collect::<Vec<_>>()[..] {
        [only] => (only, only, only),
        [needed, enough] => (needed, if enough.ends_with('?') { enough } else { needed }, enough),
        [needed, bound, enough] if bound.ends_with('?') => (needed, bound, enough),
        _ => return Err(format!("`{text}` is no figure")),
    };
    let (needed, bound, enough) = (value(needed)?, value(bound)?, value(enough)?);
    (needed <= bound && bound <= enough)
        .then_some(Figure { needed, bound, enough, source })
        .ok_or(format!("`{text}` runs backwards"))
}

fn read_line(line: Line, sets: &UnitSets, rules: &mut Vec<LatencyRule>) -> Parsed<()> {
    let (dependence, files, firsts) = match line.head[..] {
        ["gap", ref firsts @ ..] => (None, 0, firsts),
        [dependence, files, ref firsts @ ..] => {
            let files = files
                .split('|')
                .try_fold(0, |all, name| one_of(&FILES, name).map(|own| all | 1 << own as u8));
            (Some(one_of(&DEPENDENCES, dependence)?), files?, firsts)
        }
        _ => {
            return Err("expected `raw`, `war` or `waw` with register files, or `gap`, and then units".into());
        }
    };
    let (bounds, groups): (Vec<_>, Vec<_>) =
        line.clauses.iter().partition(|own| own.starts_with(&["bound", "on"]));
    let borrowing = bounds.first().map_or(Ok(0), |words| generations(&words[2..]))? & line.generations;
    let firsts = operands(firsts, sets)?;
    for words in groups {
        let (text, seconds) = words.split_first().ok_or("expected a figure")?;
        let (stated, seconds) = (figure(text, line.source)?, operands(seconds, sets)?);
        let borrowed = Figure { needed: stated.needed.min(1), source: Source::Guess, ..stated };
        for (generations, figure) in [(line.generations & !borrowing, stated), (borrowing, borrowed)] {
            for &firsts in firsts.iter().filter(|_| generations != 0) {
                rules.extend(seconds.iter().map(|&seconds| LatencyRule {
                    generations,
                    dependence,
                    files,
                    firsts,
                    seconds,
                    figure,
                }));
            }
        }
    }
    Ok(())
}

/// The rules of a text, in its order. `units` has the name of each unit, by its id.
pub fn latency_rules(text: &str, units: &[&str]) -> Result<Vec<LatencyRule>, Error> {
    let mut rules = Vec::new();
    each_line(("latencies.txt", text), units, |line, sets| read_line(line, sets, &mut rules))?;
    Ok(rules)
}
