//! Reads the `.txt` files, and holds them to the mnemonics that the `.isa` files have.

use std::collections::{BTreeMap, BTreeSet};

use super::attributes::Attribute;
use super::cost::{CostRule, cost_rules};
use super::effects::{EffectSetting, Effects, Flow, Order, Spaces};
use super::latency::{LatencyRule, latency_rules};
use super::operands::ShapeSetting;
use super::rule::{Parsed, Rule, lines};
use super::unit::{Timing, Unit, intern};
use crate::arch::ArchSet;
use crate::description::Description;
use crate::error::Error;

/// What every instruction of a description does.
#[derive(Debug)]
pub struct Semantics {
    /// Each mnemonic, with where it exists.
    pub(super) mnemonics: BTreeMap<String, ArchSet>,
    pub(super) summaries: BTreeMap<String, String>,
    pub(super) effects: Vec<Rule<EffectSetting>>,
    pub(super) shapes: Vec<Rule<ShapeSetting>>,
    pub(super) units: Vec<Rule<Unit>>,
    pub(super) unit_names: Vec<String>,
    pub(super) attributes: Vec<Rule<Attribute>>,
    pub(super) latencies: Vec<LatencyRule>,
    pub(super) costs: Vec<CostRule>,
    pub(super) pipe_names: Vec<String>,
}

/// What `read` makes of each line of a file, given its place and the two sides of its colon.
fn each_line<T>(
    (name, text): (&str, String),
    mut read: impl FnMut(&str, &str, &str) -> Parsed<T>,
) -> Result<Vec<T>, Error> {
    let one = |(number, line): (usize, &str)| {
        let place = format!("{name}:{number}");
        let sides = line.split_once(':').ok_or("expected a colon".to_string());
        sides.and_then(|(left, right)| read(&place, left, right)).map_err(|cause| Error { place, cause })
    };
    lines(&text).map(one).collect()
}

/// The rules of a file in which each clause is one setting.
fn rules<T>(file: (&str, String), parse: fn(&[&str]) -> Parsed<T>) -> Result<Vec<Rule<T>>, Error> {
    each_line(file, |place, patterns, clauses| {
        Rule::parse(place, patterns, clauses, |words, all| parse(words).map(|setting| all.push(setting)))
    })
}

