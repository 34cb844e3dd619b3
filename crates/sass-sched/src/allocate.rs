//! Gives registers to names, by colouring the graph of those that are live together.

use std::cmp::Reverse;
use std::ops::Range;

use fixedbitset::FixedBitSet;
use sass_encode::File;

use crate::op::Effect;
use crate::run::{REGISTERS, Run, register};
use crate::{Program, Timing};

const BANK_PASSES: usize = 3;

/// One register that has a name and no number. The nth stands as number [`REGISTERS`] + n in a program.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Variable {
    /// Its file.
    pub file: File,
    /// Whether the next one is the next element of the same array.
    pub has_next: bool,
}

/// Why some names have no registers. Each has the index of an instruction, and that of a variable.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum AllocationError {
    #[error("this operand is {count} registers wide, and reaches past the end of its name")]
    TooWide { index: usize, variable: usize, count: u8 },
    #[error("this operand must be aligned to {align} registers, and another that overlaps it rules that out")]
    Misaligned { index: usize, variable: usize, align: u32 },
    #[error("it is live across this call, which may overwrite any register")]
    AcrossCall { index: usize, variable: usize },
    #[error("no register is left for it: too many are live at once")]
    Exhausted { index: usize, variable: usize },
}

/// Variables that wide operands tie together.
struct Group {
    members: Range<usize>,
    file: File,
    /// The first one's register leaves `rest` when it is divided by `align`.
    align: u32,
    rest: u32,
    first_use: usize,
}

struct Graph {
    groups: Vec<Group>,
    neighbours: Vec<Vec<u32>>,
    /// The registers that the code names by number, by file.
    reserved: Vec<(File, u16)>,
}

type Colours = Vec<Option<u16>>;

fn variables(run: &Run) -> Range<usize> {
    let numbers = run.numbers();
    numbers
        .start
        .checked_sub(REGISTERS)
        .map_or(0..0, |first| first as usize..(numbers.end - REGISTERS) as usize)
}

impl Graph {
    /// The numbers below `limit` at which a group may start.
    fn places(&self, group: &Group, colours: &Colours, limit: u32) -> impl Iterator<Item = u32> + use<> {
        let mut barred = FixedBitSet::with_capacity(256);
        for (offset, member) in group.members.clone().enumerate() {
            let taken = self.neighbours[member]
                .iter()
                .filter(|&&other| !group.members.contains(&(other as usize)))
                .filter_map(|&other| colours[other as usize]);
            let reserved = self.reserved.iter().filter(|own| own.0 == group.file).map(|own| own.1);
            barred.extend(taken.chain(reserved).filter_map(|number| usize::from(number).checked_sub(offset)));
        }
        (group.rest..(limit + 1).saturating_sub(group.members.len() as u32))
            .step_by(group.align as usize)
            .filter(move |&start| !barred[start as usize])
    }

    fn colour<'a>(&self, order: &[&'a Group], limit: u32, colours: &mut Colours) -> Result<u32, &'a Group> {
        order.iter().for_each(|group| colours[group.members.clone()].fill(None));
        order.iter().try_fold(0, |count, group| {
            let start = self.places(group, colours, limit).next().ok_or(*group)?;
            group.put(start, colours);
            Ok(count.max(start + group.members.len() as u32))
        })
    }

    /// Colours the groups of one file in several orders, and keeps the outcome with the fewest registers.
    fn colour_file(&self, file: File, limit: u32, colours: &mut Colours) -> Result<u32, &Group> {
        const RETRIES: usize = 24;
        let mut order: Vec<&Group> = self.groups.iter().filter(|group| group.file == file).collect();
        let degree = |group: &Group| group.members.clone().map(|member| self.neighbours[member].len()).max();
        let mut best: Option<(u32, Colours)> = None;
        let mut stuck: Option<&Group> = None;
        for attempt in 0..3 + RETRIES {
            match (attempt, stuck) {
                (0, _) => order.sort_by_key(|group| group.first_use),
                (1, _) => order.sort_by_cached_key(|group| (Reverse(group.align), Reverse(degree(group)))),
                (2, _) => order.sort_by_key(|group| (Reverse(group.align), group.first_use)),
                // What has found no place below the best count so far chooses earlier the next time.
                (_, Some(group)) => order.sort_by_key(|other| !std::ptr::eq(*other, group)),
                _ => {}
            }
            let below = best.as_ref().map_or(limit, |best| best.0.saturating_sub(1));
            match self.colour(&order, below, colours) {
                Ok(count) => (best, stuck) = (Some((count, colours.clone())), None),
                Err(group) => stuck = Some(group),
            }
            if order.len() <= 1 {
                break;
            }
        }
        match (best, stuck) {
            (Some((count, kept)), _) => {
                *colours = kept;
                Ok(count)
            }
            (_, stuck) => stuck.map_or(Ok(0), Err),
        }
    }
}

