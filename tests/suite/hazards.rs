//! What `check` finds, and what it lets pass. The latencies are published ones: 4 cycles for a result, 6 below sm_70, and 13 for a guard.

use sass_asm::Disassembler;
use sass_asm::FindingKind::{self, *};

use crate::{assert_none, cubin, cubin_names};

/// An architecture, some code, and the error in it.
const CASES: &[(u16, &str, Option<FindingKind>)] = &[
    (86, "-:-:-:1:-:2 LDS R0, [RZ]; -:01:-:-:-:1 MOV R1, R0;", None),
    (86, "-:-:-:1:-:2 LDS R0, [RZ]; -:02:-:-:-:1 MOV R1, R0;", Some(MissingWait)),
    (86, "-:-:-:1:-:1 LDS R0, [RZ]; -:01:-:-:-:1 MOV R1, R0;", Some(ShortStall)),
    (86, "-:-:-:1:-:2 LDS.128 R0, [RZ]; -:-:-:-:-:1 MOV R3, RZ;", Some(MissingWait)),
    (86, "-:-:-:-:-:2 STS [RZ], R0; -:-:-:-:-:1 MOV R0, RZ;", Some(MissingWait)),
    (86, "-:-:1:-:-:2 STS [RZ], R0; -:01:-:-:-:1 MOV R0, RZ;", None),
    (86, "-:-:-:-:Y:0 LDS R0, [RZ]; -:-:-:-:Y:0 MOV R1, R0;", None),
    // Shared memory answers in order, and global memory does not.
    (86, "-:-:-:-:-:1 LDS R0, [RZ]; -:-:-:1:-:2 LDS R1, [RZ]; -:01:-:-:-:1 MOV R2, R0;", None),
    (
        86,
        "04:-:-:-:-:1 LDG.E R0, [R4.64]; 04:-:-:1:-:2 LDG.E R1, [R4.64]; -:01:-:-:-:1 MOV R2, R0;",
        Some(MissingWait),
    ),
    (
        61,
        "-:-:-:6:-:1 LDG R0, [R4]; -:-:-:6:-:2 LDG R1, [R4]; -:-:-:-:-:d DEPBAR.LE SB5, 0x1; -:-:-:-:-:1 MOV R2, R0;",
        None,
    ),
    (
        61,
        "-:-:-:6:-:1 LDG R0, [R4]; -:-:-:6:-:2 LDG R1, [R4]; -:-:-:-:-:d DEPBAR.LE SB5, 0x1; -:-:-:-:-:1 MOV R2, R1;",
        Some(MissingWait),
    ),
    // ptxas stalls for a VMAD of narrow factors, and waits for any other.
    (50, "-:-:-:-:-:6 VMAD.S16.U8 R0, R0.H1, R5.B1, R7; -:-:-:-:-:1 IADD R0, R6, R0;", None),
    (50, "-:-:-:-:-:6 VMAD.S16.U32 R0, R0.H1, R5, R7; -:-:-:-:-:1 IADD R0, R6, R0;", Some(MissingWait)),
    (50, "-:-:-:-:-:6 VMAD R0, R0, R5, R7; -:-:-:-:-:1 IADD R0, R6, R0;", Some(MissingWait)),
    (86, "-:-:-:-:-:4 FADD R0, R1, R2; -:-:-:-:-:1 FADD R0, R0, R2;", None),
    (86, "-:-:-:-:-:3 FADD R0, R1, R2; -:-:-:-:-:1 FADD R0, R0, R2;", Some(ShortStall)),
    (61, "-:-:-:-:-:5 FADD R0, R1, R2; -:-:-:-:-:1 FADD R0, R0, R2;", Some(ShortStall)),
    (86, "-:-:-:-:-:5 ISETP.EQ.AND P0, PT, R0, RZ, PT; -:-:-:-:-:1 SEL R0, R1, R2, P0;", None),
    (86, "-:-:-:-:-:5 ISETP.EQ.AND P0, PT, R0, RZ, PT; -:-:-:-:-:1 @P0 MOV R0, R1;", Some(ShortStall)),
    (86, "-:-:-:1:-:2 @P0 LDS R0, [RZ]; -:-:-:-:-:1 @!P0 MOV R0, RZ;", None),
    (
        86,
        "-:-:-:1:-:2 @P0 LDS R0, [RZ]; -:-:-:-:Y:d ISETP.EQ.AND P0, PT, R1, RZ, PT; -:-:-:-:-:1 @!P0 MOV R0, RZ;",
        Some(MissingWait),
    ),
    (86, "L: -:-:-:-:-:5 MOV R1, R0; -:-:-:1:-:2 LDS R0, [RZ]; -:-:-:-:-:5 @P0 BRA `(L);", Some(MissingWait)),
    (
        86,
        "-:-:-:1:-:2 LDS R0, [RZ]; -:-:-:-:-:5 @P0 BRA `(L); -:01:-:-:-:1 NOP; L: -:-:-:-:-:1 MOV R1, R0;",
        Some(MissingWait),
    ),
    (
        86,
        "-:-:-:-:-:5 CALL.REL.NOINC `(f); -:-:-:-:-:1 MOV R1, R0; EXIT;\n.subroutine f\n-:-:-:1:-:2 LDS R0, [RZ]; -:-:-:-:-:5 RET.REL.NODEC R2 `(k);",
        Some(MissingWait),
    ),
    (
        86,
        "04:-:-:-:-:4 LDGSTS.E [R0], [R2.64]; -:-:-:1:-:4 LDGDEPBAR; -:-:-:-:-:4 DEPBAR.LE SB0, 0x0; LDS R1, [R0];",
        None,
    ),
    (
        86,
        "04:-:-:-:-:4 LDGSTS.E [R0], [R2.64]; -:-:-:1:-:4 LDGDEPBAR; -:-:-:-:-:4 DEPBAR.LE SB0, 0x1; LDS R1, [R0];",
        Some(UnfinishedCopy),
    ),
    (90, "HGMMA.64x8x16.F32 R8, gdesc[UR4], R8, gsb0; WARPGROUP.DEPBAR.LE gsb0, 0x0; MOV R0, R11;", None),
    (
        90,
        "HGMMA.64x8x16.F32 R8, gdesc[UR4], R8, gsb0; WARPGROUP.DEPBAR.LE gsb0, 0x1; MOV R0, R11;",
        Some(MissingWait),
    ),
    (86, "-:-:-:-:-:4 FADD R0, R0.reuse, R1; -:-:-:-:-:1 FADD R2, R0, R1;", Some(WrongReuse)),
    // Only a read of the same slot and bank takes an operand out of the cache.
    (
        86,
        "-:-:-:-:-:1 FADD R2, R0.reuse, R1; -:-:-:-:-:5 MOV R0, R1; -:-:-:-:-:1 FADD R3, R0, R1;",
        Some(WrongReuse),
    ),
    (
        86,
        "-:-:-:-:-:1 FADD R2, R0.reuse, R1; -:-:-:-:-:5 FADD R0, R5, R1; -:-:-:-:-:1 FADD R3, R0, R1;",
        Some(WrongReuse),
    ),
    (
        86,
        "-:-:-:-:-:1 FADD R2, R0.reuse, R1; -:-:-:-:-:5 FADD R0, R4, R1; -:-:-:-:-:1 FADD R3, R0, R1;",
        None,
    ),
    (
        86,
        "-:-:-:-:-:1 FADD R2, R0.reuse, R1; -:-:-:-:-:5 @P0 MOV R0, R1; -:-:-:-:-:1 @!P0 FADD R3, R0, R1;",
        None,
    ),
    (86, "DADD R1, R2, R4;", Some(Misaligned)),
    (86, "LDS.128 R2, [RZ];", Some(Misaligned)),
    (86, ".registers 8\n.unchecked_registers\nMOV R6, RZ;", Some(RegisterCount)),
];

