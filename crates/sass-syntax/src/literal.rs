//! The values of literals, and how names are spelt.

use std::fmt::Write;

use crate::error::SyntaxError;
use crate::statement::Spanned;

/// A whole number in hex, binary or decimal, with its sign.
#[inline]
pub fn integer(text: &str) -> Option<i128> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let magnitude = match digits.as_bytes() {
        // The narrower type is much quicker to read.
        [b'0', b'x', ..] if digits.len() <= 18 => u64::from_str_radix(&digits[2..], 16).map(u128::from),
        [b'0', b'x' | b'X', ..] => u128::from_str_radix(&digits[2..], 16),
        [b'0', b'b' | b'B', ..] => u128::from_str_radix(&digits[2..], 2),
        _ => digits.parse(),
    };
    let magnitude = i128::try_from(magnitude.ok()?).ok()?;
    Some(if digits.len() < text.len() { -magnitude } else { magnitude })
}

/// The bytes of a quoted string, one `char` each. It knows the escapes `\\`, `\"` and `\xNN`.
pub fn unquote(quoted: &str) -> Option<String> {
    // The replacement character stands for bytes that were lost when the file was read.
    let mut rest = quoted
        .strip_prefix('"')?
        .strip_suffix('"')
        .filter(|text| !text.contains(char::REPLACEMENT_CHARACTER))?
        .as_bytes();
    let mut bytes = String::with_capacity(rest.len());
    while let Some(&byte) = rest.split_off_first() {
        bytes.push(char::from(match byte {
            b'\\' => match *rest.split_off_first()? {
                escaped @ (b'\\' | b'"') => escaped,
                b'x' => u8::from_str_radix(std::str::from_utf8(rest.split_off(..2)?).ok()?, 16).ok()?,
                _ => return None,
            },
            plain => plain,
        }));
    }
    Some(bytes)
}

/// The inverse of [`unquote`].
pub fn push_string(out: &mut String, bytes: &str) {
    out.push('"');
    for byte in bytes.chars() {
        match byte {
            '\\' | '"' => out.extend(['\\', byte]),
            ' '..='~' => out.push(byte),
            _ => drop(write!(out, "\\x{:02x}", byte as u8)),
        }
    }
    out.push('"');
}

/// Whether a name in an expression may have this byte.
#[inline]
pub(crate) fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.')
}

/// The length of the name that `text` starts with.
#[inline]
pub(crate) fn name_length(text: &str) -> usize {
    text.bytes().take_while(|&byte| is_in_name(byte)).count()
}

/// Whether `name` is read as one without quotes.
pub(crate) fn is_bare_name(name: &str) -> bool {
    let stem = name.strip_prefix('.').unwrap_or(name);
    stem.starts_with(|c: char| c != '.' && !c.is_ascii_digit()) && stem.bytes().all(is_in_name)
}

/// Appends a name, in quotes if it needs them.
pub fn push_name(out: &mut String, name: &str) {
    if is_bare_name(name) {
        out.push_str(name);
    } else {
        push_string(out, name);
    }
}

/// The fields of `04:21:2:3:Y:c`. Scoreboards count from 0 here, and from 1 in the text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct ControlCode {
    pub descriptor: Option<u8>,
    pub wait: u8,
    pub read: Option<u8>,
    pub write: Option<u8>,
    pub yields: bool,
    pub stall: u8,
    /// Whether it ends in `*`, which leaves the yield flag to the assembler, and any stall from `stall` on.
    pub is_open: bool,
}

impl ControlCode {
    /// Reads a control code, or points at the field that is wrong.
    #[inline]
    pub fn parse(code: Spanned<&str>) -> Result<Self, SyntaxError> {
        const RULES: [&str; 6] = [
            "the descriptor is `--`, or a uniform register's number in two hex digits, up to 3f",
            "the wait mask is `--`, or two hex digits up to 3f",
            "the read barrier is `-`, or 1 to 6",
            "the write barrier is `-`, or 1 to 6",
            "the yield flag is `Y` or `-`",
            "the stall count is one hex digit, `*`, or both",
        ];
        let (mut values, mut start, mut count) = ([None; 6], code.span.start, 0);
        let digit = |byte: &u8| char::from(*byte).to_digit(16).map(|digit| digit as u8);
        let mut fault = None;
        for (index, field) in code.value.as_bytes().split(|&byte| byte == b':').enumerate() {
            let value = match (index, field) {
                (0 | 1, b"--") | (0..=4, b"-") => Some(None),
                (0 | 1, [high @ b'0'..=b'3', low]) => digit(low).map(|low| Some((high - b'0') << 4 | low)),
                (2 | 3, [scoreboard @ b'1'..=b'6']) => Some(Some(scoreboard - b'1')),
                (4, b"Y" | b"y") => Some(Some(0)),
                (5, b"*") => Some(None),
                (5, [stall] | [stall, b'*']) => digit(stall).map(Some),
                _ => None,
            };
            match value {
                Some(value) => values[index] = value,
                None => fault = fault.or(Some((start, field.len(), index))),
            }
            (start, count) = (start + field.len() + 1, count + 1);
        }
        let [descriptor, wait, read, write, yields, stall] = values;
        match fault {
            _ if count != RULES.len() => Err(SyntaxError {
                span: code.span,
                cause: format!("a control code has six fields, as in `--:04:-:3:Y:2`, and this has {count}"),
            }),
            Some((start, length, index)) => Err(SyntaxError::new(
                start,
                start + length,
                format!("this control code is out of range: {}", RULES[index]),
            )),
            None => {
                let (wait, stall, is_open) =
                    (wait.unwrap_or(0), stall.unwrap_or(0), code.value.ends_with('*'));
                Ok(Self { descriptor, wait, read, write, yields: yields.is_some(), stall, is_open })
            }
        }
    }
}
