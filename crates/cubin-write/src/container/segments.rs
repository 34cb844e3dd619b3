//! Maps a section that has moved to the end of a program or a shared library.

use super::host::{PAGE, store};
use crate::record::{FileHeader, ProgramHeader, Record, SectionHeader};

const LOAD: u64 = 1;
const INTERPRETER: u64 = 3;
const NOTE: u64 = 4;
const HEADERS: u64 = 6;
/// `ET_EXEC`.
const FIXED_PROGRAM: u64 = 2;
/// The most zeros that a file gets, so that its new program headers lie where old kernels look for them.
const MOST_PADDING: u64 = 256 << 20;
const DAMAGED: &str = "the file's segments are damaged";

/// A file's program headers, but for one entry of their table.
pub struct Segments {
    table: u64,
    all: Vec<ProgramHeader>,
}

impl Segments {
    /// Frees the entry of an earlier move of `section`, or of a note. With neither, a longer table is appended to `file`.
    pub fn with_spare_entry(file: &mut Vec<u8>, section: &SectionHeader) -> Result<Self, &'static str> {
        let header = FileHeader::parse(file);
        let table = file
            .get(header.phoff as usize..)
            .and_then(|rest| rest.get(..header.phnum as usize * ProgramHeader::SIZE));
        let all: Vec<_> =
            table.ok_or(DAMAGED)?.chunks(ProgramHeader::SIZE).map(ProgramHeader::parse).collect();
        let earlier =
            all.iter().position(|own| (own.kind, own.vaddr, own.memsz) == (LOAD, section.addr, section.size));
        // The note with the larger alignment holds properties that the loader acts on.
        let note =
            || (0..all.len()).filter(|&index| all[index].kind == NOTE).min_by_key(|&index| all[index].align);
        let (spare, mut segments) = (earlier.or_else(note), Self { table: header.phoff, all });
        match spare {
            Some(index) => _ = segments.all.remove(index),
            None => segments.move_table(file, header)?,
        }
        Ok(segments)
    }

    fn loads(&self) -> impl Iterator<Item = &ProgramHeader> {
        self.all.iter().filter(|own| own.kind == LOAD)
    }

    fn free_address(&self) -> Result<u64, &'static str> {
        let end = self.loads().map(|own| own.vaddr.saturating_add(own.memsz)).max();
        end.and_then(|end| end.checked_next_multiple_of(PAGE)).filter(|&end| end < 1 << 60).ok_or(DAMAGED)
    }

    /// Adds a read-only segment. A loader with large pages refuses one that is less aligned than they are.
    fn add_load(&mut self, offset: u64, vaddr: u64, size: u64) -> ProgramHeader {
        let align = self.loads().map(|own| own.align).max().unwrap_or(PAGE).min(PAGE);
        let load = ProgramHeader {
            kind: LOAD,
            flags: 4,
            offset,
            vaddr,
            paddr: vaddr,
            filesz: size,
            memsz: size,
            align,
        };
        self.all.insert(self.all.iter().rposition(|own| own.kind == LOAD).map_or(0, |last| last + 1), load);
        load
    }

    fn move_table(&mut self, file: &mut Vec<u8>, header: FileHeader) -> Result<(), &'static str> {
        let (mut offset, mut address) = ((file.len() as u64).next_multiple_of(PAGE), self.free_address()?);
        // Before 5.18, Linux takes a program's headers to be as far from its start in memory as in the file.
        if header.kind == FIXED_PROGRAM || self.all.iter().any(|own| own.kind == INTERPRETER) {
            let base = self
                .loads()
                .next()
                .and_then(|own| own.vaddr.checked_sub(own.offset))
                .filter(|&own| own <= address)
                .ok_or(DAMAGED)?;
            offset = offset.max(address - base);
            address = base + offset;
        }
        if offset - file.len() as u64 > MOST_PADDING {
            return Err(
                "the program has no header to spare, and new ones would lie more than 256 MiB behind its end",
            );
        }
        let count = header.phnum + 2;
        let load = self.add_load(offset, address, count * ProgramHeader::SIZE as u64);
        for own in self.all.iter_mut().filter(|own| own.kind == HEADERS) {
            *own = ProgramHeader { kind: HEADERS, align: own.align, ..load };
        }
        self.table = offset;
        file.resize((offset + load.filesz) as usize, 0);
        store(file, 0, FileHeader { phoff: offset, phnum: count, ..header })
    }

    /// Gives the spare entry to these bytes of `file`, and returns their address.
    pub fn map(mut self, file: &mut [u8], offset: u64, size: u64) -> Result<u64, &'static str> {
        let address = self.add_load(offset, self.free_address()?, size).vaddr;
        let places = (self.table as usize..).step_by(ProgramHeader::SIZE);
        self.all
            .into_iter()
            .zip(places)
            .try_for_each(|(segment, at)| store(file, at, segment))
            .map(|()| address)
    }
}
