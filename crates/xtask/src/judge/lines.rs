//! Has nvdisasm show that each instruction keeps its source lines when it moves: in a text, in a patch, and through the library.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use sass_asm::{Cubin, Disassembler, Patcher};

use super::analysis::with_lines;
use crate::corpus::{self, file_name};
use crate::fixtures::reader_of;
use crate::tools::{Cuda, run};

/// Each instruction behind what nvdisasm says of its origin, in the order of the code.
fn located(cubin: &[u8], cuda: Cuda) -> Result<Vec<String>> {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, cubin)?;
    let mut all = Vec::<String>::new();
    for option in ["-gi", "-gp"] {
        let (listing, warnings) = run(cuda.command("nvdisasm").args(["-c", option]).arg(file.path()))?;
        ensure!(warnings.is_empty(), "{warnings}");
        let (mut origin, mut is_new) = (String::new(), true);
        for line in listing.lines().map(str::trim) {
            if line.starts_with("//##") {
                origin = if std::mem::take(&mut is_new) { line.into() } else { origin + line };
            } else if let Some((_, text)) = line.strip_prefix("/*").and_then(|rest| rest.split_once("*/")) {
                all.push(format!(
                    "{origin} {}",
                    text.replace(".reuse", "").trim_matches([' ', ';', '{', '}'])
                ));
                is_new = true;
            }
        }
    }
    Ok(all)
}

/// `text` with each second instruction that can before the one in front of it, and with no control codes.
fn swapped(text: &str, cubin: &mut Cubin, name: &str) -> Result<String> {
    let (kernel, mut lines) = (cubin.kernel_mut(name)?, Vec::from_iter(text.lines()));
    let start = lines
        .iter()
        .position(|line| line.strip_prefix(".kernel: ") == Some(name))
        .context("there is no such kernel")?;
    let places: Vec<usize> = (start..lines.len())
        .filter(|&at| lines[at].contains("*/ "))
        .take(kernel.instructions().len())
        .collect();
    for index in (1..places.len()).step_by(2) {
        if kernel.can_move(index, index - 1) {
            kernel.move_to(index, index - 1)?;
            lines.swap(places[index], places[index - 1]);
        }
    }
    Ok(crate::passes::stripped(&lines.join("\n")))
}

fn judge(path: &Path) -> Result<()> {
    let file = std::fs::read(path)?;
    let cuda = reader_of(&file);
    let (before, text, mut cubin) =
        (located(&file, cuda)?, sass_asm::disassemble(&file)?, Cubin::load(&file)?);
    let name = cubin.kernels()[0].name().to_string();
    let alone =
        swapped(&Disassembler::new().kernel(&name).disassemble(&file)?.text, &mut cubin.clone(), &name)?;
    let patched = Patcher::new(&name).patch(&file, &alone)?.bytes;
    let results = [
        ("a text", sass_asm::assemble(&swapped(&text, &mut cubin, &name)?)?),
        ("the library", cubin.write()?.bytes),
        ("a second patch", Patcher::new(&name).patch(&patched, &alone)?.bytes),
        ("a patch", patched),
    ];
    for (way, result) in results {
        let (mut old, mut new) = (before.clone(), located(&result, cuda)?);
        ensure!(old != new, "nothing has moved through {way}");
        [&mut old, &mut new].into_iter().for_each(|all| all.sort());
        let difference = old.iter().zip(&new).find(|pair| pair.0 != pair.1);
        ensure!(old == new, "through {way}, an instruction has other source lines: {difference:?}");
    }
    Ok(())
}

pub fn all() -> Result<()> {
    let compiled = [with_lines("gemm-loop", "sm_80")?, with_lines("hopper-gemm", "sm_90a")?];
    compiled.iter().try_for_each(|path| judge(path).with_context(|| path.display().to_string()))?;
    for name in ["11.8.sm_52", "12.9.sm_52", "12.9.sm_86", "13.5.sm_120"] {
        let path = corpus::directory().join(format!("kernels/lineinfo.{name}.cubin"));
        judge(&path).with_context(|| file_name(&path))?;
    }
    println!("instructions that move keep their source lines");
    Ok(())
}
