//! Finds the forms of one architecture: infer a form around a word that none explains, until there is no such word.

use std::collections::{BTreeMap, HashMap, HashSet};

use sass_isa::{Bits, Layout, Region};

use super::control::{CONTROL, REUSE};
use super::infer::{Finding, Job, infer};
use super::oracle::Oracle;
use super::predict::explains;
use super::reading::Reading;
use super::shape::{sample, trim};

const MOST_ATTEMPTS: u8 = 3;
/// Forms that keep displacing one another are left for a person to settle.
const MOST_GENERATIONS: usize = 24;
const MOST_TRIMS: usize = 64;
/// Rounds of fresh random words after the neighbours of known forms have run out.
const SWEEPS: u64 = 3;

/// A form that the survey has found, with the words that are its own.
pub struct SurveyedForm {
    pub finding: Finding,
    /// The finding's form, less what other forms had already claimed.
    pub form: sass_isa::Form,
    pub region: Region,
}

/// The forms of one architecture, by the opcode bits that all forms fix.
pub struct Survey {
    pub oracle: Oracle,
    buckets: BTreeMap<u64, Vec<SurveyedForm>>,
    attempts: HashMap<u128, u8>,
}

pub fn bucket(layout: Layout, word: u128) -> u64 {
    if layout == Layout::Maxwell { (word as u64) >> 61 } else { layout.opcode().get(word) }
}

impl Survey {
    /// Forms of `before` that still hold are kept, which is faster and makes equal forms come out equal.
    pub fn run(oracle: Oracle, before: Option<&Self>, compiled: &[u128], only: &[String]) -> Self {
        let mut survey = Self { oracle, buckets: BTreeMap::new(), attempts: HashMap::new() };
        let mut seeds: Vec<u128> = Vec::new();
        if let Some(before) = before {
            seeds = survey.inherit(before);
        }
        seeds.extend(compiled.iter().map(|word| CONTROL.apply(word & !REUSE)));
        seeds.extend(survey.opcode_sweep());
        for sweep in 0..=SWEEPS {
            for left in (0..MOST_GENERATIONS).rev() {
                if !seeds.is_empty() {
                    seeds = survey.generation(seeds, only, left == 0);
                }
            }
            if sweep < SWEEPS {
                seeds = survey.mutations(sweep);
            }
        }
        survey
    }

    pub fn known(&self) -> impl Iterator<Item = &SurveyedForm> {
        self.buckets.values().flatten()
    }

    /// Changes whenever a generation learns something.
    fn extent(&self) -> Vec<sass_isa::Form> {
        self.known().map(|known| known.form.clone()).collect()
    }

    /// Words with every opcode, and then many more with each opcode that exists.
    fn opcode_sweep(&self) -> Vec<u128> {
        let layout = self.oracle.layout;
        let opcode = if layout == Layout::Maxwell { Bits::range(51, 64) } else { layout.opcode() };
        let fills = |value: u64, count: u64| {
            let mut random = fastrand::Rng::with_seed(value);
            let opcode = opcode.pattern(value);
            (0..count).map(move |turn| {
                let [a, b, c] = [(); 3].map(|()| random.u128(..));
                let fill = [a & b & c, a, a & b, a | b][turn as usize % 4];
                CONTROL.apply(opcode.apply(if turn == 0 { 0 } else { fill & layout.payload() & !REUSE }))
            })
        };
        let first: Vec<u128> = (0..=opcode.max_value()).flat_map(|value| fills(value, 12)).collect();
        let answers = self.oracle.ask(&first);
        let live = answers.chunks(12).zip(0..).filter(|(answers, _)| answers.iter().any(Option::is_some));
        live.flat_map(|(_, value)| fills(value, if layout == Layout::Maxwell { 24 } else { 96 })).collect()
    }

