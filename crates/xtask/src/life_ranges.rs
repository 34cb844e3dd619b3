//! Asks `nvdisasm -plr` which registers a word reads and writes.

use std::collections::BTreeSet;

use anyhow::Result;
use sass_asm::{Arch, Assembler};

use crate::tools::{Cuda, run};

/// Registers by name, such as `R4`, `UP0` and `CC0`.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Marks {
    pub reads: BTreeSet<String>,
    pub writes: BTreeSet<String>,
}

/// The register that each character of the table's rows stands for.
fn columns(head: &[&str]) -> Vec<Option<String>> {
    let mut files = Vec::new();
    for title in head[0].split('|') {
        let file = match title.trim() {
            "GPR" => "R",
            "UGPR" => "UR",
            "PRED" => "P",
            "UPRED" => "UP",
            other => other,
        };
        files.extend(std::iter::repeat_n(file, title.len() + 1));
    }
    let column = |(at, file): (usize, &&str)| {
        let digits: String = head[1..].iter().filter_map(|row| row.get(at..=at)).collect();
        Some(format!("{file}{}", digits.trim().parse::<u16>().ok()?))
    };
    files.iter().enumerate().map(column).collect()
}

/// For each function of a listing with life ranges, each instruction's address, text and marks.
pub fn parse(listing: &str) -> Vec<Vec<(u64, String, Marks)>> {
    let (mut functions, mut head, mut names) = (Vec::<Vec<_>>::new(), None::<Vec<&str>>, Vec::new());
    for line in listing.lines() {
        if line.trim_start().starts_with(".section\t.text.") {
            functions.push(Vec::new());
        }
        let Some((code, row)) = line.rsplit_once("// ") else { continue };
        match (&mut head, row.starts_with('+')) {
            (None, true) => head = Some(Vec::new()),
            (Some(rows), true) if rows.is_empty() => {}
            (Some(_), true) => names = columns(&head.take().unwrap_or_default()),
            (Some(rows), false) if code.trim().is_empty() => rows.push(row),
            _ => {
                head = None;
                let Some(line) = crate::nvdisasm::listing(code).next() else { continue };
                let with = |marks: &str| {
                    row.chars()
                        .zip(&names)
                        .filter(|pair| marks.contains(pair.0))
                        .filter_map(|pair| pair.1.clone())
                        .collect()
                };
                let marks = Marks { reads: with("vx"), writes: with("^x") };
                functions
                    .last_mut()
                    .into_iter()
                    .for_each(|function| function.push((line.address, line.text.clone(), marks.clone())));
            }
        }
    }
    functions
}

/// The text and marks of each word, where nvdisasm gives them. No word may branch.
pub fn of_words(arch: Arch, words: &[u128]) -> Result<Vec<Option<(String, Marks)>>> {
    let lines: String = words.iter().map(|word| format!(".inst {word:#x}\n")).collect();
    let source = format!(".kernel: k\n.registers 253\n.unchecked_registers\n{lines}--:--:-:-:Y:5 EXIT;");
    let cubin = Assembler::new()
        .arch(arch)
        .check(false)
        .abi(if arch.number() < 75 { 7 } else { 8 })
        .assemble(&source)?
        .bytes;
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, cubin)?;
    let mut nvdisasm = Cuda::for_words(arch.number()).command("nvdisasm");
    let (listing, _) = run(nvdisasm.args(["-c", "-novliw", "-lrm", "narrow"]).arg(file.path()))?;
    let mut answers = vec![None; words.len()];
    for (address, text, marks) in parse(&listing).into_iter().flatten() {
        answers
            .get_mut(arch.index_at(address))
            .into_iter()
            .for_each(|answer| *answer = Some((text.clone(), marks.clone())));
    }
    Ok(answers)
}
