//! All of a `.cuasm` but its code. It is read as the cubin that it was before any edit, and then the new code is put in and all else follows that.

use cubin_write::attribute::code;
use cubin_write::convention::{has_bytes, names, section_type};
use cubin_write::{Function, Layout, Module, name_of};
use rustc_hash::FxHashMap;
use sass_encode::Arch;

use super::pattern::pattern;
use crate::diagnostic::{Outcome, Problem};
use crate::relocation::{QUAD, WORD};
use sass_ir::label_offset;

const SYMBOL_SIZE: usize = 24;
/// The relocations by which the driver puts the index of a texture or a surface into bank 0.
const TEXTURE_INDEX: u32 = 6;
const SURFACE_INDEX: u32 = 52;

/// A section as the text has it.
#[derive(Clone, Default)]
pub struct RawSection {
    pub name: String,
    pub name_offset: u64,
    pub kind: u64,
    pub flags: u64,
    pub link: u64,
    pub info: u64,
    pub align: u64,
    pub entry_size: u64,
    pub bytes: Vec<u8>,
    /// Its size, if it has no bytes in the file.
    pub space: u64,
}

impl RawSection {
    pub fn is_code(&self) -> bool {
        self.name.starts_with(names::CODE)
    }

    pub fn has_bytes(&self) -> bool {
        has_bytes(self.kind as u32)
    }
}

/// Data that names something.
pub struct Item {
    pub at: usize,
    pub size: usize,
    pub text: String,
    /// Whether a label stands for the instruction behind it, and not for the start of its group.
    pub is_instruction: bool,
}

/// Where a function's instructions were before an edit, by their address comments.
#[derive(Clone)]
pub struct PositionMap {
    arch: Arch,
    /// The old and the new index of each that was there, in order.
    kept: Vec<(usize, usize)>,
    length: usize,
}

impl PositionMap {
    /// If most lines have no comment that fits, nothing is known to have moved.
    pub fn new(arch: Arch, comments: Vec<Option<u64>>) -> Self {
        let is_address = |&address: &u64| {
            address < 16 * (2 * comments.len() as u64 + 4096)
                && arch.address(arch.index_at(address)) == address
        };
        let mut all: Vec<(usize, usize)> = comments
            .iter()
            .zip(0..)
            .filter_map(|(own, new)| Some((arch.index_at(own.filter(is_address)?), new)))
            .collect();
        all.sort_unstable();
        all.dedup_by_key(|pair| pair.0);
        let kept = if 2 * all.len() > comments.len() {
            all
        } else {
            (0..comments.len()).map(|index| (index, index)).collect()
        };
        Self { arch, kept, length: comments.len() }
    }

    fn old_length(&self) -> usize {
        self.kept.last().map_or(0, |last| last.0 + 1).next_multiple_of(if self.arch.is_grouped() {
            3
        } else {
            1
        })
    }

    pub fn old_index(&self, new: usize) -> Option<usize> {
        self.kept
            .get(new)
            .filter(|pair| pair.1 == new)
            .or_else(|| self.kept.iter().find(|pair| pair.1 == new))
            .map(|pair| pair.0)
    }

    /// The old offset of a label before the instruction with this index.
    pub fn old_place(&self, new: usize) -> u64 {
        self.arch.place(
            (new..self.length).take(256).find_map(|new| self.old_index(new)).unwrap_or(self.old_length()),
        )
    }

    fn new_index(&self, old: usize) -> Option<usize> {
        self.kept.binary_search_by_key(&old, |pair| pair.0).ok().map(|at| self.kept[at].1)
    }

    /// The index of the first of the lines that now stand where an old instruction started.
    fn new_start(&self, old: usize) -> usize {
        self.kept
            .partition_point(|pair| pair.0 < old)
            .checked_sub(1)
            .map_or(0, |before| self.kept[before].1 + 1)
    }
}

pub struct Shell {
    arch: Arch,
    /// The OS ABI and its version, the file's type, its version, its flags, and the index of the section names.
    header: [u64; 6],
    sections: Vec<(RawSection, PositionMap)>,
    symbols: FxHashMap<String, usize>,
}

fn little(value: u64, size: usize) -> impl Iterator<Item = u8> {
    value.to_le_bytes().into_iter().take(size)
}

