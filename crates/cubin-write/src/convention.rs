//! What NVIDIA's tools write by custom: the types of sections, their order, and the defaults of a new file.

use crate::attribute::{Attribute, Value, code};
use crate::module::{Function, Home, Symbol, binding, kind};
use crate::name::Name;
use crate::place::Offset;
use crate::section::Section;
use crate::target::Target;

/// `sh_type`.
#[allow(missing_docs)]
pub mod section_type {
    pub const PROGBITS: u32 = 1;
    pub const SYMTAB: u32 = 2;
    pub const STRTAB: u32 = 3;
    pub const RELA: u32 = 4;
    pub const NOTE: u32 = 7;
    pub const NOBITS: u32 = 8;
    pub const REL: u32 = 9;
    pub const INFO: u32 = 0x7000_0000;
    pub const CALLGRAPH: u32 = 0x7000_0001;
    pub const PROTOTYPE: u32 = 0x7000_0002;
    pub const GLOBAL: u32 = 0x7000_0007;
    pub const GLOBAL_INIT: u32 = 0x7000_0008;
    pub const LOCAL: u32 = 0x7000_0009;
    pub const SHARED: u32 = 0x7000_000a;
    pub const ACTION: u32 = 0x7000_000b;
    pub const RESERVED_SHARED: u32 = 0x7000_0015;
    pub const CONSTANT: u32 = 0x7000_0064;
    pub const COMPAT: u32 = 0x7000_0086;
}
use section_type::*;

pub(crate) const WRITE: u64 = 1;
pub(crate) const ALLOC: u64 = 2;
pub(crate) const EXECUTE: u64 = 4;
pub(crate) const INFO_LINK: u64 = 0x40;
pub(crate) const MERCURY: u64 = 0x1000_0000;
/// `st_other` of a kernel.
pub(crate) const ENTRY: u8 = 0x10;
/// Parameters that take more than this get the records for large ones.
pub(crate) const MOST_SMALL_PARAMETERS: u32 = 4352;

/// The names of sections. Those that end in a dot go on with a function's name.
#[allow(missing_docs)]
pub mod names {
    pub const SECTION_STRINGS: &str = ".shstrtab";
    pub const SYMBOL_STRINGS: &str = ".strtab";
    pub const SYMBOLS: &str = ".symtab";
    pub const FRAMES: &str = ".debug_frame";
    pub const TOOL_NOTE: &str = ".note.nv.tkinfo";
    pub const INFO: &str = ".nv.info";
    pub const FUNCTION_INFO: &str = ".nv.info.";
    pub const COMPAT: &str = ".nv.compat";
    pub const CALLGRAPH: &str = ".nv.callgraph";
    pub const ACTION: &str = ".nv.rel.action";
    pub const CODE: &str = ".text.";
    pub const PARAMETERS: &str = ".nv.constant0.";
    pub const TABLES: &str = ".nv.constant2.";
    pub const CONSTANTS: &str = ".nv.constant3";
    pub const ADDRESSES: &str = ".nv.constant4";
    pub const INITIALISED: &str = ".nv.global.init";
    pub const GLOBALS: &str = ".nv.global";
    pub const SHARED: &str = ".nv.shared.";
    pub const RESERVED_SHARED: &str = ".nv.shared.reserved.0";
}

/// Whether a section of this type has its bytes in the file.
pub fn has_bytes(section_type: u32) -> bool {
    !matches!(section_type, 0 | NOBITS | GLOBAL | LOCAL | SHARED | RESERVED_SHARED)
}

/// The function that a section such as `.nv.constant2.NAME` belongs to.
pub fn owner(section: &str) -> Option<&str> {
    let rest = section.strip_prefix(".nv.").filter(|_| section != names::RESERVED_SHARED)?;
    let (class, function) = rest.split_once('.')?;
    (matches!(class, "info" | "shared" | "local") || class.starts_with("constant")).then_some(function)
}

