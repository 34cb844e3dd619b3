//! Looks for what is wrong with one function, whether it comes from text or from a cubin.

use cubin_write::{Function, Target};
use rustc_hash::FxHashSet;
use sass_encode::{File, Machine};
use sass_ir::{Body, Cfg, Limit, Ops, register_limits};
use sass_sched::{Timeline, check};

use super::bounds::excesses;
use super::copies::unfinished_copies;
use super::finding::FindingKind;
use super::memory::{Surroundings, missing_descriptors, unprovided};
use super::paths::ways_out;
use super::report::{Fault, Report};
use super::unwritten::unwritten_registers;
use crate::derive::{CalleeNeeds, CodeNeeds};

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub function: &'a Function,
    pub body: &'a Body,
    pub code_needs: &'a CodeNeeds,
    pub surroundings: &'a Surroundings<'a>,
    /// Whether it is known to be a kernel, so that nothing has run before it and its declarations are all that it has.
    pub is_launched: bool,
    /// Whether it is all of a function, and not some words by themselves.
    pub is_whole: bool,
    /// Whether its text says that a launch adds shared memory.
    pub has_dynamic_shared: bool,
    /// Whether its text has left a descriptor unnamed, and loads none.
    pub has_guessed_descriptor: bool,
    /// Whether it is a listing, whose file is not at hand.
    pub is_listing: bool,
}

fn report((position, fault): (usize, Fault)) -> Report {
    Report::new(position, None, fault)
}

/// The highest general register of the instruction at `position`, if a warp with `count` registers cannot have it.
pub fn beyond_limit(ops: &Ops, position: usize, count: u16) -> Option<u16> {
    let general = ops.ranges(position).iter().filter(|range| range.file == File::R);
    // The hardware takes two.
    general.map(|range| range.numbers().end as u16 - 1).max().filter(|&highest| highest + 3 > count)
}

/// In a kernel that changes its register count, the first register that is beyond each count.
fn beyond_limits(ops: &Ops, limits: &[Limit]) -> impl Iterator<Item = (usize, Fault)> {
    let mut seen = FxHashSet::default();
    let beyond = limits
        .iter()
        .enumerate()
        .filter_map(|(at, limit)| Some((at, beyond_limit(ops, at, limit.most)?, limit.most)));
    beyond
        .filter(move |own| seen.insert(own.2))
        .map(|(position, register, count)| (position, Fault::RegisterLimit { register, count }))
}

/// All that is wrong with a function by itself, in the order of its code.
pub fn find(subject: Subject, ops: &Ops, cfg: &Cfg) -> Vec<Report> {
    let Subject { function, body, code_needs, surroundings, is_launched, is_whole, .. } = subject;
    let (arch, declared) = (body.arch(), function.resources.registers.unwrap_or(255));
    let hazard = |own: sass_sched::Finding| {
        Report::new(own.position, own.earlier, Fault::Hazard(own.hazard, own.remedy))
    };
    let timeline = Timeline::new(body, ops, cfg);
    let mut all: Vec<Report> = check(timeline, Machine::of(arch)).into_iter().map(hazard).collect();
    // Where the addresses are the same, the read has been found already.
    let known: FxHashSet<usize> =
        all.iter().filter(|own| own.kind() == FindingKind::UnfinishedCopy).map(|own| own.position).collect();
    all.extend(
        unfinished_copies(timeline, is_launched).into_iter().filter(|own| !known.contains(&own.position)),
    );
    let descriptors = if is_whole { missing_descriptors(subject, ops, cfg) } else { Vec::new() };
    if is_launched {
        let is_told = |own: &Report| {
            descriptors.iter().any(|other| other.position == own.position && own.is_of_unwritten(File::UR))
        };
        all.extend(unwritten_registers(subject, ops, cfg).into_iter().filter(|own| !is_told(own)));
        all.extend(unprovided(subject, ops));
    }
    all.extend(descriptors);
    // A device function runs with whatever count its caller has.
    let start = if function.kernel { declared.min(255) as u16 } else { 255 };
    match register_limits(ops, cfg, start) {
        Some(limits) => all.extend(beyond_limits(ops, &limits).map(report)),
        None => {
            let beyond = code_needs.highest.filter(|_| !code_needs.fits(arch, declared));
            all.extend(beyond.map(|highest| {
                report((highest.1, Fault::RegisterCount { needed: code_needs.registers(arch), declared }))
            }));
        }
    }
    if is_whole {
        let ways = ways_out(body, ops, cfg);
        let strays: FxHashSet<usize> = ways.iter().map(|own| own.position).collect();
        all.retain(|own| own.kind() != FindingKind::Unchecked || !strays.contains(&own.position));
        all.extend(ways);
        let specific = code_needs.specific.filter(|_| !surroundings.target.specific);
        all.extend(specific.map(|position| report((position, Fault::SpecificTarget))));
    }
    all.sort_by_key(|report| report.position);
    all
}

/// Where a kernel declares less than what it calls needs, or more than it can have. That is known only once its callees are.
pub fn wrong_declarations(
    target: Target,
    function: &Function,
    needs: &CalleeNeeds,
) -> impl Iterator<Item = Report> + use<> {
    let excesses = function.kernel.then(|| excesses(target, function)).into_iter().flatten();
    let registers = needs
        .lacks_registers(function)
        .map(|(need, declared)| (need.call, Fault::CalleeRegisters { needed: need.amount, declared }));
    let stack = needs
        .lacks_stack(function)
        .map(|(need, declared)| (need.call, Fault::CalleeStack { needed: need.amount, declared }));
    registers.into_iter().chain(stack).chain(excesses.map(|own| (0, Fault::Excess(own)))).map(report)
}
