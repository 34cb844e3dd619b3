//! The banks of the general registers, and the reuse cache in front of them.

use sass_encode::{Arch, File, Timing};
use sass_ir::{Reg, RegRange};

use crate::timeline::Timeline;

const MOST_BANKS: usize = 4;
const SLOTS: usize = 4;

/// How many registers an instruction reads from each bank.
pub(crate) type Reads = [u8; MOST_BANKS];

/// The banks of one architecture. Each gives one register a cycle.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Banks {
    pub count: u32,
    /// An instruction that cannot have its operands within so many cycles holds up the scheduler.
    pub window: u32,
    /// The most registers of one bank that ptxas lets an instruction read.
    pub conflict_free: u32,
}

impl Banks {
    #[inline]
    pub fn of(arch: Arch) -> Self {
        if arch.is_grouped() {
            Self { count: 4, window: 1, conflict_free: 1 }
        } else {
            Self { count: 2, window: 3, conflict_free: 2 }
        }
    }

    /// The cycles that it takes to read these registers, by their numbers. One that stands twice is read once.
    #[inline]
    pub fn cycles_to_read(self, numbers: impl Iterator<Item = u32> + Clone) -> u8 {
        let mut reads = Reads::default();
        for (index, number) in numbers.clone().enumerate() {
            let is_new = numbers.clone().take(index).all(|other| other != number);
            reads[(number % self.count) as usize] += u8::from(is_new);
        }
        reads.into_iter().max().unwrap_or(0)
    }
}

/// Whether `read` uses the entry of the reuse cache that holds `cached`. From sm_70 on, each slot has one for each bank.
#[inline]
pub(crate) fn shares_entry(arch: Arch, cached: &RegRange, read: &RegRange) -> bool {
    let count = Banks::of(arch).count;
    let is_apart = !arch.is_grouped()
        && (cached.count, read.count) == (1, 1)
        && cached.first.0 % count != read.first.0 % count;
    read.reuse == cached.reuse && !read.writes && !is_apart
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct ReuseCache {
    /// For each bank and operand slot, the warp and the register that it holds.
    entries: [[Option<(u8, Reg)>; SLOTS]; MOST_BANKS],
    filled: u8,
}

impl ReuseCache {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.filled == 0
    }

    /// The reads of an instruction that the cache does not serve. Those whose slot is in `flags` stay in it, and any other read evicts.
    /// A register that has no number yet has no bank, and is left out.
    #[inline]
    pub fn fetch(&mut self, banks: Banks, ranges: &[RegRange], warp: u8, flags: u8) -> Reads {
        let (mut reads, mut seen) = (Reads::default(), [0u64; 4]);
        let sources = ranges
            .iter()
            .filter(|own| own.file == File::R && !own.writes && own.first.as_virtual().is_none());
        for (range, reg) in sources.flat_map(|range| range.regs().map(move |reg| (range, reg))) {
            let bank = (reg.0 % banks.count) as usize;
            let is_cached = range.reuse.is_some_and(|slot| {
                let (entry, held) = (&mut self.entries[bank][usize::from(slot)], Some((warp, range.first)));
                let is_hit = *entry == held;
                // A vector has several registers in a bank, and its entry lasts until the last is read.
                if reg.0 + banks.count >= range.numbers().end {
                    self.filled = self.filled + (flags >> slot & 1) - u8::from(entry.is_some());
                    *entry = held.filter(|_| flags >> slot & 1 == 1);
                }
                is_hit
            });
            let (word, bit) = (&mut seen[reg.0 as usize / 64 % 4], 1 << (reg.0 % 64));
            reads[bank] += u8::from(!is_cached && *word & bit == 0);
            *word |= if is_cached { 0 } else { bit };
        }
        reads
    }
}

impl<'a> Timeline<'a> {
    /// The operands of the instruction at `position` that have their reuse flags set.
    #[inline]
    pub(crate) fn kept(self, position: usize) -> impl Iterator<Item = &'a RegRange> {
        let flags = self.reuse(position);
        let ranges = if flags == 0 { &[] } else { self.ops.ranges(position) };
        ranges.iter().filter(move |own| own.reuse.is_some_and(|slot| flags >> slot & 1 == 1))
    }

    /// Whether the instruction before that at `position` leaves `range` in the reuse cache for it.
    fn is_kept_for(self, position: usize, range: &RegRange) -> bool {
        let before = position.checked_sub(1).filter(|&before| self.cfg.falls_through(before));
        before.is_some_and(|before| {
            self.kept(before).any(|own| (own.reuse, own.first) == (range.reuse, range.first))
        })
    }

    /// Whether the instruction at `position` reads more registers of one bank than ptxas would have it do.
    pub fn has_bank_conflict(self, position: usize) -> bool {
        let (banks, ranges) = (Banks::of(self.body.arch()), self.ops.ranges(position).iter());
        let sources = ranges.filter(|own| own.file == File::R && own.count == 1 && own.reuse.is_some());
        let is_too_many = |count: usize| count > banks.conflict_free as usize;
        let fetched = sources.clone().filter(|own| !self.is_kept_for(position, own));
        self.ops[position].unit.timing == Timing::Stall
            && is_too_many(sources.count())
            && is_too_many(banks.cycles_to_read(fetched.map(|own| own.first.0)).into())
    }
}
