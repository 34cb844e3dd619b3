//! The lines of a source while it is being translated.

use regex_lite::{Captures, Regex};
use sass_syntax::{Origin, Rewritten, SourceFile, Span};

use super::conventions::Conventions;
use super::script::{Interpreter, PERL, PYTHON};
use crate::options::Assembler;

const DEEPEST_INCLUDE: usize = 16;
/// Of all files and all that scripts make together.
const MOST_BYTES: usize = 32 << 20;
const MOST_LINES: usize = 1 << 20;

pub type Fault = (Origin, String);

/// A line without its end, and the line that a user wrote for it.
#[derive(Clone)]
pub struct Line {
    pub text: String,
    pub origin: Origin,
}

pub struct Translation<'s, 'a> {
    pub out: Rewritten<'s>,
    pub options: &'a Assembler,
    pub conventions: Conventions,
    pub interpreter: Option<Interpreter>,
    spent: (usize, usize),
}

impl<'s, 'a> Translation<'s, 'a> {
    pub fn new(options: &'a Assembler, source: &'s str) -> Self {
        Self {
            out: Rewritten::new(source),
            options,
            conventions: Conventions::default(),
            interpreter: None,
            spent: (0, 0),
        }
    }

    /// Counts some text against the limits.
    pub fn spend(&mut self, text: &str, origin: Origin) -> Result<(), Fault> {
        self.spent = (self.spent.0 + text.len(), self.spent.1 + 1 + text.matches(['\r', '\n']).count());
        match self.spent.0 > MOST_BYTES || self.spent.1 > MOST_LINES {
            true => Err((
                origin,
                format!(
                    "another assembler's source may have {} MiB in {MOST_LINES} lines, with all that it includes and makes",
                    MOST_BYTES >> 20
                ),
            )),
            false => Ok(()),
        }
    }

