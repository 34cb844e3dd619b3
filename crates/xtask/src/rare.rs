//! Compiles the rare PTX instructions of `tests/forms/rare.txt`, each as a kernel of its own.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::tools::Cuda;

/// Each architecture, with the variant that has most instructions.
const TARGETS: &str = "50 52 53 60 61 62 70 72 75 80 86 87 88 89 90a 100a 101a 103a 107a 110a 120a 121a";
/// The register classes: a letter, and a width in bits.
const CLASSES: [(char, u32); 4] = [('p', 32), ('h', 16), ('r', 32), ('d', 64)];
const REGISTERS: usize = 16;

struct Case {
    line: usize,
    body: String,
    is_uniform: bool,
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
    let mut text = text.to_string();
    for (letter, _) in CLASSES {
        for (first, last) in
            (0..REGISTERS).flat_map(|first| (first..REGISTERS).map(move |last| (first, last)))
        {
            let short = format!("%{letter}{{{first}-{last}}}");
            if text.contains(&short) {
                text = text.replace(
                    &short,
                    &format!(
                        "{{{}}}",
                        (first..=last)
                            .map(|number| format!("%{letter}{number}"))
                            .collect::<Vec<_>>()
                            .join(", ")
                    ),
                );
            }
        }
    }
    text
}

fn cases(list: &str) -> Vec<Case> {
    let lines = list.lines().zip(1..).filter(|(text, _)| !text.is_empty() && !text.starts_with('#'));
    let each = |(text, line): (&str, usize)| {
        let kinds = if text.starts_with("uniform ") { &[false, true][..] } else { &[false] };
        let bodies = alternatives(&vectors(text.trim_start_matches("uniform ")));
        bodies.into_iter().flat_map(move |body| {
            kinds.iter().map(move |&is_uniform| Case { line, body: body.clone(), is_uniform })
        })
    };
    lines.flat_map(each).collect()
}

/// The kernel on one line, so that an error's line number is the kernel's.
fn kernel(name: usize, case: &Case) -> Result<String> {
    let words: BTreeSet<&str> = case.body.split(|c: char| !c.is_ascii_alphanumeric() && c != '%').collect();
    let (mut loads, mut stores) = (String::new(), String::new());
    let all = CLASSES
        .into_iter()
        .flat_map(|(letter, width)| (0..REGISTERS).map(move |number| (format!("%{letter}{number}"), width)));
    for ((register, width), offset) in
        all.filter(|(register, _)| words.contains(register.as_str())).zip((0..).step_by(8))
    {
        let held = if register.starts_with("%p") { "%flag" } else { &register };
        match case.is_uniform {
            true => write!(loads, "ld.param.b{width} {held}, [given+{offset}]; ")?,
            false => write!(loads, "ld.global.b{width} {held}, [%own+{offset}]; ")?,
        }
        if held == "%flag" {
            write!(loads, "setp.ne.b32 {register}, %flag, 0; ")?;
            write!(stores, "selp.b32 %flag, 7, 9, {register}; ")?;
        }
        write!(stores, "st.global.b{width} [%own+{}], {held}; ", offset + 256)?;
    }
    Ok(format!(
        ".visible .entry line_{}_{name}(.param .u64 memory, .param .align 8 .b8 given[192]) {{ \
         .reg .pred %p<16>; .reg .b16 %h<16>; .reg .b32 %r<16>, %flag; .reg .b64 %d<16>, %own; \
         ld.param.u64 %own, [memory]; mov.u32 %flag, %tid.x; mad.wide.u32 %own, %flag, 512, %own; {loads}{} {stores}ret; }}\n",
        case.line, case.body
    ))
}

/// Builds the cases that ptxas takes for `target`, in one cubin or several, and returns their lines.
fn build(mut cases: Vec<&Case>, target: &str, part: &str, folder: &Path) -> Result<BTreeSet<usize>> {
    const HEADER_LINES: usize = 3;
    let name = format!("rare{part}.sm_{target}.cubin");
    let is_old = target.trim_end_matches('a').parse().is_ok_and(|arch: u16| arch < 75 || arch == 101);
    let (cuda, version) = if is_old { (Cuda::V12, "8.8") } else { (Cuda::V13, "9.4") };
    let (scratch, cubin) = (tempfile::tempdir()?, folder.join(&name));
    while !cases.is_empty() {
        let kernels: String =
            cases.iter().enumerate().map(|(index, case)| kernel(index, case)).collect::<Result<_>>()?;
        std::fs::write(
            scratch.path().join("rare.ptx"),
            format!(".version {version}\n.target sm_{target}\n.address_size 64\n{kernels}"),
        )?;
        let mut ptxas = cuda.command("ptxas");
        let output = ptxas
            .current_dir(&scratch)
            .args([&format!("-arch=sm_{target}"), "rare.ptx", "-o"])
            .arg(&cubin)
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
            let built =
                halves.map(|(half, index)| build(half.to_vec(), target, &format!("{part}{index}"), folder));
            return built.collect::<Result<Vec<_>>>().map(|lines| lines.into_iter().flatten().collect());
        }
        cases = cases
            .into_iter()
            .zip(HEADER_LINES + 1..)
            .filter(|(_, line)| !refused.contains(line))
            .map(|pair| pair.0)
            .collect();
    }
    Ok(cases.iter().map(|case| case.line).collect())
}

pub fn compile(list: &str, folder: &Path) -> Result<()> {
    let cases = cases(list);
    let targets: Vec<&str> = TARGETS.split(' ').collect();
    let built: Vec<BTreeSet<usize>> = targets
        .par_iter()
        .map(|target| build(cases.iter().collect(), target, "", folder))
        .collect::<Result<_>>()?;
    let dead: BTreeSet<usize> = cases
        .iter()
        .map(|case| case.line)
        .filter(|line| built.iter().all(|lines| !lines.contains(line)))
        .collect();
    ensure!(dead.is_empty(), "no target takes lines {dead:?} of the rare instructions");
    Ok(())
}
