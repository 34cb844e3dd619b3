//! Strips the control codes of compiled kernels, and looks in what is filled in for each wait of ptxas's that no register explains.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use sass_asm::Assembler;
use sass_encode::{Asynchrony, File, Flow, Order, Purpose, Spaces};
use sass_ir::{Op, RegRange};

use super::rewrite::stripped;
use crate::corpus::file_name;
use crate::functions::{self, Function};

/// The instructions over which one scoreboard is followed.
pub const REACH: usize = 300;
/// With so many waits at one mnemonic and none left out, ptxas is taken to have a rule.
pub const RULE: usize = 20;

/// An instruction that has set a scoreboard, and a later one that waits on it though they share no register.
#[derive(Clone, Copy)]
struct Wait<'a> {
    function: &'a Function,
    setter: usize,
    is_write: bool,
    waiter: usize,
}

/// Why some waits are not needed.
pub struct Reason {
    pub title: &'static str,
    pub text: &'static str,
    holds: fn(Wait) -> bool,
}

pub const REASONS: [Reason; 3] = [
    Reason {
        title: "operands",
        text: "A read scoreboard frees only registers, and the wait stands where one is overwritten. This does not hold for a fence, nor for uniform operands at an exit or at the same instruction again",
        holds: |wait| {
            let is_uniform = |range: &RegRange| range.file == File::UR && !range.writes;
            let ranges = wait.function.ops.ranges(wait.setter);
            let holds_uniform =
                ranges.iter().any(|own| is_uniform(own) && wait.function.timeline().holds(wait.setter, own));
            let is_last = wait.waiter == wait.setter || wait.waiter().effects.flow == Flow::Exit;
            !wait.is_write && wait.setter().reads != 0 && !(holds_uniform && is_last)
        },
    },
    Reason {
        title: "results",
        text: "Arithmetic and plain loads leave nothing but their results, and the wait stands where one is used. ptxas waits earlier to share a scoreboard, or to free one at the end of a block",
        holds: |wait| {
            let effects = wait.setter().effects;
            wait.is_write
                && effects.order <= Order::Weak
                && !(effects.may_be_volatile && wait.may_end_acquire())
        },
    },
    Reason {
        title: "relaxed",
        text: "ptxas ends an acquire with an invalidation or an idle instruction. Any other wait for a volatile or atomic access, or for an unused result, on an instruction that uses no memory, only frees the scoreboard",
        holds: |wait| {
            let effects = wait.waiter().effects;
            let uses_memory = Spaces(effects.loads.0 | effects.stores.0).meets(Spaces(!Spaces::CONSTANT.0));
            let is_access = wait.setter().effects.order == Order::Strong || wait.setter().writes != 0;
            is_access && !wait.may_end_acquire() && !uses_memory
        },
    },
];

impl Wait<'_> {
    fn setter(&self) -> &Op {
        &self.function.ops[self.setter]
    }

    fn waiter(&self) -> &Op {
        &self.function.ops[self.waiter]
    }

    fn may_end_acquire(&self) -> bool {
        matches!(self.waiter().effects.purpose, Purpose::Idle | Purpose::Invalidation)
    }
}

/// What has come of the waits of some files.
#[derive(Default)]
pub struct Tally {
    pub again: usize,
    /// Those that are not there again, by their reasons.
    pub excused: [usize; REASONS.len()],
    /// Those that have no reason.
    pub lacking: Vec<String>,
    /// For a mnemonic, how many waits at it are excused, and how often ptxas lets it issue with a scoreboard set.
    by_mnemonic: BTreeMap<&'static str, [usize; 2]>,
}

impl Tally {
    pub fn join(mut self, other: &Self) -> Self {
        self.again += other.again;
        self.excused.iter_mut().zip(other.excused).for_each(|(own, more)| *own += more);
        self.lacking.extend_from_slice(&other.lacking);
        for (mnemonic, [excused, passed]) in &other.by_mnemonic {
            let own = self.by_mnemonic.entry(mnemonic).or_default();
            *own = [own[0] + excused, own[1] + passed];
        }
        self
    }

    /// The mnemonics at which ptxas always waits, so that no reason counts there.
    pub fn rules(&self) -> Vec<&str> {
        self.by_mnemonic.iter().filter(|(_, own)| own[0] >= RULE && own[1] == 0).map(|own| *own.0).collect()
    }

