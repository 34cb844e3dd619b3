//! Runs the programs in `examples/`, which `cargo test` has built.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::corpus;
use crate::tools::{self, run};

fn prints(name: &str, arguments: &[&Path], wanted: &str) -> Result<()> {
    let (out, err) = run(Command::new(tools::target().join("debug/examples").join(name)).args(arguments))?;
    ensure!(
        out.contains(wanted) && err.is_empty(),
        "the example `{name}` does not print `{wanted}`:\n{out}{err}"
    );
    Ok(())
}

/// The autotuner must gain something, and the probe must leave every instruction that was there.
fn tune_and_probe(scratch: &Path) -> Result<()> {
    let (input, output, name) = (scratch.join("nbody.cubin"), scratch.join("out.cubin"), Path::new("pull"));
    let mut nvcc = tools::Cuda::V13.command("nvcc");
    run(nvcc
        .args(["-cubin", "-arch=sm_90", "-o"])
        .arg(&input)
        .arg(tools::root().join("examples/tutorial/nbody.cu")))?;
    let diff =
        || anyhow::Ok(sass_asm::diff(&std::fs::read(&input)?, &std::fs::read(&output)?)?.kernels.remove(0));
    let cycles = |own: Option<sass_asm::KernelAnalysis>| own.map(|own| own.loops[0].cycles.one);

    prints("autotune", &[&input, name, &output], "modelled cycles")?;
    let tuned = diff()?;
    ensure!(cycles(tuned.after) < cycles(tuned.before), "the autotuner has gained nothing");

    prints("probe", &[&input, name, &output], "SR_CLOCKLO")?;
    let probed = diff()?;
    ensure!(
        probed.lines.iter().all(|own| own.after.is_some()),
        "the probe has changed an instruction:\n{probed}"
    );
    let lengths =
        [&probed.before, &probed.after].map(|own| own.as_ref().map(|own| own.loops[0].instructions));
    ensure!(lengths[0] == lengths[1] && probed.new_hazards.is_empty(), "the probe is in the loop:\n{probed}");
    crate::judge::read(&std::fs::read(&output)?, tools::Cuda::V13).map(drop)
}

/// Runs the build script as cargo would, before and after its kernel has changed.
fn build_script(scratch: &Path) -> Result<()> {
    let (cuda, nvcc) = (
        std::fs::read_to_string(tools::root().join("examples/cmake/scale.cu"))?,
        tools::Cuda::V13.programs(),
    );
    std::fs::create_dir(scratch.join("src"))?;
    std::fs::write(scratch.join("src/kernel.cu"), &cuda)?;
    run(Command::new(nvcc.join("nvcc")).current_dir(scratch).args([
        "-cubin",
        "-arch=sm_86",
        "src/kernel.cu",
    ]))?;
    let cubin = || std::fs::read(scratch.join("kernel.cubin"));
    let text = sass_asm::Disassembler::new().kernel("scale").disassemble(&cubin()?)?.text;
    std::fs::write(scratch.join("src/scale.s"), text.replace("FMUL ", "FMUL.FTZ "))?;
    let mut script = Command::new(tools::target().join("debug/examples/build_script"));
    run(script.current_dir(scratch).env("OUT_DIR", scratch).env("PATH", tools::path_with([nvcc])?))?;
    ensure!(
        crate::judge::read(&cubin()?, tools::Cuda::V13)?.code.contains("FMUL.FTZ"),
        "the build has lost the edit"
    );
    std::fs::write(scratch.join("src/kernel.cu"), cuda.replace("3.0f", "4.5f"))?;
    ensure!(
        run(&mut script).is_err_and(|own| own.to_string().contains("stale-source")),
        "a stale edit builds"
    );
    Ok(())
}

/// `samples` is the folder of the public samples.
pub fn all(samples: Option<&Path>) -> Result<()> {
    let (scratch, kernels) = (tempfile::tempdir()?, corpus::directory().join("kernels"));
    prints("retune", &[], "with offset 0xc, 1 of")?;
    prints("patch_kernel", &[], "[UR4+0x4];\n1 of")?;
    samples
        .iter()
        .try_for_each(|folder| prints("patch_kernel", &[&folder.join("samples/ktest.s")], "+0x4];\n1 of"))?;
    prints("instrument", &[&kernels.join("plain.12.9.sm_86.cubin")], ", 0x1, RZ;\n")?;
    prints("generate", &[], "FFMA")?;
    let (input, output) =
        (corpus::directory().join("nvjpeg-12/libnvjpeg.so.21.sm_75.cubin"), scratch.path().join("flipped"));
    prints("flip_yield", &[&input, &output], " changed")?;
    let flags = |path: &Path| {
        anyhow::Ok(
            crate::judge::read(&std::fs::read(path)?, tools::Cuda::V12)?.code.matches(".reuse").count(),
        )
    };
    ensure!(flags(&output)? < flags(&input)?, "nvdisasm shows no fewer reuse flags after `flip_yield`");
    tune_and_probe(scratch.path())?;
    build_script(scratch.path())?;
    println!("the examples print what they should");
    Ok(())
}
