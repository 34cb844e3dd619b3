//! A function's instructions while they are being edited.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};

use cubin_write::source_lines::Origin;
use cubin_write::{Function, Target};
use sass_encode::{Control, Slot, usage};
use sass_ir::{Body, Fixup, FixupKind, Inst, InstId, Open, RegSet};

use super::instruction::Instruction;
use super::queries::Analyses;
use super::spare::Spare;
use crate::check::{Checked, SCHEDULING_BITS};
use crate::derive::CodeNeeds;
use crate::diagnostic::Error;
use crate::diagnostic_code::DiagnosticCode;
use crate::disassemble::{Labelled, printed_length};

static LOADED_SO_FAR: AtomicU32 = AtomicU32::new(0);

/// Names an instruction of a [`Kernel`] wherever it moves, and whatever comes and goes around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct InstructionId(InstId);

/// A parameter of a kernel. In spliced text it is `c[ARG_n]`, by its position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parameter {
    /// Its position in the argument list, from 0.
    pub position: usize,
    /// Its address in bank 0.
    pub address: u32,
    /// Its size in bytes.
    pub size: u32,
}

/// What a function was when it was loaded.
#[derive(Debug)]
pub(super) struct Loaded {
    /// Tells it from all others, but for its clones.
    pub number: u32,
    pub target: Target,
    /// What it declares. Its code and what points into that are left out.
    pub function: Function,
    /// Whether all records of its parameters are understood.
    pub knows_parameters: bool,
    /// Where each instruction comes from, if the cubin says.
    pub origins: Vec<Origin>,
    /// With its padding. An instruction's position there is the index of its id.
    pub body: Body,
    pub code_needs: CodeNeeds,
    pub registers: u32,
    pub is_padded: bool,
    /// Whether something that cannot follow an edit depends on where its instructions are.
    pub pins_code: bool,
    /// Whether something that cannot follow an edit depends on where its subroutines are.
    pub pins_subroutines: bool,
    /// Its findings. They are there once an edit of it has needed them.
    pub checked: OnceLock<Option<Checked>>,
}

/// A kernel or device function of a [`Cubin`](crate::Cubin).
#[derive(Debug, Clone)]
pub struct Kernel {
    name: String,
    is_kernel: bool,
    pub(super) body: Body,
    /// The words of `body`, as users get them.
    pub(super) instructions: Vec<Instruction>,
    pub(super) loaded: Arc<Loaded>,
    /// They are there once something has needed them, until an instruction comes, goes or changes.
    pub(super) analyses: OnceLock<Analyses>,
    pub(super) parameters: Vec<cubin_write::Parameter>,
    /// The registers that new instructions have by number. No name gets those.
    pub(super) taken: RegSet,
    /// Whether some control code is still to be chosen.
    pub(super) has_open: bool,
    /// Whether the check has seen all that the edits can affect, and has found nothing.
    pub(super) is_checked: bool,
    /// It is there once a free register has been asked for.
    pub(super) spare: OnceLock<Spare>,
    pub(super) registers: u32,
    pub(super) is_edited: bool,
    /// Whether an instruction has come or gone.
    pub(super) has_moved: bool,
}

