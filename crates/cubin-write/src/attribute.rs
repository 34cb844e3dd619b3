//! Attributes: the records of `.nv.info`, `.nv.info.NAME` and `.nv.compat`.

use crate::error::WriteError;
use crate::name::Name;
use crate::place::Place;

/// The codes that some code here needs by name.
#[allow(missing_docs)]
pub mod code {
    pub const MAX_THREADS: u8 = 0x05;
    pub const PARAMETER_BANK: u8 = 0x0a;
    pub const EXTERNS: u8 = 0x0f;
    pub const THREADS: u8 = 0x10;
    pub const STACK: u8 = 0x11;
    pub const MIN_STACK: u8 = 0x12;
    pub const PARAMETER: u8 = 0x17;
    pub const PARAMETER_BYTES: u8 = 0x19;
    pub const MAX_REGISTERS: u8 = 0x1b;
    pub const EXIT: u8 = 0x1c;
    pub const READS_BLOCK_ID: u8 = 0x1d;
    pub const BRANCH_STACK: u8 = 0x1e;
    pub const MAX_STACK: u8 = 0x23;
    pub const COOP_GROUP: u8 = 0x28;
    pub const COOP_GROUP_MASKS: u8 = 0x29;
    pub const ATOM16: u8 = 0x2e;
    pub const REGISTERS: u8 = 0x2f;
    pub const TARGETS: u8 = 0x34;
    pub const API_VERSION: u8 = 0x37;
    pub const MBARRIERS: u8 = 0x38;
    pub const MBARRIER: u8 = 0x39;
    pub const REGISTER_MAP: u8 = 0x40;
    pub const RESERVED_SHARED_USED: u8 = 0x41;
    pub const LARGE_PARAMETER: u8 = 0x45;
    pub const SYSCALL: u8 = 0x46;
    pub const BARRIERS: u8 = 0x4c;
    pub const ANNOTATION: u8 = 0x55;
    /// In `.nv.compat`: whether the target is an `a` one.
    pub const COMPAT_SPECIFIC: u8 = 9;
}

/// What an attribute holds, and so how source text gives it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Nothing.
    Flag,
    /// 8 bits.
    Byte,
    /// 16 bits.
    Short,
    /// This many 32-bit words, or any number of them.
    Words(Option<usize>),
    /// A list of symbols.
    Symbols,
    /// A list of instructions, each with this many more words.
    Marks(usize),
    /// It follows from the rest of the module.
    Derived,
}

/// Each attribute that has a name in source text, with its code.
pub const KNOWN: &[(u8, &str, Form)] = &[
    (0x04, "ctaidz_used", Form::Flag),
    (code::MAX_THREADS, "max_threads", Form::Words(Some(3))),
    (code::PARAMETER_BANK, "param_bank", Form::Derived),
    (code::EXTERNS, "externs", Form::Symbols),
    (code::THREADS, "threads", Form::Words(Some(3))),
    (code::STACK, "stack", Form::Derived),
    (code::MIN_STACK, "min_stack", Form::Derived),
    (0x15, "bindless_texture_bank", Form::Byte),
    (0x16, "bindless_surface_bank", Form::Byte),
    (code::PARAMETER, "param", Form::Derived),
    (code::PARAMETER_BYTES, "param_bytes", Form::Derived),
    (code::MAX_REGISTERS, "max_registers", Form::Short),
    (code::EXIT, "exit", Form::Marks(0)),
    (code::READS_BLOCK_ID, "reads_ctaid", Form::Marks(0)),
    (code::BRANCH_STACK, "crs_stack_size", Form::Words(Some(1))),
    (0x21, "explicit_caching", Form::Flag),
    (code::MAX_STACK, "max_stack", Form::Derived),
    (0x27, "atom_sys", Form::Marks(0)),
    (code::COOP_GROUP, "coop_group", Form::Marks(1)),
    (code::COOP_GROUP_MASKS, "coop_group_masks", Form::Derived),
    (0x2a, "sw1850030_war", Form::Flag),
    (0x2b, "wmma_used", Form::Flag),
    (code::ATOM16, "atom16_emulation", Form::Marks(1)),
    (code::REGISTERS, "registers", Form::Derived),
    (0x30, "sw2393858_war", Form::Flag),
    (0x31, "warp_wide", Form::Marks(0)),
    (code::TARGETS, "targets", Form::Marks(1)),
    (0x35, "sw2861232_war", Form::Flag),
    (0x36, "sw_war", Form::Words(Some(1))),
    (code::API_VERSION, "api_version", Form::Words(Some(1))),
    (code::MBARRIERS, "mbarriers", Form::Short),
    (code::MBARRIER, "mbarrier", Form::Marks(3)),
    (0x3d, "cluster", Form::Words(Some(3))),
    (0x3e, "explicit_cluster", Form::Flag),
    (code::REGISTER_MAP, "register_map", Form::Marks(2)),
    (code::RESERVED_SHARED_USED, "reserved_shared_used", Form::Flag),
    (0x44, "unused_load_bytes", Form::Marks(1)),
    (code::LARGE_PARAMETER, "large_param", Form::Derived),
    (code::SYSCALL, "syscall", Form::Marks(0)),
    (0x4a, "vrc_cta_init_count", Form::Byte),
    (code::BARRIERS, "barriers", Form::Derived),
    (0x4f, "entry_fragments", Form::Words(None)),
    (0x50, "sparse_mma_mask", Form::Short),
    (0x51, "tcgen05_1cta_used", Form::Flag),
    (0x53, "errbar_at_exit", Form::Flag),
    (0x54, "reg_reconfig", Form::Flag),
    (code::ANNOTATION, "annotation", Form::Marks(1)),
    (0x65, "ignore_out_of_bounds", Form::Marks(0)),
    (0x66, "language", Form::Words(Some(1))),
    (0x6b, "nvsal_sw_war", Form::Short),
    (0x6d, "preexit_used", Form::Byte),
];

