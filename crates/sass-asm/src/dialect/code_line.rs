//! The parts of a line of code that has five fields in its control code.

use super::lines::{Fault, Line, Translation, uncommented};
use super::pattern::pattern;

pub struct Code<'a> {
    pub control: [&'a str; 5],
    pub guard: &'a str,
    /// The mnemonic and its modifiers, in upper case.
    pub head: String,
    pub operands: &'a str,
}

pub enum Statement<'a> {
    Blank,
    Label(&'a str),
    Code(Code<'a>),
}

impl<'a> Statement<'a> {
    pub fn parse(own: &mut Translation, Line { text, origin }: &'a Line) -> Result<Self, Fault> {
        let text = uncommented(text).trim();
        if let Some(label) =
            text.strip_suffix(':').filter(|label| pattern!(r"^[A-Za-z_]\w*$").is_match(label))
        {
            return Ok(Self::Label(label));
        }
        let Some(found) = pattern!(
            r"^([-\w]+):([-\w]):([-\w]):([-yY]):([-\w])\s+(@!?\w+\s+)?(\w[.\w]*)\s*([^;]*);[\s;]*([^;:]*)$"
        )
        .captures(text) else {
            let cause = "expected a label, or one instruction that ends in `;` behind a control code such as `--:-:1:-:2`";
            return if text.is_empty() { Ok(Self::Blank) } else { Err((*origin, cause.into())) };
        };
        let part = |index| found.get(index).map_or("", |own| own.as_str());
        if !part(9).is_empty() {
            own.out
                .warnings
                .push((*origin, format!("`{}` stands behind the `;`, and is passed over", part(9))));
        }
        let (control, head) = ([1, 2, 3, 4, 5].map(part), part(7).to_ascii_uppercase());
        Ok(Self::Code(Code { control, guard: part(6), head, operands: part(8).trim_end() }))
    }
}

/// That of an instruction's text with no guard.
pub fn mnemonic(text: &str) -> &str {
    text.split(['.', ' ']).next().unwrap_or_default()
}

/// Labels get a prefix, so that none is taken for a register or for the kernel.
pub fn label(name: &str) -> String {
    format!("L_{name}")
}
