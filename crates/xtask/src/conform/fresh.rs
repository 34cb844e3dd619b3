//! Fresh words: mutations of compiled ones, and random fills of every opcode. Nothing here is drawn from our own tables.

use std::collections::BTreeSet;
use std::fmt;

use anyhow::{Result, ensure};

use sass_asm::{Assembler, Disassembler};
use sass_encode::{Arch, Control, Pattern};
use sass_isa::{Bits, Layout};

use super::faults::Faults;
use super::options::Options;
use super::product::{assemble, our_text};
use crate::nvdisasm::{self, Line};

/// The share of clean words that may be `.inst`.
const MOST_UNKNOWN: f64 = 0.001;
const FILLS_OF_EACH_OPCODE: usize = 3;
const REUSE: u128 = 0xf << 122;

#[derive(Default)]
pub struct Report {
    pub words: usize,
    pub unknown: usize,
    pub refused: usize,
    pub mnemonics: BTreeSet<String>,
    pub faults: Faults,
    /// Words that we do not know, and texts that we refuse.
    pub gaps: Faults,
}

impl Report {
    pub fn passes(&self) -> bool {
        self.faults.count() == 0 && self.unknown as f64 <= MOST_UNKNOWN * self.words as f64
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { words, unknown, refused, .. } = self;
        write!(
            out,
            "{words} fresh words of {} mnemonics, {unknown} .inst, {refused} texts refused, {} faults",
            self.mnemonics.len(),
            self.faults.count()
        )
    }
}

struct Source<'a> {
    layout: Layout,
    random: fastrand::Rng,
    compiled: &'a [u128],
}

impl Source<'_> {
    fn opcode(&self) -> Bits {
        if self.layout == Layout::Maxwell { Bits::range(51, 64) } else { self.layout.opcode() }
    }

    /// Mostly a control code that every instruction may have, and sometimes any.
    fn control(&mut self) -> u128 {
        let usual = 0x7f0 | self.random.u128(1..12) | self.random.u128(..64) << 11;
        let reuse = if self.random.u8(..4) == 0 { self.random.u128(..) & REUSE } else { 0 };
        (if self.random.u8(..8) == 0 { self.random.u128(..1 << 17) } else { usual }) << 105 | reuse
    }

    fn fill(&mut self, opcode: u64) -> u128 {
        let [a, b, c] = [(); 3].map(|()| self.random.u128(..));
        let fill = [a, a & b, a & b & c, a | b][self.random.usize(..4)];
        self.opcode().pattern(opcode).apply(fill & self.layout.payload() & !REUSE) | self.control()
    }

    fn mutation(&mut self) -> u128 {
        let word = self.compiled[self.random.usize(..self.compiled.len())];
        let flips = (0..self.random.u8(1..6)).fold(0, |flips, _| {
            flips | 1 << self.random.u32(..if self.layout == Layout::Maxwell { 64 } else { 128 })
        });
        word ^ flips
    }
}

