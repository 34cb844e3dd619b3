//! Fat binaries, as `fatbinary` makes them of two of the fixtures.

use proptest::prelude::*;
use sass_asm::{Container, Disassembler, Patcher};

use crate::{arch, cubin, edit, fixture_path, seeded};

const MODES: [(&str, Option<&str>); 3] = [("none", None), ("speed", Some("lz4")), ("size", Some("zstd"))];

fn fat_binary(mode: &str) -> Vec<u8> {
    std::fs::read(fixture_path(&format!("plain.{mode}.fatbin"))).unwrap()
}

fn contents(file: &[u8]) -> Vec<Vec<u8>> {
    let container = Container::open(file).unwrap();
    container.images().iter().map(|image| container.contents(image).unwrap().into()).collect()
}

#[test]
fn images_come_out_as_they_went_in() {
    for (mode, compression) in MODES {
        let file = fat_binary(mode);
        assert_eq!(contents(&file), [cubin("plain.13.5.sm_86"), cubin("plain.13.5.sm_120")], "{mode}");
        let container = Container::open(&file).unwrap();
        let runs = |gpu| {
            container.images().iter().map(|image| container.would_run(image, arch(gpu))).collect::<Vec<_>>()
        };
        assert_eq!(
            (container.images()[0].compression, [runs(80), runs(89), runs(121)].concat()),
            (compression, vec![false, false, true, false, false, true])
        );
    }
}

#[test]
fn a_patch_changes_one_image_and_names_the_other() {
    let source = Disassembler::new().kernel("saxpy").disassemble(&cubin("plain.13.5.sm_86")).unwrap().text;
    let added: String =
        (0..300u32).map(|index| format!("MOV RZ, {:#x};\n", index.wrapping_mul(0x9e37_79b9))).collect();
    let grown = |source: &str, name: &str| {
        source
            .split_once(name)
            .map(|(head, rest)| format!("{head}{name}{}", edit(rest, "/*0010*/", &added)))
            .unwrap()
    };
    let whole = sass_asm::assemble(&grown(&crate::source("plain.13.5.sm_86"), ".kernel: saxpy")).unwrap();
    for (mode, _) in MODES {
        let patched =
            Patcher::new("saxpy").patch(&fat_binary(mode), &grown(&source, ".kernel: saxpy")).unwrap();
        let [new, other] = &contents(&patched.bytes)[..] else { panic!("{mode}") };
        assert_eq!(
            (crate::elf::code(new), other),
            (crate::elf::code(&whole), &cubin("plain.13.5.sm_120")),
            "{mode}"
        );
        assert_eq!(sass_asm::list(new), sass_asm::list(&whole));
        let others: Vec<_> =
            patched.other_copies.iter().map(|(image, gpus)| (image.index, gpus.clone())).collect();
        assert_eq!(others, [(1, vec![arch(120), arch(121)])]);
    }
}

#[test]
fn a_source_with_only_code_keeps_the_parameters() {
    let patched = Patcher::new("saxpy")
        .patch(&cubin("plain.12.9.sm_50"), "# Kernel: saxpy\n--:-:-:-:5 EXIT;\n")
        .unwrap();
    let saxpy = sass_asm::list(&patched.bytes)
        .unwrap()
        .functions
        .into_iter()
        .find(|own| own.name == "saxpy")
        .unwrap();
    assert_eq!((saxpy.parameter_bytes, saxpy.instructions, patched.warnings.len()), (vec![4, 4, 8, 8], 6, 0));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_fat_binary_is_read_or_refused(mode in 0..3usize, place in 0..200usize, value: u8) {
        let mut file = fat_binary(MODES[mode].0);
        file[place] = value;
        match sass_asm::verify(&file) {
            Ok(verified) => prop_assert!(verified.instructions > 0),
            Err(error) => prop_assert!(!error.diagnostics()[0].message().is_empty()),
        }
    }
}
