//! Follows the results and operands that units hold for an unknown time, until a barrier says that they are done.

use std::collections::BTreeSet;

use sass_encode::{File, Symbol};

use crate::op::{ALWAYS, Effect, GROUP_BARRIER, SharedBytes, are_opposed, bit};
use crate::{Port, Run};
use crate::{Program, Timing};

const BARRIERS: usize = GROUP_BARRIER as usize + 1;

/// What is held.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Held {
    Registers(Run),
    /// The destination of an asynchronous copy.
    Shared(SharedBytes),
}

/// Something that an instruction may still be writing or reading.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Open {
    pub index: usize,
    pub held: Held,
    queue: u8,
    mnemonic: Symbol,
    guard: u32,
    /// The barriers that are free only once it is done: its own, and those of later instructions in its queue.
    pub covers: u8,
    /// For each of those, how many instructions have set it since.
    later: [u8; BARRIERS],
}

/// All that may be open at one place.
#[derive(Debug, Clone, Default)]
pub(crate) struct Pending {
    pub open: Vec<Open>,
    /// The signatures of the results and of the operands.
    results: u64,
    operands: u64,
}

impl Open {
    fn signatures(&self) -> (u64, u64) {
        match self.held {
            Held::Registers(run) if run.writes => (run.signature(), 0),
            Held::Registers(run) => (0, run.signature()),
            Held::Shared(bytes) => (0, bytes.base.map_or(0, |base| 1 << (base % 64))),
        }
    }

    /// Whether it is done once no more than `most` instructions hold `barrier`.
    pub fn is_done(&self, barrier: u8, most: u8) -> bool {
        self.covers >> barrier & 1 == 1 && self.later[usize::from(barrier)] >= most
    }

    /// Whether `self` is open whenever `other` is, and stands in the way of the same instructions.
    fn outlasts(&self, other: &Self) -> bool {
        (self.held, self.queue, self.mnemonic) == (other.held, other.queue, other.mnemonic)
            && (self.guard == ALWAYS || self.guard == other.guard)
            && self.covers & !other.covers == 0
            && (0..BARRIERS)
                .all(|barrier| self.covers >> barrier & 1 == 0 || self.later[barrier] <= other.later[barrier])
    }
}

impl Pending {
    fn retain(&mut self, mut stays: impl FnMut(&mut Open) -> bool) {
        let (mut results, mut operands) = (0, 0);
        self.open.retain_mut(|open| {
            let (is_kept, own) = (stays(open), open.signatures());
            if is_kept {
                (results, operands) = (results | own.0, operands | own.1);
            }
            is_kept
        });
        (self.results, self.operands) = (results, operands);
    }

    /// Returns whether it was new.
    fn add(&mut self, new: Open) -> bool {
        let own = new.signatures();
        if own.0 & !self.results | own.1 & !self.operands == 0 {
            if self.open.iter().any(|open| open.outlasts(&new)) {
                return false;
            }
            self.open.retain(|open| !new.outlasts(open));
        }
        self.open.push(new);
        (self.results, self.operands) = (self.results | own.0, self.operands | own.1);
        true
    }

    pub fn wait(&mut self, barriers: u8) {
        if barriers != 0 {
            self.retain(|open| open.covers & barriers == 0);
        }
    }
}

/// Decides what happens where an instruction meets something that is still open.
pub(crate) trait Resolver {
    /// Whether to accept all that NVIDIA's code relies on.
    const IS_LENIENT: bool;

    fn program(&self) -> &Program;

    /// `writes` is whether the instruction at `index` writes what is held. Returns the barriers that it now waits on too.
    fn conflict(&mut self, open: &Open, index: usize, writes: bool) -> u8;

    /// Sees what is open before each instruction, perhaps several times.
    fn before(&mut self, _index: usize, _pending: &Pending) {}
}

impl Program {
    /// Whether the instruction at `index` must not issue while `open` is, and then whether it writes what is held.
    fn meets(&self, open: &Open, index: usize, is_lenient: bool) -> Option<bool> {
        let op = &self.ops[index];
        let early = match (open.held, op.effect) {
            (Held::Registers(run), _) => run,
            (Held::Shared(copy), Effect::Shared(Some(load)))
                if copy.base == load.base && !are_opposed(open.guard, op.guard) =>
            {
                return (load.offset.wrapping_sub(copy.offset) as u32).lt(&copy.size.into()).then_some(false);
            }
            _ => return None,
        };
        let queue = if early.writes { op.unit.write_queue } else { op.unit.read_queue };
        let own = self.ops[open.index].unit;
        let is_in_order = |late: &Run| {
            (open.queue != 0
                && open.queue == queue
                && (late.writes || own.chains)
                && (is_lenient || op.is_kin(&self.ops[open.index])))
                || (is_lenient && early.writes && late.writes && own.rewrites && op.unit.rewrites)
        };
        let clashes = |late: &&Run| {
            (early.writes || late.writes)
                && !early.overlap(late).is_empty()
                && !is_in_order(late)
                && (late.port == Port::Guard || !are_opposed(open.guard, op.guard))
        };
        let leaves = op.leaves && early.writes && !are_opposed(open.guard, op.guard);
        self.runs(index).iter().filter(clashes).map(|late| late.writes).min().or(leaves.then_some(false))
    }

