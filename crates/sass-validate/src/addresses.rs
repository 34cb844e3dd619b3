//! Finds the numbers that are addresses in the code, though no field or relocation says so.
//! Such a number must change when the code moves, and no other may.

use cubin_write::attribute::code::TARGETS;
use rustc_hash::{FxHashMap, FxHashSet};
use sass_encode::{Instruction, Part, Purpose, Slot, decode};

use crate::code::Code;
use crate::flow::{Cfg, Step, target};
use crate::location::{Location, RETURN_ADDRESS};
use crate::outcome::{Obstacle, Unknown};
use crate::values::{Value, Values};

/// A word of the function's constant bank.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Constant {
    Number(u32),
    /// An entry of a jump table, as a position.
    Place(usize),
}

/// The addresses of a function.
#[derive(Debug, Default)]
pub struct Addresses {
    /// For a move of an address, the field of that and the position that it names.
    pub moves: FxHashMap<usize, (Slot, usize)>,
    /// The indirect branches and readers of the program counter whose addresses are all accounted for.
    pub explained: FxHashSet<usize>,
    pub constants: Vec<Constant>,
}

/// Where a value comes from, through any copies.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Origin {
    Result(usize),
    /// This register at the start of a routine.
    Argument(Location),
}

struct Tracer<'a> {
    code: &'a Code<'a>,
    cfg: &'a Cfg,
    values: &'a Values,
    found: Addresses,
}

impl Tracer<'_> {
    /// Calls are taken to keep the register.
    fn origins(&self, block: usize, (location, value): (Location, Value)) -> Vec<Origin> {
        let (mut origins, mut seen, mut work) =
            (Vec::new(), FxHashSet::default(), vec![(block, location, value)]);
        while let Some(item @ (block, location, value)) = work.pop() {
            match value {
                _ if !seen.insert(item) => {}
                Value::Written { write, is_certain } => {
                    let write = &self.values.writes[write as usize];
                    work.extend((!is_certain).then_some((block, location, write.otherwise)));
                    let is_move = self.as_move(write.position).is_some();
                    match self.source(write.position).filter(|_| is_move && write.ordinal == 0) {
                        Some((source, value)) => work.push((block, source, value)),
                        None => origins.push(Origin::Result(write.position)),
                    }
                }
                Value::Entry => {
                    origins.extend(self.cfg.routines.get(&block).map(|_| Origin::Argument(location)));
                    let earlier = self.cfg.blocks[block].predecessors.iter().copied();
                    let earlier = earlier.chain(self.cfg.call_before(block));
                    work.extend(earlier.map(|own| (own, location, self.values.at_end(own, location))));
                }
            }
        }
        origins
    }

    /// The instruction at `position`, if it is a move. For some only an alias tells that, which the word's own effects leave out.
    fn as_move(&self, position: usize) -> Option<Instruction<'static>> {
        let (inst, mut decoded) = (&self.code.insts[position], Instruction::default());
        decode(self.code.arch, inst.address, inst.word, &mut decoded);
        let suffix = |part: &Part| if let Part::Suffix(name) = *part { Some(name) } else { None };
        let modifiers: Vec<_> = decoded.parts.iter().map_while(suffix).collect();
        (decoded.mnemonic.effects(self.code.arch, &modifiers).purpose == Purpose::Move).then_some(decoded)
    }

    /// The first register that an instruction reads as data.
    fn source(&self, position: usize) -> Option<(Location, Value)> {
        let first = Location::all_of(self.code.sources(position).next()?).next()?;
        self.values.reads(position).iter().copied().find(|read| read.0 == first)
    }

    /// Notes the instruction at `position` if it moves a number that is the address of a wanted place.
    fn note_move(&mut self, position: usize, is_wanted: impl Fn(usize) -> bool) -> bool {
        let Some(decoded) = self.as_move(position).filter(|_| self.code.relocations(position).is_empty())
        else {
            return false;
        };
        let mut parts = decoded.parts.iter().take_while(|part| **part != Part::Open);
        let number = parts
            .find_map(|part| if let Part::Integer(own, slot) = *part { Some((own, slot?)) } else { None });
        let place = number.and_then(|(number, slot)| Some((slot, self.code.position_at(number as i64)?)));
        let place = place.filter(|place| is_wanted(place.1));
        self.found.moves.extend(place.map(|place| (position, place)));
        place.is_some()
    }

    /// The registers in which a routine is given its return address. `None` is for one that it loads from the stack.
    fn return_sources(&mut self, entry: usize) -> FxHashSet<Option<Location>> {
        let of_return = |&block: &usize| {
            self.source(self.cfg.blocks[block].last()).map_or(Vec::new(), |read| self.origins(block, read))
        };
        let routine = &self.cfg.routines[&entry];
        let origins: Vec<Origin> = routine.returns.iter().flat_map(of_return).collect();
        let only_place =
            if let [caller] = routine.callers[..] { Some(self.cfg.blocks[caller].range.end) } else { None };
        let register = |origin| match origin {
            Origin::Argument(own) => Some(Some(own)),
            // ptxas may leave it to a routine with one caller to load the address.
            Origin::Result(own) if self.note_move(own, |place| Some(place) == only_place) => None,
            Origin::Result(_) => Some(None),
        };
        origins.into_iter().filter_map(register).collect()
    }

    /// Whether `register` surely holds the address after the call that ends `block`.
    fn holds_return_address(&mut self, block: usize, register: Location) -> bool {
        let next = self.cfg.blocks[block].range.end;
        let origins = self.origins(block, (register, self.values.at_end(block, register)));
        let is_next = |origin: &Origin| match *origin {
            Origin::Result(own) => {
                target(self.code, own) == Some(next) || self.note_move(own, |place| place == next)
            }
            Origin::Argument(_) => false,
        };
        !origins.is_empty() && origins.iter().all(is_next)
    }

    /// Whether `block` moves the address after its call to some register.
    fn loads_return_address(&mut self, block: usize) -> bool {
        let range = self.cfg.blocks[block].range.clone();
        range.clone().rev().any(|position| self.note_move(position, |place| place == range.end))
    }

    /// Up to sm_89 a call of `printf` adds to the program counter the distance from there to the return
    /// address, as two numbers: the offsets of both in the code. Returns whether `block` ends in such a call.
    fn note_distance(&mut self, block: usize) -> bool {
        let range = self.cfg.blocks[block].range.clone();
        let read = (RETURN_ADDRESS[0], self.values.at_end(block, RETURN_ADDRESS[0]));
        let [Origin::Result(sum)] = self.origins(block, read)[..] else { return false };
        let terms =
            self.values.reads(sum).iter().flat_map(|&read| self.origins(self.cfg.block_of[sum], read));
        let terms: Vec<usize> =
            terms.filter_map(|own| if let Origin::Result(own) = own { Some(own) } else { None }).collect();
        let is_counter = |&&own: &&usize| self.code.insts[own].effects.purpose == Purpose::ProgramCounter;
        let Some(&counter) = terms.iter().find(is_counter) else { return false };
        let mut has = |wanted| terms.iter().any(|&term| self.note_move(term, |place| place == wanted));
        let is_found = has(counter) && has(range.end);
        self.found.explained.extend(is_found.then_some(counter));
        is_found
    }

    /// Looks for the targets of an indirect branch in a jump table, and in moves to its register.
    fn note_targets(&mut self, block: usize, targets: &[usize]) {
        let (branch, constants) = (self.cfg.blocks[block].last(), &self.code.function.constants);
        let Some(mark) = self.code.marks(branch).iter().find(|mark| mark.code == TARGETS) else { return };
        let table: Vec<u32> = mark.targets.iter().map(|place| place.0 as u32).collect();
        let origins = self.source(branch).map_or(Vec::new(), |read| self.origins(block, read));
        let (mut has_table, mut is_explained) = (false, true);
        let loads_table =
            |own: usize| self.code.insts[own].effects.loads.meets(sass_encode::Spaces::CONSTANT);
        let is_loaded = origins.iter().all(|own| matches!(*own, Origin::Result(own) if loads_table(own)));
        if is_loaded && table.len() == targets.len() {
            for start in (0..constants.len()).filter(|&start| constants[start..].starts_with(&table)) {
                let entries = self.found.constants[start..].iter_mut().zip(targets);
                entries.for_each(|(entry, &place)| *entry = Constant::Place(place));
                has_table = true;
            }
        }
        for origin in origins.iter().filter(|_| !is_loaded) {
            is_explained &= matches!(*origin, Origin::Result(own) if self.note_move(own, |place| targets.contains(&place)));
        }
        self.found.explained.extend((is_explained && has_table == is_loaded).then_some(branch));
    }
}

