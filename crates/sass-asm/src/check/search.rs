//! Looks for what is wrong with one function, whether it comes from text or from a cubin.

use cubin_write::convention::names;
use cubin_write::{Function, Module};
use rustc_hash::FxHashSet;
use sass_encode::{Asynchrony, Convergence, File, Machine, Order, Spaces};
use sass_ir::{Body, Cfg, Limit, Op, Ops, register_limits};
use sass_sched::{Timeline, check};

use super::copies::unfinished_copies;
use super::finding::FindingKind;
use super::report::{Fault, Report};
use super::unwritten::unwritten_registers;
use crate::derive::{CalleeNeeds, CodeNeeds};

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub function: &'a Function,
    pub body: &'a Body,
    pub code_needs: &'a CodeNeeds,
    /// Whether it may use shared memory that it does not declare.
    pub may_lack_shared: bool,
    /// Whether it is known to be a kernel, so that nothing has run before it.
    pub is_launched: bool,
}

fn report((position, fault): (usize, Fault)) -> Report {
    Report::new(position, None, fault)
}

/// Says for a function's name whether the module has settled its shared memory in another way than by the function's own size.
pub fn declares_shared(module: &Module) -> impl Fn(&str) -> bool + Send + Sync {
    let stated: FxHashSet<&str> =
        module.sections.iter().filter_map(|section| section.name.strip_prefix(names::SHARED)).collect();
    // The linker lays out shared memory.
    move |name| module.target.relocatable || stated.contains(name)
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

/// Whether it is an access to shared memory by a thread. Other instructions also reach the part that the hardware reserves.
fn uses_shared(op: &Op) -> bool {
    let effects = op.effects;
    let is_plain = effects.order <= Order::Strong && effects.convergence != Convergence::Uniform;
    effects.asynchrony == Asynchrony::Copy
        || (is_plain && Spaces(effects.loads.0 | effects.stores.0) == Spaces::SHARED)
}

/// All that is wrong with a function by itself, in the order of its code.
pub fn find(subject: Subject, ops: &Ops, cfg: &Cfg) -> Vec<Report> {
    let Subject { function, body, code_needs, may_lack_shared, is_launched } = subject;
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
    if is_launched {
        all.extend(unwritten_registers(subject, ops, cfg));
    }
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
    if function.kernel && function.shared.is_none() && !may_lack_shared {
        all.extend(
            ops.iter().position(uses_shared).map(|position| report((position, Fault::UndeclaredShared))),
        );
    }
    all.sort_by_key(|report| report.position);
    all
}

/// Where a kernel declares less than what it calls needs.
pub fn too_little_for_callees(
    function: &Function,
    needs: &CalleeNeeds,
) -> impl Iterator<Item = Report> + use<> {
    let registers = needs
        .lacks_registers(function)
        .map(|(need, declared)| (need.call, Fault::CalleeRegisters { needed: need.amount, declared }));
    let stack = needs
        .lacks_stack(function)
        .map(|(need, declared)| (need.call, Fault::CalleeStack { needed: need.amount, declared }));
    registers.into_iter().chain(stack).map(report)
}