    fn issue(&self, index: usize, pending: &mut Pending, is_lenient: bool) {
        let (op, drains) = (&self.ops[index], self.drains(index));
        let unit = op.unit;
        let written =
            |number: u32| self.runs(index).iter().any(|run| run.writes && run.numbers().contains(&number));
        let writes_predicate = op.writes != 0
            && self.runs(index).iter().any(|run| run.writes && matches!(run.file, File::P | File::UP));
        if writes_predicate || op.writes & pending.operands != 0 || op.effect == Effect::HandsOver {
            pending.retain(|open| {
                open.guard = if open.guard != ALWAYS && written(open.guard / 2) { ALWAYS } else { open.guard };
                !matches!(open.held, Held::Shared(copy) if op.effect == Effect::HandsOver || copy.base.is_some_and(|base| written(base.into())))
            });
        }
        let writes =
            bit(op.control.write) | u8::from(op.effect == Effect::Group { ends: true }) << GROUP_BARRIER;
        let all = writes | bit(op.control.read);
        let empties = drains || (is_lenient && unit.flushes);
        if all != 0 || (empties && unit.timing != Timing::Stall) {
            pending.retain(|open| {
                let (is_behind, barriers) = match open.held {
                    Held::Shared(_) => (op.effect == Effect::Commits, writes),
                    Held::Registers(run) if run.writes => {
                        (open.queue != 0 && open.queue == unit.write_queue, writes)
                    }
                    Held::Registers(_) => (open.queue != 0 && open.queue == unit.read_queue, all),
                };
                for (barrier, later) in open.later.iter_mut().enumerate() {
                    *later = later.saturating_add((all & open.covers) >> barrier & 1);
                }
                open.covers |= if is_behind { barriers } else { 0 };
                !(is_behind && empties)
            });
        }
        if drains || unit.timing == Timing::Stall {
            return;
        }
        let guard = if op.guard != ALWAYS && written(op.guard / 2) { ALWAYS } else { op.guard };
        let new = |held, queue, covers| Open {
            index,
            held,
            queue,
            mnemonic: op.mnemonic,
            guard,
            covers,
            later: [0; BARRIERS],
        };
        for run in self.runs(index).iter().filter(|run| self.is_held(index, run)) {
            let held = Held::Registers(Run { port: Port::Operand, reuse: None, ..*run });
            let is_early = is_lenient && unit.predicate_is_early && run.file == File::P;
            let open = if run.writes {
                new(held, unit.write_queue, if is_early { all } else { writes })
            } else {
                new(held, unit.read_queue, all)
            };
            // Where stalls may do instead, only a barrier that is set must be waited on.
            if !is_lenient
                || unit.timing == Timing::Scoreboard
                || (if run.writes { op.control.write } else { op.control.read }).is_some()
            {
                pending.add(open);
            }
        }
        if let Effect::Copies(Some(bytes)) = op.effect {
            pending.add(new(Held::Shared(bytes), 0, 0));
        }
    }

    /// Whether the unit of the instruction at `index` holds one of its runs for an unknown time.
    pub(crate) fn is_held(&self, index: usize, run: &Run) -> bool {
        let op = &self.ops[index];
        op.unit.timing != Timing::Stall
            && match run.file {
                File::R => true,
                File::B => false,
                File::UR => run.writes || op.mnemonic.text().starts_with('U'),
                _ => run.writes,
            }
    }
}

fn step<R: Resolver>(resolver: &mut R, index: usize, pending: &mut Pending) {
    resolver.before(index, pending);
    let op = &resolver.program().ops[index];
    pending.wait(op.waits());
    if let Effect::Count { barrier: Some(barrier), most, .. } = op.effect {
        pending.retain(|open| !open.is_done(barrier, most));
    }
    let may_meet = pending.results & (op.reads | op.writes) | pending.operands & op.writes != 0;
    if may_meet || op.leaves || matches!(op.effect, Effect::Shared(Some(_))) {
        // The latest comes first, since a wait for that often covers the others.
        let mut waited = 0;
        pending.open.reverse();
        pending.retain(|open| {
            match resolver.program().meets(open, index, R::IS_LENIENT).filter(|_| open.covers & waited == 0) {
                Some(writes) => {
                    waited |= resolver.conflict(open, index, writes);
                    false
                }
                None => true,
            }
        });
        pending.open.reverse();
        pending.wait(waited);
    }
    resolver.program().issue(index, pending, R::IS_LENIENT);
}

/// Follows every way through the code, and tells `resolver` of each conflict, perhaps several times.
pub(crate) fn sweep(resolver: &mut impl Resolver) {
    let blocks = resolver.program().blocks();
    let mut states = vec![Pending::default(); blocks.len()];
    let (mut work, mut next): (BTreeSet<usize>, _) = ((0..blocks.len()).collect(), 0);
    // Whole passes in order settle loops with the fewest visits.
    while let Some(&at) = work.range(next..).next().or(work.first()) {
        work.remove(&at);
        next = at + 1;
        let (mut pending, last) = (states[at].clone(), blocks[at].end - 1);
        blocks[at].clone().for_each(|index| step(resolver, index, &mut pending));
        let program = resolver.program();
        let op = &program.ops[last];
        // A thread takes a branch only if its guard holds, and passes a plain one only if that fails.
        let passed = if op.jumps && !op.leaves && op.guard != ALWAYS && program.runs(last).len() == 1 {
            op.guard ^ 1
        } else {
            ALWAYS
        };
        let straight = Some((last + 1, passed)).filter(|edge| op.goes_on && edge.0 < program.ops.len());
        for (to, guard) in straight.into_iter().chain(program.targets(last).map(|to| (to, op.guard))) {
            let block = blocks.partition_point(|block| block.start < to);
            for open in pending.open.iter().filter(|open| !are_opposed(open.guard, guard)) {
                if states[block].add(*open) {
                    work.insert(block);
                }
            }
        }
    }
}
