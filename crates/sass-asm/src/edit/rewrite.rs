//! Writes an edited function back into its module, and moves all that points into its code.

use cubin_write::attribute::code;
use cubin_write::{Aim, Function, Module};
use rustc_hash::FxHashSet;

use super::Kernel;
use crate::derive::{self, Facts, MNEMONICS};
use crate::diagnostic::{Outcome, Problem};

pub fn stale(what: &str) -> Problem {
    Problem::new(None, format!("the code has changed, and {what} that cannot follow"))
        .help("edit the source text, where such numbers can be written as labels, or call `allow_stale` to keep them".to_string())
}

/// Where the loaded code's places and instructions are now.
struct Moves {
    of_anchor: Vec<usize>,
    of_origin: Vec<Option<usize>>,
}

impl Kernel {
    fn moves(&self, padded: usize) -> Moves {
        let (loaded, length) = (self.loaded.words.len(), self.instructions.len());
        // The anchors that are left over lie in the padding.
        let mut of_anchor: Vec<usize> =
            (0..self.heirs.len()).map(|anchor| if anchor == loaded { padded } else { length }).collect();
        let mut of_origin = vec![None; loaded];
        for (index, identity) in self.identities.iter().enumerate() {
            of_anchor[identity.anchor] = index;
            identity.origin.into_iter().for_each(|origin| of_origin[origin] = Some(index));
        }
        Moves {
            of_anchor: (0..self.heirs.len()).map(|anchor| of_anchor[self.heir(anchor)]).collect(),
            of_origin,
        }
    }

    fn link(&self, words: &mut [u128], moves: &Moves) -> Outcome {
        let arch = self.loaded.arch;
        for (index, identity) in self.identities.iter().enumerate() {
            let refusal = |cause: &dyn std::fmt::Display| {
                Problem::new(None, format!("`{}`, instruction {index}: {cause}", self.name()))
            };
            if self.lacks_target(index) {
                return Err(refusal(
                    &"this branch is new, or its target has changed, and `set_target` has not said where it goes",
                ));
            }
            let Some(link) = identity.link.filter(|_| self.has_moved) else { continue };
            let is_counter = link.is_absolute && self.loaded.counters.contains(&link.anchor);
            let own = is_counter.then(|| moves.of_origin[link.anchor]).flatten();
            let place = arch.place(own.unwrap_or(moves.of_anchor[link.anchor])) as i64 + link.beyond;
            let is_table_base = !link.slot.is_relative()
                && MNEMONICS.relative_jumps.contains(&sass_encode::mnemonic(arch, words[index]));
            let origin =
                if is_table_base { arch.address(index) + if arch.is_grouped() { 8 } else { 16 } } else { 0 };
            words[index] = link
                .slot
                .set(arch, arch.address(index), words[index], i128::from(place) - i128::from(origin))
                .map_err(|fault| refusal(&fault))?;
        }
        Ok(())
    }

    /// Moves the marks and relocations with their instructions.
    fn carry(&self, function: &mut Function, words: &[u128], moves: &Moves) -> Outcome {
        let arch = self.loaded.arch;
        let carry = |address: &mut u64| {
            let old = arch.index_at(*address);
            moves.of_origin[old]
                .map(|index| *address = (*address + arch.address(index)).wrapping_sub(arch.address(old)))
                .is_some()
        };
        for relocation in &function.relocations {
            let old = arch.index_at(relocation.offset);
            let numbers = |word| {
                sass_encode::usage(arch, word)
                    .map(|usage| usage.last_number.map(|(number, slot)| (number, slot.mask())))
            };
            if moves.of_origin[old]
                .is_some_and(|index| numbers(words[index]) != numbers(self.loaded.words[old]))
            {
                let cause = format!(
                    "`{}`: an instruction with a relocation on `{}` has another operand in that place",
                    self.name(),
                    relocation.symbol
                );
                return Err(Problem::new(None, cause).help(
                    "remove the instruction and insert the new one, to drop the relocation".to_string(),
                ));
            }
        }
        for mark in function.marks.iter_mut().filter(|mark| mark.code == code::MBARRIER) {
            let (old, kind) =
                (arch.index_at(mark.address), mark.values.last().map_or(0, |last| last & 0xffff));
            if let Some(index) = moves.of_origin[old]
                .filter(|_| mark.values == derive::mbarrier_values(arch, self.loaded.words[old], kind))
            {
                mark.values = derive::mbarrier_values(arch, words[index], kind);
            }
        }
        function.marks.retain_mut(|mark| carry(&mut mark.address));
        function.relocations.retain_mut(|relocation| carry(&mut relocation.offset));
        Ok(())
    }

