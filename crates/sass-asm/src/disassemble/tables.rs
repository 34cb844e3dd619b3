//! Finds a function's jump tables in its constant bank.

use std::collections::BTreeSet;

use cubin_write::attribute::code;
use cubin_write::{Fixup, Function, Place, Section};
use sass_ir::{Body, is_table_jump, jump_table_address};

/// Turns the entries of the function's jump tables into places. Returns whether every table was found.
pub fn mark_jump_tables(body: &Body, function: &Function, mut bank: Option<&mut Section>) -> bool {
    let arch = body.arch();
    let chunks = bank.iter().flat_map(|bank| bank.bytes.as_chunks().0);
    let words: Vec<u32> = chunks.map(|bytes| u32::from_le_bytes(*bytes)).collect();
    let (mut entries, mut found_all) = (BTreeSet::new(), true);
    for mark in function.marks.iter().filter(|mark| mark.code == code::TARGETS && !mark.targets.is_empty()) {
        let position = arch.index_at(mark.address);
        if !is_table_jump(arch, body[position].word) {
            continue;
        }
        let targets: Vec<u32> = mark.targets.iter().map(|place| place.0 as u32).collect();
        // ptxas 11.8 lists zeros for the targets on sm_90.
        let is_table = |&start: &usize| {
            let table = words.get(start..start + targets.len());
            table.is_some_and(|table| table == targets || targets.iter().all(|&target| target == 0))
        };
        let start = jump_table_address(body, position).filter(is_table);
        let start = start.or_else(|| words.windows(targets.len()).position(|table| table == targets));
        entries.extend(start.into_iter().flat_map(|start| start..start + targets.len()));
        found_all &= start.is_some();
    }
    if let Some(bank) = bank.as_mut() {
        for entry in entries {
            bank.bytes[4 * entry..][..4].fill(0);
            bank.fixups
                .push((4 * entry as u64, Fixup::Place(function.name.clone(), Place(words[entry].into()))));
        }
    }
    found_all
}
