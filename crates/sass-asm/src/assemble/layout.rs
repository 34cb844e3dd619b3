//! The `.layout` block.

use cubin_write::{
    Layout, Mercury, MercuryContent, MercurySection, Name, OddFrame, Override, Segment, attribute,
};
use sass_syntax::{Expression, Node, Operator, Spanned};

use super::arguments::{self, Arguments, fit, has_name, number};
use super::data::hex_bytes;
use super::session::Session;
use crate::diagnostic::{Outcome, Problem};
use crate::spelling::PLACEHOLDER;

fn segment(arguments: &mut Arguments) -> Outcome<Segment> {
    let next = arguments.next("a segment")?;
    let Node::Call("segment", inner) = &next.value else {
        return Err(Problem::new(next.span, "expected `segment(TYPE, FLAGS, FIRST, LAST)`"));
    };
    let mut inner = Arguments::new(Spanned { span: next.span, value: "segment" }, inner);
    let (kind, flags) = (inner.number()?, inner.number()?);
    let sections = if inner.is_empty() { None } else { Some((inner.name()?, inner.name()?)) };
    inner.end().map(|()| Segment { kind, flags, sections })
}

pub fn attribute_code(arguments: &mut Arguments) -> Outcome<u8> {
    match arguments.next_if(|node| matches!(node, Node::Name(_))).map(|next| &next.value) {
        Some(Node::Name(name)) => attribute::by_name(name)
            .map(|found| found.0)
            .ok_or_else(|| Problem::new(arguments.last, "no attribute has this name")),
        _ => arguments.number(),
    }
}

fn mercury_directive(mercury: &mut Mercury, name: &str, arguments: &mut Arguments) -> Outcome {
    if name == "mercury_section" {
        let (name, mut header) = (arguments.name()?, [0; 6]);
        header.iter_mut().try_for_each(|field| arguments.number().map(|value| *field = value))?;
        mercury.sections.push(MercurySection { name, header, content: MercuryContent::Bytes(Vec::new()) });
        return Ok(());
    }
    match (name, mercury.sections.last_mut().map(|section| &mut section.content)) {
        ("hex", Some(MercuryContent::Bytes(bytes))) => bytes.extend(hex_bytes(arguments)?),
        ("alias", Some(content)) => *content = MercuryContent::Alias(arguments.name()?),
        ("space", Some(content)) => *content = MercuryContent::Space(arguments.number()?),
        _ => return Err(Problem::new(arguments.head.span, "this needs a `.mercury_section` before it")),
    }
    Ok(())
}

impl<'s> Session<'s> {
    pub(super) fn layout_directive(
        &mut self,
        name: &str,
        arguments: &mut Arguments<'_, 's>,
    ) -> Outcome<bool> {
        let mut layout = self.module.layout.take().unwrap_or_default();
        let outcome = self.fill_layout(&mut layout, name, arguments);
        self.module.layout = Some(layout);
        outcome
    }

    fn fill_layout(
        &mut self,
        layout: &mut Layout,
        name: &str,
        arguments: &mut Arguments<'_, 's>,
    ) -> Outcome<bool> {
        match name {
            "sections" => self.names(arguments, &mut layout.sections)?,
            "symbols" => self.names(arguments, &mut layout.symbols)?,
            "section_strings" => self.names(arguments, &mut layout.section_strings)?,
            "symbol_strings" => self.names(arguments, &mut layout.symbol_strings)?,
            "records" => self.names(arguments, &mut layout.records)?,
            "attributes" => {
                let mut functions = Vec::new();
                self.name_item(arguments.next("its functions")?, &mut functions)?;
                let codes = arguments.each(attribute_code)?;
                self.expand((functions.len() * codes.len()) as u64, arguments.last)?;
                layout.attributes.extend(functions.into_iter().map(|function| (function, codes.clone())));
            }
            "order" => layout.orders.push((arguments.name()?, arguments.each(Arguments::number)?)),
            "odd_frame" => layout.odd_frames.push(OddFrame {
                ordinal: arguments.number()?,
                skew: arguments.number()?,
                remains: if arguments.is_empty() { Vec::new() } else { hex_bytes(arguments)? },
            }),
            "headers_first" => layout.headers_first = true,
            "gap" => {
                let (name, size) = (arguments.name()?, arguments.number()?);
                self.expand(size, arguments.last)?;
                layout.gaps.push((name, size));
            }
            "segments" => layout.segments.get_or_insert_default().extend(arguments.each(segment)?),
            "set" => layout.overrides.push(Override {
                item: arguments.name()?,
                field: arguments.name()?,
                usual: arguments.number()?,
                actual: arguments.number()?,
            }),
            "mercury" => {
                layout.mercury = Some(Mercury {
                    code: arguments.number()?,
                    tables: arguments.number()?,
                    sections: Vec::new(),
                })
            }
            "mercury_section" | "hex" | "alias" | "space" => {
                let mercury = layout
                    .mercury
                    .as_mut()
                    .ok_or_else(|| Problem::new(arguments.head.span, "this needs `.mercury` before it"))?;
                mercury_directive(mercury, name, arguments)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn names(&mut self, arguments: &mut Arguments<'_, 's>, out: &mut Vec<Name>) -> Outcome {
        std::iter::from_fn(|| arguments.optional()).try_for_each(|item| self.name_item(item, out))
    }

    /// A name, a number of empty strings, or `each(FUNCTIONS…, TEMPLATES…)`.
    fn name_item(&mut self, item: &Expression<'s>, out: &mut Vec<Name>) -> Outcome {
        let Node::Call("each", inner) = &item.value else {
            if has_name(item) {
                out.push(arguments::name(item)?.into());
            } else {
                let count: u32 = fit(number(item)?, item.span)?;
                self.expand(u64::from(count) * size_of::<Name>() as u64, item.span)?;
                out.resize(out.len() + count as usize, Name::new());
            }
            return Ok(());
        };
        let (ranges, templates) = inner.split_at(inner.iter().position(has_name).unwrap_or(inner.len()));
        let mut templates: Vec<_> = templates.iter().map(arguments::name).collect::<Outcome<_>>()?;
        templates.extend(templates.is_empty().then(|| PLACEHOLDER.to_string().into()));
        for range in ranges {
            let ends = if let Node::Binary(Operator::Subtract, ends) = &range.value {
                [&ends[0], &ends[1]]
            } else {
                [range, range]
            };
            let [first, last]: [usize; 2] =
                [fit(number(ends[0])?, range.span)?, fit(number(ends[1])?, range.span)?];
            // A function that has been deleted since is passed over.
            let mut ordinals: Vec<usize> =
                (first.min(last)..self.functions.len().min(first.max(last).saturating_add(1))).collect();
            if first > last {
                ordinals.reverse();
            }
            for (ordinal, template) in ordinals
                .into_iter()
                .flat_map(|ordinal| templates.iter().map(move |template| (ordinal, template)))
            {
                let name = template.replacen(PLACEHOLDER, &self.functions[ordinal].function.name, 1);
                self.expand((name.len() + size_of::<Name>()) as u64, item.span)?;
                out.push(name);
            }
        }
        Ok(())
    }
}
