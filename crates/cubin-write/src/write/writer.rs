//! What every stage of writing looks things up in.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::layout::Layout;
use crate::module::Module;
use crate::positions::Positions;

/// A module, with its layout's lists ready for look-up.
pub(crate) struct Writer<'a> {
    pub module: &'a Module,
    pub layout: &'a Layout,
    pub(super) listed: Positions<'a>,
    /// The sections for which one that is listed may hold relocations.
    pub(super) relocated: FxHashSet<&'a str>,
    pub(super) attribute_orders: FxHashMap<&'a str, &'a [u8]>,
    pub(super) orders: FxHashMap<&'a str, &'a [u32]>,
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
