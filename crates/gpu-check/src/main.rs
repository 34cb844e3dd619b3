//! Runs what sass-asm builds on the first GPU, and compares the results with the CPU's.
//!
//! Source files that are given as arguments are assembled and loaded, but not launched.
//! The exit status is 0 if all was right, 1 if something was not, and 2 if there is no GPU.

mod cases;
mod driver;
#[path = "../../../examples/probe/timer.rs"]
mod timer;

use std::process::{Command, ExitCode};

use anyhow::{Result, ensure};
use sass_asm::Arch;

use cases::{Argument, CASES, EVERYWHERE, PTX};
use driver::Driver;

/// Names the one case that a child process is to run.
const CASE: &str = "SASS_ASM_GPU_CASE";

fn run(driver: &Driver, arch: Arch, name: &str) -> Result<String> {
    let Some((_, build, launch)) = CASES.iter().find(|case| case.0 == name) else {
        let cubin = sass_asm::assemble(&std::fs::read_to_string(name)?)?;
        let own = sass_asm::list(&cubin)?.arch;
        return if own.runs_on(arch) {
            driver.load(&cubin).map(|_| "loaded".into())
        } else {
            Ok(format!("not tried, since it is for {own}"))
        };
    };
    let (cubin, launch) = (build(arch, &driver.compile(PTX)?)?, launch());
    let buffers = driver.run(&cubin, &launch)?;
    let last = launch.arguments.iter().rposition(|own| matches!(own, Argument::Buffer(_)));
    let result = &buffers[last.unwrap_or_default()];
    let wrong = result.iter().zip(&launch.expected).filter(|(gpu, cpu)| gpu != cpu).count();
    ensure!(wrong == 0, "{wrong} of {} results differ from the CPU's", result.len());
    let mut report = format!("all {} results are the CPU's", result.len());
    if let Some((&Argument::Clocks(least), clocks)) = launch.arguments.last().zip(buffers.last()) {
        let times: Vec<u32> = clocks.chunks(2).map(|own| own[1].wrapping_sub(own[0])).collect();
        ensure!(
            times.iter().all(|own| (least..1000 * least).contains(own)),
            "the loop cannot have taken {times:?} cycles"
        );
        report += &format!(", and the loop took {} cycles", times[0]);
    }
    Ok(report)
}

fn main() -> Result<ExitCode> {
    let driver = match Driver::open() {
        Ok(driver) => driver,
        Err(error) => {
            println!("there is no GPU ({error}), so nothing was run, and this is not a pass");
            return Ok(ExitCode::from(2));
        }
    };
    let arch: Arch = driver.arch.parse()?;
    if let Ok(name) = std::env::var(CASE) {
        let outcome = run(&driver, arch, &name);
        println!(
            "{name}: {}",
            outcome.as_ref().map_or_else(|error| format!("FAILED: {error}"), String::clone)
        );
        return Ok(ExitCode::from(u8::from(outcome.is_err())));
    }
    println!("{}, {arch}", driver.name);
    let cases = CASES
        .iter()
        .take(if arch.number() < 80 { EVERYWHERE } else { CASES.len() })
        .map(|case| case.0.to_string());
    let mut failed = 0;
    // A fault on the GPU ends all work of its process.
    for name in cases.chain(std::env::args().skip(1)) {
        failed += usize::from(!Command::new(std::env::current_exe()?).env(CASE, name).status()?.success());
    }
    println!("{failed} failed");
    Ok(ExitCode::from(u8::from(failed > 0)))
}
