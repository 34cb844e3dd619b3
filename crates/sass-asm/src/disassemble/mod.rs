//! A cubin, or bare words, to text.

mod annotate;
mod code;
mod data;
mod extract;
mod flow;
mod frame;
mod function;
mod graph;
mod labels;
mod layout;
mod symbols;
mod text;

use cubin_write::attribute::code as attribute_code;
use cubin_write::{Fingerprint, Function, Module, Target};
use sass_encode::{Arch, Syntax};

use crate::derive::{architecture, code_fingerprint};
use crate::{Diagnostic, Error, Location};
pub(crate) use code::printed_length;
pub(crate) use extract::missing_function;
pub(crate) use labels::{Labelled, Labels};
use text::{Name, Quoted, Text, line};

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
    drops_layout: bool,
}

/// What a [`Disassembler`] makes.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct Disassembled {
    /// The text.
    pub text: String,
    /// How many instructions the input has, with its padding.
    pub instructions: usize,
    /// How many of them are written `.inst`.
    pub unknown: usize,
    /// How many of them need `.bits`.
    pub with_bits: usize,
    /// What the text does not keep.
    pub warnings: Vec<Diagnostic>,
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

    /// Keeps only this function, and the data that it may use.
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

    pub(crate) fn without_layout(self) -> Self {
        Self { drops_layout: true, ..self }
    }

    /// The text of `input`.
    pub fn disassemble(&self, input: &[u8]) -> Result<Disassembled, Error> {
        if let Some(arch) = self.raw {
            let cut = |offset| {
                Error::at(
                    Location::Offset(offset as u64),
                    format!(
                        "the input ends inside a piece of code, which on {arch} has {} bytes",
                        arch.unit()
                    ),
                )
            };
            let mut out = Text::new(input.len());
            out.bare_words(arch, self.syntax, &arch.unpack(input).map_err(cut)?);
            return Ok(out.finish());
        }
        let (mut module, first_difference) = read(input)?;
        module.layout = module.layout.filter(|_| !self.drops_layout);
        let arch = architecture(module.target)?;
        let code = unpack(arch, &module)?;
        let mut labels = Labels::find(arch, &mut module, code);
        if self.annotates {
            annotate::add_comments(&module, &mut labels, self.kernel.as_deref());
        }
        if let Some(name) = &self.kernel {
            extract::keep_only(&mut module, &mut labels, &cubin_write::name_of(name.as_bytes()))?;
        }
        let mut out = Text::new(input.len());
        if self.draws {
            out.graph(&module, &labels);
            return Ok(out.finish());
        }
        if self.syntax == Syntax::Nvdisasm {
            line!(out, "code for {arch}");
            for (function, Labelled { words, .. }) in module.functions.iter().zip(&labels.functions) {
                line!(out, "\nFunction : {}", Name(&function.name));
                out.bare_words(arch, self.syntax, words);
            }
            return Ok(out.finish());
        }
        source(&mut out, arch, &module, &labels);
        let lost = |offset| {
            Diagnostic::new(
                false,
                Location::Offset(offset),
                "this file is laid out in a way that the text does not keep, so it will not assemble to the same bytes",
            )
        };
        Ok(Disassembled {
            warnings: first_difference.filter(|_| self.kernel.is_none()).map(lost).into_iter().collect(),
            ..out.finish()
        })
    }
}

pub(crate) fn read(cubin: &[u8]) -> Result<(Module, Option<u64>), Error> {
    cubin_write::read(cubin).map_err(crate::container::read_error)
}

/// The words of each function.
pub(crate) fn unpack(arch: Arch, module: &Module) -> Result<Vec<Vec<u128>>, Error> {
    let cut = |function: &Function| {
        Error::at(
            Location::Whole,
            format!("the code of `{}` is not a multiple of {} bytes", function.name, arch.unit()),
        )
    };
    module.functions.iter().map(|function| arch.unpack(&function.code).map_err(|_| cut(function))).collect()
}

fn source(out: &mut Text, arch: Arch, module: &Module, labels: &Labels) {
    let fingerprint = labels
        .functions
        .iter()
        .fold(Fingerprint::EMPTY, |hash, own| code_fingerprint(arch, hash, &own.words));
    header(out, arch, module);
    let others = out.variables(module, labels);
    let cies = out.cies(&module.functions);
    let functions: Vec<_> = module.functions.iter().zip(&labels.functions).collect();
    out.in_parallel(
        &functions,
        |(_, own)| own.words.len(),
        |out, (function, own)| out.function(module, function, own, labels, &cies),
    );
    for section in others {
        out.section(module, section, labels, fingerprint);
    }
    if let Some(layout) = &module.layout {
        out.layout(layout, &module.functions);
    }
}

fn header(out: &mut Text, arch: Arch, module: &Module) {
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
    out.loose_symbols(module);
}
