//! The `analyze` and `diff` commands.

use std::path::{Path, PathBuf};

use crate::{Analyzer, Container, Differ, KernelDiff};

use super::command::{AnalyzeOptions, DiffOptions};
use super::files::{self, Code, Failed, Input};
use super::report::with_spinner;

/// A cubin may name any file as its source, and a page may be passed on. So only files of these kinds are quoted.
const SOURCE_KINDS: [&str; 14] =
    ["c", "cc", "cpp", "cu", "cuh", "cxx", "h", "hpp", "inl", "ptx", "py", "rs", "s", "sass"];

fn print(json: bool, report: &(impl serde::Serialize + ToString)) -> Result<(), Failed> {
    let as_json = || {
        serde_json::to_string_pretty(report).map(|own| own + "\n").map_err(|error| files::fail("-", error))
    };
    files::write(Path::new("-"), if json { as_json()? } else { report.to_string() }.as_bytes())
}

/// The text of a source file, if it lies in the working folder or in one of `folders`.
fn quoted(path: &str, folders: &[PathBuf]) -> Option<String> {
    let path = Path::new(path).canonicalize().ok().filter(|own| own.is_file())?;
    let is_inside = |folder: &Path| folder.canonicalize().is_ok_and(|own| path.starts_with(own));
    let is_source = SOURCE_KINDS.contains(&path.extension()?.to_str()?);
    (is_source && folders.iter().map(PathBuf::as_path).chain([Path::new(".")]).any(is_inside))
        .then_some(())?;
    crate::Assembler::new().read_source(std::fs::File::open(path).ok()?).ok()
}

pub fn analyze(
    AnalyzeOptions { input, threads, shared, json, html, choice, source }: AnalyzeOptions,
) -> Result<(), Failed> {
    html.iter().try_for_each(|page| files::keep_source(&input, page))?;
    let analyzer = threads
        .into_iter()
        .fold(Analyzer::new().dynamic_shared(shared).with_code(html.is_some()), Analyzer::threads);
    let analyzer =
        choice.kernel.iter().fold(source.arch.into_iter().fold(analyzer, Analyzer::arch), Analyzer::kernel);
    let assembler = html.iter().fold(choice.apply(source.assembler(&input)), crate::Assembler::output);
    let code = Code::read(&input, &assembler)?;
    let analysis = match &code {
        Code::Source(text) => {
            text.judge(with_spinner(|| analyzer.analyze_source(&assembler, &text.name, &text.contents)))?
        }
        Code::Binary(file) => file.judge(with_spinner(|| analyzer.analyze(&file.contents)))?,
    };
    if let Some(page) = &html {
        let mut sources = Vec::new();
        let text = analysis.html(|path| {
            sources.push(PathBuf::from(path));
            match &code {
                Code::Source(text) if text.name == path => Some(text.contents.clone()),
                _ => quoted(path, &source.folders),
            }
        });
        sources.iter().try_for_each(|own| files::keep_source(own, page))?;
        files::write(page, text.as_bytes())?;
    }
    if html.as_deref() == Some(Path::new("-")) { Ok(()) } else { print(json, &analysis) }
}

pub fn diff(
    DiffOptions { before, after, up_to, no_new_spills, json, choice, source }: DiffOptions,
) -> Result<(), Failed> {
    let differ =
        choice.kernel.iter().fold(source.arch.into_iter().fold(Differ::new(), Differ::arch), Differ::kernel);
    let read = |path: &Path| {
        let assembler = choice.apply(source.assembler(path));
        let file = match Code::read(path, &assembler)? {
            Code::Binary(file) => file,
            Code::Source(text) => {
                Input { contents: text.judge(differ.assemble(&assembler, &text.contents))?, name: text.name }
            }
        };
        file.judge(Container::open(&file.contents).map(drop)).map(|()| file)
    };
    let (before, after) = (read(&before)?, read(&after)?);
    let both = Input { name: format!("{} or {}", before.name, after.name), contents: () };
    let diff = both.judge(with_spinner(|| differ.diff(&before.contents, &after.contents)))?;
    print(json, &diff)?;
    let spills = no_new_spills && diff.kernels.iter().any(KernelDiff::has_new_spills);
    if diff.is_within(up_to) && !spills { Ok(()) } else { Err(Failed) }
}
