//! What the rows of a line program with steps say, and how a function gets other rows.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::line_step::Step;
use crate::lines::{SET_ADDRESS, SPECIAL_FIELDS};
use crate::name::{Name, bytes_of, name_of};
use crate::place::Place;
use crate::section::{Fixup, Section};

const EXTENDED: u8 = 0;
const SET_FILE: u8 = 4;
const SET_COLUMN: u8 = 5;
const PROLOGUE_END: u8 = 10;
/// NVIDIA's extended opcode. It has the number of the call's row in its sequence, from 1, and the callee's name.
const INLINED_CALL: u8 = 0x90;

/// A line of a source file.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Site {
    /// The file's path.
    pub file: Arc<str>,
    /// The line, from 1.
    pub line: u32,
    /// The call that it has been inlined at.
    pub call: Option<Arc<Call>>,
}

/// A call that has been inlined.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Call {
    /// Where the call stands.
    pub site: Site,
    /// The offset of the callee's name in `.debug_str`.
    pub name: u64,
}

impl Site {
    /// The most calls that may be inlined in one another.
    pub const MOST_CALLS: usize = 200;

    /// It, and then the calls that it has been inlined at, innermost first.
    pub fn with_callers(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |own| Some(&own.call.as_ref()?.site))
    }
}

struct Unit {
    /// The index of its step, and the offset of its header.
    step: usize,
    start: usize,
    /// The offset of the zero after its last file.
    files_end: usize,
    files: Vec<Arc<str>>,
    /// Older releases of ptxas start their special opcodes where this one would be.
    knows_prologue_end: bool,
}

/// The rows of one function.
pub(crate) struct Sequence {
    pub function: Name,
    pub rows: Vec<(u64, Site)>,
    /// Whether it starts with its function, and says nothing but what its rows have.
    pub is_plain: bool,
    /// Whether its addresses never go back.
    pub is_sorted: bool,
    unit: usize,
    /// The bytes and the steps between its address and its end.
    bytes: Range<usize>,
    steps: Range<usize>,
}

#[derive(Default)]
pub(crate) struct Table {
    units: Vec<Unit>,
    pub sequences: Vec<Sequence>,
}

fn number(bytes: &mut &[u8]) -> Option<u64> {
    leb128::read::unsigned(bytes).ok()
}

fn push_number(bytes: &mut Vec<u8>, number: u64) {
    leb128::write::unsigned(bytes, number).expect("a vector takes all bytes");
}

impl Unit {
    /// The unit, and where its program starts.
    fn read(section: &Section, step: usize, start: usize) -> Option<(Self, usize)> {
        let length = 6 + u32::from_le_bytes(*section.bytes.get(start + 2..)?.first_chunk()?) as usize;
        let header = section.bytes.get(start..start + length)?;
        let first_special = *header.get(SPECIAL_FIELDS - 2)?;
        let mut rest = header.get(SPECIAL_FIELDS - 2 + usize::from(first_special)..)?;
        let string = |rest: &mut &[u8]| {
            let own = rest.split_off(..=rest.iter().position(|&byte| byte == 0)?)?;
            Some(name_of(own.split_last()?.1)).filter(|name| !name.is_empty())
        };
        let (folders, mut files) = (Vec::from_iter(std::iter::from_fn(|| string(&mut rest))), Vec::new());
        while let Some(name) = string(&mut rest) {
            let folder =
                folders.get((number(&mut rest)? as usize).wrapping_sub(1)).filter(|_| !name.starts_with('/'));
            files.push(folder.map_or_else(|| name.clone(), |own| format!("{own}/{name}")).into());
            (0..2).try_for_each(|_| number(&mut rest).map(drop))?;
        }
        let (files_end, knows_prologue_end) = (start + length - rest.len() - 1, first_special > PROLOGUE_END);
        Some((Self { step, start, files_end, files, knows_prologue_end }, start + length))
    }
}

