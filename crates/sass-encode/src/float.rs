//! Float immediates: reading decimals exactly, and both ways of printing.

use std::cmp::Ordering;
use std::fmt::Write;

use sass_isa::Kind;

/// A float's bits, and its type.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Float {
    pub(crate) kind: Kind,
    pub(crate) bits: u64,
}

/// The widths of a type's exponent and fraction.
fn format(kind: Kind) -> (u32, u32) {
    match kind {
        Kind::F16 => (5, 10),
        Kind::Bf16 => (8, 7),
        Kind::F32 => (8, 23),
        _ => (11, 52),
    }
}

/// The significant digits of a positive decimal.
fn digits(text: &str) -> String {
    let mantissa = text.split(['e', 'E']).next().unwrap_or_default();
    mantissa.replace('.', "").trim_matches('0').into()
}

impl Float {
    /// Reads `0h3c00`, `0f3f800000` or `0d3ff0000000000000`.
    pub fn from_bits_text(text: &str) -> Option<Self> {
        let (prefix, digits) = text.split_at_checked(2)?;
        let kind = match (prefix, digits.len()) {
            ("0h" | "0H", 4) => Kind::F16,
            ("0f" | "0F", 8) => Kind::F32,
            ("0d" | "0D", 16) => Kind::F64,
            _ => return None,
        };
        u64::from_str_radix(digits, 16).ok().map(|bits| Self { kind, bits })
    }

    pub(crate) fn width(self) -> u32 {
        self.kind.float_width().unwrap_or(64)
    }

    fn infinity(kind: Kind) -> u64 {
        let (exponent, fraction) = format(kind);
        ((1 << exponent) - 1) << fraction
    }

    fn is_negative(self) -> bool {
        self.bits >> (self.width() - 1) == 1
    }

    /// Its bits, if it has 32.
    pub fn single_bits(self) -> Option<u32> {
        (self.kind == Kind::F32).then_some(self.bits as u32)
    }

    /// Whether it is a NaN, whose payload nvdisasm does not print.
    pub fn is_nan(self) -> bool {
        self.value().is_nan()
    }

    /// The number that the float's bits stand for.
    pub fn value(self) -> f64 {
        match self.kind {
            Kind::F16 => half::f16::from_bits(self.bits as u16).into(),
            Kind::Bf16 => f32::from_bits((self.bits as u32) << 16).into(),
            Kind::F32 => f32::from_bits(self.bits as u32).into(),
            _ => f64::from_bits(self.bits),
        }
    }

    /// The float of this type that is nearest to `text`, or `None` if that overflows. Its field drops the low `shift` bits.
    pub(crate) fn parse(kind: Kind, shift: u8, text: &str) -> Option<Self> {
        let (exponent, fraction) = format(kind);
        let (width, infinity) = (1 + exponent + fraction, Self::infinity(kind));
        let magnitude = text.trim_start_matches(['+', '-']);
        let finite = match (magnitude, kind) {
            ("INF" | "QNAN" | "SNAN", _) => None,
            (_, Kind::F32) => Some(magnitude.parse().map_or(infinity, |value: f32| value.to_bits().into())),
            (_, Kind::F64) => Some(magnitude.parse().map_or(infinity, f64::to_bits)),
            _ => Some(Self::nearest_short(kind, magnitude)),
        };
        let negative = text.starts_with('-');
        let bits = match (finite, magnitude) {
            (Some(bits), _) if bits >= infinity => return None,
            (Some(bits), _) => bits,
            (_, "INF") => infinity,
            // The payloads that compiled code has most: the high word of a double's -INF, and all ones.
            (_, "QNAN") if kind == Kind::F32 && negative => 0x7ff0_0000,
            (_, "QNAN") if kind == Kind::F64 => infinity | 1 << (fraction - 1),
            (_, "QNAN") => (infinity | (infinity - 1)) >> shift << shift,
            _ => infinity | 1 << (fraction - 2),
        };
        Some(Self { kind, bits: bits | u64::from(negative) << (width - 1) })
    }

    /// Rounds to a 16-bit type. Going through `f64` would round twice, so a tie there is settled by the digits.
    fn nearest_short(kind: Kind, text: &str) -> u64 {
        let (wanted, infinity) = (text.parse().unwrap_or(f64::INFINITY), Self::infinity(kind));
        let value = |bits| Self { kind, bits }.value();
        let below = (0..15).rev().fold(0, |bits, bit| {
            if bits | 1 << bit < infinity && value(bits | 1 << bit) <= wanted {
                bits | 1 << bit
            } else {
                bits
            }
        });
        let step = if below + 1 == infinity {
            value(below) - value(below - 1)
        } else {
            value(below + 1) - value(below)
        };
        let middle = value(below) + step / 2.0;
        match wanted.total_cmp(&middle).then_with(|| digits(text).cmp(&digits(&format!("{middle:.150e}")))) {
            Ordering::Less => below,
            Ordering::Equal => below + below % 2,
            Ordering::Greater => below + 1,
        }
    }

    /// The shortest text that gives these bits back.
    pub fn push_native(self, out: &mut String) {
        let (value, start) = (self.value(), out.len());
        let _ = match self.width() {
            _ if value.is_infinite() => write!(out, "{}INF", if self.is_negative() { '-' } else { '+' }),
            16 if value.is_nan() => write!(out, "0h{:04x}", self.bits),
            32 if value.is_nan() => write!(out, "0f{:08x}", self.bits),
            _ if value.is_nan() => write!(out, "0d{:016x}", self.bits),
            64 => write!(out, "{value:?}"),
            _ => write!(out, "{:?}", value as f32),
        };
        if out.ends_with(".0") && &out[start..] != "-0.0" {
            out.truncate(out.len() - 2);
        }
    }

    /// C's `%.20g` below 1e9 and `%.20e` from there on. nvdisasm 12.9 widens a float first, which makes a NaN quiet.
    pub(crate) fn push_nvdisasm(self, widened: bool, out: &mut String) {
        let (value, sign) = (self.value(), if self.is_negative() { '-' } else { '+' });
        let quiet = (widened && self.kind != Kind::F64) || self.bits >> (format(self.kind).1 - 1) & 1 == 1;
        let scientific = |precision: usize| {
            let text = format!("{value:.precision$e}");
            let (mantissa, exponent) = text.split_once('e').unwrap_or_default();
            (mantissa.to_string(), exponent.parse::<i32>().unwrap_or_default())
        };
        let trimmed = |text: &str| text.trim_end_matches('0').trim_end_matches('.').to_string();
        let _ = match value.abs() {
            f64::INFINITY => write!(out, "{sign}INF "),
            _ if value.is_nan() => write!(out, "{sign}{}NAN ", if quiet { 'Q' } else { 'S' }),
            0.0 => write!(out, "{}", if self.is_negative() { "-0.0 " } else { "0" }),
            1e9.. => {
                let (mantissa, exponent) = scientific(20);
                write!(out, "{mantissa}e{exponent:+03}")
            }
            _ => match scientific(19) {
                (mantissa, exponent @ ..-4) => write!(out, "{}e{exponent:+03}", trimmed(&mantissa)),
                (_, exponent) => write!(out, "{}", trimmed(&format!("{value:.*}", (19 - exponent) as usize))),
            },
        };
    }
}
