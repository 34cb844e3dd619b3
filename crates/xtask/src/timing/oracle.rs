//! Says what a schedule needs from ptxas's code alone. It uses neither the units nor the latencies nor the analyses of the product.

use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use sass_encode::{Access, Arch, Control, File, Flow, Role, Symbol, Usage, target, usage};

use crate::corpus::file_name;
use crate::functions::{self, Function};

const WINDOW: u32 = 32;
const GUARD: u8 = 100;
/// A kind of pair is established once ptxas has stalled this often to reach its least distance.
const LEAST_SIGHTINGS: u32 = 50;
/// A stall in a kernel that asks about its pair counts as so many.
const WEIGHT_OF_A_PROBE: u32 = 10;
const LEAST_TELLING_STALL: u32 = 3;

/// One register of one operand, and what its instruction is called.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct End {
    mnemonic: Symbol,
    /// The first modifiers of a product, which give its shape and types.
    shape: [Symbol; 3],
    /// The width of the instruction's first register operand.
    width: u8,
    role: u8,
    count: u8,
    index: u16,
}

/// A result and a read of it, in the last register that both have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Kind(File, End, End);

impl Kind {
    pub fn mnemonics(&self) -> [&'static str; 2] {
        [self.1.mnemonic.text(), self.2.mnemonic.text()]
    }

    pub fn is_flag(&self) -> bool {
        self.0 == File::CC
    }

    pub fn is_guard(&self) -> bool {
        self.2.role == GUARD
    }

    pub fn is_tensor_result(&self) -> bool {
        self.mnemonics()[0].ends_with("MMA")
    }

    pub fn is_wide(&self) -> bool {
        self.1.count > 1 || self.2.count > 1
    }
}

/// A read soon after the instruction at `writer` has made the value.
pub struct Read {
    pub kind: Kind,
    pub writer: usize,
    pub cycles: u32,
}

/// Whether ptxas may stall for its result as well as wait for it.
fn may_do_both(arch: Arch, usage: &Usage) -> bool {
    let name = usage.mnemonic.text();
    !arch.is_grouped()
        && (name.ends_with("MMA") || ["DADD", "DMUL", "DFMA", "DSETP", "CLMAD"].contains(&name))
}

fn end(usage: &Usage, access: &Access, number: u16) -> End {
    let is_shaped = usage.mnemonic.text().ends_with("MMA") || usage.mnemonic.text().starts_with('H');
    let tells = |name: &&Symbol| is_shaped || ["WIDE", "HI"].contains(&name.text());
    let mut names = usage.names.iter().filter(tells);
    End {
        mnemonic: usage.mnemonic,
        shape: std::array::from_fn(|_| names.next().copied().unwrap_or(Symbol::UNKNOWN)),
        width: usage.accesses.iter().find(|own| matches!(own.role, Role::Data(_))).map_or(0, |own| own.count),
        role: match access.role {
            Role::Data(position) => position,
            other => GUARD + u8::from(other != Role::Guard),
        },
        count: access.count,
        index: number - access.register.number,
    }
}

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

    /// The cycles from one instruction of a stretch to a later one. One that waits for its results takes longer than any latency.
    pub fn distance(&self, first: usize, second: usize) -> u32 {
        let stalls = (first..second).map(|at| self.control(at).stall);
        stalls.map(|own| if own == 0 && !self.function.arch.is_grouped() { WINDOW } else { own.into() }).sum()
    }

    /// Whether it uses the flags, which ptxas lets settle before the end of a block.
    pub fn uses_flags(&self, index: usize) -> bool {
        self.accesses(index).any(|own| own.register.file == File::CC)
    }

    /// Whether only padding stands between two instructions.
    pub fn is_bare(&self, first: usize, second: usize) -> bool {
        let is_padding = |usage: &Usage| usage.mnemonic.text() == "NOP" || usage.guard == Usage::NEVER;
        self.usages[first + 1..second].iter().all(|own| own.as_ref().is_some_and(is_padding))
    }

    /// Each result that this instruction reads soon after it is made, with the distance.
    pub fn reads(&self, index: usize) -> Vec<Read> {
        let (mut found, mut cycles) = (Vec::new(), 0);
        let mut open: Vec<&Access> = self.accesses(index).filter(|access| !access.writes).collect();
        for at in self.earlier(index) {
            let control = self.control(at);
            cycles += self.distance(at, at + 1);
            let (Some(first), Some(second), true) =
                (&self.usages[at], &self.usages[index], cycles < WINDOW && !open.is_empty())
            else {
                break;
            };
            for early in self.accesses(at).filter(|access| access.writes) {
                open.retain(|late| {
                    let Some(last) = last_shared(early, late) else { return true };
                    let kind = Kind(early.register.file, end(first, early, last), end(second, late, last));
                    let is_stalled = control.write.is_none()
                        || (cycles > 4 && self.is_bare(at, index) && may_do_both(self.function.arch, first));
                    found.extend((is_stalled && self.is_implied(at, index)).then_some(Read {
                        kind,
                        writer: at,
                        cycles,
                    }));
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
            let weight = if file_name(path).starts_with("pairs") { WEIGHT_OF_A_PROBE } else { 1 };
            for function in functions::read(path)?.into_iter().filter(Function::is_compiled) {
                let code = Straight::new(&function);
                for index in 1..function.words.len() {
                    oracle.slow.extend(
                        code.usages[index]
                            .as_ref()
                            .filter(|usage| {
                                code.control(index).write.is_some() && !usage.mnemonic.text().ends_with("MMA")
                            })
                            .map(|usage| usage.mnemonic),
                    );
                    let reads = code.reads(index);
                    // A distance says something about a pair only if no work fills it.
                    let is_telling = reads.iter().all(|read| read.cycles >= LEAST_TELLING_STALL)
                        && reads.iter().all(|read| code.is_bare(read.writer, index))
                        && (code.control(index).wait == 0 || weight > 1);
                    reads.into_iter().for_each(|read| {
                        oracle.note(read.kind, (read.cycles, u32::from(is_telling) * weight))
                    });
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

    /// The least distance at which a kind of pair has been seen.
    pub fn closest(&self, kind: &Kind) -> Option<u32> {
        self.least.get(kind).map(|own| own.0)
    }

    /// The least distance of a kind of pair, and whether that is established. Only a tensor core takes longer than one stall can be.
    pub fn least(&self, kind: &Kind) -> Option<(u32, bool)> {
        self.least.get(kind).filter(|_| !self.slow.contains(&kind.1.mnemonic)).map(|&(cycles, stalls)| {
            (cycles, stalls >= LEAST_SIGHTINGS && (cycles < 16 || kind.is_tensor_result()))
        })
    }
}