/// The name and form of the attribute with this code.
pub fn by_code(code: u8) -> Option<(&'static str, Form)> {
    KNOWN.iter().find(|row| row.0 == code).map(|row| (row.1, row.2))
}

/// The code and form of the attribute with this name.
pub fn by_name(name: &str) -> Option<(u8, Form)> {
    KNOWN.iter().find(|row| row.1 == name).map(|row| (row.0, row.2))
}

/// An attribute's name, or its code in hex.
pub fn label(code: u8) -> String {
    by_code(code).map_or_else(|| format!("{code:#04x}"), |(name, _)| name.into())
}

/// How many words at the start of a record are symbols' indices.
pub(crate) fn symbol_words(code: u8) -> usize {
    match code {
        code::EXTERNS => usize::MAX,
        code::PARAMETER_BANK | code::STACK | code::MIN_STACK | code::MAX_STACK | code::REGISTERS => 1,
        _ => 0,
    }
}

/// A 32-bit word of a record.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Word {
    Number(u32),
    Symbol(Name),
}

/// A record's value. The first three are formats 1 to 3, which all have room for 16 bits.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Value {
    Flag(u16),
    Byte(u16),
    Short(u16),
    Words(Vec<Word>),
}

impl Value {
    pub(crate) fn word(number: u32) -> Self {
        Self::numbers([number])
    }

    pub(crate) fn numbers(numbers: impl IntoIterator<Item = u32>) -> Self {
        Self::Words(numbers.into_iter().map(Word::Number).collect())
    }

    /// Its words, if it has words and they are all numbers.
    pub fn as_numbers(&self) -> Option<Vec<u32>> {
        let Self::Words(words) = self else { return None };
        words.iter().map(|word| if let Word::Number(number) = word { Some(*number) } else { None }).collect()
    }
}

/// One record.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Attribute {
    pub code: u8,
    pub value: Value,
}

impl Attribute {
    /// Whether it may hold offsets into the code that nothing here can move.
    pub fn may_name_code(&self) -> bool {
        matches!((&self.value, by_code(self.code)), (Value::Words(_), None | Some((_, Form::Marks(_)))))
    }
}

/// What an attribute says about one instruction.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mark {
    /// The instruction's own address.
    pub address: u64,
    /// The attribute.
    pub code: u8,
    /// The other words of its entry.
    pub values: Vec<u32>,
    /// Where an indirect branch may go.
    pub targets: Vec<Place>,
}

/// The format, the code, the 16-bit value and the words of each record. `None` stands for one that is cut short.
pub(crate) fn records(bytes: &[u8]) -> impl Iterator<Item = Option<(u8, u8, u16, &[[u8; 4]])>> {
    let mut rest = bytes.as_chunks::<4>().0;
    std::iter::from_fn(move || {
        let &[format, code, low, high] = rest.split_off_first()?;
        let short = u16::from_le_bytes([low, high]);
        let words = rest.split_off(..if format == 4 { usize::from(short / 4) } else { 0 });
        Some(words.map(|words| (format, code, short, words)))
    })
}

