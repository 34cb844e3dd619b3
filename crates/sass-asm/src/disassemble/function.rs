//! A function's directives.

use cubin_write::attribute::{self, Attribute, Form, Value, Word};
use cubin_write::{Fingerprint, Function, Module, Resources, binding};

use super::code::printed_length;
use super::frame::Cies;
use super::labels::{Labelled, Labels};
use super::symbols::resources;
use super::text::{Name, Text, joined, line};
use crate::derive::{self, CalleeNeeds, CodeNeeds, Stated};
use crate::names::demangle;
use crate::spelling::{BINDINGS, word_for};

fn words(words: &[Word], number: fn(u32) -> String) -> String {
    joined(words.iter().map(|word| match word {
        Word::Number(value) => number(*value),
        Word::Symbol(name) => Name(name).to_string(),
    }))
}

impl Text {
    pub fn function(
        &mut self,
        module: &Module,
        function: &Function,
        own: &Labelled,
        labels: &Labels,
        cies: &Cies,
        needs: &CalleeNeeds,
    ) {
        self.text.push('\n');
        if let Some(name) = demangle(&function.name).filter(|_| own.is_signposted) {
            line!(self, "# {name}");
        }
        line!(self, ".{}: {}", if function.kernel { "kernel" } else { "function" }, Name(&function.name));
        if function.binding != binding::GLOBAL {
            line!(self, ".linkage {}", word_for(BINDINGS, function.binding));
        }
        for parameter in &function.parameters {
            let flags = parameter.flags.map_or(String::new(), |flags| format!(", {flags:#x}"));
            line!(
                self,
                ".param {0}, ARG_{0}, c[0x0][{1:#x}], {2}{flags}",
                parameter.ordinal,
                parameter.address,
                parameter.size
            );
        }
        // With no line for it, the assembler would give the kernel the stack that its callees need.
        let least = needs.derived_stack(function).map(|_| function.resources.stack.unwrap_or(0));
        let stated = Resources { min_stack: function.resources.min_stack.or(least), ..function.resources };
        resources(stated).for_each(|(name, value)| line!(self, ".{name} {value}"));
        if let Some(shared) = function.shared {
            line!(self, ".shared {}, {}", shared.size, shared.align);
        }
        let code_needs = CodeNeeds::of(module.target, &own.body);
        if !code_needs.fits(own.body.arch(), function.resources.registers.unwrap_or(255))
            || needs.lacks_registers(function).is_some()
        {
            line!(self, ".unchecked_registers");
        }
        for derived in code_needs
            .attributes
            .iter()
            .filter(|derived| function.attributes.iter().all(|stated| stated.code != derived.code))
        {
            line!(self, ".without {}", attribute::label(derived.code));
        }
        let barriers = Some(function.barriers).filter(|&count| count != code_needs.barriers);
        if let Some(count) = barriers {
            line!(self, ".barriers {count}");
        }
        if let Some(align) = function.align {
            line!(self, ".align {align}");
        }
        function.attributes.iter().for_each(|record| self.attribute(record, &function.attributes));
        let (length, is_padded) = printed_length(own, function);
        if !is_padded {
            line!(self, ".unpadded");
        }
        if own.is_original {
            let stated = Stated { resources: stated, barriers };
            let fingerprint = derive::original_fingerprint(
                module.target,
                function,
                stated,
                own.body.arch(),
                own.body.words(),
                function.relocations.iter(),
            );
            line!(self, ".original {:#018x}", fingerprint.0);
        }
        if own.pins_code {
            line!(
                self,
                ".pin code, {:#018x}",
                derive::code_fingerprint(own.body.arch(), Fingerprint::EMPTY, own.body.words()).0
            );
        }
        if own.pins_subroutines {
            line!(
                self,
                ".pin subroutines, {:#018x}",
                derive::entry_fingerprint(own.subroutines.keys().copied()).0
            );
        }
        self.code(module, function, own, labels, length, &code_needs.marks);
        own.symbols.iter().for_each(|&symbol| self.symbol(&module.symbols[symbol], labels, None));
        function.frames.iter().for_each(|frame| self.frame(frame, own, cies));
    }

    /// By its name, if it has one and its value is of the usual form.
    fn attribute(&mut self, record: &Attribute, all: &[Attribute]) {
        let is_single = all.iter().filter(|other| other.code == record.code).count() == 1;
        match (attribute::by_code(record.code).filter(|_| is_single), &record.value) {
            (Some((name, Form::Flag)), Value::Flag(0)) => line!(self, ".{name}"),
            (Some((name, Form::Byte)), Value::Byte(value @ ..256))
            | (Some((name, Form::Short)), Value::Short(value)) => line!(self, ".{name} {value}"),
            (Some((name, Form::Words(Some(count)))), Value::Words(all)) if all.len() == count => {
                line!(self, ".{name} {}", words(all, |value| value.to_string()))
            }
            (Some((name, Form::Words(None) | Form::Symbols)), Value::Words(all)) => {
                line!(self, ".{name} {}", words(all, |value| value.to_string()))
            }
            _ => self.record("attribute", record, ""),
        }
    }

    pub fn record(&mut self, directive: &str, record: &Attribute, comment: &str) {
        let value = match &record.value {
            Value::Flag(0) => "flag".into(),
            Value::Flag(value) => format!("flag, {value:#x}"),
            Value::Byte(value) => format!("byte, {value:#x}"),
            Value::Short(value) => format!("short, {value:#x}"),
            Value::Words(all) => format!("words, {}", words(all, |value| format!("{value:#x}"))),
        };
        line!(self, ".{directive} {:#04x}, {value}{comment}", record.code);
    }
}
