//! Has the validator judge what the passes make of compiled kernels, and faults that are planted in that.

mod faults;
mod kernel;
mod names;
mod page;
mod report;
mod rewrite;
mod waits;

use anyhow::{Context, Result, ensure};
use sass_encode::GENERATIONS;

pub use faults::FAULTS;
pub use kernel::Kernel;
use report::{FAILURES_SHOWN, judge};
pub use report::{Options, SLICE};
pub use rewrite::{RECIPES, stripped, with_names, without_frames};

pub fn run(options: &Options) -> Result<()> {
    let (mut rows, mut all_waits, mut has_failed) = (Vec::new(), waits::Tally::default(), false);
    for generation in
        GENERATIONS.into_iter().filter(|own| options.arch.is_empty() || options.arch.contains(own))
    {
        let report =
            judge(generation, options).with_context(|| format!("the generation of sm_{generation}"))?;
        let failures = report.failures(options);
        let missed = report.planted.iter().flat_map(|kind| &kind.1).take(FAILURES_SHOWN);
        failures.iter().chain(missed).for_each(|failure| println!("{failure}"));
        has_failed |= !failures.is_empty();
        if let Some(folder) = &options.keep {
            std::fs::create_dir_all(folder)?;
            for (number, (reason, source)) in report.failed().enumerate() {
                let comment: String = reason.lines().map(|line| format!("# {line}\n")).collect();
                std::fs::write(folder.join(format!("sm_{generation}.{number}.s")), comment + source)?;
            }
        }
        all_waits = all_waits.join(&report.waits);
        rows.push(page::rows(&report));
    }
    println!("{}", page::tables(&rows).join("\n"));
    if let Some(path) = &options.page {
        std::fs::write(path, page::text(&rows, options))?;
    }
    ensure!(
        all_waits.rules().is_empty(),
        "ptxas always waits at {:?}, and the filler does not",
        all_waits.rules()
    );
    ensure!(!has_failed, "the passes fail with seed {}", options.seed);
    Ok(())
}