impl Table {
    /// `None` if the section is damaged.
    pub fn read(section: &Section) -> Option<Self> {
        let (mut table, mut open) = (Self::default(), None::<Sequence>);
        let (mut read, mut file, mut call, mut address) = (0, 1, None, 0);
        for (index, (offset, fixup)) in section.fixups.iter().enumerate() {
            let (offset, Fixup::Line(step)) = (*offset as usize, fixup) else { return None };
            let mut rest = section.bytes.get(std::mem::replace(&mut read, offset)..offset)?;
            while let Some(&opcode) = rest.first() {
                if rest.starts_with(&SET_ADDRESS) {
                    let at = (offset - rest.len() + SET_ADDRESS.len()) as u64;
                    let found = section.relocations.binary_search_by_key(&at, |own| own.offset);
                    let relocation = &section.relocations[found.ok()?];
                    rest = rest.get(SET_ADDRESS.len() + 8..)?;
                    table.sequences.extend(open.take().map(|own| Sequence { is_plain: false, ..own }));
                    (open, address) = (
                        Some(Sequence {
                            function: relocation.symbol.clone(),
                            rows: Vec::new(),
                            is_plain: relocation.addend.value() == 0,
                            is_sorted: true,
                            unit: table.units.len().checked_sub(1)?,
                            bytes: offset - rest.len()..0,
                            steps: index..0,
                        }),
                        0,
                    );
                    continue;
                }
                rest = &rest[1..];
                let operand =
                    if matches!(opcode, EXTENDED | SET_FILE | SET_COLUMN) { number(&mut rest)? } else { 0 };
                let extension = if opcode == EXTENDED { rest.split_off(..operand as usize)? } else { &[] };
                match (opcode, extension, &mut open) {
                    (SET_FILE, ..) => file = operand as usize,
                    (_, [INLINED_CALL, operands @ ..], Some(own)) => {
                        let mut operands = operands;
                        let (row, name) = (number(&mut operands)? as usize, number(&mut operands)?);
                        let site = own.rows.get(row.wrapping_sub(1)).map(|row| row.1.clone());
                        let site = site.filter(|site| site.with_callers().count() < Site::MOST_CALLS);
                        own.is_plain &= row == 0 || site.is_some();
                        call = site.map(|site| Arc::new(Call { site, name }));
                    }
                    (PROLOGUE_END, ..) | (.., None) => {}
                    (.., Some(own)) => own.is_plain = false,
                }
            }
            if let (Step::Row(_, place, _) | Step::Advance(_, place) | Step::End(_, place), Some(own)) =
                (step, &mut open)
            {
                own.is_sorted &= std::mem::replace(&mut address, place.0) <= place.0;
            }
            match step {
                Step::Unit => {
                    let (unit, program) = Unit::read(section, index, offset)?;
                    table.units.push(unit);
                    read = program;
                }
                Step::Row(_, place, line) => {
                    let path =
                        table.units.last()?.files.get(file.wrapping_sub(1)).cloned().unwrap_or_default();
                    open.as_mut()?.rows.push((place.0, Site { file: path, line: *line, call: call.clone() }));
                }
                Step::End(..) => {
                    let mut own = open.take()?;
                    (own.bytes.end, own.steps.end, file, call) = (offset, index, 1, None);
                    table.sequences.push(own);
                }
                Step::Advance(..) | Step::Skip(_) => {}
            }
        }
        Some(table)
    }

