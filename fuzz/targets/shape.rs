//! Lines give the same words or errors whether or not they are taken from an earlier one of their shape.
#![no_main]

use sass_asm::{Arch, Assembler};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((arch, Ok(text))) = input.split_first().map(|(arch, text)| (arch, str::from_utf8(text))) else {
        return;
    };
    let Some(arch) = Arch::all().nth(usize::from(*arch)) else { return };
    // With these, the filling could become a part of a string or a comment, or stand after the statement.
    if text.contains(['"', '*', '/', '#', ';', '}', '\r']) {
        return;
    }
    // A line with a comment has no shape.
    let [quick, full] = ["    ", "/**/"].map(|filling| {
        let lines: String = text.lines().map(|line| format!("--:--:-:-:-:5 {line}{filling};\n")).collect();
        let outcome =
            Assembler::new().check(false).assemble(&format!(".{arch}\n.kernel: k\na:\nNOP;\nb:\n{lines}"));
        let places = |error: sass_asm::Error| {
            format!("{:?}", error.diagnostics().iter().map(|own| own.location()).collect::<Vec<_>>())
        };
        outcome.map(|own| own.bytes).map_err(places)
    });
    assert_eq!(quick, full);
});
