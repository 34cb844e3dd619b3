//! A function while it is being assembled: its body, and what its text says beside that.

use std::ops::Range;

use cubin_write::{AddressKind, Function, Name};
use rustc_hash::{FxHashMap, FxHashSet};
use sass_encode::{Arch, Slot};
use sass_ir::{Body, Inst, Label, Layout, Target};
use sass_syntax::{Span, Spanned};

use super::arguments::{LabelUse, Sum};
use super::locations::Locations;
use super::names::Names;
use crate::check::Report;
use crate::derive::CodeNeeds;
use crate::diagnostic::{Outcome, Problem};
use crate::diagnostic_code::DiagnosticCode;
use crate::relocation::Spelling;
use crate::spelling::END;

/// An operand whose number is not known on its own line.
#[derive(Debug, Clone)]
pub enum Symbolic<'s> {
    /// A label's offset, or a relocation.
    Name(Spelling, Sum<'s>),
    /// The offset of a `.constant:`, plus this many bytes.
    Constant(&'s str, i128),
    /// The instruction that a listing shows at `target`, for the one that it shows at `from`.
    Listed { target: i128, from: u64 },
}

/// A field that names something which may be defined later.
pub struct Reference<'s> {
    pub position: usize,
    pub slot: Slot,
    pub span: Span,
    pub value: Symbolic<'s>,
}

/// A label that a mark lists, which may be defined later.
pub struct MarkTarget {
    pub position: usize,
    /// The index of the mark among its instruction's.
    pub mark: usize,
    pub label: LabelUse,
}

/// What a `.pin` is the fingerprint of.
#[derive(Clone, Copy)]
pub enum Pinned {
    Code,
    Subroutines,
}

/// The lines between a `.schedule` and its `.end_schedule`.
pub struct Reorderable {
    pub positions: Range<usize>,
    /// Those with `.follows`.
    pub followers: Vec<usize>,
    pub is_ended: bool,
    pub span: Span,
}

/// What has started a function's text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Directive,
    ListingHeader,
    /// Its first line of code.
    Code,
}

/// Until the passes run, each instruction's position is the index of its id.
pub struct Code<'s> {
    pub arch: Arch,
    pub function: Function,
    pub opening: Opening,
    /// Its first line, under the empty name, and the last line with each of the directives that findings may be about.
    pub declarations: FxHashMap<&'static str, Span>,
    pub body: Body,
    /// The instruction of the line that is being read.
    pub next: Inst,
    /// The text of each instruction, by its id.
    pub spans: Vec<Span>,
    pub labels: FxHashMap<&'s str, Label>,
    /// The starts of the function itself and of its subroutines.
    pub entries: FxHashMap<Name, Label>,
    /// Its subroutines, as indices of the module's symbols.
    pub subroutines: Vec<usize>,
    pub references: Vec<Reference<'s>>,
    pub mark_targets: Vec<MarkTarget>,
    /// The address that a listing gave each instruction, with its position. It is sorted once the function has ended.
    pub listed: Vec<(u64, usize)>,
    /// How many of them have hex beside them that agrees with their text.
    pub lines_as_listed: usize,
    /// Whether one of them is now at another address.
    pub has_moved: bool,
    /// The first of them that calls or jumps through a table.
    pub listed_call: Option<Span>,
    /// The positions of the instructions that do not name their descriptor, with its first bit.
    pub without_descriptor: Vec<(usize, u8)>,
    /// The positions of the instructions that load the descriptor, with its register.
    pub descriptor_loads: Vec<(usize, u8)>,
    /// The first of the second whose register has only a name.
    pub unpinned_descriptor: Option<Span>,
    /// Whether it has some of the first, and none of the second.
    pub has_guessed_descriptor: bool,
    /// Whether a line that stands by itself has been given a control code.
    pub has_safe_code: bool,
    pub parameters: FxHashMap<Name, u32>,
    /// The parameters that have no address of their own, with their alignments.
    pub typed_parameters: Vec<(Name, u32)>,
    pub packed_parameter_bytes: u32,
    pub names: Names,
    /// It is there once a line has named a source file or a position in one.
    pub locations: Option<Locations>,
    pub reorderable: Vec<Reorderable>,
    /// Whether its text gives its register count.
    pub is_count_stated: bool,
    /// The register count of the kernel whose code it replaces.
    pub register_pool: Option<u32>,
    /// Whether its register count may be too small.
    pub is_count_unchecked: bool,
    /// Whether it is, and there is an error for that.
    pub is_count_refused: bool,
    /// The attributes that it does without.
    pub without: Vec<u8>,
    pub barriers: Option<u8>,
    pub is_unpadded: bool,
    pub pins: Vec<(Pinned, u64, Span)>,
    /// The fingerprint of what was disassembled.
    pub original: Option<u64>,
    /// The index of each instruction that has an `.allow`, with the code.
    pub allowed: FxHashSet<(usize, DiagnosticCode)>,
    /// Its words and offsets. This and the fields after it are set once the passes have run.
    pub layout: Option<Layout>,
    pub code_needs: CodeNeeds,
    pub hazards: Vec<Report>,
    /// Whether it is a disassembly or a listing that nobody has changed.
    pub is_unedited: bool,
    /// Whether it is a listing that needs what it lacks, so that its native source is no whole original.
    pub is_incomplete: bool,
}

