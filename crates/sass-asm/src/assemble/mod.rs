//! Source text to a cubin, in one pass. Names that are not known yet are resolved when their function or the file ends.

mod arguments;
mod assembler;
mod code;
mod data;
mod finish;
mod frame;
mod function;
mod hazards;
mod header;
mod layout;
mod line;
mod listing;
mod names;
mod operands;
mod parameter;
mod refusal;
mod repeat;
mod resolve;
mod schedule;
mod stray;

use std::ops::ControlFlow;

use cubin_write::frame::Cie;
use cubin_write::{Module, Name, Place, Target};
use rustc_hash::{FxHashMap, FxHashSet};
use sass_encode::Arch;
use sass_syntax::{Header, Kind, Span, Statement, for_each_statement};

use crate::Dialect;
use crate::diagnostic::{Outcome, Problem};
use crate::source::Prepared;
use arguments::Arguments;
pub(crate) use assembler::Donor;
pub use assembler::{Assembled, Assembler};
use code::Code;
use data::Data;
pub(crate) use finish::write_module;

/// One run reports this many errors, and as many warnings.
const MOST_DIAGNOSTICS: usize = 50;
/// The bytes that `.zero` and a layout's `each(…)` may make in all.
const MOST_EXPANDED_BYTES: u64 = 1 << 28;

/// What the statements so far belong to. A block lasts until the next one starts.
#[derive(Default)]
enum Block<'s> {
    #[default]
    Header,
    Function(Box<Code<'s>>),
    Data(Box<Data>),
    Cie(&'s str),
    Layout,
}

/// A place that a label names. Until the file ends, a [`Place`] in the module is the index of one of these.
struct PlaceName {
    label: Name,
    addend: i64,
    span: Span,
}

/// The state of one assembly.
struct Run<'s> {
    options: &'s Assembler,
    prepared: &'s Prepared<'s>,
    header: header::Header,
    /// Set by the first statement that needs it, which also settles the module's target.
    arch: Option<Arch>,
    module: Module,
    block: Block<'s>,
    functions: Vec<Code<'s>>,
    function_names: FxHashSet<Name>,
    objects: Vec<Data>,
    cies: FxHashMap<&'s str, Cie>,
    places: Vec<PlaceName>,
    /// Every symbol that is defined, and every use of one.
    definitions: FxHashMap<Name, Span>,
    uses: Vec<(Name, Span)>,
    /// The fingerprints that sections hold of all the code.
    pins: Vec<(u64, Name, Span)>,
    listing: listing::Notes,
    expanded_bytes: u64,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

impl<'s> Run<'s> {
    fn new(options: &'s Assembler, prepared: &'s Prepared<'s>) -> Self {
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
            places: Vec::new(),
            definitions: FxHashMap::default(),
            uses: Vec::new(),
            pins: Vec::new(),
            listing: listing::Notes::default(),
            expanded_bytes: 0,
            errors: Vec::new(),
            warnings: Vec::new(),
        }
    }

    fn read_until(&mut self, source: &'s str, is_enough: impl Fn(&Self) -> bool) {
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

    fn is_bare(&self) -> bool {
        self.listing.start.is_some() || self.prepared.dialect == Dialect::Maxas
    }

    fn has_given_up(&self) -> bool {
        self.header.is_hopeless || self.errors.len() >= MOST_DIAGNOSTICS
    }

    fn directive(&mut self, statement: &Statement<'s>) -> Outcome {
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
    fn block_directive(&mut self, name: &str, arguments: &mut Arguments<'_, 's>) -> Outcome<bool> {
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
    fn open(&mut self, block: Block<'s>) {
        match std::mem::replace(&mut self.block, block) {
            Block::Function(code) => self.close_function(*code),
            Block::Data(data) => self.close_data(*data),
            _ => {}
        }
    }

    fn warn(&mut self, warning: Problem) {
        if self.warnings.len() < MOST_DIAGNOSTICS {
            self.warnings.push(warning);
        }
    }

    fn place(&mut self, label: impl Into<Name>, addend: i64, span: Span) -> Place {
        self.places.push(PlaceName { label: label.into(), addend, span });
        Place(self.places.len() as u64 - 1)
    }

    fn define(&mut self, name: &str, span: Span) -> Outcome {
        match self.definitions.insert(name.into(), span) {
            Some(_) => Err(Problem::new(span, format!("`{name}` is defined twice"))),
            None => Ok(()),
        }
    }

    fn expand(&mut self, bytes: u64, span: Span) -> Outcome {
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
