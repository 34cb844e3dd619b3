//! Finds the asynchronous copies that lack a commit or a wait, whatever registers hold the addresses.
//!
//! Each fact here is about some path, so a finding says that no path is right. Code that is not known may do all that is needed.

use sass_encode::{Asynchrony, Convergence, Spaces};
use sass_ir::{CountedWait, Exit, Guard, Op, Worklist};
use sass_sched::Timeline;

use super::report::{Fault, Report};

const SCOREBOARDS: usize = CountedWait::GROUPS as usize;
/// More than any wait counts.
const NEVER: u8 = u8::MAX;

/// What a copy lacks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lack {
    Commit,
    Wait,
}

/// What one instruction means to the copies in flight.
#[derive(Clone, Copy)]
struct Step {
    asynchrony: Asynchrony,
    /// The scoreboards that it sets.
    sets: u8,
    /// For each scoreboard, how many holders its wait lets stay.
    leaves: [u8; SCOREBOARDS],
    /// Whether the copies before it are in other hands after it, or complete.
    settles: bool,
    reads: bool,
    /// Whether it may write shared memory, or run code that does.
    writes: bool,
    /// Whether it may tell another warp that the data is there.
    signals: bool,
}

fn may_touch_shared(spaces: Spaces) -> bool {
    spaces.0 & Spaces::SHARED.0 != 0
}

/// A generic load may be of any memory, so it is not among these. Nor is one with no result, which ptxas puts before copies.
fn reads_shared(op: &Op) -> bool {
    op.effects.loads == Spaces::SHARED && op.effects.stores == Spaces::NONE && op.writes != 0
}

impl Step {
    fn at(timeline: Timeline, position: usize) -> Self {
        let (op, control, cfg) = (&timeline.ops[position], timeline.control(position), timeline.cfg);
        let (asynchrony, counted) = (op.effects.asynchrony, op.counted_wait());
        let emptied = control.wait | counted.map_or(0, |wait| wait.all);
        let leaves = std::array::from_fn(|own| match counted {
            _ if emptied >> own & 1 == 1 => 0,
            Some(wait) if wait.scoreboard == Some(own as u8) => wait.most,
            _ => NEVER,
        });
        let escapes = op.is_opaque() || cfg.may_leave(position) || cfg.exit(position) == Exit::Unknown;
        let is_drained = asynchrony == Asynchrony::Commit && timeline.drains(position);
        let stores = may_touch_shared(op.effects.stores) && asynchrony != Asynchrony::Copy;
        Self {
            asynchrony,
            sets: [control.read, control.write].into_iter().flatten().fold(0, |all, own| all | 1 << own),
            leaves,
            settles: escapes || is_drained || asynchrony == Asynchrony::HandOver,
            reads: reads_shared(op),
            writes: escapes || stores,
            signals: escapes
                || stores
                || may_touch_shared(op.effects.loads)
                || op.effects.convergence == Convergence::Yields
                || (op.effects.convergence == Convergence::Uniform && op.writes == 0),
        }
    }

    fn scoreboards(self) -> impl Iterator<Item = usize> {
        (0..SCOREBOARDS).filter(move |own| self.sets >> own & 1 == 1)
    }
}

/// What some path from a place on does for the copies before it.
#[derive(Clone, Copy, PartialEq)]
struct Ahead {
    /// The position of a read of shared memory.
    read: Option<usize>,
    /// Whether shared memory may be read, here or by a warp that is told to.
    is_used: bool,
    commits: bool,
    /// Whether they are committed and waited for, with a use after that.
    completes: bool,
    /// For each scoreboard, how many more holders it must have had for such a wait to cover one.
    lacks: [u8; SCOREBOARDS],
}

impl Ahead {
    const NOTHING: Self =
        Self { read: None, is_used: false, commits: false, completes: false, lacks: [NEVER; SCOREBOARDS] };

    fn join(self, other: Self) -> Self {
        Self {
            read: self.read.or(other.read),
            is_used: self.is_used | other.is_used,
            commits: self.commits | other.commits,
            completes: self.completes | other.completes,
            lacks: std::array::from_fn(|own| self.lacks[own].min(other.lacks[own])),
        }
    }

    fn step_back(&mut self, position: usize, step: Step) {
        let commits = step.asynchrony == Asynchrony::Commit;
        self.commits |= commits;
        self.completes |= step.settles || (commits && step.scoreboards().any(|own| self.lacks[own] == 0));
        for own in step.scoreboards() {
            self.lacks[own] -= u8::from(!matches!(self.lacks[own], 0 | NEVER));
        }
        self.is_used |= step.signals;
        if self.is_used {
            self.lacks = std::array::from_fn(|own| self.lacks[own].min(step.leaves[own]));
        }
        // A caller may wait for what its callee has committed.
        if step.settles && step.writes {
            self.lacks = [0; SCOREBOARDS];
        }
        self.read = step.reads.then_some(position).or(self.read);
    }
}

/// The copies that no path completes in time for a use, each with what lies ahead of it, and whether any other is completed.
fn abandoned(timeline: Timeline, steps: &[Step]) -> (Vec<(usize, Ahead)>, bool) {
    let cfg = timeline.cfg;
    let (mut after, mut work) =
        (vec![Ahead::NOTHING; cfg.block_count()], Worklist::backward(cfg.block_count()));
    while let Some(block) = work.pop() {
        let mut ahead = after[block];
        cfg.block(block).rev().for_each(|position| ahead.step_back(position, steps[position]));
        for before in cfg.block_predecessors(block) {
            let joined = after[before].join(ahead);
            if std::mem::replace(&mut after[before], joined) != joined {
                work.push(before);
            }
        }
    }
    let (mut all, mut completes_any) = (Vec::new(), false);
    for (positions, mut ahead) in cfg.blocks().zip(after) {
        for position in positions.rev() {
            if steps[position].asynchrony == Asynchrony::Copy {
                completes_any |= ahead.completes;
                all.extend((!ahead.completes).then_some((position, ahead)));
            }
            ahead.step_back(position, steps[position]);
        }
    }
    all.sort_by_key(|own| own.0);
    (all, completes_any)
}

