//! A warp has one copy of each uniform and `B` register. While its threads are split, a write by some of them
//! destroys what the others, which wait elsewhere, have still to read.
//!
//! Threads wait at the arms of a divergent branch, at a convergence barrier, and where an instruction yields.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;
use sass_encode::{Convergence, File, Flow};

use crate::body::Body;
use crate::cfg::Cfg;
use crate::exit::Exit;
use crate::fixpoint::Worklist;
use crate::liveness::Liveness;
use crate::op::{Guard, Ops};
use crate::reg_set::RegSet;

/// The code from the setting of a convergence barrier to the wait for it, after which the same threads are together again.
#[derive(Default)]
struct Region {
    open: usize,
    close: usize,
    /// What the threads may hold while they wait somewhere after it.
    held_later: RegSet,
    /// What threads that do not enter it may hold.
    held_outside: RegSet,
}

struct Analysis<'a> {
    ops: &'a Ops,
    cfg: &'a Cfg,
    regions: Vec<Region>,
    /// The region that starts or ends at a position.
    region_at: FxHashMap<usize, usize>,
    /// The warp-wide registers that are live at each instruction where threads may wait.
    live_at: FxHashMap<usize, RegSet>,
    /// Those that are live at the start of each block.
    live_in: Vec<RegSet>,
    /// For each block, what threads that enter it may hold while they wait, before their region ends.
    held: Vec<RegSet>,
}

/// A region counts only if every thread that enters it is waited for.
fn regions(body: &Body, ops: &Ops) -> Vec<Region> {
    let barrier = |at: usize, kind| {
        let op = ops.get(at).filter(|op| op.effects.convergence == kind)?;
        let is_certain = op.guard == Guard::ALWAYS && !op.effects.is_conditional;
        let range = ops.ranges(at).iter().find(|range| range.file == File::B)?;
        Some(range.first).filter(|_| is_certain || kind == Convergence::Leaves)
    };
    let left: RegSet = (0..ops.len()).filter_map(|at| barrier(at, Convergence::Leaves)).collect();
    let region = |open: usize| {
        let own = barrier(open, Convergence::Opens).filter(|&own| !left.contains(own))?;
        let close = body.position_of(body[open].fixups().first()?.target)?.checked_sub(1)?;
        (barrier(close, Convergence::Closes) == Some(own)).then(|| Region {
            open,
            close,
            ..Region::default()
        })
    };
    let mut all: Vec<Region> = (0..ops.len()).filter_map(region).collect();
    all.sort_by_key(|region| region.close);
    // Threads that meet at one wait from two starts may each have had other company.
    all.chunk_by(|a, b| a.close == b.close)
        .filter(|same| same.len() == 1)
        .map(|same| Region { open: same[0].open, close: same[0].close, ..Region::default() })
        .collect()
}

