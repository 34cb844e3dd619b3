//! What a kernel's callees need of it. A launch gives only the kernel's own register count and stack size.

use cubin_write::{Function, Home, Module, Resources, kind};
use rustc_hash::FxHashMap;
use sass_encode::{Access, Arch, Flow, mnemonic, usage};
use sass_ir::{Body, Cfg, Convention, Exit, Reg, subroutine_starts};

/// Some registers or bytes, and the position of the call in the kernel that leads to the need for them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Need {
    pub amount: u32,
    pub call: usize,
}

/// What one function needs, with all that it calls.
#[derive(Debug, Clone, Copy, Default)]
pub struct CalleeNeeds {
    /// The highest register count of the functions that it is certain to be able to call.
    registers: Need,
    /// As `registers`, counting also the functions that a pointer may lead to.
    possible_registers: u32,
    /// Its own frame, and the deepest chain of frames that it is certain to be able to call. With recursion it is only its own frame, as ptxas has it.
    stack: Need,
    /// As `stack`, counting also the functions that a pointer may lead to.
    possible_stack: u32,
}

impl CalleeNeeds {
    /// The need, and what the kernel declares, if that is fewer registers.
    pub fn lacks_registers(&self, function: &Function) -> Option<(Need, u32)> {
        let declared =
            function.resources.registers.filter(|&own| function.kernel && own < self.registers.amount)?;
        Some((self.registers, declared))
    }

    /// The need, and what the kernel declares, if that is less stack.
    pub fn lacks_stack(&self, function: &Function) -> Option<(Need, u32)> {
        let declared = function.resources.min_stack.or(function.resources.stack).unwrap_or(0);
        (function.kernel && declared < self.stack.amount).then_some((self.stack, declared))
    }

    /// The stack size that a kernel gets if its text states none, where that is more than its own frame.
    pub fn derived_stack(&self, function: &Function) -> Option<u32> {
        Some(self.possible_stack)
            .filter(|&size| function.kernel && size > function.resources.stack.unwrap_or(0))
    }

    /// The register count that a kernel needs for all that it may call.
    pub fn derived_registers(&self, function: &Function) -> Option<u32> {
        function
            .resources
            .registers
            .map(|own| if function.kernel { own.max(self.possible_registers) } else { own })
    }
}

/// A function, a subroutine, or all functions whose address is taken.
#[derive(Default)]
struct Node {
    resources: Resources,
    /// Each callee, with the position of the call.
    calls: Vec<(usize, usize)>,
    /// Whether it has a call that may go through a pointer.
    calls_pointer: bool,
}

fn moves_stack_pointer(arch: Arch, code: &[u128]) -> bool {
    let is_move = |own: &Access| {
        own.writes && Reg::new(own.register.file, own.register.number) == Convention::stack_pointer()
    };
    code.iter().any(|&word| usage(arch, word).is_none_or(|usage| usage.accesses.iter().any(is_move)))
}

/// The functions come first, in the module's order, and the last node stands for those whose address is taken.
fn call_graph(arch: Arch, module: &Module) -> Vec<Node> {
    let device: FxHashMap<&str, usize> = module
        .functions
        .iter()
        .zip(0..)
        .filter(|own| !own.0.kernel)
        .map(|(own, at)| (&*own.name, at))
        .collect();
    let mut nodes: Vec<Node> =
        module.functions.iter().map(|own| Node { resources: own.resources, ..Node::default() }).collect();
    let mut frames = FxHashMap::default();
    for symbol in
        module.symbols.iter().filter(|own| own.kind == kind::FUNCTION && own.resources.stack > Some(0))
    {
        if let Home::Code(function) = &symbol.home {
            let start = arch.index_at(symbol.start.value() as u64);
            frames
                .entry(&**function)
                .or_insert_with(FxHashMap::default)
                .insert(start, symbol.resources.stack);
        }
    }
    if device.is_empty() && frames.is_empty() {
        return Vec::new();
    }
    let in_data = module
        .sections
        .iter()
        .filter(|section| section.is_allocated())
        .flat_map(|section| &section.relocations);
    let mut taken: Vec<usize> = in_data.filter_map(|entry| device.get(&*entry.symbol).copied()).collect();
    for ((index, function), starts) in
        module.functions.iter().enumerate().zip(subroutine_starts(arch, module))
    {
        let words = arch.unpack(&function.code).unwrap_or_default();
        let own_frames = frames.get(&*function.name);
        let first = nodes.len();
        let ends = starts.iter().skip(1).copied().chain([words.len()]);
        nodes.extend(starts.iter().zip(ends).map(|(start, end)| {
            // ptxas states its caller's frame for a subroutine that has none.
            let has_frame = |&size: &u32| {
                function.resources.stack != Some(size)
                    || words.get(*start..end).is_some_and(|code| moves_stack_pointer(arch, code))
            };
            let stack = own_frames.and_then(|own| *own.get(start)?).filter(has_frame);
            Node { resources: Resources { stack, ..Resources::default() }, ..Node::default() }
        }));
        let node = |position| {
            starts.partition_point(|&start| start <= position).checked_sub(1).map_or(index, |at| first + at)
        };
        let body = Body::lift(arch, &words, function, &starts);
        let cfg = Cfg::new(&body);
        for (position, inst) in body.iter().enumerate() {
            let named = inst
                .relocations()
                .iter()
                .filter(|own| own.target.is_none())
                .filter_map(|own| device.get(&*own.entry.symbol).copied());
            let is_call = mnemonic(arch, inst.word).plain_effects().flow == Flow::Call;
            let caller = &mut nodes[node(position)];
            match cfg.exit(position) {
                Exit::Call => {
                    caller.calls.extend(cfg.targets(position).map(|callee| (node(callee), position)))
                }
                _ if is_call && !inst.relocations().is_empty() => {
                    caller.calls.extend(named.map(|callee| (callee, position)))
                }
                exit => {
                    caller.calls_pointer |= exit == Exit::UnknownCall;
                    taken.extend(named);
                }
            }
        }
    }
    nodes.push(Node { calls: taken.into_iter().map(|callee| (callee, 0)).collect(), ..Node::default() });
    nodes
}

