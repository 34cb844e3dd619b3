//! Which hazards keep a file from being written, and the ways through. The only latency here is the published 4 cycles of arithmetic.

use sass_asm::DiagnosticCode::{self, *};
use sass_asm::{Assembler, Cubin, Diagnostic, Disassembler, Error, Instruction, Patcher};
use serde_json::Value;

use crate::command::run;
use crate::{arch, assert_none, built, cubin, cubin_names, edit, errors, listing, source};

/// `check` calls this an error, so `asm` and `patch` must exit with 1 and write nothing, unless asked otherwise.
const HAZARD_FAILS: &str =
    ".sm_86\n.kernel: k\n--:--:-:1:-:2 S2R R0, SR_TID.X;\n--:--:-:-:-:5 MOV R2, R0;\nEXIT;\n";
const UNWRITTEN: &str = "MOV R0, R6;";

fn kernel(code: &str) -> String {
    format!(".sm_86\n.kernel: k\n.shared 64\n{code}\n--:--:-:-:-:5 EXIT;\n")
}

fn unchecked(text: &str) -> Vec<u8> {
    Assembler::new().check(false).assemble(text).unwrap_or_else(|error| panic!("{error}")).bytes
}

fn codes(diagnostics: &[Diagnostic]) -> Vec<DiagnosticCode> {
    diagnostics.iter().map(Diagnostic::code).collect()
}

/// The codes of its errors.
fn refusals<T>(outcome: Result<T, Error>) -> Vec<DiagnosticCode> {
    let Err(error) = outcome else { return Vec::new() };
    assert!(
        error
            .diagnostics()
            .iter()
            .all(|own| own.is_error() && DiagnosticCode::ALLOWABLE.contains(&own.code())),
        "{error}"
    );
    codes(error.diagnostics())
}

#[test]
fn a_certain_hazard_fails_asm_and_patch_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("k.s"), HAZARD_FAILS).unwrap();
    std::fs::write(folder.path().join("in"), built(".sm_86\n.kernel: k\nEXIT;")).unwrap();
    for command in ["asm k.s", "asm --raw k.s", "patch in --kernel k --with k.s"] {
        let attempt = |options: &str| {
            let line = format!("{command} -o out {options}");
            let (status, _, said) = run(folder.path(), &line.split_whitespace().collect::<Vec<_>>(), b"");
            (status, std::fs::remove_file(folder.path().join("out")).is_ok(), said)
        };
        let (status, is_written, said) = attempt("");
        assert_eq!((status, is_written), (1, false), "{command}");
        for wanted in
            ["error[missing-wait]: R0 may be read", "`--allow missing-wait`", "`.allow(missing-wait)`"]
        {
            assert!(said.contains(wanted), "{said}");
        }
        assert_eq!(attempt("--allow short-stall").0, 1);
        for options in
            ["--allow missing-wait", "--allow short-stall,missing-wait --deny warnings", "--no-check"]
        {
            let (status, is_written, said) = attempt(options);
            assert_eq!((status, is_written, said.contains("R0")), (0, true, false), "{command} {options}");
        }
        let (status, _, said) = attempt("--allow missing");
        assert!(
            status == 2 && DiagnosticCode::ALLOWABLE.iter().all(|code| said.contains(code.as_str())),
            "{said}"
        );
    }
}

#[test]
fn check_gives_codes_and_obeys_allow_and_deny_for_text_and_cubins() {
    let check = |options: &[&str], input: &[u8]| {
        let (status, out, _) = run(".".as_ref(), &[&["check", "--json", "-"], options].concat(), input);
        let found = &serde_json::from_slice::<Value>(&out).unwrap()["findings"][0];
        format!("{status} {} {}", found["severity"], found["code"]).replace('"', "")
    };
    for input in [HAZARD_FAILS.into(), unchecked(HAZARD_FAILS)] {
        assert_eq!(check(&[], &input), "1 error missing-wait");
        assert_eq!(check(&["--allow", "missing-wait"], &input), "0 null null");
    }
    for input in [kernel(UNWRITTEN).into(), unchecked(&kernel(UNWRITTEN))] {
        assert_eq!(check(&[], &input), "0 warning unwritten-register");
        assert_eq!(check(&["--deny", "warnings"], &input), "1 error unwritten-register");
        assert_eq!(check(&["--deny", "warnings", "--allow", "unwritten-register"], &input), "0 null null");
    }
}

