//! What makes one particular file of a module: orders, gaps, and header fields that follow no rule.
//!
//! All of it is advice. What no longer fits an edited module is passed over, and the file is still sound.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::name::Name;

/// How a file arranges its module.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Layout {
    /// The sections in order. One that ptxas writes by custom is written only if it is here.
    pub sections: Vec<Name>,
    /// The symbols in order. A section's symbol has the section's name.
    pub symbols: Vec<Name>,
    /// The strings of `.shstrtab`.
    pub section_strings: Vec<Name>,
    /// The strings of `.strtab`.
    pub symbol_strings: Vec<Name>,
    /// The records of `.nv.info` in order: each is its attribute's name, and then a blank and its symbol if it has one.
    pub records: Vec<String>,
    /// For each function, the codes of its attributes in order.
    pub attributes: Vec<(Name, Vec<u8>)>,
    /// For the lists that are not in their usual order, the usual position of each entry.
    pub orders: Vec<(String, Vec<u32>)>,
    /// The entries of `.debug_frame` that the functions' frames do not give, in order.
    pub odd_frames: Vec<OddFrame>,
    /// Whether the section headers stand before the sections.
    pub headers_first: bool,
    /// The zeros before a section or a header table, where that is not simply aligned.
    pub gaps: Vec<(Name, u64)>,
    /// The program headers, where they are not the usual ones.
    pub segments: Option<Vec<Segment>>,
    /// Header fields that are not what the writer derives.
    pub overrides: Vec<Override>,
    /// The second copy of the code on sm_100 and later.
    pub mercury: Option<Mercury>,
}

impl Layout {
    /// What [`Self::gaps`] and [`Override::item`] call the parts of a file that are not sections.
    pub const FILE_HEADER: &str = "file header";
    /// See [`Self::FILE_HEADER`].
    pub const SECTION_HEADERS: &str = "section headers";
    /// See [`Self::FILE_HEADER`].
    pub const PROGRAM_HEADERS: &str = "program headers";
    /// See [`Self::FILE_HEADER`].
    pub const END: &str = "end of file";
}

/// A CIE and its FDE that are not as the writer would make them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OddFrame {
    /// Its position among all such pairs.
    pub ordinal: u32,
    /// How far beyond the CIE the FDE points. From sm_90 on, ptxas miscounts.
    pub skew: i32,
    /// Its bytes, if it is what nvlink has left of a function that it has dropped.
    pub remains: Vec<u8>,
}

/// A program header.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Segment {
    /// `p_type`.
    pub kind: u32,
    /// `p_flags`.
    pub flags: u32,
    /// Its first and last section, or `None` if it covers the program headers.
    pub sections: Option<(Name, Name)>,
}

/// A header field that holds `actual` as long as the writer derives `usual` for it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Override {
    /// A section's name, [`Layout::FILE_HEADER`], or `segment N`.
    pub item: Name,
    /// The field's ELF name without its prefix.
    pub field: String,
    pub usual: u64,
    pub actual: u64,
}

/// Mercury's sections. No tool describes them, so they cannot follow an edit.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Mercury {
    /// The fingerprint of the code and attributes that they are a copy of.
    pub code: u64,
    /// The fingerprint of the sections, symbols and strings that they name by index.
    pub tables: u64,
    /// The sections.
    pub sections: Vec<MercurySection>,
}

/// One of Mercury's sections, with its header as it is.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs)]
pub struct MercurySection {
    pub name: Name,
    /// Type, flags, link, info, alignment and entry size.
    pub header: [u64; 6],
    pub content: MercuryContent,
}

/// What one of Mercury's sections holds.
#[derive(Debug, Clone, PartialEq)]
pub enum MercuryContent {
    /// These bytes.
    Bytes(Vec<u8>),
    /// This many bytes that are not in the file.
    Space(u64),
    /// The very bytes of another section.
    Alias(Name),
}

/// A hash that source files hold, so it must never change: FNV-1a, over 64-bit words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fingerprint(pub u64);

impl Fingerprint {
    /// Of nothing.
    pub const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    /// With one more word.
    pub fn word(self, word: u64) -> Self {
        // The rotation lets a word's high bits reach the low ones, so that two edits there do not cancel.
        Self((self.0 ^ word).wrapping_mul(0x100_0000_01b3).rotate_left(29))
    }

    /// With some more bytes.
    pub fn bytes(self, bytes: &[u8]) -> Self {
        let (words, rest) = bytes.as_chunks();
        let words =
            words.iter().map(|word| u64::from_le_bytes(*word)).chain(rest.iter().copied().map(u64::from));
        words.fold(self.word(bytes.len() as u64), Self::word)
    }
}

/// The items whose keys are in `order`, in that order, and then the others. The last mention of a key takes all that is left of it.
pub(crate) fn arrange<K: Eq + Hash, T>(
    items: Vec<T>,
    key: impl Fn(&T) -> K,
    order: impl IntoIterator<Item = K>,
) -> (Vec<T>, Vec<T>) {
    // A key leads to its first free position, and a position to the key's next one, or else to itself.
    let order: Vec<K> = order.into_iter().collect();
    let mut free = FxHashMap::with_capacity_and_hasher(order.len(), Default::default());
    let mut next = vec![0; order.len()];
    for (position, key) in order.into_iter().enumerate().rev() {
        next[position] = free.insert(key, position).unwrap_or(position);
    }
    let (mut listed, mut others) = (Vec::new(), Vec::new());
    for item in items {
        match free.get_mut(&key(&item)) {
            Some(position) => listed.push((std::mem::replace(position, next[*position]), item)),
            None => others.push(item),
        }
    }
    listed.sort_by_key(|pair| pair.0);
    (listed.into_iter().map(|pair| pair.1).collect(), others)
}

/// `usual` in the order given, if that is a permutation of it.
pub(crate) fn permute<T: Clone>(usual: Vec<T>, order: Option<&[u32]>) -> Vec<T> {
    let is_permutation = |order: &&[u32]| {
        let mut sorted = order.to_vec();
        sorted.sort_unstable();
        sorted.into_iter().eq(0..usual.len() as u32)
    };
    match order.filter(is_permutation) {
        Some(order) => order.iter().map(|&position| usual[position as usize].clone()).collect(),
        None => usual,
    }
}

/// What [`permute`] needs to make `actual` of `usual`, if that is another order of the same items.
pub(crate) fn permutation<T: Eq + Hash + Copy>(
    usual: impl IntoIterator<Item = T>,
    actual: impl IntoIterator<Item = T>,
) -> Option<Vec<u32>> {
    let (order, _) = arrange(usual.into_iter().zip(0..).collect(), |pair| pair.0, actual);
    Some(order.into_iter().map(|pair| pair.1).collect::<Vec<u32>>()).filter(|order| !order.is_sorted())
}
