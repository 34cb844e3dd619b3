//! Holds the names of bank 0 to the addresses at which ptxas's code reads them.

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::corpus::files_under;
use crate::ptx;

/// Each name, and the special register of PTX that holds it.
fn names() -> Vec<(String, String)> {
    let sizes = [("BLOCK_DIM", "ntid"), ("GRID_DIM", "nctaid")].into_iter().flat_map(|(name, register)| {
        ["x", "y", "z"].map(|axis| (format!("{name}_{}", axis.to_uppercase()), format!("{register}.{axis}")))
    });
    let others = [("GRID_ID_LO", "gridid"), ("DYN_SMEM_SIZE", "dynamic_smem_size"), ("N_SIMD", "nsmid")];
    let environment = (0..32).map(|number| (format!("ENV_REG_{number}"), format!("envreg{number}")));
    sizes.chain(others.map(|(name, register)| (name.into(), register.into()))).chain(environment).collect()
}

fn kernel(_: usize, (name, register): &(String, String)) -> String {
    format!(
        ".visible .entry {name}() {{ .shared .u32 word; .reg .b32 r; mov.u32 r, %{register}; st.volatile.shared.u32 [word], r; ret; }}\n"
    )
}

fn judge(arch: u16) -> Result<usize> {
    let (target, all, scratch) = (arch.to_string(), names(), tempfile::tempdir()?);
    let taken = ptx::build(
        all.iter().collect(),
        &kernel,
        (ptx::newest_for(&target), &target),
        &scratch.path().join("k"),
    )?;
    ensure!(taken.len() == all.len(), "ptxas has refused a name");
    let path =
        files_under(scratch.path(), &|name| name.ends_with(".cubin"))?.pop().context("ptxas has failed")?;
    let cubin = std::fs::read(path)?;
    for (name, _) in &all {
        let theirs = sass_asm::Disassembler::new()
            .kernel(name)
            .syntax(sass_asm::Syntax::Nvdisasm)
            .disassemble(&cubin)?
            .text
            .replace("] [", "][")
            .replace("][RZ]", "][0x0]")
            .replace("][URZ]", "][0x0]");
        let ours = match sass_asm::encode(format!("sm_{arch}").parse()?, &format!("LDC R0, c[{name}];")) {
            Ok(word) => sass_asm::decode(format!("sm_{arch}").parse()?, word)
                .unwrap_or_default()
                .replace("[RZ]", "[0x0]"),
            // The help has the address, unless the code reads a special register.
            Err(error) => error.diagnostics()[0].help().unwrap_or("SR_VIRTCFG").replace("[R0+", "["),
        };
        let wanted =
            ours.rsplit_once("c[0x0][").and_then(|own| own.1.split_inclusive(']').next()).unwrap_or(&ours);
        let is_read = [format!("c[0x0][{wanted}"), format!("+{wanted}"), format!(" {wanted}")]
            .iter()
            .any(|own| theirs.contains(own));
        ensure!(is_read, "`{name}` is `{ours}`, and ptxas has\n{theirs}");
    }
    Ok(all.len())
}

pub fn all(architectures: &[u16]) -> Result<()> {
    let each =
        architectures.par_iter().map(|&arch| judge(arch).with_context(|| format!("bank 0 of sm_{arch}")));
    println!("{} names of bank 0 are where ptxas reads them", each.sum::<Result<usize>>()?);
    Ok(())
}
