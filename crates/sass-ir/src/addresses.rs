//! Finds the numbers in code that are offsets into it, though no relocation says so.
//!
//! The control-flow graph needs these, so they are found without one, by looking back from each call.

use std::ops::Range;

use cubin_write::Place;
use rustc_hash::FxHashMap;
use sass_encode::{
    Arch, Effects, File, Flow, Instruction, Part, Purpose, Register, Slot, Spaces, decode, mnemonic, opcode,
    target,
};

use crate::body::Body;
use crate::inst::FixupKind;

/// How far before a call its return address is looked for. The most in NVIDIA's libraries is 64 instructions.
const REACH: usize = 512;
const TABLE_BANK: i128 = 2;

/// An operand that names a place.
pub struct Found {
    pub position: usize,
    pub slot: Slot,
    pub kind: FixupKind,
    pub place: Place,
    /// Whether the place is the own address of an instruction that reads the program counter.
    pub is_own_address: bool,
}

struct Search<'a> {
    arch: Arch,
    body: &'a Body,
    found: Vec<Found>,
}

fn integers<'a>(instruction: &'a Instruction) -> impl DoubleEndedIterator<Item = (i128, Slot)> + 'a {
    instruction
        .parts
        .iter()
        .filter_map(|part| if let Part::Integer(number, slot) = *part { Some((number, slot?)) } else { None })
}

fn registers<'a>(instruction: &'a Instruction) -> impl Iterator<Item = Register> + 'a {
    instruction.parts.iter().filter_map(|part| match *part {
        Part::Register(own) if matches!(own.file, File::R | File::UR) && own.number != Register::ZERO => {
            Some(own)
        }
        _ => None,
    })
}

/// Whether `word` jumps to a distance from a base, which it takes from a table.
pub fn is_table_jump(arch: Arch, word: u128) -> bool {
    let effects = mnemonic(arch, word).plain_effects();
    effects.flow == Flow::IndirectBranch && !effects.is_absolute
}

/// The operands of `body` that name places. Of two for one instruction, the later counts.
pub fn find(body: &Body, subroutines: &[usize]) -> Vec<Found> {
    let arch = body.arch();
    let (mut search, mut return_registers) = (Search { arch, body, found: Vec::new() }, FxHashMap::default());
    for (position, word) in body.words().enumerate() {
        let opcode = opcode(arch, word);
        let flow = opcode.mnemonic.unwrap_or_else(|| mnemonic(arch, word)).plain_effects().flow;
        let named = opcode.has_target.then(|| target(arch, arch.address(position), word)).flatten();
        let named = named.and_then(|(number, slot)| search.note(position, slot, FixupKind::Relative, number));
        match flow {
            Flow::IndirectBranch if is_table_jump(arch, word) => search.table_base(position),
            // Below sm_70 the return address is on the branch stack.
            Flow::Call if !arch.is_grouped() => {
                let Some(call) = search.instruction(position) else { continue };
                let callee = named
                    .map(|place| arch.index_at(place.0))
                    .filter(|at| subroutines.binary_search(at).is_ok());
                if call.effects(arch).is_absolute {
                    search.span_of_system_call(position);
                // A call of a place that is no function is a plain branch.
                } else if callee.is_some() || registers(&call).next().is_some() {
                    let holder = callee.and_then(|at| {
                        *return_registers.entry(at).or_insert_with(|| search.return_register(at))
                    });
                    search.return_address(position, holder);
                }
            }
            _ => {}
        }
    }
    search.found
}

/// The word of bank 2 that the load reads which feeds the jump at `position`.
pub fn jump_table_address(body: &Body, position: usize) -> Option<usize> {
    let arch = body.arch();
    let search = Search { arch, body, found: Vec::new() };
    let wanted = registers(&search.instruction(position)?).next()?;
    let before = (0..position).rev().take(REACH);
    let mut loads = before
        .filter(|&at| search.effects(at).loads == Spaces::CONSTANT)
        .filter_map(|at| search.instruction(at));
    let load = loads.find(|load| registers(load).next() == Some(wanted))?;
    let mut numbers = integers(&load).map(|integer| integer.0);
    numbers.next().filter(|&bank| bank == TABLE_BANK).map(|_| numbers.next().unwrap_or(0) as u16 as usize / 4)
}

