//! Replaces the registers of compiled kernels with names, and has them allocated again.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use regex::{Captures, Regex};
use sass_asm::{Assembler, Disassembler};
use sass_encode::{File, Role, usage};

use super::functions::{self, Function};

const LONGEST_FUNCTION: usize = 2500;
const FUNCTIONS_A_FILE: usize = 6;

/// One register of one operand: the instruction, the operand's position, and the offset in it.
type Site = (usize, usize, u16);
/// For each read, the writes that may reach it. `None` is the start of the function.
type Reaching = BTreeMap<Site, BTreeSet<Option<Site>>>;

fn reaching(function: &Function) -> Reaching {
    let (program, mut all) = (function.program(), Reaching::new());
    let blocks = program.blocks();
    let mut sites: BTreeMap<u32, Vec<(usize, bool, Site)>> = BTreeMap::new();
    for index in 0..function.words.len() {
        for (position, run) in program.runs(index).iter().enumerate() {
            run.numbers().zip(0..).for_each(|(number, offset)| {
                sites.entry(number).or_default().push((index, run.writes, (index, position, offset)))
            });
        }
    }
    for mut own in sites.into_values() {
        own.sort_unstable();
        let (mut entering, mut work) = (vec![BTreeSet::new(); blocks.len()], BTreeSet::from([0]));
        entering[0].insert(None);
        while let Some(at) = work.pop_first() {
            let mut writes = entering[at].clone();
            for &(index, is_write, site) in own[own.partition_point(|site| site.0 < blocks[at].start)..]
                .iter()
                .take_while(|site| site.0 < blocks[at].end)
            {
                match (is_write, program.ops[index].is_guarded()) {
                    (false, _) => all.entry(site).or_default().extend(&writes),
                    (true, true) => _ = writes.insert(Some(site)),
                    (true, false) => writes = [Some(site)].into(),
                }
            }
            for next in program
                .successors(blocks[at].end - 1)
                .map(|next| blocks.partition_point(|block| block.end <= next))
            {
                if !writes.is_subset(&entering[next]) {
                    entering[next].extend(&writes);
                    work.insert(next);
                }
            }
        }
    }
    all
}

/// The operands that must share a name, each with the first of its set: a read, and the writes that reach it.
fn webs(reaching: &Reaching) -> impl Fn((usize, usize)) -> (usize, usize) + use<> {
    let mut parents = BTreeMap::new();
    let root = |parents: &BTreeMap<_, _>, operand| {
        std::iter::successors(Some(operand), |own| parents.get(own).copied()).last().unwrap_or(operand)
    };
    for (read, write) in
        reaching.iter().flat_map(|(read, writes)| writes.iter().flatten().map(move |write| (read, write)))
    {
        let (first, second) = (root(&parents, (read.0, read.1)), root(&parents, (write.0, write.1)));
        parents.extend((first != second).then_some((first.max(second), first.min(second))));
    }
    move |operand| root(&parents, operand)
}

