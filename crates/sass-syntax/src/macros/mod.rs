//! Constants, conditions, macros, repetition and included files. They work on lines, before any statement is parsed.

mod blocks;
mod constant;
mod lines;
mod state;
mod substitute;

use std::collections::HashMap;

use crate::lexer::Token;
use crate::rewritten::{Origin, Rewritten, SourceFile};
use crate::statement::Span;
use constant::Constant;
use lines::{Lexed, Lines, MOST_WORK, Tokens, arguments};
pub use state::Preprocessor;
use state::{Fault, Loader};

/// Of includes, macros, repetitions and conditions together.
const DEEPEST_NESTING: usize = 64;
const MOST_ERRORS: usize = 50;
/// The architecture's number.
const ARCHITECTURE: &str = "__SM__";

/// Whether a text may need the [`Preprocessor`].
pub fn has_macros(source: &str) -> bool {
    [".equ", ".if", ".macro", ".rept", ".include", ".error", "__SM__"]
        .iter()
        .any(|word| memchr::memmem::find(source.as_bytes(), word.as_bytes()).is_some())
        || c_directives(source).next().is_some()
}

/// The comments that look like lines for C's preprocessor.
fn c_directives(text: &str) -> impl Iterator<Item = Span> {
    const NAMES: [&str; 9] = ["if", "ifdef", "ifndef", "elif", "else", "endif", "define", "undef", "include"];
    memchr::memchr_iter(b'#', text.as_bytes()).filter_map(|start| {
        let name = text[start + 1..].split(|letter: char| !letter.is_ascii_alphanumeric()).next()?;
        let is_first = || {
            text[..start]
                .trim_end_matches([' ', '\t', '\u{feff}'])
                .chars()
                .last()
                .is_none_or(|last| "\r\n".contains(last))
        };
        (NAMES.contains(&name) && is_first()).then_some(Span { start, end: start + 1 + name.len() })
    })
}

impl<'s, 'a> Preprocessor<'s, 'a> {
    /// One that knows these constants, and this architecture's number until the text names one.
    pub fn new(
        source: &'s str,
        constants: &[(String, String)],
        architecture: Option<u16>,
        load: Loader<'a>,
    ) -> Self {
        let known = architecture.map(|number| (ARCHITECTURE.into(), number.to_string()));
        let all = constants.iter().cloned().chain(known);
        Self {
            out: Rewritten::new(source),
            load,
            constants: all.map(|(name, text)| (name, Constant::evaluated(text))).collect(),
            unread: constants.iter().map(|own| own.0.clone()).collect::<Vec<_>>().into(),
            macros: HashMap::new(),
            included: HashMap::new(),
            expansions: (0, 0),
            depth: 0,
            work: 0,
        }
    }

