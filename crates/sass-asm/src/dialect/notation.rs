//! How other dialects write a control code.

use regex_lite::Captures;
use sass_encode::Control;
use sass_syntax::{ControlCode, Span, Spanned};

use super::pattern::pattern;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    /// `21:2:3:Y:c`, as maxas has it.
    Hexadecimal,
    /// `33:1:2:Y:c`, as turingas and Triton have it.
    Decimal,
    /// `[B0----5:R1:W2:Y:S12]`, as CuAssembler has it.
    Bracketed,
}

impl Notation {
    fn first_scoreboard(self) -> u8 {
        u8::from(self == Self::Hexadecimal)
    }

    /// The code with these fields, which are without their letters.
    pub fn read(self, [wait, read, write, yields, stall]: [&str; 5]) -> Result<Control, String> {
        let place = |(place, digit): (u8, u8)| {
            (digit == b'-' || digit == b'0' + place).then_some(u8::from(digit != b'-') << place)
        };
        let scoreboard = |text: &str| match text {
            "-" => Some(None),
            _ => text.parse::<u8>().ok()?.checked_sub(self.first_scoreboard()).map(Some),
        };
        let control = || {
            let wait = match self {
                Self::Bracketed => {
                    (0..6).zip(wait.bytes()).map(place).sum::<Option<u8>>().filter(|_| wait.len() == 6)?
                }
                _ if wait == "--" || wait == "-" => 0,
                _ => u8::from_str_radix(wait, if self == Self::Decimal { 10 } else { 16 }).ok()?,
            };
            let stall = u8::from_str_radix(stall, if self == Self::Bracketed { 10 } else { 16 }).ok()?;
            Some(Control {
                wait,
                read: scoreboard(read)?,
                write: scoreboard(write)?,
                yields: yields != "-",
                stall,
            })
        };
        let ranges = match self {
            Self::Hexadecimal => "the wait mask is hexadecimal up to 3f, and barriers go from 1 to 6",
            Self::Decimal => "the wait mask is decimal up to 63, and barriers go from 0 to 5",
            Self::Bracketed => "barriers go from 0 to 5, and the stall to 15",
        };
        control()
            .filter(|own| own.pattern().is_ok())
            .ok_or_else(|| format!("this control code is out of range: {ranges}"))
    }

    fn write(self, ControlCode { wait, read, write, yields, stall, .. }: ControlCode) -> String {
        let [read, write] =
            [read, write].map(|own| own.map_or('-', |own| char::from(b'0' + own + self.first_scoreboard())));
        let yields = if yields { 'Y' } else { '-' };
        match self {
            Self::Bracketed => {
                let place = |place: u8| if wait >> place & 1 == 1 { char::from(b'0' + place) } else { '-' };
                format!("[B{}:R{read}:W{write}:{yields}:S{stall:02}]", (0..6).map(place).collect::<String>())
            }
            _ if wait == 0 => format!("--:{read}:{write}:{yields}:{stall:x}"),
            Self::Decimal => format!("{wait:02}:{read}:{write}:{yields}:{stall:x}"),
            Self::Hexadecimal => format!("{wait:02x}:{read}:{write}:{yields}:{stall:x}"),
        }
    }

    /// A message with its native control codes and scoreboard numbers in this notation.
    pub fn respell(self, message: &str) -> String {
        let code = |found: &Captures| {
            let code = ControlCode::parse(Spanned { span: Span::default(), value: &found[0] });
            code.map_or(found[0].into(), |code| self.write(code))
        };
        let scoreboard = |found: &Captures| {
            format!("{}{}", &found[1], found[2].as_bytes()[0] - b'1' + self.first_scoreboard())
        };
        let message = pattern!(r"([-0-9a-f]{2}:){2}([-1-6]:){2}[-Y]:[0-9a-f]").replace_all(message, code);
        pattern!(r"((?:write|for|waits on) barrier )([1-6])\b").replace_all(&message, scoreboard).into()
    }
}

/// The native text of a control code.
pub fn native(control: Control) -> String {
    let mut text = String::new();
    control.push(None, &mut text);
    text
}
