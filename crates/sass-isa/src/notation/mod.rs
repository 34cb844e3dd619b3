//! Reads `.isa` files. `docs/isa.md` describes the notation.

mod cursor;
mod template;

use std::path::Path;

use crate::arch::{ArchSet, Layout};
use crate::bits::{Bits, Pattern};
use crate::check;
use crate::description::{Description, Entry, NamedField, Variant};
use crate::error::Error;
use crate::model::{Alias, File, Form, Piece, Scoreboards};
use cursor::{Cursor, Parsed};
use template::{Template, entries};

/// Statements with their line numbers. A block in braces is one statement.
fn statements(text: &str) -> Vec<(usize, String)> {
    let mut statements: Vec<(usize, String)> = Vec::new();
    let mut in_block = false;
    for (index, line) in text.lines().enumerate() {
        let line = line.split('#').next().unwrap_or_default().trim();
        match statements.last_mut() {
            Some((_, block)) if in_block => block.extend(["\n", line]),
            _ if line.is_empty() => {}
            _ => statements.push((index + 1, line.into())),
        }
        in_block = line.ends_with('{') || (in_block && line != "}");
    }
    statements
}

/// The name before `{`, and the text between the braces.
fn block(text: &str) -> Parsed<(String, &str)> {
    let parts = text.strip_suffix('}').and_then(|text| text.split_once('{'));
    parts.map(|(name, body)| (name.trim().into(), body)).ok_or("expected `NAME { … }`".into())
}

/// The text before `; on …`, and the architectures that it names.
fn split_on(text: &str) -> Parsed<(&str, ArchSet)> {
    match text.split_once("; on ") {
        Some((text, on)) => Ok((text.trim(), Cursor(on).architectures()?)),
        None => Ok((text.trim(), ArchSet::ALL)),
    }
}

impl Description {
    /// Reads every `.isa` file under `directory`.
    pub fn load(directory: &Path) -> Result<Self, Error> {
        fn collect(path: &Path, files: &mut Vec<(String, String)>) -> std::io::Result<()> {
            if path.is_dir() {
                return std::fs::read_dir(path)?.try_for_each(|entry| collect(&entry?.path(), files));
            }
            if path.extension().is_some_and(|extension| extension == "isa") {
                files.push((path.display().to_string(), std::fs::read_to_string(path)?));
            }
            Ok(())
        }
        let mut files = Vec::new();
        collect(directory, &mut files)
            .map_err(|error| Error { place: directory.display().to_string(), cause: error.to_string() })?;
        files.sort();
        Self::parse(&files)
    }

    /// Reads files, given as names and texts. A name may be used in any file, before or after its definition.
    pub fn parse(files: &[(String, String)]) -> Result<Self, Error> {
        let mut description = Self::default();
        let mut form_lines = Vec::new();
        for (name, text) in files {
            let mut op = None;
            for (line, statement) in statements(text) {
                let place = format!("{name}:{line}");
                let (keyword, rest) = statement.split_once(' ').unwrap_or((&statement, ""));
                let outcome = match (keyword, &op) {
                    ("op", _) => {
                        op = Some(rest.to_string());
                        Ok(())
                    }
                    ("form", Some(op)) => {
                        form_lines.push((place.clone(), op.clone(), rest.to_string()));
                        Ok(())
                    }
                    ("form", None) => Err("a form needs an `op` line before it".into()),
                    ("enum", _) => description.define_enum(rest),
                    ("field", _) => description.define_field(rest),
                    ("variants", _) => description.define_variants(rest),
                    ("alias", _) => description.define_alias(rest),
                    _ => Err(format!("`{keyword}` starts no statement")),
                };
                outcome.map_err(|cause| Error { place, cause })?;
            }
        }
        for (place, op, line) in form_lines {
            let forms =
                description.expand(&op, &line).map_err(|cause| Error { place: place.clone(), cause })?;
            let entries =
                forms.into_iter().map(|(form, layout, on)| Entry { form, layout, on, place: place.clone() });
            description.forms.extend(entries);
        }
        Ok(description)
    }

