//! Ends a function: pads it, resolves its labels, and derives what it has not stated.

use cubin_write::Fingerprint;
use sass_encode::{Slot, mnemonic};
use sass_syntax::Span;

use super::Run;
use super::arguments::Sum;
use super::code::{Code, Later, Pending, Pinned};
use crate::derive::{self, MNEMONICS};
use crate::diagnostic::{Outcome, Problem};
use crate::relocation::{self, Spelling};

/// The descriptor's register in most compiled code.
const USUAL_DESCRIPTOR: u8 = 4;

pub fn set(code: &mut Code, index: usize, slot: Slot, span: Span, number: i128) -> Outcome {
    let word = slot
        .set(code.arch, code.arch.address(index), code.words[index], number)
        .map_err(|fault| Problem::new(span, fault.to_string()))?;
    code.words[index] = word;
    Ok(())
}

impl<'s> Run<'s> {
    pub(super) fn close_function(&mut self, mut code: Code<'s>) {
        let arch = code.arch;
        if !self.options.raw {
            let whole_groups = code.words.len().next_multiple_of(if arch.is_grouped() { 3 } else { 1 });
            let length =
                if code.is_unpadded { whole_groups } else { derive::padded_length(arch, &code.words) };
            code.words.resize(length, arch.padding());
        }
        for pending in std::mem::take(&mut code.pending) {
            let outcome = self.resolve(&mut code, pending);
            self.errors.extend(outcome.err().filter(|_| self.errors.len() < super::MOST_DIAGNOSTICS));
        }
        code.function.relocations.sort_by_key(|relocation| relocation.offset);
        code.listed_call
            .filter(|_| code.has_moved)
            .into_iter()
            .for_each(|span| self.listing.moved.note(span));
        self.fill_descriptors(&mut code);
        code.function.barriers = code.barriers.unwrap_or_else(|| derive::barriers(arch, &code.words));
        self.count_registers(&mut code);
        for &(pinned, expected, span) in &code.pins {
            let (actual, cause) = match pinned {
                Pinned::Code => (
                    derive::code_fingerprint(arch, Fingerprint::EMPTY, &code.words),
                    "the code has changed, and an attribute or a table of this function may hold offsets into it that cannot follow",
                ),
                Pinned::Subroutines => (
                    derive::entry_fingerprint(
                        code.subroutines
                            .iter()
                            .map(|&symbol| code.entries[&self.module.symbols[symbol].name]),
                    ),
                    "a subroutine has moved, and this function calls through pointers, which cannot be told from other numbers",
                ),
            };
            if actual.0 != expected {
                self.errors.push(
                    Problem::new(span, cause)
                        .help("correct those numbers yourself, and delete this line".to_string()),
                );
            }
        }
        self.functions.push(code);
    }

    fn resolve(&mut self, code: &mut Code<'s>, pending: Pending<'s>) -> Outcome {
        let (arch, Pending { index, slot, span, value }) = (code.arch, pending);
        let (spelling, value) = match value {
            Later::Reference(spelling, value) => (spelling, value),
            Later::Listed { target, from } => {
                // The first instruction of a group has two addresses, its own and its control word's. The target keeps its kind.
                let moved = |&line: &usize| {
                    i128::from(if target % 32 == 8 { arch.address(line) } else { arch.place(line) })
                };
                let line = u64::try_from(target).ok().and_then(|target| code.listed.get(&target));
                return set(
                    code,
                    index,
                    slot,
                    span,
                    line.map_or(target - i128::from(from) + i128::from(arch.address(index)), moved),
                );
            }
            value @ Later::Constant(..) => {
                code.pending.push(Pending { index, slot, span, value });
                return Ok(());
            }
        };
        let name = value.name.as_deref().unwrap_or_default();
        let is_table_base = MNEMONICS.relative_jumps.contains(&mnemonic(arch, code.words[index]));
        let is_label = value.label.is_none() && code.labels.contains_key(name);
        if spelling == Spelling::Address && (is_label || slot.is_relative() || is_table_base) {
            let offset = code
                .offset(value.label.as_deref().unwrap_or(name))
                .ok_or_else(|| code.undefined(name, span))?;
            let next = if is_table_base && !slot.is_relative() {
                arch.address(index) + if arch.is_grouped() { 8 } else { 16 }
            } else {
                0
            };
            return set(
                code,
                index,
                slot,
                span,
                i128::from(offset) + i128::from(value.addend) - i128::from(next),
            );
        }
        let kind = relocation::kind(spelling, slot.mask()).ok_or_else(|| {
            Problem::new(
                span,
                format!("no relocation fits this field, and `{name}` is no label of this function"),
            )
        })?;
        let value = if is_label {
            Sum { name: Some(code.function.name.clone().into()), label: value.name, ..value }
        } else {
            value
        };
        code.function.relocations.push(self.relocation(arch.address(index), kind, value, span)?);
        Ok(())
    }

    fn fill_descriptors(&mut self, code: &mut Code) {
        let loads = &code.descriptor_loads;
        let has_several = loads.iter().any(|load| load.1 != loads[0].1);
        for &(index, start, span) in &code.without_descriptor {
            let latest = loads.get(loads.partition_point(|load| load.0 < index).saturating_sub(1));
            match latest {
                None => self.listing.descriptors.note(span),
                Some(_) if has_several => self.listing.guessed_descriptors.note(span),
                Some(_) => {}
            }
            code.words[index] |= u128::from(latest.map_or(USUAL_DESCRIPTOR, |load| load.1) & 0x3f) << start;
        }
    }

    fn count_registers(&mut self, code: &mut Code) {
        // From sm_70 on, the hardware takes two more.
        let reserved = if code.arch.is_grouped() { 0 } else { 2 };
        let count = *code.function.resources.registers.get_or_insert((code.reach.max(1) + reserved).min(255));
        let raises_limit = || code.words.iter().any(|&word| mnemonic(code.arch, word).text() == "USETMAXREG");
        if let Some((highest, span)) = code
            .highest
            .filter(|&(highest, _)| u32::from(highest) >= count && code.function.kernel && !raises_limit())
        {
            let help =
                format!("write at least `.registers {}`", (u32::from(highest) + 1 + reserved).min(255));
            self.warn(
                Problem::new(
                    span,
                    format!("R{highest} is beyond the {count} registers that this kernel declares"),
                )
                .help(help),
            );
        }
    }
}
