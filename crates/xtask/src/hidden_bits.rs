//! Looks in all of NVIDIA's libraries for words that need `.bits`, whose hidden bits the description has wrong.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use sass_encode::{Arch, Control, Instruction, decode_exactly};
use sass_isa::Layout;

use crate::{corpus, nvdisasm};

/// The count of instructions, and for each architecture, mnemonic and `.bits` a count of words with an example.
#[derive(Default)]
struct Survey(usize, BTreeMap<(u16, &'static str, u128, u128), (usize, String)>);

impl Survey {
    fn join(mut self, more: Self) -> Self {
        more.1.into_iter().for_each(|(kind, own)| self.1.entry(kind).or_insert((0, own.1)).0 += own.0);
        Self(self.0 + more.0, self.1)
    }
}

fn survey(path: &Path, seen: &mut FxHashSet<(u16, u128)>) -> Result<Survey> {
    let number = corpus::architecture(&corpus::file_name(path)).unwrap_or_default();
    let (arch, bytes): (Arch, _) = (format!("sm_{number}").parse()?, std::fs::read(path)?);
    let (mut found, mut instruction) = (Survey::default(), Instruction::default());
    for (_, code) in corpus::code_sections(&bytes)? {
        for word in nvdisasm::unpack(Layout::of(number), code) {
            found.0 += 1;
            if seen.insert((number, word & !Control::MASK | word & 1 << 109))
                && decode_exactly(arch, arch.address(0), word, &mut instruction)
                && instruction.has_unnamed_bits()
            {
                let kind =
                    (number, instruction.mnemonic.text(), instruction.bits.mask, instruction.bits.value);
                let line = sass_asm::decode(arch, word).unwrap_or_default();
                found.1.entry(kind).or_insert((0, format!("{word:032x} {line} in {}", path.display()))).0 +=
                    1;
            }
        }
    }
    Ok(found)
}

pub fn run() -> Result<()> {
    let mut files = Vec::new();
    for folder in [corpus::directory(), corpus::large_libraries()?, corpus::further_libraries()?] {
        files.extend(corpus::files_under(&folder, &|name| corpus::architecture(name) >= Some(50))?);
    }
    files.sort_by_cached_key(|path| corpus::architecture(&corpus::file_name(path)));
    let of_some = |paths: &[std::path::PathBuf]| {
        let mut seen = FxHashSet::default();
        paths.iter().try_fold(Survey::default(), |all, path| anyhow::Ok(all.join(survey(path, &mut seen)?)))
    };
    let Survey(instructions, kinds) =
        files.par_chunks(200).map(of_some).try_reduce(Survey::default, |a, b| Ok(a.join(b)))?;
    kinds.iter().for_each(|(kind, (count, example))| println!("sm_{} {count} x {example}", kind.0));
    println!("{} cubins, {instructions} instructions", files.len());
    ensure!(kinds.is_empty(), "{} kinds of word need `.bits`", kinds.len());
    Ok(())
}
