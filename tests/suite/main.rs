//! The offline tests. Their expected values are in `tests/fixtures`, which NVIDIA's tools made, or come from those tools by hand.

mod allocation;
mod analysis;
mod bad_input;
mod command;
mod containers;
mod cycles;
mod defaults;
mod dialects;
mod differences;
mod edits;
mod elf;
mod failing_hazards;
mod first_tries;
mod following;
mod foreign_sources;
mod hazards;
mod hopper;
mod language;
mod latencies;
mod launches;
mod limits;
mod listings;
mod macros;
mod moves;
mod names;
mod ordering;
mod pasted_listings;
mod patches;
mod random_functions;
mod released;
mod round_trip;
mod saved_forms;
mod scheduling;
mod shortcuts;
mod source_positions;
mod typed;
mod validator;
mod words;

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};
use sass_asm::{Arch, Assembler, Finding, FindingKind};

/// The control code's bits in a word.
const CONTROL: u128 = 0x1_ffff << 105;

fn arch(number: u16) -> Arch {
    format!("sm_{number}").parse().unwrap()
}

fn fixture_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn cubin(name: &str) -> Vec<u8> {
    std::fs::read(fixture_path(&format!("cubins/{name}.cubin"))).unwrap()
}

/// What `cuobjdump -sass` prints for that cubin.
fn listing(name: &str) -> String {
    std::fs::read_to_string(fixture_path(&format!("cubins/{name}.txt"))).unwrap()
}

/// An input of a kind that users have.
fn users_file(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/files/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn source(name: &str) -> String {
    sass_asm::disassemble(&cubin(name)).unwrap()
}

fn cubin_names() -> Vec<String> {
    let files = std::fs::read_dir(fixture_path("cubins"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<String> = files.filter_map(|file| Some(file.strip_suffix(".cubin")?.into())).collect();
    names.sort();
    assert!(names.len() >= 30);
    names
}

/// A disassembly that leaves its control codes and reuse flags to the assembler.
fn without_control_codes(text: &str) -> String {
    let bare = |line: &str| match line.split_once("*/ ") {
        Some((head, rest)) => {
            format!("{}{}\n", &head[..head.find("/*").unwrap()], rest[14..].replace(".reuse", ""))
        }
        None => format!("{line}\n"),
    };
    text.lines().map(bare).collect()
}

/// `text` with its first `old` replaced. It must have one.
fn edit(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no `{old}` in\n{text}");
    text.replacen(old, new, 1)
}

fn errors(text: &str) -> String {
    sass_asm::assemble(text).map(drop).unwrap_err().to_string()
}

/// An assembler for a few lines, or a listing, that make no kernel which could run.
fn fragments() -> Assembler {
    use sass_asm::DiagnosticCode::*;
    let lacks =
        [MissingExit, MissingDescriptor, BeyondParameters, BeyondShared, SpecificTarget, IncompleteListing];
    lacks.into_iter().fold(Assembler::new(), Assembler::allow)
}

fn fragment(text: &str) -> Vec<u8> {
    with_warnings(text).0
}

/// The cubin of a fragment, and its warnings' messages.
fn with_warnings(text: &str) -> (Vec<u8>, String) {
    let assembled = fragments().assemble(text).unwrap_or_else(|error| panic!("{error}"));
    (assembled.bytes, assembled.warnings.iter().map(|warning| format!("{}\n", warning.message())).collect())
}

/// The lines of the only function's disassembly, each behind its control code.
fn lines(cubin: &[u8]) -> Vec<String> {
    sass_asm::disassemble(cubin)
        .unwrap()
        .lines()
        .filter_map(|line| Some(line.split_once("*/ ")?.1.into()))
        .collect()
}

/// The cubin of a text, under default settings.
fn built(text: &str) -> Vec<u8> {
    sass_asm::assemble(text).unwrap_or_else(|error| panic!("{error}"))
}

/// The kinds of what `check` finds in a few lines that read registers which nothing writes.
fn kinds(findings: Result<Vec<Finding>, sass_asm::Error>) -> Vec<FindingKind> {
    let all = findings.unwrap_or_else(|error| panic!("{error}")).into_iter().map(|own| own.kind);
    all.filter(|&kind| {
        !matches!(
            kind,
            FindingKind::UnwrittenRegister
                | FindingKind::MissingExit
                | FindingKind::MissingDescriptor
                | FindingKind::BeyondShared
        )
    })
    .collect()
}

/// Fails with every fault, so that one run shows them all.
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
