//! Runs the GPU check against a driver that runs nothing: it must build sound cubins, and then find every result wrong.

use std::process::Command;

use anyhow::{Result, ensure};

use super::reading::read;
use crate::corpus::files_under;
use crate::fixtures::reader_of;
use crate::tools::{self, Cuda, root, run};

pub fn all() -> Result<()> {
    tools::cargo(&[
        "build",
        "--quiet",
        "--profile",
        "xtask",
        "--package",
        "gpu-check",
        "--package",
        "xtask",
        "--bin",
        "gpu-check",
    ])?;
    let scratch = tempfile::tempdir()?;
    run(Command::new("c++")
        .args(["-shared", "-fPIC", "-o"])
        .arg(scratch.path().join("libcuda.so.1"))
        .arg(root().join("tests/loader/driver.cpp")))?;
    let mut check = Command::new(tools::target().join("xtask/gpu-check"));
    let absent = check.env("LD_LIBRARY_PATH", scratch.path()).output()?;
    ensure!(absent.status.code() == Some(2), "with no GPU, the check gives {}", absent.status);
    for (sm, cuda, cases) in [
        (61, Cuda::V12, 6),
        (75, Cuda::V13, 6),
        (86, Cuda::V12, 10),
        (90, Cuda::V13, 10),
        (120, Cuda::V13, 10),
    ] {
        let (loaded, compiled) = (tempfile::tempdir()?, scratch.path().join("mix.cubin"));
        run(cuda
            .command("ptxas")
            .arg(format!("-arch=sm_{sm}"))
            .arg(root().join("crates/gpu-check/src/mix.ptx"))
            .arg("-o")
            .arg(&compiled))?;
        let output = check
            .env("SM", sm.to_string())
            .env("COMPILED", &compiled)
            .env("LOADED", loaded.path())
            .output()?;
        let report = String::from_utf8_lossy(&output.stdout);
        ensure!(
            (output.status.code(), report.matches("results differ").count()) == (Some(1), cases),
            "on sm_{sm} the check says:\n{report}"
        );
        for cubin in files_under(loaded.path(), &|_| true)?.into_iter().map(std::fs::read) {
            let cubin = cubin?;
            let error = sass_asm::check(&cubin)?.into_iter().find(|finding| finding.diagnostic.is_error());
            ensure!(
                error.is_none() && read(&cubin, reader_of(&cubin))?.code.contains("EXIT"),
                "on sm_{sm} the check loads a faulty cubin: {error:?}"
            );
        }
    }
    println!("the GPU check builds sound cubins, and fails where nothing runs");
    Ok(())
}
