//! Times a loop of a compiled kernel into a buffer that is passed as a new parameter: `cargo run --example probe IN KERNEL OUT`.

mod timer;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [input, name, output] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("give a cubin, a kernel's name, and the cubin to write".into());
    };
    let original = std::fs::read(input)?;
    let mut cubin = sass_asm::Cubin::load(&original)?;
    timer::time_main_loop(cubin.kernel_mut(name)?)?;
    let probed = cubin.write()?.bytes;
    print!("{}", sass_asm::diff(&original, &probed)?);
    Ok(std::fs::write(output, probed)?)
}
