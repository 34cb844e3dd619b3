//! Judges whether all that pointed into a cubin's code names the same thing once markers have been put in.
//!
//! It uses none of the product's code. It reads ELF with `object`, instructions with nvdisasm, and debug tables with cuobjdump.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use object::LittleEndian as Le;
use object::elf::{FileHeader64, SHT_SYMTAB};
use object::read::elf::{FileHeader, ProgramHeader, SectionHeader, Sym};
use sass_isa::Layout;

use crate::nvdisasm::{self, address, mnemonic};

/// The immediate of the `MOV` that marks an inserted line.
pub const MARK: u32 = 0x5a55_a5c3;

/// How many of each kind of thing were found to have moved.
pub type Counts = BTreeMap<&'static str, usize>;

struct Section<'a> {
    name: String,
    info: usize,
    data: &'a [u8],
}

struct File<'a> {
    sections: Vec<Section<'a>>,
    /// Each symbol's name, section, value and size.
    symbols: Vec<(&'a [u8], usize, u64, u64)>,
    /// The sections with bytes that each program header covers.
    segments: Vec<Vec<String>>,
}

fn parse(cubin: &[u8]) -> Result<File<'_>> {
    let header = FileHeader64::<Le>::parse(cubin)?;
    let table = header.sections(Le, cubin)?;
    let name = |section| anyhow::Ok(String::from_utf8_lossy(table.section_name(Le, section)?).into_owned());
    let own = || table.iter().filter(|section| name(section).is_ok_and(|name| !name.contains("merc")));
    let sections = own().map(|section| {
        Ok(Section {
            name: name(section)?,
            info: section.sh_info(Le) as usize,
            data: section.data(Le, cubin).unwrap_or_default(),
        })
    });
    let symbols = table.symbols(Le, cubin, SHT_SYMTAB)?;
    let symbol = |symbol| {
        Ok((
            symbols.symbol_name(Le, symbol)?,
            usize::from(symbol.st_shndx(Le).0),
            symbol.st_value(Le),
            symbol.st_size(Le),
        ))
    };
    let covered = |segment: &object::elf::ProgramHeader64<Le>| {
        let (start, size) = segment.file_range(Le);
        own()
            .filter(|section| {
                section
                    .file_range(Le)
                    .is_some_and(|(at, length)| length > 0 && at >= start && at + length <= start + size)
            })
            .map(name)
            .collect()
    };
    Ok(File {
        sections: sections.collect::<Result<_>>()?,
        symbols: symbols.iter().map(symbol).collect::<Result<_>>()?,
        segments: header.program_headers(Le, cubin)?.iter().map(covered).collect::<Result<_>>()?,
    })
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word)).collect()
}

/// One function before and after.
struct Code {
    layout: Layout,
    old: Vec<String>,
    new: Vec<String>,
    /// For each old instruction, its new index, and that of the first of the markers before it.
    indices: Vec<(usize, usize)>,
    sizes: [u64; 2],
}

impl Code {
    fn index(&self, offset: u64) -> usize {
        (if self.layout == Layout::Maxwell {
            offset / 32 * 3 + (offset % 32 / 8).saturating_sub(1)
        } else {
            offset / 16
        }) as usize
    }

    fn start(&self, index: usize) -> u64 {
        address(self.layout, index)
            - if self.layout == Layout::Maxwell && index.is_multiple_of(3) { 8 } else { 0 }
    }

    /// Where an offset that names an instruction should be.
    fn instruction(&self, offset: u64) -> u64 {
        address(self.layout, self.indices[self.index(offset)].0) + offset
            - address(self.layout, self.index(offset))
    }

    /// Where one that names a place should be.
    fn place(&self, offset: u64) -> u64 {
        match self.indices.get(self.index(offset)) {
            Some(&(_, first)) => self.start(first) + offset - self.start(self.index(offset)),
            None => self.sizes[1] + offset - self.sizes[0],
        }
    }
}

/// A line without its last number, and that number.
fn last_number(text: &str) -> (&str, Option<i64>) {
    let Some(at) = text.rfind("0x") else { return (text, None) };
    let digits = text[at + 2..].split(|c: char| !c.is_ascii_hexdigit()).next().unwrap_or_default();
    let number = i64::from_str_radix(digits, 16)
        .ok()
        .map(|number| if text[..at].ends_with('-') { -number } else { number });
    (text[..at].trim_end_matches('-'), number)
}

