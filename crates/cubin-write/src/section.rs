//! A section of data, with what is still to be filled into it.

use crate::line_step::Step;
use crate::name::Name;
use crate::place::{Offset, Place};

/// Where a relocation's addend is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Storage {
    /// Below sm_90 a relocation with no addend is REL. All others are RELA.
    #[default]
    Usual,
    /// REL, with the addend in the 8 bytes that it relocates.
    InPlace,
    /// RELA.
    Table,
    /// RELA, with the addend in place as well.
    Both,
}

/// A relocation.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Relocation {
    /// Its offset in its section.
    pub offset: u64,
    /// Its `R_CUDA_` type.
    pub kind: u32,
    /// The symbol that the relocation refers to.
    pub symbol: Name,
    /// Its addend. A place is in the function that `symbol` names.
    pub addend: Offset,
    /// Where the addend is kept.
    pub storage: Storage,
}

/// A 32-bit word of data, or a part of a line program, that only the writer can fill in.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fixup {
    /// A symbol's index.
    Symbol(Name),
    /// A string's offset in `.strtab`.
    String(String),
    /// A place in a function, as in a jump table.
    Place(Name, Place),
    /// A part of a line program, which is as long as it needs to be.
    Line(Step),
}

/// A section of data.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Section {
    /// The section's name.
    pub name: Name,
    /// `sh_type`.
    pub kind: u32,
    /// `sh_flags`, but for `SHF_INFO_LINK`.
    pub flags: u64,
    /// `sh_entsize`.
    pub entry_size: u64,
    /// `sh_addralign`.
    pub align: u64,
    /// The section's size in bytes.
    pub size: u64,
    /// Its bytes, or nothing if its type has none in the file.
    pub bytes: Vec<u8>,
    /// Its relocations, by offset.
    pub relocations: Vec<Relocation>,
    /// Words to fill in, by offset.
    pub fixups: Vec<(u64, Fixup)>,
}