impl<'s> Code<'s> {
    pub fn new(arch: Arch, function: Function, opening: Opening, span: Span) -> Self {
        Self {
            arch,
            opening,
            declarations: FxHashMap::from_iter([("", span)]),
            entries: FxHashMap::from_iter([(function.name.clone(), Label::START)]),
            function,
            body: Body::new(arch),
            next: Inst::new(0),
            spans: Vec::new(),
            labels: FxHashMap::default(),
            subroutines: Vec::new(),
            references: Vec::new(),
            mark_targets: Vec::new(),
            listed: Vec::new(),
            lines_as_listed: 0,
            has_moved: false,
            listed_call: None,
            without_descriptor: Vec::new(),
            descriptor_loads: Vec::new(),
            unpinned_descriptor: None,
            has_guessed_descriptor: false,
            has_safe_code: false,
            parameters: FxHashMap::default(),
            typed_parameters: Vec::new(),
            packed_parameter_bytes: 0,
            names: Names::default(),
            locations: None,
            reorderable: Vec::new(),
            is_count_stated: false,
            register_pool: None,
            is_count_unchecked: false,
            is_count_refused: false,
            without: Vec::new(),
            barriers: None,
            is_unpadded: false,
            pins: Vec::new(),
            original: None,
            allowed: FxHashSet::default(),
            layout: None,
            code_needs: CodeNeeds::default(),
            hazards: Vec::new(),
            is_unedited: false,
            is_incomplete: false,
        }
    }

    /// Ends the line that is being read.
    #[inline]
    pub fn push(&mut self, word: u128, span: Span) {
        self.next.word = word;
        self.body.push(std::mem::replace(&mut self.next, Inst::new(0)));
        self.spans.push(span);
    }

    /// The text of the instruction at `position`. Padding has none.
    pub fn span(&self, position: usize) -> Option<Span> {
        self.spans.get(self.body.ids().get(position)?.index()).copied()
    }

    /// Whether its text is a listing, which does not tell what the code needs.
    pub fn is_listing(&self) -> bool {
        self.opening == Opening::ListingHeader || (self.opening == Opening::Code && !self.listed.is_empty())
    }

    /// Its words as the cubin has them.
    pub fn words(&self) -> &[u128] {
        self.layout.as_ref().map_or(&[], |layout| &layout.words)
    }

    pub fn define_label(&mut self, label: Spanned<&'s str>) -> Outcome {
        // nvdisasm repeats a function's name as a label, and that name must stay a symbol.
        if self.entries.get(label.value).is_some_and(|&entry| self.body.position(entry) == self.body.len()) {
            return Ok(());
        }
        if let Some(lines) = self.reorderable.last().filter(|lines| !lines.is_ended) {
            let problem = Problem::new(label.span, "a label cannot stand among lines that may be reordered");
            return Err(problem.related(lines.span, "they start here"));
        }
        match self.labels.insert(label.value, self.body.add_label(self.body.len())) {
            Some(_) => Err(Problem::new(
                label.span,
                format!("the label `{}` is defined twice in this function", label.value),
            )),
            None => Ok(()),
        }
    }

    /// The label that a name stands for: one of the text, an entry, or the end.
    pub fn label(&self, name: &str) -> Option<Label> {
        self.labels
            .get(name)
            .or_else(|| self.entries.get(name))
            .copied()
            .or((name == END).then_some(Label::END))
    }

    pub fn target(&self, &LabelUse { ref name, addend, span }: &LabelUse) -> Outcome<Target> {
        let label = self.label(name).ok_or_else(|| self.undefined(name, span))?;
        let offset = i128::from(self.arch.address(self.body.position(label))) + i128::from(addend);
        let is_inside = offset >= i128::from(self.arch.address(0)) && offset <= u32::MAX.into();
        is_inside
            .then_some(Target { label, addend })
            .ok_or_else(|| Problem::new(span, "this place is outside the function"))
    }

    /// The offset of a name, once the code is laid out. Only a label of the text follows `address_kind`.
    pub fn offset(&self, name: &str, address_kind: AddressKind) -> Option<u64> {
        let address_kind = if self.labels.contains_key(name) { address_kind } else { AddressKind::Branch };
        Some(self.layout.as_ref()?.offsets.of(self.label(name)?.into(), address_kind) as u64)
    }

    pub fn undefined(&self, name: &str, span: Span) -> Problem {
        Problem::new(span, format!("the label `{name}` is not defined in this function"))
            .code(DiagnosticCode::UndefinedName)
            .suggest(name, self.labels.keys().copied())
    }
}
