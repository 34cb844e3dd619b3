//! Reads the part of a line that looks like the instruction.

use super::cursor::{Cursor, Parsed};
use crate::arch::Layout;
use crate::bits::Bits;
use crate::description::{Description, NamedField, Variant};
use crate::model::{Choice, Field, File, Flag, Kind, Piece, Signs, Value};

pub(super) struct Template<'a> {
    pub description: &'a Description,
    pub layout: Layout,
    pub variant: Option<&'a Variant>,
    pub pieces: Vec<Piece>,
}

/// The field that supplies the bits of bare signs and of a bare `.reuse`.
#[derive(Clone, Copy, Default)]
pub(super) struct Owner<'a> {
    field: Option<&'a NamedField>,
    /// In a variant, a sign that the field lacks is dropped: an immediate has no `neg` bit.
    lenient: bool,
}

impl Owner<'_> {
    fn bit(self, what: &str, pick: impl Fn(&NamedField) -> Option<u8>) -> Parsed<Option<u8>> {
        match self.field.and_then(pick) {
            None if !self.lenient => Err(format!("say which bit holds `{what}`")),
            bit => Ok(bit),
        }
    }
}

impl<'a> Template<'a> {
    pub fn modifiers(&mut self, line: &mut Cursor) -> Parsed<()> {
        self.suffixes(line, Owner::default())
    }

    pub fn operands(&mut self, line: &mut Cursor) -> Parsed<()> {
        let mut spaced = false;
        while line.more() {
            if line.eat("{") {
                let choice = self.choice(line)?;
                self.pieces.push(Piece::Keyword(choice));
            } else {
                self.operand(line, spaced)?;
            }
            spaced = !line.eat(",");
        }
        Ok(())
    }

    fn operand(&mut self, line: &mut Cursor, spaced: bool) -> Parsed<()> {
        let mut written = [None; 4];
        for (sign, mark) in written.iter_mut().zip(Signs::MARKS) {
            if line.eat(&mark.to_string()) {
                *sign = Some(explicit_flag(line)?);
            }
        }
        let start = self.pieces.len();
        self.pieces.push(Piece::Blank);
        let owner = self.body(line)?;
        let mut signs = Signs::default();
        for (index, sign) in written.into_iter().enumerate() {
            signs.0[index] = match sign {
                None => Flag::Never,
                Some(Some(flag)) => flag,
                Some(None) => {
                    let bit = owner.bit(&Signs::MARKS[index].to_string(), |field| field.signs[index])?;
                    bit.map_or(Flag::Never, Flag::Set)
                }
            };
        }
        self.pieces[start] = Piece::Operand { spaced, signs };
        self.suffixes(line, owner)?;
        if written[Signs::ABS].is_some() {
            line.expect("|")?;
            if signs.0[Signs::ABS] != Flag::Never {
                self.pieces.push(Piece::AbsEnd);
            }
            self.suffixes(line, owner)?;
        }
        Ok(())
    }

    pub fn named(&mut self, field: &NamedField) -> Parsed<()> {
        let mut body = Cursor(&field.body);
        self.body(&mut body)?;
        self.suffixes(&mut body, Owner::default())?;
        body.end()
    }