/// What some path from the start of a kernel to a place has done.
#[derive(Clone, Copy, PartialEq, Default)]
struct Behind {
    is_reached: bool,
    /// Whether a copy may be complete.
    has_arrived: bool,
    has_stored: bool,
    has_read: bool,
    /// Whether a copy has come after a read, as in the loop of a pipeline.
    has_refilled: bool,
    /// Whether a branch may have sent other warps another way, on which they fill shared memory.
    has_forked: bool,
    /// The position of a copy.
    copy: Option<usize>,
    /// For each scoreboard, how many holders it has had, from the first commit of a copy on.
    holders: [u8; SCOREBOARDS],
}

impl Behind {
    fn join(self, other: Self) -> Self {
        Self {
            is_reached: self.is_reached | other.is_reached,
            has_arrived: self.has_arrived | other.has_arrived,
            has_stored: self.has_stored | other.has_stored,
            has_read: self.has_read | other.has_read,
            has_refilled: self.has_refilled | other.has_refilled,
            has_forked: self.has_forked | other.has_forked,
            copy: self.copy.or(other.copy),
            holders: std::array::from_fn(|own| self.holders[own].max(other.holders[own])),
        }
    }

    /// `most` is the highest count of any wait, beyond which more holders change nothing.
    fn step(&mut self, position: usize, step: Step, most: u8) {
        let is_awaited = self.holders.iter().zip(step.leaves).any(|(&holders, leaves)| holders > leaves);
        self.has_arrived |= is_awaited || step.settles;
        self.has_stored |= step.writes;
        self.has_read |= step.reads;
        self.has_refilled |= self.has_read && step.asynchrony == Asynchrony::Copy;
        let commits = step.asynchrony == Asynchrony::Commit && self.copy.is_some();
        for own in step.scoreboards() {
            self.holders[own] += u8::from((commits || self.holders[own] > 0) && self.holders[own] <= most);
        }
        self.copy = self.copy.or((step.asynchrony == Asynchrony::Copy).then_some(position));
    }
}

/// The first read of a kernel before which copies have started, and none can be complete.
///
/// After a plain store it may be a read of that, so it then counts only where reads and copies take turns.
fn premature_read(Timeline { ops, cfg, .. }: Timeline, steps: &[Step]) -> Option<Report> {
    let most =
        ops.iter().filter_map(Op::counted_wait).map(|wait| wait.most).max().unwrap_or(0).min(NEVER - 1);
    let (mut entering, mut work) =
        (vec![Behind::default(); cfg.block_count()], Worklist::forward(cfg.block_count()));
    entering.first_mut()?.is_reached = true;
    while let Some(block) = work.pop() {
        let mut behind = entering[block];
        if !behind.is_reached {
            continue;
        }
        cfg.block(block).for_each(|position| behind.step(position, steps[position], most));
        behind.has_forked |= cfg.block_successors(block).nth(1).is_some();
        for next in cfg.block_successors(block) {
            let joined = entering[next].join(behind);
            if std::mem::replace(&mut entering[next], joined) != joined {
                work.push(next);
            }
        }
    }
    cfg.blocks().zip(entering).filter(|own| own.1.is_reached).find_map(|(mut positions, mut behind)| {
        let position = positions.find(|&position| {
            behind.step(position, steps[position], most);
            let is_suspect = !behind.has_stored || behind.has_refilled;
            steps[position].reads && behind.copy.is_some() && !behind.has_arrived && is_suspect
        })?;
        let is_certain = !(behind.has_forked || behind.has_stored) && ops[position].guard == Guard::ALWAYS;
        Some(Report::new(position, behind.copy, Fault::Copy { lack: Lack::Wait, is_certain }))
    })
}

/// At most one finding for each read of shared memory. With `is_launched`, nothing has run before the function.
pub fn unfinished_copies(timeline: Timeline, is_launched: bool) -> Vec<Report> {
    let Timeline { ops, cfg, .. } = timeline;
    if ops.iter().all(|op| op.effects.asynchrony != Asynchrony::Copy) {
        return Vec::new();
    }
    let steps: Vec<Step> = (0..ops.len()).map(|position| Step::at(timeline, position)).collect();
    let (copies, completes_any) = abandoned(timeline, &steps);
    let (mut all, mut unread) = (Vec::new(), None);
    for (copy, Ahead { read, commits, .. }) in copies {
        // A pipeline may end with copies that nobody wants, and then read what has come before.
        let (lack, is_certain) = if commits { (Lack::Wait, !completes_any) } else { (Lack::Commit, true) };
        match read {
            Some(read) => all.push(Report::new(read, Some(copy), Fault::Copy { lack, is_certain })),
            None if !commits => unread = unread.or(Some(copy)),
            None => {}
        }
    }
    if all.is_empty() {
        all.extend(
            unread.map(|copy| Report::new(copy, None, Fault::Copy { lack: Lack::Commit, is_certain: false })),
        );
    }
    if is_launched && (0..ops.len()).all(|position| cfg.exit(position) != Exit::Unknown) {
        all.extend(premature_read(timeline, &steps));
    }
    all.sort_by_key(|report| (report.position, !report.is_error()));
    all.dedup_by_key(|report| report.position);
    all
}
