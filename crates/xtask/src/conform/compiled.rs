//! Compiled code: each cubin comes back byte for byte, each word prints as nvdisasm prints it, and that text gives the word.

use std::fmt;

use anyhow::{Context, Result};
use rustc_hash::FxHashSet;
use sass_encode::{Arch, Control, File, Instruction, Part, Register};
use sass_isa::Layout;

use super::faults::Faults;
use super::options::Options;
use super::product::{assemble, our_text};
use crate::{corpus, nvdisasm};

const BATCH: usize = 100_000;

#[derive(Default)]
pub struct Report {
    pub cubins: usize,
    pub instructions: usize,
    pub compared: usize,
    /// Words that nvdisasm passes over without a line. They are `.inst` for us.
    pub unprinted: usize,
    pub faults: Faults,
}

impl Report {
    pub fn passes(&self) -> bool {
        self.faults.count() == 0 && self.cubins > 0
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cubins, instructions, compared, unprinted, .. } = self;
        write!(
            out,
            "{cubins} cubins, {instructions} instructions, {compared} distinct words compared, {unprinted} that nvdisasm omits, {} faults",
            self.faults.count()
        )
    }
}

fn is_bare_zero(parts: &[Part]) -> bool {
    matches!(parts, [Part::Suffix(_), Part::Register(Register { file: File::UR, number: Register::ZERO })])
}

/// `word` without what nvdisasm's text cannot give: the control code, the batch number, the descriptor, a NaN's payload, and the bits that have annotations.
fn shown(arch: Arch, word: u128) -> Option<u128> {
    let mut instruction = Instruction::default();
    sass_encode::decode_exactly(arch, 0, word, &mut instruction).then_some(())?;
    (instruction.batch, instruction.descriptor) = (0, None);
    if instruction.name_of_bits().is_some() {
        instruction.bits = Default::default();
    }
    // An `LDGSTS` with no descriptor at all has `+URZ`, which nvdisasm leaves out.
    if let (true, Some(at)) = (
        instruction.mnemonic.text() == "LDGSTS" && arch.number() < 90,
        instruction.parts.windows(2).position(is_bare_zero),
    ) {
        instruction.parts.remove(at + 1);
    }
    for part in &mut instruction.parts {
        if matches!(part, Part::Float(float) if float.is_nan()) {
            *part = Part::Decimal("+QNAN");
        }
    }
    sass_encode::encode(arch, 0, &instruction).ok().map(|encoded| encoded.word & !Control::MASK)
}

/// Also returns the distinct words.
pub fn check(arch: Arch, options: &Options) -> Result<(Report, Vec<u128>)> {
    let mut random = fastrand::Rng::with_seed(options.seed ^ u64::from(arch.number()));
    let (mut cublas, mut paths): (Vec<_>, Vec<_>) = corpus::cubins(&corpus::directory(), arch.number())?
        .into_iter()
        .partition(|path| corpus::file_name(path).starts_with("libcublas"));
    random.shuffle(&mut cublas);
    paths.extend(cublas.into_iter().take(options.cublas));

    let (mut report, mut distinct) =
        (Report { cubins: paths.len(), ..Report::default() }, FxHashSet::default());
    for path in paths {
        let (bytes, name) =
            (std::fs::read(&path)?, path.strip_prefix(corpus::directory())?.display().to_string());
        let mut words = Vec::new();
        for (_, code) in corpus::code_sections(&bytes).with_context(|| name.clone())? {
            words.extend(nvdisasm::unpack(Layout::of(arch.number()), code));
        }
        report.instructions += words.len();
        match sass_asm::verify(&bytes) {
            Err(error) => report.faults.add("is refused", "", || format!("{name}: {error}")),
            Ok(file) if file.first_difference.is_some() => {
                report.faults.add("differs", "", || format!("{name} at {:#x?}", file.first_difference))
            }
            Ok(file) if file.unknown + file.with_bits > 0 => note_unnamed(arch, &name, &words, &mut report)?,
            Ok(_) => {}
        }
        distinct.extend(words);
    }

    let mut words: Vec<u128> = distinct.into_iter().collect();
    words.sort_unstable();
    random.shuffle(&mut words);
    for batch in words[..words.len().min(options.compiled)].chunks(BATCH) {
        for (&word, line) in batch.iter().zip(nvdisasm::read_words(arch.number(), batch)?) {
            let Some(line) = line else { continue };
            report.compared += 1;
            let ours = our_text(arch, word, &line);
            if ours.as_ref() != Some(&line.text) {
                report
                    .faults
                    .add("is misprinted", &line.text, || format!("{word:032x} {} as {ours:?}", line.text));
                continue;
            }
            match assemble(arch, &line) {
                Ok(again) if shown(arch, again) == shown(arch, word) => {}
                other => report.faults.add("is not ptxas's word", &line.text, || {
                    format!("{word:032x} {} as {other:032x?}", line.text)
                }),
            }
        }
    }
    Ok((report, words))
}

/// Notes each word that needs `.bits`, or `.inst` though nvdisasm prints it.
fn note_unnamed(arch: Arch, name: &str, words: &[u128], report: &mut Report) -> Result<()> {
    let mut unknown = Vec::new();
    for &word in words {
        match sass_asm::decode(arch, word) {
            Some(line) if line.contains(".bits") => {
                report.faults.add("needs .bits", line.split_once(' ').unwrap_or_default().1, || {
                    format!("{name}: {line}")
                })
            }
            Some(_) => {}
            None => unknown.push(word),
        }
    }
    for (word, line) in unknown.iter().zip(nvdisasm::read_words(arch.number(), &unknown)?) {
        match line {
            Some(line) => {
                report.faults.add("needs .inst", &line.text, || format!("{name}: {word:032x} {}", line.text))
            }
            None => report.unprinted += 1,
        }
    }
    Ok(())
}
