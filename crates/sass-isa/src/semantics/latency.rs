//! The cycles that ptxas leaves between instructions: `latencies.txt`.

use std::fmt;

use super::rule::{Parsed, lines, number};
use crate::error::Error;
use crate::model::File;

/// The architectures that share their latencies, by the first of each set.
pub const GENERATIONS: [u16; 11] = [50, 60, 61, 70, 75, 80, 86, 90, 100, 107, 120];

const FILES: [File; 6] = [File::R, File::UR, File::P, File::UP, File::B, File::CC];
const PORTS: [(Port, &str); 4] =
    [(Port::Operand, "reads"), (Port::Guard, "guards"), (Port::Addend, "adds"), (Port::Address, "addresses")];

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
    /// Read after write, and whether that is in the upper half of a wide result.
    Raw(File, Port, bool),
    /// Write after read.
    War(File),
    /// Write after write.
    Waw(File),
    /// They share no register, and the second merely issues later.
    Issue,
}

/// One figure of the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LatencyRow {
    /// What it is for.
    pub dependence: Dependence,
    /// The id of the first instruction's unit.
    pub first: u8,
    /// Bit n is set if it holds where the second instruction's unit has the id n.
    pub seconds: u64,
    /// The least distance in any of NVIDIA's code.
    pub least: u8,
    /// The least distance in ptxas's code.
    pub cycles: u8,
    /// Whether ptxas stalls to reach that. If not, it is only an upper bound.
    pub is_needed: bool,
}

impl Dependence {
    /// How many there are.
    pub const COUNT: usize = FILES.len() * Self::OF_A_FILE + 1;
    const OF_A_FILE: usize = 2 * PORTS.len() + 2;

    /// A number below [`Self::COUNT`] that no other has.
    #[inline]
    pub fn index(self) -> usize {
        let (file, kind) = match self {
            Self::Raw(file, port, is_high) => (file, 2 + 2 * port as usize + usize::from(is_high)),
            Self::War(file) => (file, 0),
            Self::Waw(file) => (file, 1),
            Self::Issue => return Self::COUNT - 1,
        };
        file as usize * Self::OF_A_FILE + kind
    }

    fn all() -> impl Iterator<Item = Self> {
        let of_file = |file| {
            let reads = PORTS.map(|(port, _)| [false, true].map(|is_high| Self::Raw(file, port, is_high)));
            reads.into_iter().flatten().chain([Self::War(file), Self::Waw(file)])
        };
        FILES.into_iter().flat_map(of_file).chain([Self::Issue])
    }
}

/// Its spelling in the table.
impl fmt::Display for Dependence {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Raw(file, port, is_high) => {
                write!(out, "{}.{file:?}{}", PORTS[port as usize].1, if is_high { ".high" } else { "" })
            }
            Self::War(file) => write!(out, "overwrites.{file:?}"),
            Self::Waw(file) => write!(out, "rewrites.{file:?}"),
            Self::Issue => out.write_str("follows"),
        }
    }
}

/// The rows of each of [`GENERATIONS`] in the text of a table. `units` has the name of each unit, by its id.
pub fn latency_rows(text: &str, units: &[&str]) -> Result<[Vec<LatencyRow>; GENERATIONS.len()], Error> {
    let dependences: Vec<(String, Dependence)> =
        Dependence::all().map(|own| (own.to_string(), own)).collect();
    let unit = |name: &str| {
        units.iter().position(|known| *known == name).map(|id| id as u8).ok_or(format!("`{name}` is no unit"))
    };
    let (mut tables, mut generation) = (GENERATIONS.map(|_| Vec::new()), None);
    let mut read = |line: &str| -> Parsed<()> {
        if let Some(name) = line.strip_prefix("[sm_").and_then(|rest| rest.strip_suffix(']')) {
            generation = GENERATIONS.iter().position(|first| first.to_string() == name);
            return generation.map(drop).ok_or(format!("no generation starts with sm_{name}"));
        }
        let parts = line.split_once(':').and_then(|(head, groups)| Some((head.split_once(' ')?, groups)));
        let ((first, name), groups) = parts.ok_or("expected `UNIT DEPENDENCE: FIGURES`")?;
        let found = dependences.iter().find(|row| row.0 == name);
        let (first, dependence) = (unit(first)?, found.ok_or(format!("`{name}` is no dependence"))?.1);
        for group in groups.split(';') {
            let mut words = group.split_ascii_whitespace();
            let figure = words.next().ok_or("expected a figure")?;
            let numbers = figure.trim_end_matches('?');
            let (least, cycles) = numbers.split_once('/').unwrap_or((numbers, numbers));
            tables[generation.ok_or("expected `[sm_NN]` before this")?].push(LatencyRow {
                dependence,
                first,
                seconds: words.try_fold(0, |all, name| Parsed::Ok(all | 1 << unit(name)?))?,
                least: number(least)?,
                cycles: number(cycles)?,
                is_needed: !figure.ends_with('?'),
            });
        }
        Ok(())
    };
    for (number, line) in lines(text) {
        read(line).map_err(|cause| Error { place: format!("latencies.txt:{number}"), cause })?;
    }
    Ok(tables)
}