    /// The expanded text.
    pub fn run(mut self) -> Rewritten<'s> {
        let lines = Lines::new(0, &self.out.files[0].text);
        self.spend(lines.0.tokens.len(), Origin::default());
        self.expand(&lines, Origin::default());
        for name in self.unread.take().into_iter().filter(|_| self.out.errors.is_empty()) {
            self.out.warnings.push((
                Origin::default(),
                format!("`-D {name}` has no effect, since the text does not use that name"),
            ));
        }
        let comments = self
            .out
            .files
            .iter()
            .enumerate()
            .flat_map(|(file, own)| c_directives(&own.text).map(move |span| Origin { file, span }));
        let cause = "`#` starts a comment, so this does nothing; the directives are `.if`, `.else`, `.endif`, `.equ` and `.include`";
        self.out.warnings.extend(comments.take(MOST_ERRORS).map(|origin| (origin, cause.into())));
        self.out
    }

    fn define(&mut self, name: String, value: Constant, origin: Origin) {
        if self.unread.get_mut().extract_if(.., |own| *own == name).count() > 0 {
            let cause =
                format!("`-D {name}` has no effect, since this sets it anew; put `.ifndef {name}` around it");
            self.out.warnings.push((origin, cause));
        }
        self.constants.insert(name, value);
    }

    fn is_over(&self) -> bool {
        self.out.is_full() || self.out.errors.len() >= MOST_ERRORS || self.work > MOST_WORK
    }

    fn spend(&mut self, work: usize, origin: Origin) {
        if self.work <= MOST_WORK && self.work + work > MOST_WORK {
            self.out.fail(origin, format!("with this, the text expands to more than {MOST_WORK} tokens"));
        }
        self.work += work;
    }

    fn expand(&mut self, lines: &Lines, origin: Origin) {
        if self.depth == DEEPEST_NESTING {
            self.out.fail(origin, format!("includes, macros, repetitions and conditions are nested more than {DEEPEST_NESTING} deep here"));
            return self.work = MOST_WORK + 1;
        }
        self.depth += 1;
        let mut rest = lines.clone();
        while let Some(line) = rest.1.next().filter(|_| !self.is_over()) {
            if let Err((origin, cause)) = self.line(line, &mut rest) {
                self.out.fail(origin, cause);
            }
        }
        self.depth -= 1;
    }

    /// Expands `body` with these constants, which hide others of their names.
    fn instance(&mut self, body: &Lines, own: Vec<(String, Constant)>, origin: Origin) {
        let hidden: Vec<_> =
            own.into_iter().map(|(name, value)| (self.constants.insert(name.clone(), value), name)).collect();
        let outer = self.expansions.1;
        self.expansions = (self.expansions.0 + 1, self.expansions.0 + 1);
        self.spend(4 + hidden.len(), origin);
        self.expand(body, origin);
        self.expansions.1 = outer;
        for (value, name) in hidden.into_iter().rev() {
            let _ = match value {
                Some(value) => self.constants.insert(name, value),
                None => self.constants.remove(&name),
            };
        }
    }

    fn holds(&self, lexed: &Lexed, line: usize) -> Result<bool, Fault> {
        let words = lexed.words(line);
        let (head, rest) = (lexed.origin(&words[..1]), &words[1..]);
        match self.out.at(head) {
            ".else" => Ok(true),
            name @ (".ifdef" | ".ifndef") => {
                Ok(self.constant(&self.name(lexed, rest, head)?).is_some() == (name == ".ifdef"))
            }
            _ if rest.is_empty() => Err((head, "expected a condition after this".into())),
            _ => Ok(self.number(lexed, rest)? != 0),
        }
    }

    fn include(&mut self, lexed: &Lexed, rest: Tokens, whole: Origin) -> Result<(), Fault> {
        let text = self.text(lexed, rest)?;
        let path = text
            .strip_prefix('"')
            .and_then(|path| path.strip_suffix('"'))
            .ok_or((whole, "expected a path in quotes".into()))?;
        let key = format!("{} {path}", lexed.file);
        if !self.included.contains_key(&key) {
            let (name, text) = (self.load)(path, self.out.files[lexed.file].name.as_deref())
                .map_err(|cause| (lexed.origin(rest), cause))?;
            let lines = Lines::new(self.out.files.len(), &text);
            self.spend(lines.0.tokens.len().max(text.len() / 16), whole);
            self.included.insert(key.clone(), lines);
            self.out.files.push(SourceFile { name: Some(name), text: text.into() });
        }
        self.expand(&self.included[&key].clone(), whole);
        Ok(())
    }

    fn call(&mut self, lexed: &Lexed, name: &str, rest: Tokens, whole: Origin) -> Result<(), Fault> {
        let ((parameters, body), given) = (self.macros[name].clone(), arguments(rest));
        if given.len() != parameters.len() {
            return Err((
                whole,
                format!(
                    "`{name}` takes {} arguments ({}), and this has {}",
                    parameters.len(),
                    parameters.join(", "),
                    given.len()
                ),
            ));
        }
        let values =
            given.into_iter().map(|tokens| self.value(lexed, tokens)).collect::<Result<Vec<_>, _>>()?;
        let outer = self.out.caller;
        self.out.caller = outer.or(Some(whole));
        self.instance(&body, parameters.into_iter().zip(values).collect(), whole);
        self.out.caller = outer;
        Ok(())
    }

    fn line(&mut self, line: usize, lines: &mut Lines) -> Result<(), Fault> {
        let (lexed, words) = (&*lines.0.clone(), lines.0.words(line));
        let (whole, head) = (lexed.origin(&words), lexed.origin(&words[..words.len().min(1)]));
        self.spend(lexed.lines[line].len() + (whole.span.end - whole.span.start) / 16, whole);
        let rest = words
            .get(
                1..words.len()
                    - usize::from(words.last().is_some_and(|last| last.0 == Some(Token::Semicolon))),
            )
            .unwrap_or_default();
        match (&*self.out.at(head).to_string(), &arguments(rest)[..]) {
            (".equ", [name, value]) if !value.is_empty() => {
                self.define(self.name(lexed, name, head)?, self.value(lexed, value)?, whole)
            }
            (".equ", _) => return Err((whole, "expected `.equ NAME, VALUE`".into())),
            (".error", _) => return Err((whole, self.text(lexed, rest)?.trim_matches('"').into())),
            (".include", _) => self.include(lexed, rest, whole)?,
            (".if" | ".ifdef" | ".ifndef", _) => {
                for (condition, arm) in self.block(line, lines, head, ".endif")? {
                    if self.holds(lexed, condition)? {
                        self.expand(&arm, head);
                        break;
                    }
                }
            }
            (".macro", _) => {
                let body = self.block(line, lines, head, ".endm")?.remove(0).1;
                let (name, parameters) = rest.split_at(rest.len().min(1));
                let parameters = arguments(parameters)
                    .into_iter()
                    .map(|tokens| self.name(lexed, tokens, head))
                    .collect::<Result<_, _>>()?;
                self.macros.insert(self.name(lexed, name, head)?, (parameters, body));
            }
            (".rept", given) => {
                let body = self.block(line, lines, head, ".endr")?.remove(0).1;
                let [count, counter @ ..] = given else {
                    return Err((whole, "expected `.rept COUNT` or `.rept COUNT, NAME`".into()));
                };
                let names =
                    counter.iter().map(|name| self.name(lexed, name, head)).collect::<Result<Vec<_>, _>>()?;
                let (count, known) = (self.number(lexed, count)?, self.out.errors.len());
                if count < 0 || names.len() > 1 {
                    return Err((whole, "expected a count of 0 or more, and then at most one name".into()));
                }
                for turn in 0..count {
                    if self.is_over() || self.out.errors.len() > known {
                        break;
                    }
                    self.instance(
                        &body,
                        names
                            .iter()
                            .map(|name| (name.clone(), Constant::verbatim(turn.to_string())))
                            .collect(),
                        whole,
                    );
                }
            }
            (name @ (".elif" | ".else" | ".endif" | ".endm" | ".endr"), _) => {
                return Err((head, format!("no block that `{name}` could belong to is open")));
            }
            (name, _) if self.macros.contains_key(name) => self.call(lexed, name, rest, whole)?,
            (name, _) => {
                if let Some(number) = name.strip_prefix(".sm_") {
                    self.constants.insert(
                        ARCHITECTURE.into(),
                        Constant::verbatim(number.trim_end_matches(['a', 'f']).into()),
                    );
                }
                let tokens = &lexed.tokens[lexed.lines[line].clone()];
                for (origin, new) in self.substituted(lexed, tokens)? {
                    match new {
                        Some(text) => self.out.put(&text, origin),
                        None => self.out.copy(origin),
                    }
                }
                if tokens.last().is_some_and(|last| last.0 != Some(Token::Newline)) {
                    self.out
                        .put("\n", Origin { span: Span { start: whole.span.end, ..whole.span }, ..whole });
                }
            }
        }
        Ok(())
    }
}
