//! Other assemblers' sources mean what those tools make of them, and are answered in their own words.

use sass_asm::{Assembler, DiagnosticCode, Dialect, Patcher};

use crate::dialects::case;
use crate::{arch, assert_none, built, cubin, elf, errors, fragment, fragments, lines, users_file};

const MAXAS: &str = "# Kernel: k\n# Arch: sm_52\n";

/// The 64-bit words of a maxas source, without their control words.
fn old_words(cubin: &[u8]) -> Vec<u64> {
    let words = elf::code(cubin)[0].1.as_chunks::<8>().0.iter().enumerate();
    words.filter(|(index, _)| index % 4 != 0).map(|(_, word)| u64::from_le_bytes(*word)).collect()
}

#[test]
fn maxas_sources_give_its_words() {
    for (name, words) in [
        (
            "cache-modifiers",
            &[0xeed4_a000_0007_0200, 0xeedc_a000_0007_0204, 0xef5e_0000_0007_0608, 0xef4e_1000_0007_060c][..],
        ),
        ("constant-twice", &[0x3810_0000_0207_0302]),
        ("float-move", &[0x0103_f400_0007_f002]),
        ("leading-zero", &[0xef4c_0000_0287_0304]),
        ("mixed-case", &[0xebf9_0000_0047_0204]),
        ("spare-registers", &[0x5c98_0780_0047_0005]),
    ] {
        assert_eq!(
            old_words(&built(&users_file(&format!("maxas-{name}.sass"))))[..words.len()],
            *words,
            "{name}"
        );
    }
}

#[test]
fn turingas_sources_give_its_words() {
    for (name, index, word) in [
        ("clock", 1, 0x000f_f200_0000_5000_0000_0000_0004_7805),
        ("ldc", 0, 0x000e_6400_0000_0800_00c0_0100_ff04_7b82),
    ] {
        assert_eq!(
            elf::words(&built(&users_file(&format!("turingas-{name}.sass"))), "kern")[index],
            word,
            "{name}"
        );
    }
}

#[test]
fn each_line_gives_its_tools_word_or_is_refused() {
    let mut faults = Vec::new();
    for (tool, dialect) in [("maxas", Dialect::Maxas), ("turingas", Dialect::Turingas)] {
        for row in case(&format!("{tool}-lines.txt")).lines().skip(1) {
            let [target, verdict, word, line] = row.split("  ").collect::<Vec<_>>()[..] else {
                panic!("{row}")
            };
            let assembler =
                Assembler::new().arch(target.parse().unwrap()).dialect(dialect).raw(true).check(false);
            let theirs = u128::from_str_radix(&word[2..], 16).unwrap().to_le_bytes();
            let is_theirs = |bytes: Vec<u8>| {
                if tool == "maxas" { bytes[8..16] == theirs[..8] } else { bytes[..16] == theirs }
            };
            let text = format!("--:-:-:-:1 {line}");
            let is_right = match assembler.assemble(&text) {
                Ok(ours) => verdict == "right" && is_theirs(ours.bytes),
                Err(error) => {
                    let as_written = assembler.allow(DiagnosticCode::ForeignFault).assemble(&text);
                    verdict == "wrong"
                        && error.diagnostics().iter().any(|own| own.code() == DiagnosticCode::ForeignFault)
                        && !as_written.is_ok_and(|ours| is_theirs(ours.bytes))
                }
            };
            faults.extend((!is_right).then(|| format!("{tool}: {row}")));
        }
    }
    assert_none(faults);
}

#[test]
fn cuassembler_lines_need_no_file_around_them() {
    let words =
        |text: &str| Assembler::new().arch(arch(89)).raw(true).check(false).assemble(text).unwrap().bytes;
    let native = "--:--:-:-:-:2 MOV R1, c[0x0][0x28];\n--:--:-:1:-:1 S2R R0, SR_TID.X;\n--:01:-:-:-:5 EXIT;";
    assert_eq!(words(&users_file("cuasm-bare.cuasm")), words(native));
    assert_eq!(words(&users_file("cuasm-bare.cuasm").replace("[B", "[----:B")), words(native));
}