    /// The lines of a file, with plain blanks.
    pub fn read(&mut self, file: usize) -> Result<Vec<Line>, Fault> {
        let text = std::mem::take(&mut self.out.files[file].text);
        let spent = self.spend(&text, Origin { file, span: Span::default() });
        let mut start = 0;
        let lines = text
            .split_inclusive('\n')
            .filter(|_| spent.is_ok())
            .flat_map(|line| line.strip_suffix("\r\n").map_or([line, ""], |own| [own, "\r\n"]));
        let line = |whole: &str| {
            let own = whole.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            let first = start + whole.find(own).unwrap_or(0);
            start += whole.len();
            let text =
                whole.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).replace('\u{a0}', " ");
            (whole != "\r\n").then_some(Line {
                text,
                origin: Origin { file, span: Span { start: first, end: first + own.len() } },
            })
        };
        let lines = lines
            .flat_map(|line| if line == "\r\n" { vec![line] } else { line.split_inclusive('\r').collect() })
            .filter_map(line)
            .collect();
        self.out.files[file].text = text;
        spent.map(|()| lines)
    }

    /// The main text's lines. One that matches `include` stands for the file that its first group names, or for what a Python file makes.
    pub fn read_with_includes(&mut self, include: &Regex) -> Result<Vec<Line>, Fault> {
        let (mut all, mut open) = (Vec::new(), vec![self.read(0)?.into_iter()]);
        while let Some(rest) = open.last_mut() {
            let Some(line) = rest.next() else {
                open.pop();
                continue;
            };
            let Some(found) = include.captures(&line.text) else {
                all.push(line);
                continue;
            };
            if open.len() > DEEPEST_INCLUDE {
                return Err((
                    line.origin,
                    format!("included files are nested more than {DEEPEST_INCLUDE} deep here"),
                ));
            }
            let (name, text) = self.options.load(&found[1], None).map_err(|cause| (line.origin, cause))?;
            if name.ends_with(".py") {
                all.extend(
                    self.python(Some("out"), &text, line.origin)?
                        .lines()
                        .map(|text| Line { text: text.into(), ..line }),
                );
            } else {
                self.out.files.push(SourceFile { name: Some(name), text: text.into() });
                open.push(self.read(self.out.files.len() - 1)?.into_iter());
            }
        }
        Ok(all)
    }

    /// Replaces all from each match of `start` up to the `end` that belongs to it. `value` gets the match, the text between the two, and the first line's place and text.
    pub fn replace(
        &mut self,
        lines: Vec<Line>,
        start: &Regex,
        end: impl Fn(&str) -> String,
        mut value: impl FnMut(&mut Self, &str, &str, (Origin, &str)) -> Result<String, Fault>,
    ) -> Result<Vec<Line>, Fault> {
        let (mut all, mut rest) = (Vec::new(), lines.into_iter());
        while let Some(Line { mut text, origin }) = rest.next() {
            let (mut done, mut at) = (String::new(), 0);
            while let Some((opening, range)) =
                start.find_at(&text, at).map(|found| (found.as_str().to_string(), found.range()))
            {
                let (closing, mut searched) = (end(&opening).to_ascii_lowercase(), range.end);
                let close = loop {
                    let found = text.as_bytes()[searched..]
                        .windows(closing.len())
                        .position(|own| own.eq_ignore_ascii_case(closing.as_bytes()));
                    match found {
                        Some(length) => break searched + length,
                        None => searched = text.len(),
                    }
                    text.extend([
                        "\n",
                        &rest
                            .next()
                            .ok_or_else(|| (origin, format!("this `{}` has no end", opening.trim())))?
                            .text,
                    ]);
                };
                let new = value(self, &opening, &text[range.end..close], (origin, &text[at..range.start]))?;
                self.spend(&new, origin)?;
                done.extend([&text[at..range.start], &new]);
                at = close + closing.len();
            }
            done += &text[at..];
            all.extend(
                done.split('\n').map(|text| Line { text: text.trim_end_matches('\r').into(), origin }),
            );
        }
        Ok(all)
    }

    /// Takes out the blocks between `<tag>` and `</tag>`, and returns their lines without comments.
    pub fn take_block(&mut self, lines: &mut [Line], tag: &str) -> Result<Vec<Line>, Fault> {
        let (mut inside, mut open) = (Vec::new(), None);
        let (opening, closing) = (format!("<{tag}>"), format!("</{tag}>"));
        for line in lines.iter_mut() {
            let mut text = uncommented(&line.text).trim();
            if let Some(rest) = text
                .get(..opening.len())
                .filter(|own| own.eq_ignore_ascii_case(&opening))
                .map(|own| &text[own.len()..])
            {
                (open, text) = (Some(line.origin), rest);
            }
            if open.is_some() {
                let end = text.to_ascii_lowercase().strip_suffix(&closing).map(str::len);
                inside.extend(
                    Some(text[..end.unwrap_or(text.len())].trim())
                        .filter(|text| !text.is_empty())
                        .map(|text| Line { text: text.into(), ..*line }),
                );
                (open, line.text) = (open.filter(|_| end.is_none()), comment(&line.text).into());
            }
        }
        open.map_or(Ok(inside), |origin| Err((origin, format!("this has no `{closing}`"))))
    }

    /// Appends a line of native text.
    pub fn emit(&mut self, text: &str, origin: Origin) {
        self.out.put(text.trim(), origin);
        self.out.put("\n", origin);
    }

    /// Appends a line of native text, with the comment of the line that it stands for.
    pub fn emit_for(&mut self, text: &str, line: &Line) {
        self.emit(&format!("{text} {}", comment(&line.text)), line.origin);
    }

    /// Starts a function as a listing does, so that it is held to what a listing tells.
    pub fn emit_listed_function(&mut self, name: &str, origin: Origin) {
        let name: String = name
            .trim()
            .chars()
            .map(|c| if ";/".contains(c) || c.is_whitespace() { '_' } else { c })
            .collect();
        self.emit(&format!("Function : {name}"), origin);
    }

    /// Notes a fault, and goes on.
    pub fn note<T>(&mut self, outcome: Result<T, Fault>) -> Option<T> {
        outcome
            .map_err(|(origin, cause)| (self.out.errors.len() < 50).then(|| self.out.fail(origin, cause)))
            .ok()
    }

    /// `define` makes the request that sets a constant of the command line.
    fn script(
        &mut self,
        language: &str,
        command: [&str; 3],
        define: fn(&str, &str) -> String,
        request: &str,
    ) -> Result<String, String> {
        if !self.options.allows_scripts {
            return Err(format!("this is {language}, which is run only if you pass `--allow-scripts`"));
        }
        let interpreter = match &mut self.interpreter {
            Some(running) => running,
            idle => {
                let new = idle.insert(Interpreter::start(command)?);
                self.options
                    .constants
                    .iter()
                    .try_for_each(|(name, value)| new.ask(&define(name, value)).map(drop))?;
                new
            }
        };
        interpreter.ask(request)
    }

    /// The value of an expression, or that of a variable after a program.
    pub fn python(&mut self, variable: Option<&str>, code: &str, origin: Origin) -> Result<String, Fault> {
        let (command, request) =
            (["python3", "-c", PYTHON], format!("{}\n{code}", variable.unwrap_or_default()));
        self.script("Python", command, |name, value| format!("{name}\n{name} = {value}"), &request)
            .map_err(|cause| (origin, cause))
    }

    pub fn perl(&mut self, code: &str, origin: Origin) -> Result<String, Fault> {
        let define = |name: &str, value: &str| {
            format!("${name} = '{}';", value.replace('\\', "\\\\").replace('\'', "\\'"))
        };
        self.script("Perl", ["perl", "-e", PERL], define, &format!("{code}\n"))
            .map_err(|cause| (origin, cause))
    }
}

pub fn uncommented(line: &str) -> &str {
    &line[..line.find('#').into_iter().chain(line.find("//")).min().unwrap_or(line.len())]
}

fn comment(line: &str) -> &str {
    &line[uncommented(line).len()..]
}

/// `text` with each match replaced, unless that fails.
pub fn try_replace<E>(
    pattern: &Regex,
    text: &str,
    mut new: impl FnMut(&Captures) -> Result<String, E>,
) -> Result<String, E> {
    let (mut out, mut at) = (String::new(), 0);
    for found in pattern.captures_iter(text) {
        let range = found.get(0).map_or(0..0, |whole| whole.range());
        out.extend([&text[std::mem::replace(&mut at, range.end)..range.start], &new(&found)?]);
    }
    Ok(out + &text[at..])
}
