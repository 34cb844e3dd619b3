//! Cubins to text and back.

use sass_asm::{Disassembler, Syntax};

use crate::{assert_none, cubin, cubin_names, edit, elf, listing, source};

#[test]
fn every_fixture_comes_back_with_every_bit_named() {
    let outcomes = cubin_names().into_iter().map(|name| (sass_asm::verify(&cubin(&name)), name));
    let is_whole = |file: &sass_asm::Verification| {
        file.instructions > 0 && (file.first_difference, file.unknown, file.with_bits) == (None, 0, 0)
    };
    assert_none(
        outcomes
            .filter(|(outcome, _)| !outcome.as_ref().is_ok_and(is_whole))
            .map(|fault| format!("{fault:?}"))
            .collect(),
    );
}

#[test]
fn nvdisasm_syntax_is_what_cuobjdump_prints() {
    let instructions = |text: &str| -> Vec<String> {
        let lines = text.lines().filter(|line| line.starts_with("/*") && !line.starts_with("/* 0x"));
        let bare = |line: &str| {
            line.split("/* 0x")
                .next()
                .unwrap()
                .replace(" { ", " ")
                .trim_end_matches([' ', ';', '}'])
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
        };
        lines.map(bare).collect()
    };
    for name in cubin_names() {
        let ours = Disassembler::new().syntax(Syntax::Nvdisasm).disassemble(&cubin(&name)).unwrap().text;
        assert_eq!(instructions(&ours), instructions(&listing(&name)), "{name}");
    }
}

#[test]
fn without_its_layout_a_text_gives_the_same_code_and_data() {
    for name in cubin_names() {
        let (original, text) = (cubin(&name), source(&name));
        let rebuilt = sass_asm::assemble(text.split("\n.layout\n").next().unwrap()).unwrap();
        for (section, bytes) in elf::sections(&original) {
            if [".text.", ".nv.constant", ".nv.global", ".debug_frame"]
                .iter()
                .any(|start| section.starts_with(start))
            {
                assert_eq!(elf::section(&rebuilt, &section), bytes, "{name} {section}");
            }
        }
        assert_eq!(sass_asm::verify(&rebuilt).unwrap().first_difference, None, "{name}");
    }
}

#[test]
fn a_plain_kernel_reads_as_source() {
    for name in
        ["plain.12.9.sm_50", "plain.12.9.sm_86", "plain.12.9.sm_90", "plain.13.5.sm_86", "plain.13.5.sm_90a"]
    {
        let text = source(name);
        for wanted in [".kernel: saxpy\n.param 0, ARG_0, c[0x0][", ".max_threads 128, 1, 1\n", "BRA `(L_"] {
            assert!(text.contains(wanted), "{name} lacks {wanted}");
        }
        assert!(
            [".hex", ".byte", ".word", ".inst", ".pin"].iter().all(|dump| !text.contains(dump)),
            "{text}"
        );
    }
}

#[test]
fn changing_an_immediate_changes_only_its_bits() {
    let original = cubin("plain.12.9.sm_86");
    let edited = sass_asm::assemble(&edit(&source("plain.12.9.sm_86"), ", 0x4;", ", 0x12345604;")).unwrap();
    let changes: Vec<(usize, u8)> = original
        .iter()
        .zip(&edited)
        .enumerate()
        .filter(|(_, (old, new))| old != new)
        .map(|(at, (_, new))| (at % 16, *new))
        .collect();
    assert_eq!((edited.len(), changes), (original.len(), vec![(5, 0x56), (6, 0x34), (7, 0x12)]));
}

#[test]
fn one_kernel_can_be_taken_out() {
    for name in cubin_names() {
        let original = cubin(&name);
        for (section, code) in elf::code(&original) {
            let text =
                Disassembler::new().kernel(&section[".text.".len()..]).disassemble(&original).unwrap().text;
            let alone = sass_asm::assemble(&text).unwrap_or_else(|error| panic!("{name}: {error}"));
            assert_eq!(elf::code(&alone), [(section, code)], "{name}");
        }
    }
    let unknown = Disassembler::new().kernel("saxpi").disassemble(&cubin("plain.12.9.sm_86")).unwrap_err();
    assert_eq!(
        unknown.diagnostics()[0].help(),
        Some("did you mean `saxpy`?\ndid you mean `mixed`?\n`sass-asm list` shows their names")
    );
}

