//! The project's kernels can be edited however they are built.

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use super::defaults::Bench;
use crate::corpus::{file_name, files_under};
use crate::tools::root;

const TARGETS: [&str; 3] = ["sm_75", "sm_90a", "sm_120"];

/// The cubin has no error and no `.pin`, and comes back from its text.
pub fn require_editable(cubin: &[u8]) -> Result<()> {
    let text = sass_asm::disassemble(cubin)?;
    ensure!(!text.contains("\n.pin "), "it has a `.pin`");
    ensure!(sass_asm::assemble(&text)? == cubin, "it does not come back");
    let error = sass_asm::check(cubin)?.into_iter().find(|own| own.diagnostic.is_error());
    error.map_or(Ok(()), |own| Err(anyhow::anyhow!("{}", own.diagnostic)))
}

fn builds(name: &str, source: &str, target: &str) -> Result<usize> {
    let scratch = tempfile::tempdir()?;
    let (bench, mut count) = (Bench(scratch.path()), 0);
    std::fs::write(scratch.path().join(name), source)?;
    // Its other half is in another file.
    let needs_library = name == "relocatable.cu";
    for flags in
        ["", " -lineinfo", " -rdc=true"].into_iter().filter(|own| !needs_library || own.contains("rdc"))
    {
        let cubin = bench.output(&format!("nvcc -cubin -arch={target} {name}{flags}"))?;
        let linked =
            (flags.contains("rdc") && !needs_library).then(|| bench.linked(target, &cubin)).transpose()?;
        for (cubin, how) in [(Some(cubin), ""), (linked, ", linked")] {
            count += cubin
                .map(|own| require_editable(&own))
                .transpose()
                .with_context(|| format!("{name} for {target}{flags}{how}"))?
                .iter()
                .count();
        }
    }
    Ok(count)
}

pub fn all() -> Result<()> {
    let mut jobs = Vec::new();
    for path in files_under(&root().join("tests/kernels"), &|_| true)? {
        let source = std::fs::read_to_string(&path)?;
        let listed: Vec<&str> = source.lines().next().unwrap_or_default().split(' ').collect();
        jobs.extend(
            TARGETS
                .into_iter()
                .filter(|own| listed.contains(own))
                .map(|target| (file_name(&path), source.clone(), target)),
        );
    }
    let count: usize =
        jobs.par_iter().map(|(name, source, target)| builds(name, source, target)).sum::<Result<_>>()?;
    println!("{count} cubins, plain, with line tables, relocatable and linked, have no pin and no error");
    Ok(())
}
