//! The page with the results of the timing checks.

use sass_encode::Arch;

use super::report::{Options, Report};

/// Its row in each table.
pub(super) fn rows(report: &Report, options: &Options) -> [String; 2] {
    let Report { generation, checked, held_out, missed, scheduled } = report;
    let members: Vec<String> = Arch::all()
        .filter(|&arch| crate::functions::generation(arch) == *generation)
        .map(|arch| arch.number().to_string())
        .collect();
    let name = format!("sm_{}", members.join(", "));
    let held_out = held_out.as_ref().filter(|own| own.kernels > 0);
    let held_out = held_out.map_or("–".into(), |own| {
        format!("{} in {} of {} kernels", own.errors, own.firsts.len(), own.kernels)
    });
    [
        format!(
            "| {name} | {} | {} | {} | {held_out} | {} |",
            checked.kernels,
            checked.instructions,
            checked.firsts.len(),
            options.changes - missed.len()
        ),
        format!(
            "| {name} | {} | {} | {:.2} | {} | {} | {} of {} |",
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

pub(super) fn text(reports: &[Report], options: &Options) -> String {
    let [checks, schedules] = [0, 1].map(|table| {
        reports.iter().map(|report| rows(report, options)[table].clone() + "\n").collect::<String>()
    });
    let Options { seed, cublas, changes, rebuilt, .. } = options;
    format!(
        "# Scheduling, measured

`cargo xtask timing --seed {seed} --cublas {cublas} --changes {changes} --rebuilt {rebuilt} --page docs/timing.md` writes this page. [Hazards and scheduling](scheduling.md#how-it-is-measured) explains each column. Nothing here was run on a GPU.

## The check

| generation | kernels | instructions | kernels with an error | errors on cuBLAS, with latencies mined without it | faults found of {changes} |
| --- | --: | --: | --: | --: | --: |
{checks}
## Control codes

| generation | kernels | instructions | stalls, ours by ptxas's | kernels above 1.03 | pairs closer than ptxas's | reads closer than a few sightings |
| --- | --: | --: | --: | --: | --: | --: |
{schedules}"
    )
}
