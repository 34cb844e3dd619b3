//! What an instruction calls for in the cubin around it: `attributes.txt`.

use super::rule::{Parsed, no_clause, number};

/// Something that ptxas writes into a cubin because of an instruction. The numbers are codes and values of records.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Attribute {
    /// The instruction is listed in the attribute with this code.
    Listed(u8),
    /// It is listed as an operation of this kind on a barrier in memory.
    Mbarrier(u32),
    /// It calls one of the driver's functions, if the file is linked.
    SystemCall,
    Flag(u8),
    /// It does not call for this flag, whatever a later line says.
    NoFlag(u8),
    Byte(u8, u16),
    Word(u8, u32),
    /// It sets this bit of the mask of sparse operations.
    Sparse(u16),
    /// Its first operand is a barrier of the thread block.
    Barrier,
    /// The size of the branch stack is stated.
    Diverges,
    /// The size of the branch stack is stated, if its mask is in a register.
    DivergesByMask,
    /// It needs this record of `.nv.compat`.
    Compat(u8, u16),
    /// ptxas has it only for the `a` target.
    Specific,
}

impl Attribute {
    pub(super) fn parse(words: &[&str]) -> Parsed<Self> {
        Ok(match *words {
            ["listed", code] => Self::Listed(number(code)?),
            ["mbarrier", kind] => Self::Mbarrier(number(kind)?),
            ["system", "call"] => Self::SystemCall,
            ["flag", code] => Self::Flag(number(code)?),
            ["no", "flag", code] => Self::NoFlag(number(code)?),
            ["byte", code, value] => Self::Byte(number(code)?, number(value)?),
            ["word", code, value] => Self::Word(number(code)?, number(value)?),
            ["sparse", bit] => Self::Sparse(number(bit)?),
            ["specific"] => Self::Specific,
            ["barrier"] => Self::Barrier,
            ["diverges"] => Self::Diverges,
            ["diverges", "by", "mask"] => Self::DivergesByMask,
            ["compat", code, value] => Self::Compat(number(code)?, number(value)?),
            _ => return Err(no_clause(words)),
        })
    }
}
