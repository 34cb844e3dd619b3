//! Reads a cubin as a module, and its functions as words.

use cubin_write::{Function, Module};
use sass_encode::Arch;

use crate::diagnostic::{Error, Location, Problem};
use crate::diagnostic_code::DiagnosticCode;
use crate::names::choose;

pub fn read_error(error: cubin_write::ReadError) -> Error {
    Error::at(DiagnosticCode::InvalidFile, Location::Offset(error.offset), error.cause)
}

/// The module, and the offset of the first byte that writing it does not give back, if there is one.
pub fn read(cubin: &[u8]) -> Result<(Module, Option<u64>), Error> {
    cubin_write::read(cubin).map_err(read_error)
}

pub fn unpack(arch: Arch, function: &Function) -> Result<Vec<u128>, Error> {
    arch.unpack(&function.code).map_err(|_| {
        Error::whole(
            DiagnosticCode::InvalidFile,
            format!("the code of `{}` is not a multiple of {} bytes", function.name, arch.unit()),
        )
    })
}

/// The index of the function that a user means by `name`.
pub fn function_index(module: &Module, name: &str) -> Result<usize, Problem> {
    choose(module.functions.iter().map(|function| &*function.name), name)
}
