//! Compiled functions, drawn at random from the corpus.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use rayon::prelude::*;
use sass_asm::{Cubin, Differ, KernelDiff};
use sass_validate::{Function, hazards};

use crate::corpus::file_name;
use crate::functions::{files, is_cublas};
use crate::passes::Kernel;

const LARGEST_FILE: u64 = 300 << 10;
const SMALL_FILE: u64 = 16 << 10;
const LONGEST_FUNCTION: usize = 2500;
const FUNCTIONS_A_FILE: usize = 3;

/// A function that the validator understands, and finds no hazard in.
pub struct Sample {
    pub title: String,
    pub file: Arc<(Vec<u8>, Cubin)>,
    pub kernel: Kernel,
}

impl Sample {
    pub fn name(&self) -> &str {
        &self.kernel.function.name
    }

    /// The index of an instruction that some thread may reach.
    pub fn place(&self, random: &mut Rng) -> Option<usize> {
        let index = random.usize(..self.file.1.kernel(self.name()).ok()?.instructions().len());
        self.kernel.blocks.get(self.kernel.block_of(index)).filter(|own| own.is_reachable).map(|_| index)
    }

    /// The file after an edit of the function, or `None` if the edit does not apply or something cannot follow it.
    pub fn edited(
        &self,
        checks: bool,
        edit: impl FnOnce(&mut sass_asm::Kernel) -> Option<Result<()>>,
    ) -> Option<Result<Vec<u8>>> {
        let mut cubin = self.file.1.clone();
        cubin.check(checks);
        if let Err(error) = edit(cubin.kernel_mut(self.name()).ok()?)? {
            return Some(Err(error));
        }
        match cubin.write() {
            Err(error) if error.diagnostics()[0].code() == sass_asm::DiagnosticCode::StaleOffsets => None,
            outcome => Some(outcome.map(|own| own.bytes).map_err(Into::into)),
        }
    }

    /// The function in another file.
    pub fn function_in(&self, cubin: &[u8]) -> Result<Function> {
        Function::read(cubin)?
            .into_iter()
            .find(|own| own.name == self.name())
            .context("the function has gone")
    }

    pub fn diff(&self, cubin: &[u8]) -> Result<KernelDiff> {
        Ok(Differ::new().kernel(self.name()).diff(&self.file.0, cubin)?.kernels.remove(0))
    }

    /// Fails if `check` finds something new in an edited file.
    pub fn require_no_finding(&self, cubin: &[u8]) -> Result<KernelDiff> {
        let diff = self.diff(cubin)?;
        ensure!(diff.new_hazards.is_empty(), "{diff}");
        Ok(diff)
    }
}

pub fn draw(generation: u16, count: usize, seed: u64) -> Result<Vec<Sample>> {
    let (mut paths, mut random) = (files(generation, 2 * count, seed)?, Rng::with_seed(seed));
    let size = |path: &PathBuf| path.metadata().map_or(u64::MAX, |file| file.len());
    paths.retain(|path| size(path) < LARGEST_FILE);
    random.shuffle(&mut paths);
    // Most files are tiny, and most code is in the others.
    paths.sort_by_cached_key(|path| size(path) < SMALL_FILE && random.u8(..8) > 0);
    let of_file = |path: &PathBuf| {
        let bytes = std::fs::read(path)?;
        let (mut functions, cubin) = (Function::read(&bytes)?, Cubin::load(&bytes)?);
        functions.retain(|own| {
            own.words.len() < LONGEST_FUNCTION && (!is_cublas(path) || own.name.starts_with("_Z"))
        });
        Rng::with_seed(seed).shuffle(&mut functions);
        let sound = functions.into_iter().filter(|own| hazards(own).is_ok_and(|all| all.is_empty()));
        let file = Arc::new((bytes, cubin));
        let sample = |kernel: Kernel| Sample {
            title: format!("{} {:.80}", file_name(path), kernel.function.name),
            file: file.clone(),
            kernel,
        };
        anyhow::Ok(sound.filter_map(Kernel::new).take(FUNCTIONS_A_FILE).map(sample).collect::<Vec<_>>())
    };
    let (mut all, mut rest) = (Vec::new(), &paths[..]);
    // Some cubins have no function.
    while all.len() < count
        && let Some(next) = rest.split_off(..count.min(rest.len())).filter(|own| !own.is_empty())
    {
        all.extend(next.par_iter().map(of_file).collect::<Result<Vec<_>>>()?.into_iter().flatten());
    }
    Ok(all)
}
