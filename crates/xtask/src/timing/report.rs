//! Runs the timing checks on one generation.

use std::path::PathBuf;

use anyhow::{Context, Result};
use rayon::prelude::*;
use sass_encode::Machine;

use super::oracle::Oracle;
use super::{mutate, reschedule};
use crate::corpus::file_name;
use crate::functions;

const LARGEST_REBUILT: u64 = 1 << 20;
const FAULTS_SHOWN: usize = 3;
/// Kernels of cuBLAS that ptxas has not scheduled, and that do read a result without waiting for it. docs/model.md has the lines.
const RACING: [&str; 4] = [" hgemm_16x64x64_", " hgemm_32x64x32_", " turing_int32_i", " ampere_int32_i"];

#[derive(clap::Args)]
pub struct Options {
    /// The seed of the random choices.
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// cuBLAS cubins to draw for each generation.
    #[arg(long, default_value_t = 200)]
    pub cublas: usize,
    /// Faults of each kind to make in each generation.
    #[arg(long, default_value_t = 200)]
    pub changes: usize,
    /// Pairs to ask ptxas about on each target [default: all].
    #[arg(long, default_value_t = usize::MAX, hide_default_value = true)]
    pub pairs: usize,
    /// Cubins of each generation to schedule anew.
    #[arg(long, default_value_t = 100)]
    pub rebuilt: usize,
    /// Only the generations that start with these architectures.
    #[arg(long, value_delimiter = ',')]
    pub arch: Vec<u16>,
    /// Also check all of NVIDIA's libraries, which fetches 2 GB, and print each kind of pair that they have too close.
    #[arg(long)]
    pub libraries: bool,
    /// Write the results to this page.
    #[arg(long)]
    pub page: Option<PathBuf>,
}

/// The part that every test run has.
pub const SLICE: Options = Options {
    seed: 1,
    cublas: 10,
    changes: 40,
    pairs: 500,
    rebuilt: 8,
    arch: Vec::new(),
    libraries: false,
    page: None,
};

/// How many kernels were checked, and the first error of each kernel that has one.
#[derive(Default)]
pub struct Checked {
    pub kernels: usize,
    pub firsts: Vec<String>,
}

pub struct Report {
    pub generation: u16,
    pub checked: Checked,
    pub planted: [mutate::Tally; mutate::FAULTS.len()],
    pub scheduled: reschedule::Tally,
}

fn check(files: &[PathBuf]) -> Result<Checked> {
    let of_file = |path: &PathBuf| {
        let mut own = Checked::default();
        for function in functions::read(path)? {
            let errors: Vec<_> = sass_sched::check(function.timeline(), Machine::of(function.arch))
                .into_iter()
                .filter(|finding| finding.hazard.is_error())
                .collect();
            own.firsts.extend(errors.first().map(|first| {
                format!("{:.120}: {:?} at {}", function.name, first.hazard, function.line(first.position))
            }));
            own.kernels += 1;
        }
        Ok(own)
    };
    files.par_iter().map(of_file).try_reduce(Checked::default, |a, b| {
        Ok(Checked { kernels: a.kernels + b.kernels, firsts: [a.firsts, b.firsts].concat() })
    })
}

/// `probes` are the cubins with the pairs that ptxas has been asked about.
pub fn judge(
    generation: u16,
    mut files: Vec<PathBuf>,
    probes: &[PathBuf],
    oracle: &Oracle,
    options: &Options,
) -> Result<Report> {
    let mut random = fastrand::Rng::with_seed(options.seed);
    let mut checked = check(&files)?;
    // The command has the findings that concern a whole module too. The kernels of rare instructions do not declare their shared memory.
    for path in files.iter().filter(|path| {
        !file_name(path).starts_with("rare")
            && path.metadata().is_ok_and(|file| file.len() < LARGEST_REBUILT / 16)
    }) {
        let errors = sass_asm::check(&std::fs::read(path)?)?
            .into_iter()
            .filter(|own| own.earlier_address.is_none() && own.diagnostic.is_error());
        checked.firsts.extend(errors.map(|error| error.diagnostic.render(&file_name(path), false)));
    }
    files.retain(|path| functions::is_optimised(path));
    random.shuffle(&mut files);
    // Most files are tiny, and most code is in the others.
    files.retain(|path| path.metadata().is_ok_and(|file| file.len() < LARGEST_REBUILT));
    files.sort_by_cached_key(|path| {
        path.metadata().is_ok_and(|file| file.len() < 16 << 10) && random.u8(..4) > 0
    });
    let drawn = files
        .iter()
        .take(options.rebuilt.max(30))
        .chain(probes.iter().take(8))
        .map(|path| functions::read(path))
        .collect::<Result<Vec<_>>>()?;
    let planted = mutate::judge(
        &drawn.into_iter().flatten().collect::<Vec<_>>(),
        oracle,
        options.changes,
        options.seed,
    );
    let rebuilt = || files.par_iter().take(options.rebuilt);
    let scheduled = rebuilt()
        .map(|path| reschedule::judge(path, oracle).with_context(|| file_name(path)))
        .try_reduce(Default::default, |a, b| Ok(a.join(b)))?;
    Ok(Report { generation, checked, planted, scheduled })
}

impl Report {
    pub fn faults(&self) -> Vec<String> {
        let [theirs, ours] = self.scheduled.cycles;
        let missed: usize = self.planted.iter().map(|own| own.missed.len()).sum();
        let made: usize = self.planted.iter().map(|own| own.made).sum();
        let lax =
            (missed * 100 > made).then(|| format!("the check misses {missed} of {made} planted faults"));
        let slower =
            (ours * 100 > theirs * 103).then(|| format!("the stalls sum to {ours}, and ptxas's to {theirs}"));
        let errors: Vec<String> = self
            .checked
            .firsts
            .iter()
            .filter(|first| !RACING.iter().any(|name| first.contains(name)))
            .cloned()
            .collect();
        let lists = [&errors, &self.scheduled.closer];
        lists
            .into_iter()
            .flat_map(|list| list.iter().take(FAULTS_SHOWN).cloned())
            .chain(lax)
            .chain(slower)
            .collect()
    }
}
