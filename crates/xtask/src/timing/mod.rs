//! Holds the hazard check and the scheduler to compiled code.

mod asked;
mod compiled_cases;
mod libraries;
mod loops;
mod measured;
mod mutate;
mod oracle;
mod page;
mod probes;
mod report;
mod reschedule;

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use sass_asm::{Assembler, Finding, FindingKind};
use sass_encode::GENERATIONS;

use crate::functions;
use crate::passes::stripped;
use crate::tools::Cuda;
use oracle::Oracle;
pub use report::{Options, SLICE};

/// The targets on which ptxas is asked about pairs, each with its releases.
const ASKED: [(&str, &[Cuda]); 15] = {
    use Cuda::{V12, V13};
    [
        ("50", &[V12]),
        ("60", &[V12]),
        ("61", &[V12]),
        ("70", &[V12]),
        ("75", &[V13]),
        ("80", &[V13]),
        ("86", &[V13]),
        ("89", &[V13]),
        ("90a", &[V13, V12]),
        ("100a", &[V13, V12]),
        ("101a", &[V12]),
        ("103a", &[V13]),
        ("110a", &[V13]),
        ("107a", &[V13]),
        ("120a", &[V13, V12]),
    ]
};
const FAULTS_SHOWN: usize = 12;

/// All that a run has measured.
#[derive(Default)]
struct Results {
    /// With the target and the release.
    asked: Vec<(&'static str, Cuda, asked::Report)>,
    generations: Vec<report::Report>,
    loops: Vec<loops::Report>,
    cycle_errors: Vec<String>,
    libraries: Vec<libraries::Report>,
}

/// The cubin of an edited disassembly, which must pass the check.
fn assemble_anew(source: &str) -> Result<Vec<u8>> {
    let cubin = Assembler::new().check(false).allow_stale(true).assemble(source)?.bytes;
    let is_hazard = |finding: &Finding| {
        finding.kind == FindingKind::ShortStall
            || finding.diagnostic.is_error() && finding.earlier_address.is_some()
    };
    match sass_asm::check(&cubin)?.into_iter().find(is_hazard) {
        Some(hazard) => bail!("the new schedule fails the check:\n{}", hazard.diagnostic),
        None => Ok(cubin),
    }
}

/// `cubin` with every control code and reuse flag left to the assembler.
fn refilled(cubin: &[u8]) -> Result<Vec<u8>> {
    assemble_anew(&stripped(&sass_asm::disassemble(cubin)?))
}

fn judge_generation(generation: u16, options: &Options, results: &mut Results) -> Result<Vec<String>> {
    let mut asked = Vec::new();
    for (target, releases) in ASKED {
        let arch = format!("sm_{target}").parse()?;
        for &cuda in releases.iter().filter(|_| functions::generation(arch) == generation) {
            asked.push((target, cuda, probes::cubins(cuda, target, options.pairs)?));
        }
    }
    let probes: Vec<PathBuf> = asked.iter().flat_map(|own| own.2.clone()).collect();
    let files = functions::files(generation, options.cublas, options.seed)?;
    let optimised = files.iter().filter(|path| functions::is_optimised(path));
    let (oracle, mut faults) =
        (Oracle::new(&optimised.chain(&probes).cloned().collect::<Vec<_>>())?, Vec::new());
    for (target, cuda, cubins) in asked {
        let report = asked::judge(&cubins, options.pairs == usize::MAX, &oracle)?;
        faults.extend(report.faults.iter().take(FAULTS_SHOWN).cloned());
        results.asked.push((target, cuda, report));
    }
    let report = report::judge(generation, files, &probes, &oracle, options)?;
    println!("{}", page::rows(&report).join(" "));
    report.planted.iter().flat_map(|own| &own.missed).for_each(|own| println!("missed in {own}"));
    faults.extend(report.faults());
    results.generations.push(report);
    Ok(faults)
}

pub fn run(options: &Options) -> Result<()> {
    let (mut results, mut count) = (Results { loops: loops::judge()?, ..Results::default() }, 0);
    let mut show = |faults: Vec<String>| count += faults.iter().inspect(|fault| println!("{fault}")).count();
    show(measured::hazards()?);
    results.cycle_errors = measured::cycle_errors()?;
    results.cycle_errors.iter().for_each(|row| println!("{row}"));
    show(compiled_cases::judge()?);
    for report in &results.loops {
        println!("{}", report.row());
        show(report.faults());
    }
    for generation in
        GENERATIONS.into_iter().filter(|own| options.arch.is_empty() || options.arch.contains(own))
    {
        show(
            judge_generation(generation, options, &mut results)
                .with_context(|| format!("the generation of sm_{generation}"))?,
        );
    }
    if options.libraries {
        results.libraries = libraries::judge()?;
    }
    for report in &results.libraries {
        println!("{}", page::library_row(report));
        report
            .kinds
            .iter()
            .for_each(|(kind, (cubins, example))| println!("  {cubins} with {kind}, as in {example}"));
        show(
            report
                .has_too_many_alarms()
                .then(|| format!("{} has too many errors", report.library))
                .into_iter()
                .collect(),
        );
    }
    if let Some(path) = &options.page {
        std::fs::write(path, page::text(&results, options)?)?;
    }
    anyhow::ensure!(count == 0, "the timing checks fail with seed {}", options.seed);
    Ok(())
}
