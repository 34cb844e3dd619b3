//! What the analyses need to know about one instruction.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use sass_encode::{Arch, Control, File, Role, Symbol, Usage};

use crate::run::Run;
use sass_encode::Unit;

/// The barrier, after the six of a control code, that stands for `gsb0`.
pub(crate) const GROUP_BARRIER: u8 = 6;
/// The guard of an instruction that always runs. Any other is its predicate's number, doubled, plus 1 if it is negated.
pub(crate) const ALWAYS: u32 = 0;

/// Bytes of shared memory, at an offset from a register or from nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct SharedBytes {
    pub base: Option<u8>,
    pub offset: i32,
    pub size: u8,
}

/// What an instruction does beyond its registers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    None,
    /// `DEPBAR`: it waits until no more than `most` instructions hold `barrier`, and on all of the barriers in `all`.
    Count {
        barrier: Option<u8>,
        most: u8,
        all: u8,
    },
    /// A warpgroup operation, and whether it ends its group.
    Group {
        ends: bool,
    },
    /// `LDGSTS`. The bytes are known if its address is simple.
    Copies(Option<SharedBytes>),
    /// Any other use of shared memory, with the bytes that a load reads.
    Shared(Option<SharedBytes>),
    /// It sets the barrier on which a `DEPBAR` waits for the copies before it: its write barrier, or else its read barrier.
    Commits,
    /// From here on a barrier in memory follows the copies.
    HandsOver,
}

/// One instruction.
#[derive(Debug, Clone)]
pub struct Op {
    /// Its mnemonic.
    pub mnemonic: Symbol,
    /// Its unit.
    pub unit: &'static Unit,
    /// Its control code.
    pub control: Control,
    /// Its reuse flags.
    pub reuse: u8,
    pub(crate) runs: (u32, u32),
    /// The signatures of what it reads and writes.
    pub(crate) reads: u64,
    pub(crate) writes: u64,
    pub(crate) guard: u32,
    pub(crate) effect: Effect,
    /// Whether it may set a read barrier and a write barrier, and whether it may wait.
    pub(crate) may: [bool; 3],
    /// Whether the next instruction may run straight after it.
    pub goes_on: bool,
    /// Whether some instruction jumps to it.
    pub is_target: bool,
    /// Whether it may jump, call or return.
    pub jumps: bool,
    /// Whether it calls or returns to code that is not known.
    pub leaves: bool,
    /// Whether its word has reuse flags or a batch number, which tie its yield flag.
    pub(crate) has_high_bits: bool,
}

type Reader = fn(&Usage) -> Effect;

static EFFECTS: LazyLock<FxHashMap<Symbol, Reader>> = LazyLock::new(|| {
    let rows: [(&str, Reader); 8] = [
        ("DEPBAR", count),
        ("WARPGROUP", |usage| match usage.first_number {
            Some(most) => Effect::Count { barrier: Some(GROUP_BARRIER), most: most as u8, all: 0 },
            None => Effect::None,
        }),
        ("HGMMA IGMMA QGMMA BGMMA", |usage| Effect::Group { ends: usage.has("gsb0") }),
        ("LDGSTS", |usage| Effect::Copies(shared_bytes(usage, 0))),
        ("LDS LDSM", |usage| Effect::Shared(shared_bytes(usage, 1))),
        ("STS STSM ATOMS", |_| Effect::Shared(None)),
        ("LDGDEPBAR UTMACMDFLUSH", |_| Effect::Commits),
        ("ARRIVES", |_| Effect::HandsOver),
    ];
    rows.into_iter()
        .flat_map(|(names, read)| names.split(' ').map(move |name| (Symbol::new(name), read)))
        .collect()
});

fn count(usage: &Usage) -> Effect {
    let barrier = usage.names.iter().find_map(|name| name.text().strip_prefix("SB")?.parse().ok());
    // A count in a register is not known, and is taken to be enough.
    let most = usage.first_number.filter(|_| usage.accesses.iter().all(|access| access.role == Role::Guard));
    Effect::Count {
        barrier,
        most: most.unwrap_or(0) as u8,
        all: usage.last_number.map_or(0, |set| set.0 as u8 & 0x3f),
    }
}

fn shared_bytes(usage: &Usage, position: u8) -> Option<SharedBytes> {
    let mut terms = usage.accesses.iter().filter(|access| access.role == Role::Data(position));
    let (base, offset) = (terms.next().map(|access| access.register), usage.first_number? as i32);
    let size = [("64", 8), ("128", 16)].into_iter().find(|row| usage.has(row.0)).map_or(4, |row| row.1);
    (terms.next().is_none() && base.is_none_or(|base| base.file == File::R)).then(|| SharedBytes {
        base: base.map(|base| base.number as u8),
        offset,
        size,
    })
}

impl Op {
    /// `runs` has its registers from `start` on.
    pub(crate) fn new(
        arch: Arch,
        word: u128,
        usage: Option<&Usage>,
        unit: &'static Unit,
        runs: &[Run],
        start: usize,
    ) -> Self {
        let (control, own) = (Control::of(word | Control::seventh_barriers(word)), &runs[start..]);
        let signature =
            |writes| own.iter().filter(|run| run.writes == writes).fold(0, |all, run| all | run.signature());
        Self {
            mnemonic: usage.map_or(Symbol::UNKNOWN, |usage| usage.mnemonic),
            unit,
            control,
            reuse: if control.yields && !arch.is_grouped() { 0 } else { (word >> 122) as u8 & 0xf },
            runs: (start as u32, runs.len() as u32),
            reads: signature(false),
            writes: signature(true),
            guard: match (usage, own.first()) {
                (Some(usage), Some(run)) if run.port == crate::Port::Guard => {
                    run.first * 2 + u32::from(usage.guard >> 3)
                }
                _ => ALWAYS,
            },
            effect: usage
                .and_then(|usage| Some(EFFECTS.get(&usage.mnemonic)?(usage)))
                .unwrap_or(Effect::None),
            may: usage.map_or([false; 3], |usage| {
                [usage.scoreboards.read, usage.scoreboards.write, usage.scoreboards.wait]
            }),
            goes_on: true,
            is_target: false,
            jumps: false,

            leaves: false,
            has_high_bits: word >> 122 & 0xf != 0,
        }
    }

    /// Whether a new schedule may count on the two running in order, if they share a queue.
    pub(crate) fn is_kin(&self, other: &Self) -> bool {
        self.unit.id == other.unit.id && (self.mnemonic == other.mnemonic || self.unit.chains)
    }

    /// Whether it has a guard.
    pub fn is_guarded(&self) -> bool {
        self.guard != ALWAYS
    }

    /// The barriers that it waits on until they are free.
    #[inline]
    pub fn waits(&self) -> u8 {
        match self.effect {
            Effect::Count { barrier: Some(barrier), most: 0, all } => self.control.wait | all | 1 << barrier,
            Effect::Count { all, .. } => self.control.wait | all,
            _ => self.control.wait,
        }
    }
}

/// A barrier as a bit of a wait mask.
#[inline]
pub(crate) fn bit(barrier: Option<u8>) -> u8 {
    barrier.map_or(0, |barrier| 1 << barrier)
}

/// Whether no thread runs both of two instructions with these guards.
#[inline]
pub(crate) fn are_opposed(first: u32, second: u32) -> bool {
    first != ALWAYS && first ^ second == 1
}
