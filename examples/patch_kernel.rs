//! Changes one instruction of an assembled kernel, with no text in between: its first load reads 4 bytes further.
//!
//! `cargo run --example patch_kernel [SOURCE]` takes any source with an `LDG`, such as NBAssembler's `kTest`.

use sass_asm::{Cubin, Instruction, Operand};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let source =
        std::env::args().nth(1).map_or(Ok(include_str!("tally.s").into()), std::fs::read_to_string)?;
    let original = sass_asm::assemble(&source)?;
    let mut cubin = Cubin::load(&original)?;
    let arch = cubin.arch();
    let kernel = cubin.kernels_mut().next().ok_or("it has no kernel")?;

    let is_at_base =
        |own: &Instruction| matches!(own.operands().last(), Some(Operand::Memory { offset: 0, .. }));
    let index = kernel
        .instructions()
        .iter()
        .position(|own| own.mnemonic() == "LDG" && is_at_base(own))
        .ok_or("it has no such load")?;
    let new = Instruction::parse(arch, &kernel.instructions()[index].to_string().replace(']', "+0x4]"))?;
    let old = kernel.replace(index, new)?;

    let patched = cubin.write()?.bytes;
    let changed = original.iter().zip(&patched).filter(|(old, new)| old != new).count();
    println!("{old}\n{new}\n{changed} of {} bytes differ", patched.len());
    Ok(())
}
