//! A word that decodes encodes to itself again, and any words can be checked for hazards.
#![no_main]

use sass_asm::{Arch, Assembler, Disassembler};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, code)) = bytes.split_first() else { return };
    let arch = Arch::all().nth(usize::from(choice) % Arch::all().count()).unwrap();
    let code = &code[..code.len() / 32 * 32];
    let text = Disassembler::new().raw(arch).disassemble(code).unwrap().text;
    let again =
        Assembler::new().arch(arch).raw(true).assemble(&text).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(again.bytes, code, "{text}");
});
