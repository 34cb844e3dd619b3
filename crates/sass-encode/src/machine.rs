//! The latencies and costs of one generation, looked up in the rules of `latencies.txt` and `costs.txt`.

use std::sync::OnceLock;

use sass_isa::{
    Cost, CostRule, Dependence, Figure, File, GENERATIONS, LatencyRule, Operands, Port, Source, Unit,
};

use crate::arch::Arch;
use crate::semantics::{COST_RULES, LATENCY_RULES, unit_names};

const FILES: usize = File::CC as usize + 1;
const DEPENDENCES: [Dependence; 3] = [Dependence::Raw, Dependence::War, Dependence::Waw];
/// The hardware waits for a busy pipe anyway, and chips of one architecture differ in their slowest ones. ptxas stops here too.
const LONGEST_PIPE_GAP: u8 = 8;
/// That of a pair that no rule names.
const NO_DISTANCE: Figure = Figure { needed: 0, bound: 0, enough: 1, source: Source::Guess };

/// One register of one operand, as far as latencies tell them apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Endpoint {
    /// The id of its instruction's unit.
    pub unit: u8,
    /// When it is read. That of a result is [`Port::Operand`].
    pub port: Port,
    /// Whether it is in the upper half of a pair or a vector.
    pub is_high: bool,
}

impl Endpoint {
    /// That of the register with this index in an operand of `count`.
    #[inline]
    pub fn new(unit: &Unit, port: Port, index: u32, count: u8) -> Self {
        Self { unit: unit.id, port, is_high: index >= count.max(2).div_ceil(2).into() }
    }

    #[inline]
    fn is_in(self, operands: &Operands) -> bool {
        operands.units >> self.unit & 1 == 1
            && operands.parts >> (2 * self.port as u8 + u8::from(self.is_high)) & 1 == 1
    }
}

/// Two uses of one register.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs)]
pub struct Pair {
    pub dependence: Dependence,
    pub file: File,
    pub first: Endpoint,
    pub second: Endpoint,
}

/// Figures by the later operand, with the one that prevails first.
type Figures = Vec<(Operands, Figure)>;

/// The rules in which one unit comes first.
#[derive(Debug)]
struct UnitRules {
    /// By dependence, file and half.
    pairs: [[[Figures; 2]; FILES]; DEPENDENCES.len()],
    /// By file, the largest of each number after it reads a register, and after it writes one.
    most: [[Figure; 2]; FILES],
    /// By the second unit.
    gaps: Vec<u8>,
    least_gap: u8,
    largest_gap: u8,
}

/// The timing of one generation.
#[derive(Debug)]
pub struct Machine {
    rules: Vec<LatencyRule>,
    costs: Vec<Cost>,
    /// A kernel has few of the units, so each one's rules are gathered when it is first met.
    units: Vec<OnceLock<Box<UnitRules>>>,
}

/// The index in [`GENERATIONS`] of the architectures that share their timing with `arch`.
pub fn generation(arch: Arch) -> usize {
    // sm_110 is sm_101 under a new name.
    let number = if arch.number() == 110 { 101 } else { arch.number() };
    GENERATIONS.partition_point(|&first| first <= number) - 1
}

/// Those of `rules` that no later one overrides for every second operand, the last first.
fn prevailing<'a>(rules: impl DoubleEndedIterator<Item = &'a LatencyRule>) -> Figures {
    let mut open = [u128::MAX; 8];
    let mut is_visible = |Operands { units, parts }| {
        let own = (0..).zip(&mut open).filter(|(part, _)| parts >> part & 1 == 1);
        own.fold(false, |any, (_, open)| any | (std::mem::replace(open, *open & !units) & units != 0))
    };
    rules.rev().filter(|rule| is_visible(rule.seconds)).map(|rule| (rule.seconds, rule.figure)).collect()
}

