//! Finds the forms in which a general register's number changes nothing but that number in the text.

use crate::arch::Layout;
use crate::bits::Pattern;
use crate::description::Description;
use crate::model::{File, Form, Kind, Piece, Value};

const ZERO: u64 = 0xff;

fn general(form: &Form) -> impl Iterator<Item = &Value> {
    form.pieces.iter().filter_map(|piece| match piece {
        Piece::Value(value) if value.kind == Kind::Register(File::R) => Some(value),
        _ => None,
    })
}

/// The first bit of each general register's field, in the order of the text.
pub(crate) fn starts(form: &Form) -> impl Iterator<Item = u8> {
    general(form).filter_map(|value| value.field.bits.0.first().copied())
}

/// Whether `form` treats all general registers but `RZ` alike, given the patterns that decide its aliases.
fn is_indifferent(form: &Form, aliases: &[Pattern]) -> bool {
    let is_plain = |value: &Value| {
        let (field, mask) = (&value.field, value.field.bits.mask());
        let tests_for_zero = |pattern: &Pattern| {
            pattern.mask & mask == 0 || pattern.value & mask == mask || !pattern.agrees(form.fixed)
        };
        let owners = form.pieces.iter().filter(|piece| piece.mask() & mask != 0).count();
        let is_zero = mask == 0 && field.bias == ZERO as i64;
        is_zero
            || (field.bits.runs().map(|run| run.1).eq([8])
                && (field.xor, field.shift, field.bias, owners) == (0, 0, 0, 1)
                && value.omitted.is_none_or(|omitted| omitted == ZERO)
                && form.unless.iter().chain(aliases).all(tests_for_zero))
    };
    general(form).all(is_plain)
}

impl Description {
    /// The mnemonics of which some form or alias does not. A text could encode to such a form for one register, and to another for the next.
    pub(crate) fn particular_about_registers(&self) -> std::collections::HashSet<(&str, Layout)> {
        let is_particular = |form: &Form| {
            let own =
                self.aliases.iter().map(|entry| &entry.0).filter(|alias| alias.mnemonic == form.mnemonic);
            let patterns: Vec<Pattern> =
                own.flat_map(|alias| alias.when.iter().chain(&alias.unless)).copied().collect();
            !is_indifferent(form, &patterns)
        };
        self.forms
            .iter()
            .filter(|entry| is_particular(&entry.form))
            .map(|entry| (&*entry.form.mnemonic, entry.layout))
            .collect()
    }
}
