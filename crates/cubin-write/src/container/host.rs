//! Objects, programs and shared libraries in ELF.

use std::ops::Range;

use super::fatbin::{self, FatBinary, Site};
use super::field::{field, set_field};
use super::segments::Segments;
use crate::convention::section_type::{PROGBITS, RELA, SYMTAB};
use crate::convention::{ALLOC, EXECUTE};
use crate::elf::MACHINE;
use crate::error::ReadError;
use crate::record::{FileHeader, Record, RelocationEntry, SectionHeader, SymbolEntry};

/// The sections that hold nothing but fat binaries.
const OWN_SECTIONS: [&str; 2] = [".nv_fatbin", "__nv_relfatbin"];
const WRAPPERS: &str = ".nvFatBinSegment";
const DYNSYM: u64 = 11;
/// The table of the section indices that do not fit a symbol's entry.
const SYMTAB_SHNDX: u64 = 18;
const EXTENDED_INDEX: u64 = 0xffff;
/// `R_X86_64_RELATIVE` and `R_AARCH64_RELATIVE`.
const RELATIVE: [u64; 2] = [8, 1027];
/// A multiple of every page size in use.
pub(super) const PAGE: u64 = 0x1_0000;

pub fn is_host(file: &[u8]) -> bool {
    file.starts_with(b"\x7fELF\x02\x01") && field(file, 18, 2).is_some_and(|machine| machine != MACHINE)
}

struct Host {
    header: FileHeader,
    sections: Vec<(String, SectionHeader)>,
    extended_indices: Option<SectionHeader>,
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
        let sections: Vec<(String, SectionHeader)> =
            table.iter().map(section).collect::<object::Result<_>>()?;
        let extended_indices = sections.iter().map(|own| own.1).find(|own| own.kind == SYMTAB_SHNDX);
        Ok(Self { header: FileHeader::parse(file), sections, extended_indices })
    }

    /// The index of the section of the symbol whose entry is at offset `at` of the file, in `table`.
    fn home(&self, file: &[u8], table: &SectionHeader, at: usize) -> Option<u64> {
        match SymbolEntry::parse(file.get(at..)?).shndx {
            EXTENDED_INDEX => field(
                &file[bytes_of(&self.extended_indices?)],
                (at - table.offset as usize) / SymbolEntry::SIZE * 4,
                4,
            ),
            0xff00.. => None,
            index => Some(index),
        }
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

pub(super) fn store(out: &mut [u8], offset: usize, record: impl Record) -> Result<(), &'static str> {
    let mut bytes = Vec::new();
    record.push(&mut bytes).or(Err("the file would be too large"))?;
    out.get_mut(offset..offset + bytes.len()).ok_or("the file is damaged")?.copy_from_slice(&bytes);
    Ok(())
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
    let contents =
        [&file[bytes_of(old).start..replaced.start], bytes, &file[replaced.end..bytes_of(old).end]].concat();
    let segments = (!is_object).then(|| Segments::around(file, old)).transpose()?;
    let (address, size) = (segments.as_ref().map_or(old.addr, |own| own.address), contents.len() as u64);

    let mut out = file.to_vec();
    let own_start = replaced.start as u64 - old.offset;
    let moved = |pointer: u64| {
        let within = pointer.checked_sub(old.addr).filter(|&within| within < old.size)?;
        Some(address + within + if within > own_start { size - old.size } else { 0 })
    };
    let mut is_pointed_to = is_object;
    for (at, table) in host.entries::<SymbolEntry>(&[SYMTAB.into(), DYNSYM]) {
        let symbol = SymbolEntry::parse(&file[at..]);
        if let Some(value) = moved(symbol.value).filter(|_| host.home(file, &table, at) == Some(index as u64))
        {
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
        let is_on_section = host.sections.get(table.link as usize).is_some_and(|(_, symbols)| {
            let at = symbols.offset as usize + entry.symbol as usize * SymbolEntry::SIZE;
            bytes_of(symbols).contains(&at)
                && SymbolEntry::parse(&file[at..]).info & 0xf == 3
                && host.home(file, symbols, at) == Some(index as u64)
        });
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
    if !is_pointed_to {
        return Err("no wrapper points to its fat binary, so the program would not find it in another");
    }

    // A section that an earlier patch has moved is the end of the file, and need not stay.
    let table_end = host.header.shoff as usize + host.sections.len() * SectionHeader::SIZE;
    if bytes_of(old).end == file.len() && table_end <= bytes_of(old).start {
        out.truncate(bytes_of(old).start);
    }
    match segments {
        Some(segments) => segments.map_next(&mut out, size, host.sections.len())?,
        None => out.resize(out.len().next_multiple_of(old.addralign.clamp(8, PAGE) as usize), 0),
    }
    let header = SectionHeader { addr: address, offset: out.len() as u64, size, ..*old };
    out.extend(contents);
    store(&mut out, host.header.shoff as usize + index * SectionHeader::SIZE, header).map(|()| out)
}
