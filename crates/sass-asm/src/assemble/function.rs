//! The directives inside a function.

use cubin_write::attribute::{self, Attribute, Form, Value, Word};
use cubin_write::{Function, Home, Name, Offset, Place, Resources, Shared, Symbol, binding, kind};

use sass_syntax::{Expression, Node, Span};

use super::arguments::{self, Arguments, LabelUse, fit, label_use, number, word_or_number};
use super::code::{Code, Opening, Pinned, Reorderable};
use super::session::{Block, Session};
use crate::diagnostic::{Outcome, Problem};
use crate::diagnostic_code::DiagnosticCode;
use crate::spelling::{BINDINGS, END};

/// What code is called if the text gives it no name.
const UNNAMED: &str = "kernel";

/// The directives that a finding may be about.
const BOUNDS: [&str; 5] = ["max_registers", "threads", "max_threads", "shared", "barriers"];

pub fn resource<'a>(resources: &'a mut Resources, name: &str) -> Option<&'a mut Option<u32>> {
    match name {
        "registers" => Some(&mut resources.registers),
        "stack" => Some(&mut resources.stack),
        "min_stack" => Some(&mut resources.min_stack),
        "max_stack" => Some(&mut resources.max_stack),
        _ => None,
    }
}

impl<'s> Session<'s> {
    pub(super) fn open_function(
        &mut self,
        name: Name,
        kernel: bool,
        opening: Opening,
        span: Span,
    ) -> Outcome {
        let function =
            Function { name: name.clone(), kernel, binding: binding::GLOBAL, ..Function::default() };
        let code = Code::new(self.settle(span)?, function, opening, span);
        self.open(Block::Function(Box::new(code)));
        match self.function_names.insert(name.clone()) {
            true => Ok(()),
            false => Err(Problem::new(span, format!("`{name}` is defined twice"))),
        }
    }

