//! What points into the code follows an inserted instruction, or the user is told.

use sass_asm::Assembler;

use crate::{cubin, edit, elf, errors, source, with_warnings};

const NOP: &str = "--:--:-:-:-:1 NOP;\n";

/// The fixture, and the same with a `NOP` before the second instruction of its first function.
fn grown(name: &str) -> (Vec<u8>, Vec<u8>) {
    (
        cubin(name),
        sass_asm::assemble(&edit(&source(name), "/*0010*/", NOP)).unwrap_or_else(|error| panic!("{error}")),
    )
}

fn moved(offsets: Vec<u32>) -> Vec<u32> {
    assert!(!offsets.is_empty());
    offsets.into_iter().map(|offset| offset + 16).collect()
}

/// The immediates of the `MOV`s, and whether each is in `wanted`.
fn moves(words: &[u128], wanted: &[u32]) -> Vec<u32> {
    words
        .iter()
        .filter(|&&word| word & 0xfff == 0x802)
        .map(|word| (word >> 32) as u32)
        .filter(|number| wanted.contains(number))
        .collect()
}

#[test]
fn jump_tables_and_their_bases_follow() {
    for name in ["jump_table.12.9.sm_86", "jump_table.11.8.sm_90"] {
        let (old, new) = grown(name);
        let table = |cubin| elf::numbers(elf::section(cubin, ".nv.constant2.jump_table"));
        assert_eq!(table(&new), moved(table(&old)), "{name}");
        assert_eq!(elf::attribute(&new, "jump_table", 0x1c), moved(elf::attribute(&old, "jump_table", 0x1c)));
        let jump = elf::attribute(&new, "jump_table", 0x34)[0];
        assert_eq!(jump, elf::attribute(&old, "jump_table", 0x34)[0] + 16);
        let word = elf::words(&new, "jump_table")[jump as usize / 16];
        let distance = if name.ends_with("86") {
            (word >> 32) as i32
        } else {
            ((word >> 34) as i32) << 10 | ((word >> 16) as i32 & 0xff) << 2
        };
        assert_eq!((word & 0xfff, distance), (0x949, -(jump as i32 + 16)), "{name}");
    }
}

#[test]
fn return_addresses_and_subroutines_follow() {
    for name in ["calls.12.9.sm_86", "calls.13.5.sm_90"] {
        let (old, new) = grown(name);
        assert_eq!(elf::symbol(&new, b"$single$_Z3mixii").0, elf::symbol(&old, b"$single$_Z3mixii").0 + 16);
        let words = elf::words(&new, "single");
        let after_calls: Vec<u32> =
            (1..).zip(&words).filter(|(_, word)| *word & 0xfff == 0x944).map(|(next, _)| next * 16).collect();
        assert_eq!((moves(&words, &after_calls), after_calls.len()), (after_calls, 1), "{name}");
    }
}

#[test]
fn the_offsets_around_a_call_of_printf_follow() {
    let (old, new) = grown("printf.12.9.sm_86");
    let calls = elf::attribute(&new, "hello", 0x46);
    assert_eq!(calls, moved(elf::attribute(&old, "hello", 0x46)));
    let words = elf::words(&new, "hello");
    let counters = (0..).zip(&words).filter(|(_, word)| *word & 0xfff == 0x34e).map(|(index, _)| index * 16);
    let wanted: Vec<u32> = calls.iter().map(|call| call + 16).chain(counters).collect();
    assert_eq!((moves(&words, &wanted).len(), wanted.len()), (6, 6));
}

#[test]
fn relocations_and_their_addends_follow() {
    let (old, new) = grown("relocatable.12.9.sm_86");
    let offsets_and_addends = |cubin| {
        elf::numbers(elf::section(cubin, ".rela.text._Z4herei"))
            .chunks(6)
            .flat_map(|entry| [entry[0], entry[4]])
            .collect()
    };
    assert_eq!(offsets_and_addends(&new), moved(offsets_and_addends(&old)));
}

#[test]
fn frames_and_padding_follow() {
    let old = cubin("plain.12.9.sm_86");
    let new = sass_asm::assemble(&edit(&source("plain.12.9.sm_86"), "/*0010*/", &NOP.repeat(8))).unwrap();
    assert_eq!(elf::symbol(&new, b"mixed").1, elf::symbol(&old, b"mixed").1 + 128);
    let frames = |cubin| elf::section(cubin, ".debug_frame");
    // The first frame's length, and its second advance in units of 4.
    assert_eq!((frames(&old)[0x4c..0x4e].to_vec(), frames(&old)[0x5a]), (vec![0x80, 1], 0x34));
    assert_eq!((frames(&new)[0x4c..0x4e].to_vec(), frames(&new)[0x5a]), (vec![0, 2], 0x54));
}

#[test]
fn what_cannot_follow_is_an_error_with_a_way_out() {
    // A variable that holds a subroutine's offset may be a pointer, or a number by chance.
    let text = edit(
        &source("indirect_call.12.9.sm_86"),
        ".global: ops",
        ".global: size\n.word offset(dispatch+$dispatch$_Z6negatei), 0\n.global: ops",
    );
    let text = edit(&sass_asm::disassemble(&crate::built(&text)).unwrap(), "/*0010*/", NOP);
    assert!(errors(&text).contains("calls through pointers"));
    let unpinned: String =
        text.lines().filter(|line| !line.starts_with(".pin")).flat_map(|line| [line, "\n"]).collect();
    assert_eq!(
        sass_asm::assemble(&unpinned).unwrap(),
        Assembler::new().allow_stale(true).assemble(&text).unwrap().bytes
    );
}

#[test]
fn source_lines_follow() {
    let sources = |cubin: &[u8]| {
        let text = sass_asm::Disassembler::new().annotate(true).disassemble(cubin).unwrap().text;
        let code = text.lines().filter(|line| line.starts_with("/*") && !line.contains("NOP"));
        code.map(|line| line.split(" # ").nth(1).unwrap().split(" |").next().unwrap().to_string())
            .collect::<Vec<_>>()
    };
    let (old, new) = grown("lineinfo.13.5.sm_89");
    assert_eq!(sources(&new), sources(&old));
    assert!(
        sources(&old).iter().all(|place| place.starts_with("lineinfo.cu:"))
            && sources(&old)[0] != sources(&old)[9]
    );
}

#[test]
fn an_edited_cubin_loses_mercury() {
    let has_mercury =
        |cubin: &[u8]| (elf::sections(cubin).iter().any(|section| section.0.contains("merc")), cubin[48]);
    let edited = |name| edit(&source(name), "c[0x0][0x37c]", "c[0x0][0x378]");
    assert_eq!(has_mercury(&with_warnings(&source("plain.13.5.sm_120")).0), (true, 2));
    let (linked, warnings) = with_warnings(&edited("plain.13.5.sm_120"));
    assert_eq!((has_mercury(&linked), warnings.contains("is left out")), ((false, 4), true));
    let stripped = Assembler::new().strip_mercury(true).assemble(&edited("plain.13.5.sm_120")).unwrap();
    assert_eq!((has_mercury(&stripped.bytes), stripped.warnings.len()), ((false, 4), 0));
    let (unlinked, warnings) = with_warnings(&edited("relocatable.13.5.sm_120"));
    assert_eq!((has_mercury(&unlinked), warnings.contains("is left out")), ((false, 4), true));
    let (renumbered, _) = with_warnings(&edit(
        &source("plain.13.5.sm_120"),
        ".kernel: mixed",
        ".global: more\n.zero 4\n.kernel: mixed",
    ));
    assert_eq!(has_mercury(&renumbered), (false, 4));
}