    /// Random words of each form, with a few bits flipped.
    fn mutations(&self, sweep: u64) -> Vec<u128> {
        let layout = self.oracle.layout;
        let mut words = Vec::new();
        let mut exhausted = HashSet::new();
        for known in self.known() {
            let mut random =
                fastrand::Rng::with_seed(sweep ^ (known.finding.base ^ known.finding.base >> 64) as u64);
            let opcode = if layout == Layout::Maxwell { 0 } else { layout.opcode().mask() };
            let chosen =
                known.region.tables.iter().fold(known.form.fixed.mask, |mask, rows| mask | rows[0].mask);
            let selectors =
                Bits::of(known.form.fixed.mask & !layout.opcode().mask() & !known.finding.job.pins);
            if selectors.width() <= 9
                && exhausted.insert((layout.opcode().get(known.finding.base), selectors.clone()))
            {
                words.extend(
                    (0..=selectors.max_value())
                        .map(|value| selectors.pattern(value).apply(known.finding.base)),
                );
            }
            // The same modifiers with operands of other kinds.
            let kinds =
                if layout == Layout::Maxwell { Bits::range(59, 63) } else { Bits(vec![9, 10, 11, 91]) };
            words.extend((0..=kinds.max_value()).map(|value| kinds.pattern(value).apply(known.finding.base)));
            for turn in 0..24 {
                let flips = random.u128(..) & if turn % 2 == 0 { random.u128(..) } else { !0 };
                words
                    .push(sample(&known.form, layout, turn, &mut random) ^ flips & chosen & !opcode & !REUSE);
            }
        }
        words
    }

    /// Takes over the forms that still hold, and returns seeds for the rest.
    fn inherit(&mut self, before: &Self) -> Vec<u128> {
        let findings: Vec<&Finding> = before.known().map(|known| &known.finding).collect();
        let bases: Vec<u128> = findings.iter().map(|finding| finding.base).collect();
        let legal = findings.iter().zip(self.oracle.read(&bases)).filter(|(_, reading)| reading.is_some());
        let witnesses: Vec<u128> =
            legal.flat_map(|(finding, _)| &finding.witnesses).map(|witness| witness.0).collect();
        self.oracle.ask(&witnesses);
        for finding in findings
            .into_iter()
            .filter(|finding| finding.holds_on(&self.oracle, &before.oracle))
            .collect::<Vec<_>>()
        {
            self.add(finding.clone());
        }
        [bases, witnesses].concat()
    }

