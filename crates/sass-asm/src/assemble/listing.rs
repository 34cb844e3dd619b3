//! Listings as input. The text decides each instruction, and the hex beside it gives only what the text lacks.

use sass_encode::{
    Arch, Control, Encoded, Flow, Instruction, Part, Syntax, decode, decode_exactly, may_have_target,
};
use sass_ir::is_table_jump;
use sass_syntax::{Header, Span, Statement};

use super::code::{Code, Opening, Reference, Symbolic};
use super::session::{Block, Session};
use crate::diagnostic::{Outcome, Problem};
use crate::diagnostic_code::DiagnosticCode;

/// What a listing shows beside an instruction.
pub struct Listed {
    pub address: Option<u64>,
    pub word: Option<u128>,
}

/// What nvdisasm prints for `word`.
fn text(arch: Arch, address: u64, word: u128) -> Option<String> {
    let (mut instruction, mut text) = (Instruction::default(), String::new());
    decode(arch, address, word, &mut instruction)
        .then(|| instruction.push(arch, Syntax::Nvdisasm, &mut text))
        .map(|()| text)
}

impl<'s> Session<'s> {
    pub(super) fn listing_header(&mut self, header: Header<'s>, span: Span) -> Outcome {
        self.listing.start.get_or_insert(span);
        match header {
            Header::Architecture(name) => {
                let (text, wanted) = (self.prepared.text(), self.options.arch.map(Arch::number));
                let is_other = |wanted: &u16| name.parse::<Arch>().ok().map(Arch::number) != Some(*wanted);
                let is_there = |wanted| {
                    *self
                        .listing
                        .is_wanted_there
                        .get_or_insert_with(|| text.contains(&format!("code for sm_{wanted}")))
                };
                let was_skipping = self.listing.is_skipping;
                self.listing.is_skipping = wanted.filter(is_other).is_some_and(is_there);
                match self.listing.is_skipping {
                    true if was_skipping && !text[span.start..].starts_with("code") => {}
                    true => self.listing.other_images.note(span),
                    false => self.set_architecture(name, span)?,
                }
            }
            Header::Function(name) => {
                let name = cubin_write::name_of(name.as_bytes());
                self.listing.is_in_other_function =
                    self.host.is_some_and(|host| host.function().name != name);
                if !self.listing.is_in_other_function {
                    self.open_function(name, true, Opening::ListingHeader, span)?;
                }
            }
            Header::OtherSection(_) => self.listing.skipped.note(span),
            Header::Registers(count) => {
                if let Block::Function(code) = &mut self.block {
                    code.function.resources.registers = Some(
                        count
                            .parse::<u8>()
                            .map_err(|_| Problem::new(span, "expected a register count up to 255"))?
                            .into(),
                    );
                }
            }
        }
        Ok(())
    }

    /// Reads the comments around a line that has no control code.
    pub(super) fn listed_line(&mut self, code: &mut Code, statement: &Statement) -> Listed {
        let (arch, index) = (code.arch, code.body.len());
        let address = statement
            .address
            .and_then(|digits| u64::from_str_radix(digits, 16).ok())
            .filter(|&address| address < 1 << 48 && arch.address(arch.index_at(address)) == address);
        code.listed.extend(address.map(|address| (address, index)));
        let value = |digits| u128::from_str_radix(digits, 16).ok();
        if let Some(control) = statement.hex.before {
            self.listing.group = Some((control, 0));
        }
        let word = match statement.hex.own {
            Some(digits) if digits.len() == 32 => value(digits),
            Some(digits) if arch.is_grouped() => self.listing.group.as_mut().and_then(|(control, taken)| {
                let slot = address.map_or(*taken, |address| address % 32 / 8 - 1);
                // Without its own control word, a line must not take that of the group before.
                let is_own = (*taken..3).contains(&slot);
                *taken = if is_own { slot + 1 } else { 3 };
                is_own
                    .then(|| Some(value(digits)? | u128::from(*control >> (21 * slot) & 0x1f_ffff) << 105))?
            }),
            Some(low) => {
                statement.hex.after.and_then(value).zip(value(low)).map(|(high, low)| high << 64 | low)
            }
            None => None,
        };
        Listed { address, word }
    }

    /// Gives `encoded` the hidden bits of the hex, and lets its target follow the line that has that address.
    /// Returns whether the hex has settled the descriptor and a NaN's payload.
    pub(super) fn follow_listing(
        &mut self,
        code: &mut Code<'s>,
        listed: &Listed,
        encoded: &mut Encoded,
        span: Span,
    ) -> bool {
        let (arch, index) = (code.arch, code.body.len());
        let (address, mut shown) = (listed.address.unwrap_or(arch.address(index)), Instruction::default());
        code.has_moved |= address != arch.address(index);
        let mnemonic = sass_encode::mnemonic(arch, encoded.word);
        // Below sm_70 a return address is on the branch stack.
        if (mnemonic.plain_effects().flow == Flow::Call && !arch.is_grouped())
            || is_table_jump(arch, encoded.word)
        {
            code.listed_call.get_or_insert(span);
        }
        if listed.address.is_some()
            && encoded.slots[0].is_none()
            && may_have_target(arch, encoded.word)
            && decode(arch, address, encoded.word, &mut shown)
        {
            for part in &shown.parts {
                if let &Part::Integer(target, Some(slot)) = part
                    && slot.is_relative()
                {
                    code.references.push(Reference {
                        position: index,
                        slot,
                        span,
                        value: Symbolic::Listed { target, from: address },
                    });
                }
            }
        }
        let Some(hex) = listed.word else { return false };
        let hex = encoded.slots.iter().flatten().fold(hex, |hex, slot| hex & !slot.mask());
        let written = (hex != encoded.word).then(|| text(arch, address, encoded.word));
        let Some(written) = written.filter(|written| *written != text(arch, address, hex)) else {
            encoded.word = hex;
            code.lines_as_listed += usize::from(listed.address.is_some());
            return true;
        };
        self.warn(
            DiagnosticCode::NoEffect,
            span,
            "the hex beside this instruction is stale: the text wins, and keeps its control code",
        );
        if !decode_exactly(arch, address, hex, &mut shown) || shown.mnemonic != mnemonic {
            return false;
        }
        let descriptor =
            encoded.descriptor.zip(shown.descriptor).map(|(start, register)| u128::from(register) << start);
        let batch = if Control::of(hex).yields { u128::from(shown.batch) << 122 } else { 0 };
        let merged = shown.bits.apply(encoded.word) | batch;
        encoded.word = if text(arch, address, merged) == written { merged } else { encoded.word }
            | descriptor.unwrap_or(0);
        descriptor.is_some()
    }
}
