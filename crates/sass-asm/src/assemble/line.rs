//! One line of code: its control code, its annotations and its word.

use cubin_write::attribute::{self, Form, Mark, code as attribute_code};
use sass_encode::{Control, Encoded, File, Instruction, Part, Pattern, Register, encode};
use sass_sched::Unwritten;
use sass_syntax::{Annotation, ControlCode, Node, Operator, Span, Statement};

use super::arguments::{Arguments, Sum, fit, number};
use super::code::{Code, Later, Pending};
use super::operands::Origins;
use super::repeat::{Repeats, Shape};
use super::{Block, Run, refusal};

use crate::diagnostic::{Outcome, Problem};
use crate::spelling::register_base;

/// Where sm_80 to sm_89 keep the memory descriptor in bank 0.
const DESCRIPTOR_ADDRESS: i128 = 0x118;

/// What is reused from line to line.
#[derive(Default)]
pub struct Scratch<'s> {
    pub instruction: Instruction<'s>,
    pub origins: Origins<'s>,
    pub repeats: Repeats,
}

/// The control codes to try for a line that has none and stands by itself, safest first. All but the last wait on every barrier.
///
/// From sm_70 on, a stall of 0 with `Y` waits for the result, as in code from `ptxas -O0`. That cannot go with
/// `.reuse` and does not exist below sm_70, where the longest stall and a barrier take its place.
fn safe_codes(grouped: bool) -> impl Iterator<Item = Control> {
    let waiting = Control { wait: 0x3f, ..Control::IDLE };
    let slow = if grouped {
        Control { stall: 15, ..waiting }
    } else {
        Control { stall: 11, yields: false, ..waiting }
    };
    let barriers = [(Some(4), Some(5)), (None, Some(5)), (Some(4), None), (None, None)];
    (!grouped)
        .then_some(waiting)
        .into_iter()
        .chain(barriers.map(|(read, write)| Control { read, write, ..slow }))
        .chain([Control::IDLE])
}

