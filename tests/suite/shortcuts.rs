//! Templates, repeated lines and threads must give what one word or line at a time gives.

use proptest::prelude::*;
use sass_asm::{Arch, Assembler, Diagnostic, Disassembler, Instruction};

use crate::words::compiled;
use crate::{elf, errors, fragment, seeded, source, with_warnings};

/// A compiled word with some of its bytes replaced, often by a zero register's number, and with another control code.
fn variant(word: u128, [which, zero, noise]: [u128; 3], arch: Arch) -> u128 {
    let starts = if arch.number() < 70 { [0, 8, 20, 39] } else { [16, 24, 32, 64] };
    let mask = |choice: u128| {
        starts.iter().filter(|&start| choice >> start & 1 == 1).map(|start| 0xff << start).sum::<u128>()
    };
    (word ^ noise & (mask(which) | which & zero & crate::CONTROL)) | mask(zero & zero >> 1)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn words_of_one_shape_print_and_assemble_as_each_does_alone(
        arch in proptest::sample::select(Arch::all().collect::<Vec<_>>()), row: proptest::sample::Index, noise: [[u128; 3]; 24],
    ) {
        let base = row.get(&compiled(arch)).0;
        // Each comes twice, the second time with another's control code.
        let once = noise.map(|noise| variant(base, noise, arch));
        let again = (0..24).map(|index| once[index] & !crate::CONTROL | once[23 - index] & crate::CONTROL);
        let words: Vec<u128> = once.into_iter().chain(again).collect();
        let code = arch.pack(&words);
        let text = Disassembler::new().raw(arch).disassemble(&code).unwrap().text;
        prop_assert_eq!(Assembler::new().arch(arch).raw(true).check(false).assemble(&text).unwrap().bytes, code);
        for (line, &word) in text.lines().zip(&words).filter(|(_, word)| !sass_encode::may_have_target(arch, **word)) {
            prop_assert_eq!(line.split_once(' ').unwrap().1, Instruction::from_word(arch, word).unwrap().to_string());
        }
        for word in words {
            let general = sass_encode::usage(arch, word).into_iter().flat_map(|usage| usage.accesses).filter(|access| access.register.file == sass_encode::File::R);
            let end = general.map(|access| access.register.number + u16::from(access.count)).max().unwrap_or(0);
            prop_assert!(end <= sass_encode::register_bound(arch, word).1, "{word:#x}");
        }
    }
}

#[test]
fn a_repeated_line_means_what_it_does_in_its_own_place() {
    let lines = "--:--:-:-:-:5 MOV R0, c[n];\n--:--:-:-:-:5 MOV R_x, R1;\n--:--:-:-:-:5 BRA 0x0;\n--:--:-:-:-:5 BRA 0x0;\n";
    let kernel = |name: &str, head: &str| format!(".kernel: {name}\n{head}\n{lines}");
    let (first, second) =
        (kernel("a", ".param n, u32\n.reg x, R4"), kernel("b", ".param p, ptr\n.param n, u32\n.reg x, R9"));
    let words = elf::words(&fragment(&format!(".sm_86\n{first}{second}")), "b");
    assert_eq!((words[0] >> 40 & 0x3fff, words[1] >> 16 & 0xff), (0x168 / 4, 9));
    assert_eq!([2, 3].map(|index| (words[index] >> 32) as i32), [-0x30, -0x40]);

    let load = |descriptor: &str| format!("{descriptor}:01:-:1:-:2 LDG.E R0, [R2.64];\n");
    let descriptor = |register: &str| format!("--:--:-:-:-:5 ULDC.64 {register}, c[0x0][0x118];\n");
    let text = [
        ".sm_86\n.kernel: a\n",
        &descriptor("UR8"),
        &load("06"),
        ".kernel: b\n",
        &descriptor("UR8"),
        &load("0a"),
        &load("--"),
        &load("06"),
    ]
    .concat();
    assert_eq!(
        elf::words(&fragment(&text), "b")[1..4].iter().map(|word| word >> 32 & 0x3f).collect::<Vec<_>>(),
        [10, 8, 6]
    );
    assert!(
        with_warnings(".sm_86\n.kernel: k\n--:--:-:-:-:5 MOV R0, R1;\n04:--:-:-:-:5 MOV R0, R1;")
            .1
            .contains("no hidden descriptor")
    );
}

#[test]
fn a_repeated_line_with_a_faulty_control_code_is_refused_at_its_own_place() {
    for code in ["--:--:-:-:Y:1", "--:--:-:-:-:0", "--:--:9:-:-:1"] {
        let message = errors(&format!(
            ".sm_86\n.kernel: k\n--:--:-:-:-:1 FADD R0, R1.reuse, R2;\n{code} FADD R0, R1.reuse, R2;"
        ));
        assert!(message.contains("input:4:"), "{message}");
    }
}

