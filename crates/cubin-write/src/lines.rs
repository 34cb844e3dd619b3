//! DWARF line programs, as `.debug_line` and `.nv_debug_line_sass` hold them.
//!
//! The opcodes that advance the address are taken out of the bytes, and become fixups that name places.
//! The writer chooses their encoding again as ptxas does, so a table grows and shrinks with the code.

use std::collections::VecDeque;

pub use crate::line_step::Step;
use crate::name::Name;
use crate::place::Place;
use crate::section::{Fixup, Relocation, Section};

/// The sections that are line programs.
pub const SECTIONS: [&str; 2] = [".debug_line", ".nv_debug_line_sass"];
const COPY: u8 = 1;
const ADVANCE_ADDRESS: u8 = 2;
const ADVANCE_LINE: u8 = 3;
const END_SEQUENCE: [u8; 3] = [0, 1, 1];
pub(crate) const SET_ADDRESS: [u8; 3] = [0, 9, 2];
/// Where a unit's header has the least line advance of a special opcode, their range, and the first of them.
pub(crate) const SPECIAL_FIELDS: usize = 12;

#[derive(Clone, Copy, Default)]
struct Special {
    line_base: i64,
    line_range: i64,
    first: i64,
}

impl Special {
    /// `header` starts after the unit's length.
    fn of(header: &[u8]) -> Option<Self> {
        let &[line_base, line_range, first] = header.get(SPECIAL_FIELDS - 4..)?.first_chunk()?;
        (line_range > 0).then_some(Self {
            line_base: (line_base as i8).into(),
            line_range: line_range.into(),
            first: first.into(),
        })
    }

    fn opcode(self, bytes: i64, lines: i64) -> Option<u8> {
        let fits = bytes > 0 && (self.line_base..self.line_base + self.line_range).contains(&lines);
        u8::try_from(bytes.checked_mul(self.line_range)? + lines - self.line_base + self.first)
            .ok()
            .filter(|_| fits)
    }
}

/// The registers of a line program's machine that the steps concern.
#[derive(Clone, Copy, Default)]
struct Machine {
    special: Special,
    address: i64,
    /// Less 1, at which it starts.
    line: i64,
}

impl Machine {
    fn write(&mut self, step: &Step, out: &mut Vec<u8>) {
        let (address, line) = match *step {
            Step::Row(_, Place(place), line) => (place as i64, i64::from(line) - 1),
            Step::Advance(_, Place(place)) | Step::End(_, Place(place)) => (place as i64, self.line),
            Step::Skip(lines) => (self.address, self.line + i64::from(lines)),
            Step::Unit => return out.extend([0; 4]),
        };
        let (bytes, lines) = (address.wrapping_sub(self.address), line - self.line);
        (self.address, self.line) = if matches!(step, Step::End(..)) { (0, 0) } else { (address, line) };
        if let (Step::Row(..), Some(opcode)) = (step, self.special.opcode(bytes, lines)) {
            return out.push(opcode);
        }
        if lines != 0 || matches!(step, Step::Skip(_)) {
            out.push(ADVANCE_LINE);
            drop(leb128::write::signed(out, lines));
        }
        if bytes != 0 || matches!(step, Step::Advance(..)) {
            out.push(ADVANCE_ADDRESS);
            // ptxas writes this unsigned number as if it were signed, which for some takes one more byte.
            drop(if bytes < 0 {
                leb128::write::unsigned(out, bytes as u64)
            } else {
                leb128::write::signed(out, bytes)
            });
        }
        out.extend_from_slice(match step {
            Step::Row(..) => &[COPY],
            Step::End(..) => &END_SEQUENCE,
            _ => &[],
        });
    }
}

/// `section` with its steps written out.
pub(crate) fn expand(section: &Section) -> Section {
    let (mut out, mut relocations, mut fixups) = (Vec::new(), Vec::new(), Vec::new());
    let (mut pending, mut copied) = (section.relocations.iter().peekable(), 0);
    let (mut units, mut machine) = (Vec::new(), Machine::default());
    for (offset, fixup) in
        section.fixups.iter().map(|(offset, fixup)| (*offset, Some(fixup))).chain([(section.size, None)])
    {
        let shift = out.len() as u64 - copied;
        while let Some(relocation) =
            pending.next_if(|relocation| relocation.offset < offset || fixup.is_none())
        {
            machine.address = relocation.addend.value();
            relocations.push(Relocation { offset: relocation.offset + shift, ..relocation.clone() });
        }
        out.extend(
            section
                .bytes
                .get(std::mem::replace(&mut copied, offset) as usize..offset as usize)
                .unwrap_or_default(),
        );
        match fixup {
            Some(Fixup::Line(step)) => {
                if *step == Step::Unit {
                    units.push(out.len());
                    machine.special =
                        section.bytes.get(offset as usize..).and_then(Special::of).unwrap_or_default();
                }
                machine.write(step, &mut out);
            }
            other => fixups.extend(other.map(|fixup| (out.len() as u64, fixup.clone()))),
        }
    }
    for (&start, end) in units.iter().zip(units.iter().skip(1).copied().chain([out.len()])) {
        out[start..start + 4].copy_from_slice(&((end - start - 4) as u32).to_le_bytes());
    }
    Section {
        size: out.len() as u64,
        bytes: out,
        relocations,
        fixups,
        name: section.name.clone(),
        ..*section
    }
}

