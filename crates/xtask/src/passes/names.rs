//! Replaces the registers in a kernel's source with names.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use petgraph::unionfind::UnionFind;
use regex::{Captures, Regex};
use rustc_hash::{FxHashMap, FxHashSet};
use sass_encode::{File, Purpose, Role};

use super::kernel::Kernel;

/// More than the operands of any instruction. An operand's number is its instruction's index times this, plus its position.
const OPERANDS: usize = 20;

/// What gets a name of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Registers,
    /// Each web: a read, the writes that reach it, and so on.
    Values,
}

/// The sets of operands that must share a name.
fn webs(kernel: &Kernel) -> UnionFind<usize> {
    let mut webs = UnionFind::new(kernel.usages.len() * OPERANDS);
    let mut predecessors = vec![Vec::new(); kernel.blocks.len()];
    for (at, block) in kernel.blocks.iter().enumerate().filter(|block| block.1.is_reachable) {
        block.successors.iter().for_each(|&next| predecessors[next].push(at));
    }
    let (mut reads, mut writes) = (Vec::new(), FxHashMap::<_, Vec<_>>::default());
    for index in 0..kernel.usages.len() {
        let accesses = kernel.accesses(index);
        for (position, access) in accesses.iter().enumerate() {
            let operand = index * OPERANDS + position;
            let shares_field = |other: &sass_encode::Access| {
                other.slot.zip(access.slot).is_some_and(|(one, other)| one.mask() == other.mask())
            };
            accesses.iter().position(shares_field).map(|first| webs.union(operand, index * OPERANDS + first));
            for register in (0..access.count)
                .map(|offset| (access.register.file, access.register.number + u16::from(offset)))
            {
                if access.writes {
                    let is_certain = kernel.is_unguarded(index) && !access.may_skip;
                    writes
                        .entry((kernel.block_of(index), register))
                        .or_default()
                        .push((index, operand, is_certain));
                } else {
                    reads.push((index, operand, register));
                }
            }
        }
    }
    // For a block and a register, some read of what that holds at its start.
    let mut live = FxHashMap::default();
    for (index, read, register) in reads {
        let mut work = vec![(kernel.block_of(index), index)];
        while let Some((block, end)) = work.pop() {
            let mut earlier =
                writes.get(&(block, register)).into_iter().flatten().rev().filter(|own| own.0 < end);
            let reaches = |&(_, write, is_certain): &(usize, usize, bool)| {
                webs.union(read, write);
                is_certain
            };
            if earlier.any(reaches) {
                continue;
            }
            match live.insert((block, register), read) {
                Some(other) => _ = webs.union(read, other),
                None => work.extend(predecessors[block].iter().map(|&own| (own, usize::MAX))),
            }
        }
    }
    webs
}

/// `source` with names for the kernel's registers.
pub fn named(source: &str, kernel: &Kernel, naming: Naming) -> String {
    static REGISTER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"([^.\w])((?:U?[RP]|B)\d+)\b").expect("a valid pattern"));
    let webs = (naming == Naming::Values).then(|| webs(kernel));
    let name = |index: usize, position: usize| -> (File, usize) {
        let web = webs.as_ref().map_or(0, |webs| webs.find(index * OPERANDS + position));
        (kernel.accesses(index)[position].register.file, web)
    };
    // What some instruction uses without showing it keeps its numbers.
    let (mut spans, mut kept) = (BTreeMap::new(), FxHashSet::default());
    for index in 0..kernel.usages.len() {
        for (position, access) in kernel.accesses(index).iter().enumerate() {
            let (first, end) = (access.register.number, access.register.number + u16::from(access.count));
            let span = spans.entry(name(index, position)).or_insert(first..end);
            *span = span.start.min(first)..span.end.max(end);
            kept.extend((access.role == Role::Implied).then(|| name(index, position)));
        }
    }
    spans.retain(|name, _| !kept.contains(name));
    // The count at the launch is a part of a kernel that changes it.
    let keeps_count = kernel.usages.iter().any(|usage| usage.effects.purpose == Purpose::RegisterLimit);
    let (mut text, mut index) = (String::new(), 0);
    for line in source.lines().filter(|line| keeps_count || !line.starts_with(".registers")) {
        let Some((head, code)) = line.split_once("*/").filter(|_| !line.starts_with('.')) else {
            text += &format!("{line}\n");
            for ((file, web), span) in spans.iter().filter(|_| line.starts_with(".kernel:")) {
                text += &format!(".reg v{web}[{}], {file:?}\n", span.len());
            }
            continue;
        };
        let accesses = kernel.accesses(index).iter().enumerate();
        let mut shown =
            accesses.filter(|(_, own)| !matches!(own.role, Role::Implied | Role::Merged)).peekable();
        let code = REGISTER.replace_all(code, |found: &Captures| {
            let operand = shown.next_if(|(_, own)| own.register.to_string() == found[2]);
            let spelt = operand.and_then(|(position, own)| {
                let key @ (file, web) = name(index, position);
                Some(format!(
                    "{}{file:?}_v{web}[{}]",
                    &found[1],
                    own.register.number - spans.get(&key)?.start
                ))
            });
            spelt.unwrap_or_else(|| found[0].to_string())
        });
        (text, index) = (text + &format!("{head}*/{code}\n"), index + 1);
    }
    text
}
