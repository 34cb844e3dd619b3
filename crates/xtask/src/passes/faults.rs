//! Plants the faults that a wrong pass would make. That each is a fault follows from one straight path
//! through the code, and the validator is not asked.

use fastrand::Rng;
use sass_encode::{
    Access, Asynchrony, Control, Dependence, File, Flow, Machine, Order, Pair, Purpose, Timing,
};

use super::kernel::{Kernel, meet};

/// The instructions that an argument may span.
const LONGEST_PATH: usize = 60;

/// The words of a kernel with a fault at one instruction, if that is a place for it.
type Plant = fn(&Kernel, usize, &mut Rng) -> Option<Vec<u128>>;

pub struct Fault {
    pub title: &'static str,
    pub plant: Plant,
    /// Whether it is in the control codes. Any other must be found with those ignored.
    pub is_hazard: bool,
}

pub const FAULTS: [Fault; 8] = [
    Fault { title: "dependent pair swapped", plant: swap_dependent, is_hazard: false },
    Fault { title: "ordered pair swapped", plant: swap_ordered, is_hazard: false },
    Fault { title: "register shared", plant: share_register, is_hazard: false },
    Fault { title: "use renamed", plant: rename_use, is_hazard: false },
    Fault { title: "definition renamed", plant: rename_definition, is_hazard: false },
    Fault { title: "wait dropped", plant: drop_wait, is_hazard: true },
    Fault { title: "stall cut", plant: cut_stall, is_hazard: true },
    Fault { title: "stale reuse", plant: flag_reuse, is_hazard: true },
];

impl Kernel {
    /// The instructions after the one at `index` that a thread runs if it takes no branch.
    fn path(&self, index: usize) -> impl Iterator<Item = usize> {
        let falls_into = |&next: &usize| {
            let (from, to) = (self.block_of(next - 1), self.block_of(next));
            from == to || self.blocks[from].successors.contains(&to)
        };
        (index + 1..self.usages.len()).take(LONGEST_PATH).take_while(falls_into)
    }

    fn writes(&self, index: usize, operand: &Access) -> bool {
        self.accesses(index).iter().any(|own| own.writes && meet(own, operand))
    }

    /// A result that an instruction surely writes.
    fn result(&self, index: usize, random: &mut Rng) -> Option<Access> {
        let results =
            self.accesses(index).iter().filter(|own| own.writes && !own.may_skip && self.is_unguarded(index));
        random.choice(results.collect::<Vec<_>>()).copied()
    }

    /// The reads on the path after `index` of what `operand` holds there.
    fn uses(&self, index: usize, operand: Access) -> Vec<(usize, Access)> {
        let mut uses = Vec::new();
        for later in self.path(index) {
            uses.extend(
                self.accesses(later)
                    .iter()
                    .filter(|own| !own.writes && meet(own, &operand))
                    .map(|own| (later, *own)),
            );
            if self.writes(later, &operand) {
                break;
            }
        }
        uses
    }

    fn with(&self, changes: impl IntoIterator<Item = (usize, u128)>) -> Vec<u128> {
        let mut words = self.function.words.clone();
        changes.into_iter().for_each(|(index, word)| words[index] = word);
        words
    }

    fn with_control(&self, index: usize, control: Control) -> Option<Vec<u128>> {
        Some(self.with([(index, control.pattern().ok()?.apply(self.function.words[index]))]))
    }

    /// The words with an operand moved to other registers that are aligned as well.
    fn with_other_register(&self, index: usize, operand: &Access, random: &mut Rng) -> Option<Vec<u128>> {
        let (number, step) = (operand.register.number, u16::from(operand.count).next_power_of_two());
        let is_predicate = matches!(operand.register.file, File::P | File::UP);
        let other =
            if is_predicate { (number + random.u16(1..7)) % 7 } else { number ^ (step * random.u16(1..4)) };
        Some(self.with([(index, operand.renumber(self.function.arch, self.function.words[index], other)?)]))
    }

    /// The words with two different instructions of one block exchanged, if nothing else names them.
    fn swapped(&self, index: usize) -> Option<Vec<u128>> {
        let (function, next) = (&self.function, self.path(index).next()?);
        let addresses = function
            .marks
            .iter()
            .map(|own| own.address)
            .chain(function.relocations.iter().map(|own| own.offset));
        let is_named =
            addresses.into_iter().any(|address| [index, next].contains(&function.arch.index_at(address)));
        let is_plain = |own: usize| {
            let usage = &self.usages[own];
            let has_target = usage.last_number.is_some_and(|number| number.1.is_relative());
            usage.effects.flow == Flow::Next
                && usage.effects.purpose != Purpose::Idle
                && !has_target
                && usage.guard != sass_encode::Usage::NEVER
        };
        let (first, second) = (function.words[index], function.words[next]);
        // The control codes stay, since below sm_70 the last word of a group has a bit more.
        let body = |word: u128| word & ((1 << Control::MASK.trailing_zeros()) - 1);
        let difference = body(first ^ second);
        (is_plain(index) && is_plain(next) && !is_named && difference != 0)
            .then(|| self.with([(index, first ^ difference), (next, second ^ difference)]))
    }
}

fn swap_dependent(kernel: &Kernel, index: usize, random: &mut Rng) -> Option<Vec<u128>> {
    let result = kernel.result(index, random)?;
    kernel
        .uses(index, result)
        .first()
        .filter(|first| first.0 == index + 1)
        .and_then(|_| kernel.swapped(index))
}