impl Search<'_> {
    fn instruction(&self, position: usize) -> Option<Instruction<'static>> {
        let mut instruction = Instruction::default();
        decode(self.arch, self.arch.address(position), self.body[position].word, &mut instruction)
            .then_some(instruction)
    }

    fn effects(&self, position: usize) -> &'static Effects {
        mnemonic(self.arch, self.body[position].word).plain_effects()
    }

    /// Notes an operand, and returns its place if that is in the function. `number` is as its text has it.
    fn note(&mut self, position: usize, slot: Slot, kind: FixupKind, number: i128) -> Option<Place> {
        let offset = u64::try_from(number + kind.origin(self.arch, position)).ok();
        let place = Place(offset.filter(|&offset| offset <= self.arch.place(self.body.len()))?);
        self.found.push(Found { position, slot, kind, place, is_own_address: false });
        Some(place)
    }

    fn table_base(&mut self, position: usize) {
        if let Some(jump) = self.instruction(position).filter(|jump| !jump.parts.contains(&Part::Open))
            && let Some((number, slot)) = integers(&jump).next_back()
        {
            self.note(position, slot, FixupKind::TableBase, number);
        }
    }

    fn as_move(&self, position: usize) -> Option<Instruction<'static>> {
        self.instruction(position).filter(|own| own.effects(self.arch).purpose == Purpose::Move)
    }

    /// The register and the field of a move of `number` at `position`.
    fn move_of(&self, position: usize, number: u64) -> Option<(Register, Slot)> {
        ((self.body[position].word >> 32) as u32 == number as u32).then_some(())?;
        let instruction = self.as_move(position)?;
        let (_, slot) = integers(&instruction).find(|integer| integer.0 == number.into())?;
        Some((registers(&instruction).next()?, slot))
    }

    /// The register in which a subroutine is given its return address: its return's, or the one that was last copied to that.
    fn return_register(&self, entry: usize) -> Option<Register> {
        let end = (entry..self.body.len()).find(|&at| self.effects(at).flow == Flow::Return)?;
        let held = registers(&self.instruction(end)?).next()?;
        let copied = |position: usize| {
            // A result's number is at bit 16, which spares decoding the rest.
            (u16::from((self.body[position].word >> 16) as u8) == held.number && held.file == File::R)
                .then_some(())?;
            let copy = self.as_move(position)?;
            let mut operands = registers(&copy);
            operands.next().filter(|&written| written == held).and_then(|_| operands.next())
        };
        (entry..end).rev().take(REACH).find_map(copied).or(Some(held))
    }

    fn return_address(&mut self, call: usize, holder: Option<Register>) {
        let address = self.arch.address(call + 1);
        let mut moves =
            (0..call).rev().take(REACH).filter_map(|at| Some((at, self.move_of(at, address)?))).peekable();
        let nearest = moves.peek().copied();
        match (moves.find(|(_, (register, _))| Some(*register) == holder).or(nearest), holder) {
            (Some((position, (_, slot))), _) => {
                _ = self.note(position, slot, FixupKind::Offset, address.into())
            }
            // In edited code, lines may stand between a call and the place that it returns to.
            (None, Some(holder)) => self.later_place(0..call, call, |register| register == holder),
            (None, None) => {}
        }
    }

    /// Notes the last move in `range`, into a register that `is_wanted`, of an address a little after `call`.
    fn later_place(&mut self, range: Range<usize>, call: usize, is_wanted: impl Fn(Register) -> bool) {
        let near = self.arch.address(call + 1)..self.arch.address(self.body.len().min(call + REACH));
        let moved = |position: usize| {
            let number = u64::from((self.body[position].word >> 32) as u32);
            (near.contains(&number) && number % 16 == 0).then_some(())?;
            self.move_of(position, number)
                .filter(|found| is_wanted(found.0))
                .map(|(_, slot)| (position, slot, number))
        };
        if let Some((position, slot, number)) = range.rev().take(REACH).find_map(moved) {
            self.note(position, slot, FixupKind::Offset, number.into());
        }
    }

    /// Up to sm_89 a call of `printf` adds to the program counter the difference of two offsets: that after the call, and the counter's own.
    fn span_of_system_call(&mut self, call: usize) {
        let since_last_call =
            (0..call).rev().take(REACH).take_while(|&at| self.effects(at).flow != Flow::Call);
        let start = since_last_call.last().unwrap_or(call);
        let is_counter = |&position: &usize| {
            self.effects(position).purpose == Purpose::ProgramCounter
                && target(self.arch, 0, self.body[position].word).is_none()
        };
        let Some(counter) = (start..call).rev().find(is_counter) else { return };
        let found = [counter, call + 1].map(|named| {
            let place = Place(self.arch.address(named));
            let (position, (_, slot)) =
                (start..call).rev().find_map(|at| Some((at, self.move_of(at, place.0)?)))?;
            self.found.push(Found {
                position,
                slot,
                kind: FixupKind::Offset,
                place,
                is_own_address: named == counter,
            });
            Some(())
        });
        if found == [Some(()), None] {
            self.later_place(counter..call, call, |_| true);
        }
    }
}
