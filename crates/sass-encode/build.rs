//! Checks the ISA description and compiles it to tables.

use std::path::Path;

use sass_isa::{Description, rust_tables};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=isa");
    let checked = Description::load(Path::new("isa"))
        .and_then(|description| description.check_overlaps().map(|()| description));
    match checked {
        Ok(description) => std::fs::write(
            Path::new(&std::env::var("OUT_DIR")?).join("tables.rs"),
            rust_tables(&description),
        )?,
        Err(error) => println!("cargo::error={error}"),
    }
    Ok(())
}