#[test]
fn a_name_of_any_bytes_stays_a_name() {
    let name = b"a \"b\"\n.zero 9\xff%";
    let cubin = sass_asm::assemble(".sm_86\n.global: L_0\n.zero 4\n.kernel: \"a \\\"b\\\"\\x0a.zero 9\\xff%\"\nMOV R0, 32@lo(L_0);\nEXIT;\nL_x: BRA `(L_x);").unwrap();
    assert_eq!(elf::symbol(&cubin, name), (0, 256));
    assert_eq!(sass_asm::verify(&cubin).unwrap().first_difference, None);
}

#[test]
fn a_file_large_enough_for_threads_keeps_its_order_and_its_errors() {
    let kernel = |number: usize| {
        format!(".kernel: k{number}\n{}", format!("--:--:-:-:-:1 MOV R0, {number:#x};\n").repeat(1000))
    };
    let text = format!(".sm_86\n{}", (0..20).map(kernel).collect::<String>());
    let cubin = crate::fragment(&text);
    assert!((0..20).all(|number| elf::words(&cubin, &format!("k{number}"))[999] >> 32 & 0xff == number));
    assert_eq!(sass_asm::verify(&cubin).unwrap().first_difference, None);
    let faulty = sass_asm::assemble(&text.replace("R0, 0x1;", "R0 R0;")).unwrap_err();
    assert!(faulty.diagnostics().len() == 50 && faulty.to_string().contains("input:1004:"));
}

/// cuBLAS has such files, from a producer other than ptxas.
#[test]
fn a_file_with_its_headers_first_and_odd_symbols_comes_back() {
    let text = ".sm_80\n.relocatable\n.kernel: k\n.symbol k, type=function, bind=global, other=0x10, size=16\n.unpadded\nEXIT .unlisted;\n\
        .section: odd\n.align 4\n.word k\n.layout\n.sections .symtab, .shstrtab, .strtab, .text.k, odd, .relodd, .nv.info, .nv.info.k\n\
        .records \"stack k\"\n.attributes each(0)\n.headers_first\n.set .relodd, addralign, 8, 4\n";
    let cubin = sass_asm::assemble(text).unwrap();
    assert_eq!(
        (cubin[0x28], &*elf::sections(&cubin)[1].0, elf::section(&cubin, ".nv.info").len()),
        (64, ".symtab", 12)
    );
    assert_eq!(sass_asm::verify(&cubin).unwrap().first_difference, None);
}

#[test]
fn a_symbol_inside_a_row_or_a_named_word_comes_back() {
    const ENTRY: usize = 24;
    const VALUE: usize = 8;
    let mut faults = Vec::new();
    for name in ["lineinfo.13.5.sm_89", "jump_table.12.9.sm_86", "relocatable.12.9.sm_86"] {
        let original = cubin(name);
        let table = elf::section(&original, ".symtab");
        let start = table.as_ptr().addr() - original.as_ptr().addr();
        for (index, value) in
            (1..table.len() / ENTRY).flat_map(|index| [1, 6, 9, 70].map(|value| (index, value)))
        {
            let mut moved = original.clone();
            moved[start + index * ENTRY + VALUE] = value;
            let source = Disassembler::new().disassemble(&moved).unwrap();
            if source.warnings.is_empty() && sass_asm::assemble(&source.text).ok() != Some(moved) {
                faults.push(format!("{name}: symbol {index} at {value}"));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn a_stray_byte_between_sections_is_reported() {
    let mut cubin = cubin("plain.12.9.sm_86");
    // Code is aligned to 128 bytes, so padding comes before it.
    let offset = elf::code(&cubin)[0].1.as_ptr().addr() - cubin.as_ptr().addr() - 1;
    assert!(Disassembler::new().disassemble(&cubin).unwrap().warnings.is_empty());
    cubin[offset] = 1;
    let warnings = Disassembler::new().disassemble(&cubin).unwrap().warnings;
    assert_eq!(*warnings[0].location(), sass_asm::Location::Offset(offset as u64));
    assert_eq!(sass_asm::verify(&cubin).unwrap().first_difference, Some(offset as u64));
}
