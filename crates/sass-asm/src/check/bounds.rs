//! Holds a kernel's declarations to its own bounds and to those of its GPU.

use cubin_write::attribute::code::{MAX_THREADS, THREADS};
use cubin_write::{Function, Target};

const MOST_THREADS: u64 = 1024;
const MOST_BARRIERS: u8 = 16;

/// Why no launch of a kernel can succeed, or not every launch that it promises to take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Excess {
    OwnRegisters {
        count: u32,
        most: u32,
    },
    Threads {
        count: u64,
    },
    /// A block of `threads` does not fit the register file, which leaves each `most`.
    BlockRegisters {
        count: u32,
        threads: u64,
        most: u32,
        is_exact: bool,
    },
    Shared {
        bytes: u64,
        most: u64,
    },
    Barriers {
        count: u8,
    },
}

/// The shared memory that a block can have, by NVIDIA's programming guide, and from sm_90 on by ptxas.
pub fn most_shared(sm: u16) -> u64 {
    1024 * match sm {
        ..70 => 48,
        70 | 72 => 96,
        75 => 64,
        80 | 87 => 163,
        86 | 88 | 89 | 120.. => 99,
        _ => 227,
    }
}

/// The most registers that each of a block's threads can have. Each of the four schedulers hands out its quarter of the file in eights.
pub fn most_registers(target: Target, threads: u64) -> u32 {
    let file = if matches!(target.sm, 53 | 62) { 32768 } else { 65536 };
    (file / threads.clamp(1, MOST_THREADS).next_multiple_of(128) / 8 * 8) as u32
}

pub fn excesses(target: Target, kernel: &Function) -> impl Iterator<Item = Excess> + use<> {
    let (count, exact) = (kernel.resources.registers.unwrap_or(0), kernel.threads(THREADS));
    let block =
        exact.or(kernel.threads(MAX_THREADS)).map(|threads| (threads, most_registers(target, threads)));
    let (bytes, most) = (kernel.shared.map_or(0, |own| own.size), most_shared(target.sm));
    let all = [
        kernel.max_registers().filter(|&most| count > most).map(|most| Excess::OwnRegisters { count, most }),
        exact.filter(|count| !(1..=MOST_THREADS).contains(count)).map(|count| Excess::Threads { count }),
        block.filter(|own| count > own.1).map(|(threads, most)| Excess::BlockRegisters {
            count,
            threads,
            most,
            is_exact: exact.is_some(),
        }),
        (bytes > most).then_some(Excess::Shared { bytes, most }),
        (kernel.barriers > MOST_BARRIERS).then_some(Excess::Barriers { count: kernel.barriers }),
    ];
    all.into_iter().flatten()
}

impl Excess {
    /// The directive that states the bound or the amount.
    pub fn directive(self) -> &'static str {
        match self {
            Self::OwnRegisters { .. } => "max_registers",
            Self::Threads { .. } | Self::BlockRegisters { is_exact: true, .. } => "threads",
            Self::BlockRegisters { .. } => "max_threads",
            Self::Shared { .. } => "shared",
            Self::Barriers { .. } => "barriers",
        }
    }

    /// Which of the bounds it is, and by how much it is passed.
    pub fn measure(self) -> (u32, u64) {
        match self {
            Self::OwnRegisters { count, most } => (0, (count - most).into()),
            Self::Threads { count } => (1, count),
            Self::BlockRegisters { count, most, .. } => (2, (count - most).into()),
            Self::Shared { bytes, most } => (3, bytes - most),
            Self::Barriers { count } => (4, count.into()),
        }
    }

    /// The cause and the help.
    pub fn wording(self) -> (String, String) {
        match self {
            Self::OwnRegisters { count, most } => (
                format!("the kernel has {count} registers, and says that it has at most {most}"),
                format!("use fewer, or write `.max_registers {count}`"),
            ),
            Self::Threads { count } => (
                format!("the kernel asks for {count} threads, and a block has 1 to {MOST_THREADS}"),
                "make the three sides multiply to such a number".into(),
            ),
            Self::BlockRegisters { count, threads, most, .. } => (
                format!("{threads} threads with {count} registers each do not fit a GPU's register file"),
                format!("use at most {most} registers, or fewer threads here and in the launch"),
            ),
            Self::Shared { bytes, most } => (
                format!("the kernel declares {bytes} bytes of shared memory, and a block can have {most}"),
                "declare less".into(),
            ),
            Self::Barriers { count } => (
                format!("the kernel declares {count} barriers, and a block has {MOST_BARRIERS}"),
                "leave this line out, and the count follows from the code".into(),
            ),
        }
    }
}
