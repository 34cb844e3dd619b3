//! Gives numbers to virtual registers, by colouring the graph of those that are live together.

mod colour;
mod interference;
mod request;

use sass_encode::{File, Machine};
use sass_ir::{Body, Cfg, Convention, Ops, Reg, RegSet};

use crate::timeline::Timeline;
use colour::{Colouring, Colours, groups};
use interference::Interference;
pub use request::{AllocationError, Request, Variable, file_size};

fn choose(timeline: Timeline, request: &Request, machine: &Machine) -> Result<Colours, AllocationError> {
    let (Timeline { ops, cfg, .. }, variables) = (timeline, request.variables);
    let groups = groups(ops, variables)?;
    if let Some((position, group)) = ops.iter().position(|op| op.is_opaque()).zip(groups.first()) {
        return Err(AllocationError::UnknownWord { position, variable: group.members.start });
    }
    let numbered: RegSet = ops.registers().iter().filter(|reg| reg.as_virtual().is_none()).collect();
    let convention = match request.is_compiled {
        true => Convention::of_compiled(request.is_kernel),
        false => Convention::of_written(request.is_kernel, &numbered),
    };
    let graph = Interference::new(timeline, request, &convention, machine)?;

    // A debugger and a trap handler read the stack pointer even where the code does not.
    let has_stack = numbered.contains(Convention::stack_pointer())
        || !request.is_kernel
        || (0..ops.len()).any(|at| cfg.may_leave(at));
    let reserved: RegSet = request.reserved.iter().chain(has_stack.then(Convention::stack_pointer)).collect();
    let unshared: RegSet = reserved.iter().chain(numbered.iter().filter(|_| !request.is_compiled)).collect();
    let general = numbered.iter().filter_map(Reg::as_physical).filter(|own| own.file == File::R);
    let used = general.last().map_or(0, |last| u32::from(last.number) + 1);

    let mut colours = vec![None; variables.len()];
    for file in File::ALL.into_iter().filter(|&file| groups.iter().any(|group| group.file == file)) {
        let enough = if file == File::R { used.max(graph.pressure as u32) } else { u32::MAX };
        let mut attempt = |graphs: &[_], avoided| {
            let colouring = Colouring::new(file, &groups, variables, &graph.limits, graphs, avoided);
            colouring.colour(enough, &mut colours).map(|count| (colouring, count))
        };
        let outcome = attempt(&[&graph.edges, &graph.doubtful], &unshared)
            .or_else(|_| attempt(&[&graph.edges], &reserved));
        let (colouring, count) = outcome.map_err(|group| AllocationError::Exhausted {
            position: group.first_use,
            variable: group.members.start,
            available: graph.limits[group.members.start],
        })?;
        if file == File::R {
            colouring.spread_over_banks(timeline, count.max(used), &mut colours);
        }
    }
    Ok(colours)
}

/// Gives every virtual register of `body` a number. Nothing is spilled.
pub fn allocate(
    body: &mut Body,
    ops: &mut Ops,
    cfg: &Cfg,
    request: &Request,
    machine: &Machine,
) -> Result<(), AllocationError> {
    let colours = choose(Timeline::new(body, ops, cfg), request, machine)?;
    for position in 0..body.len() {
        let Some(variable) = body[position].virtuals().first().and_then(|own| own.1.as_virtual()) else {
            continue;
        };
        // Only an instruction that never runs has a register that was given no number.
        ops.assign(body, position, |index| colours[index])
            .ok_or(AllocationError::Unencodable { position, variable })?;
    }
    Ok(())
}
