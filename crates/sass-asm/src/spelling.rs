//! The words of the source language that both the assembler and the disassembler need.

use cubin_write::attribute::code;
use cubin_write::{Storage, Target, binding, kind};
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

/// The name of the memory descriptor in bank 0.
pub const DESCRIPTOR: &str = "DESCRIPTOR";

/// What the driver puts in bank 0, where ptxas's code reads it: below sm_70, from sm_70, from sm_90 and from sm_100 on.
const BANK_0: [(&str, [Option<u32>; 4]); 11] = [
    ("BLOCK_DIM_X", [Some(0x8), Some(0x0), Some(0x0), Some(0x360)]),
    ("BLOCK_DIM_Y", [Some(0xc), Some(0x4), Some(0x4), Some(0x364)]),
    ("BLOCK_DIM_Z", [Some(0x10), Some(0x8), Some(0x8), Some(0x368)]),
    ("GRID_DIM_X", [Some(0x14), Some(0xc), Some(0xc), Some(0x370)]),
    ("GRID_DIM_Y", [Some(0x18), Some(0x10), Some(0x10), Some(0x374)]),
    ("GRID_DIM_Z", [Some(0x1c), Some(0x14), Some(0x14), Some(0x378)]),
    ("STACK", [Some(0x20), Some(0x28), Some(0x28), Some(0x37c)]),
    ("GRID_ID_LO", [Some(0x28), Some(0x30), Some(0x30), Some(0x140)]),
    ("GRID_ID_HI", [Some(0x2c), Some(0x34), Some(0x34), Some(0x144)]),
    ("DYN_SMEM_SIZE", [Some(0xfc), Some(0x2c), Some(0x2c), None]),
    ("N_SIMD", [None, Some(0x10c), Some(0x10c), Some(0x2d0)]),
];

pub fn bank_0_names<'a>() -> impl Iterator<Item = &'a str> {
    BANK_0.iter().map(|row| row.0).chain([DESCRIPTOR, "CONST3_ADDR_LO", "CONST3_ADDR_HI"])
}

fn environment_register(name: &str) -> Option<u32> {
    name.strip_prefix("ENV_REG_")?.parse().ok().filter(|&number| number < 32)
}

/// From sm_100 on, some constants have a copy for each size of cluster. This is the address from which those go down.
pub fn address_by_cluster(arch: Arch, name: &str) -> Option<u32> {
    let environment =
        environment_register(name).filter(|&number| number < 16).map(|number| 0x250 + 4 * number);
    environment.or((name == "DYN_SMEM_SIZE").then_some(0x2ac)).filter(|_| arch.number() >= 100)
}

/// The address of a named constant of bank 0. `Some(None)` is a name that has none on `arch`.
pub fn bank_0_address(arch: Arch, name: &str) -> Option<Option<u32>> {
    let target = Target::new(arch.number(), false, None);
    let generation = [70, 90, 100].partition_point(|&first| first <= arch.number());
    Some(match (name, environment_register(name)) {
        (DESCRIPTOR, _) => target.descriptor_address().map(Into::into),
        ("CONST3_ADDR_LO", _) => Some(target.constants_window().into()),
        ("CONST3_ADDR_HI", _) => Some(u32::from(target.constants_window()) + 4),
        _ if address_by_cluster(arch, name).is_some() => None,
        (_, Some(number)) => Some([0x30, 0x88, 0x40, 0x90][generation] + 4 * number),
        _ => BANK_0.iter().find(|row| row.0 == name)?.1[generation],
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

/// The last part of a path, by which `.loc` names a file.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
