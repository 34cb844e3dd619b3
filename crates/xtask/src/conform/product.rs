//! What the product makes of a word, and of nvdisasm's line for it.

use anyhow::Result;
use sass_asm::Assembler;
use sass_encode::{Arch, Instruction, Syntax};

use crate::nvdisasm::Line;

/// Our spelling of `word` in nvdisasm's syntax, at the address where nvdisasm read it.
pub fn our_text(arch: Arch, word: u128, line: &Line) -> Option<String> {
    let (mut instruction, mut text) = (Instruction::default(), String::new());
    sass_encode::decode(arch, line.address, word, &mut instruction)
        .then(|| instruction.push(arch, Syntax::Nvdisasm, &mut text))?;
    Some(text.trim_end().into())
}

/// The word for a line as nvdisasm prints it, through the whole assembler.
pub fn assemble(arch: Arch, line: &Line) -> Result<u128, String> {
    // A target's address depends on its place in a group, so the line keeps its own.
    let slot = if arch.is_grouped() { arch.index_at(line.address) % 3 } else { 0 };
    let source = format!("{}/*{:04x}*/ {};", "NOP;".repeat(slot), line.address, line.text);
    let assembled = Assembler::new().arch(arch).raw(true).check(false).assemble(&source);
    let bytes = assembled.map_err(|error| error.diagnostics()[0].message().to_string())?.bytes;
    arch.unpack(&bytes).ok().and_then(|words| words.get(slot).copied()).ok_or("no word".into())
}
