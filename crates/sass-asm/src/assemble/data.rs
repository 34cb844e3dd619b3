//! Variables and sections of data.

use cubin_write::convention::{self, has_bytes, names};
use cubin_write::lines::Step;
use cubin_write::{Fixup, Home, Name, Offset, Relocation, Section, Storage};
use rustc_hash::FxHashMap;
use sass_syntax::{Expression, Node, Span};

use super::arguments::{self, Arguments, Sum, has_name, number, sum, word_or_number};
use super::data_block::{Data, Space};
use super::session::Session;
use crate::derive::object_offset;
use crate::diagnostic::{Outcome, Problem};
use crate::relocation::{GENERIC, QUAD, WORD};
use crate::spelling::{BINDINGS, STORAGES};

pub fn hex_bytes(arguments: &mut Arguments) -> Outcome<Vec<u8>> {
    let digits = arguments.name()?;
    let digit = |digit: u8| char::from(digit).to_digit(16).map(|value| value as u8);
    let bytes = digits.as_bytes().chunks(2).map(|pair| Some(digit(pair[0])? << 4 | digit(*pair.get(1)?)?));
    bytes.collect::<Option<_>>().ok_or_else(|| Problem::new(arguments.last, "expected pairs of hex digits"))
}

/// The bytes of a float that is written in decimal.
fn float_bytes(expression: &Expression, size: usize) -> Outcome<u64> {
    let text = match &expression.value {
        Node::Number(text) => text.to_string(),
        Node::Negate(inner) => return float_bytes(inner, size).map(|bits| bits ^ 1 << (8 * size - 1)),
        _ => String::new(),
    };
    let bits = match size {
        4 => text
            .parse::<f32>()
            .ok()
            .filter(|value| value.is_finite() || text.ends_with("INF"))
            .map(|value| value.to_bits().into()),
        _ => text
            .parse::<f64>()
            .ok()
            .filter(|value| value.is_finite() || text.ends_with("INF"))
            .map(f64::to_bits),
    };
    bits.ok_or_else(|| {
        Problem::new(
            expression.span,
            format!("expected a decimal number that fits a float of {} bits", 8 * size),
        )
    })
}

fn grown(size: u64, more: u64, span: Span) -> Outcome<u64> {
    let total = size.checked_add(more).filter(|&total| total <= 1 << 48);
    total.ok_or_else(|| Problem::new(span, "with this, the section has more than 256 TiB"))
}

