//! The memory descriptor of the instructions that do not name theirs. It is in the register that the function has loaded it into.

use cubin_write::Target;
use sass_encode::{File, Instruction, Role, Spaces, usage};
use sass_syntax::Span;

use super::code::Code;
use super::session::Session;
use crate::diagnostic::Problem;
use crate::diagnostic_code::DiagnosticCode;
use crate::spelling::USUAL_DESCRIPTOR;

impl Code<'_> {
    /// Notes an instruction that loads the descriptor, and returns whether it is one.
    pub(super) fn note_descriptor_load(
        &mut self,
        target: Target,
        instruction: &Instruction,
        word: u128,
        span: Span,
    ) -> bool {
        let may_be =
            self.arch.number() >= 80 && instruction.mnemonic.plain_effects().loads == Spaces::CONSTANT;
        let Some(usage) = may_be.then(|| usage(self.arch, word)).flatten() else { return false };
        let pair =
            usage.accesses.iter().find(|own| own.writes && (own.register.file, own.count) == (File::UR, 2));
        let address = usage.constant.filter(|own| own.bank == 0 && !own.is_indexed).map(|own| own.offset);
        let Some(pair) = pair.filter(|_| address == target.descriptor_address()) else { return false };
        let guards = u8::from(usage.accesses[0].role == Role::Guard);
        if self.next.virtuals().iter().any(|own| own.0 == guards) {
            self.unpinned_descriptor.get_or_insert(span);
        }
        self.descriptor_loads.push((self.body.len(), pair.register.number as u8));
        true
    }
}

impl Session<'_> {
    pub(super) fn fill_descriptors(&mut self, code: &mut Code) {
        let is_hidden = code.arch.number() < 90 || !code.without_descriptor.is_empty();
        if let Some(span) = code.unpinned_descriptor.filter(|_| is_hidden) {
            let cause =
                "instructions use the descriptor without naming it, so its register must have a number";
            let help = "pin the name, as in `.reg descriptor[2], UR4`".to_string();
            self.errors.push(Problem::new(span, cause).code(DiagnosticCode::InvalidInstruction).help(help));
        }
        if self.prepared.conventions.has_zero_descriptors {
            return;
        }
        let loads = &code.descriptor_loads;
        code.has_guessed_descriptor = loads.is_empty() && !code.without_descriptor.is_empty();
        let has_several = loads.iter().any(|load| load.1 != loads[0].1);
        for &(position, start) in &code.without_descriptor {
            let latest = loads.get(loads.partition_point(|load| load.0 < position).saturating_sub(1));
            match latest {
                None => self.listing.descriptors.note(code.spans[position]),
                Some(_) if has_several => self.listing.guessed_descriptors.note(code.spans[position]),
                Some(_) => {}
            }
            code.body[position].word |= u128::from(latest.map_or(USUAL_DESCRIPTOR, |load| load.1)) << start;
        }
    }
}
