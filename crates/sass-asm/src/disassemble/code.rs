//! Instructions, one a line.

use cubin_write::attribute::{self, Mark, code};
use cubin_write::{AddressKind, Function, Module, Relocation, Storage};
use sass_encode::{Arch, Control, Instruction, Part, Slot, Syntax, decode, decode_exactly};

use super::annotate::loop_heads;
use super::labels::{Labelled, Labels};
use super::text::{Name, Text, hex_digits, joined, line};
use crate::derive::{mbarrier_values, padded_length};
use crate::relocation::{self, Spelling};
use crate::spelling::{STORAGES, register_base};

/// The number of words to print, and whether the assembler pads those back to all.
pub fn printed_length(own: &Labelled, function: &Function) -> (usize, bool) {
    let (arch, words) = (own.body.arch(), own.body.words());
    let marked = function
        .marks
        .iter()
        .map(|mark| mark.address)
        .chain(function.relocations.iter().map(|relocation| relocation.offset));
    let pointed_to = own
        .labels
        .iter()
        .chain(own.subroutines.keys())
        .copied()
        .chain(marked.map(|address| arch.index_at(address) + 1));
    let least = pointed_to
        .chain(words.clone().rposition(|word| word != arch.padding()).map(|last| last + 1))
        .max()
        .unwrap_or(0)
        .min(words.len());
    // A label after the last line stands before the padding, so one at the very end needs it all written out.
    match [least, words.len()]
        .into_iter()
        .find(|&length| padded_length(arch, words.clone().take(length)) == words.len())
    {
        Some(length) => (length, true),
        None => (words.len(), false),
    }
}

/// `TYPE, SYMBOL+ADDEND`, as `.reloc` takes it.
pub fn stated(relocation: &Relocation, labels: &Labels) -> String {
    let storage = STORAGES
        .iter()
        .find(|row| row.1 == relocation.storage)
        .map_or(String::new(), |row| format!(", {}", row.0));
    format!("{}, {}{storage}", relocation.kind, labels.target(relocation))
}

/// `instruction` with `text` for the number in `slot`, if that assembles to `word` once the number is put in.
pub fn with_symbol<'a>(
    arch: Arch,
    address: u64,
    word: u128,
    instruction: &Instruction<'a>,
    slot: Slot,
    number: i128,
    text: &'a str,
) -> Option<Instruction<'a>> {
    let mut changed = instruction.clone();
    let unset = changed.make_symbolic(arch, address, slot, text)?;
    (slot.set(arch, address, unset, number) == Ok(word)).then_some(changed)
}

/// The instruction with its relocation as an operand, if there is a spelling for that.
fn relocated<'a>(
    arch: Arch,
    word: u128,
    relocation: &Relocation,
    target: &str,
    text: &'a mut String,
) -> Option<Instruction<'a>> {
    let (spelling, bit) =
        relocation::spelling(relocation.kind).filter(|_| relocation.storage == Storage::Usual)?;
    // An offset of 0 is not printed, so the field is found in a word where it is not 0.
    let (address, mut instruction) = (relocation.offset, Instruction::default());
    decode_exactly(arch, address, word | bit, &mut instruction).then_some(())?;
    let is_field =
        |slot: &Slot| relocation::kind(spelling, slot.mask()) == Some(relocation.kind) && !slot.is_relative();
    let slot = instruction
        .parts
        .iter()
        .find_map(|part| if let Part::Integer(_, slot) = part { slot.filter(is_field) } else { None })?;
    *text = match spelling {
        Spelling::Part(name) => format!("{name}({target})"),
        _ => format!("`({target})"),
    };
    let mut instruction = with_symbol(arch, address, word, &instruction, slot, 0, text)?;
    if spelling == Spelling::Constant {
        drop_bank(&mut instruction, 0)?;
    }
    Some(instruction)
}

/// Turns `c[BANK][SYMBOL]` into `c[SYMBOL]`.
pub fn drop_bank(instruction: &mut Instruction, bank: u8) -> Option<()> {
    instruction.parts.retain(|part| *part != Part::Blank);
    let at = instruction.parts.iter().position(|part| matches!(part, Part::Symbolic(_)))?;
    let &[Part::Open, Part::Integer(own, _), Part::Close, Part::Open] =
        instruction.parts.get(at.checked_sub(4)?..at)?
    else {
        return None;
    };
    (own == bank.into()).then(|| _ = instruction.parts.drain(at - 3..at))
}

