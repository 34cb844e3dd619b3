//! Maps a section that has moved to the end of a program or a shared library.

use super::host::{PAGE, store};
use crate::convention::ALLOC;
use crate::record::{FileHeader, ProgramHeader, Record, SectionHeader};

const LOAD: u64 = 1;
const NOTE: u64 = 4;
/// The most zeros that a file gets for its last segment's alignment, and for its variables that start as zeros.
const MOST_ZEROS: u64 = 256 << 20;
const DAMAGED: &str = "the file's segments are damaged";

/// A file's program headers, without what an earlier move of the section has added.
pub struct Segments {
    header: FileHeader,
    all: Vec<ProgramHeader>,
    /// The index of the segment that is last in memory.
    last: usize,
    /// Where the section will be in memory.
    pub address: u64,
}

impl Segments {
    /// Frees the entry of an earlier move of `section`, or else that of a note, if there is one.
    pub fn around(file: &[u8], section: &SectionHeader) -> Result<Self, &'static str> {
        let header = FileHeader::parse(file);
        let table = file
            .get(header.phoff as usize..)
            .and_then(|rest| rest.get(..header.phnum as usize * ProgramHeader::SIZE));
        let mut all: Vec<_> =
            table.ok_or(DAMAGED)?.chunks(ProgramHeader::SIZE).map(ProgramHeader::parse).collect();
        let earlier =
            all.iter().position(|own| (own.kind, own.vaddr, own.memsz) == (LOAD, section.addr, section.size));
        // The note with the larger alignment holds properties that the loader acts on.
        let note =
            || (0..all.len()).filter(|&index| all[index].kind == NOTE).min_by_key(|&index| all[index].align);
        let spare = earlier.or_else(note).map(|index| all.remove(index));
        let loads = (0..all.len()).filter(|&index| all[index].kind == LOAD);
        let last = loads.max_by_key(|&index| all[index].vaddr).ok_or(DAMAGED)?;
        let load = &mut all[last];
        let end = load.vaddr.saturating_add(load.memsz);
        if spare.is_none() && section.addr > load.vaddr && section.addr.saturating_add(section.size) == end {
            load.memsz = section.addr - load.vaddr;
            load.filesz = load.filesz.min(load.memsz);
        }
        let address = load.vaddr.saturating_add(load.memsz).checked_next_multiple_of(PAGE);
        Ok(Self { header, all, last, address: address.filter(|&own| own < 1 << 60).ok_or(DAMAGED)? })
    }

    /// Makes the `size` bytes that are appended to `file` next appear at the address.
    pub fn map_next(mut self, file: &mut Vec<u8>, size: u64, sections: usize) -> Result<(), &'static str> {
        if self.all.len() < self.header.phnum as usize {
            self.add_load(file, size);
        } else {
            self.extend_last(file, size, sections)?;
        }
        let places = (self.header.phoff as usize..).step_by(ProgramHeader::SIZE);
        self.all.into_iter().zip(places).try_for_each(|(segment, at)| store(file, at, segment))
    }

    /// Adds a read-only segment. A loader with large pages refuses one that is less aligned than they are.
    fn add_load(&mut self, file: &mut Vec<u8>, size: u64) {
        file.resize(file.len().next_multiple_of(PAGE as usize), 0);
        let loads = self.all.iter().filter(|own| own.kind == LOAD);
        let load = ProgramHeader {
            kind: LOAD,
            flags: 4,
            offset: file.len() as u64,
            vaddr: self.address,
            paddr: self.address,
            filesz: size,
            memsz: size,
            align: loads.map(|own| own.align).max().unwrap_or(PAGE).min(PAGE),
        };
        self.all.insert(self.last + 1, load);
    }

    /// Has the last segment go on over the section. A longer table of headers elsewhere would not survive GNU's `strip`.
    fn extend_last(&mut self, file: &mut Vec<u8>, size: u64, sections: usize) -> Result<(), &'static str> {
        let load = self.all[self.last];
        let (length, align) = (self.address - load.vaddr, load.align.max(PAGE));
        if length.saturating_sub(load.filesz).max(align) > MOST_ZEROS {
            return Err(
                "the file has no program header to spare, and more than 256 MiB of zeros in its last segment",
            );
        }
        let end = load.offset.checked_add(load.filesz).filter(|&own| own <= file.len() as u64);
        let end = end.filter(|_| load.filesz <= load.memsz).ok_or(DAMAGED)? as usize;
        if end < file.len() {
            let offset = (file.len() as u64).next_multiple_of(align) + load.vaddr % align;
            file.resize(offset as usize, 0);
            file.extend_from_within(load.offset as usize..end);
            self.follow(file, load, offset - load.offset, sections)?;
        }
        let load = &mut self.all[self.last];
        file.resize((load.offset + length) as usize, 0);
        (load.filesz, load.memsz) = (length + size, length + size);
        Ok(())
    }

    /// Moves the offsets of all that lies in `load` by `shift`.
    fn follow(
        &mut self,
        file: &mut [u8],
        load: ProgramHeader,
        shift: u64,
        sections: usize,
    ) -> Result<(), &'static str> {
        let addresses = load.vaddr..load.vaddr + load.memsz;
        for own in self.all.iter_mut().filter(|own| addresses.contains(&own.vaddr)) {
            own.offset = own.offset.wrapping_add(shift);
        }
        for at in (self.header.shoff as usize..).step_by(SectionHeader::SIZE).take(sections) {
            let own = SectionHeader::parse(&file[at..]);
            if own.flags & ALLOC != 0 && addresses.contains(&own.addr) {
                store(file, at, SectionHeader { offset: own.offset.wrapping_add(shift), ..own })?;
            }
        }
        if (load.offset..load.offset + load.filesz).contains(&self.header.phoff) {
            self.header.phoff += shift;
        }
        store(file, 0, self.header)
    }
}
