//! What each instruction of a body reads, writes and does, decoded once for all analyses.

use sass_encode::{
    Access, Arch, Asynchrony, ConstantOperand, Effects, File, Order, Port, Purpose, Role, Scoreboards,
    Spaces, Symbol, Unit, Usage, usage,
};

use crate::body::Body;
use crate::inst::Inst;
use crate::reg::{Reg, RegRange};
use crate::reg_set::RegSet;

/// The predicate that decides which threads run an instruction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Guard(u32);

impl Guard {
    /// That of an instruction that every thread runs. No predicate has the number 0.
    pub const ALWAYS: Self = Self(0);

    /// Its predicate.
    #[inline]
    pub fn predicate(self) -> Option<Reg> {
        (self != Self::ALWAYS).then_some(Reg(self.0 / 2))
    }

    /// The guard that holds where this one does not. [`Self::ALWAYS`] stays as it is.
    #[inline]
    pub fn inverse(self) -> Self {
        Self(self.0 ^ u32::from(self != Self::ALWAYS))
    }

    /// Whether no thread passes both.
    #[inline]
    pub fn excludes(self, other: Self) -> bool {
        self.0 ^ other.0 == 1
    }
}

/// Bytes of shared memory, at an offset from a register or from nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct SharedBytes {
    pub base: Option<u8>,
    pub offset: i32,
    pub size: u8,
}

/// A wait until no more than `most` instructions hold `scoreboard`, and until none holds any of those in `all`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct CountedWait {
    pub scoreboard: Option<u8>,
    pub most: u8,
    pub all: u8,
}

impl CountedWait {
    /// The scoreboard, after the six of a control code, that stands for the groups of warpgroup operations.
    pub const GROUPS: u8 = 6;
}

/// The operands of an instruction that are no registers, where an analysis needs them.
#[derive(Debug, Clone, Copy)]
enum Detail {
    None,
    Wait(CountedWait),
    Shared(SharedBytes),
    Limit(u16),
}

/// One instruction, decoded.
#[derive(Debug, Clone, Copy)]
pub struct Op {
    /// Its mnemonic.
    pub mnemonic: Symbol,
    /// The unit that runs it.
    pub unit: &'static Unit,
    /// What it does beyond its registers.
    pub effects: Effects,
    /// Which threads run it.
    pub guard: Guard,
    /// What its control code may do with scoreboards.
    pub scoreboards: Scoreboards,
    /// Whether it starts to write its result before it has read all its sources.
    pub clobbers_early: bool,
    /// Whether its word has bits whose meaning is not known.
    pub has_stray_bits: bool,
    /// Whether its guard is `!PT`.
    pub never_runs: bool,
    /// Its operand in a constant bank.
    pub constant: Option<ConstantOperand>,
    /// The first of the two uniform registers that hold its memory descriptor.
    pub descriptor: Option<u8>,
    /// The signature of the registers that it reads.
    pub reads: u64,
    /// The signature of the registers that it writes.
    pub writes: u64,
    first_range: u32,
    range_count: u8,
    /// With the predicates that it only writes back, which follow its own ranges.
    awaited_count: u8,
    detail: Detail,
}

impl Op {
    /// Whether nothing is known of what it does.
    #[inline]
    pub fn is_opaque(&self) -> bool {
        self.effects.order == Order::Opaque
    }

    /// Whether one of the two may write a register that the other uses. If not, none does.
    #[inline]
    pub fn may_depend(&self, other: &Self) -> bool {
        self.writes & (other.reads | other.writes) | self.reads & other.writes != 0
    }

    /// What its operands make it wait for.
    #[inline]
    pub fn counted_wait(&self) -> Option<CountedWait> {
        if let Detail::Wait(wait) = self.detail { Some(wait) } else { None }
    }

    /// The shared memory that it copies to or loads, if its address is simple.
    #[inline]
    pub fn shared_bytes(&self) -> Option<SharedBytes> {
        if let Detail::Shared(bytes) = self.detail { Some(bytes) } else { None }
    }

    /// The count of general registers that the warp has after it, if it changes that.
    pub fn register_limit(&self) -> Option<u16> {
        if let Detail::Limit(count) = self.detail { Some(count) } else { None }
    }
}

