//! Any bytes are read as a cubin or refused, and what is read without a warning comes back.
#![no_main]

use sass_asm::{Cubin, Disassembler};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = sass_asm::list(bytes);
    let _ = Cubin::load(bytes).and_then(|cubin| cubin.write());
    let _ = Disassembler::new().graph(true).disassemble(bytes);
    if let Ok(source) = Disassembler::new().annotate(true).disassemble(bytes)
        && let Ok(again) = sass_asm::assemble(&source.text)
    {
        assert!(again == bytes || !source.warnings.is_empty());
    }
});
