//! A variable or a section while it is being assembled.

use cubin_write::convention::names;
use cubin_write::{Section, Target};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Space {
    Global,
    Constant,
    /// No variable, but a whole section.
    Section,
}

/// A variable or a section. Its bytes stop at the last one that `.zero` did not make.
pub struct Data {
    pub space: Space,
    pub section: Section,
    pub binding: Option<u8>,
    /// Where a constant must lie in its bank.
    pub offset: Option<u16>,
}

impl Data {
    pub fn new(target: Target, name: &str, space: Space) -> Self {
        let variable = || Section { name: name.into(), align: 8, ..target.section(names::INITIALISED) };
        Self {
            space,
            section: if space == Space::Section { target.section(name) } else { variable() },
            binding: None,
            offset: None,
        }
    }

    pub fn home(&self) -> &'static str {
        match self.space {
            Space::Constant => names::CONSTANTS,
            _ if self.section.bytes.is_empty() && self.section.relocations.is_empty() => names::GLOBALS,
            _ => names::INITIALISED,
        }
    }
}
