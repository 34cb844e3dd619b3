//! A function's instructions while they are being edited.

use cubin_write::{Function, Target};
use sass_encode::{Slot, usage};

use super::Instruction;
use crate::derive::Facts;
use crate::disassemble::{Labelled, printed_length};
use crate::{Error, Location};

/// A place that stays the same while instructions come and go. The first ones are the indices of the loaded code.
pub(super) type Anchor = usize;

/// An operand that names a place.
#[derive(Debug, Clone, Copy)]
pub(super) struct Link {
    pub slot: Slot,
    pub anchor: Anchor,
    /// The bytes from the anchor to the place.
    pub beyond: i64,
    pub is_absolute: bool,
}

/// What is kept beside each instruction.
#[derive(Debug, Clone, Copy)]
pub(super) struct Identity {
    /// Its index in the loaded code, by which attributes and relocations name it.
    pub origin: Option<usize>,
    /// The place before it.
    pub anchor: Anchor,
    pub link: Option<Link>,
}

/// A kernel or device function of a [`Cubin`](crate::Cubin).
#[derive(Debug, Clone)]
pub struct Kernel {
    name: String,
    is_kernel: bool,
    pub(super) instructions: Vec<Instruction>,
    pub(super) identities: Vec<Identity>,
    /// For each anchor, the one that has taken its place when its instruction was removed, or itself.
    pub(super) heirs: Vec<Anchor>,
    /// The place after the last instruction.
    pub(super) end: Anchor,
    pub(super) loaded: Labelled,
    pub(super) facts: Facts,
    pub(super) is_padded: bool,
    pub(super) registers: u32,
    pub(super) is_edited: bool,
    /// Whether an instruction has come or gone.
    pub(super) has_moved: bool,
}

impl Kernel {
    pub(super) fn new(target: Target, function: &Function, loaded: Labelled) -> Self {
        let (arch, (length, is_padded)) = (loaded.arch, printed_length(&loaded, function));
        let link = |index| {
            let operand = loaded.operands.get(&index)?;
            let anchor = arch.index_at(operand.place.0).min(loaded.words.len());
            Some(Link {
                slot: operand.slot,
                anchor,
                beyond: operand.place.0 as i64 - arch.place(anchor) as i64,
                is_absolute: operand.is_absolute,
            })
        };
        Self {
            name: crate::spelling::readable(&function.name),
            is_kernel: function.kernel,
            instructions: loaded.words[..length].iter().map(|&word| Instruction { arch, word }).collect(),
            identities: (0..length)
                .map(|index| Identity { origin: Some(index), anchor: index, link: link(index) })
                .collect(),
            heirs: (0..loaded.words.len() + 2).collect(),
            // Where there is no padding, the loaded code's last anchor stands for the end of the padding that an edit may add.
            end: if length < loaded.words.len() { length } else { length + 1 },
            facts: Facts::of(arch, target, &loaded.words, &loaded.outline(function)),
            is_padded,
            registers: function.resources.registers.unwrap_or(0),
            is_edited: false,
            has_moved: false,
            loaded,
        }
    }

    /// Its name. Bytes that are not UTF-8 are replaced.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether the host can launch it.
    pub fn is_kernel(&self) -> bool {
        self.is_kernel
    }

    /// Its instructions, without the padding.
    pub fn instructions(&self) -> &[Instruction] {
        &self.instructions
    }

    /// Its register count. If an edit needs more, the written cubin has that many.
    pub fn registers(&self) -> u32 {
        self.registers
    }

    /// The lowest general register that the loaded code does not use, nor any above it.
    pub fn first_free_register(&self) -> u16 {
        self.facts.highest.map_or(0, |highest| highest.0 + 1)
    }

    /// Sets the register count.
    pub fn set_registers(&mut self, count: u8) {
        (self.registers, self.is_edited) = (count.into(), true);
    }

    pub(super) fn heir(&self, mut anchor: Anchor) -> Anchor {
        while self.heirs[anchor] != anchor {
            anchor = self.heirs[anchor];
        }
        anchor
    }

    /// The index of the instruction that the one at `index` names: a branch's target, or a return address.
    pub fn target(&self, index: usize) -> Option<usize> {
        let anchor = self.heir(self.identities.get(index)?.link?.anchor);
        self.identities.iter().position(|identity| identity.anchor == anchor)
    }