struct Judge<'a> {
    old: File<'a>,
    new: File<'a>,
    /// By the index of their section.
    code: BTreeMap<usize, Code>,
    counts: &'a mut Counts,
}

impl Judge<'_> {
    fn expect(counts: &mut Counts, what: &'static str, old: u64, wanted: u64, new: u64) -> Result<()> {
        ensure!(new == wanted, "a {what} was {old:#x}, should be {wanted:#x}, and is {new:#x}");
        *counts.entry(what).or_default() += usize::from(old != new);
        Ok(())
    }

    /// The moves that hold a return address or the address of a `LEPC`, with what each should hold.
    fn bare_offsets(&self, section: usize, code: &Code) -> BTreeMap<usize, (&'static str, u64)> {
        let mut found = BTreeMap::new();
        let moves = |before: usize, number: u64| {
            let holds = move |&index: &usize| {
                code.old[index].contains("MOV")
                    && !code.old[index].contains('[')
                    && last_number(&code.old[index]).1 == Some(number as i64)
            };
            (before.saturating_sub(200)..before).rev().find(holds)
        };
        for (index, text) in code.old.iter().enumerate().filter(|(_, text)| mnemonic(text) == "CALL") {
            let (after, target) = (code.start(index + 1), last_number(text).1);
            let is_function = self
                .old
                .symbols
                .iter()
                .any(|symbol| symbol.1 == section && Some(symbol.2 as i64) == target && symbol.3 > 0);
            let counter = (0..index)
                .rev()
                .take_while(|&at| mnemonic(&code.old[at]) != "CALL")
                .find(|&at| mnemonic(&code.old[at]) == "LEPC" && !code.old[at].contains(','));
            if text.contains(".REL") && is_function {
                found.extend(moves(index, after).map(|at| (at, ("return address", code.place(after)))));
            } else if let Some(counter) = counter.map(|counter| code.start(counter)) {
                found.extend(moves(index, after).map(|at| (at, ("LEPC pair", code.place(after)))));
                found.extend(moves(index, counter).map(|at| (at, ("LEPC pair", code.instruction(counter)))));
            }
        }
        let subroutines = self.pointed_to(section, code);
        for (index, text) in code
            .old
            .iter()
            .enumerate()
            .filter(|(_, text)| !text.contains('[') && (text.contains("MOV") || text.contains("SEL")))
        {
            if let Some(number) =
                last_number(text).1.map(|own| own as u64).filter(|own| subroutines.contains(own))
            {
                found.entry(index).or_insert(("function pointer", code.place(number)));
            }
        }
        found
    }

    /// The offsets of the subroutines that no call names.
    fn pointed_to(&self, section: usize, code: &Code) -> Vec<u64> {
        let is_called = |start: u64| {
            code.old
                .iter()
                .any(|text| mnemonic(text).starts_with("CAL") && last_number(text).1 == Some(start as i64))
        };
        let starts =
            self.old.symbols.iter().filter(|own| own.1 == section && own.2 > 0 && own.3 > 0).map(|own| own.2);
        starts.filter(|&start| !is_called(start)).collect()
    }

    fn pointer_tables(&mut self, index: usize) -> Result<()> {
        let [old, new] = [&self.old, &self.new].map(|file| words(file.sections[index].data));
        for (&section, code) in &self.code {
            let subroutines = self.pointed_to(section, code);
            for (&old, &new) in old.iter().zip(&new).filter(|own| subroutines.contains(&u64::from(*own.0))) {
                Self::expect(
                    self.counts,
                    "function pointer",
                    old.into(),
                    code.place(old.into()),
                    new.into(),
                )?;
            }
        }
        Ok(())
    }

    fn instructions(&mut self) -> Result<()> {
        for (&section, code) in &self.code {
            let bare = self.bare_offsets(section, code);
            for (index, (text, &(new_index, _))) in
                code.old.iter().zip(&code.indices).enumerate().filter(|(_, (text, _))| *text != "NOP")
            {
                let ((head, old), (new_head, new)) = (last_number(text), last_number(&code.new[new_index]));
                let next = |index| address(code.layout, index) as i64 + i64::from(code.layout.size());
                let (what, wanted) = match (old, mnemonic(text)) {
                    (Some(old), "BRX" | "BRXU") => ("BRX base", old + next(index) - next(new_index)),
                    (Some(old), _) if nvdisasm::has_target(text) => ("branch", code.place(old as u64) as i64),
                    _ => bare
                        .get(&index)
                        .map_or(("operand", old.unwrap_or(0)), |&(what, wanted)| (what, wanted as i64)),
                };
                ensure!(
                    head == new_head && (what != "operand" || *text == code.new[new_index]),
                    "`{text}` has become `{}`",
                    code.new[new_index]
                );
                Self::expect(
                    self.counts,
                    what,
                    old.unwrap_or(0) as u64,
                    wanted as u64,
                    new.unwrap_or(0) as u64,
                )
                .with_context(|| text.clone())?;
            }
            let padding = |lines: &[String]| lines.iter().rev().take_while(|text| *text == "NOP").count();
            let unit = if code.layout == Layout::Maxwell { 64 } else { 128 };
            ensure!(
                code.sizes[1] % unit == 0 && padding(&code.new) >= padding(&code.old) / 8 * 8,
                "the padding is wrong"
            );
            *self.counts.entry("padding").or_default() += 1;
        }
        Ok(())
    }

    fn symbols(&mut self) -> Result<()> {
        ensure!(
            self.old.symbols.len() == self.new.symbols.len() && self.old.segments == self.new.segments,
            "the symbols or the program headers differ"
        );
        for (&(name, section, value, size), new) in self.old.symbols.iter().zip(&self.new.symbols) {
            let (start, end) = self
                .code
                .get(&section)
                .map_or((value, value + size), |code| (code.place(value), code.place(value + size)));
            ensure!((name, section) == (new.0, new.1), "a symbol has another name or section");
            Self::expect(self.counts, "symbol's value", value, start, new.2)?;
            Self::expect(self.counts, "symbol's size", size, end - start, new.3)?;
        }
        Ok(())
    }

    fn relocations(&mut self, index: usize, size: usize) -> Result<()> {
        let (old, new) = (&self.old.sections[index], &self.new.sections[index]);
        ensure!(old.data.len() == new.data.len(), "it has other relocations");
        let number = |bytes: &[u8], at: u64| {
            bytes
                .get(at as usize..)
                .and_then(|rest| rest.first_chunk())
                .map_or(0, |word| u64::from_le_bytes(*word))
        };
        for (before, after) in old.data.chunks(size).zip(new.data.chunks(size)) {
            let (offset, new_offset, owner) =
                (number(before, 0), number(after, 0), &self.old.sections[old.info]);
            ensure!(number(before, 8) == number(after, 8), "a relocation has another type or symbol");
            if !owner.name.contains("debug_line") {
                Self::expect(
                    self.counts,
                    "relocation",
                    offset,
                    self.code.get(&old.info).map_or(offset, |code| code.instruction(offset)),
                    new_offset,
                )?;
            }
            let symbol = self.old.symbols[(number(before, 8) >> 32) as usize];
            let in_place = size == 16 && !self.code.contains_key(&old.info) && number(before, 8) as u32 == 2;
            let (addend, new_addend) = if in_place {
                (number(owner.data, offset), number(self.new.sections[old.info].data, new_offset))
            } else {
                (number(before, 16), number(after, 16))
            };
            let wanted = self
                .code
                .get(&symbol.1)
                .map_or(addend, |code| code.place(symbol.2 + addend) - code.place(symbol.2));
            Self::expect(self.counts, "addend", addend, wanted, new_addend)?;
        }
        Ok(())
    }

    fn attributes(&mut self, index: usize) -> Result<()> {
        let (old, new) = (&self.old.sections[index], &self.new.sections[index]);
        let (Some(code), before, after) = (self.code.get(&old.info), words(old.data), words(new.data)) else {
            return Ok(());
        };
        let bank = self
            .old
            .sections
            .iter()
            .position(|section| section.name == old.name.replace(".nv.info.", ".nv.constant2."));
        let [table, new_table] = [&self.old, &self.new]
            .map(|file| bank.map_or(Vec::new(), |bank| words(file.sections[bank].data)));
        let (mut wanted, mut wanted_table, mut at) = (before.clone(), table.clone(), 0);
        while let Some(&head) = before.get(at) {
            let (kind, mut entry) = ((head >> 8) as u8, at + 1);
            at += 1 + if head as u8 == 4 { head as usize >> 18 } else { 0 };
            while entry < at {
                let (field, stride) = match kind {
                    0x1c | 0x1d | 0x27 | 0x28 | 0x31 | 0x46 | 0x65 => (0, 1),
                    0x2e | 0x44 => (0, 2),
                    0x55 => (1, 2),
                    0x40 => (0, 3),
                    0x39 => (0, 4),
                    0x34 => (0, 3 + before[entry + 2] as usize),
                    _ => break,
                };
                wanted[entry + field] = code.instruction(before[entry + field].into()) as u32;
                let targets = if kind == 0x34 { entry + 3..entry + stride } else { 0..0 };
                targets.clone().for_each(|at| wanted[at] = code.place(before[at].into()) as u32);
                if mnemonic(&code.old[code.index(before[entry + field].into())]).starts_with("BRX")
                    && !targets.is_empty()
                {
                    // ptxas 11.8 lists zeros for the targets on sm_90. Its bank then holds nothing but tables.
                    let is_zeros = before[targets.clone()].iter().all(|&target| target == 0);
                    let start = table
                        .windows(targets.len())
                        .position(|window| *window == before[targets.clone()])
                        .filter(|_| !is_zeros);
                    ensure!(start.is_some() || is_zeros, "a jump table is not in its bank");
                    start
                        .map_or(0..table.len(), |start| start..start + targets.len())
                        .for_each(|at| wanted_table[at] = code.place(table[at].into()) as u32);
                }
                entry += stride;
            }
        }
        for (what, old, wanted, new) in [
            ("listed instruction", before, wanted, after),
            ("jump table's entry", table, wanted_table, new_table),
        ] {
            ensure!(old.len() == new.len(), "the section with each {what} has another size");
            (0..old.len()).try_for_each(|at| {
                Self::expect(self.counts, what, old[at].into(), wanted[at].into(), new[at].into())
            })?;
        }
        Ok(())
    }

    /// Each address in the frame, line and variable tables of cuobjdump's dump, with its function's section and what else its row says.
    fn debug_rows(file: &File, dump: &str) -> Result<Vec<(&'static str, usize, u64, String)>> {
        let (mut rows, mut starts, mut section, mut at, mut line) = (Vec::new(), Vec::new(), 0, 0u64, 1i64);
        let hex = |text: &str| u64::from_str_radix(text.trim().trim_start_matches("0x"), 16).ok();
        let mut table = "";
        for text in dump.lines().map(str::trim) {
            let after = |key: &str| text.split_once(key).map(|pair| pair.1);
            if let Some(name) = text.strip_prefix(".section").map(str::trim) {
                table = name;
                // Each sequence or frame starts at a relocated address.
                let own = file.sections.iter().filter(|own| {
                    own.name.strip_prefix(".rela").or(own.name.strip_prefix(".rel")) == Some(name)
                });
                let entries = own
                    .flat_map(|own| own.data.chunks(if own.name.starts_with(".rela") { 24 } else { 16 }))
                    .map(words);
                let bytes = file.sections.iter().find(|own| own.name == name).map_or(&[][..], |own| own.data);
                let is_start = |entry: &Vec<u32>| {
                    entry[2] == 2
                        && (name != ".debug_frame"
                            || (entry[0] % 8 == 4
                                && bytes
                                    .get((entry[0] as usize).wrapping_sub(20)..)
                                    .is_some_and(|rest| rest.starts_with(&[0xff; 4]))))
                };
                let start = |entry: Vec<u32>| {
                    (
                        entry[0],
                        file.symbols[entry[3] as usize],
                        entry.get(4).copied().unwrap_or_else(|| words(&bytes[entry[0] as usize..])[0]),
                    )
                };
                starts = entries.filter(is_start).map(start).collect();
                starts.sort_by_key(|start| std::cmp::Reverse(start.0));
            } else if table.contains("merc") {
                continue;
            } else if text.contains("set Address to") || text.starts_with("initial_location") {
                let (_, symbol, addend) = starts.pop().context("a start has no relocation")?;
                (section, at, line) = (symbol.1, symbol.2 + u64::from(addend), 1);
            } else if let Some(range) = after("address_range:").and_then(hex) {
                rows.push(("frame", section, at + range, String::new()));
            } else if let Some(delta) =
                after("DW_CFA_advance_loc4 delta").and_then(|delta| delta.trim().parse::<i64>().ok())
            {
                at = (at as u32).wrapping_add((delta as u32).wrapping_mul(4)).into();
                rows.push(("frame", section, at, String::new()));
            } else if table.contains("debug_line") {
                let by = |key: &str| {
                    after(key).and_then(|rest| rest.split(' ').next()?.parse::<i64>().ok()).unwrap_or(0)
                };
                (at, line) = (at + (by("PC by ") + by("Address by ")) as u64, line + by("Line by "));
                if text == "Copy" || text.starts_with("Special") || text.contains("End of Sequence") {
                    rows.push(("line table's row", section, at, line.to_string()));
                }
            }
        }
        let mut rest = file
            .sections
            .iter()
            .find(|own| own.name == ".nv_debug_info_reg_sass")
            .map_or(&[][..], |own| own.data);
        let mut take = |length: Option<usize>| {
            rest.split_off(..length.or(rest.iter().position(|&byte| byte == 0).map(|end| end + 1))?)
        };
        while let Some(name) = take(None) {
            let section = file
                .symbols
                .iter()
                .find(|symbol| *symbol.0 == name[..name.len() - 1])
                .context("no such function")?
                .1;
            for _ in 0..words(take(Some(4)).context("no count")?)[0] {
                let range = words(take(Some(4)).and(take(None)).and(take(Some(12))).context("no variable")?);
                rows.extend(
                    [1, 2].map(|end| ("variable's range", section, range[end].into(), range[0].to_string())),
                );
            }
        }
        Ok(rows)
    }
}

