//! What a function's code says about the attributes that it needs.

use std::sync::LazyLock;

use cubin_write::attribute::{Attribute, Mark, Value, code};
use cubin_write::{Place, Target};

use sass_encode::{Arch, BySymbol, File, NamePattern, Usage, register_bound, usage};
use sass_sched::{Outline, reconvergence};

use Effect::*;

#[derive(Clone, Copy)]
enum Effect {
    /// The instruction is listed in this attribute.
    Listed(u8),
    /// It is listed as an operation of this kind on a barrier in memory.
    Mbarrier(u32),
    /// It calls one of the driver's functions, if the file is linked.
    SystemCall,
    Flag(u8),
    Byte(u8, u16),
    Word(u8, u32),
    /// It sets this bit of the mask of sparse operations.
    Sparse(u16),
    Barrier,
    RaisesLimit,
    /// ptxas would state the size of the branch stack.
    Diverges,
    /// The same, if its mask is in a register.
    DivergesByMask,
    /// It needs this record of `.nv.compat`.
    Compat(u8, u16),
}

/// Instructions, the first and last architecture, and what follows from them. Of two rows for one attribute, the first counts.
const EFFECTS: &[(&str, u16, u16, Effect)] = &[
    ("EXIT", 0, !0, Listed(code::EXIT)),
    // nvdisasm refuses an indirect branch that is not listed.
    ("(BRX|BRXU|JMX|JMXU)", 0, !0, Listed(code::TARGETS)),
    ("S2R.SR_CTAID", 0, 62, Listed(code::READS_BLOCK_ID)),
    ("S2R.SR_CTAID.Z", 0, 89, Flag(0x04)),
    ("CALL.ABS", 0, !0, SystemCall),
    ("BAR", 0, !0, Barrier),
    ("USETMAXREG", 0, !0, RaisesLimit),
    ("USETMAXREG", 0, !0, Flag(0x54)),
    ("(BSSY|BRX|BRXU)", 70, !0, Diverges),
    ("(CALL|BRA|WARPSYNC).(REL|DIV|COLLECTIVE)", 70, !0, Diverges),
    ("WARPSYNC", 90, !0, DivergesByMask),
    ("SYNCS.EXCH", 0, !0, Mbarrier(MBARRIER_INIT)),
    ("SYNCS.ARRIVE.OPTOUT.A1T0", 0, !0, Mbarrier(0x103)),
    ("SYNCS.ARRIVE.A1T0", 0, !0, Mbarrier(0x101)),
    ("SYNCS.ARRIVE.RED.A0TR", 0, !0, Mbarrier(0x10b)),
    ("SYNCS.ARRIVE.RED.A0TX", 0, !0, Mbarrier(0x10c)),
    ("SYNCS.CCTL.IV", 0, !0, Mbarrier(0x108)),
    ("SYNCS.PHASECHK.TRYWAIT", 0, !0, Mbarrier(0x10a)),
    ("QGMMA.SP", 90, !0, Sparse(1)),
    ("HGMMA.SP", 90, !0, Sparse(2)),
    ("IGMMA.SP", 90, !0, Sparse(4)),
    ("QMMA.SP", 90, !0, Sparse(8)),
    ("HMMA.SP", 90, !0, Sparse(16)),
    ("IMMA.SP", 90, !0, Sparse(32)),
    ("OMMA.SP", 90, !0, Sparse(128)),
    ("UTCATOMSWS.2CTA.FIND_AND_SET", 0, !0, Word(0x4f, 6)),
    ("UTCATOMSWS.FIND_AND_SET", 0, !0, Word(0x4f, 4)),
    ("UTCATOMSWS", 0, !0, Flag(0x41)),
    ("(UTCATOMSWS|UTCHMMA|UTCIMMA|UTCQMMA|UTCOMMA|UTCBAR|UTCCP|UTCSHIFT)", 0, !0, Flag(ONE_CTA)),
    ("(UTCATOMSWS|UTCHMMA|UTCIMMA|UTCQMMA|UTCOMMA|UTCBAR|UTCCP|UTCSHIFT|LDTM|STTM)", 0, !0, Byte(0x4a, 128)),
    (
        "(TEX|TLD|TLD4|TXD|TXQ|SULD|SUST|SURED|SUATOM|UTMALDG|UTMASTG|UBLKCP|UTCATOMSWS|UTCHMMA|LDTM|STTM)",
        100,
        !0,
        Compat(2, 2),
    ),
    ("(UTMALDG|UTMASTG)", 100, !0, Compat(3, 1)),
];
pub const MBARRIER_INIT: u32 = 0x100;
const ONE_CTA: u8 = 0x51;
const SPARSE_MASK: u8 = 0x50;
/// Below sm_70, the most bytes of branch stack that ptxas counts for a level, and for a loop that may split a warp 32 ways.
const STACK_LEVEL: usize = 48;
const SPLITTING_LOOP: usize = 512;