    fn refusal(&self, cause: impl std::fmt::Display) -> Error {
        Error::at(Location::Whole, format!("`{}`: {cause}", self.name))
    }

    fn require(&self, index: usize, limit: usize, new: Option<Instruction>) -> Result<(), Error> {
        match new.filter(|new| new.arch.number() != self.loaded.arch.number()) {
            Some(new) => Err(self
                .refusal(format!("it is for {}, and this instruction for {}", self.loaded.arch, new.arch))),
            None if index >= limit => Err(self.refusal(format!(
                "it has {} instructions, so there is no index {index}",
                self.instructions.len()
            ))),
            None => Ok(()),
        }
    }

    fn target_field(instruction: Instruction) -> Option<Slot> {
        usage(instruction.arch, instruction.word)?
            .last_number
            .map(|number| number.1)
            .filter(|slot| slot.is_relative())
    }

    /// Makes the branch at `index` go to the instruction at `target`. A branch that is new needs this before the cubin is written.
    pub fn set_target(&mut self, index: usize, target: usize) -> Result<(), Error> {
        self.require(index.max(target), self.instructions.len(), None)?;
        let slot = Self::target_field(self.instructions[index])
            .ok_or_else(|| self.refusal(format!("`{}` has no target", self.instructions[index])))?;
        self.identities[index].link =
            Some(Link { slot, anchor: self.identities[target].anchor, beyond: 0, is_absolute: false });
        (self.is_edited, self.has_moved) = (true, true);
        Ok(())
    }

    /// Puts `new` before the instruction at `index`, or at the end. What branched to that instruction now reaches the new one.
    pub fn insert(&mut self, index: usize, new: Instruction) -> Result<(), Error> {
        self.require(index, self.instructions.len() + 1, Some(new))?;
        let fresh = self.heirs.len();
        self.heirs.push(fresh);
        let anchor = std::mem::replace(
            self.identities.get_mut(index).map_or(&mut self.end, |next| &mut next.anchor),
            fresh,
        );
        self.instructions.insert(index, new);
        self.identities.insert(index, Identity { origin: None, anchor, link: None });
        (self.is_edited, self.has_moved) = (true, true);
        Ok(())
    }

    /// Takes out the instruction at `index`, with its relocation and its attributes. What branched to it now reaches the next one.
    pub fn remove(&mut self, index: usize) -> Result<Instruction, Error> {
        self.require(index, self.instructions.len(), None)?;
        let gone = self.identities.remove(index);
        self.heirs[gone.anchor] = self.identities.get(index).map_or(self.end, |next| next.anchor);
        (self.is_edited, self.has_moved) = (true, true);
        Ok(self.instructions.remove(index))
    }

    /// Puts `new` in place of the instruction at `index`, and returns the old one.
    ///
    /// With the same mnemonic, it keeps the old one's attributes. It also keeps its relocation and its target, if it leaves that field as it is.
    pub fn replace(&mut self, index: usize, new: Instruction) -> Result<Instruction, Error> {
        self.require(index, self.instructions.len(), Some(new))?;
        let (old, identity) =
            (std::mem::replace(&mut self.instructions[index], new), &mut self.identities[index]);
        let is_alike = old.mnemonic() == new.mnemonic();
        let has_field = |link: &Link| {
            usage(new.arch, new.word)
                .and_then(|usage| usage.last_number)
                .is_some_and(|number| number.1.mask() == link.slot.mask())
        };
        identity.link = identity
            .link
            .filter(|link| is_alike && (old.word ^ new.word) & link.slot.mask() == 0 && has_field(link));
        identity.origin = identity.origin.filter(|_| is_alike);
        (self.is_edited, self.has_moved) = (true, self.has_moved || !is_alike);
        Ok(old)
    }

    /// Whether the instruction at `index` is a branch that was put in and has no target yet.
    pub(super) fn lacks_target(&self, index: usize) -> bool {
        let (Identity { origin, link, .. }, own) = (self.identities[index], self.instructions[index]);
        let is_untouched = |slot: Slot| {
            origin.is_some_and(|origin| (self.loaded.words[origin] ^ own.word) & slot.mask() == 0)
        };
        link.is_none()
            && sass_encode::may_have_target(own.arch, own.word)
            && Self::target_field(own).is_some_and(|slot| !is_untouched(slot))
    }
}
