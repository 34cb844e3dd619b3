//! Holds the registers that we say a word reads and writes to `nvdisasm -plr`.

use std::collections::BTreeMap;

use anyhow::Result;
use sass_encode::{Access, Arch, Control, Convergence, File, Flow, Register, Role, Usage, usage};

use super::faults::Faults;
use crate::life_ranges::{self, Marks};

const BATCH: usize = 2000;

/// nvdisasm has no column for convergence barriers and flags, and marks no predicate of a whole file.
fn is_shown(access: &Access) -> bool {
    matches!(
        (access.register.file, access.role),
        (File::R | File::UR, _) | (File::P | File::UP, Role::Guard | Role::Predicate)
    )
}

/// Whether a word ends or leaves the one stretch of code in which the words are shown to nvdisasm.
fn leaves_stretch(usage: &Usage) -> bool {
    usage.effects.flow != Flow::Next
        || matches!(usage.effects.convergence, Convergence::Opens | Convergence::Closes | Convergence::Leaves)
        // Nothing in their effects tells these from instructions that can be shown.
        || matches!(usage.mnemonic.text(), "BPT" | "WARPSYNC" | "ENDCOLLECTIVE")
}

fn ours(arch: Arch, word: u128) -> Option<Marks> {
    let mut marks = Marks::default();
    for access in usage(arch, word)?.accesses.iter().filter(|access| is_shown(access)) {
        let Register { file, number } = access.register;
        let names = (number..number + u16::from(access.count)).map(|number| format!("{file:?}{number}"));
        if access.writes { &mut marks.writes } else { &mut marks.reads }.extend(names);
    }
    Some(marks)
}

/// `word` with registers that do not overlap where there is room for that, and a control code that every instruction may have.
fn spread(arch: Arch, word: u128) -> Option<u128> {
    let control = Control { stall: 1, ..Control::IDLE }.pattern().ok()?;
    let mut word = control.apply(word) & !(0x1f << 122);
    let (mut plain, mut uniform, mut predicate) = (0, 8, 0);
    for access in usage(arch, word)?.accesses {
        let (next, step) = match access.register.file {
            File::R => (&mut plain, if access.count > 8 { 128 } else { 16 }),
            File::UR => (&mut uniform, if arch.number() < 100 { 12 } else { 8 }),
            _ => (&mut predicate, 1),
        };
        word = access.renumber(arch, word, *next).unwrap_or(word);
        *next += if access.role == Role::Implied { 0 } else { step };
    }
    usage(arch, word).map(|_| word)
}

/// How our registers compare with nvdisasm's, on one word of each shape.
#[derive(Default)]
pub struct Report {
    pub compared: usize,
    /// Words in which we leave out a register, or have it in the other direction.
    pub fewer: Faults,
    /// Words in which we only name more.
    pub more: Faults,
}

/// Takes up to `most` shapes of each mnemonic.
pub fn check(arch: Arch, words: &[u128], most: usize) -> Result<Report> {
    let (mut shapes, mut counts) = (BTreeMap::new(), BTreeMap::new());
    for &word in words {
        let Some(usage) = usage(arch, word).filter(|usage| usage.guard != 15) else { continue };
        let count = counts.entry(usage.mnemonic).or_insert(0);
        let operands: Vec<_> = usage
            .accesses
            .iter()
            .filter(|access| access.role != Role::Guard)
            .map(|access| (access.register.file, access.count, access.slot.map(|slot| slot.mask())))
            .collect();
        if *count < most && !leaves_stretch(&usage) {
            *count += usize::from(shapes.insert((usage.mnemonic, usage.names, operands), word).is_none());
        }
    }
    let words: Vec<u128> = shapes.into_values().filter_map(|word| spread(arch, word)).collect();
    let words: Vec<u128> = words
        .iter()
        .zip(crate::nvdisasm::read_words(arch.number(), &words)?)
        .filter(|pair| pair.1.is_some())
        .map(|pair| *pair.0)
        .collect();
    let mut report = Report::default();
    for batch in words.chunks(BATCH) {
        for (&word, answer) in batch.iter().zip(life_ranges::of_words(arch, batch)?) {
            let Some(((text, mut theirs), ours)) = answer.zip(ours(arch, word)) else { continue };
            // It marks the predicate that says whether to fill with zeros as written too.
            if text.contains("LD") {
                theirs.writes.retain(|name| !(name.starts_with('P') && ours.reads.contains(name)));
            }
            report.compared += 1;
            if ours != theirs {
                let only = |a: &Marks, b: &Marks| {
                    let reads = a.reads.difference(&b.reads).map(|name| format!("<{name}"));
                    reads
                        .chain(a.writes.difference(&b.writes).map(|name| format!(">{name}")))
                        .collect::<Vec<_>>()
                        .join(" ")
                };
                let (lacking, extra) = (only(&theirs, &ours), only(&ours, &theirs));
                let faults = if lacking.is_empty() { &mut report.more } else { &mut report.fewer };
                faults.add("has other registers", &text, || {
                    format!("{text}: we lack [{lacking}] and add [{extra}]")
                });
            }
        }
    }
    Ok(report)
}
