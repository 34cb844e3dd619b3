//! A function's instructions while they are being edited.

use std::sync::OnceLock;

use cubin_write::{Function, Target};
use sass_encode::{Slot, usage};
use sass_ir::{Body, Fixup, FixupKind, Inst};

use super::instruction::Instruction;
use super::spare::Spare;
use crate::check::Checked;
use crate::derive::CodeNeeds;
use crate::diagnostic::Error;
use crate::diagnostic_code::DiagnosticCode;
use crate::disassemble::{Labelled, printed_length};

/// What a function was when it was loaded.
#[derive(Debug, Clone)]
pub(super) struct Loaded {
    /// With its padding. An instruction's position there is the index of its id.
    pub body: Body,
    pub code_needs: CodeNeeds,
    pub registers: u32,
    pub is_padded: bool,
    /// Whether something that cannot follow an edit depends on where its instructions are.
    pub pins_code: bool,
    /// Whether something that cannot follow an edit depends on where its subroutines are.
    pub pins_subroutines: bool,
    /// Its findings. They are there once an edit of it has had some.
    pub checked: OnceLock<Option<Checked>>,
}

/// A kernel or device function of a [`Cubin`](crate::Cubin).
#[derive(Debug, Clone)]
pub struct Kernel {
    name: String,
    is_kernel: bool,
    pub(super) body: Body,
    /// The words of `body`, as users get them.
    instructions: Vec<Instruction>,
    pub(super) loaded: Loaded,
    /// It is there once a free register has been asked for.
    pub(super) spare: OnceLock<Spare>,
    pub(super) registers: u32,
    pub(super) is_edited: bool,
    /// Whether an instruction has come or gone.
    pub(super) has_moved: bool,
}

/// The field in which an instruction names a place relative to its own.
fn target_field(Instruction { arch, word }: Instruction) -> Option<Slot> {
    sass_encode::may_have_target(arch, word).then_some(())?;
    usage(arch, word)?.last_number.map(|number| number.1).filter(|slot| slot.is_relative())
}