    /// A value, a named field, or brackets with the name of their space.
    fn body(&mut self, line: &mut Cursor) -> Parsed<Owner<'a>> {
        if !line.0.starts_with('[') {
            let name = line.name()?;
            if !line.0.starts_with('[') {
                return self.value(name, line);
            }
            self.pieces.push(Piece::Space(name.into()));
        }
        while line.eat("[") {
            self.pieces.push(Piece::Open);
            while !line.eat("]") {
                line.eat(" + ");
                let name = line.name()?;
                let owner = self.value(name, line)?;
                self.suffixes(line, owner)?;
            }
            self.pieces.push(Piece::Close);
            if line.0.starts_with(" [") && line.eat(" ") {
                self.pieces.push(Piece::Blank);
            }
        }
        Ok(Owner::default())
    }

    fn value(&mut self, name: &str, line: &mut Cursor) -> Parsed<Owner<'a>> {
        let mut owner = Owner::default();
        if line.0.starts_with(['@', '=']) {
            let value = self.inline_value(name, line)?;
            self.pieces.push(Piece::Value(value));
        } else {
            let bound = self.variant.and_then(|variant| variant.fields.iter().find(|pair| pair.0 == name));
            let name = bound.map_or(name, |pair| &pair.1);
            let field = self.description.field(name).ok_or(format!("no field is called `{name}`"))?;
            self.named(field)?;
            owner = Owner { field: Some(field), lenient: bound.is_some() };
        }
        if line.eat("?") {
            let Some(Piece::Value(value)) = self.pieces.last_mut() else {
                return Err("only a single value can be optional".into());
            };
            let usual =
                if matches!(value.kind, Kind::Register(_)) { value.field.bits.max_value() } else { 0 };
            value.omitted = Some(if line.eat("=") { line.number()? } else { usual ^ value.field.xor });
        }
        Ok(owner)
    }

    fn inline_value(&self, name: &str, line: &mut Cursor) -> Parsed<Value> {
        let register = File::ALL.into_iter().find(|file| format!("{file:?}") == name).map(Kind::Register);
        let number = Kind::NUMBERS.iter().find(|pair| pair.0 == name).map(|pair| pair.1);
        let kind = register.or(number).ok_or(format!("`{name}` is no kind of value"))?;
        let mut field = Field::default();
        if line.eat("=") {
            field.bias = line.number()?;
            return Ok(Value { kind, field, omitted: None });
        }
        line.expect("@")?;
        let is_range = { *line }.take_while(|c| c.is_ascii_digit() || c == '.').contains("..");
        field.bits = line.bits()?;
        if let (Kind::Register(file), &[start], false) = (kind, &field.bits.0[..], is_range) {
            field.bits = Bits::range(start, start + file.width(self.layout));
        }
        if let Some(width) = kind.float_width() {
            field.shift =
                width.checked_sub(field.bits.width()).ok_or("the field is wider than its float")? as u8;
        }
        if line.eat("^") {
            field.xor = line.number()?;
        }
        if line.eat("*") {
            let scale: u64 = line.number()?;
            if !scale.is_power_of_two() {
                return Err(format!("the scale {scale} is not a power of two"));
            }
            field.shift = scale.ilog2() as u8;
        }
        if line.eat("+") {
            field.bias = line.number()?;
        }
        Ok(Value { kind, field, omitted: None })
    }

    fn suffixes(&mut self, line: &mut Cursor, owner: Owner) -> Parsed<()> {
        while line.eat(".") {
            let choice = if line.eat("{") {
                self.choice(line)?
            } else {
                let name = line.name()?;
                let flag = |bit: u8, set: u64| {
                    let mut entries = vec![(set, name.into()), (set ^ 1, String::new())];
                    entries.sort();
                    Choice { bits: Bits(vec![bit]), entries }
                };
                if line.eat("@!") {
                    flag(line.number()?, 0)
                } else if line.eat("@") {
                    flag(line.number()?, 1)
                } else if name == "reuse" {
                    let Some(bit) = owner.bit(".reuse", |field| field.reuse)? else { continue };
                    flag(bit, 1)
                } else {
                    Choice::literal(name)
                }
            };
            self.pieces.push(Piece::Suffix(choice));
        }
        Ok(())
    }

    /// After `{`: `Round@78..80}`, `LO|HI@73}` or `PR}`.
    fn choice(&self, line: &mut Cursor) -> Parsed<Choice> {
        let names = line.take_while(|c| c != '@' && c != '}');
        if line.eat("}") {
            return Ok(Choice::literal(names));
        }
        line.expect("@")?;
        let bits = line.bits()?;
        line.expect("}")?;
        let entries = if names.contains('|') {
            entries(names.split('|'))?
        } else {
            self.description.enums.get(names).ok_or(format!("no enum is called `{names}`"))?.clone()
        };
        match entries.iter().find(|entry| entry.0 > bits.max_value()) {
            Some((value, _)) => Err(format!("value {value} of `{names}` does not fit bits {bits}")),
            None => Ok(Choice { bits, entries }),
        }
    }
}

/// `(75)`, `(!75)` or `(on)` after a sign.
fn explicit_flag(line: &mut Cursor) -> Parsed<Option<Flag>> {
    if !line.eat("(") {
        return Ok(None);
    }
    let flag = if line.eat("on") {
        Flag::Always
    } else if line.eat("!") {
        Flag::Clear(line.number()?)
    } else {
        Flag::Set(line.number()?)
    };
    line.expect(")")?;
    Ok(Some(flag))
}

/// `_ RM 4=RZ *RZ`: values count up, `_` has no text, and `*` marks the one that a shared text encodes to.
pub(super) fn entries<'a>(words: impl Iterator<Item = &'a str>) -> Parsed<Vec<(u64, String)>> {
    let mut entries = Vec::new();
    let mut next = 0;
    for mut word in words {
        if let Some((value, text)) = word.split_once('=') {
            let value = Cursor(value).number()?;
            if value < next {
                return Err(format!("value {value} is out of order"));
            }
            (next, word) = (value, text);
        }
        let text = word.trim_start_matches('*');
        entries.push((!word.starts_with('*'), next, if text == "_" { String::new() } else { text.into() }));
        next += 1;
    }
    entries.sort();
    Ok(entries.into_iter().map(|(_, value, text)| (value, text)).collect())
}