impl Machine {
    /// That of `arch`.
    pub fn of(arch: Arch) -> &'static Self {
        static ALL: [OnceLock<Machine>; GENERATIONS.len()] = [const { OnceLock::new() }; GENERATIONS.len()];
        ALL[generation(arch)].get_or_init(|| Self::new(generation(arch), &LATENCY_RULES, &COST_RULES))
    }

    /// The one that some rules give for the generation with this index.
    pub fn new(generation: usize, latencies: &[LatencyRule], costs: &[CostRule]) -> Self {
        let holds = |generations: u16| generations >> generation & 1 == 1;
        let cost = |id| {
            let last = costs.iter().rfind(|rule| holds(rule.generations) && rule.units >> id & 1 == 1);
            last.map_or(Cost::UNKNOWN, |rule| rule.cost)
        };
        Self {
            rules: latencies.iter().filter(|rule| holds(rule.generations)).copied().collect(),
            costs: (0..unit_names().len()).map(cost).collect(),
            units: unit_names().iter().map(|_| OnceLock::new()).collect(),
        }
    }

    #[inline]
    fn rules_of(&self, id: u8) -> &UnitRules {
        self.units[usize::from(id)].get_or_init(|| Box::new(self.gather(id)))
    }

    fn gather(&self, id: u8) -> UnitRules {
        let own: Vec<&LatencyRule> =
            self.rules.iter().filter(|rule| rule.firsts.units >> id & 1 == 1).collect();
        let list = |dependence, file: usize, half: usize| {
            prevailing(own.iter().copied().filter(|rule| {
                rule.dependence == Some(dependence)
                    && rule.files >> file & 1 == 1
                    && rule.firsts.parts >> half & 1 == 1
            }))
        };
        let pairs = DEPENDENCES
            .map(|dependence| std::array::from_fn(|file| [0, 1].map(|half| list(dependence, file, half))));
        let most_of = |dependences: &[Dependence], file: usize| {
            let lists = dependences.iter().flat_map(|&own| &pairs[own as usize][file]);
            lists.flatten().fold(NO_DISTANCE, |most, (_, own)| Figure {
                needed: most.needed.max(own.needed),
                bound: most.bound.max(own.bound),
                enough: most.enough.max(own.enough),
                ..most
            })
        };
        let most: [[Figure; 2]; FILES] = std::array::from_fn(|file| {
            [most_of(&[Dependence::War], file), most_of(&[Dependence::Raw, Dependence::Waw], file)]
        });
        let stated = prevailing(own.iter().copied().filter(|rule| rule.dependence.is_none()));
        let gap = |second: usize| {
            let rule = stated.iter().find(|(seconds, _)| seconds.units >> second & 1 == 1);
            let (least, busy) = (rule.map_or(1, |rule| rule.1.enough), self.shared_pipe(id.into(), second));
            if busy > 1 { least.max(busy.min(LONGEST_PIPE_GAP)) } else { least }
        };
        let gaps: Vec<u8> = (0..self.units.len()).map(gap).collect();
        let (least_gap, largest_gap) =
            gaps.iter().fold((u8::MAX, 0), |(least, most), &gap| (least.min(gap), most.max(gap)));
        UnitRules { pairs, most, gaps, least_gap, largest_gap }
    }

    /// The cycles for which an instruction of one unit keeps one of another from issuing, since it needs the same pipe.
    fn shared_pipe(&self, first: usize, second: usize) -> u8 {
        let (first, second) = (&self.costs[first], &self.costs[second]);
        let is_wanted =
            |pipe| !second.is_queued && second.pipes.iter().any(|own| own.cycles > 0 && own.pipe == pipe);
        let busy = first.pipes.iter().filter(|own| !first.is_queued && is_wanted(own.pipe));
        busy.map(|own| own.cycles).max().unwrap_or(0)
    }

    /// What is known about the distance of a pair that stalls cover.
    #[inline]
    pub fn figure(&self, pair: Pair) -> Figure {
        let lists = &self.rules_of(pair.first.unit).pairs[pair.dependence as usize][pair.file as usize];
        let rule = lists[usize::from(pair.first.is_high)].iter().find(|rule| pair.second.is_in(&rule.0));
        rule.map_or(NO_DISTANCE, |rule| rule.1)
    }

    /// The largest of each number among the pairs in which `unit` first reads or `writes` a register of `file`.
    #[inline]
    pub fn most(&self, unit: &Unit, file: File, writes: bool) -> Figure {
        self.rules_of(unit.id).most[file as usize][usize::from(writes)]
    }

    /// The cycles to leave between instructions of two units even if they share no register.
    #[inline]
    pub fn gap(&self, first: &Unit, second: &Unit) -> u8 {
        self.rules_of(first.id).gaps[usize::from(second.id)]
    }

    /// The least and the largest gap after an instruction of `unit`.
    #[inline]
    pub fn gaps(&self, unit: &Unit) -> (u8, u8) {
        let rules = self.rules_of(unit.id);
        (rules.least_gap, rules.largest_gap)
    }

    /// What an instruction of `unit` costs.
    #[inline]
    pub fn cost(&self, unit: &Unit) -> &Cost {
        &self.costs[usize::from(unit.id)]
    }
}
