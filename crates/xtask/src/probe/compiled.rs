//! Learns from compiled code what nvdisasm hides: the values of unnamed bits, and which of two equal spellings is used.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use sass_isa::{Bits, File, Form, Kind, Layout, Pattern, Piece, Region};

use super::control::{CONTROL, REUSE};
use super::shape::{filter_choice, tidy, value_mask};
use super::survey::bucket;
use crate::{corpus, nvdisasm};

/// On sm_80 to sm_89 this bit makes nvdisasm print the memory descriptor.
const SHOWS_DESCRIPTOR: u128 = 1 << 101;

/// The distinct words of an architecture's corpus with their counts, less their control codes and guards.
pub fn words(arch: u16) -> Result<Vec<(u128, u64)>> {
    let layout = Layout::of(arch);
    let count = |mut counts: FxHashMap<u128, u64>, path: &std::path::PathBuf| -> Result<_> {
        for (_, code) in corpus::code_sections(&std::fs::read(path)?)? {
            nvdisasm::unpack(layout, code)
                .into_iter()
                .for_each(|word| *counts.entry(CONTROL.apply(word & !REUSE)).or_default() += 1);
        }
        Ok(counts)
    };
    let cubins = corpus::cubins(&corpus::directory(), arch)?;
    let mut words: Vec<_> = cubins.iter().try_fold(FxHashMap::default(), count)?.into_iter().collect();
    words.par_sort_unstable_by_key(|&(word, count)| (Reverse(count), word));
    Ok(words)
}

/// A form of one architecture, and how often compiled code has it.
pub struct Used {
    pub arch: u16,
    pub form: Form,
    pub count: u64,
}

/// Names the descriptor of each form that has a twin which prints it.
fn name_descriptors(forms: &mut [Form]) {
    let printed = |form: &Form| {
        let at = form.pieces.iter().position(|piece| *piece == Piece::Space("desc".into()))?;
        let Piece::Value(value) = &form.pieces[at + 2] else { return None };
        (value.kind == Kind::Register(File::UR)).then(|| (form.fixed, value.field.bits.clone()))
    };
    let twins: Vec<(Pattern, Bits)> = forms.iter().filter_map(printed).collect();
    for form in forms.iter_mut().filter(|form| form.fixed.implies(Pattern::new(SHOWS_DESCRIPTOR, 0))) {
        let flipped = form.fixed.with(Pattern::new(SHOWS_DESCRIPTOR, !0));
        let hidden = form.hidden_mask(Layout::Volta);
        if let Some((_, bits)) =
            twins.iter().find(|(fixed, bits)| fixed.agrees(flipped) && bits.mask() & !hidden == 0)
        {
            form.descriptor = bits.clone();
        }
    }
}

pub fn study(arch: u16, mut forms: Vec<Form>, words: &[(u128, u64)]) -> Vec<Used> {
    let layout = Layout::of(arch);
    // Before sm_75 nvdisasm ignores bit 91, so each form has a twin.
    forms.retain(|form| !matches!(arch, 70 | 72) || form.fixed.value >> 91 & 1 == 0);
    if (80..90).contains(&arch) {
        name_descriptors(&mut forms);
    }
    let mut buckets: FxHashMap<u64, Vec<(usize, Region, u128)>> = FxHashMap::default();
    for (index, form) in forms.iter().enumerate() {
        let guard = if form.guard.is_some() { layout.guard().mask() } else { 0 };
        let discrete = layout.payload() & !value_mask(form) & !guard & !form.descriptor.mask() & !REUSE;
        buckets.entry(bucket(layout, form.fixed.value)).or_default().push((
            index,
            Region::of(form),
            discrete,
        ));
    }
    let mut seen = vec![BTreeMap::<u128, u64>::new(); forms.len()];
    let mut strangers = Vec::new();
    for &(word, count) in words {
        match buckets
            .get(&bucket(layout, word))
            .and_then(|forms| forms.iter().find(|form| form.1.contains(word)))
        {
            Some((index, _, discrete)) => *seen[*index].entry(word & discrete).or_default() += count,
            None => strangers.push(word),
        }
    }
    if let Some(word) = strangers.first() {
        eprintln!("sm_{arch}: no form has {} compiled words, such as {word:032x}", strangers.len());
    }
    forms.into_iter().zip(seen).flat_map(|(form, seen)| settle(arch, form, seen)).collect()
}

fn tally<K: Ord>(seen: &BTreeMap<u128, u64>, key: impl Fn(u128) -> K) -> BTreeMap<K, u64> {
    let mut counts = BTreeMap::new();
    seen.iter().for_each(|(&word, count)| *counts.entry(key(word)).or_default() += count);
    counts
}

