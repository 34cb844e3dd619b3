//! Mines latencies: the least distance at which ptxas puts each kind of dependent pair, and whether it stalls for that.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use sass_encode::{Dependence, GENERATIONS};
use sass_sched::{Key, Timeline, Trail};

use crate::functions;
use crate::tools::root;

const HEADER: &str = "# The least cycles that ptxas leaves between instructions of two units. `cargo xtask latencies` writes this file.
# A line has the first unit, what the second does, and figures with their second units. docs/scheduling.md says more.
";
/// A shorter stall may be there only because a unit is busy.
const LEAST_TELLING_STALL: u8 = 3;
/// The stalls that nothing else explains, after which a figure counts as needed: for a read, and for a write.
const LEAST_VOTES: [u32; 2] = [5, 40];
const REACH: u32 = 40;

type Figures = FxHashMap<Key, u32>;

/// Calls `visit` with each pair that ends at `index`, and its distance.
pub fn pairs(timeline: Timeline, index: usize, trail: &mut Trail, mut visit: impl FnMut(Key, u32)) {
    timeline.look_back(index, REACH, trail, &mut |trail| {
        let first = timeline.ops[trail.first()].unit;
        if trail.cycles <= first.horizon.into() && !timeline.races_for_guard(trail) {
            visit((Dependence::Issue, first.id, timeline.ops[index].unit.id), trail.cycles);
            timeline.dependences(trail, |_| true, |key, _| visit(key, trail.cycles));
        }
        true
    });
}

/// Of the functions that ptxas has compiled, or of the others.
fn gather(
    files: &[PathBuf],
    are_compiled: bool,
    note: impl Fn(Timeline, &mut Figures) + Sync,
    join: fn(u32, u32) -> u32,
) -> Result<Figures> {
    let of_file = |path: &PathBuf| {
        let mut figures = Figures::default();
        functions::read(path)?
            .iter()
            .filter(|function| function.is_compiled() == are_compiled)
            .for_each(|function| note(function.timeline(), &mut figures));
        Ok(figures)
    };
    files.par_iter().map(of_file).try_reduce(Figures::default, |mut all, more| {
        more.into_iter().for_each(|(key, value)| {
            _ = all.entry(key).and_modify(|own| *own = join(*own, value)).or_insert(value)
        });
        Ok(all)
    })
}

fn note_least(timeline: Timeline, least: &mut Figures) {
    let mut trail = Trail::default();
    for index in 0..timeline.ops.len() {
        pairs(timeline, index, &mut trail, |key, cycles| {
            _ = least.entry(key).and_modify(|own| *own = cycles.min(*own)).or_insert(cycles)
        });
    }
}

/// A long stall votes for a kind of pair if that alone is at its least distance.
fn note_votes(timeline: Timeline, least: &Figures, votes: &mut Figures) {
    let mut trail = Trail::default();
    for index in (1..timeline.ops.len()).filter(|&index| {
        timeline.control(index - 1).stall >= LEAST_TELLING_STALL && !timeline.cfg.is_target(index)
    }) {
        let mut tight = Vec::new();
        pairs(timeline, index, &mut trail, |key, cycles| {
            tight.extend((least[&key] == cycles).then_some(key))
        });
        // Both halves of a result, or a read and a write of it, are one cause.
        let is_read = |key: &Key| matches!(key.0, Dependence::Raw(..));
        let is_busy = tight.iter().any(|key| {
            key.0 == Dependence::Issue
                && least[key] >= LEAST_TELLING_STALL.into()
                && tight.iter().all(|other| least[other] <= least[key])
        });
        tight.retain(|key| key.0 != Dependence::Issue);
        if tight.iter().any(is_read) {
            tight.retain(is_read);
        }
        tight.sort_unstable();
        tight.dedup();
        if !is_busy && tight.iter().all(|key| (key.1, least[key]) == (tight[0].1, least[&tight[0]])) {
            tight.into_iter().for_each(|key| *votes.entry(key).or_default() += 1);
        }
    }
}

/// The part of the table for one generation.
pub fn table(generation: u16, cublas: usize) -> Result<String> {
    let mut files = functions::files(generation, cublas, 1)?;
    files.retain(|path| functions::is_optimised(path));
    let mut least = gather(&files, true, note_least, u32::min)?;
    let votes =
        gather(&files, true, |timeline, votes| note_votes(timeline, &least, votes), u32::saturating_add)?;
    let others = gather(&files, false, note_least, u32::min)?;
    others.iter().for_each(|(&key, &cycles)| _ = least.entry(key).or_insert(cycles));
    let names = sass_encode::unit_names();
    // A unit that has never been seen before some other gets the least gap that it has before any.
    for first in 0..names.len() as u8 {
        let row = (0..names.len() as u8).map(|second| (Dependence::Issue, first, second));
        let shortest = row.clone().filter_map(|key| least.get(&key)).min().map_or(1, |&gap| gap.max(1));
        row.for_each(|key| _ = least.entry(key).or_insert(shortest));
    }
    let mut rows: BTreeMap<(u8, Dependence), BTreeMap<_, Vec<&str>>> = BTreeMap::new();
    for (key, &cycles) in least.iter().filter(|(key, cycles)| key.0 != Dependence::Issue || **cycles != 1) {
        let is_doubtful = key.0 != Dependence::Issue
            && votes
                .get(key)
                .is_none_or(|&count| count < LEAST_VOTES[usize::from(!matches!(key.0, Dependence::Raw(..)))]);
        let lowest =
            others.get(key).filter(|_| key.0 != Dependence::Issue).map_or(cycles, |&other| other.min(cycles));
        rows.entry((key.1, key.0))
            .or_default()
            .entry((cycles, lowest, is_doubtful))
            .or_default()
            .push(names[usize::from(key.2)]);
    }
    let mut text = format!("\n[sm_{generation}]\n");
    for ((first, relation), groups) in rows {
        let group = |((cycles, lowest, is_doubtful), mut seconds): ((u32, u32, bool), Vec<&str>)| {
            seconds.sort_unstable();
            let lower = if lowest < cycles { format!("{lowest}/") } else { String::new() };
            format!("{lower}{cycles}{} {}", if is_doubtful { "?" } else { "" }, seconds.join(" "))
        };
        writeln!(
            text,
            "{} {}: {}",
            names[usize::from(first)],
            relation,
            groups.into_iter().map(group).collect::<Vec<_>>().join("; ")
        )?;
    }
    Ok(text)
}

pub fn write_table(cublas: usize) -> Result<()> {
    let parts = GENERATIONS.map(|generation| table(generation, cublas));
    let text = [Ok(HEADER.into())].into_iter().chain(parts).collect::<Result<String>>()?;
    Ok(std::fs::write(root().join("crates/sass-encode/isa/latencies.txt"), text)?)
}
