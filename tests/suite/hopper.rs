//! What an H100 has shown. `cargo xtask timing` has all the code that it got wrong.

use sass_asm::{Cubin, FindingKind};

use crate::{built, elf, fragment, kinds, lines};

const PRODUCT: &str = "HGMMA.64x8x16.F32 R24, gdesc[UR8], R24, gsb0;";

fn kernel(code: &str) -> String {
    format!(".sm_90a\n.kernel: k\n.shared 64\n{code}\nEXIT;")
}

fn found(code: &str) -> Vec<FindingKind> {
    kinds(crate::fragments().hazards(&kernel(code)))
}

fn filled(code: &str) -> Vec<String> {
    lines(&fragment(&kernel(code)))
}

#[test]
fn a_special_function_overtakes_a_store_and_a_load_does_not() {
    let code =
        |later| format!("--:--:1:-:-:1 STS [R2], R8;\n--:--:-:2:-:2 {later};\n--:02:-:-:-:1 MOV R8, RZ;");
    assert_eq!(found(&code("MUFU.RCP R9, R10")), [FindingKind::MissingWait]);
    assert_eq!(found(&code("LDS R9, [R2]")), []);
}

#[test]
fn a_write_to_some_predicates_undoes_one_to_another_that_is_under_way() {
    let code = |stall| {
        format!("--:--:-:-:-:{stall} ISETP.GT.AND P5, PT, R0, R1, PT;\n--:--:-:-:Y:f R2P PR, R2, 0x3;")
    };
    assert_eq!([found(&code(3)), found(&code(4))], [vec![FindingKind::ShortStall], vec![]]);
    assert!(filled("FCHK P5, R0, R1;\nR2P PR, R2, 0x3;")[1].starts_with("--:01"));
}

#[test]
fn a_group_counts_after_three_cycles() {
    let code = |stall| format!("--:--:-:-:-:{stall} {PRODUCT}\n--:--:-:-:Y:f WARPGROUP.DEPBAR.LE gsb0, 0x0;");
    assert_eq!([found(&code(2)), found(&code(3))], [vec![FindingKind::ShortStall], vec![]]);
}

#[test]
fn a_product_has_its_arrival_wait_for_it() {
    let all = filled(&format!(
        "STS [R24], R0;\nWARPGROUP.ARRIVE;\nNOP;\n{PRODUCT}\nWARPGROUP.DEPBAR.LE gsb0, 0x0;"
    ));
    assert_eq!([1, 2, 3].map(|line| &all[line][3..5]), ["01", "--", "--"], "{all:?}");
    let late =
        format!("--:--:1:-:-:1 STS [R24], R0;\n--:--:-:-:-:6 WARPGROUP.ARRIVE;\n--:01:-:-:-:3 {PRODUCT}");
    assert_eq!(found(&format!("{late}\nWARPGROUP.DEPBAR.LE gsb0, 0x0;")), [FindingKind::MissingWait]);
}

#[test]
fn a_commit_of_bulk_copies_gets_a_read_scoreboard() {
    assert!(filled("UTMACMDFLUSH;\nDEPBAR.LE SB0, 0x0;")[0].starts_with("--:--:1:-:"));
}

#[test]
fn a_wait_on_the_write_scoreboard_of_such_a_commit_never_ends() {
    let code =
        |scoreboards, wait| format!("--:--:{scoreboards}:-:2 UTMACMDFLUSH;\n{wait}\n--:--:-:-:-:5 EXIT;");
    for wait in
        ["--:--:-:-:Y:4 DEPBAR.LE SB0, 0x0;", "--:--:-:-:Y:4 DEPBAR.LE SB0, 0x1;", "--:01:-:-:-:1 NOP;"]
    {
        assert_eq!(found(&code("-:1", wait)), [FindingKind::EndlessWait], "{wait}");
        assert_eq!(found(&code("1:-", wait)), [], "{wait}");
    }
    let error = sass_asm::assemble(&kernel(&code("-:1", "--:01:-:-:-:1 NOP;"))).unwrap_err().to_string();
    assert!(error.contains("`--:--:1:-:-:2` on the earlier `UTMACMDFLUSH`"), "{error}");
}

/// The records are in nvlink's order. With no room in bank 0, the driver refuses the launch.
#[test]
fn a_new_parameter_of_a_linked_kernel_gets_room_in_bank_0() {
    let text = |more| {
        format!(
            ".sm_90\n.kernel: k\n{more}\n.attribute 0x0a, words, .nv.constant0.k, 0x100210\n.attribute 0x19, short, 0x10
            .attribute 0x17, words, 0x0, 0x0, 0x11f000\n.attribute 0x17, words, 0x0, 0x80001, 0x21f000
            EXIT;\n.section: .nv.constant0.k\n.zero 544"
        )
    };
    let mut cubin = Cubin::load(&built(&text(""))).unwrap();
    let new = cubin.kernel_mut("k").unwrap().add_parameter(8, 8).unwrap();
    assert_eq!((new.position, new.address), (2, 0x220));
    for bytes in [cubin.write().unwrap().bytes, built(&text(".param 2, ARG_2, c[0x0][0x220], 8"))] {
        assert_eq!(sass_asm::list(&bytes).unwrap().functions[0].parameter_bytes, [4, 8, 8]);
        assert_eq!(elf::section(&bytes, ".nv.constant0.k").len(), 0x228);
    }
}

#[test]
fn loads_of_constants_come_back_in_any_order() {
    let code = "--:--:-:1:-:2 LDC R0, c[0x0][0x28];\n--:--:-:1:-:2 LDC R0, c[0x0][0x0];";
    assert_eq!(found(code), [FindingKind::MissingWait]);
    assert!(filled("LDC R0, c[0x0][0x28];\nLDC R0, c[0x0][0x0];")[1].starts_with("--:01"));
}

/// The product would not take R14 out of the cache, and a later line would find its old value there.
#[test]
fn no_operand_is_kept_for_a_unit_with_a_cache_of_its_own() {
    let first = |second| filled(&format!("FADD R8, R14, R9;\n{second} R14, R14, R11, R10;")).remove(0);
    assert_eq!(["HFMA2.MMA", "FFMA"].map(|own| first(own).contains("R14.reuse")), [false, true]);
}

/// With `HFMA2.MMA`, the comparison got the old R14.
#[test]
fn a_kept_operand_outlasts_such_a_unit() {
    let code = |second| {
        format!(
            "--:--:-:-:-:1 HSET2.BF.GT.AND R8, R14.reuse, R8, PT;
            --:--:-:-:-:a {second} R14, R14, R11.reuse, R10;
            --:--:-:-:-:1 ISETP.GT.AND.EX P1, PT, R14, R11, PT, P2;"
        )
    };
    assert_eq!([found(&code("HFMA2.MMA")), found(&code("FFMA"))], [vec![FindingKind::WrongReuse], vec![]]);
}
