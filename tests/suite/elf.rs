//! Reads cubins for the tests, with none of the product's code.

use object::LittleEndian;
use object::elf::{FileHeader64, SHT_SYMTAB};
use object::read::elf::{FileHeader, SectionHeader, Sym};

pub fn sections(cubin: &[u8]) -> Vec<(String, &[u8])> {
    let table = FileHeader64::<LittleEndian>::parse(cubin).unwrap().sections(LittleEndian, cubin).unwrap();
    let name = |section| String::from_utf8_lossy(table.section_name(LittleEndian, section).unwrap()).into();
    table
        .iter()
        .map(|section| (name(section), section.data(LittleEndian, cubin).unwrap_or_default()))
        .collect()
}

pub fn section<'a>(cubin: &'a [u8], name: &str) -> &'a [u8] {
    sections(cubin)
        .into_iter()
        .find(|section| section.0 == name)
        .unwrap_or_else(|| panic!("no section {name}"))
        .1
}

pub fn code(cubin: &[u8]) -> Vec<(String, &[u8])> {
    sections(cubin).into_iter().filter(|section| section.0.starts_with(".text.")).collect()
}

pub fn words(cubin: &[u8], function: &str) -> Vec<u128> {
    section(cubin, &format!(".text.{function}"))
        .as_chunks()
        .0
        .iter()
        .map(|bytes| u128::from_le_bytes(*bytes))
        .collect()
}

pub fn numbers(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|bytes| u32::from_le_bytes(*bytes)).collect()
}

/// A symbol's value and size.
pub fn symbol(cubin: &[u8], name: &[u8]) -> (u64, u64) {
    let sections = FileHeader64::<LittleEndian>::parse(cubin).unwrap().sections(LittleEndian, cubin).unwrap();
    let table = sections.symbols(LittleEndian, cubin, SHT_SYMTAB).unwrap();
    let symbol =
        table.iter().find(|symbol| table.symbol_name(LittleEndian, symbol) == Ok(name)).expect("the symbol");
    (symbol.st_value(LittleEndian), symbol.st_size(LittleEndian))
}

/// The words of a function's first attribute with this code.
pub fn attribute(cubin: &[u8], function: &str, code: u8) -> Vec<u32> {
    let mut rest = section(cubin, &format!(".nv.info.{function}"));
    loop {
        let length = if rest[0] == 4 { u16::from_le_bytes([rest[2], rest[3]]).into() } else { 0 };
        if rest[1] == code {
            return numbers(&rest[4..4 + length]);
        }
        rest = &rest[4 + length..];
    }
}