fn shared_bytes(usage: &Usage, position: u8) -> Option<SharedBytes> {
    let mut terms = usage.accesses.iter().filter(|access| access.role == Role::Data(position));
    let (base, offset) = (terms.next().map(|access| access.register), usage.first_number? as i32);
    let size = [("64", 8), ("128", 16)].into_iter().find(|row| usage.has(row.0)).map_or(4, |row| row.1);
    (terms.next().is_none() && base.is_none_or(|base| base.file == File::R)).then(|| SharedBytes {
        base: base.map(|base| base.number as u8),
        offset,
        size,
    })
}

impl Detail {
    #[inline]
    fn of(usage: &Usage) -> Self {
        let Effects { asynchrony, loads, stores, purpose, .. } = usage.effects;
        let count = |number: Option<i64>| number.unwrap_or(0) as u8;
        match asynchrony {
            Asynchrony::CountedWait => Self::Wait(CountedWait {
                scoreboard: usage
                    .names
                    .iter()
                    .find_map(|name| name.text().strip_prefix("SB")?.parse().ok())
                    .filter(|&own| own < CountedWait::GROUPS),
                // A count in a register is not known, and is taken to be enough.
                most: count(
                    usage.first_number.filter(|_| usage.accesses.iter().all(|own| own.role == Role::Guard)),
                ),
                all: count(usage.last_number.map(|set| set.0)) & 0x3f,
            }),
            Asynchrony::GroupWait => Self::Wait(CountedWait {
                scoreboard: Some(CountedWait::GROUPS),
                most: count(usage.first_number),
                all: 0,
            }),
            Asynchrony::Copy => shared_bytes(usage, 0).map_or(Self::None, Self::Shared),
            Asynchrony::None if (loads, stores) == (Spaces::SHARED, Spaces::NONE) => {
                shared_bytes(usage, 1).map_or(Self::None, Self::Shared)
            }
            _ if purpose == Purpose::RegisterLimit => {
                Self::Limit(usage.last_number.map_or(255, |count| count.0 as u16))
            }
            _ => Self::None,
        }
    }
}

/// Each access with the register that the instruction has for it: a virtual one, or the one in its word.
fn with_regs<'a>(inst: &'a Inst, usage: &'a Usage) -> impl Iterator<Item = (&'a Access, Reg)> {
    let (virtuals, mut shown) = (inst.virtuals(), 0u8);
    usage.accesses.iter().map(move |access| {
        shown += u8::from(!matches!(access.role, Role::Implied | Role::Merged));
        let named = virtuals.iter().find(|own| own.0 + 1 == shown && access.role != Role::Implied);
        (access, named.map_or(Reg::new(access.register.file, access.register.number), |own| own.1))
    })
}

/// The instructions of a body, decoded, by position.
#[derive(Debug, Clone)]
pub struct Ops {
    ops: Vec<Op>,
    ranges: Vec<RegRange>,
}

impl std::ops::Deref for Ops {
    type Target = [Op];

    #[inline]
    fn deref(&self) -> &[Op] {
        &self.ops
    }
}

impl Ops {
    /// Those of `body`.
    pub fn new(body: &Body) -> Self {
        let mut all =
            Self { ops: Vec::with_capacity(body.len()), ranges: Vec::with_capacity(4 * body.len()) };
        for inst in body.iter() {
            let op = all.decode(inst, usage(body.arch(), inst.word).as_ref());
            all.ops.push(op);
        }
        all
    }

