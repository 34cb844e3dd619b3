//! Reads `isa/units.txt`: the unit that runs each instruction, and how its results arrive.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use sass_encode::{Arch, NamePattern, Symbol, UNITS, Usage};

/// The cycles over which most results are followed.
const USUAL_HORIZON: u8 = 16;

/// What tells a later instruction that a unit is done.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// It takes a known time, which stalls must cover.
    Stall,
    /// It takes an unknown one, so the later instruction waits on a barrier.
    Barrier,
    /// The chips of the architecture differ, and ptxas mostly does both.
    Both,
    /// Some releases of ptxas stall, and others wait.
    Either,
}

/// A set of instructions that are timed alike.
#[derive(Debug, PartialEq, Eq)]
pub struct Unit {
    /// The index of its name.
    pub id: u8,
    /// How its results arrive.
    pub timing: Timing,
    /// Instructions of one queue read their operands in order. 0 is none.
    pub read_queue: u8,
    /// The same for writing results.
    pub write_queue: u8,
    /// Whether a later instruction of its write queue may read its result with no barrier.
    pub chains: bool,
    /// Whether it reads its third source, the addend, at another time than the others.
    pub adds: bool,
    /// Whether what it does to memory is complete only with its write barrier.
    pub is_fence: bool,
    /// Whether all before it should be complete.
    pub drains: bool,
    /// What NVIDIA's code relies on, and a new schedule does not: that it empties its queues,
    pub flushes: bool,
    /// that two of its instructions write one register in order,
    pub rewrites: bool,
    /// and that its read barrier covers a predicate that it writes.
    pub predicate_is_early: bool,
    /// More cycles than any of its latencies.
    pub horizon: u8,
}

static UNKNOWN: Unit = Unit {
    id: 0,
    timing: Timing::Barrier,
    drains: false,
    flushes: false,
    rewrites: false,
    predicate_is_early: false,
    read_queue: 0,
    write_queue: 0,
    chains: false,
    adds: false,
    is_fence: false,
    horizon: USUAL_HORIZON,
};

struct Line {
    unit: Unit,
    ranges: Vec<(u16, u16)>,
}

#[derive(Default)]
struct Table {
    names: Vec<&'static str>,
    queues: Vec<&'static str>,
    lines: Vec<Line>,
    by_mnemonic: FxHashMap<Symbol, Vec<(NamePattern, usize)>>,
}

fn intern(names: &mut Vec<&'static str>, name: &'static str) -> u8 {
    if !names.contains(&name) {
        names.push(name);
    }
    names.iter().take_while(|known| **known != name).count() as u8
}

impl Table {
    fn add(&mut self, text: &'static str) -> Option<()> {
        let (name, rest) = text.split_once(':')?;
        let mut clauses = rest.split(';');
        for pattern in clauses.next()?.split_whitespace() {
            let pattern = NamePattern::parse(pattern).ok()?;
            for &mnemonic in &pattern.mnemonics {
                self.by_mnemonic.entry(mnemonic).or_default().push((pattern.clone(), self.lines.len()));
            }
        }
        let mut unit = Unit { id: intern(&mut self.names, name), timing: Timing::Stall, ..UNKNOWN };
        let mut ranges = vec![(0, u16::MAX)];
        let range = |text: &&str| {
            let (first, last) = text.split_once('-')?;
            Some((first.parse().ok()?, last.parse().unwrap_or(u16::MAX)))
        };
        for clause in clauses {
            match clause.split_whitespace().collect::<Vec<_>>()[..] {
                ["on", ref all @ ..] => ranges = all.iter().map(range).collect::<Option<_>>()?,
                ["barrier"] => unit.timing = Timing::Barrier,
                ["both"] => unit.timing = Timing::Both,
                ["either"] => unit.timing = Timing::Either,
                ["drains"] => unit.drains = true,
                ["flushes"] => unit.flushes = true,
                ["rewrites"] => unit.rewrites = true,
                ["predicate", "early"] => unit.predicate_is_early = true,
                ["reads", queue] => unit.read_queue = intern(&mut self.queues, queue),
                ["writes", queue] => unit.write_queue = intern(&mut self.queues, queue),
                ["chains"] => unit.chains = true,
                ["adds"] => unit.adds = true,
                ["fence"] => unit.is_fence = true,
                ["horizon", cycles] => unit.horizon = cycles.parse().ok()?,
                _ => return None,
            }
        }
        self.lines.push(Line { unit, ranges });
        Some(())
    }
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table { names: vec!["other"], queues: vec![""], ..Table::default() };
    for text in UNITS.lines().filter(|text| !text.is_empty() && !text.starts_with('#')) {
        table.add(text).unwrap_or_else(|| panic!("isa/units.txt has a faulty line: {text}"));
    }
    table
});

impl Unit {
    pub(crate) fn of(arch: Arch, usage: &Usage) -> &'static Self {
        let table = &*TABLE;
        let fits = |(pattern, line): &&(NamePattern, usize)| {
            table.lines[*line].ranges.iter().any(|&(first, last)| (first..=last).contains(&arch.number()))
                && pattern.admits(&usage.names)
        };
        let found = table.by_mnemonic.get(&usage.mnemonic).and_then(|rows| rows.iter().rfind(fits));
        found.map_or(&UNKNOWN, |row| &table.lines[row.1].unit)
    }

    pub(crate) fn unknown() -> &'static Self {
        &UNKNOWN
    }

    /// The name of each unit, by its id.
    pub fn names() -> &'static [&'static str] {
        &TABLE.names
    }
}
