//! Registers of all files, and virtual ones, in one numbering.

use std::fmt;
use std::ops::Range;

use sass_encode::{File, Port, Register};

/// Each file with its first number. They lie so that the small files seldom share a bit of a signature with low general registers.
const FILES: [(File, u32); 6] =
    [(File::R, 0), (File::UR, 256), (File::P, 568), (File::UP, 624), (File::CC, 687), (File::B, 736)];
const FIRST_VIRTUAL: u32 = 1024;

/// A physical register of any file, or a virtual one that the allocator is to give a number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Reg(pub u32);

impl Reg {
    /// The register with this number in `file`.
    #[inline]
    pub fn new(file: File, number: u16) -> Self {
        let first = match file {
            File::R => FILES[0].1,
            File::UR => FILES[1].1,
            File::P => FILES[2].1,
            File::UP => FILES[3].1,
            File::CC => FILES[4].1,
            File::B => FILES[5].1,
        };
        Self(first + u32::from(number))
    }

    /// The virtual register with this index.
    #[inline]
    pub fn new_virtual(index: usize) -> Self {
        Self(FIRST_VIRTUAL + index as u32)
    }

    /// Its index, if it is virtual.
    #[inline]
    pub fn as_virtual(self) -> Option<usize> {
        self.0.checked_sub(FIRST_VIRTUAL).map(|index| index as usize)
    }

    /// Its file and number, if it is physical.
    #[inline]
    pub fn as_physical(self) -> Option<Register> {
        let &(file, first) = FILES.iter().rfind(|row| row.1 <= self.0).filter(|_| self.0 < FIRST_VIRTUAL)?;
        Some(Register { file, number: (self.0 - first) as u16 })
    }
}

impl fmt::Display for Reg {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.as_physical() {
            Some(register) => write!(out, "{register}"),
            None => write!(out, "%{}", self.0 - FIRST_VIRTUAL),
        }
    }
}

/// Consecutive registers that one operand reads or writes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RegRange {
    /// The lowest.
    pub first: Reg,
    /// How many.
    pub count: u8,
    /// Their file.
    pub file: File,
    /// Whether the instruction writes them.
    pub writes: bool,
    /// Whether it is a write that may leave them as they were, even where the guard holds.
    pub may_skip: bool,
    /// When the instruction reads them.
    pub port: Port,
    /// Which of the four reuse flags is the operand's.
    pub reuse: Option<u8>,
}

impl RegRange {
    /// The numbers of its registers.
    #[inline]
    pub fn numbers(&self) -> Range<u32> {
        self.first.0..self.first.0 + u32::from(self.count)
    }

    /// Its registers.
    #[inline]
    pub fn regs(&self) -> impl Iterator<Item = Reg> + use<> {
        self.numbers().map(Reg)
    }

    /// Whether it has `reg`.
    #[inline]
    pub fn contains(&self, reg: Reg) -> bool {
        reg.0.wrapping_sub(self.first.0) < self.count.into()
    }

    /// What the number of the first must be a multiple of.
    #[inline]
    pub fn alignment(&self) -> u32 {
        if matches!(self.file, File::R | File::UR) {
            u32::from(self.count).next_power_of_two().min(4)
        } else {
            1
        }
    }

    /// Whether a warp has one copy of them for all its threads.
    pub fn is_warp_wide(&self) -> bool {
        matches!(self.file, File::UR | File::UP | File::B)
    }

    /// The numbers of the registers that both have.
    #[inline]
    pub fn overlap(&self, other: &Self) -> Range<u32> {
        self.first.0.max(other.first.0)..self.numbers().end.min(other.numbers().end)
    }

    /// Whether both have some register.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        !self.overlap(other).is_empty()
    }

    /// Bits that two ranges share if they overlap, and seldom otherwise.
    #[inline]
    pub fn signature(&self) -> u64 {
        (u64::MAX >> 64u8.saturating_sub(self.count).min(63)).rotate_left(self.first.0)
    }
}

impl fmt::Display for RegRange {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count {
            1 => write!(out, "{}", self.first),
            _ => write!(out, "{}-{}", self.first, Reg(self.numbers().end - 1)),
        }
    }
}