impl Target {
    /// A new file for `sm`, as CUDA 12.9 would write it. What 12.9 cannot write follows 13.5.
    pub fn new(sm: u16, specific: bool, abi: Option<u8>) -> Self {
        let needs_13 = matches!(sm, 88 | 107 | 110) || (abi == Some(8) && sm < 100);
        let abi = abi.unwrap_or(if sm >= 100 || needs_13 { 8 } else { 7 });
        Self {
            sm,
            specific,
            compute: sm,
            abi,
            toolkit: if needs_13 && abi == 8 { 135 } else { 129 },
            relocatable: false,
        }
    }

    /// The address of the first parameter in bank 0.
    pub fn parameter_base(self) -> u32 {
        match self.sm {
            ..70 => 0x140,
            70..90 => 0x160,
            90..100 => 0x210,
            _ => 0x380,
        }
    }

    /// The address of a parameter with this alignment, after others that lie from `base` to `end`.
    /// From sm_70 to sm_90 ptxas aligns the address. Elsewhere, and behind the base for large parameters, it aligns the distance from the base.
    pub fn parameter_address(self, base: u32, end: u32, align: u32) -> u64 {
        let origin = if (70..100).contains(&self.sm) && base == self.parameter_base() { 0 } else { base };
        u64::from(end.saturating_sub(origin)).next_multiple_of(align.into()) + u64::from(origin)
    }

    /// Where the parameters are counted from, if the lowest is at this address. It may have been aligned upwards.
    pub fn parameter_base_below(self, first: u32) -> u32 {
        let is_aligned_to_first = |&base: &u32| {
            (5..16).any(|bits| self.parameter_address(base, base, 1 << bits) == u64::from(first))
        };
        [self.parameter_base_for(u32::MAX), self.parameter_base()]
            .into_iter()
            .find(is_aligned_to_first)
            .unwrap_or(first)
    }

    /// The base of the parameters in bank 0, where they take this many bytes in all.
    pub fn parameter_base_for(self, bytes: u32) -> u32 {
        if bytes > MOST_SMALL_PARAMETERS && (70..90).contains(&self.sm) {
            0x1a80
        } else {
            self.parameter_base()
        }
    }

    /// The address of the descriptor for global memory in bank 0, where instructions take one.
    pub fn descriptor_address(self) -> Option<u16> {
        match self.sm {
            ..80 => None,
            80..90 => Some(0x118),
            90..100 => Some(0x208),
            _ => Some(0x358),
        }
    }

    /// The address in bank 0 of the generic address of bank 3.
    pub fn constants_window(self) -> u16 {
        match self.sm {
            70..90 => 0x50,
            ..100 => 0xd0,
            _ => 0x120,
        }
    }

    pub(crate) fn code_align(self) -> u64 {
        if self.sm < 70 { 32 } else { 128 }
    }

    /// The shared memory that a kernel's section holds before its own.
    pub fn reserved_shared(self) -> u64 {
        if self.sm >= 90 && !self.relocatable { 0x400 } else { 0 }
    }

