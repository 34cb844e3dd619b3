//! The text while it is being written.

use std::fmt::{self, Display};

use sass_encode::Memo;
use sass_syntax::{push_name, push_string};

use super::Disassembled;

/// Appends a formatted line.
macro_rules! line {
    ($out:expr, $($format:tt)*) => {{
        let _ = std::fmt::Write::write_fmt(&mut $out.text, format_args!($($format)*));
        $out.text.push('\n');
    }};
}
pub(super) use line;

const LINE_WIDTH: usize = 120;
const HEX_BYTES_A_LINE: usize = 48;

#[derive(Default)]
pub struct Text {
    pub text: String,
    pub instructions: usize,
    pub unknown: usize,
    pub with_bits: usize,
    /// Where the text has each word already.
    pub printed: Memo<Option<Printed>>,
}

/// An instruction's text after its control code.
#[derive(Clone, Copy)]
pub struct Printed {
    pub start: u32,
    pub length: u8,
    pub descriptor: Option<u8>,
}

impl Text {
    pub fn new(input_size: usize) -> Self {
        Self { text: String::with_capacity(4 * input_size), ..Self::default() }
    }

    /// Prints each item, in order. `instructions` says how much work one is.
    pub fn in_parallel<T: Sync>(
        &mut self,
        items: &[T],
        instructions: impl Fn(&T) -> usize + Sync,
        print: impl Fn(&mut Self, &T) + Sync,
    ) {
        let printed = |run: &[T]| {
            let mut out = Self::new(16 * run.iter().map(&instructions).sum::<usize>());
            run.iter().for_each(|item| print(&mut out, item));
            out
        };
        for more in crate::parallel::map_runs(items, &instructions, printed) {
            self.text.push_str(&more.text);
            self.instructions += more.instructions;
            self.unknown += more.unknown;
            self.with_bits += more.with_bits;
        }
    }

    pub fn finish(self) -> Disassembled {
        let Self { text, instructions, unknown, with_bits, .. } = self;
        Disassembled { text, instructions, unknown, with_bits, warnings: Vec::new() }
    }

    /// `.directive a, b, c`, over as many lines as it takes.
    pub fn list(&mut self, directive: &str, items: impl IntoIterator<Item = String>) {
        let mut line_start = None;
        for item in items {
            match line_start {
                Some(start) if self.text.len() - start + item.len() < LINE_WIDTH => self.text.push_str(", "),
                _ => {
                    self.text.extend(line_start.map(|_| '\n'));
                    line_start = Some(self.text.len());
                    self.text.extend([".", directive, " "]);
                }
            }
            self.text.push_str(&item);
        }
        self.text.extend(line_start.map(|_| '\n'));
    }

    #[inline]
    pub fn push_digits(&mut self, value: u64, count: u32) {
        (0..count).rev().for_each(|place| {
            self.text.push(char::from(b"0123456789abcdef"[(value >> (4 * place)) as usize & 0xf] & 0x7f))
        });
    }

    pub fn hex(&mut self, bytes: &[u8]) {
        for row in bytes.chunks(HEX_BYTES_A_LINE) {
            self.text.push_str(".hex \"");
            row.iter().for_each(|&byte| self.push_digits(byte.into(), 2));
            self.text.push_str("\"\n");
        }
    }
}

/// A name, in quotes if it needs them.
pub struct Name<'a>(pub &'a str);

/// A string in quotes.
pub struct Quoted<'a>(pub &'a str);

/// `+0x10` or `-0x10`, or nothing for 0.
pub struct Addend(pub i64);

fn spelt(push: fn(&mut String, &str), name: &str, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut text = String::new();
    push(&mut text, name);
    out.write_str(&text)
}

impl Display for Name<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        spelt(push_name, self.0, out)
    }
}

impl Display for Quoted<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        spelt(push_string, self.0, out)
    }
}

impl Display for Addend {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => Ok(()),
            addend => write!(out, "{}{:#x}", if addend < 0 { '-' } else { '+' }, addend.unsigned_abs()),
        }
    }
}

pub fn joined(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
