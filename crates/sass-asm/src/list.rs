//! A cubin's functions and their resources.

use cubin_write::{Needs, Survey};
use sass_encode::Arch;

use crate::derive::architecture;
use crate::diagnostic::Error;
use crate::load::read_error;

/// What a cubin holds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The architecture that the cubin is for.
    pub arch: Arch,
    /// Whether it is still to be linked.
    pub relocatable: bool,
    /// The bytes of its global variables.
    pub global_bytes: u64,
    /// The bytes of its constant variables, in bank 3.
    pub constant_bytes: u64,
    /// Its kernels and device functions.
    pub functions: Vec<FunctionSummary>,
}

/// One kernel or device function.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct FunctionSummary {
    /// Its name. Bytes that are not UTF-8 are replaced.
    pub name: String,
    /// Whether the host can launch it.
    pub is_kernel: bool,
    /// Its instructions, with their padding.
    pub instructions: usize,
    /// Its register count.
    pub registers: u32,
    /// Its barrier count.
    pub barriers: u32,
    /// Its static shared memory, with what the hardware reserves from sm_90 on.
    pub shared_bytes: u64,
    /// Its own stack frame.
    pub stack_bytes: u32,
    /// The size of each parameter.
    pub parameter_bytes: Vec<u32>,
}

/// Summarises `cubin`.
pub fn list(cubin: &[u8]) -> Result<Summary, Error> {
    let Survey { target, global_bytes, constant_bytes, functions } =
        cubin_write::survey(cubin).map_err(read_error)?;
    let arch = architecture(target)?;
    let summary = |own: Needs| FunctionSummary {
        name: String::from_utf8_lossy(own.name).into(),
        is_kernel: own.is_kernel,
        instructions: arch.index_at(own.code_bytes),
        registers: own.registers,
        barriers: own.barriers,
        shared_bytes: own.shared_bytes,
        stack_bytes: own.stack_bytes,
        parameter_bytes: own.parameters.into_iter().map(|parameter| parameter.1).collect(),
    };
    Ok(Summary {
        arch,
        relocatable: target.relocatable,
        global_bytes,
        constant_bytes,
        functions: functions.into_iter().map(summary).collect(),
    })
}