impl Addresses {
    pub fn new(code: &Code, cfg: &Cfg, values: &Values) -> Result<Self, Unknown> {
        let constants = code.function.constants.iter().map(|&number| Constant::Number(number)).collect();
        let mut tracer = Tracer { code, cfg, values, found: Self { constants, ..Self::default() } };
        let mut sources = FxHashMap::default();
        for (at, block) in cfg.blocks.iter().enumerate().filter(|block| block.1.is_reachable) {
            let is_known = match (&block.step, block.callee) {
                (Step::Jump(targets), _) => {
                    tracer.note_targets(at, targets);
                    true
                }
                // The branch stack holds the return addresses.
                _ if code.arch.is_grouped() => true,
                (_, Some(callee)) => {
                    let sources = sources.entry(callee).or_insert_with(|| tracer.return_sources(callee));
                    // ptxas gives a return address even to a routine that never returns.
                    if cfg.routines[&callee].returns.is_empty() {
                        tracer.loads_return_address(at);
                    }
                    let is_given = |source: &Option<Location>| match *source {
                        Some(register) => tracer.holds_return_address(at, register),
                        None => {
                            tracer.holds_return_address(at, RETURN_ADDRESS[0])
                                || tracer.loads_return_address(at)
                        }
                    };
                    sources.iter().all(is_given)
                }
                (Step::CallUnknown { .. }, _) => {
                    tracer.holds_return_address(at, RETURN_ADDRESS[0]) || tracer.note_distance(at)
                }
                // A number is no address in an unknown caller, so such a return goes to some place in this code.
                (Step::Return, _) if cfg.returns_to_unknown(at) => {
                    let origins =
                        tracer.source(block.last()).map_or(Vec::new(), |read| tracer.origins(at, read));
                    !origins
                        .iter()
                        .any(|own| matches!(*own, Origin::Result(own) if tracer.as_move(own).is_some()))
                }
                _ => true,
            };
            if !is_known {
                return Err(code.unknown(block.last(), Obstacle::ReturnAddress));
            }
        }
        Ok(tracer.found)
    }
}
