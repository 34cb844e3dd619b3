//! Reads `isa/registers.txt`, which says which operands are results, and how wide each is.

use std::sync::{Arc, LazyLock};

use crate::{Arch, BySymbol, File, NamePattern, Symbol};

const MOST_OPERANDS: usize = 8;

#[derive(Debug, Clone, Copy)]
pub enum Width {
    Fixed {
        plain: u8,
        in_brackets: u8,
    },
    /// This many for each repetition that `.xN` asks for.
    Repeated(u8),
    /// The `N` of a shape `64xNxK`, divided by this.
    Accumulator(u8),
    /// Up to the highest of four bits of the last number, from this bit on.
    Masked(u8),
    /// It follows from the dimensions, the modifiers and the mask.
    Texture,
}

/// What the rules say about one instruction.
#[derive(Debug, Clone, Copy)]
pub struct Shape {
    /// How many of the first data operands it writes.
    pub results: u8,
    /// The same for predicates. By default it writes those that stand before every source.
    pub predicates: Option<u8>,
    pub widths: [Option<Width>; MOST_OPERANDS],
    /// The width of `gdesc[…]`, and that of a uniform register outside brackets if it is not 0.
    pub matrix_descriptor: u8,
    pub uniform: u8,
    /// The carry flag or a whole file of predicates, and whether it writes that.
    pub implied: Option<(File, bool)>,
}

#[derive(Debug, Clone, Copy)]
enum Setting {
    Results(u8),
    Predicates(u8),
    Width(usize, Width),
    Implied(File, bool),
    MatrixDescriptor(u8),
    Uniform(u8),
}

struct Rule {
    pattern: NamePattern,
    first: u16,
    last: u16,
    settings: Vec<Setting>,
}

fn width(text: &str) -> Option<Width> {
    let (plain, in_brackets) = text.trim_end_matches(']').split_once('[').unwrap_or((text, text));
    Some(match (text.strip_prefix("N/"), text.strip_suffix('x')) {
        (Some(divisor), _) => Width::Accumulator(divisor.parse().ok()?),
        (_, Some(count)) => Width::Repeated(count.parse().ok()?),
        _ if text == "low_mask" => Width::Masked(0),
        _ if text == "high_mask" => Width::Masked(4),
        _ if text == "texture" => Width::Texture,
        _ => Width::Fixed { plain: plain.parse().ok()?, in_brackets: in_brackets.parse().ok()? },
    })
}

fn line(text: &str) -> Option<Vec<Rule>> {
    let (patterns, clauses) = text.split_once(':')?;
    let (mut first, mut last, mut settings) = (0, u16::MAX, Vec::new());
    let file =
        |name| [("CC", File::CC), ("PR", File::P), ("UPR", File::UP)].into_iter().find(|row| row.0 == name);
    for clause in clauses.split(';') {
        match clause.split_whitespace().collect::<Vec<_>>()[..] {
            ["on", range] => {
                let (from, to) = range.split_once('-')?;
                (first, last) = (from.parse().ok()?, to.parse().unwrap_or(last));
            }
            ["results", count] => settings.push(Setting::Results(count.parse().ok()?)),
            ["gdesc", count] => settings.push(Setting::MatrixDescriptor(count.parse().ok()?)),
            ["uniform", count] => settings.push(Setting::Uniform(count.parse().ok()?)),
            ["predicates", count] => settings.push(Setting::Predicates(count.parse().ok()?)),
            [verb @ ("reads" | "writes"), name] => {
                settings.push(Setting::Implied(file(name)?.1, verb == "writes"))
            }
            ref widths => {
                for (position, text) in widths.iter().enumerate().filter(|width| *width.1 != "_") {
                    settings.push(Setting::Width(position, width(text)?));
                }
            }
        }
    }
    let rule = |text| {
        Some(Rule { pattern: NamePattern::parse(text).ok()?, first, last, settings: settings.clone() })
    };
    patterns.split_whitespace().map(rule).collect()
}

/// Each mnemonic's rules, and the most registers that any of them gives an operand.
static RULES: LazyLock<BySymbol<(Vec<Arc<Rule>>, u8)>> = LazyLock::new(|| {
    let width = |setting: &Setting| match *setting {
        Setting::Width(_, Width::Fixed { plain, in_brackets }) => plain.max(in_brackets),
        Setting::Width(_, Width::Masked(_)) => 4,
        Setting::Width(..) => u8::MAX,
        _ => 0,
    };
    let mut by_mnemonic = BySymbol::<(Vec<Arc<Rule>>, u8)>::default();
    let lines = include_str!("../../isa/registers.txt").lines();
    for text in lines.filter(|text| !text.is_empty() && !text.starts_with('#')) {
        for rule in line(text).unwrap_or_else(|| panic!("isa/registers.txt has a faulty line: {text}")) {
            let rule = Arc::new(rule);
            for &name in &rule.pattern.mnemonics {
                let (rules, widest) = by_mnemonic.entry(name);
                *widest = rule.settings.iter().map(width).fold(*widest, u8::max);
                rules.push(rule.clone());
            }
        }
    }
    by_mnemonic
});

/// No operand of `mnemonic` has more registers. Any address may be a pair.
#[inline]
pub fn widest(mnemonic: Symbol) -> u8 {
    RULES.get(mnemonic).map_or(0, |own| own.1).max(2)
}

/// Every line that fits applies, and a later one overrides an earlier one.
pub fn shape(arch: Arch, mnemonic: Symbol, names: &[Symbol]) -> Shape {
    let mut shape = Shape {
        results: 1,
        predicates: None,
        widths: [None; MOST_OPERANDS],
        matrix_descriptor: 2,
        uniform: 0,
        implied: None,
    };
    let fits =
        |rule: &&Arc<Rule>| (rule.first..=rule.last).contains(&arch.number()) && rule.pattern.admits(names);
    for &setting in
        RULES.get(mnemonic).into_iter().flat_map(|own| &own.0).filter(fits).flat_map(|rule| &rule.settings)
    {
        match setting {
            Setting::MatrixDescriptor(count) => shape.matrix_descriptor = count,
            Setting::Uniform(count) => shape.uniform = count,
            Setting::Results(count) => shape.results = count,
            Setting::Predicates(count) => shape.predicates = Some(count),
            Setting::Width(position, width) => shape.widths[position] = Some(width),
            Setting::Implied(file, writes) => shape.implied = Some((file, writes)),
        }
    }
    shape
}
