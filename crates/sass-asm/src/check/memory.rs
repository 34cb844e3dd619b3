//! Finds the addresses and descriptors in a kernel's code that a launch does not provide for.

use cubin_write::attribute::code::{PARAMETER_BANK, RESERVED_SHARED_USED};
use cubin_write::convention::names;
use cubin_write::{Function, Section, Target};
use rustc_hash::FxHashMap;
use sass_encode::{Asynchrony, ConstantOperand, Convergence, File, Order, Port, Spaces, usage};
use sass_ir::{Cfg, Guard, Op, Ops, Reg};

use super::bounds::most_shared;
use super::report::{Fault, Report};
use super::search::Subject;
use crate::derive::is_from_scratch;
use crate::spelling::USUAL_DESCRIPTOR;

/// The constant banks that a file fills: a kernel's own tables, the user's constants, and addresses.
const FILLED_BANKS: std::ops::RangeInclusive<u8> = 2..=4;

/// What a module provides beside its functions' own declarations.
pub struct Surroundings<'a> {
    pub target: Target,
    sizes: FxHashMap<&'a str, u64>,
}

impl<'a> Surroundings<'a> {
    pub fn new(target: Target, sections: impl IntoIterator<Item = &'a Section>) -> Self {
        let mut sizes = FxHashMap::default();
        for section in sections {
            let size = sizes.entry(&*section.name).or_default();
            *size = section.size.max(*size);
        }
        Self { target, sizes }
    }

    /// Whether a function's shared memory is settled in another way than by its own size: by a section, or by the linker.
    fn settles_shared(&self, function: &Function) -> bool {
        self.target.relocatable || self.sizes.contains_key(&*format!("{}{}", names::SHARED, function.name))
    }

    /// Where what a launch of `kernel` puts into a bank ends. `None` if that is not known.
    fn bank_end(&self, kernel: &Function, bank: u8) -> Option<u64> {
        let name = format!(".nv.constant{bank}");
        let stated = self.sizes.get(&*format!("{name}.{}", kernel.name)).max(self.sizes.get(&*name)).copied();
        match bank {
            0 if kernel.attribute(PARAMETER_BANK).is_some() => None,
            0 => stated.max(Some(kernel.parameters_end().unwrap_or(self.target.parameter_base()).into())),
            _ => (FILLED_BANKS.contains(&bank) && !self.target.relocatable).then(|| stated.unwrap_or(0)),
        }
    }
}

/// Whether it is an access to shared memory by a thread. Other instructions also reach the part that the hardware reserves.
fn uses_shared(op: &Op) -> bool {
    let effects = op.effects;
    let is_plain = effects.order <= Order::Strong && effects.convergence != Convergence::Uniform;
    let is_access = is_plain && Spaces(effects.loads.0 | effects.stores.0) == Spaces::SHARED;
    (is_access || effects.asynchrony == Asynchrony::Copy) && !op.never_runs
}

/// The reads that are beyond their banks.
fn beyond_banks(Subject { function, body, surroundings, is_listing, .. }: Subject, ops: &Ops) -> Vec<Report> {
    let ends: [_; 5] = std::array::from_fn(|bank| surroundings.bank_end(function, bank as u8));
    let beyond = |(position, op): (usize, &Op)| {
        let ConstantOperand { bank, offset, words, is_indexed } = op.constant?;
        let end = (*ends.get(usize::from(bank))?)?;
        // With a register in it, an address may be of anything that the driver has put there.
        (!is_indexed || is_listing).then_some(())?;
        let last_word = u64::from(offset) + 4 * u64::from(words.max(1) - 1);
        (last_word >= end && body[position].relocations().is_empty())
            .then(|| Report::new(position, None, Fault::BeyondBank { bank, offset, end }))
    };
    ops.iter().enumerate().filter_map(beyond).collect()
}

