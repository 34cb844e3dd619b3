//! Writes a description as Rust tables. They hold indices and no pointers, so a process starts without relocating them.
//!
//! The types that the text names are in `sass-encode`'s `tables` module.

use std::collections::{HashMap, HashSet};

use crate::arch::{ArchSet, Layout};
use crate::bits::{Bits, Pattern};
use crate::description::Description;
use crate::model::{Alias, Choice, Field, File, Flag, Form, Kind, Piece, Value};
use crate::pool::{Pool, static_array};

/// What an instruction's text holds, as one bit of a form's quick filter.
#[derive(Debug, Clone, Copy)]
#[allow(missing_docs)]
pub enum Feature {
    Register(File),
    Number,
    Bracket,
    Symbol(u16),
}

impl Feature {
    /// Its bit. Symbols share theirs.
    #[inline]
    pub fn bit(self) -> u64 {
        1 << match self {
            Self::Register(file) => file as u16,
            Self::Number => 5,
            Self::Bracket => 6,
            Self::Symbol(index) => 7 + index % 57,
        }
    }
}

#[derive(Default)]
struct Tables<'a> {
    symbols: Vec<&'a str>,
    runs: Pool,
    names: Pool,
    entries: Pool,
    by_value: Pool,
    choices: Pool,
    values: Pool,
    patterns: Pool,
    pieces: Pool,
    piece_lists: Pool,
    register_starts: Pool,
    particular: HashSet<(&'a str, Layout)>,
    known_pieces: HashMap<(&'a Piece, Layout), usize>,
}

fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split_terminator('.')
}

impl<'a> Tables<'a> {
    fn symbol(&self, name: &str) -> u16 {
        self.symbols.binary_search(&name).expect("every name was collected") as u16
    }

    fn bits(&mut self, bits: &Bits) -> String {
        let start = Some(bits.0.first().copied().unwrap_or(0)).filter(|_| bits.runs().count() < 2);
        let runs = self.runs.span(bits.runs().map(|run| format!("{run:?}")));
        format!("Bits {{ mask: {}, runs: {runs}, start: {start:?}, width: {} }}", bits.mask(), bits.width())
    }

    fn patterns(&mut self, patterns: &[Pattern]) -> String {
        self.patterns.span(patterns.iter().map(|pattern| format!("{pattern:?}")))
    }

    fn choice(&mut self, choice: &Choice) -> usize {
        // The longest text is tried first, and equal texts stand together.
        let mut entries: Vec<&(u64, String)> = choice.entries.iter().collect();
        entries.sort_by_key(|entry| (std::cmp::Reverse(names(&entry.1).count()), &entry.1));
        let last = entries.iter().map(|entry| entry.0).max().unwrap_or(0);
        let position = |value| entries.iter().position(|entry| entry.0 == value).unwrap_or(u16::MAX.into());
        let by_value = self.by_value.span((0..=last).map(position));
        let row = |(value, text): &(u64, String)| {
            let symbols: Vec<String> =
                names(text).map(|name| format!("Symbol({})", self.symbol(name))).collect();
            format!("Entry {{ value: {value}, names: {} }}", self.names.span(symbols))
        };
        let rows: Vec<String> = entries.into_iter().map(row).collect();
        let (bits, entries) = (self.bits(&choice.bits), self.entries.span(rows));
        let silent =
            choice.entries.iter().find(|entry| entry.1.is_empty()).map(|entry| choice.bits.place(entry.0));
        self.choices.index(format!(
            "Choice {{ bits: {bits}, entries: {entries}, by_value: {by_value}, silent: {silent:?} }}"
        ))
    }

    fn piece(&mut self, piece: &'a Piece, layout: Layout) -> usize {
        if let Some(&index) = self.known_pieces.get(&(piece, layout)) {
            return index;
        }
        let text = match piece {
            Piece::Operand { spaced, signs } => {
                let plain = signs.0.iter().fold(Pattern::default(), |plain, flag| plain.with(flag.absent()));
                let plain =
                    (!signs.0.contains(&Flag::Always)).then(|| self.patterns.index(format!("{plain:?}")));
                format!("Operand {{ spaced: {spaced}, signs: {:?}, plain: {plain:?} }}", signs.0)
            }
            Piece::Keyword(choice) => format!("Keyword({})", self.choice(choice)),
            Piece::Suffix(choice) => format!("Suffix({})", self.choice(choice)),
            Piece::Space(name) => format!("Space(Symbol({}))", self.symbol(name)),
            Piece::Value(Value { kind, field, .. }) => {
                let (bits, Field { xor, shift, bias, .. }) = (self.bits(&field.bits), field);
                let is_whole = matches!(*kind, Kind::Register(file) if file != File::B && field.bits.width() == file.width(layout).into());
                let is_plain_register = is_whole && (*xor, *shift, *bias) == (0, 0, 0);
                let row = format!(
                    "Value {{ kind: Kind::{kind:?}, bits: {bits}, xor: {xor}, shift: {shift}, bias: {bias}, is_plain_register: {is_plain_register} }}"
                );
                format!("Value({})", self.values.index(row))
            }
            Piece::Open | Piece::Close | Piece::AbsEnd | Piece::Blank => format!("{piece:?}"),
        };
        let index = self.pieces.index(format!("Piece::{text}"));
        self.known_pieces.insert((piece, layout), index);
        index
    }

