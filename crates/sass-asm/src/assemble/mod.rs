//! Source text to a cubin, in one pass. Names that are not known yet are resolved when their function or the file ends.

mod arguments;
mod code;
mod data;
mod finish;
mod frame;
mod function;
mod header;
mod layout;
mod line;
mod listing;
mod operands;
mod parameter;
mod refusal;
mod resolve;

use std::ops::ControlFlow;

use cubin_write::frame::Cie;
use cubin_write::{Module, Name, Place, Target};
use rustc_hash::{FxHashMap, FxHashSet};
use sass_encode::Arch;
use sass_syntax::{Kind, Span, Statement, for_each_statement};

use crate::diagnostic::{Outcome, Problem, locate};
use crate::{Diagnostic, Error};
use arguments::Arguments;
use code::Code;
use data::Data;
pub(crate) use finish::write_module;

/// One run reports this many errors, and as many warnings.
const MOST_DIAGNOSTICS: usize = 50;
/// The bytes that `.zero` and a layout's `each(…)` may make in all.
const MOST_EXPANDED_BYTES: u64 = 1 << 28;

/// Turns source text into a cubin or into bare words.
///
/// ```
/// let words = sass_asm::Assembler::new().arch("sm_86".parse()?).raw(true).assemble("--:--:-:-:Y:0 NOP;")?;
/// assert_eq!(words.bytes, 0x000f_c000_0000_0000_0000_0000_0000_7918_u128.to_le_bytes());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Assembler {
    arch: Option<Arch>,
    abi: Option<u8>,
    raw: bool,
    pub(crate) strip_mercury: bool,
    pub(crate) allows_stale: bool,
    skips_check: bool,
    /// The target of the module that the code is to be put into.
    host: Option<Target>,
}

/// What an [`Assembler`] makes.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assembled {
    /// The cubin, or the bare words.
    pub bytes: Vec<u8>,
    /// The choices that were made where the text left something unsaid.
    pub warnings: Vec<Diagnostic>,
}

/// A module that is to become a part of another.
pub(crate) struct Donor {
    pub module: Module,
    /// The offset of each label of each function, by its aim.
    pub labels: FxHashMap<Name, FxHashMap<Name, [u64; 2]>>,
    pub warnings: Vec<Diagnostic>,
}

impl Assembler {
    /// An assembler that makes cubins.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the architecture of a text that names none.
    #[must_use]
    pub fn arch(self, arch: Arch) -> Self {
        Self { arch: Some(arch), ..self }
    }

    /// Sets the ELF ABI version, 7 or 8, of a text that names none. Without it, that is 7 wherever CUDA 12.9 writes 7.
    #[must_use]
    pub fn abi(self, version: u8) -> Self {
        Self { abi: Some(version), ..self }
    }

    /// Makes bare words, as `nvdisasm -b` reads them, and no cubin. The first is at address 0.
    #[must_use]
    pub fn raw(self, raw: bool) -> Self {
        Self { raw, ..self }
    }

    /// Leaves out Mercury, the second copy of the code on sm_100 and later, and marks the file as for one architecture.
    #[must_use]
    pub fn strip_mercury(self, strip: bool) -> Self {
        Self { strip_mercury: strip, ..self }
    }

    /// Whether to look for hazards, and report them as warnings. That is the default.
    #[must_use]
    pub fn check(self, check: bool) -> Self {
        Self { skips_check: !check, ..self }
    }

    /// Keeps the old numbers where something cannot follow an edit, as if the text had no `.pin`.
    #[must_use]
    pub fn allow_stale(self, allow: bool) -> Self {
        Self { allows_stale: allow, ..self }
    }

    /// The architecture that the start of the text names, or else the one that is set.
    pub(crate) fn architecture_of(&self, source: &str) -> Option<Arch> {
        let mut run = Run::new(self);
        run.read_until(source, |run| run.header.arch.is_some() || run.arch.is_some());
        run.header.arch.or(self.arch)
    }

    /// The module of a text that is to become a part of one for `target`.
    pub(crate) fn module_for(&self, target: Target, source: &str) -> Result<Donor, Error> {
        let options = Self {
            arch: Some(crate::derive::architecture(target)?),
            host: Some(target),
            raw: false,
            ..self.clone()
        };
        let (Assembled { warnings, .. }, run) = options.run(source)?;
        let offsets = |code: &Code| {
            let names = code
                .labels
                .keys()
                .copied()
                .chain(code.entries.keys().map(String::as_str))
                .chain([crate::spelling::END]);
            (
                code.function.name.clone(),
                names.filter_map(|name| Some((name.into(), [code.offset(name)?, code.aimed_offset(name, cubin_write::Aim::Row)?]))).collect(),
            )
        };
        Ok(Donor { labels: run.functions.iter().map(offsets).collect(), module: run.module, warnings })
    }

    /// Assembles a source file, or a listing that cuobjdump or nvdisasm printed.
    pub fn assemble(&self, source: &str) -> Result<Assembled, Error> {
        self.run(source).map(|(assembled, _)| assembled)
    }

    /// The words that the text spells out, with no padding.
    pub(crate) fn words(&self, source: &str) -> Result<Vec<u128>, Error> {
        let (_, run) = self.run(source)?;
        Ok(run.functions.iter().flat_map(|code| &code.words).copied().collect())
    }

    fn run<'s>(&'s self, source: &'s str) -> Result<(Assembled, Run<'s>), Error> {
        let mut run = Run::new(self);
        run.read_until(source, |_| false);
        let bytes = run.finish().map_err(|problem| run.errors.push(problem));
        run.errors.truncate(MOST_DIAGNOSTICS);
        match bytes {
            Ok(bytes) if run.errors.is_empty() => Ok((
                Assembled { bytes, warnings: locate(source, std::mem::take(&mut run.warnings), false) },
                run,
            )),
            _ => Err(Error(locate(source, run.errors, true))),
        }
    }
}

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
    fn new(options: &'s Assembler) -> Self {
        Self {
            options,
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
            let outcome = parsed.map_err(Problem::from).and_then(|statement| match statement.kind {
                Kind::Instruction => self.line(statement, &mut scratch),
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
