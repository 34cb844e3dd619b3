//! One line of code: its control code, its annotations and its word.

use std::ops::ControlFlow;

use cubin_write::attribute::{self, Form, code as attribute_code};
use sass_encode::{
    Control, Encoded, File, Flow, Instruction, NAMED_BITS, Part, Pattern, Register, Token, encode,
};
use sass_ir::{Mark, Open, Relocation};
use sass_syntax::{Annotation, ControlCode, Node, Operator, Span, Statement, for_each_statement_in};

use super::arguments::{Arguments, LabelUse, Sum, fit, label_use, number, sum};
use super::code::{Code, MarkTarget, Reference, Symbolic};
use super::listing::Listed;
use super::operands::Origins;
use super::refusal;
use super::repair::Refused;
use super::repeat::{Repeats, Shape};
use super::session::{Block, Session};
use crate::diagnostic::{Outcome, Problem};
use crate::diagnostic_code::DiagnosticCode;
use crate::relocation::Spelling;
use crate::spelling::register_base;

/// What is reused from line to line.
#[derive(Default)]
pub struct Scratch<'s> {
    pub instruction: Instruction<'s>,
    pub origins: Origins<'s>,
    pub repeats: Repeats,
}

/// The control codes to try for a line that has none and stands by itself, safest first. All but the last wait on every scoreboard.
///
/// From sm_70 on, a stall of 0 with `Y` waits for the result, as in code from `ptxas -O0`. That cannot go with
/// `.reuse` and does not exist below sm_70, where the longest stall and a scoreboard take its place.
fn safe_codes(grouped: bool) -> impl Iterator<Item = Control> {
    let waiting = Control { wait: 0x3f, ..Control::IDLE };
    let slow = if grouped {
        Control { stall: 15, ..waiting }
    } else {
        Control { stall: 11, yields: false, ..waiting }
    };
    let scoreboards = [(Some(4), Some(5)), (None, Some(5)), (Some(4), None), (None, None)];
    (!grouped)
        .then_some(waiting)
        .into_iter()
        .chain(scoreboards.map(|(read, write)| Control { read, write, ..slow }))
        .chain([Control::IDLE])
}

impl<'s> Session<'s> {
    pub(super) fn line(
        &mut self,
        statement: &Statement<'s>,
        shape: Option<Shape>,
        scratch: &mut Scratch<'s>,
    ) -> Outcome {
        self.add_word(statement.span, |session, code| session.encode_line(code, scratch, statement, shape))
    }

    pub(super) fn repeated_line(&mut self, statement: &Statement<'s>, scratch: &mut Scratch<'s>) -> Outcome {
        if let (Block::Function(code), Some((word, slot))) =
            (&mut self.block, scratch.repeats.word(statement))
            && code.names.are_none()
        {
            if let Some((slot, label)) = slot.zip(statement.arguments.first()) {
                let value = Symbolic::Name(Spelling::Address, sum(label)?);
                code.references.push(Reference { position: code.body.len(), slot, span: label.span, value });
            }
            code.push(word, statement.span);
            return Ok(());
        }
        let mut outcome = Ok(());
        for_each_statement_in(self.prepared.text(), statement.span, |whole| {
            outcome = whole
                .map_err(Problem::from)
                .and_then(|whole| self.line(whole, Shape::of(statement), scratch));
            ControlFlow::Break(())
        });
        outcome
    }

