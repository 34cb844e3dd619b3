//! `.debug_frame`: 64-bit DWARF, with one CIE before each FDE.

use crate::convention::names;
use crate::layout::OddFrame;
use crate::module::Function;
use crate::name::Name;
use crate::place::{Offset, Place};
use crate::section::{Relocation, Section, Storage};
use crate::target::Target;
pub use crate::unwind::{Cie, Frame, Rule, Step};

const LONG_LENGTH: [u8; 4] = [0xff; 4];
/// A CIE's id, its version, no augmentation, and the factors of code (4) and data (-4).
const CIE_START: &[u8] = b"\xff\xff\xff\xff\xff\xff\xff\xff\x03\x00\x04\x7c";
const ADVANCE: u8 = 4;
const ADDRESS: u32 = 2;
const CLEAR_IF_UNUSED: u32 = 73;

/// The kind of a rule's operand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operand {
    /// A DWARF register number.
    Register,
    /// An unsigned number.
    Unsigned,
    /// A signed number.
    Signed,
    /// An expression, which is always the last operand.
    Expression,
    /// The relocated address of the frame's function. It has no number.
    Function,
}
use Operand::*;

/// The codes, names and operands of a set of operations.
pub type Operations = &'static [(u8, &'static str, &'static [Operand])];

/// The `DW_CFA_` instructions that ptxas writes.
pub const RULES: Operations = &[
    (0x05, "offset", &[Register, Unsigned]),
    (0x06, "restore", &[Register]),
    (0x07, "undefined", &[Register]),
    (0x08, "same_value", &[Register]),
    (0x09, "register", &[Register, Register]),
    (0x0c, "def_cfa", &[Register, Unsigned]),
    (0x10, "expression", &[Register, Expression]),
    (0x16, "val_expression", &[Register, Expression]),
];

/// The `DW_OP_` operations in their expressions.
pub const EXPRESSIONS: Operations = &[
    (0x03, "function", &[Function]),
    (0x06, "deref", &[]),
    (0x22, "plus", &[]),
    (0x92, "bregx", &[Register, Signed]),
];

fn operands(operations: Operations, code: u8) -> Option<&'static [Operand]> {
    operations.iter().find(|row| row.0 == code).map(|row| row.2)
}

/// Bytes, and the offsets in them that hold the function's address.
#[derive(Default)]
struct Output {
    bytes: Vec<u8>,
    addresses: Vec<usize>,
}

impl Output {
    fn unsigned(&mut self, number: u64) {
        leb128::write::unsigned(&mut self.bytes, number).expect("a vector takes all bytes");
    }

    fn rule(&mut self, operations: Operations, rule: &Rule) {
        self.bytes.push(rule.code);
        let mut numbers = rule.numbers.iter().copied();
        for operand in operands(operations, rule.code).unwrap_or_default() {
            match operand {
                Register | Unsigned => self.unsigned(numbers.next().unwrap_or(0) as u64),
                Signed => drop(leb128::write::signed(&mut self.bytes, numbers.next().unwrap_or(0))),
                Function => {
                    self.addresses.push(self.bytes.len());
                    self.bytes.extend([0; 8]);
                }
                Expression => {
                    let mut block = Self::default();
                    rule.expression.iter().for_each(|operation| block.rule(EXPRESSIONS, operation));
                    self.unsigned(block.bytes.len() as u64);
                    self.addresses.extend(block.addresses.iter().map(|offset| offset + self.bytes.len()));
                    self.bytes.extend(block.bytes);
                }
            }
        }
    }

    fn remains(&mut self, OddFrame { skew, remains, .. }: &OddFrame) {
        let (cie, mut rest) = (self.bytes.len(), &remains[..]);
        self.bytes.extend(remains);
        let pointer = take_entry(&mut rest).map(|_| cie + remains.len() - rest.len() + 12);
        if let Some(word) = pointer.and_then(|at| self.bytes.get_mut(at..)?.first_chunk_mut()) {
            *word = (cie as u64).wrapping_add_signed((*skew).into()).to_le_bytes();
        }
    }

