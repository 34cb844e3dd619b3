//! `diff`: its verdicts, what it shows, and its exit status.

use sass_asm::{Assembler, DiagnosticCode, KernelDiff, Verdict, Verdict::*};

use crate::command::run;
use crate::{built, cubin, cubin_names, edit, source, without_control_codes};

const KERNEL: &str = "
    .sm_86
    .kernel: k
    .param out, ptr
    ULDC.64 UR4, c[DESCRIPTOR];
    LDC.64 R2, c[out];
    S2R R0, SR_TID.X;
    MOV R5, 0x7;
    AGAIN: IADD3 R5, R5, R0, RZ;
    ISETP.LT.AND P0, PT, R5, 0x40, PT;
    @P0 BRA AGAIN;
    STG.E [R2.64], R5;
    STG.E [R2.64], R0;
    EXIT;";

fn compared(before: &str, after: &str) -> Vec<KernelDiff> {
    let [before, after] =
        [before, after].map(|own| Assembler::new().check(false).assemble(own).unwrap().bytes);
    sass_asm::diff(&before, &after).unwrap().kernels
}

fn verdicts(before: &str, after: &str) -> Vec<(String, Verdict)> {
    compared(before, after).into_iter().map(|own| (own.name, own.verdict)).collect()
}

#[test]
fn each_edit_gets_its_verdict() {
    for (old, new, verdict) in [
        ("AGAIN", "ONCE_MORE", Identical),
        ("MOV R5, 0x7;", "--:--:-:-:Y:9 MOV R5, 0x7; NOP;", Control),
        ("R5", "R9", Renamed),
        ("S2R R0, SR_TID.X;\n    MOV R5, 0x7;", "MOV R5, 0x7; S2R R0, SR_TID.X;", Reordered),
        ("0x7", "0x8", Changed),
        ("@P0", "@!P0", Changed),
        (".LT.", ".LE.", Changed),
        ("MOV R5, 0x7;\n    AGAIN:", "AGAIN: MOV R5, 0x7;", Changed),
        ("R5;\n    STG.E [R2.64], R0;", "R0;\n    STG.E [R2.64], R5;", Changed),
        (".param out, ptr", ".param out, ptr\n.param n, u32", Changed),
        (".param out, ptr", ".param out, ptr\n.shared 64", Changed),
        (".param out, ptr", ".param out, ptr\n.threads 32, 1, 1", Changed),
    ] {
        assert!(KERNEL.contains(old), "{old}");
        assert_eq!(compared(KERNEL, &KERNEL.replace(old, new))[0].verdict, verdict, "{new}");
    }
}

#[test]
fn compiled_code_that_is_laid_out_anew_or_filled_in_is_the_same() {
    for name in cubin_names() {
        let (old, text) = (cubin(&name), source(&name));
        let anew = text.split("\n.layout").next().unwrap();
        for (new, most) in [(anew.into(), Identical), (without_control_codes(anew), Control)] {
            // Debug code fills UR4 through general registers, which a text with no descriptors does not show.
            let allowed = (name == "debug.12.9.sm_86").then_some(sass_asm::DiagnosticCode::MissingDescriptor);
            let assembler = allowed.into_iter().fold(Assembler::new().allow_stale(true), Assembler::allow);
            let new = assembler.assemble(&new).unwrap().bytes;
            let diff = sass_asm::diff(&old, &new).unwrap();
            assert!(diff.is_within(most), "{name}: {diff}");
        }
    }
}

#[test]
fn a_change_to_data_that_a_kernel_reads_is_a_change() {
    let text = source("constants_globals.12.9.sm_86");
    // An element of `weights` and one of `table`, and where `third` points.
    for (old, new) in [("0x0000000b", "0x0000000c"), ("0x00000028", "0x00000029"), ("table+0x8", "table+0x4")]
    {
        let own = compared(&text, &edit(&text, old, new)).remove(0);
        assert!(own.verdict == Changed && own.reason.is_some(), "{own}");
    }
}

#[test]
fn a_change_to_a_callee_is_a_change_to_its_callers() {
    let text = |value| {
        format!(
            ".sm_86\n.relocatable\n.kernel: caller\nMOV R20, 32@lo(caller+BACK); MOV R21, 32@hi(caller+BACK);\n\
             CALL.ABS.NOINC `(callee);\nBACK: EXIT;\n.kernel: other\nEXIT;\n.function: callee\nMOV R4, {value};\nRET.ABS.NODEC R20 0x0;"
        )
    };
    let expected = [("caller", Changed), ("other", Identical), ("callee", Changed)];
    assert_eq!(verdicts(&text(1), &text(2)), expected.map(|(name, verdict)| (name.into(), verdict)));
}

#[test]
fn an_inserted_line_is_all_that_the_aligned_diff_shows() {
    let text = source("lineinfo.13.5.sm_89");
    let first = text.lines().find(|line| line.contains("/*0010*/")).unwrap();
    let own = compared(&text, &edit(&text, first, &format!("--:--:-:-:-:1 NOP;\n{first}"))).remove(0);
    let changed: Vec<_> = own.lines.iter().filter(|own| !own.is_same).collect();
    assert!(own.verdict == Control && changed.len() == 1 && changed[0].before.is_none(), "{own}");
}

#[test]
fn it_names_only_the_hazards_that_are_new() {
    let sound = sass_asm::disassemble(&built(KERNEL)).unwrap();
    let load = sound.lines().find(|line| line.contains("S2R")).unwrap();
    let racy = edit(&sound, load, "--:--:-:-:-:1 S2R R0, SR_TID.X;");
    let codes = |before, after| {
        compared(before, after)[0].new_hazards.iter().map(|own| own.code()).collect::<Vec<_>>()
    };
    assert!(codes(&sound, &racy).contains(&DiagnosticCode::MissingWait));
    assert_eq!(codes(&racy, &edit(&racy, "0x7", "0x8")), []);
}

#[test]
fn the_exit_status_follows_the_verdict_and_the_spills() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.cubin"), built(KERNEL)).unwrap();
    let status = |after: &str, options: &[&str]| {
        run(folder.path(), &[&["diff", "a.cubin", "-"], options].concat(), after.as_bytes()).0
    };
    let (renamed, more) = (KERNEL.replace("R5", "R9"), format!("{KERNEL}\n.kernel: more\nEXIT;"));
    let spilling = edit(KERNEL, "EXIT;", "MOV R1, c[STACK]; STL [R1+-0x4], R0; EXIT;");
    assert_eq!(status(KERNEL, &[]), 0);
    assert_eq!(["control", "renamed", "changed"].map(|most| status(&renamed, &["--up-to", most])), [1, 0, 0]);
    assert_eq!(["changed", "added"].map(|most| status(&more, &["--up-to", most])), [1, 0]);
    let no_spills = ["--up-to", "changed", "--no-new-spills"];
    assert_eq!(
        [status(&spilling, &no_spills[..2]), status(&spilling, &no_spills), status(&renamed, &no_spills)],
        [0, 1, 0]
    );
    assert_eq!(verdicts(&more, KERNEL), [("k".into(), Identical), ("more".into(), Removed)]);

    let out = run(folder.path(), &["diff", "a.cubin", "-", "--json"], renamed.as_bytes()).1;
    assert_eq!(
        serde_json::from_slice::<serde_json::Value>(&out).unwrap()["kernels"][0]["verdict"],
        "renamed"
    );
}
