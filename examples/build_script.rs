//! A `build.rs` that compiles a kernel with nvcc and applies an edit to it. The crate then has
//! `include_bytes!(concat!(env!("OUT_DIR"), "/kernel.cubin"))`.

use std::path::Path;
use std::process::Command;

const CUDA: &str = "src/kernel.cu";
const KERNEL: &str = "scale";
const EDIT: &str = "src/scale.s";

fn build() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={CUDA}\ncargo::rerun-if-changed={EDIT}");
    let folder = std::env::var("OUT_DIR")?;
    let compiled = Path::new(&folder).join("compiled.cubin");
    if !Command::new("nvcc").args(["-cubin", "-arch=sm_86", CUDA, "-o"]).arg(&compiled).status()?.success() {
        return Err("nvcc has failed".into());
    }
    let source = sass_asm::Assembler::new().read_source(std::fs::File::open(EDIT)?)?;
    let patched = sass_asm::Patcher::new(KERNEL).patch(&std::fs::read(&compiled)?, &source)?;
    patched.warnings.iter().for_each(|own| println!("cargo::warning={}", own.message()));
    Ok(std::fs::write(compiled.with_file_name("kernel.cubin"), patched.bytes)?)
}

fn main() {
    if let Err(error) = build() {
        eprintln!("{error}");
        std::process::exit(1);
    }
}
