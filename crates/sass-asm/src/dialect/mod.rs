//! Readers of other assemblers' sources. Each translates line by line into the native dialect.

mod cuasm;
mod lines;
mod mapping;
mod maxas;
mod pattern;
mod script;
mod shell;
mod turingas;

use sass_encode::Arch;
use sass_syntax::{Rewritten, Span};

use crate::options::{Assembler, Dialect};
use lines::{Fault, Translation};
use pattern::pattern;
pub use shell::Shell;

/// How a line starts in the sources of just one assembler, in lower case.
const SIGNS: [(&str, Dialect); 12] = [
    (".__elf_", Dialect::CuAssembler),
    ("[b", Dialect::CuAssembler),
    ("<register_mapping>", Dialect::Maxas),
    ("<constant_mapping>", Dialect::Maxas),
    ("<schedule_block>", Dialect::Maxas),
    ("<include ", Dialect::Maxas),
    ("[-", Dialect::Maxas),
    ("[+", Dialect::Maxas),
    ("<params>", Dialect::Turingas),
    ("<regs>", Dialect::Turingas),
    ("<consts>", Dialect::Turingas),
    ("<smem>", Dialect::Turingas),
];

/// Whether braces hold something else than a set of scoreboards or a pair that issues together.
fn has_python(source: &str) -> bool {
    let is_script = |at: usize| {
        let before = &source[source[..at].rfind(['\r', '\n']).map_or(0, |end| end + 1)..at];
        let after = source[at + 1..].split(['\r', '\n', '}']).next().unwrap_or_default();
        let is_pair = after.trim_start().starts_with(|c: char| c.is_ascii_alphabetic() || c == '@')
            && after.contains(';');
        !(is_pair
            || before.contains(['#', '"'])
            || before.contains("//")
            || before.to_ascii_uppercase().contains("DEPBAR"))
    };
    let finds = |text: &str| memchr::memmem::find(source.as_bytes(), text.as_bytes()).is_some();
    (memchr::memchr_iter(b'{', source.as_bytes()).take(4096).any(is_script)
        || finds(".py\"") && finds(".include"))
        && finds(".sm_")
}

/// Looks at the lines up to the first with a control code.
pub fn recognise(source: &str, arch: Option<Arch>) -> Result<Dialect, (Span, String)> {
    let (mut has_kernel_comment, mut doubtful, mut start) = (false, None, 0);
    for whole in source.split_inclusive(['\r', '\n']) {
        let line = whole.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        start += whole.len();
        let starts = |sign: &str| {
            line.as_bytes().get(..sign.len()).is_some_and(|own| own.eq_ignore_ascii_case(sign.as_bytes()))
        };
        if let Some(row) = SIGNS.iter().find(|row| starts(row.0)) {
            return Ok(row.1);
        }
        has_kernel_comment |= starts("# Kernel:");
        let code = line.split(char::is_whitespace).next().unwrap_or_default();
        let fields = if code.bytes().all(|byte| byte.is_ascii_alphanumeric() || b":-".contains(&byte)) {
            code.split(':').count()
        } else {
            0
        };
        if fields == 5 || starts("<CODE>") {
            doubtful =
                doubtful.or(Some(Span { start: start - line.len(), end: start - line.len() + code.len() }));
        }
        if fields >= 5 || starts(".kernel") || starts(".sm_") || starts("/*0") {
            break;
        }
    }
    match (doubtful, arch.map(Arch::is_grouped)) {
        (None, _) => Ok(if has_python(source) { Dialect::NbAssembler } else { Dialect::Native }),
        _ if has_kernel_comment => Ok(Dialect::Maxas),
        (_, Some(is_old)) => Ok(if is_old { Dialect::Maxas } else { Dialect::Turingas }),
        (Some(span), None) => Err((
            span,
            "this could be maxas's or turingas's, whose control codes look alike and mean different things: pass `--dialect maxas` or `--dialect turingas`".into(),
        )),
    }
}

/// NBAssembler's source is native but for its Python.
fn nbassembler(own: &mut Translation) -> Result<(), Fault> {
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

pub fn translate<'s>(
    options: &Assembler,
    dialect: Dialect,
    source: &'s str,
) -> (Rewritten<'s>, Option<Shell>) {
    let mut own = Translation::new(options, source);
    let outcome = match dialect {
        Dialect::CuAssembler => cuasm::translate(&mut own).map(Some),
        Dialect::Maxas => maxas::translate(&mut own).map(|()| None),
        Dialect::Turingas => turingas::translate(&mut own).map(|()| None),
        Dialect::Native | Dialect::NbAssembler => nbassembler(&mut own).map(|()| None),
    };
    let shell = outcome.unwrap_or_else(|(origin, cause)| {
        own.out.fail(origin, cause);
        None
    });
    (own.out, shell)
}
