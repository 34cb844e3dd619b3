//! An analysis as one page that needs no network.

use std::fmt::{self, Write};

use html_escape::{encode_double_quoted_attribute as attribute, encode_text as text};
use rustc_hash::FxHashMap;

use super::graph;
use super::report::{Analysis, KernelAnalysis, Row, SourcePosition};
use super::summary::LEFT_OUT;
use crate::names::clipped;

const LOOPS_SHOWN: usize = 12;
const LONGEST_SOURCE_LINE: usize = 160;

struct Page<F> {
    out: String,
    load: F,
    /// The lines of each file that has been asked for.
    files: FxHashMap<String, Vec<String>>,
}

impl<F: FnMut(&str) -> Option<String>> Page<F> {
    fn source_line(&mut self, position: &SourcePosition) -> Option<String> {
        let lines = self.files.entry(position.file.clone()).or_insert_with_key(|path| {
            (self.load)(path)
                .map_or(Vec::new(), |all| all.lines().map(|line| line.trim().replace('\t', " ")).collect())
        });
        lines.get((position.line as usize).wrapping_sub(1)).map(|line| clipped(line, LONGEST_SOURCE_LINE))
    }

    /// The innermost line whose file can be read, or else the outermost.
    fn source(&mut self, position: &SourcePosition) -> fmt::Result {
        let found = position.with_callers().find_map(|own| Some((own, self.source_line(own)?)));
        let (shown, line) =
            found.unwrap_or_else(|| (position.with_callers().last().unwrap_or(position), String::new()));
        let chain: Vec<String> =
            position.with_callers().map(|own| format!("{}:{}", own.file, own.line)).collect();
        let (title, place) = (chain.join("\ninlined at "), shown.to_string());
        write!(self.out, r#"<q title="{}"><s>{}</s> {}</q>"#, attribute(&title), text(&place), text(&line))
    }

    fn row(&mut self, number: usize, kernel: &KernelAnalysis, row: &Row, most_lost: u32) -> fmt::Result {
        let (Row { line, live, loss, producers }, out) = (row, &mut self.out);
        write!(out, r#"<p id="k{number}-{}""#, line.index)?;
        if !producers.is_empty() {
            let ids: Vec<String> = producers.iter().map(|own| format!("k{number}-{own}")).collect();
            write!(out, r#" data-waits="{}""#, ids.join(" "))?;
        }
        let conflict =
            kernel.bank_conflicts.binary_search(&line.address).ok().map(|_| "bank conflict".into());
        if let Some(why) = loss.as_ref().map(|(cycles, cause)| format!("{cycles} lost: {cause}")).or(conflict)
        {
            write!(out, r#" data-why="{}""#, attribute(&why))?;
        }
        write!(out, "><code>{:04x}  {}</code>", line.address, text(&line.text))?;
        match loss {
            Some((cycles, _)) => write!(out, r#"<b style="--w:{}%">{cycles}</b>"#, 100 * cycles / most_lost)?,
            None => out.push_str("<b></b>"),
        }
        write!(
            out,
            r#"<i style="--w:{}%">{live}</i>"#,
            100 * live / kernel.pressure.max(kernel.registers as usize).max(1)
        )?;
        let before = line.index.checked_sub(1).map(|own| &kernel.listing.rows[own].line.source);
        if let Some(source) = line.source.as_ref().filter(|_| before != Some(&line.source)) {
            self.source(source)?;
        }
        self.out.write_str("</p>\n")
    }

    fn kernel(&mut self, number: usize, kernel: &KernelAnalysis) -> fmt::Result {
        let (out, open) = (&mut self.out, if number == 0 { " open" } else { "" });
        write!(
            out,
            r#"<details{open}><summary title="{}">{}: {}</summary><ul>"#,
            attribute(&kernel.name),
            kernel.arch,
            text(&kernel.demangled)
        )?;
        for (rank, own) in kernel.loops.iter().enumerate().take(LOOPS_SHOWN) {
            write!(out, r##"<li><a href="#k{number}-{}">{}</a>"##, own.indices.start, text(&own.headline()))?;
            own.details()
                .iter()
                .take(if rank == 0 { 3 } else { 0 })
                .try_for_each(|line| write!(out, "<br>{}", text(line)))?;
        }
        let more =
            kernel.loops.len().checked_sub(LOOPS_SHOWN + 1).map(|own| format!("and {} more loops", own + 1));
        let lines = more
            .into_iter()
            .chain(kernel.spill_lines().into_iter().take(LOOPS_SHOWN))
            .chain(kernel.resource_lines());
        lines.into_iter().try_for_each(|line| write!(out, "<li>{}", text(&line)))?;
        out.push_str("</ul>");
        let rows = &kernel.listing.rows;
        if !rows.is_empty() {
            out.push_str("<main><nav>");
            graph::write(out, number, &kernel.listing)?;
            out.push_str(
                "</nav><section><p class=head><code>code</code><b>lost</b><i>live</i><q>source</q></p>",
            );
            let most_lost = rows.iter().filter_map(|own| Some(own.loss.as_ref()?.0)).max().unwrap_or(1);
            let loops: FxHashMap<usize, _> =
                kernel.loops.iter().map(|own| (own.indices.start, own)).collect();
            for (block, depth) in &kernel.listing.blocks {
                if let Some(own) = loops.get(&block.indices.start) {
                    write!(self.out, "<h3>{}; {}</h3>", text(&own.headline()), text(&own.details()[0]))?;
                }
                // A browser lays out only the parts that are in view.
                for part in rows[block.indices.start..block.indices.end.min(rows.len())].chunks(100) {
                    write!(self.out, r#"<div class="d{}" style="--n:{}">"#, depth.min(&3), part.len())?;
                    part.iter().try_for_each(|row| self.row(number, kernel, row, most_lost))?;
                    self.out.push_str("</div>");
                }
            }
            self.out.push_str("</section></main>");
        }
        self.out.write_str("</details>\n")
    }
}

impl Analysis {
    /// A page that needs no network. It has the code if the [`Analyzer`](crate::Analyzer) was made [`with_code`](crate::Analyzer::with_code).
    ///
    /// `load` may give the text of a source file, whose lines then stand beside the code. The path comes from the cubin, and may be any.
    pub fn html(&self, load: impl FnMut(&str) -> Option<String>) -> String {
        let (head, foot) = include_str!("page.html").split_once("<!-- kernels -->").unwrap_or_default();
        let mut page = Page { out: head.into(), load, files: FxHashMap::default() };
        let written =
            self.by_urgency().into_iter().enumerate().try_for_each(|(number, own)| page.kernel(number, own));
        written.expect("a string takes all text");
        format!("{}<footer>{LEFT_OUT}</footer>{foot}", page.out)
    }
}
