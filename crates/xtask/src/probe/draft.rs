//! Arranges the forms of all architectures as `.isa` files, with each fact stated once.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use anyhow::{Result, anyhow, ensure};
use sass_isa::{ArchSet, Description, Form, Layout, Piece};

use super::compiled::Used;
use super::names::family_file;
use super::spell::{Speller, Spelling, clause_text, entry_words};

const LINE_WIDTH: usize = 110;

/// A `form` line, and how often compiled code has what it describes.
struct Row {
    mnemonic: String,
    spelling: Spelling,
    on: ArchSet,
    count: u64,
}

/// The forms that no row describes yet.
type Remaining = BTreeMap<Key, (ArchSet, u64)>;
type Key = (Layout, Form);

/// The files of a draft, by their paths under the description's folder.
pub fn files(description: Description, all: Vec<Used>) -> Result<BTreeMap<String, String>> {
    let mut remaining = Remaining::new();
    for Used { arch, form, count } in all {
        let entry = remaining.entry((Layout::of(arch), form)).or_default();
        *entry = (ArchSet(entry.0.0 | ArchSet::between(arch, arch).0), entry.1 + count);
    }
    let mut speller = Speller::new(description).map_err(|cause| anyhow!(cause))?;
    // The commonest forms come first, so that their enums get the plain names.
    let mut order: Vec<_> = remaining
        .iter()
        .map(|(key, value)| (std::cmp::Reverse((key.0 != Layout::Maxwell, value.1)), key.clone()))
        .collect();
    order.sort();
    let mut spelt: BTreeMap<Spelling, String> = BTreeMap::new();
    let mut used_enums = BTreeSet::new();
    for (_, (layout, form)) in order {
        let spelling = speller.spell(&form, layout);
        let read_back = speller
            .description
            .expand(&spelling.head, &format!("{} ; on {}", spelling.line(), layout.architectures()));
        let same = read_back.as_ref().is_ok_and(|forms| forms[0].0 == form);
        ensure!(
            same,
            "`{} {}` reads back as {read_back:?}\nand not as {form:?}",
            spelling.head,
            spelling.line()
        );
        used_enums.extend(form.pieces.iter().filter_map(Piece::choice).map(|choice| choice.entries.clone()));
        spelt.insert(spelling, form.mnemonic);
    }

    let description = speller.description;
    let mut rows = Vec::new();
    let mut candidates: Vec<(Spelling, &String)> = spelt
        .iter()
        .flat_map(|(spelling, name)| {
            with_variants(&description, spelling).into_iter().map(move |wide| (wide, name))
        })
        .collect();
    candidates.sort_by_cached_key(|(spelling, _)| {
        std::cmp::Reverse(coverage(&description, spelling, &remaining).1.len())
    });
    for (spelling, mnemonic) in
        candidates.into_iter().chain(spelt.iter().map(|(spelling, name)| (spelling.clone(), name)))
    {
        let (on, forms) = coverage(&description, &spelling, &remaining);
        let opcodes: BTreeSet<u128> = forms.iter().map(|((_, form), _)| form.fixed.value).collect();
        if opcodes.len() > usize::from(spelling.opcode.contains('+')) {
            let mut count = 0;
            for (key, claimed) in forms {
                remaining.entry(key).and_modify(|entry| {
                    entry.0.0 &= !claimed.0;
                    count += entry.1;
                });
            }
            rows.push(Row { mnemonic: mnemonic.clone(), spelling, on, count });
        }
    }

    let mut files = op_files(&description, rows);
    let enums = files.entry("enums.isa".into()).or_default();
    for (name, entries) in description.enums.iter().filter(|(_, entries)| used_enums.contains(*entries)) {
        write_enum(enums, name, &entry_words(entries))?;
    }
    Ok(files)
}

