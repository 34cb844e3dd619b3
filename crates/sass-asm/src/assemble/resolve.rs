//! Ends the text of a function: pads it, and turns the names that it uses into fixups and relocations.

use cubin_write::Offset;
use sass_encode::Slot;
use sass_ir::{Fixup, FixupKind, Inst, Relocation, Target};
use sass_syntax::Span;

use super::arguments::Sum;
use super::code::{Code, MarkTarget, Reference, Symbolic};
use super::session::{MOST_DIAGNOSTICS, Session};
use crate::derive::padded_length;
use crate::diagnostic::{Outcome, Problem};
use crate::diagnostic_code::DiagnosticCode;
use crate::relocation::{self, Spelling};

impl Code<'_> {
    /// Puts a number that no edit changes into a field.
    pub(super) fn set(&mut self, position: usize, slot: Slot, span: Span, number: i128) -> Outcome {
        let word = &mut self.body[position].word;
        *word = slot.set(self.arch, self.arch.address(position), *word, number).map_err(|fault| {
            Problem::new(span, fault.to_string()).code(DiagnosticCode::InvalidInstruction)
        })?;
        Ok(())
    }

    /// Where a branch of a listing goes now.
    fn listed_target(&self, position: usize, target: i128, from: u64) -> i128 {
        let arch = self.arch;
        // The first instruction of a group has two addresses, its own and its control word's. The target keeps its kind.
        let moved =
            |&line: &usize| i128::from(if target % 32 == 8 { arch.address(line) } else { arch.place(line) });
        let line = u64::try_from(target).ok().and_then(|target| {
            let (address, line) = self.listed.get(self.listed.partition_point(|own| own.0 < target))?;
            [*address, arch.place(arch.index_at(*address))].contains(&target).then_some(line)
        });
        line.map_or(target - i128::from(from) + i128::from(arch.address(position)), moved)
    }

    fn pad(&mut self) {
        let (arch, length) = (self.arch, self.body.len());
        let whole_groups = length.next_multiple_of(if arch.is_grouped() { 3 } else { 1 });
        for _ in length..if self.is_unpadded { whole_groups } else { padded_length(arch, self.body.words()) }
        {
            self.body.push(Inst::new(arch.padding()));
        }
    }
}

impl<'s> Session<'s> {
    pub(super) fn close_function(&mut self, mut code: Code<'s>) {
        if !self.options.raw {
            code.pad();
        }
        if !code.function.parameters.is_empty() {
            self.errors.extend(super::parameter::absorb_records(self.module.target, &mut code, None).err());
        }
        code.listed.sort_unstable();
        let references = std::mem::take(&mut code.references);
        for reference in &references {
            // Each error searches all labels for the nearest.
            if self.errors.len() >= MOST_DIAGNOSTICS {
                break;
            }
            let outcome = self.resolve(&mut code, reference);
            self.errors.extend(outcome.err());
        }
        code.references = references;
        for MarkTarget { position, mark, label } in std::mem::take(&mut code.mark_targets) {
            if self.errors.len() >= MOST_DIAGNOSTICS {
                break;
            }
            match code.target(&label) {
                Ok(target) => code.body[position].marks_mut()[mark].targets.push(target),
                Err(problem) => self.errors.push(problem),
            }
        }
        self.note_own_relocations(&mut code);
        // A disassembly of ours has labels there, also once its control codes are stripped.
        code.listed_call
            .filter(|_| code.has_moved && code.original.is_none())
            .into_iter()
            .for_each(|span| self.listing.moved.note(span));
        self.fill_descriptors(&mut code);
        code.is_count_stated = code.function.resources.registers.is_some();
        self.functions.push(code);
    }

    fn resolve(
        &mut self,
        code: &mut Code<'s>,
        &Reference { position, slot, span, ref value }: &Reference<'s>,
    ) -> Outcome {
        let (spelling, value) = match *value {
            Symbolic::Name(spelling, ref value) => (spelling, value),
            Symbolic::Listed { target, from } => {
                return code.set(position, slot, span, code.listed_target(position, target, from));
            }
            Symbolic::Constant(..) => return Ok(()),
        };
        let (name, kind) = (
            value.name.as_deref().unwrap_or_default(),
            FixupKind::of(code.arch, code.body[position].word, slot),
        );
        let is_label = value.label.is_none() && code.labels.contains_key(name);
        if spelling == Spelling::Address && (is_label || kind != FixupKind::Offset) {
            let label = code
                .label(value.label.as_deref().unwrap_or(name))
                .ok_or_else(|| code.undefined(name, span))?;
            code.body[position].fixups_mut().push(Fixup {
                slot,
                kind,
                target: Target { label, addend: value.addend },
            });
            return Ok(());
        }
        let kind = relocation::kind(spelling, slot.mask()).ok_or_else(|| {
            Problem::new(
                span,
                format!("no relocation fits this field, and `{name}` is no label of this function"),
            )
            .code(DiagnosticCode::UndefinedName)
        })?;
        let value = match is_label {
            true => Sum {
                name: Some(code.function.name.clone().into()),
                label: value.name.clone(),
                addend: value.addend,
            },
            false => value.clone(),
        };
        let entry = self.relocation(0, kind, value, span)?;
        code.body[position].relocations_mut().push(Relocation { entry, target: None });
        Ok(())
    }

    /// Tells the body which relocations name its own labels, as a jump or a return address may.
    fn note_own_relocations(&self, code: &mut Code) {
        for position in 0..code.body.len() {
            for index in 0..code.body[position].relocations().len() {
                let entry = &code.body[position].relocations()[index].entry;
                if let (Offset::Place(place), true) = (entry.addend, entry.symbol == code.function.name) {
                    code.body[position].relocations_mut()[index].target =
                        code.target(self.label_use(place)).ok();
                }
            }
        }
    }
}
