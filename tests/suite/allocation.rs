//! Which registers names may get, and what a kernel must declare for those that it calls.

use sass_asm::{Assembler, Cubin, FindingKind, Instruction};

use crate::{built, cubin, edit, errors, lines, source};

/// The registers of `file` in the first line that has `part`.
fn numbers(cubin: &[u8], part: &str, file: &str) -> Vec<u32> {
    let all = lines(cubin);
    let line =
        all.iter().find(|line| line.contains(part)).unwrap_or_else(|| panic!("no `{part}` in {all:?}"));
    line.split(|own: char| !own.is_alphanumeric())
        .filter_map(|word| word.strip_prefix(file)?.parse().ok())
        .collect()
}

/// An architecture, a register file, and code in which the names `a` and `b` are set to 0x11 and 0x22 and must differ.
const APART: &[(u16, &str, &str)] = &[
    (86, "R", "MOV R_a, 0x11; MOV R_b, 0x22; JMP `(L); L: STS [RZ], R_a; STS [0x4], R_b;"),
    // Nothing says where the jump goes.
    (
        86,
        "R",
        "MOV R4, `(L); MOV R5, RZ; MOV R_a, 0x11; MOV R_b, 0x22; BRX R4 `(k); L: STS [RZ], R_a; STS [0x4], R_b;",
    ),
    (61, "R", "SSY `(L); MOV R_a, 0x11; MOV R_b, 0x22; SYNC; EXIT; L: STS [RZ], R_a; STS [0x4], R_b;"),
    (
        61,
        "R",
        "MOV R_a, 0x11; CAL `(f); STS [RZ], R_a; EXIT;\n.subroutine f\nMOV R_b, 0x22; STS [RZ], R_b; RET;",
    ),
    // The sum keeps half of `a`.
    (61, "R", "MOV R_a, 0x11; MOV R_b, 0x22; STS [RZ], R_b; HADD2.MRG_H0 R_a, R8, R9; STS [RZ], R_a;"),
    // The warp has one copy of a uniform register, and the threads that branch have still to read `a`.
    (
        86,
        "UR",
        "S2R R0, SR_TID.X; ISETP.EQ.AND P0, PT, R0, RZ, PT; UMOV UR_a, 0x11; @P0 BRA `(L);
         UMOV UR_b, 0x22; MOV R2, UR_b; STS [RZ], R2; EXIT; L: MOV R2, UR_a; STS [RZ], R2;",
    ),
];

#[test]
fn values_that_are_needed_together_get_two_registers() {
    for &(number, file, code) in APART {
        let cubin = built(&format!(".sm_{number}\n.kernel: k\n.shared 8\n.reg a, b, {file}\n{code} EXIT;"));
        assert_ne!(numbers(&cubin, ", 0x11", file)[0], numbers(&cubin, ", 0x22", file)[0], "{code}");
    }
}

#[test]
fn a_convergence_barrier_is_kept_for_the_threads_that_have_branched() {
    let cubin = built(
        ".sm_86\n.kernel: k\n.reg a, b, B
         BSSY B_a, `(L1); @P0 BRA `(L0); BSSY B_b, `(L2); @P1 BRA `(L3); NOP;
         L3: BSYNC B_b; L2: EXIT; L0: BSYNC B_a; L1: EXIT;",
    );
    let opened: Vec<String> =
        lines(&cubin).iter().filter_map(|line| Some(line.split_once("BSSY ")?.1[..2].into())).collect();
    assert_ne!(opened[0], opened[1]);
}

