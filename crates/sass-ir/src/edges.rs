//! Finds the edges of control flow that no single instruction tells: those of the branch stack, and those of returns.

use sass_encode::{Convergence, Flow, Purpose, Token, mnemonic};

use crate::body::Body;
use crate::branch_stack::BranchStack;
use crate::exit::{Exit, Transfer, transfers};
use crate::inst::FixupKind;

/// Returns that would have more edges than this for each instruction of the function are taken to go anywhere.
const MOST_EDGES_AN_INSTRUCTION: usize = 64;

/// All ways out of the straight line.
pub struct Edges {
    /// Each with all its targets.
    pub transfers: Vec<Transfer>,
    /// The start of the function and those of its subroutines, in order.
    pub subroutines: Vec<usize>,
    /// The subroutines that code which is not known may call.
    pub open_entries: Vec<usize>,
    /// The calls and returns that may go to such code.
    pub leaving: Vec<usize>,
}

impl Edges {
    pub fn new(body: &Body) -> Self {
        let mut transfers = transfers(body);
        if body.arch().is_grouped() {
            follow_branch_stack(body, &mut transfers);
        }
        let taken = taken_addresses(body, &transfers);
        let subroutines = find_subroutines(body, &mut transfers, &taken);
        let (open_entries, leaving) = connect_returns(body, &mut transfers, &subroutines, &taken);
        Self { transfers, subroutines, open_entries, leaving }
    }
}

/// The places of a function that it holds as numbers, other than an instruction's own address. A return may go to any.
fn taken_addresses(body: &Body, transfers: &[Transfer]) -> Vec<usize> {
    let mut taken: Vec<usize> = transfers.iter().filter_map(|own| own.pushed(Token::Return)).collect();
    let mut jumps = transfers.iter().map(|transfer| transfer.position).peekable();
    for (position, inst) in body.iter().enumerate() {
        if jumps.next_if_eq(&position).is_none() {
            let fixups =
                inst.fixups().iter().filter(|fixup| fixup.kind != FixupKind::TableBase).map(|own| own.target);
            let named = fixups.chain(inst.relocations().iter().filter_map(|own| own.target));
            let is_code = |target: &usize| {
                let effects = |at: usize| mnemonic(body.arch(), body[at].word).plain_effects();
                // A branch that is no transfer never runs.
                *target < body.len()
                    && effects(position).flow != Flow::Branch
                    && effects(*target).purpose != Purpose::ProgramCounter
                    && !matches!(effects(position).convergence, Convergence::Opens | Convergence::Yields)
            };
            taken.extend(named.filter_map(|target| body.position_of(target)).filter(is_code));
        }
    }
    taken.sort_unstable();
    taken.dedup();
    taken
}

/// Gives each pop the places of its pushes.
fn follow_branch_stack(body: &Body, transfers: &mut [Transfer]) {
    let stack = BranchStack::walk(body, transfers, true);
    let exit_handlers: Vec<usize> =
        transfers.iter().filter_map(|own| own.pushed(Token::Exit)).take(MOST_EDGES_AN_INSTRUCTION).collect();
    for transfer in transfers {
        match transfer.flow {
            Flow::Pop(_) => {
                let own = &stack.pops[stack.pops.partition_point(|pop| pop.0 < transfer.position)..];
                transfer
                    .targets
                    .extend(own.iter().take_while(|pop| pop.0 == transfer.position).map(|pop| pop.1));
                if stack.unmatched.binary_search(&transfer.position).is_err() {
                    transfer.exit = Exit::Jump;
                }
            }
            Flow::Exit => transfer.targets.clone_from(&exit_handlers),
            _ => {}
        }
    }
}

/// Tells calls from the plain branches that ptxas also spells as calls. Returns the starts of all subroutines, in order.
fn find_subroutines(body: &Body, transfers: &mut [Transfer], taken: &[usize]) -> Vec<usize> {
    let mut starts: Vec<usize> = body.subroutines().collect();
    let declared = starts.len();
    // A listing declares no subroutines.
    let all_are_calls =
        body.arch().is_grouped() || (declared == 0 && transfers.iter().any(|own| own.flow == Flow::Return));
    for call in transfers.iter_mut().filter(|own| own.exit == Exit::Call) {
        let has_return_address = taken.binary_search(&(call.position + 1)).is_ok();
        match starts[..declared].binary_search(&call.targets[0]) {
            Ok(_) => {}
            Err(_) if all_are_calls || has_return_address => starts.push(call.targets[0]),
            Err(_) => call.exit = Exit::Jump,
        }
    }
    starts.push(0);
    starts.sort_unstable();
    starts.dedup();
    starts
}

