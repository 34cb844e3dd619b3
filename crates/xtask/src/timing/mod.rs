//! Holds the hazard check and the scheduler to compiled code.

pub mod mine;
mod mutate;
mod oracle;
mod page;
mod report;
mod reschedule;

use anyhow::{Context, Result};
use sass_encode::GENERATIONS;

use report::judge;
pub use report::{Options, SLICE};

pub fn run(options: &Options) -> Result<()> {
    let mut reports = Vec::new();
    for generation in
        GENERATIONS.into_iter().filter(|own| options.arch.is_empty() || options.arch.contains(own))
    {
        let report =
            judge(generation, options).with_context(|| format!("the generation of sm_{generation}"))?;
        println!("{}", page::rows(&report, options).join(" "));
        report.faults(options).iter().for_each(|fault| println!("{fault}"));
        reports.push(report);
    }
    if let Some(path) = &options.page {
        std::fs::write(path, page::text(&reports, options))?;
    }
    anyhow::ensure!(
        reports.iter().all(|report| report.faults(options).is_empty()),
        "the timing checks fail with seed {}",
        options.seed
    );
    Ok(())
}
