//! Compares the modelled cycles of hot loops, as ptxas schedules them and as the passes do.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::prelude::*;
use sass_encode::{Flow, Machine};
use sass_sched::{Effort, Round};

use super::assemble_anew;
use crate::functions::{self, Function};
use crate::passes::stripped;
use crate::tools::{Cuda, ensure_made, root, run, store};

const ARCHITECTURES: [u16; 4] = [80, 86, 90, 120];
const WARPS: [usize; 3] = [1, 2, 4];
/// The most that ours may take of ptxas's cycles, in the geometric mean and in any loop.
const MOST: [f64; 2] = [1.01, 1.05];
pub const REWRITES: [&str; 3] = ["filled in", "only the loop filled in", "reordered"];

struct Loop {
    name: String,
    /// For each rewrite and count of warps, our cycles by ptxas's.
    ratios: [[f64; WARPS.len()]; REWRITES.len()],
}

pub struct Report {
    arch: u16,
    loops: Vec<Loop>,
}

impl Loop {
    fn worst(&self) -> f64 {
        self.ratios.as_flattened().iter().copied().fold(0.0, f64::max)
    }
}

impl Report {
    /// The geometric mean of a rewrite's ratios, and the largest.
    fn figures(&self, rewrite: usize) -> [f64; 2] {
        let all = || self.loops.iter().flat_map(|own| own.ratios[rewrite]);
        [(all().map(f64::ln).sum::<f64>() / all().count() as f64).exp(), all().fold(0.0, f64::max)]
    }

    pub fn row(&self) -> String {
        let cells = (0..REWRITES.len())
            .map(|own| self.figures(own))
            .map(|[mean, worst]| format!(" {mean:.3} | {worst:.3} |"));
        format!("| sm_{} | {} |{}", self.arch, self.loops.len(), cells.collect::<String>())
    }

    pub fn faults(&self) -> Vec<String> {
        let means = (0..REWRITES.len()).filter(|&own| self.figures(own)[0] > MOST[0]);
        let slow = self.loops.iter().filter(|own| own.worst() > MOST[1]);
        means
            .map(|own| format!("sm_{}: the loops are slower than ptxas's when {}", self.arch, REWRITES[own]))
            .chain(slow.map(|own| format!("{}: {:.2?} of ptxas's cycles", own.name, own.ratios)))
            .collect()
    }
}

/// The cubin of `tests/timing/NAME.cu`.
pub(super) fn compiled(name: &str, arch: u16) -> Result<PathBuf> {
    let (source, folder) =
        (root().join(format!("tests/timing/{name}.cu")), store().join(format!("loops/{name}-{arch}")));
    let path = folder.join(format!("{name}.sm_{arch}.cubin"));
    ensure_made(&folder, &std::fs::read_to_string(&source)?, || {
        let flags = ["-std=c++17", "-cubin", &format!("-arch=sm_{arch}"), "-o"];
        run(Cuda::V13.command("nvcc").args(flags).arg(&path).arg(&source)).map(drop)
    })?;
    Ok(path)
}

/// The last loop of a function.
pub(super) fn hot_loop(function: &Function) -> Result<Range<usize>> {
    let back = |end: usize| Some(function.cfg.targets(end).find(|&start| start < end)?..end + 1);
    let is_branch = |&end: &usize| function.ops[end].effects.flow == Flow::Branch;
    (0..function.words.len())
        .rev()
        .filter(is_branch)
        .find_map(back)
        .with_context(|| format!("{} has no loop", function.name))
}

/// The text with each instruction line replaced by what `line` makes of it, its function's index and its position.
fn rewritten(text: &str, mut line: impl FnMut(&str, usize, usize) -> String) -> String {
    let (mut functions, mut position) = (0, 0);
    let each = text.split_inclusive('\n').map(|own| {
        if own.starts_with(".kernel:") {
            (functions, position) = (functions + 1, 0);
        }
        if own.starts_with("/*") {
            position += 1;
            line(own, functions - 1, position - 1)
        } else {
            own.into()
        }
    });
    each.collect()
}

/// The text with each stretch between labels and jumps marked for reordering.
fn in_blocks(text: &str, functions: &[Function]) -> String {
    let marked =
        rewritten(text, |line, function, position| match functions[function].ops[position].effects.flow {
            Flow::Next => format!(".schedule\n{line}.end_schedule\n"),
            _ => line.into(),
        });
    marked.replace(".end_schedule\n.schedule\n", "")
}

/// The text with the control codes and reuse flags of one loop of each function left to the assembler.
pub(super) fn with_open_loops(text: &str, loops: &[Range<usize>]) -> String {
    rewritten(
        text,
        |line, function, position| {
            if loops[function].contains(&position) { stripped(line) } else { line.into() }
        },
    )
}

fn judge_file(path: &Path) -> Result<Vec<Loop>> {
    let (old, text) = (functions::read(path)?, sass_asm::disassemble(&std::fs::read(path)?)?);
    let loops = old.iter().map(hot_loop).collect::<Result<Vec<_>>>()?;
    let sources = [stripped(&text), with_open_loops(&text, &loops), stripped(&in_blocks(&text, &old))];
    let new = sources
        .iter()
        .map(|source| functions::of_cubin(path, &assemble_anew(source)?))
        .collect::<Result<Vec<_>>>()?;
    let of_loop = |(index, positions): (usize, &Range<usize>)| {
        let cycles = |function: &Function, warps| {
            Round::new(function.timeline(), Machine::of(function.arch), positions.clone())
                .time(warps, Effort::Thorough)
                .cycles
        };
        let theirs = WARPS.map(|warps| (warps, cycles(&old[index], warps)));
        let ratios =
            std::array::from_fn(|own| theirs.map(|(warps, theirs)| cycles(&new[own][index], warps) / theirs));
        Loop { name: old[index].name.clone(), ratios }
    };
    Ok(loops.iter().enumerate().map(of_loop).collect())
}

pub fn judge() -> Result<Vec<Report>> {
    ARCHITECTURES
        .par_iter()
        .map(|&arch| Ok(Report { arch, loops: judge_file(&compiled("hot_loops", arch)?)? }))
        .collect()
}