impl Text {
    #[inline]
    fn address(&mut self, address: u64) {
        self.instructions += 1;
        self.text.push_str("/*");
        match u32::try_from(address) {
            Ok(address) => {
                let digits = hex_digits(address).map(|digit| char::from(digit & 0x7f));
                let [high @ .., a, b, c, d] = digits;
                high.into_iter().skip_while(|&digit| digit == '0').for_each(|digit| self.text.push(digit));
                [a, b, c, d].into_iter().for_each(|digit| self.text.push(digit));
            }
            Err(_) => self.text.push_str(&format!("{address:x}")),
        }
        self.text.push_str("*/ ");
    }

    #[inline]
    fn native(&mut self, arch: Arch, instruction: &Instruction) {
        self.with_bits += usize::from(instruction.has_unnamed_bits());
        instruction.control.push(instruction.descriptor, &mut self.text);
        self.text.push(' ');
        instruction.push(arch, Syntax::Native, &mut self.text);
    }

    fn unknown_word(&mut self, word: u128) {
        self.unknown += 1;
        self.text.push_str(&format!(".inst {word:#034x}"));
    }

    /// `first` is the index of the first of them.
    pub fn bare_words(&mut self, arch: Arch, syntax: Syntax, first: usize, words: &[u128]) {
        let mut instruction = Instruction::default();
        for (index, &word) in (first..).zip(words) {
            let address = arch.address(index);
            self.address(address);
            match syntax {
                Syntax::Nvdisasm if decode(arch, address, word, &mut instruction) => {
                    instruction.push(arch, syntax, &mut self.text);
                    // nvdisasm leaves a blank where it does not show a control code.
                    self.text.push_str(if instruction.control == Control::IDLE && !arch.is_grouped() {
                        ";"
                    } else {
                        " ;"
                    });
                }
                Syntax::Native if self.printer.push(word, None, &mut self.text) => self.text.push(';'),
                Syntax::Native if decode_exactly(arch, address, word, &mut instruction) => {
                    self.native(arch, &instruction);
                    self.text.push(';');
                }
                _ => self.unknown_word(word),
            }
            self.text.push('\n');
        }
    }

    /// The first `length` words of a function, with its labels and subroutines. `derived` is what the assembler would list by itself.
    pub fn code(
        &mut self,
        module: &Module,
        function: &Function,
        own: &Labelled,
        labels: &Labels,
        length: usize,
        mut derived: &[Mark],
    ) {
        let (arch, body) = (own.body.arch(), &own.body);
        let (mut spelling, mut constant) = (String::new(), String::new());
        let is_shown = |label: &(usize, &usize)| own.hidden.binary_search(label.1).is_err();
        let mut pending_labels = own.labels.iter().enumerate().filter(is_shown).peekable();
        let (locations, mut loops) = (self.locations(own, length), loop_heads(own).into_iter().peekable());
        let mut subroutines = own.subroutines.iter().peekable();
        let bound: Vec<usize> = body.bound_labels().iter().map(|&label| body.position(label)).collect();
        let (mut marks, mut relocations) = (&function.marks[..], &function.relocations[..]);
        for index in 0..=length {
            if let Some((_, &symbol)) = subroutines.next_if(|entry| *entry.0 == index) {
                let symbol = &module.symbols[symbol];
                line!(
                    self,
                    "\n.subroutine {}{}",
                    Name(&symbol.name),
                    super::symbols::subroutine_keys(symbol)
                );
            }
            if let Some((_, depth)) = loops.next_if(|head| head.0 == index) {
                line!(self, "# loop, depth {depth}");
            }
            if let Some((ordinal, _)) = pending_labels.next_if(|label| *label.1 == index) {
                // A label that stands for its instruction's own address shares its line, so that no line can come between them.
                let is_bound = index < length && bound.binary_search(&index).is_ok();
                own.push_label(ordinal, &mut self.text);
                self.text.push_str(if is_bound { ": " } else { ":\n" });
            }
            if index == length {
                break;
            }
            let (inst, address) = (&body[index], arch.address(index));
            let word = inst.word;
            let own_marks = marks
                .split_off(..marks.iter().take_while(|mark| mark.address == address).count())
                .unwrap_or_default();
            let count =
                relocations.iter().take_while(|relocation| arch.index_at(relocation.offset) == index).count();
            let mut own_relocations = relocations.split_off(..count).unwrap_or_default();

            self.address(address);
            let symbol = inst.fixups().first().map(|fixup| (fixup.slot, own.operand(fixup, &mut spelling)));
            let is_plain = own_relocations.is_empty();
            let named = labels
                .constants
                .with_name(arch, address, word, &mut constant)
                .filter(|_| is_plain && symbol.is_none());
            let is_known = named.map(|own| self.native(arch, &own)).is_some()
                || (is_plain && self.printer.push(word, symbol, &mut self.text))
                || self.irregular(own, labels, index, &mut own_relocations);
            let needed = derived
                .split_off(..derived.iter().take_while(|mark| mark.address == address).count())
                .unwrap_or_default();
            if !needed.is_empty() || !own_marks.is_empty() || !own_relocations.is_empty() {
                self.annotations(own, word, own_marks, needed);
                for relocation in own_relocations {
                    let byte = Some(relocation.offset as i64 - address as i64).filter(|&byte| byte != 0);
                    let byte = byte.map_or(String::new(), |byte| format!(", {byte}"));
                    self.text.push_str(&format!(" .reloc({}{byte})", stated(relocation, labels)));
                }
            }
            locations.push(index, &mut self.text);
            self.text.extend(is_known.then_some(';'));
            if let Some(comment) = own.comments.get(index) {
                self.comment(comment);
            }
            self.text.push('\n');
        }
        self.instructions += body.len() - length;
    }

