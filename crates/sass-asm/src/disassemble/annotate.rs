//! The comments that mark loops, and those of `--annotate`.

use std::ops::ControlFlow;

use cubin_write::Module;
use sass_encode::File;
use sass_ir::{Cfg, Convention, FixupKind, Liveness, Loops, Ops, Reg};
use sass_sched::{Timeline, awaited};

use super::labels::{Labelled, Labels};
use super::text::{Name, Text};
use crate::spelling::file_name;

const COMMENT_COLUMN: usize = 84;

/// `R0-R3 R7 P0`
fn runs(regs: &[Reg]) -> String {
    let spelt = |run: &[Reg]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    regs.chunk_by(|a, b| a.0 + 1 == b.0).map(spelt).collect::<Vec<_>>().join(" ")
}

/// The index at which each loop starts, with its depth, in order.
pub fn loop_heads(own: &Labelled) -> Vec<(usize, usize)> {
    let goes_back = |(position, inst): (usize, &sass_ir::Inst)| {
        let mut targets = inst.fixups().iter().filter(|fixup| fixup.kind == FixupKind::Relative);
        targets.any(|fixup| own.body.position(fixup.target.label) < position)
    };
    if !own.is_signposted || !own.body.iter().enumerate().any(goes_back) {
        return Vec::new();
    }
    let cfg = Cfg::new(&own.body);
    Loops::new(&cfg).all.iter().map(|found| (cfg.block(found.header).start, found.depth)).collect()
}

/// Gives comments to the function that is `wanted`, or to all.
pub fn add_comments(module: &Module, labels: &mut Labels, wanted: Option<&str>) {
    for (function, own) in module.functions.iter().zip(&mut labels.functions) {
        if wanted.is_some_and(|name| name != function.name) {
            continue;
        }
        let (arch, ops, cfg) = (own.body.arch(), Ops::new(&own.body), Cfg::new(&own.body));
        let convention = Convention::of_compiled(function.kernel).within(&ops.registers());
        let awaited = awaited(Timeline::new(&own.body, &ops, &cfg));
        own.comments = vec![String::new(); own.body.len()];
        let _ = Liveness::new(&ops, &cfg, &convention).for_each(|index, live| {
            let site = own.rows.as_ref().and_then(|rows| rows.origin(arch.address(index)).source);
            let line = site.map(|site| format!("{}:{}", Name(file_name(&site.file)), site.line));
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
