//! Source that people write.

use sass_asm::encode;

use crate::{arch, cubin, elf, errors, fragment, lines, source, with_warnings};

const EXAMPLE: &str = include_str!("../../examples/tally.s");

#[test]
fn the_example_has_its_relocations_data_and_attributes() {
    let (cubin, warnings) = with_warnings(EXAMPLE);
    assert_eq!(warnings, "");
    // The words that ptxas writes for these lines on sm_75.
    assert_eq!(
        elf::words(&cubin, "tally")[..2],
        [0x000fc400_00000f00_00000a00_00017a02, 0x000fe400_00000000_00000000_00047882]
    );
    let relocations: Vec<[u32; 2]> = elf::numbers(elf::section(&cubin, ".rel.text.tally"))
        .chunks(4)
        .map(|entry| [entry[0], entry[2]])
        .collect();
    assert_eq!(relocations, [[0x60, 57], [0x50, 56], [0x40, 57], [0x30, 56], [0x20, 57], [0x10, 56]]);
    assert_eq!(elf::numbers(elf::section(&cubin, ".nv.global.init")), [1, 10, 100, 1000]);
    assert_eq!(
        [&b"counter"[..], b"total", b"tally"].map(|name| elf::symbol(&cubin, name)),
        [(0, 4), (4, 4), (0, 256)]
    );
    assert_eq!(elf::attribute(&cubin, "tally", 0x1c), [0xb0]);
}

#[test]
fn names_stand_for_their_numbers() {
    let head = ".sm_86\n.constant: first\n.word 1\n.kernel: k\n.param 0, n, c[0x0][0x160], 4\n.param 1, out, c[0x0][0x168], 8\n.shared 0\n.reg sum, R5\n.reg more, P2\n";
    let tail = "\n.constant: table\n.align 16\n.float 1.5, -2, 3, 4\n";
    let cubin = |line: &str| with_warnings(&format!("{head}--:--:-:-:-:1 {line};{tail}")).0;
    let pairs = [
        ("@!P_more MOV R_sum, c[out+4]", "@!P2 MOV R5, c[0x0][0x16c]"),
        ("MOV R0, c[table+8]", "MOV R0, c[0x3][0x18]"),
        ("MOV R0, c[GRID_DIM_Y]", "MOV R0, c[0x0][0x10]"),
        ("MOV R0, c[0x0][0xfffc]", "MOV R0, c[0x0][-0x4]"),
        ("LDS R0, [R1-8]", "LDS R0, [R1+-0x8]"),
        ("IADD3 R0, R1, (4*3-13), RZ", "IADD3 R0, R1, 0xffffffff, RZ"),
    ];
    for (named, plain) in pairs {
        assert_eq!(cubin(named), cubin(plain), "{named}");
    }
    let cubin = cubin("NOP");
    assert_eq!(
        elf::numbers(elf::section(&cubin, ".nv.constant3")),
        [1, 0, 0, 0, 0x3fc0_0000, 0xc000_0000, 0x4040_0000, 0x4080_0000]
    );
    // As ptxas records a pointer that follows an `int`.
    assert_eq!(elf::attribute(&cubin, "k", 0x17), [0, 0x8_0001, 0x21_f000]);
}

#[test]
fn a_missing_descriptor_is_the_one_that_was_loaded() {
    let descriptor = |load: &str| {
        let (cubin, warnings) = with_warnings(&format!(
            ".sm_86\n.kernel: k\n--:--:-:-:-:2 {load};\n--:--:-:1:-:1 LDG.E R0, [R2.64];"
        ));
        ((elf::words(&cubin, "k")[1] >> 32) as u8, warnings.contains("UR4"))
    };
    assert_eq!([descriptor("ULDC.64 UR10, c[0x0][0x118]"), descriptor("NOP")], [(10, false), (4, true)]);
}

#[test]
fn a_lone_line_with_no_control_code_waits_for_everything() {
    // That of `ptxas -O0`, with a wait on every barrier.
    assert_eq!(encode(arch(86), "MOV R0, R1;").unwrap() >> 105, 0x1ffe0);
    assert_eq!(encode(arch(86), "FADD R0, R1.reuse, R2;").unwrap() >> 122, 1);
}

#[test]
fn an_indirect_branch_is_listed_and_a_grouped_target_is_its_control_word() {
    let (cubin, _) = with_warnings(".sm_75\n.kernel: k\nNOP;\nJMXU UR8;");
    assert_eq!(elf::attribute(&cubin, "k", 0x34), [0x10, 0, 0]);
    let (cubin, _) =
        with_warnings(".sm_61\n.kernel: k\nSSY `(L_join);\nNOP;\nSYNC `(L_join);\nL_join:\nEXIT;");
    assert_eq!(
        (elf::attribute(&cubin, "k", 0x34), elf::attribute(&cubin, "k", 0x1c)),
        (vec![0x18, 0, 1, 0x20], vec![0x28])
    );
}

#[test]
fn too_few_registers_are_an_error_unless_the_kernel_raises_its_limit() {
    let kernel =
        |count: u8, first: &str| format!(".sm_90a\n.kernel: k\n.registers {count}\n{first}\nCS2R R30, SRZ;");
    assert!(errors(&kernel(33, "")).contains("R31 needs a register count of 34"));
    for text in [
        kernel(34, ""),
        kernel(24, "USETMAXREG.TRY_ALLOC.CTAPOOL UP0, 0x28;"),
        kernel(24, ".unchecked_registers"),
    ] {
        fragment(&text);
    }
}

#[test]
fn a_kernel_from_scratch_gets_the_attributes_that_ptxas_gives_it() {
    let code: String = source("plain.12.9.sm_86")
        .split(".kernel: saxpy")
        .nth(1)
        .unwrap()
        .lines()
        .take_while(|line| !line.starts_with(".frame"))
        .filter(|line| !line.starts_with('.'))
        .flat_map(|line| [line, "\n"])
        .collect();
    let ours = fragment(&format!(
        ".sm_86\n.kernel: saxpy\n.param n, s32\n.param a, f32\n.param x, ptr\n.param y, ptr{code}"
    ));
    let theirs = cubin("plain.12.9.sm_86");
    for code in [0x17, 0x1c, 0x37] {
        assert_eq!(elf::attribute(&ours, "saxpy", code), elf::attribute(&theirs, "saxpy", code));
    }
    let summary =
        |cubin: &[u8]| sass_asm::list(cubin).unwrap().functions.into_iter().find(|own| own.name == "saxpy");
    assert_eq!(summary(&ours), summary(&theirs));
}

#[test]
fn named_shared_memory_starts_after_what_the_hardware_keeps() {
    for (number, start) in [(86, 0), (90, 0x400)] {
        let cubin = fragment(&format!(
            ".sm_{number}\n.kernel: k\n.shared flag, u8\n.shared tile, f32[8], 16\nLDS R0, [R1+tile+4];\nMOV R2, (tile+8);"
        ));
        assert!(
            lines(&cubin)[0].ends_with(&format!("[R1+{:#x}];", start + 20))
                && lines(&cubin)[1].ends_with(&format!("R2, {:#x};", start + 24))
        );
        assert_eq!(sass_asm::list(&cubin).unwrap().functions[0].shared_bytes, start + 48);
    }
}
