//! Shows the description to people: the fields of a word, and the forms of a mnemonic.

use sass_isa::{Flag, Kind, Signs};

use crate::arch::Arch;
use crate::common_fields::{DESCRIPTOR_MASK, guard_start};
use crate::decode::form_of;
use crate::index::by_mnemonic;
use crate::slot::Slot;
use crate::tables::{CHOICES, Choice, Form, PATTERNS, Piece, Symbol, piece};

/// Some bits of a word, and what they are for.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct BitField {
    /// Their positions, as half-open ranges: `16..24:34..82`.
    pub bits: String,
    /// What they hold.
    pub value: u128,
    /// What they are for.
    pub role: String,
}

const CONTROL_FIELDS: [(u128, &str); 5] = [
    (0xf << 105, "stall"),
    (1 << 109, "no yield"),
    (7 << 110, "write barrier"),
    (7 << 113, "read barrier"),
    (0x3f << 116, "wait mask"),
];
const MOST_NAMES_SHOWN: usize = 16;

fn kind_name(kind: Kind) -> String {
    match kind {
        Kind::Register(file) => format!("{file:?}n"),
        Kind::Unsigned | Kind::Signed => "imm".into(),
        Kind::Relative => "target".into(),
        Kind::Set => "{n,…}".into(),
        _ => format!("{kind:?}").to_lowercase(),
    }
}

/// `.E` if it is the only text, `{.E}` if it is optional, and `{.LO|.HI}` or `(.LO|.HI)` for several.
fn choice_text(choice: &Choice, keyword: bool) -> String {
    let text = |names: &[Symbol]| {
        names.iter().flat_map(|name| [".", name.text()]).skip(keyword.into()).collect::<String>()
    };
    let mut entries: Vec<_> = choice.entries().iter().collect();
    entries.dedup_by_key(|entry| entry.names());
    entries.sort_by_key(|entry| entry.value);
    let mut texts: Vec<String> =
        entries.iter().map(|entry| text(entry.names())).filter(|text| !text.is_empty()).collect();
    let optional = texts.len() < entries.len();
    if texts.len() > MOST_NAMES_SHOWN {
        texts.splice(MOST_NAMES_SHOWN.., ["…".into()]);
    }
    match (optional, texts.join("|")) {
        (true, text) => format!("{{{text}}}"),
        (false, text) if texts.len() > 1 => format!("({text})"),
        (false, text) => text,
    }
}

/// Every bit of `word`, lowest first, or `None` if it is no instruction.
pub fn fields(arch: Arch, word: u128) -> Option<Vec<BitField>> {
    let form = form_of(arch, word)?;
    let mut roles: Vec<(u128, String)> =
        vec![(form.fixed.mask, format!("opcode of {}", form.mnemonic.text()))];
    roles.extend(form.guard.map(|_| (0xf << guard_start(arch), "guard".into())));
    let (mut count, mut owner, mut is_omitted) = (0, "modifier".to_string(), false);
    for piece in form.pieces().iter().map(|&index| piece(index)) {
        if let Piece::Keyword(choice) = piece {
            is_omitted =
                CHOICES[usize::from(choice)].entry(word).is_none_or(|entry| entry.names().is_empty());
        }
        if matches!(piece, Piece::Operand { .. } | Piece::Keyword(_)) {
            count += usize::from(!is_omitted);
            owner = if is_omitted { "operand that is left out".into() } else { format!("operand {count}") };
        }
        is_omitted =
            matches!(piece, Piece::Optional { pattern, .. } if PATTERNS[usize::from(pattern)].matches(word));
        let mut add = |mask, role: String| roles.push((mask, format!("{owner}: {role}")));
        match piece {
            Piece::Operand { signs, .. } => {
                signs.iter().zip(Signs::MARKS).for_each(|(flag, mark)| add(flag.absent().mask, mark.into()))
            }
            Piece::Value(value) => add(Slot(value).mask(), kind_name(Slot(value).value().kind)),
            Piece::Keyword(choice) | Piece::Suffix(choice) => {
                let choice = &CHOICES[usize::from(choice)];
                add(choice.bits.mask, choice_text(choice, matches!(piece, Piece::Keyword(_))));
            }
            _ => {}
        }
    }
    roles.extend(form.descriptor.map(|start| (DESCRIPTOR_MASK << start, "descriptor register".into())));
    roles.extend(CONTROL_FIELDS.map(|(mask, role)| (mask, role.into())));
    let unnamed = roles.iter().fold(arch.word_mask(0), |rest, role| rest & !role.0);
    roles.extend([
        (unnamed & form.hidden, "hidden, usually set".into()),
        (unnamed & !form.hidden, "hidden, usually clear".into()),
    ]);
    roles.retain(|role| role.0 != 0);
    roles.sort_by_key(|role| role.0.trailing_zeros());
    let field = |(mask, role)| {
        let bits = sass_isa::Bits::of(mask);
        BitField {
            value: bits.0.iter().rev().fold(0, |value, bit| value << 1 | word >> bit & 1),
            bits: bits.to_string(),
            role,
        }
    };
    Some(roles.into_iter().map(field).collect())
}

fn form_text(form: &Form) -> String {
    let mut text = form.mnemonic.text().to_string();
    let (mut separator, mut has_term, mut optional_end) = (" ", false, None);
    for (at, &index) in form.pieces().iter().enumerate() {
        match piece(index) {
            Piece::Optional { length, .. } => {
                text.push('{');
                optional_end = Some(at + usize::from(length));
            }
            Piece::Operand { spaced, signs, .. } => {
                text += if spaced { " " } else { separator };
                for (flag, mark) in signs.into_iter().zip(Signs::MARKS).filter(|sign| sign.0 != Flag::Never) {
                    text += &if flag == Flag::Always { mark.to_string() } else { format!("{{{mark}}}") };
                }
                (separator, has_term) = (", ", false);
            }
            Piece::Keyword(choice) => {
                text += &(std::mem::replace(&mut separator, ", ").to_string()
                    + &choice_text(&CHOICES[usize::from(choice)], true))
            }
            Piece::Suffix(choice) => text += &choice_text(&CHOICES[usize::from(choice)], false),
            Piece::Space(name) => text += name.text(),
            Piece::Value(value) => {
                text.extend(std::mem::replace(&mut has_term, true).then_some('+'));
                text += &kind_name(Slot(value).value().kind);
            }
            Piece::Open => (text, has_term) = (text + "[", false),
            Piece::Close => text.push(']'),
            Piece::AbsEnd => text += "{|}",
            Piece::Blank => {}
        }
        text.extend((optional_end == Some(at)).then_some('}'));
    }
    text
}

/// The forms of a mnemonic. Braces hold what may be left out, and parentheses a choice that must be made.
pub fn forms(arch: Arch, mnemonic: Symbol) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    by_mnemonic(arch, mnemonic)
        .iter()
        .map(|form| form_text(form))
        .filter(|text| seen.insert(text.clone()))
        .collect()
}
