//! Writes a module: decides which sections there are, numbers them and the symbols, fills them, and places them.

pub(crate) mod info;
mod mercury;
pub(crate) mod place;
pub(crate) mod plan;
mod tables;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Layout, Module, Positions, WriteError};
pub(crate) use mercury::HAS_MERCURY;

/// Choices that are the user's.
#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    /// Leave Mercury out, and mark the file as for one architecture.
    pub strip_mercury: bool,
}

/// Something that the user should know about a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Notice {
    #[error(
        "Mercury, the second copy of the code, still holds the old code, which another chip of this family may run"
    )]
    MercuryStale,
    #[error(
        "Mercury, the second copy of the code, cannot follow this edit and is left out, so the file serves one architecture only"
    )]
    MercuryDropped,
}

/// A cubin.
#[derive(Debug, Clone)]
#[allow(missing_docs)]
pub struct Written {
    pub bytes: Vec<u8>,
    pub notice: Option<Notice>,
}

/// A module, with its layout's lists ready for look-up.
pub(crate) struct Writer<'a> {
    pub module: &'a Module,
    pub layout: &'a Layout,
    listed: Positions<'a>,
    /// The sections for which one that is listed may hold relocations.
    relocated: FxHashSet<&'a str>,
    attribute_orders: FxHashMap<&'a str, &'a [u8]>,
    orders: FxHashMap<&'a str, &'a [u32]>,
}

impl<'a> Writer<'a> {
    pub fn new(module: &'a Module, layout: &'a Layout) -> Self {
        Self {
            module,
            layout,
            listed: layout.sections.iter().collect(),
            relocated: layout
                .sections
                .iter()
                .flat_map(|name| [".rel", ".rela"].map(|prefix| name.strip_prefix(prefix)))
                .flatten()
                .collect(),
            attribute_orders: layout.attributes.iter().map(|(name, codes)| (&**name, &codes[..])).collect(),
            orders: layout.orders.iter().map(|(name, order)| (&**name, &order[..])).collect(),
        }
    }
}

/// The cubin of `module`.
pub fn write(module: &Module, options: Options) -> Result<Written, WriteError> {
    let no_layout = Layout::default();
    let writer = Writer::new(module, module.layout.as_ref().unwrap_or(&no_layout));
    let (mut elf, notice) = writer.unplaced(options)?;
    writer.place(&mut elf)?;
    place::apply_overrides(&mut elf, &writer.layout.overrides);
    Ok(Written { bytes: elf.to_bytes()?, notice })
}
