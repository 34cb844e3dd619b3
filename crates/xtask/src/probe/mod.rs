//! The prober: drafts the ISA description from nvdisasm's answers and from compiled code.

mod base;
mod compiled;
mod control;
mod draft;
mod groups;
mod infer;
mod names;
mod oracle;
mod predict;
mod reading;
mod shape;
mod spell;
mod survey;

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;
use sass_isa::{Description, Layout};

use oracle::Oracle;
use survey::Survey;

/// Probes `architectures`, for the mnemonics in `only` or for all, and writes the draft under `out`.
/// The words in `given` are tried beside those of the corpus.
/// The fields, variants and enum names of the description in `names` are used where they fit.
pub fn draft(architectures: &[u16], only: &[String], given: &[u128], names: &Path, out: &Path) -> Result<()> {
    let description = Description::load(names)?;
    let mut all = Vec::new();
    let mut before: Option<Survey> = None;
    for &arch in architectures {
        let words = compiled::words(arch)?;
        // The low bits are mostly registers, so one word for each pattern of the others is enough.
        let registers: u128 = if arch < 70 { (1 << 39) - 1 } else { (1 << 72) - (1 << 12) };
        let mut patterns = HashSet::new();
        let seeds: Vec<u128> = words
            .iter()
            .map(|entry| entry.0)
            .filter(|word| patterns.insert(word & !registers))
            .take(40_000)
            .chain(given.iter().copied())
            .collect();
        let relative =
            before.take().filter(|before| (before.oracle.layout == Layout::Maxwell) == (arch < 70));
        let survey = Survey::run(Oracle::new(arch)?, relative.as_ref(), &seeds, only);
        all.extend(compiled::study(arch, survey.known().map(|known| known.form.clone()).collect(), &words));
        before = Some(survey);
    }
    compiled::share_defaults(&mut all);
    for (name, text) in draft::files(description, all)? {
        let path = out.join(name);
        std::fs::create_dir_all(path.parent().unwrap_or(out))?;
        std::fs::write(path, text)?;
    }
    Ok(())
}
