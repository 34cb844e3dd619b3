//! Completes a layout by writing the module, and noting each way in which the file differs from that.

use rustc_hash::FxHashMap;

use super::sections::relocation_entries;
use crate::convention::{ALLOC, has_bytes};
use crate::elf::{Elf, ElfSection};
use crate::error::WriteError;
use crate::layout::{Layout, Mercury, MercuryContent, MercurySection, Override, Segment, permutation};
use crate::module::Module;
use crate::record::{FileHeader, ProgramHeader, Record};
use crate::write::Options;
use crate::write::place::{ALIGNMENT, Part, apply_overrides, visit_fields};
use crate::write::writer::Writer;

/// Returns where the module, written with the completed layout, first differs from the file.
pub(super) fn complete(
    file: &[u8],
    mut actual: Elf,
    module: &Module,
    layout: &mut Layout,
) -> Result<Option<u64>, WriteError> {
    let sections = mercury_sections(file, &mut actual);
    if !sections.is_empty() {
        let (code, tables) = actual.fingerprints();
        layout.mercury = Some(Mercury { code, tables, sections });
    }
    layout.headers_first = actual.header.shoff == FileHeader::SIZE as u64;
    layout.gaps = gaps(&actual, layout);
    let segments: Vec<Segment> = actual.segments.iter().map(|header| segment(&actual, header)).collect();
    let usual = actual.usual_segments(module.target);
    let is_usual = usual
        .iter()
        .map(|segment| (segment.kind, segment.flags))
        .eq(segments.iter().map(|segment| (segment.kind, segment.flags)));
    layout.segments = (!is_usual).then_some(segments);

    // Orders and alignments move what follows, so a file that has unusual ones takes a second round.
    let mut is_first = true;
    loop {
        let writer = Writer::new(module, layout);
        let (mut derived, _) = writer.unplaced(Options::default())?;
        if std::mem::take(&mut is_first) {
            let (orders, mut alignments) =
                (relocation_orders(&actual, &derived), differences(&mut derived, &mut actual));
            alignments.retain(|entry| entry.field == ALIGNMENT);
            if !orders.is_empty() || !alignments.is_empty() {
                layout.orders.extend(orders);
                layout.overrides = alignments;
                continue;
            }
        }
        writer.place(&mut derived)?;
        let overrides = differences(&mut derived, &mut actual);
        apply_overrides(&mut derived, &overrides);
        let first_difference = derived.first_difference(file);
        layout.overrides.extend(overrides);
        return Ok(first_difference);
    }
}

/// Leaves in `elf` the bytes that each of Mercury's sections takes in the file.
fn mercury_sections(file: &[u8], elf: &mut Elf) -> Vec<MercurySection> {
    let ordinary = elf.sections.iter().filter(|section| !section.is_mercury() && !section.bytes.is_empty());
    let twins: FxHashMap<(u64, u64), String> = ordinary
        .map(|section| ((section.header.offset, section.header.size), section.name.clone()))
        .collect();
    let mut starts: Vec<u64> = elf
        .sections
        .iter()
        .filter(|section| !section.bytes.is_empty())
        .map(|section| section.header.offset)
        .chain([elf.header.shoff])
        .collect();
    starts.sort_unstable();
    let section = |section: &mut ElfSection| {
        let header = section.header;
        let next = starts.get(starts.partition_point(|&start| start < header.offset)).copied().unwrap_or(0);
        // Up to CUDA 13.4, the reserved shared memory has stray bytes in the file, though its type has none.
        let stray =
            file.get(header.offset as usize..next as usize).and_then(|room| room.get(..header.size as usize));
        let content = match twins.get(&(header.offset, header.size)) {
            Some(twin) if has_bytes(header.kind as u32) => MercuryContent::Alias(twin.clone()),
            _ if has_bytes(header.kind as u32) => MercuryContent::Bytes(section.bytes.to_vec()),
            _ => stray
                .map_or(MercuryContent::Space(header.size), |bytes| MercuryContent::Bytes(bytes.to_vec())),
        };
        section.bytes = if let MercuryContent::Bytes(bytes) = &content {
            bytes.clone().into()
        } else {
            Default::default()
        };
        MercurySection {
            name: section.name.clone(),
            header: [header.kind, header.flags, header.link, header.info, header.addralign, header.entsize],
            content,
        }
    };
    elf.sections.iter_mut().filter(|section| section.is_mercury()).map(section).collect()
}

fn gaps(elf: &Elf, layout: &Layout) -> Vec<(String, u64)> {
    let (mut end, mut gaps) = (FileHeader::SIZE as u64, Vec::new());
    let mercury = layout.mercury.iter().flat_map(|mercury| &mercury.sections);
    let aliases: Vec<&str> = mercury
        .filter(|section| matches!(section.content, MercuryContent::Alias(_)))
        .map(|section| &*section.name)
        .collect();
    for (part, name, align, size) in
        elf.parts(layout.headers_first).into_iter().filter(|part| !aliases.contains(&part.1))
    {
        let offset = match part {
            Part::Section(index) => elf.sections[index].header.offset,
            Part::SectionHeaders => elf.header.shoff,
            Part::ProgramHeaders => elf.header.phoff,
            Part::End => elf.size,
        };
        let aligned = end.checked_next_multiple_of(align).unwrap_or(end);
        if offset >= end && offset != aligned {
            gaps.push((name.into(), offset - end));
        }
        end = if offset >= end { offset } else { aligned }.saturating_add(size);
    }
    gaps
}

fn segment(elf: &Elf, header: &ProgramHeader) -> Segment {
    let is_inside = |section: &&ElfSection| {
        let inside = (header.offset..header.offset.saturating_add(header.memsz.max(1)))
            .contains(&section.header.offset);
        inside && section.header.flags & ALLOC != 0 && !section.is_mercury()
    };
    let names = || elf.sections.iter().filter(is_inside).map(|section| section.name.clone());
    Segment {
        kind: header.kind as u32,
        flags: header.flags as u32,
        sections: names().next().zip(names().next_back()),
    }
}

fn relocation_orders(actual: &Elf, derived: &Elf) -> Vec<(String, Vec<u32>)> {
    let order = |(theirs, ours): (&ElfSection, &ElfSection)| {
        let keys = |elf, section| {
            Some(relocation_entries(elf, section)?.1.map(|entry| (entry.offset, entry.kind, entry.symbol)))
        };
        Some((theirs.name.clone(), permutation(keys(derived, ours)?, keys(actual, theirs)?)?))
    };
    actual
        .sections
        .iter()
        .zip(&derived.sections)
        .filter(|(theirs, ours)| theirs.bytes != ours.bytes)
        .filter_map(order)
        .collect()
}

fn differences(derived: &mut Elf, actual: &mut Elf) -> Vec<Override> {
    let mut values = Vec::new();
    visit_fields(actual, |_, _, value| values.push(*value));
    let (mut values, mut overrides) = (values.into_iter(), Vec::new());
    // With other sections or other contents, no override makes the same file, and some would make a broken one.
    let is_alike = derived.sections.len() == actual.sections.len()
        && derived
            .sections
            .iter()
            .zip(&actual.sections)
            .all(|(ours, theirs)| ours.name == theirs.name && ours.bytes.len() == theirs.bytes.len());
    visit_fields(derived, |item, field, &mut usual| {
        if let Some(actual) = values.next().filter(|&actual| actual != usual && is_alike) {
            overrides.push(Override { item: item.into(), field: field.into(), usual, actual });
        }
    });
    overrides
}
