//! The text while it is being written.

use std::fmt::{self, Display};

use sass_encode::{Arch, Printer};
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

const USUAL_LINE: usize = 64;
const LINE_WIDTH: usize = 120;
const HEX_BYTES_A_LINE: usize = 48;

/// `000102…ff`
static HEX_PAIRS: &str = {
    const BYTES: [u8; 512] = {
        let (mut bytes, mut at) = ([0; 512], 0);
        while at < 512 {
            bytes[at] = b"0123456789abcdef"[if at % 2 == 0 { at / 32 } else { at / 2 % 16 }];
            at += 1;
        }
        bytes
    };
    if let Ok(text) = std::str::from_utf8(&BYTES) { text } else { unreachable!() }
};

pub struct Text {
    pub text: String,
    pub instructions: usize,
    pub unknown: usize,
    pub with_bits: usize,
    pub printer: Printer,
}

/// Something to print, after the number of instructions that would take as long.
pub type Job<'a> = (usize, Box<dyn Fn(&mut Text) + Sync + 'a>);

pub fn job<'a>(instructions: usize, print: impl Fn(&mut Text) + Sync + 'a) -> Job<'a> {
    (instructions, Box::new(print))
}

/// Hands `take` the text of all jobs, in order. Returns their counts.
pub fn print(arch: Arch, jobs: &[Job], take: &mut dyn FnMut(&str)) -> Disassembled {
    let work = |out: &mut Text, run: &[Job]| {
        out.text.reserve(USUAL_LINE * run.iter().map(|job| job.0).sum::<usize>());
        run.iter().for_each(|job| job.1(out));
        (
            std::mem::take(&mut out.text),
            [&mut out.instructions, &mut out.unknown, &mut out.with_bits].map(std::mem::take),
        )
    };
    let mut total = Disassembled::default();
    crate::parallel::for_each_run(
        jobs,
        |job| job.0,
        || Text::new(arch),
        work,
        |(text, [instructions, unknown, with_bits])| {
            take(&text);
            total.instructions += instructions;
            total.unknown += unknown;
            total.with_bits += with_bits;
        },
    );
    total
}

impl Text {
    pub fn new(arch: Arch) -> Self {
        Self { text: String::new(), instructions: 0, unknown: 0, with_bits: 0, printer: Printer::new(arch) }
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

    /// The last `count` hex digits of `value`, which are at most 8.
    #[inline]
    pub fn push_digits(&mut self, value: u32, count: usize) {
        let end = self.text.len() + count;
        // Pieces of a fixed length are copied with no call.
        for byte in (value << (32 - 4 * count)).to_be_bytes().into_iter().take(count.div_ceil(2)) {
            self.text.push_str(&HEX_PAIRS[2 * usize::from(byte)..][..2]);
        }
        self.text.truncate(end);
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
