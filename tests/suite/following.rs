//! What code points to follows an edit too: constants, function pointers and callees.

use crate::{built, cubin, edit, elf, errors, lines, source};

#[test]
fn a_read_follows_its_constant() {
    for arch in [50, 86, 90, 120] {
        let old = built(&format!(
            ".sm_{arch}\n.constant: tab\n.word 1, 2, 3, 4\n.kernel: k\nLDC R0, c[0x3][0x8];\nLDC R1, c[tab];\nEXIT;"
        ));
        let text = edit(
            &sass_asm::disassemble(&old).unwrap(),
            ".constant: tab",
            ".constant: first\n.word 9, 9\n.constant: tab",
        );
        let listed = sass_asm::Disassembler::new()
            .syntax(sass_asm::Syntax::Nvdisasm)
            .disassemble(&built(&text))
            .unwrap()
            .text
            .replace("] [", "][");
        assert!(listed.contains("R0, c[0x3][0x10]") && listed.contains("R1, c[0x3][0x8]"), "{listed}");
    }
}

#[test]
fn constants_stay_where_code_may_hold_their_addresses() {
    for read in ["LDC R0, c[0x3][R2+0x8]", "MOV R0, c[0x0][0x50]"] {
        let old = built(&format!(
            ".sm_86\n.constant: a\n.word 1, 2\n.constant: b\n.word 3, 4\n.kernel: k\n{read};\nEXIT;"
        ));
        let text = sass_asm::disassemble(&old).unwrap();
        let new = built(&edit(&text, ".constant: a", ".constant: first\n.word 9, 9\n.constant: a"));
        let names: Vec<String> = sass_asm::disassemble(&new)
            .unwrap()
            .lines()
            .filter_map(|own| Some(own.strip_prefix(".constant: ")?.into()))
            .collect();
        assert_eq!((names.join(" "), elf::code(&new)), ("a b first".into(), elf::code(&old)));
        assert!(errors(&edit(&text, "0x00000002", "2, 5")).contains("plain number"));
    }
}

#[test]
fn function_pointers_follow_their_subroutines() {
    let name = "indirect_call.12.9.sm_86";
    let new = built(&edit(&source(name), "/*0010*/", "--:--:-:-:-:1 NOP;\n/*0010*/"));
    let numbers = |file: &[u8]| {
        let table = elf::section(file, ".nv.global.init");
        let listed =
            sass_asm::Disassembler::new().syntax(sass_asm::Syntax::Nvdisasm).disassemble(file).unwrap().text;
        let start = sass_asm::disassemble(file)
            .unwrap()
            .split_once("_Z5halvei")
            .unwrap()
            .1
            .split_once("/*")
            .unwrap()
            .1[..4]
            .to_string();
        let start = u64::from_str_radix(&start, 16).unwrap();
        assert!(
            listed.lines().any(|line| line.contains("MOV") && line.ends_with(&format!(", {start:#x} ;"))),
            "{listed}"
        );
        table
            .chunks(8)
            .map(|own| u64::from_le_bytes(own.try_into().unwrap()))
            .chain([start])
            .collect::<Vec<_>>()
    };
    assert_eq!(numbers(&new), numbers(&cubin(name)).iter().map(|own| own + 16).collect::<Vec<_>>());
    assert_eq!(lines(&new).len(), lines(&cubin(name)).len() + 1);
}
