//! Tells from a text whose dialect it is in.

use sass_encode::Arch;
use sass_syntax::Span;

use super::pasted::is_pasted;
use crate::options::Dialect;

/// How a line starts in the sources of just one assembler, in lower case.
const SIGNS: [(&str, Dialect); 14] = [
    (".__elf_", Dialect::CuAssembler),
    ("[b", Dialect::CuAssembler),
    ("[----:b", Dialect::CuAssembler),
    ("[r", Dialect::CuAssembler),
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
    let (mut has_kernel_comment, mut has_function_line, mut doubtful, mut start) = (false, false, None, 0);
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
        has_function_line |= starts("Function:");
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
        (None, _) if is_pasted(source) => Ok(Dialect::Pasted),
 (None, _) => Ok(if has_python(source) { Dialect::NbAssembler } else { Dialect::Native }),
 _ if has_function_line => Ok(Dialect::Triton),
        _ if has_kernel_comment => Ok(Dialect::Maxas),
        (_, Some(is_old)) => Ok(if is_old { Dialect::Maxas } else { Dialect::Turingas }),
        (Some(span), None) => Err((
            span,
            "this could be maxas's or turingas's, whose control codes look alike and mean different things: pass `--dialect maxas` or `--dialect turingas`".into(),
        )),
    }
}
