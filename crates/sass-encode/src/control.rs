//! The control code: 17 bits that tell the scheduler when an instruction may issue.

use sass_isa::{Pattern, Scoreboards};

use crate::arch::Arch;
use crate::error::Fault;

const START: u32 = 105;
const NO_SCOREBOARD: u8 = 7;

/// When an instruction issues, and the scoreboards that it waits on and sets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Control {
    /// Bit n waits on scoreboard n.
    pub wait: u8,
    /// The scoreboard, from 0, that is held until the operands have been read.
    pub read: Option<u8>,
    /// The scoreboard, from 0, that is held until the result has been written.
    pub write: Option<u8>,
    /// `Y`: bit 109 is clear.
    pub yields: bool,
    /// Cycles before the next instruction.
    pub stall: u8,
}

impl Control {
    /// The bits of a word that hold its control code.
    pub const MASK: u128 = 0x1_ffff << START;
    /// `--:--:-:-:Y:0`, which every instruction may have.
    pub const IDLE: Self = Self { wait: 0, read: None, write: None, yields: true, stall: 0 };

    /// The control code of `word`.
    #[inline]
    pub fn of(word: u128) -> Self {
        let bits = (word >> START) as u32;
        let scoreboard =
            |shift: u32| Some((bits >> shift) as u8 & 7).filter(|&number| number != NO_SCOREBOARD);
        Self {
            wait: (bits >> 11) as u8 & 0x3f,
            read: scoreboard(8),
            write: scoreboard(5),
            yields: bits & 0x10 == 0,
            stall: bits as u8 & 0xf,
        }
    }

    /// nvdisasm accepts scoreboard number 6, which no GPU is known to have. Source text has `-` for it, and `.bits` clears this bit.
    #[inline]
    pub fn seventh_scoreboards(word: u128) -> u128 {
        [110, 113].into_iter().filter(|start| word >> start & 7 == 6).map(|start| 1 << start).sum()
    }

    /// The bits of this control code that `.bits` may name.
    pub(crate) fn open_bits(self) -> u128 {
        u128::from(self.write.is_none()) << 110 | u128::from(self.read.is_none()) << 113
    }

    /// The bits of this control code, if each field is in range.
    #[inline]
    pub fn pattern(self) -> Result<Pattern, Fault> {
        if self.wait > 0x3f || self.stall > 0xf || self.read > Some(5) || self.write > Some(5) {
            return Err(Fault::ControlOutOfRange);
        }
        let scoreboard = |number: Option<u8>| u128::from(number.unwrap_or(NO_SCOREBOARD));
        let bits = u128::from(self.wait) << 11 | scoreboard(self.read) << 8 | scoreboard(self.write) << 5;
        Ok(Pattern {
            mask: Self::MASK,
            value: (bits | u128::from(!self.yields) << 4 | u128::from(self.stall)) << START,
        })
    }

    /// Refuses the combinations that nvdisasm refuses. `reuse` is bits 122 to 125.
    pub(crate) fn check(self, arch: Arch, scoreboards: Scoreboards, reuse: u8) -> Result<(), Fault> {
        match self {
            Self { read: Some(_), .. } if !scoreboards.read => Err(Fault::NoScoreboard { which: "read" }),
            Self { write: Some(_), .. } if !scoreboards.write => Err(Fault::NoScoreboard { which: "write" }),
            Self { wait: 1.., .. } if !scoreboards.wait => Err(Fault::NoWait),
            _ if arch.is_grouped() => Ok(()),
            Self { yields: false, stall: 0 | 12.., .. } => Err(Fault::StallNeedsYield { stall: self.stall }),
            Self { yields: true, stall, .. } if reuse & 7 > if stall == 0 { 0 } else { 5 } => {
                Err(Fault::Batch)
            }
            _ => Ok(()),
        }
    }
}
