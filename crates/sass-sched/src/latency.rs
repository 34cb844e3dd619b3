//! Reads `isa/latencies.txt`, the cycles that ptxas leaves between instructions.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use sass_encode::{Arch, File, LATENCIES};

use crate::distance::{Key, Relation};
use crate::run::Port;
use crate::units::Unit;

/// The architectures that share a table, by the first of each set.
pub const GENERATIONS: [u16; 11] = [50, 60, 61, 70, 75, 80, 86, 90, 100, 107, 120];

const FILES: [File; 6] = [File::R, File::UR, File::P, File::UP, File::B, File::CC];
const PORTS: [(Port, &str); 4] =
    [(Port::Operand, "reads"), (Port::Guard, "guards"), (Port::Addend, "adds"), (Port::Address, "addresses")];

/// The first architecture of the generation of `arch`.
pub fn generation(arch: Arch) -> u16 {
    // sm_110 is sm_101 under a new name.
    let number = if arch.number() == 110 { 101 } else { arch.number() };
    GENERATIONS.into_iter().rfind(|&first| first <= number).unwrap_or(GENERATIONS[0])
}

impl Relation {
    fn all() -> impl Iterator<Item = Self> {
        let of_file = |file| {
            let reads = PORTS
                .into_iter()
                .flat_map(move |(port, _)| [false, true].map(|high| Self::Reads(file, port, high)));
            reads.chain([Self::Overwrites(file), Self::Rewrites(file)])
        };
        FILES.into_iter().flat_map(of_file).chain([Self::Follows])
    }

    /// Its spelling in the table.
    pub fn name(self) -> String {
        match self {
            Self::Reads(file, port, high) => {
                format!("{}.{file:?}{}", PORTS[port as usize].1, if high { ".high" } else { "" })
            }
            Self::Overwrites(file) => format!("overwrites.{file:?}"),
            Self::Rewrites(file) => format!("rewrites.{file:?}"),
            Self::Follows => "follows".into(),
        }
    }
}

/// The least distance in any of NVIDIA's code, whether ptxas stalls for the pair, and the least distance in ptxas's code.
type Figure = (u8, bool, u8);

/// The latencies of one generation.
#[derive(Debug, Default)]
pub struct Latencies {
    /// For a relation and a first unit, where its row starts in `figures`.
    rows: FxHashMap<(Relation, u8), usize>,
    /// Each row has a place for every second unit.
    figures: Vec<Option<Figure>>,
    /// For a unit, a file and a half of the result, the least and the most cycles that a reader is known to need.
    ranges: FxHashMap<(u8, File, bool), (u8, u8)>,
    /// The figures of `Relation::Follows`, by both units.
    gaps: Vec<u8>,
}

impl Latencies {
    /// Those of `arch`.
    pub fn of(arch: Arch) -> &'static Self {
        static ALL: [OnceLock<Latencies>; GENERATIONS.len()] = [const { OnceLock::new() }; GENERATIONS.len()];
        let first = generation(arch);
        ALL[GENERATIONS.partition_point(|&other| other < first)].get_or_init(|| {
            Self::parse(LATENCIES, first).expect("isa/latencies.txt is as `cargo xtask latencies` writes it")
        })
    }

    /// Reads the part of a table that is about one generation.
    pub fn parse(text: &str, generation: u16) -> Option<Self> {
        let relations: FxHashMap<String, Relation> =
            Relation::all().map(|relation| (relation.name(), relation)).collect();
        let units: FxHashMap<&str, u8> = Unit::names().iter().copied().zip(0..).collect();
        let mut table = Self { gaps: vec![1; units.len() * units.len()], ..Self::default() };
        let head = format!("sm_{generation}]\n");
        let part = text.split('[').find_map(|part| part.strip_prefix(&head)).unwrap_or_default();
        for line in part.lines().take_while(|line| !line.is_empty()) {
            let (head, groups) = line.split_once(':')?;
            let (first, relation) = head.split_once(' ')?;
            let (first, relation) = (*units.get(first)?, *relations.get(relation)?);
            let row = *table.rows.entry((relation, first)).or_insert(table.figures.len());
            table.figures.resize(table.figures.len().max(row + units.len()), None);
            for group in groups.split(';') {
                let mut words = group.split_ascii_whitespace();
                let figure = words.next()?;
                let (numbers, is_needed) = (figure.trim_end_matches('?'), !figure.ends_with('?'));
                let (least, cycles) = numbers.split_once('/').unwrap_or((numbers, numbers));
                let (least, cycles) = (least.parse().ok()?, cycles.parse().ok()?);
                if let (Relation::Reads(file, _, high), true) = (relation, is_needed) {
                    let range = table.ranges.entry((first, file, high)).or_insert((least, cycles));
                    *range = (range.0.min(least), range.1.max(cycles));
                }
                for second in words {
                    let second = usize::from(*units.get(second)?);
                    match relation {
                        Relation::Follows => table.gaps[usize::from(first) * units.len() + second] = cycles,
                        _ => table.figures[row + second] = Some((least, is_needed, cycles)),
                    }
                }
            }
        }
        Some(table)
    }

    fn figure(&self, (relation, first, second): Key) -> Option<Figure> {
        self.figures[self.rows.get(&(relation, first))? + usize::from(second)]
    }

    /// The cycles below which code is wrong. Where ptxas never stalls for this pair, that is the least that the first unit needs anywhere.
    pub fn needed(&self, key: Key) -> u32 {
        let least = || {
            if let Relation::Reads(file, _, high) = key.0 {
                [high, false]
                    .iter()
                    .find_map(|&high| self.ranges.get(&(key.1, file, high)))
                    .map_or(1, |range| range.0)
            } else {
                0
            }
        };
        match self.figure(key) {
            Some((cycles, true, _)) => cycles,
            Some((cycles, false, _)) => cycles.min(least()),
            None => least(),
        }
        .into()
    }

    /// The cycles that are known to be enough, if ptxas has such a pair.
    pub fn enough(&self, key: Key) -> Option<u32> {
        self.figure(key).map(|figure| figure.2.into())
    }

    /// The most cycles that any reader needs after this unit has written to this file.
    pub(crate) fn longest(&self, unit: &Unit, file: File) -> u32 {
        [false, true]
            .iter()
            .filter_map(|&high| self.ranges.get(&(unit.id, file, high)))
            .map(|range| range.1)
            .max()
            .unwrap_or(unit.horizon)
            .into()
    }

    /// The least stall that an instruction of this unit has.
    pub(crate) fn least_gap(&self, unit: &Unit) -> u8 {
        self.gaps
            .chunks(Unit::names().len())
            .nth(unit.id.into())
            .and_then(|row| row.iter().min().copied())
            .unwrap_or(1)
    }

    /// The cycles that ptxas leaves between instructions of these units even if they share no register.
    #[inline]
    pub(crate) fn gap(&self, first: &Unit, second: &Unit) -> u32 {
        self.gaps[usize::from(first.id) * Unit::names().len() + usize::from(second.id)].into()
    }
}
