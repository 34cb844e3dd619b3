//! Runs of registers, numbered across all files.

use std::fmt;
use std::ops::Range;

use sass_encode::{Access, File, Port, Register, Role};

/// Each file with its first number.
const FILES: [(File, u32); 6] =
    [(File::R, 0), (File::UR, 256), (File::P, 568), (File::UP, 624), (File::CC, 687), (File::B, 736)];
/// The first number that no register has.
pub const REGISTERS: u32 = 1024;

/// Registers that an instruction reads or writes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Run {
    pub(crate) first: u32,
    pub(crate) count: u8,
    /// Their file.
    pub file: File,
    /// Whether it writes them.
    pub writes: bool,
    pub(crate) port: Port,

    /// Which reuse flag is the operand's.
    pub(crate) reuse: Option<u8>,
}

pub(crate) fn number(register: Register) -> u32 {
    FILES.iter().find(|row| row.0 == register.file).map_or(0, |row| row.1) + u32::from(register.number)
}

/// The register with this number.
pub fn register(number: u32) -> Register {
    let &(file, first) = FILES.iter().rfind(|row| row.1 <= number).unwrap_or(&FILES[0]);
    Register { file, number: (number - first) as u16 }
}

impl Run {
    pub(crate) fn new(access: &Access, adds: bool) -> Self {
        let port = match access.role {
            Role::Guard => Port::Guard,
            Role::Data(3) if adds => Port::Addend,
            _ if access.is_address => Port::Address,
            _ => Port::Operand,
        };
        let &Access { register, count, writes, reuse, .. } = access;
        Self { first: number(register), count, file: register.file, writes, port, reuse }
    }

    /// The numbers of its registers, which differ from file to file.
    pub fn numbers(&self) -> Range<u32> {
        self.first..self.first + u32::from(self.count)
    }

    /// What the number of the first must be a multiple of.
    pub(crate) fn alignment(&self) -> u32 {
        if matches!(self.file, File::R | File::UR) {
            u32::from(self.count).next_power_of_two().min(4)
        } else {
            1
        }
    }

    /// The registers that both have.
    #[inline]
    pub(crate) fn overlap(&self, other: &Self) -> Range<u32> {
        self.first.max(other.first)..self.numbers().end.min(other.numbers().end)
    }

    /// Bits that two runs share if they overlap, and seldom otherwise.
    #[inline]
    pub(crate) fn signature(&self) -> u64 {
        (u64::MAX >> 64u8.saturating_sub(self.count).min(63)).rotate_left(self.first)
    }
}

impl fmt::Display for Run {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count {
            1 => write!(out, "{}", register(self.first)),
            _ => write!(out, "{}-{}", register(self.first), register(self.numbers().end - 1)),
        }
    }
}
