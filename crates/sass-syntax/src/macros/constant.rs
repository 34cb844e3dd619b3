//! The value of a constant or of a macro's parameter.

use crate::evaluate::{evaluate, is_other_as_float};

/// What stands in place of a name.
#[derive(Debug, Clone)]
pub(super) struct Constant {
    /// Where the name is a whole word.
    pub word: String,
    /// Where it is pasted into one with `\`.
    pub pasted: String,
}

impl Constant {
    pub fn verbatim(text: String) -> Self {
        Self { word: text.clone(), pasted: text }
    }

    /// A whole number if the text has one as its value, and otherwise the text, such as a float or an operand.
    pub fn evaluated(text: String) -> Self {
        let Ok(number) = evaluate(&text) else { return Self::verbatim(text) };
        let word = match number {
            // A float's place refuses hex.
            _ if is_other_as_float(&text) => {
                format!("{}{:#x}", if number < 0 { "-" } else { "" }, number.unsigned_abs())
            }
            0 if text.trim() == "-0" => text,
            _ => number.to_string(),
        };
        Self { word, pasted: number.to_string() }
    }
}
