//! Operations on whole forms: tidying, narrowing, and drawing random words.

use sass_isa::{Choice, Flag, Form, Kind, Layout, Pattern, Piece, Region, Value, ones};

use super::control::{CONTROL, REUSE};

fn remove_bit(choice: &mut Choice, index: usize) {
    let low = (1 << index) - 1;
    choice.bits.0.remove(index);
    choice.entries.iter_mut().for_each(|entry| entry.0 = entry.0 & low | entry.0 >> 1 & !low);
    choice.entries.sort();
    choice.entries.dedup();
}

/// Takes from each choice the bits that never vary and the bits that never matter.
pub fn tidy(form: &mut Form) {
    let mut pieces = Vec::new();
    for mut piece in std::mem::take(&mut form.pieces) {
        if let Piece::Keyword(choice) | Piece::Suffix(choice) = &mut piece {
            for index in (0..choice.bits.0.len()).rev() {
                let (bit, first) = (1 << index, choice.entries[0].0);
                let has_twin = |(value, text): &(u64, String)| {
                    choice
                        .entries
                        .binary_search_by_key(&(value ^ bit), |entry| entry.0)
                        .is_ok_and(|twin| choice.entries[twin].1 == *text)
                };
                if choice.entries.iter().all(|entry| (entry.0 ^ first) & bit == 0) {
                    form.fixed =
                        form.fixed.with(Pattern::new(choice.bits.place(bit), choice.bits.place(first)));
                } else if !choice.entries.iter().all(has_twin) {
                    continue;
                }
                remove_bit(choice, index);
            }
        }
        match piece {
            Piece::Suffix(choice) => pieces.extend(split_literals(choice).into_iter().map(Piece::Suffix)),
            Piece::Keyword(choice) if choice == Choice::literal("") => {}
            _ => pieces.push(piece),
        }
    }
    form.pieces = pieces;
    form.unless.retain(|pattern| pattern.agrees(form.fixed));
    form.unless.sort();
    form.unless.dedup();
    let all = form.unless.clone();
    form.unless.retain(|pattern| !all.iter().any(|other| other != pattern && pattern.implies(*other)));
}

/// Moves the names that start or end every entry out of a choice.
fn split_literals(mut choice: Choice) -> Vec<Choice> {
    let mut rows: Vec<Vec<&str>> =
        choice.entries.iter().map(|entry| entry.1.split_terminator('.').collect()).collect();
    let (mut before, mut after) = (Vec::new(), Vec::new());
    while let Some(&name) = rows[0].first().filter(|&name| rows.iter().all(|row| row.first() == Some(name))) {
        before.push(Choice::literal(name));
        rows.iter_mut().for_each(|row| drop(row.drain(..1)));
    }
    while let Some(&name) = rows[0].last().filter(|&name| rows.iter().all(|row| row.last() == Some(name))) {
        after.insert(0, Choice::literal(name));
        rows.iter_mut().for_each(|row| row.truncate(row.len() - 1));
    }
    let texts: Vec<String> = rows.iter().map(|row| row.join(".")).collect();
    choice.entries.iter_mut().zip(texts).for_each(|(entry, text)| entry.1 = text);
    before.extend((choice.bits.width() > 0).then_some(choice));
    [before, after].concat()
}

pub fn values(form: &Form) -> impl Iterator<Item = &Value> {
    form.pieces.iter().filter_map(|piece| if let Piece::Value(value) = piece { Some(value) } else { None })
}

pub fn value_mask(form: &Form) -> u128 {
    values(form).fold(0, |mask, value| mask | value.field.bits.mask())
}

/// Keeps the entries for which `keep` holds, in the choice that owns some of `mask`.
pub fn filter_choice(form: &mut Form, mask: u128, keep: impl Fn(Pattern) -> bool) {
    for piece in form.pieces.iter_mut().filter(|piece| piece.mask() & mask != 0) {
        if let Piece::Keyword(choice) | Piece::Suffix(choice) = piece {
            choice.entries.retain(|entry| keep(choice.bits.pattern(entry.0)));
        }
    }
}

