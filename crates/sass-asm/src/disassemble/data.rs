//! Variables, and sections of data.

use std::ops::Range;

use cubin_write::convention::{has_bytes, names, owner};
use cubin_write::lines::Step;
use cubin_write::{
    AddressKind, Fingerprint, Fixup, Module, Offset, Relocation, Section, Storage, Symbol, name_of,
};

use super::code::stated;
use super::labels::Labels;
use super::text::{Name, Quoted, Text, hex_digits, line};
use crate::derive::{cannot_follow, object_offset};
use crate::relocation::{GENERIC, QUAD, WORD};
use crate::spelling::{BINDINGS, word_for};

const SHORTEST_ZERO_RUN: usize = 32;
const WORDS_A_LINE: usize = 8;
const CHARACTERS_A_LINE: usize = 100;

/// The variables that make up `section`, in the order of the text and with their alignments, if the assembler would make just this section of them.
pub fn as_variables<'a>(
    module: &'a Module,
    section: &Section,
    labels: &Labels,
) -> Option<Vec<(&'a Symbol, u64)>> {
    let usual = module.target.section(&*section.name);
    let is_plain = [names::CONSTANTS, names::INITIALISED, names::GLOBALS].contains(&&*section.name)
        && (section.kind, section.flags, section.entry_size) == (usual.kind, usual.flags, 0);
    let mut symbols: Vec<&Symbol> = labels
        .in_section
        .get(&section.name)
        .filter(|_| is_plain && section.align.is_power_of_two())?
        .iter()
        .map(|&index| &module.symbols[index])
        .collect();
    symbols.sort_by_key(|symbol| symbol.start.value());
    let (mut end, mut variables) = (0, Vec::new());
    for symbol in symbols {
        let (start, size) = (symbol.start.value() as u64, symbol.size());
        let plain = Symbol {
            binding: symbol.binding,
            start: symbol.start,
            extent: symbol.extent,
            ..module.target.object(symbol.name.clone(), &section.name)
        };
        if *symbol != plain || !(1..=section.size.min(1 << 40)).contains(&size) || start > section.size - size
        {
            return None;
        }
        let natural =
            if end == 0 { section.align } else { section.align.min(1 << (start | size).trailing_zeros()) };
        let align = (natural.ilog2()..=section.align.ilog2())
            .map(|power| 1 << power)
            .find(|&align| object_offset(end, align, size) == start)?;
        let is_blank = section
            .bytes
            .get(end as usize..start as usize)
            .is_none_or(|gap| gap.iter().all(|&byte| byte == 0));
        if !is_blank || !within(&section.relocations, end..start).is_empty() {
            return None;
        }
        end = start + size;
        variables.push((symbol, align));
    }
    if section.name == names::INITIALISED {
        variables.reverse();
    }
    (end == section.size && (has_bytes(section.kind) || section.relocations.is_empty())).then_some(variables)
}

fn within(relocations: &[Relocation], range: Range<u64>) -> &[Relocation] {
    let at = |offset| relocations.partition_point(|relocation| relocation.offset < offset);
    &relocations[at(range.start)..at(range.end)]
}

fn is_text(bytes: &[u8]) -> bool {
    let letters = bytes.iter().filter(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace()).count();
    bytes.last() == Some(&0)
        && letters * 10 >= bytes.len() * 8
        && letters + bytes.iter().filter(|&&byte| byte == 0).count() == bytes.len()
}

