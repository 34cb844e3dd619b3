//! Sorts instructions into classes: those of one class differ only in their registers and control codes,
//! and stand in one block behind the same ordered effects.

use std::hash::Hash;

use cubin_write::attribute::code::{MBARRIER, TARGETS};
use cubin_write::{Name, Offset};
use rustc_hash::FxHashMap;
use sass_encode::{Access, Control, File, Flow, Order, Purpose, Role, Spaces, usage};

use crate::addresses::Addresses;
use crate::code::{Code, REUSE};
use crate::flow::{Cfg, Step, plain_number, target};

/// The bits at which a form may hide its descriptor register.
const DESCRIPTOR_FIELDS: [u32; 2] = [32, 64];

/// What an instruction says beyond its bits.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
enum Note {
    /// It names the instruction with this block and this offset in it, so that a change in one block shows only there.
    Place(usize, usize),
    /// It depends on this address, which must not move.
    Address(i64),
    Mark(u8, Vec<u32>),
    Relocation {
        kind: u32,
        byte: u64,
        symbol: Name,
    },
    Addend(i64),
}

/// An instruction less its registers and its control code.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct Shape {
    bits: u128,
    notes: Vec<Note>,
}

/// How many instructions of its block an instruction stands behind, of each kind that it may not pass.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Epoch {
    fixed: u32,
    strong: u32,
    volatile: u32,
    stores: [u32; Spaces::NAMES.len()],
}

/// Numbers the shapes and the classes of two functions alike.
#[derive(Debug, Default)]
pub struct Numbering {
    shapes: FxHashMap<Shape, u32>,
    classes: FxHashMap<(usize, u32, Epoch), u32>,
}

fn number<K: Hash + Eq>(numbers: &mut FxHashMap<K, u32>, key: K) -> u32 {
    let next = numbers.len() as u32;
    *numbers.entry(key).or_insert(next)
}

/// The field of an operand's register number. No field holds that of an implied one, but for a hidden descriptor.
fn field(code: &Code, position: usize, access: &Access) -> u128 {
    let word = code.insts[position].word;
    let descriptor = |word| {
        let is_hidden = |own: &Access| own.role == Role::Implied && own.register.file == File::UR;
        usage(code.arch, word)?.accesses.into_iter().find(is_hidden).map(|own| own.register.number)
    };
    match (access.slot, access.role, access.register.file) {
        (Some(slot), ..) => slot.mask(),
        (None, Role::Guard, _) => access.renumber(code.arch, 0, 7).unwrap_or(0),
        (None, Role::Implied, File::UR) => {
            let number = access.register.number;
            let fits = |&start: &u32| {
                (word >> start) as u16 & 0x3f == number && descriptor(word ^ 2 << start) == Some(number ^ 2)
            };
            DESCRIPTOR_FIELDS.into_iter().find(fits).map_or(0, |start| 0x3f << start)
        }
        _ => 0,
    }
}

fn place(cfg: &Cfg, position: usize) -> Note {
    let block = cfg.block_of.get(position).copied().unwrap_or(cfg.blocks.len());
    Note::Place(block, cfg.blocks.get(block).map_or(0, |block| position - block.range.start))
}

fn place_at(code: &Code, cfg: &Cfg, address: i64) -> Note {
    code.position_at(address).map_or(Note::Address(address), |position| place(cfg, position))
}

