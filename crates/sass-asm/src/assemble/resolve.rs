//! Ends a function: pads it, resolves its labels, and derives what it has not stated.

use cubin_write::attribute::{Attribute, Value, code as attribute_code};
use cubin_write::{Fingerprint, Place};
use rustc_hash::FxHashSet;
use sass_encode::{Slot, mnemonic};
use sass_sched::Outline;
use sass_syntax::Span;

use super::Run;
use super::arguments::Sum;
use super::code::{Code, Later, Pending, Pinned};
use crate::Dialect;
use crate::derive::{self, Facts, MNEMONICS};
use crate::diagnostic::{Outcome, Problem};
use crate::relocation::{self, Spelling};

const HOW_TO_RESOLVE: &str = "write each such number as a label (`(LABEL) in code, `offset(FUNCTION+LABEL)` in data), or leave it as it is; then delete this line";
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
        let outcome = if self.errors.is_empty() { code.reorder() } else { Ok(()) };
        self.errors.extend(outcome.err());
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
        code.outline = self.outline(&code);
        if self.errors.is_empty() {
            self.errors.extend(code.allocate().err());
            code.schedule();
            if self.prepared.dialect == Dialect::Maxas {
                code.flag_reuse();
            }
        }
        self.derive_attributes(&mut code);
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
            if actual.0 != expected && !self.options.allows_stale {
                self.errors.push(Problem::new(span, cause).help(HOW_TO_RESOLVE.to_string()));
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
        // In NBAssembler's own reading, `--` is UR0.
        if self.prepared.dialect == Dialect::NbAssembler {
            return;
        }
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

    fn outline(&self, code: &Code) -> Outline {
        let index_of = |place: Place| {
            let name = &self.places[place.0 as usize];
            code.offset(&name.label)?.checked_add_signed(name.addend).map(|offset| code.arch.index_at(offset))
        };
        derive::outline(
            code.arch,
            &code.function.marks,
            code.entries.values().copied().filter(|&index| index > 0).collect(),
            index_of,
        )
    }

    /// NBAssembler does not know of the two registers that the hardware takes. Its files name a virtual architecture and no ABI, and must be indented.
    fn is_for_nbassembler(&self) -> bool {
        let is_indented = || {
            self.prepared
                .text()
                .lines()
                .any(|line| line.trim_start().starts_with(".registers") && !line.starts_with('.'))
        };
        self.prepared.dialect == Dialect::NbAssembler
            || (self.header.compute.is_some() && self.header.abi.is_none() && is_indented())
    }

    /// Gives the function what its code calls for, and what its text has not stated.
    fn derive_attributes(&mut self, code: &mut Code) {
        let (arch, function) = (code.arch, &mut code.function);
        let mut facts = Facts::of(arch, self.module.target, &code.words, &code.outline);
        function.barriers = code.barriers.unwrap_or(facts.barriers);
        let is_wanted = |derived: &Attribute| {
            !code.without.contains(&derived.code)
                && function.attributes.iter().all(|stated| stated.code != derived.code)
        };
        facts.attributes.retain(is_wanted);
        function.attributes.append(&mut facts.attributes);

        for mark in function
            .marks
            .iter_mut()
            .filter(|mark| mark.code == attribute_code::MBARRIER && mark.values.len() == 1)
        {
            mark.values =
                derive::mbarrier_values(arch, code.words[arch.index_at(mark.address)], mark.values[0]);
        }
        let stated: FxHashSet<(u64, u8)> =
            function.marks.iter().map(|mark| (mark.address, mark.code)).collect();
        for mut mark in std::mem::take(&mut facts.marks) {
            if !stated.contains(&(mark.address, mark.code))
                && code.unlisted.binary_search(&mark.address).is_err()
            {
                mark.targets
                    .iter_mut()
                    .for_each(|place| *place = self.place(&*function.name, place.0 as i64, Span::default()));
                function.marks.push(mark);
            }
        }
        function.marks.sort_by_key(|mark| mark.address);

        let (needed, is_declared) = (facts.registers(arch), function.resources.registers.is_some());
        // A kernel that changes its limit starts with all that it may have.
        let most = function
            .attributes
            .iter()
            .find(|stated| stated.code == attribute_code::MAX_REGISTERS && facts.raised_limit > 0);
        let start =
            if let Some(&Attribute { value: Value::Short(most), .. }) = most { most.into() } else { needed };
        let mut count = *function.resources.registers.get_or_insert(start.min(255));
        if !arch.is_grouped()
            && (count + 1..=count + 2).contains(&needed)
            && needed <= 255
            && !facts.fits(arch, count)
            && self.is_for_nbassembler()
        {
            let cause = format!(
                "the register count is raised from {count} to {needed}, since the hardware takes two more than the code names"
            );
            self.warn(Problem::new(facts.highest.map(|highest| code.spans[highest.1]), cause));
            (count, function.resources.registers) = (needed, Some(needed));
        }
        if let Some((highest, index)) = facts.highest.filter(|_| {
            !facts.fits(arch, count)
                && !code.is_count_unchecked
                && !self.options.raw
                && self.errors.is_empty()
        }) {
            let cause = match is_declared && needed <= 255 {
                true => format!(
                    "R{highest} needs a register count of {needed}, and this function declares {count}"
                ),
                false => format!("R{highest} is beyond the last register that a function may have"),
            };
            let help = format!(
                "write `.registers {}`, or leave that line out; `.unchecked_registers` keeps the count as it is",
                needed.min(255)
            );
            self.errors.push(Problem::new(code.spans.get(index).copied(), cause).help(help));
        }
        code.facts = facts;
    }
}
