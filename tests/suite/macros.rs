//! Constants, conditions, macros, repetition and included files.

use sass_asm::Location;

use crate::{assert_none, fragment};

const HEAD: &str = ".sm_86\n.kernel: k\n.reg v[8], R8\n";

#[test]
fn a_text_with_macros_is_the_text_without() {
    let cases = [
        (".equ n, 3 * 4\n.equ n, n + 1\nMOV R0, n;", "MOV R0, 13;"),
        (
            "MOV R0, (1 + 2 * 3 << 2 | 1);MOV R1, (-7 / 2 + 7 % 4);MOV R2, (~0 & 6 ^ 3);",
            "MOV R0, 29;MOV R1, 0;MOV R2, 5;",
        ),
        (".equ half, 0.5\nFMUL R0, R0, half;", "FMUL R0, R0, 0.5;"),
        (
            ".rept 2, i\n.rept 2, j\nMOV R_v[2 * i + j], R\\(i + 4);\n.endr\n.endr",
            "MOV R8, R4;MOV R9, R4;MOV R10, R5;MOV R11, R5;",
        ),
        (".if __SM__ < 80\nNOP;\n.elif !(2 > 1) || 1 == 1\nEXIT;\n.else\nNOP;\n.endif", "EXIT;"),
        (".ifdef nothing\n.error \"no\"\n.endif\n.ifndef nothing\nEXIT;\n.endif", "EXIT;"),
        (
            ".macro add a, b, c\n--:--:-:-:Y:c IADD3 a, b, c[0x0][c], RZ;\n.endm\nadd R0, -R1, 4 + 4",
            "--:--:-:-:Y:c IADD3 R0, -R1, c[0x0][8], RZ;",
        ),
        (".macro spin\nL_\\@: @P0 BRA `(L_\\@);\n.endm\nspin\nspin;", "A: @P0 BRA `(A);\nB: @P0 BRA `(B);"),
        (".macro down n\n.if n > 0\nMOV R\\n, n;\ndown n - 1\n.endif\n.endm\ndown 2", "MOV R2, 2;MOV R1, 1;"),
    ];
    let differs = |(with, without): &(&str, &str)| {
        fragment(&format!("{HEAD}{with}")) != fragment(&format!("{HEAD}{without}"))
    };
    assert_none(cases.into_iter().filter(differs).map(|case| case.0.into()).collect());
    let defined = crate::fragments().define("n", "2+3").assemble(&format!("{HEAD}MOV R0, (n * 2);")).unwrap();
    assert_eq!(defined.bytes, fragment(&format!("{HEAD}MOV R0, 10;")));
}

#[test]
fn an_error_points_to_the_line_that_was_written() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("inner.s"), "# moves\n.macro set to\n  MOV to, RZ;\n.endm").unwrap();
    let text = format!("{HEAD}.include \"inner.s\"\n.rept 3\nset R300\n.endr\n");
    let error = crate::fragments().include_folder(folder.path()).assemble(&text).unwrap_err();
    let [only] = error.diagnostics() else { panic!("{error}") };
    assert!(
        matches!(only.location(), Location::Text { line: 3, column: 7, .. })
            && only.file().unwrap().ends_with("inner.s"),
        "{error}"
    );
    assert!(error.to_string().contains("6 | set R300"), "{error}");
    assert!(crate::errors(&text).contains("no folder is set"));
}
