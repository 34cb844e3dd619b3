//! The interference graph: which registers a virtual one must differ from.

use std::ops::ControlFlow;

use sass_encode::{File, Machine, Port};
use sass_ir::{
    Convention, Exit, Liveness, Open, Reg, RegRange, RegSet, for_each_shared_write, register_limits,
};

use super::request::{AllocationError, Request, file_size, usable};
use crate::distance::{Trail, pair_at};
use crate::in_flight::{InFlight, Resource};
use crate::scoreboard::{Observer, sweep};
use crate::timeline::Timeline;

/// More than all files have together. Beyond it the graph would grow with the square of the code, and could not be coloured.
const MOST_AT_ONCE: usize = 2048;

/// For each register, physical or virtual, some others.
#[derive(Clone)]
pub(super) struct Edges(Vec<RegSet>);

pub(super) struct Interference {
    /// The pairs that would give a wrong result in one register.
    pub edges: Edges,
    /// Further pairs that written stalls keep apart for less time than ptxas does, which is not known to be too little.
    pub doubtful: Edges,
    /// For each virtual register, how many of its file there are wherever it is live.
    pub limits: Vec<u16>,
    /// The most general registers that are live at once.
    pub pressure: usize,
}

impl Edges {
    fn new(variables: usize) -> Self {
        Self(vec![RegSet::default(); Reg::new_virtual(variables).0 as usize])
    }

    #[inline]
    fn add_all(&mut self, range: &RegRange, others: &RegSet) {
        range.numbers().for_each(|number| _ = self.0[number as usize].union_with(others));
    }

    fn add(&mut self, range: &RegRange, other: &RegRange) {
        if range.file == other.file {
            range.numbers().for_each(|number| self.0[number as usize].extend(other.regs()));
        }
    }

    /// Gives each virtual register the edges that end at it too.
    fn mirror(&mut self) {
        for own in (0..self.0.len() as u32).map(Reg) {
            let others = std::mem::take(&mut self.0[own.0 as usize]);
            for other in others.iter().filter(|&other| other != own && other.as_virtual().is_some()) {
                self.0[other.0 as usize].insert(own);
            }
            self.0[own.0 as usize] = others;
        }
    }

    /// The neighbours of a virtual register. It may be among them itself, and so may registers of other files.
    pub fn of(&self, variable: usize) -> &RegSet {
        &self.0[Reg::new_virtual(variable).0 as usize]
    }
}

/// Keeps results off the registers that are in flight where no wait can be added.
struct Holds<'a> {
    timeline: Timeline<'a>,
    edges: &'a mut Edges,
    /// The position at which too much was in flight.
    overflow: Option<usize>,
}

impl Timeline<'_> {
    fn is_group_member(self, position: usize) -> bool {
        self.ops[position].effects.asynchrony.joins_group()
    }
}

