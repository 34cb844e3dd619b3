//! Registers of all files as small numbers, and what the calling convention says about each.

use sass_encode::{Access, File, Register};

/// A register of any file, as a number below [`Location::COUNT`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location(u16);

const FILES: [File; 6] = [File::R, File::UR, File::P, File::UP, File::B, File::CC];

impl Location {
    pub const COUNT: usize = FILES.len() << 8;

    pub fn new(file: File, number: u16) -> Self {
        Self((file as u16) << 8 | number & 0xff)
    }

    /// Each register of an operand.
    pub fn all_of(access: &Access) -> impl Iterator<Item = Self> + use<> {
        let first = Self::new(access.register.file, access.register.number).0;
        (first..first + u16::from(access.count)).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn register(self) -> Register {
        Register { file: FILES[self.index() >> 8], number: self.0 & 0xff }
    }

    /// Whether a warp has one copy of it for all its threads.
    pub fn is_warp_wide(self) -> bool {
        matches!(self.register().file, File::UR | File::UP | File::B)
    }

    /// Whether a call of unknown code leaves it as it was.
    pub fn is_callee_saved(self) -> bool {
        let Register { file, number } = self.register();
        matches!((file, number), (File::R, 1 | 2 | 16..) | (File::UR, 36..) | (File::B, 6..))
    }

    /// Whether the calling convention may have an argument or a result in it.
    pub fn may_be_argument(self) -> bool {
        matches!(self.register(), Register { file: File::R, number: 4..16 })
    }
}

/// The stack pointer.
pub const STACK_POINTER: Location = Location(1);
/// The registers that hold a result even in a function that does not name them.
pub const RESULT: [Location; 2] = [Location(4), Location(5)];
/// Where the calling convention has the return address, from sm_70 on.
pub const RETURN_ADDRESS: [Location; 2] = [Location(20), Location(21)];

/// The first register that two operands share.
pub fn overlap(one: &Access, other: &Access) -> Option<Register> {
    let end = |access: &Access| access.register.number + u16::from(access.count);
    let number = one.register.number.max(other.register.number);
    (one.register.file == other.register.file && number < end(one).min(end(other)))
        .then_some(Register { number, ..one.register })
}

/// Whether an operand has this register.
pub fn contains(access: &Access, register: Register) -> bool {
    access.register.file == register.file
        && register.number.wrapping_sub(access.register.number) < access.count.into()
}
