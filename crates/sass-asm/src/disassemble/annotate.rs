//! The comments of `--annotate`.

use cubin_write::{Module, lines, name_of};
use rustc_hash::FxHashMap;
use sass_encode::File;
use sass_sched::{Program, REGISTERS, register};

use super::labels::Labels;
use super::text::{Name, Text};

const COMMENT_COLUMN: usize = 84;

/// `R0-R3 R7 P0`
fn runs(numbers: &[u32]) -> String {
    let spelt = |run: &[u32]| match run {
        [first, .., last] => format!("{}-{}", register(*first), register(*last)),
        _ => register(run[0]).to_string(),
    };
    numbers.chunk_by(|a, b| a + 1 == *b).map(spelt).collect::<Vec<_>>().join(" ")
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
        let (arch, program) = (own.arch, Program::new(own.arch, &own.words, &own.outline(function)));
        let (mut rows, awaited) = (rows.remove(&*function.name).unwrap_or_default(), program.awaited());
        rows.sort_by_key(|row| row.0);
        own.comments = vec![String::new(); own.words.len()];
        program.for_each_live(REGISTERS as usize, |index, live| {
            // Of the rows for one place, the last is the innermost of those that were inlined.
            let line = rows[..rows.partition_point(|row| row.0 <= arch.address(index))]
                .last()
                .map(|row| row.1.clone());
            let producers: Vec<String> = awaited
                .range((index, 0)..(index + 1, 0))
                .map(|pair| format!("{:04x}", arch.address(pair.1)))
                .collect();
            let live: Vec<u32> = live.ones().map(|number| number as u32).collect();
            let general = live.iter().filter(|&&number| register(number).file == File::R).count();
            let waits = (!producers.is_empty()).then(|| format!("waits for {}", producers.join(" ")));
            own.comments[index] = line
                .into_iter()
                .chain(waits)
                .chain([format!("live {general}: {}", runs(&live))])
                .collect::<Vec<_>>()
                .join(" | ");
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
