//! Takes one needed wait out of real kernels, or cuts one needed stall, and sees whether the check finds it.

use sass_encode::{Control, Machine};
use sass_sched::{Hazard, Timeline, check};

use super::oracle::{Kind, Oracle, Read, Straight};
use crate::functions::Function;

const LONGEST_FUNCTION: usize = 4000;
/// So many functions are drawn for each fault at most, since a generation may have no place for a kind.
const MOST_DRAWS: usize = 2000;

/// Which pairs a cut stall must bring too close. With none, a wait is taken out.
type Victims = Option<fn(&Kind) -> bool>;

pub const FAULTS: [(&str, Victims); 5] = [
    ("waits", None),
    ("plain results", Some(|kind| !kind.is_wide() && !kind.is_guard())),
    ("guards", Some(Kind::is_guard)),
    ("wide operands", Some(|kind| kind.is_wide() && !kind.is_tensor_result())),
    ("tensor results", Some(Kind::is_tensor_result)),
];

/// What has become of the faults of one kind.
#[derive(Default)]
pub struct Tally {
    pub made: usize,
    /// Those that give only a warning.
    pub warned: usize,
    pub missed: Vec<String>,
}

/// The control code of the instruction at `index` with a needed wait taken out, or with a needed stall cut.
fn spoilt(
    code: &Straight,
    oracle: &Oracle,
    index: usize,
    victims: Victims,
    random: &mut fastrand::Rng,
) -> Option<Control> {
    let control = code.control(index);
    let Some(is_victim) = victims else {
        let barrier =
            random.choice((0..6).filter(|barrier| control.wait >> barrier & 1 == 1).collect::<Vec<u8>>())?;
        return code
            .needs_wait(index, barrier)
            .then_some(Control { wait: control.wait & !(1 << barrier), ..control });
    };
    let stall = (control.stall > 1).then(|| random.u8(1..control.stall))?;
    let is_too_near = |Read { kind, cycles, .. }: &Read| {
        is_victim(kind)
            && oracle.least(kind).is_some_and(|(least, is_established)| {
                is_established && cycles - u32::from(control.stall - stall) < least
            })
    };
    code.reads(index + 1).iter().any(is_too_near).then_some(Control { stall, ..control })
}

fn plant(
    functions: &[Straight],
    oracle: &Oracle,
    victims: Victims,
    count: usize,
    random: &mut fastrand::Rng,
) -> Tally {
    let mut tally = Tally::default();
    for _ in 0..count * MOST_DRAWS {
        let code = &functions[random.usize(..functions.len())];
        let function = code.function;
        // A function gets a few tries for every hundred instructions, so that the many tiny ones do not prevail.
        let tries: Vec<usize> = (0..function.words.len().div_ceil(30))
            .map(|_| random.usize(..function.words.len() - 1))
            .collect();
        let Some((index, control)) =
            tries.into_iter().find_map(|index| Some((index, spoilt(code, oracle, index, victims, random)?)))
        else {
            continue;
        };
        let (mut body, word) = (function.body.clone(), function.words[index]);
        body[index].word = control.pattern().map_or(word, |pattern| pattern.apply(word));
        let findings = check(Timeline::new(&body, &function.ops, &function.cfg), Machine::of(function.arch));
        let there = findings.iter().filter(|own| own.position == index + usize::from(victims.is_some()));
        let hazards =
            there.map(|own| own.hazard).filter(|own| matches!(own, Hazard::TooSoon { .. }) || own.is_error());
        match hazards.map(|own| own.is_error()).max() {
            Some(is_error) => tally.warned += usize::from(!is_error),
            None => {
                let lines: Vec<String> =
                    (index.saturating_sub(3)..index + 2).map(|at| function.line(at)).collect();
                tally.missed.push(format!(
                    "{:.120}, with {control:?} on the last but one:\n{}",
                    function.name,
                    lines.join("\n")
                ));
            }
        }
        tally.made += 1;
        if tally.made == count {
            break;
        }
    }
    tally
}

/// Makes up to `count` faults of each of [`FAULTS`].
pub fn judge(functions: &[Function], oracle: &Oracle, count: usize, seed: u64) -> [Tally; FAULTS.len()] {
    let fits = |function: &&Function| {
        function.is_compiled() && (2..LONGEST_FUNCTION).contains(&function.words.len())
    };
    let (functions, mut random): (Vec<Straight>, _) =
        (functions.iter().filter(fits).map(Straight::new).collect(), fastrand::Rng::with_seed(seed));
    FAULTS.map(|(_, victims)| plant(&functions, oracle, victims, count, &mut random))
}
