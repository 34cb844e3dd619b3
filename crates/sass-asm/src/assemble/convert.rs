//! The native source of a text in any dialect: the disassembly of what it assembles to, with its comments and its names of registers.

use std::collections::BTreeMap;

use regex_lite::Captures;
use rustc_hash::FxHashMap;
use sass_encode::Register;
use sass_syntax::{evaluate, push_name};

use super::assembler::Assembled;
use super::code::Code;
use crate::diagnostic::Error;
use crate::dialect::pattern;
use crate::disassemble::{Disassembled, Disassembler};
use crate::options::{Assembler, Check};

/// What a user has written for one instruction.
#[derive(Default)]
struct Written {
    above: Vec<String>,
    beside: Vec<String>,
    /// Its registers in order, but for those that are zero.
    registers: Vec<String>,
}

/// What a user has written for one function.
#[derive(Default)]
struct Annotations {
    above: Vec<String>,
    /// By position.
    lines: Vec<Written>,
    below: Vec<String>,
}

/// The comments in a text between statements, without the addresses and the hex of a listing.
fn comments(text: &str) -> Vec<String> {
    let found = pattern!(
        r#""[^"\r\n]*"|(?:#|//)([^\r\n]*)|/\*[\s\xa0]*(?:0x)?[0-9a-f]{4,}[\s\xa0]*\*/|(?s:/\*(.*?)\*/)"#
    )
    .captures_iter(text);
    let texts = found.filter_map(|found| found.get(1).or(found.get(2)));
    texts
        .flat_map(|own| own.as_str().split('\n'))
        .map(|line| format!("#{}", line.trim_end().replace('\r', " ")))
        .collect()
}

fn register_pattern() -> &'static regex_lite::Regex {
    pattern!(r"(^|[^.\w$])((?:U?[RP]|B)_\w+(?:\[[^\]]*\])?|(?i:U?[RP]|B)\d+\b)")
}

impl Annotations {
    /// `text` before `read` has been dealt with, and so will be all up to the end of the function.
    fn of(code: &Code, text: &str, read: &mut usize) -> Self {
        let mut take = |end: usize| {
            let start = std::mem::replace(read, end.max(*read));
            comments(&text[start..*read])
        };
        let above = take(code.declarations.get("").map_or(0, |span| span.start));
        let starts = code.spans.iter().skip(1).map(|span| span.start).chain([text.len()]);
        let written = |(span, next): (&sass_syntax::Span, usize)| {
            let rest = text.get(span.end..next).unwrap_or_default();
            let registers = register_pattern()
                .captures_iter(&text[span.start..span.end])
                .map(|found| found[2].into())
                .collect();
            let above = take(span.start);
            Written {
                above,
                beside: take(span.end + rest.find(['\r', '\n']).unwrap_or(rest.len())),
                registers,
            }
        };
        let mut by_id: Vec<Written> = code.spans.iter().zip(starts).map(written).collect();
        let lines = code
            .body
            .ids()
            .iter()
            .map(|id| by_id.get_mut(id.index()).map(std::mem::take).unwrap_or_default());
        Self { above, lines: lines.collect(), below: Vec::new() }
    }

    /// Appends the disassembly of the function, which starts with its `.kernel:`.
    fn decorate(&self, function: &str, out: &mut String) {
        let (mut arrays, mut written, mut lines) = (Arrays::default(), self.lines.iter(), Vec::new());
        let mut first_instruction = None;
        for line in function.lines() {
            let Some(own) =
                pattern!(r"^(\S+: )?/\*[0-9a-f]+\*/ ").is_match(line).then(|| written.next()).flatten()
            else {
                lines.push(line.to_string());
                continue;
            };
            first_instruction.get_or_insert(lines.len());
            lines.extend(own.above.iter().cloned());
            lines.push([&[arrays.named(line, &own.registers)], &own.beside[..]].concat().join(" "));
        }
        let at = first_instruction.unwrap_or(lines.len());
        lines.splice(at..at, arrays.declarations());
        let unprinted = written.flat_map(|own| own.above.iter().chain(&own.beside));
        self.above
            .iter()
            .chain(&lines)
            .chain(unprinted)
            .chain(&self.below)
            .for_each(|line| out.extend([line, "\n"]));
    }
}

/// For each name, its first register and its length.
#[derive(Default)]
struct Arrays(BTreeMap<String, (Register, u16)>);

