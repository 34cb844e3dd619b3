//! Has NVIDIA's tools read the cubins that are not copies of theirs: from scratch, laid out anew, and edited.

mod analysis;
mod bank_0;
mod defaults;
mod lines;
mod markers;
mod moved;
mod parameters;
mod patching;
mod pins;
mod reading;
mod rehearsal;
mod scratch;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use sass_asm::{Arch, Assembler, Disassembler};

use crate::corpus::{self, file_name, files_under};
use crate::fixtures::reader_of;
use crate::tools::{Cuda, root, run};
pub use reading::read;

fn from_scratch(arch: Arch, abi: Option<u8>) -> Result<()> {
    let base = match arch.number() {
        ..70 => 0x140,
        70..90 => 0x160,
        90..100 => 0x210,
        _ => 0x380,
    };
    let source = format!(
        ".global: flag\n.zero 4\n.constant: table\n.word 1, 2, 3\n.kernel: probe\n.param 0, out, c[0x0][{base:#x}], 8\n.registers 12\n.shared 64\n\
         LDC R2, c[out+4];\nLDC R3, c[table+8];\nBAR.SYNC 0x1;\nEXIT;\nL_end:\nBRA `(L_end);\n"
    );
    let cubin = abi.into_iter().fold(Assembler::new().arch(arch), Assembler::abi).assemble(&source)?.bytes;
    let reading = read(&cubin, reader_of(&cubin))?;
    let shared = if arch.number() < 90 { 64 } else { 0x400 + 64 };
    for wanted in [
        "GLOBAL:4 CONSTANT[3]:12".into(),
        format!("REG:12 STACK:0 SHARED:{shared} LOCAL:0 CONSTANT[0]:{}", base + 8),
    ] {
        ensure!(reading.usage.contains(&wanted), "cuobjdump does not say `{wanted}`:\n{}", reading.usage);
    }
    ensure!(
        reading.code.contains(&format!("LDC R2, c[0x0][{:#x}]", base + 4))
            && reading.code.contains("LDC R3, c[0x3][0x8]"),
        "{}",
        reading.code
    );
    Ok(())
}

/// Without its layout, and with one more instruction at its start, a cubin still reads well and has the same resources.
fn rebuilt(path: &Path) -> Result<()> {
    let cubin = std::fs::read(path)?;
    let source = Disassembler::new().disassemble(&cubin)?.text;
    let bare = source
        .split("\n.layout\n")
        .next()
        .unwrap_or_default()
        .lines()
        .filter(|line| !line.starts_with(".pin"));
    let grown = |line: &str| {
        if line.starts_with("/*0000*/") || line.starts_with("/*0008*/") {
            format!("--:--:-:-:-:1 NOP;\n{line}\n")
        } else {
            format!("{line}\n")
        }
    };
    let usage = |cubin: &[u8]| {
        let mut words: Vec<String> =
            read(cubin, reader_of(cubin))?.usage.split_whitespace().map(String::from).collect();
        words.sort();
        anyhow::Ok(words)
    };
    let (before, after) =
        (usage(&cubin)?, usage(&sass_asm::assemble(&bare.map(grown).collect::<String>())?)?);
    ensure!(before == after, "its resources were {before:?}, and are {after:?}");
    Ok(())
}

