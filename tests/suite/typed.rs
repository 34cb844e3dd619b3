//! Edits through the library give what the same edits in text give.

use sass_asm::{Cubin, Instruction, Operand};

use crate::{arch, built, cubin, cubin_names, edit, elf, source};

#[test]
fn a_loaded_cubin_is_written_as_it_was() {
    for name in cubin_names() {
        assert_eq!(Cubin::load(&cubin(&name)).unwrap().write().unwrap().bytes, cubin(&name), "{name}");
    }
}

/// The other sections, and each line but the second with its `.loc`. A text's rows are made anew, and a loaded cubin's follow.
fn apart_from_rows(cubin: &[u8]) -> (Vec<(String, &[u8])>, Vec<String>) {
    let text = sass_asm::disassemble(cubin).unwrap();
    let located = text.lines().filter(|line| line.contains(" .loc(") && !line.starts_with("/*0010*/"));
    let lines: Vec<String> = located.map(|line| line[line.find(" .loc(").unwrap()..].into()).collect();
    assert!(lines.len() > 10);
    (elf::sections(cubin).into_iter().filter(|own| !own.0.contains("debug_line")).collect(), lines)
}

#[test]
fn an_insertion_and_its_removal_are_as_in_text() {
    for name in [
        "calls.12.9.sm_60",
        "jump_table.12.9.sm_86",
        "printf.12.9.sm_86",
        "lineinfo.13.5.sm_89",
        "relocatable.12.9.sm_86",
    ] {
        let (mut loaded, line) = (Cubin::load(&cubin(name)).unwrap(), "--:--:-:-:-:1 NOP;\n");
        let new = Instruction::parse(loaded.arch(), line).unwrap();
        loaded.kernels_mut().next().unwrap().insert(1, new).unwrap();
        let (ours, of_text) = (loaded.write().unwrap().bytes, built(&edit(&source(name), "/*0010*/", line)));
        if name.starts_with("lineinfo") {
            assert_eq!(apart_from_rows(&ours), apart_from_rows(&of_text));
        } else {
            assert_eq!(ours, of_text, "{name}");
        }
        assert_eq!(loaded.kernels_mut().next().unwrap().remove(1).unwrap(), new);
        assert_eq!(loaded.write().unwrap().bytes, cubin(name), "{name}");
    }
}

#[test]
fn a_new_branch_needs_its_target_and_a_new_register_raises_the_count() {
    let mut loaded = Cubin::load(&cubin("plain.12.9.sm_86")).unwrap();
    for line in ["--:--:-:-:-:5 BRA 0x0;", "--:--:-:-:-:1 MOV R40, RZ;"] {
        loaded.kernel_mut("saxpy").unwrap().insert(0, Instruction::parse(arch(86), line).unwrap()).unwrap();
    }
    assert!(loaded.write().unwrap_err().to_string().contains("`set_target`"));
    loaded.kernel_mut("saxpy").unwrap().set_target(1, 4).unwrap();
    let bytes = loaded.write().unwrap().bytes;
    let saxpy =
        sass_asm::list(&bytes).unwrap().functions.into_iter().find(|own| own.name == "saxpy").unwrap();
    assert_eq!(((elf::words(&bytes, "saxpy")[1] >> 32) as u32, saxpy.registers), (0x20, 43));
}

#[test]
fn yield_and_reuse_flip_together() {
    // nvdisasm's `FFMA R6, R6, R8.reuse, R9.reuse`, and the same with both cleared.
    let old = Instruction::from_word(arch(90), 0x180fe200_00000009_00000008_06067223).unwrap();
    let mut control = old.control();
    control.yields = true;
    assert!(old.with_control(control).is_err());
    control.reuse = 0;
    assert_eq!(old.with_control(control).unwrap().word(), 0x000fc200_00000009_00000008_06067223);
    assert!(
        matches!(old.operands()[2], Operand::Register { register, negated: false, .. } if register.number == Some(8))
    );
    assert_eq!((old.mnemonic(), old.reads().len(), old.writes().len()), ("FFMA", 3, 1));
}