#[test]
fn clearing_a_barrier_leaves_an_open_one_alone() {
    let cubin = built(
        ".sm_75\n.kernel: k\n.reg a, b, B
         BMOV.32.CLEAR RZ, B_a; BSSY B_a, `(L); BMOV.32.CLEAR R0, B_b; BSYNC B_a; L: EXIT;",
    );
    assert_eq!(numbers(&cubin, "CLEAR RZ", "B"), numbers(&cubin, "BSSY", "B"));
    assert_ne!(numbers(&cubin, "CLEAR R0", "B"), numbers(&cubin, "BSSY", "B"));
}

#[test]
fn a_name_with_no_value_is_not_read_too_soon_after_another() {
    let text = ".sm_86\n.kernel: k\n.reg a, b, R
        --:--:-:-:-:1 MOV R_a, 0x11; --:--:-:-:-:5 PRMT R_b, RZ, 0x7610, R_b; --:--:-:-:-:5 EXIT;";
    assert_eq!(crate::kinds(Assembler::new().hazards(text)), []);
}

#[test]
fn a_device_function_leaves_its_callers_registers_alone() {
    let function = |count: u32| {
        format!(
            ".sm_86\n.relocatable\n.function: f\n.reg v[{count}], R
             .rept {count}, i\nMOV R_v[i], i;\n.endr\n.rept {count}, i\nIMAD R4, R4, R_v[i], RZ;\n.endr
             RET.ABS.NODEC R20 0x0;"
        )
    };
    let cubin = built(&function(12));
    for value in 0..12 {
        let register = numbers(&cubin, &format!(", {value:#x};"), "R")[0];
        assert!(matches!(register, 0 | 3 | 5..16), "R{register}");
    }
    assert!(errors(&function(16)).contains("a caller keeps R1, R2, and all from R16"));
}

#[test]
fn sm_100_has_more_than_63_uniform_registers() {
    let kernel = |number: u16| {
        format!(
            ".sm_{number}\n.kernel: k\n.reg u[64], UR
             .rept 64, i\nUMOV UR_u[i], i;\n.endr\n.rept 64, i\nMOV R0, UR_u[i];\n.endr\nEXIT;"
        )
    };
    let cubin = built(&kernel(100));
    let all: std::collections::BTreeSet<u32> =
        (0..64).map(|value| numbers(&cubin, &format!(", {value:#x};"), "UR")[0]).collect();
    assert_eq!(all.len(), 64);
    assert!(errors(&kernel(90)).contains("no register is left"));
}

#[test]
fn a_name_stays_below_the_count_that_the_warp_has_there() {
    let cubin = built(
        ".sm_90a\n.kernel: k\n.registers 168\n.reg t, R\n.rept 20, i\nCS2R R\\(2*i), SRZ;\n.endr
         USETMAXREG.DEALLOC.CTAPOOL 0x18; MOV R_t, 0x1; NANOSLEEP R_t; EXIT;",
    );
    assert!(numbers(&cubin, "NANOSLEEP", "R")[0] < 22);
}

#[test]
fn a_register_beyond_that_count_is_an_error() {
    let text = ".sm_90a\n.kernel: k\n.registers 168
        MOV R200, RZ; USETMAXREG.TRY_ALLOC.CTAPOOL UP0, 0xe8; MOV R201, RZ; USETMAXREG.DEALLOC.CTAPOOL 0x28; MOV R100, RZ; EXIT;";
    let findings = Assembler::new().hazards(text).unwrap();
    let errors = findings.iter().filter(|own| own.diagnostic.is_error());
    assert_eq!(
        errors.map(|own| (own.kind, own.address)).collect::<Vec<_>>(),
        [(FindingKind::RegisterCount, 0), (FindingKind::RegisterCount, 0x40)]
    );
}

#[test]
fn the_producer_of_a_compiled_kernel_gets_registers_that_it_has() {
    let (name, lowering) = ("warp_roles.13.5.sm_90a", "USETMAXREG.DEALLOC.CTAPOOL 0x28;");
    let named =
        edit(&source(name), lowering, &format!("{lowering}\n.reg t, R\nMOV R_t, 0x1234;\nNANOSLEEP R_t;"));
    assert!(numbers(&built(&named), "0x1234", "R")[0] < 38);

    let mut cubin = Cubin::load(&cubin(name)).unwrap();
    let (arch, kernel) = (cubin.arch(), cubin.kernel_mut("gemm").unwrap());
    let free = kernel.first_free_register();
    let at = kernel.instructions().iter().position(|own| own.to_string().contains("DEALLOC")).unwrap();
    kernel.insert(at + 1, Instruction::parse(arch, &format!("MOV R{free}, RZ;")).unwrap()).unwrap();
    assert!(free < 38 && cubin.write().is_ok(), "R{free}");
}

#[test]
fn a_kernel_declares_the_registers_and_the_stack_of_what_it_calls() {
    let calls = ".sm_86\n.kernel: k
        MOV R20, 32@lo(k+back); MOV R21, 32@hi(k+back); CALL.ABS.NOINC `(f); back: EXIT;
        .function: f\nMOV R40, RZ; RET.ABS.NODEC R20 0x0;";
    assert_eq!(Cubin::load(&built(calls)).unwrap().kernel("k").unwrap().registers(), 43);
    assert!(errors(&edit(calls, ": k", ": k\n.registers 24")).contains("43"));

    let pushes = ".sm_86\n.kernel: k
        MOV R1, c[STACK]; MOV R4, `(back); MOV R5, RZ; CALL.REL.NOINC `(f); back: EXIT;
        .subroutine f, stack=256
        IADD3 R1, R1, -0x100, RZ; STL [R1], RZ; IADD3 R1, R1, 0x100, RZ; RET.REL.NODEC R4 `(k);";
    assert!(sass_asm::disassemble(&built(pushes)).unwrap().contains("\n.min_stack 256\n"));

    // As in cuRAND, where a subroutine that leaves R1 alone is said to have the kernel's frame.
    let shares = ".sm_86\n.kernel: k\n.stack 48\n.min_stack 48
        MOV R4, `(back); MOV R5, RZ; CALL.REL.NOINC `(f); back: EXIT;
        .subroutine f, stack=48\nRET.REL.NODEC R4 `(k);";
    assert_eq!(sass_asm::check(&built(shares)).unwrap(), []);
}

#[test]
fn no_register_is_chosen_beside_an_unknown_word() {
    assert!(
        errors(".sm_86\n.kernel: k\n.reg a, R\nMOV R_a, RZ;\n.inst 0x0\nEXIT;")
            .contains("may use any register")
    );
}
