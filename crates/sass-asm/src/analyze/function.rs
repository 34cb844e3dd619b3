//! Analyses one function.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use cubin_write::Function;
use cubin_write::attribute::code::{MAX_THREADS, THREADS};
use cubin_write::source_lines::Site;
use rustc_hash::FxHashMap;
use sass_encode::{File, Machine, Spaces, usage};
use sass_ir::{Convention, Liveness, Loops, Reg, RegSet};
use sass_sched::{Effort, Round, Timeline, awaited};

use super::occupancy::Occupancy;
use super::report::{
    Block, Bound, Cause, Cycles, KernelAnalysis, Line, Listing, Loop, Loss, Row, SourcePosition, Spill,
};
use crate::instruction::text_at;
use crate::names::shown;
use crate::spelling::readable;

const USUAL_THREADS: u32 = 256;
/// A loop is taken to run so many rounds for each of the loop around it.
const USUAL_ROUNDS: f64 = 8.0;
const MOST_LOSSES: usize = 8;

/// What the user says about the launch, and wants to see.
#[derive(Debug, Clone, Copy, Default)]
pub struct Settings {
    pub threads: Option<u32>,
    pub dynamic_shared: u64,
    pub lists_lines: bool,
}

/// A function with its analyses, and the source position of each instruction.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub function: &'a Function,
    pub timeline: Timeline<'a>,
    pub site: &'a dyn Fn(usize) -> Option<Site>,
}

