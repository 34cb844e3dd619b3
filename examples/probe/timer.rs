//! Makes a compiled kernel time its main loop. It is for sm_80 and later.

use std::error::Error;

use sass_asm::Kernel;

const NAMES: &str = ".reg time, thread, block, R\n.reg slot[2], R\n";
/// Each thread of a one-dimensional launch has two words of the buffer.
const FIND_SLOT: &str = "
    S2R R_thread, SR_TID.X;
    S2R R_block, SR_CTAID.X;
    LDC R_slot, c[BLOCK_DIM_X];
    IMAD R_thread, R_block, R_slot, R_thread;
    LDC.64 R_slot, c[BUFFER];
    IMAD.WIDE.U32 R_slot, R_thread, 8, R_slot;
";
const READ_CLOCK: &str = "CS2R.32 R_time, SR_CLOCKLO;";

/// Gives the kernel a last parameter: a buffer, in which each thread leaves its clock before and after the loop with the most work.
pub fn time_main_loop(kernel: &mut Kernel) -> Result<(), Box<dyn Error>> {
    let indices = kernel.analysis().loops.first().ok_or("the kernel has no loop")?.indices.clone();
    let buffer = format!("ARG_{}", kernel.add_parameter(8, 8)?.position);
    let find_slot = FIND_SLOT.replace("BUFFER", &buffer);
    // The later place comes first, so that the earlier index stays right. Neither is inside the loop.
    kernel.splice_after(
        indices.end - 1,
        &format!("{NAMES}{READ_CLOCK}{find_slot}STG.E [R_slot.64+4], R_time;"),
    )?;
    let before = indices.start.checked_sub(1).ok_or("the kernel starts with its loop")?;
    kernel.splice_after(before, &format!("{NAMES}{find_slot}{READ_CLOCK}STG.E [R_slot.64], R_time;"))?;
    Ok(())
}