impl Group {
    fn put(&self, start: u32, colours: &mut Colours) {
        self.members.clone().zip(start as u16..).for_each(|(member, number)| colours[member] = Some(number));
    }
}

impl Program {
    fn named_runs(&self) -> impl Iterator<Item = (usize, &Run)> {
        (0..self.ops.len())
            .flat_map(|index| self.runs(index).iter().map(move |run| (index, run)))
            .filter(|pair| pair.1.first >= REGISTERS)
    }

    fn groups(&self, all: &[Variable]) -> Result<Vec<Group>, AllocationError> {
        let mut is_tied = vec![false; all.len()];
        for (index, run) in self.named_runs() {
            let own = variables(run);
            if !(own.start..own.end - 1).all(|member| all[member].has_next) {
                return Err(AllocationError::TooWide { index, variable: own.start, count: run.count });
            }
            is_tied[own.start..own.end - 1].fill(true);
        }
        let mut groups: Vec<Group> = Vec::new();
        for member in (0..all.len()).filter(|&member| !is_tied[member]) {
            let members = groups.last().map_or(0, |last| last.members.end)..member + 1;
            groups.push(Group { members, file: all[member].file, align: 1, rest: 0, first_use: usize::MAX });
        }
        for (index, run) in self.named_runs() {
            let (variable, align) = (variables(run).start, run.alignment());
            let at = groups.partition_point(|group| group.members.end <= variable);
            let group = &mut groups[at];
            let rest = ((variable - group.members.start) as u32).wrapping_neg() % align;
            if rest % align.min(group.align) != group.rest % align.min(group.align) {
                return Err(AllocationError::Misaligned { index, variable, align });
            }
            (group.align, group.rest) = (group.align, group.rest).max((align, rest));
            group.first_use = group.first_use.min(index);
        }
        groups.retain(|group| group.first_use != usize::MAX);
        Ok(groups)
    }

    fn neighbours(&self, all: &[Variable]) -> Result<Vec<Vec<u32>>, AllocationError> {
        let (mut neighbours, mut fault) = (vec![Vec::new(); all.len()], None);
        // A warpgroup operation holds its registers until a wait that names none.
        let in_flight =
            self.named_runs().filter(|pair| matches!(self.ops[pair.0].effect, Effect::Group { .. }));
        let in_flight: FixedBitSet = in_flight.flat_map(|pair| variables(pair.1)).collect();
        self.for_each_live(REGISTERS as usize + all.len(), |index, live| {
            let (op, runs) = (&self.ops[index], self.runs(index));
            let live = || live.ones().filter_map(|number| number.checked_sub(REGISTERS as usize));
            if op.leaves {
                fault =
                    fault.or(live().next().map(|variable| AllocationError::AcrossCall { index, variable }));
            }
            // A tensor core starts to write before it has read all.
            let is_busy = |run: &&Run| {
                run.writes || (op.mnemonic.text().ends_with("MMA") && run.port != crate::Port::Addend)
            };
            for own in runs.iter().filter(|run| run.writes).flat_map(variables) {
                let others =
                    live().chain(runs.iter().filter(is_busy).flat_map(variables)).chain(in_flight.ones());
                let list: &mut Vec<u32> = &mut neighbours[own];
                list.extend(
                    others
                        .filter(|&other| other != own && all[other].file == all[own].file)
                        .map(|other| other as u32),
                );
                list.sort();
                list.dedup();
            }
        });
        let mut mirrored = neighbours.clone();
        (0..)
            .zip(&neighbours)
            .for_each(|(own, list)| list.iter().for_each(|&other| mirrored[other as usize].push(own)));
        fault.map_or(Ok(mirrored), Err)
    }

