//! Emits a kernel as a compiler would: one that evaluates a polynomial at each float of an array. `cargo run --example generate`.
//!
//! The text has names for its registers and no control codes. The assembler fills those in.

use std::fmt::Write;

fn polynomial(coefficients: &[f32]) -> Result<String, std::fmt::Error> {
    let mut source = String::from(
        ".sm_86
        .kernel: polynomial
        .param values, ptr
        .reg thread, x, y, address[2], R
        S2R R_thread, SR_TID.X;
        ULDC.64 UR4, c[0x0][0x118];
        LDC.64 R_address, c[values];
        IMAD.WIDE.U32 R_address, R_thread, 4, R_address;
        LDG.E R_x, [R_address.64];
        MOV R_y, RZ;\n",
    );
    for coefficient in coefficients {
        writeln!(source, "FFMA R_y, R_y, R_x, {coefficient:?};")?;
    }
    Ok(source + "STG.E [R_address.64], R_y;\nEXIT;\nL_end: BRA `(L_end);\n")
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let cubin = sass_asm::assemble(&polynomial(&[0.5, -2.0, 0.25, 1.0])?)?;
    print!("{}", sass_asm::disassemble(&cubin)?);
    Ok(())
}
