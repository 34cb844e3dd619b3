//! The commands that print a report, for people or as JSON.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::files::{self, Failed, Input};
use crate::{Arch, BitField, Explanation, Verification};

/// Shows `bar` on a terminal once `work` has taken a second.
fn with_progress<T>(bar: &ProgressBar, work: impl FnOnce() -> T) -> T {
    if !std::io::stderr().is_terminal() {
        return work();
    }
    let (done, waiting) = std::sync::mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            if waiting.recv_timeout(Duration::from_secs(1)) == Err(std::sync::mpsc::RecvTimeoutError::Timeout)
            {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(Duration::from_millis(100));
                let _ = waiting.recv();
                bar.finish_and_clear();
            }
        });
        let _done = done;
        work()
    })
}

pub fn with_spinner<T>(work: impl FnOnce() -> T) -> T {
    let bar = ProgressBar::new_spinner().with_message("working");
    bar.set_draw_target(ProgressDrawTarget::hidden());
    with_progress(&bar, work)
}

pub fn print(
    json: bool,
    value: impl FnOnce() -> Value,
    lines: impl IntoIterator<Item = String>,
) -> Result<(), Failed> {
    let text =
        if json { format!("{:#}\n", value()) } else { lines.into_iter().map(|line| line + "\n").collect() };
    files::write(Path::new("-"), text.as_bytes())
}

pub fn verify(paths: &[PathBuf], json: bool) -> Result<(), Failed> {
    let bar = ProgressBar::with_draw_target(Some(paths.len() as u64), ProgressDrawTarget::hidden());
    let check = |path: &PathBuf| {
        let name = path.display().to_string();
        let outcome = files::read(path).map_err(|error| format!("error: {name}: {error}"));
        let outcome = outcome.and_then(|bytes| {
            files::fill_thin_archive(path, &bytes)
                .and_then(|filled| crate::verify(&filled.unwrap_or(bytes)))
                .map_err(|error| error.diagnostics()[0].render(&name, false))
        });
        bar.inc(1);
        (name, outcome)
    };
    let outcomes: Vec<(String, Result<Verification, String>)> =
        with_progress(&bar, || paths.par_iter().map(check).collect());
    outcomes
        .iter()
        .filter_map(|(_, outcome)| outcome.as_ref().err())
        .for_each(|error| anstream::eprintln!("{error}"));

    let judged = || outcomes.iter().filter_map(|(name, outcome)| Some((name, outcome.as_ref().ok()?)));
    let counts = |[instructions, unknown, with_bits]: [usize; 3]| {
        format!("{instructions} instructions, {unknown} .inst, {with_bits} .bits")
    };
    let line = |(name, file): (&String, &Verification)| {
        let verdict = file
            .first_difference
            .map_or("identical".into(), |offset| format!("differs at offset {offset:#x}"));
        format!("{name}: {verdict}, {}", counts([file.instructions, file.unknown, file.with_bits]))
    };
    let identical = judged().filter(|(_, file)| file.first_difference.is_none()).count();
    let totals = judged().fold([0; 3], |sum, (_, file)| {
        [sum[0] + file.instructions, sum[1] + file.unknown, sum[2] + file.with_bits]
    });
    let total = (paths.len() > 1)
        .then(|| format!("{identical} of {} files identical, {}", paths.len(), counts(totals)));
    let entry = |(name, outcome): &(String, Result<Verification, String>)| match outcome {
        Ok(file) => json!({
            "file": name, "identical": file.first_difference.is_none(), "first_difference": file.first_difference,
            "instructions": file.instructions, "inst": file.unknown, "bits": file.with_bits,
        }),
        Err(error) => json!({ "file": name, "identical": false, "error": error }),
    };
    print(
        json,
        || json!({ "files": outcomes.iter().map(entry).collect::<Vec<_>>() }),
        judged().map(line).chain(total),
    )?;
    if identical == paths.len() { Ok(()) } else { Err(Failed) }
}

pub fn explain(arch: Arch, query: &str, json: bool) -> Result<(), Failed> {
    match (Input { name: "<argument>".into(), contents: () }).judge(crate::explain(arch, query))? {
        Explanation::Instruction { summary, word, text, fields, reads, writes, .. } => {
            let width =
                fields.iter().map(|field| field.bits.len()).filter(|&length| length < 24).max().unwrap_or(0);
            let row =
                |field: &BitField| format!("{:<width$}  {:<#10x}  {}", field.bits, field.value, field.role);
            let entry = |field: &BitField| json!({ "bits": field.bits, "value": format!("{:#x}", field.value), "role": field.role });
            let word = format!("{word:#034x}");
            let value = || json!({ "summary": summary, "text": text, "word": word, "reads": reads, "writes": writes, "fields": fields.iter().map(entry).collect::<Vec<_>>() });
            print(
                json,
                value,
                [
                    text.clone(),
                    word.clone(),
                    summary.into(),
                    format!("reads   {}", reads.join(", ")),
                    format!("writes  {}", writes.join(", ")),
                    String::new(),
                ]
                .into_iter()
                .chain(fields.iter().map(row)),
            )
        }
        Explanation::Forms(forms) => {
            let summary = crate::describe(query).unwrap_or_default();
            let lines = [summary.into(), String::new()].into_iter().chain(forms.clone());
            print(json, || json!({ "summary": summary, "forms": forms }), lines)
        }
    }
}
