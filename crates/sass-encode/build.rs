//! Checks the ISA description and compiles it to tables.

use std::path::Path;

use sass_isa::{Description, Error, Semantics, rust_tables, semantic_tables};

/// The tables of encodings, and those of what instructions do.
fn compile(folder: &Path) -> Result<[String; 2], Error> {
    let description = Description::load(folder)?;
    description.check_overlaps()?;
    let semantics = Semantics::read(&description, |name| std::fs::read_to_string(folder.join(name)))?;
    Ok([rust_tables(&description), semantic_tables(&description, &semantics)])
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=isa");
    match compile(Path::new("isa")) {
        Ok(texts) => {
            for (name, text) in ["tables.rs", "semantics.rs"].into_iter().zip(texts) {
                std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join(name), text)?;
            }
        }
        Err(error) => println!("cargo::error={error}"),
    }
    Ok(())
}
