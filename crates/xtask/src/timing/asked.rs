//! Holds the check and the filler to what ptxas leaves between the pairs that it is asked about.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::oracle::{Kind, Oracle, Straight};
use super::refilled;
use crate::functions::{self, Function};

#[derive(Default)]
pub struct Report {
    pub kernels: usize,
    /// The kinds of pair that ptxas has put with no work between them.
    pub pairs: usize,
    /// Those that the filler puts further apart than ptxas does anywhere.
    pub longer: usize,
    pub faults: Vec<String>,
}

/// The least distance of a kind of pair in ptxas's code and in ours, with the place of ours.
struct Answer {
    theirs: u32,
    sightings: u32,
    /// Only where ptxas has nothing between the two.
    ours: Option<(u32, String)>,
}

type Answers = FxHashMap<Kind, Answer>;

fn note(answers: &mut Answers, kind: Kind, new: Answer) {
    let own = answers.entry(kind).or_insert(Answer { theirs: u32::MAX, sightings: 0, ours: None });
    *own = Answer {
        theirs: own.theirs.min(new.theirs),
        sightings: own.sightings + new.sightings,
        ours: own.ours.take().into_iter().chain(new.ours).min(),
    };
}

fn compare(old: &Function, new: &Function, answers: &mut Answers) {
    let (theirs, ours) = (Straight::new(old), Straight::new(new));
    for index in 0..old.words.len() {
        for read in theirs.reads(index) {
            let place = || format!("{}: {} {}", new.name, new.line(read.writer), new.line(index));
            let is_asked = theirs.is_bare(read.writer, index)
                && (read.kind.is_flag() || !theirs.uses_flags(read.writer));
            let ours = is_asked.then(|| (ours.distance(read.writer, index), place()));
            note(answers, read.kind, Answer { theirs: read.cycles, sightings: 1, ours });
        }
    }
}

fn of_file(path: &Path) -> Result<(Report, Answers)> {
    let (cubin, mut answers) = (std::fs::read(path)?, Answers::default());
    let (old, new) = (functions::of_cubin(path, &cubin)?, functions::of_cubin(path, &refilled(&cubin)?)?);
    old.iter().zip(&new).for_each(|(old, new)| compare(old, new, &mut answers));
    let alarms = sass_asm::check(&cubin)?.into_iter().filter(|own| own.earlier_address.is_some());
    let faults = alarms.map(|own| own.diagnostic.to_string()).take(1).collect();
    Ok((Report { kernels: old.len(), faults, ..Report::default() }, answers))
}

/// Judges the cubins of one target and one release of ptxas.
/// A part of the probes may show a kind of pair only where it is padded for another reason, so there one sighting is no fault.
pub fn judge(probes: &[PathBuf], are_all: bool, oracle: &Oracle) -> Result<Report> {
    let each = probes.par_iter().map(|path| of_file(path)).collect::<Result<Vec<_>>>()?;
    let (mut report, mut answers, mut short) = (Report::default(), Answers::default(), BTreeMap::new());
    for (own, more) in each {
        report.kernels += own.kernels;
        report.faults.extend(own.faults);
        more.into_iter().for_each(|(kind, answer)| note(&mut answers, kind, answer));
    }
    for (kind, Answer { theirs, sightings, ours }) in answers {
        let Some((ours, place)) = ours else { continue };
        // A stall may be there for something else, so it counts only if ptxas leaves no less anywhere.
        let theirs = oracle.closest(&kind).map_or(theirs, |own| own.min(theirs));
        report.pairs += 1;
        report.longer += usize::from(ours > theirs);
        if ours < theirs && (are_all || sightings > 1) {
            short.insert(kind.mnemonics(), format!("{ours} cycles where ptxas leaves {theirs}, in {place}"));
        }
    }
    report.faults.extend(short.into_values());
    Ok(report)
}
