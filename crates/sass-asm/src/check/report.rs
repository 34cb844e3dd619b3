//! One thing that is wrong with a function, and its words.

use sass_encode::{Arch, Control, File, Instruction, decode};
use sass_ir::{Body, Reg, RegRange};
use sass_sched::{Conflict, Hazard, Remedy};

use super::bounds::Excess;
use super::copies::Lack;
use super::finding::{Finding, FindingKind};
use crate::diagnostic::Diagnostic;
use crate::spelling::readable;

#[derive(Debug, Clone)]
pub enum Fault {
    Hazard(Hazard, Remedy),
    /// The function's own code needs more registers than it declares.
    RegisterCount {
        needed: u32,
        declared: u32,
    },
    /// This register is beyond the count that the warp has here.
    RegisterLimit {
        register: u16,
        count: u16,
    },
    /// What it calls needs more registers than the kernel declares.
    CalleeRegisters {
        needed: u32,
        declared: u32,
    },
    /// What it calls needs more stack than the kernel declares.
    CalleeStack {
        needed: u32,
        declared: u32,
    },
    UndeclaredShared,
    /// No path completes an asynchronous copy in time. It is not certain if what is read may have come another way.
    Copy {
        lack: Lack,
        is_certain: bool,
    },
    /// No path has written this register.
    Unwritten(Reg),
    Excess(Excess),
    SpecificTarget,
    MissingExit,
    /// It goes to this place.
    BranchOutside(i128),
    /// What a launch puts into the bank stops at `end`.
    BeyondBank {
        bank: u8,
        offset: u16,
        end: u64,
    },
    /// The kernel's own shared memory goes from `start` to `end`.
    OutsideShared {
        address: u64,
        start: u64,
        end: u64,
    },
    /// Nothing loads this uniform pair from `address` in bank 0.
    MissingDescriptor {
        register: u8,
        address: u16,
    },
}

const AWAIT_COPIES: &str =
    "put `LDGDEPBAR` with write barrier 1, and then `DEPBAR.LE SB0, 0x0`, between the two";
const COMMIT_COPIES: &str =
    "put `LDGDEPBAR` with write barrier 1 after the copy, and `DEPBAR.LE SB0, 0x0` before its data is read";
const AWAIT_COMMIT: &str = "give the copy's `LDGDEPBAR` a write barrier, and wait for that before this: for barrier 1, with `DEPBAR.LE SB0, 0x0`";
const AWAIT_GROUP: &str =
    "end the group with `gsb0`, and put `WARPGROUP.DEPBAR.LE gsb0, 0x0` between the two";
const MORE_INSTRUCTIONS: &str =
    "one stall cannot be that long, so put other instructions or a `NOP` between the two";

/// A finding that does not know its place in a file yet.
#[derive(Debug, Clone)]
pub struct Report {
    pub position: usize,
    pub earlier: Option<usize>,
    pub fault: Fault,
    /// Whether the code had it before any edit.
    pub is_inherited: bool,
}

pub struct Wording {
    pub cause: String,
    /// What the earlier instruction has to do with it.
    pub earlier: &'static str,
    pub help: String,
}

