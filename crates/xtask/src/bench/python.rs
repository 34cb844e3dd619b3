//! Times the Python package beside the library, both as they are released.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;

use super::CUBINS;
use super::measure::{costs, median};
use crate::corpus;
use crate::python::Environment;
use crate::tools::{self, root, run};

const ROUNDS: usize = 15;
const CALLS: &str = "7";

/// The median of the milliseconds that each command prints for its calls. They take turns.
fn printed_times(mut commands: [Command; 2]) -> Result<[f64; 2]> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (command, own) in commands.iter_mut().zip(&mut times) {
            for line in run(command)?.0.lines() {
                own.push(Duration::from_secs_f64(line.parse::<f64>()? / 1e3));
            }
        }
    }
    Ok(times.map(|own| median(own).as_secs_f64() * 1e3))
}

pub fn print(scratch: &Path) -> Result<()> {
    tools::cargo(&["build", "--release", "--example", "calls"])?;
    let python = Environment::create(&scratch.join("python"))?;
    let wheel = Environment::for_tests()?.released_wheel(&scratch.join("wheel"))?;
    python.install(&[&wheel.to_string_lossy()])?;
    let (cubin, text) = (corpus::directory().join(CUBINS[0].0), scratch.join("in.s"));
    std::fs::write(&text, sass_asm::disassemble(&std::fs::read(&cubin)?)?)?;

    println!("| task | in Python, ms | beside | ms | ratio |\n| --- | --: | --- | --: | --: |");
    let row = |task, other, [ours, base]: [f64; 2]| {
        println!("| {task} | {ours:.1} | {other} | {base:.1} | {:.2} |", ours / base);
    };
    for (task, file) in [("`disassemble`", cubin), ("`assemble`", text)] {
        let mut commands =
            [python.command("python"), Command::new(tools::target().join("release/examples/calls"))];
        commands[0].arg(root().join("benches/python/calls.py"));
        commands.iter_mut().for_each(|own| _ = own.arg(&file).arg(CALLS));
        row(task, "Rust's", printed_times(commands)?);
    }
    let both = costs(["import sass_asm", "pass"].map(|code| {
        let mut own = python.command("python");
        own.args(["-c", code]);
        own
    }))?;
    row("a process with `import sass_asm`", "an empty one", [0, 1].map(|own| both[own].milliseconds));
    Ok(())
}
