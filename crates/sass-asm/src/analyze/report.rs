//! What an analysis finds, as data.

use std::fmt;
use std::ops::Range;

use cubin_write::source_lines::Site;
use sass_encode::Arch;

use super::occupancy::Occupancy;
use crate::spelling::{file_name, readable};

/// Serialises a value as the text that it prints.
#[cfg(feature = "serde")]
pub(crate) fn as_text<S: serde::Serializer>(value: &impl fmt::Display, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(value)
}

/// Why the kernels of a file are as slow as they are. It prints a summary that fits a screen.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Analysis {
    /// Its kernels and device functions, in the order of the file.
    pub kernels: Vec<KernelAnalysis>,
}

/// What one kernel or device function takes, and where its time goes.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct KernelAnalysis {
    /// Its name in the file.
    pub name: String,
    /// Its name in its source, or else the same again.
    pub demangled: String,
    /// Its architecture.
    #[cfg_attr(feature = "serde", serde(serialize_with = "as_text"))]
    pub arch: Arch,
    /// Its instructions, without the padding.
    pub instructions: usize,
    /// Its register count.
    pub registers: u32,
    /// The bytes of its static shared memory, without what the hardware reserves.
    pub shared: u64,
    /// The bytes of its stack frame.
    pub stack: u32,
    /// Its barrier count.
    pub barriers: u32,
    /// The bytes that its loads from local memory take together. Those are spills, and arrays that are indexed at run time.
    pub local_loads: u32,
    /// The bytes of its stores to local memory.
    pub local_stores: u32,
    /// Those accesses by source line, with the deepest in loops first.
    pub spills: Vec<Spill>,
    /// The most general registers that are live at once.
    pub pressure: usize,
    /// The first instruction after which that many are.
    pub pressure_at: Option<Line>,
    /// How many of its blocks run at once. A device function has none.
    pub occupancy: Option<Occupancy>,
    /// Whether the size of its blocks is a guess, since neither the kernel nor the caller gives one.
    pub assumes_threads: bool,
    /// The addresses of the instructions that read too many registers of one bank.
    pub bank_conflicts: Vec<u64>,
    /// Its loops, with the one that has the most work first.
    pub loops: Vec<Loop>,
    /// If it has no loop, the lines that lose the most cycles when a lone warp runs each once.
    pub losses: Vec<Loss>,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) listing: Listing,
}

/// One instruction, with its place.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Line {
    /// Its index in its function.
    pub index: usize,
    /// Its address there.
    pub address: u64,
    /// Its control code and its text.
    pub text: String,
    /// What it was made from.
    pub source: Option<SourcePosition>,
}

/// A line of a source file. It prints as `gemm.cu:12`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SourcePosition {
    /// The file's path.
    pub file: String,
    /// The line, from 1.
    pub line: u32,
    /// The call that it has been inlined at.
    pub inlined_at: Option<Box<SourcePosition>>,
}

/// The accesses to local memory of one source line, or of one depth of loops where that is not known.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Spill {
    /// The first of them.
    pub line: Line,
    /// How many loops they are in.
    pub depth: usize,
    /// The bytes that they load.
    pub loads: u32,
    /// The bytes that they store.
    pub stores: u32,
}

/// A natural loop. Its figures are for one round, which makes as few calls as it can and otherwise takes no branch that it need not.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Loop {
    /// The address of the round's first instruction.
    pub start: u64,
    /// The address past its last.
    pub end: u64,
    /// The indices of the instructions between the two.
    pub indices: Range<usize>,
    /// 1 for an outermost loop.
    pub depth: usize,
    /// The source line of the branch that ends a round.
    pub source: Option<SourcePosition>,
    /// The instructions of a round. A loop inside counts once.
    pub instructions: usize,
    /// How many of those have each mnemonic, with the commonest first.
    pub mix: Vec<(&'static str, usize)>,
    /// The modelled time of a round.
    pub cycles: Cycles,
    /// What bounds it, with as many of 1, 2 and 4 warps on a scheduler as the kernel's occupancy gives.
    #[cfg_attr(feature = "serde", serde(serialize_with = "as_text"))]
    pub bound_by: Bound,
    /// The longest chain of instructions of which each is late for the one before. The first may be of the round before.
    pub chain: Vec<Line>,
    /// The cycles in which a lone warp issues nothing.
    pub lost: u32,
    /// The lines that lose the most of those.
    pub losses: Vec<Loss>,
    /// What it is ranked by.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) work: f64,
}

