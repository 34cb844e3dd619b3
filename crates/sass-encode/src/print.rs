//! Spells an instruction. It pushes characters, which is several times as fast as `write!`.

use sass_isa::File;

use crate::access::Access;
use crate::arch::Arch;
use crate::control::Control;
use crate::instruction::{Instruction, Part, Register};

/// How instructions are spelt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Syntax {
    /// Source text, which assembles to the same bits.
    #[default]
    Native,
    /// What `nvdisasm -b` prints, which leaves some bits out.
    Nvdisasm,
}

#[inline]
fn digit(value: u8) -> char {
    char::from(b"0123456789abcdef"[usize::from(value & 0xf)] & 0x7f)
}

/// Appends `number` as `0x1f` or `-0x1f`.
pub fn push_hex(out: &mut String, number: i128) {
    out.push_str(if number < 0 { "-0x" } else { "0x" });
    let magnitude = number.unsigned_abs();
    (0..=(magnitude | 1).ilog2() / 4)
        .rev()
        .for_each(|place| out.push(digit((magnitude >> (4 * place)) as u8)));
}

/// Appends `number` in decimal.
#[inline]
pub fn push_decimal(out: &mut String, number: usize) {
    if number >= 100 {
        push_decimal(out, number / 100);
    }
    if number >= 10 {
        out.push(digit((number / 10 % 10) as u8));
    }
    out.push(digit((number % 10) as u8));
}

impl Register {
    /// Appends its name.
    #[inline]
    pub fn push(self, out: &mut String) {
        if matches!(self.file, File::UR | File::UP) {
            out.push('U');
        }
        let (letter, zero) = match self.file {
            File::R | File::UR => ('R', 'Z'),
            File::P | File::UP => ('P', 'T'),
            File::B => ('B', 'Z'),
            File::CC => return out.push_str("CC"),
        };
        out.push(letter);
        if self.number == Self::ZERO { out.push(zero) } else { push_decimal(out, self.number.into()) }
    }
}

impl Control {
    /// Appends `04:21:2:3:Y:c`.
    pub fn push(self, descriptor: Option<u8>, out: &mut String) {
        out.extend(self.text(descriptor).map(char::from));
    }

    #[inline]
    pub(crate) fn text(self, descriptor: Option<u8>) -> [u8; 13] {
        let pair = |own: Option<u8>| own.map_or(*b"--", |own| [digit(own >> 4) as u8, digit(own) as u8]);
        let ([a, b], [c, d]) = (pair(descriptor), pair(Some(self.wait).filter(|&wait| wait != 0)));
        let [read, write] = [self.read, self.write].map(|own| b"1234567-"[usize::from(own.unwrap_or(7) & 7)]);
        let yields = if self.yields { b'Y' } else { b'-' };
        [a, b, b':', c, d, b':', read, b':', write, b':', yields, b':', digit(self.stall) as u8]
    }
}

impl Instruction<'_> {
    /// Appends the guard, the mnemonic and the operands, and in native text `.batch` and `.bits`.
    pub fn push(&self, arch: Arch, syntax: Syntax, out: &mut String) {
        if let Some(guard) = self.guard {
            out.push_str(if guard.negated { "@!" } else { "@" });
            guard.predicate.push(out);
            out.push(' ');
        }
        out.push_str(self.mnemonic.text());
        let (mut first, mut absolute, mut has_term) = (true, false, false);
        for part in &self.parts {
            let is_term = !matches!(
                part,
                Part::Operand { .. }
                    | Part::Name(_)
                    | Part::Suffix(_)
                    | Part::Open
                    | Part::Close
                    | Part::AbsEnd
                    | Part::Blank
            );
            if is_term && std::mem::replace(&mut has_term, true) {
                out.push('+');
            }
            match *part {
                Part::Operand { signs, spaced } => {
                    if !first && !spaced {
                        out.push(',');
                    }
                    // nvdisasm prints `CCTL.QRY1[R1]`.
                    if !first || syntax == Syntax::Native || !out.ends_with(".QRY1") {
                        out.push(' ');
                    }
                    if signs != [false; 4] {
                        out.extend(
                            ['!', '~', '-', '|']
                                .into_iter()
                                .zip(signs)
                                .filter(|sign| sign.1)
                                .map(|sign| sign.0),
                        );
                    }
                    (first, absolute, has_term) = (false, signs[3], false);
                }
                Part::Name(name) => out.push_str(name.text()),
                Part::Suffix(name) => {
                    out.push('.');
                    out.push_str(name.text());
                }
                Part::Register(register) => register.push(out),
                Part::Integer(number, _) => push_hex(out, number),
                Part::Decimal(text) | Part::Symbolic(text) => out.push_str(text),
                Part::Float(float) if syntax == Syntax::Native => float.push_native(out),
                Part::Float(float) => float.push_nvdisasm(arch.number() < 75, out),
                Part::Set(members) => {
                    let members: Vec<String> = (0..64)
                        .rev()
                        .filter(|bit| members >> bit & 1 == 1)
                        .map(|bit| bit.to_string())
                        .collect();
                    out.extend(["{", &members.join(","), "}"]);
                }
                Part::Open => {
                    has_term = false;
                    out.push('[');
                }
                Part::Close => out.push(']'),
                Part::AbsEnd if absolute => out.push('|'),
                Part::AbsEnd => {}
                Part::Blank => out.push(' '),
            }
        }
        if syntax == Syntax::Native && self.batch != 0 {
            out.push_str(&format!(" .batch({})", self.batch));
        }
        if syntax == Syntax::Native && self.bits.mask != 0 {
            match self.name_of_bits() {
                Some(name) => out.extend([" .", name]),
                None => out.push_str(&format!(" .bits({:#x}={:#x})", self.bits.mask, self.bits.value)),
            }
        }
    }
}

impl std::fmt::Display for Register {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut name = String::new();
        self.push(&mut name);
        out.write_str(&name)
    }
}

impl std::fmt::Display for Access {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.count {
            1 => write!(out, "{}", self.register),
            count => write!(
                out,
                "{}-{}",
                self.register,
                Register { number: self.register.number + u16::from(count) - 1, ..self.register }
            ),
        }
    }
}