    /// The features that every text of a piece has, and those that some text has.
    fn features(&self, piece: &Piece) -> (u64, u64) {
        let symbol = |name: &str| Feature::Symbol(self.symbol(name)).bit();
        let always = match piece {
            Piece::Keyword(choice) | Piece::Suffix(choice) => {
                let each = choice
                    .entries
                    .iter()
                    .map(|entry| names(&entry.1).fold(0, |bits, name| bits | symbol(name)));
                return each.fold((!0, 0), |(all, any), bits| (all & bits, any | bits));
            }
            Piece::Space(name) => symbol(name),
            Piece::Value(Value { kind: Kind::Register(file), .. }) => Feature::Register(*file).bit(),
            Piece::Value(_) => Feature::Number.bit(),
            Piece::Open => {
                return (Feature::Bracket.bit(), Feature::Bracket.bit() | Feature::Register(File::R).bit());
            }
            _ => 0,
        };
        (always, always)
    }

    fn form(&mut self, form: &'a Form, layout: Layout, on: ArchSet) -> String {
        let omissions: Vec<_> = (0..form.pieces.len()).filter_map(|index| form.omission(index)).collect();
        let (mut pieces, mut partial, mut required, mut allowed) = (Vec::new(), Vec::new(), 0, 0);
        for (index, piece) in form.pieces.iter().enumerate() {
            let omission = omissions.iter().find(|(span, _)| span.contains(&index));
            if let Some((span, pattern)) = omission.filter(|(span, _)| span.start == index) {
                let (length, pattern) = (span.len(), self.patterns.index(format!("{pattern:?}")));
                pieces.push(
                    self.pieces.index(format!("Piece::Optional {{ length: {length}, pattern: {pattern} }}")),
                );
            }
            pieces.push(self.piece(piece, layout));
            if matches!(piece, Piece::Keyword(choice) | Piece::Suffix(choice) if choice.entries.len() >> choice.bits.width() == 0)
            {
                partial.push(self.piece(piece, layout));
            }
            let (always, sometimes) = self.features(piece);
            required |= if omission.is_none() { always } else { 0 };
            allowed |= sometimes;
        }
        let has_target = form
            .pieces
            .iter()
            .any(|piece| matches!(piece, Piece::Value(value) if value.kind == Kind::Relative));
        let has_constant = form.pieces.iter().any(|piece| matches!(piece, Piece::Space(name) if name == "c"));
        let descriptor = form.descriptor.0.first();
        let registers = match self.particular.contains(&(&*form.mnemonic, layout)) {
            true => "None".into(),
            false => format!("Some({})", self.register_starts.span(crate::registers::starts(form))),
        };
        let Form { guard, fixed, hidden, scoreboards, .. } = form;
        let hidden_mask = form.hidden_mask(layout);
        let (mnemonic, pieces, unless) =
            (self.symbol(&form.mnemonic), self.piece_lists.span(pieces), self.patterns(&form.unless));
        let partial = self.piece_lists.span(partial);
        format!(
            "Form {{ mnemonic: Symbol({mnemonic}), on: {on:?}, guard: {guard:?}, pieces: {pieces}, partial: {partial}, \
             fixed: {fixed:?}, unless: {unless}, hidden: {hidden}, hidden_mask: {hidden_mask}, descriptor: {descriptor:?}, scoreboards: {scoreboards:?}, \
             has_target: {has_target}, has_constant: {has_constant}, registers: {registers}, required: {required}, allowed: {allowed} }}"
        )
    }
}

/// The source of the tables. Forms keep their order among those of one mnemonic.
pub fn rust_tables(description: &Description) -> String {
    let mut tables = Tables {
        symbols: description.symbols().into_iter().collect(),
        particular: description.particular_about_registers(),
        ..Tables::default()
    };
    let mut entries: Vec<_> = description.forms.iter().collect();
    entries.sort_by_key(|entry| &entry.form.mnemonic);
    let forms: Vec<String> =
        entries.iter().map(|entry| tables.form(&entry.form, entry.layout, entry.on)).collect();
    let alias = |(alias, on): &(Alias, ArchSet)| {
        let (mnemonic, name, when) =
            (tables.symbol(&alias.mnemonic), tables.symbol(&alias.name), tables.patterns(&alias.when));
        format!(
            "Alias {{ mnemonic: Symbol({mnemonic}), name: Symbol({name}), on: {on:?}, when: {when}, unless: {} }}",
            tables.patterns(&alias.unless)
        )
    };
    let aliases: Vec<String> = description.aliases.iter().map(alias).collect();
    let mut end = 0;
    let ends = tables.symbols.iter().map(|name| {
        end += name.len();
        end.to_string()
    });
    let bounds = ["0".to_string()].into_iter().chain(ends).collect();

    let arrays = [
        ("SYMBOL_BOUNDS", "u16", bounds),
        ("RUNS", "(u8, u8)", tables.runs.rows),
        ("NAMES", "Symbol", tables.names.rows),
        ("ENTRIES", "Entry", tables.entries.rows),
        ("BY_VALUE", "u16", tables.by_value.rows),
        ("CHOICES", "Choice", tables.choices.rows),
        ("VALUES", "Value", tables.values.rows),
        ("PATTERNS", "Pattern", tables.patterns.rows),
        ("PIECES", "Piece", tables.pieces.rows),
        ("PIECE_LISTS", "u16", tables.piece_lists.rows),
        ("REGISTER_STARTS", "u8", tables.register_starts.rows),
        ("FORMS", "Form", forms),
        ("ALIASES", "Alias", aliases),
    ];
    format!(
        "pub static SYMBOL_TEXT: &str = {:?};\n{}",
        tables.symbols.concat(),
        arrays.map(static_array).concat()
    )
}