/// Gives each return the places after the calls that may have led to it. Returns the starts that unknown code may call, and the returns that may go to it.
fn connect_returns(
    body: &Body,
    transfers: &mut [Transfer],
    starts: &[usize],
    taken: &[usize],
) -> (Vec<usize>, Vec<usize>) {
    let routine = |position: usize| starts.partition_point(|&start| start <= position) - 1;
    // Subroutines that jump or fall into one another share their returns.
    let mut leaders: Vec<usize> = (0..starts.len()).collect();
    let mut leader = |mut at: usize, joined: Option<usize>| {
        while leaders[at] != at {
            (leaders[at], at) = (leaders[leaders[at]], leaders[at]);
        }
        leaders[at] = joined.unwrap_or(at);
        at
    };
    let ends =
        |own: &Transfer| !own.is_conditional && matches!(own.exit, Exit::Jump | Exit::Return | Exit::Unknown);
    let falls = starts[1..].iter().filter(|&&start| {
        let last = (0..start).rev().find(|&at| body[at].word != body.arch().padding()).unwrap_or(0);
        !transfers.binary_search_by_key(&last, |own| own.position).is_ok_and(|at| ends(&transfers[at]))
    });
    let jumps = transfers
        .iter()
        .filter(|own| own.exit == Exit::Jump)
        .flat_map(|own| own.targets.iter().map(|&to| (own.position, to)));
    for (from, to) in falls.map(|&start| (start - 1, start)).chain(jumps) {
        let first = leader(routine(from), None);
        leader(routine(to), Some(first));
    }
    let (mut sites, mut is_called) = (vec![Vec::new(); starts.len()], vec![false; starts.len()]);
    for call in transfers.iter().filter(|own| own.exit == Exit::Call) {
        sites[leader(routine(call.targets[0]), None)].push(call.position + 1);
        is_called[routine(call.targets[0])] = true;
    }
    let follows_call = |place: usize| {
        let before = transfers.binary_search_by_key(&place.wrapping_sub(1), |own| own.position);
        before.is_ok_and(|at| matches!(transfers[at].exit, Exit::Call | Exit::UnknownCall))
    };
    // In edited code, lines may stand between a call and the place that it returns to.
    let strays: Vec<usize> = taken
        .iter()
        .copied()
        .filter(|&place| !follows_call(place) && starts.binary_search(&place).is_err())
        .collect();
    let has_pointers = transfers.iter().any(|own| own.calls_through_pointer);
    let open: Vec<usize> = (1..starts.len()).filter(|&at| has_pointers || !is_called[at]).collect();
    let mut is_open = vec![false; starts.len()];
    open.iter().for_each(|&at| is_open[leader(at, None)] = true);
    let (mut leaving, mut room) = (Vec::new(), MOST_EDGES_AN_INSTRUCTION * body.len());
    for transfer in transfers.iter_mut().filter(|own| matches!(own.exit, Exit::Return | Exit::UnknownCall)) {
        let group = leader(routine(transfer.position), None);
        let callers = if transfer.exit == Exit::Return { &sites[group][..] } else { &[] };
        let is_inner = transfer.exit == Exit::UnknownCall || !callers.is_empty() || body.arch().is_grouped();
        let strays = if is_inner { &strays[..] } else { &[] };
        if callers.is_empty() || is_open[group] || group == leader(0, None) {
            leaving.push(transfer.position);
        }
        match room.checked_sub(callers.len() + strays.len()) {
            Some(left) => (room, transfer.targets) = (left, [callers, strays].concat()),
            None => transfer.exit = Exit::Unknown,
        }
    }
    (open.into_iter().map(|at| starts[at]).filter(|&start| start < body.len()).collect(), leaving)
}
