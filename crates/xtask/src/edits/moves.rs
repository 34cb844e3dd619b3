//! Edits that must leave what a function computes as it is.

use anyhow::{Context, Result, anyhow, ensure};
use fastrand::Rng;
use sass_asm::Verdict;
use sass_validate::validate;

use super::sample::Sample;

const FARTHEST_MOVE: usize = 24;

fn require_same(sample: &Sample, cubin: Result<Vec<u8>>) -> Result<()> {
    let cubin = cubin?;
    let diff = sample.require_no_finding(&cubin)?;
    validate(&sample.kernel.function, &sample.function_in(&cubin)?)
        .map_err(|error| anyhow!("{error}\n{diff}"))?;
    ensure!(diff.verdict <= Verdict::Reordered, "{diff}");
    Ok(())
}

/// One allowed move, and in every second trial up to eight near one another.
pub fn moved(sample: &Sample, number: usize, random: &mut Rng) -> Option<Result<()>> {
    let (first, mut done) = (sample.place(random)?, Vec::new());
    let mut near = |index: usize| {
        let reach = random.usize(1..=FARTHEST_MOVE);
        (index + random.usize(..=2 * reach)).saturating_sub(reach)
    };
    let to = Some(near(first)).filter(|&to| {
        to != first && sample.file.1.kernel(sample.name()).is_ok_and(|own| own.can_move(first, to))
    })?;
    let cubin = sample.edited(true, |kernel| {
        let more = (0..number % 2 * 200).map(|_| near(first)).collect::<Vec<_>>();
        for (from, to) in [(first, to)].into_iter().chain(more.chunks(2).map(|own| (own[0], own[1]))) {
            if done.len() < 8 && kernel.can_move(from, to) {
                done.push((from, to));
                if let Err(error) = kernel.move_to(from, to) {
                    return Some(Err(error.into()));
                }
            }
        }
        Some(Ok(()))
    })?;
    Some(require_same(sample, cubin).with_context(|| format!("{done:?}")))
}

pub fn refilled(sample: &Sample, number: usize, random: &mut Rng) -> Option<Result<()>> {
    let (start, length) = (sample.place(random)?, random.usize(1..100));
    let cubin = sample.edited(true, |kernel| {
        let indices = start..kernel.instructions().len().min(start + length);
        Some(
            if number.is_multiple_of(2) { kernel.fill(indices) } else { kernel.reorder(indices) }
                .map_err(Into::into),
        )
    })?;
    Some(require_same(sample, cubin).with_context(|| format!("{length} from {start}")))
}