    /// Infers forms for some of the seeds, and returns the seeds that are left and the new ones.
    fn generation(&mut self, mut seeds: Vec<u128>, only: &[String], is_last: bool) -> Vec<u128> {
        let layout = self.oracle.layout;
        let mut seen = HashSet::new();
        seeds.retain(|&seed| {
            CONTROL.matches(seed) && self.attempts.get(&seed) < Some(&MOST_ATTEMPTS) && seen.insert(seed)
        });
        let mut jobs = Vec::new();
        let mut taken: HashMap<_, Vec<_>> = HashMap::new();
        let mut left = Vec::new();
        for (&seed, reading) in seeds.iter().zip(self.oracle.read(&seeds)) {
            let wanted =
                |reading: &Reading| only.is_empty() || only.iter().any(|name| reading.mnemonic() == name);
            let Some(reading) = reading.filter(wanted) else { continue };
            let Some(job) = self.job_for(seed, &reading) else { continue };
            left.push(seed);
            // Words with one skeleton are mostly of one form, so only a few are tried at once.
            let rivals = taken.entry((bucket(layout, seed), reading.skeleton(), job.pins)).or_default();
            let limit = if self.attempts.is_empty() { 1 } else { 3 };
            if rivals.len() < limit && !rivals.contains(&reading.bones[0].marks) {
                rivals.push(reading.bones[0].marks.clone());
                jobs.push((seed, job));
            }
        }
        let results = self.oracle.map(&jobs, |(_, job)| infer(&self.oracle, job));
        let (extent, mut failed) = (self.extent(), 0);
        // Wide forms go first, so that it is the narrow ones that are trimmed.
        let mut results: Vec<_> = jobs.iter().zip(results).collect();
        let breadth = |finding: &Finding| {
            Region::of(&finding.form).tables.iter().map(|rows| rows.len()).product::<usize>()
        };
        results.sort_by_cached_key(|(_, result)| {
            result
                .as_ref()
                .ok()
                .map(|finding| (finding.form.fixed.mask.count_ones(), std::cmp::Reverse(breadth(finding))))
        });
        for ((seed, job), result) in results {
            *self.attempts.entry(*seed).or_default() += 1;
            let forms = self.buckets.entry(bucket(layout, job.seed)).or_default();
            forms.retain(|known| job.checks.is_empty() || known.finding.job.seed != job.seed);
            match result {
                Ok(finding) => {
                    if is_last {
                        eprintln!(
                            "  sm_{} {:032x} {}: unsettled",
                            self.oracle.arch, job.seed, finding.form.mnemonic
                        );
                    }
                    left.extend(finding.witnesses.iter().map(|witness| witness.0));
                    self.add(finding);
                }
                Err(cause) => {
                    failed += 1;
                    self.attempts.insert(*seed, MOST_ATTEMPTS);
                    let text = self.oracle.ask(&[job.seed])[0].unwrap_or_default().1;
                    eprintln!("  sm_{} {:032x} {text}: {cause}", self.oracle.arch, job.seed);
                }
            }
        }
        eprintln!(
            "sm_{}: {} forms after {} jobs, of which {failed} failed",
            self.oracle.arch,
            self.known().count(),
            jobs.len()
        );
        if self.extent() == extent { Vec::new() } else { left }
    }

    /// What to do about a word, unless a form explains it.
    fn job_for(&self, seed: u128, reading: &Reading) -> Option<Job> {
        let mut pins = 0;
        for known in self.buckets.get(&bucket(self.oracle.layout, seed)).into_iter().flatten() {
            if known.region.contains(seed) {
                let job = &known.finding.job;
                let wrong = !explains(&known.form, &known.region, self.oracle.arch, seed, reading);
                return wrong.then(|| Job { checks: [&job.checks[..], &[seed]].concat(), ..job.clone() });
            }
            if known.region.spans(seed) {
                let reasons = known.region.unless.iter().filter(|pattern| pattern.matches(seed));
                let own = reasons.map(|pattern| pattern.mask).min_by_key(|mask| mask.count_ones());
                pins |= known.finding.job.pins | own.unwrap_or(0);
            }
        }
        Some(Job { seed, pins, checks: Vec::new() })
    }

    fn add(&mut self, finding: Finding) {
        let layout = self.oracle.layout;
        let forms = self.buckets.entry(bucket(layout, finding.base)).or_default();
        let mut form = finding.form.clone();
        let covers = |region: &Region, other: &sass_isa::Form| {
            let (mut random, own) = (fastrand::Rng::with_seed(0), Region::of(other));
            let words = (0..512).map(|turn| sample(other, layout, turn, &mut random));
            words.filter(|&word| own.contains(word)).all(|word| region.contains(word))
        };
        if forms.iter().any(|known| known.region.contains(finding.base) && covers(&known.region, &form)) {
            return;
        }
        // What is known stays known: the form gives way to each that it does not cover whole.
        for _ in 0..MOST_TRIMS {
            let region = Region::of(&form);
            let Some(other) =
                forms.iter().find(|known| region.may_overlap(&known.region) && !covers(&region, &known.form))
            else {
                forms.retain(|known| !region.may_overlap(&known.region));
                return forms.push(SurveyedForm { finding, form, region });
            };
            if other.region.contains(finding.base) {
                return;
            }
            trim(&mut form, &other.region, finding.base);
        }
    }
}
