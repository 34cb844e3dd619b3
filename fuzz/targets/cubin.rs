//! Any bytes are read as a cubin or refused, and what is read without a warning comes back.
#![no_main]

use sass_asm::{Cubin, Disassembler};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Cubin::load(bytes).and_then(|cubin| cubin.write());
    let _ = sass_asm::check(bytes);
    let _ = sass_asm::Analyzer::new()
        .with_code(true)
        .analyze(bytes)
        .map(|own| (own.to_string(), own.html(|_| None)));
    if let Ok(mut cubin) = Cubin::load(bytes) {
        cubin.kernels_mut().for_each(|kernel| drop(kernel.splice(0, "NOP;")));
        let _ = cubin.write().and_then(|new| sass_asm::diff(bytes, &new.bytes)).map(|own| own.to_string());
    }
    for function in sass_asm::list(bytes).iter().flat_map(|own| own.functions.first()) {
        let text = Disassembler::new().kernel(&function.name).disassemble(bytes);
        let _ = text.and_then(|own| sass_asm::Patcher::new(&function.name).patch(bytes, &own.text));
    }
    let _ = Disassembler::new().graph(true).disassemble(bytes);
    if let Ok(source) = Disassembler::new().annotate(true).disassemble(bytes)
        && source.warnings.is_empty()
    {
        assert!(sass_asm::assemble(&source.text).unwrap_or_else(|error| panic!("{error}")) == bytes);
    }
});