fn swap_ordered(kernel: &Kernel, index: usize, _: &mut Rng) -> Option<Vec<u128>> {
    let [first, second] = [index, kernel.path(index).next()?].map(|own| kernel.usages[own].effects);
    let (weaker, stronger) = (first.order.min(second.order), first.order.max(second.order));
    let conflict = first.stores.meets(second.stores)
        || first.stores.meets(second.loads)
        || second.stores.meets(first.loads);
    (weaker >= Order::Weak && (stronger >= Order::Strong || conflict)).then(|| kernel.swapped(index))?
}

/// Moves a later value, with its uses, into the register of one that is read after it has been written.
fn share_register(kernel: &Kernel, index: usize, random: &mut Rng) -> Option<Vec<u128>> {
    let victim = kernel.result(index, random).filter(|own| own.count == 1)?;
    let last_use = kernel.uses(index, victim).last()?.0;
    let later = (last_use > index + 1).then(|| random.usize(index + 1..last_use))?;
    let value = kernel.result(later, random).filter(|own| own.register.file == victim.register.file)?;
    let mut words = kernel.function.words.clone();
    for (at, operand) in kernel.uses(later, value).into_iter().chain([(later, value)]) {
        words[at] = operand
            .renumber(kernel.function.arch, words[at], victim.register.number)
            .filter(|_| operand.count == 1)?;
    }
    Some(words)
}

fn rename_use(kernel: &Kernel, index: usize, random: &mut Rng) -> Option<Vec<u128>> {
    let result = kernel.result(index, random)?;
    let (at, operand) = random.choice(kernel.uses(index, result))?;
    kernel.with_other_register(at, &operand, random)
}

fn rename_definition(kernel: &Kernel, index: usize, random: &mut Rng) -> Option<Vec<u128>> {
    let result = kernel.result(index, random).filter(|&result| !kernel.uses(index, result).is_empty())?;
    kernel.with_other_register(index, &result, random)
}

/// Takes out the only wait that stands between a slow instruction and a use of its result, or a write to its operand.
fn drop_wait(kernel: &Kernel, index: usize, random: &mut Rng) -> Option<Vec<u128>> {
    let (control, is_slow) = (kernel.control(index), kernel.usages[index].unit.timing == Timing::Scoreboard);
    let general = kernel.accesses(index).iter().filter(|own| own.register.file == File::R);
    let operand =
        *random.choice(general.collect::<Vec<_>>()).filter(|_| is_slow && kernel.is_unguarded(index))?;
    let own = 1 << if operand.writes { control.write } else { control.read }?;
    // A wait on any scoreboard that has been set since may cover it too, if some queue keeps them in order.
    let set = |at: usize| {
        [kernel.control(at).read, kernel.control(at).write]
            .into_iter()
            .flatten()
            .fold(0, |all, own| all | 1 << own)
    };
    let (mut covering, mut waiter) = (set(index), None);
    for later in kernel.path(index) {
        let (usage, control) = (&kernel.usages[later], kernel.control(later));
        if waiter.is_none() && control.wait & covering == own {
            waiter = Some(later);
        } else if control.wait & covering != 0 {
            return None;
        }
        if kernel.accesses(later).iter().any(|own| meet(own, &operand) && (own.writes || operand.writes)) {
            let waiter = waiter.filter(|_| usage.unit.timing == Timing::Stall)?;
            return kernel.with_control(
                waiter,
                Control { wait: kernel.control(waiter).wait & !own, ..kernel.control(waiter) },
            );
        }
        if usage.effects.asynchrony != Asynchrony::None
            || usage.unit.flushes
            || (control.stall, control.yields) == (0, true)
        {
            return None;
        }
        covering |= set(later);
    }
    None
}

/// Cuts a stall until a use is closer to its result than ptxas is known to stall for.
fn cut_stall(kernel: &Kernel, index: usize, random: &mut Rng) -> Option<Vec<u128>> {
    let unit = kernel.usages[index].unit;
    let result = kernel.result(index, random).filter(|own| own.count == 1 && unit.timing == Timing::Stall)?;
    let (later, operand) = *kernel.uses(index, result).first()?;
    let reader = kernel.usages[later].unit;
    let number = result.register.number;
    let (first, second) = (result.endpoint(unit, number), operand.endpoint(reader, number));
    let pair = Pair { dependence: Dependence::Raw, file: result.register.file, first, second };
    let needed = Machine::of(kernel.function.arch).figure(pair).needed;
    let stalls = || (index..later).map(|own| kernel.control(own).stall);
    let cut = random.usize(index..later);
    let rest = stalls().map(u32::from).sum::<u32>() - u32::from(kernel.control(cut).stall);
    let longest =
        u32::from(needed).checked_sub(rest + 1).filter(|&own| own > 0 && stalls().all(|own| own > 0))?;
    kernel.with_control(cut, Control { stall: random.u32(1..=longest.min(11)) as u8, ..kernel.control(cut) })
}

/// Flags an operand that its own instruction overwrites, and that the next one reads in the same place.
fn flag_reuse(kernel: &Kernel, index: usize, random: &mut Rng) -> Option<Vec<u128>> {
    let (result, next) = (kernel.result(index, random)?, kernel.path(index).next()?);
    let is_read_again =
        |own: &&Access| own.reuse.is_some() && meet(own, &result) && kernel.accesses(next).contains(own);
    let flag = kernel.accesses(index).iter().filter(|own| !own.writes).find(is_read_again)?.reuse?;
    let control = Control { yields: false, ..kernel.control(index) };
    let word = control.put(kernel.function.arch, kernel.function.words[index], 1 << flag).ok()?;
    (kernel.block_of(index) == kernel.block_of(next)).then(|| kernel.with([(index, word)]))
}
