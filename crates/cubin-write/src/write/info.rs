//! Derives the records of `.nv.info` and of each function's `.nv.info.NAME`.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::writer::Writer;
use crate::attribute::{self, Attribute, Mark, Value, Word, code};
use crate::convention::{MOST_SMALL_PARAMETERS, names};
use crate::error::WriteError;
use crate::layout::{arrange, permute};
use crate::module::{Function, Home, Resources, Symbol, kind};
use crate::positions::Positions;
use crate::target::Target;

/// The bits of a small parameter's record beside its size: it is in no particular bank.
pub(crate) const PARAMETER_FLAGS: u32 = 0x1f000;
pub(crate) const SIZE_SHIFT: u32 = 18;

/// The addresses in bank 0 that the parameters span.
pub(crate) fn parameter_span(target: Target, function: &Function) -> (u32, u32) {
    let base = function
        .parameters
        .iter()
        .map(|parameter| parameter.address)
        .min()
        .map_or(target.parameter_base(), |first| target.parameter_base_below(first));
    (
        base,
        function
            .parameters
            .iter()
            .map(|parameter| parameter.address.saturating_add(parameter.size))
            .max()
            .unwrap_or(base),
    )
}

/// Whether the parameters get the records for large ones. ptxas goes by the size that they would have at address 0, with their alignments.
fn are_large(target: Target, function: &Function, base: u32) -> bool {
    let (_, packed) = function.parameters.iter().fold((base, 0u32), |(end, packed), parameter| {
        let leads_there =
            |&align: &u32| target.parameter_address(base, end, align) == u64::from(parameter.address);
        let start = match (0..16).map(|bits| 1 << bits).find(leads_there) {
            Some(align) => packed.next_multiple_of(align),
            None => packed.max(parameter.address - base),
        };
        (parameter.address + parameter.size, (start + parameter.size).min(1 << 16))
    });
    packed > MOST_SMALL_PARAMETERS
        || (base != target.parameter_base() && base == target.parameter_base_for(u32::MAX))
}

pub(crate) fn parameter_records(target: Target, function: &Function) -> Result<Vec<Attribute>, WriteError> {
    let (base, end) = parameter_span(target, function);
    if end > 0xffff {
        return Err(WriteError::TooLarge {
            name: function.name.clone(),
            what: "the end of the parameters",
            value: end.into(),
        });
    }
    let bank = vec![
        Word::Symbol(format!("{}{}", names::PARAMETERS, function.name)),
        Word::Number((end - base) << 16 | base),
    ];
    let totals = [
        (code::PARAMETER_BANK, Value::Words(bank)),
        (code::PARAMETER_BYTES, Value::Short((end - base) as u16)),
    ];
    let are_large = are_large(target, function, base);
    let each = function.parameters.iter().rev().map(|parameter| {
        let place = (parameter.address - base) << 16 | u32::from(parameter.ordinal);
        match are_large {
            true => (
                code::LARGE_PARAMETER,
                Value::numbers([0, place, parameter.flags.unwrap_or(0) | parameter.size]),
            ),
            false => (
                code::PARAMETER,
                Value::numbers([
                    0,
                    place,
                    parameter.size << SIZE_SHIFT | parameter.flags.unwrap_or(PARAMETER_FLAGS),
                ]),
            ),
        }
    });
    let records = totals.into_iter().filter(|_| !function.parameters.is_empty()).chain(each);
    Ok(records.map(|(code, value)| Attribute { code, value }).collect())
}

/// What a layout calls one of a function's lists of instructions.
pub(crate) fn list_key(code: u8, function: &str) -> String {
    format!("{} {function}", attribute::label(code))
}

/// What a layout calls a record of `.nv.info`.
pub(crate) fn record_key(record: &Attribute) -> String {
    match &record.value {
        Value::Words(words) => match words.first() {
            Some(Word::Symbol(name)) => list_key(record.code, name),
            _ => attribute::label(record.code),
        },
        _ => attribute::label(record.code),
    }
}

impl Writer<'_> {
    pub(super) fn function_records(&self, function: &Function) -> Result<Vec<Attribute>, WriteError> {
        let (target, order) = (self.module.target, self.attribute_orders.get(&*function.name).copied());
        let mut records = parameter_records(target, function)?;
        if function.barriers > 0
            && (target.abi >= 8 || order.is_some_and(|order| order.contains(&code::BARRIERS)))
        {
            records.push(Attribute { code: code::BARRIERS, value: Value::Byte(function.barriers.into()) });
        }
        let mut marks: Vec<&Mark> = function.marks.iter().collect();
        marks.sort_by_key(|mark| mark.code);
        for same in marks.chunk_by(|a, b| a.code == b.code) {
            let order = self.orders.get(&*list_key(same[0].code, &function.name)).copied();
            records.extend(attribute::mark_records(same[0].code, &permute(same.to_vec(), order)));
        }
        if order.is_none() {
            records.extend(target.customary_attributes(function));
        }
        records.retain(|derived| function.attributes.iter().all(|stated| stated.code != derived.code));
        records.extend(function.attributes.iter().cloned());
        let (mut listed, others) =
            arrange(records, |record| record.code, order.unwrap_or(target.attribute_order()).iter().copied());
        listed.extend(others);
        Ok(listed)
    }

    pub(super) fn module_records(&self) -> Vec<Attribute> {
        let module = self.module;
        let listed: Positions = self.layout.records.iter().collect();
        let stated: FxHashSet<String> = module.attributes.iter().map(record_key).collect();
        let (mut records, mut last) = (Vec::new(), Vec::new());
        let mut add = |name: &str, resources: Resources, is_new: bool, kernel: bool| {
            let Resources { registers, stack, min_stack, max_stack } = resources;
            let rows = [
                (code::REGISTERS, registers, is_new),
                (code::MAX_STACK, max_stack.or(Some(0)), max_stack.is_some() || is_new),
                (code::STACK, stack.or(Some(0)), is_new || stack.is_some()),
                (
                    code::MIN_STACK,
                    min_stack.or(stack).or(Some(0)),
                    min_stack.is_some() || (is_new && kernel && !module.target.relocatable),
                ),
            ];
            for (code, value, is_needed) in rows {
                let key = list_key(code, name);
                if let Some(value) =
                    value.filter(|_| (is_needed || listed.contains(&key)) && !stated.contains(&key))
                {
                    let value = Value::Words(vec![Word::Symbol(name.into()), Word::Number(value)]);
                    if code == code::MIN_STACK { &mut last } else { &mut records }
                        .push(Attribute { code, value });
                }
            }
        };
        for function in module.functions.iter().rev() {
            add(
                &function.name,
                function.resources,
                !self.attribute_orders.contains_key(&*function.name),
                function.kernel,
            );
        }
        // A function's own symbol may be among those that are stated.
        let is_other =
            |symbol: &&Symbol| !matches!(&symbol.home, Home::Code(function) if *function == symbol.name);
        for symbol in module.symbols.iter().filter(|symbol| symbol.kind == kind::FUNCTION).filter(is_other) {
            let is_new = matches!(&symbol.home, Home::Code(function) if !self.attribute_orders.contains_key(&**function));
            add(
                &symbol.name,
                Resources { stack: symbol.resources.stack.or(is_new.then_some(0)), ..symbol.resources },
                false,
                false,
            );
        }
        records.extend(last.into_iter().rev().chain(module.attributes.iter().cloned()));
        let (mut listed, others) = arrange(
            records,
            |record| Cow::Owned(record_key(record)),
            self.layout.records.iter().map(Cow::<str>::from),
        );
        listed.extend(others);
        listed
    }
}
