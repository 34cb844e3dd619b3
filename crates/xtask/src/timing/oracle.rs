//! Says what a schedule needs from ptxas's code alone. It uses neither the units nor the latencies nor the analyses of the product.

use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use sass_encode::{Access, Control, File, Flow, Role, Symbol, Usage, target, usage};

use crate::functions::{self, Function};

const WINDOW: u32 = 24;
/// A kind of pair is established once ptxas has stalled this often to reach its least distance.
const LEAST_SIGHTINGS: u32 = 50;
const LEAST_TELLING_STALL: u8 = 3;

/// A result and a read of it: the mnemonics, the widths, the file, the operand, and which register of the result is the last that is read.
pub type Kind = ([Symbol; 2], [u8; 2], File, u8, u16);

/// A function's instructions, each with whether it starts a stretch of straight code.
pub struct Straight<'a> {
    pub function: &'a Function,
    pub usages: Vec<Option<Usage>>,
    starts: Vec<bool>,
}

fn last_shared(early: &Access, late: &Access) -> Option<u16> {
    let end = |own: &Access| own.register.number + u16::from(own.count);
    let last = end(early).min(end(late)) - 1;
    (early.register.file == late.register.file && last >= early.register.number.max(late.register.number))
        .then_some(last)
}

impl<'a> Straight<'a> {
    pub fn new(function: &'a Function) -> Self {
        let (arch, count) = (function.arch, function.words.len());
        let usages: Vec<_> = function.words.iter().map(|&word| usage(arch, word)).collect();
        let mut starts = vec![false; count + 1];
        for (index, own) in usages.iter().enumerate() {
            starts[index + 1] |=
                own.as_ref().is_none_or(|own| !matches!(own.effects.flow, Flow::Next | Flow::Push(_)));
            let named = target(arch, arch.address(index), function.words[index])
                .map(|own| arch.index_at(own.0 as u64));
            let listed = function.body[index].marks().iter().flat_map(|mark| &mark.targets);
            named
                .into_iter()
                .chain(listed.filter_map(|&own| function.body.position_of(own)))
                .for_each(|to| starts[to.min(count)] = true);
        }
        Self { function, usages, starts }
    }

    pub fn control(&self, index: usize) -> Control {
        Control::of(self.function.words[index])
    }

    fn accesses(&self, index: usize) -> impl Iterator<Item = &Access> {
        self.usages[index].iter().flat_map(|usage| &usage.accesses)
    }

    /// The instructions before this one in its stretch, nearest first.
    fn earlier(&self, index: usize) -> impl Iterator<Item = usize> {
        (0..index).rev().take_while(|&at| !self.starts[at + 1])
    }

    /// Whether every thread that runs the second instruction has run the first.
    fn is_implied(&self, first: usize, second: usize) -> bool {
        let guard = |index: usize| self.usages[index].as_ref().map(|usage| usage.guard);
        guard(first) == Some(7) && guard(second) != Some(15)
    }

    /// Each result that this instruction reads soon after it is made, with the distance.
    pub fn reads(&self, index: usize) -> Vec<(Kind, u32)> {
        let (mut found, mut cycles) = (Vec::new(), 0);
        let mut open: Vec<&Access> = self.accesses(index).filter(|access| !access.writes).collect();
        for at in self.earlier(index) {
            let control = self.control(at);
            cycles += if control.stall == 0 && !self.function.arch.is_grouped() {
                WINDOW
            } else {
                control.stall.into()
            };
            let (Some(first), Some(second), true) =
                (&self.usages[at], &self.usages[index], cycles < WINDOW && !open.is_empty())
            else {
                break;
            };
            for early in self.accesses(at).filter(|access| access.writes) {
                open.retain(|late| {
                    let Some(last) = last_shared(early, late) else { return true };
                    let operand = match late.role {
                        Role::Data(position) => position,
                        other => 100 + u8::from(other == Role::Guard),
                    };
                    let kind = (
                        [first.mnemonic, second.mnemonic],
                        [early.count, late.count],
                        early.register.file,
                        operand,
                        last - early.register.number,
                    );
                    found.extend(
                        (control.write.is_none() && self.is_implied(at, index)).then_some((kind, cycles)),
                    );
                    false
                });
            }
        }
        found
    }

