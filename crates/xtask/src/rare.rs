//! Compiles the rare PTX instructions of `tests/forms/rare.txt`, each as a kernel of its own.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use crate::ptx;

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

fn cases(list: &str) -> Vec<Case> {
    let each = |(text, line): (&str, usize)| {
        let kinds = if text.starts_with("uniform ") { &[false, true][..] } else { &[false] };
        let bodies = ptx::expand(text.trim_start_matches("uniform "));
        bodies.into_iter().flat_map(move |body| {
            kinds.iter().map(move |&is_uniform| Case { line, body: body.clone(), is_uniform })
        })
    };
    ptx::lines(list).flat_map(each).collect()
}

/// The kernel on one line, so that an error's line number is the kernel's.
fn kernel(name: usize, case: &Case) -> String {
    let words: BTreeSet<&str> = case.body.split(|c: char| !c.is_ascii_alphanumeric() && c != '%').collect();
    let (mut loads, mut stores) = (String::new(), String::new());
    let all = CLASSES
        .into_iter()
        .flat_map(|(letter, width)| (0..REGISTERS).map(move |number| (format!("%{letter}{number}"), width)));
    for ((register, width), offset) in
        all.filter(|(register, _)| words.contains(register.as_str())).zip((0..).step_by(8))
    {
        let held = if register.starts_with("%p") { "%flag" } else { &register };
        loads += &match case.is_uniform {
            true => format!("ld.param.b{width} {held}, [given+{offset}]; "),
            false => format!("ld.global.b{width} {held}, [%own+{offset}]; "),
        };
        if held == "%flag" {
            loads += &format!("setp.ne.b32 {register}, %flag, 0; ");
            stores += &format!("selp.b32 %flag, 7, 9, {register}; ");
        }
        stores += &format!("st.global.b{width} [%own+{}], {held}; ", offset + 256);
    }
    format!(
        ".visible .entry line_{}_{name}(.param .u64 memory, .param .align 8 .b8 given[192]) {{ \
         .reg .pred %p<16>; .reg .b16 %h<16>; .reg .b32 %r<16>, %flag; .reg .b64 %d<16>, %own; \
         ld.param.u64 %own, [memory]; mov.u32 %flag, %tid.x; mad.wide.u32 %own, %flag, 512, %own; {loads}{} {stores}ret; }}\n",
        case.line, case.body
    )
}

pub fn compile(list: &str, folder: &Path) -> Result<()> {
    let cases = cases(list);
    let targets: Vec<&str> = TARGETS.split(' ').collect();
    let built: Vec<Vec<&Case>> = targets
        .par_iter()
        .map(|target| {
            ptx::build(
                cases.iter().collect(),
                &kernel,
                (ptx::newest_for(target), target),
                &folder.join("rare"),
            )
        })
        .collect::<Result<_>>()?;
    let dead: BTreeSet<usize> = cases
        .iter()
        .map(|case| case.line)
        .filter(|line| built.iter().flatten().all(|case| case.line != *line))
        .collect();
    ensure!(dead.is_empty(), "no target takes lines {dead:?} of the rare instructions");
    Ok(())
}
