//! What the analyses say about a function's code as it is now.

use std::ops::{ControlFlow, Range};

use cubin_write::source_lines::Site;
use cubin_write::{Function, Resources};
use sass_encode::{File, Machine};
use sass_ir::{Body, Cfg, Convention, DepGraph, Liveness, Ops, Reg, RegSet, register_limits};
use sass_sched::{Effort, Round, Timeline, file_size, longest_latency};

use super::kernel::Kernel;
use super::operand::Register;
use crate::analyze::{Block, KernelAnalysis, Settings, SourcePosition, Subject, convention};
use crate::derive::{CodeNeeds, marked_registers};
use crate::diagnostic::Error;

#[derive(Debug, Clone)]
pub(super) struct Analyses {
    pub ops: Ops,
    pub cfg: Cfg,
    pub horizon: u32,
}

impl Analyses {
    pub fn new(body: &Body) -> Self {
        let (ops, cfg) = (Ops::new(body), Cfg::new(body));
        Self { horizon: longest_latency(Timeline::new(body, &ops, &cfg), Machine::of(body.arch())), ops, cfg }
    }
}

fn registers(regs: impl Iterator<Item = Reg>) -> Vec<Register> {
    let mut all: Vec<Register> = regs.filter_map(Reg::as_physical).map(Register::of).collect();
    all.sort_unstable();
    all
}

impl Kernel {
    pub(super) fn timeline(&self) -> Timeline<'_> {
        let Analyses { ops, cfg, .. } = self.analyses.get_or_init(|| Analyses::new(&self.body));
        Timeline::new(&self.body, ops, cfg)
    }

    /// Its basic blocks, in order.
    pub fn blocks(&self) -> Vec<Block> {
        Block::all(self.timeline().cfg).collect()
    }

    pub(super) fn live_before(&self, index: usize, convention: &Convention) -> RegSet {
        let Timeline { ops, cfg, .. } = self.timeline();
        let (liveness, block) = (Liveness::new(ops, cfg, convention), cfg.block_of(index));
        if cfg.block(block).start == index {
            return liveness.live_in(block).clone();
        }
        let found = liveness.for_each(|position, live| {
            if position + 1 == index { ControlFlow::Break(live.clone()) } else { ControlFlow::Continue(()) }
        });
        found.break_value().unwrap_or_default()
    }

    /// The registers that hold a value before the instruction at `index`, which it or a later one may read.
    pub fn live_registers(&self, index: usize) -> Result<Vec<Register>, Error> {
        self.require(index, self.body.len(), None)?;
        Ok(registers(self.live_before(index, &convention(self.is_kernel(), self.timeline())).iter()))
    }

    /// The general registers within its count, and the predicates, that an instruction with no control code may overwrite before the one at `index`.
    pub fn free_registers(&self, index: usize) -> Result<Vec<Register>, Error> {
        self.require(index, self.body.len(), None)?;
        let (Timeline { ops, cfg, .. }, arch) = (self.timeline(), self.body.arch());
        let mut busy = self.live_before(index, &Convention::of_compiled(self.is_kernel()));
        busy.extend(marked_registers(&self.body).chain([Convention::stack_pointer()]));
        let start = self.registers.min(255) as u16;
        let count = register_limits(ops, cfg, start).map_or(start, |all| all[index].least);
        let general = (0..count.saturating_sub(if arch.is_grouped() { 0 } else { 2 }))
            .map(|number| Reg::new(File::R, number));
        let predicates = (0..file_size(arch, File::P)).map(|number| Reg::new(File::P, number));
        Ok(registers(general.chain(predicates).filter(|&own| !busy.contains(own))))
    }

    /// The earlier instructions of its block that the one at `index` must stay straight behind: for a register, for memory, or since nothing passes one of the two.
    pub fn dependences(&self, index: usize) -> Result<Vec<usize>, Error> {
        self.require(index, self.body.len(), None)?;
        let Timeline { ops, cfg, .. } = self.timeline();
        let start = cfg.block(cfg.block_of(index)).start;
        let graph = DepGraph::new(ops, start..index + 1);
        Ok((start..index).filter(|own| graph.successors(own - start).contains(&(index - start))).collect())
    }

    fn site(&self, index: usize) -> Option<Site> {
        self.loaded.origins.get(self.body.ids().get(index)?.index())?.source.clone()
    }

    /// The source line that the instruction at `index` was compiled from, if the cubin says.
    pub fn source_position(&self, index: usize) -> Option<SourcePosition> {
        self.site(index).as_ref().map(SourcePosition::new)
    }

    /// Its resources, its loops and what bounds them, as [`analyze`](crate::analyze) would find them once it is written.
    pub fn analysis(&self) -> KernelAnalysis {
        let (own, loaded) = (self.settled(), &self.loaded);
        let needs = CodeNeeds::of_some(loaded.target, &own.body, |position| own.is_new(position));
        let resources = Resources { registers: Some(own.needed_count(&needs)), ..loaded.function.resources };
        let function = &Function { resources, ..loaded.function.clone() };
        Subject { function, timeline: own.timeline(), site: &|index| own.site(index) }
            .analysis(Settings::default())
    }

    /// The modelled cycles in which each of so many warps on one scheduler runs the instructions at `indices` once, as a loop with no branch taken.
    pub fn cycles(&self, indices: Range<usize>, warps: usize) -> Result<f64, Error> {
        self.require_range(&indices)?;
        if indices.is_empty() || !(1..=16).contains(&warps) {
            return Err(self.refusal("a loop has some instructions, and a scheduler 1 to 16 warps"));
        }
        Ok(Round::new(self.settled().timeline(), Machine::of(self.body.arch()), indices)
            .time(warps, Effort::Quick)
            .cycles)
    }
}
