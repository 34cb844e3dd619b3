//! What the reorderer and the filler must keep in order, though no register says so.

use sass_asm::{Cubin, FindingKind};

use crate::{cubin, fragment, lines, source, without_control_codes};

fn kernel(number: u16, code: &str) -> Vec<String> {
    lines(&fragment(&format!(".sm_{number}\n.kernel: k\n.shared 64\n{code}\nEXIT;")))
}

/// An architecture, and lines of which the chain behind the last would pull that to the front.
const KEPT: &[(u16, &str, &str)] = &[
    (86, "S2R R4, SR_CLOCKLO; MUFU.RCP R0, R0; FADD R0, R0, R0; S2R R5, SR_CLOCKLO;", ""),
    (75, "LDG.E.STRONG.SYS R0, [R2]; LDG.E.STRONG.SYS R4, [R2+0x4];", "FADD R4, R4, R4;"),
    (61, "LDG.E.CV R0, [R2]; LDG.E.CV R4, [R2+0x4];", "FADD R4, R4, R4;"),
    // A volatile load of shared memory has no modifier.
    (86, "LDS R0, [R2]; LDS R4, [R2+0x4];", "FADD R4, R4, R4;"),
    // The load reads the descriptor in UR4 and UR5.
    (86, "ULDC.64 UR4, c[0x0][0x118]; LDG.E R0, [R2.64];", "FADD R0, R0, R0;"),
    (75, "MEMBAR.ALL.GPU; LDG.E.SYS R4, [R2];", "FADD R4, R4, R4;"),
    (
        70,
        "HMMA.884.F32.F32.STEP0 R8, R4.ROW, R6.COL, R8; HMMA.884.F32.F32.STEP1 R10, R4.ROW, R6.COL, R10;
         HMMA.884.F32.F32.STEP2 R12, R4.ROW, R6.COL, R12; HMMA.884.F32.F32.STEP3 R14, R4.ROW, R6.COL, R14;",
        "MUFU.RCP R14, R14; FADD R14, R14, R14;",
    ),
    (
        86,
        "ULDC.64 UR4, c[0x0][0x118]; LDGSTS.E [R0], [R2.64]; LDGDEPBAR; DEPBAR.LE SB0, 0x0; LDS R4, [R0];",
        "FADD R4, R4, R4;",
    ),
];

#[test]
fn ordered_instructions_keep_their_order() {
    // The written order stays unless a new one gains something, and these two chains gain by taking turns.
    let slow = ["MUFU.RCP R40, R40;", "MUFU.RCP R41, R41;"].map(|line| line.repeat(3)).concat();
    let reordered = |number, code: &str| kernel(number, &format!(".schedule\n{slow} {code}\n.end_schedule"));
    for &(number, ordered, chain) in KEPT {
        let all = reordered(number, &format!("{ordered} {chain}"));
        assert!(
            all.iter().filter(|line| line.contains("MUFU.RCP R4")).take(3).any(|line| line.contains("R41"))
        );
        let place = |line: &str| all.iter().position(|own| own.ends_with(line.trim())).unwrap();
        assert!(ordered.split_inclusive(';').map(place).is_sorted(), "{all:#?}");
    }
    let plain = reordered(75, "LDG.E.SYS R0, [R2]; LDG.E.SYS R4, [R2+0x4]; FADD R4, R4, R4;");
    assert!(plain[0].contains("LDG.E.SYS R4"), "{plain:#?}");
}

/// Each load that may acquire, with each later `CCTL` or `NOP` by which it has been waited for.
fn acquired(cubin: &[u8]) -> Vec<(String, usize, usize)> {
    let mut all = Vec::new();
    for kernel in Cubin::load(cubin).unwrap().kernels() {
        let code = kernel.instructions();
        for end in (0..code.len()).filter(|&at| ["CCTL", "NOP"].contains(&code[at].mnemonic())) {
            let is_load = |&at: &usize| {
                let own = code[at].to_string();
                own.contains("STRONG") && !own.contains(" ST")
                    || own.contains(" LDS")
                    || own.contains(" ATOMS")
            };
            let is_done = |&at: &usize| {
                let scoreboard = code[at].control().write;
                scoreboard.is_some_and(|own| {
                    code[at + 1..=end].iter().any(|later| later.control().wait >> own & 1 == 1)
                })
            };
            all.extend(
                (0..end).filter(is_load).filter(is_done).map(|load| (kernel.name().into(), load, end)),
            );
        }
    }
    all
}

#[test]
fn a_load_that_acquires_is_waited_for_as_by_ptxas() {
    for name in ["ordering.13.5.sm_86", "ordering.13.5.sm_90"] {
        let (theirs, ours) =
            (acquired(&cubin(name)), acquired(&fragment(&without_control_codes(&source(name)))));
        assert!(theirs.len() >= 8, "{theirs:?}");
        assert_eq!(
            Vec::from_iter(theirs.iter().filter(|own| !ours.contains(own))),
            [] as [&(String, usize, usize); 0]
        );
    }
}

