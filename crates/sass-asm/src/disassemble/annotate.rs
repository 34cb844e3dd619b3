//! The comments of `--annotate`.

use std::ops::ControlFlow;

use cubin_write::{Module, lines, name_of};
use rustc_hash::FxHashMap;
use sass_encode::File;
use sass_ir::{Cfg, Convention, Liveness, Ops, Reg};
use sass_sched::{Timeline, awaited};

use super::labels::Labels;
use super::text::{Name, Text};

const COMMENT_COLUMN: usize = 84;

/// `R0-R3 R7 P0`
fn runs(regs: &[Reg]) -> String {
    let spelt = |run: &[Reg]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    regs.chunk_by(|a, b| a.0 + 1 == b.0).map(spelt).collect::<Vec<_>>().join(" ")
}

/// Gives comments to the function that is `wanted`, or to all.
pub fn add_comments(module: &Module, labels: &mut Labels, wanted: Option<&str>) {
    let mut rows: FxHashMap<&str, Vec<_>> = FxHashMap::default();
    for (function, place, file, line) in
        module.sections.iter().filter(|section| section.name == lines::SECTIONS[0]).flat_map(lines::rows)
    {
        rows.entry(function).or_default().push((place.0, format!("{}:{line}", Name(&file))));
    }
    for (function, own) in module.functions.iter().zip(&mut labels.functions) {
        if wanted.is_some_and(|name| name_of(name.as_bytes()) != function.name) {
            continue;
        }
        let (arch, ops, cfg) = (own.body.arch(), Ops::new(&own.body), Cfg::new(&own.body));
        let convention = Convention::of_compiled(function.kernel).within(&ops.registers());
        let (mut rows, awaited) =
            (rows.remove(&*function.name).unwrap_or_default(), awaited(Timeline::new(&own.body, &ops, &cfg)));
        rows.sort_by_key(|row| row.0);
        own.comments = vec![String::new(); own.body.len()];
        let _ = Liveness::new(&ops, &cfg, &convention).for_each(|index, live| {
            // Of the rows for one place, the last is the innermost of those that were inlined.
            let line = rows[..rows.partition_point(|row| row.0 <= arch.address(index))]
                .last()
                .map(|row| row.1.clone());
            let producers: Vec<String> = awaited
                .range((index, 0)..(index + 1, 0))
                .map(|pair| format!("{:04x}", arch.address(pair.1)))
                .collect();
            let live: Vec<Reg> = live.iter().collect();
            let general =
                live.iter().filter(|reg| reg.as_physical().is_some_and(|own| own.file == File::R)).count();
            let waits = (!producers.is_empty()).then(|| format!("waits for {}", producers.join(" ")));
            own.comments[index] = line
                .into_iter()
                .chain(waits)
                .chain([format!("live {general}: {}", runs(&live))])
                .collect::<Vec<_>>()
                .join(" | ");
            ControlFlow::<()>::Continue(())
        });
    }
}

impl Text {
    /// Ends a line with a comment.
    pub fn comment(&mut self, comment: &str) {
        let width = self.text.len() - self.text.rfind('\n').map_or(0, |end| end + 1);
        self.text.extend(std::iter::repeat_n(' ', COMMENT_COLUMN.saturating_sub(width)));
        self.text.extend([" # ", comment.trim_end_matches([' ', ':'])]);
    }
}