#[test]
fn a_cuasm_with_a_texture_gives_the_cubin_that_it_was_made_of() {
    let original =
        std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/files/cuasm-texture.cubin")).unwrap();
    assert_eq!(elf::sections(&built(&users_file("cuasm-texture.cuasm"))), elf::sections(&original));
}

/// The lines of a block as they come out.
fn scheduled(block: &str) -> Vec<String> {
    let source = format!(
        "{MAXAS}--:-:1:-:2 S2R R20, SR_TID.X;\n<SCHEDULE_BLOCK>\n{block}</SCHEDULE_BLOCK>\n3f:-:-:-:5 EXIT;"
    );
    lines(&built(&source)).into_iter().skip(1).map(|line| line.replace(".reuse", "")).collect()
}

fn place(lines: &[String], text: &str) -> usize {
    lines.iter().position(|line| line.contains(text)).unwrap_or_else(|| panic!("no `{text}` in {lines:#?}"))
}

#[test]
fn a_schedule_block_is_reordered() {
    let chain = |register: u8| {
        (1..=4).map(|step| format!("--:-:-:-:1 IADD R{register}, R{register}, {step};\n")).collect::<String>()
    };
    let free = scheduled(&(chain(0) + &chain(1)));
    assert!(place(&free, "R1, R1, 0x1") < place(&free, "R0, R0, 0x2"), "{free:#?}");
    let ordered = scheduled(&format!("<ORDERED>\n{}{}</ORDERED>\n{}", chain(0), chain(1), chain(2)));
    assert!(place(&ordered, "R0, R0, 0x4") < place(&ordered, "R1, R1, 0x1"), "{ordered:#?}");
    assert!(place(&ordered, "R2, R2, 0x1") < place(&ordered, "R0, R0, 0x2"), "{ordered:#?}");
    assert!(scheduled("--:-:-:-:c MOV R0, RZ; // FORCE\n")[0].contains(":c MOV"));
    assert!(!scheduled("--:-:-:-:c MOV R0, RZ;\n")[0].contains(":c MOV"));
}

#[test]
fn a_wait_in_a_schedule_block_comes_before_all_that_needs_it() {
    let late = scheduled(
        "--:-:-:-:1 SHL R0, R20, 1;\n01:-:-:-:1 SHL R1, R20, 2;\n--:-:-:-:1 SHL R2, R20, 3;\n--:-:-:-:1 IADD R2, R2, 1;\n",
    );
    assert_eq!(place(&late, "SHL R1"), 0, "{late:#?}");
    // One scoreboard stands for both loads only while its own comes last.
    let loads = scheduled(
        "--:-:-:-:1 LDS R4, [8];\n--:-:2:-:1 LDS R5, [12];\n02:-:-:-:1 IADD R6, R5, 1;\n--:-:-:-:1 IADD R6, R6, R4;\n",
    );
    assert!(place(&loads, "LDS R4") < place(&loads, "LDS R5"), "{loads:#?}");
}

#[test]
fn help_is_spelt_in_the_dialect_of_the_file() {
    let turingas = "<params>\n</params>\n";
    for (text, help) in [
        (
            format!("{MAXAS}--:-:5:-:2 S2R R0, SR_TID.X;\n--:-:-:-:6 MOV R1, R0;\n--:-:-:-:5 EXIT;"),
            "write `10:-:-:-:6` on this `MOV`",
        ),
        (
            format!("{turingas}--:-:4:-:2 S2R R0, SR_TID.X;\n--:-:-:-:6 MOV R1, R0;\n--:-:-:-:5 EXIT;"),
            "write `16:-:-:-:6` on this `MOV`",
        ),
        (
            "[B------:R-:W4:-:S02] S2R R0, SR_TID.X\n[B------:R-:W-:-:S06] MOV R1, R0\n".into(),
            "write `[B----4-:R-:W-:-:S06]` on this `MOV`",
        ),
        (format!("{turingas}--:-:4:-:1 S2R R0, SR_TID.X;\n16:-:-:-:5 EXIT;"), "waits on barrier 4 before"),
        (
            format!("{turingas}--:-:-:-:6 MOV R0, c[0x0][0x170];\n--:-:-:-:5 EXIT;"),
            "list each parameter in `<params>`",
        ),
        (format!("{turingas}LOOP:\n--:-:-:-:5 BRA LOPP;"), "did you mean `LOOP`?"),
        (
            format!("{MAXAS}#\t0:0x140:4:0\n--:-:-:-:6 MOV R0, c[0x0][0x170];\n--:-:-:-:5 EXIT;"),
            "as in `# 0:0x140:8:0`",
        ),
        (
            format!("{MAXAS}# SharedSize: 16\n#\t0:0x140:4:0\n--:-:1:-:2 LDS R0, [64];\n01:-:-:-:5 EXIT;"),
            "raise `# SharedSize:`",
        ),
    ] {
        let assembler =
            if text.starts_with('[') { Assembler::new().arch(arch(86)) } else { Assembler::new() };
        let error = assembler.assemble(&text).unwrap_err().to_string();
        assert!(error.contains(help) && !error.contains(".allow("), "{error}");
    }
}

