//! The `.layout` block.

use cubin_write::{Function, Layout, Mercury, MercuryContent, Name as Key, Segment, attribute};
use rustc_hash::FxHashMap;

use super::text::{Name, Quoted, Text, joined, line};
use crate::spelling::PLACEHOLDER;

/// The number of each function, counted from 0 in the order of the text.
struct Ordinals<'a>(FxHashMap<&'a str, usize>);

/// A run of names, each with the same function in it.
#[derive(PartialEq)]
enum Item<'a> {
    Plain(&'a str),
    Each(Vec<usize>, Vec<String>),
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
    /// The function in a name such as `.text.F`, `stack F` or `$F$helper`, and the name with `%` for it.
    fn template(&self, name: &str) -> Option<(usize, String)> {
        const MOST_SEPARATORS: usize = 5;
        let starts = [0]
            .into_iter()
            .chain(name.match_indices(['.', ' ', '$']).take(MOST_SEPARATORS).map(|(at, _)| at + 1));
        let spans = starts.flat_map(|start| {
            [start..name.len(), start..name[start..].find('$').map_or(name.len(), |length| start + length)]
        });
        let (span, ordinal) =
            spans.filter_map(|span| Some((span.clone(), *self.0.get(&name[span])?))).next()?;
        (!name[..span.start].contains(PLACEHOLDER))
            .then(|| (ordinal, format!("{}{PLACEHOLDER}{}", &name[..span.start], &name[span.end..])))
    }

    fn items(&self, names: &[Key]) -> Vec<String> {
        let mut runs: Vec<Item> = Vec::new();
        for name in names {
            match (self.template(name), runs.last_mut()) {
                (Some((ordinal, template)), Some(Item::Each(ordinals, templates)))
                    if ordinals[0] == ordinal =>
                {
                    templates.push(template)
                }
                (Some((ordinal, template)), _) => runs.push(Item::Each(vec![ordinal], vec![template])),
                (None, _) => runs.push(Item::Plain(name)),
            }
        }
        let are_alike = |a: &Item, b: &Item| {
            matches!((a, b), (Item::Each(_, a), Item::Each(_, b)) if a == b)
                || (*a == Item::Plain("") && a == b)
        };
        let item = |alike: &[Item]| match &alike[0] {
            Item::Plain("") => alike.len().to_string(),
            Item::Plain(name) => Name(name).to_string(),
            Item::Each(_, templates) => {
                let ordinals: Vec<usize> = alike
                    .iter()
                    .flat_map(|item| if let Item::Each(ordinals, _) = item { &ordinals[..] } else { &[] })
                    .copied()
                    .collect();
                format!(
                    "each({}, {})",
                    ranges(&ordinals),
                    joined(templates.iter().map(|template| Quoted(template)))
                )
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
        let ordinals = Ordinals(functions.iter().map(|function| &*function.name).zip(0..).collect());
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
            by_order.entry(codes).or_default().extend(ordinals.0.get(&**function))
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