/// For each node, the most registers that a callee of it has, and its deepest chain of frames.
fn deepest(nodes: &[Node], follows_pointers: bool) -> Vec<(Need, Need)> {
    let calls = |at: usize| {
        let pointer = (follows_pointers && nodes[at].calls_pointer).then_some((nodes.len() - 1, 0));
        nodes[at].calls.iter().copied().chain(pointer)
    };
    // Callees come before their callers, but for those that call back.
    let (mut order, mut is_seen) = (Vec::new(), vec![false; nodes.len()]);
    let mut work: Vec<(usize, bool)> = (0..nodes.len()).rev().map(|at| (at, false)).collect();
    while let Some((at, is_done)) = work.pop() {
        if is_done {
            order.push(at);
        } else if !std::mem::replace(&mut is_seen[at], true) {
            work.push((at, true));
            work.extend(calls(at).map(|call| (call.0, false)));
        }
    }
    let mut needs = vec![(Need::default(), Need::default()); nodes.len()];
    let mut has_bound = vec![false; nodes.len()];
    for &at in &order {
        has_bound[at] = calls(at).all(|call| has_bound[call.0]);
        let below = calls(at)
            .map(|(callee, call)| Need { amount: needs[callee].1.amount, call })
            .max()
            .filter(|_| has_bound[at])
            .unwrap_or_default();
        needs[at].1 =
            Need { amount: below.amount.saturating_add(nodes[at].resources.stack.unwrap_or(0)), ..below };
    }
    // Registers spread around a circle of calls too.
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for &at in &order {
            for (callee, call) in calls(at) {
                let amount = needs[callee].0.amount.max(nodes[callee].resources.registers.unwrap_or(0));
                if amount > needs[at].0.amount {
                    (needs[at].0, has_grown) = (Need { amount, call }, true);
                }
            }
        }
    }
    needs
}

/// The needs of each function of `module`. In a relocatable file there are none, since the linker works them out.
pub fn callee_needs(arch: Arch, module: &Module) -> Vec<CalleeNeeds> {
    let nodes = if module.target.relocatable { Vec::new() } else { call_graph(arch, module) };
    let both = deepest(&nodes, false).into_iter().zip(deepest(&nodes, true));
    let mut needs: Vec<CalleeNeeds> = both
        .map(|((registers, stack), possible)| CalleeNeeds {
            registers,
            stack,
            possible_registers: possible.0.amount,
            possible_stack: possible.1.amount.max(stack.amount),
        })
        .collect();
    needs.resize(module.functions.len(), CalleeNeeds::default());
    needs
}

/// Raises each kernel's register count and stack size to what its callees are certain to need, after an edit of one of those.
pub fn cover_callees(arch: Arch, module: &mut Module) {
    let needs = callee_needs(arch, module);
    for (function, needs) in module.functions.iter_mut().zip(needs) {
        if let Some((need, _)) = needs.lacks_registers(function) {
            function.resources.registers = Some(need.amount);
        }
        if let Some((need, _)) = needs.lacks_stack(function) {
            function.resources.min_stack = Some(need.amount);
        }
    }
}