impl Analysis<'_> {
    /// Whether the threads that leave this block may go different ways.
    fn splits(&self, block: usize) -> bool {
        let last = self.cfg.block(block).end - 1;
        let is_indirect = self.ops[last].effects.flow == Flow::IndirectBranch;
        let varies = |file| file == File::P || (file == File::R && is_indirect);
        self.cfg.successors(last).nth(1).is_some()
            && self.cfg.exit(last) != Exit::UnknownCall
            && self.ops.ranges(last).iter().any(|range| varies(range.file))
    }

    fn find_held(&mut self) {
        let mut work = Worklist::backward(self.cfg.block_count());
        while let Some(block) = work.pop() {
            let (mut held, splits) = (RegSet::default(), self.splits(block));
            for next in self.cfg.block_successors(block) {
                held.union_with(&self.held[next]);
                if splits {
                    held.union_with(&self.live_in[next]);
                }
            }
            for position in self.cfg.block(block).rev().filter(|&at| is_meeting_point(self.ops, at)) {
                if let Some(region) = self.region_at.get(&position).map(|&index| &mut self.regions[index]) {
                    if region.open == position {
                        held.union_with(&region.held_later);
                    } else if region.held_later.union_with(&std::mem::take(&mut held)) {
                        work.push(self.cfg.block_of(region.open));
                    }
                }
                self.live_at.get(&position).into_iter().for_each(|live| _ = held.union_with(live));
            }
            if self.held[block].union_with(&held) {
                self.cfg.block_predecessors(block).for_each(|before| work.push(before));
            }
        }
    }

    /// Takes what other threads may hold from the start of a block to its end, and shows it to `visit` at each position.
    fn through(
        &mut self,
        block: usize,
        others: &mut RegSet,
        work: &mut Worklist,
        mut visit: impl FnMut(usize, &RegSet),
    ) {
        for position in self.cfg.block(block) {
            visit(position, others);
            let index = is_meeting_point(self.ops, position).then(|| self.region_at.get(&position)).flatten();
            let Some(region) = index.map(|&index| &mut self.regions[index]) else { continue };
            if region.close == position {
                others.clone_from(&region.held_outside);
            } else if region.held_outside.union_with(others) {
                work.push(self.cfg.block_of(region.close));
            }
        }
    }

    /// For each block, what the threads that are not in it may hold.
    fn find_others(&mut self) -> Vec<RegSet> {
        let cfg = self.cfg;
        let (mut entering, mut work) =
            (vec![RegSet::default(); cfg.block_count()], Worklist::forward(cfg.block_count()));
        while let Some(block) = work.pop() {
            let mut others = entering[block].clone();
            self.through(block, &mut others, &mut work, |_, _| {});
            let (arms, splits): (Vec<usize>, _) = (cfg.block_successors(block).collect(), self.splits(block));
            let add_arm = |set: &mut RegSet, arm: usize| {
                set.union_with(&self.held[arm]) | set.union_with(&self.live_in[arm])
            };
            if splits && arms.len() > 2 {
                arms.iter().for_each(|&arm| _ = add_arm(&mut others, arm));
            }
            for (index, &arm) in arms.iter().enumerate() {
                let has_new = splits && arms.len() == 2 && add_arm(&mut entering[arm], arms[1 - index]);
                if entering[arm].union_with(&others) || has_new {
                    work.push(arm);
                }
            }
        }
        entering
    }
}

fn is_meeting_point(ops: &Ops, position: usize) -> bool {
    matches!(
        ops[position].effects.convergence,
        Convergence::Opens | Convergence::Closes | Convergence::Yields
    )
}

/// Calls `visit` with each instruction that may write a warp-wide register while the warp is split,
/// and with the warp-wide registers that its other threads may then have still to read.
pub fn for_each_shared_write(
    body: &Body,
    ops: &Ops,
    cfg: &Cfg,
    liveness: &Liveness,
    mut visit: impl FnMut(usize, &RegSet),
) {
    let ranges = || (0..ops.len()).flat_map(|at| ops.ranges(at));
    let warp_wide: RegSet =
        ranges().filter(|range| range.is_warp_wide()).flat_map(|range| range.regs()).collect();
    let may_write = |position: usize| {
        let ranges = ops.ranges(position);
        cfg.exit(position) == Exit::UnknownCall
            || ranges.iter().any(|range| range.writes && range.is_warp_wide())
    };
    // Threads that such a jump has split may wait anywhere.
    if (0..ops.len()).any(|position| cfg.exit(position) == Exit::Unknown) {
        return (0..ops.len())
            .filter(|&position| may_write(position))
            .for_each(|position| visit(position, &warp_wide));
    }
    let mut live_at = FxHashMap::default();
    let _ = liveness.for_each(|position, live| {
        if matches!(ops[position].effects.convergence, Convergence::Closes | Convergence::Yields) {
            let mut held = live.intersection(&warp_wide);
            held.extend(
                ops.ranges(position).iter().filter(|own| own.is_warp_wide()).flat_map(|own| own.regs()),
            );
            live_at.insert(position, held);
        }
        ControlFlow::<()>::Continue(())
    });
    let regions = regions(body, ops);
    let ends =
        regions.iter().enumerate().flat_map(|(index, region)| [(region.open, index), (region.close, index)]);
    let live_in =
        (0..cfg.block_count()).map(|block| liveness.live_in(block).intersection(&warp_wide)).collect();
    let held = vec![RegSet::default(); cfg.block_count()];
    let mut analysis = Analysis { ops, cfg, region_at: ends.collect(), regions, live_at, live_in, held };
    analysis.find_held();
    for (block, mut others) in analysis.find_others().into_iter().enumerate() {
        analysis.through(block, &mut others, &mut Worklist::forward(0), |position, others| {
            if !others.is_empty() && may_write(position) {
                visit(position, others);
            }
        });
    }
}
