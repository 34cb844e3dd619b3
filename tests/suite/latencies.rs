//! The cycles that the assembler leaves between two instructions, and that the check asks for.

use sass_asm::{FindingKind, check};

use crate::{assert_none, fragment, kinds, lines};

fn case(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/timing/{name}.s", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The stall of each line. One that drains has 0.
fn stalls(cubin: &[u8]) -> Vec<u8> {
    lines(cubin).iter().map(|line| u8::from_str_radix(&line[12..13], 16).unwrap()).collect()
}

/// Whether a line's stall is long enough. A drain is, and is only in place where no stall can be.
fn leaves(stall: u8, cycles: u8) -> bool {
    if cycles > 15 { stall == 0 } else { stall >= cycles }
}

#[test]
fn each_case_gets_the_cycles_that_ptxas_or_nak_gives_it() {
    let cases: [(&str, &[(&str, u8)]); 6] = [
        ("hmma-store", &[("HMMA", 23)]),
        ("imma-overwrite", &[("IMMA", 7)]),
        ("imma-sm90", &[("IMMA", 24)]),
        ("sm100-both", &[("DFMA", 10), ("IMMA", 19)]),
        ("small-pairs", &[("@P0 MOV", 3), ("CS2R", 6), ("R2P", 5), ("USEL", 2)]),
        ("wide-addend", &[("LOP3", 5), ("IMAD R4", 4)]),
    ];
    for (name, firsts) in cases {
        let cubin = fragment(&case(name));
        for (first, cycles) in firsts {
            let at = lines(&cubin).iter().position(|line| line[14..].starts_with(first)).unwrap();
            assert!(leaves(stalls(&cubin)[at], *cycles), "{name}: {}", lines(&cubin)[at]);
        }
    }
}

#[test]
fn an_open_product_before_written_padding_gets_a_plain_stall() {
    let cubin = fragment(&case("hmma-drain"));
    assert!(lines(&cubin)[0].starts_with("--:--:-:-:") && (1..=8).contains(&stalls(&cubin)[0]));
}

#[test]
fn a_short_way_to_a_guard_or_from_a_product_is_an_error() {
    let product = case("check-hmma");
    let integer = product.replace("HMMA.16816.F32 R16, R4, R8", "IMMA.16832.S8.S8 R16, R4.ROW, R8.COL");
    let products = [&product, &integer].map(|text| [text.clone(), text.replace(".sm_80", ".sm_90")]);
    for (text, count) in products.concat().into_iter().map(|text| (text, 1)).chain([(case("check-guard"), 3)])
    {
        let findings = check(&crate::fragments().check(false).assemble(&text).unwrap().bytes).unwrap();
        let errors = findings.iter().filter(|own| own.diagnostic.is_error()).map(|own| own.kind);
        assert_eq!(errors.collect::<Vec<_>>(), vec![FindingKind::ShortStall; count], "{text}");
    }
}

/// `R2P` writes back the predicates outside its mask. The distance is that of cuSPARSE.
#[test]
fn a_predicate_is_written_back_as_soon_as_it_may_be_read() {
    let text = ".sm_120\n.kernel: k\n--:--:-:-:Y:6 ISETP.GT.S64.AND P3, PT, R8, R18, PT;\n--:--:-:-:Y:5 R2P PR, R36, 0x3;\nEXIT;";
    assert_eq!(kinds(crate::fragments().hazards(text)), []);
}

#[test]
fn loads_into_the_two_halves_of_a_warp_do_not_clash() {
    assert_eq!(kinds(check(&fragment(&case("false-alarm-halves")))), []);
}

/// Pairs of each table of NAK, with the cycles that it gives them.
const NAK: [(&[u16], &str, u8); 34] = [
    (&[75], "LOP3.LUT R4, R0, R1, RZ, 0x3c, !PT; STS [R2], R4", 6),
    (&[75], "HFMA2 R4, R0, R1, R2; FADD R5, R4, R1", 8),
    (&[75], "DFMA R4, R0, R2, R6; MOV R8, R5", 9),
    (&[75], "HMMA.1688.F32 R16, R4, R8, R12; MOV R4, R0", 5),
    (&[75], "HMMA.16816.F32 R16, R4, R8, R12; HMMA.1688.F32 R20, R16, R8, R12", 22),
    (&[75], "HMMA.16816.F32 R16, R4, R8, R12; HADD2 R4, R0, R1", 14),
    (&[75], "HSETP2.GT.AND P0, PT, R0, R1, PT; @P0 MOV R4, R0", 14),
    (&[75], "@P0 HFMA2 R4, R0, R1, R2; MOV R4, R0", 4),
    (&[75], "S2UR UR4, SR_CTAID.X; S2UR UR4, SR_CTAID.Y", 2),
    (&[80, 86], "HFMA2.MMA R4, R0, R1, R2; FADD R5, R4, R1", 10),
    (&[80, 86], "DFMA R4, R0, R2, R6; IMMA.8816.S8.S8 R8, R4.ROW, R1.COL, R2", 11),
    (&[80, 86], "IMMA.8816.S8.S8 R8, R4.ROW, R1.COL, R2; MOV R0, R8", 13),
    (&[80, 86], "HMMA.1688.F32 R16, R4, R8, R12; MOV R0, R16", 16),
    (&[80, 86], "HMMA.16816.F32 R16, R4, R8, R12; MOV R4, R0", 7),
    (&[80, 86], "DMMA.884 R16, R4, R8, R12; MOV R0, R16", 25),
    (&[80, 86], "VOTEU.ANY UP0, P0; ULDC UR4, [UR6], UP0", 5),
    (&[75, 80, 86], "ULEA UR4, UR5, UR6, 0x1; ULDC UR7, c[0x0][UR4]", 12),
    (&[75, 80, 86, 100, 120], "ULEA UR4, UR5, UR6, 0x1; UMOV UR7, UR4", 7),
    (&[75, 80, 86, 100, 120], "ULEA UR4, UR5, UR6, 0x1; UMOV UR5, UR7", 3),
    (&[75, 80, 86, 100, 107, 120], "ULEA UR4, UR5, UR6, 0x1; LDS R0, [UR4]", 9),
    (&[75, 80, 86, 100, 107, 120], "IMAD.WIDE R4, R0, R1, R2; IMAD.WIDE R6, R5, R1, R2", 6),
    (&[75, 80, 86, 100, 107, 120], "UISETP.GT.AND UP0, UPT, UR4, UR5, UPT; @UP0 UMOV UR6, UR7", 11),
    (&[80, 86, 100, 107, 120], "HADD2.F32 R4, -RZ, R0.H0_H0; HADD2.F32 R5, -RZ, R4.H0_H0", 5),
    (&[80, 86, 100, 107, 120], "MOV R4, R0; HMMA.16816.F32 R16, R4, R8, R12", 7),
    (&[80, 86, 100, 107, 120], "MOV R0, R4; LDS R4, [R1]", 2),
    (&[80, 86, 100, 107, 120], "@P0 MOV R4, R0; LDS R4, [R1]", 6),
    (&[80, 86, 100, 107, 120], "ISETP.GT.AND P0, PT, R0, R1, PT; VOTE.ANY R4, PT, P0", 13),
    (&[80, 86, 100], "DSETP.GT.AND P0, PT, R0, R2, PT; @P0 MOV R4, R0", 14),
    (&[100, 107, 120], "CS2R R4, SRZ; R2UR UR4, R4", 6),
    (&[100, 107, 120], "R2UR UR4, R4; LDS R4, [R1]", 2),
    (&[100, 107, 120], "R2UR UR4, R4; LDCU UR5, c[0x0][UR4]", 13),
    (&[100, 107, 120], "R2UR P0, UR4, R4; SEL R0, R1, R2, P0", 8),
    (&[100, 107, 120], "ULEA UR4, UR5, UR6, 0x1; ELECT P0, UR7, UR4", 8),
    (&[100, 107, 120], "HMMA.16816.F32 R16, R4, R8, R12; MOV R0, R16", 19),
];

#[test]
fn pairs_get_at_least_the_figures_of_nak() {
    let mut faults = Vec::new();
    for (architectures, pair, cycles) in NAK {
        for number in architectures {
            let cubin = fragment(&format!(".sm_{number}\n.kernel: k\n.shared 4\n{pair}; EXIT;"));
            faults.extend(
                (!leaves(stalls(&cubin)[0], cycles)).then(|| format!("sm_{number}: {:?}", lines(&cubin))),
            );
        }
    }
    assert_none(faults);
}
