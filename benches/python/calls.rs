//! Prints the milliseconds of each call of `disassemble` or `assemble`, as often as is asked. `cargo xtask bench python` runs it.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [path, count] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("give a cubin or a `.s` file, and a count".into());
    };
    let cubin = std::fs::read(path)?;
    let text = path.ends_with(".s").then(|| std::str::from_utf8(&cubin)).transpose()?;
    for _ in 0..count.parse()? {
        let start = std::time::Instant::now();
        match text {
            Some(text) => drop(sass_asm::assemble(text)?),
            None => drop(sass_asm::disassemble(&cubin)?),
        }
        println!("{}", start.elapsed().as_secs_f64() * 1e3);
    }
    Ok(())
}
