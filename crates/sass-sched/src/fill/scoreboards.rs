//! Chooses the scoreboards that instructions with no control code set.

use sass_encode::{Asynchrony, Flow, Machine, Timing};
use sass_ir::{Body, Cfg, CountedWait, Guard, Open, Ops};

use super::needs::{Need, REACH, Search};
use crate::timeline::{Timeline, bit, update};

/// The scoreboards of a control code, as a mask.
pub(super) const ALL: u8 = (1 << CountedWait::GROUPS) - 1;
/// How many later claims are searched for one that makes a claim needless.
const MOST_RIVALS: usize = 32;
/// How many written holders of a scoreboard are looked for in a loop.
const MOST_HOLDERS: usize = 128;

/// An instruction's wish for a scoreboard.
#[derive(Debug, Clone, Copy)]
struct Claim {
    position: usize,
    /// Whether it is for the write scoreboard.
    writes: bool,
    need: Need,
    /// About how many cycles it holds the scoreboard.
    cycles: u8,
    /// The scoreboard, if it is written or follows from the code.
    stated: Option<u8>,
    /// Whether only registers depend on it, so that a later instruction of its queue can stand in.
    may_yield: bool,
}

impl Claim {
    fn until(&self) -> usize {
        self.position + self.need.steps
    }
}

/// What is known of one scoreboard.
#[derive(Debug, Clone, Copy, Default)]
struct Use {
    /// Where it is next waited on, counted along the way there.
    until: usize,
    /// The most cycles for which one of its holders takes it.
    cycles: u8,
    /// Where it is first set after the start of the latest loop.
    first_in_loop: Option<usize>,
}

struct Pool {
    usable: u8,
    uses: [Use; CountedWait::GROUPS as usize],
    /// For each scoreboard, the written instructions whose results no written wait has followed yet.
    unawaited: [Vec<usize>; CountedWait::GROUPS as usize],
}

impl Pool {
    /// The scoreboard that holds up the least. `next_loop` is where the next loop starts.
    fn cheapest(&self, claim: &Claim, next_loop: usize) -> Option<u8> {
        let (now, until) = (claim.position, claim.until());
        let cost = |&scoreboard: &u8| {
            let own = self.uses[usize::from(scoreboard)];
            // A need in the next round of a loop meets those that have set it at the loop's start.
            let overlap = own
                .first_in_loop
                .filter(|_| claim.need.position <= now)
                .map_or(0, |first| claim.need.position.saturating_sub(first));
            let (sooner, later) =
                if own.until < until { (own.cycles, claim.cycles) } else { (claim.cycles, own.cycles) };
            match own.until {
                // What a loop needs from before it is waited for once, and leaves the loop the other scoreboards.
                other if other == until || (other.min(until) >= next_loop && other > now) => (0, 0, 0),
                other if other <= now => (1, overlap, other),
                // The one that is needed sooner waits for both.
                other => (
                    2 + u8::from(later > sooner.saturating_mul(2)),
                    overlap + other.abs_diff(until),
                    usize::from(other < until),
                ),
            }
        };
        (0..CountedWait::GROUPS).filter(|own| self.usable >> own & 1 == 1).min_by_key(cost)
    }

    /// Frees the scoreboards that the written instruction at `position` waits on.
    fn release(&mut self, mask: u8, position: usize) {
        for index in (0..self.uses.len()).filter(|index| mask >> index & 1 == 1) {
            self.uses[index].until = self.uses[index].until.min(position);
            self.unawaited[index].clear();
        }
    }

    /// A loop that uses a result of written code waits on that one's scoreboard in every round, where it takes no time itself.
    fn enter_loop(&mut self, ops: &Ops, start: usize) {
        for (own, holders) in self.uses.iter_mut().zip(&self.unawaited) {
            own.first_in_loop = None;
            let ranges = holders.iter().rev().take(MOST_HOLDERS).flat_map(|&holder| ops.ranges(holder));
            let results: Vec<_> = ranges.filter(|range| range.writes).collect();
            let uses = |&at: &usize| {
                ops.awaited_ranges(at).iter().any(|late| results.iter().any(|early| early.meets(late)))
            };
            let end = if results.is_empty() {
                start
            } else if own.until > start {
                own.until
            } else {
                start + REACH
            };
            if let Some(first) = (start..end.min(ops.len())).find(uses) {
                (own.until, own.cycles) = (first, 0);
            }
        }
    }

    fn take(&mut self, scoreboard: u8, claim: &Claim) {
        let own = &mut self.uses[usize::from(scoreboard)];
        (own.until, own.cycles) = match own.until > claim.position {
            true => (own.until.min(claim.until()), own.cycles.max(claim.cycles)),
            false => (claim.until(), claim.cycles),
        };
        own.first_in_loop.get_or_insert(claim.position);
        if claim.writes && claim.stated.is_some() {
            self.unawaited[usize::from(scoreboard)].push(claim.position);
        }
    }
}