/// The cubin or the errors of `text`: with `plain` for each `¶`, and with a comment there, which no shortcut takes.
fn quickly_and_in_full(text: &str, plain: &str) -> [Result<Vec<u8>, Vec<String>>; 2] {
    [plain, "/**/"].map(|filling| {
        let outcome = Assembler::new().check(false).assemble(&text.replace('¶', filling));
        let told = |own: &Diagnostic| format!("{:?} {}", own.location(), own.message());
        outcome.map(|own| own.bytes).map_err(|error| error.diagnostics().iter().map(told).collect())
    })
}

#[test]
fn a_line_of_an_earlier_shape_is_read_as_in_full() {
    let valid: &[&[&str]] = &[
        &["IADD3 R1, R2, R3, R4", "IADD3 R200, R0, R17, R009", "IADD3 R1, RZ, R3, R4"],
        &["FADD R1, -|R2|.reuse, R3", "FADD R30, -|R4|.reuse, R5"],
        &["IADD3 r1, R1, R1, RZ", "IADD3 r1, R2, R3, RZ"],
        &["BRA 0x0", "BRA 0x0"],
        &["R2UR UR4, R1", "R2UR UR4, R2", "R2UR UR5, R2"],
        &["LDS R1, [R2.X4+0x10]", "LDS R3, [R4.X4+0x10]", "LDS R3, [RZ+0x10]", "LDS R5, [RZ+0x10]"],
        &["BRA `(start)", "BRA `(R1)", "BRA `(.end)", "BRA `(R1+16)", "BRA `(start)"],
        &["MOV R1, `(start)", "MOV R2, `(R1)", "MOV R3, `(k)", "MOV R4, (R1)", "MOV R5, (R2)"],
        &["MOV R1, (R1+16)", "MOV R1, (R2)", "MOV R1, (start+16)", "MOV R2, (start+16)"],
    ];
    let faulty: &[&[&str]] = &[
        &["MOV R1, R2", "MOV R1, R255", "MOV R256, R2", "MOV R1, R2x"],
        &["MOV R1, R2", "MOV R254, R2"],
        &["BRA `(start)", "BRA `(nowhere)", "BRA `(1st)", "BRA `()"],
    ];
    let compare = |arch: u16, texts: &[&str], is_valid: bool| {
        let lines: String = texts.iter().map(|text| format!("--:--:-:-:-:5 {text}¶;\n")).collect();
        let text = format!(".sm_{arch}\n.kernel: k\nstart:\nNOP;\nR1:\nNOP;\nR2:\n{lines}");
        let [quick, full] = quickly_and_in_full(&text, "    ");
        assert_eq!((quick.is_ok(), &quick), (is_valid, &full), "{texts:?}");
    };
    valid.iter().for_each(|texts| compare(86, texts, true));
    faulty.iter().for_each(|texts| compare(86, texts, false));
    compare(61, &["SYNC `(start)", "SYNC `(R1)", "BRA `(R1)", "BRA `(R2)"], true);
}

#[test]
fn a_register_in_a_comment_is_no_operand() {
    let text = ".sm_86\n.kernel: k\n--:--:-:-:-:5 MOV /* R1 */ r1, R1;\n--:--:-:-:-:5 MOV /* R2 */ r1, R3;";
    let word = elf::words(&fragment(text), "k")[1];
    assert_eq!([16, 32].map(|start| word >> start & 0xff), [1, 3]);
}

#[test]
fn a_row_of_hex_numbers_is_read_as_in_full() {
    for (row, is_valid) in [
        (".word 0x1, 0xFFFFFFFF, 0x00000003", true),
        (".word 0x1, 0x2 + 0x3", true),
        (".byte 0x1, 0x2, 3", true),
        (".byte 0x1, 0x100", false),
        (".word 0x1, 0x", false),
        (".word 0x1, 0xg", false),
        (".word 0x1 0x2", false),
    ] {
        let [quick, full] = quickly_and_in_full(&format!(".sm_86\n.constant: table\n{row}¶\n"), "");
        assert_eq!((quick.is_ok(), &quick), (is_valid, &full), "{row}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn one_thread_gives_what_several_do() {
    let (folder, plain) = (tempfile::tempdir().unwrap(), source("plain.12.9.sm_86"));
    let code: String = plain
        .lines()
        .filter(|line| line.starts_with("/*") && !line.contains('`'))
        .map(|line| format!("{line}\n"))
        .collect();
    let kernels: String =
        (0..40).map(|number| format!(".kernel: k{number}\n{}", code.repeat(1 + number % 13))).collect();
    std::fs::write(folder.path().join("in.s"), format!(".sm_86\n{kernels}")).unwrap();
    let outputs = |prefix: &str| {
        let script = format!(
            "{prefix} \"$0\" asm in.s --allow beyond-parameters -o in.cubin && cat in.cubin && {prefix} \"$0\" disasm in.cubin"
        );
        let output = std::process::Command::new("sh")
            .current_dir(&folder)
            .args(["-c", &script, env!("CARGO_BIN_EXE_sass-asm")])
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stdout.len() > 500_000,
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        (output.stdout, output.stderr)
    };
    assert!(outputs("taskset -c \"$(taskset -cp $$ | grep -o '[0-9]*$')\"") == outputs(""));
}