    /// Gives the plain sequences with these indices those rows. `section` is what the table was read from.
    pub fn replace(mut self, section: &mut Section, new: Vec<(usize, Vec<(u64, Site)>)>) {
        let counts: Vec<usize> = self.units.iter().map(|unit| unit.files.len()).collect();
        let mut edits = Vec::new();
        for (index, rows) in new {
            let Sequence { function, unit, bytes, steps, .. } = &self.sequences[index];
            let Unit { files, knows_prologue_end, .. } = &mut self.units[*unit];
            let mut program = Program { files, function, state: State::default() };
            for (ordinal, (address, site)) in rows.iter().enumerate() {
                program.state.bytes.extend((ordinal == 1 && *knows_prologue_end).then_some(PROLOGUE_END));
                program.row(Place(*address), site);
            }
            edits.push((bytes.clone(), steps.clone(), program.state.bytes, program.state.steps));
        }
        for (unit, count) in self.units.iter().zip(counts).filter(|(unit, count)| unit.files.len() > *count) {
            // Each has no folder, no time and no size.
            let entries: Vec<u8> =
                unit.files[count..].iter().flat_map(|path| bytes_of(path).chain([0; 4])).collect();
            if let Some(length) = section.bytes[unit.start + 2..].first_chunk_mut() {
                *length = u32::from_le_bytes(*length).wrapping_add(entries.len() as u32).to_le_bytes();
            }
            edits.push((unit.files_end..unit.files_end, unit.step + 1..unit.step + 1, entries, Vec::new()));
        }
        edits.sort_by_key(|edit| edit.0.start);
        let (old_bytes, old_steps) =
            (std::mem::take(&mut section.bytes), std::mem::take(&mut section.fixups));
        let end =
            (old_bytes.len()..old_bytes.len(), old_steps.len()..old_steps.len(), Vec::new(), Vec::new());
        let (mut copied, mut relocations) = ((0, 0), section.relocations.iter_mut().peekable());
        for (bytes, steps, new_bytes, new_steps) in edits.into_iter().chain([end]) {
            let shift = (section.bytes.len() as u64).wrapping_sub(copied.0 as u64);
            while let Some(relocation) = relocations.next_if(|own| own.offset < bytes.start as u64) {
                relocation.offset = relocation.offset.wrapping_add(shift);
            }
            let kept = old_steps[copied.1..steps.start].iter();
            section.fixups.extend(kept.map(|(offset, step)| (offset.wrapping_add(shift), step.clone())));
            section.bytes.extend(&old_bytes[copied.0..bytes.start]);
            let start = section.bytes.len() as u64;
            section.fixups.extend(new_steps.into_iter().map(|(offset, step)| (start + offset, step)));
            section.bytes.extend(new_bytes);
            copied = (bytes.end, steps.end);
        }
        section.size = section.bytes.len() as u64;
    }
}

/// A sequence while it is being written.
struct Program<'a> {
    files: &'a mut Vec<Arc<str>>,
    function: &'a Name,
    state: State,
}

#[derive(Default)]
struct State {
    bytes: Vec<u8>,
    steps: Vec<(u64, Fixup)>,
    file: Option<usize>,
    call: (u64, u64),
    /// The number of a row for each site so far.
    numbers: FxHashMap<Site, u64>,
}

impl Program<'_> {
    /// Returns the number of the row. A call that has none yet gets one before it, as in ptxas's tables.
    fn row(&mut self, place: Place, site: &Site) -> u64 {
        let call = site.call.as_ref().map_or((0, 0), |call| {
            let known = self.state.numbers.get(&call.site).copied();
            (known.unwrap_or_else(|| self.row(place, &call.site)), call.name)
        });
        // The table of PTX lines has no files.
        let known = if site.file.is_empty() {
            Some(0)
        } else {
            self.files.iter().position(|own| *own == site.file).map(|at| at + 1)
        };
        let file = known.unwrap_or_else(|| {
            self.files.push(site.file.clone());
            self.files.len()
        });
        let state = &mut self.state;
        if state.file.replace(file) != Some(file) {
            state.bytes.push(SET_FILE);
            push_number(&mut state.bytes, file as u64);
        }
        if std::mem::replace(&mut state.call, call) != call {
            let mut extension = vec![INLINED_CALL];
            [call.0, call.1].into_iter().for_each(|own| push_number(&mut extension, own));
            state.bytes.extend([EXTENDED, extension.len() as u8].into_iter().chain(extension));
        }
        state.steps.push((
            state.bytes.len() as u64,
            Fixup::Line(Step::Row(self.function.clone(), place, site.line)),
        ));
        *state.numbers.entry(site.clone()).or_insert(state.steps.len() as u64)
    }
}
