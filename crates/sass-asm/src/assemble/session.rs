//! The state of one assembly.

use cubin_write::frame::Cie;
use cubin_write::{Fingerprint, Module, Name, Place, Target};
use rustc_hash::{FxHashMap, FxHashSet};
use sass_encode::Arch;
use sass_syntax::Span;

use super::arguments::{Arguments, LabelUse};
use super::code::Code;
use super::data_block::Data;
use super::host::Host;
use super::listing_notes::ListingNotes;
use super::stated_target::StatedTarget;
use crate::diagnostic::{Outcome, Problem};
use crate::diagnostic_code::DiagnosticCode;
use crate::options::Assembler;
use crate::source::Prepared;

/// One run reports this many errors, and as many warnings.
pub const MOST_DIAGNOSTICS: usize = 50;
/// The bytes that `.zero`, `.align` and a layout's `each(…)` may make in all.
const MOST_EXPANDED_BYTES: u64 = 1 << 28;

/// What the statements so far belong to. A block lasts until the next one starts.
#[derive(Default)]
pub enum Block<'s> {
    #[default]
    Header,
    Function(Box<Code<'s>>),
    Data(Box<Data>),
    Cie(&'s str),
    Layout,
}

/// The state of one assembly.
pub struct Session<'s> {
    pub options: &'s Assembler,
    pub prepared: &'s Prepared<'s>,
    /// What a patch goes into, and whether its text holds only code.
    pub host: Option<Host<'s>>,
    pub is_bare: bool,
    pub header: StatedTarget,
    /// Set by the first statement that needs it, which also settles the module's target.
    pub arch: Option<Arch>,
    pub module: Module,
    pub block: Block<'s>,
    pub functions: Vec<Code<'s>>,
    pub function_names: FxHashSet<Name>,
    pub objects: Vec<Data>,
    pub cies: FxHashMap<&'s str, Cie>,
    /// The labels that the module names. A function may be laid out after what names its labels, so until then a [`Place`] is an index of these.
    pub label_uses: Vec<LabelUse>,
    /// Every symbol that is defined, and every use of one.
    pub definitions: FxHashMap<Name, Span>,
    pub uses: Vec<(Name, Span)>,
    /// The fingerprints that sections hold of all the code.
    pub pins: Vec<(u64, Name, Span)>,
    /// The fingerprints that the function and the data had when they were disassembled.
    pub origins: FxHashMap<Name, Fingerprint>,
    pub listing: ListingNotes,
    pub expanded_bytes: u64,
    pub errors: Vec<Problem>,
    /// The errors that can be let through, since there is something to write in spite of them.
    pub refusals: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl<'s> Session<'s> {
    pub fn new(options: &'s Assembler, prepared: &'s Prepared<'s>, host: Option<Host<'s>>) -> Self {
        Self {
            options,
            prepared,
            host,
            is_bare: false,
            header: StatedTarget::default(),
            arch: None,
            module: Module::new(Target::new(0, false, None)),
            block: Block::Header,
            functions: Vec::new(),
            function_names: FxHashSet::default(),
            objects: Vec::new(),
            cies: FxHashMap::default(),
            label_uses: Vec::new(),
            definitions: FxHashMap::default(),
            uses: Vec::new(),
            pins: Vec::new(),
            origins: FxHashMap::default(),
            listing: ListingNotes::default(),
            expanded_bytes: 0,
            errors: Vec::new(),
            refusals: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub fn has_given_up(&self) -> bool {
        self.header.is_hopeless || self.errors.len() >= MOST_DIAGNOSTICS
    }

    pub fn warn(&mut self, code: DiagnosticCode, span: Span, message: impl Into<String>) {
        if self.warnings.len() < MOST_DIAGNOSTICS {
            self.warnings.push(Problem::new(span, message).code(code));
        }
    }

    pub fn place(&mut self, label: impl Into<Name>, addend: i64, span: Span) -> Place {
        self.label_uses.push(LabelUse { name: label.into(), addend, span });
        Place(self.label_uses.len() as u64 - 1)
    }

    pub fn label_use(&self, place: Place) -> &LabelUse {
        &self.label_uses[place.0 as usize]
    }

    pub fn define(&mut self, name: &str, span: Span) -> Outcome {
        match self.definitions.insert(name.into(), span) {
            Some(_) => Err(Problem::new(span, format!("`{name}` is defined twice"))),
            None => Ok(()),
        }
    }

    /// Reads a section's alignment. The file may need nearly as many bytes of padding.
    pub fn padded_alignment(&mut self, arguments: &mut Arguments) -> Outcome<u64> {
        let align = arguments.alignment()?;
        self.expand(align, arguments.last).map(|()| align)
    }

    pub fn expand(&mut self, bytes: u64, span: Span) -> Outcome {
        self.expanded_bytes = self.expanded_bytes.saturating_add(bytes);
        if self.expanded_bytes > MOST_EXPANDED_BYTES {
            self.header.is_hopeless = true;
            return Err(Problem::new(
                span,
                format!(
                    "with this, the file asks for more than {} MiB that it does not spell out",
                    MOST_EXPANDED_BYTES >> 20
                ),
            ));
        }
        Ok(())
    }
}
