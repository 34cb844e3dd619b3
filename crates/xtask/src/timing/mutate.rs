//! Takes one needed wait out of real kernels, or cuts one needed stall, and sees whether the check finds it.

use sass_encode::Control;
use sass_sched::{Latencies, Timeline, check};

use super::oracle::{Oracle, Straight};
use crate::functions::Function;

const LONGEST_FUNCTION: usize = 4000;

/// The control code of the instruction at `index` with a needed wait taken out, or with a needed stall cut.
fn spoilt(
    code: &Straight,
    oracle: &Oracle,
    index: usize,
    cuts: bool,
    random: &mut fastrand::Rng,
) -> Option<Control> {
    let control = code.control(index);
    if !cuts {
        let barrier =
            random.choice((0..6).filter(|barrier| control.wait >> barrier & 1 == 1).collect::<Vec<u8>>())?;
        return code
            .needs_wait(index, barrier)
            .then_some(Control { wait: control.wait & !(1 << barrier), ..control });
    }
    let stall = (control.stall > 1).then(|| random.u8(1..control.stall))?;
    let is_too_near = |(kind, cycles): &(_, u32)| {
        oracle.least(kind).is_some_and(|(least, is_established)| {
            is_established && cycles - u32::from(control.stall - stall) < least
        })
    };
    code.reads(index + 1).iter().any(is_too_near).then_some(Control { stall, ..control })
}

/// Makes `count` changes, half of each kind, and returns those that were not found.
pub fn missed(functions: &[Function], oracle: &Oracle, count: usize, seed: u64) -> Vec<String> {
    let (mut random, mut missed, mut made) = (fastrand::Rng::with_seed(seed), Vec::new(), 0);
    let fitting: Vec<&Function> = functions
        .iter()
        .filter(|function| function.is_compiled() && (2..LONGEST_FUNCTION).contains(&function.words.len()))
        .collect();
    while made < count {
        let function = fitting[random.usize(..fitting.len())];
        let (code, latencies) = (Straight::new(function), Latencies::of(function.arch));
        // A function gets a few tries for every hundred instructions, so that the many tiny ones do not prevail.
        let tries = (0..function.words.len() / 30)
            .map(|_| random.usize(..function.words.len() - 1))
            .collect::<Vec<_>>();
        let Some((index, control)) = tries
            .into_iter()
            .find_map(|index| Some((index, spoilt(&code, oracle, index, made % 2 == 0, &mut random)?)))
        else {
            continue;
        };
        let (mut body, word) = (function.body.clone(), function.words[index]);
        body[index].word = control.pattern().map_or(word, |pattern| pattern.apply(word));
        let findings = check(Timeline::new(&body, &function.ops, &function.cfg), latencies);
        if !findings.iter().any(|finding| {
            finding.hazard.is_error() && finding.position == index + usize::from(made % 2 == 0)
        }) {
            let lines: Vec<String> =
                (index.saturating_sub(3)..index + 2).map(|at| function.line(at)).collect();
            missed.push(format!(
                "{:.120}, with {control:?} on the last but one:\n{}",
                function.name,
                lines.join("\n")
            ));
        }
        made += 1;
    }
    missed
}
