//! What the build demands of a description.

use std::collections::BTreeMap;

use crate::arch::Layout;
use crate::bits::{Bits, ones};
use crate::description::Description;
use crate::error::Error;
use crate::model::{Form, Piece};
use crate::region::Region;

/// Checks that each bit of `form` has one owner. A value may be printed twice.
pub(crate) fn owners(form: &Form, layout: Layout) -> Result<(), String> {
    let guard = if form.guard.is_some() { layout.guard().mask() } else { 0 };
    let repeats = |index: usize| {
        let value_bits = |piece: &Piece| matches!(piece, Piece::Value(_)).then(|| piece.mask());
        let own = value_bits(&form.pieces[index]);
        own.is_some() && form.pieces[..index].iter().any(|piece| value_bits(piece) == own)
    };
    let pieces =
        (0..form.pieces.len()).filter(|&index| !repeats(index)).map(|index| form.pieces[index].mask());
    let mut owned = !layout.payload();
    for mask in pieces.chain([guard, form.fixed.mask, form.descriptor.mask(), form.hidden]) {
        if owned & mask != 0 {
            return Err(format!("bits {} have two owners", Bits::of(owned & mask)));
        }
        owned |= mask;
    }
    Ok(())
}

impl Description {
    /// Checks that no word belongs to two forms of one architecture.
    pub fn check_overlaps(&self) -> Result<(), Error> {
        for layout in Layout::ALL {
            let forms = || self.forms.iter().filter(|entry| entry.layout == layout);
            let opcode = ones(layout.opcode().mask())
                .filter(|bit| forms().all(|entry| entry.form.fixed.mask >> bit & 1 == 1));
            let shared = Bits(opcode.collect()).mask();
            let mut buckets: BTreeMap<u128, Vec<_>> = BTreeMap::new();
            for entry in forms() {
                buckets
                    .entry(entry.form.fixed.value & shared)
                    .or_default()
                    .push((entry, Region::of(&entry.form)));
            }
            for bucket in buckets.values() {
                for (index, (entry, region)) in bucket.iter().enumerate() {
                    for (earlier, other) in &bucket[..index] {
                        let both = entry.on.and(earlier.on);
                        if !both.is_empty() && region.may_overlap(other) {
                            let cause = format!(
                                "on {both}, this form shares words with the one at {}",
                                earlier.place
                            );
                            return Err(Error { place: entry.place.clone(), cause });
                        }
                    }
                }
            }
        }
        Ok(())
    }
}