impl Shell {
    /// `offset` gives a label's offset in its section.
    pub fn new(
        arch: Arch,
        header: [u64; 6],
        mut sections: Vec<(RawSection, PositionMap)>,
        offset: impl Fn(&str) -> Option<u64>,
    ) -> Self {
        sections.iter_mut().filter(|own| own.0.is_code()).for_each(|(raw, positions)| {
            raw.bytes = arch.pack(&vec![arch.padding(); positions.old_length()])
        });
        let sizes: Vec<(String, u64)> =
            sections.iter().map(|own| (own.0.name.clone(), own.0.bytes.len() as u64)).collect();
        let table = sections.iter().position(|own| own.0.kind == u64::from(section_type::SYMTAB));
        let strings = table
            .and_then(|table| sections.get(sections[table].0.link as usize))
            .map_or(Vec::new(), |own| own.0.bytes.clone());
        let mut symbols = FxHashMap::default();
        let entries =
            table.map_or(&mut [][..], |table| sections[table].0.bytes.as_chunks_mut::<SYMBOL_SIZE>().0);
        for (index, entry) in entries.iter_mut().enumerate() {
            let start = strings
                .get(u32::from_le_bytes([entry[0], entry[1], entry[2], entry[3]]) as usize..)
                .unwrap_or_default();
            let name = name_of(start.split(|&byte| byte == 0).next().unwrap_or_default());
            let home = sizes.get(usize::from(u16::from_le_bytes([entry[6], entry[7]])));
            // A function's symbol spans its whole section.
            if let Some((_, size)) = home.filter(|home| {
                home.0.strip_prefix(names::CODE) == Some(&name)
                    && offset(&name).is_none_or(|start| start == 0)
            }) {
                entry[16..].copy_from_slice(&size.to_le_bytes());
            }
            symbols.entry(name).or_insert(index);
        }
        Self { arch, header, sections, symbols }
    }

    /// Adds a relocation to a section's table. Returns what its place is to hold.
    fn relocate(
        &mut self,
        section: usize,
        at: usize,
        symbol: u64,
        kind: u32,
        addend: u64,
    ) -> Result<u64, String> {
        let table = |kind: u32| {
            self.sections.iter().position(|own| (own.0.kind, own.0.info) == (kind.into(), section as u64))
        };
        let with_addend =
            table(section_type::RELA).filter(|_| addend != 0 || table(section_type::REL).is_none());
        let table =
            with_addend.or(table(section_type::REL)).ok_or("its section has no table of relocations")?;
        let entry = [at as u64, symbol << 32 | u64::from(kind), addend];
        let words = &entry[..if with_addend.is_some() { 3 } else { 2 }];
        self.sections[table].0.bytes.extend(words.iter().flat_map(|word| word.to_le_bytes()));
        Ok(if with_addend.is_some() { 0 } else { addend })
    }

    /// Fills in an item of data that names something.
    pub fn fill_item(
        &mut self,
        section: usize,
        &Item { at, size, ref text, is_instruction }: &Item,
        offset: impl Fn(&str) -> Option<u64>,
    ) -> Result<(), String> {
        let label = |name: &str| offset(name).ok_or_else(|| format!("the label `{name}` is not defined"));
        let symbol = |name: &str| {
            self.symbols
                .get(name)
                .map(|&index| index as u64)
                .ok_or_else(|| format!("`{name}` is not in the symbol table"))
        };
        let number_or_label =
            |text: &str| sass_syntax::integer(text).map_or_else(|| label(text), |own| Ok(own as u64));
        let value = if let Some(found) = pattern!(r"^\(\s*([\w.$]+)\s*-\s*([\w.$]+)\s*\)$").captures(text) {
            label(&found[1])?.wrapping_sub(label(&found[2])?)
        } else if let Some(found) = pattern!(r"^index@\((.+)\)$").captures(text) {
            symbol(&found[1])?
        } else if let Some(found) = pattern!(r"^\(?\s*([\w.$]+)@srel(?:\s*\+\s*(\w+))?\s*\)?$").captures(text)
        {
            label(&found[1])?.wrapping_add(found.get(2).map_or(Ok(0), |own| number_or_label(own.as_str()))?)
        } else if let Some(found) =
            pattern!(r"^\[20@lo\(0x0\)=(fun@R_CUDA_SURF_HEADER_INDEX\()?([\w.$]+)\)?\]$").captures(text)
        {
            let kind = if found.get(1).is_some() { SURFACE_INDEX } else { TEXTURE_INDEX };
            self.relocate(section, at, symbol(&found[2])?, kind, 0)?
        } else {
            let found = pattern!(r"^(?:fun@)?\(?\s*([\w.$]+)\s*(?:\+\s*([\w.$]+)(@srel)?\s*)?\)?$")
                .captures(text)
                .filter(|_| size >= 4);
            let found =
                found.ok_or_else(|| format!("`{text}` is no number, label or symbol that fits here"))?;
            let addend = found.get(2).map_or(Ok(0), |own| number_or_label(own.as_str()))?;
            self.relocate(section, at, symbol(&found[1])?, if size == 4 { WORD } else { QUAD }, addend)?
        };
        let value = if is_instruction { self.arch.address(self.arch.index_at(value)) } else { value };
        if size < 8 && value >> (8 * size) != 0 {
            return Err(format!("`{text}` is {value:#x}, which does not fit here"));
        }
        self.sections[section].0.bytes.splice(at..at + size, little(value, size));
        Ok(())
    }

