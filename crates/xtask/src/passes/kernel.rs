//! A function with its instructions decoded, and its control flow as the validator sees it.

use sass_encode::{Access, Control, Role, Usage, usage};
use sass_validate::{BasicBlock, Function, basic_blocks};

pub struct Kernel {
    pub function: Function,
    pub usages: Vec<Usage>,
    pub blocks: Vec<BasicBlock>,
}

/// Whether two operands share a register.
pub fn meet(one: &Access, other: &Access) -> bool {
    let end = |access: &Access| access.register.number + u16::from(access.count);
    one.register.file == other.register.file
        && one.register.number.max(other.register.number) < end(one).min(end(other))
}

impl Kernel {
    /// `None` if a word or a jump is not understood.
    pub fn new(function: Function) -> Option<Self> {
        let usages = function.words.iter().map(|&word| usage(function.arch, word)).collect::<Option<_>>()?;
        Some(Self { blocks: basic_blocks(&function).ok()?, usages, function })
    }

    /// What an instruction may read and write.
    pub fn accesses(&self, index: usize) -> &[Access] {
        if self.usages[index].guard == Usage::NEVER { &[] } else { &self.usages[index].accesses }
    }

    pub fn control(&self, index: usize) -> Control {
        Control::of(self.function.words[index])
    }

    pub fn is_unguarded(&self, index: usize) -> bool {
        self.usages[index].guard == Usage::ALWAYS
    }

    /// The index of the block that has an instruction.
    pub fn block_of(&self, index: usize) -> usize {
        self.blocks.partition_point(|block| block.words.end <= index)
    }

    /// One more than the highest general register.
    pub fn register_count(&self) -> i32 {
        let accesses = self.usages.iter().flat_map(|usage| &usage.accesses);
        let general = accesses.filter(|own| own.register.file == sass_encode::File::R);
        general.map(|own| i32::from(own.register.number) + i32::from(own.count)).max().unwrap_or(0)
    }

    /// Whether it meets unknown code. That has its arguments in certain registers, which the text does not tell from the others.
    pub fn has_convention(&self) -> bool {
        !self.function.is_kernel || self.blocks.iter().any(|block| block.leaves)
    }

    /// Whether the instructions that hide a descriptor register in their control codes all have the same.
    pub fn has_one_descriptor(&self) -> bool {
        let accesses = self.usages.iter().flat_map(|usage| &usage.accesses);
        let mut hidden =
            accesses.filter(|own| own.role == Role::Implied && own.register.file == sass_encode::File::UR);
        hidden.next().is_none_or(|first| hidden.all(|own| own.register == first.register))
    }
}
