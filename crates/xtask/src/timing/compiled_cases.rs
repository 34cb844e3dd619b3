//! The cases in `tests/timing` that NVIDIA's compilers have to build first.

use anyhow::Result;
use sass_encode::{Control, usage};

use super::assemble_anew;
use super::loops::{compiled, hot_loop, with_open_loops};
use crate::functions;
use crate::tools::{Cuda, root, run};

/// PTX whose code the check must pass, with a target.
const SOUND: [(&str, &str); 3] =
    [("false-alarm-mma", "sm_120"), ("false-alarm-mma", "sm_100"), ("false-alarm-tensor-memory", "sm_100a")];

fn false_alarms() -> Result<Vec<String>> {
    let (scratch, mut faults) = (tempfile::tempdir()?, Vec::new());
    let (source, cubin) = (scratch.path().join("k.ptx"), scratch.path().join("k.cubin"));
    for (name, target) in SOUND {
        let text = std::fs::read_to_string(root().join(format!("tests/timing/{name}.ptx")))?;
        std::fs::write(&source, text.replace(".target sm_120", &format!(".target {target}")))?;
        for cuda in [Cuda::V12, Cuda::V13] {
            run(cuda.command("ptxas").args(["-arch", target, "-o"]).arg(&cubin).arg(&source))?;
            let findings = sass_asm::check(&std::fs::read(&cubin)?)?;
            faults.extend(findings.iter().map(|own| own.diagnostic.render(name, false)));
        }
    }
    Ok(faults)
}

/// The products of a loop that is filled in amid written code must not drain, nor stall longer than ptxas's longest.
fn slow_products() -> Result<Vec<String>> {
    let path = compiled("gemm-loop", 80)?;
    let (old, text) = (functions::read(&path)?, sass_asm::disassemble(&std::fs::read(&path)?)?);
    let loops = old.iter().map(hot_loop).collect::<Result<Vec<_>>>()?;
    let new = functions::of_cubin(&path, &assemble_anew(&with_open_loops(&text, &loops))?)?;
    let mut faults = Vec::new();
    for ((old, new), positions) in old.iter().zip(&new).zip(loops) {
        let is_product =
            |&at: &usize| usage(old.arch, old.words[at]).is_some_and(|own| own.mnemonic.text() == "HMMA");
        let products: Vec<usize> = positions.filter(is_product).collect();
        let longest = products.iter().map(|&at| Control::of(old.words[at]).stall).max();
        anyhow::ensure!(products.len() == 32, "the loop of {} has {} products", old.name, products.len());
        let is_slow = |&at: &usize| !(1..=longest.unwrap_or(0)).contains(&Control::of(new.words[at]).stall);
        faults.extend(
            products.into_iter().filter(is_slow).map(|at| format!("{}: {} is slow", new.name, new.line(at))),
        );
    }
    Ok(faults)
}

pub fn judge() -> Result<Vec<String>> {
    Ok([false_alarms()?, slow_products()?].concat())
}
