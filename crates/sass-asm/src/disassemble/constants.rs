//! Gives a read of bank 3 its variable's name, so that it follows that variable.

use std::ops::Range;

use cubin_write::convention::names;
use cubin_write::{Module, Name};
use sass_encode::{
    Arch, ConstantOperand, Instruction, Register, Symbol, decode_exactly, may_have_constant, may_read_bank,
    usage,
};

use super::code::with_symbol;
use super::data::as_variables;
use super::labels::Labels;
use crate::parallel;
use crate::spelling::{USER_BANK, bank_0_address};

/// The variables of bank 3.
#[derive(Default)]
pub struct Constants {
    /// Those whose names can stand in an operand, in order.
    named: Vec<(Range<u64>, Name)>,
    /// Whether code may hold the address of one as a plain number, so that none may move.
    pub are_fixed: bool,
}

/// Whether `c[name]` is read as that constant.
fn is_operand(arch: Arch, name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        && !name.starts_with("ARG_")
        && !sass_syntax::is_register_name(name)
        && Register::parse(&name.to_ascii_uppercase()).is_none()
        && Symbol::new(name) == Symbol::UNKNOWN
        && !["INF", "QNAN", "SNAN", "NAN", "__SM__"].contains(&name)
        && bank_0_address(arch, name).is_none()
}

fn constant_of(arch: Arch, word: u128, bank: u8) -> Option<ConstantOperand> {
    (may_read_bank(arch, word, bank) && may_have_constant(arch, word))
        .then(|| usage(arch, word)?.constant)
        .flatten()
        .filter(|own| own.bank == bank)
}

impl Constants {
    pub fn find(arch: Arch, module: &Module, labels: &Labels) -> Self {
        // Until a file is linked, each read has a relocation.
        let section =
            module.sections.iter().find(|own| own.name == names::CONSTANTS && !module.target.relocatable);
        let Some(variables) = section.and_then(|section| as_variables(module, section, labels)) else {
            return Self::default();
        };
        let named = variables.into_iter().map(|own| own.0).filter(|own| is_operand(arch, &own.name));
        let place = |own: &cubin_write::Symbol| {
            (own.start.value() as u64..own.start.value() as u64 + own.size(), own.name.clone())
        };
        let constants = Self { named: named.map(place).collect(), are_fixed: false };
        let hides_address = |word: u128| match constant_of(arch, word, USER_BANK) {
            Some(_) => constants.with_name(arch, 0, word, &mut String::new()).is_none(),
            None => {
                constant_of(arch, word, 0).is_some_and(|own| own.offset == module.target.constants_window())
            }
        };
        let each =
            parallel::map(&labels.functions, |own| own.body.len(), |own| own.body.words().any(hides_address));
        Self { are_fixed: each.contains(&true), ..constants }
    }

    /// The instruction with a name for its constant, if it reads one of these and that text gives the same word.
    #[inline]
    pub fn with_name<'a>(
        &self,
        arch: Arch,
        address: u64,
        word: u128,
        text: &'a mut String,
    ) -> Option<Instruction<'a>> {
        (!self.named.is_empty()).then_some(())?;
        let offset = u64::from(constant_of(arch, word, USER_BANK).filter(|own| !own.is_indexed)?.offset);
        let (range, name) = self
            .named
            .get(self.named.partition_point(|own| own.0.end <= offset))
            .filter(|own| own.0.contains(&offset))?;
        *text =
            if offset == range.start { name.clone() } else { format!("{name}+{:#x}", offset - range.start) };
        // An offset of 0 may not be printed, so the field is found in a word where it is not 0.
        let (mut instruction, slot) = (Instruction::default(), usage(arch, word)?.constant_slot?);
        decode_exactly(arch, address, slot.set(arch, address, word, 0x10).ok()?, &mut instruction)
            .then_some(())?;
        let mut instruction =
            with_symbol(arch, address, word, &instruction, slot, (offset as i16).into(), text)?;
        super::code::drop_bank(&mut instruction, USER_BANK).map(|()| instruction)
    }
}
