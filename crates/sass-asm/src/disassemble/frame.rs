//! `.cie:`, `.frame` and `.cfi`.

use cubin_write::frame::{Cie, EXPRESSIONS, Frame, Operand, Operations, RULES, Rule, Step};
use cubin_write::{AddressKind, Function};
use rustc_hash::FxHashMap;

use super::labels::Labelled;
use super::text::{Text, joined, line};
use crate::spelling::DWARF_R0;

/// The number of each distinct CIE.
pub type Cies<'a> = FxHashMap<&'a Cie, usize>;

fn register(number: i64) -> String {
    match number.wrapping_sub(DWARF_R0) {
        255 => "RZ".into(),
        own @ 0..255 => format!("R{own}"),
        _ => format!("{number:#x}"),
    }
}

fn spell(operations: Operations, rule: &Rule) -> String {
    let (_, name, operands) = operations.iter().find(|row| row.0 == rule.code).copied().unwrap_or_default();
    let numbers = operands.iter().zip(&rule.numbers).map(|(operand, &number)| {
        if *operand == Operand::Register { register(number) } else { number.to_string() }
    });
    match joined(numbers.chain(rule.expression.iter().map(|operation| spell(EXPRESSIONS, operation)))) {
        arguments if arguments.is_empty() => name.into(),
        arguments => format!("{name}({arguments})"),
    }
}

impl Text {
    pub fn cies<'a>(&mut self, functions: &'a [Function]) -> Cies<'a> {
        let mut cies = Cies::default();
        for cie in functions.iter().flat_map(|function| &function.frames).map(|frame| &frame.cie) {
            if !cies.contains_key(cie) {
                line!(
                    self,
                    "\n.cie: entry_{}\n.return_address {}",
                    cies.len(),
                    register(cie.return_address as i64)
                );
                self.list("cfi", cie.rules.iter().map(|rule| spell(RULES, rule)));
                cies.insert(cie, cies.len());
            }
        }
        cies
    }

    pub fn frame(&mut self, frame: &Frame, own: &Labelled, cies: &Cies) {
        let in_place = frame.in_place.map_or(String::new(), |value| format!(", {value:#x}"));
        line!(
            self,
            ".frame entry_{}, {}, {}{in_place}",
            cies[&frame.cie],
            own.name(frame.start, AddressKind::Branch),
            own.name(frame.end, AddressKind::Branch)
        );
        let step = |step: &Step| match step {
            Step::Advance(place) => format!("at({})", own.name(*place, AddressKind::Row)),
            Step::Rule(rule) => spell(RULES, rule),
        };
        self.list("cfi", frame.steps.iter().map(step));
    }
}
