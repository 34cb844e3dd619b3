//! The dependence graph of a stretch of straight code: which instructions must stay behind which.

use std::ops::Range;

use rustc_hash::FxHashMap;
use sass_encode::{Order, Spaces};

use crate::op::Ops;
use crate::reg::Reg;

/// What instructions compete for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Resource {
    Register(Reg),
    /// One memory space, by its bit.
    Memory(u8),
    /// The order of the loads that may be volatile.
    Volatile,
    /// Every instruction reads this, and one that nothing moves across writes it.
    Sequence,
}

/// The last writer of a resource, and its readers since.
#[derive(Default)]
struct Users {
    writer: Option<usize>,
    readers: Vec<usize>,
}

/// For each instruction of a stretch, the later ones that must stay behind it. They are counted from its start.
#[derive(Debug)]
pub struct DepGraph {
    successors: Vec<Vec<usize>>,
}

/// What the instruction at `position` writes, or else what it reads.
fn resources(ops: &Ops, position: usize, writes: bool) -> impl Iterator<Item = Resource> {
    let effects = ops[position].effects;
    let spaces = match (effects.order, writes) {
        (Order::Weak, false) => effects.loads,
        (Order::Weak, true) => effects.stores,
        (Order::Strong, true) => Spaces::ALL,
        _ => Spaces::NONE,
    };
    let ranges = ops.ranges(position).iter().filter(move |range| range.writes == writes);
    let registers = ranges.flat_map(|range| range.regs().map(Resource::Register));
    let memory = (0..u8::BITS as u8).filter(move |bit| spaces.0 >> bit & 1 == 1).map(Resource::Memory);
    let volatile = (writes && effects.may_be_volatile).then_some(Resource::Volatile);
    let sequence = (writes == (effects.order >= Order::Fixed)).then_some(Resource::Sequence);
    registers.chain(memory).chain(volatile).chain(sequence)
}

impl DepGraph {
    /// That of the instructions at `positions`, which must lie in one basic block.
    pub fn new(ops: &Ops, positions: Range<usize>) -> Self {
        let (mut successors, mut users) =
            (vec![Vec::new(); positions.len()], FxHashMap::<Resource, Users>::default());
        for (at, position) in positions.enumerate() {
            for (resource, writes) in [false, true]
                .into_iter()
                .flat_map(|writes| resources(ops, position, writes).map(move |own| (own, writes)))
            {
                let Users { writer, readers } = users.entry(resource).or_default();
                let mut follow = |before: usize| {
                    let later: &mut Vec<usize> = &mut successors[before];
                    later.extend((before != at && later.last() != Some(&at)).then_some(at))
                };
                writer.iter().copied().for_each(&mut follow);
                if writes {
                    readers.drain(..).for_each(follow);
                    *writer = Some(at);
                } else {
                    readers.push(at);
                }
            }
        }
        Self { successors }
    }

    /// The instructions that must stay behind the one with this index.
    pub fn successors(&self, index: usize) -> &[usize] {
        &self.successors[index]
    }
}