/// The field in which an instruction names a place relative to its own.
fn target_field(Instruction { arch, word, .. }: Instruction) -> Option<Slot> {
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
        let origins = labelled
            .rows
            .iter()
            .flat_map(|rows| (0..length).map(|position| rows.origin(body.arch().address(position))));
        let mut declared = Function {
            code: Vec::new(),
            marks: Vec::new(),
            relocations: Vec::new(),
            frames: Vec::new(),
            ..function.clone()
        };
        // nvlink writes the records of parameters in an order of its own, which a module keeps as attributes.
        let knows_parameters = declared.absorb_parameter_records(target);
        let parameters = declared.parameters.clone();
        let loaded = Loaded {
            number: LOADED_SO_FAR.fetch_add(1, Ordering::Relaxed),
            target,
            function: declared,
            knows_parameters,
            origins: origins.collect(),
            body: labelled.body,
            code_needs,
            registers,
            is_padded,
            pins_code,
            pins_subroutines,
            checked: OnceLock::new(),
        };
        Self {
            name: crate::spelling::readable(&function.name),
            is_kernel: function.kernel,
            instructions: body.words().map(|word| Instruction::plain(body.arch(), word)).collect(),
            body,
            loaded: loaded.into(),
            analyses: OnceLock::new(),
            parameters,
            taken: RegSet::default(),
            has_open: false,
            is_checked: true,
            spare: OnceLock::new(),
            registers,
            is_edited: false,
            has_moved: false,
        }
    }

    /// Notes an edit after which nothing that is known of the code still holds.
    pub(super) fn touch(&mut self, moves: bool) {
        (self.is_edited, self.is_checked, self.has_moved) = (true, false, self.has_moved || moves);
        self.analyses.take();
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

    /// The id of the instruction at `index`.
    pub fn id(&self, index: usize) -> Option<InstructionId> {
        self.body.ids().get(index).copied().map(InstructionId)
    }

    /// The index that an instruction has now, unless it has been removed, or replaced by one with another mnemonic.
    pub fn index_of(&self, id: InstructionId) -> Option<usize> {
        self.body.ids().iter().position(|&own| own == id.0)
    }

    /// Its parameters, first to last.
    pub fn parameters(&self) -> Vec<Parameter> {
        let each = self.parameters.iter();
        each.map(|own| Parameter { position: own.ordinal.into(), address: own.address, size: own.size })
            .collect()
    }

    /// Adds a last parameter with this size and alignment in bytes, where ptxas would put it. Each launch must then pass it.
    pub fn add_parameter(&mut self, size: u32, align: u32) -> Result<Parameter, Error> {
        let (target, all) = (self.loaded.target, &self.parameters);
        let base =
            all.first().map_or(target.parameter_base(), |own| target.parameter_base_below(own.address));
        let end = all.iter().map(|own| own.address + own.size).max().unwrap_or(base);
        let address = target.parameter_address(base, end, align.max(1));
        let bytes = (address + u64::from(size)).saturating_sub(base.into());
        let cause = match () {
            _ if !self.is_kernel => "only a kernel has parameters",
            _ if size == 0 || !align.is_power_of_two() => {
                "a parameter has some bytes, and an alignment that is a power of two"
            }
            _ if bytes > 0x7fff || target.parameter_base_for(bytes as u32) > base => {
                "with this parameter, they take too many bytes to stay where they are"
            }
            _ if !self.loaded.knows_parameters => {
                "its parameters are described in an unusual way, so add this one in its text"
            }
            _ => {
                let (ordinal, address) =
                    (all.last().map_or(0, |last| last.ordinal.saturating_add(1)), address as u32);
                self.parameters.push(cubin_write::Parameter { ordinal, address, size, flags: None });
                self.touch(false);
                return Ok(Parameter { position: ordinal.into(), address, size });
            }
        };
        Err(self.refusal(cause))
    }

    /// Its register count. If an edit needs more, the written cubin has that many.
    pub fn registers(&self) -> u32 {
        self.registers
    }

    /// The lowest general register that the code does not use, nor any above it.
    ///
    /// Where some warps of a kernel lower their register count below that, it is the lowest that those warps have and do not use.
    /// It is then free only in their code, and [`Cubin::write`](crate::Cubin::write) refuses a new instruction that writes it elsewhere.
    pub fn first_free_register(&self) -> u16 {
        let loaded = &self.loaded;
        let Spare { first, only_under } =
            *self.spare.get_or_init(|| Spare::find(&loaded.body, &loaded.code_needs, loaded.registers));
        let new = (0..self.body.len())
            .filter(|&own| self.is_new(own))
            .flat_map(|own| usage(self.body.arch(), self.body[own].word));
        let general =
            new.flat_map(|own| own.accesses).filter(|own| own.register.file == sass_encode::File::R);
        let ends = general.map(|own| own.register.number + u16::from(own.count));
        ends.filter(|&end| only_under.is_none_or(|count| end <= count)).fold(first, u16::max)
    }

    /// Sets the register count.
    pub fn set_registers(&mut self, count: u8) {
        self.registers = count.into();
        self.touch(false);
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

    pub(super) fn refusal(&self, cause: impl std::fmt::Display) -> Error {
        Error::whole(DiagnosticCode::InvalidModule, format!("`{}`: {cause}", self.name))
    }

    pub(super) fn require(&self, index: usize, limit: usize, new: Option<Instruction>) -> Result<(), Error> {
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
        self.touch(true);
        Ok(())
    }

    /// Puts `new` before the instruction at `index`, or at the end. What branched to that instruction now reaches the new one.
    ///
    /// One that [`Self::remove`] has returned gets back its id, its relocation, its attributes and its target.
    pub fn insert(&mut self, index: usize, new: Instruction) -> Result<(), Error> {
        self.require(index, self.body.len() + 1, Some(new))?;
        let is_same =
            |&id: &InstId| self.body.get(id).is_some_and(|old| (old.word ^ new.word) & !SCHEDULING_BITS == 0);
        let home = new.home.filter(|own| own.0 == self.loaded.number).map(|own| own.1);
        match home.filter(is_same).filter(|id| !self.body.ids().contains(id)) {
            Some(id) => self.body.restore(index, id),
            None => drop(self.body.insert(index, Inst::new(new.word))),
        }
        self.instructions.insert(index, new);
        self.land(index, 0);
        self.touch(true);
        Ok(())
    }

    /// Gives the body the instruction at `index`. If that has no control code, it keeps these waits, and the rest is left open.
    fn land(&mut self, index: usize, wait: u8) {
        let (new, inst) = (&mut self.instructions[index], &mut self.body[index]);
        (inst.word, inst.open, new.home) = (new.word, Open::Nothing, None);
        if new.is_uncoded {
            // A batch number needs `Y`.
            let yields = inst.control().yields && new.word >> 122 != 0;
            let open = Control { wait, stall: 1, yields, ..Control::IDLE }.pattern();
            (inst.word, inst.open) = (open.map_or(new.word, |own| own.apply(new.word)), Open::All);
            self.has_open = true;
        }
        let written =
            usage(new.arch, new.word).into_iter().flat_map(|own| own.accesses).filter(|own| own.writes);
        let numbers = written.flat_map(|own| {
            (0..own.count.into()).map(move |step: u16| (own.register.file, own.register.number + step))
        });
        self.taken.extend(numbers.map(|(file, number)| sass_ir::Reg::new(file, number)));
    }

    /// Takes out the instruction at `index`, with its relocation and its attributes. What branched to it now reaches the next one.
    pub fn remove(&mut self, index: usize) -> Result<Instruction, Error> {
        self.require(index, self.body.len(), None)?;
        let home = Some((self.loaded.number, self.body.remove(index)));
        self.touch(true);
        Ok(Instruction { home, ..self.instructions.remove(index) })
    }

    /// Puts `new` in place of the instruction at `index`, and returns the old one.
    ///
    /// With the same mnemonic, it keeps the old one's id and attributes. It also keeps its relocation and its target, if it leaves that field as it is.
    pub fn replace(&mut self, index: usize, new: Instruction) -> Result<Instruction, Error> {
        self.require(index, self.body.len(), Some(new))?;
        let (old, wait) =
            (std::mem::replace(&mut self.instructions[index], new), self.body[index].control().wait);
        if old.mnemonic() != new.mnemonic() {
            self.body.replace(index, Inst::new(new.word));
        } else if !self.body[index].fixups().is_empty() {
            let field =
                usage(new.arch, new.word).and_then(|usage| usage.last_number).map(|number| number.1.mask());
            let stays =
                |own: &Fixup| (old.word ^ new.word) & own.slot.mask() == 0 && field == Some(own.slot.mask());
            self.body[index].fixups_mut().retain(stays);
        }
        self.land(
            index,
            if new.is_uncoded && usage(new.arch, new.word).is_some_and(|own| own.scoreboards.wait) {
                wait
            } else {
                0
            },
        );
        self.touch(old.mnemonic() != new.mnemonic());
        Ok(old)
    }

    /// Sets one operand of the instruction at `index`, as [`Instruction::with_operand`] does. Waits and stalls that it calls for are added.
    pub fn set_operand(
        &mut self,
        index: usize,
        position: usize,
        new: impl Into<super::Operand>,
    ) -> Result<(), Error> {
        self.require(index, self.body.len(), None)?;
        self.replace(index, self.instructions[index].with_operand(position, new)?)?;
        if self.body[index].open == Open::Nothing {
            (self.body[index].open, self.has_open) = (Open::LongerStall, true);
        }
        Ok(())
    }

    /// Whether the instruction at `position` is one that was not loaded, in more than its control code.
    pub(super) fn is_new(&self, position: usize) -> bool {
        position < self.body.len()
            && self
                .loaded_word(position)
                .is_none_or(|old| (old ^ self.body[position].word) & !SCHEDULING_BITS != 0)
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
