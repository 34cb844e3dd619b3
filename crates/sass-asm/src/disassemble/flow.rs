//! Finds the numbers in code and data that are offsets into the code, though no relocation says so.

use std::collections::{BTreeMap, BTreeSet};

use cubin_write::attribute::code;
use cubin_write::{Fixup, Function, Place, Section};
use sass_encode::{Arch, File, Instruction, Part, Register, Slot, decode, mnemonic, opcode, target};

use crate::derive::MNEMONICS;

/// How far before a call its return address is looked for. The most in NVIDIA's libraries is 64 instructions.
const RETURN_ADDRESS_REACH: usize = 512;
const TABLE_BANK: i128 = 2;

/// An operand that names a place.
#[derive(Debug, Clone, Copy)]
pub struct Operand {
    pub slot: Slot,
    /// The number that nvdisasm prints.
    pub number: i128,
    pub place: Place,
    /// It is an offset from the start of the code, and not a distance.
    pub is_absolute: bool,
}

pub struct Flow<'a> {
    arch: Arch,
    words: &'a [u128],
    /// By the index of their instruction.
    pub operands: BTreeMap<usize, Operand>,
    /// The `LEPC`s whose own addresses some operands are.
    pub counters: BTreeSet<usize>,
    pub calls_through_pointer: bool,
}

fn integers<'a>(instruction: &'a Instruction) -> impl DoubleEndedIterator<Item = (i128, Slot)> + 'a {
    instruction
        .parts
        .iter()
        .filter_map(|part| if let Part::Integer(number, slot) = *part { Some((number, slot?)) } else { None })
}

fn registers<'a>(instruction: &'a Instruction) -> impl Iterator<Item = Register> + 'a {
    let is_data = |register: &Register| {
        matches!(register.file, File::R | File::UR) && register.number != Register::ZERO
    };
    instruction
        .parts
        .iter()
        .filter_map(|part| if let Part::Register(register) = *part { Some(register) } else { None })
        .filter(is_data)
}

impl<'a> Flow<'a> {
    /// `entries` has the index at which each subroutine starts.
    pub fn new(arch: Arch, words: &'a [u128], entries: &[usize]) -> Self {
        let mut flow = Self {
            arch,
            words,
            operands: BTreeMap::new(),
            counters: BTreeSet::new(),
            calls_through_pointer: false,
        };
        let mut returns = BTreeMap::new();
        for (index, &word) in words.iter().enumerate() {
            let opcode = opcode(arch, word);
            let name = opcode.mnemonic.unwrap_or_else(|| mnemonic(arch, word));
            let is_table_jump = MNEMONICS.relative_jumps.contains(&name);
            if !is_table_jump && name != MNEMONICS.call {
                if opcode.has_target
                    && let Some((number, slot)) = target(arch, arch.address(index), word)
                {
                    flow.note(index, slot, number, number, false);
                }
                continue;
            }
            let Some(instruction) = flow.instruction(index) else { continue };
            let next = i128::from(arch.address(index)) + if arch.is_grouped() { 8 } else { 16 };
            match integers(&instruction).next_back() {
                Some((number, slot)) if slot.is_relative() => flow.note(index, slot, number, number, false),
                Some((number, slot)) if is_table_jump && !instruction.parts.contains(&Part::Open) => {
                    flow.note(index, slot, number, next + number, false)
                }
                _ => {}
            }
            if name == MNEMONICS.call && instruction.has_modifier("ABS") {
                flow.span_of_system_call(index);
            } else if name == MNEMONICS.call {
                let is_indirect = registers(&instruction).next().is_some();
                flow.calls_through_pointer |= is_indirect;
                let callee = flow
                    .operands
                    .get(&index)
                    .map(|operand| arch.index_at(operand.place.0))
                    .filter(|callee| entries.binary_search(callee).is_ok());
                // A call of a place that is no function is a plain branch.
                if is_indirect || callee.is_some() {
                    let holder = callee.and_then(|callee| {
                        *returns.entry(callee).or_insert_with(|| flow.return_register(callee))
                    });
                    flow.return_address(index, holder);
                }
            }
        }
        flow
    }