impl Text {
    pub fn variables(
        &mut self,
        module: &Module,
        section: &Section,
        labels: &Labels,
        variables: &[(&Symbol, u64)],
    ) {
        for &(symbol, align) in variables {
            line!(
                self,
                "\n.{}: {}",
                if section.name == names::CONSTANTS { "constant" } else { "global" },
                Name(&symbol.name)
            );
            if symbol.binding != module.target.object(String::new(), &section.name).binding {
                line!(self, ".linkage {}", word_for(BINDINGS, symbol.binding));
            }
            line!(self, ".align {align}");
            if section.name == names::CONSTANTS && labels.constants.are_fixed {
                line!(self, ".offset {:#x}", symbol.start.value());
            }
            let mut range = symbol.start.value() as u64..symbol.start.value() as u64 + symbol.size();
            // `.zero` alone would move it to the section that has no bytes.
            let is_blank = || {
                section.bytes[range.start as usize..range.end as usize].iter().all(|&byte| byte == 0)
                    && within(&section.relocations, range.clone()).is_empty()
                    && !section.fixups.iter().any(|own| range.contains(&own.0))
            };
            if section.name == names::INITIALISED && is_blank() {
                line!(self, ".byte 0");
                range.start += 1;
            }
            self.data(section, range, labels);
        }
    }

    pub fn section(&mut self, module: &Module, section: &Section, labels: &Labels, code: Fingerprint) {
        match section.name.strip_prefix(names::TABLES).filter(|function| labels.has_function(function)) {
            Some(function) => line!(self, "\n.constant2: {}", Name(function)),
            None => line!(self, "\n.section: {}", Name(&section.name)),
        }
        let usual = module.target.section(&*section.name);
        let fields = [
            ("type", section.kind.into(), usual.kind.into()),
            ("flags", section.flags, usual.flags),
            ("entry_size", section.entry_size, usual.entry_size),
        ];
        fields
            .into_iter()
            .filter(|field| field.1 != field.2)
            .for_each(|(name, value, _)| line!(self, ".{name} {value:#x}"));
        if section.align != usual.align {
            line!(self, ".align {}", section.align);
        }
        if cannot_follow(section) {
            line!(self, ".pin code, {:#018x}", code.0);
        }
        let mut symbols: Vec<&Symbol> = labels
            .in_section
            .get(&section.name)
            .into_iter()
            .flatten()
            .map(|&index| &module.symbols[index])
            .collect();
        symbols.sort_by_key(|symbol| symbol.start.value() as u64);
        // In a relocatable file, a shared variable's value is its alignment. The offsets of a line program leave out its steps.
        let (mut position, has_offsets) = (0, has_bytes(section.kind) && !section.has_steps());
        let splits_word = |start: u64| {
            let before = &section.fixups[..section.fixups.partition_point(|fixup| fixup.0 < start)];
            before.last().is_some_and(|fixup| start < fixup.0 + 4)
        };
        for symbol in symbols {
            if let Offset::Number(start) = symbol.start
                && let Ok(start) = u64::try_from(start)
                && has_offsets
                && (position..=section.size).contains(&start)
                && !splits_word(start)
            {
                self.data(section, std::mem::replace(&mut position, start)..start, labels);
            }
            self.symbol(symbol, labels, Some(position as i64));
        }
        if section.has_steps() {
            return self.line_program(section, labels);
        }
        self.data(section, position..section.size, labels);
    }

    fn line_program(&mut self, section: &Section, labels: &Labels) {
        let (bytes, mut position) = (Section { fixups: Vec::new(), ..section.clone() }, 0);
        for (offset, fixup) in &section.fixups {
            self.data(&bytes, std::mem::replace(&mut position, *offset)..*offset, labels);
            match fixup {
                Fixup::Line(Step::Row(function, place, number)) => {
                    line!(self, ".row {}, {number}", labels.row(function, *place))
                }
                Fixup::Line(Step::End(function, place)) => {
                    line!(self, ".end_rows {}", labels.place(function, *place, AddressKind::Row))
                }
                Fixup::Line(Step::Advance(function, place)) => {
                    line!(self, ".advance {}", labels.row(function, *place))
                }
                Fixup::Line(Step::Skip(lines)) => line!(self, ".skip_lines {lines}"),
                _ => line!(self, ".unit"),
            }
        }
        self.data(&bytes, position..section.size, labels);
    }

