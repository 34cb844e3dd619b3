//! A model of one warp scheduler, which says how long a loop takes.

use sass_encode::{Asynchrony, Flow, MOST_PIPES, Machine, Timing, pipe_names};
use sass_ir::CountedWait;

use crate::banks::{Banks, Reads, ReuseCache};
use crate::in_flight::SCOREBOARDS;
use crate::pipes::{Demand, Pipes};
use crate::timeline::{Timeline, bit};

/// What is busy for this share of the time bounds a loop.
const BOUNDING_SHARE: f64 = 0.8;

/// What keeps a loop from being quicker.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    /// The pipe with this name is busy.
    Pipe(&'static str),
    /// The scheduler issues in nearly every cycle.
    Issue,
    /// A register bank is busy.
    Banks,
    /// The warps wait for their own results.
    Latency,
}

/// The modelled time in which every warp does one round of a loop.
#[derive(Debug, Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub struct RoundTime {
    pub cycles: f64,
    pub bound: Bound,
}

/// How long the model runs. A round's time is the difference between two runs, which leaves out the start and the end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// A few hundred instructions of each warp, and at least two rounds.
    Quick,
    /// Left alone, warps fall into a step that one cycle anywhere can change by a tenth. This is the mean of eight starts, of 32 rounds each.
    Thorough,
}

/// One instruction of a round, with all that the model asks about it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Step {
    pub position: usize,
    pub demand: Demand,
    /// What it reads from the banks if the reuse cache is empty.
    reads: Reads,
    reuse: u8,
    stall: u32,
    waits: u8,
    read: Option<u8>,
    write: Option<u8>,
    counted: Option<(u8, u8)>,
    asynchrony: Asynchrony,
    awaits_itself: bool,
}

/// The instructions that a warp issues in one round of a loop.
#[derive(Debug)]
pub struct Round<'a> {
    pub(crate) timeline: Timeline<'a>,
    pub(crate) machine: &'a Machine,
    pub(crate) steps: Vec<Step>,
    /// The scoreboards whose holders some wait counts.
    counted: u8,
}

/// When an instruction is done, and its index in the round.
type Holder = (u32, usize);

#[derive(Debug, Clone, Default)]
pub(crate) struct Warp {
    /// The index of its next instruction.
    pub next: usize,
    rounds: usize,
    /// When its stall and its waits are over.
    pub ready: u32,
    /// The instruction that it waits for beyond its stall.
    pub awaited: Option<usize>,
    /// For each scoreboard, the holder that is done last.
    latest: [Holder; SCOREBOARDS],
    /// All holders of each scoreboard that is counted.
    holders: [Vec<Holder>; SCOREBOARDS],
    /// When its asynchronous copies and warpgroup operations so far are done.
    background: u32,
}

impl Warp {
    #[inline]
    fn hold(&mut self, scoreboard: Option<u8>, until: u32, counted: u8) {
        let Some(own) = scoreboard.map(usize::from) else { return };
        self.latest[own] = self.latest[own].max((until, self.next));
        if counted >> own & 1 == 1 {
            self.holders[own].push((until, self.next));
        }
    }

    #[inline]
    fn wait_for(&mut self, (done, index): Holder) {
        if done > self.ready {
            (self.ready, self.awaited) = (done, Some(index));
        }
    }

    #[inline]
    fn wait(&mut self, step: &Step) {
        let mut mask = step.waits;
        while mask != 0 {
            self.wait_for(self.latest[mask.trailing_zeros() as usize]);
            mask &= mask - 1;
        }
        if let Some((scoreboard, most)) = step.counted {
            let holders = &mut self.holders[usize::from(scoreboard)];
            let last = holders.drain(..holders.len().saturating_sub(most.into())).max();
            self.wait_for(last.unwrap_or_default());
        }
    }
}