    fn instruction(&self, index: usize) -> Option<Instruction<'static>> {
        let mut instruction = Instruction::default();
        decode(self.arch, self.arch.address(index), self.words[index], &mut instruction)
            .then_some(instruction)
    }

    fn is(&self, index: usize, name: &str) -> bool {
        mnemonic(self.arch, self.words[index]).text() == name
    }

    fn note(&mut self, index: usize, slot: Slot, number: i128, offset: i128, is_absolute: bool) {
        if (0..=self.arch.place(self.words.len()).into()).contains(&offset) {
            self.operands.insert(index, Operand { slot, number, place: Place(offset as u64), is_absolute });
        }
    }

    /// The register and the field of a move of `number` at `index`.
    fn move_of(&self, index: usize, number: u64) -> Option<(Register, Slot)> {
        let instruction = Some(index)
            .filter(|&index| (self.words[index] >> 32) as u32 == number as u32)
            .and_then(|index| self.instruction(index))?;
        let is_move =
            matches!(instruction.mnemonic.text(), "MOV" | "UMOV") || instruction.has_modifier("MOV");
        let (_, slot) = integers(&instruction).find(|integer| is_move && integer.0 == number.into())?;
        Some((registers(&instruction).next()?, slot))
    }

    /// The register in which a subroutine is given its return address: its `RET`'s, or the one that was last copied to that.
    fn return_register(&self, entry: usize) -> Option<Register> {
        let end = (entry..self.words.len()).find(|&index| self.is(index, "RET"))?;
        let held = registers(&self.instruction(end)?).next()?;
        let copied = |index| {
            let copy = Some(index)
                .filter(|&index| self.is(index, "MOV") || self.is(index, "IMAD"))
                .and_then(|index| self.instruction(index))
                .filter(|copy| copy.mnemonic.text() == "MOV" || copy.has_modifier("MOV"))?;
            let mut operands = registers(&copy);
            operands.next().filter(|&written| written == held).and_then(|_| operands.next())
        };
        (entry..end).rev().take(RETURN_ADDRESS_REACH).find_map(copied).or(Some(held))
    }

    fn return_address(&mut self, call: usize, holder: Option<Register>) {
        let address = self.arch.address(call + 1);
        let mut moves = (0..call)
            .rev()
            .take(RETURN_ADDRESS_REACH)
            .filter_map(|index| Some((index, self.move_of(index, address)?)))
            .peekable();
        let nearest = moves.peek().copied();
        if let Some((index, (_, slot))) =
            moves.find(|(_, (register, _))| Some(*register) == holder).or(nearest)
        {
            return self.note(index, slot, address.into(), address.into(), true);
        }
        // In edited code, lines may stand between a call and the place that it returns to.
        holder.into_iter().for_each(|holder| self.later_place(0..call, call, |register| register == holder));
    }

    /// Notes the last move in `range`, into a register that `is_wanted`, of an address a little after `call`.
    fn later_place(
        &mut self,
        range: std::ops::Range<usize>,
        call: usize,
        is_wanted: impl Fn(Register) -> bool,
    ) {
        let near =
            self.arch.address(call + 1)..self.arch.address(self.words.len().min(call + RETURN_ADDRESS_REACH));
        let moved = |index: usize| {
            let number = Some(u64::from((self.words[index] >> 32) as u32))
                .filter(|number| near.contains(number) && number % 16 == 0)?;
            self.move_of(index, number)
                .filter(|found| is_wanted(found.0))
                .map(|(_, slot)| (index, slot, number))
        };
        if let Some((index, slot, number)) = range.rev().take(RETURN_ADDRESS_REACH).find_map(moved) {
            self.note(index, slot, number.into(), number.into(), true);
        }
    }

    /// Up to sm_89 a call of `printf` adds to `LEPC`'s result the difference of two offsets: that after the call, and the `LEPC`'s own.
    fn span_of_system_call(&mut self, call: usize) {
        let start = (0..call)
            .rev()
            .take(RETURN_ADDRESS_REACH)
            .take_while(|&index| !self.is(index, "CALL"))
            .last()
            .unwrap_or(call);
        let Some(counter) =
            (start..call).rev().find(|&index| self.is(index, "LEPC") && !self.operands.contains_key(&index))
        else {
            return;
        };
        let found = [counter, call + 1].map(|place| {
            let address = self.arch.address(place);
            let (index, (_, slot)) =
                (start..call).rev().find_map(|index| Some((index, self.move_of(index, address)?)))?;
            self.note(index, slot, address.into(), address.into(), true);
            Some(())
        });
        self.counters.extend(found[0].map(|()| counter));
        if found == [Some(()), None] {
            self.later_place(counter..call, call, |_| true);
        }
    }

    /// Where in bank 2 the load that feeds the jump at `index` reads.
    fn table_address(&self, index: usize) -> Option<usize> {
        let wanted = registers(&self.instruction(index)?).next()?;
        let mut loads = (0..index)
            .rev()
            .take(RETURN_ADDRESS_REACH)
            .filter(|&index| ["LDC", "ULDC", "LDCU"].iter().any(|load| self.is(index, load)))
            .filter_map(|index| self.instruction(index));
        let load = loads.find(|load| registers(load).next() == Some(wanted))?;
        let mut numbers = integers(&load).map(|integer| integer.0);
        numbers
            .next()
            .filter(|&bank| bank == TABLE_BANK)
            .map(|_| numbers.next().unwrap_or(0) as u16 as usize / 4)
    }

    /// Turns the entries of the function's jump tables into places. Returns whether every table was found.
    pub fn mark_jump_tables(&self, function: &Function, mut bank: Option<&mut Section>) -> bool {
        let words: Vec<u32> = bank
            .iter()
            .flat_map(|bank| bank.bytes.as_chunks().0)
            .map(|bytes| u32::from_le_bytes(*bytes))
            .collect();
        let (mut entries, mut found_all) = (BTreeSet::new(), true);
        for mark in
            function.marks.iter().filter(|mark| mark.code == code::TARGETS && !mark.targets.is_empty())
        {
            let index = self.arch.index_at(mark.address);
            if !MNEMONICS.relative_jumps.contains(&mnemonic(self.arch, self.words[index])) {
                continue;
            }
            let targets: Vec<u32> = mark.targets.iter().map(|place| place.0 as u32).collect();
            // ptxas 11.8 lists zeros for the targets on sm_90.
            let is_table = |&start: &usize| {
                words
                    .get(start..start + targets.len())
                    .is_some_and(|table| table == targets || targets.iter().all(|&target| target == 0))
            };
            let start = self
                .table_address(index)
                .filter(is_table)
                .or_else(|| words.windows(targets.len()).position(|table| table == targets));
            entries.extend(start.into_iter().flat_map(|start| start..start + targets.len()));
            found_all &= start.is_some();
        }
        if let Some(bank) = bank.as_mut() {
            for entry in entries {
                bank.bytes[4 * entry..][..4].fill(0);
                bank.fixups.push((
                    4 * entry as u64,
                    Fixup::Place(function.name.clone(), Place(words[entry].into())),
                ));
            }
        }
        found_all
    }
}