fn source(number: u16, code: &str) -> String {
    format!(".sm_{number}\n.kernel: k\n.shared 64\n{code}\n")
}

fn errors(text: &str) -> Vec<sass_asm::Finding> {
    let all = crate::fragments().hazards(text).unwrap_or_else(|error| panic!("{error}"));
    all.into_iter().filter(|finding| finding.diagnostic.is_error()).collect()
}

#[test]
fn each_kind_of_hazard_is_found_and_its_lookalike_is_not() {
    let fault = |&(number, code, wanted): &(u16, &str, Option<FindingKind>)| {
        let found: Vec<FindingKind> =
            errors(&source(number, code)).iter().map(|finding| finding.kind).collect();
        (found != Vec::from_iter(wanted)).then(|| format!("{code}: {found:?}"))
    };
    assert_none(CASES.iter().filter_map(fault).collect());
    assert_eq!(errors(".sm_86\n.kernel: k\nLDS R0, [RZ];")[0].kind, UndeclaredShared);
}

#[test]
fn a_finding_shows_both_lines_and_the_code_that_mends_it() {
    for (old, lines) in [
        ("--:--:-:-:-:1", "--:--:-:3:-:2 S2R R0, SR_TID.X;\nOLD MOV R1, R0;"),
        ("--:--:-:-:-:2", "OLD FADD R0, R1, R2;\n--:--:-:-:-:1 FADD R0, R0, R2;"),
    ] {
        let diagnostic = errors(&source(86, &lines.replace("OLD", old))).remove(0).diagnostic;
        assert!(
            lines.replace("OLD", old).lines().all(|line| diagnostic.to_string().contains(line)),
            "{diagnostic}"
        );
        let mended = diagnostic.help().unwrap().split('`').nth(1).unwrap();
        assert_eq!(errors(&source(86, &lines.replace("OLD", mended))), []);
    }
}

