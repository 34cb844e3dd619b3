//! A cubin's functions and their resources.

use cubin_write::Function;
use cubin_write::convention::{names, owner};
use rustc_hash::FxHashMap;

use crate::container::read_error;
use crate::derive::architecture;
use crate::{Arch, Error};

/// What a cubin holds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Its architecture.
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
    let module = cubin_write::skim(cubin).map_err(read_error)?;
    let arch = architecture(module.target)?;
    let size = |name: &str| {
        module.sections.iter().find(|section| section.name == name).map_or(0, |section| section.size)
    };
    let shared = module.sections.iter().filter(|section| section.name.starts_with(names::SHARED));
    let shared: FxHashMap<&str, u64> =
        shared.filter_map(|section| Some((owner(&section.name)?, section.size))).collect();
    let summary = |function: &Function| FunctionSummary {
        name: crate::spelling::readable(&function.name),
        is_kernel: function.kernel,
        instructions: arch.index_at(function.code.len() as u64),
        registers: function.resources.registers.unwrap_or(0),
        barriers: function.barriers.into(),
        shared_bytes: function
            .shared
            .map(|own| own.size + module.target.reserved_shared())
            .or(shared.get(&*function.name).copied())
            .unwrap_or(0),
        stack_bytes: function.resources.stack.unwrap_or(0),
        parameter_bytes: function.parameters.iter().map(|parameter| parameter.size).collect(),
    };
    Ok(Summary {
        arch,
        relocatable: module.target.relocatable,
        global_bytes: size(names::GLOBALS).saturating_add(size(names::INITIALISED)),
        constant_bytes: size(names::CONSTANTS),
        functions: module.functions.iter().map(summary).collect(),
    })
}