/// `dump` is what `cuobjdump -elf` prints for a cubin.
pub fn judge(
    arch: u16,
    old: &[u8],
    new: &[u8],
    dump: impl Fn(&[u8]) -> Result<String>,
    counts: &mut Counts,
) -> Result<()> {
    let (layout, cubins) = (Layout::of(arch), [old, new]);
    let (old, new) = (parse(old)?, parse(new)?);
    ensure!(
        old.sections.iter().map(|section| &section.name).eq(new.sections.iter().map(|section| &section.name)),
        "the sections differ"
    );
    let indices: Vec<usize> =
        (0..old.sections.len()).filter(|&index| old.sections[index].name.starts_with(".text.")).collect();
    let all: Vec<Vec<u128>> = indices
        .iter()
        .flat_map(|&index| [&old, &new].map(|file| nvdisasm::unpack(layout, file.sections[index].data)))
        .collect();
    let mut texts = nvdisasm::read_functions(arch, &all)?.into_iter();
    let mut code = BTreeMap::new();
    for index in indices {
        let (Some(before), Some(after)) = (texts.next(), texts.next()) else {
            bail!("nvdisasm has left a function out")
        };
        let kept: Vec<usize> = (0..after.len())
            .filter(|&at| !after[at].contains(&format!("{MARK:#x}")))
            .chain(after.len()..)
            .take(before.len())
            .collect();
        let indices = kept
            .iter()
            .enumerate()
            .map(|(at, &own)| (own, at.checked_sub(1).map_or(0, |earlier| kept[earlier] + 1)))
            .collect();
        let sizes = [&old, &new].map(|file| file.sections[index].data.len() as u64);
        code.insert(index, Code { layout, old: before, new: after, indices, sizes });
    }
    let (rows, new_rows) =
        (Judge::debug_rows(&old, &dump(cubins[0])?)?, Judge::debug_rows(&new, &dump(cubins[1])?)?);
    ensure!(rows.len() == new_rows.len(), "the debug tables have other rows");
    for ((what, section, offset, rest), after) in rows.into_iter().zip(new_rows) {
        ensure!((section, &rest) == (after.1, &after.3), "a {what} says something else");
        // Below sm_70 either address of a group's first instruction names it.
        let named = |code: &Code| {
            let (start, index) = (code.start(code.index(offset)), code.index(after.2));
            let wanted =
                if code.index(offset) < code.indices.len() && offset == address(layout, code.index(offset)) {
                    code.place(start)
                } else {
                    code.place(offset)
                };
            if wanted == code.start(index) && after.2 == address(layout, index) { after.2 } else { wanted }
        };
        Judge::expect(counts, what, offset, code.get(&section).map_or(offset, named), after.2)?;
    }
    let mut judge = Judge { old, new, code, counts };
    judge.instructions()?;
    judge.symbols()?;
    for index in 0..judge.old.sections.len() {
        let name = judge.old.sections[index].name.clone();
        match name.split('.').nth(1).unwrap_or_default() {
            "rel" => judge.relocations(index, 16),
            "rela" => judge.relocations(index, 24),
            _ if name == ".nv.global.init" => judge.pointer_tables(index),
            _ if name.starts_with(".nv.info.") => judge.attributes(index),
            _ => Ok(()),
        }
        .with_context(|| name)?;
    }
    Ok(())
}
