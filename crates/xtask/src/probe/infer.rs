//! Infers the form around one word, and refines it until random words agree with nvdisasm.

use sass_isa::{Bits, Choice, Flag, Form, Layout, Pattern, Piece, Region, Signs, Value};

use super::base::Base;
use super::control::REUSE;
use super::groups::{self, Placement, WIDEST_GROUP, Window};
use super::oracle::Oracle;
use super::predict::explains;
use super::reading::{Mark, Reading, Shape};
use super::shape::{self, sample, single_bits, special_values};

const MOST_REFINEMENTS: usize = 8;
const FAILURES_STUDIED: usize = 24;

#[derive(Debug, Clone)]
pub struct Job {
    pub seed: u128,
    /// Fields to hold at the seed's values, because nvdisasm treats those apart.
    pub pins: u128,
    /// Words that an earlier attempt got wrong.
    pub checks: Vec<u128>,
}

#[derive(Clone)]
pub struct Finding {
    pub job: Job,
    pub form: Form,
    pub base: u128,
    /// Words in and around the form, and whether it explains each.
    pub witnesses: Vec<(u128, bool)>,
}

struct Inference<'a> {
    oracle: &'a Oracle,
    layout: Layout,
    job: &'a Job,
    base: Base,
    /// The value of each bone that has one.
    values: Vec<Option<Value>>,
    groups: Vec<u128>,
    dropped: Vec<Pattern>,
    unless: Vec<Pattern>,
}

pub fn infer(oracle: &Oracle, job: &Job) -> Result<Finding, String> {
    let layout = oracle.layout;
    let base = Base::find(oracle, job.seed, job.pins).ok_or("the seed is illegal without its reuse bits")?;
    let values: Vec<_> = (0..base.reading.bones.len()).map(|bone| base.value(bone, layout)).collect();
    let fields = || values.iter().flatten();
    let special = |value: &Value| -> Vec<u128> {
        special_values(value).into_iter().map(|raw| value.field.bits.pattern(raw).apply(base.word)).collect()
    };
    let mut fixed_words: Vec<u128> = fields().flat_map(special).collect();
    let groups = groups::find(
        oracle,
        &base,
        fields().fold(0, |mask, value| mask | value.field.bits.mask()),
        &fixed_words,
    );
    fixed_words.extend(job.checks.iter().chain([&job.seed]));
    let mut inference =
        Inference { oracle, layout, job, base, values, groups, dropped: Vec::new(), unless: Vec::new() };

    let mut failures = Vec::new();
    for _ in 0..MOST_REFINEMENTS {
        if let Some(group) = inference.groups.iter().find(|group| group.count_ones() > WIDEST_GROUP) {
            return Err(format!("bits {} act as one field", Bits::of(*group)));
        }
        let tables = groups::tables(oracle, &inference.base, &inference.groups, &inference.dropped);
        let placement = groups::place(&inference.base, &tables);
        let unordered = inference.build(&placement, &[]);
        let mut words = inference.samples(&unordered);
        words.extend(fixed_words.iter().chain(&failures));
        let readings = oracle.read(&words);
        let examples =
            readings.iter().flatten().filter(|example| example.agrees(&inference.base.reading, |_, _| true));
        let form = inference.build(&placement, &examples.collect::<Vec<_>>());
        let region = Region::of(&form);
        let wrong = |(&word, reading): (&u128, &Option<Reading>)| {
            inference.is_wrong(&form, &region, word, reading).then_some(word)
        };
        failures = words.iter().zip(&readings).filter_map(wrong).collect();
        if failures.is_empty() {
            return Ok(inference.finish(form, words));
        }
        inference.refine(&form, &failures[..failures.len().min(FAILURES_STUDIED)]);
    }
    Err(format!("no form explains {:032x}", failures[0]))
}

