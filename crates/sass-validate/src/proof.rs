//! Proves that two instructions, one of each function, read the same values.
//!
//! The proof runs backwards. Two reads agree if the instructions that wrote their registers are of one
//! class and read the same values in their turn, or if the registers agree at the end of every block
//! before. Each claim is followed once and assumed from then on, which is sound for loops by induction
//! on the length of a run.

use sass_encode::Access;

use crate::assumed::Assumed;
use crate::classes::Classes;
use crate::code::Code;
use crate::flow::Cfg;
use crate::location::Location;
use crate::outcome::Cause;
use crate::values::{Value, Values};

/// All that is known about one of the two functions.
#[derive(Debug)]
pub struct Side<'a> {
    pub code: Code<'a>,
    pub cfg: Cfg,
    pub values: Values,
    pub classes: Classes,
}

/// Whose question a claim inside a subroutine answers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Scope {
    /// That of a read in the routine itself, so it goes on to every caller.
    AllCallers,
    /// That of the calls after which the same was asked, with this value of [`Link::is_lost`].
    Asker { was_lost: bool },
}

/// That a register of the function after holds what one of the function before holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Link {
    before: Location,
    after: Location,
    /// The register after is overwritten on the way to the read, so nothing may have written the one before.
    is_lost: bool,
    scope: Scope,
}

/// What is to be shown of a block.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Claim {
    /// The instructions at these positions read the same values.
    Pair(u32, u32),
    /// The link holds where its registers have these values.
    Within(Link, Value, Value),
    AtStart(Link),
    /// The link holds once the call that ends the block has returned.
    AfterCall(Link),
}

/// Two instructions that do not agree, by their positions.
#[derive(Debug, Clone)]
pub struct Failure {
    pub positions: [usize; 2],
    pub cause: Cause,
}

/// The claims so far, and those that are still to be followed.
pub struct Proof<'a> {
    before: &'a Side<'a>,
    after: &'a Side<'a>,
    /// The registers that hold arguments and results for unknown code.
    arguments: &'a [Location],
    assumed: Assumed<Claim>,
    /// Each with its block, and the read that is to blame if it is false.
    work: Vec<(usize, Claim, Failure)>,
    /// For each instruction of each side, one of the other side that it has been shown to agree with.
    pub partners: [Vec<Option<u32>>; 2],
}

impl<'a> Proof<'a> {
    pub fn new(before: &'a Side, after: &'a Side, arguments: &'a [Location]) -> Self {
        let partners = [before, after].map(|side| vec![None; side.code.insts.len()]);
        Self { before, after, arguments, assumed: Assumed::new(), work: Vec::new(), partners }
    }

    /// Shows that two instructions of one class read the same values. If that fails, nothing stays assumed.
    pub fn pair(&mut self, before: usize, after: usize) -> Result<(), Failure> {
        let blame = Failure { positions: [before, after], cause: Cause::Instruction };
        self.claim(self.before.cfg.block_of[before], Claim::Pair(before as u32, after as u32), &blame);
        self.finish()
    }

    /// Shows that a register holds the same in both functions at the end of a block.
    pub fn same_at_end(&mut self, block: usize, location: Location) -> Result<(), Failure> {
        let link = Link { before: location, after: location, is_lost: false, scope: Scope::AllCallers };
        let positions = [self.before.cfg.blocks[block].last(); 2];
        self.at_end(block, link, &Failure { positions, cause: Cause::Convention(location.register()) });
        self.finish()
    }

    /// Each block with a warp-wide register before and one after that hold the same live value at its start.
    pub fn warp_wide_links(&self) -> impl Iterator<Item = (usize, [Location; 2])> {
        self.assumed.kept(|claim| match claim {
            Claim::AtStart(link) if !link.is_lost && link.before.is_warp_wide() => {
                Some([link.before, link.after])
            }
            _ => None,
        })
    }

    fn claim(&mut self, block: usize, claim: Claim, blame: &Failure) {
        if self.assumed.insert(block, claim) {
            self.work.push((block, claim, blame.clone()));
        }
    }

    fn finish(&mut self) -> Result<(), Failure> {
        let mut pairs = Vec::new();
        while let Some((block, claim, blame)) = self.work.pop() {
            let holds = match claim {
                Claim::Pair(before, after) => {
                    pairs.push((before, after));
                    self.operands(before as usize, after as usize)
                }
                Claim::Within(link, old, new) => self.compare(block, link, [old, new], &blame),
                Claim::AtStart(link) => self.at_start(block, link, &blame),
                Claim::AfterCall(link) => self.after_call(block, link, &blame),
            };
            if !holds {
                self.work.clear();
                self.assumed.settle(false);
                return Err(blame);
            }
        }
        self.assumed.settle(true);
        for (before, after) in pairs {
            self.partners[0][before as usize].get_or_insert(after);
            self.partners[1][after as usize].get_or_insert(before);
        }
        Ok(())
    }