#[test]
fn convert_keeps_comments_and_names() {
    let maxas = format!(
        "{MAXAS}<REGISTER_MAPPING>\n4-5 : at<0-1> // the address\n6-9 ~ sum\n</REGISTER_MAPPING>\n// first\n\
         --:-:1:-:2 LDG.E sum, [at]; // beside\n01:-:-:-:6 IADD sum, sum, R7;\n--:-:-:-:5 EXIT;\n# last"
    );
    let native = "# first\n.sm_90\n.kernel: k\n.reg at[2], R\n.reg sum, R\nULDC.64 UR4, c[DESCRIPTOR];\n# the address\nCS2R R_at, SRZ;\n\
                  LDG.E R_sum, [R_at[0].64]; /* beside */\nIADD3 R_sum, R_sum, R_at[1], RZ;\nEXIT;\n# last";
    for (source, parts) in [
        (&maxas[..], ["LDG.E R_sum, [R_at0]; # beside\n", "IADD R_sum, R_sum, R7;", ".reg sum, R6\n"]),
        (
            native,
            ["LDG.E R_sum, desc[UR4][R_at[0].64]; # beside\n", "R_sum, R_sum, R_at[1], RZ;", ".reg at[2], R"],
        ),
    ] {
        let text = Assembler::new().convert(source).unwrap().text;
        for part in parts.into_iter().chain(["# first\n", "# the address\n", "# last\n"]) {
            assert_eq!(text.matches(part).count(), 1, "`{part}` in\n{text}");
        }
        assert_eq!(built(&text), built(source));
    }
}

#[test]
fn a_maxas_source_goes_into_a_kernel_of_another_name() {
    let (old, text) = (cubin("plain.12.9.sm_50"), "# Kernel: other\n--:-:-:-:5 EXIT;");
    let name = sass_asm::list(&old).unwrap().functions.remove(0).name;
    let patched = Patcher::new(name).patch(&old, text).unwrap();
    assert!(patched.warnings.iter().any(|own| own.message().contains("names another kernel")));
    assert!(lines(&patched.bytes)[0].contains("EXIT"));
}

#[test]
fn shared_memory_that_the_text_does_not_give_is_chosen() {
    for (text, size) in [
        (users_file("maxas-leading-zero.sass"), 48 << 10),
        ("<params>\n</params>\n--:-:1:-:2 LDS R0, [RZ];\n02:-:-:-:5 EXIT;".into(), 0),
    ] {
        let assembled = fragments().assemble(&text).unwrap();
        assert!(assembled.warnings.iter().any(|own| own.message().contains("shared memory")));
        assert!(sass_asm::disassemble(&assembled.bytes).unwrap().contains(&format!("\n.shared {size},")));
    }
}

#[test]
fn what_stands_behind_a_semicolon_is_not_dropped_in_silence() {
    let (_, warnings) = crate::with_warnings(&format!("{MAXAS}--:-:-:-:5 EXIT;S"));
    assert!(warnings.contains("`S` stands behind"), "{warnings}");
    assert!(errors(&format!("{MAXAS}--:-:-:-:5 NOP; EXIT;")).contains("one instruction"));
    assert_eq!(fragment(&format!("{MAXAS}--:-:-:-:5 EXIT;;")), fragment(&format!("{MAXAS}--:-:-:-:5 EXIT;")));
}