    /// Whether nothing but this instruction's wait on `barrier` keeps it from a register that an earlier one holds.
    pub fn needs_wait(&self, index: usize, barrier: u8) -> bool {
        let (own, bit) =
            (self.control(index), |barrier: Option<u8>| barrier.map_or(0, |barrier| 1u8 << barrier));
        // Any wait on a barrier that is set later might cover it too, since some units answer in order.
        let mut waited = own.wait & !(1 << barrier);
        for at in self.earlier(index) {
            let (control, name) =
                (self.control(at), self.usages[at].as_ref().map_or("", |usage| usage.mnemonic.text()));
            let meets = |writes: bool| {
                let is_held =
                    |early: &&Access| early.writes == writes && (writes || early.register.file == File::R);
                // An instruction that sets barriers itself may write behind the earlier one, in its order.
                let is_late = |late: &&Access| {
                    if late.writes {
                        (own.read, own.write) == (None, None) && self.is_quick(index)
                    } else {
                        writes
                    }
                };
                self.accesses(at).filter(is_held).any(|early| {
                    self.accesses(index).filter(is_late).any(|late| last_shared(early, late).is_some())
                })
            };
            if (bit(control.read) | bit(control.write)) & waited != 0 || name.ends_with("BAR") {
                return false;
            }
            if self.is_implied(at, index)
                && ((control.write == Some(barrier) && meets(true))
                    || (control.read == Some(barrier) && meets(false)))
            {
                return true;
            }
            waited |= control.wait;
        }
        false
    }

    /// Whether it is of a kind that cannot set a barrier.
    fn is_quick(&self, index: usize) -> bool {
        self.usages[index].as_ref().is_some_and(|usage| {
            !(usage.scoreboards.read || usage.scoreboards.write)
                || ["MOV", "IADD", "XMAD", "FFMA", "SHL"].contains(&usage.mnemonic.text())
        })
    }
}

/// The least distance of each kind of pair, with how often a long stall ends there.
#[derive(Default)]
pub struct Oracle {
    least: FxHashMap<Kind, (u32, u32)>,
    /// The mnemonics that set a write barrier somewhere. Their distances say nothing.
    slow: FxHashSet<Symbol>,
}

impl Oracle {
    fn note(&mut self, kind: Kind, (cycles, stalls): (u32, u32)) {
        let own = self.least.entry(kind).or_insert((cycles, 0));
        *own = if cycles == own.0 { (cycles, own.1 + stalls) } else { (*own).min((cycles, stalls)) };
    }

    pub fn new(files: &[PathBuf]) -> Result<Self> {
        let of_file = |path: &PathBuf| {
            let mut oracle = Self::default();
            for function in functions::read(path)?.into_iter().filter(Function::is_compiled) {
                let code = Straight::new(&function);
                for index in 1..function.words.len() {
                    oracle.slow.extend(
                        code.usages[index]
                            .as_ref()
                            .filter(|_| code.control(index).write.is_some())
                            .map(|usage| usage.mnemonic),
                    );
                    let (reads, stall) = (code.reads(index), code.control(index - 1).stall);
                    // A stall says something about a pair only if it is all of their distance.
                    let is_telling = stall >= LEAST_TELLING_STALL
                        && reads.iter().all(|read| read.1 == stall.into())
                        && code.control(index).wait == 0;
                    reads
                        .into_iter()
                        .for_each(|(kind, cycles)| oracle.note(kind, (cycles, is_telling.into())));
                }
            }
            Ok(oracle)
        };
        files.par_iter().map(of_file).try_reduce(Self::default, |mut all, more| {
            more.least.into_iter().for_each(|(kind, figures)| all.note(kind, figures));
            all.slow.extend(more.slow);
            Ok(all)
        })
    }

    /// The least distance of a kind of pair, and whether that is established. Only a tensor core takes longer than one stall can be.
    pub fn least(&self, kind: &Kind) -> Option<(u32, bool)> {
        self.least.get(kind).filter(|_| !self.slow.contains(&kind.0[0])).map(|&(cycles, stalls)| {
            (cycles, stalls >= LEAST_SIGHTINGS && (cycles < 16 || kind.0[0].text().ends_with("MMA")))
        })
    }
}
