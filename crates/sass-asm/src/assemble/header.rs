//! Directives of the whole module: its target, its symbols, and those that start a block.

use cubin_write::attribute::{self, Attribute, Form, Value, Word};
use cubin_write::convention::names;
use cubin_write::{Fingerprint, Home, Layout, Offset, Symbol, Target, Tool, binding, kind};
use sass_encode::{Arch, Variant};
use sass_syntax::{Expression, Node, Span};

use super::arguments::{self, Arguments, fit, has_name, number, word_or_number};
use super::code::Opening;
use super::data_block::{Data, Space};
use super::session::{Block, Session};
use crate::diagnostic::{Outcome, Problem};
use crate::spelling::{BINDINGS, SYMBOL_TYPES};

/// Each kind of block, as a message names it, with its directives.
const DIRECTIVES: [(&str, &str); 6] = [
    (
        "before the first kernel or variable",
        "sm_NN compute_NN abi toolkit relocatable tool compat attribute origin",
    ),
    (
        "anywhere",
        "kernel function global constant constant2 section cie layout symbol extern equ include macro rept if error",
    ),
    (
        "after `.kernel:` or `.function:`",
        "registers stack min_stack max_stack shared barriers param reg linkage subroutine unpadded unchecked_registers without schedule end_schedule frame cfi file inlined pin original inst",
    ),
    (
        "after `.global:`, `.constant:` or `.section:`",
        "align offset zero byte short word quad float double ascii hex reloc type flags entry_size unit row advance skip_lines end_rows",
    ),
    ("after `.cie:`", "return_address"),
    (
        "after `.layout`",
        "sections symbols section_strings symbol_strings records attributes order odd_frame headers_first gap segments set mercury mercury_section alias space",
    ),
];

pub fn directive_names<'a>() -> impl Iterator<Item = &'a str> {
    let attributes = attribute::KNOWN
        .iter()
        .filter(|row| !matches!(row.2, Form::Marks(_) | Form::Derived))
        .map(|row| row.1);
    DIRECTIVES.iter().flat_map(|row| row.1.split(' ')).chain(attributes)
}

pub fn home_of(name: &str) -> Option<String> {
    let row = DIRECTIVES
        .iter()
        .find(|row| row.1.split(' ').any(|known| known == name))
        .or(attribute::by_name(name).map(|_| &DIRECTIVES[2]));
    row.map(|row| format!("`.{name}` stands {}", row.0))
}

impl<'s> Session<'s> {
    pub(super) fn set_architecture(&mut self, name: &str, span: Span) -> Outcome {
        let arch: Arch = name
            .parse()
            .map_err(|error: sass_encode::UnknownArch| Problem::new(span, error.to_string()))
            .inspect_err(|_| self.header.is_hopeless = true)?;
        match self.arch.or(self.header.arch) {
            Some(earlier) if earlier.number() != arch.number() => {
                self.header.is_hopeless = true;
                Err(Problem::new(
                    span,
                    format!("the text so far is for {earlier}, and one cubin has one architecture"),
                )
                .help(
                    self.listing.start.map(|_| "choose among a listing's images with `--arch`".to_string()),
                ))
            }
            Some(_) => Ok(()),
            None => {
                self.header.arch = Some(arch);
                match self.options.arch.filter(|given| given.number() != arch.number()) {
                    Some(given) if self.host.is_none() => {
                        Err(Problem::new(span, format!("the text is for {arch}, and {given} was chosen"))
                            .help("leave out `--arch`, or delete this line".to_string()))
                    }
                    _ => Ok(()),
                }
            }
        }
    }

