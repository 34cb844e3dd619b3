//! Holds the product to nvdisasm on fresh words, and to ptxas on compiled ones.

mod compiled;
mod faults;
mod fresh;
mod options;
mod page;
mod product;
mod registers;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use sass_encode::Arch;

pub use options::Options;

const FRESH_SHAPES_A_MNEMONIC: usize = 20;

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
