//! Holds typed parameters to ptxas's, at every alignment on every architecture.

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use super::reading::dump;
use crate::corpus::files_under;
use crate::ptx;

/// The size and the alignment of each parameter of a kernel.
type Signature = Vec<(u32, u32)>;

/// An aligned block, first or after a word, of sizes on both sides of that from which parameters count as large.
/// Just below that, sm_90 may get the other kind of record, since its addresses do not tell an alignment of 16 from one of 32.
fn signatures() -> Vec<Signature> {
    let blocks = (0..=9).flat_map(|bits| [8, 4096, 4288, 4344, 5120].map(|size| (size, 1 << bits)));
    blocks.flat_map(|block| [vec![block, (8, 8)], vec![(4, 4), block, (2, 2)]]).collect()
}

fn ptx_kernel(index: usize, signature: &Signature) -> String {
    let each = signature
        .iter()
        .enumerate()
        .map(|(at, (size, align))| format!(".param .align {align} .b8 p{at}[{size}]"));
    format!(".visible .entry k{index}({}) {{ ret; }}\n", each.collect::<Vec<_>>().join(", "))
}

fn sass_kernel(index: usize, signature: &Signature) -> String {
    let each = signature
        .iter()
        .enumerate()
        .map(|(at, (size, align))| format!(".param p{at}, b8[{size}], {align}\n"));
    format!(".kernel: k{index}\n{}EXIT;\n", each.collect::<String>())
}

/// What cuobjdump says of each kernel's parameters, by the kernel's name.
fn records(cubin: &[u8]) -> Result<Vec<String>> {
    let (mut all, text) = (Vec::new(), dump(cubin)?);
    for section in text.split("\n.nv.info.").skip(1) {
        let name = section.lines().next().unwrap_or_default();
        for record in section
            .split("Attribute:")
            .filter(|own| own.lines().next().is_some_and(|head| head.contains("PARAM")))
        {
            let head = record.split_whitespace().next().unwrap_or_default();
            let value =
                record.split("Value:").nth(1).and_then(|rest| rest.split('<').next()).unwrap_or_default();
            // The first word of this record is the index of a symbol.
            let words = value
                .split("\n\n")
                .next()
                .unwrap_or_default()
                .split_whitespace()
                .skip(usize::from(head == "EIATTR_PARAM_CBANK"));
            all.push(format!("{name} {head} {}", words.collect::<Vec<_>>().join(" ")));
        }
    }
    all.sort();
    Ok(all)
}

fn judge(arch: u16) -> Result<usize> {
    let (target, all, scratch) = (arch.to_string(), signatures(), tempfile::tempdir()?);
    let taken = ptx::build(
        all.iter().collect(),
        &ptx_kernel,
        (ptx::newest_for(&target), &target),
        &scratch.path().join("k"),
    )?;
    let [path] = &files_under(scratch.path(), &|name| name.ends_with(".cubin"))?[..] else {
        anyhow::bail!("ptxas has failed")
    };
    let kernels: String = taken.iter().enumerate().map(|(index, own)| sass_kernel(index, own)).collect();
    let compiled = std::fs::read(path)?;
    let (theirs, ours) =
        (records(&compiled)?, records(&sass_asm::assemble(&format!(".sm_{arch}\n{kernels}"))?)?);
    ensure!(theirs.len() >= 4 * taken.len() && taken.len() > all.len() / 3, "too few records were read");
    let difference = theirs.iter().zip(&ours).find(|pair| pair.0 != pair.1);
    ensure!(theirs == ours, "ptxas's record and ours differ: {difference:?}");
    let shown = sass_asm::disassemble(&compiled)?.matches("\n.param ").count();
    ensure!(shown == taken.iter().map(|own| own.len()).sum::<usize>(), "only {shown} are shown as `.param`");
    Ok(taken.len())
}

pub fn all(architectures: &[u16]) -> Result<()> {
    let each = architectures
        .par_iter()
        .map(|&arch| judge(arch).with_context(|| format!("the parameters of sm_{arch}")));
    println!("{} kernels have their parameters where ptxas puts them", each.sum::<Result<usize>>()?);
    Ok(())
}
