//! What a function's code says about the attributes that it needs.

use cubin_write::attribute::{Attribute, Mark, Value, code};
use cubin_write::{Place, Target};

use sass_encode::{Arch, Attribute as Effect, File, Purpose, Usage, register_bound, usage};
use sass_ir::{Body, BranchStack, Reg};

use crate::spelling::register_base;

use sass_encode::Attribute::*;

pub const MBARRIER_INIT: u32 = 0x100;
const SPARSE_MASK: u8 = 0x50;
/// Below sm_70, the most bytes of branch stack that ptxas counts for a level, and for a loop that may split a warp 32 ways.
const STACK_LEVEL: usize = 48;
const SPLITTING_LOOP: usize = 512;

/// The registers, barriers, attributes and marks that a function's own instructions need.
#[derive(Debug, Clone, Default)]
pub struct CodeNeeds {
    /// The highest register, and the index of the first instruction that has it.
    pub highest: Option<(u16, usize)>,
    /// The most registers that an instruction asks for its warp.
    pub raised_limit: u32,
    pub barriers: u8,
    /// The index of the first instruction that needs the `a` target.
    pub specific: Option<usize>,
    /// The attributes that the code needs, unless the function states them or does without them.
    pub attributes: Vec<Attribute>,
    /// The marks that single instructions need, by address, unless the function states them or does without them.
    pub marks: Vec<Mark>,
    /// What ptxas would state as the size of the branch stack.
    pub branch_stack: Option<u32>,
    pub compat: Vec<(u8, u16)>,
}

/// The words of an entry of `MBARRIER_INSTR_OFFSETS` after its offset. They repeat the instruction's address.
pub fn mbarrier_values(arch: Arch, word: u128, kind: u32) -> Vec<u32> {
    let Some(usage) = usage(arch, word) else { return vec![0xff, 0, kind] };
    let register = |file| {
        usage
            .accesses
            .iter()
            .find(|access| access.is_address && access.register.file == file)
            .map(|access| access.register.number.into())
    };
    let uniform: u32 = register(File::UR).unwrap_or(if arch.number() < 100 { 0x3f } else { 0xff });
    vec![
        register(File::R).unwrap_or(0xff),
        usage.last_number.map_or(0, |offset| offset.0 as u32),
        uniform << 16 | kind,
    ]
}

/// The registers that a mark tells a debugger to read.
pub fn marked_registers(body: &Body) -> impl Iterator<Item = Reg> {
    let marks = body.iter().flat_map(|inst| inst.marks());
    let marked = marks.filter_map(|mark| mark.values.first()?.checked_sub(register_base(mark.code)?));
    marked.filter(|&number| number < 255).map(|number| Reg::new(File::R, number as u16))
}

impl CodeNeeds {
    pub fn of(target: Target, body: &Body) -> Self {
        Self::of_some(target, body, |_| true)
    }

    /// Of the instructions whose positions are `wanted`.
    pub fn of_some(target: Target, body: &Body, wanted: impl Fn(usize) -> bool) -> Self {
        let (arch, mut code_needs) = (body.arch(), Self::default());
        for (index, word) in body.words().enumerate().filter(|(index, _)| wanted(*index)) {
            let ((mnemonic, bound), known) =
                (register_bound(arch, word), code_needs.highest.map(|highest| highest.0));
            let is_noted =
                |own: &Effect| matches!(own, Diverges | DivergesByMask) && code_needs.branch_stack.is_some();
            if bound <= known.map_or(0, |known| known + 1) && mnemonic.possible_attributes().all(is_noted) {
                continue;
            }
            let Some(usage) = &usage(arch, word) else { continue };
            let general = usage.accesses.iter().filter(|access| access.register.file == File::R);
            let last = general.map(|access| access.register.number + u16::from(access.count) - 1).max();
            if last > known {
                code_needs.highest = last.map(|number| (number, index));
            }
            if usage.effects.purpose == Purpose::RegisterLimit {
                code_needs.raised_limit =
                    code_needs.raised_limit.max(usage.last_number.map_or(255, |count| count.0 as u32));
            }
            let is_wanted = |own: &Effect| !matches!(*own, Flag(code) if usage.attributes(arch).any(|own| own == NoFlag(code)));
            usage
                .attributes(arch)
                .filter(is_wanted)
                .for_each(|effect| code_needs.apply(arch, target, effect, index, word, usage));
        }
        if arch.is_grouped() {
            let BranchStack { pops, depth, .. } = BranchStack::new(body);
            let mark = |(index, to)| Mark {
                address: arch.address(index),
                code: code::TARGETS,
                values: vec![0],
                targets: vec![Place(arch.place(to))],
            };
            code_needs.marks.extend(pops.into_iter().map(mark));
            code_needs.marks.sort_by_key(|mark| mark.address);
            code_needs.branch_stack = (depth > 0).then_some((depth * STACK_LEVEL + SPLITTING_LOOP) as u32);
        }
        code_needs
    }

    fn apply(&mut self, arch: Arch, target: Target, effect: Effect, index: usize, word: u128, usage: &Usage) {
        let address = arch.address(index);
        let mut list = |code, values| {
            if self.marks.last().is_none_or(|last| (last.address, last.code) != (address, code)) {
                self.marks.push(Mark { address, code, values, targets: Vec::new() });
            }
        };
        let (code, value) = match effect {
            Listed(code) => return list(code, if code == code::TARGETS { vec![0] } else { Vec::new() }),
            Mbarrier(kind) => return list(code::MBARRIER, mbarrier_values(arch, word, kind)),
            SystemCall
                if !target.relocatable
                    && target.toolkit >= 120
                    && !usage.accesses.iter().all(|access| access.register.file != File::R) =>
            {
                return list(code::SYSCALL, Vec::new());
            }
            Specific => return self.specific = self.specific.or(Some(index)),
            Flag(code) => (code, Value::Flag(0)),
            Byte(code, value) => (code, Value::Byte(value)),
            Word(code, value) => (code, Value::Words(vec![cubin_write::attribute::Word::Number(value)])),
            Sparse(bit) => (SPARSE_MASK, Value::Short(bit)),
            other => return self.count(other, usage),
        };
        match (
            self.attributes.iter_mut().find(|known| known.code == code).map(|known| &mut known.value),
            value,
        ) {
            (Some(Value::Short(mask)), Value::Short(bit)) => *mask |= bit,
            (Some(_), _) => {}
            (None, value) => self.attributes.push(Attribute { code, value }),
        }
    }

    fn count(&mut self, effect: Effect, usage: &Usage) {
        match effect {
            Barrier => {
                self.barriers = self.barriers.max(
                    usage
                        .first_number
                        .filter(|_| {
                            !usage.accesses.iter().any(|access| access.role == sass_encode::Role::Data(0))
                        })
                        .map_or(16, |number| number.clamp(0, 15) as u8 + 1),
                )
            }
            Diverges => self.branch_stack = Some(0),
            DivergesByMask if usage.accesses.iter().any(|access| access.register.file == File::R) => {
                self.branch_stack = Some(0)
            }
            Compat(code, value) => self.compat.push((code, value)),
            _ => {}
        }
    }

    /// The register count that the code needs. From sm_70 on, the hardware takes two more than the code names.
    pub fn registers(&self, arch: Arch) -> u32 {
        self.highest.map_or(1, |highest| u32::from(highest.0) + 1) + if arch.is_grouped() { 0 } else { 2 }
    }

    /// Whether a function may declare this many.
    pub fn fits(&self, arch: Arch, declared: u32) -> bool {
        self.highest.is_none() || self.registers(arch) <= declared.max(self.raised_limit)
    }
}
