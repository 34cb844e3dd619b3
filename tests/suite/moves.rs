//! Programs move, insert and splice instructions, and ask about the code.

use sass_asm::{Cubin, DiagnosticCode, Instruction, Kernel, Operand, Register, RegisterFile, Verdict};

use crate::{arch, built, cubin, lines};

const SUM: &str = "
    .sm_80
    .kernel: k
    .param values, ptr
    ULDC.64 UR6, c[DESCRIPTOR];
    LDC.64 R2, c[values];
    LDG.E R0, [R2.64];
    MOV R4, 0x1;
    IADD3 R0, R0, R4, RZ;
    STG.E [R2.64], R0;
    EXIT;";

fn parsed(line: &str) -> Instruction {
    Instruction::parse(arch(80), line).unwrap()
}

fn general(number: u16) -> Register {
    Register::new(RegisterFile::General, number)
}

/// The file after an edit of its first kernel. `check` must find nothing in it.
fn edited(file: &[u8], edit: impl FnOnce(&mut Kernel)) -> Vec<u8> {
    let mut cubin = Cubin::load(file).unwrap();
    edit(cubin.kernels_mut().next().unwrap());
    let bytes = cubin.write().unwrap_or_else(|error| panic!("{error}")).bytes;
    assert_eq!(sass_asm::check(&bytes).unwrap(), []);
    bytes
}

fn kernel(text: &str) -> Kernel {
    Cubin::load(&built(text)).unwrap().kernels()[0].clone()
}

#[test]
fn a_new_store_gets_the_kernels_descriptor() {
    let new = edited(&built(SUM), |own| own.insert(6, parsed("STG.E [R2.64], RZ;")).unwrap());
    let descriptors: Vec<_> =
        Cubin::load(&new).unwrap().kernels()[0].instructions()[5..7].iter().map(Instruction::reads).collect();
    assert!(
        descriptors.iter().all(|own| own.contains(&Register::new(RegisterFile::Uniform, 6))),
        "{descriptors:?}"
    );
}

#[test]
fn an_instruction_with_no_control_code_is_safe_where_it_lands() {
    for (index, line) in [
        (3, "IADD3 R0, R0, 0x1, RZ;"),
        (4, "IADD3 R4, R4, 0x1, RZ;"),
        (4, "S2R R4, SR_TID.X;"),
        (6, "MOV R0, RZ;"),
    ] {
        let new = edited(&built(SUM), |own| own.insert(index, parsed(line)).unwrap());
        assert!(lines(&new)[index].ends_with(line), "{:?}", lines(&new));
    }
}

#[test]
fn an_instruction_with_a_wrong_control_code_fails_the_write() {
    let mut cubin = Cubin::load(&built(SUM)).unwrap();
    cubin.kernel_mut("k").unwrap().insert(3, parsed("--:--:-:-:-:5 MOV R5, R0;")).unwrap();
    assert_eq!(cubin.write().unwrap_err().diagnostics()[0].code(), DiagnosticCode::MissingWait);
    assert_eq!(cubin.check_kernel("k").unwrap().len(), 1);
}

#[test]
fn an_instruction_that_is_taken_out_and_put_back_keeps_its_attributes_and_its_id() {
    let file =
        built(".sm_90\n.kernel: k\nSHFL.IDX PT, R3, RZ, RZ, 0x1f .coop_group(-1);\nMOV R0, RZ;\nEXIT;");
    let new = edited(&file, |own| {
        let (id, first) = (own.id(0).unwrap(), own.remove(0).unwrap());
        assert_eq!(own.index_of(id), None);
        own.insert(1, first).unwrap();
        assert_eq!(own.index_of(id), Some(1));
    });
    assert!(lines(&new)[1].contains(".coop_group"), "{:?}", lines(&new));
}

#[test]
fn a_free_register_is_no_longer_free_once_it_is_used() {
    let mut own = kernel(SUM);
    let first = own.first_free_register();
    own.insert(0, parsed(&format!("MOV R{first}, RZ;"))).unwrap();
    assert_eq!([first, own.first_free_register()], [5, 6]);
}

#[test]
fn a_branch_through_a_table_has_targets_and_no_target() {
    let own = kernel(".sm_86\n.kernel: k\nBRX R4 `(k) .targets(a, b);\na: EXIT;\nb: EXIT;");
    assert_eq!((own.target(0), own.targets(0)), (None, vec![1, 2]));
    assert_eq!(
        own.blocks().iter().map(|own| own.successors.clone()).collect::<Vec<_>>(),
        [vec![1, 2], vec![], vec![]]
    );
}

