//! Under default settings, text means what it says and no file is lost.

use sass_asm::{Assembler, Diagnostic, Location};

use crate::command::run;
use crate::{arch, built, errors, lines};

pub fn case(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/defaults/{name}.s", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn line_numbers(diagnostics: &[Diagnostic]) -> Vec<usize> {
    let line = |own: &Diagnostic| if let Location::Text { line, .. } = own.location() { *line } else { 0 };
    diagnostics.iter().map(line).collect()
}

fn faulty_lines(text: &str) -> Vec<usize> {
    line_numbers(sass_asm::assemble(text).unwrap_err().diagnostics())
}

#[test]
fn no_text_is_dropped_at_the_boundary_of_a_block() {
    assert_eq!(faulty_lines(&case("dropped-lines")), [5, 7, 11]);
    for (block, line) in [
        (".rept 2\nNOP;\n.endr NOP;", 5),
        (".macro m\nNOP;\n.endm NOP;", 5),
        (".if 1\nNOP;\n.else NOP;\n.endif", 5),
        (".if 0\nNOP; .else\nNOP;\n.endif", 4),
        (".if 0\n.else\n.elif 1\nNOP;\n.endif", 5),
        (".if 1\n.if 0\nelse\nNOP;\n.endif\n.endif", 5),
    ] {
        assert_eq!(faulty_lines(&format!(".sm_86\n.kernel: k\n{block}\nEXIT;")), [line], "{block}");
    }
    assert_eq!(built(".sm_86\n.if 1\nEXIT;\n.endif; # done"), built(".sm_86\nEXIT;"));
}

#[test]
fn a_line_for_the_c_preprocessor_is_reported() {
    let warned = |text: &str| line_numbers(&Assembler::new().assemble(text).unwrap().warnings);
    assert_eq!(warned(&case("cpp-lines")), [4, 6, 8]);
    assert!(warned(".sm_86\n.kernel: k\n# if in doubt\n#iffy\nEXIT; #else").is_empty());
}

#[test]
fn a_constant_in_the_place_of_a_float_keeps_its_meaning_or_is_refused() {
    assert_eq!([faulty_lines(&case("equ-float-bits")), faulty_lines(&case("equ-fraction"))], [[6], [5]]);
    let given = Assembler::new().define("ONE", "0x3f800000").assemble(".sm_86\nFMUL R0, R0, ONE; EXIT;");
    assert!(given.is_err_and(|error| error.to_string().contains("its value or its bits")));
    for (with, without) in [
        (".equ Z, -0\nFADD R0, R0, Z;", "FADD R0, R0, 0f80000000;"),
        (".equ N, 6/2 + 1\nFADD R0, R0, N;", "FADD R0, R0, 4;"),
        (".equ N, 0x10 + 7/2\n.equ M, N\nMOV R\\M, M;", "MOV R19, 19;"),
        (".equ N, 1 - 0x10\nMOV R0, N;", "MOV R0, -15;"),
    ] {
        assert_eq!(
            built(&format!(".sm_86\n{with} EXIT;")),
            built(&format!(".sm_86\n{without} EXIT;")),
            "{with}"
        );
    }
}

#[test]
fn an_option_that_the_text_overrules_is_reported() {
    let refusal = Assembler::new().arch(arch(90)).assemble(&case("arch-passed-over")).unwrap_err();
    assert_eq!(line_numbers(refusal.diagnostics()), [2]);
    let warnings = |name, text: &str| Assembler::new().define(name, "8").assemble(text).unwrap().warnings;
    for name in ["TILE", "TILES"] {
        let [only] = &warnings(name, &case("define-ignored"))[..] else { panic!("{name}") };
        assert!(only.message().starts_with(&format!("`-D {name}` has no effect")));
    }
    let guarded = case("define-ignored").replace(".equ TILE, 4", ".ifndef TILE\n.equ TILE, 4\n.endif");
    assert_eq!(warnings("TILE", &guarded), []);
}

#[test]
fn indentation_changes_nothing() {
    let text = case("indented-registers");
    assert_eq!(built(&text), built(&text.replace("  .registers", ".registers")));
}

#[test]
fn an_alignment_counts_towards_the_size_limit() {
    for text in [case("align"), ".sm_86\n.global: g\n.align 0x80000000\n.word 1".into()] {
        assert!(errors(&text).contains("256 MiB"));
    }
    assert_eq!(lines(&built(".sm_86\n.kernel: k\n.align 0x1000\nEXIT;")), lines(&built(".sm_86\nEXIT;")));
}