#[test]
fn compiled_code_has_no_error() {
    let of_file = |name: String| {
        sass_asm::check(&cubin(&name))
            .unwrap()
            .into_iter()
            .filter(|own| own.diagnostic.is_error())
            .map(move |own| own.diagnostic.render(&name, false))
    };
    assert_none(cubin_names().into_iter().flat_map(of_file).collect());
}

#[test]
fn annotations_and_graphs_show_lives_waits_and_branches() {
    let cubin = crate::fragment(&source(
        86,
        "S2R R4, SR_TID.X; L: IADD3 R5, R4, R4, RZ; @P0 BRA `(L); STS [R5], RZ; EXIT;",
    ));
    let text = Disassembler::new().annotate(true).disassemble(&cubin).unwrap().text;
    let comments: Vec<&str> = text
        .lines()
        .filter(|line| line.starts_with("/*"))
        .filter_map(|line| line.split(" # ").nth(1))
        .collect();
    assert_eq!(
        comments,
        ["live 1: R4", "waits for 0000 | live 2: R4-R5", "live 2: R4-R5", "live 0", "live 0"]
    );
    let graph = Disassembler::new().graph(true).disassemble(&cubin).unwrap().text;
    let edges: Vec<&str> = graph.lines().filter(|line| line.contains("->")).collect();
    assert_eq!(edges, ["f0_0000 -> f0_0010;", "f0_0010 -> f0_0030;", "f0_0010 -> f0_0010;"]);
}

/// Each return may go behind each call, with a thousand stores in flight.
#[test]
fn code_that_is_too_tangled_to_follow_is_refused() {
    let stores = (0..1000).map(|at| format!("--:--:-:-:-:1 @P{} STS [RZ], R{};\n", at / 200, at % 200));
    let calls = "--:--:-:-:-:5 CALL.REL.NOINC `(inner);\n".repeat(200);
    let returns = "--:--:-:-:-:5 @P6 RET.REL.NODEC R220 `(k);\n".repeat(200);
    let text = format!(
        ".sm_86\n.kernel: k\n.shared 4\n{calls}--:--:-:-:-:5 EXIT;\ninner:\n{}{returns}--:--:-:-:-:5 EXIT;",
        stores.collect::<String>()
    );
    let error = sass_asm::assemble(&text).unwrap_err();
    assert!(
        error.diagnostics().iter().any(|own| own.code() == sass_asm::DiagnosticCode::Unchecked),
        "{error}"
    );
}
