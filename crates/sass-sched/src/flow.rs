//! Where each instruction may go next.

use sass_encode::{Arch, Role, Usage, may_have_target, mnemonic, usage};

/// The deepest that the branch stack of a GPU below sm_70 is followed.
const DEEPEST_STACK: usize = 256;

/// What a function's words do not tell about its control flow. All numbers are indices of instructions.
#[derive(Debug, Clone, Default)]
pub struct Outline {
    /// The starts of its subroutines, in order.
    pub entries: Vec<usize>,
    /// Indirect branches with their targets, in order.
    pub targets: Vec<(usize, Vec<usize>)>,
    /// Indirect branches that are calls, in order.
    pub indirect_calls: Vec<usize>,
}

/// How an instruction leaves the straight line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Exit {
    /// It does not.
    None,
    /// To one of these, or nowhere.
    Jump(Vec<usize>),
    /// To this subroutine, and back to the next instruction.
    Call(usize),
    /// To code that is not known, and back to the next instruction.
    UnknownCall,
    /// Back to a caller.
    Return,
}

fn target(arch: Arch, index: usize, usage: &Usage) -> Option<usize> {
    let (distance, _) = usage.last_number.filter(|number| number.1.is_relative())?;
    arch.address(index).checked_add_signed(distance).map(|address| arch.index_at(address))
}

/// Whether a branch may also go on to the next instruction.
pub(crate) fn is_conditional(usage: &Usage) -> bool {
    usage.guard != 7
        || usage.accesses.iter().any(|access| access.role == Role::Predicate)
        || ["DIV", "CONV", "CC"].iter().any(|name| usage.has(name))
}

impl Outline {
    pub(crate) fn exit(
        &self,
        arch: Arch,
        index: usize,
        usage: &Usage,
        has_return: impl FnOnce() -> bool,
    ) -> Exit {
        let listed = || {
            self.targets
                .binary_search_by_key(&index, |row| row.0)
                .map_or(Vec::new(), |at| self.targets[at].1.clone())
        };
        let has_register = || usage.accesses.iter().any(|access| matches!(access.role, Role::Data(_)));
        match usage.mnemonic.text() {
            _ if usage.guard == 15 => Exit::None,
            "BRA" => Exit::Jump(target(arch, index, usage).into_iter().collect()),
            "BRX" | "JMX" | "JMP" if self.indirect_calls.binary_search(&index).is_ok() => Exit::UnknownCall,
            "BRX" | "BRXU" | "JMX" | "JMXU" | "JMP" | "SYNC" | "BRK" | "CONT" | "LONGJMP" => {
                Exit::Jump(listed())
            }
            "EXIT" | "KIL" | "KILL" | "RTT" => Exit::Jump(Vec::new()),
            "BPT" if usage.has("TRAP") => Exit::Jump(Vec::new()),
            "RET" => Exit::Return,
            "JCAL" => Exit::UnknownCall,
            name @ ("CAL" | "CALL") => match target(arch, index, usage).filter(|_| !has_register()) {
                None => Exit::UnknownCall,
                Some(callee) if name == "CAL" || self.entries.binary_search(&callee).is_ok() => {
                    Exit::Call(callee)
                }
                // A listing names no subroutines.
                Some(callee) if self.entries.is_empty() && has_return() => Exit::Call(callee),
                // ptxas also uses a call as a plain branch.
                Some(place) => Exit::Jump(vec![place]),
            },
            _ => Exit::None,
        }
    }
}

/// Follows the branch stack of code below sm_70. Returns where each `SYNC`, `BRK`, `CONT` and `LONGJMP` goes, and the deepest stack.
pub fn reconvergence(arch: Arch, words: &[u128], outline: &Outline) -> (Vec<(usize, usize)>, usize) {
    const PAIRS: [(&str, &str); 4] =
        [("SSY", "SYNC"), ("PBK", "BRK"), ("PCNT", "CONT"), ("PLONGJMP", "LONGJMP")];
    // Each entry of a stack is what pops it, its target, the entry below it and its depth. The first is the bottom.
    let mut entries = vec![("", 0, 0, 0)];
    let (mut found, mut seen) = (Vec::new(), vec![false; words.len()]);
    let mut work: Vec<(usize, usize)> =
        outline.entries.iter().rev().chain(&[0]).map(|&entry| (entry, 0)).collect();
    while let Some((mut index, mut top)) = work.pop() {
        while seen.get_mut(index).is_some_and(|seen| !std::mem::replace(seen, true)) {
            let (name, word) = (mnemonic(arch, words[index]).text(), words[index]);
            let is_plain = !may_have_target(arch, word) && !PAIRS.iter().any(|pair| pair.1 == name);
            let Some(usage) = (!is_plain || matches!(name, "EXIT" | "RET" | "BRX" | "JMX"))
                .then(|| usage(arch, word))
                .flatten()
            else {
                index += 1;
                continue;
            };
            let mut push = |popper, to| {
                entries.push((popper, to, top, entries[top].3 + 1));
                entries.len() - 1
            };
            match (PAIRS.iter().find(|pair| pair.0 == name), outline.exit(arch, index, &usage, || true)) {
                (Some(pair), _) => top = push(pair.1, target(arch, index, &usage).unwrap_or(index)),
                (_, Exit::Call(callee)) => work.push((callee, push("RET", index + 1))),
                (_, Exit::UnknownCall) => drop(push("RET", index + 1)),
                (_, Exit::None) => {}
                (_, exit) => {
                    let below = |&at: &usize| (at != 0).then(|| entries[at].2);
                    let popped = std::iter::successors(Some(top), below)
                        .take(DEEPEST_STACK)
                        .map(|at| entries[at])
                        .find(|entry| entry.0 == name);
                    match (exit, popped) {
                        (Exit::Jump(_), Some((_, to, rest, _))) => {
                            found.push((index, to));
                            work.push((to, rest));
                        }
                        (Exit::Jump(targets), None) => work.extend(targets.into_iter().map(|to| (to, top))),
                        _ => {}
                    }
                    if !is_conditional(&usage) {
                        break;
                    }
                }
            }
            index += 1;
        }
    }
    found.sort_unstable();
    (found, entries.iter().map(|entry| entry.3).max().unwrap_or(0))
}
