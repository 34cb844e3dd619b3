//! One instruction of a body, with all that rides on it.

use sass_encode::{Arch, Control, Flow, Slot, mnemonic};

use crate::reg::Reg;

/// Names an instruction wherever it moves. Ids count up in the order in which a body was given its instructions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct InstId(pub(crate) u32);

impl InstId {
    /// Its number, for tables beside the body: that of its line of code, or its position in the loaded code.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A place between two instructions. What is inserted there comes after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Label(pub(crate) u32);

impl Label {
    /// The start of the function.
    pub const START: Self = Self(0);
    /// The end of its padding.
    pub const END: Self = Self(u32::MAX);
}

/// A place in the code, as a label and the bytes from there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Target {
    pub label: Label,
    pub addend: i64,
}

impl From<Label> for Target {
    fn from(label: Label) -> Self {
        Self { label, addend: 0 }
    }
}

/// What the number in a fixup's field is counted from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FixupKind {
    /// The field holds a distance, and its text the address that it reaches: a branch's target.
    Relative,
    /// Its text is the distance from the next instruction: the base of a jump table.
    TableBase,
    /// It is an offset from the start of the function: a return address.
    Offset,
}

impl FixupKind {
    /// That of a label in this field of `word`.
    pub fn of(arch: Arch, word: u128, slot: Slot) -> Self {
        if slot.is_relative() {
            return Self::Relative;
        }
        let effects = mnemonic(arch, word).plain_effects();
        if effects.flow == Flow::IndirectBranch && !effects.is_absolute {
            Self::TableBase
        } else {
            Self::Offset
        }
    }

    /// The offset that the number 0 stands for in the text of the instruction at `position`.
    pub fn origin(self, arch: Arch, position: usize) -> i128 {
        match self {
            Self::TableBase => i128::from(arch.address(position)) + if arch.is_grouped() { 8 } else { 16 },
            Self::Relative | Self::Offset => 0,
        }
    }
}

/// A field of a word that names a place in the same function.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Fixup {
    pub slot: Slot,
    pub kind: FixupKind,
    pub target: Target,
}

/// What an attribute says about an instruction.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mark {
    /// The attribute.
    pub code: u8,
    /// The other words of its entry.
    pub values: Vec<u32>,
    /// Where an indirect branch may go.
    pub targets: Vec<Target>,
}

/// A relocation on an instruction.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Relocation {
    /// Its offset counts from the instruction's address, and wraps.
    pub entry: cubin_write::Relocation,
    /// The place that it names, if that is in the same function.
    pub target: Option<Target>,
}

/// What is still to be filled in of an instruction's control code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Open {
    /// It is whole.
    #[default]
    Nothing,
    /// The stall, the yield flag and the reuse flags.
    Stall,
    /// The same, but its stall may only grow.
    LongerStall,
    /// The scoreboards and the wait mask too.
    All,
}

/// What few instructions have, kept apart so that the others are small.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Riders {
    fixups: Vec<Fixup>,
    marks: Vec<Mark>,
    relocations: Vec<Relocation>,
    virtuals: Vec<(u8, Reg)>,
}

/// One instruction.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Inst {
    /// Its bits. A field with a fixup or a virtual register holds a number that means nothing.
    pub word: u128,
    /// What is still to be filled in of its control code.
    pub open: Open,
    /// Whether the attributes that list such instructions leave it out, unless a mark says otherwise.
    pub is_unlisted: bool,
    riders: Option<Box<Riders>>,
}

const _: () = assert!(size_of::<Inst>() == 32);

impl Inst {
    /// One that is only its word.
    #[inline]
    pub fn new(word: u128) -> Self {
        Self { word, open: Open::Nothing, is_unlisted: false, riders: None }
    }

    /// Its control code.
    #[inline]
    pub fn control(&self) -> Control {
        Control::of(self.word | Control::seventh_scoreboards(self.word))
    }

    /// The fields that name places.
    #[inline]
    pub fn fixups(&self) -> &[Fixup] {
        self.riders.as_ref().map_or(&[], |riders| &riders.fixups)
    }

    /// The fields that name places, to change.
    pub fn fixups_mut(&mut self) -> &mut Vec<Fixup> {
        &mut self.riders.get_or_insert_default().fixups
    }

    /// What attributes say about it.
    #[inline]
    pub fn marks(&self) -> &[Mark] {
        self.riders.as_ref().map_or(&[], |riders| &riders.marks)
    }

    /// What attributes say about it, to change.
    pub fn marks_mut(&mut self) -> &mut Vec<Mark> {
        &mut self.riders.get_or_insert_default().marks
    }

    /// The places that its fixups and marks name, to change.
    pub(crate) fn targets_mut(&mut self) -> impl Iterator<Item = &mut Target> {
        self.riders.iter_mut().flat_map(|riders| {
            let listed = riders.marks.iter_mut().flat_map(|mark| &mut mark.targets);
            riders.fixups.iter_mut().map(|fixup| &mut fixup.target).chain(listed)
        })
    }

    /// Its relocations.
    #[inline]
    pub fn relocations(&self) -> &[Relocation] {
        self.riders.as_ref().map_or(&[], |riders| &riders.relocations)
    }

    /// Its relocations, to change.
    pub fn relocations_mut(&mut self) -> &mut Vec<Relocation> {
        &mut self.riders.get_or_insert_default().relocations
    }

    /// Its virtual registers. Each has the ordinal of its operand among the registers of the text, with the guard and without zero registers.
    #[inline]
    pub fn virtuals(&self) -> &[(u8, Reg)] {
        self.riders.as_ref().map_or(&[], |riders| &riders.virtuals)
    }

    /// Its virtual registers, to change.
    pub fn virtuals_mut(&mut self) -> &mut Vec<(u8, Reg)> {
        &mut self.riders.get_or_insert_default().virtuals
    }
}
