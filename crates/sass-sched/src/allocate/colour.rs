//! Colours the interference graph, one register file at a time.

use std::cmp::Reverse;
use std::ops::Range;

use sass_encode::{File, Timing};
use sass_ir::{Ops, Reg, RegRange, RegSet};

use super::interference::Edges;
use super::request::{AllocationError, Variable};
use crate::banks::Banks;
use crate::timeline::Timeline;

const ORDERS: usize = 3;
const RETRIES: usize = 24;
const BANK_PASSES: usize = 3;

/// Virtual registers that wide operands tie together.
pub(super) struct Group {
    pub members: Range<usize>,
    pub file: File,
    /// The first one's number leaves `rest` when it is divided by `align`.
    align: u32,
    rest: u32,
    pub first_use: usize,
}

/// The number of each virtual register that has one so far.
pub(super) type Colours = Vec<Option<u16>>;

/// A set of the numbers of one file.
#[derive(Clone, Copy, Default)]
struct Numbers([u64; 4]);

impl Numbers {
    #[inline]
    fn insert(&mut self, number: u16) {
        self.0[usize::from(number / 64) % 4] |= 1 << (number % 64);
    }

    #[inline]
    fn contains(&self, number: u32) -> bool {
        self.0[number as usize / 64 % 4] >> (number % 64) & 1 == 1
    }
}

fn variables(range: &RegRange) -> Range<usize> {
    range.first.as_virtual().map_or(0..0, |first| first..first + usize::from(range.count))
}

/// The groups that the code uses.
pub(super) fn groups(ops: &Ops, all: &[Variable]) -> Result<Vec<Group>, AllocationError> {
    let uses = || {
        let ranges = (0..ops.len())
            .flat_map(|position| ops.ranges(position).iter().map(move |range| (position, range)));
        ranges.filter_map(|(position, range)| Some((position, range, range.first.as_virtual()?)))
    };
    let mut is_tied = vec![false; all.len()];
    for (position, range, variable) in uses().filter(|own| own.1.count > 1) {
        let tied = variable..variable + usize::from(range.count) - 1;
        if !tied.clone().all(|member| all[member].has_next) {
            return Err(AllocationError::TooWide { position, variable, count: range.count });
        }
        is_tied[tied].fill(true);
    }
    let (mut groups, mut group_of) = (Vec::<Group>::new(), Vec::with_capacity(all.len()));
    for member in (0..all.len()).filter(|&member| !is_tied[member]) {
        let members = group_of.len()..member + 1;
        group_of.resize(member + 1, groups.len());
        groups.push(Group { members, file: all[member].file, align: 1, rest: 0, first_use: usize::MAX });
    }
    for (position, range, variable) in uses() {
        let group = &mut groups[group_of[variable]];
        group.first_use = group.first_use.min(position);
        if range.count > 1 {
            let align = range.alignment();
            let rest = ((variable - group.members.start) as u32).wrapping_neg() % align;
            if rest % align.min(group.align) != group.rest % align.min(group.align) {
                return Err(AllocationError::Misaligned { position, variable, align });
            }
            (group.align, group.rest) = (group.align, group.rest).max((align, rest));
        }
    }
    groups.retain(|group| group.first_use != usize::MAX);
    Ok(groups)
}

impl Group {
    fn put(&self, start: u32, colours: &mut Colours) {
        self.members.clone().zip(start as u16..).for_each(|(member, number)| colours[member] = Some(number));
    }
}

/// The graph of one file.
pub(super) struct Colouring<'a> {
    groups: Vec<&'a Group>,
    limits: &'a [u16],
    /// For each virtual register, the numbers that it cannot have whatever the others get.
    barred: Vec<Numbers>,
    /// For each, those of other groups that it must differ from.
    neighbours: Vec<Vec<u32>>,
}

impl<'a> Colouring<'a> {
    /// No virtual register gets a number in `avoided`, or that of a neighbour in any of `graphs`.
    pub fn new(
        file: File,
        all: &'a [Group],
        variables: &[Variable],
        limits: &'a [u16],
        graphs: &[&Edges],
        avoided: &RegSet,
    ) -> Self {
        let groups: Vec<&Group> = all.iter().filter(|group| group.file == file).collect();
        let number = |reg: Reg| reg.as_physical().filter(|own| own.file == file).map(|own| own.number);
        let mut everywhere = Numbers::default();
        avoided.iter().filter_map(number).for_each(|number| everywhere.insert(number));
        let (mut barred, mut neighbours) =
            (vec![everywhere; variables.len()], vec![Vec::new(); variables.len()]);
        for (group, member) in
            groups.iter().flat_map(|group| group.members.clone().map(move |member| (group, member)))
        {
            for other in graphs.iter().flat_map(|graph| graph.of(member).iter()) {
                match other.as_virtual() {
                    Some(index) if variables[index].file != file || group.members.contains(&index) => {}
                    Some(index) => neighbours[member].push(index as u32),
                    None => number(other).into_iter().for_each(|number| barred[member].insert(number)),
                }
            }
        }
        Self { groups, limits, barred, neighbours }
    }