    fn decode(&mut self, inst: &Inst, usage: Option<&Usage>) -> Op {
        let start = self.ranges.len();
        let mut op = Op {
            mnemonic: Symbol::UNKNOWN,
            unit: &Unit::OTHER,
            effects: Effects::OPAQUE,
            guard: Guard::ALWAYS,
            scoreboards: Scoreboards { read: false, write: false, wait: false },
            clobbers_early: false,
            has_stray_bits: usage.is_some_and(|usage| usage.has_stray_bits),
            never_runs: usage.is_some_and(|usage| usage.guard == Usage::NEVER),
            constant: None,
            descriptor: None,
            reads: 0,
            writes: 0,
            first_range: start as u32,
            range_count: 0,
            awaited_count: 0,
            detail: Detail::None,
        };
        let Some(usage) = usage else { return op };
        (op.mnemonic, op.unit, op.effects) = (usage.mnemonic, usage.unit, usage.effects);
        (op.scoreboards, op.clobbers_early, op.detail) =
            (usage.scoreboards, usage.clobbers_early, Detail::of(usage));
        op.scoreboards.wait &= !op.effects.asynchrony.joins_group();
        if !op.never_runs {
            (op.constant, op.descriptor) = (usage.constant, usage.descriptor);
        }
        let mut last_slot = None;
        for (access, first) in with_regs(inst, usage).filter(|_| usage.guard != Usage::NEVER) {
            let port = access.port(op.unit);
            let &Access { register, count, writes, may_skip, reuse, slot, .. } = access;
            let range = RegRange { first, count, file: register.file, writes, may_skip, port, reuse };
            *if writes { &mut op.writes } else { &mut op.reads } |= range.signature();
            if port == Port::Guard {
                op.guard = Guard(first.0 * 2 + u32::from(usage.guard >> 3));
            }
            // One field may give two operands, such as both values of a compare-and-swap below sm_70.
            let shares_field = || {
                last_slot
                    .zip(slot)
                    .is_some_and(|(a, b): (sass_encode::Slot, _)| a != b && a.mask() == b.mask())
            };
            match self.ranges[start..]
                .last_mut()
                .filter(|before| before.numbers().end == first.0 && shares_field())
            {
                Some(before) => before.count += count,
                None => self.ranges.push(range),
            }
            last_slot = slot;
        }
        op.range_count = (self.ranges.len() - start) as u8;
        if let Some((file, mask)) = usage.written_back.filter(|_| !op.never_runs) {
            for first in (0..7).filter(|bit| mask >> bit & 1 == 1).map(|bit| Reg::new(file, bit)) {
                let port = Port::Operand;
                let range =
                    RegRange { first, count: 1, file, writes: false, may_skip: false, port, reuse: None };
                op.reads |= range.signature();
                self.ranges.push(range);
            }
        }
        Op { awaited_count: (self.ranges.len() - start) as u8, ..op }
    }

    /// The registers of the instruction at `position`.
    #[inline]
    pub fn ranges(&self, position: usize) -> &[RegRange] {
        let op = &self.ops[position];
        &self.ranges[op.first_range as usize..][..op.range_count.into()]
    }

    /// The registers that must be ready for the instruction at `position`: its own, and the predicates that it only writes back.
    #[inline]
    pub fn awaited_ranges(&self, position: usize) -> &[RegRange] {
        let op = &self.ops[position];
        &self.ranges[op.first_range as usize..][..op.awaited_count.into()]
    }

    /// Whether the instruction at `position` may write `reg`.
    #[inline]
    pub fn may_write(&self, position: usize, reg: Reg) -> bool {
        self.ops[position].writes >> (reg.0 % 64) & 1 == 1
            && self.ranges(position).iter().any(|range| range.writes && range.contains(reg))
    }

    /// Every register that some instruction uses.
    pub fn registers(&self) -> RegSet {
        (0..self.len()).flat_map(|position| self.ranges(position)).flat_map(RegRange::regs).collect()
    }

    /// Gives the positions from `start` on the instructions that are now at `positions`, in `body` and here.
    pub fn permute(&mut self, body: &mut Body, start: usize, positions: &[usize]) {
        let moved: Vec<Op> = positions.iter().map(|&position| self.ops[position]).collect();
        self.ops[start..][..moved.len()].copy_from_slice(&moved);
        body.permute(start, positions);
    }

    /// Puts the numbers of its virtual registers into the instruction at `position`, in `body` and here.
    /// `None` if no word is that instruction with those registers.
    pub fn assign(
        &mut self,
        body: &mut Body,
        position: usize,
        number_of: impl Fn(usize) -> Option<u16>,
    ) -> Option<()> {
        let (arch, inst) = (body.arch(), &mut body[position]);
        let (word, now) = renumbered(arch, inst, number_of)?;
        inst.word = word;
        *inst.virtuals_mut() = Vec::new();
        self.ops[position] = self.decode(inst, Some(&now));
        Some(())
    }
}

fn renumbered(arch: Arch, inst: &Inst, number_of: impl Fn(usize) -> Option<u16>) -> Option<(u128, Usage)> {
    let before = usage(arch, inst.word)?;
    let wanted =
        || with_regs(inst, &before).map(|(access, reg)| (access, reg.as_virtual().and_then(&number_of)));
    let word = wanted().try_fold(inst.word, |word, (access, number)| {
        number.map_or(Some(word), |number| access.renumber(arch, word, number))
    })?;
    // Where two operands share a field, the later one may have undone the earlier.
    let numbers = wanted().map(|(access, number)| number.unwrap_or(access.register.number));
    let now =
        usage(arch, word).filter(|now| now.accesses.iter().map(|own| own.register.number).eq(numbers))?;
    Some((word, now))
}
