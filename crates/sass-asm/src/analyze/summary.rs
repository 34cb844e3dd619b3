//! An analysis in words, with what matters most first.

use std::fmt::{self, Display};

use super::occupancy::Limiter;
use super::report::{Analysis, Bound, KernelAnalysis, Line, Loop, Loss, SourcePosition};
use crate::names::clipped;

pub const WIDTH: usize = 110;
const LOSSES_SHOWN: usize = 5;
const OTHERS_SHOWN: usize = 3;
pub const LEFT_OUT: &str = "Cycles are modelled, for one scheduler. They leave out cache misses, conflicts in shared memory, instruction\nfetch, waits for other warps, callees, and how often each branch is taken.";

fn at(source: &Option<SourcePosition>) -> String {
    let Some(own) = source else { return String::new() };
    let caller =
        own.with_callers().skip(1).last().map_or(String::new(), |outermost| format!(" from {outermost}"));
    format!(" ({own}{caller})")
}

fn counted(count: impl Display, noun: &str) -> String {
    format!("{count} {noun}{}", if count.to_string() == "1" { "" } else { "s" })
}

fn table(losses: &[Loss]) -> impl Iterator<Item = String> {
    let losses = &losses[..losses.len().min(LOSSES_SHOWN)];
    let source =
        |line: &Line| line.source.as_ref().map_or(String::new(), |own| clipped(&own.to_string(), 24) + "  ");
    let width = losses.iter().map(|own| source(&own.line).chars().count()).max().unwrap_or(0);
    losses.iter().map(move |Loss { line, cycles, cause }| {
        format!(
            "  {cycles:>5}  {:04x}  {:width$}{:<26}  {}",
            line.address,
            source(line),
            cause.to_string(),
            line.operation()
        )
    })
}

impl Loop {
    pub(super) fn headline(&self) -> String {
        let bound = match self.bound_by {
            Bound::Unit(name) => format!("the {name} unit"),
            Bound::Banks => "register banks".into(),
            other => other.to_string(),
        };
        let (start, end, count) = (self.start, self.end, counted(self.instructions, "instruction"));
        format!("loop {start:04x}-{end:04x}{}: {count}, bound by {bound}", at(&self.source))
    }

    /// What it runs, and how long that takes.
    pub(super) fn details(&self) -> Vec<String> {
        let (cycles, mix) =
            (self.cycles, self.mix.iter().map(|(mnemonic, count)| format!("{count} {mnemonic}")));
        let chain: Vec<String> = self.chain.iter().map(Line::title).collect();
        let chain = match &chain[..] {
            [first, second, between @ .., last] if between.len() > 1 => {
                format!("{first} > {second} > {} more > {last}", between.len())
            }
            all => all.join(" > "),
        };
        let lines = [
            format!(
                "cycles a round: {:.0} with 1 warp on a scheduler, {:.0} with 2, {:.0} with 4",
                cycles.one, cycles.two, cycles.four
            ),
            format!("mix: {}", mix.collect::<Vec<_>>().join(", ")),
        ];
        lines.into_iter().chain((!chain.is_empty()).then(|| format!("longest chain: {chain}"))).collect()
    }
}

impl KernelAnalysis {
    /// A kernel that cannot launch comes first, then one that spills in a loop, and then the one with the most work.
    fn urgency(&self) -> (bool, bool, u64, usize) {
        let (fails, spills) =
            (self.occupancy.is_some_and(|own| own.blocks == 0), self.spills.iter().any(|own| own.depth > 0));
        (fails, spills, self.loops.first().map_or(0, |own| own.work as u64), self.instructions)
    }

    pub(super) fn spill_lines(&self) -> Vec<String> {
        let total = format!(
            "local memory: {} bytes of loads and {} of stores, from spills or indexed arrays",
            self.local_loads, self.local_stores
        );
        let each = self.spills.iter().map(|own| {
            let place = if own.depth > 0 {
                format!("in a loop of depth {}", own.depth)
            } else {
                "outside loops".into()
            };
            format!(
                "  {} loaded and {} stored {place}, first at {:04x}{}",
                own.loads,
                own.stores,
                own.line.address,
                at(&own.line.source)
            )
        });
        self.spills.first().map(|_| total).into_iter().chain(each).collect()
    }