    fn old_cubin(&self) -> Vec<u8> {
        let [os, abi, kind, version, flags, strings] = self.header;
        let (mut contents, mut headers) = (Vec::new(), Vec::new());
        for (raw, _) in &self.sections {
            let size = raw.space.saturating_add(raw.bytes.len() as u64);
            let fields = [
                (raw.name_offset, 4),
                (raw.kind, 4),
                (raw.flags, 8),
                (0, 8),
                (64 + contents.len() as u64, 8),
                (size, 8),
                (raw.link, 4),
                (raw.info, 4),
                (raw.align, 8),
                (raw.entry_size, 8),
            ];
            headers.extend(fields.into_iter().flat_map(|(value, size)| little(value, size)));
            contents.extend(&raw.bytes);
        }
        let start = u64::from_le_bytes(*b"\x7fELF\x02\x01\x01\0");
        let (table, count) = (64 + contents.len() as u64, self.sections.len() as u64);
        let fields = [
            (start, 7),
            (os, 1),
            (abi, 8),
            (kind, 2),
            (190, 2),
            (version, 4),
            (0, 8),
            (0, 8),
            (table, 8),
            (flags, 4),
            (64, 2),
            (56, 2),
            (0, 2),
            (64, 2),
            (count, 2),
            (strings, 2),
        ];
        fields
            .into_iter()
            .flat_map(|(value, size)| little(value, size))
            .chain(contents)
            .chain(headers)
            .collect()
    }

    /// Rewrites the jump tables, whose entries are the old targets of a branch.
    fn follow_tables(&self, module: &mut Module, at: usize, positions: &PositionMap) {
        let function = &module.functions[at];
        let Some(bank) = module
            .sections
            .iter_mut()
            .find(|own| own.name.strip_prefix(names::TABLES) == Some(&function.name))
        else {
            return;
        };
        let old: Vec<u64> =
            bank.bytes.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word).into()).collect();
        for targets in function.marks.iter().map(|mark| &mark.targets).filter(|targets| !targets.is_empty()) {
            let start = old
                .windows(targets.len())
                .position(|table| table.iter().eq(targets.iter().map(|place| &place.0)));
            for entry in start.into_iter().flat_map(|start| start..start + targets.len()) {
                let new = self.arch.place(positions.new_start(self.arch.index_at(old[entry])));
                bank.bytes.splice(4 * entry..4 * entry + 4, little(new, 4));
            }
        }
    }

    fn put_code(&self, old: &mut Function, new: &Function, positions: &PositionMap) {
        let arch = self.arch;
        let is_derived = |own: u8| {
            own == code::EXIT || (own != code::TARGETS && new.marks.iter().any(|mark| mark.code == own))
        };
        let mut stated = std::mem::take(&mut old.marks);
        stated.retain_mut(|mark| {
            positions
                .new_index(arch.index_at(mark.address))
                .map(|index| mark.address = arch.address(index))
                .is_some()
        });
        for mark in &new.marks {
            // A label tells only which list it is in, so the file's own entry has more, and shows how long one is.
            let alike = || stated.iter().filter(|own| own.code == mark.code);
            let mut mark = alike().find(|own| own.address == mark.address).unwrap_or(mark).clone();
            mark.values.truncate(alike().next().map_or(usize::MAX, |own| own.values.len()));
            old.marks.extend(is_derived(mark.code).then_some(mark));
        }
        old.marks.extend(stated.into_iter().filter(|mark| !is_derived(mark.code)));
        old.marks.sort_by_key(|mark| mark.address);
        (old.code, old.relocations, old.barriers) =
            (new.code.clone(), new.relocations.clone(), old.barriers.max(new.barriers));
        old.resources.registers = new.resources.registers;
    }

    /// The whole module, with the functions of `code`.
    pub fn filled(&self, code: &Module) -> Outcome<Module> {
        let unreadable = |error: cubin_write::ReadError| {
            Problem::new(None, format!("its sections make no sound cubin: {error}"))
        };
        let mut module = cubin_write::read(&self.old_cubin()).map_err(unreadable)?.0;
        // The text gives the order of everything, and leaves the offsets to the assembler.
        module.layout = module.layout.map(|own| Layout {
            gaps: Vec::new(),
            segments: None,
            overrides: Vec::new(),
            ..own
        });
        let mut moved = FxHashMap::default();
        for (new, (_, positions)) in
            code.functions.iter().zip(self.sections.iter().filter(|own| own.0.is_code()))
        {
            let at = module.functions.iter().position(|own| own.name == new.name);
            let at = at.ok_or_else(|| {
                Problem::new(None, format!("the symbol table has no function `{}`", new.name))
            })?;
            self.follow_tables(&mut module, at, positions);
            moved.insert(&*new.name, (at, new, positions));
        }
        module.visit_places(|function, place, address_kind| {
            if let Some((_, new, positions)) = moved.get(function) {
                let old = self.arch.index_at(place.0);
                let address_kind = if place.0 == self.arch.address(old) {
                    address_kind
                } else {
                    cubin_write::AddressKind::Branch
                };
                place.0 = if old >= positions.old_length() {
                    new.code.len() as u64
                } else {
                    label_offset(self.arch, positions.new_start(old), address_kind)
                };
            }
        });
        moved
            .into_values()
            .for_each(|(at, new, positions)| self.put_code(&mut module.functions[at], new, positions));
        Ok(module)
    }
}
