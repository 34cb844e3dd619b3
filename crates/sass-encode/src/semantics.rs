//! What instructions do, as the build script compiled it from the description's `.txt` files.

use sass_isa::*;

use crate::arch::Arch;
use crate::tables::{Span, Symbol};

include!(concat!(env!("OUT_DIR"), "/semantics.rs"));

/// One line of a file, for one mnemonic.
pub struct Rule {
    on: ArchSet,
    /// One name of each set must be there, in this order. Others may stand between them.
    modifiers: Span,
    settings: Span,
}

/// All that the files say about one mnemonic. The spans are of rules.
pub struct Mnemonic {
    summary: Span,
    plain: Effects,
    may_jump: bool,
    widest: u8,
    /// Only those that `plain` does not hold.
    effects: Span,
    shapes: Span,
    units: Span,
    attributes: Span,
}

static UNKNOWN: Mnemonic = {
    const NONE: Span = Span(0, 0);
    Mnemonic {
        summary: NONE,
        plain: Effects::OPAQUE,
        may_jump: false,
        widest: 2,
        effects: NONE,
        shapes: NONE,
        units: NONE,
        attributes: NONE,
    }
};

impl Rule {
    #[inline]
    fn fits(&self, arch: Arch, names: &[Symbol]) -> bool {
        let mut rest = names.iter();
        arch.is_in(self.on)
            && self
                .modifiers
                .of(&MODIFIER_SETS)
                .iter()
                .all(|set| rest.any(|name| set.of(&MODIFIERS).contains(name)))
    }
}

/// The settings of those of `rules` that fit an instruction, in the order of their file.
#[inline]
fn settings<T>(
    rules: Span,
    all: &'static [T],
    arch: Arch,
    names: &[Symbol],
) -> impl DoubleEndedIterator<Item = &'static T> {
    rules.of(&RULES).iter().filter(move |rule| rule.fits(arch, names)).flat_map(|rule| rule.settings.of(all))
}

impl Symbol {
    #[inline]
    fn mnemonic(self) -> &'static Mnemonic {
        let index = MNEMONIC_OF_SYMBOL.get(usize::from(self.0));
        index.and_then(|&index| MNEMONICS.get(usize::from(index))).unwrap_or(&UNKNOWN)
    }

    /// What an instruction with this mnemonic does, in a sentence or two. It is empty for any other name.
    pub fn summary(self) -> &'static str {
        let Span(start, length) = self.mnemonic().summary;
        &SUMMARY_TEXT[start as usize..][..length.into()]
    }

    /// The effects of an instruction with this mnemonic, unless a modifier or the architecture changes them.
    #[inline]
    pub fn plain_effects(self) -> &'static Effects {
        &self.mnemonic().plain
    }

    /// Whether some instruction with this mnemonic has a part in control flow.
    #[inline]
    pub fn may_jump(self) -> bool {
        self.mnemonic().may_jump
    }

    /// All that some instruction with this mnemonic calls for in the cubin around it.
    #[inline]
    pub fn possible_attributes(self) -> impl Iterator<Item = &'static Attribute> {
        self.mnemonic().attributes.of(&RULES).iter().flat_map(|rule| rule.settings.of(&ATTRIBUTES))
    }

    /// No operand of this mnemonic has more registers.
    #[inline]
    pub(crate) fn widest_operand(self) -> u8 {
        self.mnemonic().widest
    }

    #[inline]
    pub(crate) fn shape(self, arch: Arch, names: &[Symbol]) -> Shape {
        let mut shape = Shape::PLAIN;
        settings(self.mnemonic().shapes, &SHAPE_SETTINGS, arch, names)
            .for_each(|&setting| shape.set(setting));
        shape
    }

    /// The effects of an instruction with this mnemonic and these modifiers and named operands.
    #[inline]
    pub fn effects(self, arch: Arch, names: &[Symbol]) -> Effects {
        let mut effects = self.mnemonic().plain;
        settings(self.mnemonic().effects, &EFFECT_SETTINGS, arch, names)
            .for_each(|&setting| effects.set(setting));
        effects
    }

    #[inline]
    pub(crate) fn unit(self, arch: Arch, names: &[Symbol]) -> &'static Unit {
        settings(self.mnemonic().units, &UNITS, arch, names).next_back().unwrap_or(&Unit::OTHER)
    }

    pub(crate) fn attributes(self, arch: Arch, names: &[Symbol]) -> impl Iterator<Item = Attribute> {
        settings(self.mnemonic().attributes, &ATTRIBUTES, arch, names).copied()
    }
}

/// The name of each unit, by its id.
pub fn unit_names() -> &'static [&'static str] {
    &UNIT_NAMES
}

/// The name of each pipe, by its index.
pub fn pipe_names() -> &'static [&'static str] {
    &PIPE_NAMES
}