    pub(crate) fn version_note(self) -> &'static str {
        if self.toolkit < 130 { ".note.nv.cuver" } else { ".note.nv.cuinfo" }
    }

    /// An empty section, with the type and flags that its name implies.
    pub fn section(self, name: impl Into<Name>) -> Section {
        let name = name.into();
        let linked_or = |linked, unlinked| if self.relocatable { unlinked } else { linked };
        let bank =
            name.strip_prefix(".nv.constant").and_then(|rest| rest.split('.').next()?.parse::<u8>().ok());
        let (kind, flags, align, entry_size) = match (&*name, bank) {
            (_, Some(bank)) => (linked_or(PROGBITS, CONSTANT + u32::from(bank)), ALLOC, 4, 0),
            (names::INITIALISED, _) => (linked_or(PROGBITS, GLOBAL_INIT), WRITE | ALLOC, 1, 0),
            (names::GLOBALS, _) => (linked_or(NOBITS, GLOBAL), WRITE | ALLOC, 1, 0),
            (names::RESERVED_SHARED, _) => (linked_or(NOBITS, RESERVED_SHARED), WRITE | ALLOC, 1, 0),
            _ if name.starts_with(names::SHARED) || name == ".nv_debug.shared" => {
                (linked_or(NOBITS, SHARED), WRITE | ALLOC, 4, 0)
            }
            _ if name == names::INFO || name.starts_with(names::FUNCTION_INFO) => (INFO, 0, 4, 0),
            (names::COMPAT, _) => (COMPAT, 0, 4, 0),
            (names::CALLGRAPH, _) => (CALLGRAPH, 0, 4, 8),
            (".nv.prototype", _) => (PROTOTYPE, 0, 4, 8),
            (names::ACTION, _) => (ACTION, 0, 8, 8),
            (names::TOOL_NOTE, _) => (NOTE, 0x200_0000, 4, 0),
            _ if name.starts_with(".note.nv.") => (NOTE, 0x100_0000, 4, 0),
            _ => (PROGBITS, 0, 1, 0),
        };
        Section { name, kind, flags, align, entry_size, ..Section::default() }
    }

    pub(crate) fn filled_section(self, name: impl Into<Name>, bytes: Vec<u8>) -> Section {
        Section { size: bytes.len() as u64, bytes, ..self.section(name) }
    }

    /// The symbol of a variable in `section`, which may be undefined.
    pub fn object(self, name: Name, section: &str) -> Symbol {
        let home = Home::Section(section.into());
        match self.relocatable {
            true => Symbol {
                other: if section.starts_with(".nv.constant") { 0x80 } else { 0x20 },
                ..Symbol::new(name, kind::CUDA_OBJECT, binding::GLOBAL, home)
            },
            false => Symbol::new(name, kind::OBJECT, binding::LOCAL, home),
        }
    }

    /// Where a section stands among the others. Equal ranks keep their order.
    pub(crate) fn rank(self, name: &str, kind: u32, flags: u64) -> u8 {
        match kind {
            SYMTAB | STRTAB => 0,
            NOTE => 2,
            INFO if name == names::INFO => 3,
            COMPAT => {
                if self.toolkit < 130 {
                    6
                } else {
                    4
                }
            }
            INFO => 5,
            CALLGRAPH | PROTOTYPE | ACTION => 7,
            REL | RELA => 8,
            _ if flags & ALLOC == 0 => 1,
            _ if name.starts_with(names::PARAMETERS) => {
                if self.sm < 90 {
                    10
                } else {
                    16
                }
            }
            _ if flags & EXECUTE != 0 => 11,
            _ if flags & WRITE == 0 => 9,
            _ if has_bytes(kind) => 12,
            _ if name == names::RESERVED_SHARED => 14,
            _ if name == names::GLOBALS => 15,
            _ => 13,
        }
    }

    /// A call graph with only the markers of its four lists.
    pub fn empty_call_graph(self) -> Section {
        let markers = (1..=4).flat_map(|marker: i32| [0, -marker]).flat_map(i32::to_le_bytes).collect();
        self.filled_section(names::CALLGRAPH, markers)
    }

    /// The sections of fixed content, each with whether a new file has it.
    pub(crate) fn fixed_sections(self) -> [(Section, bool); 2] {
        let actions = vec![0x73, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x11, 0x25, 0, 5, 0x36];
        [
            (self.empty_call_graph(), true),
            (self.filled_section(names::ACTION, actions), self.sm < 90 && !self.relocatable),
        ]
    }

    /// The shared memory that the driver reserves from sm_90 on, and the symbols that it looks for.
    pub(crate) fn reservation(self) -> Option<(Section, [Symbol; 2])> {
        let size = if self.sm >= 100 { 0x40 } else { 0 };
        let start = Offset::Number(size);
        let offset = Symbol {
            start,
            extent: Offset::Number(4),
            ..Symbol::new(".nv.reservedSmem.offset0", kind::OBJECT, binding::WEAK, Home::Reserved(0))
        };
        let alias = Symbol {
            start,
            other: 0xa0,
            ..Symbol::new(
                "__nv_reservedSMEM_offset_0_alias",
                0,
                binding::WEAK,
                Home::Section(names::RESERVED_SHARED.into()),
            )
        };
        (self.sm >= 90 && !self.relocatable)
            .then(|| (Section { size: size as u64, ..self.section(names::RESERVED_SHARED) }, [offset, alias]))
    }

    /// From sm_100 on, a file with shared memory says where the reserved part ends.
    pub(crate) fn reservation_cap(self, has_shared: bool) -> Option<Symbol> {
        (self.sm >= 100 && has_shared).then(|| Symbol {
            start: Offset::Number(0x400),
            extent: Offset::Number(4),
            ..Symbol::new(".nv.reservedSmem.cap", kind::OBJECT, binding::WEAK, Home::Reserved(0))
        })
    }

    /// The symbols that a new relocatable file leaves to the linker, from sm_90 on.
    pub fn linker_symbols(self, has_shared: bool) -> Vec<Symbol> {
        let tables = [
            "__UDT_OFFSET",
            "__UFT_OFFSET",
            "__UFT_CANONICAL",
            "__UDT_CANONICAL",
            "__UFT",
            "__UDT",
            "__UFT_END",
            "__UDT_END",
        ];
        let weak = |name: &str| Symbol {
            extent: Offset::Number(8),
            ..Symbol::new(name, kind::OBJECT, binding::WEAK, Home::Reserved(0))
        };
        let reserved = Self { relocatable: false, ..self }.reservation().map(|(_, [offset, _])| offset);
        if self.relocatable && self.sm >= 90 {
            tables.into_iter().map(weak).chain(reserved).chain(self.reservation_cap(has_shared)).collect()
        } else {
            Vec::new()
        }
    }

    /// The records of a new file's `.nv.compat`.
    pub fn customary_compat(self) -> Vec<Attribute> {
        let bytes: &[(u8, u8)] = match self.toolkit {
            ..130 if self.sm >= 100 => &[(2, 1), (5, 5), (3, 0), (6, 1)],
            130.. if self.sm >= 90 => &[(code::COMPAT_SPECIFIC, 0), (2, 1), (3, 0)],
            _ => &[],
        };
        bytes.iter().map(|&(code, value)| Attribute { code, value: Value::Byte(value.into()) }).collect()
    }

    /// The attributes that ptxas gives every function.
    pub(crate) fn customary_attributes(self, function: &Function) -> Vec<Attribute> {
        let workaround = match self.sm {
            70..=75 => Some(1),
            87 => Some(2),
            90 if self.toolkit < 120 => None,
            90..=103 | 110 => Some(8),
            107 | 120.. => Some(0),
            _ => None,
        };
        let candidates = [
            (self.toolkit >= 130, 0x66, Value::word(3)),
            (true, 0x37, Value::word(self.toolkit)),
            (self.sm < 70, 0x30, Value::Flag(0)),
            (self.sm < 70, 0x2a, Value::Flag(0)),
            ((80..=88).contains(&self.sm), 0x35, Value::Flag(0)),
            (self.sm >= 90, 0x50, Value::Short(0)),
            (function.kernel, 0x1b, Value::Short(255)),
            (self.sm >= 100, 0x4a, Value::Byte(0)),
            (workaround.is_some(), 0x36, Value::word(workaround.unwrap_or(0))),
        ];
        candidates.into_iter().filter(|row| row.0).map(|(_, code, value)| Attribute { code, value }).collect()
    }

    /// The order of a new function's attributes.
    pub(crate) fn attribute_order(self) -> &'static [u8] {
        match self.sm {
            ..90 => &[
                0x66, 0x36, 0x37, 0x30, 0x2a, 0x35, 0x0a, 0x19, 0x17, 0x1b, 0x4c, 0x0f, 0x29, 0x28, 0x46,
                0x1d, 0x1c,
            ],
            _ => &[
                0x66, 0x37, 0x17, 0x50, 0x1b, 0x4c, 0x0f, 0x4a, 0x29, 0x28, 0x46, 0x1c, 0x05, 0x34, 0x1e,
                0x19, 0x0a, 0x36,
            ],
        }
    }
}

impl Section {
    /// Whether it is loaded onto the GPU.
    pub fn is_allocated(&self) -> bool {
        self.flags & ALLOC != 0
    }
}
