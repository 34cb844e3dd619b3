//! What a newcomer types first works, and bits that nvdisasm hides need no `.bits`.

use sass_asm::{Assembler, DiagnosticCode};

use crate::{CONTROL, arch, built, edit, elf, errors, fragment, fragments, lines, users_file};

#[test]
fn a_move_takes_a_float_and_a_branch_a_bare_label() {
    let spelt_out = ".sm_90\n.kernel: k\nMOV R0, 0x3f800000;\nMOV R2, 0xff800000;\nBRA `(top);\ntop: EXIT;";
    assert_eq!(built(&users_file("first-tries.s")), built(spelt_out));
    for (number, typed, meant) in [
        (52, "MOV32I R0, -INF", "MOV32I R0, 0xff800000"),
        (86, "UMOV UR4, 0.1", "UMOV UR4, 0x3dcccccd"),
        (86, "@P0 BRA .L_x_0", "@P0 BRA `(.L_x_0)"),
        (86, "BSSY B0, done", "BSSY B0, `(done)"),
        (52, "SSY done", "SSY `(done)"),
        (100, "LDTM.X4 R4, tmem[UR4]", "LDTM.x4 R4, tmem[UR4]"),
        (90, "s2r r0, sr_cgactaid", "S2R R0, SR_CgaCtaId"),
    ] {
        let [typed, meant] = [typed, meant]
            .map(|line| fragment(&format!(".sm_{number}\n.kernel: k\n{line};\n.L_x_0: done: EXIT;")));
        assert_eq!(typed, meant);
    }
    assert!(errors(".sm_86\n.kernel: k\nloop: BRA lop;").contains("did you mean `loop`?"));
    assert!(errors(".sm_86\n.kernel: k\nMOV R0, 1e60;\nEXIT;").contains("whole number"));
}

#[test]
fn a_modifier_may_be_in_any_case() {
    let cubin = built(&users_file("mixed-case.s"));
    assert_eq!(elf::code(&cubin)[0].1[8..16], 0xebf9_0000_0047_0204_u64.to_le_bytes());
}

const COPY: &str = ".kernel: k\n.param at, u64\n.reg at[2], R\n.reg value, R\nULDC.64 UR6, c[DESCRIPTOR];\nLDC.64 R_at, c[at];\n\
                    LDG.E R_value, [R_at.64];\nSTG.E [R_at.64+4], R_value;\nRED.E.ADD.STRONG.GPU [R_at.64], R_value;\nEXIT;";

#[test]
fn one_source_serves_all_architectures_with_descriptors() {
    for (number, load, address) in [
        (80, "ULDC", 0x118),
        (89, "ULDC", 0x118),
        (90, "ULDC", 0x208),
        (100, "LDCU", 0x358),
        (120, "LDCU", 0x358),
    ] {
        let mut meant =
            edit(COPY, "ULDC.64 UR6, c[DESCRIPTOR]", &format!("{load}.64 UR6, c[0x0][{address:#x}]"));
        if number >= 90 {
            meant = meant.replace("[R_at.64", "desc[UR6][R_at.64").replace("RED.", "REDG.");
        }
        let [typed, meant] = [COPY, &meant].map(|text| built(&format!(".sm_{number}\n{text}")));
        assert_eq!(lines(&typed), lines(&meant));
        let error =
            sass_asm::assemble(&format!(".sm_{number}\n{}", edit(COPY, "ULDC.64 UR6, c[DESCRIPTOR];", "")))
                .unwrap_err();
        assert_eq!(error.diagnostics()[0].code(), DiagnosticCode::MissingDescriptor);
        assert!(error.to_string().contains(&format!("`{load}.64 UR4, c[DESCRIPTOR];`")), "{error}");
    }
    let unpinned = edit(COPY, "ULDC.64 UR6", ".reg descriptor[2], UR\nULDC.64 UR_descriptor");
    assert!(errors(&format!(".sm_90\n{unpinned}")).contains("pin the name"));
}

#[test]
fn a_constant_of_the_source_hides_the_name_of_the_descriptor() {
    let cubin = built(".sm_86\n.kernel: k\nMOV R0, c[DESCRIPTOR];\nEXIT;\n.constant: DESCRIPTOR\n.word 1");
    assert!(sass_asm::decode(arch(86), elf::words(&cubin, "k")[0]).unwrap().contains("c[0x3][0x0]"));
}

#[test]
fn an_included_file_is_read_as_the_main_file_is() {
    let (folder, text) = (tempfile::tempdir().unwrap(), "MOV R0, 1; # \u{e9}\r\n");
    let utf_16: Vec<u8> =
        "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for bytes in [&utf_16[..], b"MOV R0, 1; # \xe9\n"] {
        std::fs::write(folder.path().join("part.s"), bytes).unwrap();
        let cubin =
            fragments().include_folder(folder.path()).assemble(".sm_86\n.include \"part.s\"").unwrap().bytes;
        assert_eq!(cubin, fragment(&format!(".sm_86\n{text}")));
    }
}

#[test]
fn hidden_bits_have_a_name_or_the_right_default() {
    let text = users_file("hidden-bits.txt");
    let rows: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("# sm_")?.split_once(':')).collect();
    assert_eq!(rows.len(), 4);
    for (target, line) in rows {
        let assembler = Assembler::new().arch(format!("sm_{target}").parse().unwrap()).raw(true).check(false);
        let bytes = assembler.assemble(line).unwrap().bytes;
        let named = sass_asm::decode(
            format!("sm_{target}").parse().unwrap(),
            u128::from_le_bytes(bytes[..].try_into().unwrap()),
        )
        .unwrap();
        assert!(!named.contains(".bits"), "{named}");
        assert_eq!(assembler.assemble(&format!("{};", named.trim_end_matches(';'))).unwrap().bytes, bytes);
    }
    // From cuDNN and cuSPARSE.
    for (number, line, word) in [
        (75, "@P0 ATOM.E.ADD.STRONG.GPU PT, R2, [UR6+0x4], R2;", 0x000e_a800_081f_4146_0000_0402_ff02_098a),
        (75, "LD.E.128.STRONG.SYS R16, [UR16];", 0x001f_7200_0c11_6d00_0000_0010_ff10_7980),
        (120, "F2I.S8.NTZ R9, UR6;", 0x000e_2200_0820_2100_0000_0006_0009_7d05),
    ] {
        assert_eq!(sass_asm::encode(arch(number), line).unwrap() & !CONTROL, word & !CONTROL, "{line}");
    }
}