    /// The architecture. From here on the target cannot change.
    pub(super) fn settle(&mut self, span: impl Into<Option<Span>>) -> Outcome<Arch> {
        if let Some(arch) = self.arch {
            return Ok(arch);
        }
        let (header, span) = (&mut self.header, span.into());
        header.is_hopeless = true;
        let unnamed = || {
            Problem::new(span, "the text has not named its architecture")
                .help("start it with a line such as `.sm_86`, or pass `--arch`".to_string())
        };
        let arch = header.arch.or(self.options.arch).ok_or_else(unnamed)?;
        let abi = header.abi.or(self.options.abi);
        if !matches!((abi, arch.number()), (None | Some(8), _) | (Some(7), ..100)) {
            return Err(Problem::new(span, "the ABI version is 7 or 8, and 8 from sm_100 on"));
        }
        let usual = Target::new(arch.number(), arch.variant() == Variant::Specific, abi);
        let (compute, toolkit) =
            (header.compute.unwrap_or(usual.compute), header.toolkit.unwrap_or(usual.toolkit));
        self.module.target = Target { compute, toolkit, relocatable: header.relocatable, ..usual };
        if let Some(host) = self.host.map(|host| host.module.target) {
            if host.sm != arch.number() {
                return Err(Problem::new(
                    span,
                    format!("the text is for {arch}, and the image for sm_{}", host.sm),
                ));
            }
            self.module.target = host;
        }
        header.is_hopeless = false;
        Ok(*self.arch.insert(arch))
    }

    pub(super) fn header_directive(
        &mut self,
        name: &str,
        arguments: &mut Arguments<'_, 's>,
    ) -> Outcome<bool> {
        match name {
            "abi" => self.header.abi = Some(arguments.number()?),
            "toolkit" => self.header.toolkit = Some(arguments.number()?),
            "relocatable" => self.header.relocatable = true,
            "tool" => {
                let (name, version, build, options) =
                    (arguments.name()?, arguments.name()?, arguments.name()?, arguments.name()?);
                let output = if arguments.is_empty() { String::new() } else { arguments.name()? };
                self.module.tool = Some(Tool { name, version, build, options, output });
            }
            "origin" => {
                let (name, fingerprint) = (arguments.name()?, Fingerprint(arguments.number()?));
                self.origins.insert(name, fingerprint);
            }
            "compat" => {
                let record = self.attribute(arguments)?;
                self.module.compat.push(record);
            }
            "attribute" => {
                let record = self.attribute(arguments)?;
                self.module.attributes.push(record);
            }
            _ => match name
                .strip_prefix("compute_")
                .and_then(|number| number.trim_end_matches(['a', 'f']).parse::<u8>().ok())
            {
                Some(number) => self.header.compute = Some(number.into()),
                None => return Ok(false),
            },
        }
        Ok(true)
    }

    /// `CODE, flag`, `CODE, byte, N`, `CODE, short, N` or `CODE, words, …`.
    pub(super) fn attribute(&mut self, arguments: &mut Arguments<'_, 's>) -> Outcome<Attribute> {
        let code = arguments.number()?;
        let forms = [
            ("flag", Form::Flag),
            ("byte", Form::Byte),
            ("short", Form::Short),
            ("words", Form::Words(None)),
        ];
        let value = match arguments::word(arguments.next("a format")?, &forms)? {
            Form::Flag => Value::Flag(if arguments.is_empty() { 0 } else { arguments.number()? }),
            Form::Byte => Value::Byte(arguments.number()?),
            Form::Short => Value::Short(arguments.number()?),
            _ => Value::Words(arguments.each(|arguments| self.attribute_word(arguments))?),
        };
        Ok(Attribute { code, value })
    }

    pub(super) fn attribute_word(&mut self, arguments: &mut Arguments<'_, 's>) -> Outcome<Word> {
        match arguments.next_if(|node| matches!(node, Node::Name(_) | Node::String(_))) {
            Some(name) => self.symbol_use(name).map(Word::Symbol),
            None => arguments.word().map(Word::Number),
        }
    }

    pub(super) fn symbol_use(&mut self, expression: &Expression<'s>) -> Outcome<String> {
        let name = arguments::name(expression)?.into_owned();
        self.uses.push((name.clone(), expression.span));
        Ok(name)
    }

