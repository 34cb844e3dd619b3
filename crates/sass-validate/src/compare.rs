//! Compares two functions, from the cheapest proof to the most general.

use std::collections::BTreeSet;
use std::mem::discriminant;

use rustc_hash::FxHashMap;
use sass_encode::{Control, Order, Spaces};

use crate::addresses::{Addresses, Constant};
use crate::classes::{Classes, Numbering};
use crate::code::{Code, Idle};
use crate::divergence;
use crate::flow::{Block, Cfg};
use crate::function::Function;
use crate::location::{Location, RESULT, RETURN_ADDRESS, STACK_POINTER};
use crate::outcome::{Cause, Hazard, HazardKind, Mismatch, Unknown, Verdict};
use crate::proof::{Failure, Proof, Side};
use crate::timing::hazards;
use crate::values::Values;

/// How many instructions of its class are tried for one whose results nothing reads.
const MOST_CANDIDATES: usize = 256;

/// A verdict, with the address before of each instruction after that has another.
type Comparison = (Verdict, FxHashMap<u64, u64>);

impl From<Unknown> for Mismatch {
    fn from(Unknown { address, obstacle }: Unknown) -> Self {
        Self { before: address, after: address, cause: Cause::NotUnderstood(obstacle) }
    }
}

fn side<'a>(function: &'a Function, numbering: &mut Numbering) -> Result<(Side<'a>, Vec<Constant>), Unknown> {
    let code = Code::new(function, Idle::Drop)?;
    let cfg = Cfg::new(&code)?;
    let values = Values::new(&code, &cfg);
    let addresses = Addresses::new(&code, &cfg, &values)?;
    let classes = numbering.classify(&code, &cfg, &addresses);
    Ok((Side { code, cfg, values, classes }, addresses.constants))
}

/// Fails unless the blocks, their edges and the classes of their instructions are the same.
fn match_blocks(sides: [&Side; 2]) -> Result<(), Failure> {
    let [before, after] = sides;
    // The first instruction of each side that the other lacks, by shape or by class.
    let unmatched = |blocks: [&Block; 2], key: fn(&Classes) -> &[u32]| {
        let keys = [0, 1].map(|which| &key(&sides[which].classes)[blocks[which].range.clone()]);
        if keys[0] == keys[1] {
            return None;
        }
        let mut excess = FxHashMap::<u32, isize>::default();
        for (keys, sign) in keys.iter().zip([1, -1]) {
            keys.iter().for_each(|&key| *excess.entry(key).or_default() += sign);
        }
        let first =
            [(0, 1), (1, -1)].map(|(which, sign)| keys[which].iter().position(|key| excess[key] * sign > 0));
        (first != [None; 2])
            .then(|| [0, 1].map(|which| blocks[which].range.start + first[which].unwrap_or(0)))
    };
    let pairs = || before.cfg.blocks.iter().zip(&after.cfg.blocks);
    let failure = |cause| move |positions| Failure { positions, cause };
    let at_ends = |(old, new): (&Block, &Block)| failure(Cause::ControlFlow)([old.last(), new.last()]);
    for (old, new) in pairs() {
        let found = (old.range == new.range && old.successors != new.successors)
            .then(|| at_ends((old, new)))
            .or_else(|| unmatched([old, new], |own| &own.shape).map(failure(Cause::Instruction)))
            .or_else(|| unmatched([old, new], |own| &own.class).map(failure(Cause::Order)));
        found.map_or(Ok(()), Err)?;
    }
    let lengths = sides.map(|side| side.code.insts.len());
    if lengths[0] != lengths[1] {
        return Err(failure(Cause::Instruction)([lengths[0].min(lengths[1]); 2]));
    }
    let differs = |(at, (old, new)): &(usize, (&Block, &Block))| {
        old != new || before.cfg.routines.get(at) != after.cfg.routines.get(at)
    };
    pairs().enumerate().find(differs).map_or(Ok(()), |(_, blocks)| Err(at_ends(blocks)))
}

fn locations(side: &Side, only_writes: bool) -> BTreeSet<Location> {
    let accesses = (0..side.code.insts.len()).flat_map(|position| side.code.accesses(position));
    accesses.filter(|access| access.writes || !only_writes).flat_map(Location::all_of).collect()
}

