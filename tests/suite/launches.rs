//! A kernel that cannot launch, or must go wrong, is an error.

use sass_asm::Assembler;
use sass_asm::DiagnosticCode::{self, *};

use crate::defaults::{case, line_numbers};
use crate::{built, edit, elf, listing, source};

/// The code and the line of each error.
pub fn refusals(text: &str) -> Vec<(DiagnosticCode, usize)> {
    let Err(error) = sass_asm::assemble(text) else { return Vec::new() };
    error.diagnostics().iter().map(|own| own.code()).zip(line_numbers(error.diagnostics())).collect()
}

#[test]
fn each_case_is_refused_on_its_lines_and_can_be_let_through() {
    for (name, wanted) in [
        ("unlaunchable-registers", &[(Unlaunchable, 4), (Unlaunchable, 5)][..]),
        ("unlaunchable", &[(Unlaunchable, 4), (Unlaunchable, 5), (Unlaunchable, 6), (Unlaunchable, 7)]),
        ("wgmma-on-sm90", &[(SpecificTarget, 4)]),
        ("no-exit", &[(MissingExit, 4)]),
        ("branch-outside", &[(BranchOutside, 4), (MissingExit, 5)]),
        ("beyond-parameters", &[(BeyondParameters, 5), (BeyondParameters, 6)]),
        ("beyond-shared", &[(BeyondShared, 5), (BeyondShared, 6)]),
        ("descriptor-guessed", &[(MissingDescriptor, 8)]),
        ("descriptor-sm90", &[(MissingDescriptor, 7), (MissingDescriptor, 8)]),
    ] {
        assert_eq!(refusals(&case(name)), wanted, "{name}");
        let allowing = wanted.iter().fold(Assembler::new(), |assembler, own| assembler.allow(own.0));
        let findings = sass_asm::check(&allowing.assemble(&case(name)).unwrap().bytes).unwrap();
        assert!(findings.iter().any(|own| own.kind.code() == wanted[0].0), "{name}");
    }
}

#[test]
fn a_kernel_at_each_bound_is_taken_and_one_beyond_it_is_not() {
    for (text, within, beyond, code) in [
        (".sm_80\n.threads 1024, 1, 1\nMOV R#, RZ;", "61", "62", Unlaunchable),
        // Each scheduler has a quarter of the registers, so nine warps take as many as twelve.
        (".sm_80\n.max_threads 288, 1, 1\nMOV R#, RZ;", "165", "166", Unlaunchable),
        (".sm_53\n.threads 1024, 1, 1\nMOV R#, RZ;", "31", "32", Unlaunchable),
        (".sm_80\n.threads 32, #, 1", "32", "33", Unlaunchable),
        (".sm_90a\n.shared #", "0x38c00", "0x38c01", Unlaunchable),
        (".sm_120a\n.shared #", "0x18c00", "0x18c01", Unlaunchable),
        (".sm_86\n.barriers #", "16", "17", Unlaunchable),
        (".sm_86\n.param n, u32\nLDC# R2, c[n];", "", ".64", BeyondParameters),
        (".sm_86\nMOV R2, c[t+#];\nEXIT;\n.constant: t\n.word 1, 2\n.kernel: j", "4", "8", BeyondConstants),
        (".sm_86\n.shared a, u32[4]\nSTS [a+#], RZ;", "12", "16", BeyondShared),
        (".sm_86\n.shared a, u32[4]\n.shared rest, u8[#]\nSTS [a+64], RZ;", "0", "4", BeyondShared),
        (".sm_86\n@P0 BRA #;", "0x10", "0x18", BranchOutside),
        (".sm_86\n@P0 BRA `(L);\nEXIT;\nL: #;\nE: BRA `(E);\n.kernel: j", "EXIT", "NOP", MissingExit),
        (
            ".sm_120\nLDCU.64 UR4, c[0x0][#];\nSTG.E desc[UR4][RZ.64], RZ;",
            "0x358",
            "0x208",
            MissingDescriptor,
        ),
    ] {
        let codes = |value: &str| {
            let text = text.replace('#', value).replacen('\n', "\n.kernel: k\n", 1) + "\nEXIT;";
            refusals(&text).into_iter().map(|own| own.0).collect::<Vec<_>>()
        };
        assert_eq!([codes(within), codes(beyond)], [vec![], vec![code]], "{text}");
    }
}

#[test]
fn an_edit_to_a_declaration_of_a_disassembly_counts() {
    let text = source("plain.12.9.sm_86");
    let last_parameter = text.lines().find(|line| line.starts_with(".param 3")).unwrap();
    for (old, new, code) in [
        (".max_registers 255", ".max_registers 4", Unlaunchable),
        (".max_registers 255", ".threads 2048, 1, 1", Unlaunchable),
        (last_parameter, "", BeyondParameters),
    ] {
        assert!(refusals(&text.replace(old, new)).iter().any(|own| own.0 == code), "{old} to {new}");
    }
}

#[test]
fn a_listing_that_needs_what_it_lacks_is_refused_with_the_ways_on() {
    for (name, lack) in [
        ("plain.12.9.sm_86", "parameters"),
        ("jump_table.12.9.sm_86", "constant bank 2"),
        ("constants_globals.12.9.sm_86", "constant bank 3"),
        ("relocatable.12.9.sm_86", "address of a symbol"),
    ] {
        let error = Assembler::new().check(false).assemble(&listing(name)).unwrap_err();
        let said = error.to_string();
        assert!(error.diagnostics().iter().all(|own| own.code() == IncompleteListing), "{said}");
        assert!([lack, "patch", "--raw", "convert"].iter().all(|word| said.contains(word)), "{name}: {said}");
    }
    built("code for sm_86\nFunction : k\n/*0000*/ EXIT;");
}

#[test]
fn convert_drafts_the_parameters_that_ptxas_has() {
    for name in ["plain.12.9.sm_50", "plain.12.9.sm_86", "plain.13.5.sm_120"] {
        let converted = built(&Assembler::new().convert(&listing(name)).unwrap().text);
        let saxpy = |cubin: &[u8]| {
            let all = sass_asm::list(cubin).unwrap().functions;
            all.into_iter().find(|own| own.name == "saxpy").unwrap().parameter_bytes
        };
        assert_eq!(
            (saxpy(&converted), elf::code(&converted)),
            (saxpy(&crate::cubin(name)), elf::code(&crate::cubin(name))),
            "{name}"
        );
    }
}

#[test]
fn every_diagnostic_has_a_code_and_only_some_can_be_allowed() {
    for (line, code) in [
        ("MOV R0 R0;", Syntax),
        ("MOV R0;", InvalidInstruction),
        (".stak 4", InvalidDirective),
        ("BRA `(L);", UndefinedName),
        (".error \"no\"", Expansion),
    ] {
        let text = format!(".sm_86\n.kernel: k\n{line}\nEXIT;");
        assert_eq!(refusals(&text), [(code, 3)]);
        assert!(Assembler::new().allow(code).assemble(&text).is_err());
    }
    let nan = ".sm_86\n.kernel: k\nFADD R0, RZ, +QNAN;\nEXIT;";
    let warnings = |assembler: Assembler, text: &str| {
        assembler.assemble(text).unwrap().warnings.iter().map(|own| own.code()).collect::<Vec<_>>()
    };
    assert_eq!(warnings(Assembler::new(), nan), [ChosenBits]);
    assert_eq!(warnings(Assembler::new().allow(ChosenBits).deny_warnings(true), nan), []);
    assert_eq!(warnings(Assembler::new(), &edit(nan, "QNAN", "QNAN .allow(chosen-bits)")), []);
}
