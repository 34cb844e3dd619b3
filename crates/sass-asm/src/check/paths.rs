//! Finds the ways out of a function that are no exit and no return.

use sass_encode::{Convergence, Flow, target};
use sass_ir::{Body, Cfg, Exit, Ops};

use super::report::{Fault, Report};

/// The branches whose target is no instruction of the function.
fn stray_branches(body: &Body, ops: &Ops) -> Vec<Report> {
    let arch = body.arch();
    let stray = |position: usize| {
        let (inst, effects) = (&body[position], ops[position].effects);
        let names_place = matches!(effects.flow, Flow::Branch | Flow::Call | Flow::Push(_))
            || effects.convergence == Convergence::Opens;
        (names_place && !effects.is_absolute && inst.relocations().is_empty()).then_some(())?;
        let place = match inst.fixups().first() {
            Some(fixup) => {
                i128::from(arch.place(body.position(fixup.target.label))) + i128::from(fixup.target.addend)
            }
            None => target(arch, arch.address(position), inst.word)?.0,
        };
        let is_instruction = |place: u64| {
            let index = arch.index_at(place);
            index < body.len() && [arch.place(index), arch.address(index)].contains(&place)
        };
        (!u64::try_from(place).is_ok_and(is_instruction))
            .then(|| Report::new(position, None, Fault::BranchOutside(place)))
    };
    (0..body.len()).filter_map(stray).collect()
}

/// Whether the instruction at `position` is the branch to itself with which ptxas closes a function.
fn is_closing_loop(cfg: &Cfg, position: usize) -> bool {
    !cfg.falls_through(position) && cfg.targets(position).eq([position])
}

/// The last instruction of a path that runs past all code.
fn fall_off_end(body: &Body, cfg: &Cfg) -> Option<usize> {
    let last = body.words().rposition(|word| word != body.arch().padding()).unwrap_or(0);
    let last = match last.checked_sub(1) {
        Some(before) if is_closing_loop(cfg, last) => before,
        _ => last,
    };
    // A call may be of a function that never returns.
    let falls = cfg.falls_through(last) && cfg.exit(last) != Exit::UnknownCall;
    let into_padding = (last + 2..body.len()).filter(|&at| cfg.is_target(at));
    let ends: Vec<usize> =
        falls.then_some(last).into_iter().chain(into_padding.flat_map(|at| cfg.sources(at))).collect();
    if ends.is_empty() {
        return None;
    }
    let (mut is_reached, mut work) = (vec![false; cfg.block_count()], vec![0]);
    work.extend(cfg.open_entries().iter().map(|&entry| cfg.block_of(entry)));
    while let Some(block) = work.pop() {
        if !std::mem::replace(&mut is_reached[block], true) {
            work.extend(cfg.block_successors(block));
        }
    }
    ends.into_iter().find(|&position| is_reached[cfg.block_of(position)])
}

pub fn ways_out(body: &Body, ops: &Ops, cfg: &Cfg) -> Vec<Report> {
    let end =
        if body.is_empty() { Some(0) } else { fall_off_end(body, cfg).filter(|&at| !ops[at].is_opaque()) };
    let mut all = stray_branches(body, ops);
    all.extend(end.map(|position| Report::new(position, None, Fault::MissingExit)));
    all
}
