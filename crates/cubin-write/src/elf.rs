//! A cubin as ELF sees it: headers and the bytes of sections.

use std::borrow::Cow;

use object::LittleEndian;
use object::elf::FileHeader64;
use object::pod::bytes_of;
use object::read::elf::FileHeader as _;

use crate::convention::{MERCURY, has_bytes};
use crate::error::{ReadError, WriteError};
use crate::layout::Layout;
use crate::name::Name;
use crate::record::{FileHeader, ProgramHeader, Record, SectionHeader};

pub(crate) const IDENT: u64 = u64::from_le_bytes(*b"\x7fELF\x02\x01\x01\0");
pub(crate) const MACHINE: u64 = 190;
const FAT_BINARY: [u8; 4] = 0xba55_ed50_u32.to_le_bytes();

#[derive(Debug, Clone, Default)]
pub(crate) struct ElfSection<'a> {
    pub name: Name,
    pub header: SectionHeader,
    pub bytes: Cow<'a, [u8]>,
}

#[derive(Debug, Clone)]
pub(crate) struct Elf<'a> {
    pub header: FileHeader,
    /// With the null section.
    pub sections: Vec<ElfSection<'a>>,
    pub segments: Vec<ProgramHeader>,
    pub size: u64,
}

impl<'a> Elf<'a> {
    /// Sections come without their names.
    pub fn parse(file: &'a [u8]) -> Result<Self, ReadError> {
        let size = file.len() as u64;
        let cut = |what: &str, at: u64| {
            ReadError::new(
                size,
                format!("the file is cut short: it ends before the end of {what}, at offset {at:#x}"),
            )
        };
        if file.starts_with(&FAT_BINARY) {
            return Err(ReadError::new(0, "this is a fat binary, and not one of its cubins"));
        }
        if file.starts_with(b"MZ") {
            return Err(ReadError::new(
                0,
                "this is a Windows program or DLL, which is not read; `cuobjdump -xelf all` takes its cubins out",
            ));
        } else if !b"\x7fELF".starts_with(&file[..file.len().min(4)]) {
            return Err(ReadError::new(0, "this is not a cubin: it does not start as an ELF file does"));
        }
        let header = FileHeader::parse(file.get(..FileHeader::SIZE).ok_or_else(|| cut("the ELF header", 0))?);
        if header.ident != IDENT || header.machine != MACHINE {
            return Err(ReadError::new(18, "this ELF file is not a 64-bit cubin"));
        }
        let parsed = FileHeader64::<LittleEndian>::parse(file)
            .map_err(|error| ReadError::new(0, error.to_string()))?;
        let table = |what: &'static str, at: u64, length: u64| {
            move |error: object::Error| {
                if at.saturating_add(length) > size {
                    cut(what, at)
                } else {
                    ReadError::new(at, error.to_string())
                }
            }
        };
        let sections = parsed.section_headers(LittleEndian, file).map_err(table(
            "the section headers",
            header.shoff,
            header.shnum * 64,
        ))?;
        // CuPy takes a cubin's last byte for the end of a string, and drops it. It is the top of a segment's alignment.
        let lacks_last_byte =
            header.phnum > 0 && header.phoff.checked_add(header.phnum * 56) == Some(size + 1);
        let whole: Cow<[u8]> = if lacks_last_byte { [file, &[0]].concat().into() } else { file.into() };
        let segments = parsed.program_headers(LittleEndian, &*whole).map_err(table(
            "the program headers",
            header.phoff,
            header.phnum * 56,
        ))?;
        let section = |(index, header)| {
            let header = SectionHeader::parse(bytes_of(header));
            if header.addralign.count_ones() > 1 {
                return Err(ReadError::new(
                    header.offset,
                    format!("the alignment of section {index} is no power of two"),
                ));
            }
            let end =
                header.offset.saturating_add(if has_bytes(header.kind as u32) { header.size } else { 0 });
            let bytes = file
                .get(header.offset as usize..end as usize)
                .ok_or_else(|| cut(&format!("section {index}"), header.offset))?;
            Ok(ElfSection { name: Name::new(), header, bytes: bytes.into() })
        };
        let sections: Vec<ElfSection> = sections.iter().enumerate().map(section).collect::<Result<_, _>>()?;
        // Only Mercury's sections share bytes. Without this, a small file could ask for any amount of memory.
        if sections.iter().map(|section| section.bytes.len() as u64).sum::<u64>() > 2 * size {
            return Err(ReadError::new(header.shoff, "its sections overlap"));
        }
        Ok(Self {
            header,
            sections,
            segments: segments.iter().map(|header| ProgramHeader::parse(bytes_of(header))).collect(),
            size: whole.len() as u64,
        })
    }

    /// The place of a section's header, for errors.
    pub fn header_offset(&self, index: usize) -> u64 {
        self.header.shoff + (index * SectionHeader::SIZE) as u64
    }

    /// All that the file holds but zeros, with its offsets. A later piece overwrites an earlier one.
    fn pieces(&self) -> Result<Vec<Piece<'_>>, WriteError> {
        let (mut header, mut section_headers, mut program_headers) = Default::default();
        self.header.push(&mut header).map_err(too_large(Layout::FILE_HEADER))?;
        for section in &self.sections {
            section.header.push(&mut section_headers).map_err(too_large(&section.name))?;
        }
        for segment in &self.segments {
            segment.push(&mut program_headers).map_err(too_large(Layout::PROGRAM_HEADERS))?;
        }
        let tables =
            [(0, header), (self.header.shoff, section_headers), (self.header.phoff, program_headers)];
        let contents =
            self.sections.iter().map(|section| (section.header.offset, Cow::Borrowed(&*section.bytes)));
        Ok(contents
            .chain(tables.map(|(offset, bytes)| (offset, bytes.into())))
            .filter(|piece| !piece.1.is_empty())
            .collect())
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, WriteError> {
        let mut file = vec![0; self.size as usize];
        for (offset, bytes) in self.pieces()? {
            let room = file.get_mut(offset as usize..).and_then(|rest| rest.get_mut(..bytes.len()));
            room.ok_or_else(|| too_large(".layout")(("an offset", offset)))?.copy_from_slice(&bytes);
        }
        Ok(file)
    }

    /// Where [`Self::to_bytes`] would first differ from `file`. If it would not, no copy is made.
    pub fn first_difference(&self, file: &[u8]) -> Option<u64> {
        let is_zero = |range| file.get(range).is_none_or(|gap: &[u8]| gap.iter().all(|&byte| byte == 0));
        let holds = |mut pieces: Vec<Piece>| {
            pieces.sort_by_key(|piece| piece.0);
            let end = pieces.iter().try_fold(0, |end, (offset, bytes)| {
                let start = *offset as usize;
                (file.get(start..)?.starts_with(bytes) && is_zero(end..start))
                    .then(|| end.max(start + bytes.len()))
            });
            end.is_some_and(|end| is_zero(end..file.len()))
        };
        if self.size == file.len() as u64 && self.pieces().is_ok_and(holds) {
            return None;
        }
        let own = self.to_bytes().unwrap_or_default();
        first_difference(file, &own)
    }
}

/// The offset of the first byte of a cubin that `rebuilt` does not give back. It may add the last byte, which CuPy drops.
pub fn first_difference(cubin: &[u8], rebuilt: &[u8]) -> Option<u64> {
    (rebuilt != cubin && rebuilt.strip_suffix(&[0]) != Some(cubin))
        .then(|| cubin.iter().zip(rebuilt).take_while(|(old, new)| old == new).count() as u64)
}

type Piece<'a> = (u64, Cow<'a, [u8]>);

fn too_large(name: &str) -> impl Fn((&'static str, u64)) -> WriteError {
    move |(what, value)| WriteError::TooLarge { name: name.into(), what, value }
}

impl ElfSection<'_> {
    pub fn is_mercury(&self) -> bool {
        self.header.flags & MERCURY != 0
    }
}
