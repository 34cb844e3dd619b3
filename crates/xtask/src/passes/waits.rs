use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use rustc_hash::FxHashSet;
use sass_asm::Assembler;
use sass_encode::{Order, Purpose, usage};

use super::rewrite::stripped;
use crate::functions::{self, Function};

const REACH: usize = 300;

#[derive(Default, Clone)]
pub struct Count {
    pub again: usize,
    pub lacking: usize,
    pub unwaited: usize,
    pub example: String,
}
pub type Table = BTreeMap<(String, bool, String), Count>;

fn name(function: &Function, at: usize) -> String {
    let op = &function.ops[at];
    let u = usage(function.arch, function.words[at]).unwrap();
    let m = op.mnemonic.text();
    match op.effects.order {
        Order::Strong if op.mnemonic.plain_effects().order == Order::Weak => format!("{m}.STRONG"),
        Order::Fixed if ["CCTL", "SYNCS", "BAR", "FENCE", "WARPGROUP"].contains(&m) => {
            format!("{m}.{}", u.names.first().map_or("", |n| n.text()))
        }
        Order::Pure => "pure".into(),
        _ => m.into(),
    }
}

fn waits(function: &Function, at: usize) -> u8 {
    function.body[at].control().wait
        | function.ops[at].counted_wait().map_or(0, |w| w.all | w.scoreboard.map_or(0, |s| 1 << s))
}

pub fn of_file(path: &Path, table: &mut Table) -> Result<()> {
    let source = stripped(&sass_asm::disassemble(&std::fs::read(path)?)?);
    let cubin = Assembler::new().check(false).allow_stale(true).assemble(&source)?.bytes;
    for (old, new) in
        functions::read(path)?.iter().zip(functions::of_cubin(path, &cubin)?).filter(|p| p.0.is_compiled())
    {
        let ops = &old.ops;
        for start in 0..ops.len() {
            let (theirs, ours) = (old.body[start].control(), new.body[start].control());
            let bit = |s: Option<u8>| s.map_or(0u8, |s| 1 << s);
            for (is_write, own) in [(true, theirs.write), (false, theirs.read)] {
                let Some(own) = own else { continue };
                let our_mask = bit(ours.write) | if is_write { 0 } else { bit(ours.read) };
                let mut seen = FxHashSet::default();
                let mut work: Vec<(usize, Option<usize>, bool)> =
                    old.cfg.successors(start).map(|n| (n, None, new.timeline().drains(start))).collect();
                while let Some((at, mut waited, mut done)) = work.pop() {
                    if seen.len() > REACH || !seen.insert((at, waited.is_some(), done)) {
                        continue;
                    }
                    let clash = ops.ranges(start).iter().any(|e| {
                        ops.ranges(at).iter().any(|l| e.meets(l) && (l.writes || (e.writes && is_write)))
                    });
                    if clash {
                        continue;
                    }
                    if !is_write && waits(old, at) & bit(theirs.write) != 0 {
                        continue;
                    }
                    done |= waits(&new, at) & our_mask != 0;
                    if waits(old, at) >> own & 1 == 1 {
                        waited = waited.or(Some(at));
                    }
                    let is_effect = ops[at].effects.order != Order::Pure
                        && (ops[at].effects.purpose != Purpose::Idle || waited == Some(at));
                    if is_effect || (waited.is_some() && done) {
                        let c = table.entry((name(old, start), is_write, name(old, at))).or_default();
                        match (waited, done) {
                            (None, _) => c.unwaited += 1,
                            (Some(_), true) => c.again += 1,
                            (Some(w), false) => {
                                c.lacking += 1;
                                if c.example.is_empty() || w == at && c.example.contains("(early)") {
                                    c.example = format!(
                                        "{:.90} {} .. {} {}",
                                        old.name,
                                        old.line(start),
                                        old.line(at),
                                        if w == at { "" } else { "(early)" }
                                    );
                                }
                            }
                        }
                        if waited.is_some() {
                            continue;
                        }
                    }
                    work.extend(old.cfg.successors(at).map(|n| (n, waited, done)));
                }
            }
        }
    }
    Ok(())
}

pub fn explore() -> Result<()> {
    use rayon::prelude::*;
    for generation in sass_encode::GENERATIONS {
        let files = functions::files(generation, 30, 1)?;
        let tables: Vec<Table> = files
            .par_iter()
            .filter(|p| functions::is_optimised(p) && p.metadata().unwrap().len() < 1 << 20)
            .map(|p| {
                let mut t = Table::new();
                if let Err(e) = of_file(p, &mut t) {
                    eprintln!("{p:?} {e:.300}");
                }
                t
            })
            .collect();
        let mut all = Table::new();
        for (k, c) in tables.into_iter().flatten() {
            let a = all.entry(k).or_default();
            a.again += c.again;
            a.lacking += c.lacking;
            a.unwaited += c.unwaited;
            if a.example.is_empty() || a.example.contains("(early)") && !c.example.is_empty() {
                a.example = c.example;
            }
        }
        for (k, c) in all {
            println!(
                "{generation}\t{}\t{}\t{}\t{}\t{}\t{}\t{}",
                k.0,
                if k.1 { "w" } else { "r" },
                k.2,
                c.again,
                c.lacking,
                c.unwaited,
                c.example
            );
        }
    }
    Ok(())
}
