//! Changes one immediate of a kernel, as an autotuner would: `cargo run --example retune`.

fn main() -> Result<(), sass_asm::Error> {
    let cubin = sass_asm::assemble(include_str!("tally.s"))?;
    let source = sass_asm::disassemble(&cubin)?;
    for offset in [0x8, 0xc] {
        let variant = sass_asm::assemble(&source.replace("[UR6+0x4]", &format!("[UR6+{offset:#x}]")))?;
        let changed = cubin.iter().zip(&variant).filter(|(old, new)| old != new).count();
        println!("with offset {offset:#x}, {changed} of {} bytes differ", variant.len());
    }
    Ok(())
}