    fn data(&mut self, section: &Section, range: Range<u64>, labels: &Labels) {
        let mut relocations = within(&section.relocations, range.clone());
        let mut fixups = &section.fixups[section.fixups.partition_point(|fixup| fixup.0 < range.start)..];
        let mut position = range.start;
        while position < range.end {
            let next_relocation = |relocations: &[Relocation]| {
                relocations.first().map_or(range.end, |relocation| relocation.offset)
            };
            let next = next_relocation(relocations)
                .min(fixups.first().map_or(range.end, |fixup| fixup.0))
                .max(position);
            self.plain(section, std::mem::replace(&mut position, next)..next);
            let run = fixups
                .iter()
                .zip((position..range.end).step_by(4))
                .take_while(|(fixup, offset)| fixup.0 == *offset)
                .count();
            if let Some(relocation) = relocations.first().filter(|relocation| relocation.offset <= position) {
                relocations = &relocations[1..];
                let room = section
                    .bytes
                    .get(position as usize..next_relocation(relocations).max(position) as usize)
                    .unwrap_or_default();
                position += self.data_relocation(section, relocation, room, labels);
            } else if let Some(run) = fixups.split_off(..run).filter(|run| !run.is_empty()) {
                let item = |(_, fixup): &(u64, Fixup)| match fixup {
                    Fixup::Symbol(name) => format!("index({})", Name(name)),
                    Fixup::String(string) => format!("string({})", Quoted(string)),
                    Fixup::Place(function, place) if owner(&section.name) == Some(function) => {
                        labels.place(function, *place, section.address_kind())
                    }
                    Fixup::Place(function, place) => {
                        format!(
                            "offset({}+{})",
                            Name(function),
                            labels.place(function, *place, section.address_kind())
                        )
                    }
                    Fixup::Line(_) => "0".into(),
                };
                self.list("word", run.iter().map(item));
                position += 4 * run.len() as u64;
            } else {
                fixups = fixups.get(1..).unwrap_or_default();
            }
        }
    }

    /// Returns how many of the bytes in `room` it has taken.
    fn data_relocation(
        &mut self,
        section: &Section,
        relocation: &Relocation,
        room: &[u8],
        labels: &Labels,
    ) -> u64 {
        let fits = |size: usize| {
            relocation.storage == Storage::Usual
                && room.get(..size).is_some_and(|bytes| bytes.iter().all(|&byte| byte == 0))
        };
        match relocation.kind {
            QUAD if fits(8) => line!(self, ".quad {}", labels.target(relocation)),
            GENERIC if fits(8) => line!(self, ".quad generic({})", labels.target(relocation)),
            WORD if fits(4) && owner(&section.name).is_none() => {
                line!(self, ".word {}", labels.target(relocation))
            }
            _ => {
                line!(self, ".reloc {}", stated(relocation, labels));
                return 0;
            }
        }
        if relocation.kind == WORD { 4 } else { 8 }
    }

    fn plain(&mut self, section: &Section, range: Range<u64>) {
        let Some(mut rest) = section
            .bytes
            .get(range.start as usize..range.end as usize)
            .filter(|bytes| bytes.iter().any(|&byte| byte != 0))
        else {
            return if !range.is_empty() {
                line!(self, ".zero {}", range.end - range.start)
            };
        };
        if is_text(rest) {
            return rest
                .chunks(CHARACTERS_A_LINE)
                .for_each(|row| line!(self, ".ascii {}", Quoted(&name_of(row))));
        }
        if section.align < 4 && section.flags == 0 {
            return self.hex(rest);
        }
        while rest.len() >= 4 {
            let zeros = rest.iter().take_while(|&&byte| byte == 0).count() / 4 * 4;
            let length = (rest.len() / 4).min(WORDS_A_LINE) * 4;
            let (row, after) = rest.split_at(if zeros >= SHORTEST_ZERO_RUN { zeros } else { length });
            rest = after;
            if zeros >= SHORTEST_ZERO_RUN {
                line!(self, ".zero {zeros}");
                continue;
            }
            self.row(|out| {
                out.extend(b".word");
                for &word in row.as_chunks().0 {
                    out.extend(b" 0x");
                    out.extend(hex_digits(u32::from_le_bytes(word)));
                    out.push(b',');
                }
                out.pop();
            });
        }
        self.list("byte", rest.iter().map(|byte| format!("{byte:#04x}")));
    }
}
