//! The `.layout` block.

use cubin_write::{
    Function, Layout, Mercury, MercuryContent, Name as Key, OddFrame, Positions, Segment, attribute,
};
use rustc_hash::FxHashMap;

use super::text::{Name, Quoted, Text, joined, line};
use crate::spelling::PLACEHOLDER;

/// The number of each function, counted from 0 in the order of the text.
struct Ordinals<'a>(Positions<'a>);

/// A name in a list.
#[derive(PartialEq)]
enum Entry<'a> {
    Plain(&'a str),
    /// A function's ordinal, and the text before and after its name.
    Of(usize, [&'a str; 2]),
}

impl<'a> Entry<'a> {
    fn ordinal(&self) -> Option<usize> {
        if let Self::Of(ordinal, _) = self { Some(*ordinal) } else { None }
    }

    fn template(&self) -> Option<[&'a str; 2]> {
        if let Self::Of(_, template) = self { Some(*template) } else { None }
    }
}

/// `0-5, 7, 9-8`
fn ranges(mut ordinals: &[usize]) -> String {
    let mut ranges = Vec::new();
    while let Some(&first) = ordinals.first() {
        let run = |step: isize| {
            ordinals
                .iter()
                .zip(0..)
                .take_while(|&(&ordinal, index)| first.checked_add_signed(step * index) == Some(ordinal))
                .count()
        };
        let length = run(1).max(run(-1));
        ranges.push(if length == 1 {
            first.to_string()
        } else {
            format!("{first}-{}", ordinals[length - 1])
        });
        ordinals = &ordinals[length..];
    }
    ranges.join(", ")
}

impl Ordinals<'_> {
    /// Finds the function in a name such as `.text.F`, `stack F` or `$F$helper`.
    fn entry<'a>(&self, name: &'a str) -> Entry<'a> {
        const MOST_SEPARATORS: usize = 5;
        let separators = name.match_indices(['.', ' ', '$']).take(MOST_SEPARATORS);
        let spans = [0].into_iter().chain(separators.map(|(at, _)| at + 1)).flat_map(|start| {
            let ends = [name.len()].into_iter().chain(name[start..].find('$').map(|length| start + length));
            ends.map(move |end| (start, end))
        });
        spans
            .filter_map(|(start, end)| Some((self.0.get(&name[start..end])?, [&name[..start], &name[end..]])))
            .next()
            .filter(|(_, [before, _])| !before.contains(PLACEHOLDER))
            .map_or(Entry::Plain(name), |(ordinal, template)| Entry::Of(ordinal, template))
    }

    fn items(&self, names: &[Key]) -> Vec<String> {
        let entries: Vec<Entry> = names.iter().map(|name| self.entry(name)).collect();
        let runs: Vec<&[Entry]> =
            entries.chunk_by(|a, b| a.ordinal().is_some() && a.ordinal() == b.ordinal()).collect();
        let are_alike = |a: &&[Entry], b: &&[Entry]| match a[0] {
            Entry::Plain(name) => name.is_empty() && a == b,
            Entry::Of(..) => a.iter().map(Entry::template).eq(b.iter().map(Entry::template)),
        };
        let item = |alike: &[&[Entry]]| match alike[0][0] {
            Entry::Plain("") => alike.len().to_string(),
            Entry::Plain(name) => Name(name).to_string(),
            Entry::Of(..) => {
                let ordinals: Vec<usize> = alike.iter().filter_map(|run| run[0].ordinal()).collect();
                let templates = alike[0].iter().filter_map(Entry::template);
                let quoted =
                    |[before, after]: [&str; 2]| Quoted(&format!("{before}{PLACEHOLDER}{after}")).to_string();
                format!("each({}, {})", ranges(&ordinals), joined(templates.map(quoted)))
            }
        };
        runs.chunk_by(are_alike).map(item).collect()
    }
}

impl Text {
    pub fn layout(&mut self, layout: &Layout, functions: &[Function]) {
        line!(
            self,
            "\n# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.\n.layout"
        );
        let ordinals = Ordinals(functions.iter().map(|function| &function.name).collect());
        let lists = [
            ("sections", &layout.sections),
            ("symbols", &layout.symbols),
            ("section_strings", &layout.section_strings),
            ("symbol_strings", &layout.symbol_strings),
            ("records", &layout.records),
        ];
        lists.into_iter().for_each(|(directive, names)| self.list(directive, ordinals.items(names)));
        let mut by_order: FxHashMap<&[u8], Vec<usize>> = FxHashMap::default();
        layout.attributes.iter().for_each(|(function, codes)| {
            by_order.entry(codes).or_default().extend(ordinals.0.get(function))
        });
        let mut by_order: Vec<_> = by_order.into_iter().map(|(codes, ordinals)| (ordinals, codes)).collect();
        by_order.sort();
        for (ordinals, codes) in by_order {
            line!(
                self,
                ".attributes {}",
                joined(
                    [format!("each({})", ranges(&ordinals))]
                        .into_iter()
                        .chain(codes.iter().map(|&code| attribute::label(code)))
                )
            );
        }
        layout
            .orders
            .iter()
            .for_each(|(list, order)| line!(self, ".order {}, {}", Name(list), joined(order)));
        for OddFrame { ordinal, skew, remains } in &layout.odd_frames {
            let digits: String = remains.iter().map(|byte| format!("{byte:02x}")).collect();
            line!(
                self,
                ".odd_frame {ordinal}, {skew}{}",
                if digits.is_empty() { digits } else { format!(", \"{digits}\"") }
            );
        }
        if layout.headers_first {
            line!(self, ".headers_first");
        }
        layout.gaps.iter().for_each(|(part, size)| line!(self, ".gap {}, {size}", Name(part)));
        if let Some(segments) = &layout.segments {
            let segment = |Segment { kind, flags, sections }: &Segment| {
                format!(
                    "segment({kind}, {flags}{})",
                    sections.as_ref().map_or(String::new(), |(first, last)| format!(
                        ", {}, {}",
                        Name(first),
                        Name(last)
                    ))
                )
            };
            line!(self, ".segments {}", joined(segments.iter().map(segment)));
        }
        for entry in &layout.overrides {
            line!(
                self,
                ".set {}, {}, {:#x}, {:#x}",
                Name(&entry.item),
                entry.field,
                entry.usual,
                entry.actual
            );
        }
        layout.mercury.iter().for_each(|mercury| self.mercury(mercury));
    }

    fn mercury(&mut self, mercury: &Mercury) {
        line!(
            self,
            "\n# A second copy of the code, in a form that no tool describes.\n.mercury {:#018x}, {:#018x}",
            mercury.code,
            mercury.tables
        );
        for section in &mercury.sections {
            line!(
                self,
                ".mercury_section {}, {}",
                Name(&section.name),
                joined(section.header.map(|field| format!("{field:#x}")))
            );
            match &section.content {
                MercuryContent::Bytes(bytes) => self.hex(bytes),
                MercuryContent::Space(size) => line!(self, ".space {size}"),
                MercuryContent::Alias(twin) => line!(self, ".alias {}", Name(twin)),
            }
        }
    }
}
