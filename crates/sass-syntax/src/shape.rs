//! Knows an instruction by its shape: its text without the numbers of its general registers, and without its label.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::literal::{is_bare_name, is_in_name, name_length};
use crate::statement::{Expression, Node, RegisterNumbers, Statement};

const LONGEST_TEXT: usize = 128;
const MOST_SHAPES: usize = 1 << 16;
/// These stand for what is left out. No text in UTF-8 has them.
const NUMBER_HOLE: u8 = 0xff;
const LABEL_HOLE: u8 = 0xfe;

/// What stands between a control code and its `;`.
pub(crate) struct Scanned<'s> {
    pub end: usize,
    pub label: Option<Expression<'s>>,
    /// The number of its shape, if an earlier line has had that.
    pub number: Option<u32>,
    hash: u64,
}

#[derive(Default)]
pub(crate) struct Shapes {
    /// By hash, each shape's number and its start in `texts`. Of two with one hash, only the first is kept.
    known: FxHashMap<u64, (u32, u32)>,
    texts: Vec<u8>,
    latest: Vec<u8>,
}

/// The length and the value of the number that `text` starts with, if a general register could have it.
#[inline]
fn register_number(text: &[u8]) -> Option<(usize, u8)> {
    let (mut length, mut number) = (0, 0u8);
    while let digit @ b'0'..=b'9' = *text.get(length)? {
        (length, number) = (length + 1, number.checked_mul(10)?.checked_add(digit - b'0')?);
    }
    let is_whole = length > 0 && (text[length] == b'.' || !is_in_name(text[length]));
    (is_whole && number < u8::MAX).then_some((length, number))
}

/// The operand at `start`, if it is just a name, as `` `(NAME) `` is.
fn label(source: &str, start: usize) -> Option<Expression<'_>> {
    let rest = source[start..].strip_prefix("`(")?;
    let (name, after) = rest.split_at(name_length(rest));
    (is_bare_name(name) && after.starts_with(')'))
        .then(|| Expression::new(start, source.len() - after.len() + 1, Node::Name(name)))
}

impl Shapes {
    /// Reads from `start` to the next `;`, and fills `numbers`.
    #[inline]
    pub fn scan<'s>(
        &mut self,
        source: &'s str,
        start: usize,
        numbers: &mut RegisterNumbers,
    ) -> Option<Scanned<'s>> {
        let (bytes, mut at, mut own_label) = (source.as_bytes(), start, None);
        self.latest.clear();
        loop {
            let byte = *bytes.get(at)?;
            self.latest.push(byte);
            at += 1;
            match byte {
                b';' => break,
                b'R' if !is_in_name(bytes[at - 2]) => {
                    if let Some((length, number)) = register_number(&bytes[at..]) {
                        numbers.try_push(number).ok()?;
                        self.latest.push(NUMBER_HOLE);
                        at += length;
                    }
                }
                b'`' if own_label.is_none() => {
                    at = own_label.insert(label(source, at - 1)?).span.end;
                    self.latest.push(LABEL_HOLE);
                }
                // A comment may hold what looks like a register.
                b'*' | b'\r' | b'\n' => return None,
                _ if self.latest.len() > LONGEST_TEXT => return None,
                _ => {}
            }
        }
        let hash = FxBuildHasher.hash_one(&self.latest);
        let same = self.known.get(&hash).filter(|own| self.texts[own.1 as usize..].starts_with(&self.latest));
        Some(Scanned { end: at, label: own_label, number: same.map(|own| own.0), hash })
    }

    /// Gives the shape that was scanned last a number, if its statement has nothing that a shape does not show.
    pub fn add(&mut self, scanned: &Scanned, statement: &Statement) -> Option<u32> {
        let number = self.known.len();
        let is_plain = statement.span.end == scanned.end
            && statement.arguments == scanned.label.as_slice()
            && statement.annotations.is_empty();
        if !is_plain || number == MOST_SHAPES || self.known.contains_key(&scanned.hash) {
            return None;
        }
        self.known.insert(scanned.hash, (number as u32, self.texts.len() as u32));
        self.texts.extend_from_slice(&self.latest);
        Some(number as u32)
    }
}
