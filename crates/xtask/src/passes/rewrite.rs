//! Has the assembler's passes rewrite a compiled kernel, through its source.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use rustc_hash::FxHashSet;
use sass_asm::{Assembler, Verdict};
use sass_encode::Flow;
use sass_validate::{Cause, Function, validate};

use super::kernel::Kernel;
use super::names::{Naming, named};

/// The passes that run.
#[derive(Debug, Clone, Copy)]
pub struct Recipe {
    pub title: &'static str,
    reorders: bool,
    naming: Option<Naming>,
    fills: bool,
}

pub const RECIPES: [Recipe; 7] = [
    Recipe { title: "filled", reorders: false, naming: None, fills: true },
    Recipe { title: "reordered", reorders: true, naming: None, fills: true },
    Recipe { title: "registers named", reorders: false, naming: Some(Naming::Registers), fills: true },
    Recipe { title: "values named", reorders: false, naming: Some(Naming::Values), fills: true },
    Recipe {
        title: "registers named, codes kept",
        reorders: false,
        naming: Some(Naming::Registers),
        fills: false,
    },
    Recipe { title: "values named, codes kept", reorders: false, naming: Some(Naming::Values), fills: false },
    Recipe { title: "all three", reorders: true, naming: Some(Naming::Values), fills: true },
];

/// The recipes whose register counts are held against ptxas's: with a name for each register, and for each value.
pub const COUNTED: [usize; 2] = [2, 3];

/// What has come of one recipe.
pub enum Outcome {
    /// It does not apply to the kernel.
    Skipped,
    /// The assembler has given a reason that the source itself accounts for.
    Refused,
    Accepted(Box<Kernel>),
    /// The assembler has failed, or the validator rejects its result. This has the reason and the source.
    Failed(String, String),
}

/// `source` with no call frames, and without the labels that only those name.
pub fn without_frames(source: &str) -> String {
    static LABEL: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\bL_+\d+\b:?").expect("a valid pattern"));
    let is_frame =
        |line: &str| [".cie", ".cfi", ".frame", ".return_address"].iter().any(|own| line.starts_with(own));
    let lines: Vec<&str> = source.lines().filter(|line| !is_frame(line)).collect();
    let used: FxHashSet<&str> =
        lines.iter().flat_map(|line| LABEL.find_iter(line)).map(|found| found.as_str()).collect();
    let is_needed = |line: &&&str| {
        line.strip_suffix(':').is_none_or(|label| !LABEL.is_match(label) || used.contains(label))
    };
    lines.iter().filter(is_needed).map(|line| format!("{line}\n")).collect()
}

/// `source` with each stretch that no label or jump breaks between `.schedule` and `.end_schedule`.
fn scheduled(source: &str, kernel: &Kernel) -> String {
    let (mut usages, mut text, mut is_open) = (kernel.usages.iter(), String::new(), false);
    for line in source.lines() {
        let usage = (line.contains("*/") && !line.starts_with('.')).then(|| usages.next()).flatten();
        let may_move = line.starts_with("/*") && usage.is_some_and(|usage| usage.effects.flow == Flow::Next);
        if std::mem::replace(&mut is_open, may_move) != may_move {
            text += if may_move { ".schedule\n" } else { ".end_schedule\n" };
        }
        text += &format!("{line}\n");
    }
    text + if is_open { ".end_schedule\n" } else { "" }
}

/// `source` with its control codes and reuse flags left to the assembler.
pub fn stripped(source: &str) -> String {
    static CHOSEN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\*/ \S{13}|\.reuse| \.batch\(\d\)").expect("a valid pattern"));
    CHOSEN.replace_all(source, |found: &Captures| if found[0].starts_with('*') { "*/" } else { "" }).into()
}

/// The disassembly of `cubin`, with a name for each register of each kernel that meets no unknown code.
pub fn with_names(cubin: &[u8]) -> anyhow::Result<String> {
    let (source, functions) = (without_frames(&sass_asm::disassemble(cubin)?), Function::read(cubin)?);
    let starts = [".kernel: ", ".function: "].into_iter().flat_map(|head| source.match_indices(head));
    let mut starts: Vec<usize> = starts.map(|found| found.0).chain([0, source.len()]).collect();
    starts.sort_unstable();
    let part = |bounds: &[usize]| {
        let text = &source[bounds[0]..bounds[1]];
        let name = text.lines().next().and_then(|line| line.strip_prefix(".kernel: "));
        let kernel = functions.iter().find(|own| Some(&*own.name) == name).cloned().and_then(Kernel::new);
        match kernel.filter(|kernel| !kernel.has_convention()) {
            Some(kernel) => named(text, &kernel, Naming::Registers),
            None => text.into(),
        }
    };
    Ok(starts.windows(2).map(part).collect())
}

impl Recipe {
    /// The verdict that allows all that it may change.
    pub fn verdict(&self) -> Verdict {
        match (self.reorders, self.naming) {
            (true, _) => Verdict::Reordered,
            (_, Some(_)) => Verdict::Renamed,
            _ => Verdict::Control,
        }
    }

    /// The text that has the passes rewrite `kernel`, whose disassembly `source` is, if the recipe applies to it.
    pub fn text(&self, kernel: &Kernel, source: &str) -> Option<String> {
        // The assembler finds the descriptor of a line with no control code only if there is just one.
        if (self.naming.is_some() && kernel.has_convention()) || (self.fills && !kernel.has_one_descriptor())
        {
            return None;
        }
        let text = self.naming.map_or_else(|| source.to_string(), |naming| named(source, kernel, naming));
        let text = if self.reorders { scheduled(&text, kernel) } else { text };
        Some(if self.fills { stripped(&text) } else { text })
    }

    /// Rewrites `kernel`, and has the validator judge the result.
    pub fn apply(&self, kernel: &Kernel, source: &str) -> Outcome {
        let Some(text) = self.text(kernel, source) else { return Outcome::Skipped };
        let failed = |reason: String| Outcome::Failed(reason, text.clone());
        let cubin = match Assembler::new().check(false).strip_mercury(true).assemble(&text) {
            Ok(assembled) => assembled.bytes,
            Err(error) => {
                let message = error.to_string();
                let runs_out = self.naming == Some(Naming::Values) && message.contains("no register is left");
                let is_pinned = message.contains("the code has changed");
                return if runs_out || is_pinned { Outcome::Refused } else { failed(message) };
            }
        };
        let functions = Function::read(&cubin).unwrap_or_default();
        let Some(after) = functions.into_iter().find(|own| own.name == kernel.function.name) else {
            return failed("the result lacks the function".into());
        };
        match validate(&kernel.function, &after) {
            Ok(_) => Kernel::new(after).map_or(Outcome::Skipped, |own| Outcome::Accepted(own.into())),
            Err(mismatch) => {
                let line = |function: &Function, address| {
                    let word = function.words.get(function.arch.index_at(address));
                    word.and_then(|&word| sass_asm::decode(function.arch, word)).unwrap_or_default()
                };
                let mut lines = vec![
                    mismatch.to_string(),
                    format!("  before: {}", line(&kernel.function, mismatch.before)),
                ];
                if let Cause::Hazard(hazard) = mismatch.cause {
                    lines.push(format!("  earlier: {}", line(&after, hazard.earlier)));
                }
                lines.push(format!("  after: {}", line(&after, mismatch.after)));
                failed(lines.join("\n"))
            }
        }
    }
}