/// Shows that unknown code finds the same in the registers of the calling convention.
fn prove_convention(sides: [&Side; 2], arguments: &[Location], proof: &mut Proof) -> Result<(), Failure> {
    let ([before, after], cfg) = (sides, &sides[0].cfg);
    let leaving: Vec<usize> =
        (0..cfg.blocks.len()).filter(|&at| cfg.blocks[at].is_reachable && cfg.leaves(at)).collect();
    if leaving.is_empty() {
        return Ok(());
    }
    let mut kept = locations(after, true);
    if !before.code.function.is_from_scratch {
        kept.extend(locations(before, true));
    }
    kept.retain(|own| own.is_callee_saved());
    let mut passed = vec![STACK_POINTER];
    passed.extend(RETURN_ADDRESS.iter().filter(|_| !before.code.arch.is_grouped()));
    let kept = Vec::from_iter(kept);
    for block in leaving {
        let others = if cfg.returns_to_unknown(block) { &kept } else { &passed };
        arguments.iter().chain(others).try_for_each(|&location| proof.same_at_end(block, location))?;
    }
    Ok(())
}

/// Finds a partner for every instruction of one side that has none. Ordered effects are alone in their
/// classes, and pull in all that they read, so there is a choice only for results that nothing reads.
fn pair_rest(sides: [&Side; 2], which: usize, proof: &mut Proof) -> Result<(), Failure> {
    let (own, other) = (sides[which], sides[1 - which]);
    let is_open = |proof: &Proof, position: usize| {
        proof.partners[which][position].is_none() && own.cfg.blocks[own.cfg.block_of[position]].is_reachable
    };
    let mut members = FxHashMap::<u32, (Vec<usize>, Vec<usize>)>::default();
    for position in (0..own.code.insts.len()).filter(|&position| is_open(proof, position)) {
        members.entry(own.classes.class[position]).or_default();
    }
    for (position, class) in other.classes.class.iter().enumerate() {
        members.entry(*class).and_modify(|(free, _)| free.push(position));
    }
    let is_ordered = |&position: &usize| {
        let effects = own.code.insts[position].effects;
        effects.order > Order::Weak || effects.stores != Spaces::NONE
    };
    let positions = || (0..own.code.insts.len()).rev();
    for position in positions().filter(is_ordered).chain(positions()) {
        let Some((free, taken)) =
            members.get_mut(&own.classes.class[position]).filter(|_| is_open(proof, position))
        else {
            continue;
        };
        let (mut tried, mut first_failure, mut is_paired) = (Vec::new(), None, false);
        let mut attempt = |proof: &mut Proof, candidate| {
            let outcome =
                if which == 0 { proof.pair(position, candidate) } else { proof.pair(candidate, position) };
            outcome.map_err(|failure| _ = first_failure.get_or_insert(failure)).is_ok()
        };
        while let Some(candidate) = free.pop_if(|_| !is_paired && tried.len() < MOST_CANDIDATES) {
            if proof.partners[1 - which][candidate].is_some() {
                taken.push(candidate);
            } else {
                tried.push(candidate);
                is_paired = attempt(proof, candidate);
            }
        }
        free.extend(tried.into_iter().rev());
        // Two instructions that compute the same value may share a partner.
        if !is_paired && !taken.iter().rev().take(MOST_CANDIDATES).any(|&candidate| attempt(proof, candidate))
        {
            return Err(
                first_failure.unwrap_or(Failure { positions: [position; 2], cause: Cause::Instruction })
            );
        }
    }
    Ok(())
}