    /// Adds what the new instructions call for. `at` is the function's position in `module`.
    fn derive(&self, module: &mut Module, at: usize, words: &[u128], moves: &Moves) -> Outcome {
        let (arch, function) = (self.loaded.arch, &mut module.functions[at]);
        let is_new = |index: usize| {
            self.identities
                .get(index)
                .is_some_and(|own| own.origin.is_none_or(|origin| self.loaded.words[origin] != words[index]))
        };
        let entries = self.loaded.subroutines.keys().map(|&entry| moves.of_anchor[entry]).collect();
        let outline = derive::outline(arch, &function.marks, entries, |place| Some(arch.index_at(place.0)));
        let facts = Facts::of_some(arch, module.target, words, &outline, is_new);
        let listed: FxHashSet<(u64, u8)> =
            function.marks.iter().map(|mark| (mark.address, mark.code)).collect();
        let is_missing = |mark: &&cubin_write::attribute::Mark| {
            is_new(arch.index_at(mark.address)) && !listed.contains(&(mark.address, mark.code))
        };
        function.marks.extend(facts.marks.iter().filter(is_missing).cloned());
        function.marks.sort_by_key(|mark| mark.address);
        let known: Vec<u8> =
            function.attributes.iter().chain(&self.facts.attributes).map(|known| known.code).collect();
        function
            .attributes
            .extend(facts.attributes.iter().filter(|derived| !known.contains(&derived.code)).cloned());
        function.barriers =
            function.barriers.max(if facts.barriers > self.facts.barriers { facts.barriers } else { 0 });

        // Code that was loaded with too small a count may keep it.
        let loaded_need = self.facts.registers(arch).min(function.resources.registers.unwrap_or(0));
        let needed = if facts.registers(arch) > self.facts.registers(arch) {
            facts.registers(arch)
        } else {
            loaded_need
        };
        let count = if needed <= self.facts.raised_limit.max(facts.raised_limit) {
            self.registers
        } else {
            self.registers.max(needed)
        };
        if count > 255 {
            return Err(Problem::new(None, format!("`{}` would need {count} registers", self.name())));
        }
        function.resources.registers = function.resources.registers.map(|_| count);
        Ok(())
    }

    /// Returns whether an instruction has come, gone or moved.
    pub(super) fn rewrite(&self, module: &mut Module, at: usize, allows_stale: bool) -> Outcome<bool> {
        let (arch, mut words) = (
            self.loaded.arch,
            self.instructions.iter().map(|instruction| instruction.word).collect::<Vec<_>>(),
        );
        let padded =
            if self.is_padded || self.has_moved { derive::padded_length(arch, &words) } else { words.len() };
        let moves = self.moves(padded);
        self.link(&mut words, &moves)?;
        words.resize(padded, arch.padding());
        if self.has_moved && !allows_stale {
            let subroutine_moved =
                self.loaded.subroutines.keys().any(|&entry| moves.of_anchor[entry] != entry);
            if self.loaded.pins_code {
                return Err(stale(&format!(
                    "an attribute or a table of `{}` may hold offsets into it",
                    self.name()
                )));
            } else if self.loaded.pins_subroutines && subroutine_moved {
                return Err(stale(&format!("`{}` calls its subroutines through pointers", self.name())));
            }
        }
        self.carry(&mut module.functions[at], &words, &moves)?;
        let name = module.functions[at].name.clone();
        module.visit_places(|function, place, aim| {
            if function == name {
                let old = arch.index_at(place.0).min(self.loaded.words.len());
                let aim = if self.loaded.is_row(*place, aim) { aim } else { Aim::Branch };
                let [from, to] =
                    [old, moves.of_anchor[old]].map(|index| derive::label_offset(arch, index, aim));
                place.0 = (place.0 + to).wrapping_sub(from);
            }
        });
        self.derive(module, at, &words, &moves)?;
        module.functions[at].code = arch.pack(&words);
        Ok(self.has_moved)
    }
}
