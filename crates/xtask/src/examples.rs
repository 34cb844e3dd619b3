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
    println!("the examples print what they should");
    Ok(())
}
