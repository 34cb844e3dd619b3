use crate::timing::functions::*;
use anyhow::Result;
use rayon::prelude::*;
use sass_sched::*;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
static A: AtomicU64 = AtomicU64::new(0);
static B: AtomicU64 = AtomicU64::new(0);
pub fn run(archs: &[u16]) -> Result<()> {
    let n: usize = std::env::var("N").map_or(60, |n| n.parse().unwrap());
    let show: usize = std::env::var("S").map_or(25, |n| n.parse().unwrap());
    let pat = std::env::var("P").ok();
    for &g in archs {
        let t = std::fs::read_to_string(crate::tools::root().join("crates/sass-encode/isa/latencies.txt"))?;
        let lat = Latencies::parse(&t, g).unwrap();
        let all: Vec<(String, String)> = files(g, n, 1)?
            .par_iter()
            .flat_map(|f| {
                let mut out = Vec::new();
                for mut f in read(f).unwrap() {
                    let mut p = f.program();
                    if std::env::var("SCH").is_ok() {
                        if f.name.contains("O0") || f.name.starts_with("debug") {
                            continue;
                        }
                        let sum = |p: &Program| {
                            (0..p.ops.len())
                                .filter(|&i| {
                                    !(p.ops[i].control == sass_encode::Control::IDLE
                                        && matches!(p.ops[i].mnemonic.text(), "NOP" | "BRA"))
                                })
                                .map(|i| p.cycles(i) as u64)
                                .sum::<u64>()
                        };
                        A.fetch_add(sum(&p), Relaxed);
                        let w: Vec<u128> = f
                            .words
                            .iter()
                            .map(|&w| {
                                if w == f.arch.padding() {
                                    w
                                } else {
                                    w & !(0x1fffffu128 << 105) | 0x7f1 << 105
                                }
                            })
                            .collect();
                        let free: Vec<_> = w
                            .iter()
                            .map(|&w| if w != f.arch.padding() { Unwritten::All } else { Unwritten::Nothing })
                            .collect();
                        p = Program::new(f.arch, &w, &f.outline);
                        p.schedule(&free, &lat);
                        B.fetch_add(sum(&p), Relaxed);
                        f.words = w.iter().enumerate().map(|(i, &w)| p.with_control(i, w)).collect();
                        p = f.program();
                    }
                    for x in p.check(&lat) {
                        let e = x.earlier.unwrap_or(x.index);
                        let (a, b) = (&p.ops[e], &p.ops[x.index]);
                        let (an, bn) = (
                            a.mnemonic.text(),
                            if b.unit.timing == Timing::Barrier
                                || b.mnemonic.text().starts_with(['R', 'C', 'J'])
                            {
                                b.mnemonic.text()
                            } else {
                                "*"
                            },
                        );
                        let k = match x.hazard {
                            h if !h.is_error() => continue,
                            Hazard::Unwaited { run, writes, .. } => format!(
                                "{an}>{bn} {}{}.{:?}",
                                if run.writes { "W" } else { "R" },
                                if writes { "W" } else { "R" },
                                run.file
                            ),
                            Hazard::TooSoon { relation, cycles, needed, .. } => {
                                format!("{an}>{} {} {cycles}<{needed}", b.mnemonic.text(), relation.name())
                            }
                            Hazard::Misaligned { run, align } => format!("{an} mis {align} {:?}", run.file),
                            h => format!("{an}>{bn} {}", format!("{h:?}").split(['(', ' ']).next().unwrap()),
                        };
                        let ex = if pat.as_ref().is_some_and(|p| k.starts_with(p)) {
                            let r: Vec<usize> = if e <= x.index && x.index - e < 30 {
                                (e..=x.index).collect()
                            } else {
                                (e..(e + 8).min(f.words.len()))
                                    .chain(x.index.saturating_sub(8)..=x.index)
                                    .collect()
                            };
                            format!(
                                "{:.150} {:?}\n{}",
                                f.name,
                                x.hazard,
                                r.iter().map(|&i| f.line(i) + "\n").collect::<String>()
                            )
                        } else {
                            String::new()
                        };
                        out.push((
                            format!(
                                "{k}{}",
                                if g as u16 != f.arch.number() {
                                    format!("@{}", f.arch.number())
                                } else {
                                    String::new()
                                }
                            ),
                            ex,
                        ));
                    }
                }
                out
            })
            .collect();
        let mut m: BTreeMap<&str, (usize, &str)> = BTreeMap::new();
        for (k, e) in &all {
            let v = m.entry(k).or_insert((0, e));
            v.0 += 1;
            if e.len() < v.1.len() {
                v.1 = e
            }
        }
        let mut m: Vec<_> = m.into_iter().collect();
        print!("{:.3} ", B.swap(0, Relaxed) as f64 / A.swap(0, Relaxed) as f64);
        m.sort_by_key(|r| !r.1.0);
        if pat.is_some() {
            m.retain(|r| !r.1.1.is_empty());
        }
        println!(
            "== {g} {} kinds {}: {}",
            all.len(),
            m.len(),
            m.iter()
                .take(show)
                .map(|(k, v)| format!(
                    "{k} {}{}",
                    v.0,
                    if v.1.is_empty() { String::new() } else { format!("\n{}", v.1) }
                ))
                .collect::<Vec<_>>()
                .join("; ")
        );
    }
    Ok(())
}