/// `spelling` as the first row of each `variants` block that it could be.
fn with_variants(description: &Description, spelling: &Spelling) -> Vec<Spelling> {
    let (opcode, mask) = spelling
        .opcode
        .split_once('/')
        .map_or((&*spelling.opcode, String::new()), |(opcode, mask)| (opcode, format!("/{mask}")));
    let opcode = u64::from_str_radix(&opcode[2..], 16).unwrap_or_default();
    let abstracted = |(name, rows): (&String, &Vec<sass_isa::Variant>)| {
        let is_word = |c: char| c.is_ascii_alphanumeric();
        let mut words: Vec<&str> = spelling.operands.split_inclusive(|c| !is_word(c)).collect();
        let mut replaced = Vec::new();
        for (placeholder, field) in &rows[0].fields {
            let at = words.iter().position(|word| word.trim_end_matches(|c| !is_word(c)) == field)?;
            replaced.push((at, words[at].replace(field, placeholder)));
        }
        replaced.iter().for_each(|(at, word)| words[*at] = word);
        let base = opcode.checked_sub(rows[0].opcode).filter(|base| base & rows[0].opcode == 0)?;
        Some(Spelling {
            opcode: format!("{base:#06x}{mask}+{name}"),
            operands: words.concat(),
            ..spelling.clone()
        })
    };
    description.variants.iter().filter_map(abstracted).collect()
}

/// The architectures on which every form of a line remains, and those forms.
fn coverage(
    description: &Description,
    spelling: &Spelling,
    remaining: &Remaining,
) -> (ArchSet, Vec<(Key, ArchSet)>) {
    let (mut on, mut lacking, mut forms) = (0, 0, Vec::new());
    for layout in Layout::ALL {
        let line = format!("{} ; on {}", spelling.line(), layout.architectures());
        for (form, layout, exists) in description.expand(&spelling.head, &line).unwrap_or_default() {
            let key = (layout, form);
            let left = remaining.get(&key).map_or(0, |entry| entry.0.0);
            on |= exists.0 & left;
            lacking |= exists.0 & !left;
            forms.push((key, exists));
        }
    }
    let on = ArchSet(on & !lacking);
    let claimed = forms.into_iter().map(|(key, exists)| (key, exists.and(on)));
    (on, claimed.filter(|(_, on)| !on.is_empty()).collect())
}

fn op_files(description: &Description, rows: Vec<Row>) -> BTreeMap<String, String> {
    let mut ops: BTreeMap<(String, String, String), Vec<Row>> = BTreeMap::new();
    for mut row in rows {
        row.spelling.clauses.push(("on", row.on.to_string()));
        let key = (
            family_file(description, &row.mnemonic, row.on),
            row.mnemonic.clone(),
            row.spelling.head.clone(),
        );
        ops.entry(key).or_default().push(row);
    }
    // Where two forms have one text, the earlier is what the text encodes to. So compiled forms go first.
    let mut ops: Vec<_> = ops.into_iter().collect();
    ops.sort_by_cached_key(|((file, mnemonic, _), rows)| {
        (file.clone(), mnemonic.clone(), std::cmp::Reverse(rows.iter().map(|row| row.count).sum::<u64>()))
    });
    let mut files: BTreeMap<String, String> = BTreeMap::new();
    for ((file, _, head), mut rows) in ops {
        rows.sort_by_cached_key(|row| (row.count == 0, row.on.0.trailing_zeros(), row.spelling.clone()));
        let mut shared = rows[0].spelling.clauses.clone();
        shared
            .retain(|clause| rows.len() > 1 && rows.iter().all(|row| row.spelling.clauses.contains(clause)));
        let text = files.entry(file).or_default();
        *text += &format!("{}op {head}{}\n", if text.is_empty() { "" } else { "\n" }, clause_text(&shared));
        for mut row in rows {
            row.spelling.clauses.retain(|clause| !shared.contains(clause));
            *text += &format!("    form {}\n", row.spelling.line());
        }
    }
    files
}

fn write_enum(out: &mut String, name: &str, words: &[String]) -> std::fmt::Result {
    let single = format!("enum {name} {{ {} }}", words.join(" "));
    if single.len() <= LINE_WIDTH {
        return writeln!(out, "{single}");
    }
    writeln!(out, "enum {name} {{")?;
    let mut line = String::from("   ");
    for word in words {
        if line.len() + word.len() >= LINE_WIDTH {
            writeln!(out, "{}", std::mem::replace(&mut line, "   ".into()))?;
        }
        write!(line, " {word}")?;
    }
    writeln!(out, "{line}\n}}")
}
