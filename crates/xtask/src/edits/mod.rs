//! Holds the library's edits and the verdicts of `diff` to the validator and to planted changes, on compiled kernels.

mod changes;
mod moves;
mod sample;
mod splices;
mod verdicts;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use rayon::prelude::*;
use sass_encode::GENERATIONS;

use sample::Sample;

const FAILURES_SHOWN: usize = 3;
/// The draws that one trial may need until one applies.
const MOST_DRAWS: usize = 20_000;

#[derive(clap::Args)]
pub struct Options {
    /// The seed of the random choices.
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Cubins to draw for each generation.
    #[arg(long, default_value_t = 20)]
    pub files: usize,
    /// Trials of each kind in each generation.
    #[arg(long, default_value_t = 250)]
    pub trials: usize,
}

/// The part that every test run has.
pub const SLICE: Options = Options { seed: 1, files: 6, trials: 84 };

/// `None` if it does not apply to what it has drawn. The number is that of the trial.
type Trial = fn(&Sample, usize, &mut Rng) -> Option<Result<()>>;

const TRIALS: [(&str, Trial); 5] = [
    ("moves", moves::moved),
    ("ranges filled in or reordered", moves::refilled),
    ("splices", splices::spliced),
    ("lines inserted with no control code", splices::inserted),
    ("planted changes", changes::planted),
];

pub fn run(options: &Options) -> Result<()> {
    let (mut failed, mut rewrites, mut kernels) = (0, 0, 0);
    for generation in GENERATIONS {
        let samples = sample::draw(generation, options.files, options.seed)?;
        let mut report = |title: &str, outcomes: Vec<Result<()>>| {
            let failures: Vec<_> = outcomes.into_iter().filter_map(Result::err).collect();
            failures
                .iter()
                .take(FAILURES_SHOWN)
                .for_each(|error| println!("sm_{generation}, {title}: {error:#}"));
            failed += failures.len();
        };
        let verdicts: Vec<_> = samples.par_iter().flat_map_iter(verdicts::of_rewrites).collect();
        ensure!(verdicts.len() > 4 * samples.len(), "too few rewrites apply on sm_{generation}");
        (rewrites, kernels) = (rewrites + verdicts.len(), kernels + samples.len());
        report("verdicts", verdicts);
        for (title, trial) in TRIALS {
            let one = |number: usize| {
                let mut random =
                    Rng::with_seed(options.seed << 32 | u64::from(generation) << 20 | number as u64);
                let outcome = (0..MOST_DRAWS).find_map(|_| {
                    let sample = &samples[random.usize(..samples.len())];
                    Some(trial(sample, number, &mut random)?.with_context(|| sample.title.clone()))
                });
                outcome.context("nothing that was drawn applies")?
            };
            report(title, (0..options.trials).into_par_iter().map(one).collect());
        }
    }
    let kinds = TRIALS.map(|own| own.0).join(", ");
    println!(
        "{kernels} functions, {rewrites} rewrites, and {} each of: {kinds}; {failed} failed",
        options.trials * GENERATIONS.len()
    );
    ensure!(failed == 0, "the edits fail with seed {}", options.seed);
    Ok(())
}