#[test]
fn the_analyses_are_data() {
    let own = kernel(SUM);
    let is_general = |own: &Register| own.file == RegisterFile::General;
    let live: Vec<_> = own.live_registers(4).unwrap().into_iter().filter(is_general).collect();
    assert_eq!(live, [0, 2, 3, 4].map(general));
    let free = own.free_registers(5).unwrap();
    assert!(free.contains(&general(4)) && !free.contains(&general(0)), "{free:?}");
    assert_eq!(own.dependences(4).unwrap(), [2, 3]);
    assert_eq!(own.instructions()[5].effects().stores, ["global"]);
    assert!(own.live_registers(7).is_err() && own.cycles(0..0, 1).is_err());
}

#[test]
fn a_move_is_allowed_only_past_what_is_independent() {
    let (old, own) = (built(SUM), kernel(SUM));
    assert_eq!((0..8).filter(|&to| own.can_move(3, to)).collect::<Vec<_>>(), [0, 1, 2, 3]);
    assert!(own.clone().move_to(3, 4).unwrap_err().to_string().contains("must keep its order with"));
    let new = edited(&old, |own| own.move_to(3, 0).unwrap());
    assert_eq!(sass_asm::diff(&old, &new).unwrap().kernels[0].verdict, Verdict::Reordered);
}

#[test]
fn compiled_code_is_filled_in_and_reordered_in_place() {
    let old = cubin("calls.12.9.sm_86");
    let filled = edited(&old, |own| own.fill(2..own.instructions().len()).unwrap());
    let reordered = edited(&old, |own| own.reorder(0..own.instructions().len()).unwrap());
    assert!(filled != old && sass_asm::diff(&old, &filled).unwrap().is_within(Verdict::Control));
    assert!(reordered != filled && sass_asm::diff(&old, &reordered).unwrap().is_within(Verdict::Reordered));
}

#[test]
fn an_operand_that_is_set_gets_the_wait_that_it_needs() {
    let new = edited(&built(SUM), |own| {
        own.set_operand(3, 1, general(0)).unwrap();
        own.set_operand(4, 2, Operand::Integer(9)).unwrap();
        assert!(
            own.set_operand(4, 0, Operand::Integer(9)).is_err() && own.set_operand(4, 9, general(0)).is_err()
        );
    });
    assert!(
        lines(&new)[3].ends_with("MOV R4, R0;") && lines(&new)[4].ends_with("R0, R0, 0x9, RZ;"),
        "{:?}",
        lines(&new)
    );
}

#[test]
fn a_new_parameter_is_where_ptxas_puts_it_and_a_splice_reads_it() {
    let new = edited(&built(SUM), |own| {
        assert_eq!(
            [own.add_parameter(1, 1).unwrap().address, own.add_parameter(8, 8).unwrap().address],
            [0x168, 0x170]
        );
        own.splice(5, ".reg at[2], R\nLDC.64 R_at, c[ARG_2];\nSTG.E [R_at.64], R0;").unwrap();
    });
    let own = Cubin::load(&new).unwrap().kernels()[0].clone();
    assert_eq!(
        (own.parameters().len(), &own.instructions()[5].operands()[1]),
        (3, &Operand::constant(0, 0x170))
    );
    let live = [0, 2, 3].map(general);
    assert!(!own.instructions()[5].writes().iter().any(|own| live.contains(own)), "{:?}", lines(&new));
}

#[test]
fn a_splice_takes_a_dead_register_before_it_raises_the_count() {
    let count = |index, names: usize| {
        let text = format!(
            ".reg x[{names}], R\n.rept {names}, i\nMOV R_x[i], i;\n.endr\n.rept {names}, i\nNANOSLEEP R_x[i];\n.endr"
        );
        Cubin::load(&edited(&built(SUM), |own| _ = own.splice(index, &text).unwrap())).unwrap().kernels()[0]
            .registers()
    };
    assert_eq!(count(5, 1), kernel(SUM).registers());
    assert!(count(4, 8) >= 4 + 8 + 2);
}

#[test]
fn a_splice_that_fails_leaves_the_kernel_as_it_was() {
    let mut own = kernel(SUM);
    for text in [
        "NOP;\nMOV R_unnamed, RZ;",
        "BRA nowhere;",
        ".kernel: other\nEXIT;",
        ".reg x[300], R\nMOV R_x[299], RZ;",
    ] {
        assert!(own.splice(1, text).is_err(), "{text}");
        assert_eq!(own.instructions(), kernel(SUM).instructions());
    }
}
