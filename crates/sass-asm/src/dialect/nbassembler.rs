//! NBAssembler's dialect, which is native but for its Python and two conventions.

use super::conventions::Conventions;
use super::lines::{Fault, Translation};
use super::pattern::pattern;

/// A source of NBAssembler's that has no script is read as native. Its header gives it away: a disassembly has `.abi` too.
pub fn native_conventions(text: &str) -> Conventions {
    let header = &text[..memchr::memmem::find(text.as_bytes(), b"\n.kernel").unwrap_or(text.len())];
    let states = |directive: &str| {
        let starts_statement = |at: usize| {
            let before = header[..at].trim_end_matches([' ', '\t', '\u{a0}', '\u{feff}']);
            before.is_empty() || before.ends_with(['\r', '\n', ';'])
        };
        memchr::memmem::find_iter(header.as_bytes(), directive).any(starts_statement)
    };
    Conventions { counts_named_registers: states(".compute_") && !states(".abi"), ..Conventions::default() }
}

pub fn translate(own: &mut Translation) -> Result<(), Fault> {
    (own.conventions.has_zero_descriptors, own.conventions.counts_named_registers) = (true, true);
    let lines = own.read_with_includes(pattern!(r#"^\s*\.include\s+"([^"]*)""#))?;
    let lines = own.replace(
        lines,
        pattern!(r"\{"),
        |_| "}".into(),
        |own, _, code, origin| match code {
            _ if origin.1.to_ascii_uppercase().contains("DEPBAR")
                && pattern!(r"^[\d,\s]*$").is_match(code) =>
            {
                Ok(format!("{{{code}}}"))
            }
            _ if code.contains('\n') => own.python(Some("out"), code, origin.0),
            _ => own.python(None, code, origin.0),
        },
    )?;
    lines.iter().for_each(|line| own.emit(&line.text, line.origin));
    Ok(())
}
