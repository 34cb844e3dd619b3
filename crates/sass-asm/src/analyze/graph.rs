//! A control-flow graph as SVG: the blocks in one column, with jumps forward on the right and back on the left.

use std::fmt::{self, Write};

use super::report::Listing;

const PITCH: usize = 30;
const HEIGHT: usize = 20;
const BOX_WIDTH: usize = 104;
const LANE_WIDTH: usize = 7;
/// Further jumps share the outermost lane.
const MOST_LANES: usize = 10;

/// For each span, the innermost lane in which it meets no shorter one.
fn lanes(spans: &mut [(usize, usize)]) -> Vec<usize> {
    spans.sort_by_key(|own| own.0.abs_diff(own.1));
    let mut taken: [std::collections::BTreeMap<usize, usize>; MOST_LANES] = Default::default();
    let lane = |&(from, to): &(usize, usize)| {
        let (first, last) = (from.min(to), from.max(to));
        let is_free = |lane: &usize| taken[*lane].range(..=last).next_back().is_none_or(|own| *own.1 < first);
        let lane = (0..MOST_LANES).find(is_free).unwrap_or(MOST_LANES - 1);
        taken[lane].insert(first, last);
        lane
    };
    spans.iter().map(lane).collect()
}

/// The graph of the function with this number on the page. Each block links to its first line.
pub fn write(out: &mut String, kernel: usize, listing: &Listing) -> fmt::Result {
    let blocks = &listing.blocks;
    let edges =
        blocks.iter().enumerate().flat_map(|(from, own)| own.0.successors.iter().map(move |&to| (from, to)));
    let (straight, jumps): (Vec<_>, Vec<_>) =
        edges.filter(|edge| edge.1 < blocks.len()).partition(|edge| edge.1 == edge.0 + 1);
    let (mut back, mut forward): (Vec<_>, Vec<_>) = jumps.into_iter().partition(|edge| edge.1 <= edge.0);
    let [back_lanes, forward_lanes] = [lanes(&mut back), lanes(&mut forward)];
    let margin = |lanes: &[usize]| LANE_WIDTH * (lanes.iter().max().unwrap_or(&0) + 3);
    let (left, middle) = (margin(&back_lanes), margin(&back_lanes) + BOX_WIDTH / 2);
    let (width, height) = (left + BOX_WIDTH + margin(&forward_lanes), PITCH * blocks.len());
    write!(out, r#"<svg width="{width}" height="{height}" role="img" aria-label="control-flow graph">"#)?;
    for (from, to) in straight {
        write!(out, r#"<path d="M{middle} {}V{}"/>"#, PITCH * from + HEIGHT + 1, PITCH * to)?;
    }
    for (class, edges, lanes) in [("back", back, back_lanes), ("forward", forward, forward_lanes)] {
        for ((from, to), lane) in edges.into_iter().zip(lanes) {
            let reach = LANE_WIDTH * (lane + 2);
            let (side, turn) = if class == "back" {
                (left, left - reach)
            } else {
                (left + BOX_WIDTH, left + BOX_WIDTH + reach)
            };
            write!(
                out,
                r#"<path class="{class}" d="M{side} {}H{turn}V{}H{side}"/>"#,
                PITCH * from + HEIGHT - 4,
                PITCH * to + 6
            )?;
        }
    }
    for (number, (block, depth)) in blocks.iter().enumerate() {
        let (start, top) = (block.indices.start, PITCH * number + 1);
        let (address, count) =
            (listing.rows[start].line.address, block.indices.end.min(listing.rows.len()) - start);
        write!(
            out,
            r##"<a href="#k{kernel}-{start}"><rect class="d{}" x="{left}" y="{top}" width="{BOX_WIDTH}" height="{HEIGHT}" rx="3"/><text x="{middle}" y="{}">{address:04x} ({count})</text></a>"##,
            depth.min(&3),
            top + 14
        )?;
    }
    out.write_str("</svg>")
}