fn hazard_wording(hazard: Hazard) -> (String, &'static str) {
    match hazard {
        Hazard::Unwaited { range, writes, .. } if range.writes => (
            format!(
                "{range} may be {} before it has been written",
                if writes { "overwritten" } else { "read" }
            ),
            "this writes it, and takes an unknown time",
        ),
        Hazard::Unwaited { range, .. } => (
            format!("{range} may be overwritten while it is still being read"),
            "this reads it, and takes an unknown time",
        ),
        Hazard::UnfinishedCopy { .. } => {
            ("this reads shared memory before the copy to it is complete".into(), "the copy starts here")
        }
        Hazard::EarlyAcquire => (
            "this empties the cache before the load that acquires is done".into(),
            "this acquires, and takes an unknown time",
        ),
        Hazard::TooSoon { range, conflict, cycles, needed, is_certain } => {
            let (late, early) = match conflict {
                Conflict::Guard => ("used as a guard", "written"),
                Conflict::Raw => ("read", "written"),
                Conflict::Waw => ("overwritten", "written"),
                Conflict::War => ("overwritten", "read"),
            };
            let takes = if is_certain { "takes" } else { "may take" };
            let unit = if cycles == 1 { "cycle" } else { "cycles" };
            (
                format!("{range} is {late} {cycles} {unit} after it is {early}, and that {takes} {needed}"),
                if range.writes { "this writes it" } else { "this reads it" },
            )
        }
        Hazard::ScoreboardNotSet { scoreboard: sass_ir::CountedWait::GROUPS } => (
            "this waits on a group of warpgroup operations before it counts, which takes 3 cycles".into(),
            "this ends the group",
        ),
        Hazard::ScoreboardNotSet { scoreboard } => (
            format!("this waits on barrier {} before it is set, which takes 2 cycles", scoreboard + 1),
            "this sets it",
        ),
        Hazard::EndlessWait { scoreboard } => (
            format!("this waits on barrier {} for ever", scoreboard + 1),
            "this sets it as a write barrier, and only frees a read barrier",
        ),
        Hazard::StaleReuse { range, is_own_write } => (
            format!("this takes the old value of {range} from the reuse cache"),
            if is_own_write {
                "this keeps it there, and overwrites it"
            } else {
                "this keeps it there, and it is overwritten between the two"
            },
        ),
        Hazard::Misaligned { range, align } => (format!("{range} must start at a multiple of {align}"), ""),
        Hazard::UnknownWord => (
            "this word is not wholly understood, so what it reads and writes has not been checked".into(),
            "",
        ),
        Hazard::Tangled => ("too much is in flight on too many ways to check all waits".into(), ""),
        Hazard::UnknownJump => {
            ("where this jumps is not known, so the ways through it have not been checked".into(), "")
        }
    }
}

impl Report {
    pub fn new(position: usize, earlier: Option<usize>, fault: Fault) -> Self {
        Self { position, earlier, fault, is_inherited: false }
    }

    pub fn kind(&self) -> FindingKind {
        match self.fault {
            Fault::Hazard(Hazard::Unwaited { .. } | Hazard::EarlyAcquire, _) => FindingKind::MissingWait,
            Fault::Hazard(Hazard::TooSoon { .. } | Hazard::ScoreboardNotSet { .. }, _) => {
                FindingKind::ShortStall
            }
            Fault::Hazard(Hazard::UnfinishedCopy { .. }, _) | Fault::Copy { .. } => {
                FindingKind::UnfinishedCopy
            }
            Fault::Hazard(Hazard::EndlessWait { .. }, _) => FindingKind::EndlessWait,
            Fault::Hazard(Hazard::StaleReuse { .. }, _) => FindingKind::WrongReuse,
            Fault::Hazard(Hazard::Misaligned { .. }, _) => FindingKind::Misaligned,
            Fault::Hazard(Hazard::UnknownWord | Hazard::UnknownJump | Hazard::Tangled, _) => {
                FindingKind::Unchecked
            }
            Fault::RegisterCount { .. } | Fault::RegisterLimit { .. } | Fault::CalleeRegisters { .. } => {
                FindingKind::RegisterCount
            }
            Fault::CalleeStack { .. } => FindingKind::StackSize,
            Fault::UndeclaredShared => FindingKind::UndeclaredShared,
            Fault::Unwritten(_) => FindingKind::UnwrittenRegister,
            Fault::Excess(_) => FindingKind::Unlaunchable,
            Fault::SpecificTarget => FindingKind::SpecificTarget,
            Fault::MissingExit => FindingKind::MissingExit,
            Fault::BranchOutside(_) => FindingKind::BranchOutside,
            Fault::BeyondBank { bank: 0, .. } => FindingKind::BeyondParameters,
            Fault::BeyondBank { .. } => FindingKind::BeyondConstants,
            Fault::OutsideShared { .. } => FindingKind::BeyondShared,
            Fault::MissingDescriptor { .. } => FindingKind::MissingDescriptor,
        }
    }

    pub fn is_error(&self) -> bool {
        match self.fault {
            Fault::Hazard(hazard, _) => hazard.is_error(),
            Fault::Copy { is_certain, .. } => is_certain,
            Fault::Unwritten(_) => false,
            _ => true,
        }
    }

    /// Whether it is what `.unchecked_registers` asks for.
    pub fn is_of_declared_count(&self) -> bool {
        matches!(self.fault, Fault::RegisterCount { .. } | Fault::CalleeRegisters { .. })
    }

    pub fn is_of_unwritten(&self, file: File) -> bool {
        matches!(self.fault, Fault::Unwritten(reg) if reg.as_physical().is_some_and(|own| own.file == file))
    }

