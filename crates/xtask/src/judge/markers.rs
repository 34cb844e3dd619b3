//! Puts markers into compiled code at random places, in text and through the library, and takes them out again.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use regex::Regex;
use sass_asm::{Assembler, Cubin, Instruction, Verdict};

use super::moved::{self, Counts, MARK};
use super::reading::dump;
use crate::corpus::{self, file_name};

/// Every run has these, on every architecture.
const KERNELS: [&str; 6] = ["jump_table.", "calls.", "printf.", "lineinfo.", "debug.", "relocatable."];
/// The judge must see each of these move.
const KINDS: usize = 15;
const LARGEST_DRAWN: u64 = 300_000;
/// Rows take up numbers of labels too.
static LABEL: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\bL_\d+").expect("a valid pattern"));

/// Fails unless two cubins differ at most in how their line tables say the same of each instruction that is no marker.
fn require_equivalent(a: &[u8], b: &[u8]) -> Result<()> {
    let [a_lines, b_lines] = [a, b].map(|own| {
        let text = sass_asm::disassemble(own)?;
        let blocks =
            text.split("\n\n").filter(|own| !own.starts_with(".layout") && !own.contains("debug_line"));
        let lines = blocks.flat_map(str::lines).filter(|own| !own.contains(&format!("{MARK:#x}")));
        anyhow::Ok(lines.map(|own| LABEL.replace_all(own, "").into_owned()).collect::<Vec<_>>())
    });
    let (a_lines, b_lines) = (a_lines?, b_lines?);
    ensure!(a_lines == b_lines, "{:?}", a_lines.iter().zip(&b_lines).find(|pair| pair.0 != pair.1));
    let diff = sass_asm::diff(a, b)?;
    ensure!(diff.is_within(Verdict::Identical), "{diff}");
    Ok(())
}

/// Returns false if the edit is refused, because something cannot follow it.
fn try_file(arch: u16, path: &Path, random: &mut fastrand::Rng, counts: &mut Counts) -> Result<bool> {
    let (old, assembler) = (std::fs::read(path)?, Assembler::new().check(false));
    let marker = format!("--:--:-:-:-:1 {} RZ, {MARK:#x};\n", if arch < 70 { "MOV32I" } else { "MOV" });
    let (source, mut typed) = (sass_asm::disassemble(&old)?, Cubin::load(&old)?);
    typed.check(false);
    let (mut text, mut kernels, mut index) = (String::new(), typed.kernels_mut(), 0);
    let (mut kernel, instruction) = (None, Instruction::parse(format!("sm_{arch}").parse()?, &marker)?);
    for line in source.split_inclusive('\n') {
        if line.starts_with(".kernel:") || line.starts_with(".function:") {
            (kernel, index) = (kernels.next(), 0);
        }
        if let Some(kernel) = kernel.as_mut().filter(|_| line.contains("*/ ") && !line.starts_with('.')) {
            for _ in 0..[1, 3].get(random.usize(..16)).copied().unwrap_or(0) {
                text += &marker;
                kernel.insert(index, instruction)?;
                index += 1;
            }
            index += 1;
        }
        text += line;
    }
    drop(kernels);
    let new = match assembler.assemble(&text) {
        Err(error) if source.contains("\n.pin ") && error.to_string().contains("delete this line") => {
            ensure!(typed.write().is_err(), "the library takes an edit that the assembler refuses");
            return Ok(false);
        }
        outcome => outcome?.bytes,
    };
    let (of_text, new) = (new, typed.write()?.bytes);
    // Where lines have `.loc`, the assembler makes an edited function's rows anew.
    let require_same = |a: &[u8], b: &[u8]| {
        ensure!(a == b || source.contains(" .loc("), "the bytes differ");
        if a == b { Ok(()) } else { require_equivalent(a, b) }
    };
    require_same(&new, &of_text).context("the library and the assembler give different files")?;
    moved::judge(arch, &old, &new, dump, counts)?;
    let cleaned: String = sass_asm::disassemble(&new)?
        .split_inclusive('\n')
        .filter(|line| !line.contains(&format!("{MARK:#x}")))
        .collect();
    let was_dropped = source.contains("\n.mercury ") && text != source;
    let wanted =
        if was_dropped { assembler.clone().strip_mercury(true).assemble(&source)?.bytes } else { old };
    require_same(&assembler.assemble(&cleaned)?.bytes, &wanted)
        .context("without the markers it is not the file that it was")?;
    Ok(true)
}

/// Tries `KERNELS` and `more` other files on each architecture.
pub fn all(architectures: &[u16], seed: u64, more: usize) -> Result<()> {
    let run = |&arch: &u16| {
        let mut random = fastrand::Rng::with_seed(seed << 8 | u64::from(arch));
        let mut files = corpus::cubins(&corpus::directory(), arch)?;
        files.retain(|path| {
            !file_name(path).starts_with("libcublas")
                && path.metadata().is_ok_and(|file| (2000..LARGEST_DRAWN).contains(&file.len()))
        });
        random.shuffle(&mut files);
        let named = KERNELS.iter().filter_map(|start| {
            files.iter().find(|path| file_name(path).starts_with(start) && !file_name(path).contains("-O0"))
        });
        let (chosen, mut counts): (Vec<&PathBuf>, _) =
            (named.chain(files.iter().take(more)).collect(), Counts::new());
        for path in chosen {
            let is_done = try_file(arch, path, &mut random, &mut counts)
                .with_context(|| format!("markers in {}, seed {seed}", file_name(path)));

            *counts.entry(if is_done? { "files judged" } else { "files refused" }).or_default() += 1;
        }
        anyhow::Ok(counts)
    };
    let mut total = Counts::new();
    for (what, count) in
        architectures.par_iter().with_max_len(1).map(run).collect::<Result<Vec<_>>>()?.into_iter().flatten()
    {
        *total.entry(what).or_default() += count;
    }
    total.retain(|_, count| *count > 0);
    println!("after markers were put in, these had moved as they should: {total:?}");
    ensure!(
        total.keys().filter(|what| **what != "files refused").count() >= KINDS || architectures.len() < 22,
        "some kind of thing never moved"
    );
    Ok(())
}
