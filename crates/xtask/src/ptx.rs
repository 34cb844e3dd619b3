//! Lists of PTX lines in a short notation, and many small kernels built at once.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};

use crate::tools::Cuda;

/// The lines that are no comments, each with its number.
pub fn lines(list: &str) -> impl Iterator<Item = (&str, usize)> {
    list.lines().zip(1..).filter(|(text, _)| !text.is_empty() && !text.starts_with('#'))
}

/// Every line that `text` stands for.
pub fn expand(text: &str) -> Vec<String> {
    alternatives(&vectors(text))
}

/// Every choice of the `<a|b>` alternatives. A `|` before a `%p` is PTX's own.
fn alternatives(text: &str) -> Vec<String> {
    let Some((before, (choices, after))) =
        text.split_once('<').and_then(|(before, rest)| Some((before, rest.split_once('>')?)))
    else {
        return vec![text.into()];
    };
    let choices = choices.replace("||%p", "|\0%p");
    let each = |choice: &str| {
        alternatives(after)
            .into_iter()
            .map(|rest| format!("{before}{}{rest}", choice.replace('\0', "|")))
            .collect::<Vec<_>>()
    };
    choices.split('|').flat_map(each).collect()
}

/// Writes out each `%r{0-3}`.
fn vectors(text: &str) -> String {
    let written_out = |piece: &str| {
        let (letter, rest) = piece.split_once('{').filter(|(letter, _)| letter.len() == 1)?;
        let (range, rest) = rest.split_once('}')?;
        let (first, last) = range.split_once('-')?;
        let numbers = first.parse::<u8>().ok()?..=last.parse().ok()?;
        let registers: Vec<String> = numbers.map(|number| format!("%{letter}{number}")).collect();
        Some(format!("{{{}}}{rest}", registers.join(", ")))
    };
    let mut pieces = text.split('%');
    let start = pieces.next().unwrap_or_default().to_string();
    pieces.fold(start, |all, piece| all + &written_out(piece).unwrap_or_else(|| format!("%{piece}")))
}

/// The newest release that has `target`, which is spelt as in `90a`.
pub fn newest_for(target: &str) -> Cuda {
    let is_old = target.trim_end_matches('a').parse().is_ok_and(|arch: u16| arch < 75 || arch == 101);
    if is_old { Cuda::V12 } else { Cuda::V13 }
}

/// Builds those of `cases` that ptxas takes for `target`, and returns them. `kernel` gives each on one line, from its index.
/// They go to one cubin or several, whose paths start with `stem`.
pub fn build<'a, T>(
    mut cases: Vec<&'a T>,
    kernel: &dyn Fn(usize, &T) -> String,
    (cuda, target): (Cuda, &str),
    stem: &Path,
) -> Result<Vec<&'a T>> {
    const HEADER_LINES: usize = 3;
    let version = if cuda == Cuda::V12 { "8.8" } else { "9.4" };
    let (scratch, cubin) = (tempfile::tempdir()?, format!("{}.sm_{target}.cubin", stem.display()));
    while !cases.is_empty() {
        let kernels: String = cases.iter().enumerate().map(|(index, case)| kernel(index, case)).collect();
        std::fs::write(
            scratch.path().join("list.ptx"),
            format!(".version {version}\n.target sm_{target}\n.address_size 64\n{kernels}"),
        )?;
        let mut ptxas = cuda.command("ptxas");
        let output = ptxas
            .current_dir(&scratch)
            .args([&format!("-arch=sm_{target}"), "list.ptx", "-o", &cubin])
            .output()
            .context("cannot run ptxas")?;
        if output.status.success() {
            break;
        }
        let errors = String::from_utf8_lossy(&output.stderr);
        let place = |line: &str| line.split_once("line ")?.1.split_once(';')?.0.parse::<usize>().ok();
        let refused: BTreeSet<usize> = errors
            .lines()
            .filter(|line| line.contains("; error") || line.contains("; fatal"))
            .filter_map(place)
            .collect();
        // ptxas crashes on a few of them, or fails without naming a line. Halving finds those.
        if refused.is_empty() {
            let halves = cases.chunks(cases.len().div_ceil(2)).zip(0..).filter(|_| cases.len() > 1);
            let built = halves.map(|(half, index)| {
                build(half.to_vec(), kernel, (cuda, target), Path::new(&format!("{}{index}", stem.display())))
            });
            return built.collect::<Result<Vec<_>>>().map(|cases| cases.concat());
        }
        cases = cases
            .into_iter()
            .zip(HEADER_LINES + 1..)
            .filter(|(_, line)| !refused.contains(line))
            .map(|pair| pair.0)
            .collect();
    }
    Ok(cases)
}
