//! The words of the source language that both the assembler and the disassembler need.

use cubin_write::attribute::code;
use cubin_write::{Storage, binding, kind};
use sass_encode::Arch;

/// The label after a function's padding.
pub const END: &str = ".end";
/// What stands for a function's name in a layout's `each(…)`.
pub const PLACEHOLDER: char = '%';
/// The bank of `.constant:`.
pub const USER_BANK: u8 = 3;
/// The descriptor's register in most compiled code.
pub const USUAL_DESCRIPTOR: u8 = 4;
/// DWARF's number of `R0`.
pub const DWARF_R0: i64 = 0x500_0000;

pub const BINDINGS: &[(&str, u8)] =
    &[("local", binding::LOCAL), ("global", binding::GLOBAL), ("weak", binding::WEAK)];
pub const SYMBOL_TYPES: &[(&str, u8)] = &[
    ("none", 0),
    ("object", kind::OBJECT),
    ("function", kind::FUNCTION),
    ("section", kind::SECTION),
    ("texture", 10),
    ("sampler", 11),
    ("surface", 12),
    ("cuda_object", kind::CUDA_OBJECT),
];
pub const STORAGES: &[(&str, Storage)] =
    &[("in_place", Storage::InPlace), ("in_table", Storage::Table), ("in_both", Storage::Both)];

/// The word for `value` in `table`, or else its number.
pub fn word_for(table: &[(&str, u8)], value: u8) -> String {
    table.iter().find(|row| row.1 == value).map_or_else(|| value.to_string(), |row| row.0.into())
}

/// What the driver puts in bank 0: a name, its address below sm_70, and its address from sm_70 to sm_89.
pub const BANK_0: &[(&str, Option<u32>, Option<u32>)] = &[
    ("BLOCK_DIM_X", Some(0x8), Some(0x0)),
    ("BLOCK_DIM_Y", Some(0xc), Some(0x4)),
    ("BLOCK_DIM_Z", Some(0x10), Some(0x8)),
    ("GRID_DIM_X", Some(0x14), Some(0xc)),
    ("GRID_DIM_Y", Some(0x18), Some(0x10)),
    ("GRID_DIM_Z", Some(0x1c), Some(0x14)),
    ("STACK", Some(0x20), Some(0x28)),
    ("GRID_ID_LO", Some(0x28), Some(0x30)),
    ("GRID_ID_HI", Some(0x2c), Some(0x34)),
    ("DYN_SMEM_SIZE", Some(0xfc), Some(0x2c)),
    ("CONST3_ADDR_LO", Some(0xd0), None),
    ("CONST3_ADDR_HI", Some(0xd4), None),
    ("N_SIMD", None, Some(0x10c)),
];

/// The address of a named constant of bank 0. `Some(None)` is a name that `arch` lacks.
pub fn bank_0_address(arch: Arch, name: &str) -> Option<Option<u32>> {
    let environment = name
        .strip_prefix("ENV_REG_")
        .and_then(|number| number.parse::<u32>().ok())
        .filter(|&number| number < 32);
    let environment = environment.map(|number| (name, Some(0x30 + 4 * number), Some(0x88 + 4 * number)));
    let (_, old, new) = BANK_0.iter().copied().find(|row| row.0 == name).or(environment)?;
    // From sm_90 on, only the addresses that ptxas's code shows are known.
    let is_size = name.starts_with("BLOCK_DIM") || name.starts_with("GRID_DIM");
    Some(match arch.number() {
        ..70 => old,
        70..90 => new,
        90..100 => new.filter(|_| is_size || name == "STACK"),
        _ if name == "STACK" => Some(0x37c),
        _ => new.filter(|_| is_size).map(|address| address + 0x360),
    })
}

/// The number of `R0` in an attribute whose entries name a register.
pub fn register_base(attribute: u8) -> Option<u32> {
    match attribute {
        code::COOP_GROUP => Some(DWARF_R0 as u32),
        code::ATOM16 => Some(0),
        _ => None,
    }
}

/// A name as users of the library get it. Bytes that are not UTF-8 are replaced.
pub fn readable(name: &str) -> String {
    String::from_utf8_lossy(&cubin_write::bytes_of(name).collect::<Vec<_>>()).into()
}
