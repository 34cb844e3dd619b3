//! Asks ptxas about dependent pairs: it compiles each writer of `tests/forms/pairs.txt` straight before each reader.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::corpus::files_under;
use crate::ptx;
use crate::tools::{Cuda, ensure_made, root, store};

/// More than the list gives on any target.
const MOST_PAIRS: usize = 100_000;
/// ptxas takes time with the square of a file's kernels.
const KERNELS_OF_A_FILE: usize = 250;

/// Uses the results of two late steps at once.
const JOIN: &str = "xor.b32 %bo_r0, %bo_r0, %x_r0;";

/// One instruction of PTX, or a few that ptxas makes one of.
struct Step {
    text: String,
    is_writer: bool,
    is_reader: bool,
    is_uniform: bool,
    is_late: bool,
}

/// The step alone, or a writer and a reader.
struct Probe<'a>(&'a Step, Option<&'a Step>);

fn steps(list: &str) -> Result<Vec<Step>> {
    let mut all = Vec::new();
    for (line, number) in ptx::lines(list) {
        let (roles, body) = line.split_once(": ").with_context(|| format!("line {number} has no role"))?;
        let has = |role| roles.contains(role);
        let (is_writer, is_reader) = (has("writer") || has("both"), has("reader") || has("both"));
        for is_uniform in [false, true].into_iter().filter(|own| !own || has("uniform")) {
            all.extend(ptx::expand(body).into_iter().map(|text| Step {
                text,
                is_writer,
                is_reader,
                is_uniform,
                is_late: has("late"),
            }));
        }
    }
    Ok(all)
}

impl Step {
    fn feeds(&self, reader: &Self) -> bool {
        let links = |(result, operand)| self.text.contains(result) && reader.text.contains(operand);
        (self.is_late && reader.is_late)
            || self.is_writer
                && reader.is_reader
                && (self.is_uniform || !reader.is_uniform)
                && [("%o", "%i"), ("%q", "%c,"), ("%q", "%c;"), ("%q", "%c ")].into_iter().any(links)
    }

    /// Its text with the registers of one side. The writer's results and the reader's linked operands are the same ones.
    fn spelt(&self, is_second: bool) -> String {
        let (side, link) = if is_second { ("b", ["%i", "%c"]) } else { ("a", ["%o", "%q"]) };
        let renamed = |piece: &str| {
            let name = piece.split(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or_default();
            let class = match name {
                _ if name == &link[0][1..] => "%x_r".into(),
                _ if name == &link[1][1..] => "%x_p0".into(),
                "i" => format!("%{side}i_r"),
                "o" => format!("%{side}o_r"),
                "c" => format!("%{side}i_p0"),
                "q" => format!("%{side}o_p0"),
                "r" | "d" | "h" | "p" => format!("%{side}_{name}"),
                special => format!("%{special}"),
            };
            class + &piece[name.len()..]
        };
        let mut pieces = self.text.split('%');
        let start = pieces.next().unwrap_or_default().to_string();
        pieces.fold(start, |all, piece| all + &renamed(piece))
    }
}

fn registers(text: &str) -> BTreeSet<&str> {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && !"%_".contains(letter));
    words.filter(|word| word.starts_with('%') && word.contains('_')).collect()
}

/// The two start a basic block, and a barrier keeps all but the stores of the reader's results behind them.
fn kernel(index: usize, &Probe(first, second): &Probe) -> String {
    let (writer, reader) = (
        first.spelt(false),
        second.map_or(String::new(), |step| step.spelt(true) + if step.is_late { JOIN } else { "" }),
    );
    let (body, written) = (format!("{writer} {reader}"), registers(&writer));
    let [mut declarations, mut loads, mut stores, mut others] = [const { String::new() }; 4];
    for (register, offset) in registers(&body).into_iter().zip((0..).step_by(8)) {
        let is_predicate = register.contains("_p");
        let width =
            [("_d", 64), ("_h", 16)].into_iter().find(|row| register.contains(row.0)).map_or(32, |row| row.1);
        let (held, step) =
            (if is_predicate { "%flag" } else { register }, second.filter(|_| !written.contains(register)));
        declarations += &if is_predicate {
            format!(".reg .pred {register}; ")
        } else {
            format!(".reg .b{width} {register}; ")
        };
        loads += &match step.unwrap_or(first).is_uniform {
            true => format!("ld.param.b{width} {held}, [given+{offset}]; "),
            false => format!("ld.global.b{width} {held}, [%own+{offset}]; "),
        };
        if is_predicate {
            loads += &format!("setp.ne.b32 {register}, %flag, 0; ");
        }
        let is_passed_on =
            second.is_some() && ["%x_r0", "%x_p0"].contains(&register) && reader.contains(register);
        if register.starts_with("%bo")
            || (register.starts_with("%x") && written.contains(register) && !is_passed_on)
        {
            let choice =
                if is_predicate { format!("selp.b32 %flag, 7, 9, {register}; ") } else { String::new() };
            *if register.starts_with("%bo") { &mut stores } else { &mut others } +=
                &format!("{choice}st.volatile.global.b32 [%own+{}], {held}; ", offset + 512);
        }
    }
    format!(
        ".visible .entry pair_{index}(.param .u64 memory, .param .align 8 .b8 given[512]) {{ \
         .reg .pred %ends; .reg .b32 %flag; .reg .b64 %own; {declarations}ld.param.u64 %own, [memory]; \
         mov.u32 %flag, %tid.x; mad.wide.u32 %own, %flag, 1024, %own; {loads}bar.sync 1; \
         ld.param.b32 %flag, [given+508]; setp.eq.b32 %ends, %flag, 0; @%ends ret; \
         {body} {stores}bar.sync 2; {others}ret; }}\n"
    )
}

fn build(steps: &[Step], tool: (Cuda, &str), most: usize, folder: &Path) -> Result<()> {
    let (alone, scratch) =
        (steps.iter().map(|step| Probe(step, None)).collect::<Vec<_>>(), tempfile::tempdir()?);
    let taken = ptx::build(alone.iter().collect(), &kernel, tool, &scratch.path().join("steps"))?;
    let readers = |writer| taken.iter().map(move |reader| Probe(writer, Some(reader.0)));
    let mut pairs: Vec<Probe> = taken.iter().flat_map(|writer| readers(writer.0)).collect();
    pairs.retain(|Probe(writer, reader)| reader.is_some_and(|reader| writer.feeds(reader)));
    fastrand::Rng::with_seed(1).shuffle(&mut pairs);
    pairs.truncate(most);
    pairs.par_chunks(KERNELS_OF_A_FILE).enumerate().try_for_each(|(index, part)| {
        ptx::build(part.iter().collect(), &kernel, tool, &folder.join(format!("pairs{index}-"))).map(drop)
    })
}

/// The cubins with up to `most` pairs for `target`, which is spelt as in `90a`. They are built on first use.
pub fn cubins(cuda: Cuda, target: &str, most: usize) -> Result<Vec<PathBuf>> {
    let list = std::fs::read_to_string(root().join("tests/forms/pairs.txt"))?;
    let folder = store().join("pairs").join(format!("{target}-{}-{}", cuda.version(), most.min(MOST_PAIRS)));
    ensure_made(&folder, &list, || build(&steps(&list)?, (cuda, target), most, &folder))?;
    files_under(&folder, &|name| name.ends_with(".cubin"))
}