impl Inference<'_> {
    /// The form that the evidence so far gives. `examples` settle the order of names.
    fn build(&self, placement: &Placement, examples: &[&Reading]) -> Form {
        let mut pieces = Vec::new();
        let mut mnemonic = String::new();
        let mut abs_open = false;
        let mut depth = 0;
        let bones = &self.base.reading.bones;
        for (index, bone) in bones.iter().enumerate() {
            match bone.shape {
                Shape::Mnemonic(name) => mnemonic = name.into(),
                Shape::Operand { spaced } => {
                    let mut signs = Signs(bone.signs.map(|on| if on { Flag::Always } else { Flag::Never }));
                    placement
                        .flags
                        .iter()
                        .filter(|flag| flag.0 == index)
                        .for_each(|flag| signs.0[flag.1] = flag.2);
                    abs_open = signs.0[Signs::ABS] != Flag::Never;
                    pieces.push(Piece::Operand { spaced, signs });
                }
                Shape::Space(name) => pieces.push(Piece::Space(name.into())),
                Shape::Open | Shape::Close => {
                    depth += if bone.shape == Shape::Open { 1 } else { -1 };
                    pieces.push(if bone.shape == Shape::Open { Piece::Open } else { Piece::Close });
                }
                Shape::Blank => pieces.push(Piece::Blank),
                _ => pieces.extend(self.values[index].clone().map(Piece::Value)),
            }
            let mut names = self.names_after(index, placement, examples);
            let ends_operand =
                bones.get(index + 1).is_none_or(|next| matches!(next.shape, Shape::Operand { .. }));
            if abs_open && depth == 0 && ends_operand {
                let inside = |piece: &Piece| {
                    let mut entries = piece.choice().into_iter().flat_map(|choice| &choice.entries);
                    entries.any(|entry| {
                        examples.iter().any(|example| example.inside_abs.contains(&(index, &entry.1)))
                    })
                };
                names.insert(names.iter().rposition(inside).map_or(0, |last| last + 1), Piece::AbsEnd);
            }
            pieces.extend(names);
        }
        let opcode = if self.layout == Layout::Maxwell { 0 } else { self.layout.opcode().mask() };
        let mut form = Form {
            mnemonic,
            guard: self.base.guard,
            pieces,
            fixed: Pattern::new(opcode | self.job.pins | placement.fixed, self.base.word),
            unless: Vec::new(),
            hidden: 0,
            descriptor: Bits::default(),
            scoreboards: self.base.scoreboards,
        };
        shape::tidy(&mut form);
        self.mark_optional(&mut form);
        form.unless.clone_from(&self.unless);
        shape::tidy(&mut form);
        form
    }

    fn names_after(&self, bone: usize, placement: &Placement, examples: &[&Reading]) -> Vec<Piece> {
        let mut placed: Vec<(Window, Piece)> =
            placement.choices.iter().filter(|choice| choice.0.bone == bone).cloned().collect();
        for (start, &Mark { keyword, text }) in self.base.reading.bones[bone].marks.iter().enumerate() {
            if !placed.iter().any(|(window, _)| (window.start..window.end).contains(&start)) {
                let piece = if keyword { Piece::Keyword } else { Piece::Suffix };
                placed.push((Window { bone, start, end: start + 1 }, piece(Choice::literal(text))));
            }
        }
        // Choices that show nothing in the base can share a window. Their order shows where both have text.
        let lists: Vec<&Vec<Mark>> = examples.iter().map(|example| &example.bones[bone].marks).collect();
        let position = |piece: &Piece, marks: &[Mark]| {
            let entries = &piece.choice()?.entries;
            marks.iter().position(|mark| {
                entries
                    .iter()
                    .any(|entry| entry.1 == mark.text || entry.1.split('.').next() == Some(mark.text))
            })
        };
        let follows = |a: &Piece, b: &Piece| {
            let orders =
                lists.iter().filter_map(|marks| Some(position(a, marks)?.cmp(&position(b, marks)?) as i32));
            orders.sum::<i32>() > 0
        };
        let rank = |(window, piece): &(Window, Piece)| {
            let earlier = placed.iter().filter(|other| other.0 == *window && follows(piece, &other.1));
            (*window, matches!(piece, Piece::Keyword(_)), earlier.count())
        };
        let mut ranked: Vec<_> = placed.iter().map(|item| (rank(item), item.1.clone())).collect();
        ranked.sort();
        ranked.into_iter().map(|item| item.1).collect()
    }

    /// Finds the values that are left out at one of their special values.
    fn mark_optional(&self, form: &mut Form) {
        let region = Region::of(form);
        for index in 0..form.pieces.len() {
            let Piece::Value(value) = form.pieces[index].clone() else { continue };
            for raw in special_values(&value) {
                let mut trial = form.clone();
                trial.pieces[index] = Piece::Value(Value { omitted: Some(raw), ..value.clone() });
                let Some((_, pattern)) = trial.omission(index) else { continue };
                let word = pattern.apply(self.base.word);
                let [Some(reading)] = &self.oracle.read(&[word])[..] else { continue };
                let fits = |form: &Form| explains(form, &region, self.oracle.arch, word, reading);
                if !fits(form) && fits(&trial) {
                    *form = trial;
                    break;
                }
            }
        }
    }

    fn samples(&self, form: &Form) -> Vec<u128> {
        let mut random = fastrand::Rng::with_seed((form.fixed.value ^ form.fixed.value >> 64) as u64);
        let longest = form.pieces.iter().filter_map(Piece::choice).map(|choice| choice.entries.len()).max();
        let stray_reuse: Vec<u128> = single_bits(form.hidden_mask(self.layout) & REUSE).collect();
        let word = |turn| {
            let stray = random.choice(&stray_reuse).filter(|_| turn % 3 == 2).map_or(0, |bit| *bit);
            sample(form, self.layout, turn, &mut random) | stray
        };
        (0..longest.unwrap_or(0) + 80).map(word).collect()
    }

    fn is_wrong(&self, form: &Form, region: &Region, word: u128, reading: &Option<Reading>) -> bool {
        region.contains(word)
            && match reading {
                Some(reading) => !explains(form, region, self.oracle.arch, word, reading),
                None => word & REUSE & form.hidden_mask(self.layout) == 0,
            }
    }

    /// Finds what each failure needs in order to fail, by undoing one part of it at a time.
    fn refine(&mut self, form: &Form, failures: &[u128]) {
        let hidden = form.hidden_mask(self.layout);
        let fields: Vec<&Value> = shape::values(form).collect();
        let named: Vec<u128> = self.groups.iter().map(|group| group & !hidden).collect();
        let parts: Vec<u128> = named
            .iter()
            .copied()
            .chain(fields.iter().map(|value| value.field.bits.mask()))
            .chain([hidden])
            .chain(single_bits(hidden))
            .collect();
        let base = self.base.word;
        let words: Vec<u128> = failures
            .iter()
            .flat_map(|&word| parts.iter().map(move |&part| Pattern::new(part, base).apply(word)))
            .collect();
        let readings = self.oracle.read(&words);
        let region = Region::of(form);
        let mended: Vec<bool> = words
            .iter()
            .zip(&readings)
            .map(|(&word, reading)| !self.is_wrong(form, &region, word, reading))
            .collect();

        for (&word, mended) in failures.iter().zip(mended.chunks(parts.len())) {
            let needed =
                |part: u128| parts.iter().zip(mended).any(|(other, &mended)| *other == part && mended);
            let groups: Vec<u128> =
                named.iter().copied().filter(|&group| needed(group) && group & REUSE == 0).collect();
            let joined = groups.iter().fold(0, |mask, group| mask | group);
            let values: Vec<&&Value> =
                fields.iter().filter(|value| needed(value.field.bits.mask())).collect();
            let special =
                values.iter().filter(|value| special_values(value).contains(&value.field.bits.get(word)));
            let special = special.fold(0, |mask, value| mask | value.field.bits.mask());
            let hidden_bits: u128 = single_bits(hidden).filter(|&bit| needed(bit)).sum();
            let only_names = values.is_empty() && !needed(hidden);
            let wide = values
                .iter()
                .any(|value| special & value.field.bits.mask() != 0 && special_values(value).len() < 3);

            if special != 0 && (wide || groups.is_empty()) {
                self.unless.push(Pattern::new(special, word));
            } else if groups.len() > 1 && only_names && joined.count_ones() <= WIDEST_GROUP - 3 {
                groups::merge(&mut self.groups, joined);
            } else if let Some(&group) = groups.iter().min_by_key(|group| group.count_ones()) {
                self.dropped.push(Pattern::new(group, word));
            } else if hidden_bits != 0 {
                groups::merge(&mut self.groups, hidden_bits);
            }
        }
    }

    fn finish(&self, form: Form, mut words: Vec<u128>) -> Finding {
        let base = self.base.word;
        let owned = shape::value_mask(&form);
        // Of a value's bits only the ends are kept: they are where a field grows or shrinks.
        let edges = self.base.free & !(owned & owned << 1 & owned >> 1);
        words.extend(single_bits(edges | 1 << 110 | 1 << 113).map(|bit| base ^ bit));
        words.extend(groups::words(&self.base, &self.groups));
        let verdicts = verdicts(self.oracle, &form, &words);
        Finding { job: self.job.clone(), form, base, witnesses: words.into_iter().zip(verdicts).collect() }
    }
}