impl Kernel {
    pub(super) fn new(target: Target, function: &Function, labelled: Labelled) -> Self {
        let ((length, is_padded), mut body) = (printed_length(&labelled, function), labelled.body.clone());
        let (&Labelled { pins_code, pins_subroutines, .. }, registers) =
            (&labelled, function.resources.registers.unwrap_or(0));
        body.truncate(length);
        let code_needs = CodeNeeds::of(target, &labelled.body);
        Self {
            name: crate::spelling::readable(&function.name),
            is_kernel: function.kernel,
            instructions: body.words().map(|word| Instruction { arch: body.arch(), word }).collect(),
            body,
            loaded: Loaded {
                body: labelled.body,
                code_needs,
                registers,
                is_padded,
                pins_code,
                pins_subroutines,
                checked: OnceLock::new(),
            },
            spare: OnceLock::new(),
            registers,
            is_edited: false,
            has_moved: false,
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
    ///
    /// Where some warps of a kernel lower their register count below that, it is the lowest that those warps have and do not use.
    /// It is then free only in their code, and [`Cubin::write`](crate::Cubin::write) refuses a new instruction that writes it elsewhere.
    pub fn first_free_register(&self) -> u16 {
        self.spare
            .get_or_init(|| Spare::find(&self.loaded.body, &self.loaded.code_needs, self.loaded.registers))
            .first
    }

    /// Sets the register count.
    pub fn set_registers(&mut self, count: u8) {
        (self.registers, self.is_edited) = (count.into(), true);
    }

    /// The index of the instruction that the one at `index` names: a branch's target, or a return address.
    /// A branch through a table has [`Self::targets`] instead.
    pub fn target(&self, index: usize) -> Option<usize> {
        let fixup = self.body[*self.body.ids().get(index)?]
            .fixups()
            .first()
            .filter(|own| own.kind != FixupKind::TableBase)?;
        Some(self.body.position(fixup.target.label)).filter(|&position| position < self.body.len())
    }

    /// The indices of the instructions that the cubin lists for the indirect branch at `index`.
    pub fn targets(&self, index: usize) -> Vec<usize> {
        let marks = self.body.ids().get(index).into_iter().flat_map(|&id| self.body[id].marks());
        marks.flat_map(|mark| &mark.targets).map(|target| self.body.position(target.label)).collect()
    }

    fn refusal(&self, cause: impl std::fmt::Display) -> Error {
        Error::whole(DiagnosticCode::InvalidModule, format!("`{}`: {cause}", self.name))
    }

    fn require(&self, index: usize, limit: usize, new: Option<Instruction>) -> Result<(), Error> {
        match new.filter(|new| new.arch.number() != self.body.arch().number()) {
            Some(new) => Err(self.refusal(format!(
                "it is for {}, and this instruction for {}",
                self.body.arch(),
                new.arch
            ))),
            None if index >= limit => Err(self
                .refusal(format!("it has {} instructions, so there is no index {index}", self.body.len()))),
            None => Ok(()),
        }
    }

    /// Makes the branch at `index` go to the instruction at `target`. A branch that is new needs this before the cubin is written.
    pub fn set_target(&mut self, index: usize, target: usize) -> Result<(), Error> {
        self.require(index.max(target), self.body.len(), None)?;
        let branch = self.instructions[index];
        let slot = target_field(branch).ok_or_else(|| self.refusal(format!("`{branch}` has no target")))?;
        let target = self.body.add_label(target).into();
        *self.body[index].fixups_mut() = vec![Fixup { slot, kind: FixupKind::Relative, target }];
        (self.is_edited, self.has_moved) = (true, true);
        Ok(())
    }

    /// Puts `new` before the instruction at `index`, or at the end. What branched to that instruction now reaches the new one.
    pub fn insert(&mut self, index: usize, new: Instruction) -> Result<(), Error> {
        self.require(index, self.body.len() + 1, Some(new))?;
        self.body.insert(index, Inst::new(new.word));
        self.instructions.insert(index, new);
        (self.is_edited, self.has_moved) = (true, true);
        Ok(())
    }

    /// Takes out the instruction at `index`, with its relocation and its attributes. What branched to it now reaches the next one.
    pub fn remove(&mut self, index: usize) -> Result<Instruction, Error> {
        self.require(index, self.body.len(), None)?;
        self.body.remove(index);
        (self.is_edited, self.has_moved) = (true, true);
        Ok(self.instructions.remove(index))
    }

    /// Puts `new` in place of the instruction at `index`, and returns the old one.
    ///
    /// With the same mnemonic, it keeps the old one's attributes. It also keeps its relocation and its target, if it leaves that field as it is.
    pub fn replace(&mut self, index: usize, new: Instruction) -> Result<Instruction, Error> {
        self.require(index, self.body.len(), Some(new))?;
        let old = std::mem::replace(&mut self.instructions[index], new);
        self.is_edited = true;
        if old.mnemonic() != new.mnemonic() {
            self.body.replace(index, Inst::new(new.word));
            self.has_moved = true;
            return Ok(old);
        }
        let inst = &mut self.body[index];
        inst.word = new.word;
        if !inst.fixups().is_empty() {
            let field =
                usage(new.arch, new.word).and_then(|usage| usage.last_number).map(|number| number.1.mask());
            inst.fixups_mut()
                .retain(|own| (old.word ^ new.word) & own.slot.mask() == 0 && field == Some(own.slot.mask()));
        }
        Ok(old)
    }

    /// The word that the instruction at `position` had when it was loaded, unless it is new.
    pub(super) fn loaded_word(&self, position: usize) -> Option<u128> {
        let origin = self.body.ids()[position].index();
        (origin < self.loaded.body.len()).then(|| self.loaded.body[origin].word)
    }

    /// Whether the instruction at `position` is a branch that was put in and has no target yet.
    pub(super) fn lacks_target(&self, position: usize) -> bool {
        let (own, loaded) = (self.instructions[position], self.loaded_word(position));
        let is_touched = |slot: Slot| loaded.is_none_or(|loaded| (loaded ^ own.word) & slot.mask() != 0);
        loaded != Some(own.word)
            && self.body[position].fixups().is_empty()
            && target_field(own).is_some_and(is_touched)
    }
}
