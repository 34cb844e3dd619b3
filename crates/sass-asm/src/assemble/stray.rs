//! Recognises text that is not SASS at all, for which the parser's complaints would be of no help.

use sass_encode::Symbol;
use sass_syntax::Span;

use super::operands::symbol;
use crate::diagnostic::Problem;
use crate::diagnostic_code::DiagnosticCode;

/// How some line of another language starts, what that language is, and what to do.
const LANGUAGES: [(&[&str], &str, &str); 6] = [
    (
        &["MZ\u{fffd}\0", "MZx\0"],
        "a Windows program or DLL",
        "`cuobjdump -xelf all` takes its cubins out, which `sass-asm disasm` turns into source",
    ),
    (
        &[".endentry"],
        "cubit's source",
        "build it with cubit, and `sass-asm disasm` turns that cubin into source",
    ),
    (&["\x7fELF", "P\u{fffd}U"], "a binary file", "`sass-asm disasm` turns a cubin into source"),
    (
        &[".version ", ".visible .entry", ".address_size", ".entry "],
        "PTX",
        "ptxas compiles it to a cubin, which `sass-asm disasm` turns into source",
    ),
    (
        &["__global__", "__device__", "extern \"C\"", "template <", "template<"],
        "CUDA C++",
        "`nvcc -cubin` compiles it, and `sass-asm disasm` turns that into source",
    ),
    (&["<!DOCTYPE", "<!doctype", "<html"], "a web page", "save the raw file, and not the page that shows it"),
];

/// Whether a line has nothing of a statement.
fn is_prose(line: &str) -> bool {
    let first = line.split(|c: char| c.is_whitespace() || c == '.').next().unwrap_or_default();
    let name = symbol(first);
    let is_mnemonic = name != Symbol::UNKNOWN
        && sass_encode::Arch::all().any(|arch| !sass_encode::forms(arch, name).is_empty());
    !line.starts_with(['.', '@'])
        && !line.contains([';', '\\'])
        && !line.contains("/*")
        && !line.contains("(*")
        && first.matches(':').count() < 2
        && !is_mnemonic
        && !first.ends_with(':')
}

/// `errors`, or a better account of them.
pub fn explain(text: &str, mut errors: Vec<Problem>) -> Vec<Problem> {
    let span_of = |line: &str| {
        let start = line.as_ptr() as usize - text.as_ptr() as usize;
        Span { start, end: start + line.len() }
    };
    let trimmed = |line| str::trim_matches(line, |c: char| c.is_whitespace() || c == '\u{feff}');
    let Some((first, is_syntax)) = errors
        .iter()
        .filter_map(|error| Some((error.span?.start, error.code == DiagnosticCode::Syntax)))
        .min()
    else {
        return errors;
    };
    let line_at = |at: usize| {
        trimmed(
            text[text[..at].rfind(['\r', '\n']).map_or(0, |end| end + 1)..]
                .split(['\r', '\n'])
                .next()
                .unwrap_or_default(),
        )
    };
    let faulty = errors.iter().filter_map(|error| Some(line_at(error.span?.start)));
    let language =
        |line: &str| LANGUAGES.iter().find(|row| row.0.iter().any(|start| line.starts_with(start)));
    if let Some((line, (_, name, help))) =
        faulty.filter_map(|line| Some((line, language(line)?))).next().map(|(line, own)| {
            // cubit starts a kernel as PTX does.
            (line, if line.starts_with(".entry") && text.contains(".endentry") { &LANGUAGES[1] } else { own })
        })
    {
        return vec![
            Problem::new(
                span_of(&line[..line.find(['\0', '\u{fffd}']).unwrap_or(line.len())]),
                format!("this is {name}, and not SASS"),
            )
            .code(DiagnosticCode::Syntax)
            .help(help.to_string()),
        ];
    }
    if line_at(first).contains('\x1b') {
        let problem = Problem::new(span_of(line_at(first)), "this line has a terminal's colour codes");
        return vec![
            problem.code(DiagnosticCode::Syntax).help("save the text with colours turned off".to_string()),
        ];
    }
    let stray = Some(line_at(first)).filter(|line| is_syntax && !line.is_empty() && is_prose(line));
    if let Some(line) = stray {
        let help = "if the text was copied from a web page, cut that page's header and footer; a comment starts with `#`";
        errors = vec![
            Problem::new(span_of(line), "this line is not SASS: it is no instruction, label or directive")
                .code(DiagnosticCode::Syntax)
                .help(help.to_string()),
        ];
    }
    errors
}
