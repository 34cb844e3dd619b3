//! Reads a function's attributes as its parameters, its barrier count, and marks on its instructions.

use crate::attribute::{self, Attribute, Form, Mark, Value, Word, code};
use crate::layout::{Layout, permutation};
use crate::module::{Function, Parameter};
use crate::target::Target;
use crate::write::info::{PARAMETER_FLAGS, SIZE_SHIFT, list_key, parameter_records};

fn with_code(records: &[Attribute], code: u8) -> impl Iterator<Item = &Attribute> {
    records.iter().filter(move |record| record.code == code)
}

/// Removes the records of the attributes in `derived`, if each attribute's records are just those.
fn claim(records: &mut Vec<Attribute>, derived: &[Attribute]) -> bool {
    let mut codes: Vec<u8> = derived.iter().map(|record| record.code).collect();
    codes.dedup();
    let is_same = codes.iter().all(|&code| with_code(records, code).eq(with_code(derived, code)));
    records.retain(|record| !is_same || !codes.contains(&record.code));
    is_same
}

pub(super) fn lift(
    target: Target,
    function: &mut Function,
    mut records: Vec<Attribute>,
    layout: &mut Layout,
) {
    let mut order: Vec<u8> = records.iter().map(|record| record.code).collect();
    let counts = order.iter().fold([0; 256], |mut counts, &code| {
        counts[usize::from(code)] += 1;
        counts
    });
    order = order
        .chunk_by(u8::eq)
        .flat_map(|run| if run.len() == counts[usize::from(run[0])] { &run[..1] } else { run })
        .copied()
        .collect();

    function.parameters = bank_base(&records).and_then(|base| parameters(&records, base)).unwrap_or_default();
    let are_in_turn =
        function.parameters.is_sorted_by(|a, b| a.ordinal < b.ordinal && a.address + a.size <= b.address);
    if !are_in_turn || !parameter_records(target, function).is_ok_and(|derived| claim(&mut records, &derived))
    {
        function.parameters.clear();
    }
    if let Some(&Attribute { value: Value::Byte(count @ 1..=255), .. }) =
        records.iter().find(|record| record.code == code::BARRIERS)
    {
        function.barriers = count as u8;
        claim(&mut records, &[Attribute { code: code::BARRIERS, value: Value::Byte(count) }]);
    }
    for &(code, _, form) in attribute::KNOWN {
        let Form::Marks(extra) = form else { continue };
        let Some(marks) = marks(target, function, &records, code, extra) else { continue };
        if claim(&mut records, &attribute::mark_records(code, &marks.iter().collect::<Vec<_>>())) {
            let addresses: Vec<u64> = marks.iter().map(|mark| mark.address).collect();
            let mut sorted = addresses.clone();
            sorted.sort_unstable();
            layout
                .orders
                .extend(permutation(sorted, addresses).map(|order| (list_key(code, &function.name), order)));
            function.marks.extend(marks);
        }
    }
    function.marks.sort_by_key(|mark| mark.address);
    function.attributes = records;
    layout.attributes.push((function.name.clone(), order));
}

impl Function {
    /// Turns the attributes that describe parameters into parameters, beside those that it has. Returns whether they could all be read.
    pub fn absorb_parameter_records(&mut self, target: Target) -> bool {
        let codes = [code::PARAMETER, code::LARGE_PARAMETER, code::PARAMETER_BANK, code::PARAMETER_BYTES];
        let is_record = |own: &Attribute| codes.contains(&own.code);
        if !self.attributes.iter().any(is_record) {
            return true;
        }
        let base = bank_base(&self.attributes).unwrap_or(target.parameter_base());
        let Some(stated) = parameters(&self.attributes, base) else { return false };
        self.parameters.extend(stated);
        self.parameters.sort_by_key(|parameter| parameter.ordinal);
        self.attributes.retain(|own| !is_record(own));
        self.parameters.is_sorted_by(|a, b| a.ordinal < b.ordinal)
    }
}

fn bank_base(records: &[Attribute]) -> Option<u32> {
    let Value::Words(bank) = &with_code(records, code::PARAMETER_BANK).next()?.value else { return None };
    let [_, Word::Number(span)] = bank[..] else { return None };
    Some(span & 0xffff)
}

fn parameters(records: &[Attribute], base: u32) -> Option<Vec<Parameter>> {
    let parameter = |record: &Attribute| {
        let [_, place, shape] = record.value.as_numbers()?[..] else { return None };
        let (size, flags, usual) = match record.code {
            code::PARAMETER => (shape >> SIZE_SHIFT, shape & ((1 << SIZE_SHIFT) - 1), PARAMETER_FLAGS),
            _ => (shape & 0xffff, shape & !0xffff, 0),
        };
        Some(Parameter {
            ordinal: place as u16,
            address: base + (place >> 16),
            size,
            flags: (flags != usual).then_some(flags),
        })
    };
    records
        .iter()
        .rev()
        .filter(|record| matches!(record.code, code::PARAMETER | code::LARGE_PARAMETER))
        .map(parameter)
        .collect()
}

/// The entries of a list of instructions, if each one names an instruction.
fn marks(
    target: Target,
    function: &Function,
    records: &[Attribute],
    code: u8,
    extra: usize,
) -> Option<Vec<Mark>> {
    let numbers = |code| with_code(records, code).next()?.value.as_numbers();
    let marks = attribute::parse_marks(
        code,
        extra,
        &numbers(code)?,
        &numbers(code::COOP_GROUP_MASKS).unwrap_or_default(),
    )?;
    let is_instruction = |address: u64| {
        if target.sm < 70 {
            address.is_multiple_of(8) && !address.is_multiple_of(32)
        } else {
            address.is_multiple_of(16)
        }
    };
    (!marks.is_empty()
        && marks.iter().all(|mark| mark.address < function.code.len() as u64 && is_instruction(mark.address)))
    .then_some(marks)
}
