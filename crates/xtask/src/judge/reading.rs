//! What NVIDIA's tools print for a cubin.

use anyhow::{Result, ensure};

use crate::fixtures::reader_of;
use crate::tools::{Cuda, run};

/// What nvdisasm and `cuobjdump -res-usage` print for a cubin.
pub struct Reading {
    pub code: String,
    pub usage: String,
}

/// Fails if one of the tools that match the file's ABI warns.
pub fn read(cubin: &[u8], cuda: Cuda) -> Result<Reading> {
    let file = tempfile::Builder::new().suffix(".cubin").tempfile()?;
    std::fs::write(&file, cubin)?;
    let print = |program: &str, flags: &[&str]| {
        let (out, err) =
            run(cuda.command(program).env("PATH", cuda.programs()).args(flags).arg(file.path()))?;
        ensure!(err.is_empty() && !out.contains("warning"), "{program} {} warns: {err}", cuda.version());
        Ok(out)
    };
    print("cuobjdump", &["-sass", "-elf"])?;
    Ok(Reading { code: print("nvdisasm", &[])?, usage: print("cuobjdump", &["-res-usage"])? })
}

/// What the cuobjdump that matches a cubin prints with `-elf`.
pub fn dump(cubin: &[u8]) -> Result<String> {
    let file = tempfile::Builder::new().suffix(".cubin").tempfile()?;
    std::fs::write(&file, cubin)?;
    Ok(run(reader_of(cubin).command("cuobjdump").arg("-elf").arg(file.path()))?.0)
}
