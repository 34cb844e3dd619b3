//! Which write each read sees, as far as its own basic block tells.

use std::ops::Range;

use sass_encode::File;

use crate::code::Code;
use crate::flow::Cfg;
use crate::location::Location;

/// What a register holds at some place in a block.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Value {
    /// What it held at the start of the block.
    Entry,
    /// The result of the write with this index. Unless it is certain, it may be what that write left alone.
    Written { write: u32, is_certain: bool },
}

/// A guard as a value: the predicate, what it held, and whether it must be false.
type Condition = (Location, Value, bool);

/// One register that one instruction writes.
#[derive(Debug, Clone, Copy)]
pub struct Write {
    pub position: usize,
    /// How many registers the instruction writes before this one.
    pub ordinal: u16,
    /// What the register holds if the write does not happen.
    pub otherwise: Value,
    /// The condition under which it surely happens, and without which it surely does not.
    condition: Option<Condition>,
}

/// The reads and writes of a function.
#[derive(Debug, Default)]
pub struct Values {
    pub writes: Vec<Write>,
    reads: Vec<(Location, Value)>,
    reads_of: Vec<Range<usize>>,
    /// For each block, what the registers that it writes hold at its end, in the order of the registers.
    ends: Vec<Vec<(Location, Value)>>,
}

impl Values {
    pub fn new(code: &Code, cfg: &Cfg) -> Self {
        let (mut values, mut held) = (Self::default(), vec![Value::Entry; Location::COUNT]);
        for block in &cfg.blocks {
            let mut written = Vec::new();
            block.range.clone().for_each(|position| values.add(code, position, &mut held, &mut written));
            written.sort_unstable();
            let take = |own: Location| (own, std::mem::replace(&mut held[own.index()], Value::Entry));
            values.ends.push(written.into_iter().map(take).collect());
        }
        values
    }

    fn add(&mut self, code: &Code, position: usize, held: &mut [Value], written: &mut Vec<Location>) {
        let guard = code.insts[position].guard.map(|(register, is_negated)| {
            let predicate = Location::new(register.file, register.number);
            (predicate, held[predicate.index()], is_negated)
        });
        // A write to a register of the warp reaches the threads that fail a guard of their own too.
        let guard_for =
            |own: Location| guard.filter(|guard| !own.is_warp_wide() || guard.0.register().file == File::UP);
        let (accesses, start) = (code.accesses(position), self.reads.len());
        for access in accesses.iter().filter(|access| !access.writes) {
            let is_guard = access.role == sass_encode::Role::Guard;
            for own in Location::all_of(access) {
                self.reads.push((own, self.given(held[own.index()], guard_for(own).filter(|_| !is_guard))));
            }
        }
        self.reads_of.push(start..self.reads.len());
        let results = accesses.iter().filter(|access| access.writes);
        let registers = results.flat_map(|access| Location::all_of(access).map(|own| (own, access.may_skip)));
        for ((own, may_skip), ordinal) in registers.zip(0..) {
            let (old, condition) = (held[own.index()], guard_for(own).filter(|_| !may_skip));
            let is_certain = guard.is_none() && !may_skip;
            written.extend((old == Value::Entry).then_some(own));
            held[own.index()] = Value::Written { write: self.writes.len() as u32, is_certain };
            let failed = condition.map(|(predicate, value, is_negated)| (predicate, value, !is_negated));
            self.writes.push(Write { position, ordinal, otherwise: self.given(old, failed), condition });
        }
    }

    /// `value` as the threads see it for which `known` holds.
    fn given(&self, value: Value, known: Option<Condition>) -> Value {
        let (Value::Written { write, .. }, Some(known)) = (value, known) else { return value };
        match self.writes[write as usize].condition {
            Some(own) if own == known => Value::Written { write, is_certain: true },
            Some(own) if (own.0, own.1) == (known.0, known.1) => self.writes[write as usize].otherwise,
            _ => value,
        }
    }

    /// Each register that an instruction reads, in the order of its operands.
    pub fn reads(&self, position: usize) -> &[(Location, Value)] {
        &self.reads[self.reads_of[position].clone()]
    }

    /// What a register holds at the end of a block.
    pub fn at_end(&self, block: usize, location: Location) -> Value {
        let ends = &self.ends[block];
        ends.binary_search_by_key(&location, |end| end.0).map_or(Value::Entry, |at| ends[at].1)
    }

    /// The registers that a block may write.
    pub fn written_in(&self, block: usize) -> impl Iterator<Item = Location> {
        self.ends[block].iter().map(|end| end.0)
    }
}