/// Reads one unit, from after its length, into `out`. `end` is the offset in `section` at which it ends.
fn lift_unit(section: &Section, mut rest: &[u8], end: usize, out: &mut Section) -> Option<()> {
    let special = Special::of(rest)?;
    let header = rest.split_off(..6 + u32::from_le_bytes(*rest.get(2..)?.first_chunk()?) as usize)?;
    out.fixups.push((out.bytes.len() as u64, Fixup::Line(Step::Unit)));
    out.bytes.extend(header);
    let (mut function, mut written) = (None::<&Name>, Machine { special, ..Machine::default() });
    // The advances since the last row, each with the bytes from there on.
    let (mut address, mut line, mut pending) = (0i64, 1i64, VecDeque::<(&[u8], Step)>::new());
    while !rest.is_empty() {
        let (start, opcode) = (rest, *rest.split_off_first()?);
        let place = |address: i64| u32::try_from(address).ok().map(|address| Place(address.into()));
        let step = match opcode {
            _ if i64::from(opcode) >= special.first => {
                let amount = i64::from(opcode) - special.first;
                (address, line) = (
                    address + amount / special.line_range,
                    line + amount % special.line_range + special.line_base,
                );
                Some(Step::Row(function?.clone(), place(address)?, line.try_into().ok()?))
            }
            COPY => Some(Step::Row(function?.clone(), place(address)?, line.try_into().ok()?)),
            ADVANCE_ADDRESS => {
                address = address.checked_add(leb128::read::unsigned(&mut rest).ok()? as i64)?;
                pending.push_back((start, Step::Advance(function?.clone(), place(address)?)));
                continue;
            }
            ADVANCE_LINE => {
                let lines = i32::try_from(leb128::read::signed(&mut rest).ok()?).ok()?;
                line += i64::from(lines);
                pending.push_back((start, Step::Skip(lines)));
                continue;
            }
            // A table with no rows has only its end.
            0 if start.starts_with(&END_SEQUENCE) && function.is_some() => {
                (rest, line) = (&start[END_SEQUENCE.len()..], 1);
                Some(Step::End(function.take()?.clone(), place(address)?))
            }
            // These two advance the address in other ways, which ptxas does not use.
            8 | 9 => return None,
            0 => leb128::read::unsigned(&mut rest)
                .ok()
                .and_then(|length| rest.split_off(..length.try_into().ok()?))
                .map(|_| None)?,
            _ => (0..*header.get(SPECIAL_FIELDS - 2 + usize::from(opcode))?)
                .try_for_each(|_| leb128::read::unsigned(&mut rest).ok().map(drop))
                .map(|()| None)?,
        };
        // An advance is a step of its own only where the row after it would not give it back.
        let gives = |mut machine: Machine, from: &[u8]| {
            let mut bytes = Vec::new();
            step.iter().for_each(|step| machine.write(step, &mut bytes));
            bytes == from[..from.len() - rest.len()]
        };
        let mut emit = |written: &mut Machine, step: Step| {
            written.write(&step, &mut Vec::new());
            out.fixups.push((out.bytes.len() as u64, Fixup::Line(step)));
        };
        while let Some((_, advance)) = pending.pop_front().filter(|(from, _)| !gives(written, from)) {
            emit(&mut written, advance);
        }
        pending.clear();
        if let Some(step) = step {
            emit(&mut written, step);
            continue;
        }
        if start.starts_with(&SET_ADDRESS) {
            let at = section
                .relocations
                .binary_search_by_key(&((end - start.len() + 3) as u64), |relocation| relocation.offset);
            let relocation = &section.relocations[at.ok()?];
            (function, address) = (Some(&relocation.symbol), place(relocation.addend.value())?.0 as i64);
            written.address = address;
            out.relocations.push(Relocation { offset: out.bytes.len() as u64 + 3, ..relocation.clone() });
        }
        out.bytes.extend(&start[..start.len() - rest.len()]);
    }
    Some(())
}

/// `section` with steps in place of its advances, if that gives it back.
pub(crate) fn lift(section: &Section) -> Option<Section> {
    let mut out = Section {
        name: section.name.clone(),
        bytes: Vec::new(),
        relocations: Vec::new(),
        fixups: Vec::new(),
        ..*section
    };
    let mut rest = &section.bytes[..];
    while !rest.is_empty() {
        let length = u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?);
        let unit = rest.split_off(..length as usize)?;
        lift_unit(section, unit, section.bytes.len() - rest.len(), &mut out)?;
    }
    out.size = out.bytes.len() as u64;
    (expand(&out) == *section).then_some(out)
}

impl Section {
    /// Whether it is a line program with steps.
    pub fn has_steps(&self) -> bool {
        self.fixups.iter().any(|fixup| matches!(fixup.1, Fixup::Line(_)))
    }

    /// The functions whose places its steps name.
    pub(crate) fn stepped_functions(&self) -> impl Iterator<Item = &Name> {
        self.fixups.iter().filter_map(|fixup| {
            if let Fixup::Line(Step::End(name, _)) = &fixup.1 { Some(name) } else { None }
        })
    }
}