impl Observer for Holds<'_> {
    const IS_LENIENT: bool = true;
    const ASSUMES_ORDER: bool = false;

    fn timeline(&self) -> Timeline<'_> {
        self.timeline
    }

    /// An open instruction gets the scoreboards that it needs, but a warpgroup operation is waited for only where the text says.
    fn follows(&self, position: usize) -> bool {
        self.timeline.body[position].open != Open::All || self.timeline.is_group_member(position)
    }

    fn before(&mut self, position: usize, in_flight: &InFlight) -> ControlFlow<()> {
        let timeline = self.timeline;
        let (op, mask) = (&timeline.ops[position], timeline.waits(position));
        let may_wait = timeline.body[position].open == Open::All && op.scoreboards.wait;
        for entry in in_flight.entries.iter().filter(|entry| !entry.is_awaited(mask, op.counted_wait())) {
            let Resource::Registers(early) = entry.resource else { continue };
            if may_wait && entry.covers != 0 && !timeline.is_group_member(entry.position) {
                continue;
            }
            let late = timeline.ops.ranges(position).iter().filter(|late| late.writes || early.writes);
            late.filter(|late| !timeline.is_in_order(entry, &early, position, late.writes, true))
                .for_each(|late| self.edges.add(late, &early));
        }
        self.overflow = (in_flight.entries.len() > MOST_AT_ONCE).then_some(position);
        if self.overflow.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Interference {
    pub fn new(
        timeline: Timeline,
        request: &Request,
        convention: &Convention,
        machine: &Machine,
    ) -> Result<Self, AllocationError> {
        let (Timeline { body, ops, cfg }, variables) = (timeline, request.variables);
        let size = |file| {
            if file == File::R { usable(body.arch(), request.count) } else { file_size(body.arch(), file) }
        };
        let (edges, limits) =
            (Edges::new(variables.len()), variables.iter().map(|own| size(own.file)).collect());
        let mut graph = Self { doubtful: edges.clone(), edges, limits, pressure: 0 };
        let liveness = Liveness::new(ops, cfg, convention);
        if let ControlFlow::Break(error) = graph.add_live_ranges(timeline, request, &liveness) {
            return Err(error);
        }
        if variables.iter().any(|own| matches!(own.file, File::UR | File::UP | File::B)) {
            let mut fault = None;
            for_each_shared_write(body, ops, cfg, &liveness, |position, others| {
                let written =
                    ops.ranges(position).iter().filter(|range| range.writes && range.is_warp_wide());
                written.for_each(|range| graph.edges.add_all(range, others));
                fault = fault.or_else(|| across_call(timeline, position, others));
            });
            fault.map_or(Ok(()), Err)?;
        }
        if (0..ops.len())
            .any(|position| body[position].open != Open::All || timeline.is_group_member(position))
        {
            let mut holds = Holds { timeline, edges: &mut graph.edges, overflow: None };
            let _ = sweep(&mut holds);
            if let Some(position) = holds.overflow {
                return Err(AllocationError::Exhausted { position, variable: 0, available: size(File::R) });
            }
            graph.add_written_stalls(timeline, machine);
        }
        graph.edges.mirror();
        graph.doubtful.mirror();
        Ok(graph)
    }

    fn add_live_ranges(
        &mut self,
        timeline: Timeline,
        request: &Request,
        liveness: &Liveness,
    ) -> ControlFlow<AllocationError> {
        let (Timeline { body, ops, cfg }, variables) = (timeline, request.variables);
        let is_general = |index: &usize| variables[*index].file == File::R;
        let general = (0..variables.len()).filter(is_general).map(Reg::new_virtual);
        let general: RegSet = (0..255).map(|number| Reg::new(File::R, number)).chain(general).collect();
        let counts = register_limits(ops, cfg, request.count);
        if counts.is_some() {
            (0..variables.len())
                .filter(is_general)
                .for_each(|index| self.limits[index] = file_size(body.arch(), File::R));
        }
        liveness.for_each(|position, live| {
            let (op, ranges) = (&ops[position], ops.ranges(position));
            if let Some(counts) = &counts {
                // What is live after a change of the limit must fit both the old one and the new one.
                let count = counts[position].least.min(op.register_limit().unwrap_or(u16::MAX));
                for index in live
                    .iter()
                    .chain(ranges.iter().flat_map(RegRange::regs))
                    .filter_map(Reg::as_virtual)
                    .filter(is_general)
                {
                    self.limits[index] = self.limits[index].min(usable(body.arch(), count));
                }
            }
            if let Some(error) = across_call(timeline, position, live) {
                return ControlFlow::Break(error);
            }
            if op.writes == 0 {
                return ControlFlow::Continue(());
            }
            let count = live.len();
            if count > MOST_AT_ONCE {
                let variable = live.iter().filter_map(Reg::as_virtual).last().unwrap_or(0);
                return ControlFlow::Break(AllocationError::Exhausted {
                    position,
                    variable,
                    available: self.limits[variable],
                });
            } else if count > self.pressure {
                self.pressure = self.pressure.max(live.common(&general));
            }
            let flags = timeline.reuse(position);
            for result in ranges.iter().filter(|range| range.writes) {
                self.edges.add_all(result, live);
                for other in ranges {
                    // The reuse cache would give the next instruction the old value.
                    let is_cached = other.reuse.is_some_and(|flag| flags >> flag & 1 == 1);
                    if other.writes || is_cached || (op.clobbers_early && other.port != Port::Addend) {
                        self.edges.add(result, other);
                    } else if op.clobbers_early {
                        self.add_unless_aligned(result, other);
                    }
                }
            }
            ControlFlow::Continue(())
        })
    }

    /// A result may be its addend, element by element, but may not overlap it otherwise.
    fn add_unless_aligned(&mut self, result: &RegRange, addend: &RegRange) {
        for (index, number) in result.numbers().enumerate() {
            let others = addend.regs().enumerate().filter(|other| other.0 != index);
            self.edges.0[number as usize].extend(others.map(|other| other.1));
        }
    }

    /// Keeps operands off the registers that an instruction shortly before has used, where no stall between them can grow.
    fn add_written_stalls(&mut self, timeline: Timeline, machine: &Machine) {
        let (Timeline { body, ops, .. }, horizon, mut trail) =
            (timeline, timeline.horizon(machine, |figure| figure.enough), Trail::default());
        for position in 0..ops.len() {
            timeline.look_back(position, horizon, &mut trail, &mut |trail| {
                let first = trail.first();
                let is_written = body[first].open == Open::Nothing;
                let earlier = ops.ranges(first).iter();
                for early in earlier.filter(|own| is_written && !timeline.is_left_to_scoreboards(first, own))
                {
                    for late in ops.ranges(position).iter().filter(|late| late.file == early.file) {
                        self.add_if_too_near(timeline, trail, [early, late], machine);
                    }
                }
                is_written && !timeline.is_hub(first)
            });
        }
    }

    fn add_if_too_near(
        &mut self,
        timeline: Timeline,
        trail: &Trail,
        [early, late]: [&RegRange; 2],
        machine: &Machine,
    ) {
        let ops = timeline.ops;
        // Compiled code reads names that hold no value, and liveness does not keep those apart.
        if !late.writes && trail.path[1..].iter().any(|&at| ops.may_write(at, late.first)) {
            return;
        }
        let Some(mut pair) = pair_at(early.first, (&ops[trail.first()], early), (&ops[trail.last()], late))
        else {
            return;
        };
        // It is not known yet which halves would meet.
        let figures = [(false, false), (false, true), (true, false), (true, true)].map(|halves| {
            (pair.first.is_high, pair.second.is_high) =
                (halves.0 && early.count > 1, halves.1 && late.count > 1);
            machine.figure(pair)
        });
        if figures.iter().any(|figure| trail.cycles < figure.bound.into()) {
            self.edges.add(late, early);
        } else if late.writes && figures.iter().any(|figure| trail.cycles < figure.enough.into()) {
            self.doubtful.add(late, early);
        }
    }
}

fn across_call(timeline: Timeline, position: usize, live: &RegSet) -> Option<AllocationError> {
    (timeline.cfg.exit(position) == Exit::UnknownCall).then_some(())?;
    live.iter().find_map(Reg::as_virtual).map(|variable| AllocationError::AcrossCall { position, variable })
}
