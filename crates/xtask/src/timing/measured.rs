//! Holds the check, the validator, the filler and the cycle model to what an H100 did. `tests/gpu` has the data.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result, ensure};
use sass_asm::{Assembler, DiagnosticCode, FindingKind};
use sass_validate::Function;

use crate::tools::root;

/// The loops of one instruction, to which the costs are fitted.
const FITTED: [&str; 2] = ["apart", "chain"];
/// The most that the model may be off in the mean, on compiled loops.
const MOST_ERROR: f64 = 0.10;

fn read(name: &str) -> Result<String> {
    let file = std::fs::File::open(root().join(format!("tests/gpu/{name}.txt.zst")))?;
    Ok(String::from_utf8(zstd::decode_all(file)?)?)
}

/// A cubin with the kernel `kN` for the piece of code with the index N.
fn kernels<'a>(pieces: impl IntoIterator<Item = &'a str>) -> Result<Vec<u8>> {
    let kernel = |(index, code): (usize, &str)| {
        format!(".kernel: k{index}\n.shared 64\n{}--:3f:-:-:-:5 EXIT;\n", code.replace(';', ";\n"))
    };
    let source: String = pieces.into_iter().enumerate().map(kernel).collect();
    let assembler = Assembler::new().arch("sm_90a".parse()?).check(false);
    Ok(assembler.allow(DiagnosticCode::StaleOffsets).assemble(&source)?.bytes)
}

/// The kernels in which the check is certain of a missing wait or a short stall.
fn refused(cubin: &[u8]) -> Result<HashSet<String>> {
    let timing = [FindingKind::MissingWait, FindingKind::ShortStall];
    let all = sass_asm::check(cubin)?.into_iter();
    Ok(all
        .filter(|own| own.diagnostic.is_error() && timing.contains(&own.kind))
        .map(|own| own.function)
        .collect())
}

/// The kernels in which the validator finds a hazard.
fn invalid(cubin: &[u8]) -> Result<HashSet<String>> {
    let has_hazard = |own: &Function| sass_validate::hazards(own).is_ok_and(|all| !all.is_empty());
    Ok(Function::read(cubin)?.into_iter().filter(has_hazard).map(|own| own.name).collect())
}

/// The check and the validator must refuse each piece of code that gave a wrong result, and accept it once it is filled in.
pub fn hazards() -> Result<Vec<String>> {
    let text = read("hazards")?;
    let bare = regex::Regex::new(r"--:\S{10} ")?.replace_all(&text, "");
    let (written, filled, mut faults) = (kernels(text.lines())?, kernels(bare.lines())?, Vec::new());
    for (judge, written, filled) in [
        ("the check", refused(&written)?, refused(&filled)?),
        ("the validator", invalid(&written)?, invalid(&filled)?),
    ] {
        faults.extend(text.lines().enumerate().filter_map(|(index, code)| match format!("k{index}") {
            name if !written.contains(&name) => {
                Some(format!("this is wrong on an H100, and passes {judge}: {code}"))
            }
            name if filled.contains(&name) => {
                Some(format!("this fails {judge} once it is filled in: {code}"))
            }
            _ => None,
        }));
    }
    println!("{} pieces of code that are wrong on an H100", text.lines().count());
    Ok(faults)
}

/// For each kind of loop that the costs are not fitted to, a row with the mean error of `analyze` for 1, 2 and 4 warps.
pub fn cycle_errors() -> Result<Vec<String>> {
    let text = read("loops")?;
    let rows: Vec<Vec<&str>> = text.lines().map(|line| line.split('\t').collect()).collect();
    let mut errors = BTreeMap::<&str, Vec<[f64; 3]>>::new();
    for kernel in sass_asm::analyze(&kernels(rows.iter().map(|row| row[5]))?)?.kernels {
        let row = &rows[kernel.name[1..].parse::<usize>()?];
        let cycles = kernel.loops.first().with_context(|| format!("{} has no loop", row[1]))?.cycles;
        let mut own = [cycles.one, cycles.two, cycles.four];
        for (modelled, measured) in own.iter_mut().zip(&row[2..5]) {
            *modelled = (*modelled / measured.parse::<f64>()? - 1.0).abs();
        }
        errors.entry(row[0]).or_default().push(own);
    }
    errors.retain(|kind, _| !FITTED.contains(kind));
    let row = |(kind, all): (&str, Vec<[f64; 3]>)| {
        let means = [0, 1, 2].map(|warps| all.iter().map(|own| own[warps]).sum::<f64>() / all.len() as f64);
        ensure!(
            kind != "compiled" || means.iter().all(|&mean| mean <= MOST_ERROR),
            "the model is off by {means:.3?} on compiled loops"
        );
        Ok(format!(
            "| {kind} | {} |{}",
            all.len(),
            means.map(|own| format!(" {:.1}% |", 100.0 * own)).concat()
        ))
    };
    errors.into_iter().map(row).collect()
}
