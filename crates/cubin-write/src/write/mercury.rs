//! Keeps Mercury's sections for as long as they fit the file.

use super::{Notice, Options, Writer};
use crate::convention::{EXECUTE, names, section_type};
use crate::elf::{Elf, ElfSection};
use crate::record::{Record, SectionHeader, SymbolEntry};
use crate::{Fingerprint, MercuryContent, MercurySection};

/// In the low byte of `e_flags`: a file with Mercury has the first, and one without it the second.
const HAS_MERCURY: u64 = 2;
const ONE_ARCHITECTURE: u64 = 4;

impl Elf<'_> {
    /// The fingerprints of what Mercury copies, and of what it names by index.
    pub(crate) fn fingerprints(&self) -> (u64, u64) {
        let (mut code, mut tables) = (Fingerprint::EMPTY, Fingerprint::EMPTY);
        for section in self.sections.iter().filter(|section| !section.is_mercury()) {
            tables = tables.word(section.header.name);
            match &*section.name {
                names::SYMBOL_STRINGS | names::SECTION_STRINGS => tables = tables.bytes(&section.bytes),
                names::SYMBOLS => tables = section.bytes.chunks(SymbolEntry::SIZE).fold(tables, |hash, entry| hash.word(SymbolEntry::parse(entry).name)),
                name if section.header.flags & EXECUTE != 0 || section.header.kind == section_type::INFO.into() || name.starts_with(names::TABLES) => {
                    code = code.bytes(&section.bytes);
                }
                _ => code = code.word(section.header.size),
            }
        }
        (code.0, tables.0)
    }
}

impl<'a> Writer<'a> {
    pub(crate) fn add_mercury(&self, elf: &mut Elf<'a>, options: Options) -> Option<Notice> {
        let mercury = self.layout.mercury.as_ref().filter(|_| !options.strip_mercury)?;
        let (code, tables) = elf.fingerprints();
        // nvlink would build the code anew from Mercury, and so undo the edit.
        if tables != mercury.tables || (code != mercury.code && self.module.target.relocatable) {
            return Some(Notice::MercuryDropped);
        }
        Some(match self.push_mercury(elf, &mercury.sections) {
            None => Notice::MercuryDropped,
            Some(()) if code != mercury.code => Notice::MercuryStale,
            Some(()) => return None,
        })
    }

    pub(crate) fn push_mercury(&self, elf: &mut Elf<'a>, sections: &'a [MercurySection]) -> Option<()> {
        let name_offset = self.section_name_offsets();
        let section = |section: &'a MercurySection| {
            let [kind, flags, link, info, addralign, entsize] = section.header;
            let (bytes, size) = match &section.content {
                MercuryContent::Bytes(bytes) => (&bytes[..], bytes.len() as u64),
                MercuryContent::Space(size) => (&[][..], *size),
                MercuryContent::Alias(_) => (&[][..], 0),
            };
            let header = SectionHeader { name: name_offset(&section.name)?, kind, flags, link, info, addralign, entsize, size, ..SectionHeader::default() };
            Some(ElfSection { name: section.name.clone(), header, bytes: bytes.into() })
        };
        elf.sections.extend(sections.iter().map(section).collect::<Option<Vec<_>>>()?);
        elf.header.flags = elf.header.flags & !ONE_ARCHITECTURE | HAS_MERCURY;
        Some(())
    }
}