#[test]
fn the_check_finds_an_acquire_that_is_not_waited_for() {
    for load in ["LDG.E.STRONG.GPU R6, [R2.64]", "ATOMG.E.EXCH.STRONG.GPU PT, RZ, [R2.64], R0"] {
        let kinds = |wait: &str| {
            let text =
                format!(".sm_86\n.kernel: k\n04:--:-:1:-:2 {load};\n--:{wait}:-:-:-:5 CCTL.IVALL;\nEXIT;");
            crate::kinds(crate::fragments().hazards(&text))
        };
        assert_eq!([kinds("--"), kinds("01")], [vec![FindingKind::MissingWait], vec![]]);
    }
}

#[test]
fn a_fence_waits_until_it_is_done() {
    // ptxas gives every `ERRBAR` this stall.
    for number in [70, 86, 90, 120] {
        assert!(kernel(number, "MEMBAR.ALL.GPU; ERRBAR; CCTL.IVALL;")[1].ends_with("Y:0 ERRBAR;"));
    }
}

#[test]
fn the_descriptor_is_found_however_its_bank_is_spelt() {
    for bank in ["0", "0x0", "1-1"] {
        let all = kernel(86, &format!("--:--:-:-:-:2 ULDC.64 UR6, c[{bank}][0x118]; LDG.E R0, [R2.64];"));
        assert!(all[1].starts_with("06:"), "{all:?}");
    }
}

#[test]
fn the_check_says_what_it_could_not_judge() {
    // The second is an `F2FP` with a register in a field that nvdisasm ignores.
    for line in [".inst 0x0", ".inst 0x000fe20000000000000000000000723e", "BRX R4 `(k);"] {
        let text = format!(".sm_86\n.kernel: k\n{line}\n--:--:-:-:-:5 EXIT;");
        for findings in [crate::fragments().hazards(&text), sass_asm::check(&fragment(&text))] {
            assert_eq!(crate::kinds(findings), [FindingKind::Unchecked], "{line}");
        }
    }
}

#[test]
fn a_jump_through_a_table_has_all_its_targets() {
    let cubin = Cubin::load(&fragment(".sm_86\n.kernel: k\nBRX R4 `(k) .targets(a, b);\na: EXIT;\nb: EXIT;"))
        .unwrap();
    assert_eq!((cubin.kernels()[0].target(0), cubin.kernels()[0].targets(0)), (None, vec![1, 2]));
}

#[test]
fn waits_that_ptxas_always_has_are_filled_in() {
    // In each, ptxas has the second instruction wait for the first.
    let pairs = [
        (90, "MEMBAR.ALL.CTA; STS [RZ], R0;"),
        (90, "SHFL.BFLY P0, R10, R22, R9, R3; ENDCOLLECTIVE;"),
        (90, "UTMASTG.2D [UR4], [UR8]; EXIT;"),
        (100, "TLD.LZ RZ, R0, R4, UR4, 2D, 0x1; LDCU UR4, c[0x0][0x394];"),
    ];
    for (number, pair) in pairs {
        let cubin =
            Cubin::load(&fragment(&format!(".sm_{number}\n.kernel: k\n.shared 8\n{pair} EXIT;"))).unwrap();
        let [first, second] = [0, 1].map(|at| cubin.kernels()[0].instructions()[at].control());
        assert!(first.read.or(first.write).is_some_and(|own| second.wait >> own & 1 == 1), "{pair}");
    }
}

#[test]
fn a_reuse_flag_beside_a_number_is_checked_on_sm_70() {
    let text = ".sm_70\n.kernel: k
        --:--:-:-:-:6 SHF.R.S32.HI R4, RZ, 0x1f, R4.reuse; --:--:-:-:-:6 SHF.R.S32.HI R5, RZ, 0x1f, R4; EXIT;";
    assert_eq!(crate::kinds(crate::fragments().hazards(text))[0], FindingKind::WrongReuse);
}

#[test]
fn the_target_of_a_branch_that_never_runs_is_no_place_to_return_to() {
    // nvJPEG has such branches.
    let text = ".sm_86\n.kernel: k
        MOV R6, `(back); MOV R7, RZ; @!PT BRA `(dead); CALL.REL.NOINC `(f);
        back: --:01:-:-:-:5 EXIT;
        dead: --:--:-:-:-:5 MOV R0, RZ; EXIT;
        .subroutine f\n--:--:-:1:-:2 S2R R0, SR_TID.X; --:--:-:-:-:5 RET.REL.NODEC R6 `(k);";
    assert_eq!(crate::fragments().hazards(text).unwrap(), []);
}