/// The modelled cycles in which every warp does one round of a loop, when loads hit and have no conflicts.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Cycles {
    /// With one warp on a scheduler.
    #[cfg_attr(feature = "serde", serde(rename = "1"))]
    pub one: f64,
    /// With two.
    #[cfg_attr(feature = "serde", serde(rename = "2"))]
    pub two: f64,
    /// With four.
    #[cfg_attr(feature = "serde", serde(rename = "4"))]
    pub four: f64,
}

/// What keeps a loop from being quicker. It prints as one word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bound {
    /// The scheduler issues in nearly every cycle.
    Issue,
    /// The unit with this name, such as `tensor` or `fma`, is busy.
    Unit(&'static str),
    /// A register bank is busy.
    Banks,
    /// The warps wait for their own results. [`Loop::chain`] says for which.
    Latency,
}

/// An instruction that does not issue in the cycle after the one before it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Loss {
    /// The instruction.
    pub line: Line,
    /// The modelled cycles that it is late.
    pub cycles: u32,
    /// Why.
    pub cause: Cause,
}

/// Why an instruction is late.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "lowercase", tag = "kind", content = "on")
)]
#[non_exhaustive]
pub enum Cause {
    /// It waits on the scoreboard of this instruction.
    Wait(Line),
    /// It needs the result of this instruction, which takes a fixed time.
    Dependence(Line),
    /// The unit with this name is busy.
    Unit(&'static str),
    /// Its operands share a register bank.
    Banks,
    /// The stall before it is longer than its own operands and its unit call for.
    Stall,
}

/// What a page shows of a function beyond its summary. It is empty unless it has been asked for.
#[derive(Debug, Clone, PartialEq, Default)]
pub(crate) struct Listing {
    pub rows: Vec<Row>,
    pub blocks: Vec<(Block, usize)>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Row {
    pub line: Line,
    pub live: usize,
    pub loss: Option<(u32, Cause)>,
    /// The indices of the instructions whose scoreboards it waits on.
    pub producers: Vec<usize>,
}

/// Instructions that run one after the other, with no way in or out between them.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Block {
    /// The indices of its instructions.
    pub indices: Range<usize>,
    /// The blocks that may run straight after it, by their numbers. A call leads to its subroutine, and a return to all callers.
    pub successors: Vec<usize>,
}

impl Block {
    pub(crate) fn all(cfg: &sass_ir::Cfg) -> impl Iterator<Item = Self> {
        (0..cfg.block_count())
            .map(|own| Self { indices: cfg.block(own), successors: cfg.block_successors(own).collect() })
    }
}

impl Line {
    /// Its text without its control code.
    pub(crate) fn operation(&self) -> &str {
        self.text.strip_suffix(';').and_then(|own| own.split_once(' ')).map_or(&self.text, |own| own.1)
    }

    /// Its mnemonic and its address.
    pub(crate) fn title(&self) -> String {
        let word = self.operation().split(' ').find(|word| !word.starts_with('@')).unwrap_or_default();
        format!("{} at {:04x}", word.split('.').find(|own| !own.is_empty()).unwrap_or(word), self.address)
    }
}

impl SourcePosition {
    pub(crate) fn new(site: &Site) -> Self {
        let inlined_at = site.call.as_ref().map(|call| Self::new(&call.site).into());
        Self { file: readable(&site.file), line: site.line, inlined_at }
    }

    /// It, and then the calls that it has been inlined at, innermost first.
    pub(crate) fn with_callers(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |own| own.inlined_at.as_deref())
    }
}

impl fmt::Display for SourcePosition {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", file_name(&self.file), self.line)
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Issue => "issue",
            Self::Unit(name) => name,
            Self::Banks => "banks",
            Self::Latency => "latency",
        })
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wait(line) => write!(out, "waits for {}", line.title()),
            Self::Dependence(line) => write!(out, "needs {}", line.title()),
            Self::Unit(name) => write!(out, "the {name} unit is busy"),
            Self::Banks => out.write_str("bank conflict"),
            Self::Stall => out.write_str("the stall before it"),
        }
    }
}