#[test]
fn a_warning_fails_only_if_warnings_are_denied() {
    let (text, strict) = (kernel(UNWRITTEN), Assembler::new().deny_warnings(true));
    assert_eq!(codes(&Assembler::new().assemble(&text).unwrap().warnings), [UnwrittenRegister]);
    assert_eq!(refusals(strict.assemble(&text)), [UnwrittenRegister]);
    assert_eq!(strict.clone().allow(UnwrittenRegister).assemble(&text).unwrap().warnings, []);
    // This code is in no kernel, which is a warning with no code.
    assert!(strict.assemble(".sm_86\nEXIT;").unwrap_err().to_string().contains("`--deny warnings`"));
}

#[test]
fn allow_on_a_line_lets_its_own_kind_through_there_alone() {
    let allowed = |line: &str, codes: &str| edit(HAZARD_FAILS, line, &format!("{line} .allow({codes})"));
    for text in [
        allowed("R2, R0", "missing-wait"),
        allowed("R2, R0", "short-stall, \"missing-wait\""),
        allowed("SR_TID.X", "missing-wait"),
    ] {
        assert_eq!(built(&text), unchecked(HAZARD_FAILS));
        assert_eq!(Assembler::new().hazards(&text).unwrap(), []);
    }
    assert_eq!(refusals(sass_asm::assemble(&allowed("R2, R0", "short-stall"))), [MissingWait]);
    let again = "--:--:-:1:-:2 S2R R0, SR_TID.X;\n--:--:-:-:-:5 MOV R2, R0;\nEXIT";
    let twice = edit(&allowed("R2, R0", "missing-wait"), "EXIT", again);
    assert!(errors(&twice).contains("input:6:1") && refusals(sass_asm::assemble(&twice)).len() == 1);
    let unknown = errors(&allowed("R2, R0", "mising-wait"));
    assert!(unknown.contains("did you mean `missing-wait`") && unknown.contains("short-stall"), "{unknown}");
    for faulty in ["", "1", "a-", "f(x)", "missing-wait=1"] {
        errors(&allowed("R2, R0", faulty));
    }
}

#[test]
fn allow_follows_a_line_that_is_reordered() {
    let code = ".schedule\nMOV R9, RZ;\nMOV R10, R9;\nLDS.64 R1, [RZ] .allow(misaligned-register);\nFADD R4, R1, R1;\n.end_schedule";
    assert!(crate::lines(&built(&kernel(code)))[0].contains("LDS"));
}

/// A cubin with two kernels that both have the hazard.
fn two_faulty_kernels() -> Vec<u8> {
    unchecked(&format!("{HAZARD_FAILS}{}", edit(HAZARD_FAILS, ".sm_86\n.kernel: k", ".kernel: other")))
}

#[test]
fn an_unedited_function_always_assembles_and_an_edited_one_is_checked() {
    let original = two_faulty_kernels();
    let text = sass_asm::disassemble(&original).unwrap();
    let annotated = Disassembler::new().annotate(true).disassemble(&original).unwrap().text;
    for text in [&text, &annotated, &text.replace("/*0010*/", "# A remark.\nlabel:")] {
        let again = Assembler::new().deny_warnings(true).assemble(text).unwrap();
        assert_eq!((&again.bytes, codes(&again.warnings)), (&original, vec![MissingWait; 2]));
    }
    assert!(Assembler::new().hazards(&text).unwrap().iter().all(|own| own.diagnostic.is_error()));
    built(&Disassembler::new().kernel("other").disassemble(&original).unwrap().text);
    for (old, new) in
        [("MOV R2", "MOV R1"), (":5 MOV", ":6 MOV"), ("/*0020*/", "NOP;"), (".registers 5", ".registers 6")]
    {
        let error = sass_asm::assemble(&edit(&text, old, new)).unwrap_err();
        assert_eq!(codes(error.diagnostics()), [MissingWait], "{new}");
    }
    assert_eq!(refusals(sass_asm::assemble(&edit(&text, ".sm_86", ".sm_89"))).len(), 2);
}

#[test]
fn every_function_of_compiled_code_is_known_to_be_unedited() {
    for name in cubin_names() {
        let converted = Assembler::new().convert(&source(&name)).unwrap().text;
        let functions = Cubin::load(&cubin(&name)).unwrap().kernels().len();
        assert_eq!(converted.matches("\n.original ").count(), functions, "{name}");
    }
}

