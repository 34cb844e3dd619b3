//! A cubin, or bare words, to text.

mod annotate;
mod code;
mod constants;
mod data;
mod doubt;
mod extract;
mod frame;
mod function;
mod graph;
mod labels;
mod layout;
mod locations;
mod output;
mod pointers;
mod symbols;
mod tables;
mod text;

use std::sync::LazyLock;

use cubin_write::attribute::code as attribute_code;
use cubin_write::{Fingerprint, Module, Target};
use rustc_hash::FxHashSet;
use sass_encode::{Arch, Syntax};

use crate::derive::{architecture, callee_needs, code_fingerprint, origin};
use crate::diagnostic::{Diagnostic, Error, Location, Problem};
use crate::diagnostic_code::DiagnosticCode;
use crate::load::{function_index, read};
use crate::parallel;
pub(crate) use code::printed_length;
use constants::Constants;
pub(crate) use labels::{Labelled, Labels, is_row};
pub use output::Disassembled;
use text::{Name, Quoted, Text, job, line};

/// Turns a cubin or bare words into text.
///
/// ```
/// use sass_asm::{Disassembler, Syntax};
///
/// let word = 0x000f_e200_078e_0204_0000_0003_0201_7224_u128.to_le_bytes();
/// let listing = Disassembler::new().raw("sm_86".parse()?).syntax(Syntax::Nvdisasm).disassemble(&word)?;
/// assert_eq!(listing.text, "/*0000*/ IMAD R1, R2, R3, R4 ;\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Disassembler {
    syntax: Syntax,
    kernel: Option<String>,
    raw: Option<Arch>,
    annotates: bool,
    draws: bool,
    /// If the cubin has just been made of a text, the functions that were no unedited disassembly there.
    converted: Option<FxHashSet<cubin_write::Name>>,
}

impl Disassembler {
    /// A disassembler that turns cubins into source.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses between source text and nvdisasm's spelling.
    #[must_use]
    pub fn syntax(self, syntax: Syntax) -> Self {
        Self { syntax, ..self }
    }

    /// Keeps only the function that this [name](crate::demangle) stands for, and the data that it may use.
    #[must_use]
    pub fn kernel(self, name: impl Into<String>) -> Self {
        Self { kernel: Some(name.into()), ..self }
    }

    /// Reads bare words of `arch`, and no cubin. The first is at address 0.
    #[must_use]
    pub fn raw(self, arch: Arch) -> Self {
        Self { raw: Some(arch), ..self }
    }

    /// Puts a comment on each line of a cubin's source: the line that it was compiled from, the registers that are live after it, and what it waits for.
    #[must_use]
    pub fn annotate(self, annotate: bool) -> Self {
        Self { annotates: annotate, ..self }
    }

    /// Makes the control-flow graphs of a cubin's functions, in Graphviz's DOT, and no source.
    #[must_use]
    pub fn graph(self, graph: bool) -> Self {
        Self { draws: graph, ..self }
    }

    /// Leaves out the layout, and the `.original` lines of the functions in `edited`.
    pub(crate) fn converting(self, edited: FxHashSet<cubin_write::Name>) -> Self {
        Self { converted: Some(edited), ..self }
    }

    /// The text of `input`.
    pub fn disassemble(&self, input: &[u8]) -> Result<Disassembled, Error> {
        let mut text = String::with_capacity(4 * input.len());
        let rest = self.stream(input, |piece| text.push_str(piece))?;
        Ok(Disassembled { text, ..rest })
    }

    /// Hands the text to `take` piece by piece, and keeps none. If there is an error, `take` is never called.
    pub fn stream(&self, input: &[u8], mut take: impl FnMut(&str)) -> Result<Disassembled, Error> {
        self.print(input, &mut take)
    }

