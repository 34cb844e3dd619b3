//! A function's words, decoded once.

use std::ops::Range;

use cubin_write::Relocation;
use cubin_write::attribute::Mark;
use rustc_hash::FxHashMap;
use sass_encode::{
    Access, Arch, Asynchrony, Control, Effects, Order, Purpose, Register, Role, Slot, Unit, Usage, usage,
};

use crate::function::Function;
use crate::outcome::{Obstacle, Unknown};

/// The reuse flags of a word, or its batch number.
pub const REUSE: u128 = 0xf << 122;

/// A predicate, and whether it must be false.
pub type Guard = (Register, bool);

/// One instruction.
#[derive(Debug)]
pub struct Inst {
    pub word: u128,
    pub address: u64,
    pub effects: Effects,
    pub unit: &'static Unit,
    pub control: Control,
    pub guard: Option<Guard>,
    /// Whether its guard is the false predicate.
    pub never_runs: bool,
    pub first_number: Option<i64>,
    /// A target is given as if the word stood at address 0.
    pub last_number: Option<(i64, Slot)>,
    /// The scoreboard that a counted wait names.
    pub counted: Option<u8>,
    /// The bytes that an asynchronous copy moves.
    pub copy_size: u8,
    accesses: Range<usize>,
    /// Where the predicates that it only writes back end. They follow its accesses.
    awaited_end: usize,
}

impl Inst {
    /// Whether it may do nothing and go on.
    pub fn is_conditional(&self) -> bool {
        self.guard.is_some() || self.effects.is_conditional
    }

    /// The address that it names relative to its own, with the field of that.
    pub fn relative_target(&self) -> Option<(i64, Slot)> {
        let (distance, slot) = self.last_number.filter(|number| number.1.is_relative())?;
        Some((distance + self.address as i64, slot))
    }
}

/// Whether idle instructions, which take time and do nothing else, are decoded too.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Idle {
    Keep,
    Drop,
}

/// The instructions of a function. A position is an index in `insts`.
#[derive(Debug)]
pub struct Code<'a> {
    pub function: &'a Function,
    pub arch: Arch,
    pub insts: Vec<Inst>,
    accesses: Vec<Access>,
    /// For each word and for the end, the position of the first instruction from there on.
    positions: Vec<usize>,
    marks: FxHashMap<usize, Vec<&'a Mark>>,
    relocations: FxHashMap<usize, Vec<&'a Relocation>>,
}

fn by_index<T>(arch: Arch, all: &[T], address: fn(&T) -> u64) -> FxHashMap<usize, Vec<&T>> {
    let mut map = FxHashMap::<_, Vec<_>>::default();
    all.iter().for_each(|item| map.entry(arch.index_at(address(item))).or_default().push(item));
    map
}

impl<'a> Code<'a> {
    pub fn new(function: &'a Function, idle: Idle) -> Result<Self, Unknown> {
        let (arch, length) = (function.arch, function.words.len());
        let mut code = Self {
            function,
            arch,
            insts: Vec::with_capacity(length),
            accesses: Vec::with_capacity(4 * length),
            positions: Vec::with_capacity(length + 1),
            marks: by_index(arch, &function.marks, |mark| mark.address),
            relocations: by_index(arch, &function.relocations, |relocation| relocation.offset),
        };
        for (index, &word) in function.words.iter().enumerate() {
            let address = arch.address(index);
            let known = usage(arch, word).filter(|usage| usage.effects.order != Order::Opaque);
            let usage = known.ok_or(Unknown { address, obstacle: Obstacle::Word })?;
            code.positions.push(code.insts.len());
            let is_idle = usage.effects.purpose == Purpose::Idle && !code.relocations.contains_key(&index);
            if !is_idle || idle == Idle::Keep {
                code.push(word, address, &usage);
            }
        }
        code.positions.push(code.insts.len());
        Ok(code)
    }

    fn push(&mut self, word: u128, address: u64, usage: &Usage) {
        let start = self.accesses.len();
        self.accesses.extend(&usage.accesses);
        let end = self.accesses.len();
        if let Some((file, mask)) = usage.written_back {
            let access = |number| Access { role: Role::Merged, ..Access::implied(file, number, 1, false) };
            self.accesses.extend((0..7).filter(|bit| mask >> bit & 1 == 1).map(access));
        }
        let guard = usage.accesses.iter().find(|access| access.role == Role::Guard);
        let named = |kind, prefix| {
            let mut names = usage.names.iter().filter(|_| usage.effects.asynchrony == kind);
            names.find_map(|name| name.text().strip_prefix(prefix)?.parse::<u8>().ok())
        };
        self.insts.push(Inst {
            word,
            address,
            effects: usage.effects,
            unit: usage.unit,
            control: Control::of(word | Control::seventh_scoreboards(word)),
            guard: guard.map(|access| (access.register, usage.guard > Usage::ALWAYS)),
            never_runs: usage.guard == Usage::NEVER,
            first_number: usage.first_number,
            last_number: usage.last_number,
            counted: named(Asynchrony::CountedWait, "SB"),
            copy_size: named(Asynchrony::Copy, "").map_or(4, |bits| bits / 8),
            accesses: start..end,
            awaited_end: self.accesses.len(),
        });
    }

    /// The operands of an instruction, whether or not it ever runs.
    pub fn operands(&self, position: usize) -> &[Access] {
        &self.accesses[self.insts[position].accesses.clone()]
    }

    /// What an instruction may read and write.
    pub fn accesses(&self, position: usize) -> &[Access] {
        if self.insts[position].never_runs { &[] } else { self.operands(position) }
    }

    /// What must be ready for an instruction: its accesses, and the predicates that it only writes back.
    pub fn awaited(&self, position: usize) -> &[Access] {
        let inst = &self.insts[position];
        if inst.never_runs { &[] } else { &self.accesses[inst.accesses.start..inst.awaited_end] }
    }

    /// The registers that an instruction reads as data, and not as a condition.
    pub fn sources(&self, position: usize) -> impl Iterator<Item = &Access> {
        self.accesses(position).iter().filter(|access| !access.writes && matches!(access.role, Role::Data(_)))
    }

    pub fn marks(&self, position: usize) -> &[&'a Mark] {
        self.marks.get(&self.arch.index_at(self.insts[position].address)).map_or(&[], |marks| marks)
    }

    pub fn relocations(&self, position: usize) -> &[&'a Relocation] {
        self.relocations.get(&self.arch.index_at(self.insts[position].address)).map_or(&[], |own| own)
    }

    /// The position that a jump to `address` reaches, if a word starts there or the code ends there.
    pub fn position_at(&self, address: i64) -> Option<usize> {
        let address = u64::try_from(address).ok()?;
        let index = self.arch.index_at(address);
        let position = *self.positions.get(index)?;
        [self.arch.place(index), self.arch.address(index)].contains(&address).then_some(position)
    }

    /// The address of the instruction at `position`, or of the end.
    pub fn address(&self, position: usize) -> u64 {
        self.insts.get(position).map_or(self.arch.place(self.function.words.len()), |inst| inst.address)
    }

    /// The position at which each subroutine starts.
    pub fn subroutines(&self) -> impl Iterator<Item = usize> {
        let positions = self.function.subroutines.iter().filter_map(|&index| self.positions.get(index));
        positions.copied().filter(|&position| position < self.insts.len())
    }

    pub fn unknown(&self, position: usize, obstacle: Obstacle) -> Unknown {
        Unknown { address: self.address(position), obstacle }
    }
}