    /// The directive that it is about, if it is about no instruction.
    pub fn directive(&self) -> Option<&'static str> {
        if let Fault::Excess(excess) = self.fault { Some(excess.directive()) } else { None }
    }

    pub fn depends_on_callees(&self) -> bool {
        matches!(self.fault, Fault::CalleeRegisters { .. } | Fault::CalleeStack { .. })
    }

    /// Whether a function has it once, so that its instruction is only an example.
    pub fn is_of_whole_function(&self) -> bool {
        !matches!(
            self.fault,
            Fault::Hazard(..)
                | Fault::Copy { .. }
                | Fault::BranchOutside(_)
                | Fault::BeyondBank { .. }
                | Fault::OutsideShared { .. }
        )
    }

    /// What stays the same about it when the code around it is edited: its kind, the register, and what is done with that.
    pub fn identity(&self) -> (FindingKind, Option<Reg>, u32) {
        let of = |range: RegRange, detail: u32| (Some(range.first), detail);
        let (reg, detail) = match self.fault {
            Fault::Hazard(Hazard::Unwaited { range, writes, .. }, _) => of(range, writes.into()),
            Fault::Hazard(Hazard::TooSoon { range, conflict, .. }, _) => of(range, conflict as u32),
            Fault::Hazard(Hazard::StaleReuse { range, .. } | Hazard::Misaligned { range, .. }, _) => {
                of(range, 0)
            }
            Fault::Hazard(
                Hazard::ScoreboardNotSet { scoreboard } | Hazard::EndlessWait { scoreboard },
                _,
            ) => (None, scoreboard.into()),
            Fault::RegisterLimit { count, .. } => (None, count.into()),
            Fault::Unwritten(reg) => (Some(reg), 0),
            Fault::Excess(excess) => (None, excess.measure().0),
            Fault::BeyondBank { bank, offset, .. } => (None, u32::from(bank) << 16 | u32::from(offset)),
            Fault::OutsideShared { address, .. } => (None, address as u32),
            Fault::MissingDescriptor { register, .. } => (None, register.into()),
            _ => (None, 0),
        };
        (self.kind(), reg, detail)
    }

    /// Orders the findings that have one identity: whether it is an error, and how much is lacking.
    pub fn gravity(&self) -> (bool, u32) {
        let lacking = match self.fault {
            Fault::Hazard(Hazard::TooSoon { cycles, needed, .. }, _) => needed.saturating_sub(cycles),
            Fault::RegisterCount { needed, declared }
            | Fault::CalleeRegisters { needed, declared }
            | Fault::CalleeStack { needed, declared } => needed.saturating_sub(declared),
            Fault::RegisterLimit { register, .. } => register.into(),
            Fault::Excess(excess) => excess.measure().1.try_into().unwrap_or(u32::MAX),
            _ => 0,
        };
        (self.is_error(), lacking)
    }

    fn mended(&self, body: &Body, position: usize, control: Control) -> String {
        let (arch, mut own, mut text) = (body.arch(), Instruction::default(), String::new());
        decode(arch, 0, body[position].word, &mut own);
        control.push(own.descriptor, &mut text);
        let name = own.mnemonic.text();
        match position {
            _ if position == self.position => format!("`{text}` on this `{name}`"),
            _ if Some(position) == self.earlier => format!("`{text}` on the earlier `{name}`"),
            _ => format!("`{text}` on the `{name}` at {:#x}", arch.address(position)),
        }
    }

    pub fn wording(&self, body: &Body) -> Wording {
        let (cause, help) = match self.fault {
            Fault::Hazard(hazard, ref remedy) => {
                let help = match remedy {
                    Remedy::Advice(advice) => advice.to_string(),
                    Remedy::AwaitCopies => AWAIT_COPIES.into(),
                    Remedy::AwaitGroup => AWAIT_GROUP.into(),
                    Remedy::MoreInstructions => MORE_INSTRUCTIONS.into(),
                    Remedy::Controls(all) => {
                        let each: Vec<String> = all
                            .iter()
                            .map(|&(position, control)| self.mended(body, position, control))
                            .collect();
                        format!("write {}", each.join(", and "))
                    }
                };
                let (cause, earlier) = hazard_wording(hazard);
                return Wording { cause, earlier, help };
            }
            Fault::Copy { lack, is_certain } => {
                let (cause, help) = match lack {
                    Lack::Commit if self.earlier.is_none() => ("no path commits this copy", COMMIT_COPIES),
                    Lack::Commit => {
                        ("this reads shared memory after a copy that no path commits", COMMIT_COPIES)
                    }
                    Lack::Wait if is_certain => {
                        ("this reads shared memory, and no path has waited for the copy to it", AWAIT_COMMIT)
                    }
                    Lack::Wait => {
                        ("this may read what a copy writes, and no path has waited for that", AWAIT_COMMIT)
                    }
                };
                return Wording { cause: cause.into(), earlier: "the copy starts here", help: help.into() };
            }
            Fault::Unwritten(reg) => (
                format!("{reg} is read, and no path from the kernel's start has written it"),
                format!("give {reg} a value before this, since a launch gives it none"),
            ),
            Fault::RegisterCount { needed, declared } => (
                format!("this needs a register count of {needed}, and the function declares {declared}"),
                format!("write `.registers {needed}`"),
            ),
            Fault::RegisterLimit { register, count } => (
                format!("R{register} is beyond the {count} registers that the warp has here"),
                format!("use one below R{}, or raise the warp's count before this", count.saturating_sub(2)),
            ),
            Fault::CalleeRegisters { needed, declared } => (
                format!(
                    "what this calls needs a register count of {needed}, and the kernel declares {declared}"
                ),
                format!("write `.registers {needed}`, since a launch gives only the kernel's count"),
            ),
            Fault::CalleeStack { needed, declared } => (
                format!(
                    "with what this calls the kernel needs {needed} bytes of stack, and it declares {declared}"
                ),
                format!("write `.min_stack {needed}`, or leave that line out"),
            ),
            Fault::Excess(excess) => excess.wording(),
            Fault::SpecificTarget => (
                format!("this instruction exists only on {}a", body.arch()),
                format!("write `.{}a`", body.arch()),
            ),
            Fault::MissingExit => (
                "a path runs on from here past the end of the code".into(),
                "end it with `EXIT`, or in a device function with `RET`".into(),
            ),
            Fault::BranchOutside(place) => (
                format!(
                    "this goes to {}{:#x}, where the function has no instruction",
                    if place < 0 { "-" } else { "" },
                    place.unsigned_abs()
                ),
                "name a label, as in `(L_1)".into(),
            ),
            Fault::BeyondBank { bank: 0, offset, end } => (
                format!("this reads c[0x0][{offset:#x}], and what a launch puts there ends at {end:#x}"),
                "give each parameter a `.param`, and read it as `c[NAME]`".into(),
            ),
            Fault::BeyondBank { bank, offset, end } => (
                format!("this reads c[{bank:#x}][{offset:#x}], and the file puts {end} bytes into that bank"),
                "declare the data, with `.constant:` for bank 3 and `.constant2:` for bank 2".into(),
            ),
            Fault::OutsideShared { address, start, .. } if address < start => (
                format!(
                    "this uses shared memory at {address:#x}, and the GPU keeps that below {start:#x} for itself"
                ),
                "declare it as in `.shared tile, f32[256]`, and use that name as the address".into(),
            ),
            Fault::OutsideShared { address, end, .. } => (
                format!("this uses shared memory at {address:#x}, and the kernel's ends at {end:#x}"),
                "declare more, or end with `.shared rest, u8[0]` if the launch adds some".into(),
            ),
            Fault::MissingDescriptor { register, address } => (
                format!(
                    "this takes its memory descriptor from UR{register} and UR{}, and nothing loads one there",
                    u16::from(register) + 1
                ),
                format!(
                    "put `{}.64 UR{register}, c[DESCRIPTOR];` before this, which loads it from c[0x0][{address:#x}]",
                    if body.arch().number() < 100 { "ULDC" } else { "LDCU" }
                ),
            ),
            Fault::UndeclaredShared => (
                "this uses shared memory, and the kernel declares none".into(),
                "write `.shared BYTES`, or `.shared 0` if the launch gives it all".into(),
            ),
        };
        Wording { cause, earlier: "", help }
    }

    pub fn finding(&self, arch: Arch, function: &str, diagnostic: Diagnostic) -> Finding {
        Finding {
            kind: self.kind(),
            function: readable(function),
            address: arch.address(self.position),
            earlier_address: self.earlier.map(|earlier| arch.address(earlier)),
            diagnostic,
        }
    }
}
