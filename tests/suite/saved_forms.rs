//! A file as people save it gives the same cubin as the clean one.

use crate::dialects::case;
use crate::{arch, assert_none, errors, fragment, listing};

/// The mnemonic and the registers of each instruction in lower case.
fn lower_case(text: &str) -> String {
    let is_lowered = |word: &str| {
        ["MOV", "UMOV", "LDG", "EXIT", "IMAD", "E", "RZ", "PT"].contains(&word)
            || word
                .trim_start_matches('U')
                .strip_prefix(['R', 'P'])
                .is_some_and(|rest| rest.parse::<u8>().is_ok())
    };
    let word = |word: &str| {
        if is_lowered(word.trim_end_matches(|c: char| !c.is_alphanumeric())) {
            word.to_lowercase()
        } else {
            word.into()
        }
    };
    text.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_').map(word).collect()
}

fn forms(text: &str) -> [(&'static str, String); 9] {
    [
        ("CRLF", text.replace('\n', "\r\n")),
        ("CR", text.replace('\n', "\r")),
        ("a byte-order mark", format!("\u{feff}{text}")),
        ("tabs", text.replace(' ', "\t")),
        ("no-break spaces", text.replace(' ', "\u{a0}")),
        ("no last newline", text.trim_end().into()),
        ("no indentation", text.lines().flat_map(|line| [line.trim(), "\n"]).collect()),
        ("lower case", lower_case(text)),
        (
            "numbered lines",
            text.lines().zip(1..).map(|(line, number)| format!("{number:3}. {line}\n")).collect(),
        ),
    ]
}

#[test]
fn each_form_of_a_source_and_of_a_listing_gives_the_same_cubin() {
    let tutorial = include_str!("../../examples/tutorial/reduce.s");
    let texts = [
        include_str!("../../examples/tally.s").into(),
        format!(".sm_90\n{tutorial}"),
        listing("plain.12.9.sm_86"),
        listing("calls.12.9.sm_60"),
        case("maxas-sm61.sass"),
        case("turingas-sm75.sass"),
        case("cuassembler-sm86.cuasm"),
    ];
    let mut faults = Vec::new();
    for (index, text) in texts.iter().enumerate() {
        for (name, form) in forms(text) {
            let outcome = crate::fragments().assemble(&form).map(|own| own.bytes);
            faults.extend((outcome != Ok(fragment(text))).then(|| {
                format!(
                    "text {index} with {name}: {:.300}",
                    outcome.err().map_or("differs".into(), |error| error.to_string())
                )
            }));
        }
    }
    assert_none(faults);
}

#[test]
fn hex_between_no_break_spaces_is_no_comment() {
    let (text, converted) =
        (listing("plain.12.9.sm_86"), |text: &str| crate::fragments().convert(text).unwrap().text);
    assert_eq!(converted(&text.replace(' ', "\u{a0}")), converted(&text));
}

#[test]
fn lines_may_be_joined() {
    let (source, listing) = (include_str!("../../examples/tally.s"), listing("plain.12.9.sm_86"));
    assert_eq!(
        fragment(&source.replace(";\n    --", "; --").replace("L_end:\n", "L_end: /* on\ntwo lines */")),
        fragment(source)
    );
    assert_eq!(fragment(&listing.replace('\n', " ")), fragment(&listing));
}

#[test]
fn of_several_images_the_architecture_chooses() {
    let names = [(50, "plain.12.9.sm_50"), (86, "plain.12.9.sm_86"), (90, "plain.12.9.sm_90")];
    let all: String = names
        .iter()
        .map(|row| format!("Fatbin elf code:\n================\narch = sm_{}\n{}", row.0, listing(row.1)))
        .collect();
    assert!(errors(&all).contains("`--arch`"));
    for (number, name) in names {
        let chosen =
            crate::fragments().arch(arch(number)).assemble(&all).unwrap_or_else(|error| panic!("{error}"));
        assert!(
            chosen.bytes == fragment(&listing(name))
                && chosen.warnings.iter().any(|own| own.message().contains("passed over")),
            "{name}"
        );
    }
}

#[test]
fn a_failed_export_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "no code and no data"),
        ("# nothing\n", "no code and no data"),
        ("\x1b[32m.sm_86\x1b[0m\nEXIT;", "colour codes"),
    ] {
        let error = crate::fragments().arch(crate::arch(86)).assemble(text).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
