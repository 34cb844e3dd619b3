//! Where one instruction may go, by its own word, fixups and marks.

use cubin_write::attribute::code::TARGETS;
use sass_encode::{Flow, Role, Symbol, Token, Usage, mnemonic, opcode, usage};

use crate::body::Body;
use crate::inst::Inst;

/// The kind of an entry of `INDIRECT_BRANCH_TARGETS` whose branch is a call.
const INDIRECT_CALL: u32 = 1;

/// How an instruction leaves the straight line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    /// It does not.
    None,
    /// It goes to one of its targets. With none, the thread ends.
    Jump,
    /// It calls the subroutine that is its target.
    Call,
    /// It calls code that is not known, which comes back.
    UnknownCall,
    /// It returns to one of its targets. With none, its callers are not known.
    Return,
    /// It may go anywhere.
    Unknown,
}

/// An instruction that has a part in control flow.
#[derive(Debug, Clone)]
pub(crate) struct Transfer {
    pub position: usize,
    pub flow: Flow,
    pub exit: Exit,
    /// Whether it may go on to the next instruction instead.
    pub is_conditional: bool,
    /// Whether it calls through a pointer that may be to one of the function's own subroutines.
    pub calls_through_pointer: bool,
    /// The positions that it names. For a push, that is the place which it puts on the branch stack.
    pub targets: Vec<usize>,
}

/// The position that the last number of a branch, a call or a push names. `None` if that is not known to be in the function.
fn named(body: &Body, position: usize, usage: &Usage) -> Option<usize> {
    let (arch, inst, (number, slot)) = (body.arch(), &body[position], usage.last_number?);
    let fixup = inst.fixups().iter().find(|fixup| fixup.slot.mask() == slot.mask()).map(|fixup| fixup.target);
    // With two numbers it is a bank and an offset, where the address is kept.
    let is_direct = usage.number_count == 1;
    match fixup.or_else(|| inst.relocations().first()?.target).filter(|_| is_direct) {
        Some(target) => body.position_of(target),
        None if slot.is_relative() => {
            arch.address(position).checked_add_signed(number).map(|at| arch.index_at(at))
        }
        None => None,
    }
    .filter(|&target| target <= body.len())
}

/// The positions that an instruction's marks list. ptxas 11.8 lists zeros on sm_90, which says nothing.
fn listed(body: &Body, inst: &Inst) -> Option<Vec<usize>> {
    let targets = inst.marks().iter().filter(|mark| mark.code == TARGETS).flat_map(|mark| &mark.targets);
    let positions: Vec<usize> = targets.map(|&target| body.position_of(target)).collect::<Option<_>>()?;
    positions.iter().any(|&position| position > 0).then_some(positions)
}

impl Transfer {
    fn new(body: &Body, position: usize, usage: &Usage) -> Self {
        let (inst, flow) = (&body[position], usage.effects.flow);
        let is_pointer_call =
            inst.marks().iter().any(|mark| mark.code == TARGETS && mark.values == [INDIRECT_CALL]);
        let has_register = usage.accesses.iter().any(|access| matches!(access.role, Role::Data(_)));
        let one = || named(body, position, usage).map(|target| vec![target]);
        let (exit, targets) = match flow {
            Flow::Next => (Exit::None, None),
            Flow::Push(_) => (Exit::None, one()),
            Flow::Branch | Flow::IndirectBranch if is_pointer_call => (Exit::UnknownCall, None),
            Flow::Branch => (Exit::Jump, one().or_else(|| listed(body, inst))),
            Flow::IndirectBranch | Flow::Pop(_) => (Exit::Jump, listed(body, inst)),
            Flow::Exit => (Exit::Jump, Some(Vec::new())),
            Flow::Return => (Exit::Return, None),
            Flow::Call => one()
                .filter(|_| !has_register)
                .map_or((Exit::UnknownCall, None), |own| (Exit::Call, Some(own))),
        };
        Self {
            position,
            flow,
            exit: if exit == Exit::Jump && targets.is_none() { Exit::Unknown } else { exit },
            is_conditional: usage.guard != Usage::ALWAYS || usage.effects.is_conditional,
            calls_through_pointer: is_pointer_call
                || (flow == Flow::Call && has_register && !usage.effects.is_absolute),
            targets: targets.unwrap_or_default(),
        }
    }

    /// The place that it puts on the branch stack, if that is an entry of this kind.
    pub fn pushed(&self, token: Token) -> Option<usize> {
        self.targets.first().copied().filter(|_| self.flow == Flow::Push(token))
    }
}

/// The instructions of `body` that have a part in control flow, in order. No other word is decoded.
pub(crate) fn transfers(body: &Body) -> Vec<Transfer> {
    transfers_where(body, Symbol::may_jump).collect()
}

fn transfers_where(body: &Body, is_wanted: impl Fn(Symbol) -> bool) -> impl Iterator<Item = Transfer> {
    let arch = body.arch();
    let transfer = move |(position, word)| {
        is_wanted(opcode(arch, word).mnemonic.unwrap_or_else(|| mnemonic(arch, word))).then_some(())?;
        let usage =
            usage(arch, word).filter(|own| own.guard != Usage::NEVER && own.effects.flow != Flow::Next)?;
        Some(Transfer::new(body, position, &usage))
    };
    body.words().enumerate().filter_map(transfer)
}

impl Body {
    /// Whether it calls through a pointer that may be to one of its own subroutines.
    pub fn calls_through_pointer(&self) -> bool {
        let may_call =
            |mnemonic: Symbol| matches!(mnemonic.plain_effects().flow, Flow::Call | Flow::IndirectBranch);
        transfers_where(self, may_call).any(|transfer| transfer.calls_through_pointer)
    }
}
