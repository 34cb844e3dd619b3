//! Sets of registers. A function may have 65,536 virtual ones of which few are live at once, so the sets are sparse.

use crate::reg::Reg;

/// A set of registers, as the words of a bit set that are not zero.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RegSet {
    /// The index of each word, in order, with its bits.
    words: Vec<(u32, u64)>,
}

impl RegSet {
    #[inline]
    fn find(&self, index: u32) -> Result<usize, usize> {
        self.words.binary_search_by_key(&index, |word| word.0)
    }

    #[inline]
    fn word(&self, index: u32) -> u64 {
        self.find(index).map_or(0, |at| self.words[at].1)
    }

    /// Returns whether any of the bits was new.
    #[inline]
    fn add_word(&mut self, index: u32, bits: u64) -> bool {
        match self.find(index) {
            Ok(at) => {
                let word = &mut self.words[at].1;
                bits & !std::mem::replace(word, *word | bits) != 0
            }
            Err(at) => {
                self.words.insert(at, (index, bits));
                true
            }
        }
    }

    /// Whether it has no register.
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// How many registers it has.
    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.1.count_ones() as usize).sum()
    }

    /// Whether it has `reg`.
    #[inline]
    pub fn contains(&self, reg: Reg) -> bool {
        self.word(reg.0 / 64) >> (reg.0 % 64) & 1 == 1
    }

    /// Adds a register, and returns whether it was new.
    #[inline]
    pub fn insert(&mut self, reg: Reg) -> bool {
        self.add_word(reg.0 / 64, 1 << (reg.0 % 64))
    }

    /// Takes a register out.
    #[inline]
    pub fn remove(&mut self, reg: Reg) {
        if let Ok(at) = self.find(reg.0 / 64) {
            self.words[at].1 &= !(1 << (reg.0 % 64));
            if self.words[at].1 == 0 {
                self.words.remove(at);
            }
        }
    }

    /// Adds the registers of `other`, and returns whether any was new.
    #[inline]
    pub fn union_with(&mut self, other: &Self) -> bool {
        if self.is_empty() {
            self.words.clone_from(&other.words);
            return !other.is_empty();
        }
        other.words.iter().fold(false, |has_grown, &(index, bits)| self.add_word(index, bits) | has_grown)
    }

    /// The registers that both have.
    pub fn intersection(&self, other: &Self) -> Self {
        let (few, many) = if self.words.len() <= other.words.len() { (self, other) } else { (other, self) };
        let common = few.words.iter().map(|&(index, bits)| (index, bits & many.word(index)));
        Self { words: common.filter(|word| word.1 != 0).collect() }
    }

    /// How many registers both have.
    pub fn common(&self, other: &Self) -> usize {
        self.words.iter().map(|&(index, bits)| (bits & other.word(index)).count_ones() as usize).sum()
    }

    /// Its registers, in order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Reg> {
        self.words.iter().flat_map(|&(index, bits)| {
            let rests =
                std::iter::successors(Some(bits), |&rest| Some(rest & (rest - 1)).filter(|&rest| rest != 0));
            rests.map(move |rest| Reg(index * 64 + rest.trailing_zeros()))
        })
    }
}

impl Extend<Reg> for RegSet {
    #[inline]
    fn extend<T: IntoIterator<Item = Reg>>(&mut self, regs: T) {
        regs.into_iter().for_each(|reg| _ = self.insert(reg));
    }
}

impl FromIterator<Reg> for RegSet {
    fn from_iter<T: IntoIterator<Item = Reg>>(regs: T) -> Self {
        let mut set = Self::default();
        set.extend(regs);
        set
    }
}
