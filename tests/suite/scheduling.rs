//! Control codes, registers and order, where the text leaves them open.

use proptest::prelude::*;
use sass_asm::Cubin;

use crate::{arch, cubin_names, errors, fragment, lines, seeded, source, without_control_codes};

fn has_error(cubin: &[u8]) -> bool {
    sass_asm::check(cubin).unwrap().iter().any(|finding| finding.diagnostic.is_error())
}

fn kernel(code: &str) -> Vec<String> {
    lines(&fragment(&format!(".sm_75\n.kernel: k\n.shared 64\n{code}")))
}

#[test]
fn a_chain_gets_the_stalls_that_ptxas_gives_it() {
    // ptxas: barriers with a stall of 2, 5 after `FMUL`, and 12 before the guard.
    let all = kernel(
        "LDG.E.SYS R0, [R2]; MUFU.RCP R0, R0; FMUL R0, R0, R0; FSETP.GT.AND P0, PT, R0, 1, PT; @P0 EXIT; EXIT;",
    );
    let fields = |line: &String| (&line[3..5] != "--", &line[8..9] != "-", line[12..13].to_string());
    let wanted = [(false, true, "2"), (true, true, "2"), (true, false, "5"), (false, false, "c")];
    assert_eq!(
        all[..4].iter().map(fields).collect::<Vec<_>>(),
        wanted.map(|row| (row.0, row.1, row.2.into()))
    );
}

#[test]
fn written_codes_stay_and_the_others_fit_around_them() {
    for code in [
        "--:--:-:4:-:2 LDS R0, [RZ]; FADD R1, R0, R0; --:--:-:-:-:1 STS [RZ], R1;",
        "LDS R0, [RZ]; --:08:-:-:-:1 MOV R1, R0;",
        "LDS R0, [RZ]; --:--:-:-:-:1 MOV R1, R0;",
        "LDS R0, [RZ]; NOP; --:--:-:-:-:1 MOV R1, R0;",
    ] {
        let cubin = fragment(&format!(".sm_86\n.kernel: k\n.shared 4\n{code} EXIT;"));
        let mut written = code.split_inclusive(';').map(str::trim).filter(|line| line.starts_with("--"));
        assert!(
            written.all(|line| lines(&cubin).contains(&line.into())) && !has_error(&cubin),
            "{:?}",
            lines(&cubin)
        );
    }
    assert!(kernel("--:--:-:3:-:* LDS R0, [RZ]; --:04:-:-:-:* MOV R1, R0;")[0].starts_with("--:--:-:3:-:2"));
}

#[test]
fn an_operand_that_is_read_again_is_reused() {
    assert!(
        kernel("FFMA R0, R4, R5, R0; FFMA R1, R4, R6, R1; EXIT;")[0].ends_with("FFMA R0, R4.reuse, R5, R0;")
    );
}

#[test]
fn a_marked_block_starts_its_loads_first_and_keeps_them_behind_a_store() {
    let block = |first: &str| {
        let all = kernel(&format!(
            ".schedule\nLDS R0, [0x0]; FADD R1, R0, R0; {first} LDS R2, [0x4]; FADD R3, R2, R2;\n.end_schedule"
        ));
        all.iter().map(|line| line.split(' ').nth(1).unwrap().to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!([block(""), block("STS [0x4], R1;")], ["LDS LDS FADD FADD", "LDS FADD STS LDS FADD"]);
    assert!(
        errors(".sm_75\n.kernel: k\n.schedule\nNOP;\nEXIT;\n.end_schedule").contains("cannot be reordered")
    );
}

#[test]
fn names_share_registers_and_keep_clear_of_numbered_ones() {
    let all = kernel(
        ".reg a, b, v[4], R\n.reg kept, R1\nMOV R_a, R0; STS [R_a], R_kept; MOV R_b, RZ; LDS.128 R_v, [R_b]; STS [R_b], R_v[3];",
    );
    let operands: Vec<&str> = all.iter().map(|line| line.splitn(3, ' ').last().unwrap()).collect();
    assert_eq!(operands, ["R2, R0;", "[R2], R1;", "R2, RZ;", "R4, [R2];", "[R2], R7;"]);
}

#[test]
fn what_cannot_be_allocated_is_an_error() {
    for (code, cause) in [
        (".reg v[2], R\nLDS.128 R_v, [RZ];", "reaches past the end"),
        (".reg v[4], R\nLDS.64 R_v, [RZ]; LDS.64 R_v[1], [RZ];", "must be aligned"),
        (".reg v[4], R\nMOV R_v[4], RZ;", "from 0 to 3"),
        (".registers 4\n.reg v[4], R\nLDS.128 R_v, [RZ];", "no register is left"),
        (".reg v, R\nMOV R_v, RZ; CALL.ABS.NOINC R2; STS [RZ], R_v;", "live across this call"),
    ] {
        assert!(errors(&format!(".sm_86\n.kernel: k\n{code}")).contains(cause), "{code}");
    }
}

#[test]
fn the_tutorial_has_no_control_code_and_no_error() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/tutorial");
    for (name, number) in
        ["vector_add", "reduce", "sgemm"].into_iter().flat_map(|name| [(name, 86), (name, 90)])
    {
        let text = std::fs::read_to_string(format!("{folder}/{name}.s")).unwrap();
        let cubin = crate::fragments()
            .arch(arch(number))
            .include_folder(folder)
            .assemble(&text)
            .unwrap_or_else(|error| panic!("{error}"))
            .bytes;
        assert!(
            !text.contains(":-:") && !has_error(&cubin) && Cubin::load(&cubin).unwrap().kernel(name).is_ok(),
            "{name} on sm_{number}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn compiled_code_with_its_codes_taken_off_passes_the_check(name in proptest::sample::select(cubin_names())) {
        prop_assert!(!has_error(&fragment(&without_control_codes(&source(&name)))));
    }
}

#[test]
fn both_values_of_a_swap_stay_neighbours_when_one_is_the_result_too() {
    for result in [0, 2] {
        let text = format!(
            ".sm_50\n.kernel: k\n.reg v[4], to[2], R\nATOM.E.CAS.64 R_v[{result}], [R_to], R_v[0], R_v[2];\nEXIT;"
        );
        let line = crate::lines(&crate::fragment(&text)).remove(0);
        let numbers: Vec<u32> = line
            .split('R')
            .skip(1)
            .filter_map(|rest| rest.split([',', ']', ';']).next()?.parse().ok())
            .collect();
        assert_eq!([numbers[0], numbers[3]], [numbers[2] + result, numbers[2] + 2], "{line}");
    }
}

#[test]
fn operands_that_share_a_field_get_neighbours_or_a_refusal() {
    let kernel = |names: &str, [first, second]: [&str; 2]| {
        format!(
            ".sm_107\n.kernel: k\n.shared 8\n.reg {names}, UR\nUMOV {second}, 0x2;\nUMOV UR1, 0x0;\nUMOV {first}, 0x0;\nUSYNCS.PHASECHK.TRANS64.TRYWAIT UP0, [{first}], {second};\nEXIT;"
        )
    };
    let all = lines(&fragment(&kernel("v[2]", ["UR_v[0]", "UR_v[1]"])));
    assert!(all[0].ends_with("UR3, 0x2;") && all[3].contains("[UR2], UR3"), "{all:?}");
    assert!(sass_asm::assemble(&kernel("a, b", ["UR_a", "UR_b"])).is_err());
}