    /// The numbers at which a group may start, so that it ends at or below `count`.
    fn places(&self, group: &Group, colours: &Colours, count: u32) -> impl Iterator<Item = u32> + use<> {
        let (mut starts, mut end) =
            (Numbers::default(), (count + 1).saturating_sub(group.members.len() as u32));
        for (offset, member) in (0..).zip(group.members.clone()) {
            let mut taken = self.barred[member];
            self.neighbours[member]
                .iter()
                .filter_map(|&other| colours[other as usize])
                .for_each(|number| taken.insert(number));
            match offset {
                0 => starts = taken,
                _ => (offset..count)
                    .filter(|&number| taken.contains(number))
                    .for_each(|number| starts.insert((number - offset) as u16)),
            }
            end = end.min(u32::from(self.limits[member]).saturating_sub(offset));
        }
        (group.rest..end).step_by(group.align as usize).filter(move |&start| !starts.contains(start))
    }

    fn first_fit(&self, order: &[&'a Group], most: u32, colours: &mut Colours) -> Result<u32, &'a Group> {
        order.iter().for_each(|group| colours[group.members.clone()].fill(None));
        order.iter().try_fold(0, |count, group| {
            let start = self.places(group, colours, most).next().ok_or(*group)?;
            group.put(start, colours);
            Ok(count.max(start + group.members.len() as u32))
        })
    }

    /// Colours the groups in several orders, until one takes no more than `enough` registers. Returns the least count, or a group that found no place.
    pub fn colour(&self, enough: u32, colours: &mut Colours) -> Result<u32, &'a Group> {
        let mut order = self.groups.clone();
        let degree = |group: &Group| group.members.clone().map(|member| self.neighbours[member].len()).max();
        let limit = |group: &Group| self.limits[group.members.start];
        let (mut best, mut stuck): (Option<(u32, Colours)>, Option<&Group>) = (None, None);
        for attempt in 0..ORDERS + RETRIES {
            match (attempt, stuck) {
                (0, _) => order.sort_by_key(|group| (limit(group), group.first_use)),
                (1, _) => order
                    .sort_by_cached_key(|group| (limit(group), Reverse(group.align), Reverse(degree(group)))),
                (2, _) => order.sort_by_key(|group| (limit(group), Reverse(group.align), group.first_use)),
                // What has found no place below the best count so far chooses earlier the next time.
                (_, Some(group)) => order.sort_by_key(|other| !std::ptr::eq(*other, group)),
                _ => {}
            }
            match self.first_fit(&order, best.as_ref().map_or(255, |best| best.0 - 1), colours) {
                Ok(count) if count <= enough || order.len() <= 1 => return Ok(count),
                Ok(count) => (best, stuck) = (Some((count, colours.clone())), None),
                Err(group) => stuck = Some(group),
            }
        }
        match best {
            Some((count, kept)) => {
                *colours = kept;
                Ok(count)
            }
            None => stuck.map_or(Ok(0), Err),
        }
    }

    /// Moves groups of general registers to other banks, where that spares a conflict and they stay below `count`.
    pub fn spread_over_banks(&self, timeline: Timeline, count: u32, colours: &mut Colours) {
        let (ops, banks) = (timeline.ops, Banks::of(timeline.body.arch()));
        let fetched = |position| {
            ops.ranges(position)
                .iter()
                .filter(|own| own.file == File::R && own.count == 1 && own.reuse.is_some())
        };
        let mut readers = vec![Vec::new(); colours.len()];
        for position in (0..ops.len()).filter(|&at| {
            ops[at].unit.timing == Timing::Stall && fetched(at).count() > banks.conflict_free as usize
        }) {
            fetched(position).flat_map(variables).for_each(|variable| readers[variable].push(position));
        }
        let conflicts = |group: &Group, colours: &Colours| {
            let cycles = |&position: &usize| {
                let number = |range: &RegRange| {
                    range.first.as_virtual().map_or(range.first.0, |index| colours[index].unwrap_or(0).into())
                };
                let least = fetched(position).count().div_ceil(banks.count as usize);
                usize::from(banks.cycles_to_read(fetched(position).map(number))).saturating_sub(least)
            };
            group.members.clone().flat_map(|member| &readers[member]).map(cycles).sum::<usize>()
        };
        for _ in 0..BANK_PASSES {
            let mut has_moved = false;
            for group in &self.groups {
                let (Some(old), mut fewest @ 1..) =
                    (colours[group.members.start].map(u32::from), conflicts(group, colours))
                else {
                    continue;
                };
                let (mut best, mut tried) = (old, 1 << (old % banks.count));
                for start in self.places(group, colours, count) {
                    if tried >> (start % banks.count) & 1 == 0 {
                        tried |= 1 << (start % banks.count);
                        group.put(start, colours);
                        (fewest, best) = Some((conflicts(group, colours), start))
                            .filter(|own| own.0 < fewest)
                            .unwrap_or((fewest, best));
                    }
                }
                group.put(best, colours);
                has_moved |= best != old;
            }
            if !has_moved {
                break;
            }
        }
    }
}