    /// The pieces that a named field stands for.
    pub fn field_pieces(&self, field: &NamedField, layout: Layout) -> Result<Vec<Piece>, String> {
        let mut template = Template { description: self, layout, variant: None, pieces: Vec::new() };
        template.named(field)?;
        Ok(template.pieces)
    }

    fn define_enum(&mut self, text: &str) -> Parsed<()> {
        let (name, body) = block(text)?;
        match self.enums.insert(name.clone(), entries(body.split_whitespace())?) {
            Some(_) => Err(format!("enum `{name}` is defined twice")),
            None => Ok(()),
        }
    }

    fn define_field(&mut self, text: &str) -> Parsed<()> {
        let (text, on) = split_on(text)?;
        let (name, text) = text.split_once('=').ok_or("expected `field NAME = VALUE`")?;
        let (body, bits) = text.split_once(';').unwrap_or((text, ""));
        let (name, body) = (name.trim().to_string(), body.trim().to_string());
        if self.field(&name).is_some() {
            return Err(format!("field `{name}` is defined twice"));
        }
        let mut field = NamedField { name, body, signs: [None; 4], reuse: None, on };
        let mut line = Cursor(bits);
        while line.more() {
            let what = line.name()?;
            line.more();
            let bit = Some(line.number()?);
            match what {
                "not" => field.signs[0] = bit,
                // `~` is what `-` becomes in a carry chain.
                "neg" => field.signs[1..3].fill(bit),
                "abs" => field.signs[3] = bit,
                "reuse" => field.reuse = bit,
                _ => return Err(format!("a field has no `{what}` bit")),
            }
        }
        self.fields.push(field);
        Ok(())
    }

    fn define_variants(&mut self, text: &str) -> Parsed<()> {
        let (name, body) = block(text)?;
        let mut rows = Vec::new();
        for row in body.lines().filter(|row| !row.is_empty()) {
            let (row, on) = split_on(row)?;
            let (row, when) = row.split_once("; when ").unwrap_or((row, ""));
            let (row, modifiers) = row.split_at(row.find('.').unwrap_or(row.len()));
            let mut row = Cursor(row);
            let mut variant = Variant {
                opcode: row.number()?,
                fields: Vec::new(),
                modifiers: modifiers.trim().into(),
                when: Cursor(when).pattern()?,
                on,
            };
            while row.more() {
                let placeholder = row.name()?;
                row.expect("=")?;
                variant.fields.push((placeholder.into(), row.name()?.into()));
            }
            rows.push(variant);
        }
        self.variants.insert(name, rows);
        Ok(())
    }

    fn define_alias(&mut self, text: &str) -> Parsed<()> {
        let (text, on) = split_on(text)?;
        let parts =
            text.split_once("; when ").and_then(|(head, when)| Some((head.trim().split_once('.')?, when)));
        let ((mnemonic, name), when) = parts.ok_or("expected `alias MNEMONIC.NAME ; when …`")?;
        let (when, unless) =
            when.split_once("; unless ").map_or((when, None), |(when, unless)| (when.trim(), Some(unless)));
        let unless = unless.map_or(Ok(Vec::new()), |unless| Cursor(unless).patterns())?;
        self.aliases.push((
            Alias { mnemonic: mnemonic.into(), name: name.into(), when: Cursor(when).patterns()?, unless },
            on,
        ));
        Ok(())
    }

