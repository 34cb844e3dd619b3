//! Holds `analyze` to NVIDIA's occupancy calculator, to ptxas's count of spills, and to the loops of two matrix products.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use sass_asm::{Bound, Limiter, Occupancy};
use sass_encode::GENERATIONS;

use crate::ptx::newest_for;
use crate::tools::{Cuda, ensure_made, root, run, store};

fn occupancy(scratch: &Path) -> Result<usize> {
    let (headers, program) = (Cuda::V13.programs().join("../include"), scratch.join("occupancy"));
    let mut compiler = Command::new("c++");
    compiler.args(["-std=c++17", "-I"]).arg(&headers).arg("-I").arg(headers.join("cccl"));
    run(compiler.arg(root().join("crates/xtask/occupancy.cpp")).arg("-o").arg(&program))?;
    let rows = run(&mut Command::new(program))?.0;
    for row in rows.lines() {
        let numbers = row.split(' ').map(str::parse).collect::<Result<Vec<u32>, _>>()?;
        let [sm, threads, registers, shared, barriers, blocks, limits] = numbers[..] else {
            anyhow::bail!("`{row}` is no row")
        };
        let own = Occupancy::new(format!("sm_{sm}").parse()?, threads, registers, shared.into(), barriers);
        let flags = [Limiter::Warps, Limiter::Registers, Limiter::Shared, Limiter::Blocks, Limiter::Barriers];
        // The calculator also leaves the flags of the limits that would hold with no barriers.
        let is_named =
            flags.iter().position(|&flag| flag == own.limited_by).is_some_and(|bit| limits >> bit & 1 == 1);
        ensure!(own.blocks == blocks && is_named, "the calculator gives `{row}`, and we {own:?}");
    }
    Ok(rows.lines().count())
}

/// A kernel that keeps so many values of one type live through a loop.
fn crowded(name: &str, kind: &str, count: usize) -> String {
    let each = |line: &dyn Fn(usize) -> String| (0..count).map(line).collect::<String>();
    let loads = each(&|at| format!("ld.volatile.global.{kind} v{at}, [p+{}];\n", 8 * at));
    let work = each(&|at| format!("add.{kind} v{at}, v{at}, v{};\n", (at * 7 + 3) % count));
    let stores = each(&|at| format!("st.volatile.global.{kind} [p+{}], v{at};\n", 8 * at));
    format!(
        ".visible .entry {name}(.param .u64 at, .param .u32 rounds) {{\n.reg .{kind} v<{count}>; .reg .u64 p; .reg .u32 n; .reg .pred more;\n\
         ld.param.u64 p, [at]; ld.param.u32 n, [rounds];\n{loads}AGAIN: .pragma \"nounroll\";\n{work}sub.u32 n, n, 1; setp.ne.u32 more, n, 0; @more bra AGAIN;\n{stores}ret;\n}}\n"
    )
}

/// How many kernels spill. `report` is what `ptxas -v` has said of the cubin.
fn require_spills(cubin: &Path, report: &str) -> Result<usize> {
    let kernels = sass_asm::analyze(&std::fs::read(cubin)?)?.kernels;
    for own in &kernels {
        let ours = format!(
            "{} bytes stack frame, {} bytes spill stores, {} bytes spill loads",
            own.stack, own.local_stores, own.local_loads
        );
        let theirs = report
            .split(&format!("Function properties for {}\n", own.name))
            .nth(1)
            .and_then(|rest| rest.lines().next());
        ensure!(
            theirs.map(str::trim) == Some(&ours),
            "`{}` in {}: ptxas says {theirs:?}, and we {ours}",
            own.name,
            cubin.display()
        );
    }
    Ok(kernels.iter().filter(|own| own.local_loads > 0).count())
}

fn spills(scratch: &Path) -> Result<usize> {
    let kernels = [("f32", 45), ("f64", 30), ("u16", 60), ("u64", 22), ("f32", 8)].iter().enumerate();
    let kernels: String =
        kernels.map(|(at, (kind, count))| crowded(&format!("k{at}"), kind, *count)).collect();
    let source = scratch.join("crowded.ptx");
    std::fs::write(&source, format!(".version 7.8\n.target sm_50\n.address_size 64\n{kernels}"))?;
    let of_arch = |arch: &u16| {
        let (cubin, mut ptxas) =
            (scratch.join(format!("{arch}.cubin")), newest_for(&arch.to_string()).command("ptxas"));
        let report = run(ptxas
            .args(["-v", "-maxrregcount=32", &format!("-arch=sm_{arch}"), "-o"])
            .arg(&cubin)
            .arg(&source))?
        .1;
        require_spills(&cubin, &report)
    };
    let count = GENERATIONS.par_iter().map(of_arch).sum::<Result<usize>>()?;
    ensure!(count >= 3 * GENERATIONS.len(), "only {count} kernels spill");
    Ok(count)
}

/// The cubin of `tests/timing/NAME.cu`, with line tables.
pub fn with_lines(name: &str, target: &str) -> Result<PathBuf> {
    let (source, folder) =
        (root().join(format!("tests/timing/{name}.cu")), store().join(format!("lines/{name}-{target}")));
    let path = folder.join("kernel.cubin");
    ensure_made(&folder, &std::fs::read_to_string(&source)?, || {
        run(Cuda::V13
            .command("nvcc")
            .args(["-cubin", "-lineinfo", &format!("-arch={target}"), "-o"])
            .arg(&path)
            .arg(&source))
        .map(drop)
    })?;
    Ok(path)
}

fn main_loops() -> Result<()> {
    for (name, target, product, count) in
        [("gemm-loop", "sm_80", "HMMA", 32), ("hopper-gemm", "sm_90a", "QGMMA", 4)]
    {
        let cubin = std::fs::read(with_lines(name, target)?)?;
        for (kernel, code) in
            sass_asm::analyze(&cubin)?.kernels.iter().zip(sass_asm::Cubin::load(&cubin)?.kernels())
        {
            let first = kernel.loops.first().context("there is no loop")?;
            ensure!(
                first.mix.contains(&(product, count)) && first.bound_by == Bound::Unit("tensor"),
                "{name} has this loop first: {first:?}"
            );
            // A wait returns by a branch that has no guard.
            let mut ends = kernel.loops.iter().map(|own| code.instructions()[own.indices.end - 1]);
            ensure!(
                ends.all(|own| own.guard().is_some()),
                "{name} has a loop that ends with a return from a wait"
            );
        }
    }
    Ok(())
}

pub fn all() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let (launches, spilling) = (occupancy(scratch.path())?, spills(scratch.path())?);
    ensure!(launches > 0, "the calculator has printed nothing");
    main_loops()?;
    println!(
        "{launches} launches have NVIDIA's occupancy, {spilling} kernels ptxas's spills, and two products their main loop first"
    );
    Ok(())
}
