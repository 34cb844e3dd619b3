//! Bad input gets an error with its place and its cause, and never a panic.

use proptest::prelude::*;
use sass_asm::{Assembler, Location};

use crate::{arch, assert_none, cubin, cubin_names, errors, seeded, source};

/// An architecture, a line, the text that the error points at, and a part of its message or help.
pub const LINES: &[(u16, &str, &str, &str)] = &[
    (86, "MOV R300, R1;", "R300", "the last is R254"),
    (86, "MOV R255, R1;", "R255", "the last is R254"),
    (86, "UMOV UR63, 0x1;", "UR63", "the last is UR62"),
    (86, "@P9 MOV R0, R1;", "P9", "P0 to P6"),
    (86, "@UP0 MOV R0, R1;", "UP0", "takes a guard `Pn`"),
    (86, "MOV R0, 0x100000000;", "0x100000000", "does not fit"),
    (86, "LDG.E R0, [R2+0x800000];", "0x800000", "-0x800000 to 0x7fffff"),
    (75, "LDG.E.SYS R0, [R2+0x800000];", "0x800000", "does not fit"),
    (86, "MOV R0, c[0x0][0x10004];", "0x10004", "does not fit"),
    (86, "MOV R0, c[0x20][0x4];", "0x20", "does not fit"),
    (86, "IMAD R1, R2, c[0x0][0x162], R4;", "0x162", "the nearest are 0x160 and 0x164"),
    (86, "FADD.FTS R0, R1, R2;", ".FTS", "did you mean `FTZ`?"),
    (86, "FADD.FTZ.FTZ R0, R1, R2;", ".FTZ", "no modifier `.FTZ` here"),
    (86, "S2R R0, SR_LANID;", "SR_LANID", "did you mean `SR_LANEID`?"),
    (86, "S2R R0, SR_TID.W;", ".W", "no modifier `.W`"),
    (86, "FMAA R0, R1, R2, R3;", "FMAA", "no instruction"),
    (86, "FADD R0, R1;", ";", "needs more"),
    (86, "FADD R0, R1, R2, R3;", "R3", "no form"),
    (86, "MOV R0, -R1;", "-", "other signs"),
    (86, "MOV R0, R1", "", "`;`"),
    (86, "--:40:-:-:-:1 NOP;", "40", "wait mask"),
    (86, "--:--:7:-:-:1 NOP;", "7", "read barrier"),
    (86, "--:--:-:0:-:1 NOP;", "0", "write barrier"),
    (86, "--:--:-:-:-:10 NOP;", "10", "one hex digit"),
    (86, "--:-:-:-:1 NOP;", "--:-:-:-:1", "six fields"),
    (86, "--:--:-:-:-:c NOP;", "--:--:-:-:-:c", "needs `Y`"),
    (86, "--:--:-:-:Y:1 FADD R0, R1.reuse, R2;", ".reuse", "cannot go with `Y`"),
    (86, "BRA `(L_none);", "`(L_none)", "not defined"),
    (86, "BRA 0x11;", "0x11", "not a multiple"),
    (86, "MOV R0, 32@lo(nothing);", "32@lo(nothing)", "not defined"),
    (86, "MOV R0, c[nothing+0];", "c[nothing+0]", "no constant"),
    (86, "IMAD.SHL.U32 R0, R1, 0x5, RZ;", ".SHL", "do not fit the alias"),
    (86, "FADD R0, R1, 0x3f800000;", "0x3f800000", "0f3f800000"),
    (86, "FADD R0, R1, 1e39;", "1e39", "too large"),
    (86, "DADD R0, R2, 0.1;", "0.1", "nearest that it holds"),
    (61, "FADD R0, R1, 1.1;", "1.1", "high 20 bits"),
    (86, "IABS R0, 1.5;", "1.5", "whole number"),
    (86, "MOV R0, R1 .bits(0x100000000=0x0);", "MOV", "contradicts"),
    (75, "LDGSTS.E [R0], [R2.64];", "LDGSTS", "it is on sm_80 to sm_121"),
    (100, "FADD R0, R1, c[0x0][0x380];", "c", "it is on sm_50 to sm_90"),
    (86, ".regsiters 4", ".regsiters", "did you mean `registers`?"),
    (86, ".registers 256", "256", "out of range"),
    (86, ".word 1", ".word", "stands after `.global:`"),
    (86, "IMAD R1, R2, P0, R4;", "P0", "IMAD Rn, Rn, Rn, Rn"),
    (86, "MOV R_sum, RZ;", "R_sum", "write `.reg sum, R`"),
    (86, "MOV R0, (1 / 0);", "(1 / 0)", "divides by zero"),
    (86, ".end_schedule", ".end_schedule", "no `.schedule`"),
    (86, ".rept 2", ".rept", "no `.endr`"),
    (86, "Share this paste", "Share this paste", "not SASS"),
    (86, ".version 8.0", ".version 8.0", "this is PTX"),
    (86, "__global__ void k()", "__global__ void k()", "CUDA"),
    (86, "/* open", "/*", "no end"),
];