#[test]
fn one_run_reports_errors_and_warnings() {
    let folder = tempfile::tempdir().unwrap();
    let (status, _, shown) =
        run(folder.path(), &["asm", "-", "-o", "k"], case("error-hides-warnings").as_bytes());
    assert!(status == 1 && shown.contains(":4:") && shown.contains(":5:"), "{shown}");
    for (name, wanted) in [
        ("error-hides-warnings", &[("error", 5), ("warning", 4)][..]),
        ("json-syntax-error", &[("error", 4)]),
    ] {
        let (status, out, _) = run(folder.path(), &["check", "--json", "-"], case(name).as_bytes());
        let report: serde_json::Value = serde_json::from_slice(&out).unwrap();
        let entries = report["findings"].as_array().unwrap().iter();
        let found: Vec<_> =
            entries.map(|own| (own["severity"].as_str().unwrap(), own["line"].as_u64().unwrap())).collect();
        assert_eq!((status, &found[..], report["errors"].as_u64()), (1, wanted, Some(1)));
    }
}

/// A folder with the source `k.s`, the file `body.s` that it includes, and its cubin `k.cubin`.
fn project() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("k.s"), ".sm_86\n.kernel: k\n.include \"body.s\"\n").unwrap();
    std::fs::write(folder.path().join("body.s"), "EXIT;\n").unwrap();
    assert_eq!(run(folder.path(), &["asm", "k.s", "-o", "k.cubin"], b"").0, 0);
    folder
}

#[test]
fn an_input_is_never_replaced_by_what_is_made_from_it() {
    let folder = project();
    let contents =
        || ["k.s", "body.s", "k.cubin"].map(|name| std::fs::read(folder.path().join(name)).unwrap());
    let before = contents();
    for command in [
        "asm k.s -o ./k.s",
        "asm k.s -o body.s",
        "convert k.s -o k.s",
        "convert k.s -o body.s",
        "disasm k.cubin -o k.cubin",
        "patch k.cubin --kernel k --with k.s -o k.s",
        "patch k.cubin --kernel k --with k.s -o body.s",
    ] {
        let (status, _, shown) = run(folder.path(), &command.split(' ').collect::<Vec<_>>(), b"");
        assert!(status == 1 && shown.contains("would be lost") && contents() == before, "{command}: {shown}");
    }
    let in_place = ["patch", "k.cubin", "--kernel", "k", "--with", "k.s", "-o", "k.cubin"];
    assert_eq!(run(folder.path(), &in_place, b"").0, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn an_output_keeps_what_is_appended_to_and_what_is_read_only_and_drops_setuid() {
    use std::os::unix::fs::PermissionsExt;

    let folder = project();
    let path = |name: &str| folder.path().join(name);
    std::fs::write(path("log"), "keep\n").unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_sass-asm"));
    command.current_dir(&folder).args(["disasm", "k.cubin", "-o", "/dev/stdout"]);
    assert!(
        command
            .stdout(std::fs::File::options().append(true).open(path("log")).unwrap())
            .status()
            .unwrap()
            .success()
    );
    let log = std::fs::read_to_string(path("log")).unwrap();
    assert!(log.starts_with("keep\n") && log.contains("EXIT"));

    std::fs::set_permissions(path("k.cubin"), std::fs::Permissions::from_mode(0o6555)).unwrap();
    let (status, _, shown) = run(folder.path(), &["asm", "k.s", "-o", "k.cubin"], b"");
    assert!(status == 1 && shown.contains("read-only"), "{shown}");
    assert_eq!(
        run(folder.path(), &["patch", "k.cubin", "--kernel", "k", "--with", "k.s", "-o", "copy"], b"").0,
        0
    );
    assert_eq!(path("copy").metadata().unwrap().permissions().mode() & 0o7777, 0o755);
}

fn parameter_lines(text: &str) -> Vec<String> {
    let source = sass_asm::disassemble(&built(text)).unwrap();
    source
        .lines()
        .filter_map(|line| Some(line.strip_prefix(".param ")?.split_once("c[0x0]")?.1.into()))
        .collect()
}

#[test]
fn parameters_lie_where_ptxas_puts_them() {
    assert_eq!(parameter_lines(&case("param-alignment")), ["[0x240], 128", "[0x2c0], 8"]);
    let both = ["[0x160], 8", "[0x168], 4"];
    assert_eq!(parameter_lines(&case("param-beside-raw")), both);
    assert_eq!(parameter_lines(&case("param-beside-raw").replace("1, n, c[0x0][0x168], 4", "n, u32")), both);
    assert!(
        errors(&case("param-beside-raw").replace(".param 1", ".param 0")).contains("a parameter 0 already")
    );
    let after_address =
        |more: &str| format!(".sm_86\n.kernel: k\n.param 0, p, c[0x0][0x160], 8\n.param n, {more}\nEXIT;");
    assert_eq!(parameter_lines(&after_address("u32")), both);
    assert!(errors(&after_address("b8[5000]")).contains("move to 0x1a80"));
    assert!(errors(&after_address("u32, 0x80000000")).contains("more than 32767 bytes"));
}