    pub(super) fn module_directive(
        &mut self,
        name: &str,
        arguments: &mut Arguments<'_, 's>,
    ) -> Outcome<bool> {
        let head = arguments.head.span;
        match name {
            "symbol" => self.symbol(arguments, Home::Reserved(0), Offset::Number(0))?,
            "extern" => {
                let name = arguments.name()?;
                self.define(&name, arguments.last)?;
                self.module.symbols.push(Symbol::new(
                    name,
                    kind::FUNCTION,
                    binding::GLOBAL,
                    Home::Reserved(0),
                ));
            }
            "kernel" | "function" => {
                let function = arguments.name()?;
                self.open_function(function, name == "kernel", Opening::Directive, arguments.last)?;
            }
            "global" | "constant" | "constant2" | "section" => {
                let own = arguments.name()?;
                self.settle(head)?;
                let (own, space) = match name {
                    "global" => (own, Space::Global),
                    "constant" => (own, Space::Constant),
                    "constant2" => {
                        self.uses.push((own.clone(), arguments.last));
                        (format!("{}{own}", names::TABLES), Space::Section)
                    }
                    _ => (own, Space::Section),
                };
                self.open(Block::Data(Box::new(Data::new(self.module.target, &own, space))));
                if space != Space::Section {
                    self.define(&own, arguments.last)?;
                }
            }
            "cie" => {
                let Node::Name(name) = arguments.next("a name")?.value else {
                    return Err(Problem::new(arguments.last, "expected a name"));
                };
                self.open(Block::Cie(name));
                if self.cies.insert(name, Default::default()).is_some() {
                    return Err(Problem::new(arguments.last, format!("`{name}` is defined twice")));
                }
            }
            "layout" => {
                self.open(Block::Layout);
                self.module.layout.get_or_insert_with(Layout::default);
            }
            _ if name.starts_with("sm_") => self.set_architecture(name, head)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// `.symbol NAME, key=value, …`. Without `section` and `value` it stands at `start` in `home`.
    pub(super) fn symbol(&mut self, arguments: &mut Arguments<'_, 's>, home: Home, start: Offset) -> Outcome {
        let mut symbol =
            Symbol { start, ..Symbol::new(arguments.name()?, kind::OBJECT, binding::LOCAL, home) };
        self.define(&symbol.name, arguments.last)?;
        while let Some((key, value)) = arguments.keyword()? {
            let in_code = matches!(symbol.home, Home::Code(_));
            let whole = || {
                number(value).and_then(|number| {
                    fit::<u64>(number, value.span).map(|number| number as i64).or(fit(number, value.span))
                })
            };
            match key.value {
                "type" => symbol.kind = word_or_number(value, SYMBOL_TYPES)?,
                "bind" => symbol.binding = word_or_number(value, BINDINGS)?,
                "other" => symbol.other = fit(number(value)?, value.span)?,
                "section" if has_name(value) && !in_code => {
                    symbol.home = Home::Section(arguments::name(value)?.into())
                }
                "section" if !in_code => symbol.home = Home::Reserved(fit(number(value)?, value.span)?),
                "value" if in_code && has_name(value) => symbol.start = Offset::Place(self.label(value)?),
                "end" if in_code => symbol.extent = Offset::Place(self.label(value)?),
                "value" => symbol.start = Offset::Number(whole()?),
                "size" => symbol.extent = Offset::Number(whole()?),
                other => match super::function::resource(&mut symbol.resources, other) {
                    Some(resource) => *resource = Some(fit(number(value)?, value.span)?),
                    None => {
                        return Err(Problem::new(
                            key.span,
                            "a symbol has `type`, `bind`, `other`, `value`, `size`, and `end` in code or `section` elsewhere",
                        ));
                    }
                },
            }
        }
        self.module.symbols.push(symbol);
        Ok(())
    }
}
