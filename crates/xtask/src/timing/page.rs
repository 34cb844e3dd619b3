//! The page with the results of the timing checks.

use anyhow::Result;
use sass_encode::{GENERATIONS, Source, unit_names};

use super::report::{Options, Report};
use super::{Results, libraries, loops, mutate};
use crate::functions::generation_name;
use crate::tools::root;

const SOURCES: [Source; 6] =
    [Source::Gpu, Source::Ptxas, Source::Nak, Source::Published, Source::Corpus, Source::Guess];

fn lines(rows: impl IntoIterator<Item = String>) -> String {
    rows.into_iter().map(|row| row + "\n").collect()
}

/// Its row in the table of the check, and in that of control codes.
pub(super) fn rows(Report { generation, checked, planted, scheduled }: &Report) -> [String; 2] {
    let found = planted.iter().map(|own| match own.made {
        0 => " – |".into(),
        made => format!(" {} of {made} |", made - own.missed.len()),
    });
    let warned: usize = planted.iter().map(|own| own.warned).sum();
    [
        format!(
            "| {} | {} | {} |{} {warned} |",
            generation_name(*generation),
            checked.kernels,
            checked.firsts.len(),
            found.collect::<String>()
        ),
        format!(
            "| {} | {} | {} | {:.2} | {} | {} | {} of {} |",
            generation_name(*generation),
            scheduled.kernels,
            scheduled.instructions,
            scheduled.cycles[1] as f64 / scheduled.cycles[0] as f64,
            scheduled.slower,
            scheduled.closer.len(),
            scheduled.closer_than_few,
            scheduled.reads
        ),
    ]
}

pub(super) fn library_row(report: &libraries::Report) -> String {
    let libraries::Report { library, cubins, instructions, with_errors: [compiled, written], warned, .. } =
        *report;
    let share = 100.0 * (compiled + written) as f64 / cubins as f64;
    format!("| {library} | {cubins} | {instructions} | {compiled} | {written} | {share:.2}% | {warned} |")
}

/// For each generation, how many of its figures have each source as their best.
fn source_rows() -> Result<String> {
    let latencies = sass_isa::latency_rules(&libraries::latency_text()?, unit_names())?;
    let (costs, _) = sass_isa::cost_rules(
        &std::fs::read_to_string(root().join("crates/sass-encode/isa/costs.txt"))?,
        unit_names(),
    )?;
    let all: Vec<(u16, Source)> = latencies
        .iter()
        .map(|own| (own.generations, own.figure.source))
        .chain(costs.iter().map(|own| (own.generations, own.cost.source)))
        .collect();
    Ok(lines(GENERATIONS.into_iter().enumerate().map(|(index, generation)| {
        let count = |source| all.iter().filter(|own| own.0 >> index & 1 == 1 && own.1 == source).count();
        format!(
            "| {} |{}",
            generation_name(generation),
            SOURCES.map(|own| format!(" {} |", count(own))).concat()
        )
    })))
}

pub(super) fn text(results: &Results, options: &Options) -> Result<String> {
    let [checks, schedules] =
        [0, 1].map(|table| lines(results.generations.iter().map(|own| rows(own)[table].clone())));
    let asked = lines(results.asked.iter().map(|(target, cuda, own)| {
        format!(
            "| sm_{target} | {} | {} | {} | {} | {} |",
            cuda.version(),
            own.kernels,
            own.pairs,
            own.faults.len(),
            own.longer
        )
    }));
    let (sources, libraries) = (source_rows()?, lines(results.libraries.iter().map(library_row)));
    let (loops, rewrites) = (
        lines(results.loops.iter().map(loops::Report::row)),
        loops::REWRITES.map(|own| format!(" {own}: mean | worst |")).concat(),
    );
    let cycle_errors = lines(results.cycle_errors.iter().cloned());
    let faults = mutate::FAULTS.map(|own| format!(" {} |", own.0)).concat();
    let Options { seed, cublas, changes, rebuilt, .. } = options;
    Ok(format!(
        "# Scheduling, measured

`cargo xtask timing --seed {seed} --cublas {cublas} --changes {changes} --rebuilt {rebuilt} --libraries --page docs/timing.md` writes this page. [The timing model](model.md#how-it-is-measured) explains each table. Only the last table compares with a GPU.

## Sources of the figures

| generation | our GPU runs | ptxas | NAK | published by others | NVIDIA's libraries | guessed |
| --- | --: | --: | --: | --: | --: | --: |
{sources}
## Pairs that ptxas was asked about

| target | ptxas | kernels | kinds of pair | closer when filled in, or with a finding | further apart when filled in |
| --- | --- | --: | --: | --: | --: |
{asked}
## The check on libraries

| library | cubins | instructions | with an error in compiled code | only in hand-written code | both together | with a warning of a short stall |
| --- | --: | --: | --: | --: | --: | --: |
{libraries}
## Planted faults that the check finds

| generation | kernels | with an error before any fault |{faults} of all those, only as a warning |
| --- | --: | --: | --: | --: | --: | --: | --: | --: |
{checks}
## Control codes

| generation | kernels | instructions | stalls, ours by ptxas's | kernels above 1.03 | pairs closer than ptxas's | reads closer than a few sightings |
| --- | --: | --: | --: | --: | --: | --: |
{schedules}
## Modelled cycles of hot loops, ours by ptxas's

| target | loops |{rewrites}
| --- | --: | --: | --: | --: | --: | --: | --: |
{loops}
## The cycle model's mean error on an H100

| loops | count | 1 warp | 2 warps | 4 warps |
| --- | --: | --: | --: | --: |
{cycle_errors}"
    ))
}
