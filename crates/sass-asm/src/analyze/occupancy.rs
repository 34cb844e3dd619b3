//! How many blocks of a kernel one multiprocessor runs at once.

use sass_encode::Arch;

use crate::check::most_shared;

const REGISTER_FILE: u32 = 1 << 16;
/// A warp's registers are handed out in steps of so many.
const REGISTER_STEP: u32 = 256;
const MOST_THREADS: u32 = 1024;

/// What keeps more blocks from running at once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Limiter {
    /// The multiprocessor has no room for more warps.
    Warps,
    /// It has none for more blocks.
    Blocks,
    /// The register file is full.
    Registers,
    /// Shared memory is full.
    Shared,
    /// All barriers are taken, from sm_90 on.
    Barriers,
}

/// What one multiprocessor runs at once, with all of its cache that can be shared memory used as such.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Occupancy {
    /// The threads of a block.
    pub threads: u32,
    /// The blocks. With 0, the launch fails.
    pub blocks: u32,
    /// The warps of those blocks.
    pub warps: u32,
    /// The warps that the multiprocessor has room for.
    pub most_warps: u32,
    /// The first of the limits that allows no more blocks.
    pub limited_by: Limiter,
}

/// The warps, the blocks and the KiB of shared memory that a multiprocessor has room for, by NVIDIA's programming guide.
fn room(sm: u16) -> (u32, u32, u64) {
    match sm {
        50 | 53 | 60 | 62 => (64, 32, 64),
        ..75 => (64, 32, 96),
        75 => (32, 16, 64),
        80 => (64, 32, 164),
        87 => (48, 16, 164),
        86 | 88 => (48, 16, 100),
        89 | 120.. => (48, 24, 100),
        101 | 110 => (48, 24, 228),
        107 => (32, 16, 228),
        _ => (64, 32, 228),
    }
}

impl Occupancy {
    /// That of a kernel with so many registers and barriers, in blocks of `threads` that each have `shared` bytes of static and dynamic shared memory.
    pub fn new(arch: Arch, threads: u32, registers: u32, shared: u64, barriers: u32) -> Self {
        let (sm, warps) = (arch.number(), threads.div_ceil(32).max(1));
        let (most_warps, most_blocks, kibibytes) = room(sm);

        // Each scheduler has its own part of the file. sm_60 has two, and runs only what the rest of its family can.
        let of_warp = (32 * registers.min(1024)).next_multiple_of(REGISTER_STEP);
        let (schedulers, of_block) = (
            if sm == 60 { 2 } else { 4 },
            if matches!(sm, 53 | 62) { REGISTER_FILE / 2 } else { REGISTER_FILE },
        );
        let by_registers = match (REGISTER_FILE / schedulers).checked_div(of_warp) {
            _ if registers > 255
                || u64::from(of_warp) * u64::from(warps).next_multiple_of(4) > of_block.into() =>
            {
                0
            }
            Some(each) => each * schedulers / warps,
            None => u32::MAX,
        };

        let (reserved, step) = if sm >= 80 { (1024, 128) } else { (0, 256) };
        let by_shared = match shared <= most_shared(sm) {
            true => (1024 * kibibytes)
                .checked_div((shared + reserved).next_multiple_of(step))
                .map_or(u32::MAX, |own| own as u32),
            false => 0,
        };
        let all_barriers = most_blocks * if matches!(sm, 90 | 100) { 2 } else { 1 };
        let limits = [
            (Limiter::Warps, if threads > MOST_THREADS { 0 } else { most_warps / warps }),
            (Limiter::Blocks, most_blocks),
            (Limiter::Registers, by_registers),
            (Limiter::Shared, by_shared),
            (Limiter::Barriers, all_barriers.checked_div(barriers).filter(|_| sm >= 90).unwrap_or(u32::MAX)),
        ];
        let (limited_by, blocks) = limits.into_iter().min_by_key(|own| own.1).unwrap_or(limits[0]);
        Self { threads, blocks, warps: blocks * warps, most_warps, limited_by }
    }

    /// The largest of 1, 2 and 4 warps that each scheduler has.
    pub(super) fn warps_a_scheduler(&self) -> usize {
        1 << (self.warps / 4).clamp(1, 4).ilog2()
    }
}
