//! A function while it is being read.

use cubin_write::{Aim, Function, Name};
use rustc_hash::FxHashMap;
use sass_encode::{Arch, Slot};
use sass_sched::{Outline, Unwritten};
use sass_syntax::{Span, Spanned};

use super::arguments::Sum;
use super::names::Names;
use crate::derive::{Facts, label_offset};
use crate::diagnostic::{Outcome, Problem};
use crate::relocation::Spelling;
use crate::spelling::END;

/// An operand whose number is not known on its own line.
#[derive(Debug, Clone)]
pub enum Later<'s> {
    /// A label's offset, or a relocation.
    Reference(Spelling, Sum<'s>),
    /// The offset of a `.constant:`, plus this many bytes.
    Constant(&'s str, i128),
    /// The instruction that a listing shows at `target`, for the one that it shows at `from`.
    Listed { target: i128, from: u64 },
}

pub struct Pending<'s> {
    pub index: usize,
    pub slot: Slot,
    pub span: Span,
    pub value: Later<'s>,
}

/// What a `.pin` is the fingerprint of.
#[derive(Clone, Copy)]
pub enum Pinned {
    Code,
    Subroutines,
}

pub struct Code<'s> {
    pub arch: Arch,
    pub function: Function,
    pub words: Vec<u128>,
    /// The index of the instruction after each label.
    pub labels: FxHashMap<&'s str, usize>,
    /// The same for the function itself and its subroutines.
    pub entries: FxHashMap<Name, usize>,
    /// Its subroutines, as indices of the module's symbols.
    pub subroutines: Vec<usize>,
    pub pending: Vec<Pending<'s>>,
    /// The index of each instruction by the address that a listing gave it.
    pub listed: FxHashMap<u64, usize>,
    /// Whether one of them is now at another address, and the first of them that calls or jumps through a table.
    pub has_moved: bool,
    pub listed_call: Option<Span>,
    /// The instructions that do not name their descriptor, with its first bit.
    pub without_descriptor: Vec<(usize, u8, Span)>,
    /// The instructions that load the descriptor, with its register.
    pub descriptor_loads: Vec<(usize, u8)>,
    pub parameters: FxHashMap<Name, u32>,
    pub names: Names,
    /// What each instruction leaves open of its control code.
    pub unwritten: Vec<Unwritten>,
    /// The stretches that may be reordered. The last may still be open, and then it has no end.
    pub blocks: Vec<(usize, Option<usize>, Span)>,
    pub outline: Outline,
    /// Each instruction's text.
    pub spans: Vec<Span>,
    /// Whether its register count may be too small.
    pub is_count_unchecked: bool,
    /// The instructions that no attribute is to list unasked, and the attributes that it does without.
    pub unlisted: Vec<u64>,
    pub without: Vec<u8>,
    /// The parameters that have no address of their own, with their offsets.
    pub laid_out: Vec<(Name, u32)>,
    pub facts: Facts,
    pub barriers: Option<u8>,
    pub is_unpadded: bool,
    pub pins: Vec<(Pinned, u64, Span)>,
}

impl<'s> Code<'s> {
    pub fn new(arch: Arch, function: Function) -> Self {
        Self {
            arch,
            entries: FxHashMap::from_iter([(function.name.clone(), 0)]),
            function,
            words: Vec::new(),
            labels: FxHashMap::default(),
            subroutines: Vec::new(),
            pending: Vec::new(),
            listed: FxHashMap::default(),
            has_moved: false,
            listed_call: None,
            without_descriptor: Vec::new(),
            descriptor_loads: Vec::new(),
            parameters: FxHashMap::default(),
            names: Names::default(),
            unwritten: Vec::new(),
            blocks: Vec::new(),
            outline: Outline::default(),
            spans: Vec::new(),
            is_count_unchecked: false,
            unlisted: Vec::new(),
            without: Vec::new(),
            laid_out: Vec::new(),
            facts: Facts::default(),
            barriers: None,
            is_unpadded: false,
            pins: Vec::new(),
        }
    }

    #[inline]
    pub fn push(&mut self, word: u128, span: Span) {
        self.words.push(word);
        self.spans.push(span);
        self.unwritten.resize(self.words.len(), Unwritten::Nothing);
    }

    pub fn define_label(&mut self, label: Spanned<&'s str>) -> Outcome {
        // nvdisasm repeats a function's name as a label, and that name must stay a symbol.
        if self.entries.get(label.value) == Some(&self.words.len()) {
            return Ok(());
        }
        if let Some(&(_, None, block)) = self.blocks.last() {
            return Err(Problem::new(label.span, "a label cannot stand among lines that may be reordered")
                .related(block, "they start here"));
        }
        match self.labels.insert(label.value, self.words.len()) {
            Some(_) => Err(Problem::new(
                label.span,
                format!("the label `{}` is defined twice in this function", label.value),
            )),
            None => Ok(()),
        }
    }

    /// The offset of a label or of an entry. `.end` is right once the code is padded.
    pub fn offset(&self, name: &str) -> Option<u64> {
        let index = self
            .labels
            .get(name)
            .or_else(|| self.entries.get(name))
            .copied()
            .or((name == END).then_some(self.words.len()));
        index.map(|index| self.arch.place(index))
    }

    /// The same, for a place with this aim.
    pub fn aimed_offset(&self, name: &str, aim: Aim) -> Option<u64> {
        self.labels.get(name).map(|&index| label_offset(self.arch, index, aim)).or_else(|| self.offset(name))
    }

    pub fn undefined(&self, name: &str, span: Span) -> Problem {
        Problem::new(span, format!("the label `{name}` is not defined in this function"))
            .suggest(name, self.labels.keys().copied())
    }
}