type Row = (NamePattern, u16, u16, Effect);

static BY_MNEMONIC: LazyLock<BySymbol<Vec<Row>>> = LazyLock::new(|| {
    let mut rows: BySymbol<Vec<Row>> = BySymbol::default();
    for &(text, first, last, effect) in EFFECTS {
        let pattern = NamePattern::parse(text).expect("the description has these names");
        pattern
            .mnemonics
            .iter()
            .for_each(|&name| rows.entry(name).push((pattern.clone(), first, last, effect)));
    }
    rows
});

fn effects(arch: Arch, usage: &Usage) -> impl Iterator<Item = Effect> {
    let rows = BY_MNEMONIC.get(usage.mnemonic).into_iter().flatten();
    rows.filter(move |(pattern, first, last, _)| {
        (*first..=*last).contains(&arch.number()) && pattern.admits(&usage.names)
    })
    .map(|row| row.3)
}

#[derive(Debug, Clone, Default)]
pub struct Facts {
    /// The highest register, and the index of the first instruction that has it.
    pub highest: Option<(u16, usize)>,
    /// The most registers that a `USETMAXREG` asks for.
    pub raised_limit: u32,
    pub barriers: u8,
    /// The attributes that the code needs, unless the function states them or does without them.
    pub attributes: Vec<Attribute>,
    /// Likewise for single instructions, by address.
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

impl Facts {
    pub fn of(arch: Arch, target: Target, words: &[u128], outline: &Outline) -> Self {
        Self::of_some(arch, target, words, outline, |_| true)
    }

    /// Of the instructions whose indices are `wanted`.
    pub fn of_some(
        arch: Arch,
        target: Target,
        words: &[u128],
        outline: &Outline,
        wanted: impl Fn(usize) -> bool,
    ) -> Self {
        let mut facts = Self::default();
        for (index, &word) in words.iter().enumerate().filter(|(index, _)| wanted(*index)) {
            let ((mnemonic, bound), known) =
                (register_bound(arch, word), facts.highest.map(|highest| highest.0));
            if bound <= known.map_or(0, |known| known + 1) && BY_MNEMONIC.get(mnemonic).is_none() {
                continue;
            }
            let Some(usage) = &usage(arch, word) else { continue };
            let general = usage.accesses.iter().filter(|access| access.register.file == File::R);
            let last = general.map(|access| access.register.number + u16::from(access.count) - 1).max();
            if last > known {
                facts.highest = last.map(|number| (number, index));
            }
            effects(arch, usage).for_each(|effect| facts.apply(arch, target, effect, index, word, usage));
        }
        if arch.is_grouped() {
            let (pops, depth) = reconvergence(arch, words, outline);
            let mark = |(index, to)| Mark {
                address: arch.address(index),
                code: code::TARGETS,
                values: vec![0],
                targets: vec![Place(arch.place(to))],
            };
            facts.marks.extend(pops.into_iter().map(mark));
            facts.marks.sort_by_key(|mark| mark.address);
            facts.branch_stack = (depth > 0).then_some((depth * STACK_LEVEL + SPLITTING_LOOP) as u32);
        }
        facts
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
            Flag(ONE_CTA) if usage.has("2CTA") => return,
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
            RaisesLimit => {
                self.raised_limit =
                    self.raised_limit.max(usage.last_number.map_or(255, |count| count.0 as u32))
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