impl Semantics {
    /// `text_of` gives the text of a file by its name. Every mnemonic must have a summary, effects, results and a unit.
    pub fn read(
        description: &Description,
        text_of: impl Fn(&str) -> std::io::Result<String>,
    ) -> Result<Self, Error> {
        let file = |name: &'static str| {
            text_of(name)
                .map(|text| (name, text))
                .map_err(|error| Error { place: name.into(), cause: error.to_string() })
        };
        let mut mnemonics = BTreeMap::<String, ArchSet>::new();
        for entry in &description.forms {
            mnemonics.entry(entry.form.mnemonic.clone()).or_default().0 |= entry.on.0;
        }
        let mut summaries = BTreeMap::new();
        each_line(file("summaries.txt")?, |_, name, text| {
            match summaries.insert(name.into(), text.trim().into()) {
                None if mnemonics.contains_key(name) && !text.trim().is_empty() => Ok(()),
                _ => Err(format!(
                    "expected one line of text for each mnemonic, and `{name}` has none or two, or is none"
                )),
            }
        })?;
        let (mut unit_names, mut queues) = (vec!["other".to_string()], vec![String::new()]);
        let units = each_line(file("units.txt")?, |place, name, rest| {
            let (patterns, clauses) = rest.split_once(';').unwrap_or((rest, ""));
            let mut unit = Unit { id: intern(&mut unit_names, name), timing: Timing::Stall, ..Unit::OTHER };
            let rule = Rule::parse(place, patterns, clauses, |words, _| unit.set(words, &mut queues))?;
            let fits = u32::from(unit.id) < u128::BITS;
            fits.then_some(Rule { settings: vec![unit], ..rule }).ok_or("there are at most 128 units".into())
        })?;
        let shapes = each_line(file("registers.txt")?, |place, patterns, clauses| {
            Rule::parse(place, patterns, clauses, ShapeSetting::parse)
        })?;
        let names: Vec<&str> = unit_names.iter().map(String::as_str).collect();
        let (costs, pipe_names) = cost_rules(&file("costs.txt")?.1, &names)?;
        let semantics = Self {
            costs,
            pipe_names,
            latencies: latency_rules(&file("latencies.txt")?.1, &names)?,
            effects: rules(file("effects.txt")?, EffectSetting::parse)?,
            attributes: rules(file("attributes.txt")?, Attribute::parse)?,
            mnemonics,
            summaries,
            shapes,
            units,
            unit_names,
        };
        semantics.check(&description.symbols()).map(|()| semantics)
    }

    /// The effects that `mnemonic` has on every architecture, unless a modifier changes them.
    pub(super) fn plain_effects(&self, mnemonic: &str) -> Effects {
        let mut effects = Effects::PURE;
        for rule in self.effects.iter().filter(|rule| rule.covers(mnemonic) == ArchSet::ALL) {
            rule.settings.iter().for_each(|&setting| effects.set(setting));
        }
        effects
    }

    fn check_names<T>(&self, rules: &[Rule<T>], symbols: &BTreeSet<&str>) -> Result<(), Error> {
        for (rule, pattern) in rules.iter().flat_map(|rule| rule.patterns.iter().map(move |own| (rule, own)))
        {
            let mnemonic = pattern.mnemonics.iter().find(|name| !self.mnemonics.contains_key(*name));
            let modifier = pattern.modifiers.iter().flatten().find(|name| !symbols.contains(name.as_str()));
            if let Some(name) = mnemonic.or(modifier) {
                return Err(Error {
                    place: rule.place.clone(),
                    cause: format!("no instruction has `{name}`"),
                });
            }
        }
        Ok(())
    }

    /// Fails with the mnemonics that `has` is false for.
    fn require(&self, file: &str, what: &str, has: impl Fn(&str, ArchSet) -> bool) -> Result<(), Error> {
        let lacking = self.mnemonics.iter().filter(|(name, on)| !has(name, **on));
        let names: Vec<&str> = lacking.map(|(name, _)| name.as_str()).collect();
        let cause = format!("{what}: {}", names.join(" "));
        if names.is_empty() { Ok(()) } else { Err(Error { place: file.into(), cause }) }
    }

    fn check(&self, symbols: &BTreeSet<&str>) -> Result<(), Error> {
        fn covers<T>(rules: &[Rule<T>], counts: fn(&T) -> bool) -> impl Fn(&str, ArchSet) -> bool {
            move |name, on| {
                let stated = rules.iter().filter(|rule| rule.settings.iter().any(counts));
                on.0 & !stated.fold(0, |all, rule| all | rule.covers(name).0) == 0
            }
        }
        self.check_names(&self.effects, symbols)?;
        self.check_names(&self.shapes, symbols)?;
        self.check_names(&self.units, symbols)?;
        self.check_names(&self.attributes, symbols)?;
        self.require("summaries.txt", "no line describes", |name, _| self.summaries.contains_key(name))?;
        let has_order = covers(&self.effects, |setting| matches!(setting, EffectSetting::Order(_)));
        self.require("effects.txt", "no line gives the order of", |name, _| has_order(name, ArchSet::ALL))?;
        self.require("effects.txt", "these jump or store, and are too free to move", |name, _| {
            let Effects { flow, order, stores, .. } = self.plain_effects(name);
            (flow == Flow::Next || order >= Order::Fixed) && (stores == Spaces::NONE || order > Order::Pure)
        })?;
        let has_results = covers(&self.shapes, |setting| matches!(setting, ShapeSetting::Results(_)));
        self.require("registers.txt", "no line gives the results of", has_results)?;
        self.require(
            "units.txt",
            "on some architecture, no line gives the unit of",
            covers(&self.units, |_| true),
        )
    }
}