/// The records in `bytes`, unless they are not all whole and of known formats. `symbol` names the word at an index of a record.
pub(crate) fn parse(bytes: &[u8], symbol: impl Fn(u8, usize, u32) -> Option<Name>) -> Option<Vec<Attribute>> {
    let attribute = |record: Option<(u8, u8, u16, &[[u8; 4]])>| {
        let (format, code, short, words) = record?;
        let word = |(index, bytes): (usize, &[u8; 4])| {
            let number = u32::from_le_bytes(*bytes);
            symbol(code, index, number).map_or(Word::Number(number), Word::Symbol)
        };
        let value = match format {
            1 => Value::Flag(short),
            2 => Value::Byte(short),
            3 => Value::Short(short),
            4 if short % 4 == 0 => Value::Words(words.iter().enumerate().map(word).collect()),
            _ => return None,
        };
        Some(Attribute { code, value })
    };
    bytes.len().is_multiple_of(4).then(|| records(bytes).map(attribute).collect())?
}

pub(crate) fn to_bytes(
    section: &str,
    attributes: &[Attribute],
    index: impl Fn(&str) -> Result<u32, WriteError>,
) -> Result<Vec<u8>, WriteError> {
    let mut bytes = Vec::new();
    for Attribute { code, value } in attributes {
        let (format, short, words) = match value {
            Value::Flag(short) => (1, *short, &[][..]),
            Value::Byte(short) => (2, *short, &[][..]),
            Value::Short(short) => (3, *short, &[][..]),
            Value::Words(words) => {
                let too_large = WriteError::TooLarge {
                    name: section.into(),
                    what: "the length of a list",
                    value: words.len() as u64,
                };
                (4, u16::try_from(words.len() * 4).or(Err(too_large))?, &words[..])
            }
        };
        bytes.extend([format, *code].into_iter().chain(short.to_le_bytes()));
        for word in words {
            bytes.extend(u32::to_le_bytes(match word {
                Word::Number(number) => *number,
                Word::Symbol(name) => index(name)?,
            }));
        }
    }
    Ok(bytes)
}

/// The records that list `marks`, which are all of one attribute.
pub(crate) fn mark_records(code: u8, marks: &[&Mark]) -> Vec<Attribute> {
    let entry = |mark: &&Mark| {
        let (address, values) = ([mark.address as u32], &mark.values[..]);
        let targets: Vec<u32> = mark.targets.iter().map(|place| place.0 as u32).collect();
        match code {
            code::COOP_GROUP => address.to_vec(),
            code::ANNOTATION => [values, &address].concat(),
            code::TARGETS => [&address, values, &[targets.len() as u32], &targets].concat(),
            _ => [&address, values].concat(),
        }
    };
    let has_masks = code == code::COOP_GROUP && marks.iter().any(|mark| !mark.values.is_empty());
    let masks = marks.iter().map(|mark| mark.values.first().copied().unwrap_or(u32::MAX));
    let masks = has_masks.then(|| Attribute { code: code::COOP_GROUP_MASKS, value: Value::numbers(masks) });
    masks
        .into_iter()
        .chain([Attribute { code, value: Value::numbers(marks.iter().flat_map(entry)) }])
        .collect()
}

/// The inverse of [`mark_records`], for a record whose entries have `extra` more words.
pub(crate) fn parse_marks(code: u8, extra: usize, mut words: &[u32], masks: &[u32]) -> Option<Vec<Mark>> {
    let mut marks = Vec::new();
    while !words.is_empty() {
        let mut entry = words.split_off(..if code == code::COOP_GROUP { 1 } else { 1 + extra })?.to_vec();
        let address = entry.remove(if code == code::ANNOTATION { extra } else { 0 }).into();
        entry.extend(masks.get(marks.len()).filter(|_| code == code::COOP_GROUP));
        let count = if code == code::TARGETS { *words.split_off_first()? } else { 0 };
        let targets = words.split_off(..count as usize)?.iter().map(|&target| Place(target.into())).collect();
        marks.push(Mark { address, code, values: entry, targets });
    }
    Some(marks)
}
