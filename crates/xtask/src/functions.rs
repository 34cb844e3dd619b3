//! The functions of the corpus, by generation.

use std::path::{Path, PathBuf};

use anyhow::Result;
use sass_encode::{Arch, GENERATIONS};
use sass_ir::{Body, Cfg, Ops, subroutine_starts};
use sass_sched::Timeline;

use crate::corpus::{self, file_name};

/// The first architecture of the generation of `arch`.
pub fn generation(arch: Arch) -> u16 {
    GENERATIONS[sass_encode::generation(arch)]
}

/// The architectures of the generation that starts with `first`, as a page names them.
pub fn generation_name(first: u16) -> String {
    let members = Arch::all().filter(|&arch| generation(arch) == first);
    format!("sm_{}", members.map(|arch| arch.number().to_string()).collect::<Vec<_>>().join(", "))
}

pub struct Function {
    pub name: String,
    pub arch: Arch,
    pub words: Vec<u128>,
    pub body: Body,
    pub ops: Ops,
    pub cfg: Cfg,
}

impl Function {
    /// Whether it is ptxas's work. Those of cuBLAS and cuDNN with plain names come from other tools, or are written by hand.
    pub fn is_compiled(&self) -> bool {
        !["libcublas", "libcudnn"].iter().any(|name| self.name.starts_with(name)) || self.name.contains(" _Z")
    }

    pub fn timeline(&self) -> Timeline<'_> {
        Timeline::new(&self.body, &self.ops, &self.cfg)
    }

    pub fn line(&self, index: usize) -> String {
        format!(
            "/*{:04x}*/ {}",
            self.arch.address(index),
            sass_asm::decode(self.arch, self.words[index]).unwrap_or_default()
        )
    }
}

pub fn is_cublas(path: &Path) -> bool {
    file_name(path).starts_with("libcublas")
}

/// Whether ptxas has scheduled the file's code.
pub fn is_optimised(path: &Path) -> bool {
    !file_name(path).contains("-O0") && !file_name(path).starts_with("debug")
}

/// The cubins of a generation: all of the corpus, and up to `cublas` of cuBLAS's, drawn at random.
pub fn files(first: u16, cublas: usize, seed: u64) -> Result<Vec<PathBuf>> {
    let is_own = |name: &str| {
        corpus::architecture(name).and_then(|number| format!("sm_{number}").parse().ok()).map(generation)
            == Some(first)
    };
    let (mut drawn, mut all): (Vec<_>, Vec<_>) =
        corpus::files_under(&corpus::directory(), &is_own)?.into_iter().partition(|path| is_cublas(path));
    fastrand::Rng::with_seed(seed).shuffle(&mut drawn);
    all.extend(drawn.into_iter().take(cublas));
    Ok(all)
}

pub fn read(path: &Path) -> Result<Vec<Function>> {
    of_cubin(path, &std::fs::read(path)?)
}

/// `path` only gives them their names.
pub fn of_cubin(path: &Path, cubin: &[u8]) -> Result<Vec<Function>> {
    let module = cubin_write::skim(cubin)?;
    let arch: Arch = format!("sm_{}", module.target.sm).parse()?;
    let function = |(function, starts): (&cubin_write::Function, Vec<usize>)| {
        let words = arch.unpack(&function.code).unwrap_or_default();
        let body = Body::lift(arch, &words, function, &starts);
        Function {
            name: format!("{} {}", file_name(path), function.name),
            arch,
            words,
            ops: Ops::new(&body),
            cfg: Cfg::new(&body),
            body,
        }
    };
    Ok(module.functions.iter().zip(subroutine_starts(arch, &module)).map(function).collect())
}
