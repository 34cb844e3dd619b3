//! Names sets of instructions in data files: `(LDG|LDS).128`.

use crate::Symbol;

/// Some mnemonics, each with some modifiers.
#[derive(Debug, Clone)]
pub struct NamePattern {
    /// Any of these.
    pub mnemonics: Vec<Symbol>,
    /// One of each set must be there, in this order. Others may stand between them.
    modifiers: Vec<Vec<Symbol>>,
}

impl NamePattern {
    /// Reads `A.B.(C|D)`. `Err` is a name that no instruction uses.
    pub fn parse(text: &str) -> Result<Self, &str> {
        let symbol = |name| Some(Symbol::new(name)).filter(|&known| known != Symbol::UNKNOWN).ok_or(name);
        let mut sets =
            text.split('.').map(|set| set.trim_matches(['(', ')']).split('|').map(symbol).collect());
        Ok(Self { mnemonics: sets.next().unwrap_or(Err(text))?, modifiers: sets.collect::<Result<_, _>>()? })
    }

    /// Whether an instruction of one of the mnemonics, with these modifiers, is in the set.
    #[inline]
    pub fn admits(&self, modifiers: &[Symbol]) -> bool {
        let mut rest = modifiers.iter();
        self.modifiers.iter().all(|set| rest.any(|modifier| set.contains(modifier)))
    }
}
