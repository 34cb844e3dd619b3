//! The time and memory of whole processes.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::tools::run;

/// A command is run at least once, and again until this much time is spent.
const BUDGET: Duration = Duration::from_secs(4);
const MOST_RUNS: usize = 101;

#[derive(Clone, Copy)]
pub struct Cost {
    /// The median wall time.
    pub milliseconds: f64,
    /// The peak of resident memory.
    pub megabytes: f64,
}

pub fn median(mut run: impl FnMut() -> Result<()>) -> Result<Duration> {
    let mut times: Vec<Duration> = Vec::new();
    while times.len() < MOST_RUNS && times.iter().sum::<Duration>() < BUDGET {
        let start = Instant::now();
        run()?;
        times.push(start.elapsed());
    }
    times.sort();
    Ok(times[times.len() / 2])
}

pub fn cost(command: &mut Command) -> Result<Cost> {
    // A child's peak is never below its parent's, so a small program has to start it.
    let mut time = Command::new("time");
    time.args(["-f", "%M", "sh", "-c", r#"exec "$0" "$@" >/dev/null 2>&1"#])
        .arg(command.get_program())
        .args(command.get_args());
    let kibibytes: f64 =
        run(time.current_dir(command.get_current_dir().unwrap_or(".".as_ref())))?.1.trim().parse()?;
    let time = median(|| {
        ensure!(
            command.stdout(Stdio::null()).stderr(Stdio::null()).status()?.success(),
            "{command:?} failed"
        );
        Ok(())
    })?;
    Ok(Cost { milliseconds: time.as_secs_f64() * 1e3, megabytes: kibibytes * 1.024e-3 })
}