/// Takes the addresses out of an instruction's bits, and notes what they name.
fn note_addresses(code: &Code, cfg: &Cfg, addresses: &Addresses, position: usize, shape: &mut Shape) {
    let inst = &code.insts[position];
    let is_indirect = || code.sources(position).next().is_some();
    let next = inst.address as i64 + if code.arch.is_grouped() { 8 } else { 16 };
    let found = match (inst.effects.flow, inst.relative_target()) {
        (Flow::IndirectBranch, _) if !inst.effects.is_absolute => {
            plain_number(code, position).map(|(distance, slot)| (slot, Note::Address(next + distance)))
        }
        (Flow::Call | Flow::Return, Some((base, slot))) if is_indirect() => Some((slot, Note::Address(base))),
        (_, Some((address, slot))) => Some((slot, place_at(code, cfg, address))),
        (Flow::Branch, None) => {
            let slot = inst.last_number.map(|number| number.1);
            slot.zip(target(code, position).map(|own| place(cfg, own)))
        }
        _ => addresses.moves.get(&position).map(|&(slot, own)| (slot, place(cfg, own))),
    };
    if let Some((slot, note)) = found {
        shape.bits &= !slot.mask();
        shape.notes.push(note);
    } else if inst.effects.purpose == Purpose::ProgramCounter && !addresses.explained.contains(&position) {
        shape.notes.push(Note::Address(inst.address as i64));
    }
    // The pointers that lead to subroutines lie in data that the validator does not see.
    let block = &cfg.blocks[cfg.block_of[position]];
    if block.last() == position && block.step == (Step::CallUnknown { is_indirect: true }) {
        let starts = code.function.subroutines.iter().map(|&index| code.arch.place(index) as i64);
        shape.notes.extend(starts.map(Note::Address));
    }
}

fn shape(code: &Code, cfg: &Cfg, addresses: &Addresses, position: usize) -> Shape {
    let inst = &code.insts[position];
    let fields = code.operands(position).iter().fold(0, |all, access| all | field(code, position, access));
    let mut shape = Shape { bits: inst.word & !(Control::MASK | REUSE | fields), notes: Vec::new() };
    note_addresses(code, cfg, addresses, position, &mut shape);
    let place = |address| place_at(code, cfg, address);
    let mut marks = code.marks(position).to_vec();
    marks.sort_by_key(|mark| mark.code);
    for mark in marks {
        // The entry of a barrier in memory repeats the numbers of its instruction's registers.
        let values = match (mark.code, &mark.values[..]) {
            (MBARRIER, &[_, offset, kind]) => vec![offset, kind & 0xffff],
            _ => mark.values.clone(),
        };
        shape.notes.push(Note::Mark(mark.code, values));
        let may_move = mark.code == TARGETS && addresses.explained.contains(&position);
        let targets = mark.targets.iter().map(|target| target.0 as i64);
        shape.notes.extend(targets.map(|own| if may_move { place(own) } else { Note::Address(own) }));
    }
    for relocation in code.relocations(position) {
        let (kind, symbol) = (relocation.kind, relocation.symbol.clone());
        shape.notes.push(Note::Relocation {
            kind,
            byte: relocation.offset.wrapping_sub(inst.address),
            symbol,
        });
        shape.notes.push(match relocation.addend {
            Offset::Place(own) if relocation.symbol == code.function.name => place(own.0 as i64),
            addend => Note::Addend(addend.value()),
        });
    }
    shape
}

/// The number of each instruction's shape, and of its class.
#[derive(Debug)]
pub struct Classes {
    pub shape: Vec<u32>,
    pub class: Vec<u32>,
}

impl Numbering {
    pub fn classify(&mut self, code: &Code, cfg: &Cfg, addresses: &Addresses) -> Classes {
        let mut all = Classes { shape: Vec::new(), class: Vec::new() };
        for (at, block) in cfg.blocks.iter().enumerate() {
            let mut now = Epoch::default();
            for position in block.range.clone() {
                let effects = code.insts[position].effects;
                let mut own = Epoch { fixed: now.fixed, ..Epoch::default() };
                if effects.order != Order::Pure {
                    own.strong = now.strong;
                }
                if effects.may_be_volatile {
                    own.volatile = now.volatile;
                    now.volatile += 1;
                }
                for (index, (_, space)) in Spaces::NAMES.into_iter().enumerate() {
                    if effects.loads.meets(space) || effects.stores.meets(space) {
                        own.stores[index] = now.stores[index];
                    }
                    now.stores[index] += u32::from(effects.stores.meets(space));
                }
                now.strong += u32::from(effects.order == Order::Strong);
                now.fixed += u32::from(effects.order == Order::Fixed);
                let shape = number(&mut self.shapes, shape(code, cfg, addresses, position));
                all.shape.push(shape);
                all.class.push(number(&mut self.classes, (at, shape, own)));
            }
        }
        all
    }
}