/// The address in shared memory of the instruction at `position`, if it has no register in it.
fn fixed_shared_address(subject: Subject, ops: &Ops, position: usize) -> Option<u64> {
    let offset = match ops[position].shared_bytes() {
        Some(bytes) => bytes.base.is_none().then_some(bytes.offset.into()),
        None if ops.ranges(position).iter().any(|range| range.port == Port::Address) => None,
        None => usage(subject.body.arch(), subject.body[position].word)?.first_number,
    };
    offset.map(|offset| offset as u64 & 0xff_ffff)
}

fn outside_shared(subject: Subject, ops: &Ops) -> Vec<Report> {
    let Subject { function, surroundings, .. } = subject;
    if surroundings.settles_shared(function) {
        return Vec::new();
    }
    let mut users = (0..ops.len()).filter(|&position| uses_shared(&ops[position]));
    let Some(shared) = function.shared else {
        return users
            .next()
            .map(|position| Report::new(position, None, Fault::UndeclaredShared))
            .into_iter()
            .collect();
    };
    let reserved = surroundings.target.reserved_shared();
    let start = if function.attribute(RESERVED_SHARED_USED).is_some() { 0 } else { reserved };
    // A cubin does not say whether a launch adds shared memory. A text from scratch does.
    let is_all_static = is_from_scratch(function) && shared.size > 0 && !subject.has_dynamic_shared;
    let end = reserved + if is_all_static { shared.size } else { most_shared(surroundings.target.sm) };
    let outside = |position| {
        let address =
            fixed_shared_address(subject, ops, position).filter(|own| !(start..end).contains(own))?;
        Some(Report::new(position, None, Fault::OutsideShared { address, start, end }))
    };
    users.filter_map(outside).collect()
}

/// What a kernel reads or writes, and neither declares nor finds in its file.
pub fn unprovided(subject: Subject, ops: &Ops) -> Vec<Report> {
    let mut all = beyond_banks(subject, ops);
    all.extend(outside_shared(subject, ops));
    all
}

/// The first use of each descriptor that cannot be one: nothing writes a half of it, or only loads of something else that the driver provides.
pub fn missing_descriptors(subject: Subject, ops: &Ops, cfg: &Cfg) -> Vec<Report> {
    let target = subject.surroundings.target;
    let Some(address) = target.descriptor_address() else { return Vec::new() };
    let may_load = |position: usize, half: u16| match ops[position].constant {
        Some(ConstantOperand { bank: 0, offset, is_indexed: false, words })
            if ops[position].effects.loads == Spaces::CONSTANT =>
        {
            // A parameter may be a cache policy.
            (offset..offset.saturating_add(4 * u16::from(words))).contains(&(address + 4 * half))
                || u32::from(offset) >= target.parameter_base()
        }
        _ => true,
    };
    let is_loaded = |position: usize, first: u8| {
        (0..2).all(|half| {
            let writes = |&at: &usize| {
                ops[at].is_opaque() || ops.may_write(at, Reg::new(File::UR, u16::from(first) + half))
            };
            let latest = (cfg.block(cfg.block_of(position)).start..position).rev().find(writes);
            match latest.filter(|&at| ops[at].guard == Guard::ALWAYS) {
                Some(at) => may_load(at, half),
                // A device function may have it from its caller.
                None => {
                    !subject.function.kernel || (0..ops.len()).filter(writes).any(|at| may_load(at, half))
                }
            }
        })
    };
    let mut seen = [false; 256];
    let missing = |(position, op): (usize, &Op)| {
        let register = op.descriptor.filter(|&own| !std::mem::replace(&mut seen[usize::from(own)], true))?;
        let is_guess = subject.has_guessed_descriptor && register == USUAL_DESCRIPTOR;
        (is_guess || !is_loaded(position, register))
            .then(|| Report::new(position, None, Fault::MissingDescriptor { register, address }))
    };
    ops.iter().enumerate().filter_map(missing).collect()
}
