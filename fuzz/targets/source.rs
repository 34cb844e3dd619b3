//! Any text is assembled or refused, and each statement in it prints as text that is read as the same.
#![no_main]

use std::ops::ControlFlow;

use sass_syntax::{Span, Statement, for_each_statement_in};

/// All that a statement says, without its places and the comments around it.
fn meaning(statement: &Statement) -> String {
    let Statement { kind, head, arguments, control, guard, elements, annotations, .. } = statement;
    let text = match kind {
        sass_syntax::Kind::Header(_) => format!("{kind:?}"),
        _ => format!("{kind:?} {head:?} {arguments:?} {control:?} {guard:?} {elements:?} {annotations:?}"),
    };
    text.split("span: Span {").map(|part| part.split_once('}').map_or(part, |pair| pair.1)).collect()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for_each_statement_in(text, Span { start: 0, end: text.len() }, |parsed| {
        if let Ok(statement) = parsed {
            let (printed, mut again) = (statement.to_string(), Vec::new());
            for_each_statement_in(&printed, Span { start: 0, end: printed.len() }, |parsed| {
                ControlFlow::Continue(again.push(parsed.map(meaning)))
            });
            assert_eq!(again, [Ok(meaning(statement))], "{printed}");
        }
        ControlFlow::Continue(())
    });
    match sass_asm::Assembler::new().assemble(text) {
        Ok(assembled) => assembled.warnings.iter().for_each(|warning| drop(warning.to_string())),
        Err(error) => drop(error.to_string()),
    }
});