    /// Appends what `body` writes as one entry, and returns where the entry starts.
    fn entry(&mut self, body: impl FnOnce(&mut Self)) -> usize {
        let start = self.bytes.len();
        self.bytes.extend(LONG_LENGTH.into_iter().chain([0; 8]));
        body(self);
        self.bytes.resize(self.bytes.len().next_multiple_of(8), 0);
        let length = (self.bytes.len() - start - 12) as u64;
        self.bytes[start + 4..start + 12].copy_from_slice(&length.to_le_bytes());
        start
    }
}

/// The section for the frames of `functions`. Its relocations are in the order in which ptxas makes them.
pub(crate) fn section(target: Target, functions: &[&Function], odd: &[OddFrame]) -> Section {
    let (mut odd, mut ordinal) = (odd.iter().peekable(), 0);
    let (mut out, mut relocations) = (Output::default(), Vec::new());
    let relocation = |offset: usize, kind, symbol: &str, addend: u64, storage| Relocation {
        offset: offset as u64,
        kind,
        symbol: symbol.into(),
        addend: Offset::Number(addend as i64),
        storage,
    };
    for function in functions {
        let mut own = Vec::new();
        for frame in &function.frames {
            while let Some(dropped) = odd.next_if(|own| own.ordinal <= ordinal && !own.remains.is_empty()) {
                out.remains(dropped);
                ordinal += 1;
            }
            let skew = odd.next_if(|own| own.ordinal <= ordinal).map_or(0, |own| own.skew);
            ordinal += 1;
            let cie = out.entry(|out| {
                out.bytes.extend(CIE_START);
                out.unsigned(frame.cie.return_address);
                frame.cie.rules.iter().for_each(|rule| out.rule(RULES, rule));
            });
            let cie = (cie as u64).wrapping_add_signed(skew.into());
            let fde = out.entry(|out| {
                let fields = [
                    if target.relocatable { 0 } else { cie },
                    frame.in_place.unwrap_or(0),
                    frame.end.0.wrapping_sub(frame.start.0),
                ];
                out.bytes.extend(fields.into_iter().flat_map(u64::to_le_bytes));
                let mut location = frame.start;
                for step in &frame.steps {
                    match step {
                        Step::Advance(place) => {
                            let distance =
                                place.0.wrapping_sub(std::mem::replace(&mut location, *place).0) as u32 / 4;
                            out.bytes.extend([ADVANCE].into_iter().chain(distance.to_le_bytes()));
                        }
                        Step::Rule(rule) => out.rule(RULES, rule),
                    }
                }
            });
            let storage = match frame.in_place {
                Some(_) => Storage::Table,
                None if target.sm < 90 => Storage::InPlace,
                None => Storage::Both,
            };
            own.extend(
                target.relocatable.then(|| relocation(fde + 12, ADDRESS, names::FRAMES, cie, Storage::Usual)),
            );
            own.push(relocation(fde + 20, ADDRESS, &function.name, frame.start.0, storage));
            own.extend(
                target
                    .relocatable
                    .then(|| relocation(fde + 28, CLEAR_IF_UNUSED, &function.name, 0, Storage::Table)),
            );
        }
        relocations.extend(
            out.addresses
                .drain(..)
                .map(|offset| relocation(offset, ADDRESS, &function.name, 0, Storage::Usual)),
        );
        relocations.append(&mut own);
    }
    odd.for_each(|own| out.remains(own));
    Section { relocations, ..target.filled_section(names::FRAMES, out.bytes) }
}

fn take_word(bytes: &mut &[u8]) -> Option<u64> {
    Some(u64::from_le_bytes(bytes.split_off(..8)?.try_into().ok()?))
}

/// Registers and offsets have 32 bits. A section with more is damaged, and is kept as bytes.
fn take_unsigned(bytes: &mut &[u8]) -> Option<u32> {
    leb128::read::unsigned(bytes).ok()?.try_into().ok()
}