    /// The function that a line of code belongs to. Code at the start of a text is a kernel of its own.
    #[inline]
    pub(super) fn code(&mut self, span: Span) -> Outcome<&mut Code<'s>> {
        if matches!(self.block, Block::Header) {
            let name = self.options.kernel_name.as_deref().unwrap_or(UNNAMED);
            self.open_function(cubin_write::name_of(name.as_bytes()), true, Opening::Code, span)?;
            if !self.options.raw && self.host.is_none() {
                self.warn(
                    DiagnosticCode::ChosenDeclaration,
                    span,
                    format!(
                        "this code is in no `.kernel:`, so it becomes the kernel `{name}`, with no parameters"
                    ),
                );
            }
        }
        match &mut self.block {
            Block::Function(code) => Ok(code),
            _ => Err(Problem::new(
                span,
                "this is code, and the block that it stands in is not a `.kernel:` or a `.function:`",
            )),
        }
    }

    /// `LABEL` or `LABEL+N`.
    pub(super) fn label(&mut self, expression: &Expression<'s>) -> Outcome<Place> {
        let LabelUse { name, addend, span } = label_use(expression)?;
        Ok(self.place(name, addend, span))
    }

    pub(super) fn function_directive(
        &mut self,
        code: &mut Code<'s>,
        name: &str,
        arguments: &mut Arguments<'_, 's>,
    ) -> Outcome<bool> {
        let (function, head) = (&mut code.function, arguments.head.span);
        if let Some(&bound) = BOUNDS.iter().find(|&&own| own == name) {
            code.declarations.insert(bound, head);
        }
        match name {
            "registers" => function.resources.registers = Some(arguments.number::<u8>()?.into()),
            "barriers" => {
                code.barriers = Some(arguments.number().and_then(|count: u8| {
                    if count > 0x7f { Err(Problem::new(head, "there are 16 barriers")) } else { Ok(count) }
                })?)
            }
            "shared" if matches!(arguments.peek(), Some(Node::Name(_))) => {
                code.names.declare_shared(self.module.target, function, arguments)?
            }
            "shared" if code.names.has_shared() => {
                return Err(Problem::new(
                    head,
                    "this kernel's shared memory has names, so its size follows from those",
                ));
            }
            "shared" => {
                let size = arguments.number::<u32>()?.into();
                function.shared = Some(Shared {
                    size,
                    align: if arguments.is_empty() { 16 } else { self.padded_alignment(arguments)? },
                });
            }
            "align" => function.align = Some(self.padded_alignment(arguments)?),
            "linkage" => {
                function.binding = word_or_number(arguments.next("`local`, `global` or `weak`")?, BINDINGS)?
            }
            "unpadded" => code.is_unpadded = true,
            "unchecked_registers" => code.is_count_unchecked = true,
            "without" => code.without.push(super::layout::attribute_code(arguments)?),
            "param" => super::parameter::declare(self.module.target, code, arguments)?,
            "file" => code.locations.get_or_insert_default().declare_file(arguments)?,
            "inlined" => code.locations.get_or_insert_default().declare_call(arguments)?,
            "reg" => code.names.declare_registers(arguments)?,
            "schedule" | "end_schedule" => {
                let here = code.body.len();
                match (code.reorderable.last_mut().filter(|lines| !lines.is_ended), name) {
                    (None, "schedule") => code.reorderable.push(Reorderable {
                        positions: here..here,
                        followers: Vec::new(),
                        is_ended: false,
                        span: head,
                    }),
                    (Some(lines), "end_schedule") => (lines.positions.end, lines.is_ended) = (here, true),
                    (Some(lines), _) => {
                        return Err(Problem::new(head, "a `.schedule` is open already")
                            .related(lines.span, "it starts here"));
                    }
                    (None, _) => return Err(Problem::new(head, "no `.schedule` is open")),
                }
            }
            "subroutine" => self.subroutine(code, arguments)?,
            "symbol" => {
                let here = self.place(&*function.name, code.arch.place(code.body.len()) as i64, head);
                self.symbol(arguments, Home::Code(function.name.clone()), Offset::Place(here))?;
            }
            "pin" => {
                let pinned = arguments::word(
                    arguments.next("what it pins")?,
                    &[("code", Pinned::Code), ("subroutines", Pinned::Subroutines)],
                )?;
                code.pins.push((pinned, arguments.number()?, head));
            }
            "original" => code.original = Some(arguments.number()?),
            "attribute" => function.attributes.push(self.attribute(arguments)?),
            "frame" => function.frames.push(self.frame(arguments)?),
            "cfi" => {
                let frame = function
                    .frames
                    .last_mut()
                    .ok_or_else(|| Problem::new(head, "`.cfi` needs a `.frame` before it"))?;
                frame.steps.extend(arguments.each(|arguments| self.step(arguments))?);
            }
            _ => match resource(&mut function.resources, name) {
                Some(resource) => *resource = Some(arguments.word()?),
                None => return self.named_attribute(function, name, arguments),
            },
        }
        Ok(true)
    }

    fn named_attribute(
        &mut self,
        function: &mut Function,
        name: &str,
        arguments: &mut Arguments<'_, 's>,
    ) -> Outcome<bool> {
        let Some((code, form)) = attribute::by_name(name) else { return Ok(false) };
        let value = match form {
            Form::Flag => Value::Flag(0),
            Form::Byte => Value::Byte(arguments.number::<u8>()?.into()),
            Form::Short => Value::Short(arguments.number()?),
            Form::Words(Some(count)) => {
                Value::Words((0..count).map(|_| arguments.word().map(Word::Number)).collect::<Outcome<_>>()?)
            }
            Form::Words(None) | Form::Symbols => {
                Value::Words(arguments.each(|arguments| self.attribute_word(arguments))?)
            }
            Form::Marks(_) => {
                return Err(Problem::new(
                    arguments.head.span,
                    format!("`.{name}` stands on its instruction's line, before the `;`"),
                ));
            }
            Form::Derived => return Ok(false),
        };
        if function.attributes.iter().any(|earlier| earlier.code == code) {
            return Err(Problem::new(arguments.head.span, format!("this function has `.{name}` already")));
        }
        function.attributes.push(Attribute { code, value });
        Ok(true)
    }

    /// A subroutine lasts until the next one, or to the end of the padding.
    fn subroutine(&mut self, code: &mut Code<'s>, arguments: &mut Arguments<'_, 's>) -> Outcome {
        let mut symbol = Symbol::new(
            arguments.name()?,
            kind::FUNCTION,
            binding::LOCAL,
            Home::Code(code.function.name.clone()),
        );
        let span = arguments.last;
        self.define(&symbol.name, span)?;
        while let Some((key, value)) = arguments.keyword()? {
            match resource(&mut symbol.resources, key.value) {
                Some(resource) => *resource = Some(fit(number(value)?, value.span)?),
                None if key.value == "bind" => symbol.binding = word_or_number(value, BINDINGS)?,
                None => {
                    return Err(Problem::new(
                        key.span,
                        "a subroutine has `bind`, `registers`, `stack`, `min_stack` and `max_stack`",
                    ));
                }
            }
        }
        let start = code.body.add_label(code.body.len());
        code.body.add_subroutine(start);
        code.entries.insert(symbol.name.clone(), start);
        (symbol.start, symbol.extent) =
            (Offset::Place(self.place(&*symbol.name, 0, span)), Offset::Place(self.place(END, 0, span)));
        if let Some(&before) = code.subroutines.last() {
            self.module.symbols[before].extent = symbol.start;
        }
        code.subroutines.push(self.module.symbols.len());
        self.module.symbols.push(symbol);
        Ok(())
    }
}
