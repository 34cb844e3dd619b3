//! The cycles that must lie between two instructions, by their units.

use std::sync::OnceLock;

use sass_encode::{
    Arch, Dependence, File, GENERATIONS, LatencyRow, Unit, generation, latency_rows, unit_names,
};

const FILES: usize = File::CC as usize + 1;
const NO_ROW: u32 = u32::MAX;

/// What a latency belongs to: a dependence, and the ids of the first instruction's unit and of the second's.
pub type Key = (Dependence, u8, u8);

/// What the table has for one key.
#[derive(Debug, Clone, Copy)]
struct Figure {
    /// The least distance in any of NVIDIA's code.
    least: u8,
    /// The least distance in ptxas's code.
    cycles: u8,
    /// Whether ptxas stalls to reach it.
    is_needed: bool,
}

/// The least and the most cycles that some reader of a result is known to need.
#[derive(Debug, Clone, Copy)]
struct ReaderSpread {
    least: u8,
    most: u8,
}

/// The latencies of one generation.
#[derive(Debug)]
pub struct Latencies {
    units: usize,
    /// For a dependence and a first unit, where its row starts in `figures`.
    rows: Vec<u32>,
    /// Each row has a place for every second unit.
    figures: Vec<Option<Figure>>,
    /// For a unit and a file, those of the lower and of the upper half of a result.
    readers: Vec<[[Option<ReaderSpread>; 2]; FILES]>,
    /// The figures of [`Dependence::Issue`], by both units.
    gaps: Vec<u8>,
    /// For each unit, the least of its gaps.
    least_gaps: Vec<u8>,
    /// For a unit and a file, the most cycles that are needed after it reads a register, and after it writes one.
    most_needed: Vec<[[u8; 2]; FILES]>,
}

impl Latencies {
    /// Those of `arch`.
    pub fn of(arch: Arch) -> &'static Self {
        static ALL: [OnceLock<Latencies>; GENERATIONS.len()] = [const { OnceLock::new() }; GENERATIONS.len()];
        ALL[generation(arch)].get_or_init(|| Self::new(latency_rows(arch)))
    }

    /// Those that some rows give.
    pub fn new(rows: &[LatencyRow]) -> Self {
        let units = unit_names().len();
        let mut table = Self {
            units,
            rows: vec![NO_ROW; Dependence::COUNT * units],
            figures: Vec::new(),
            readers: vec![Default::default(); units],
            gaps: vec![1; units * units],
            least_gaps: Vec::new(),
            most_needed: vec![Default::default(); units],
        };
        rows.iter().for_each(|row| table.add(row));
        table.least_gaps = table.gaps.chunks(units).filter_map(|row| row.iter().min().copied()).collect();
        table
    }

    fn add(&mut self, &LatencyRow { dependence, first, seconds, least, cycles, is_needed }: &LatencyRow) {
        let (first, units) = (usize::from(first), self.units);
        let seconds = (0..units).filter(|second| seconds >> second & 1 == 1);
        if dependence == Dependence::Issue {
            return seconds.for_each(|second| self.gaps[first * units + second] = cycles);
        }
        let row = &mut self.rows[dependence.index() * units + first];
        if *row == NO_ROW {
            *row = self.figures.len() as u32;
            self.figures.resize(self.figures.len() + units, None);
        }
        seconds.for_each(|second| {
            self.figures[*row as usize + second] = Some(Figure { least, cycles, is_needed })
        });
        if let (Dependence::Raw(file, ..) | Dependence::War(file) | Dependence::Waw(file), true) =
            (dependence, is_needed)
        {
            let most =
                &mut self.most_needed[first][file as usize][usize::from(dependence != Dependence::War(file))];
            *most = least.max(*most);
        }
        if let (Dependence::Raw(file, _, is_high), true) = (dependence, is_needed) {
            let known = &mut self.readers[first][file as usize][usize::from(is_high)];
            let old = known.unwrap_or(ReaderSpread { least, most: cycles });
            *known = Some(ReaderSpread { least: old.least.min(least), most: old.most.max(cycles) });
        }
    }

    #[inline]
    fn figure(&self, (dependence, first, second): Key) -> Option<Figure> {
        let row = self.rows[dependence.index() * self.units + usize::from(first)];
        if row == NO_ROW { None } else { self.figures[row as usize + usize::from(second)] }
    }

    /// The cycles below which code is wrong. Where ptxas never stalls for this pair, that is the least that the first unit needs anywhere.
    #[inline]
    pub fn needed(&self, key: Key) -> u32 {
        let least = || match key.0 {
            Dependence::Raw(file, _, is_high) => {
                let halves = self.readers[usize::from(key.1)][file as usize];
                halves[usize::from(is_high)].or(halves[0]).map_or(1, |spread| spread.least)
            }
            _ => 0,
        };
        match self.figure(key) {
            Some(figure) if figure.is_needed => figure.least,
            Some(figure) => figure.least.min(least()),
            None => least(),
        }
        .into()
    }

    /// The cycles that are known to be enough, if ptxas has such a pair.
    #[inline]
    pub fn enough(&self, key: Key) -> Option<u32> {
        self.figure(key).map(|figure| figure.cycles.into())
    }

    /// The most cycles that any reader needs after this unit has written to this file.
    pub(crate) fn longest(&self, unit: &Unit, file: File) -> u32 {
        let halves = self.readers[usize::from(unit.id)][file as usize];
        halves.iter().flatten().map(|spread| spread.most).max().unwrap_or(unit.horizon).into()
    }

    /// No pair needs more cycles after this unit reads or `writes` a register of this file.
    #[inline]
    pub(crate) fn most_needed(&self, unit: &Unit, file: File, writes: bool) -> u32 {
        self.most_needed[usize::from(unit.id)][file as usize][usize::from(writes)].into()
    }

    /// The least stall that an instruction of this unit has.
    pub(crate) fn least_gap(&self, unit: &Unit) -> u8 {
        self.least_gaps[usize::from(unit.id)]
    }

    /// The cycles that ptxas leaves between instructions of these units even if they share no register.
    #[inline]
    pub(crate) fn gap(&self, first: &Unit, second: &Unit) -> u32 {
        self.gaps[usize::from(first.id) * self.units + usize::from(second.id)].into()
    }
}
