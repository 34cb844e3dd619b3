//! The types that parameters and named registers are declared with.

use sass_syntax::Node;

use super::arguments::{Arguments, fit, number, word};
use crate::diagnostic::Outcome;

/// Each type with its size, which is also its alignment.
const TYPES: &[(&str, u32)] = &[
    ("u8", 1),
    ("s8", 1),
    ("b8", 1),
    ("u16", 2),
    ("s16", 2),
    ("b16", 2),
    ("f16", 2),
    ("bf16", 2),
    ("u32", 4),
    ("s32", 4),
    ("b32", 4),
    ("f32", 4),
    ("u64", 8),
    ("s64", 8),
    ("b64", 8),
    ("f64", 8),
    ("ptr", 8),
    ("b128", 16),
];

/// Reads `TYPE` or `TYPE[COUNT]`, and then an alignment if there is one. Returns the size and the alignment.
pub fn sized_type(arguments: &mut Arguments) -> Outcome<(u32, u32)> {
    let written = arguments.next("a type")?;
    let (name, count) = match &written.value {
        Node::Index(name, count) if count.len() == 1 => {
            (Node::Name(name), fit::<u32>(number(&count[0])?, count[0].span)?)
        }
        other => (other.clone(), 1),
    };
    let each = word(&sass_syntax::Spanned { span: written.span, value: name }, TYPES)?;
    let size = fit(i128::from(each) * i128::from(count), written.span)?;
    Ok((size, if arguments.is_empty() { each } else { (arguments.alignment()? as u32).max(1) }))
}
