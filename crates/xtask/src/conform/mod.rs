//! Holds the product to nvdisasm on fresh words, and to ptxas on compiled ones.

mod compiled;
mod fresh;
mod page;
mod registers;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use sass_asm::Assembler;
use sass_encode::{Arch, Instruction, Syntax};

use crate::nvdisasm::{Line, mnemonic};

const KINDS_SHOWN: usize = 60;
const FRESH_SHAPES_A_MNEMONIC: usize = 20;

#[derive(clap::Args, Clone)]
pub struct Options {
    /// The seed of the random words and samples [default: a new one].
    #[arg(long, default_value_t = fastrand::u64(..1_000_000), hide_default_value = true)]
    pub seed: u64,
    /// Fresh words for each architecture that nvdisasm must print cleanly.
    #[arg(long, default_value_t = 100_000)]
    pub fresh: usize,
    /// The most distinct compiled words of each architecture to compare with nvdisasm.
    #[arg(long, default_value_t = usize::MAX, hide_default_value = true)]
    pub compiled: usize,
    /// cuBLAS cubins to draw for each architecture.
    #[arg(long, default_value_t = 40)]
    pub cublas: usize,
    /// Write the results to this page.
    #[arg(long)]
    pub page: Option<PathBuf>,
}

/// Mismatches, counted by what is wrong and with which mnemonic, with an example of each.
#[derive(Default)]
struct Faults(BTreeMap<(&'static str, String), (usize, String)>);

impl Faults {
    fn add(&mut self, what: &'static str, line: &str, example: impl FnOnce() -> String) {
        self.0.entry((what, mnemonic(line).into())).or_insert_with(|| (0, example())).0 += 1;
    }

    fn count(&self) -> usize {
        self.0.values().map(|entry| entry.0).sum()
    }

    fn lines(&self, arch: Arch) -> String {
        self.0
            .iter()
            .take(KINDS_SHOWN)
            .map(|((what, _), (count, example))| format!("  {arch} {count} x {what}: {example}\n"))
            .collect()
    }
}

/// Our spelling of `word` in nvdisasm's syntax, at the address where nvdisasm read it.
fn our_text(arch: Arch, word: u128, line: &Line) -> Option<String> {
    let (mut instruction, mut text) = (Instruction::default(), String::new());
    sass_encode::decode(arch, line.address, word, &mut instruction)
        .then(|| instruction.push(arch, Syntax::Nvdisasm, &mut text))?;
    Some(text.trim_end().into())
}

/// The word for a line as nvdisasm prints it, through the whole assembler.
fn assemble(arch: Arch, line: &Line) -> Result<u128, String> {
    // A target's address depends on its place in a group, so the line keeps its own.
    let slot = if arch.is_grouped() { arch.index_at(line.address) % 3 } else { 0 };
    let source = format!("{}/*{:04x}*/ {};", "NOP;".repeat(slot), line.address, line.text);
    let assembled = Assembler::new().arch(arch).raw(true).assemble(&source);
    let bytes = assembled.map_err(|error| error.diagnostics()[0].message().to_string())?.bytes;
    arch.unpack(&bytes).ok().and_then(|words| words.get(slot).copied()).ok_or("no word".into())
}

pub fn run(architectures: &[u16], options: &Options) -> Result<()> {
    println!("seed {}", options.seed);
    let check = |number: &u16| -> Result<_> {
        let arch: Arch = format!("sm_{number}").parse()?;
        let (compiled, words) = compiled::check(arch, options)?;
        let (fresh, fresh_words) = fresh::check(arch, &words, options)?;
        let registers = [
            registers::check(arch, &words, usize::MAX)?,
            registers::check(arch, &fresh_words, FRESH_SHAPES_A_MNEMONIC)?,
        ];
        let mut compiled = compiled;
        compiled.faults.0.extend(registers[0].fewer.0.clone());
        // From sm_100 on nvdisasm leaves out the fourth channel of a texture, though compiled code reads it.
        let is_texture = |mnemonic: &str| arch.number() >= 100 && mnemonic.starts_with('T');
        compiled.faults.0.extend(
            registers[0].more.0.clone().into_iter().filter(|((_, mnemonic), _)| !is_texture(mnemonic)),
        );
        print!(
            "{arch}: {compiled}\n{}{arch}: {fresh}\n{}{}",
            compiled.faults.lines(arch),
            fresh.faults.lines(arch),
            fresh.gaps.lines(arch)
        );
        Ok((arch, compiled, fresh, registers))
    };
    let results: Vec<_> = architectures.par_iter().with_max_len(1).map(check).collect::<Result<_>>()?;
    if let Some(path) = &options.page {
        std::fs::write(path, page::text(&results, options))?;
    }
    let failed: Vec<String> = results
        .iter()
        .filter(|(_, compiled, fresh, _)| !compiled.passes() || !fresh.passes())
        .map(|result| result.0.to_string())
        .collect();
    ensure!(failed.is_empty(), "conformance fails on {} with seed {}", failed.join(", "), options.seed);
    Ok(())
}