pub(crate) struct Run<'a> {
    round: &'a Round<'a>,
    pub pipes: Pipes,
    cache: ReuseCache,
    /// The first cycle in which the scheduler is free.
    pub now: u32,
    /// The reads from each bank so far.
    reads: [u32; 4],
    /// The state of the random delays, with which half of the rounds begin a cycle late, or 0 for none.
    drift: u32,
}

impl<'a> Run<'a> {
    pub fn new(round: &'a Round, drift: u32) -> Self {
        let pipes = Pipes::new(round.timeline.body.arch());
        Self { round, pipes, cache: ReuseCache::default(), now: 0, reads: [0; 4], drift }
    }

    /// The first cycle in which the scheduler could choose `warp`.
    #[inline]
    pub fn earliest(&self, warp: &Warp) -> u32 {
        self.now.max(warp.ready).max(self.pipes.open_at(&self.round.steps[warp.next].demand))
    }

    /// Issues the next instruction of `warp`, and has the one after it wait. Returns the cycle in which it issues.
    #[inline]
    pub fn step(&mut self, chosen_at: u32, index: usize, warp: &mut Warp) -> u32 {
        let Round { timeline, steps, counted, .. } = self.round;
        let step = &steps[warp.next];
        let reads = match step.demand.0.is_queued || (step.reuse == 0 && self.cache.is_empty()) {
            true => step.reads,
            false => self.cache.fetch(
                self.pipes.banks,
                timeline.ops.ranges(step.position),
                index as u8,
                step.reuse,
            ),
        };
        self.reads.iter_mut().zip(reads).for_each(|(all, own)| *all += u32::from(own));
        let (issued, started) = self.pipes.issue(chosen_at, &step.demand, reads);
        let mut done = started + u32::from(step.demand.0.result);
        match step.asynchrony {
            Asynchrony::Copy | Asynchrony::GroupMember => warp.background = done,
            Asynchrony::Commit => done = warp.background.max(started),
            Asynchrony::GroupEnd => warp.hold(Some(CountedWait::GROUPS), done, *counted),
            _ => {}
        }
        warp.hold(step.write, done, *counted);
        warp.hold(step.read, started + u32::from(step.demand.0.release), *counted);
        (warp.ready, warp.awaited, self.now) = (issued + step.stall, None, issued + step.stall.min(1));
        if step.awaits_itself {
            warp.wait_for((done, warp.next));
        }
        warp.next += 1;
        if warp.next == steps.len() {
            (warp.next, warp.rounds) = (0, warp.rounds + 1);
            if self.drift != 0 {
                self.drift = self.drift.wrapping_mul(0x2c92_77b5) | 1;
                warp.ready += self.drift >> 31;
            }
        }
        warp.wait(&steps[warp.next]);
        issued
    }

    /// Runs all warps through so many rounds, each starting `lag` cycles after the one before.
    /// The scheduler keeps a warp while that is ready, and otherwise takes the youngest that is.
    fn finish(mut self, warps: usize, rounds: usize, lag: u32) -> Self {
        let mut warps: Vec<Warp> =
            (0..warps as u32).map(|index| Warp { ready: index * lag, ..Warp::default() }).collect();
        let mut current = 0;
        loop {
            let time = |warp: &Warp| if warp.rounds < rounds { self.earliest(warp) } else { u32::MAX };
            let mut best = (time(&warps[current]), current);
            for (index, warp) in warps.iter().enumerate().rev() {
                if index != current && self.now.max(warp.ready) < best.0 && time(warp) < best.0 {
                    best = (time(warp), index);
                }
            }
            if best.0 == u32::MAX {
                return self;
            }
            current = best.1;
            self.step(best.0, current, &mut warps[current]);
        }
    }
}

