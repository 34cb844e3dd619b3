//! A set of claims about blocks, whose latest additions can be taken back.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// The blocks of one claim, 64 at a time: a value that is live in one block mostly is in its neighbours too.
#[derive(Debug, Clone, Copy, Default)]
struct Blocks {
    kept: u64,
    /// Those that have been added since the set was last settled.
    tentative: u64,
}

/// Pairs of a block and a claim.
#[derive(Debug)]
pub struct Assumed<T> {
    chunks: FxHashMap<(u32, T), Blocks>,
    changed: Vec<(u32, T)>,
}

impl<T: Copy + Eq + Hash> Assumed<T> {
    pub fn new() -> Self {
        Self { chunks: FxHashMap::default(), changed: Vec::new() }
    }

    pub fn contains(&self, block: usize, claim: T) -> bool {
        let blocks = self.chunks.get(&((block / 64) as u32, claim));
        blocks.is_some_and(|own| (own.kept | own.tentative) >> (block % 64) & 1 == 1)
    }

    /// Returns whether the pair is new.
    pub fn insert(&mut self, block: usize, claim: T) -> bool {
        let (key, bit) = (((block / 64) as u32, claim), 1 << (block % 64));
        let blocks = self.chunks.entry(key).or_default();
        let is_new = (blocks.kept | blocks.tentative) & bit == 0;
        if is_new {
            self.changed.extend((blocks.tentative == 0).then_some(key));
            blocks.tentative |= bit;
        }
        is_new
    }

    /// Keeps or takes back what has been added since the last call.
    pub fn settle(&mut self, keeps: bool) {
        for key in self.changed.drain(..) {
            let blocks = self.chunks.entry(key).or_default();
            blocks.kept |= if keeps { blocks.tentative } else { 0 };
            blocks.tentative = 0;
        }
    }

    /// The pairs that have been kept, of the claims that `select` makes something of.
    pub fn kept<U: Copy>(&self, select: impl Fn(T) -> Option<U>) -> impl Iterator<Item = (usize, U)> {
        let selected = self
            .chunks
            .iter()
            .filter_map(move |(&(chunk, claim), own)| Some((chunk, select(claim)?, own.kept)));
        selected.flat_map(|(chunk, claim, kept)| {
            (0..64).filter(move |bit| kept >> bit & 1 == 1).map(move |bit| (chunk as usize * 64 + bit, claim))
        })
    }
}