pub fn kernel(number: u16, line: &str) -> String {
    format!(".sm_{number}\n.kernel: k\n{line}\n")
}

#[test]
fn each_fault_has_its_place_and_cause() {
    let mut faults = Vec::new();
    for &(number, line, place, cause) in LINES {
        let text = kernel(number, line);
        let outcome = Assembler::new().assemble(&text).map(drop);
        let is_right = outcome.as_ref().is_err_and(|error| {
            let [only] = error.diagnostics() else { return false };
            matches!(only.location(), Location::Text { span, line: 3, .. } if text[span.clone()] == *place)
                && only.to_string().contains(cause)
        });
        faults.extend((!is_right).then(|| {
            format!("{line}\n{}", outcome.map_or_else(|error| error.to_string(), |()| "is accepted".into()))
        }));
    }
    assert_none(faults);
}

#[test]
fn one_run_reports_every_faulty_line_up_to_a_cap() {
    let count = |lines: usize| {
        sass_asm::assemble(&kernel(86, &"MOV R300, R1;\nMOV R0,;\n".repeat(lines)))
            .unwrap_err()
            .diagnostics()
            .len()
    };
    assert_eq!([count(3), count(1000)], [6, 50]);
}

#[test]
fn a_text_needs_one_architecture() {
    assert!(errors("NOP;").contains("has not named its architecture"));
    assert!(errors(".sm_86\n.sm_75\n").contains("one architecture"));
    assert!(errors(".sm_35\n").contains("not a supported architecture"));
    assert!(
        Assembler::new()
            .arch(arch(86))
            .raw(true)
            .assemble("MOV R0, 32@lo(x);")
            .unwrap_err()
            .to_string()
            .contains("no relocations")
    );
}

#[test]
fn every_truncation_of_a_cubin_is_refused() {
    let whole = cubin("plain.12.9.sm_86");
    for length in 0..whole.len() - 1 {
        let error = sass_asm::disassemble(&whole[..length]).unwrap_err();
        assert_eq!(error.diagnostics()[0].location(), &Location::Offset(length as u64), "{error}");
    }
}

#[test]
fn a_cubin_whose_last_zero_cupy_has_dropped_is_whole() {
    for name in ["plain.12.9.sm_86", "plain.13.5.sm_120"] {
        let whole = cubin(name);
        let short = whole.strip_suffix(&[0]).unwrap();
        let text = sass_asm::Disassembler::new().disassemble(short).unwrap();
        assert_eq!((sass_asm::assemble(&text.text).unwrap(), text.warnings), (whole.clone(), Vec::new()));
        assert_eq!(sass_asm::verify(short).unwrap().first_difference, None);
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_damaged_cubin_is_refused_or_comes_back_or_says_that_it_will_not(
        name in proptest::sample::select(cubin_names()),
        damage in proptest::collection::vec(any::<(proptest::sample::Index, u8)>(), 1..4),
    ) {
        let mut bytes = cubin(&name);
        for (index, value) in damage {
            *index.get_mut(&mut bytes) = value;
        }
        if let Ok(disassembled) = sass_asm::Disassembler::new().disassemble(&bytes) && disassembled.warnings.is_empty() {
            prop_assert!(sass_asm::assemble(&disassembled.text) == Ok(bytes));
        }
    }

    #[test]
    fn a_damaged_source_is_assembled_or_refused_with_a_cause(
        name in proptest::sample::select(cubin_names()),
        place in any::<proptest::sample::Index>(),
        length in 0..4usize,
        text in "[-0-9a-fxRL_.,:;()\\[\\]`\"@|{}+*=é \n]{0,4}",
    ) {
        let mut damaged = source(&name);
        let start = place.index(damaged.len() - length);
        damaged.replace_range(start..start + length, &text);
        match sass_asm::assemble(&damaged) {
            Ok(bytes) => prop_assert!(bytes.starts_with(b"\x7fELF")),
            Err(error) => prop_assert!(error.to_string().starts_with("error")),
        }
    }
}

#[test]
fn a_damaged_cubin_whose_text_will_not_assemble_gets_a_warning() {
    let mut bytes = crate::cubin("plain.12.9.sm_86");
    // The type of the kernel's symbol, which now says that it is a section.
    bytes[908] = 19;
    let disassembled = sass_asm::Disassembler::new().disassemble(&bytes).unwrap();
    assert!(sass_asm::assemble(&disassembled.text).is_err());
    assert!(disassembled.warnings[0].message().contains("does not assemble"), "{:?}", disassembled.warnings);
}

#[test]
fn a_frame_table_with_a_register_beyond_32_bits_comes_back_as_it_is() {
    let mut bytes = crate::cubin("plain.12.9.sm_86");
    // The last byte of the return address's register.
    bytes[980] = 31;
    assert_eq!(sass_asm::assemble(&sass_asm::disassemble(&bytes).unwrap()).unwrap(), bytes);
}
