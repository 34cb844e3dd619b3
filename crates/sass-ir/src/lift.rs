//! Makes a body of a function that a cubin holds.

use cubin_write::{AddressKind, Function, Home, Module, Offset, Place, kind};
use rustc_hash::FxHashMap;
use sass_encode::Arch;

use crate::addresses::find;
use crate::body::Body;
use crate::inst::{Fixup, Label, Mark, Relocation, Target};
use crate::layout::label_offset;

/// For each function of `module`, the positions at which its subroutines start, in order.
pub fn subroutine_starts(arch: Arch, module: &Module) -> Vec<Vec<usize>> {
    let mut starts: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
    for symbol in module.symbols.iter().filter(|symbol| symbol.kind == kind::FUNCTION) {
        if let Home::Code(function) = &symbol.home {
            starts.entry(function).or_default().push(arch.index_at(symbol.start.value() as u64));
        }
    }
    starts.values_mut().for_each(|own| own.sort_unstable());
    module.functions.iter().map(|function| starts.remove(&*function.name).unwrap_or_default()).collect()
}

impl Target {
    /// The target that a place has in a body that was lifted from `length` words.
    pub fn lifted(arch: Arch, length: usize, place: Place, address_kind: AddressKind) -> Self {
        let position = arch.index_at(place.0).min(length);
        let label = if position == length { Label::END } else { Label(position as u32) };
        Self { label, addend: place.0.wrapping_sub(label_offset(arch, position, address_kind)) as i64 }
    }
}

impl Body {
    /// The body of `function`, whose code is `words`. `subroutines` has the positions at which those start, in order.
    ///
    /// Every number that is found to be a place in the code becomes a fixup. Each instruction's id is its position.
    pub fn lift(arch: Arch, words: &[u128], function: &Function, subroutines: &[usize]) -> Self {
        let mut body = Self::of_words(arch, words);
        let target = |place| Target::lifted(arch, words.len(), place, AddressKind::Branch);
        let inside = |address| Some(arch.index_at(address)).filter(|&position| position < words.len());
        for &start in subroutines {
            body.add_subroutine(target(Place(arch.place(start.min(words.len())))).label);
        }
        for found in find(&body, subroutines) {
            let target = match found.is_own_address {
                true => body.add_bound_label(arch.index_at(found.place.0)).into(),
                false => target(found.place),
            };
            *body[found.position].fixups_mut() = vec![Fixup { slot: found.slot, kind: found.kind, target }];
        }
        for (mark, position) in function.marks.iter().filter_map(|mark| Some((mark, inside(mark.address)?))) {
            let targets = mark.targets.iter().map(|&place| target(place)).collect();
            body[position].marks_mut().push(Mark { code: mark.code, values: mark.values.clone(), targets });
        }
        for (entry, position) in
            function.relocations.iter().filter_map(|own| Some((own, inside(own.offset)?)))
        {
            let target = match entry.addend {
                Offset::Place(place) if entry.symbol == function.name => Some(target(place)),
                _ => None,
            };
            let entry = cubin_write::Relocation {
                offset: entry.offset.wrapping_sub(arch.address(position)),
                ..entry.clone()
            };
            body[position].relocations_mut().push(Relocation { entry, target });
        }
        body
    }
}
