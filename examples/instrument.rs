//! Makes each thread of a kernel count its global loads in a spare register: `cargo run --example instrument [CUBIN]`.

use sass_asm::{Cubin, Instruction};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let original = match std::env::args().nth(1) {
        Some(path) => std::fs::read(path)?,
        None => sass_asm::assemble(include_str!("tally.s"))?,
    };
    let mut cubin = Cubin::load(&original)?;
    let arch = cubin.arch();
    for kernel in cubin.kernels_mut().filter(|kernel| kernel.is_kernel()) {
        let counter = format!("R{}", kernel.first_free_register());
        let count = Instruction::parse(arch, &format!("--:--:-:-:-:6 IADD3 {counter}, {counter}, 0x1, RZ;"))?;
        // From the end, so that the indices still to come stay right.
        for index in (0..kernel.instructions().len()).rev() {
            if kernel.instructions()[index].mnemonic() == "LDG" {
                kernel.insert(index, count)?;
            }
        }
        kernel.insert(0, Instruction::parse(arch, &format!("--:--:-:-:-:6 MOV {counter}, RZ;"))?)?;
    }
    // This fails if the new instructions have brought a hazard.
    let instrumented = cubin.write()?.bytes;
    print!("{}", sass_asm::disassemble(&instrumented)?);
    Ok(())
}
