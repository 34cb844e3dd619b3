//! A model of one warp scheduler, which says how long a loop takes. No GPU has confirmed its figures.

use std::ops::Range;

use sass_encode::{Asynchrony, MOST_PIPES, Machine, Timing, pipe_names};
use sass_ir::CountedWait;

use crate::banks::{Reads, ReuseCache};
use crate::in_flight::SCOREBOARDS;
use crate::pipes::{Demand, Pipes};
use crate::timeline::Timeline;

/// The time of a round is taken from the difference between runs of so many, which leaves out the start and the end.
const ROUNDS: [usize; 2] = [8, 40];
/// Left alone, warps fall into a step that one cycle anywhere can change by a tenth. So the time is the mean of so many
/// different starts, and half of the rounds begin a cycle late.
const STARTS: u32 = 8;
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

#[derive(Debug, Clone, Default)]
struct Warp {
    /// How many instructions it has issued.
    steps: usize,
    /// When its stall and its waits are over.
    ready: u32,
    /// For each scoreboard, when each instruction that holds it is done.
    holders: [Vec<u32>; SCOREBOARDS],
    /// When its asynchronous copies and warpgroup operations so far are done.
    background: u32,
}

impl Warp {
    /// Waits until no more than `most` instructions hold `scoreboard`.
    fn wait(&mut self, scoreboard: usize, most: usize) {
        let holders = &mut self.holders[scoreboard];
        self.ready = holders.drain(..holders.len().saturating_sub(most)).fold(self.ready, u32::max);
    }
}

struct Run<'a> {
    timeline: Timeline<'a>,
    start: usize,
    demands: &'a [Demand],
    pipes: Pipes,
    cache: ReuseCache,
    /// The first cycle in which the scheduler is free.
    now: u32,
    /// The reads from each bank so far.
    reads: [u32; 4],
    /// The state of the random delays, or 0 for none.
    drift: u32,
}

impl Run<'_> {
    fn position(&self, warp: &Warp) -> usize {
        self.start + warp.steps % self.demands.len()
    }

    fn demand(&self, warp: &Warp) -> &Demand {
        &self.demands[warp.steps % self.demands.len()]
    }

    /// Issues the next instruction of `warp`, and has the one after it wait.
    fn step(&mut self, chosen_at: u32, index: usize, warp: &mut Warp) {
        let (timeline, position, demand) = (self.timeline, self.position(warp), *self.demand(warp));
        let (op, control) = (&timeline.ops[position], timeline.control(position));
        let reads = match demand.0.is_queued {
            true => Reads::default(),
            false => self.cache.fetch(
                self.pipes.banks,
                timeline.ops.ranges(position),
                index as u8,
                timeline.reuse(position),
            ),
        };
        self.reads.iter_mut().zip(reads).for_each(|(all, own)| *all += u32::from(own));
        let (issued, started) = self.pipes.issue(chosen_at, &demand, reads);
        let mut done = started + u32::from(demand.0.result);
        match op.effects.asynchrony {
            Asynchrony::Copy | Asynchrony::GroupMember => warp.background = done,
            Asynchrony::Commit => done = warp.background.max(started),
            Asynchrony::GroupEnd => warp.holders[usize::from(CountedWait::GROUPS)].push(done),
            _ => {}
        }
        for (scoreboard, time) in
            [(control.write, done), (control.read, started + u32::from(demand.0.release))]
        {
            scoreboard.into_iter().for_each(|own| warp.holders[usize::from(own)].push(time));
        }
        let is_grouped = timeline.body.arch().is_grouped();
        let stall = timeline.cycles(position).max(if control.yields && !is_grouped { 2 } else { 0 });
        let is_awaited = timeline.drains(position) && op.unit.timing != Timing::Stall;
        (warp.steps, warp.ready, self.now) =
            (warp.steps + 1, (issued + stall).max(if is_awaited { done } else { 0 }), issued + stall.min(1));
        let next = self.position(warp);
        if next == self.start && self.drift != 0 {
            self.drift = self.drift.wrapping_mul(0x2c92_77b5) | 1;
            warp.ready += self.drift >> 31;
        }
        let mask = timeline.waits(next);
        (0..SCOREBOARDS).filter(|own| mask >> own & 1 == 1).for_each(|own| warp.wait(own, 0));
        if let Some(CountedWait { scoreboard: Some(own), most, .. }) = timeline.ops[next].counted_wait() {
            warp.wait(own.into(), most.into());
        }
    }

    /// Runs all warps through so many rounds, each starting `lag` cycles after the one before.
    /// The scheduler keeps a warp while that is ready, and otherwise takes the youngest that is.
    fn finish(mut self, warps: usize, rounds: usize, lag: u32) -> Self {
        let mut warps: Vec<Warp> =
            (0..warps as u32).map(|index| Warp { ready: index * lag, ..Warp::default() }).collect();
        let mut current = 0;
        loop {
            let running =
                warps.iter().enumerate().filter(|(_, warp)| warp.steps < rounds * self.demands.len());
            let times = running.map(|(index, warp)| {
                let time = self.now.max(warp.ready).max(self.pipes.open_at(self.demand(warp)));
                (time, index != current, std::cmp::Reverse(index))
            });
            let Some((time, _, std::cmp::Reverse(index))) = times.min() else { return self };
            current = index;
            self.step(time, index, &mut warps[index]);
        }
    }
}

/// The time of the loop at `positions` with so many warps on its scheduler, when every load hits and no branch inside it is taken.
pub fn round_time(timeline: Timeline, machine: &Machine, positions: Range<usize>, warps: usize) -> RoundTime {
    let demands: Vec<Demand> =
        positions.clone().map(|position| Demand::of(timeline.ops, position, machine)).collect();
    let starts = if warps > 1 { STARTS } else { 1 };
    // The cycles of all starts together, and their reads from each bank.
    let [short, long] = ROUNDS.map(|rounds| {
        let runs = (0..starts).map(|index| {
            let (pipes, cache) = (Pipes::new(timeline.body.arch()), ReuseCache::default());
            let run = Run {
                timeline,
                start: positions.start,
                demands: &demands,
                pipes,
                cache,
                now: 0,
                reads: [0; 4],
                drift: if warps > 1 { 2 * index + 1 } else { 0 },
            };
            run.finish(warps, rounds, index * (2 * index + 1))
        });
        runs.fold((0, [0; 4]), |(cycles, reads), run| {
            (cycles + run.now, std::array::from_fn(|bank| reads[bank] + run.reads[bank]))
        })
    });
    let per_round = |more: u32, fewer: u32| {
        f64::from(more.saturating_sub(fewer)) / f64::from(starts) / (ROUNDS[1] - ROUNDS[0]) as f64
    };
    let (cycles, mut busy) = (per_round(long.0, short.0), [0; MOST_PIPES]);
    demands
        .iter()
        .flat_map(|own| own.0.pipes)
        .for_each(|own| busy[usize::from(own.pipe)] += usize::from(own.cycles));
    let pipes = pipe_names().iter().zip(busy).map(|(name, own)| (Bound::Pipe(name), (own * warps) as f64));
    let banks = long.1.into_iter().zip(short.1).map(|(more, fewer)| (Bound::Banks, per_round(more, fewer)));
    let loads = banks.chain([(Bound::Issue, (demands.len() * warps) as f64)]).chain(pipes);
    let busiest = loads.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|own| own.1 >= BOUNDING_SHARE * cycles);
    RoundTime { cycles, bound: busiest.map_or(Bound::Latency, |own| own.0) }
}