    fn add_word(
        &mut self,
        span: Span,
        make: impl FnOnce(&mut Self, &mut Code<'s>) -> Outcome<u128>,
    ) -> Outcome {
        self.code(span)?;
        let Block::Function(mut code) = std::mem::take(&mut self.block) else { return Ok(()) };
        let word = make(self, &mut code);
        // A faulty line keeps its place, so that later ones are judged at their own addresses.
        code.push(*word.as_ref().unwrap_or(&0), span);
        self.block = Block::Function(code);
        word.map(drop)
    }

    /// `.inst 0x…`
    pub(super) fn raw_word(
        &mut self,
        arguments: &mut Arguments<'_, 's>,
        annotations: &[Annotation<'s>],
    ) -> Outcome {
        self.add_word(arguments.head.span, |session, code| {
            let (word, mut named) = (bit_pattern(arguments.next("a word")?)?, Instruction::default());
            annotations.iter().try_for_each(|annotation| session.annotation(code, &mut named, annotation))?;
            match word & !code.arch.word_mask(code.body.len()) {
                0 if named == Instruction::default() => Ok(word),
                0 => Err(Problem::new(
                    arguments.last,
                    "`.inst` gives every bit, so it takes no `.bits` or `.batch`",
                )),
                _ => Err(Problem::new(
                    arguments.last,
                    "below sm_70 a word has 64 bits, and its control code at bits 105 to 125",
                )),
            }
        })
    }

    fn encode_line(
        &mut self,
        code: &mut Code<'s>,
        scratch: &mut Scratch<'s>,
        statement: &Statement<'s>,
        shape: Option<Shape>,
    ) -> Outcome<u128> {
        let (arch, index, Scratch { instruction, origins, repeats }) = (code.arch, code.body.len(), scratch);
        let listed = statement.control.is_none().then(|| self.listed_line(code, statement));
        origins.read(code, statement, instruction)?;
        (instruction.batch, instruction.bits, instruction.descriptor) = (0, Pattern::default(), None);
        for annotation in &statement.annotations {
            self.annotation(code, instruction, annotation)?;
        }
        if arch.is_grouped() {
            note_reconvergence(code, instruction, origins);
        }
        let address = listed.as_ref().and_then(|listed| listed.address).unwrap_or(arch.address(index));
        let control = self.control(code, statement, listed.as_ref(), instruction)?;
        let attempt = |instruction: &mut Instruction| {
            let mut with = |control| {
                instruction.control = control;
                encode(arch, address, instruction)
            };
            let Some(control) = control else {
                let mut outcomes = safe_codes(arch.is_grouped()).map(with);
                let first = outcomes.next().expect("there is a safe code");
                return first.or_else(|error| outcomes.find_map(Result::ok).ok_or(error));
            };
            with(control)
        };
        let (descriptor, mut is_repaired) = (instruction.descriptor, false);
        let mut encoded = attempt(instruction)
            .or_else(|error| {
                is_repaired = true;
                Refused { code, statement, instruction, origins }.repair(error, attempt)
            })
            .map_err(|error| refusal::explain(arch, error, statement, instruction, &origins.spans))?;
        if let (Some(_), None, Some(text)) = (descriptor, encoded.descriptor, statement.control) {
            self.warn(DiagnosticCode::NoEffect, text.span, "this instruction has no hidden descriptor, so the first field of its control code says nothing");
        }
        for ((value, span), slot) in origins.symbolic.drain(..).zip(encoded.slots.into_iter().flatten()) {
            code.references.push(Reference { position: index, slot, span, value });
        }
        let hex_is_whole =
            listed.is_some_and(|listed| self.follow_listing(code, &listed, &mut encoded, statement.span));
        let has_choices = !hex_is_whole && self.note_choices(code, instruction, &encoded, &origins.spans);
        let loads_descriptor =
            code.note_descriptor_load(self.module.target, instruction, encoded.word, statement.span);
        let stands_alone = !(has_choices || loads_descriptor || is_repaired || origins.has_names)
            && code.names.are_none()
            && encoded.slots.iter().flatten().count() == statement.arguments.len()
            && descriptor.is_some() == encoded.descriptor.is_some();
        if let Some(shape) = shape.filter(|_| stands_alone) {
            repeats.note(arch, shape, &encoded, descriptor);
        }
        Ok(encoded.word)
    }

    /// The control code to encode a line with, and what is open of it. A line that stands by itself and has none gets none here.
    #[inline]
    fn control(
        &mut self,
        code: &mut Code,
        statement: &Statement,
        listed: Option<&Listed>,
        instruction: &mut Instruction,
    ) -> Outcome<Option<Control>> {
        // Until the function is scheduled. A batch number needs `Y`, and `.reuse` cannot have it.
        let open = Control {
            stall: 1,
            yields: instruction.batch != 0 || instruction.bits.mask >> 122 != 0,
            ..Control::IDLE
        };
        Ok(Some(match (statement.control, listed.and_then(|listed| listed.control)) {
            (Some(text), _) => {
                let ControlCode { descriptor, wait, read, write, yields, stall, is_open } =
                    ControlCode::parse(text)?;
                instruction.descriptor = descriptor;
                if is_open {
                    code.next.open = if stall > 1 { Open::LongerStall } else { Open::Stall };
                    Control { wait, read, write, yields: open.yields || stall > 11, stall: stall.max(1) }
                } else {
                    Control { wait, read, write, yields, stall }
                }
            }
            (None, Some(control)) => control,
            (None, None) if self.options.has_lone_lines => {
                code.has_safe_code = true;
                return Ok(None);
            }
            (None, None) => {
                if self.listing.start.is_some() || listed.is_some_and(|listed| listed.address.is_some()) {
                    self.listing.filled.note(statement.span);
                }
                code.next.open = Open::All;
                open
            }
        }))
    }

    /// Notes the bits that the text has left unsaid, and returns whether there are any.
    fn note_choices(
        &mut self,
        code: &mut Code,
        instruction: &Instruction,
        encoded: &Encoded,
        spans: &[Span],
    ) -> bool {
        let descriptor = encoded.descriptor.filter(|_| instruction.descriptor.is_none());
        code.without_descriptor.extend(descriptor.map(|start| (code.body.len(), start)));
        let nan = instruction
            .parts
            .iter()
            .position(|part| matches!(part, Part::Decimal(text) if text.ends_with('N')));
        nan.into_iter().for_each(|part| self.listing.nans.note(spans[part]));
        descriptor.is_some() || nan.is_some()
    }

    fn annotation(
        &mut self,
        code: &mut Code<'s>,
        instruction: &mut Instruction,
        annotation: &Annotation<'s>,
    ) -> Outcome {
        let name = &annotation.name.value[1..];
        let mut arguments = Arguments::new(annotation.name, &annotation.arguments);
        match (name, attribute::by_name(name)) {
            ("batch", _) => instruction.batch = arguments.number()?,
            ("bits", _) => {
                let pair = arguments.next("`MASK=VALUE`")?;
                let Node::Binary(Operator::Assign, sides) = &pair.value else {
                    return Err(Problem::new(pair.span, "expected `MASK=VALUE`"));
                };
                let bits = Pattern { mask: bit_pattern(&sides[0])?, value: bit_pattern(&sides[1])? };
                if bits.value & !bits.mask != 0 || !bits.agrees(instruction.bits) {
                    return Err(Problem::new(
                        sides[1].span,
                        "this value has bits outside its mask, or contradicts an earlier one",
                    ));
                }
                instruction.bits = instruction.bits.with(bits);
            }
            _ if NAMED_BITS.iter().any(|row| row.0 == name) => {
                let is_own =
                    |row: &&(&str, &str, Pattern)| (row.0, row.1) == (name, instruction.mnemonic.text());
                let row = NAMED_BITS.iter().find(is_own).filter(|row| row.2.agrees(instruction.bits));
                let row = row.ok_or_else(|| {
                    Problem::new(annotation.name.span, format!("this instruction cannot have `.{name}`"))
                })?;
                instruction.bits = instruction.bits.with(row.2);
            }
            ("reloc", _) => {
                let mut entry = self.stated_relocation(0, &mut arguments)?;
                let byte: i8 = if arguments.is_empty() { 0 } else { arguments.number()? };
                entry.offset = byte as u64;
                code.next.relocations_mut().push(Relocation { entry, target: None });
            }
            ("allow", _) => {
                let first = arguments.next("a code, as in `.allow(short-stall)`")?;
                for name in [first].into_iter().chain(arguments.each(|arguments| arguments.next("a code"))?) {
                    code.allowed.insert((code.body.len(), self.diagnostic_code(name)?));
                }
            }
            ("follows", _) => {
                let lines = code.reorderable.last_mut().filter(|lines| !lines.is_ended);
                let outside = || {
                    Problem::new(
                        annotation.name.span,
                        "outside a `.schedule`, every line follows the one before it",
                    )
                };
                lines.ok_or_else(outside)?.followers.push(code.body.len());
            }
            ("loc", _) => code.locations.get_or_insert_default().locate(code.body.len(), &mut arguments)?,
            ("unlisted", _) => code.next.is_unlisted = true,
            (_, Some((attribute_code::TARGETS, _))) => {
                let kind = arguments
                    .next_if(|node| matches!(node, Node::Number(_)))
                    .map_or(Ok(0), |kind| fit(number(kind)?, kind.span))?;
                let labels = arguments.each(|arguments| label_use(arguments.next("a label")?))?;
                list_targets(code, kind, labels);
            }
            (_, Some((attribute, Form::Marks(count)))) => {
                let values: Vec<u32> = arguments.each(|arguments| mark_value(attribute, arguments))?;
                // ptxas 11.8 gives no masks below sm_70. A barrier's kind alone gets its address from the instruction.
                let is_short = matches!(
                    (attribute, values.len()),
                    (attribute_code::COOP_GROUP, 0) | (attribute_code::MBARRIER, 1)
                );
                if values.len() != count && !is_short {
                    return Err(Problem::new(
                        annotation.name.span,
                        format!("`.{name}` takes {count} numbers"),
                    ));
                }
                code.next.marks_mut().push(Mark { code: attribute, values, targets: Vec::new() });
            }
            _ => {
                let marks =
                    attribute::KNOWN.iter().filter(|row| matches!(row.2, Form::Marks(_))).map(|row| row.1);
                let problem = Problem::new(
                    annotation.name.span,
                    format!("`.{name}` is no annotation; a modifier has no blank before it"),
                );
                return Err(problem.suggest(
                    name,
                    marks.chain(["allow", "batch", "bits", "follows", "loc", "reloc", "unlisted"]),
                ));
            }
        }
        arguments.end()
    }
}

/// A number of up to 128 bits.
fn bit_pattern(expression: &sass_syntax::Expression) -> Outcome<u128> {
    let wide = if let Node::Number(text) = expression.value {
        text.strip_prefix("0x").and_then(|digits| u128::from_str_radix(digits, 16).ok())
    } else {
        None
    };
    wide.map_or_else(|| fit(number(expression)?, expression.span), Ok)
}

/// A number, or a register where the attribute names one.
fn mark_value(attribute: u8, arguments: &mut Arguments) -> Outcome<u32> {
    let Some(base) = register_base(attribute) else { return arguments.word() };
    match arguments.next_if(|node| matches!(node, Node::Name(_))).map(|next| &next.value) {
        Some(Node::Name(name)) => Register::parse(name)
            .filter(|register| register.file == File::R && register.number < 255)
            .map(|register| base + u32::from(register.number))
            .ok_or_else(|| Problem::new(arguments.last, "expected an `R` register")),
        _ => arguments.word(),
    }
}

/// Marks the line that is being read with the places that it may go to.
fn list_targets(code: &mut Code, kind: u32, labels: Vec<LabelUse>) {
    let (position, mark) = (code.body.len(), code.next.marks().len());
    code.next.marks_mut().push(Mark {
        code: attribute_code::TARGETS,
        values: vec![kind],
        targets: Vec::new(),
    });
    code.mark_targets.extend(labels.into_iter().map(|label| MarkTarget { position, mark, label }));
}

/// Below sm_70, the end of a divergent arm or of a loop may carry the label that it goes to. That is not encoded, but listed in an attribute.
fn note_reconvergence(code: &mut Code, instruction: &mut Instruction, origins: &mut Origins) {
    if let (
        [.., Part::Operand { .. }, Part::Symbolic(_)],
        [(Symbolic::Name(_, Sum { name: Some(label), label: None, addend }), span)],
    ) = (&instruction.parts[..], &origins.symbolic[..])
        && matches!(instruction.mnemonic.plain_effects().flow, Flow::Pop(Token::Sync | Token::Break))
    {
        list_targets(code, 0, vec![LabelUse { name: label.to_string(), addend: *addend, span: *span }]);
        instruction.parts.truncate(instruction.parts.len() - 2);
        origins.spans.truncate(instruction.parts.len());
        origins.symbolic.clear();
    }
}