/// Keeps the words that match `pattern`, which names no bit of a value.
pub fn restrict(form: &mut Form, pattern: Pattern) {
    filter_choice(form, pattern.mask, |row| row.agrees(pattern));
    let mut has_abs = false;
    form.pieces.retain_mut(|piece| {
        if let Piece::Operand { signs, .. } = piece {
            for flag in signs.0.iter_mut().filter(|flag| flag.absent().mask & pattern.mask != 0) {
                *flag = if flag.holds(pattern.value) { Flag::Always } else { Flag::Never };
            }
            has_abs = signs.0[sass_isa::Signs::ABS] != Flag::Never;
        }
        has_abs || *piece != Piece::AbsEnd
    });
    form.fixed = form.fixed.with(pattern);
    tidy(form);
}

/// Narrows `form` until it shares no word with `other`, keeping `anchor`, which `other` lacks.
pub fn trim(form: &mut Form, other: &Region, anchor: u128) {
    let values = value_mask(form);
    let violated = other.fixed.mask & (anchor ^ other.fixed.value);
    let rows = match other.tables.iter().find(|rows| !rows.iter().any(|row| row.matches(anchor))) {
        _ if violated & !values != 0 => {
            let bit = 1 << (violated & !values).trailing_zeros();
            let owner =
                form.pieces.iter().filter_map(Piece::choice).find(|choice| choice.bits.mask() & bit != 0);
            vec![Pattern::new(
                other.fixed.mask & owner.map_or(bit, |choice| choice.bits.mask()),
                other.fixed.value,
            )]
        }
        Some(rows) if rows[0].mask & values == 0 => rows.clone(),
        _ if violated != 0 => {
            form.unless.push(Pattern::new(other.fixed.mask & values, other.fixed.value));
            return tidy(form);
        }
        _ => return,
    };
    let mask = rows[0].mask;
    let choices = form.pieces.iter().filter_map(Piece::choice).map(|choice| choice.bits.mask());
    let widest =
        choices.filter(|own| own & mask != 0).max_by_key(|own| (own & mask).count_ones()).unwrap_or(0);
    let pinned = Pattern::new(mask & !widest, anchor);
    filter_choice(form, widest, |entry| !rows.iter().any(|row| row.agrees(entry.with(pinned))));
    restrict(form, pinned);
}

/// The raw values of a field that nvdisasm may treat apart.
pub fn special_values(value: &Value) -> Vec<u64> {
    let (all, xor) = (value.field.bits.max_value(), value.field.xor);
    match value.kind {
        _ if all == 0 => Vec::new(),
        Kind::Register(_) => vec![all ^ xor],
        _ if all < 32 => (0..=all).collect(),
        _ => vec![xor, all ^ xor],
    }
}

/// A random word of `form`, were it not for `unless`. Successive `turn`s visit every entry of every choice.
pub fn sample(form: &Form, layout: Layout, turn: usize, random: &mut fastrand::Rng) -> u128 {
    let mut word = random.u128(..) & layout.payload() & !(form.hidden_mask(layout) & REUSE);
    if turn % 4 == 3 {
        word &= random.u128(..) & random.u128(..) | !form.hidden_mask(layout);
    }
    for choice in form.pieces.iter().filter_map(Piece::choice) {
        let count = choice.entries.len();
        let index =
            if (turn / count).is_multiple_of(2) && count > 4 { turn % count } else { random.usize(..count) };
        word = choice.bits.pattern(choice.entries[index].0).apply(word);
    }
    for value in values(form) {
        if let Some(raw) = random.choice(special_values(value)).filter(|_| random.u8(..4) == 0) {
            word = value.field.bits.pattern(raw).apply(word);
        }
    }
    CONTROL.apply(form.fixed.apply(word))
}

/// Each bit of `mask`, as a mask.
pub fn single_bits(mask: u128) -> impl Iterator<Item = u128> {
    ones(mask).map(|bit| 1 << bit)
}
