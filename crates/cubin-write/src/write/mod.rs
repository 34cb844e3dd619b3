//! Writes a module: decides which sections there are, numbers them and the symbols, fills them, and places them.

pub(crate) mod info;
mod mercury;
mod options;
pub(crate) mod place;
pub(crate) mod plan;
mod tables;
pub(crate) mod writer;

use crate::error::WriteError;
use crate::layout::Layout;
use crate::module::Module;
pub(crate) use mercury::HAS_MERCURY;
pub use options::{Notice, Options};
use writer::Writer;

/// A cubin.
#[derive(Debug, Clone)]
#[allow(missing_docs)]
pub struct Written {
    pub bytes: Vec<u8>,
    pub notice: Option<Notice>,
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
