//! Turns the encoder's facts into a diagnostic with a place and a way out.

use regex_lite::Regex;
use sass_encode::{Arch, EncodeError, Expected, Fault, Instruction, Part, Register, Symbol, push_hex};
use sass_syntax::{Element, Span, Spanned, Statement};

use crate::diagnostic::Problem;

const MOST_ALTERNATIVES: usize = 12;
const MOST_FORMS: usize = 3;

fn hex(number: i128) -> String {
    let mut text = String::new();
    push_hex(&mut text, number);
    text
}

/// `spans` has the span of each part of `instruction`.
#[cold]
pub fn explain(
    arch: Arch,
    error: EncodeError,
    statement: &Statement,
    instruction: &Instruction,
    spans: &[Span],
) -> Problem {
    // An operand with no sign has no text of its own, so the part after it is shown.
    let shown = error.part.map(|part| (part..spans.len()).find(|&part| spans[part].start < spans[part].end));
    let control = statement.control.map_or(statement.head.span, |code| code.span);
    let span = match (shown, &error.fault) {
        (Some(Some(part)), _) => spans[part],
        (Some(None), _) => Span { start: statement.span.end - 1, end: statement.span.end },
        (_, Fault::Guard { .. } | Fault::NoSuchGuard { .. }) => {
            statement.guard.map_or(statement.head.span, |guard| guard.predicate.span)
        }
        (
            _,
            Fault::ControlOutOfRange
            | Fault::NoScoreboard { .. }
            | Fault::NoWait
            | Fault::StallNeedsYield { .. }
            | Fault::Descriptor,
        ) => control,
        _ => statement.head.span,
    };
    let problem = Problem::new(span, error.to_string());
    match error.fault {
        Fault::UnknownMnemonic => {
            let name = statement.head.value;
            Problem::new(span, format!("`{name}` is no instruction"))
                .suggest(name, sass_encode::mnemonics(arch).into_iter().map(|row| row.0))
        }
        Fault::NoSuchForm { mnemonic, expected } => no_such_form(
            arch,
            mnemonic,
            &expected,
            statement,
            error.part.and_then(|part| instruction.parts.get(part)),
            span,
        ),
        Fault::Misaligned { align, below, .. } => {
            problem.help(format!("the nearest are {} and {}", hex(below), hex(below + i128::from(align))))
        }
        Fault::HexFloat { width } | Fault::FloatWidth { width } => {
            let example = match width {
                16 => "0h3c00",
                32 => "0f3f800000",
                _ => "0d3ff0000000000000",
            };
            problem.help(format!("write it in decimal, or give its bits as in `{example}`"))
        }
        Fault::InexactFloat { nearest, .. } => {
            let mut help = String::from("the nearest that it holds is ");
            nearest.push_native(&mut help);
            problem.help(help)
        }
        Fault::FalseAlias { alias } => problem.help(format!("leave `.{alias}` out: it changes no bit")),
        Fault::ReuseWithYield => problem.help("write `-` in place of `Y`, or leave `.reuse` out".to_string()),
        _ => problem,
    }
}

/// The forms whose operands are most like those written, a line each.
fn nearest_forms(arch: Arch, mnemonic: &str, statement: &Statement) -> String {
    let kind = |element: &Spanned<Element>| match element.value {
        Element::Operand(_) => ", ".into(),
        Element::Word(name) => Register::parse(&name.to_ascii_uppercase())
            .map_or(name.split('_').next().unwrap_or(name).into(), |own| format!("{:?}n", own.file)),
        Element::Number(_) | Element::Expression(_) => "imm".into(),
        Element::Open => "[".into(),
        Element::Close => "]".into(),
        Element::Suffix(_) => String::new(),
    };
    let written: String = statement.elements.iter().take(64).map(kind).collect();
    let decoration = Regex::new(r"\{[-!~|]\}|\{\.[^{}]*\}|\(\.[^()]*\)").expect("a valid pattern");
    let operands = |form: &String| {
        decoration.replace_all(form, "").split_once(' ').map_or(String::new(), |pair| pair.1.into())
    };
    let mut forms: Vec<String> =
        sass_encode::forms(arch, Symbol::new(mnemonic)).iter().map(operands).collect();
    forms.sort_by_cached_key(|form| (strsim::levenshtein(&written, &format!(", {form}")), form.clone()));
    forms.dedup();
    let lines: String =
        forms.iter().take(MOST_FORMS).map(|form| format!("\n    {mnemonic} {form}")).collect();
    format!("\nthe nearest forms are{lines}")
}

fn no_such_form(
    arch: Arch,
    mnemonic: &str,
    expected: &[Expected],
    statement: &Statement,
    part: Option<&Part>,
    span: Span,
) -> Problem {
    let written = statement.elements.iter().find(|element| element.span == span).map(|element| element.value);
    let mut alternatives: Vec<String> = expected.iter().map(Expected::to_string).collect();
    if alternatives.len() > MOST_ALTERNATIVES {
        alternatives.splice(MOST_ALTERNATIVES.., ["…".into()]);
    }
    let forms = if matches!(part, Some(Part::Suffix(_))) {
        String::new()
    } else {
        nearest_forms(arch, mnemonic, statement)
    };
    let help = format!(
        "expected {}{forms}\n`sass-asm explain --arch {arch} {mnemonic}` lists all forms",
        alternatives.join(", ")
    );
    let names = |wanted: fn(&Expected) -> Option<&'static str>| expected.iter().filter_map(wanted);
    match (written, part) {
        (Some(Element::Suffix(name)), Some(Part::Suffix(_))) => {
            Problem::new(span, format!("`{mnemonic}` has no modifier `.{name}` here")).help(help).suggest(
                name,
                names(|next| if let Expected::Modifier(name) = next { Some(name) } else { None }),
            )
        }
        (Some(Element::Word(name)), Some(Part::Name(_))) => {
            Problem::new(span, format!("`{name}` is no register or name that `{mnemonic}` takes here"))
                .help(help)
                .suggest(name, names(|next| if let Expected::Name(name) = next { Some(name) } else { None }))
        }
        (_, None) => Problem::new(span, format!("`{mnemonic}` needs more than this")).help(help),
        _ => Problem::new(span, format!("no form of `{mnemonic}` has this here")).help(help),
    }
}
