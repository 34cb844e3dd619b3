//! Other assemblers' sources give the words that those tools make of them.

use sass_asm::{Assembler, DiagnosticCode, Dialect, Location};

use crate::{arch, assert_none, edit, elf, errors, fragment, lines};

const CASES: [&str; 8] = [
    "cuassembler-sm61.cuasm",
    "cuassembler-sm86.cuasm",
    "maxas-sm61.sass",
    "maxas-script-sm61.sass",
    "nbassembler-sm61.s",
    "nbassembler-sm86.s",
    "turingas-sm75.sass",
    "turingas-script-sm75.sass",
];

/// This tests the reader and was never launched. It waits on a scoreboard before that is set.
const STALLS_TOO_LITTLE: &str = "nbassembler-sm61.s";

pub fn case(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/dialects/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn each_case_gives_its_words_directly_and_through_convert() {
    let mut faults = Vec::new();
    for name in CASES {
        let bytes = |word: &str| {
            u128::from_str_radix(&word[2..], 16).unwrap().to_le_bytes().into_iter().take(word.len() / 2 - 1)
        };
        let wanted: Vec<u8> =
            case(&format!("{}.hex", name.split('.').next().unwrap())).lines().flat_map(bytes).collect();
        let allowed = (name == STALLS_TOO_LITTLE).then_some(DiagnosticCode::ShortStall);
        let assembler = allowed.into_iter().fold(crate::fragments().allow_scripts(true), Assembler::allow);
        let direct = assembler.assemble(&case(name)).unwrap_or_else(|error| panic!("{name}: {error}")).bytes;
        let converted = assembler.convert(&case(name)).unwrap().text;
        for cubin in [direct, assembler.assemble(&converted).unwrap().bytes] {
            // From sm_80 on there is more padding than those tools write.
            faults.extend(
                (!elf::code(&cubin)[0].1.starts_with(&wanted))
                    .then(|| format!("{name}: {:#?}", lines(&cubin))),
            );
        }
    }
    assert_none(faults);
}

#[test]
fn a_script_runs_only_if_that_is_allowed() {
    let folder = tempfile::tempdir().unwrap();
    let trace = folder.path().join("ran").display().to_string();
    let texts = [
        format!("<params>\n</params>\n<CODE>\nopen('{trace}', 'w')\n</CODE>\n--:-:-:-:5 EXIT;"),
        format!("# Kernel: k\n# Arch: sm_61\n[- open my $file, '>', '{trace}'; -]\n--:-:-:-:5 EXIT;"),
        format!(".sm_75\n.kernel: k\n--:--:-:-:-:5 MOV R0, {{open('{trace}', 'w').write('')}};"),
    ];
    for text in texts {
        let error = sass_asm::assemble(&text).unwrap_err();
        assert!(
            matches!(error.diagnostics()[0].location(), Location::Text { line: 3, .. })
                && error.to_string().contains("`--allow-scripts`"),
            "{error}"
        );
        assert!(std::fs::remove_file(&trace).is_err());
        crate::fragments().allow_scripts(true).assemble(&text).unwrap_or_else(|error| panic!("{error}"));
        std::fs::remove_file(&trace).unwrap();
    }
}

#[test]
fn five_fields_are_read_only_once_their_dialect_is_known() {
    let text = "10:-:1:-:2 S2R R0, SR_TID.X;\n";
    assert!(errors(text).contains("--dialect"));
    let first =
        |assembler: Assembler| lines(&assembler.assemble(text).unwrap().bytes).remove(0)[..13].to_string();
    assert_eq!(
        [first(crate::fragments().arch(arch(61))), first(crate::fragments().dialect(Dialect::Turingas))],
        ["--:10:-:1:-:2", "--:0a:-:2:-:2"]
    );
}

#[test]
fn maxas_may_name_the_lowest_half_or_byte() {
    for (written, nvdisasm) in [
        ("F2F.F32.F16 R0, R1.H0", "F2F.F32.F16 R0, R1"),
        ("I2F.F32.U8 R0, R1.B0", "I2F.F32.U8 R0, R1"),
        ("XMAD R0, R1.H0, R2.H1, RZ", "XMAD R0, R1, R2.H1, RZ"),
    ] {
        let cubin = fragment(&format!("# Kernel: k\n# Arch: sm_61\n--:-:-:-:6 {written};"));
        assert_eq!(lines(&cubin)[0], format!("--:--:-:-:-:6 {nvdisasm};"));
    }
}

#[test]
fn what_those_tools_pass_over_in_silence_is_refused() {
    for (name, old, new, cause) in [
        ("cuassembler-sm86.cuasm", "MOV R6, 0x10", "MOV R300, 0x10", "no such register"),
        ("cuassembler-sm86.cuasm", "S13", "S17", "out of range"),
        ("maxas-sm61.sass", "FMUL sum, val, sum", "FMUL sum, val, 1.1", "high 20 bits"),
        ("maxas-sm61.sass", "4x<2*3>", "4x<7/2>", "`--allow-scripts`"),
        ("maxas-sm61.sass", "STG.E [ptr], sum;", "STG.E [ptr], sum", "ends in `;`"),
        ("turingas-sm75.sass", "MOV four, 4;", "MOV four, 4; MOV four, 5;", "one instruction"),
        ("turingas-sm75.sass", "33:-", "64:-", "out of range"),
    ] {
        let (text, line) = (
            edit(&case(name), old, new),
            case(name).lines().position(|line| line.contains(old)).unwrap() + 1,
        );
        let error = sass_asm::assemble(&text).unwrap_err();
        assert!(
            error.to_string().contains(cause)
                && matches!(error.diagnostics()[0].location(), Location::Text { line: own, .. } if *own == line),
            "{error}"
        );
    }
}

#[test]
fn offsets_in_an_edited_cuasm_are_derived() {
    let line = |address: &str, text: &str| format!("[B------:R-:W-:-:S05] {address} {text} ;\n");
    let original = case("cuassembler-sm86.cuasm");
    let (head, tail) =
        (original.split_once(".text.k:\n").unwrap().0, original.split_once(".L_size:").unwrap().1);
    // The instruction at 0x20 is in the list of warp-wide ones.
    let head = edit(head, ".word 0x000000d0", ".word 0x00000030\n.byte 0x04, 0x31\n.short 4\n.word 0x20");
    let code = [
        line("/*0000*/", "MOV R4, 0x20"),
        line("", "NOP"),
        line("/*0010*/", "CALL.REL.NOINC `(.L_far)"),
        line("/*0020*/", "VOTE.ANY R0, PT, PT"),
        line("/*0030*/", "EXIT") + ".L_far:\n",
        line("/*0040*/", "BRX R4 -0x50"),
    ];
    let cubin = fragment(&format!("{head}{}.L_size:{tail}", code.concat()));
    let words = elf::words(&cubin, "k");
    assert_eq!([0x1c, 0x31].map(|code| elf::attribute(&cubin, "k", code)), [[0x40], [0x30]]);
    assert_eq!([0, 5].map(|index| (words[index] >> 32) as i32), [0x30, -0x60]);
}