impl Subject<'_> {
    fn source(self, position: usize) -> Option<SourcePosition> {
        (self.site)(position).as_ref().map(SourcePosition::new)
    }

    pub fn line(self, index: usize) -> Line {
        let (arch, word) = (self.timeline.body.arch(), self.timeline.body[index].word);
        Line {
            index,
            address: arch.address(index),
            text: text_at(arch, index, word),
            source: self.source(index),
        }
    }

    pub fn analysis(self, settings: Settings) -> KernelAnalysis {
        let (function, Timeline { body, ops, cfg }) = (self.function, self.timeline);
        let (arch, registers, shared) = (
            body.arch(),
            function.resources.registers.unwrap_or(0),
            function.shared.map_or(0, |own| own.size),
        );
        let stated = function
            .threads(THREADS)
            .or(function.threads(MAX_THREADS))
            .map(|own| own.min(u32::MAX.into()) as u32);
        let (threads, barriers) = (settings.threads.or(stated), function.barriers.into());
        let all_shared = shared.saturating_add(settings.dynamic_shared);
        let occupancy = function
            .kernel
            .then(|| Occupancy::new(arch, threads.unwrap_or(USUAL_THREADS), registers, all_shared, barriers));

        let length = ops
            .iter()
            .rposition(|op| op.effects.purpose != sass_encode::Purpose::Idle)
            .map_or(0, |last| last + 1);
        let (nest, live) = (Loops::new(cfg), self.live_counts());
        let mut late: Vec<Option<(usize, sass_sched::Loss)>> =
            vec![None; if settings.lists_lines { body.len() } else { 0 }];
        let of_loop = |own: &sass_ir::Loop| {
            let (positions, warps) = (own.round(cfg), occupancy.map_or(4, |own| own.warps_a_scheduler()));
            let (found, losses) = self.of_round(&positions, own.depth, warps);
            // A line is shown as it runs in its innermost loop.
            let none = positions.iter().map(|&position| sass_sched::Loss {
                position,
                cycles: 0,
                cause: sass_sched::Cause::Stall,
            });
            for loss in none.chain(losses).filter(|_| settings.lists_lines) {
                if late[loss.position].is_none_or(|known| known.0 <= own.depth) {
                    late[loss.position] = Some((own.depth, loss));
                }
            }
            found
        };
        let mut loops: Vec<Loop> = nest.all.iter().map(of_loop).collect();
        loops.sort_by(|a, b| b.work.total_cmp(&a.work));
        let straight = match length > 0 && (loops.is_empty() || settings.lists_lines) {
            true => Round::new(self.timeline, Machine::of(arch), 0..length).first_profile().losses,
            false => Vec::new(),
        };
        straight
            .iter()
            .filter(|_| settings.lists_lines)
            .for_each(|&own| _ = late[own.position].get_or_insert((0, own)));

        let spills = self.spills(&nest);
        let peak = (0..live.len()).max_by_key(|&position| (live[position], Reverse(position)));
        let conflicts = (0..length).filter(|&position| self.timeline.has_bank_conflict(position));
        KernelAnalysis {
            name: readable(&function.name),
            demangled: shown(&function.name),
            arch,
            instructions: length,
            registers,
            shared,
            stack: function.resources.stack.unwrap_or(0),
            barriers,
            local_loads: spills.iter().map(|own| own.loads).sum(),
            local_stores: spills.iter().map(|own| own.stores).sum(),
            spills,
            pressure: peak.map_or(0, |position| live[position]),
            pressure_at: peak.map(|position| self.line(position)),
            occupancy,
            assumes_threads: function.kernel && threads.is_none(),
            bank_conflicts: conflicts.map(|position| arch.address(position)).collect(),
            losses: if loops.is_empty() { self.largest(&straight) } else { Vec::new() },
            loops,
            listing: if settings.lists_lines {
                self.listing(length, &nest, &live, &late)
            } else {
                Listing::default()
            },
        }
    }

    /// The general registers that are live after each instruction.
    fn live_counts(self) -> Vec<usize> {
        let Timeline { ops, cfg, .. } = self.timeline;
        let general: RegSet = (0..255).map(|number| Reg::new(File::R, number)).collect();
        let (convention, mut counts) = (convention(self.function.kernel, self.timeline), vec![0; ops.len()]);
        let _ = Liveness::new(ops, cfg, &convention).for_each(|position, live| {
            counts[position] = live.common(&general);
            ControlFlow::<()>::Continue(())
        });
        counts
    }

    fn spills(self, nest: &Loops) -> Vec<Spill> {
        let Timeline { body, ops, cfg } = self.timeline;
        let (mut all, mut known) = (Vec::<Spill>::new(), FxHashMap::default());
        for (position, op) in ops.iter().enumerate() {
            let loads = match (op.effects.loads, op.effects.stores) {
                (Spaces::LOCAL, Spaces::NONE) => true,
                (Spaces::NONE, Spaces::LOCAL) => false,
                _ => continue,
            };
            let depth = nest.depth(cfg.block_of(position));
            let at = *known.entry(((self.site)(position), depth)).or_insert_with(|| {
                all.push(Spill { line: self.line(position), depth, loads: 0, stores: 0 });
                all.len() - 1
            });
            let names = usage(body.arch(), body[position].word).map(|own| own.names).unwrap_or_default();
            let bits =
                names.iter().find_map(|name| name.text().trim_start_matches(['U', 'S']).parse::<u32>().ok());
            *if loads { &mut all[at].loads } else { &mut all[at].stores } += bits.unwrap_or(32) / 8;
        }
        all.sort_by_key(|own| Reverse((own.depth, own.loads + own.stores)));
        all
    }

    /// The loop with this round, and all its losses.
    fn of_round(self, positions: &[usize], depth: usize, warps: usize) -> (Loop, Vec<sass_sched::Loss>) {
        let (arch, ops) = (self.timeline.body.arch(), self.timeline.ops);
        let round = Round::new(self.timeline, Machine::of(arch), positions.iter().copied());
        let (times, profile) = ([1, 2, 4].map(|warps| round.time(warps, Effort::Quick)), round.profile());
        let [one, two, four] = times.map(|own| (own.cycles * 10.0).round() / 10.0);
        let mut counts = FxHashMap::<_, usize>::default();
        positions.iter().for_each(|&position| *counts.entry(ops[position].mnemonic).or_default() += 1);
        let mut mix: Vec<_> = counts.into_iter().map(|(mnemonic, count)| (mnemonic.text(), count)).collect();
        mix.sort_by_key(|&(mnemonic, count)| (Reverse(count), mnemonic));
        let (first, last) =
            positions.iter().fold((usize::MAX, 0), |(first, last), &own| (first.min(own), last.max(own)));
        let found = Loop {
            start: arch.address(first),
            end: arch.place(last + 1),
            indices: first..last + 1,
            depth,
            source: self.source(positions[positions.len() - 1]),
            instructions: positions.len(),
            mix,
            cycles: Cycles { one, two, four },
            bound_by: match times[warps.ilog2() as usize].bound {
                sass_sched::Bound::Pipe(name) => Bound::Unit(name),
                sass_sched::Bound::Issue => Bound::Issue,
                sass_sched::Bound::Banks => Bound::Banks,
                sass_sched::Bound::Latency => Bound::Latency,
            },
            chain: profile.chain.iter().map(|&position| self.line(position)).collect(),
            lost: profile.losses.iter().map(|own| own.cycles).sum(),
            losses: self.largest(&profile.losses),
            work: round.busiest().1 as f64 * USUAL_ROUNDS.powi(depth as i32),
        };
        (found, profile.losses)
    }

    fn cause(self, cause: sass_sched::Cause) -> Cause {
        match cause {
            sass_sched::Cause::Wait(position) => Cause::Wait(self.line(position)),
            sass_sched::Cause::Dependence(position) => Cause::Dependence(self.line(position)),
            sass_sched::Cause::Pipe(name) => Cause::Unit(name),
            sass_sched::Cause::Banks => Cause::Banks,
            sass_sched::Cause::Stall => Cause::Stall,
        }
    }

    fn largest(self, losses: &[sass_sched::Loss]) -> Vec<Loss> {
        let mut sorted = losses.to_vec();
        sorted.sort_by_key(|own| Reverse(own.cycles));
        let loss = |own: sass_sched::Loss| Loss {
            line: self.line(own.position),
            cycles: own.cycles,
            cause: self.cause(own.cause),
        };
        sorted.into_iter().take(MOST_LOSSES).map(loss).collect()
    }

    fn listing(
        self,
        length: usize,
        nest: &Loops,
        live: &[usize],
        late: &[Option<(usize, sass_sched::Loss)>],
    ) -> Listing {
        let waits = awaited(self.timeline);
        let row = |index| Row {
            line: self.line(index),
            live: live[index],
            loss: late[index]
                .filter(|own| own.1.cycles > 0)
                .map(|(_, own)| (own.cycles, self.cause(own.cause))),
            producers: waits
                .range((index, 0)..(index + 1, 0))
                .map(|pair| pair.1)
                .filter(|&own| own < length)
                .collect(),
        };
        let blocks = Block::all(self.timeline.cfg).enumerate().map(|(number, own)| (own, nest.depth(number)));
        Listing {
            rows: (0..length).map(row).collect(),
            blocks: blocks.take_while(|own| own.0.indices.start < length).collect(),
        }
    }
}

/// What a compiled function shares with code that is not known, as far as it names those registers.
pub fn convention(is_kernel: bool, timeline: Timeline) -> Convention {
    match is_kernel && !(0..timeline.ops.len()).any(|position| timeline.cfg.may_leave(position)) {
        true => Convention::default(),
        false => Convention::of_compiled(is_kernel).within(&timeline.ops.registers()),
    }
}
