//! Listings as people get them from CUDA's older and newer tools, from Triton, Compiler Explorer and Nsight Compute.

use std::io::Read;

use sass_asm::{Assembler, Container, DiagnosticCode};

use crate::command::run;
use crate::{arch, built, cubin, edit, elf, errors, fragment, fragments, lines, listing, users_file};

/// The hex of a listing, in its order.
fn hex(listing: &str) -> Vec<u8> {
    let words = listing.split("/* 0x").skip(1).map(|rest| u64::from_str_radix(&rest[..16], 16).unwrap());
    words.flat_map(u64::to_le_bytes).collect()
}

fn code(assembler: Assembler, text: &str) -> Vec<u8> {
    elf::code(&assembler.assemble(text).unwrap_or_else(|error| panic!("{error}")).bytes)[0].1.to_vec()
}

#[test]
fn the_notes_of_cuda_12_8_are_control_codes() {
    let text = users_file("listing-12.8.txt");
    let bare: String = text.lines().flat_map(|line| [line.split("/* 0x").next().unwrap(), "\n"]).collect();
    assert_eq!([code(fragments(), &text), code(fragments(), &bare)], [hex(&text), hex(&text)]);
    let (edited, warnings) = crate::with_warnings(&edit(&text, "?trans7", "?trans9"));
    assert!(lines(&edited)[1].starts_with("--:--:-:1:-:9 S2R") && warnings.contains("another control code"));
}

#[test]
fn a_pair_of_cuda_8_may_span_a_control_word() {
    let text = users_file("listing-old-pair.txt");
    assert_eq!(code(fragments(), &text), hex(&text));
}

#[test]
fn tritons_listing_names_its_kernel() {
    let cubin = Assembler::new()
        .arch(arch(90))
        .allow(DiagnosticCode::ShortStall)
        .assemble(&users_file("triton-listing.sass"))
        .unwrap()
        .bytes;
    assert_eq!(elf::code(&cubin)[0].0, ".text.lane");
    assert_eq!(
        lines(&cubin),
        ["--:--:-:1:-:1 S2R R0, SR_TID.X;", "--:01:-:-:-:5 EXIT;", "--:--:-:-:Y:0 BRA `(L_0);"]
    );
}

#[test]
fn lines_with_no_semicolon_are_a_listing() {
    let (explorer, nsight) = (users_file("compiler-explorer.txt"), users_file("nsight.txt"));
    let native: String = explorer
        .lines()
        .skip(2)
        .map(|line| format!("{line}{}\n", if line.ends_with(':') { "" } else { ";" }))
        .collect();
    let rows = || nsight.lines().skip(1).map(|line| line.split_once(' ').unwrap());
    let table = "\"Kernel Name\",\"k(float *, int)\",\n\"Address\",\"Source\",\"# Samples\"\n".to_string()
        + &rows().map(|(address, text)| format!("\"{address}\",\"{text}\",\"3\"\n")).collect::<String>();
    let copied: String = rows()
        .map(|(address, text)| format!("0000{} {}\t{text}\t3\n", &address[2..6], &address[6..]))
        .collect();
    let wanted = code(fragments().arch(arch(86)), &native);
    for text in [&explorer, &edit(&explorer, "k:", "k(float*, int):"), &nsight, &table, &copied] {
        assert_eq!(code(fragments().arch(arch(86)), text), wanted, "{text}");
        // It reads parameters, which it does not declare.
        let error = Assembler::new().arch(arch(86)).assemble(text).unwrap_err();
        assert_eq!(error.diagnostics()[0].code(), DiagnosticCode::IncompleteListing);
        assert_eq!(
            elf::code(&built(&Assembler::new().arch(arch(86)).convert(text).unwrap().text))[0].1,
            wanted
        );
    }
    let far = fragments().arch(arch(86)).assemble(&edit(&nsight, "BRA 0x7f3a5b25a110", "BRA 0x7f3a00000000"));
    assert!(far.unwrap_err().to_string().contains("outside its function"));
}

#[test]
fn a_long_listing_is_not_kept_whole() {
    let (other, wanted) = (listing("plain.12.9.sm_50"), listing("calls.12.9.sm_86"));
    let stream = std::iter::repeat_n(other.as_bytes(), 200)
        .fold(Box::new(&b""[..]) as Box<dyn Read>, |all, more| Box::new(all.chain(more)));
    let assembler = fragments().arch(arch(86));
    let text = assembler.read_source(stream.chain(wanted.as_bytes()).chain(wanted.as_bytes())).unwrap();
    assert!(text.len() < 2 * wanted.len() + 200 * other.len() / 4);
    assert_eq!(text.lines().count(), 200 * other.lines().count() + 2 * wanted.lines().count());
    assert_eq!(assembler.assemble(&text).unwrap().bytes, fragment(&wanted));
}

#[test]
fn one_function_is_chosen_from_a_listing() {
    let (folder, original) = (tempfile::tempdir().unwrap(), cubin("plain.12.9.sm_86"));
    let text =
        [listing("plain.12.9.sm_50"), listing("calls.12.9.sm_86"), listing("plain.12.9.sm_86")].concat();
    let (section, words) = elf::code(&original).remove(0);
    let name = &section[".text.".len()..];
    let choose = |name: &str| {
        run(
            folder.path(),
            &["asm", "-", "--raw", "--arch", "sm_86", "--kernel", name, "-o", "-"],
            text.as_bytes(),
        )
    };
    assert_eq!(choose(name).1, words);
    assert!(choose(&format!("{name}x")).2.contains(&format!("did you mean `{name}`?")));
}

#[test]
fn a_format_that_is_not_read_is_named() {
    assert!(errors(".entry k\n  [B------:R-:W-:-:S01] EXIT ;\n.endentry\n").contains("cubit"));
    assert!(errors(".entry k\n  EXIT ;\n.endentry\n").contains("cubit"));
    let library = b"MZ\x90\0\x03\0\0\0\x04\0\0\0\xff\xff\0\0";
    assert!(errors(&String::from_utf8_lossy(library)).contains("Windows"));
    assert!(Container::open(library).map(drop).unwrap_err().to_string().contains("Windows"));
}