/// The closest verdict for two functions with the same blocks, and the partner of each instruction after.
fn prove(sides: [&Side; 2]) -> Result<(Verdict, Vec<Option<u32>>), Failure> {
    let [before, after] = sides;
    let (positions, is_in_order) = (0..before.code.insts.len(), before.classes.class == after.classes.class);
    if is_in_order && positions.clone().all(|own| before.code.operands(own) == after.code.operands(own)) {
        return Ok((Verdict::Control, Vec::new()));
    }
    let mut arguments = Vec::from(RESULT);
    if before.code.function.is_from_scratch {
        arguments.extend(locations(before, false).into_iter().filter(|own| own.may_be_argument()));
    } else {
        arguments.extend((6..16).map(|number| Location::new(sass_encode::File::R, number)));
    }
    let attempt = |verdict| {
        let mut proof = Proof::new(before, after, &arguments);
        if verdict == Verdict::Renamed {
            let blocks = before.cfg.blocks.iter().filter(|block| block.is_reachable);
            blocks.flat_map(|block| block.range.clone()).try_for_each(|own| proof.pair(own, own))?;
        }
        prove_convention(sides, &arguments, &mut proof)?;
        (0..2).try_for_each(|which| pair_rest(sides, which, &mut proof))?;
        divergence::check(sides, &proof)?;
        let [_, partners] = proof.partners;
        Ok((verdict, partners))
    };
    if is_in_order {
        // Instructions of one class may have changed places all the same.
        attempt(Verdict::Renamed).or_else(|failure| attempt(Verdict::Reordered).or(Err(failure)))
    } else {
        attempt(Verdict::Reordered)
    }
}

fn comparison(before: &Function, after: &Function) -> Result<Comparison, Mismatch> {
    if (before.arch.number(), before.is_kernel) != (after.arch.number(), after.is_kernel) {
        return Err(Mismatch { before: 0, after: 0, cause: Cause::Target });
    }
    // This much holds even of words and jumps that are not understood.
    let [old, new] = [before, after]
        .map(|own| (own.words.len(), &own.subroutines, &own.marks, &own.relocations, &own.constants));
    if old == new {
        match before.words.iter().zip(&after.words).fold(0, |all, (old, new)| all | old ^ new) {
            0 => return Ok((Verdict::Identical, FxHashMap::default())),
            changed if changed & !Control::MASK == 0 => return Ok((Verdict::Control, FxHashMap::default())),
            _ => {}
        }
    }
    let mut numbering = Numbering::default();
    let ((before, old), (after, new)) = (side(before, &mut numbering)?, side(after, &mut numbering)?);
    let mismatch = |Failure { positions: [old, new], cause }| Mismatch {
        before: before.code.address(old),
        after: after.code.address(new),
        cause,
    };
    match_blocks([&before, &after]).map_err(mismatch)?;
    if old != new {
        return Err(Mismatch { before: 0, after: 0, cause: Cause::Constants });
    }
    let (verdict, partners) = prove([&before, &after]).map_err(mismatch)?;
    let addresses = after.code.insts.iter().enumerate().map(|(position, inst)| {
        let partner = partners.get(position).copied().flatten().map_or(position, |own| own as usize);
        (inst.address, before.code.address(partner))
    });
    Ok((verdict, addresses.filter(|(new, old)| new != old).collect()))
}

/// Shows that two functions compute the same if each instruction gets its operands in time, and returns
/// the most in which they differ. Control codes are not judged.
pub fn compare(before: &Function, after: &Function) -> Result<Verdict, Mismatch> {
    comparison(before, after).map(|comparison| comparison.0)
}

/// As [`compare`], and fails too if the function after has a hazard that the one before has not.
pub fn validate(before: &Function, after: &Function) -> Result<Verdict, Mismatch> {
    let (verdict, addresses) = comparison(before, after)?;
    let new = if verdict == Verdict::Identical { Vec::new() } else { hazards(after)? };
    if new.is_empty() {
        return Ok(verdict);
    }
    let lack = |hazard: &Hazard| match hazard.kind {
        HazardKind::ShortStall { cycles, needed, .. } => needed - cycles,
        _ => 0,
    };
    let mut old = FxHashMap::default();
    for hazard in hazards(before)? {
        let worst = old.entry((discriminant(&hazard.kind), hazard.earlier, hazard.later)).or_insert(0);
        *worst = lack(&hazard).max(*worst);
    }
    let partner = |address| addresses.get(&address).copied().unwrap_or(address);
    let is_new = |hazard: &Hazard| {
        let key = (discriminant(&hazard.kind), partner(hazard.earlier), partner(hazard.later));
        old.get(&key).is_none_or(|&worst| worst < lack(hazard))
    };
    new.into_iter().find(is_new).map_or(Ok(verdict), |hazard| {
        Err(Mismatch { before: partner(hazard.later), after: hazard.later, cause: Cause::Hazard(hazard) })
    })
}
