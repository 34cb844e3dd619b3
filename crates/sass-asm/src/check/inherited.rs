//! Tells the findings that an edit has brought from those that the code had before.
//!
//! A diff pairs the instructions of the two bodies. A finding is inherited if the old code has the same fault, no milder, between the same instructions.

use std::collections::BTreeSet;

use imara_diff::{Algorithm, Diff, InternedInput};
use rustc_hash::FxHashMap;
use sass_encode::{Symbol, mnemonic};
use sass_ir::{Body, Inst};

use super::report::Report;

/// The control code and the reuse flags.
pub const SCHEDULING_BITS: u128 = 0x1f_ffff << 105;

/// A function's code, with all that is wrong with it.
#[derive(Debug, Clone)]
pub struct Checked {
    pub body: Body,
    pub reports: Vec<Report>,
}

/// Something by which an instruction is known in both bodies.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Likeness {
    /// The edit has left it alone, and this is its old position.
    Kept(usize),
    /// It is in the changed run that starts at this old position.
    Changed(usize, Symbol),
    Word(u128),
}

/// The ways to know the two instructions of a finding again, surest first.
#[derive(Clone, Copy)]
enum Pairing {
    BothStay,
    EarlierMoves,
    LaterMoves,
    BothMove,
}

/// One of the two bodies, as the diff sees it.
struct Side {
    words: Vec<u128>,
    places: Vec<Likeness>,
}

/// Without the fields that change when other instructions come or go.
fn placeless(inst: &Inst) -> u128 {
    inst.fixups().iter().fold(inst.word, |word, fixup| word & !fixup.slot.mask())
}

fn align(bodies: [&Body; 2]) -> [Side; 2] {
    let mut sides =
        bodies.map(|body| Side { words: body.iter().map(placeless).collect(), places: Vec::new() });
    let mut input = InternedInput::default();
    input.update_before(sides[0].words.iter().copied());
    input.update_after(sides[1].words.iter().copied());
    let diff = Diff::compute(Algorithm::Myers, &input);
    let changes =
        diff.hunks().map(|hunk| [hunk.before, hunk.after].map(|run| run.start as usize..run.end as usize));
    let mut kept_from = 0;
    for runs in changes.chain([bodies.map(|body| body.len()..body.len())]) {
        for ((side, body), run) in sides.iter_mut().zip(bodies).zip(runs.clone()) {
            let changed = |at: usize| Likeness::Changed(runs[0].start, mnemonic(body.arch(), body[at].word));
            side.places.extend((kept_from..runs[0].start).map(Likeness::Kept).chain(run.map(changed)));
        }
        kept_from = runs[0].end;
    }
    sides
}

impl Side {
    /// What is the same for a finding of either body, if the two are one by `pairing`.
    fn key(&self, report: &Report, pairing: Pairing) -> Option<[Option<Likeness>; 2]> {
        if report.is_of_whole_function() {
            return Some([None; 2]);
        }
        let place = |at: usize| self.places.get(at).copied();
        let operation = |at: usize| Some(Likeness::Word(self.words.get(at)? & !SCHEDULING_BITS));
        let moved =
            |at: usize| matches!(place(at)?, Likeness::Changed(..)).then(|| Likeness::Word(self.words[at]));
        let (later, earlier) = (report.position, report.earlier);
        Some(match pairing {
            Pairing::BothStay => [place(later), earlier.and_then(place)],
            Pairing::EarlierMoves => [place(later), operation(earlier?)],
            Pairing::LaterMoves => [operation(later), place(earlier?)],
            Pairing::BothMove => [Some(moved(later)?), Some(moved(earlier.unwrap_or(later))?)],
        })
    }
}

impl Checked {
    /// Marks those of `reports` that this code has too. They are the findings of `body`, which is an edit of it.
    pub fn mark_inherited(&self, body: &Body, reports: &mut [Report]) {
        if self.reports.is_empty() || reports.is_empty() {
            return;
        }
        let [old, new] = align([&self.body, body]);
        // An old finding stands for only one new one.
        let mut is_taken = vec![false; self.reports.len()];
        for pairing in [Pairing::BothStay, Pairing::EarlierMoves, Pairing::LaterMoves, Pairing::BothMove] {
            let mut free: FxHashMap<_, BTreeSet<_>> = FxHashMap::default();
            for (index, report) in self.reports.iter().enumerate().filter(|own| !is_taken[own.0]) {
                if let Some(key) = old.key(report, pairing) {
                    free.entry((report.identity(), key)).or_default().insert((report.gravity(), index));
                }
            }
            for report in reports.iter_mut().filter(|report| !report.is_inherited) {
                if let Some(key) = new.key(report, pairing)
                    && let Some(alike) = free.get_mut(&(report.identity(), key))
                    && let Some(&mildest) = alike.range((report.gravity(), 0)..).next()
                {
                    alike.remove(&mildest);
                    (is_taken[mildest.1], report.is_inherited) = (true, true);
                }
            }
        }
    }
}
