//! Prints source text quickly. Most words differ from an earlier one only in their registers, their target and their control code.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use sass_isa::File;

use crate::arch::Arch;
use crate::control::Control;
use crate::decode::form_of;
use crate::exact::decode_exactly;
use crate::index::by_opcode;
use crate::instruction::{Instruction, Part, Register};
use crate::print::Syntax;
use crate::slot::Slot;
use crate::tables::{Span, ZERO_REGISTER};

/// Keeps a printer of random words within a few megabytes.
const MOST_TEMPLATES: usize = 1 << 15;
const REGISTER_HOLE: &str = "\0";
const SYMBOL_HOLE: &str = "\u{1}";

const SEGMENT_BYTES: usize = 16;
const UTF8_BLOCK: usize = 16;

/// Each general register's name.
static NAMES: LazyLock<[([u8; 4], u8); 256]> = LazyLock::new(|| {
    std::array::from_fn(|number| {
        let mut name = String::new();
        Register { file: File::R, number: number as u16 }.push(&mut name);
        padded(name.as_bytes())
    })
});

/// `text` in an array that is no shorter, and its length.
fn padded<const N: usize>(text: &[u8]) -> ([u8; N], u8) {
    let mut bytes = [0; N];
    bytes[..text.len()].copy_from_slice(text);
    (bytes, text.len() as u8)
}

/// A copy of a fixed length takes no call and no branch.
#[inline]
fn push_padded<const N: usize>(line: &mut Vec<u8>, (bytes, length): &([u8; N], u8)) {
    let end = line.len() + usize::from(*length);
    line.extend_from_slice(bytes);
    line.truncate(end);
}

#[derive(Clone, Copy)]
enum Hole {
    /// The first bit of its field.
    Register(u8),
    Symbol,
    /// The text goes on in the next segment.
    None,
    End,
}

/// Some text, and what follows it.
struct Segment(([u8; SEGMENT_BYTES], u8), Hole);

#[derive(Clone, Copy)]
struct Template {
    first_segment: u32,
    descriptor: Option<u8>,
}

/// Prints what [`decode_exactly`] and [`Instruction::push`] would, but decodes and checks each shape of word only once.
pub struct Printer {
    arch: Arch,
    templates: FxHashMap<([u64; 2], Span, Option<Slot>), Option<Template>>,
    segments: Vec<Segment>,
    line: Vec<u8>,
    text: String,
    instruction: Instruction<'static>,
}

/// `word` with the least control code that is legal wherever its own is.
#[inline]
fn with_least_control(word: u128) -> u128 {
    let own = (word >> 105) as u32;
    let scoreboard = |shift: u32| (own >> shift & 7).max(5) << shift;
    let stall = match own & 0xf {
        0 => 0,
        1..12 => 1,
        _ => 12,
    };
    let least = u32::from(own >> 11 & 0x3f != 0) << 11 | scoreboard(8) | scoreboard(5) | own & 0x10 | stall;
    word & !Control::MASK | u128::from(least) << 105
}

impl Printer {
    /// One for the words of `arch`.
    pub fn new(arch: Arch) -> Self {
        let (templates, segments, line, text, instruction) = Default::default();
        Self { arch, templates, segments, line, text, instruction }
    }

    /// Appends the control code and the text of `word`, with a symbol's spelling in place of the number in its slot.
    /// Returns false, with nothing printed, for a word that is unknown, needs `.bits`, or has a target and no symbol.
    #[inline]
    pub fn push(&mut self, word: u128, symbol: Option<(Slot, &str)>, out: &mut String) -> bool {
        let (slot, shown) = (symbol.map(|symbol| symbol.0), word & !self.arch.ignored_bits());
        let Some(form) =
            by_opcode(self.arch, word).iter().find(|form| form.fixed.matches(shown) && !form.excludes(shown))
        else {
            return false;
        };
        let registers = form.registers.unwrap_or_default();
        let varying = registers
            .numbered(word)
            .fold(slot.map_or(0, Slot::mask), |all, start| all | ZERO_REGISTER << start);
        let shape = with_least_control(word) & !varying;
        let key = ([shape as u64, (shape >> 64) as u64], registers, slot);
        let known = self.templates.get(&key).copied();
        let Some(template) = known.unwrap_or_else(|| {
            let template = self.template(shape, registers, slot);
            *self.templates.entry(key).or_insert(template)
        }) else {
            return false;
        };
        let (line, names) = (&mut self.line, &*NAMES);
        line.clear();
        line.extend_from_slice(&Control::of(word).text(template.descriptor));
        for Segment(text, hole) in &self.segments[template.first_segment as usize..] {
            push_padded(line, text);
            match *hole {
                Hole::Register(start) => push_padded(line, &names[usize::from((word >> start) as u8)]),
                Hole::Symbol => line.extend_from_slice(symbol.map_or("", |symbol| symbol.1).as_bytes()),
                Hole::None => {}
                Hole::End => break,
            }
        }
        // Whole blocks are checked much more quickly than the bytes after them.
        let length = line.len();
        line.extend_from_slice(&[0; UTF8_BLOCK]);
        let blocks = &line[..length.next_multiple_of(UTF8_BLOCK)];
        out.push_str(&str::from_utf8(blocks).expect("it is made of whole strings")[..length]);
        true
    }

    #[cold]
    fn template(&mut self, shape: u128, registers: Span, slot: Option<Slot>) -> Option<Template> {
        if self.templates.len() == MOST_TEMPLATES {
            *self = Self::new(self.arch);
        }
        // A number that is 0 may be left out of the text.
        let word = shape | slot.map_or(0, |slot| slot.mask() & slot.mask().wrapping_neg());
        let (arch, instruction) = (self.arch, &mut self.instruction);
        let form = form_of(arch, word).filter(|form| form.registers.unwrap_or_default() == registers)?;
        (decode_exactly(arch, 0, word, instruction) && instruction.bits.mask == 0).then_some(())?;
        if let Some(slot) = slot {
            instruction.make_symbolic(arch, 0, slot, SYMBOL_HOLE).filter(|&unset| unset == shape)?;
        }
        for part in &mut instruction.parts {
            match part {
                Part::Integer(_, Some(slot)) if slot.is_relative() => return None,
                Part::Register(Register { file: File::R, number: 0 }) if form.registers.is_some() => {
                    *part = Part::Symbolic(REGISTER_HOLE)
                }
                _ => {}
            }
        }
        let template =
            Template { first_segment: self.segments.len() as u32, descriptor: instruction.descriptor };
        self.text.clear();
        self.text.push(' ');
        instruction.push(arch, Syntax::Native, &mut self.text);
        let mut fields = registers.numbered(shape);
        let mut rest = self.text.as_bytes();
        loop {
            let length = rest.iter().take(SEGMENT_BYTES).take_while(|byte| !byte.is_ascii_control()).count();
            let text = padded(rest.split_off(..length)?);
            let hole = match rest.first() {
                None => break self.segments.push(Segment(text, Hole::End)),
                Some(_) if rest.starts_with(SYMBOL_HOLE.as_bytes()) => Hole::Symbol,
                Some(_) if rest.starts_with(REGISTER_HOLE.as_bytes()) => Hole::Register(fields.next()?),
                Some(_) => Hole::None,
            };
            rest = &rest[usize::from(!matches!(hole, Hole::None))..];
            self.segments.push(Segment(text, hole));
        }
        Some(template)
    }
}
