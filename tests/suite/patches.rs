//! A patch is right, or it is refused.

use sass_asm::DiagnosticCode::{self, *};
use sass_asm::{Disassembler, Error, Patched, Patcher};

use crate::{built, cubin, cubin_names, edit, elf, lines, listing, source};

fn text_of(file: &[u8], kernel: &str) -> String {
    Disassembler::new().kernel(kernel).disassemble(file).unwrap().text
}

fn patch(file: &[u8], kernel: &str, text: &str) -> Result<Patched, Error> {
    Patcher::new(kernel).patch(file, text)
}

fn patched(file: &[u8], kernel: &str, text: &str) -> Vec<u8> {
    patch(file, kernel, text).unwrap_or_else(|error| panic!("{error}")).bytes
}

fn refusal(file: &[u8], kernel: &str, text: &str) -> DiagnosticCode {
    patch(file, kernel, text).map(drop).unwrap_err().diagnostics()[0].code()
}

const SCALE: &str = ".sm_86\n.constant: t\n.word 1\n.kernel: a\nFMUL R0, RZ, 2.5;\nMOV R0, c[t];\nEXIT;\n.kernel: b\nMOV R0, c[t];\nEXIT;\n";

#[test]
fn an_unedited_text_or_listing_changes_no_byte() {
    for name in cubin_names() {
        let file = cubin(&name);
        for function in sass_asm::list(&file).unwrap().functions {
            assert!(patched(&file, &function.name, &text_of(&file, &function.name)) == file, "{name}");
            let from_listing = patched(&file, &function.name, &listing(&name));
            let riders = |file: &[u8]| {
                let text = text_of(file, &function.name);
                text.lines()
                    .filter(|line| line.starts_with("/*") || line.starts_with(".param"))
                    .map(String::from)
                    .collect::<Vec<_>>()
            };
            assert_eq!(riders(&from_listing), riders(&file), "{name}");
        }
    }
}

#[test]
fn a_text_patches_only_the_code_that_it_was_taken_from_and_what_it_has_made_of_that() {
    let (old, rebuilt) = (built(SCALE), built(&edit(SCALE, "2.5", "3.5")));
    let text = text_of(&old, "a");
    let first = edit(&text, "FMUL ", "FMUL.FTZ ");
    assert_eq!([refusal(&rebuilt, "a", &text), refusal(&rebuilt, "a", &first)], [StaleSource; 2]);
    let once = patched(&old, "a", &first);
    let twice = patched(&once, "a", &edit(&first, "2.5", "4.5"));
    assert!(lines(&twice)[0].contains("FMUL.FTZ R0, RZ, 4.5"));
    assert_eq!(elf::code(&patched(&twice, "a", &text)), elf::code(&old));
    // An edit that has come another way is not undone either.
    let by_other_text = patched(&once, "a", &edit(&text_of(&once, "a"), "2.5", "5.5"));
    let by_assembly = built(&edit(&sass_asm::disassemble(&once).unwrap(), "2.5", "5.5"));
    assert_eq!([refusal(&by_other_text, "a", &first), refusal(&by_assembly, "a", &first)], [StaleSource; 2]);
}

#[test]
fn shared_data_changes_only_where_the_text_has_changed_it() {
    let value = |file: &[u8]| {
        sass_asm::disassemble(file).unwrap().lines().find(|own| own.starts_with(".word")).unwrap().to_string()
    };
    let old = built(SCALE);
    let (a, b) = (text_of(&old, "a"), text_of(&old, "b"));
    let changed = patch(&old, "a", &edit(&a, "0x00000001", "2")).unwrap();
    assert_eq!(changed.warnings.iter().map(|own| own.code()).collect::<Vec<_>>(), [SharedData]);
    assert_eq!(value(&patched(&changed.bytes, "b", &b)), ".word 0x00000002");
    assert_eq!(value(&patched(&changed.bytes, "a", &a)), ".word 0x00000001");
    assert_eq!(refusal(&changed.bytes, "b", &edit(&b, "0x00000001", "3")), StaleSource);
    assert_eq!(refusal(&old, "b", ".constant: t\n.word 7\n.kernel: b\nEXIT;"), SharedData);
    assert_eq!(value(&patched(&old, "b", "MOV R1, c[t];\nEXIT;")), ".word 0x00000001");
}

#[test]
fn variables_never_overlap() {
    let file = |data: &str| built(&format!(".sm_86\n{data}.kernel: k\nEXIT;"));
    let beside = patched(
        &file(".global: theirs\n.zero 4\n"),
        "k",
        ".global: mine\n.zero 4\n.kernel: k\nMOV R2, 32@lo(mine);\nEXIT;",
    );
    let text = sass_asm::disassemble(&beside).unwrap();
    assert!(
        sass_asm::list(&beside).unwrap().global_bytes == 8
            && text.contains(".global: theirs")
            && text.contains(".global: mine")
    );
    for (old, new) in [
        (".constant: x\n.zero 4\n.constant: y\n.zero 4\n", ".constant: y\n.zero 4\n.constant: x\n.zero 4\n"),
        (".constant: x\n.zero 4\n", ".constant: y\n.zero 4\n"),
        (".global: x\n.zero 4\n.global: y\n.zero 4\n", ".global: x\n.zero 8\n"),
    ] {
        assert_eq!(refusal(&file(old), "k", &format!("{new}.kernel: k\nEXIT;")), InvalidPatch, "{new}");
    }
}

#[test]
fn code_alone_keeps_the_parameters_the_memory_and_the_register_pool() {
    let file = built(
        ".sm_90a\n.kernel: k\n.param p, ptr\n.shared 64\n.registers 168\nUSETMAXREG.DEALLOC.CTAPOOL 0x28;\nEXIT;",
    );
    for head in ["", ".kernel: k\n", "Function : k\n"] {
        let new = patch(
            &file,
            "k",
            &format!("{head}USETMAXREG.DEALLOC.CTAPOOL 0x30;\nLDC R0, c[0x0][0x210];\nEXIT;"),
        )
        .unwrap();
        let own = sass_asm::list(&new.bytes).unwrap().functions.remove(0);
        assert_eq!(
            (own.parameter_bytes, own.shared_bytes, own.registers),
            (vec![8], 0x400 + 64, 168),
            "{head}"
        );
    }
    assert_eq!(refusal(&file, "k", ".kernel: k\n.param n, u32\nEXIT;"), ChangedParameters);
    assert_eq!(refusal(&file, "k", "LDC R0, c[0x0][0x218];\nEXIT;"), BeyondParameters);
}

#[test]
fn a_listing_whose_relocated_lines_have_moved_is_refused() {
    let name = "relocatable.12.9.sm_86";
    let kernel = source(name).lines().find_map(|line| line.strip_prefix(".kernel: ")).unwrap().to_string();
    let own = listing(name).split("Function : ").find(|own| own.starts_with(&kernel)).unwrap().to_string();
    let moved = format!("Function : {}", edit(&own, "/*0010*/", "NOP;\n/*0010*/"));
    let lenient = Patcher::new(kernel).assembler(sass_asm::Assembler::new().allow_stale(true));
    assert_eq!(lenient.patch(&cubin(name), &moved).unwrap_err().diagnostics()[0].code(), IncompleteListing);
}
