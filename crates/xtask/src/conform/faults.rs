//! Counts and shows the mismatches with nvdisasm.

use std::collections::BTreeMap;

use sass_encode::Arch;

use crate::nvdisasm::mnemonic;

const KINDS_SHOWN: usize = 60;

/// Mismatches, counted by what is wrong and with which mnemonic, with an example of each.
#[derive(Default)]
pub struct Faults(pub BTreeMap<(&'static str, String), (usize, String)>);

impl Faults {
    pub fn add(&mut self, what: &'static str, line: &str, example: impl FnOnce() -> String) {
        self.0.entry((what, mnemonic(line).into())).or_insert_with(|| (0, example())).0 += 1;
    }

    pub fn count(&self) -> usize {
        self.0.values().map(|entry| entry.0).sum()
    }

    pub fn lines(&self, arch: Arch) -> String {
        self.0
            .iter()
            .take(KINDS_SHOWN)
            .map(|((what, _), (count, example))| format!("  {arch} {count} x {what}: {example}\n"))
            .collect()
    }
}