    fn print(&self, input: &[u8], take: &mut dyn FnMut(&str)) -> Result<Disassembled, Error> {
        if let Some(arch) = self.raw {
            let cut = |offset| {
                Error::at(
                    DiagnosticCode::InvalidFile,
                    Location::Offset(offset as u64),
                    format!(
                        "the input ends inside a piece of code, which on {arch} has {} bytes",
                        arch.unit()
                    ),
                )
            };
            let words = arch.unpack(input).map_err(cut)?;
            let jobs: Vec<_> = self.bare_words(arch, &words).collect();
            return Ok(text::print(arch, &jobs, take));
        }
        let (mut module, first_difference) = read(input)?;
        module.layout = module.layout.filter(|_| self.converted.is_none());
        let arch = architecture(module.target)?;
        let mut labels = Labels::find(arch, &mut module)?;
        for (function, own) in module.functions.iter().zip(&mut labels.functions) {
            own.is_original = self.converted.as_ref().is_none_or(|edited| !edited.contains(&function.name));
            own.is_signposted = self.converted.is_none();
        }
        let chosen = self.kernel.as_ref().map(|name| function_index(&module, name)).transpose()?;
        let kept = chosen.map(|at| module.functions[at].name.clone());
        if self.annotates {
            annotate::add_comments(&module, &mut labels, kept.as_deref());
        }
        // A text with one function may become a patch.
        let only = kept.as_ref().or(if let [only] = &module.functions[..] { Some(&only.name) } else { None });
        let origins = only
            .filter(|_| self.converted.is_none())
            .map(|name| origin::origins(&module, name))
            .unwrap_or_default();
        labels.constants = Constants::find(arch, &module, &labels);
        if let Some(at) = chosen {
            extract::keep_only(&mut module, &mut labels, at);
        }
        if self.draws {
            return Ok(text::print(arch, &[job(0, |out| out.graph(&module, &labels))], take));
        }
        if self.syntax == Syntax::Nvdisasm {
            let code: Vec<Vec<u128>> =
                labels.functions.iter().map(|own| own.body.words().collect()).collect();
            let mut jobs = vec![job(0, |out| line!(out, "code for {arch}"))];
            for (function, words) in module.functions.iter().zip(&code) {
                jobs.push(job(0, |out| line!(out, "\nFunction : {}", Name(&function.name))));
                jobs.extend(self.bare_words(arch, words));
            }
            return Ok(text::print(arch, &jobs, take));
        }
        let lost = |offset| {
            let cause = "this file is laid out in a way that the text does not keep, so it will not assemble to the same bytes";
            Diagnostic {
                location: Location::Offset(offset),
                ..Problem::new(None, cause).code(DiagnosticCode::Inexact).unplaced(false)
            }
        };
        let is_whole = self.kernel.is_none() && self.converted.is_none();
        let mut warnings: Vec<_> = first_difference.filter(|_| is_whole).map(lost).into_iter().collect();
        let mut copy = (is_whole && doubt::is_doubtful(&module)).then(String::new);
        let printed = source(arch, &module, &labels, &origins, &mut |piece| {
            copy.iter_mut().for_each(|text| text.push_str(piece));
            take(piece);
        });
        warnings.extend(
            copy.filter(|_| warnings.is_empty())
                .and_then(|text| doubt::confirm(&text, input))
                .map(|own| own.unplaced(false)),
        );
        parallel::discard(input.len() / 16, (module, labels));
        Ok(Disassembled { warnings, ..printed })
    }

    fn bare_words<'a>(&self, arch: Arch, words: &'a [u128]) -> impl Iterator<Item = text::Job<'a>> {
        const WORDS_A_JOB: usize = 2048;
        let syntax = self.syntax;
        let runs = words.chunks(WORDS_A_JOB).zip((0..).step_by(WORDS_A_JOB));
        runs.map(move |(run, first)| job(run.len(), move |out| out.bare_words(arch, syntax, first, run)))
    }
}

fn source(
    arch: Arch,
    module: &Module,
    labels: &Labels,
    origins: &[(String, Fingerprint)],
    take: &mut dyn FnMut(&str),
) -> Disassembled {
    let fingerprint = &LazyLock::new(|| {
        labels
            .functions
            .iter()
            .fold(Fingerprint::EMPTY, |hash, own| code_fingerprint(arch, hash, own.body.words()))
    });
    let mut frames = Text::new(arch);
    let cies = &frames.cies(&module.functions);
    let layout = LazyLock::new(|| {
        let mut out = Text::new(arch);
        module.layout.iter().for_each(|layout| out.layout(layout, &module.functions));
        out.text
    });
    // The layout comes last, but is begun first, so that no thread is left alone with it.
    let ahead = job(module.functions.len(), |_| _ = LazyLock::force(&layout));
    let (mut jobs, mut last) = (vec![job(0, |out| header(out, arch, module, origins)), ahead], Vec::new());
    for section in &module.sections {
        let cost = section.bytes.len() / 16;
        match data::as_variables(module, section, labels) {
            Some(all) => jobs.push(job(cost, move |out| out.variables(module, section, labels, &all))),
            None => last.push(job(cost, move |out| out.section(module, section, labels, **fingerprint))),
        }
    }
    jobs.push(job(0, |out| out.text.push_str(&frames.text)));
    for ((function, own), needs) in
        module.functions.iter().zip(&labels.functions).zip(callee_needs(arch, module))
    {
        jobs.push(job(own.body.len(), move |out| out.function(module, function, own, labels, cies, &needs)));
    }
    jobs.append(&mut last);
    jobs.push(job(0, |out| out.text.push_str(&layout)));
    text::print(arch, &jobs, take)
}

fn header(out: &mut Text, arch: Arch, module: &Module, origins: &[(String, Fingerprint)]) {
    let Target { compute, abi, toolkit, relocatable, .. } = module.target;
    line!(out, ".compute_{compute}\n.{arch}\n.abi {abi}\n.toolkit {toolkit}");
    if relocatable {
        line!(out, ".relocatable");
    }
    if let Some(tool) = &module.tool {
        let strings = [&tool.name, &tool.version, &tool.build, &tool.options]
            .into_iter()
            .chain(Some(&tool.output).filter(|output| !output.is_empty()));
        line!(out, ".tool {}", text::joined(strings.map(|string| Quoted(string))));
    }
    for record in &module.compat {
        out.record(
            "compat",
            record,
            if record.code == attribute_code::COMPAT_SPECIFIC {
                " # follows the `a` of the architecture"
            } else {
                ""
            },
        );
    }
    module.attributes.iter().for_each(|record| out.record("attribute", record, ""));
    origins
        .iter()
        .for_each(|(name, fingerprint)| line!(out, ".origin {}, {:#018x}", Name(name), fingerprint.0));
    out.loose_symbols(module);
}