impl<'s> Session<'s> {
    pub(super) fn data_directive(
        &mut self,
        data: &mut Data,
        name: &str,
        arguments: &mut Arguments<'_, 's>,
    ) -> Outcome<bool> {
        let (section, is_section, head) =
            (&mut data.section, data.space == Space::Section, arguments.head.span);
        match name {
            "align" if section.size > 0 => {
                return Err(Problem::new(head, "`.align` comes before the data, and aligns all of it"));
            }
            "align" => section.align = self.padded_alignment(arguments)?,
            "offset" if data.space == Space::Constant => data.offset = Some(arguments.number()?),
            "zero" => section.size = grown(section.size, arguments.number()?, head)?,
            "byte" | "short" | "word" | "quad" | "float" | "double" => {
                let size = match name {
                    "byte" => 1,
                    "short" => 2,
                    "word" | "float" => 4,
                    _ => 8,
                };
                while let Some(item) = arguments.optional() {
                    let value = if matches!(name, "float" | "double") {
                        float_bytes(item, size)?
                    } else {
                        self.item(section, size, item)?
                    };
                    self.append(section, &value.to_le_bytes()[..size], head)?;
                }
            }
            "ascii" => self.append(
                section,
                &arguments.name()?.chars().map(|byte| byte as u8).collect::<Vec<_>>(),
                head,
            )?,
            "hex" => self.append(section, &hex_bytes(arguments)?, head)?,
            "reloc" => {
                let relocation = self.stated_relocation(section.size, arguments)?;
                section.relocations.push(relocation);
            }
            "unit" | "row" | "advance" | "skip_lines" | "end_rows" if is_section => {
                let step = self.line_step(section, name, arguments)?;
                self.materialise(section, head)?;
                section.fixups.push((section.size, Fixup::Line(step)));
            }
            "linkage" if !is_section => {
                data.binding = Some(word_or_number(arguments.next("`local`, `global` or `weak`")?, BINDINGS)?)
            }
            "type" if is_section && section.size == 0 => section.kind = arguments.number()?,
            "flags" if is_section => section.flags = arguments.number()?,
            "entry_size" if is_section => section.entry_size = arguments.number()?,
            "symbol" if is_section => self.symbol(
                arguments,
                Home::Section(section.name.clone()),
                Offset::Number(section.size as i64),
            )?,
            "pin" if is_section => {
                arguments::word(arguments.next("what it pins")?, &[("code", ())])?;
                self.pins.push((arguments.number()?, section.name.clone(), head));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// A row's label is in the function that the last relocation names.
    fn line_step(
        &mut self,
        section: &Section,
        name: &str,
        arguments: &mut Arguments<'_, 's>,
    ) -> Outcome<Step> {
        match name {
            "unit" => return Ok(Step::Unit),
            "skip_lines" => return arguments.number().map(Step::Skip),
            _ => {}
        }
        let unstarted =
            || Problem::new(arguments.head.span, "rows need the address of their function before them");
        let function = section.relocations.last().ok_or_else(unstarted)?.symbol.clone();
        let place = match arguments.peek() {
            Some(Node::Number(_)) => {
                self.place(&*function, arguments.number::<u32>()?.into(), arguments.last)
            }
            _ => self.label(arguments.next("a label or an address")?)?,
        };
        Ok(match name {
            "row" => Step::Row(function, place, arguments.number()?),
            "advance" => Step::Advance(function, place),
            _ => Step::End(function, place),
        })
    }

    /// Makes the bytes that `.zero` has only counted.
    fn materialise(&mut self, section: &mut Section, span: Span) -> Outcome {
        self.expand(section.size - section.bytes.len() as u64, span)?;
        section.bytes.resize(section.size as usize, 0);
        Ok(())
    }

    fn append(&mut self, section: &mut Section, bytes: &[u8], span: Span) -> Outcome {
        if !has_bytes(section.kind) {
            return Err(Problem::new(
                span,
                "this kind of section has no bytes in the file, so it holds only `.zero`",
            ));
        }
        self.materialise(section, span)?;
        section.bytes.extend_from_slice(bytes);
        section.size += bytes.len() as u64;
        Ok(())
    }

    /// The number that an item of `size` bytes holds. If it names something, that is recorded and the number is 0.
    fn item(&mut self, section: &mut Section, size: usize, item: &Expression<'s>) -> Outcome<u64> {
        let (offset, bits) = (section.size, 8 * size as u32);
        let fixup = match (&item.value, size) {
            (Node::Call("index", name), 4) if name.len() == 1 => Fixup::Symbol(self.symbol_use(&name[0])?),
            (Node::Call("string", text), 4) if text.len() == 1 => {
                Fixup::String(arguments::name(&text[0])?.into())
            }
            (Node::Call("offset", place), 4 | 8) if place.len() == 1 => {
                let Sum { name: Some(function), label: Some(label), addend } = sum(&place[0])? else {
                    return Err(Problem::new(place[0].span, "expected `FUNCTION+LABEL`"));
                };
                Fixup::Place(function.into(), self.place(label, addend, item.span))
            }
            (Node::Call("generic", address), 8) if address.len() == 1 => {
                section.relocations.push(self.relocation(offset, GENERIC, sum(&address[0])?, item.span)?);
                return Ok(0);
            }
            (_, 4 | 8) if has_name(item) => match convention::owner(&section.name).filter(|_| size == 4) {
                Some(function) => Fixup::Place(function.into(), self.label(item)?),
                None => {
                    section.relocations.push(self.relocation(
                        offset,
                        if size == 4 { WORD } else { QUAD },
                        sum(item)?,
                        item.span,
                    )?);
                    return Ok(0);
                }
            },
            _ => {
                let value =
                    Some(number(item)?).filter(|value| (-(1 << (bits - 1))..1 << bits).contains(value));
                return value
                    .map(|value| value as u64)
                    .ok_or_else(|| Problem::new(item.span, format!("this number does not fit {bits} bits")));
            }
        };
        section.fixups.push((offset, fixup));
        Ok(0)
    }

    pub(super) fn relocation(
        &mut self,
        offset: u64,
        kind: u32,
        value: Sum<'s>,
        span: Span,
    ) -> Outcome<Relocation> {
        let symbol: Name = value.name.ok_or_else(|| Problem::new(span, "expected a symbol"))?.into();
        self.uses.push((symbol.clone(), span));
        let addend = value.label.map_or(Offset::Number(value.addend), |label| {
            Offset::Place(self.place(label, value.addend, span))
        });
        Ok(Relocation { offset, kind, symbol, addend, storage: Storage::Usual })
    }

    /// `TYPE, SYMBOL+ADDEND`, and where the addend is kept if that is not the usual place.
    pub(super) fn stated_relocation(
        &mut self,
        offset: u64,
        arguments: &mut Arguments<'_, 's>,
    ) -> Outcome<Relocation> {
        let (kind, value) = (arguments.number()?, arguments.next("a symbol")?);
        let relocation = self.relocation(offset, kind, sum(value)?, value.span)?;
        let storage = arguments.next_if(|node| matches!(node, Node::Name(_)));
        let storage = storage.map_or(Ok(Storage::Usual), |storage| arguments::word(storage, STORAGES))?;
        Ok(Relocation { storage, ..relocation })
    }

    pub(super) fn close_data(&mut self, mut data: Data) {
        let has_bytes = if data.space == Space::Section {
            has_bytes(data.section.kind)
        } else {
            data.home() != names::GLOBALS
        };
        let span = self.definitions.get(&data.section.name).copied().unwrap_or_default();
        match if has_bytes { self.materialise(&mut data.section, span) } else { Ok(()) } {
            Err(problem) => self.errors.push(problem),
            Ok(()) if data.space == Space::Section => self.module.sections.push(data.section),
            Ok(()) => self.objects.push(data),
        }
    }

    /// Puts the variables into their sections, and returns the offsets of the constants.
    pub(super) fn place_objects(&mut self) -> Outcome<FxHashMap<Name, u64>> {
        const BANK_SIZE: u64 = 0x10000;
        let (target, mut constants) = (self.module.target, FxHashMap::default());
        let objects = std::mem::take(&mut self.objects);
        for home in [names::CONSTANTS, names::INITIALISED, names::GLOBALS] {
            let mut members: Vec<&Data> = objects.iter().filter(|object| object.home() == home).collect();
            // As ptxas does.
            if home == names::INITIALISED {
                members.reverse();
            }
            // Those with an offset of their own come first.
            members.sort_by_key(|object| object.offset.map_or(u32::MAX, u32::from));
            let mut section = Section { align: 0, ..target.section(home) };
            for Data { section: own, binding, offset, .. } in &members {
                let (start, span) = (
                    offset.map_or(object_offset(section.size, own.align, own.size), u64::from),
                    self.definitions.get(&own.name).copied().unwrap_or_default(),
                );
                if start < section.size {
                    let cause = format!(
                        "the constants before this one now end at {:#x}, and code may hold its address {start:#x} as a plain number",
                        section.size
                    );
                    return Err(Problem::new(span, cause).help("give the new data a `.constant:` of its own; or mend such numbers, and delete this one's `.offset`".to_string()));
                }
                let mut symbol = target.object(own.name.clone(), home);
                (symbol.binding, symbol.start, symbol.extent) = (
                    binding.unwrap_or(symbol.binding),
                    Offset::Number(start as i64),
                    Offset::Number(own.size as i64),
                );
                self.module.symbols.push(symbol);
                section.relocations.extend(own.relocations.iter().map(|relocation| Relocation {
                    offset: relocation.offset + start,
                    ..relocation.clone()
                }));
                section
                    .fixups
                    .extend(own.fixups.iter().map(|(offset, fixup)| (offset + start, fixup.clone())));
                (section.size, section.align) = (start, section.align.max(own.align));
                if home == names::GLOBALS {
                    section.size = grown(start, own.size, span)?;
                } else {
                    self.append(&mut section, &own.bytes, span)?;
                }
                if home == names::CONSTANTS {
                    constants.insert(own.name.clone(), start);
                    if section.size > BANK_SIZE && !target.relocatable {
                        return Err(Problem::new(
                            span,
                            "with this one, the constants take more than their bank's 64 KiB",
                        ));
                    }
                }
            }
            self.module.sections.extend((!members.is_empty()).then_some(section));
        }
        Ok(constants)
    }
}
