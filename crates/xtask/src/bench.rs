//! Times whole processes beside nvdisasm, on the same file in the same run.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::corpus;
use crate::tools::{self, Cuda};

/// From cuRAND 10.3.10.19. It has 86,432 instructions.
const CUBIN: &str = "curand-12/libcurand.so.19.sm_86.cubin";

fn median(runs: usize, command: &mut Command) -> Result<Duration> {
    let mut time = || {
        let start = Instant::now();
        ensure!(
            command.stdout(Stdio::null()).stderr(Stdio::null()).status()?.success(),
            "{command:?} failed"
        );
        Ok(start.elapsed())
    };
    let mut times: Vec<Duration> = (0..runs).map(|_| time()).collect::<Result<_>>()?;
    times.sort();
    Ok(times[runs / 2])
}

pub fn run() -> Result<()> {
    tools::cargo(&["build", "--release", "--bin", "sass-asm"])?;
    let program = tools::target().join("release/sass-asm");
    let (cubin, scratch) = (corpus::directory().join(CUBIN), tempfile::tempdir()?);
    let (source, rebuilt) = (scratch.path().join("source.s"), scratch.path().join("rebuilt.cubin"));
    let theirs = median(7, Cuda::V13.command("nvdisasm").arg("-c").arg(&cubin))?;
    let disasm = median(31, Command::new(&program).arg("disasm").arg(&cubin).arg("-o").arg(&source))?;
    let asm = median(31, Command::new(&program).arg("asm").arg(&source).arg("-o").arg(&rebuilt))?;
    ensure!(std::fs::read(&rebuilt)? == std::fs::read(&cubin)?, "the file did not come back");
    println!("{CUBIN}, median wall time of whole processes");
    for (name, time) in [("nvdisasm -c", theirs), ("sass-asm disasm", disasm), ("sass-asm asm", asm)] {
        println!("{name:<16} {:>7.1} ms {:>6.1} x", time.as_secs_f64() * 1e3, theirs.div_duration_f64(time));
    }
    Ok(())
}
