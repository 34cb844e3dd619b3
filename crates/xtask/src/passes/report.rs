//! Rewrites the kernels of one generation, plants faults in the results, and has both judged.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use fastrand::Rng;
use rayon::prelude::*;
use sass_asm::Disassembler;
use sass_validate::{Function, compare, hazards, validate};

use super::faults::{self, FAULTS};
use super::kernel::Kernel;
use super::rewrite::{self, COUNTED, Outcome, RECIPES};
use super::waits::{self, Tally};
use crate::corpus::file_name;
use crate::functions::{files, is_cublas, is_optimised};

const LARGEST_FILE: u64 = 1 << 20;
const SMALL_FILE: u64 = 16 << 10;
pub const LONGEST_FUNCTION: usize = 2500;
pub const FUNCTIONS_A_FILE: usize = 4;
pub const FAILURES_SHOWN: usize = 3;
/// The instructions that are tried as the place of one fault.
const MOST_TRIES: usize = 1_000_000;
/// The registers that a kernel may have beyond ptxas's count, where each of those has a name.
pub const SPARE_REGISTERS: i32 = 2;

#[derive(clap::Args)]
pub struct Options {
    /// The seed of the random choices.
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Cubins to draw for each generation.
    #[arg(long, default_value_t = 60)]
    pub files: usize,
    /// Faults to plant in each generation.
    #[arg(long, default_value_t = 1000)]
    pub faults: usize,
    /// Only the generations that start with these architectures.
    #[arg(long, value_delimiter = ',')]
    pub arch: Vec<u16>,
    /// Write the source of each result that fails to this folder.
    #[arg(long)]
    pub keep: Option<PathBuf>,
    /// Write the results to this page.
    #[arg(long)]
    pub page: Option<PathBuf>,
}

/// The part that every test run has.
pub const SLICE: Options =
    Options { seed: 1, files: 20, faults: 400, arch: Vec::new(), keep: None, page: None };

/// One compiled kernel, and what each recipe has made of it.
pub struct Case {
    pub name: String,
    pub before: Kernel,
    /// The first hazard that the validator finds in ptxas's own code.
    pub hazard: Option<String>,
    pub outcomes: [Outcome; RECIPES.len()],
}

pub struct Report {
    pub generation: u16,
    pub cases: Vec<Case>,
    /// The kernels that were drawn, but have a word or a jump that is not understood.
    pub opaque: usize,
    /// For each kind of fault, how many were planted, and those that were not rejected.
    pub planted: [(usize, Vec<String>); FAULTS.len()],
    pub waits: Tally,
}

impl Case {
    fn result(&self, recipe: usize) -> Option<&Kernel> {
        if let Outcome::Accepted(after) = &self.outcomes[recipe] { Some(after) } else { None }
    }

    /// How many more registers a recipe has taken than ptxas.
    pub fn excess(&self, recipe: usize) -> Option<i32> {
        Some(self.result(recipe)?.register_count() - self.before.register_count())
    }
}

/// Some functions of a file. One that is not understood is `None`.
fn cases(path: &Path, seed: u64) -> Result<Vec<Option<Case>>> {
    let cubin = std::fs::read(path)?;
    let mut functions = Function::read(&cubin)?;
    // cuBLAS's kernels with plain names come from other tools than ptxas.
    functions
        .retain(|own| own.words.len() < LONGEST_FUNCTION && (!is_cublas(path) || own.name.starts_with("_Z")));
    Rng::with_seed(seed).shuffle(&mut functions);
    let case = |function: Function| {
        let source =
            rewrite::without_frames(&Disassembler::new().kernel(&function.name).disassemble(&cubin)?.text);
        let name = format!("{} {:.100}", file_name(path), function.name);
        let Some(before) = Kernel::new(function) else { return Ok(None) };
        let hazard =
            hazards(&before.function)?.first().map(|hazard| format!("{name}, as compiled: {hazard}"));
        let outcomes = RECIPES.map(|recipe| recipe.apply(&before, &source));
        Ok(Some(Case { name, before, hazard, outcomes }))
    };
    functions.into_iter().take(FUNCTIONS_A_FILE).map(case).collect()
}