impl<'a> Round<'a> {
    /// The round that runs through `positions`, of which there must be one.
    pub fn new(
        timeline: Timeline<'a>,
        machine: &'a Machine,
        positions: impl IntoIterator<Item = usize>,
    ) -> Self {
        let (ops, arch) = (timeline.ops, timeline.body.arch());
        let step = |position| {
            let (op, control, demand) =
                (&ops[position], timeline.control(position), Demand::of(ops, position, machine));
            let banked = if demand.0.is_queued { &[] } else { ops.ranges(position) };
            Step {
                position,
                demand,
                reads: ReuseCache::default().fetch(Banks::of(arch), banked, 0, 0),
                reuse: timeline.reuse(position),
                stall: timeline.cycles(position).max(if control.yields && !arch.is_grouped() {
                    2
                } else {
                    0
                }),
                waits: timeline.waits(position),
                read: control.read,
                write: control.write,
                counted: op.counted_wait().and_then(|own| Some((own.scoreboard?, own.most))),
                asynchrony: op.effects.asynchrony,
                awaits_itself: timeline.drains(position) && op.unit.timing != Timing::Stall,
            }
        };
        let mut steps: Vec<Step> = positions.into_iter().map(step).collect();
        let last = steps.len().saturating_sub(1);
        for (index, step) in steps.iter_mut().enumerate() {
            if index == last || ops[step.position].effects.flow == Flow::Next {
                step.stall += u32::from(step.demand.0.delay);
            }
        }
        let counted = steps.iter().fold(0, |all, own| all | bit(own.counted.map(|wait| wait.0)));
        Self { timeline, machine, steps, counted }
    }

    /// The rounds of the shorter and of the longer run.
    pub(crate) fn rounds(&self, effort: Effort) -> [usize; 2] {
        let (first, more) = match effort {
            Effort::Quick => ((48 / self.steps.len()).clamp(1, 8), (256 / self.steps.len()).clamp(2, 16)),
            Effort::Thorough => (8, 32),
        };
        [first, first + more]
    }

    /// The pipe or the issue slots that one warp keeps busy longest, and for how many cycles of a round.
    pub fn busiest(&self) -> (Bound, usize) {
        let mut busy = [0; MOST_PIPES];
        for own in self.steps.iter().flat_map(|step| step.demand.0.pipes) {
            busy[usize::from(own.pipe)] += usize::from(own.cycles);
        }
        let issue = (Bound::Issue, self.steps.iter().filter(|step| step.stall > 0).count());
        let pipes = pipe_names().iter().zip(busy).map(|(name, own)| (Bound::Pipe(name), own));
        pipes.fold(issue, |most, own| if own.1 >= most.1 { own } else { most })
    }

    /// Its time with so many warps on its scheduler, when every load hits.
    pub fn time(&self, warps: usize, effort: Effort) -> RoundTime {
        let (starts, rounds) =
            (if warps > 1 && effort == Effort::Thorough { 8 } else { 1 }, self.rounds(effort));
        // The cycles of all starts together, and their reads from each bank.
        let [short, long] = rounds.map(|rounds| {
            let runs = (0..starts).map(|index| {
                Run::new(self, if warps > 1 { 2 * index + 1 } else { 0 }).finish(
                    warps,
                    rounds,
                    index * (2 * index + 1),
                )
            });
            runs.fold((0, [0; 4]), |(cycles, reads), run| {
                (cycles + run.now, std::array::from_fn(|bank| reads[bank] + run.reads[bank]))
            })
        });
        let per_round = |more: u32, fewer: u32| {
            f64::from(more.saturating_sub(fewer)) / f64::from(starts) / (rounds[1] - rounds[0]) as f64
        };
        let (unit, busy) = self.busiest();
        let (busy, banks) = ((busy * warps) as f64, long.1.into_iter().zip(short.1));
        let banks = banks.map(|(more, fewer)| per_round(more, fewer)).fold(0.0, f64::max);
        let (bound, load) = if banks > busy { (Bound::Banks, banks) } else { (unit, busy) };
        let cycles = per_round(long.0, short.0).max(load);
        RoundTime { cycles, bound: if load >= BOUNDING_SHARE * cycles { bound } else { Bound::Latency } }
    }
}