impl Arrays {
    /// How `register` is written, if `name` has stood for it wherever it was used so far.
    fn spelling(&mut self, name: &str, register: Register) -> Option<String> {
        let (stem, index) = name
            .trim_end_matches(']')
            .split_once('[')
            .map_or((name, None), |(stem, index)| (stem, Some(index)));
        stem.strip_prefix(&format!("{:?}_", register.file))?;
        let offset = u16::try_from(index.map_or(Ok(0), evaluate).ok()?).ok()?;
        let first = Register { number: register.number.checked_sub(offset)?, ..register };
        let known = self.0.entry(stem.into()).or_insert((first, 0));
        (known.0 == first).then_some(())?;
        known.1 = known.1.max(offset + 1);
        Some(index.map_or(stem.into(), |_| format!("{stem}[{offset}]")))
    }

    /// A line with the names that its registers were written with. One whose operands were respelt keeps its numbers.
    fn named(&mut self, line: &str, written: &[String]) -> String {
        let (instruction, annotations) = line.split_at(line.find(" .").unwrap_or(line.len()));
        let is_descriptor =
            |found: &Captures| instruction[..found.get(0).map_or(0, |own| own.start())].ends_with("desc");
        let shown = register_pattern().captures_iter(instruction).count();
        let lacks_descriptor = shown == written.len() + 1 && instruction.contains("desc[");
        let mut names = written.iter().filter(|_| shown == written.len() || lacks_descriptor);
        let named = register_pattern().replace_all(instruction, |found: &Captures| {
            let name = if lacks_descriptor && is_descriptor(found) { None } else { names.next() };
            let spelt = name
                .zip(Register::parse(&found[2]))
                .and_then(|(name, register)| self.spelling(name, register));
            format!("{}{}", &found[1], spelt.as_deref().unwrap_or(&found[2]))
        });
        format!("{named}{annotations}")
    }

    fn declarations(self) -> Vec<String> {
        let mut all: Vec<_> = self.0.into_iter().collect();
        all.sort_by_key(|(_, (first, _))| (first.file as u8, first.number));
        let declaration = |(name, (Register { file, number }, length)): (String, _)| {
            let (stem, length) = (
                name.split_once('_').map_or("", |own| own.1),
                if length > 1 { format!("[{length}]") } else { String::new() },
            );
            format!(".reg {stem}{length}, {file:?}{number}")
        };
        all.into_iter().map(declaration).collect()
    }
}

impl Assembler {
    /// The native source of a text in any dialect, or of a listing. It is the disassembly of what that assembles to, with the text's comments and names of registers.
    ///
    /// Hazards are only warnings here, so that they can be mended in the result.
    pub fn convert(&self, source: &str) -> Result<Disassembled, Error> {
        let check = if self.check == Check::None { Check::None } else { Check::Warn };
        let (Assembled { bytes, warnings }, edited, annotations) = Self { check, raw: false, ..self.clone() }
            .run(source, |session, _, assembled| {
                let (text, mut read, mut annotations) = (session.prepared.text(), 0, Vec::new());
                for code in &session.functions {
                    let mut name = String::new();
                    push_name(&mut name, &code.function.name);
                    annotations.push((name, Annotations::of(code, text, &mut read)));
                }
                annotations.last_mut().into_iter().for_each(|last| last.1.below = comments(&text[read..]));
                let edited =
                    session.functions.into_iter().filter(|code| !code.is_unedited || code.is_incomplete);
                (
                    assembled,
                    edited.map(|code| code.function.name).collect(),
                    FxHashMap::from_iter(annotations),
                )
            })?;
        let plain = Disassembler::new().converting(edited).disassemble(&bytes)?;
        let (mut text, mut done) = (String::new(), 0);
        let mut heads = pattern!(r"(?m)^\.(?:kernel|function): (.*)$").captures_iter(&plain.text).peekable();
        let start_of = |found: &Captures| found.get(0).map_or(0, |own| own.start());
        while let Some(head) = heads.next() {
            let (start, end) = (start_of(&head), heads.peek().map_or(plain.text.len(), start_of));
            if let Some(own) = annotations.get(&head[1]) {
                text += &plain.text[std::mem::replace(&mut done, end)..start];
                own.decorate(&plain.text[start..end], &mut text);
            }
        }
        Ok(Disassembled { text: text + &plain.text[done..], warnings, ..plain })
    }
}
