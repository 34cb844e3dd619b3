//! What the build refuses in a description.

use sass_isa::{Description, Semantics, Source};

fn fault(text: &str) -> Option<String> {
    let description = Description::parse(&[("test.isa".into(), text.into())]);
    description.and_then(|description| description.check_overlaps()).err().map(|error| error.to_string())
}

#[test]
fn each_fault_has_its_line_and_cause() {
    let head =
        "enum Round { _ RM RP RZ }\nop @P FADD.{Round@78..80} ; on 75-90\n    form 0x0221 R@16, R@24\n";
    assert_eq!(fault(head), None);
    assert_eq!(fault(&format!("{head}    form 0x0421 R@16, f32@32..64")), None);
    let cases = [
        ("form 0x0421 R@16, R@20", "bits 20..24 have two owners"),
        ("form 0x0421 R@16, u@100..110", "bits 105..110 have two owners"),
        ("form 0x0221 R@16 ; on 86", "on 86, this form shares words with the one at test.isa:3"),
        ("form 0x0421 Rd", "no field is called `Rd`"),
        ("form 0x0421 R@16.{Round@72}", "value 2 of `Round` does not fit bits 72"),
        ("form 0x0421 R@16 ; on 85", "there is no sm_85"),
    ];
    for (line, cause) in cases {
        assert_eq!(fault(&format!("{head}{line}")), Some(format!("test.isa:4: {cause}")));
    }
}

#[test]
fn a_mnemonic_needs_an_entry_in_each_file() {
    let description =
        Description::parse(&[("test.isa".into(), "op @P FADD ; on 75-90\n    form 0x0221 R@16".into())])
            .unwrap();
    let entries = [
        ("summaries.txt", "FADD: Adds."),
        ("effects.txt", "FADD: pure"),
        ("registers.txt", "FADD: results 1"),
        ("units.txt", "fma: FADD"),
    ];
    let read = |without: &str| {
        let text_of = |file: &str| {
            Ok(entries.iter().find(|own| own.0 == file && file != without).map_or("", |own| own.1).into())
        };
        Semantics::read(&description, text_of).map(drop).map_err(|error| error.to_string())
    };
    assert_eq!(read(""), Ok(()));
    for (file, _) in entries {
        assert!(read(file).is_err_and(|error| error.starts_with(file) && error.ends_with("FADD")), "{file}");
    }
}

#[test]
fn a_figure_keeps_what_is_too_short_apart_from_what_is_enough() {
    let text = "on 80-90\nraw R alu: 4 alu; 3..5 fma; 2..6? fma.addend.high; from corpus nak; bound on 90";
    let rules = sass_isa::latency_rules(text, &["alu", "fma"]).unwrap();
    let figures = rules.iter().map(|rule| [rule.figure.needed, rule.figure.bound, rule.figure.enough]);
    assert_eq!(
        figures.collect::<Vec<_>>(),
        [[4, 4, 4], [1, 4, 4], [3, 3, 5], [1, 3, 5], [2, 6, 6], [1, 6, 6]]
    );
    assert_eq!([rules[0].figure.source, rules[1].figure.source], [Source::Nak, Source::Guess]);
}

#[test]
fn a_faulty_latency_has_its_line_and_cause() {
    for (line, cause) in [
        ("raw R alu: 4 alu", "expected `from`"),
        ("raw R alu: 4 tensor; from nak", "`tensor` is no unit and no set"),
        ("raw R alu: 5..4 alu; from nak", "`5..4` runs backwards"),
        ("raw R alu: 4 alu; from hearsay", "hearsay"),
        ("raw R alu: 4; from nak", "expected units"),
        ("on 89", "no generation starts in `89`"),
    ] {
        let error = sass_isa::latency_rules(&format!("on 80\n{line}"), &["alu"]).unwrap_err().to_string();
        assert!(error.starts_with("latencies.txt:2: ") && error.contains(cause), "{error}");
    }
}
