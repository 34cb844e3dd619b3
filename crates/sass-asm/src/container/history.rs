//! What a patched cubin remembers of the text that it was patched with, so that a later edit of that text is known.

use cubin_write::{Fingerprint, Module, Section};

/// The start of the name of a section that is not loaded, and holds one function's history as 64-bit words.
const SECTION: &str = ".sass_asm.patched.";

#[derive(Default)]
pub struct History {
    /// The text's `.origin` for the function.
    pub origin: Option<Fingerprint>,
    /// The data as the text has left it, where that is not as it found it.
    pub written: Vec<Fingerprint>,
}

impl History {
    /// Takes that of the function `name` out of `module`. It holds only while the code has the fingerprint that the patch gave it.
    pub fn take(module: &mut Module, name: &str, code: Fingerprint) -> Self {
        let at = module.sections.iter().position(|own| own.name.strip_prefix(SECTION) == Some(name));
        let bytes = at.map(|at| module.sections.remove(at).bytes).unwrap_or_default();
        let mut words = bytes.as_chunks().0.iter().map(|own| Fingerprint(u64::from_le_bytes(*own)));
        if words.next() == Some(code) {
            Self { origin: words.next(), written: words.collect() }
        } else {
            Self::default()
        }
    }

    pub fn store(self, module: &mut Module, name: &str, code: Fingerprint) {
        let Some(origin) = self.origin else { return };
        let bytes: Vec<u8> =
            [code, origin].into_iter().chain(self.written).flat_map(|own| own.0.to_le_bytes()).collect();
        module.sections.push(Section {
            size: bytes.len() as u64,
            bytes,
            ..module.target.section(format!("{SECTION}{name}"))
        });
    }
}