/// Also returns the words.
pub fn check(arch: Arch, compiled: &[u128], options: &Options) -> Result<(Report, Vec<u128>)> {
    ensure!(!compiled.is_empty(), "the corpus has no code for {arch}; try `cargo xtask setup`");
    let number = arch.number();
    let mut source = Source {
        layout: Layout::of(number),
        random: fastrand::Rng::with_seed(options.seed << 8 | u64::from(number)),
        compiled,
    };
    let (mut report, mut live) = (Report::default(), BTreeSet::new());
    let mut batch: Vec<u128> = (0..=source.opcode().max_value())
        .flat_map(|opcode| [opcode; FILLS_OF_EACH_OPCODE])
        .map(|opcode| source.fill(opcode))
        .collect();
    batch.extend(compiled.iter().take(1000));
    let (mut is_sweep, mut judged) = (true, Vec::new());
    while report.words < options.fresh {
        let answers = batch
            .iter()
            .copied()
            .zip(nvdisasm::read_words(number, &batch)?)
            .filter_map(|(word, line)| Some((word, line?)));
        let answers: Vec<(u128, Line)> = answers.collect();
        live.extend(answers.iter().map(|(word, _)| source.opcode().get(*word)));
        // The sweep only finds the opcodes.
        if !std::mem::take(&mut is_sweep) {
            let clean = answers.into_iter().filter(|(_, line)| nvdisasm::is_clean(&line.text));
            let clean: Vec<_> = clean.take(options.fresh - report.words).collect();
            judge(arch, &clean, &mut report)?;
            judged.extend(clean.iter().map(|answer| answer.0));
        }
        let opcodes: Vec<u64> = live.iter().copied().collect();
        let word = |turn: usize| {
            if turn.is_multiple_of(3) {
                source.mutation()
            } else {
                source.fill(opcodes[turn / 3 % opcodes.len()])
            }
        };
        batch =
            (0..(2 * (options.fresh - report.words)).clamp(3 * opcodes.len(), 200_000)).map(word).collect();
        source.random.shuffle(&mut batch);
    }
    let known = sass_asm::mnemonics(arch);
    for mnemonic in report.mnemonics.iter().filter(|mnemonic| !known.contains(&mnemonic.as_str())) {
        report.faults.add("is not covered", mnemonic, || mnemonic.clone());
    }
    Ok((report, judged))
}

fn judge(arch: Arch, answers: &[(u128, Line)], report: &mut Report) -> Result<()> {
    report.words += answers.len();
    let mut encoded = Vec::new();
    for (word, line) in answers {
        report.mnemonics.insert(nvdisasm::mnemonic(&line.text).into());
        match our_text(arch, *word, line).filter(|_| sass_asm::decode(arch, *word).is_some()) {
            Some(ours) if ours == line.text => {}
            Some(ours) => report
                .faults
                .add("is misprinted", &line.text, || format!("{word:032x} {} as {ours}", line.text)),
            None => {
                report.unknown += 1;
                report.gaps.add("is .inst", &line.text, || format!("{word:032x} {}", line.text));
            }
        }
        match assemble(arch, line) {
            // The batch number decides whether nvdisasm prints an alias, so the word keeps its own.
            Ok(again) if Control::of(*word).yields && arch.number() >= 70 => {
                encoded.push((Pattern::new(Control::MASK | REUSE, *word).apply(again), line))
            }
            Ok(again) => encoded.push((again, line)),
            Err(cause) => {
                report.refused += 1;
                if sass_asm::decode(arch, *word).is_some() {
                    report
                        .gaps
                        .add("is refused", &line.text, || format!("{word:032x} {}: {cause}", line.text));
                }
            }
        }
    }

    let bytes = arch.pack(&answers.iter().map(|answer| answer.0).collect::<Vec<_>>());
    let text = Disassembler::new().raw(arch).disassemble(&bytes)?.text;
    match Assembler::new().arch(arch).raw(true).assemble(&text) {
        Ok(again) => {
            let pairs = arch.unpack(&again.bytes).unwrap_or_default().into_iter().zip(answers);
            for (again, (word, line)) in pairs.filter(|(again, answer)| *again != answer.0) {
                report.faults.add("does not come back", &line.text, || {
                    format!("{word:032x} {} as {again:032x}", line.text)
                });
            }
        }
        Err(error) => report.faults.add("does not assemble", "", || error.diagnostics()[0].to_string()),
    }

    let words: Vec<u128> = encoded.iter().map(|pair| pair.0).collect();
    for ((word, line), again) in encoded.into_iter().zip(nvdisasm::read_words(arch.number(), &words)?) {
        // A target is spelt as an address, so the two texts are compared at one address.
        let is_same = |again: &Line| {
            again.text == line.text
                || (our_text(arch, word, again).as_ref() == Some(&again.text)
                    && our_text(arch, word, line).as_ref() == Some(&line.text))
        };
        if !again.as_ref().is_some_and(is_same) {
            report.faults.add("is another text once assembled", &line.text, || {
                format!("{} gives {word:032x} {:?}", line.text, again.map(|again| again.text))
            });
        }
    }
    Ok(())
}