fn take_entry<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    *bytes = bytes.strip_prefix(&LONG_LENGTH)?;
    let length = take_word(bytes)?;
    bytes.split_off(..usize::try_from(length).ok()?)
}

fn take_rule(operations: Operations, bytes: &mut &[u8]) -> Option<Rule> {
    let mut rule = Rule { code: *bytes.split_off_first()?, numbers: Vec::new(), expression: Vec::new() };
    for operand in operands(operations, rule.code)? {
        match operand {
            Register | Unsigned => rule.numbers.push(take_unsigned(bytes)?.into()),
            Signed => rule.numbers.push(leb128::read::signed(bytes).ok()?),
            Function => drop(take_word(bytes)?),
            Expression => {
                let length = leb128::read::unsigned(bytes).ok()?;
                let mut block = bytes.split_off(..length as usize)?;
                while !block.is_empty() {
                    rule.expression.push(take_rule(EXPRESSIONS, &mut block)?);
                }
            }
        }
    }
    Some(rule)
}

fn take_steps(mut bytes: &[u8], mut location: u32) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    while let Some(&code) = bytes.first().filter(|&&code| code != 0) {
        steps.push(if code == ADVANCE {
            location = location.wrapping_add(
                u32::from_le_bytes(bytes.split_off(..5)?[1..].try_into().ok()?).wrapping_mul(4),
            );
            Step::Advance(Place(location.into()))
        } else {
            Step::Rule(take_rule(RULES, &mut bytes)?)
        });
    }
    Some(steps)
}

/// Each frame with the name of its function.
type Frames = Vec<(Name, Frame)>;

/// The frames in `section`, and what they do not give. The caller checks that they give the section back.
pub(crate) fn parse(section: &Section) -> Option<(Frames, Vec<OddFrame>)> {
    let (mut rest, mut frames, mut odd) = (&section.bytes[..], Vec::new(), Vec::new());
    let relocation = |offset: u64| {
        section
            .relocations
            .binary_search_by_key(&offset, |own| own.offset)
            .ok()
            .map(|at| &section.relocations[at])
    };
    for ordinal in 0.. {
        if rest.is_empty() {
            break;
        }
        let first = section.bytes.len() - rest.len();
        let mut cie = take_entry(&mut rest)?.strip_prefix(CIE_START)?;
        let return_address = take_unsigned(&mut cie)?.into();
        let rules = take_steps(cie, 0)?
            .into_iter()
            .map(|step| if let Step::Rule(rule) = step { Some(rule) } else { None });
        let cie = Cie { return_address, rules: rules.collect::<Option<_>>()? };
        let offset = (section.bytes.len() - rest.len() + 20) as u64;
        let mut fde = take_entry(&mut rest)?;
        let (pointer, in_place, length) = (take_word(&mut fde)?, take_word(&mut fde)?, take_word(&mut fde)?);
        let pointer = relocation(offset - 8).map_or(pointer as i64, |own| own.addend.value());
        let skew = pointer.checked_sub(first as i64)?.try_into().ok()?;
        let Some(relocation) = relocation(offset) else {
            odd.push(OddFrame {
                ordinal,
                skew,
                remains: section.bytes[first..section.bytes.len() - rest.len()].to_vec(),
            });
            continue;
        };
        odd.extend((skew != 0).then_some(OddFrame { ordinal, skew, remains: Vec::new() }));
        let start = u32::try_from(relocation.addend.value()).ok()?;
        let is_apart =
            in_place != 0 || (start != 0 && matches!(relocation.storage, Storage::Usual | Storage::Table));
        let end = Place(start.checked_add(length.try_into().ok()?)?.into());
        let frame = Frame {
            cie,
            start: Place(start.into()),
            end,
            steps: take_steps(fde, start)?,
            in_place: is_apart.then_some(in_place),
        };
        frames.push((relocation.symbol.clone(), frame));
    }
    Some((frames, odd))
}
