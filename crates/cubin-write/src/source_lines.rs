//! The source line of each instruction, as a module's two line tables have it: that of the source, and that of the PTX.

use rustc_hash::FxHashMap;

pub use crate::line_table::{Call, Site};
use crate::line_table::{Sequence, Table};
use crate::lines::SECTIONS;
use crate::module::Module;
use crate::name::Name;

/// Where an instruction comes from.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Origin {
    /// Its line in the source.
    pub source: Option<Site>,
    /// Its line in the PTX.
    pub ptx: Option<u32>,
}

/// The rows of one function.
#[derive(Debug, Clone, Default)]
pub struct Rows {
    tables: [Vec<(u64, Site)>; 2],
    /// Whether the tables say more than each instruction's [`Origin`], so that they cannot be made anew from those.
    pub is_irregular: bool,
}

/// Of the rows for one place, the last is the innermost of those that were inlined.
fn site_at(rows: &[(u64, Site)], address: u64) -> Option<&Site> {
    rows[..rows.partition_point(|row| row.0 <= address)].last().map(|row| &row.1)
}

impl Rows {
    /// That of the instruction at `address`.
    pub fn origin(&self, address: u64) -> Origin {
        let [source, ptx] = self.tables.each_ref().map(|rows| site_at(rows, address));
        Origin { source: source.cloned(), ptx: ptx.map(|own| own.line) }
    }
}

/// The rows of each function that has some.
pub fn read(module: &Module) -> FxHashMap<Name, Rows> {
    let mut all = FxHashMap::<Name, Rows>::default();
    for section in &module.sections {
        let Some(which) = SECTIONS.iter().position(|name| *name == section.name) else { continue };
        let Some(table) = Table::read(section) else { continue };
        for Sequence { function, mut rows, is_plain, is_sorted, .. } in table.sequences {
            let own = all.entry(function).or_default();
            let has_files =
                which == 1 && rows.iter().any(|row| !row.1.file.is_empty() || row.1.call.is_some());
            own.is_irregular |= !is_plain || !is_sorted || has_files || !own.tables[which].is_empty();
            own.tables[which].append(&mut rows);
            own.tables[which].sort_by_key(|row| row.0);
        }
    }
    all
}

/// Makes the line tables say this of the instructions at these addresses, in order. What an origin lacks is left open.
/// A function's rows stay as they are if they say so already.
pub fn write(module: &mut Module, functions: &FxHashMap<&str, Vec<(u64, &Origin)>>) {
    for section in module.sections.iter_mut().filter(|_| !functions.is_empty()) {
        let Some(which) = SECTIONS.iter().position(|name| *name == section.name) else { continue };
        let Some(table) = Table::read(section) else { continue };
        let site = |origin: &Origin| match which {
            0 => origin.source.clone(),
            _ => origin.ptx.map(|line| Site { file: Default::default(), line, call: None }),
        };
        let new_rows = |(index, old): (usize, &Sequence)| {
            let origins = functions.get(&*old.function).filter(|_| old.is_plain)?.iter();
            let mut rows: Vec<(u64, Site)> = origins.filter_map(|own| Some((own.0, site(own.1)?))).collect();
            let is_same = old.is_sorted && rows.iter().all(|row| site_at(&old.rows, row.0) == Some(&row.1));
            rows.dedup_by(|later, earlier| later.1 == earlier.1);
            (!is_same).then_some((index, rows))
        };
        let new: Vec<_> = table.sequences.iter().enumerate().filter_map(new_rows).collect();
        if !new.is_empty() {
            table.replace(section, new);
        }
    }
}