#[test]
fn an_edit_of_a_declaration_alone_is_an_edit() {
    let text = sass_asm::disassemble(&built(&kernel("LDS R0, [RZ];"))).unwrap();
    assert_eq!(refusals(sass_asm::assemble(&edit(&text, ".shared 64, 16", ""))), [UndeclaredShared]);
}

#[test]
fn an_unedited_kernel_answers_for_what_an_edit_of_its_callee_needs() {
    let original = built(
        ".sm_86\n.kernel: k\nCALL.ABS.NOINC `(f);\nEXIT;\n.function: f\n.stack 8\nRET.ABS.NODEC R20 0x0;",
    );
    let deeper = edit(&sass_asm::disassemble(&original).unwrap(), "\n.stack 8", "\n.stack 64");
    assert_eq!(refusals(sass_asm::assemble(&deeper)), [StackSize]);
}

#[test]
fn bare_words_come_back_whatever_their_hazards() {
    let assembler = Assembler::new().arch(arch(86)).raw(true);
    let words = assembler.clone().allow(MissingWait).assemble(HAZARD_FAILS).unwrap().bytes;
    let text = Disassembler::new().raw(arch(86)).disassemble(&words).unwrap().text;
    assert_eq!(assembler.assemble(&text).unwrap().bytes, words);
    assert_eq!(refusals(assembler.assemble(&format!("NOP;\n{text}"))), [MissingWait]);
}

#[test]
fn a_listing_is_unedited_while_its_hex_and_addresses_vouch_for_it() {
    // The hex is that of the `FFMA` which waits for both loads, and then with no wait.
    let racy = edit(&listing("plain.12.9.sm_86"), "0x004fca00000000", "0x000fca00000000");
    let assembled = crate::fragments().assemble(&racy).unwrap();
    assert!(codes(&assembled.warnings).contains(&MissingWait));
    built(&Assembler::new().convert(&racy).unwrap().text);
    assert!(refusals(sass_asm::assemble(&edit(&racy, "FFMA ", "FFMA.FTZ "))).contains(&MissingWait));
    let sound = listing("plain.12.9.sm_86");
    let at = sound.lines().position(|line| line.contains("FFMA ")).unwrap();
    let shorter = sound.lines().enumerate().filter(|line| !(at..at + 2).contains(&line.0));
    let shorter: String = shorter.flat_map(|line| [line.1, "\n"]).collect();
    assert_eq!(refusals(crate::fragments().assemble(&shorter)), [MissingWait]);
}

#[test]
fn convert_warns_and_its_text_is_still_held_to_the_check() {
    let converted = Assembler::new().convert(HAZARD_FAILS).unwrap();
    assert_eq!(codes(&converted.warnings), [MissingWait]);
    assert_eq!(refusals(sass_asm::assemble(&converted.text)), [MissingWait]);
}

/// The lines of the edits below. A capital writes a register, and its small letter reads that.
fn lettered(letters: &str) -> String {
    let line = |letter| match letter {
        'A' => "--:--:-:1:-:2 S2R R0, SR_TID.X;\n",
        'a' => "--:--:-:-:-:5 MOV R2, R0;\n",
        'o' => "--:--:-:-:-:5 MOV R3, R0;\n",
        'w' => "--:01:-:-:-:5 MOV R2, R0;\n",
        'B' => "--:--:-:2:-:2 S2R R1, SR_TID.Y;\n",
        'b' => "--:--:-:-:-:5 MOV R3, R1;\n",
        '1' => "--:--:-:-:-:1 FADD R4, RZ, RZ;\n",
        '2' => "--:--:-:-:-:2 FADD R4, RZ, RZ;\n",
        '3' => "--:--:-:-:-:3 FADD R4, RZ, RZ;\n",
        'f' => "--:--:-:-:-:5 FADD R5, R4, R4;\n",
        'x' => "--:--:-:-:-:5 MOV R6, 0x1;\n",
        'y' => "--:--:-:-:-:5 MOV R7, 0x2;\n",
        _ => "--:--:-:-:-:5 NOP;\n",
    };
    kernel(&letters.chars().map(line).collect::<String>())
}

