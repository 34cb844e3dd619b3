//! The time and memory of whole processes.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

/// What is compared takes turns, so that a busy spell of the machine slows all alike.
const ROUNDS: usize = 9;
/// In its turn, a task runs again until this much time is spent.
const TURN: Duration = Duration::from_millis(300);

#[derive(Clone, Copy)]
pub struct Cost {
    /// The median wall time.
    pub milliseconds: f64,
    /// The peak of resident memory.
    pub megabytes: f64,
}

/// The median time of each task.
pub fn medians<T>(tasks: &mut [T], mut run: impl FnMut(&mut T) -> Result<()>) -> Result<Vec<Duration>> {
    let mut turns = vec![Vec::new(); tasks.len()];
    for _ in 0..ROUNDS {
        for (task, own) in tasks.iter_mut().zip(&mut turns) {
            let (turn, mut times) = (Instant::now(), Vec::new());
            while times.is_empty() || turn.elapsed() < TURN {
                let start = Instant::now();
                run(task)?;
                times.push(start.elapsed());
            }
            own.push(median(times));
        }
    }
    Ok(turns.into_iter().map(median).collect())
}

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn megabytes(command: &Command) -> Result<f64> {
    // A child's peak is never below its parent's, so a small program has to start it.
    let mut time = Command::new("time");
    time.args(["-q", "-f", "%M", "sh", "-c", r#"exec "$0" "$@" >/dev/null 2>&1"#])
        .arg(command.get_program())
        .args(command.get_args());
    let kibibytes: f64 = String::from_utf8(
        time.current_dir(command.get_current_dir().unwrap_or(".".as_ref())).output()?.stderr,
    )?
    .trim()
    .parse()?;
    Ok(kibibytes * 1.024e-3)
}

/// They run in order, so one may read what an earlier one writes.
pub fn costs(commands: impl IntoIterator<Item = Command>) -> Result<Vec<Cost>> {
    costs_with_status(commands, 0)
}

/// The same for commands that must exit with `status`.
pub fn costs_with_status(commands: impl IntoIterator<Item = Command>, status: i32) -> Result<Vec<Cost>> {
    let mut commands: Vec<Command> = commands.into_iter().collect();
    let peaks = commands.iter().map(megabytes).collect::<Result<Vec<_>>>()?;
    let times = medians(&mut commands, |command| {
        let own = command.stdout(Stdio::null()).stderr(Stdio::null()).status()?;
        ensure!(own.code() == Some(status), "{command:?} ended with {own}");
        Ok(())
    })?;
    let cost =
        |(time, megabytes): (Duration, f64)| Cost { milliseconds: time.as_secs_f64() * 1e3, megabytes };
    Ok(times.into_iter().zip(peaks).map(cost).collect())
}