    /// Prints what has no template, and returns whether it is an instruction. A relocation that becomes an operand is taken from `relocations`.
    fn irregular(
        &mut self,
        own: &Labelled,
        labels: &Labels,
        index: usize,
        relocations: &mut &[Relocation],
    ) -> bool {
        let (arch, address, word) = (own.body.arch(), own.body.arch().address(index), own.body[index].word);
        let (mut instruction, mut text) = (Instruction::default(), String::new());
        if !decode_exactly(arch, address, word, &mut instruction) {
            self.unknown_word(word);
            return false;
        }
        let symbolic = match (*relocations, own.body[index].fixups().first()) {
            ([relocation], _) if relocation.offset == address => {
                relocated(arch, word, relocation, &labels.target(relocation), &mut text)
                    .inspect(|_| *relocations = &[])
            }
            (_, Some(fixup)) => with_symbol(
                arch,
                address,
                word,
                &instruction,
                fixup.slot,
                i128::from(own.place_of(fixup).0) - fixup.kind.origin(arch, index),
                own.operand(fixup, &mut text),
            ),
            _ => None,
        };
        self.native(arch, symbolic.as_ref().unwrap_or(&instruction));
        true
    }

    /// `derived` is what the assembler would list this instruction in by itself.
    fn annotations(&mut self, own: &Labelled, word: u128, marks: &[Mark], derived: &[Mark]) {
        let count = |code| marks.iter().filter(|mark| mark.code == code).count();
        let is_unlisted = derived.iter().any(|mark| count(mark.code) == 0);
        if is_unlisted {
            self.text.push_str(" .unlisted");
        }
        for mark in marks.iter().filter(|mark| is_unlisted || count(mark.code) > 1 || !derived.contains(mark))
        {
            let values = match (mark.code, &mark.values[..]) {
                (code::TARGETS, [0]) => &[][..],
                (code::MBARRIER, [.., last])
                    if mark.values == mbarrier_values(own.body.arch(), word, last & 0xffff) =>
                {
                    &[last & 0xffff]
                }
                (_, values) => values,
            };
            let spelt = |&value: &u32| match register_base(mark.code).and_then(|base| value.checked_sub(base))
            {
                Some(number @ ..255) => format!("R{number}"),
                _ if value == u32::MAX => "-1".into(),
                _ => format!("{value:#x}"),
            };
            match joined(
                values
                    .iter()
                    .map(spelt)
                    .chain(mark.targets.iter().map(|&place| own.name(place, AddressKind::Branch))),
            ) {
                arguments if arguments.is_empty() => self.text.extend([" .", &attribute::label(mark.code)]),
                arguments => self.text.extend([" .", &attribute::label(mark.code), "(", &arguments, ")"]),
            }
        }
    }
}
