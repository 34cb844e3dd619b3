//! Gives each section its offset, and derives the program headers.

use rustc_hash::FxHashMap;

use super::writer::Writer;
use crate::convention::{ALLOC, EXECUTE, WRITE, has_bytes};
use crate::elf::{Elf, ElfSection};
use crate::error::WriteError;
use crate::layout::{Layout, MercuryContent, Override, Segment};
use crate::record::{FileHeader, ProgramHeader, Record, SectionHeader};
use crate::target::Target;

/// The one field whose overrides count before sections are placed.
pub(crate) const ALIGNMENT: &str = "addralign";
const LOAD: u32 = 1;
const PHDR: u32 = 6;
const MOST_FILE_BYTES: u64 = 1 << 32;

/// A part of a file, in the order in which parts are placed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Section(usize),
    SectionHeaders,
    ProgramHeaders,
    End,
}

impl Elf<'_> {
    /// Each part with its name, its alignment and the bytes that it takes.
    pub(crate) fn parts(&self, headers_first: bool) -> Vec<(Part, &str, u64, u64)> {
        let sections = self.sections.iter().enumerate().skip(1);
        let mut parts: Vec<_> = sections
            .map(|(index, section)| {
                (
                    Part::Section(index),
                    &*section.name,
                    section.header.addralign.max(1),
                    section.bytes.len() as u64,
                )
            })
            .collect();
        let table = (
            Part::SectionHeaders,
            Layout::SECTION_HEADERS,
            8,
            (self.sections.len() * SectionHeader::SIZE) as u64,
        );
        parts.insert(if headers_first { 0 } else { parts.len() }, table);
        if !self.segments.is_empty() {
            parts.push((
                Part::ProgramHeaders,
                Layout::PROGRAM_HEADERS,
                1,
                (self.segments.len() * ProgramHeader::SIZE) as u64,
            ));
        }
        parts.push((Part::End, Layout::END, 1, 0));
        parts
    }

    /// One `PT_LOAD` for each run of allocated sections with the same rights, and two entries for the table itself.
    pub(crate) fn usual_segments(&self, target: Target) -> Vec<Segment> {
        let readable = if target.sm < 90 { 5 } else { 4 };
        let rights = |section: &ElfSection| match section.header.flags {
            flags if flags & ALLOC == 0 || section.is_mercury() => 0,
            flags if flags & WRITE != 0 => 6,
            flags if flags & EXECUTE != 0 => 5,
            _ => readable,
        };
        let runs = self.sections.chunk_by(|a, b| rights(a) == rights(b)).filter(|run| rights(&run[0]) != 0);
        let load = |run: &[ElfSection]| Segment {
            kind: LOAD,
            flags: rights(&run[0]),
            sections: Some((run[0].name.clone(), run[run.len() - 1].name.clone())),
        };
        let mut segments: Vec<Segment> = runs.map(load).collect();
        segments.insert(
            if target.sm < 90 { segments.len() } else { 0 },
            Segment { kind: LOAD, flags: readable, sections: None },
        );
        segments.insert(0, Segment { kind: PHDR, flags: readable, sections: None });
        if target.relocatable { Vec::new() } else { segments }
    }

    fn program_header(
        &self,
        segment: &Segment,
        index: impl Fn(&str) -> Option<usize>,
    ) -> Option<ProgramHeader> {
        let table = (self.segments.len() * ProgramHeader::SIZE) as u64;
        let (mut offset, mut filesz, mut memsz) = (self.header.phoff, table, table);
        if let Some((first, last)) = &segment.sections {
            let run = self.sections.get(index(first)?..=index(last)?)?;
            (offset, memsz) = (run.first()?.header.offset, 0);
            let end = |section: &ElfSection| {
                (section.header.offset + section.bytes.len() as u64).saturating_sub(offset)
            };
            let first_empty = run.iter().position(|section| !has_bytes(section.header.kind as u32));
            filesz = end(&run[first_empty.unwrap_or(run.len() - 1)]);
            for header in run[first_empty.unwrap_or(run.len())..].iter().map(|section| section.header) {
                memsz = memsz
                    .max(filesz)
                    .checked_next_multiple_of(header.addralign.max(1))?
                    .checked_add(header.size)?;
            }
        }
        Some(ProgramHeader {
            kind: segment.kind.into(),
            flags: segment.flags.into(),
            offset,
            filesz,
            memsz: memsz.max(filesz),
            align: 8,
            ..ProgramHeader::default()
        })
    }
}

