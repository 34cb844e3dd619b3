//! Sources of any size. They have no control codes, and hardly a line twice.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;

const GROUP: usize = 10;

/// `kernels` kernels of `instructions` instructions. With `has_labels`, every fifth has a label, and branches go both ways.
pub fn write(path: &Path, kernels: usize, instructions: usize, has_labels: bool) -> Result<()> {
    let (mut out, mut random) = (BufWriter::new(File::create(path)?), fastrand::Rng::with_seed(1));
    writeln!(out, ".sm_86")?;
    for kernel in 0..kernels {
        writeln!(
            out,
            ".kernel: k{kernel}\n.param data, ptr\nULDC.64 UR4, c[0x0][0x118];\nLDC.64 R2, c[data];"
        )?;
        for group in 0..instructions / GROUP {
            let [a, b, c, d] = [0, 1, 2, 3].map(|bank| 8 + 4 * random.u32(..24) + bank);
            let (offset, number) = (4 * random.u32(..4096), random.u16(..));
            let (first, second, forward, back) = match has_labels {
                true => (
                    format!("A{group}: "),
                    format!("B{group}: "),
                    format!("@P0 BRA `(B{group})"),
                    format!("@P1 BRA `(A{})", group / 4 * 4),
                ),
                false => (
                    String::new(),
                    String::new(),
                    format!("SEL R{a}, R{b}, R{c}, P0"),
                    format!("FMUL R{c}, R{a}, R{b}"),
                ),
            };
            writeln!(
                out,
                "{first}LDG.E R{a}, [R2.64+{offset:#x}];\nISETP.GT.AND P0, PT, R{b}, {number:#x}, PT;\nIMAD R{c}, R{b}, {number:#x}, R{d};"
            )?;
            writeln!(
                out,
                "{forward};\nFFMA R{d}, R{a}, R{b}, R{d};\n{second}LOP3.LUT R{b}, R{c}, {number:#x}, R{d}, 0x96, !PT;"
            )?;
            writeln!(
                out,
                "FSETP.LT.AND P1, PT, R{a}, R{d}, PT;\nSTG.E [R2.64+{offset:#x}], R{b};\nIADD3 R{a}, R{b}, R{c}, RZ;\n{back};"
            )?;
        }
        writeln!(out, "EXIT;")?;
    }
    Ok(out.flush()?)
}
