//! Objects, programs and shared libraries in ELF.

use std::ops::Range;

use super::fatbin::{self, FatBinary, Site};
use super::field::{field, set_field};
use crate::convention::section_type::{PROGBITS, RELA, SYMTAB};
use crate::convention::{ALLOC, EXECUTE};
use crate::elf::MACHINE;
use crate::error::ReadError;
use crate::record::{FileHeader, ProgramHeader, Record, RelocationEntry, SectionHeader, SymbolEntry};

/// The sections that hold nothing but fat binaries.
const OWN_SECTIONS: [&str; 2] = [".nv_fatbin", "__nv_relfatbin"];
const WRAPPERS: &str = ".nvFatBinSegment";
const DYNSYM: u64 = 11;
const LOAD: u64 = 1;
const NOTE: u64 = 4;
/// `R_X86_64_RELATIVE` and `R_AARCH64_RELATIVE`.
const RELATIVE: [u64; 2] = [8, 1027];
/// A multiple of every page size in use.
const PAGE: u64 = 0x1_0000;

pub fn is_host(file: &[u8]) -> bool {
    file.starts_with(b"\x7fELF\x02\x01") && field(file, 18, 2).is_some_and(|machine| machine != MACHINE)
}

struct Host {
    header: FileHeader,
    sections: Vec<(String, SectionHeader)>,
}

fn bytes_of(header: &SectionHeader) -> Range<usize> {
    header.offset as usize..header.offset.saturating_add(header.size) as usize
}

impl Host {
    fn parse(file: &[u8]) -> object::Result<Self> {
        use object::read::elf::FileHeader as _;
        let (header, endian) = (object::elf::FileHeader64::parse(file)?, object::LittleEndian);
        let table = header.sections(endian, file)?;
        header.program_headers(endian, file)?;
        let section = |section| {
            object::read::elf::SectionHeader::data(section, endian, file)?;
            let name = String::from_utf8_lossy(table.section_name(endian, section)?).into();
            let own = SectionHeader::parse(object::pod::bytes_of(section));
            // One with no bytes may have any offset.
            Ok((
                name,
                if file.get(bytes_of(&own)).is_some() {
                    own
                } else {
                    SectionHeader { offset: 0, size: 0, ..own }
                },
            ))
        };
        Ok(Self {
            header: FileHeader::parse(file),
            sections: table.iter().map(section).collect::<object::Result<_>>()?,
        })
    }

    /// The offset of each entry of the tables of these types, with the table's header.
    fn entries<R: Record>(&self, kinds: &[u64]) -> Vec<(usize, SectionHeader)> {
        let tables =
            self.sections.iter().map(|section| section.1).filter(|table| kinds.contains(&table.kind));
        tables
            .flat_map(|table| {
                (0..table.size as usize / R::SIZE)
                    .map(move |index| (table.offset as usize + index * R::SIZE, table))
            })
            .collect()
    }
}

/// Those of the ELF file at `range`.
pub fn fat_binaries(
    file: &[u8],
    range: Range<usize>,
    member: Option<(String, Range<usize>)>,
) -> Result<Vec<FatBinary>, ReadError> {
    let host = Host::parse(&file[range.clone()])
        .map_err(|error| ReadError::new(range.start as u64, format!("this ELF file is damaged: {error}")))?;
    let mut all = Vec::new();
    for (index, (name, header)) in
        host.sections.iter().enumerate().filter(|(_, section)| section.1.kind == PROGBITS.into())
    {
        let site = Site { range: 0..0, member: member.clone(), section: Some((index, name.clone())) };
        let own = range.start + bytes_of(header).start..range.start + bytes_of(header).end;
        if OWN_SECTIONS.contains(&&**name) {
            all.extend(fatbin::sequence(file, own, &site)?);
        } else if header.flags & (ALLOC | EXECUTE) == ALLOC {
            // A library may keep more among its data, and hand them to the driver itself.
            let mut end = own.start;
            for start in
                memchr::memmem::find_iter(&file[own.clone()], &fatbin::MAGIC).map(|offset| own.start + offset)
            {
                if let Some(binary) =
                    (start >= end).then(|| fatbin::parse(file, start, own.end, &site).ok()).flatten()
                {
                    end = binary.site.range.end;
                    all.push(binary);
                }
            }
        }
    }
    Ok(all)
}

fn store(out: &mut [u8], offset: usize, record: impl Record) -> Result<(), &'static str> {
    let mut bytes = Vec::new();
    record.push(&mut bytes).or(Err("the file would be too large"))?;
    out[offset..offset + bytes.len()].copy_from_slice(&bytes);
    Ok(())
}

