//! Finds the forms of one architecture by opcode and by mnemonic. Each index is built when first needed.

use std::sync::OnceLock;

use sass_isa::{ARCHITECTURES, Kind};

use crate::arch::Arch;
use crate::opcode::Opcode;
use crate::slot::Slot;
use crate::tables::{FORMS, Form, Piece, SYMBOL_BOUNDS, Symbol, piece};

const OPCODE_KEYS: usize = 1 << 13;

struct Index {
    starts: Vec<u32>,
    forms: Vec<&'static Form>,
}

impl Index {
    fn new(keys: usize, mut pairs: Vec<(usize, &'static Form)>) -> Self {
        pairs.sort_by_key(|pair| pair.0);
        let mut starts = vec![0; keys + 1];
        pairs.iter().for_each(|pair| starts[pair.0 + 1] += 1);
        (0..keys).for_each(|key| starts[key + 1] += starts[key]);
        Self { starts, forms: pairs.into_iter().map(|pair| pair.1).collect() }
    }

    fn get(&self, key: usize) -> &[&'static Form] {
        match self.starts.get(key..key + 2) {
            Some(&[start, end]) => &self.forms[start as usize..end as usize],
            _ => &[],
        }
    }
}

type PerArch<T> = [OnceLock<T>; ARCHITECTURES.len()];

fn forms(arch: Arch) -> impl Iterator<Item = &'static Form> {
    FORMS.iter().filter(move |form| arch.is_in(form.on))
}

fn opcode_key(arch: Arch, word: u128) -> usize {
    (if arch.is_grouped() { word >> 51 } else { word & 0xfff | word >> 91 << 12 }) as usize % OPCODE_KEYS
}

struct Opcodes {
    forms: Index,
    /// For each key, its entry in `common`. Those with no form share the first.
    numbers: Vec<u16>,
    common: Vec<Opcode>,
}

impl Opcodes {
    fn new(arch: Arch) -> Self {
        let keys = |form: &'static Form| {
            let (free, fixed) = (opcode_key(arch, !form.fixed.mask), opcode_key(arch, form.fixed.value));
            let subsets =
                std::iter::successors(Some(free), move |&subset| Some(subset.checked_sub(1)? & free));
            subsets.map(move |subset| (fixed | subset, form))
        };
        let forms = Index::new(OPCODE_KEYS, forms(arch).flat_map(keys).collect());
        let mut common = vec![Opcode::common_to(arch, &[])];
        let number = |key| match forms.get(key) {
            [] => 0,
            own => {
                common.push(Opcode::common_to(arch, own));
                common.len() as u16 - 1
            }
        };
        Self { numbers: (0..OPCODE_KEYS).map(number).collect(), forms, common }
    }
}

#[inline]
fn opcodes(arch: Arch) -> &'static Opcodes {
    static ALL: PerArch<Opcodes> = [const { OnceLock::new() }; ARCHITECTURES.len()];
    ALL[arch.index()].get_or_init(|| Opcodes::new(arch))
}

/// What the forms that `word` may belong to have in common.
#[inline]
pub fn opcode(arch: Arch, word: u128) -> Opcode {
    let table = opcodes(arch);
    table.common[usize::from(table.numbers[opcode_key(arch, word & !arch.ignored_bits())])]
}

/// The forms that `word` may belong to.
#[inline]
pub(crate) fn by_opcode(arch: Arch, word: u128) -> &'static [&'static Form] {
    opcodes(arch).forms.get(opcode_key(arch, word & !arch.ignored_bits()))
}

/// The forms of `mnemonic`, in the description's order.
pub(crate) fn by_mnemonic(arch: Arch, mnemonic: Symbol) -> &'static [&'static Form] {
    static INDEXES: PerArch<Index> = [const { OnceLock::new() }; ARCHITECTURES.len()];
    let build =
        || Index::new(SYMBOL_BOUNDS.len(), forms(arch).map(|form| (form.mnemonic.0.into(), form)).collect());
    INDEXES[arch.index()].get_or_init(build).get(mnemonic.0.into())
}

/// Whether some form of `mnemonic` gives two different registers with one field.
pub fn has_tied_registers(arch: Arch, mnemonic: Symbol) -> bool {
    let is_offset = |&index: &u16| {
        let Piece::Value(value) = piece(index) else { return false };
        let value = Slot(value).value();
        matches!(value.kind, Kind::Register(_)) && value.bias != 0 && value.bits.width > 0
    };
    static ALL: PerArch<Vec<Symbol>> = [const { OnceLock::new() }; ARCHITECTURES.len()];
    let find = || {
        let mut tied: Vec<Symbol> = forms(arch)
            .filter(|form| form.pieces().iter().any(is_offset))
            .map(|form| form.mnemonic)
            .collect();
        tied.dedup();
        tied
    };
    ALL[arch.index()].get_or_init(find).contains(&mnemonic)
}

/// The mnemonics of `arch` in alphabetical order, each with its number of forms.
pub fn mnemonics(arch: Arch) -> Vec<(&'static str, usize)> {
    let all: Vec<Symbol> = forms(arch).map(|form| form.mnemonic).collect();
    all.chunk_by(|a, b| a == b).map(|same| (same[0].text(), same.len())).collect()
}
