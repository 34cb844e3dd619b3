//! Keeps Mercury's sections for as long as they fit the file.

use super::options::{Notice, Options};
use super::writer::Writer;
use crate::convention::{EXECUTE, names, section_type};
use crate::elf::Elf;
use crate::error::WriteError;
use crate::layout::Fingerprint;
use crate::record::{Record, SymbolEntry};

/// In the low byte of `e_flags`: a file with Mercury has the first, and one without it the second.
pub(crate) const HAS_MERCURY: u64 = 2;
const ONE_ARCHITECTURE: u64 = 4;

impl Elf<'_> {
    /// The fingerprints of what Mercury copies, and of what it names by index.
    pub(crate) fn fingerprints(&self) -> (u64, u64) {
        let (mut code, mut tables) = (Fingerprint::EMPTY, Fingerprint::EMPTY);
        for section in &self.sections {
            tables = tables.word(section.header.name);
            match &*section.name {
                _ if section.is_mercury() => {}
                names::SYMBOL_STRINGS | names::SECTION_STRINGS => tables = tables.bytes(&section.bytes),
                names::SYMBOLS => {
                    tables = section
                        .bytes
                        .chunks(SymbolEntry::SIZE)
                        .fold(tables, |hash, entry| hash.word(SymbolEntry::parse(entry).name))
                }
                name if section.header.flags & EXECUTE != 0
                    || section.header.kind == section_type::INFO.into()
                    || name.starts_with(names::TABLES) =>
                {
                    code = code.bytes(&section.bytes);
                }
                _ => code = code.word(section.header.size),
            }
        }
        (code.0, tables.0)
    }
}

impl<'a> Writer<'a> {
    /// The sections with their contents, before they are placed.
    pub(crate) fn unplaced(&self, options: Options) -> Result<(Elf<'a>, Option<Notice>), WriteError> {
        let without = |notice| Ok((self.fill(self.plan(&[])?)?, notice));
        let Some(mercury) = self.layout.mercury.as_ref().filter(|_| !options.strip_mercury) else {
            return without(None);
        };
        let mut elf = self.fill(self.plan(&mercury.sections)?)?;
        let (code, tables) = elf.fingerprints();
        // nvlink, or the driver on another chip of the family, would build the old code anew from Mercury.
        if options.is_edited || (code, tables) != (mercury.code, mercury.tables) {
            return without(Some(Notice::MercuryDropped));
        }
        elf.header.flags = elf.header.flags & !ONE_ARCHITECTURE | HAS_MERCURY;
        Ok((elf, None))
    }
}
