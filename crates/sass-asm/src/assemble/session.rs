//! The state of one assembly, and its way through the statements.

use std::ops::ControlFlow;

use cubin_write::frame::Cie;
use cubin_write::{Module, Name, Place, Target};
use rustc_hash::{FxHashMap, FxHashSet};
use sass_encode::Arch;
use sass_syntax::{Header, Kind, Span, Statement, for_each_statement};

use super::arguments::{Arguments, LabelUse};
use super::assembler::Assembler;
use super::code::Code;
use super::data::Data;
use super::{header, line, listing, repeat};
use crate::Dialect;
use crate::diagnostic::{Outcome, Problem};
use crate::source::Prepared;

/// One run reports this many errors, and as many warnings.
pub const MOST_DIAGNOSTICS: usize = 50;
/// The bytes that `.zero` and a layout's `each(…)` may make in all.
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
    pub header: header::Header,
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
    pub listing: listing::Notes,
    pub expanded_bytes: u64,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl<'s> Session<'s> {
    pub fn new(options: &'s Assembler, prepared: &'s Prepared<'s>) -> Self {
        Self {
            options,
            prepared,
            header: header::Header::default(),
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
            listing: listing::Notes::default(),
            expanded_bytes: 0,
            errors: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub fn read_until(&mut self, source: &'s str, is_enough: impl Fn(&Self) -> bool) {
        let mut scratch = line::Scratch::default();
        for_each_statement(source, |parsed| {
            if self.listing.is_skipping
                && !matches!(parsed, Ok(Statement { kind: Kind::Header(Header::Architecture(_)), .. }))
            {
                return ControlFlow::Continue(());
            }
            let outcome = parsed.map_err(Problem::from).and_then(|statement| match statement.kind {
                Kind::Instruction => self.line(statement, repeat::Shape::of(statement), &mut scratch),
                Kind::Repeat => self.repeated_line(statement, &mut scratch),
                Kind::Label => self.code(statement.span)?.define_label(statement.head),
                Kind::Directive => self.directive(statement),
                Kind::Header(header) => self.listing_header(header, statement.span),
            });
            self.errors.extend(outcome.err());
            if self.has_given_up() || is_enough(self) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
    }

    pub fn is_bare(&self) -> bool {
        self.listing.start.is_some() || self.prepared.dialect == Dialect::Maxas
    }

    pub fn has_given_up(&self) -> bool {
        self.header.is_hopeless || self.errors.len() >= MOST_DIAGNOSTICS
    }

    pub fn directive(&mut self, statement: &Statement<'s>) -> Outcome {
        let name = &statement.head.value[1..];
        let mut arguments = Arguments::new(statement.head, &statement.arguments);
        if name == "inst" {
            self.raw_word(&mut arguments, &statement.annotations)?;
        } else if !(self.block_directive(name, &mut arguments)?
            || self.module_directive(name, &mut arguments)?)
        {
            let problem = Problem::new(statement.head.span, format!("`.{name}` is no directive here"));
            return Err(problem
                .help(header::home_of(name))
                .suggest(name, header::directive_names().filter(|known| *known != name)));
        }
        arguments.end()
    }

    /// Whether the open block knows the directive.
    pub fn block_directive(&mut self, name: &str, arguments: &mut Arguments<'_, 's>) -> Outcome<bool> {
        // Out of `self` for the while, so that a directive can change both.
        let mut block = std::mem::take(&mut self.block);
        let outcome = match &mut block {
            Block::Header => self.header_directive(name, arguments),
            Block::Function(code) => self.function_directive(code, name, arguments),
            Block::Data(data) => self.data_directive(data, name, arguments),
            Block::Cie(cie) => self.cie_directive(cie, name, arguments),
            Block::Layout => self.layout_directive(name, arguments),
        };
        self.block = block;
        outcome
    }

    /// Ends the open block, and starts another.
    pub fn open(&mut self, block: Block<'s>) {
        match std::mem::replace(&mut self.block, block) {
            Block::Function(code) => self.close_function(*code),
            Block::Data(data) => self.close_data(*data),
            _ => {}
        }
    }

    pub fn warn(&mut self, warning: Problem) {
        if self.warnings.len() < MOST_DIAGNOSTICS {
            self.warnings.push(warning);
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