    /// Moves groups to other banks where that spares a conflict and takes no more registers.
    fn spread_over_banks(&self, graph: &Graph, count: u32, colours: &mut Colours) {
        let (banks, ports) = self.banks();
        let fetched = |index| {
            self.runs(index).iter().filter(|run| run.file == File::R && run.count == 1 && run.reuse.is_some())
        };
        let mut readers = vec![Vec::new(); colours.len()];
        for index in (0..self.ops.len()).filter(|&index| {
            self.ops[index].unit.timing == Timing::Stall && fetched(index).count() > ports as usize
        }) {
            fetched(index).flat_map(variables).for_each(|variable| readers[variable].push(index));
        }
        let conflicts = |group: &Group, colours: &Colours| {
            let bank = |run: &Run| {
                variables(run).next().map_or(run.first, |variable| colours[variable].unwrap_or(0).into())
                    % banks
            };
            let is_slow = |&&index: &&usize| {
                (0..banks).any(|own| fetched(index).filter(|run| bank(run) == own).count() > ports as usize)
            };
            readers[group.members.clone()].iter().flatten().filter(is_slow).count()
        };
        for group in (0..BANK_PASSES).flat_map(|_| &graph.groups).filter(|group| group.file == File::R) {
            let Some(old) = colours[group.members.start].filter(|_| conflicts(group, colours) > 0) else {
                continue;
            };
            let mut places: Vec<u32> =
                [old.into()].into_iter().chain(graph.places(group, colours, count)).collect();
            places.sort_by_key(|start| (start + banks - u32::from(old) % banks) % banks);
            places.dedup_by_key(|start| *start % banks);
            let cost = |&start: &u32| {
                group.put(start, colours);
                conflicts(group, colours)
            };
            let best = places.into_iter().min_by_key(cost).unwrap_or(old.into());
            group.put(best, colours);
        }
    }

    /// The register of each variable that the code uses. No register that the code names by number is among them, and no general one from `most` on.
    pub fn allocate(&self, all: &[Variable], most: u32) -> Result<Vec<Option<u16>>, AllocationError> {
        let numbered = (0..self.ops.len())
            .flat_map(|index| self.runs(index))
            .filter(|run| run.first < REGISTERS)
            .flat_map(Run::numbers);
        let reserved = numbered
            .map(|number| number as usize)
            .collect::<FixedBitSet>()
            .ones()
            .map(|number| register(number as u32))
            .map(|own| (own.file, own.number))
            .collect();
        let graph = Graph { groups: self.groups(all)?, neighbours: self.neighbours(all)?, reserved };
        let mut colours = vec![None; all.len()];
        for (file, limit) in [(File::R, most), (File::UR, 63), (File::P, 7), (File::UP, 7), (File::B, 16)] {
            let exhausted = |group: &Group| AllocationError::Exhausted {
                index: group.first_use,
                variable: group.members.start,
            };
            let count = graph.colour_file(file, limit, &mut colours).map_err(exhausted)?;
            if file == File::R {
                self.spread_over_banks(&graph, count, &mut colours);
            }
        }
        Ok(colours)
    }
}
