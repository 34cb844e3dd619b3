//! The text while it is being written.

use std::fmt::{self, Display};

use sass_encode::{Arch, Printer};
use sass_syntax::{push_name, push_string};

use super::output::Disassembled;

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

/// The eight hex digits of `value`.
#[inline]
pub fn hex_digits(value: u32) -> [u8; 8] {
    const ONES: u64 = u64::MAX / 0xff;
    let halves = (u64::from(value) | u64::from(value) << 16) & 0x0000_ffff_0000_ffff;
    let bytes = (halves | halves << 8) & 0x00ff_00ff_00ff_00ff;
    let nibbles = (bytes | bytes << 4) & (0xf * ONES);
    let letters = (nibbles + 6 * ONES) >> 4 & ONES;
    (nibbles + u64::from(b'0') * ONES + letters * u64::from(b'a' - b'9' - 1)).to_be_bytes()
}

pub struct Text {
    pub text: String,
    pub instructions: usize,
    pub unknown: usize,
    pub with_bits: usize,
    pub printer: Printer,
    row: Vec<u8>,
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
        Self {
            text: String::new(),
            instructions: 0,
            unknown: 0,
            with_bits: 0,
            printer: Printer::new(arch),
            row: Vec::new(),
        }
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

    /// A line of data. It is made as bytes, since a string checks each piece that it takes.
    pub fn row(&mut self, fill: impl FnOnce(&mut Vec<u8>)) {
        self.row.clear();
        fill(&mut self.row);
        self.text.extend([str::from_utf8(&self.row).expect("it is ASCII"), "\n"]);
    }

    pub fn hex(&mut self, bytes: &[u8]) {
        for own in bytes.chunks(HEX_BYTES_A_LINE) {
            self.row(|row| {
                row.extend(b".hex \"");
                own.iter().for_each(|&byte| row.extend(&hex_digits(byte.into())[6..]));
                row.push(b'"');
            });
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