/// Gives a form its hidden bits. If those follow one of its modifiers, it becomes several forms.
fn settle(arch: u16, mut form: Form, seen: BTreeMap<u128, u64>) -> Vec<Used> {
    let hidden = form.hidden_mask(Layout::of(arch)) & !REUSE;
    let counts = tally(&seen, |word| word & hidden);
    form.hidden = counts.iter().max_by_key(|entry| entry.1).map_or(0, |entry| *entry.0);
    if counts.len() > 1 {
        let decides = |&mask: &u128| {
            tally(&seen, |word| word & (mask | hidden)).len() == tally(&seen, |word| word & mask).len()
        };
        if let Some(mask) =
            form.pieces.iter().filter_map(Piece::choice).map(|choice| choice.bits.mask()).find(decides)
        {
            let hidden_of = |row: Pattern| {
                seen.keys().find(|&&word| row.matches(word)).map_or(form.hidden, |word| word & hidden)
            };
            let part = |&value: &u128| {
                let mut part = form.clone();
                filter_choice(&mut part, mask, |row| hidden_of(row) == value);
                tidy(&mut part);
                settle(
                    arch,
                    part,
                    seen.iter()
                        .filter(|entry| entry.0 & hidden == value)
                        .map(|(word, count)| (*word, *count))
                        .collect(),
                )
            };
            return counts.keys().flat_map(part).collect();
        }
        let varying = Bits::of(counts.keys().fold(0, |mask, value| mask | value ^ form.hidden));
        let values: Vec<_> = counts
            .iter()
            .take(8)
            .map(|(&word, count)| format!("{:#x} in {count}", varying.get(word)))
            .collect();
        let opcode = Layout::of(arch).opcode().get(form.fixed.value);
        eprintln!(
            "sm_{arch}: hidden bits {varying} of {} {opcode:#x} vary: {}",
            form.mnemonic,
            values.join(", ")
        );
    }
    for piece in &mut form.pieces {
        if let Piece::Keyword(choice) | Piece::Suffix(choice) = piece {
            let counts = tally(&seen, |word| choice.bits.get(word));
            let usual = |text: &String| {
                let same = choice.entries.iter().filter(|entry| entry.1 == *text).map(|entry| entry.0);
                (same.clone().max_by_key(|value| (counts.get(value), Reverse(*value))), same.min())
            };
            let marked = |entry: &(u64, String)| matches!(usual(&entry.1), (usual, lowest) if usual == Some(entry.0) && usual != lowest);
            let (first, rest): (Vec<_>, Vec<_>) = choice.entries.iter().cloned().partition(marked);
            choice.entries = [first, rest].concat();
        }
    }
    vec![Used { arch, form, count: seen.values().sum() }]
}

/// Gives each form that no compiled code has the hidden bits of its nearest relatives that some has.
pub fn share_defaults(all: &mut [Used]) {
    let family = |used: &Used| (used.arch < 70, used.form.mnemonic.trim_start_matches('U').to_string());
    let mut teachers: BTreeMap<_, Vec<(u16, Form)>> = BTreeMap::new();
    for used in all.iter().filter(|used| used.count > 0) {
        teachers.entry(family(used)).or_default().push((used.arch, used.form.clone()));
    }
    for used in all.iter_mut().filter(|used| used.count == 0) {
        let Some(teachers) = teachers.get(&family(used)) else { continue };
        let (layout, form) = (Layout::of(used.arch), &mut used.form);
        let mut nearest: Vec<&(u16, Form)> = teachers.iter().collect();
        nearest.sort_by_key(|(arch, other)| {
            let differing = (form.fixed.value ^ other.fixed.value) & form.fixed.mask & other.fixed.mask;
            let other_operation = layout != Layout::Maxwell && differing & 0x1ff != 0;
            let unlike = form.hidden_mask(layout) ^ other.hidden_mask(Layout::of(*arch));
            (
                other.mnemonic != form.mnemonic,
                other_operation,
                (unlike >> 72).count_ones(),
                differing.count_ones(),
                unlike.count_ones(),
                arch.abs_diff(used.arch),
            )
        });
        let mut open = form.hidden_mask(layout);
        for (arch, other) in nearest {
            let shared = open & other.hidden_mask(Layout::of(*arch));
            form.hidden |= other.hidden & shared;
            open &= !shared;
        }
        for piece in &mut form.pieces {
            if let Piece::Keyword(choice) | Piece::Suffix(choice) = piece {
                let sorted = |entries: &[(u64, String)]| entries.iter().cloned().collect::<BTreeMap<_, _>>();
                let mut known =
                    teachers.iter().flat_map(|(_, other)| &other.pieces).filter_map(Piece::choice);
                if let Some(same) = known.find(|other| {
                    other.bits == choice.bits && sorted(&other.entries) == sorted(&choice.entries)
                }) {
                    choice.clone_from(same);
                }
            }
        }
    }
}