/// Plants one fault at an instruction that is drawn from all results alike, and describes it unless it is rejected.
fn plant(results: &[(&Case, &Kernel)], fault: &faults::Fault, random: &mut Rng) -> Result<Option<String>> {
    let longest = results.iter().map(|own| own.1.usages.len()).max().context("no result was accepted")?;
    let mut attempt = || {
        let ((case, after), index) = (results[random.usize(..results.len())], random.usize(..longest));
        after.blocks.get(after.block_of(index)).filter(|block| block.is_reachable)?;
        Some((case, after, (fault.plant)(after, index, random)?))
    };
    let found = (0..MOST_TRIES).find_map(|_| attempt());
    let (case, after, words) =
        found.with_context(|| format!("no place has been found for: {}", fault.title))?;
    let faulty = Function { words, ..after.function.clone() };
    let judge = if fault.is_hazard { validate } else { compare };
    let changes = after.function.words.iter().zip(&faulty.words).filter(|(old, new)| old != new);
    let line = |&word| sass_asm::decode(faulty.arch, word).unwrap_or_default();
    let lines = changes.map(|(old, new)| format!("\n  {} became {}", line(old), line(new)));
    let is_missed = judge(&case.before.function, &faulty).is_ok();
    Ok(is_missed
        .then(|| format!("{}: not rejected: {}{}", case.name, fault.title, lines.collect::<String>())))
}

pub fn judge(generation: u16, options: &Options) -> Result<Report> {
    let (mut paths, mut random) =
        (files(generation, 2 * options.files, options.seed)?, Rng::with_seed(options.seed));
    let size = |path: &PathBuf| path.metadata().map_or(u64::MAX, |file| file.len());
    random.shuffle(&mut paths);
    paths.retain(|path| size(path) < LARGEST_FILE);
    let optimised: Vec<PathBuf> = paths.iter().filter(|path| is_optimised(path)).cloned().collect();
    // Most files are tiny, and most code is in the others.
    paths.sort_by_cached_key(|path| size(path) < SMALL_FILE && random.u8(..4) > 0);
    let of_file = |path: &PathBuf| cases(path, options.seed).with_context(|| file_name(path));
    let drawn = paths.par_iter().take(options.files).map(of_file).collect::<Result<Vec<_>>>()?;
    let opaque = drawn.iter().flatten().filter(|case| case.is_none()).count();
    let cases: Vec<Case> = drawn.into_iter().flatten().flatten().collect();

    let of_case =
        |case| (0..RECIPES.len()).filter_map(move |recipe| Some((case, Case::result(case, recipe)?)));
    let results: Vec<_> = cases.iter().flat_map(of_case).collect();
    let seeds: Vec<u64> = (0..options.faults).map(|_| random.u64(..)).collect();
    let one = |(number, &seed): (usize, &u64)| {
        plant(&results, &FAULTS[number % FAULTS.len()], &mut Rng::with_seed(seed))
    };
    let mut planted = <[(usize, Vec<String>); FAULTS.len()]>::default();
    for (number, missed) in
        seeds.par_iter().enumerate().map(one).collect::<Result<Vec<_>>>()?.into_iter().enumerate()
    {
        let kind = &mut planted[number % FAULTS.len()];
        kind.0 += 1;
        kind.1.extend(missed);
    }
    Ok(Report { generation, cases, opaque, planted, waits: waits::judge(&optimised)? })
}

impl Report {
    /// Each result that has failed, with its source.
    pub fn failed(&self) -> impl Iterator<Item = (String, &str)> {
        let outcomes =
            self.cases.iter().flat_map(|case| RECIPES.iter().zip(&case.outcomes).map(move |own| (case, own)));
        outcomes.filter_map(|(case, (recipe, outcome))| match outcome {
            Outcome::Failed(reason, source) => {
                Some((format!("{}, {}: {reason}", case.name, recipe.title), &**source))
            }
            _ => None,
        })
    }

    /// Why the run fails, if it does.
    pub fn failures(&self, options: &Options) -> Vec<String> {
        let missed = self.planted.iter().map(|kind| kind.1.len()).sum::<usize>();
        let missed =
            (missed * 100 > options.faults).then(|| format!("{missed} planted faults are not rejected"));
        let larger = self.cases.iter().filter_map(|case| {
            let excess = case.excess(COUNTED[0]).filter(|&excess| excess > SPARE_REGISTERS)?;
            Some(format!("{} gets {excess} more registers", case.name))
        });
        // A recipe that is mostly refused or skipped would show nothing.
        let idle = RECIPES.iter().enumerate().filter_map(|(at, recipe)| {
            let accepted = self.cases.iter().filter_map(|case| case.result(at)).count();
            (2 * accepted <= self.cases.len()).then(|| format!("{}: only {accepted} results", recipe.title))
        });
        let hazards = self.cases.iter().filter_map(|case| case.hazard.clone());
        let lists = [
            hazards.collect(),
            self.failed().map(|own| own.0).collect(),
            Vec::from_iter(missed),
            larger.collect(),
            idle.collect(),
            self.waits.lacking.clone(),
        ];
        lists.into_iter().flat_map(|list: Vec<String>| list.into_iter().take(FAILURES_SHOWN)).collect()
    }
}
