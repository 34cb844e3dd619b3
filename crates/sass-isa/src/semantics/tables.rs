//! Writes the semantics as Rust tables. The types that the text names are in `sass-encode`'s `semantics` module.

use std::fmt::Debug;

use super::effects::EffectSetting;
use super::operands::ShapeSetting;
use super::read::Semantics;
use super::rule::Rule;
use crate::arch::ArchSet;
use crate::description::Description;
use crate::pool::{Pool, static_array};

/// The types whose variants stand inside those of a setting. `Debug` leaves their names out.
const INNER_TYPES: [&str; 7] =
    ["Flow", "Order", "Convergence", "Asynchrony", "Purpose", "Sources", "Channels"];

struct Tables<'a> {
    symbols: Vec<&'a str>,
    rules: Pool,
    modifier_sets: Pool,
    modifiers: Pool,
}

fn with_tokens(text: String) -> String {
    text.replace("Push(", "Push(Token::").replace("Pop(", "Pop(Token::")
}

/// A setting as an expression.
fn setting(kind: &str, setting: impl Debug) -> String {
    let text = match format!("{setting:?}") {
        text if text.starts_with("Width(") => text.replacen(", ", ", Width::", 1),
        text => text.replacen("Implied(", "Implied(File::", 1),
    };
    let qualified = |text: String, name| text.replacen(&format!("{name}("), &format!("{name}({name}::"), 1);
    format!("{kind}::{}", with_tokens(INNER_TYPES.into_iter().fold(text, qualified)))
}

/// A rule of `latencies.txt` or `costs.txt` as an expression.
fn machine_rule(rule: impl Debug) -> String {
    format!("{rule:?}").replace("source: ", "source: Source::").replace("Some(", "Some(Dependence::")
}

impl Tables<'_> {
    /// The span of the rules about `mnemonic`. Their settings go to `pool`.
    fn rules<'r, T: 'r>(
        &mut self,
        rules: impl IntoIterator<Item = &'r Rule<T>>,
        mnemonic: &str,
        pool: &mut Pool,
        spelt: impl Fn(&T) -> String,
    ) -> String {
        let mut rows = Vec::new();
        for rule in rules {
            for sets in rule.modifiers_for(mnemonic) {
                let symbol = |name: &String| {
                    format!(
                        "Symbol({})",
                        self.symbols.binary_search(&&**name).expect("the names were checked")
                    )
                };
                let sets: Vec<String> =
                    sets.iter().map(|set| self.modifiers.span(set.iter().map(symbol))).collect();
                let (modifiers, settings) =
                    (self.modifier_sets.span(sets), pool.span(rule.settings.iter().map(&spelt)));
                rows.push(format!(
                    "Rule {{ on: {:?}, modifiers: {modifiers}, settings: {settings} }}",
                    rule.on
                ));
            }
        }
        self.rules.span(rows)
    }
}

/// The source of the tables that say what instructions do.
pub fn semantic_tables(description: &Description, semantics: &Semantics) -> String {
    let symbols: Vec<&str> = description.symbols().into_iter().collect();
    let (rules, modifier_sets, modifiers) = Default::default();
    let mut tables = Tables { symbols: symbols.clone(), rules, modifier_sets, modifiers };
    let [mut effects, mut shapes, mut units, mut attributes] = <[Pool; 4]>::default();
    let (mut summaries, mut mnemonics) = (String::new(), Vec::new());
    for name in semantics.mnemonics.keys() {
        let summary = format!("Span({}, {})", summaries.len(), semantics.summaries[name].len());
        summaries += &semantics.summaries[name];
        let own = || semantics.effects.iter().filter(|rule| rule.modifiers_for(name).next().is_some());
        let may_jump = own().flat_map(|rule| &rule.settings).any(|own| matches!(own, EffectSetting::Flow(_)));
        let own_shapes = semantics.shapes.iter().filter(|rule| rule.modifiers_for(name).next().is_some());
        // Any address may be a pair.
        let widest =
            own_shapes.flat_map(|rule| &rule.settings).copied().map(ShapeSetting::widest).fold(2, u8::max);
        let qualified = |text: String, name: &str| {
            text.replacen(
                &format!("{}: ", name.to_lowercase()),
                &format!("{}: {name}::", name.to_lowercase()),
                1,
            )
        };
        let plain = with_tokens(
            INNER_TYPES.into_iter().fold(format!("{:?}", semantics.plain_effects(name)), qualified),
        );
        let refinements = own().filter(|rule| rule.covers(name) != ArchSet::ALL);
        mnemonics.push(format!(
            "Mnemonic {{ summary: {summary}, plain: {plain}, may_jump: {may_jump}, widest: {widest}, \
             effects: {}, shapes: {}, units: {}, attributes: {} }}",
            tables.rules(refinements, name, &mut effects, |own| setting("EffectSetting", own)),
            tables.rules(&semantics.shapes, name, &mut shapes, |own| setting("ShapeSetting", own)),
            tables.rules(&semantics.units, name, &mut units, |own| format!("{own:?}")
                .replace("timing: ", "timing: Timing::")),
            tables.rules(&semantics.attributes, name, &mut attributes, |own| setting("Attribute", own)),
        ));
    }
    let index =
        |symbol: &&str| semantics.mnemonics.keys().position(|name| name == symbol).unwrap_or(u16::MAX.into());
    let quoted = |names: &[String]| names.iter().map(|name| format!("{name:?}")).collect();
    let arrays = [
        ("MNEMONIC_OF_SYMBOL", "u16", symbols.iter().map(|symbol| index(symbol).to_string()).collect()),
        ("MNEMONICS", "Mnemonic", mnemonics),
        ("RULES", "Rule", tables.rules.rows),
        ("MODIFIER_SETS", "Span", tables.modifier_sets.rows),
        ("MODIFIERS", "Symbol", tables.modifiers.rows),
        ("EFFECT_SETTINGS", "EffectSetting", effects.rows),
        ("SHAPE_SETTINGS", "ShapeSetting", shapes.rows),
        ("UNITS", "Unit", units.rows),
        ("UNIT_NAMES", "&str", quoted(&semantics.unit_names)),
        ("ATTRIBUTES", "Attribute", attributes.rows),
        ("LATENCY_RULES", "LatencyRule", semantics.latencies.iter().map(machine_rule).collect()),
        ("COST_RULES", "CostRule", semantics.costs.iter().map(machine_rule).collect()),
        ("PIPE_NAMES", "&str", quoted(&semantics.pipe_names)),
    ];
    format!("pub static SUMMARY_TEXT: &str = {summaries:?};\n{}", arrays.map(static_array).concat())
}
