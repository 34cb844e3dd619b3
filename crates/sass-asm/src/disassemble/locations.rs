//! `.loc` on each line, and the files and the inlined calls that it names.

use std::fmt::Write;
use std::sync::Arc;

use cubin_write::source_lines::{Call, Origin, Site};
use rustc_hash::FxHashMap;

use super::labels::Labelled;
use super::text::{Quoted, Text, line};
use crate::spelling::file_name;

/// What the lines of one function name.
#[derive(Default)]
pub struct Locations {
    origins: Vec<Origin>,
    /// The path that each short name of a file stands for.
    paths: FxHashMap<String, Arc<str>>,
    calls: FxHashMap<Arc<Call>, usize>,
}

impl Locations {
    fn arguments(&self, Site { file, line, call }: &Site) -> String {
        let short = Some(file_name(file)).filter(|&own| self.paths.get(own) == Some(file));
        let call = call.as_ref().map_or(String::new(), |own| format!(", call={}", self.calls[own]));
        format!("{}, {line}{call}", Quoted(short.unwrap_or(file)))
    }

    /// Appends the annotation of the instruction with this index, if it has one.
    #[inline]
    pub fn push(&self, index: usize, out: &mut String) {
        if let Some(Origin { source, ptx }) = self.origins.get(index).filter(|&own| *own != Origin::default())
        {
            let arguments =
                source.iter().map(|site| self.arguments(site)).chain(ptx.map(|line| format!("ptx={line}")));
            let _ = write!(out, " .loc({})", arguments.collect::<Vec<_>>().join(", "));
        }
    }
}

impl Text {
    /// Declares what the first `length` lines of a function name.
    pub fn locations(&mut self, own: &Labelled, length: usize) -> Locations {
        let Some(rows) = own.rows.as_ref().filter(|_| own.has_locations()) else {
            return Locations::default();
        };
        let origins: Vec<Origin> =
            (0..length).map(|index| rows.origin(own.body.arch().address(index))).collect();
        let mut all = Locations::default();
        let mut sites: Vec<&Site> = origins.iter().flat_map(|own| &own.source).collect();
        sites.dedup();
        // A path with no folder is its own short name.
        let files = || sites.iter().flat_map(|site| site.with_callers()).map(|site| &site.file);
        for file in files().filter(|file| file_name(file) == &***file).chain(files()) {
            if !all.paths.contains_key(file_name(file)) {
                all.paths.insert(file_name(file).into(), file.clone());
                line!(self, ".file {}", Quoted(file));
            }
        }
        for site in sites {
            let calls = site.with_callers().map_while(|own| own.call.as_ref());
            let new: Vec<_> = calls.take_while(|&call| !all.calls.contains_key(call)).collect();
            for call in new.into_iter().rev() {
                let number = all.calls.len() + 1;
                line!(self, ".inlined {number}, {:#x}, {}", call.name, all.arguments(&call.site));
                all.calls.insert(call.clone(), number);
            }
        }
        Locations { origins, ..all }
    }
}