    fn operands(&mut self, before: usize, after: usize) -> bool {
        let kind = |own: &Access| (own.register.file, own.count, own.writes, own.may_skip, own.role);
        let kinds = |side: &'a Side, position| side.code.operands(position).iter().map(kind);
        if self.before.classes.class[before] != self.after.classes.class[after]
            || !kinds(self.before, before).eq(kinds(self.after, after))
        {
            return false;
        }
        let block = self.before.cfg.block_of[before];
        for (old, new) in self.before.values.reads(before).iter().zip(self.after.values.reads(after)) {
            let link = Link { before: old.0, after: new.0, is_lost: false, scope: Scope::AllCallers };
            let cause = Cause::Value { before: old.0.register(), after: new.0.register() };
            self.within(block, link, [old.1, new.1], &Failure { positions: [before, after], cause });
        }
        true
    }

    /// Claims the link where its registers have these values. The usual cases need no claim of their own.
    fn within(&mut self, block: usize, link: Link, values: [Value; 2], blame: &Failure) {
        let may_branch = matches!(values[0], Value::Written { is_certain: false, .. });
        if may_branch || !self.compare(block, link, values, blame) {
            self.claim(block, Claim::Within(link, values[0], values[1]), blame);
        }
    }

    fn at_end(&mut self, block: usize, link: Link, blame: &Failure) {
        let values =
            [self.before.values.at_end(block, link.before), self.after.values.at_end(block, link.after)];
        self.within(block, link, values, blame);
    }

    fn compare(&mut self, block: usize, link: Link, values: [Value; 2], blame: &Failure) -> bool {
        match values {
            [Value::Entry, new] => {
                let is_lost = link.is_lost || new != Value::Entry;
                self.claim(block, Claim::AtStart(Link { is_lost, ..link }), blame);
                true
            }
            [
                Value::Written { write: old, is_certain },
                Value::Written { write: new, is_certain: is_now },
            ] => {
                let (old, new) =
                    (self.before.values.writes[old as usize], self.after.values.writes[new as usize]);
                if link.is_lost || old.ordinal != new.ordinal {
                    return false;
                }
                self.claim(block, Claim::Pair(old.position as u32, new.position as u32), blame);
                // The guards agree, so if either write surely happens, both do.
                if !is_certain && !is_now {
                    self.within(block, link, [old.otherwise, new.otherwise], blame);
                }
                true
            }
            _ => false,
        }
    }

    fn at_start(&mut self, block: usize, link: Link, blame: &Failure) -> bool {
        let cfg = &self.before.cfg;
        cfg.blocks[block].predecessors.iter().for_each(|&earlier| self.at_end(earlier, link, blame));
        if let Some(call) = cfg.call_before(block) {
            self.claim(call, Claim::AfterCall(link), blame);
        }
        let Some(routine) = cfg.routines.get(&block) else { return true };
        let Scope::Asker { was_lost } = link.scope else {
            routine.callers.iter().for_each(|&caller| self.at_end(caller, link, blame));
            let is_given = link.before.is_callee_saved() || self.arguments.contains(&link.before);
            return !(routine.is_external && is_given) || (link.before == link.after && !link.is_lost);
        };
        for &caller in &routine.callers {
            for scope in
                [Scope::AllCallers, Scope::Asker { was_lost: false }, Scope::Asker { was_lost: true }]
            {
                let asked = Link { is_lost: was_lost, scope, ..link };
                if self.assumed.contains(caller, Claim::AfterCall(asked)) {
                    self.at_end(caller, Link { scope, ..link }, blame);
                }
            }
        }
        true
    }

    fn after_call(&mut self, block: usize, link: Link, blame: &Failure) -> bool {
        let cfg = &self.before.cfg;
        let Some(callee) = cfg.blocks[block].callee else {
            if link.before.is_callee_saved() {
                self.at_end(
                    block,
                    Link { is_lost: link.is_lost || !link.after.is_callee_saved(), ..link },
                    blame,
                );
            }
            // What the callee leaves in a scratch register may be anything.
            return !self.arguments.contains(&link.before) || (link.before == link.after && !link.is_lost);
        };
        let inner = Link { scope: Scope::Asker { was_lost: link.is_lost }, ..link };
        cfg.routines[&callee].returns.iter().for_each(|&end| self.at_end(end, inner, blame));
        // Another call may have asked the same already.
        for is_lost in [false, true] {
            if self.assumed.contains(callee, Claim::AtStart(Link { is_lost, ..inner })) {
                self.at_end(block, Link { is_lost, ..link }, blame);
            }
        }
        true
    }
}