    pub(super) fn resource_lines(&self) -> Vec<String> {
        let occupancy = self.occupancy.map(|own| {
            let limit = match own.limited_by {
                Limiter::Warps => "the room for warps",
                Limiter::Blocks => "the room for blocks",
                Limiter::Registers => "registers",
                Limiter::Shared => "shared memory",
                Limiter::Barriers => "barriers",
            };
            let (guess, threads) = (
                if self.assumes_threads { " (a guess; see --threads)" } else { "" },
                counted(own.threads, "thread"),
            );
            match own.blocks {
                0 => format!("occupancy: no block of {threads}{guess} can launch, for {limit}"),
                blocks => format!(
                    "occupancy: {} of {threads}{guess}, {} of {} warps, limited by {limit}",
                    counted(blocks, "block"),
                    own.warps,
                    own.most_warps
                ),
            }
        });
        let peak = self
            .pressure_at
            .as_ref()
            .map_or(String::new(), |own| format!(" at {:04x}{}", own.address, at(&own.source)));
        let conflicts = self.bank_conflicts.first().map(|_| {
            let addresses: Vec<String> =
                self.bank_conflicts.iter().take(20).map(|own| format!("{own:04x}")).collect();
            format!("{}: {}", counted(self.bank_conflicts.len(), "bank conflict"), addresses.join(" "))
        });
        let registers = format!("{}, with {} live{peak}", counted(self.registers, "register"), self.pressure);
        let memory = format!("{registers}; {} bytes shared, {} of stack", self.shared, self.stack);
        occupancy.into_iter().chain([memory]).chain(conflicts).collect()
    }

    fn lines(&self) -> Vec<String> {
        let mut time = Vec::new();
        match self.loops.split_first() {
            Some((first, others)) => {
                time.push(first.headline());
                time.extend(first.details().iter().map(|line| format!("  {line}")));
                time.extend((first.lost > 0).then(|| {
                    format!("  a lone warp loses {}, most of all here:", counted(first.lost, "cycle"))
                }));
                time.extend(table(&first.losses));
                time.extend(others.first().map(|next| {
                    format!("{}; {}", next.headline(), counted(others.len() - 1, "more loop"))
                        .replace("; 0 more loops", "")
                }));
            }
            None => {
                time.push(format!("no loop in {}", counted(self.instructions, "instruction")));
                time.extend(self.losses.first().map(|_| "  a lone warp loses the most cycles here:".into()));
                time.extend(table(&self.losses));
            }
        }
        let (mut spills, resources) = (self.spill_lines(), self.resource_lines());
        spills.truncate(3);
        let parts = match self.urgency() {
            (true, ..) => [resources, spills, time],
            (_, true, ..) => [spills, time, resources],
            _ => [time, spills, resources],
        };
        [format!("{}: {}", self.arch, self.demangled)].into_iter().chain(parts.concat()).collect()
    }

    fn row(&self) -> String {
        let warps = self.occupancy.map_or("-".into(), |own| own.warps.to_string());
        let (cycles, bound) = self.loops.first().map_or(("-".into(), "-".into()), |own| {
            (format!("{:.0}", own.cycles.four), own.bound_by.to_string())
        });
        let (local, arch) = (self.local_loads + self.local_stores, self.arch.to_string());
        format!(
            "{arch:<7}  {:>9}  {local:>5}  {warps:>5}  {cycles:>7}  {bound:<8}  {}",
            self.registers, self.demangled
        )
    }
}

impl Analysis {
    pub(super) fn by_urgency(&self) -> Vec<&KernelAnalysis> {
        let mut all: Vec<&KernelAnalysis> = self.kernels.iter().collect();
        all.sort_by_key(|own| std::cmp::Reverse(own.urgency()));
        all
    }
}

impl Display for Analysis {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all = self.by_urgency();
        let Some((first, others)) = all.split_first() else {
            return writeln!(out, "the file has no function");
        };
        let mut lines = first.lines();
        if !others.is_empty() {
            let name = format!("next of {} (--kernel shows one)", counted(all.len(), "function"));
            lines.extend([
                String::new(),
                format!("arch     registers  local  warps  4 warps  bound     {name}"),
            ]);
            lines.extend(others.iter().take(OTHERS_SHOWN).map(|own| own.row()));
        }
        lines.iter().try_for_each(|line| writeln!(out, "{}", clipped(line, WIDTH)))?;
        writeln!(out, "\n{LEFT_OUT}")
    }
}