/// The claims of the instruction at `position`, that of its result first. `commits` is the scoreboard of asynchronous copies.
fn claims_of(
    timeline: Timeline,
    machine: &Machine,
    search: &mut Search,
    position: usize,
    commits: u8,
) -> [Option<Claim>; 2] {
    let (op, control) = (&timeline.ops[position], timeline.control(position));
    let (may, unit, cost) = (op.scoreboards, op.unit, machine.cost(op.unit));
    let claim = |writes, need, stated, may_yield| {
        let cycles = if writes { cost.result.max(cost.miss) } else { cost.release };
        Claim { position, writes, need, cycles, stated, may_yield }
    };
    let next = Need { steps: 1, position: position + 1 };
    let is_open = timeline.body[position].open == Open::All;
    match op.effects.asynchrony {
        _ if unit.timing == Timing::Stall => return [None; 2],
        Asynchrony::GroupMember | Asynchrony::GroupEnd => return [None; 2],
        Asynchrony::Commit if is_open => {
            return [Some(claim(may.write && !unit.only_reads, next, Some(commits), false)), None];
        }
        _ => {}
    }
    let (result, operand) = search.first_needs(timeline, position);
    if !is_open {
        let stated = |writes, own: Option<u8>, need| own.map(|_| claim(writes, need, own, false));
        return [stated(true, control.write, result), stated(false, control.read, operand.unwrap_or(result))];
    }
    let has_result =
        timeline.ops.ranges(position).iter().any(|range| range.writes && timeline.holds(position, range));
    let is_ordering = unit.is_fence || op.is_opaque();
    let until = if has_result || timeline.acquires_without_result(position) {
        Some(result)
    } else {
        is_ordering.then_some(next)
    };
    let operand = if unit.is_fence && !may.write { until } else { operand };
    let may_yield = !is_ordering && !op.effects.may_acquire() && unit.read_queue != 0;
    [
        until.filter(|_| may.write).map(|need| claim(true, need, None, may_yield && unit.write_queue != 0)),
        operand.filter(|_| may.read).map(|need| claim(false, need, None, may_yield)),
    ]
}

/// Whether one of the `later` claims is done after `claim` and is waited for no later, as in ptxas's code.
fn is_covered(timeline: Timeline, claim: &Claim, later: &[Claim]) -> bool {
    let (Timeline { ops, cfg, .. }, position) = (timeline, claim.position);
    let end = claim.until().min(cfg.block(cfg.block_of(position)).end);
    let covers = |other: &Claim| {
        other.position > position
            && other.stated.is_none()
            && other.until() <= claim.until()
            && (other.writes || !claim.writes)
            && timeline.are_kin(position, other.position)
            && ops[other.position].guard == Guard::ALWAYS
    };
    claim.may_yield && later.iter().take(MOST_RIVALS).take_while(|other| other.position < end).any(covers)
}

/// The scoreboards whose holders the code counts, as a mask.
fn counted(ops: &Ops) -> u8 {
    let has_commit = ops.iter().any(|op| op.effects.asynchrony == Asynchrony::Commit);
    let counting = ops.iter().filter_map(|op| op.counted_wait()).filter(|own| has_commit || own.most > 0);
    counting.fold(0, |all, wait| all | bit(wait.scoreboard)) & ALL
}

/// The scoreboards that may be given out, as a mask.
pub(super) fn usable(ops: &Ops) -> u8 {
    Some(ALL & !counted(ops)).filter(|&free| free != 0).unwrap_or(ALL)
}

/// Gives each instruction that is wholly open its read scoreboard and its write scoreboard, where it needs them.
pub(super) fn assign(body: &mut Body, ops: &Ops, cfg: &Cfg, machine: &Machine) {
    let counted = counted(ops);
    let commits = if counted == 0 { 0 } else { counted.trailing_zeros() as u8 };
    let (timeline, mut search) = (Timeline::new(body, ops, cfg), Search::new(ops.len()));
    let all: Vec<Claim> = (0..ops.len())
        .flat_map(|own| claims_of(timeline, machine, &mut search, own, commits))
        .flatten()
        .collect();
    let kept =
        all.iter().enumerate().filter(|&(index, claim)| !is_covered(timeline, claim, &all[index + 1..]));
    let claims: Vec<&Claim> = kept.map(|own| own.1).collect();
    let mut loops: Vec<usize> = (0..ops.len())
        .filter(|&end| ops[end].effects.flow == Flow::Branch && !timeline.is_hub(end))
        .flat_map(|end| cfg.targets(end).filter(move |&start| start < end))
        .collect();
    loops.sort_unstable_by(|a, b| b.cmp(a));
    let mut pool = Pool { usable: usable(ops), uses: Default::default(), unawaited: Default::default() };
    let mut passed = 0;
    for claim in claims {
        for position in std::mem::replace(&mut passed, claim.position + 1)..=claim.position {
            pool.release(Timeline::new(body, ops, cfg).waits(position), position);
        }
        while let Some(start) = loops.pop_if(|start| *start <= claim.position) {
            pool.enter_loop(ops, start);
        }
        let next_loop = loops.last().copied().filter(|_| claim.need.steps < REACH).unwrap_or(usize::MAX);
        let Some(scoreboard) = claim.stated.or_else(|| pool.cheapest(claim, next_loop)) else { continue };
        pool.take(scoreboard, claim);
        update(body, claim.position, |control| {
            *if claim.writes { &mut control.write } else { &mut control.read } = Some(scoreboard)
        });
    }
}