    /// The forms that one `form` line stands for, under its `op` line. Both come without their keyword.
    pub fn expand(&self, op: &str, line: &str) -> Result<Vec<(Form, Layout, ArchSet)>, String> {
        let (mut op, mut line) = (op.split(';'), line.split(';'));
        let head = op.next().unwrap_or_default().trim();
        let mut operands = Cursor(line.next().unwrap_or_default().trim());
        let clauses = Clauses::parse(op.chain(line))?;

        let opcode: u64 = operands.number()?;
        let opcode_mask = if operands.eat("/") { operands.number()? } else { u64::MAX };
        let variants: Vec<Option<&Variant>> = if operands.eat("+") {
            let name = operands.name()?;
            self.variants
                .get(name)
                .ok_or(format!("no variants are called `{name}`"))?
                .iter()
                .map(Some)
                .collect()
        } else {
            vec![None]
        };

        let mut forms = Vec::new();
        for (variant, layout) in
            variants.into_iter().flat_map(|variant| Layout::ALL.map(|layout| (variant, layout)))
        {
            let on = clauses
                .on
                .and(layout.architectures())
                .and(variant.map_or(ArchSet::ALL, |variant| variant.on));
            if on.is_empty() {
                continue;
            }
            let (before, after) = head.split_once(".*").unwrap_or((head, ""));
            let head = [before, variant.map_or("", |variant| &variant.modifiers), after].concat();
            let mut head = Cursor(&head);
            let guard = [("@P ", File::P), ("@UP ", File::UP)].into_iter().find(|pair| head.eat(pair.0));
            let mnemonic = head.name()?.into();
            let mut template = Template { description: self, layout, variant, pieces: Vec::new() };
            template.modifiers(&mut head)?;
            head.end()?;
            template.operands(&mut { operands })?;

            let opcode = opcode + variant.map_or(0, |variant| variant.opcode);
            let bits = layout.opcode();
            if opcode > bits.max_value() {
                return Err(format!("{opcode:#x} is too wide for an opcode"));
            }
            let form = Form {
                mnemonic,
                guard: guard.map(|pair| pair.1),
                pieces: template.pieces,
                fixed: Pattern::new(bits.place(opcode_mask), bits.place(opcode))
                    .with(clauses.when)
                    .with(variant.map_or(Pattern::default(), |variant| variant.when)),
                unless: clauses.unless.clone(),
                hidden: clauses.hidden,
                descriptor: clauses.descriptor.clone(),
                scoreboards: clauses.scoreboards,
            };
            check::owners(&form, layout)?;
            forms.push((form, layout, on));
        }
        Ok(forms)
    }
}

/// What follows the semicolons of a `form` line and of its `op` line.
struct Clauses {
    when: Pattern,
    unless: Vec<Pattern>,
    hidden: u128,
    descriptor: Bits,
    scoreboards: Scoreboards,
    on: ArchSet,
}

impl Clauses {
    fn parse<'a>(texts: impl Iterator<Item = &'a str>) -> Parsed<Self> {
        let mut clauses = Self {
            when: Pattern::default(),
            unless: Vec::new(),
            hidden: 0,
            descriptor: Bits::default(),
            scoreboards: Scoreboards { read: true, write: true, wait: true },
            on: ArchSet::ALL,
        };
        for text in texts {
            let (keyword, rest) = text.trim().split_once(' ').unwrap_or((text, ""));
            let mut line = Cursor(rest);
            match (keyword, rest) {
                ("when", _) => clauses.when = clauses.when.with(line.pattern()?),
                ("unless", _) => clauses.unless.push(line.pattern()?),
                ("hidden", _) => clauses.hidden = line.pattern()?.apply(clauses.hidden),
                ("descriptor", _) => clauses.descriptor = line.bits()?,
                ("on", _) => clauses.on = clauses.on.and(line.architectures()?),
                ("barriers", "none" | "read" | "write") => {
                    clauses.scoreboards =
                        Scoreboards { read: rest == "read", write: rest == "write", ..clauses.scoreboards };
                }
                ("waits", "none") => clauses.scoreboards.wait = false,
                _ => return Err(format!("`{}` is no clause", text.trim())),
            }
        }
        clauses.unless.sort();
        Ok(clauses)
    }
}
