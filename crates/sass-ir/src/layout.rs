//! Turns labels into offsets. Nothing else does.

use cubin_write::attribute::Mark;
use cubin_write::{AddressKind, Place, Relocation};
use sass_encode::{Arch, Fault, Slot};

use crate::body::Body;
use crate::inst::{InstId, Label, Target};

/// A place that does not fit the field that names it.
#[derive(Debug, Clone, PartialEq)]
pub struct FixupError {
    /// The instruction.
    pub id: InstId,
    /// The field.
    pub slot: Slot,
    /// What is wrong.
    pub fault: Fault,
}

/// The offset of each label of a body that has been laid out.
#[derive(Debug, Clone)]
pub struct Offsets {
    arch: Arch,
    positions: Vec<u32>,
    padded: usize,
}

/// A body as a cubin holds it.
#[derive(Debug, Clone)]
pub struct Layout {
    /// Its words, with the padding.
    pub words: Vec<u128>,
    /// Its instructions' marks, by address.
    pub marks: Vec<Mark>,
    /// Its instructions' relocations, by offset. Their addends are as the body was given them.
    pub relocations: Vec<Relocation>,
    /// What turns the places that the rest of the module names into offsets.
    pub offsets: Offsets,
}

/// The offset that a label before the instruction at `position` stands for.
pub fn label_offset(arch: Arch, position: usize, address_kind: AddressKind) -> u64 {
    if address_kind == AddressKind::Row { arch.address(position) } else { arch.place(position) }
}

impl Offsets {
    /// The offset of `target`, which may lie outside the function.
    pub fn of(&self, Target { label, addend }: Target, address_kind: AddressKind) -> i128 {
        let position =
            if label == Label::END { self.padded } else { self.positions[label.0 as usize] as usize };
        i128::from(label_offset(self.arch, position, address_kind)) + i128::from(addend)
    }
}

impl Body {
    /// Lays it out, padded to `padded` words.
    pub fn layout(&self, padded: usize) -> Result<Layout, Vec<FixupError>> {
        let arch = self.arch();
        let offsets = Offsets { arch, positions: self.label_positions().into(), padded };
        let (mut words, mut marks, mut relocations) = (Vec::with_capacity(padded), Vec::new(), Vec::new());
        let mut faults = Vec::new();
        for (position, &id) in self.ids().iter().enumerate() {
            let (inst, address) = (&self[id], arch.address(position));
            let mut word = inst.word;
            for fixup in inst.fixups() {
                let number =
                    offsets.of(fixup.target, AddressKind::Branch) - fixup.kind.origin(arch, position);
                match fixup.slot.set(arch, address, word, number) {
                    Ok(set) => word = set,
                    Err(fault) => faults.push(FixupError { id, slot: fixup.slot, fault }),
                }
            }
            words.push(word);
            for mark in inst.marks() {
                let targets =
                    mark.targets.iter().map(|&target| Place(offsets.of(target, AddressKind::Branch) as u64));
                marks.push(Mark {
                    address,
                    code: mark.code,
                    values: mark.values.clone(),
                    targets: targets.collect(),
                });
            }
            for own in inst.relocations() {
                let offset = address.saturating_add_signed(own.entry.offset as i64);
                relocations.push(Relocation { offset, ..own.entry.clone() });
            }
        }
        words.resize(padded, arch.padding());
        relocations.sort_by_key(|relocation| relocation.offset);
        if faults.is_empty() { Ok(Layout { words, marks, relocations, offsets }) } else { Err(faults) }
    }
}