/// The old code, the new code, and the hazard that is new.
const EDITS: &[(&str, &str, Option<DiagnosticCode>)] = &[
    ("Aa", "Aa", None),
    ("Aa", "xA.ay", None),
    ("xyAa", "Aa", None),
    ("Aaxy.", "xy.Aa", None),
    ("Axya", "Aaxy", None),
    ("Aa", "Ao", None),
    ("Aa", "AwAa", None),
    ("AaBb", "BbAa", None),
    ("2f", "x3f", None),
    ("Aw", "Aa", Some(MissingWait)),
    ("Aa", "AaBb", Some(MissingWait)),
    ("Aa", "AaAa", Some(MissingWait)),
    ("Aa", "Aoa", Some(MissingWait)),
    ("Aa", "Bb", Some(MissingWait)),
    // One is mended, and its like is made elsewhere.
    ("AaxyAw", "AwxyAa", Some(MissingWait)),
    ("2f", "1f", Some(ShortStall)),
];

#[test]
fn a_patch_and_an_edit_fail_only_for_new_hazards() {
    let mut faults = Vec::new();
    for &(old, new, wanted) in EDITS {
        let (file, text) = (unchecked(&lettered(old)), lettered(new));
        let mut loaded = Cubin::load(&file).unwrap();
        let own = loaded.kernel_mut("k").unwrap();
        old.chars().for_each(|_| _ = own.remove(0).unwrap());
        let lines = text.lines().skip(3).take(new.len()).enumerate();
        lines.for_each(|(at, line)| own.insert(at, Instruction::parse(arch(86), line).unwrap()).unwrap());
        let found = [refusals(Patcher::new("k").patch(&file, &text)), refusals(loaded.write())];
        if found.iter().any(|own| *own != Vec::from_iter(wanted)) {
            faults.push(format!("{old} to {new}: {found:?}"));
        }
    }
    assert_none(faults);
}

#[test]
fn the_library_has_the_ways_through() {
    let mut loaded = Cubin::load(&cubin("plain.12.9.sm_86")).unwrap();
    let own = loaded.kernel_mut("saxpy").unwrap();
    let at = own.instructions().iter().position(|own| own.mnemonic() == "FFMA").unwrap();
    let (old, mut control) = (own.instructions()[at], own.instructions()[at].control());
    control.wait = 0;
    own.replace(at, old.with_control(control).unwrap()).unwrap();
    assert!(loaded.write().unwrap_err().to_string().contains("`Cubin::allow`"));
    let (mut allowing, mut blind) = (loaded.clone(), loaded);
    allowing.allow(MissingWait);
    allowing.deny_warnings(true);
    blind.check(false);
    assert_eq!(allowing.write().unwrap(), blind.write().unwrap());
}

#[test]
fn old_warnings_are_not_denied() {
    let (file, strict) = (built(&kernel(UNWRITTEN)), Assembler::new().deny_warnings(true));
    let patch =
        |code: &str| refusals(Patcher::new("k").assembler(strict.clone()).patch(&file, &kernel(code)));
    assert_eq!(patch(&format!("NOP; {UNWRITTEN}")), []);
    assert_eq!(patch(&format!("{UNWRITTEN} MOV R1, R9;")), [UnwrittenRegister]);
}

/// Whether each finding with this code is an error.
fn severities(text: &str, code: DiagnosticCode) -> Vec<bool> {
    let all = Assembler::new().hazards(text).unwrap_or_else(|error| panic!("{error}"));
    all.iter().filter(|own| own.kind.code() == code).map(|own| own.diagnostic.is_error()).collect()
}

/// Steps, and whether they give an error, a warning or nothing. The rules are PTX's for `cp.async`.
const COPIES: &[(&str, Option<bool>)] = &[
    ("copy commit wait0 read", None),
    ("copy commit mask read", None),
    ("copy commit copy commit wait1 read", Some(false)),
    ("copy commit commit wait1 read", None),
    ("copy arrive read", None),
    ("copy commit wait0 sync", None),
    ("copy commit call read", None),
    ("copy idle commit wait0 read", None),
    ("store copy commit read wait0 read", None),
    ("copy commit L: copy commit wait1 sync read loop read", None),
    ("L: copy commit loop wait1 read", None),
    ("copy read", Some(true)),
    ("copy copy wait0 sync read", Some(true)),
    ("commit copy wait0 read", Some(true)),
    ("copy commit sync read", Some(true)),
    ("copy commit other read", Some(true)),
    ("copy commit wait1 read", Some(true)),
    ("copy commit read wait0", Some(true)),
    ("copy commit read wait0 sync read", Some(true)),
    ("L: copy commit sync read loop", Some(true)),
    // Another warp may have filled what is read, or an earlier copy.
    ("skip copy commit read L: wait0 sync read", Some(false)),
    ("copy commit wait0 read copy commit read", Some(false)),
    ("store L: copy commit sync read loop mask sync read", Some(false)),
    ("copy", Some(false)),
];