/// The kernel's source with a name for each register, or with one for each value.
fn named(source: &str, function: &Function, reaching: &Reaching, by_value: bool) -> String {
    static REGISTER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\bU?[RP]\d+\b").expect("a valid pattern"));
    let accesses: Vec<_> = function
        .words
        .iter()
        .map(|&word| {
            usage(function.arch, word)
                .filter(|usage| usage.guard != 15)
                .map(|usage| usage.accesses)
                .unwrap_or_default()
        })
        .collect();
    // A file keeps its numbers if some instruction has registers of it that the text does not show.
    let kept: BTreeSet<File> = accesses
        .iter()
        .flatten()
        .filter(|access| access.role == Role::Implied)
        .map(|access| access.register.file)
        .collect();
    // The last two operands are one run if they share a field.
    let (web, program, mut spans) = (webs(reaching), function.program(), BTreeMap::new());
    let name = |index: usize, position: usize| {
        (
            accesses[index][position].register.file,
            if by_value { web((index, position.min(program.runs(index).len() - 1))) } else { (0, 0) },
        )
    };
    for (index, position, access) in accesses
        .iter()
        .enumerate()
        .flat_map(|(index, all)| all.iter().enumerate().map(move |(at, own)| (index, at, own)))
    {
        let (first, end) = (access.register.number, access.register.number + u16::from(access.count));
        spans
            .entry(name(index, position))
            .and_modify(|own: &mut (u16, u16)| *own = (own.0.min(first), own.1.max(end)))
            .or_insert((first, end));
    }
    let (mut text, mut index) = (String::new(), 0);
    for line in source.lines().filter(|line| !line.starts_with(".registers")) {
        let Some((head, code)) = line.split_once("*/ ").filter(|_| !line.starts_with('.')) else {
            text += &format!("{line}\n");
            for ((file, (a, b)), (first, end)) in spans
                .iter()
                .filter(|row| line.starts_with(".kernel:") && !kept.contains(&row.0.0) && row.0.0 != File::B)
            {
                text += &format!(".reg v{a}_{b}[{}], {file:?}\n", end - first);
            }
            continue;
        };
        let mut shown = accesses[index]
            .iter()
            .enumerate()
            .filter(|(_, own)| own.role != Role::Implied && own.register.file != File::B)
            .peekable();
        let code = REGISTER.replace_all(code, |found: &Captures| {
            match shown.next_if(|(_, own)| own.register.to_string() == found[0]) {
                Some((position, own)) if !kept.contains(&own.register.file) => {
                    let key @ (file, (a, b)) = name(index, position);
                    format!("{file:?}_v{a}_{b}[{}]", own.register.number - spans[&key].0)
                }
                _ => found[0].to_string(),
            }
        });
        (text, index) = (text + &format!("{head}*/ {code}\n"), index + 1);
    }
    text
}

fn count(function: &Function) -> i32 {
    let accesses =
        function.words.iter().filter_map(|&word| usage(function.arch, word)).flat_map(|usage| usage.accesses);
    accesses
        .filter(|own| own.register.file == File::R)
        .map(|own| i32::from(own.register.number) + i32::from(own.count))
        .max()
        .unwrap_or(0)
}

/// For some kernels of a file, how many more registers they get than from ptxas: with a name for each register, and for each value.
/// `None` is where some file runs out.
pub fn judge(path: &Path, seed: u64) -> Result<Vec<(String, [Option<i32>; 2])>> {
    let (cubin, mut all, mut excess) = (std::fs::read(path)?, functions::read(path)?, Vec::new());
    // Code that is not known finds its arguments in certain registers.
    all.retain(|function| {
        function.words.len() < LONGEST_FUNCTION && function.program().ops.iter().all(|op| !op.leaves)
    });
    fastrand::Rng::with_seed(seed).shuffle(&mut all);
    for old in all.iter().take(FUNCTIONS_A_FILE) {
        let source = Disassembler::new()
            .kernel(old.name.split_once(' ').map_or("", |pair| pair.1))
            .disassemble(&cubin)?
            .text;
        if !source.contains("\n.kernel:") {
            continue;
        }
        let (before, mut more) = (reaching(old), [None; 2]);
        for by_value in [false, true] {
            let rebuilt =
                match Assembler::new().check(false).assemble(&named(&source, old, &before, by_value)) {
                    Err(error) if by_value && error.to_string().contains("no register is left") => continue,
                    outcome => outcome.map_err(|error| anyhow::anyhow!("{}: {error}", old.name))?,
                };
            let new = functions::of_cubin(path, &rebuilt.bytes)?.remove(0);
            let after = reaching(&new);
            // Where nothing may have been written, any other value may stand.
            let is_same = |(read, writes): &(&Site, &BTreeSet<_>)| {
                after.get(read).is_some_and(|now| {
                    now == *writes
                        || (writes.contains(&None)
                            && writes.iter().flatten().all(|write| now.contains(&Some(*write))))
                })
            };
            let changed = before.iter().find(|pair| !is_same(pair)).map(|(read, _)| old.line(read.0));
            ensure!(
                changed.is_none() && before.len() == after.len(),
                "{}: other writes reach {changed:?}",
                old.name
            );
            more[usize::from(by_value)] = Some(count(&new) - count(old));
        }
        excess.push((old.name.clone(), more));
    }
    Ok(excess)
}
