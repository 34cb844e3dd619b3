//! Where each instruction sends a thread.

use cubin_write::attribute::code::TARGETS;
use rustc_hash::FxHashSet;
use sass_encode::{Flow, Instruction, Part, Token, decode};

use crate::code::Code;
use crate::outcome::{Obstacle, Unknown};

/// The kind of a list of targets that says that its branch is a call through a pointer.
const POINTER_CALL: [u32; 1] = [1];

/// What an instruction does when it runs. All places are positions.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Step {
    Next,
    Jump(Vec<usize>),
    /// It calls the subroutine that starts here.
    Call(usize),
    /// It calls code that follows the calling convention. A pointer may lead to any subroutine too.
    CallUnknown {
        is_indirect: bool,
    },
    Return,
    Exit,
}

/// The field that an instruction's last number is in, if that is no address in a constant bank.
pub fn plain_number(code: &Code, position: usize) -> Option<(i64, sass_encode::Slot)> {
    let (inst, mut decoded) = (&code.insts[position], Instruction::default());
    decode(code.arch, inst.address, inst.word, &mut decoded);
    inst.last_number.filter(|_| !decoded.parts.contains(&Part::Open))
}

/// The position that a direct branch, a call or a push names.
pub fn target(code: &Code, position: usize) -> Option<usize> {
    let inst = &code.insts[position];
    code.position_at(match (code.relocations(position), inst.relative_target()) {
        ([], Some((address, _))) => address,
        ([], None) => plain_number(code, position).filter(|_| inst.effects.is_absolute)?.0,
        ([relocation], None) if relocation.symbol == code.function.name => relocation.addend.value(),
        _ => return None,
    })
}

/// The step of one instruction, with no targets yet for a pop.
fn step(code: &Code, position: usize, entries: &FxHashSet<usize>) -> Option<Step> {
    let inst = &code.insts[position];
    let listed = || code.marks(position).iter().find(|mark| mark.code == TARGETS);
    // Below sm_70 a call through a pointer is an indirect branch after a push of its return address.
    let is_pointer_call = |position: usize| {
        let has_kind =
            code.marks(position).iter().any(|own| own.code == TARGETS && own.values == POINTER_CALL);
        has_kind && code.insts[position].effects.flow == Flow::IndirectBranch
    };
    let next_step =
        |from: usize| (from + 1..code.insts.len()).find(|&next| code.insts[next].effects.flow != Flow::Next);
    Some(match inst.effects.flow {
        _ if inst.never_runs => Step::Next,
        Flow::Next => Step::Next,
        Flow::Exit => Step::Exit,
        Flow::Return => Step::Return,
        Flow::Pop(_) => Step::Jump(Vec::new()),
        Flow::Push(Token::Exit) => return None,
        Flow::Push(Token::Return) => {
            let call = next_step(position).filter(|&call| is_pointer_call(call))?;
            let idle = code.insts.get(call + 1..target(code, position)?)?;
            idle.iter().all(|own| own.effects.purpose == sass_encode::Purpose::Idle).then_some(Step::Next)?
        }
        Flow::Push(_) => target(code, position).map(|_| Step::Next)?,
        Flow::Branch => Step::Jump(vec![target(code, position)?]),
        Flow::IndirectBranch if is_pointer_call(position) => Step::CallUnknown { is_indirect: true },
        Flow::IndirectBranch => {
            // ptxas 11.8 lists zeros for the targets on sm_90.
            let places = &listed().filter(|mark| mark.targets.iter().any(|place| place.0 != 0))?.targets;
            Step::Jump(places.iter().map(|place| code.position_at(place.0 as i64)).collect::<Option<_>>()?)
        }
        Flow::Call if code.sources(position).next().is_some() => {
            Step::CallUnknown { is_indirect: !inst.effects.is_absolute }
        }
        Flow::Call if inst.effects.is_absolute => Step::CallUnknown { is_indirect: false },
        Flow::Call => match target(code, position)? {
            callee if code.arch.is_grouped() || entries.contains(&callee) => Step::Call(callee),
            // With no stack of return addresses, a call of a place that starts no function is a branch.
            place => Step::Jump(vec![place]),
        },
    })
}

/// Gives each pop that finds the entry of the push at `push` on the branch stack that entry's place.
fn follow_entry(code: &Code, push: usize, token: Token, steps: &[Step], pops: &mut Vec<(usize, usize)>) {
    let Some(place) = target(code, push) else { return };
    let (mut seen, mut work) = (FxHashSet::default(), vec![push + 1]);
    while let Some(position) = work.pop() {
        let Some(inst) = code.insts.get(position).filter(|_| seen.insert(position)) else { continue };
        let mut goes_on = inst.is_conditional();
        match (inst.effects.flow, &steps[position]) {
            _ if inst.never_runs => goes_on = true,
            // An entry of the same kind hides this one until it is popped.
            (Flow::Push(inner), _) => {
                work.extend(target(code, position));
                goes_on |= inner != token;
            }
            (Flow::Pop(popped), _) => pops.extend((popped == token).then_some((position, place))),
            (_, Step::Jump(targets)) => work.extend(targets),
            (_, Step::Return | Step::Exit) => {}
            _ => goes_on = true,
        }
        work.extend(goes_on.then_some(position + 1));
    }
}

/// The step of each instruction. A pop that finds no entry gets no target.
pub fn steps(code: &Code) -> Result<Vec<Step>, Unknown> {
    let own_entry = (!code.function.is_kernel).then_some(0);
    let entries = code.subroutines().chain(own_entry).collect();
    let known = |position| step(code, position, &entries).ok_or(code.unknown(position, Obstacle::Jump));
    let mut steps = (0..code.insts.len()).map(known).collect::<Result<Vec<_>, _>>()?;
    let mut pops = Vec::new();
    for (position, inst) in code.insts.iter().enumerate() {
        match inst.effects.flow {
            Flow::Push(token) if token != Token::Return => {
                follow_entry(code, position, token, &steps, &mut pops)
            }
            _ => {}
        }
    }
    for (pop, place) in pops {
        if let Step::Jump(targets) = &mut steps[pop] {
            targets.push(place);
        }
    }
    Ok(steps)
}
