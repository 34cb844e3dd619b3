//! Compares some functions of two cubins.

use std::sync::LazyLock;

use cubin_write::{Name, source_lines};
use rustc_hash::{FxHashMap, FxHashSet};
use sass_encode::Arch;
use sass_ir::{Cfg, Ops};
use sass_sched::Timeline;

use super::align::differences;
use super::report::{AlignedLine, KernelDiff, Verdict};
use super::side::Side;
use super::verdict::{Judgement, judge};
use crate::analyze::{KernelAnalysis, Settings, Subject};
use crate::check::ModuleCheck;
use crate::diagnostic::Error;
use crate::load::read_error;
use crate::names::shown;
use crate::parallel;
use crate::spelling::readable;

impl KernelDiff {
    pub(super) fn bare(name: &str, arch: Arch, verdict: Verdict) -> Self {
        let (reason, before, after, new_hazards, lines, lines_left_out) = Default::default();
        Self {
            name: readable(name),
            demangled: shown(name),
            arch,
            verdict,
            reason,
            before,
            after,
            new_hazards,
            lines,
            lines_left_out,
            controls_left_out: 0,
        }
    }

    /// That of a function which only one file has.
    pub(super) fn lone(analysis: KernelAnalysis, verdict: Verdict) -> Self {
        let bare = Self {
            name: analysis.name.clone(),
            demangled: analysis.demangled.clone(),
            ..Self::bare("", analysis.arch, verdict)
        };
        if verdict == Verdict::Added {
            Self { after: Some(analysis), ..bare }
        } else {
            Self { before: Some(analysis), ..bare }
        }
    }
}

/// The verdict on a function with all that it may call, and the reason.
fn with_callees(name: &str, all: &FxHashMap<&str, Judgement>) -> (Verdict, Option<String>) {
    let (mut worst, mut met, mut work) = (name, FxHashSet::from_iter([name]), vec![name]);
    while let Some(next) = work.pop() {
        worst = if all[next].verdict > all[worst].verdict { next } else { worst };
        work.extend(all[next].callees.iter().filter(|&&own| met.insert(own)));
    }
    let of_callee = (worst != name).then(|| format!("it may call `{}`, which differs", shown(worst)));
    (all[worst].verdict, of_callee.or_else(|| all[name].reason.clone()))
}

/// How the functions with these names differ. Each gets at most `most_lines`.
pub fn compare(cubins: [&[u8]; 2], names: &[&Name], most_lines: usize) -> Result<Vec<KernelDiff>, Error> {
    let modules =
        parallel::map(&cubins, |own| own.len() / 16, |own| cubin_write::skim(own).map_err(read_error));
    let modules = modules.into_iter().collect::<Result<Vec<_>, Error>>()?;
    let (old, new) = (Side::new(&modules[0])?, Side::new(&modules[1])?);
    let sides = [&old, &new];
    let indices = |name: &str| Some([*old.functions.get(name)?, *new.functions.get(name)?]);
    let length = |name: &&str| indices(name).map_or(0, |own| old.code[own[0]].words.len());
    let (mut all, mut next) = (FxHashMap::default(), Vec::from_iter(names.iter().map(|own| own.as_str())));
    while !next.is_empty() {
        let judged = parallel::map(&next, length, |name| Some((*name, judge(sides, indices(name)?))));
        let callees: FxHashSet<&str> =
            judged.iter().flatten().flat_map(|own| own.1.callees.iter().copied()).collect();
        all.extend(judged.into_iter().flatten());
        next = callees.into_iter().filter(|own| !all.contains_key(own)).collect();
    }

    let checks = sides.map(|side| {
        LazyLock::new(move || (ModuleCheck::new(side.arch, side.module), source_lines::read(side.module)))
    });
    let describe = |name: &&str| {
        let unread = || KernelDiff {
            reason: Some("its section cannot be read as code".into()),
            ..KernelDiff::bare(name, old.arch, Verdict::Changed)
        };
        let Some(indices) = indices(name) else { return Ok(unread()) };
        let (verdict, reason) = with_callees(name, &all);
        let bare = KernelDiff { reason, ..KernelDiff::bare(name, old.arch, verdict) };
        if verdict == Verdict::Identical {
            return Ok(bare);
        }
        let bodies = [checks[0].0.body(indices[0])?, checks[1].0.body(indices[1])?];
        let analyses = bodies.each_ref().map(|body| (Ops::new(body), Cfg::new(body)));
        let timelines = [0, 1].map(|own| Timeline::new(&bodies[own], &analyses[own].0, &analyses[own].1));
        let mut reports = checks[1].0.reports(indices[1], timelines[1]);
        if !reports.is_empty() {
            let before = crate::check::Checked {
                body: bodies[0].clone(),
                reports: checks[0].0.reports(indices[0], timelines[0]),
            };
            before.mark_inherited(&bodies[1], &mut reports);
        }
        let sites = [0, 1].map(|own| {
            let (rows, arch) = (checks[own].1.get(*name), sides[own].arch);
            move |position| rows?.origin(arch.address(position)).source
        });
        let subjects = [0, 1].map(|own| Subject {
            function: &modules[own].functions[indices[own]],
            timeline: timelines[own],
            site: &sites[own],
        });
        let (rows, controls_left_out) =
            differences(bodies.each_ref(), all[name].words.each_ref().map(|own| &own[..]));
        let aligned = |&(positions, is_same): &([Option<usize>; 2], bool)| {
            let [before, after] = [0, 1].map(|own| {
                let mut line = subjects[own].line(positions[own]?);
                line.text.extend(
                    bodies[own][line.index]
                        .relocations()
                        .iter()
                        .map(|own| format!(" # {}", readable(&own.entry.symbol))),
                );
                Some(line)
            });
            AlignedLine { before, after, is_same }
        };
        let [before, after] = subjects.map(|own| Some(own.analysis(Settings::default())));
        let new_hazards = reports
            .iter()
            .filter(|own| !own.is_inherited)
            .map(|own| own.diagnostic(&bodies[1], name, |own| own))
            .collect();
        let (lines, lines_left_out) =
            (rows.iter().take(most_lines).map(aligned).collect(), rows.len().saturating_sub(most_lines));
        Ok(KernelDiff { before, after, new_hazards, lines, lines_left_out, controls_left_out, ..bare })
    };
    let names: Vec<&str> = names.iter().map(|own| own.as_str()).collect();
    parallel::map(&names, |name| all.get(name).map_or(0, |own| own.words[0].len()), describe)
        .into_iter()
        .collect()
}