impl<'s> Run<'s> {
    pub(super) fn line(
        &mut self,
        statement: &Statement<'s>,
        shape: Option<Shape>,
        scratch: &mut Scratch<'s>,
    ) -> Outcome {
        self.add_word(statement.span, |run, code| run.encode_line(code, scratch, statement, shape))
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
        self.add_word(arguments.head.span, |run, code| {
            let (word, mut named) = (bit_pattern(arguments.next("a word")?)?, Instruction::default());
            annotations.iter().try_for_each(|annotation| run.annotation(code, &mut named, annotation))?;
            match word & !code.arch.word_mask(code.words.len()) {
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
        let (arch, index, Scratch { instruction, origins, repeats }) = (code.arch, code.words.len(), scratch);
        let listed = statement.control.is_none().then(|| self.listed_line(code, statement));
        origins.read(code, statement, instruction)?;
        (instruction.batch, instruction.bits, instruction.descriptor) = (0, Pattern::default(), None);

        for annotation in &statement.annotations {
            self.annotation(code, instruction, annotation)?;
        }
        if arch.is_grouped() {
            self.note_reconvergence(code, instruction, origins);
        }
        let address = listed.as_ref().and_then(|listed| listed.address).unwrap_or(arch.address(index));
        // Until the function is scheduled. A batch number needs `Y`, and `.reuse` cannot have it.
        let open = Control {
            stall: 1,
            yields: instruction.batch != 0 || instruction.bits.mask >> 122 != 0,
            ..Control::IDLE
        };
        let mut attempt = |control| {
            instruction.control = control;
            encode(arch, address, instruction)
        };
        let (mut descriptor, address_is_listed) =
            (None, listed.as_ref().is_some_and(|listed| listed.address.is_some()));
        let encoded = match (statement.control, listed.as_ref().and_then(|listed| listed.word)) {
            (Some(text), _) => {
                let ControlCode { descriptor: written, wait, read, write, yields, stall } =
                    ControlCode::parse(text)?;
                let control = stall.map_or(Control { wait, read, write, ..open }, |stall| Control {
                    wait,
                    read,
                    write,
                    yields,
                    stall,
                });
                code.unwritten.extend(stall.is_none().then_some(Unwritten::Stall));
                (instruction.descriptor, instruction.control, descriptor) = (written, control, written);
                encode(arch, address, instruction)
            }
            (None, Some(word)) => attempt(Control::of(word | Control::seventh_barriers(word))),
            (None, None) if !self.options.has_lone_lines => {
                if self.listing.start.is_some() || address_is_listed {
                    self.listing.filled.note(statement.span);
                }
                code.unwritten.push(Unwritten::All);
                attempt(open)
            }
            (None, None) => {
                let mut outcomes = safe_codes(arch.is_grouped()).map(attempt);
                let first = outcomes.next().expect("there is a safe code");
                first.or_else(|error| outcomes.find_map(Result::ok).ok_or(error))
            }
        };
        let mut encoded =
            encoded.map_err(|error| refusal::explain(arch, error, statement, instruction, &origins.spans))?;
        if let (Some(_), None, Some(text)) = (descriptor, encoded.descriptor, statement.control) {
            self.warn(Problem::new(text.span, "this instruction has no hidden descriptor, so the first field of its control code says nothing"));
        }
        for ((value, span), slot) in origins.later.drain(..).zip(encoded.slots.into_iter().flatten()) {
            code.pending.push(Pending { index, slot, span, value });
        }
        let hex_is_whole =
            listed.is_some_and(|listed| self.follow_listing(code, &listed, &mut encoded, statement.span));
        let has_choices =
            !hex_is_whole && self.note_choices(code, instruction, &encoded, &origins.spans, statement.span);
        let loads_descriptor = note_descriptor_load(code, instruction, statement.span)?;
        let stands_alone = !(has_choices || loads_descriptor || origins.has_names)
            && code.names.are_none()
            && encoded.slots.iter().flatten().count() == statement.arguments.len()
            && descriptor.is_some() == encoded.descriptor.is_some();
        if let Some(shape) = shape.filter(|_| stands_alone) {
            repeats.note(arch, shape, &encoded, descriptor);
        }
        Ok(encoded.word)
    }

    /// `SYNC` and `BRK` may carry the label that they go to. It is not encoded, but listed in an attribute.
    fn note_reconvergence(&mut self, code: &mut Code, instruction: &mut Instruction, origins: &mut Origins) {
        if let (
            [.., Part::Operand { .. }, Part::Symbolic(_)],
            [(Later::Reference(_, Sum { name: Some(label), label: None, addend }), span)],
        ) = (&instruction.parts[..], &origins.later[..])
            && matches!(instruction.mnemonic.text(), "SYNC" | "BRK")
        {
            let (address, targets) =
                (code.arch.address(code.words.len()), vec![self.place(&**label, *addend, *span)]);
            code.function.marks.push(Mark {
                address,
                code: attribute_code::TARGETS,
                values: vec![0],
                targets,
            });
            instruction.parts.truncate(instruction.parts.len() - 2);
            origins.spans.truncate(instruction.parts.len());
            origins.later.clear();
        }
    }

    /// Notes the bits that the text has left unsaid, and returns whether there are any.
    fn note_choices(
        &mut self,
        code: &mut Code,
        instruction: &Instruction,
        encoded: &Encoded,
        spans: &[Span],
        line: Span,
    ) -> bool {
        let descriptor = encoded.descriptor.filter(|_| instruction.descriptor.is_none());
        code.without_descriptor.extend(descriptor.map(|start| (code.words.len(), start, line)));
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
        let (name, address) = (&annotation.name.value[1..], code.arch.address(code.words.len()));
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
            ("reloc", _) => {
                let mut relocation = self.stated_relocation(address, &mut arguments)?;
                let byte: i8 = if arguments.is_empty() { 0 } else { arguments.number()? };
                relocation.offset = address.saturating_add_signed(byte.into());
                code.function.relocations.push(relocation);
            }
            ("unlisted", _) => code.unlisted.push(address),
            (_, Some((attribute_code::TARGETS, _))) => {
                let kind = arguments
                    .next_if(|node| matches!(node, Node::Number(_)))
                    .map_or(Ok(0), |kind| fit(number(kind)?, kind.span))?;
                let targets = arguments.each(|arguments| self.label(arguments.next("a label")?))?;
                code.function.marks.push(Mark {
                    address,
                    code: attribute_code::TARGETS,
                    values: vec![kind],
                    targets,
                });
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
                code.function.marks.push(Mark { address, code: attribute, values, targets: Vec::new() });
            }
            _ => {
                let marks =
                    attribute::KNOWN.iter().filter(|row| matches!(row.2, Form::Marks(_))).map(|row| row.1);
                let problem = Problem::new(
                    annotation.name.span,
                    format!("`.{name}` is no annotation; a modifier has no blank before it"),
                );
                return Err(problem.suggest(name, marks.chain(["batch", "bits", "reloc", "unlisted"])));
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

/// Returns whether it is one.
fn note_descriptor_load(code: &mut Code, instruction: &Instruction, span: Span) -> Outcome<bool> {
    if let [
        Part::Suffix(_),
        _,
        Part::Register(Register { file: File::UR, number }),
        _,
        _,
        _,
        Part::Integer(0, _),
        _,
        _,
        Part::Integer(DESCRIPTOR_ADDRESS, _),
        _,
    ] = instruction.parts[..]
    {
        if code.names.are_used_by(code.words.len()) && (80..90).contains(&code.arch.number()) {
            return Err(Problem::new(
                span,
                "instructions use the descriptor without naming it, so its register must have a number",
            )
            .help("pin the name, as in `.reg descriptor[2], UR4`".to_string()));
        }
        code.descriptor_loads.push((code.words.len(), number as u8));
        return Ok(true);
    }
    Ok(false)
}