/// nvlink takes a rebuilt relocatable file, and keeps an edit to it.
fn linked(target: &str) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let mut nvcc = Cuda::V13.command("nvcc");
    nvcc.current_dir(&scratch).args([
        "-cubin",
        "-rdc=true",
        "-DLIBRARY",
        &format!("-arch={target}"),
        "-o",
        "library.cubin",
    ]);
    run(nvcc.arg(root().join("tests/kernels/relocatable.cu")))?;
    let source = sass_asm::disassemble(&std::fs::read(
        corpus::directory().join(format!("kernels/relocatable.13.5.{target}.cubin")),
    )?)?;
    let edited = source.replace("/*0010*/", "--:--:-:-:-:1 MOV RZ, 0x5a55a5;\n");
    std::fs::write(scratch.path().join("edited.cubin"), sass_asm::assemble(&edited)?)?;
    run(Cuda::V13.command("nvlink").current_dir(&scratch).args([
        &format!("-arch={target}"),
        "edited.cubin",
        "library.cubin",
        "-o",
        "linked.cubin",
    ]))?;
    let result = std::fs::read(scratch.path().join("linked.cubin"))?;
    ensure!(read(&result, Cuda::V13)?.code.contains("MOV RZ, 0x5a55a5"), "nvlink has dropped the edit");
    ensure!(sass_asm::verify(&result)?.first_difference.is_none(), "nvlink's file does not come back");
    Ok(())
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq)]
pub enum Part {
    /// New, rebuilt and linked cubins.
    Files,
    /// Markers in compiled code.
    Markers,
    /// Stripped disassemblies beside ptxas's files.
    Scratch,
    /// Typed parameters beside ptxas's.
    Parameters,
    /// Patched programs and libraries.
    Patching,
    /// Stale and hidden patches, listings, and edited calls.
    Defaults,
    /// The kernels, built in four ways.
    Pins,
    /// Occupancy, spills and loops.
    Analysis,
    /// The source lines of instructions that move.
    Lines,
    /// The GPU check, with a driver that runs nothing.
    Rehearsal,
}

#[derive(clap::Args)]
pub struct Options {
    /// Only these parts.
    pub parts: Vec<Part>,
    /// The seed of the random choices.
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// How many more files of each architecture get markers.
    #[arg(long, default_value_t = 1)]
    pub files: usize,
}

pub fn all(architectures: &[u16], options: &Options) -> Result<()> {
    let parts: [(Part, &dyn Fn() -> Result<()>); 10] = [
        (Part::Files, &files),
        (Part::Markers, &|| markers::all(architectures, options.seed, options.files)),
        (Part::Scratch, &scratch::all),
        (Part::Parameters, &|| parameters::all(architectures).and_then(|()| bank_0::all(architectures))),
        (Part::Patching, &patching::all),
        (Part::Defaults, &defaults::all),
        (Part::Pins, &pins::all),
        (Part::Analysis, &analysis::all),
        (Part::Lines, &lines::all),
        (Part::Rehearsal, &rehearsal::all),
    ];
    parts
        .iter()
        .filter(|part| options.parts.is_empty() || options.parts.contains(&part.0))
        .try_for_each(|part| part.1())
}

fn files() -> Result<()> {
    read(&sass_asm::assemble(&std::fs::read_to_string(root().join("examples/tally.s"))?)?, Cuda::V12)?;
    let both_abis =
        Arch::all().filter(|arch| matches!(arch.number(), 75 | 86 | 90)).map(|arch| (arch, Some(8)));
    let targets: Vec<_> = Arch::all()
        .map(|arch| (arch, None))
        .chain(both_abis)
        .chain([("sm_90a".parse()?, None), ("sm_120a".parse()?, None)])
        .collect();
    targets.par_iter().try_for_each(|&(arch, abi)| {
        from_scratch(arch, abi).with_context(|| format!("a new kernel for {arch}, ABI {abi:?}"))
    })?;
    let cubins = files_under(&root().join("tests/fixtures/cubins"), &|name| name.ends_with(".cubin"))?;
    cubins
        .par_iter()
        .try_for_each(|path| rebuilt(path).with_context(|| format!("{} laid out anew", file_name(path))))?;
    ["sm_86", "sm_100", "sm_120"]
        .par_iter()
        .try_for_each(|target| linked(target).with_context(|| format!("linking for {target}")))?;
    println!(
        "NVIDIA's tools read {} new cubins and {} rebuilt ones without a warning",
        targets.len(),
        cubins.len()
    );
    Ok(())
}
