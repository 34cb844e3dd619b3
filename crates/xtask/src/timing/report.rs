//! Runs the timing checks on one generation.

use std::path::PathBuf;

use anyhow::{Context, Result};
use rayon::prelude::*;
use sass_encode::unit_names;
use sass_sched::Latencies;

use super::oracle::Oracle;
use super::{mine, mutate, reschedule};
use crate::corpus::file_name;
use crate::functions;

const LARGEST_REBUILT: u64 = 1 << 20;
const FAULTS_SHOWN: usize = 3;
/// Kernels of cuBLAS that ptxas has not scheduled, and that do read a result without waiting for it. docs/scheduling.md has the lines.
const RACING: [&str; 3] = [" hgemm_16x64x64_", " hgemm_32x64x32_", " turing_int32_i8816gemm_int8_"];

#[derive(clap::Args)]
pub struct Options {
    /// The seed of the random choices.
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// cuBLAS cubins to draw for each generation.
    #[arg(long, default_value_t = 200)]
    pub cublas: usize,
    /// Faults to make in each generation.
    #[arg(long, default_value_t = 1000)]
    pub changes: usize,
    /// Cubins of each generation to schedule anew.
    #[arg(long, default_value_t = 100)]
    pub rebuilt: usize,
    /// Only the generations that start with these architectures.
    #[arg(long, value_delimiter = ',')]
    pub arch: Vec<u16>,
    /// Also try latencies that are mined without cuBLAS, and write all results to this page.
    #[arg(long)]
    pub page: Option<PathBuf>,
}

/// The part that every test run has.
pub const SLICE: Options =
    Options { seed: 1, cublas: 10, changes: 200, rebuilt: 8, arch: Vec::new(), page: None };

/// How many kernels and instructions were checked, and the first error of each kernel that has one.
#[derive(Default)]
pub struct Checked {
    pub kernels: usize,
    pub instructions: usize,
    pub errors: usize,
    pub firsts: Vec<String>,
}

pub struct Report {
    pub generation: u16,
    pub checked: Checked,
    pub held_out: Option<Checked>,
    pub missed: Vec<String>,
    pub scheduled: reschedule::Tally,
}

fn check(files: &[PathBuf], latencies: &Latencies) -> Result<Checked> {
    let of_file = |path: &PathBuf| {
        let mut own = Checked::default();
        for function in functions::read(path)? {
            let errors: Vec<_> = sass_sched::check(function.timeline(), latencies)
                .into_iter()
                .filter(|finding| finding.hazard.is_error())
                .collect();
            own.firsts.extend(errors.first().map(|first| {
                format!("{:.120}: {:?} at {}", function.name, first.hazard, function.line(first.position))
            }));
            (own.kernels, own.instructions, own.errors) =
                (own.kernels + 1, own.instructions + function.words.len(), own.errors + errors.len());
        }
        Ok(own)
    };
    files.par_iter().map(of_file).try_reduce(Checked::default, |a, b| {
        Ok(Checked {
            kernels: a.kernels + b.kernels,
            instructions: a.instructions + b.instructions,
            errors: a.errors + b.errors,
            firsts: [a.firsts, b.firsts].concat(),
        })
    })
}

pub fn judge(generation: u16, options: &Options) -> Result<Report> {
    let (mut files, mut random) =
        (functions::files(generation, options.cublas, options.seed)?, fastrand::Rng::with_seed(options.seed));
    let mut checked = check(&files, Latencies::of(format!("sm_{generation}").parse()?))?;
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
    let hold_out = || {
        let latencies =
            Latencies::new(&sass_isa::latency_rows(&mine::table(generation, 0)?, unit_names())?.concat());
        check(
            &files.iter().filter(|path| functions::is_cublas(path)).cloned().collect::<Vec<_>>(),
            &latencies,
        )
    };
    let held_out = options.page.as_ref().map(|_| hold_out()).transpose()?;
    files.retain(|path| functions::is_optimised(path));
    let oracle = Oracle::new(&files)?;
    random.shuffle(&mut files);
    // Most files are tiny, and most code is in the others.
    files.retain(|path| path.metadata().is_ok_and(|file| file.len() < LARGEST_REBUILT));
    files.sort_by_cached_key(|path| {
        path.metadata().is_ok_and(|file| file.len() < 16 << 10) && random.u8(..4) > 0
    });
    let drawn = files
        .iter()
        .take(options.rebuilt.max(30))
        .map(|path| functions::read(path))
        .collect::<Result<Vec<_>>>()?;
    let missed = mutate::missed(
        &drawn.into_iter().flatten().collect::<Vec<_>>(),
        &oracle,
        options.changes,
        options.seed,
    );
    let rebuilt = || files.par_iter().take(options.rebuilt);
    let scheduled = rebuilt()
        .map(|path| reschedule::judge(path, &oracle).with_context(|| file_name(path)))
        .try_reduce(Default::default, |a, b| Ok(a.join(b)))?;
    Ok(Report { generation, checked, held_out, missed, scheduled })
}

impl Report {
    pub fn faults(&self, options: &Options) -> Vec<String> {
        let [theirs, ours] = self.scheduled.cycles;
        let missed = if self.missed.len() * 100 > options.changes { &self.missed[..] } else { &[] };
        let slower =
            (ours * 100 > theirs * 103).then(|| format!("the stalls sum to {ours}, and ptxas's to {theirs}"));
        let errors: Vec<String> = self
            .checked
            .firsts
            .iter()
            .filter(|first| !RACING.iter().any(|name| first.contains(name)))
            .cloned()
            .collect();
        let lists = [&errors[..], missed, &self.scheduled.closer];
        lists.into_iter().flat_map(|list| list.iter().take(FAULTS_SHOWN).cloned()).chain(slower).collect()
    }
}