#[test]
fn a_copy_needs_a_commit_and_a_wait_whatever_holds_its_address() {
    let line = |step| match step {
        "copy" => "04:--:-:-:-:4 LDGSTS.E [R0], [R2.64];",
        "commit" => "--:--:-:1:-:4 LDGDEPBAR;",
        "wait0" => "--:--:-:-:-:4 DEPBAR.LE SB0, 0x0;",
        "wait1" => "--:--:-:-:-:4 DEPBAR.LE SB0, 0x1;",
        "other" => "--:--:-:-:-:4 DEPBAR.LE SB1, 0x0;",
        "mask" => "--:01:-:-:-:4 NOP;",
        "arrive" => "--:--:-:-:-:4 ARRIVES.LDGSTSBAR.64 [URZ+0x8];",
        "read" => "--:20:-:6:-:4 LDS R5, [R6];",
        "idle" => "--:--:-:-:-:4 @!PT LDS RZ, [RZ];",
        "store" => "--:--:-:-:-:4 STS [R6], RZ;",
        "sync" => "--:--:-:-:-:5 BAR.SYNC 0x0;",
        "call" => "--:--:-:-:-:5 CALL.ABS.NOINC R8;",
        "loop" | "skip" => "--:--:-:-:-:5 @P0 BRA `(L);",
        label => label,
    };
    let fault = |&(steps, wanted): &(&'static str, Option<bool>)| {
        let found =
            severities(&kernel(&steps.split(' ').map(line).collect::<Vec<_>>().join("\n")), UnfinishedCopy);
        (found != Vec::from_iter(wanted)).then(|| format!("{steps}: {found:?}"))
    };
    assert_none(COPIES.iter().filter_map(fault).collect());
    let callee =
        format!(".sm_86\n.function: f\n{}\nRET.ABS.NODEC R20 0x0;", ["copy", "read"].map(line).concat());
    assert!(severities(&callee, UnfinishedCopy).is_empty());
}

/// Code, and how many registers it reads that nothing has written.
const READS: &[(&str, usize)] = &[
    ("MOV R0, R1;", 1),
    ("MOV R0, R1; MOV R2, R1; MOV R3, R0;", 1),
    ("IADD3 R0, R0, 0x1, RZ;", 1),
    ("MOV R0, R1; MOV R1, RZ;", 1),
    ("@P0 MOV R0, RZ;", 1),
    ("MOV R2, RZ; DADD R0, R2, R2;", 1),
    ("MOV R0, UR4;", 1),
    ("ISETP.EQ.AND P0, PT, RZ, RZ, PT; @P0 BRA `(L); MOV R1, RZ; EXIT; L: MOV R0, R1;", 1),
    ("ISETP.EQ.AND P0, PT, RZ, RZ, PT; @P0 BRA `(L); MOV R1, RZ; L: MOV R0, R1;", 0),
    ("L: MOV R0, R1; MOV R1, RZ; BRA `(L);", 0),
    ("EXIT; MOV R0, R1;", 0),
    ("@!PT MOV R0, R1;", 0),
    ("P2R R0, PR, RZ, 0x1;", 0),
    (".inst 0x0\nMOV R0, R1;", 0),
    ("CS2R R8, SRZ; CALL.ABS.NOINC R8; MOV R0, R4;", 0),
    ("EXIT;\n.function: f\nMOV R0, R4;", 0),
    (
        "CS2R R2, SRZ; CALL.REL.NOINC `(f); MOV R0, R5; EXIT;\n.subroutine f\nMOV R5, R3; RET.REL.NODEC R2 `(k);",
        0,
    ),
];

#[test]
fn a_register_that_no_path_writes_is_a_warning() {
    let fault = |&(code, count): &(&str, usize)| {
        let found = severities(&kernel(code), UnwrittenRegister);
        (found != vec![false; count]).then(|| format!("{code}: {found:?}"))
    };
    assert_none(READS.iter().filter_map(fault).collect());
}

#[test]
fn compiled_code_writes_what_it_reads_and_finishes_its_copies() {
    let of_file = |name: String| {
        let all = sass_asm::check(&cubin(&name)).unwrap().into_iter();
        all.filter(|own| matches!(own.kind.code(), UnwrittenRegister | UnfinishedCopy))
            .map(move |own| own.diagnostic.render(&name, false))
    };
    assert_none(cubin_names().into_iter().flat_map(of_file).collect());
}