/// For each word, whether `form` explains it.
fn verdicts(oracle: &Oracle, form: &Form, words: &[u128]) -> Vec<bool> {
    let region = Region::of(form);
    let verdict = |(&word, reading): (&u128, Option<Reading>)| {
        reading.is_some_and(|reading| explains(form, &region, oracle.arch, word, &reading))
    };
    words.iter().zip(oracle.read(words)).map(verdict).collect()
}

impl Finding {
    /// Whether the form, found on another architecture, is the same on this one.
    pub fn holds_on(&self, oracle: &Oracle, before: &Oracle) -> bool {
        let words: Vec<u128> = self.witnesses.iter().map(|witness| witness.0).collect();
        let base = oracle.read(&[self.base]).remove(0).map(|reading| reading.skeleton());
        // A neighbour that has come to share the skeleton may be a new modifier.
        let kin = |oracle: &Oracle| -> Vec<bool> {
            let is_kin =
                |reading: Option<Reading>| reading.is_some_and(|reading| Some(reading.skeleton()) == base);
            oracle.read(&words).into_iter().map(is_kin).collect()
        };
        base.is_some()
            && verdicts(oracle, &self.form, &words)
                .into_iter()
                .eq(self.witnesses.iter().map(|witness| witness.1))
            && kin(oracle) == kin(before)
    }
}