impl Writer<'_> {
    pub(crate) fn place(&self, elf: &mut Elf) -> Result<(), WriteError> {
        apply_overrides(elf, self.layout.overrides.iter().filter(|entry| entry.field == ALIGNMENT));
        let is_unchanged = elf.sections[1..].iter().map(|section| &section.name).eq(&self.layout.sections);
        let segments = self
            .layout
            .segments
            .clone()
            .filter(|_| is_unchanged)
            .unwrap_or_else(|| elf.usual_segments(self.module.target));
        elf.segments = vec![ProgramHeader::default(); segments.len()];
        (elf.header.phnum, elf.header.shnum) = (segments.len() as u64, elf.sections.len() as u64);

        let gaps: FxHashMap<&str, u64> = self.layout.gaps.iter().map(|(name, gap)| (&**name, *gap)).collect();
        let mercury = self.layout.mercury.iter().flat_map(|mercury| &mercury.sections);
        let aliases: FxHashMap<&str, &str> = mercury
            .filter_map(|section| {
                if let MercuryContent::Alias(twin) = &section.content {
                    Some((&*section.name, &**twin))
                } else {
                    None
                }
            })
            .collect();
        let (mut end, mut offsets) = (FileHeader::SIZE as u64, Vec::new());
        for (part, name, align, size) in
            elf.parts(self.layout.headers_first).into_iter().filter(|part| !aliases.contains_key(part.1))
        {
            let gap = gaps.get(name).copied();
            // Some releases of ptxas do not align the section headers.
            let align = if part == Part::SectionHeaders && gap.is_some() { 1 } else { align };
            let offset =
                end.saturating_add(gap.unwrap_or(0)).checked_next_multiple_of(align).unwrap_or(u64::MAX);
            end = offset.saturating_add(size);
            if end > MOST_FILE_BYTES {
                return Err(WriteError::TooLarge { name: name.into(), what: "the end", value: end });
            }
            offsets.push((part, offset));
        }
        for (part, offset) in offsets {
            *match part {
                Part::Section(index) => &mut elf.sections[index].header.offset,
                Part::SectionHeaders => &mut elf.header.shoff,
                Part::ProgramHeaders => &mut elf.header.phoff,
                Part::End => &mut elf.size,
            } = offset;
        }

        let indices: FxHashMap<String, usize> =
            elf.sections.iter().map(|section| section.name.clone()).zip(0..).collect();
        for (alias, twin) in
            aliases.into_iter().filter_map(|(alias, twin)| Some((*indices.get(alias)?, *indices.get(twin)?)))
        {
            let twin = elf.sections[twin].header;
            (elf.sections[alias].header.offset, elf.sections[alias].header.size) = (twin.offset, twin.size);
        }
        let header = |segment| {
            elf.program_header(segment, |name| indices.get(name).copied())
                .ok_or(WriteError::Undefined("a segment's section".into()))
        };
        elf.segments = segments.iter().map(header).collect::<Result<_, _>>()?;
        Ok(())
    }
}

/// Calls `visit` with the item, name and value of every header field.
pub(crate) fn visit_fields(elf: &mut Elf, mut visit: impl FnMut(&str, &'static str, &mut u64)) {
    elf.header.fields().for_each(|(field, _, value)| visit(Layout::FILE_HEADER, field, value));
    for ElfSection { name, header, .. } in &mut elf.sections {
        header.fields().for_each(|(field, _, value)| visit(name, field, value));
    }
    for (index, segment) in elf.segments.iter_mut().enumerate() {
        let item = format!("segment {index}");
        segment.fields().for_each(|(field, _, value)| visit(&item, field, value));
    }
}

pub(crate) fn apply_overrides<'a>(elf: &mut Elf, overrides: impl IntoIterator<Item = &'a Override>) {
    let by_field: FxHashMap<_, _> = overrides
        .into_iter()
        .map(|entry| ((&*entry.field, entry.usual, &*entry.item), entry.actual))
        .collect();
    if !by_field.is_empty() {
        visit_fields(elf, |item, field, value| {
            *value = by_field.get(&(field, *value, item)).copied().unwrap_or(*value)
        });
    }
}
