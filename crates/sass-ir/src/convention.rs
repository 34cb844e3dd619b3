//! The registers that matter to code which is not known: a caller, or a callee.
//!
//! It is the convention of ptxas's relocatable code, as its callers and callees show it.

use std::ops::Range;

use sass_encode::File;

use crate::reg::Reg;
use crate::reg_set::RegSet;

const STACK_POINTER: u16 = 1;
/// Arguments and results. What does not fit goes on the stack.
const PASSED: Range<u16> = 4..16;
/// The first two, which hold a number or a pointer.
const FIRST_PASSED: Range<u16> = 4..6;
const RETURN_ADDRESS: Range<u16> = 20..22;
/// What a callee gives back as it found it.
const PRESERVED: [(File, Range<u16>); 4] =
    [(File::R, 1..3), (File::R, 16..255), (File::UR, 36..255), (File::B, 6..16)];

fn regs((file, numbers): (File, Range<u16>)) -> impl Iterator<Item = Reg> {
    numbers.map(move |number| Reg::new(file, number))
}

/// What holds a value where a function meets code that is not known.
#[derive(Debug, Clone, Default)]
pub struct Convention {
    /// Whether the function itself has a caller.
    pub(crate) is_called: bool,
    /// What a caller has set, and reads after the return.
    pub(crate) of_caller: RegSet,
    /// What a callee may read.
    pub(crate) arguments: RegSet,
    /// What a callee may leave a result in.
    pub(crate) results: RegSet,
}

impl Convention {
    /// The stack pointer.
    pub fn stack_pointer() -> Reg {
        Reg::new(File::R, STACK_POINTER)
    }

    /// That of compiled code, which may pass on any argument or result without naming it.
    pub fn of_compiled(is_kernel: bool) -> Self {
        Self::passing(is_kernel, regs((File::R, PASSED)).collect())
    }

    /// That of code that is written from scratch, which may pass values in any of `numbered`, and in the first two argument registers.
    pub fn of_written(is_kernel: bool, numbered: &RegSet) -> Self {
        Self::passing(is_kernel, numbered.iter().chain(regs((File::R, FIRST_PASSED))).collect())
    }

    fn passing(is_kernel: bool, passed: RegSet) -> Self {
        Self {
            is_called: !is_kernel,
            of_caller: passed.iter().chain(PRESERVED.into_iter().flat_map(regs)).collect(),
            arguments: passed
                .iter()
                .chain([Self::stack_pointer()])
                .chain(regs((File::R, RETURN_ADDRESS)))
                .collect(),
            results: passed,
        }
    }

    /// It without the registers that are not in `kept`.
    pub fn within(self, kept: &RegSet) -> Self {
        let [of_caller, arguments, results] =
            [self.of_caller, self.arguments, self.results].map(|own| own.intersection(kept));
        Self { is_called: self.is_called, of_caller, arguments, results }
    }
}