/// Maps the moved section with a `PT_LOAD`, in place of an earlier move's or of a note's entry. Returns its address.
fn map(
    host: &Host,
    out: &mut [u8],
    old: &SectionHeader,
    offset: u64,
    size: u64,
) -> Result<u64, &'static str> {
    let at = |index: usize| host.header.phoff as usize + index * ProgramHeader::SIZE;
    let mut segments: Vec<ProgramHeader> = (0..host.header.phnum as usize)
        .map(|index| ProgramHeader::parse(out.get(at(index)..).unwrap_or_default()))
        .collect();
    let earlier = segments
        .iter()
        .position(|segment| (segment.kind, segment.vaddr, segment.memsz) == (LOAD, old.addr, old.size));
    // The note with the larger alignment holds properties that the loader acts on.
    let note = || {
        (0..segments.len())
            .filter(|&index| segments[index].kind == NOTE)
            .min_by_key(|&index| segments[index].align)
    };
    segments
        .remove(earlier.or_else(note).ok_or("the file has no program header to spare for a moved section")?);
    let end = segments
        .iter()
        .filter(|segment| segment.kind == LOAD)
        .map(|segment| segment.vaddr.saturating_add(segment.memsz))
        .max();
    let address =
        end.and_then(|end| end.checked_next_multiple_of(PAGE)).ok_or("the file's segments are damaged")?;
    let load = ProgramHeader {
        kind: LOAD,
        flags: 4,
        offset,
        vaddr: address,
        paddr: address,
        filesz: size,
        memsz: size,
        align: 0x1000,
    };
    segments
        .insert(segments.iter().rposition(|segment| segment.kind == LOAD).map_or(0, |last| last + 1), load);
    segments
        .into_iter()
        .enumerate()
        .try_for_each(|(index, segment)| store(out, at(index), segment))
        .map(|()| address)
}

/// `file` with a copy of section `index` at its end, which has `bytes` in place of those at `replaced`. All that points into the section follows.
pub fn with_section_moved(
    file: &[u8],
    index: usize,
    replaced: Range<usize>,
    bytes: &[u8],
) -> Result<Vec<u8>, &'static str> {
    let host = Host::parse(file).or(Err("the file is damaged"))?;
    let ((name, old), is_object) = (&host.sections[index], host.header.kind == 1);
    if !OWN_SECTIONS.contains(&&**name) {
        return Err("its fat binary lies among the program's data, where it cannot move");
    }
    let mut out = file.to_vec();
    // A section that an earlier patch has moved is the end of the file, and need not stay.
    out.truncate(if bytes_of(old).end == file.len() { bytes_of(old).start } else { file.len() });
    out.resize(
        out.len().next_multiple_of(if is_object { old.addralign.clamp(8, PAGE) } else { PAGE } as usize),
        0,
    );
    let offset = out.len() as u64;
    out.extend(
        [&file[bytes_of(old).start..replaced.start], bytes, &file[replaced.end..bytes_of(old).end]].concat(),
    );
    let size = out.len() as u64 - offset;
    let address = if is_object { old.addr } else { map(&host, &mut out, old, offset, size)? };
    store(
        &mut out,
        host.header.shoff as usize + index * SectionHeader::SIZE,
        SectionHeader { addr: address, offset, size, ..*old },
    )?;

    let own_start = replaced.start as u64 - old.offset;
    let moved = |pointer: u64| {
        let within = pointer.checked_sub(old.addr).filter(|&within| within < old.size)?;
        Some(address + within + if within > own_start { size - old.size } else { 0 })
    };
    let mut is_pointed_to = is_object;
    for (at, _) in host.entries::<SymbolEntry>(&[SYMTAB.into(), DYNSYM]) {
        let symbol = SymbolEntry::parse(&file[at..]);
        if let Some(value) = moved(symbol.value).filter(|_| symbol.shndx == index as u64) {
            let covers = symbol.size > 0 && symbol.value - old.addr == own_start;
            store(
                &mut out,
                at,
                SymbolEntry { value, size: symbol.size + if covers { size - old.size } else { 0 }, ..symbol },
            )?;
        }
    }
    for (at, table) in host.entries::<RelocationEntry>(&[RELA.into()]) {
        let entry = RelocationEntry::parse(&file[at..]);
        let symbol = host
            .sections
            .get(table.link as usize)
            .and_then(|symbols| {
                file.get(bytes_of(&symbols.1))?.get(entry.symbol as usize * SymbolEntry::SIZE..)
            })
            .map(SymbolEntry::parse);
        let is_on_section =
            symbol.is_some_and(|symbol| symbol.shndx == index as u64 && symbol.info & 0xf == 3);
        if let Some(addend) = moved(entry.addend)
            .filter(|_| if is_object { is_on_section } else { RELATIVE.contains(&entry.kind) })
        {
            is_pointed_to |= entry.addend - old.addr == own_start;
            store(&mut out, at, RelocationEntry { addend, ..entry })?;
        }
    }
    let wrappers = host
        .sections
        .iter()
        .filter(|section| section.0 == WRAPPERS && section.1.kind == PROGBITS.into() && !is_object);
    for at in wrappers.flat_map(|section| bytes_of(&section.1).step_by(24)).map(|wrapper| wrapper + 8) {
        if let Some((pointer, new)) = field(file, at, 8).and_then(|pointer| Some((pointer, moved(pointer)?)))
        {
            is_pointed_to |= pointer - old.addr == own_start;
            set_field(&mut out, at, 8, new);
        }
    }
    is_pointed_to
        .then_some(out)
        .ok_or("no wrapper points to its fat binary, so the program would not find it in another")
}
