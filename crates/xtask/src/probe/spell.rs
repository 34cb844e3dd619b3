//! Writes a form in the notation.

use std::collections::BTreeMap;

use sass_isa::{
    Bits, Choice, Description, Flag, Form, Kind, Layout, NamedField, Pattern, Piece, Signs, Value,
};

use super::names::enum_name;

/// A form's `op` line and `form` line, without their keywords.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spelling {
    pub head: String,
    pub opcode: String,
    pub operands: String,
    /// Each clause's keyword, and one of its terms.
    pub clauses: Vec<(&'static str, String)>,
}

pub fn clause_text(clauses: &[(&'static str, String)]) -> String {
    let mut text = String::new();
    for (index, (keyword, term)) in clauses.iter().enumerate() {
        if index == 0 || clauses[index - 1].0 != *keyword || *keyword == "unless" {
            text += &format!(" ; {keyword}");
        }
        text += &format!(" {term}");
    }
    text
}

impl Spelling {
    pub fn line(&self) -> String {
        format!("{} {}", self.opcode, self.operands).trim_end().to_string() + &clause_text(&self.clauses)
    }
}

fn number(value: i64) -> String {
    match value {
        0..16 => value.to_string(),
        ..0 => format!("-{:#x}", value.unsigned_abs()),
        _ => format!("{value:#x}"),
    }
}

fn terms(pattern: Pattern) -> Vec<String> {
    let mask = Bits::of(pattern.mask);
    let runs = mask.runs().flat_map(|(start, length)| {
        (start..start + length).step_by(32).map(move |at| Bits::range(at, (at + 32).min(start + length)))
    });
    runs.map(|bits| format!("{bits}={}", number(bits.get(pattern.value) as i64))).collect()
}

/// An enum's entries, as the notation lists them.
pub fn entry_words(entries: &[(u64, String)]) -> Vec<String> {
    let by_value: BTreeMap<u64, &str> = entries.iter().map(|(value, text)| (*value, text.as_str())).collect();
    let word = |(&value, &text): (&u64, &&str)| {
        let same = || entries.iter().filter(|entry| entry.1 == text).map(|entry| entry.0);
        let star = if same().next() == Some(value) && same().min() != Some(value) { "*" } else { "" };
        let jump = if value == 0 || by_value.contains_key(&(value - 1)) {
            String::new()
        } else {
            format!("{value}=")
        };
        format!("{jump}{star}{}", if text.is_empty() { "_" } else { text })
    };
    by_value.iter().map(word).collect()
}

/// Spells forms with a description's names, and adds to it the enums that it lacks.
pub struct Speller {
    pub description: Description,
    enum_names: BTreeMap<Vec<(u64, String)>, String>,
    fields: Vec<(Layout, NamedField, Vec<Piece>)>,
}

impl Speller {
    pub fn new(description: Description) -> Result<Self, String> {
        let enum_names =
            description.enums.iter().map(|(name, entries)| (entries.clone(), name.clone())).collect();
        let mut fields = Vec::new();
        for (layout, field) in Layout::ALL
            .into_iter()
            .flat_map(|layout| description.fields.iter().map(move |field| (layout, field)))
        {
            if !field.on.and(layout.architectures()).is_empty() {
                fields.push((layout, field.clone(), description.field_pieces(field, layout)?));
            }
        }
        Ok(Self { description, enum_names, fields })
    }

    pub fn spell(&mut self, form: &Form, layout: Layout) -> Spelling {
        let mut operands = form
            .pieces
            .chunk_by(|_, next| !matches!(next, Piece::Operand { .. } | Piece::Keyword(_)))
            .peekable();
        let mut head = form.guard.map_or(String::new(), |file| format!("@{file:?} ")) + &form.mnemonic;
        for piece in operands.next_if(|pieces| matches!(pieces[0], Piece::Suffix(_))).unwrap_or_default() {
            head += &self.piece(piece, form, layout, None);
        }
        let mut text = String::new();
        for pieces in operands {
            if !text.is_empty() {
                text += if matches!(pieces[0], Piece::Operand { spaced: true, .. }) { " " } else { ", " };
            }
            text += &self.operand(pieces, form, layout);
        }

        let bits = layout.opcode();
        let (value, mask) = (bits.get(form.fixed.value), bits.get(form.fixed.mask));
        let opcode = if layout == Layout::Maxwell {
            format!("{value:#06x}/{mask:#06x}")
        } else {
            format!("{value:#06x}")
        };
        let when = terms(Pattern::new(form.fixed.mask & !bits.mask(), form.fixed.value));
        let mut clauses: Vec<_> = when.into_iter().map(|term| ("when", term)).collect();
        clauses.extend(form.unless.iter().map(|pattern| ("unless", terms(*pattern).join(" "))));
        clauses.extend(terms(Pattern::new(form.hidden, !0)).into_iter().map(|term| ("hidden", term)));
        clauses.extend((form.descriptor.width() > 0).then(|| ("descriptor", form.descriptor.to_string())));
        match (form.scoreboards.read, form.scoreboards.write) {
            (true, true) => {}
            (read, write) => clauses.push((
                "barriers",
                if read {
                    "read"
                } else if write {
                    "write"
                } else {
                    "none"
                }
                .into(),
            )),
        }
        Spelling { head, opcode, operands: text, clauses }
    }

    /// The named field that starts `pieces` and agrees best with their signs and reuse bit.
    fn field(&self, pieces: &[Piece], signs: Signs, layout: Layout) -> Option<(NamedField, usize)> {
        let required = |piece: &Piece| match piece {
            Piece::Value(value) if matches!(pieces[0], Piece::Value(_)) => {
                Piece::Value(Value { omitted: None, ..value.clone() })
            }
            _ => piece.clone(),
        };
        let fits = |body: &[Piece]| {
            pieces.iter().take(body.len()).map(required).eq(body.iter().cloned())
                && !matches!(pieces.get(body.len()), Some(Piece::Open | Piece::Blank))
        };
        let reuse = pieces
            .iter()
            .filter_map(Piece::choice)
            .find(|choice| choice.entries.iter().any(|entry| entry.1 == "reuse"));
        let misses = |field: &NamedField| {
            let signs = signs
                .0
                .iter()
                .zip(field.signs)
                .filter(|(flag, usual)| matches!(flag, Flag::Set(bit) if Some(*bit) != *usual));
            signs.count()
                + 2 * usize::from(reuse.is_some_and(|choice| choice.bits.0.first() != field.reuse.as_ref()))
        };
        let candidates = self.fields.iter().filter(|(own, _, body)| *own == layout && fits(body));
        candidates
            .min_by_key(|(_, field, _)| misses(field))
            .map(|(_, field, body)| (field.clone(), body.len()))
    }

    fn operand(&mut self, pieces: &[Piece], form: &Form, layout: Layout) -> String {
        let Piece::Operand { signs, .. } = &pieces[0] else {
            return pieces.iter().map(|piece| self.piece(piece, form, layout, None)).collect();
        };
        let named = self.field(&pieces[1..], *signs, layout);
        let owner = named.as_ref().map(|named| &named.0);
        let mut text = String::new();
        for (index, (flag, mark)) in signs.0.iter().zip(Signs::MARKS).enumerate() {
            text += &match flag {
                Flag::Never => continue,
                Flag::Set(bit) if owner.is_some_and(|field| field.signs[index] == Some(*bit)) => {
                    mark.to_string()
                }
                Flag::Set(bit) => format!("{mark}({bit})"),
                Flag::Clear(bit) => format!("{mark}(!{bit})"),
                Flag::Always => format!("{mark}(on)"),
            };
        }
        let mut at = 1;
        if let Some((field, length)) = &named {
            text += &(field.name.clone() + &optional(&pieces[1]));
            at += length;
        }
        for (index, piece) in pieces.iter().enumerate().skip(at) {
            let is_value = matches!(piece, Piece::Value(_));
            if is_value && index > 1 && pieces[index - 1] != Piece::Open {
                text += " + ";
            }
            text += &match self.field(&pieces[index..=index], Signs::default(), layout).filter(|_| is_value) {
                Some((field, _)) => field.name + &optional(piece),
                None => self.piece(piece, form, layout, owner),
            };
        }
        text
    }

    fn piece(&mut self, piece: &Piece, form: &Form, layout: Layout, owner: Option<&NamedField>) -> String {
        match piece {
            Piece::Keyword(choice) => self.choice(choice, form),
            Piece::Suffix(choice) => {
                let texts: Vec<&str> = choice.entries.iter().map(|entry| entry.1.as_str()).collect();
                match (&choice.bits.0[..], &texts[..]) {
                    ([], [name]) => format!(".{name}"),
                    ([bit], ["", "reuse"]) if owner.is_some_and(|field| field.reuse == Some(*bit)) => {
                        ".reuse".into()
                    }
                    ([bit], ["", name]) if !name.contains('.') => format!(".{name}@{bit}"),
                    ([bit], [name, ""]) if !name.contains('.') => format!(".{name}@!{bit}"),
                    _ => format!(".{}", self.choice(choice, form)),
                }
            }
            Piece::Space(name) => name.clone(),
            Piece::Value(value) => inline_value(value, layout) + &optional(piece),
            Piece::Open => "[".into(),
            Piece::Close => "]".into(),
            Piece::AbsEnd => "|".into(),
            Piece::Blank | Piece::Operand { .. } => " ".into(),
        }
    }

    fn choice(&mut self, choice: &Choice, form: &Form) -> String {
        match choice.bits.width() {
            0 => format!("{{{}}}", choice.entries[0].1),
            1 => format!("{{{}@{}}}", entry_words(&choice.entries).join("|"), choice.bits),
            _ => {
                let name = self.enum_names.entry(choice.entries.clone()).or_insert_with(|| {
                    let name =
                        enum_name(choice, &form.mnemonic, |name| self.description.enums.contains_key(name));
                    self.description.enums.insert(name.clone(), choice.entries.clone());
                    name
                });
                format!("{{{name}@{}}}", choice.bits)
            }
        }
    }
}

fn optional(piece: &Piece) -> String {
    let Piece::Value(Value { kind, field, omitted: Some(raw) }) = piece else { return String::new() };
    let usual = if matches!(kind, Kind::Register(_)) { field.bits.max_value() } else { 0 };
    if *raw == usual ^ field.xor { "?".into() } else { format!("?={}", number(*raw as i64)) }
}

fn inline_value(Value { kind, field, .. }: &Value, layout: Layout) -> String {
    let mut text = match kind {
        Kind::Register(file) => format!("{file:?}"),
        _ => Kind::NUMBERS.iter().filter(|pair| pair.1 == *kind).map(|pair| pair.0).collect(),
    };
    match (kind, &field.bits.0[..]) {
        (_, []) => return format!("{text}={}", number(field.bias)),
        (Kind::Register(file), [start, ..])
            if field.bits == Bits::range(*start, start + file.width(layout)) =>
        {
            text += &format!("@{start}")
        }
        (Kind::Register(_), [only]) => text += &format!("@{only}..{}", only + 1),
        _ => text += &format!("@{}", field.bits),
    }
    if field.xor != 0 {
        text += &format!("^{}", number(field.xor as i64));
    }
    if field.shift != 0 && kind.float_width().is_none() {
        text += &format!("*{}", number(1 << field.shift));
    }
    if field.bias != 0 {
        text += &format!("+{}", number(field.bias));
    }
    text
}
