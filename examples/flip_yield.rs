//! Lets every other `FFMA` with a reuse flag yield instead, in all cubins of a built file: `cargo run --example flip_yield IN OUT`.
//!
//! `IN` may be a cubin, a fat binary, an object, a program or a shared library.

use sass_asm::{Container, Cubin, ImageKind};

/// The new cubin, and how many instructions have changed.
fn flipped(bytes: &[u8]) -> Result<(Vec<u8>, usize), sass_asm::Error> {
    let (mut cubin, mut count) = (Cubin::load(bytes)?, 0);
    for kernel in cubin.kernels_mut() {
        let all = kernel.instructions().to_vec();
        for (index, old) in all
            .into_iter()
            .enumerate()
            .filter(|(_, own)| own.mnemonic() == "FFMA" && own.control().reuse != 0)
            .step_by(2)
        {
            let mut control = old.control();
            (control.yields, control.reuse) = (true, 0);
            kernel.replace(index, old.with_control(control)?)?;
            count += 1;
        }
    }
    Ok((cubin.write()?.bytes, count))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [input, output]: [String; 2] =
        std::env::args().skip(1).collect::<Vec<_>>().try_into().or(Err("usage: flip_yield IN OUT"))?;
    let mut file = std::fs::read(input)?;
    for index in 0..Container::open(&file)?.images().len() {
        let container = Container::open(&file)?;
        let image = &container.images()[index];
        if image.kind == ImageKind::Cubin && image.arch.is_some() {
            let (cubin, count @ 1..) = flipped(&container.contents(image)?)? else { continue };
            println!("{image}: {count} changed");
            file = container.replace(image, &cubin)?;
        }
    }
    Ok(std::fs::write(output, file)?)
}