    fn add_missing(&mut self, wait: Wait) {
        let Wait { function, setter, waiter, .. } = wait;
        match REASONS.iter().position(|reason| (reason.holds)(wait)) {
            Some(reason) => {
                self.excused[reason] += 1;
                self.by_mnemonic.entry(wait.waiter().mnemonic.text()).or_default()[0] += 1;
            }
            None => self.lacking.push(format!(
                "{:.100}: no wait for {}\n  as at {}",
                function.name,
                function.line(setter),
                function.line(waiter)
            )),
        }
    }

    /// Follows one scoreboard of `theirs` from the instruction that sets it to each first wait.
    fn follow(&mut self, theirs: &Function, ours: &Function, setter: usize, is_write: bool) {
        let old = theirs.body[setter].control();
        let their_mask = bit(if is_write { old.write } else { old.read });
        // The scoreboards of later instructions in its queue stand for it too.
        let queue =
            |at: usize| if is_write { ours.ops[at].unit.write_queue } else { ours.ops[at].unit.read_queue };
        let covering = |at: usize| {
            let (new, is_behind) = (ours.body[at].control(), queue(at) != 0 && queue(at) == queue(setter));
            if at == setter || is_behind { bit(new.write) | bit(new.read.filter(|_| !is_write)) } else { 0 }
        };
        let start = |next| (next, covering(setter), ours.timeline().drains(setter));
        let (mut work, mut seen) =
            (Vec::from_iter(theirs.cfg.successors(setter).map(start)), FxHashSet::default());
        while let Some((at, our_mask, was_done)) = work.pop().filter(|_| seen.len() < REACH) {
            let is_covered = !is_write && waits(theirs, at, setter) & bit(old.write) & !their_mask != 0;
            if !seen.insert((at, was_done)) || is_covered || clashes(theirs, setter, is_write, at) {
                continue;
            }
            let is_done = was_done || waits(ours, at, setter) & our_mask != 0;
            if waits(theirs, at, setter) & their_mask == 0 {
                self.by_mnemonic.entry(theirs.ops[at].mnemonic.text()).or_default()[1] += 1;
                work.extend(theirs.cfg.successors(at).map(|next| (next, our_mask | covering(at), is_done)));
                continue;
            }
            // Nothing can tell if a wait comes only after some pure instructions.
            let onward =
                |&own: &usize| theirs.cfg.next(own).filter(|_| theirs.ops[own].effects.order == Order::Pure);
            let mut until_effect = std::iter::successors(Some(at), onward).take(REACH);
            if is_done || until_effect.any(|own| waits(ours, own, setter) & our_mask != 0) {
                self.again += 1;
            } else {
                self.add_missing(Wait { function: theirs, setter, is_write, waiter: at });
            }
        }
    }
}

fn bit(scoreboard: Option<u8>) -> u8 {
    scoreboard.map_or(0, |own| 1 << own)
}

/// The scoreboards that the instruction at `at` waits on. A counted wait stays in the text, so it is of interest only for a commit.
fn waits(function: &Function, at: usize, setter: usize) -> u8 {
    let is_commit = function.ops[setter].effects.asynchrony == Asynchrony::Commit;
    let counted = function.ops[at].counted_wait().filter(|_| is_commit);
    function.body[at].control().wait | counted.map_or(0, |wait| wait.all | bit(wait.scoreboard))
}

/// Whether the instruction at `at` needs a register that this scoreboard of `setter` guards.
fn clashes(function: &Function, setter: usize, is_write: bool, at: usize) -> bool {
    let meets =
        |early: &RegRange, late: &RegRange| early.meets(late) && (late.writes || (early.writes && is_write));
    function
        .ops
        .ranges(setter)
        .iter()
        .any(|early| function.ops.ranges(at).iter().any(|late| meets(early, late)))
}

fn of_file(path: &Path) -> Result<Tally> {
    let source = stripped(&sass_asm::disassemble(&std::fs::read(path)?)?);
    let cubin = Assembler::new().check(false).allow_stale(true).assemble(&source)?.bytes;
    let mut tally = Tally::default();
    for (theirs, ours) in functions::read(path)?.iter().zip(functions::of_cubin(path, &cubin)?) {
        for (setter, inst) in theirs.body.iter().enumerate().filter(|_| theirs.is_compiled()) {
            for (is_write, scoreboard) in [(true, inst.control().write), (false, inst.control().read)] {
                if scoreboard.is_some() {
                    tally.follow(theirs, &ours, setter, is_write);
                }
            }
        }
    }
    Ok(tally)
}

pub fn judge(paths: &[PathBuf]) -> Result<Tally> {
    let each = paths.par_iter().map(|path| of_file(path).with_context(|| file_name(path)));
    each.try_reduce(Tally::default, |all, more| Ok(all.join(&more)))
}
