//! Lines up the instructions of two bodies, so that addresses do not disturb.

use imara_diff::{Algorithm, Diff, InternedInput};
use sass_ir::{Body, Inst};

use crate::check::SCHEDULING_BITS;

const CONTEXT: usize = 2;
/// More lines that differ only in their control codes would bury those that differ otherwise.
const MOST_RESCHEDULED: usize = 16;

/// The position of an instruction in either body or in both, and whether it is the same in both.
pub type Row = ([Option<usize>; 2], bool);

/// What an instruction is, wherever it stands and whenever it issues.
fn operation(inst: &Inst, word: u128) -> (u128, Option<(&str, i64)>) {
    let relocation = inst
        .relocations()
        .first()
        .map(|own| (&*own.entry.symbol, own.target.map_or(own.entry.addend.value(), |_| 0)));
    (inst.fixups().iter().fold(word & !SCHEDULING_BITS, |word, fixup| word & !fixup.slot.mask()), relocation)
}

/// The rows that differ, with those around them, and how many that differ only in control codes are left out. `words` stand in for those of the bodies.
pub fn differences(bodies: [&Body; 2], words: [&[u128]; 2]) -> (Vec<Row>, usize) {
    let lengths = [0, 1].map(|own| {
        words[own].iter().rposition(|&word| word != bodies[own].arch().padding()).map_or(0, |last| last + 1)
    });
    let operations = |own: usize| {
        (0..lengths[own]).map(move |position| operation(&bodies[own][position], words[own][position]))
    };
    let mut input = InternedInput::default();
    input.update_before(operations(0));
    input.update_after(operations(1));
    let diff = Diff::compute(Algorithm::Myers, &input);

    // Two targets are one if as many paired lines stand before each.
    let (mut rows, mut paired, mut next) = (Vec::new(), [Vec::new(), Vec::new()], [0, 0]);
    let hunks =
        diff.hunks().map(|hunk| [hunk.before, hunk.after].map(|run| run.start as usize..run.end as usize));
    for [old, new] in hunks.chain([lengths.map(|end| end..end)]) {
        for pair in (next[0]..old.start).zip(next[1]..).map(|(old, new)| [old, new]) {
            rows.push(pair.map(Some));
            (0..2).for_each(|own| paired[own].push(pair[own]));
        }
        next = [old.end, new.end];
        rows.extend(old.map(|own| [Some(own), None]).chain(new.map(|own| [None, Some(own)])));
    }
    let details = |own: usize, position: usize| {
        let inst = &bodies[own][position];
        let listed = inst.marks().iter().flat_map(|mark| mark.targets.iter().copied());
        let targets = inst
            .fixups()
            .iter()
            .map(|fixup| fixup.target)
            .chain(listed)
            .chain(inst.relocations().iter().flat_map(|own| own.target));
        let ranks = targets
            .map(|target| paired[own].partition_point(|&line| line < bodies[own].position(target.label)));
        (inst.word & SCHEDULING_BITS, ranks.collect::<Vec<_>>())
    };
    // Whether the two are one instruction, and whether they have one control code.
    let likeness = |row: &[Option<usize>; 2]| {
        let pair = row[0].zip(row[1]).map(|(old, new)| (details(0, old), details(1, new)));
        pair.map_or((false, false), |(old, new)| (old.1 == new.1, old == new))
    };
    let alike: Vec<(bool, bool)> = rows.iter().map(likeness).collect();
    let is_rescheduled = |at: &usize| alike[*at] == (true, false);
    let is_buried =
        alike.iter().any(|own| !own.0) && (0..rows.len()).filter(is_rescheduled).count() > MOST_RESCHEDULED;
    let is_near = |&at: &usize| {
        let near = &alike[at.saturating_sub(CONTEXT)..rows.len().min(at + CONTEXT + 1)];
        near.iter().any(|own| !if is_buried { own.0 } else { own.1 })
    };
    let left_out = (0..rows.len()).filter(|at| is_rescheduled(at) && !is_near(at)).count();
    ((0..rows.len()).filter(is_near).map(|at| (rows[at], alike[at].1)).collect(), left_out)
}
