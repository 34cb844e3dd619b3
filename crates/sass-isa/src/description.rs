//! What the `.isa` files say, once they have been read.

use std::collections::{BTreeMap, BTreeSet};

use crate::arch::{ArchSet, Layout};
use crate::bits::Pattern;
use crate::model::{Alias, Form, Piece};

/// An operand with a name, and the bits that its signs and `.reuse` usually have.
#[derive(Debug, Clone)]
#[allow(missing_docs)]
pub struct NamedField {
    pub name: String,
    pub body: String,
    pub signs: [Option<u8>; 4],
    pub reuse: Option<u8>,
    pub on: ArchSet,
}

/// One row of a `variants` block.
#[derive(Debug, Clone)]
pub struct Variant {
    /// What it adds to the opcode.
    pub opcode: u64,
    /// The field that each placeholder stands for.
    pub fields: Vec<(String, String)>,
    /// Modifiers for the `.*` of the `op` line, or else for its end.
    pub modifiers: String,
    /// Other bits that select it.
    pub when: Pattern,
    /// Where it exists.
    pub on: ArchSet,
}

/// A form, where it exists, and the line that describes it.
#[derive(Debug, Clone)]
#[allow(missing_docs)]
pub struct Entry {
    pub form: Form,
    pub layout: Layout,
    pub on: ArchSet,
    pub place: String,
}

/// All that some `.isa` files say.
#[derive(Debug, Clone, Default)]
#[allow(missing_docs)]
pub struct Description {
    pub enums: BTreeMap<String, Vec<(u64, String)>>,
    pub fields: Vec<NamedField>,
    pub variants: BTreeMap<String, Vec<Variant>>,
    pub aliases: Vec<(Alias, ArchSet)>,
    pub forms: Vec<Entry>,
}

impl Description {
    /// Every name that some instruction uses: mnemonics, modifiers and operands.
    pub fn symbols(&self) -> BTreeSet<&str> {
        let mut symbols: BTreeSet<&str> = self.aliases.iter().map(|(alias, _)| alias.name.as_str()).collect();
        for form in self.forms.iter().map(|entry| &entry.form) {
            symbols.insert(&form.mnemonic);
            for piece in &form.pieces {
                symbols.extend(
                    piece
                        .choice()
                        .into_iter()
                        .flat_map(|choice| &choice.entries)
                        .flat_map(|entry| entry.1.split_terminator('.')),
                );
                if let Piece::Space(name) = piece {
                    symbols.insert(name);
                }
            }
        }
        symbols
    }

    pub(crate) fn field(&self, name: &str) -> Option<&NamedField> {
        self.fields.iter().find(|field| field.name == name)
    }
}
