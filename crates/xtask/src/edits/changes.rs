//! Plants changes to what a function computes, which `diff` must not take for anything less.

use anyhow::{Result, ensure};
use fastrand::Rng;
use sass_asm::{Instruction, Kernel, Operand, Verdict};

use super::sample::Sample;
use crate::passes::FAULTS;

/// Whether two instructions differ in one kind of thing.
type Differs = fn(&Instruction, &Instruction) -> bool;

fn in_number(old: &Instruction, new: &Instruction) -> bool {
    let is_number = |own: &Operand| {
        matches!(
            own,
            Operand::Integer(_) | Operand::Float(_) | Operand::Constant { .. } | Operand::Memory { .. }
        )
    };
    let mut pairs = old.operands().into_iter().zip(new.operands());
    !old.effects().is_fixed
        && old.reads() == new.reads()
        && pairs.any(|(old, new)| is_number(&old) && format!("{old:?}") != format!("{new:?}"))
}

/// Flips one bit of an instruction that does something.
fn flipped(
    kernel: &mut Kernel,
    sample: &Sample,
    index: usize,
    differs: Differs,
    random: &mut Rng,
) -> Option<()> {
    let (old, arch) = (kernel.instructions()[index], sample.file.1.arch());
    let runs = old.mnemonic() != "NOP" && old.guard().is_none_or(|(predicate, _)| predicate.number.is_some());
    let others = (0..105).filter_map(|bit| Instruction::from_word(arch, old.word() ^ 1 << bit).ok());
    let fitting = others.filter(|new| {
        runs && new.mnemonic() == old.mnemonic() && !new.to_string().contains(".inst") && differs(&old, new)
    });
    let new = random.choice(fitting.collect::<Vec<_>>()).filter(|_| kernel.target(index).is_none())?;
    kernel.replace(index, new).ok().map(drop)
}

/// One of the faults that a wrong pass would make.
fn faulty(kernel: &mut Kernel, sample: &Sample, index: usize, title: &str, random: &mut Rng) -> Option<()> {
    let words = (FAULTS.iter().find(|own| own.title == title)?.plant)(&sample.kernel, index, random)?;
    let mut changed = words
        .into_iter()
        .enumerate()
        .filter(|&(at, word)| word != sample.kernel.function.words[at])
        .peekable();
    changed.peek()?;
    changed.try_for_each(|(at, word)| {
        kernel.replace(at, Instruction::from_word(sample.file.1.arch(), word).ok()?).ok().map(drop)
    })
}

fn retargeted(kernel: &mut Kernel, sample: &Sample, index: usize, random: &mut Rng) -> Option<()> {
    let branch =
        (index..kernel.instructions().len()).find(|&own| kernel.instructions()[own].mnemonic() == "BRA")?;
    let (old, new) = (kernel.target(branch).filter(|&own| own != branch)?, sample.place(random)?);
    let passes_work =
        kernel.instructions()[old.min(new)..old.max(new)].iter().any(|own| own.mnemonic() != "NOP");
    let runs = kernel.instructions()[branch].guard().is_none_or(|(predicate, _)| predicate.number.is_some());
    (passes_work && runs).then(|| kernel.set_target(branch, new).ok())?
}

pub fn planted(sample: &Sample, number: usize, random: &mut Rng) -> Option<Result<()>> {
    let index = sample.place(random)?;
    let cubin = sample.edited(false, |kernel| {
        let done = match number % 7 {
            0 => faulty(kernel, sample, index, "use renamed", random),
            1 => flipped(kernel, sample, index, |old, new| old.modifiers() != new.modifiers(), random),
            2 => flipped(kernel, sample, index, |old, new| old.guard() != new.guard(), random),
            3 => flipped(kernel, sample, index, in_number, random),
            4 => retargeted(kernel, sample, index, random),
            5 => kernel.add_parameter(1 << random.u32(..4), 8).ok().map(drop),
            _ => faulty(kernel, sample, index, "ordered pair swapped", random),
        };
        done.map(Ok)
    })?;
    // A change to an instruction with a relocation is refused, and so gives nothing to compare.
    let cubin = cubin.ok()?;
    Some(sample.diff(&cubin).and_then(|diff| {
        ensure!(diff.verdict == Verdict::Changed, "kind {} at {index}: {diff}", number % 7);
        Ok(())
    }))
}
