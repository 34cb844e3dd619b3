//! CuAssembler's `.cuasm`: a whole ELF file as directives. Its code becomes native text, and the rest a [`Shell`].

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use sass_encode::Arch;
use sass_syntax::{Origin, integer, push_name};

use super::lines::{Fault, Line, Translation, try_replace};
use super::notation::{Notation, native};
use super::pattern::pattern;
use super::shell::{Item, PositionMap, RawSection, Shell};

const ADVICE: &[(&str, &str)] = &[
    (
        r"write `\.registers (\d+)`(, or leave that line out.*)?",
        r#"write `.sectioninfo @"SHI_REGISTERS=$1"`"#,
    ),
    (r"`L(\.\w+`)", "`$1"),
];

const MOST_BYTES: usize = 64 << 20;
/// The lists that a label `.CUASM_OFFSET_LABEL.kernel.NAME.#` can put an instruction in, with their annotations.
const LISTS: [(&str, &str); 6] = [
    ("EIATTR_EXIT_INSTR_OFFSETS", ""),
    ("EIATTR_COOP_GROUP_INSTR_OFFSETS", " .coop_group(-1)"),
    ("EIATTR_INT_WARP_WIDE_INSTR_OFFSETS", " .warp_wide"),
    ("EIATTR_S2RCTAID_INSTR_OFFSETS", " .reads_ctaid"),
    ("EIATTR_ATOM_SYS_INSTR_OFFSETS", " .atom_sys"),
    ("EIATTR_SYSCALL_OFFSETS", " .syscall"),
];
const SECTION_TYPES: [&str; 10] =
    ["NULL", "PROGBITS", "SYMTAB", "STRTAB", "RELA", "HASH", "DYNAMIC", "NOTE", "NOBITS", "REL"];

struct Instruction {
    control: String,
    text: String,
    /// The digits of its address comment.
    comment: Option<u64>,
    labels: Vec<String>,
    /// The comments above it, and last the one beside it.
    remarks: Vec<String>,
    origin: Origin,
}

#[derive(Default)]
struct Section {
    raw: RawSection,
    origin: Origin,
    code: Vec<Instruction>,
    /// The labels after the last instruction so far.
    loose_labels: Vec<String>,
    loose_remarks: Vec<String>,
    registers: Option<u64>,
    later: Vec<(Item, Origin)>,
}

#[derive(Default)]
struct Reader {
    header: FxHashMap<String, u64>,
    sections: Vec<Section>,
    /// Each label's section, and its offset in data or its instruction's index.
    labels: FxHashMap<String, (usize, usize)>,
    bytes: usize,
}

fn number(text: &str) -> Result<u64, String> {
    let named = [("ET_REL", 1), ("ET_EXEC", 2), ("EM_CUDA", 190)]
        .into_iter()
        .find(|row| row.0 == text)
        .map(|row| row.1);
    let kind = SECTION_TYPES
        .iter()
        .position(|name| text.strip_prefix("SHT_") == Some(name))
        .map(|index| index as u64);
    named
        .or(kind)
        .or(integer(text).and_then(|own| own.try_into().ok()))
        .ok_or_else(|| format!("expected a number, and found `{text}`"))
}

/// The native control code and the text of a line of code. Older files have reuse flags first, which operands repeat.
fn instruction(text: &str) -> Option<Result<(String, &str), String>> {
    let found = pattern!(r"(?i)^\[(?:[-R]{4}:)?B([^:]*):R([^:]*):W([^:]*):([-Y]):S([^\]]*)\]\s*(?:/\*.*?\*/\s*)?\{?(.*?)[\s;]*$").captures(text)?;
    let part = |index| found.get(index).map_or("", |own| own.as_str());
    let text =
        part(6).strip_suffix('}').filter(|rest| !rest.contains('{') || rest.contains('}')).unwrap_or(part(6));
    Some(
        Notation::Bracketed
            .read([1, 2, 3, 4, 5].map(part))
            .map(|control| (native(control), text.trim_end_matches([' ', '\t', ';']))),
    )
}

/// What a line says, and its comment for people.
fn without_notes(line: &str) -> (Cow<'_, str>, &str) {
    let (text, remark) = line.split_at(line.find("//").unwrap_or(line.len()));
    (pattern!(r"\(\*.*?\*\)").replace_all(text, ""), remark)
}

impl Reader {
    fn line(&mut self, Line { text, origin }: &Line) -> Result<(), String> {
        let (text, remark) = without_notes(text);
        let comment = pattern!(r"/\*([0-9a-f]{4,12})\*/")
            .captures(&text)
            .and_then(|found| u64::from_str_radix(&found[1], 16).ok());
        let text = pattern!(r"/\*.*?\*/").replace_all(&text, "");
        let (text, count) = (text.trim(), self.sections.len());
        let (name, rest) =
            text.split_once(char::is_whitespace).map_or((text, ""), |(name, rest)| (name, rest.trim()));
        if let Some(field) = name.strip_prefix(".__elf_") {
            return number(rest).map(|value| _ = self.header.insert(field.into(), value));
        } else if name == ".section" {
            let name = rest.split(',').next().unwrap_or_default().trim().trim_matches('"').into();
            self.sections.push(Section {
                raw: RawSection { name, ..RawSection::default() },
                origin: *origin,
                ..Section::default()
            });
            return Ok(());
        } else if text.is_empty() {
            let code = self
                .sections
                .last_mut()
                .filter(|own| own.raw.is_code() && !remark.is_empty() && !remark.starts_with("//---"));
            code.into_iter().for_each(|own| own.loose_remarks.push(remark.into()));
            return Ok(());
        } else if name.starts_with(".__segment") || [".headerflags", ".elftype"].contains(&name) {
            return Ok(());
        }
        let section = self.sections.last_mut().ok_or("expected a `.__elf_` directive or a `.section`")?;
        if let Some(label) = text.strip_suffix(':').filter(|label| pattern!(r"^[\w.$@#]+$").is_match(label)) {
            section.loose_labels.push(label.into());
            let place =
                (count - 1, if section.raw.is_code() { section.code.len() } else { section.raw.bytes.len() });
            return if self.labels.insert(label.into(), place).is_none() || label.ends_with('#') {
                Ok(())
            } else {
                Err(format!("the label `{label}` is defined twice"))
            };
        }
        if let Some(parts) = instruction(text) {
            let (control, text) = parts?;
            section.loose_remarks.push(remark.into());
            let (labels, remarks) =
                (std::mem::take(&mut section.loose_labels), std::mem::take(&mut section.loose_remarks));
            section.code.push(Instruction {
                control,
                text: text.into(),
                comment,
                labels,
                remarks,
                origin: *origin,
            });
            return if section.raw.is_code() {
                Ok(())
            } else {
                Err("this is code, and its section's name does not start with `.text.`".into())
            };
        }
        let (before, raw) = (section.raw.bytes.len(), &mut section.raw);
        match name {
            ".global" | ".weak" | ".type" | ".size" | ".other" | ".__section_addr" | ".__section_offset"
            | ".__section_size" => {}
            ".__section_name" => raw.name_offset = number(rest)?,
            ".__section_type" => raw.kind = number(rest)?,
            ".__section_flags" => raw.flags = number(rest)?,
            ".__section_link" => raw.link = number(rest)?,
            ".__section_info" => raw.info = number(rest)?,
            ".__section_entsize" | ".sectionentsize" => raw.entry_size = number(rest)?,
            ".sectioninfo" => {
                section.registers = pattern!(r"SHI_REGISTERS=(\d+)")
                    .captures(rest)
                    .map(|found| number(&found[1]))
                    .transpose()?
            }
            ".sectionflags" => {
                let count = pattern!(r"SHF_BARRIERS=(\d\d?)")
                    .captures(rest)
                    .map(|found| number(&found[1]))
                    .transpose()?;
                raw.flags = count.map_or(raw.flags, |count| raw.flags & !(0x7f << 20) | count << 20);
            }
            ".align" => {
                let align = Some(number(rest)?)
                    .filter(|align| align.count_ones() < 2 && *align <= 1 << 16)
                    .ok_or("an alignment is a power of two, up to 65536")?;
                raw.align = raw.align.max(if before == 0 && section.code.is_empty() { align } else { 0 });
                raw.bytes.resize(before.next_multiple_of(align.max(1) as usize), 0);
            }
            _ if raw.is_code() => return Err(
                "expected a label, or an instruction behind a control code such as `[B------:R-:W-:Y:S02]`"
                    .into(),
            ),
            ".zero" if !raw.has_bytes() => raw.space = raw.space.saturating_add(number(rest)?),
            ".zero" => raw.bytes.resize(
                before + number(rest)?.min((MOST_BYTES + 1 - self.bytes.min(MOST_BYTES)) as u64) as usize,
                0,
            ),
            ".byte" | ".short" | ".word" | ".dword" => {
                let size = 1
                    << [".byte", ".short", ".word", ".dword"].iter().take_while(|own| **own != name).count();
                for item in rest.split(',').map(str::trim) {
                    let value = integer(item).map_or(Ok(None), |value| {
                        (value >> (8 * size) == 0 || value >> (8 * size - 1) == -1)
                            .then_some(Some(value))
                            .ok_or(format!("{item} does not fit `{name}`"))
                    })?;
                    let at = raw.bytes.len();
                    if let Some((before, _)) =
                        section.later.last_mut().filter(|own| own.0.at + own.0.size == at)
                    {
                        // In a list of indirect branches, only the branch itself has halves behind it.
                        before.is_instruction = size == 2 && before.text.ends_with("@srel");
                    }
                    section.later.extend(
                        value
                            .is_none()
                            .then(|| (Item { at, size, text: item.into(), is_instruction: false }, *origin)),
                    );
                    raw.bytes.extend(&value.unwrap_or(0).to_le_bytes()[..size]);
                }
            }
            _ => return Err(format!("`{name}` is no directive of a `.cuasm`")),
        }
        self.bytes += section.raw.bytes.len() - before;
        if self.bytes > MOST_BYTES {
            Err(format!("with this, the file has more than {} MiB of data", MOST_BYTES >> 20))
        } else {
            Ok(())
        }
    }
}

/// A label of code as native text has it.
fn label(name: &str) -> String {
    format!("L{}", name.replace('@', "$a").replace('#', "$h"))
}

/// Appends a function's native text. Numbers that an edit may have made stale become labels.
fn emit_code(
    own: &mut Translation,
    arch: Arch,
    section: &Section,
    positions: &PositionMap,
    is_own: impl Fn(&str) -> bool,
) -> Result<(), Fault> {
    let mut function = String::new();
    push_name(&mut function, &section.raw.name[".text.".len()..]);
    own.emit(&format!(".kernel: {function}"), section.origin);
    section.registers.iter().for_each(|count| own.emit(&format!(".registers {count}"), section.origin));
    let mut texts: Vec<String> = section.code.iter().map(|line| line.text.clone()).collect();
    let is_call = |index: &usize| pattern!(r"(?i)\bCALL\.|\bLEPC\b").is_match(&section.code[*index].text);
    for (index, old) in
        (0..texts.len()).filter(is_call).filter_map(|index| Some((index, positions.old_index(index)?)))
    {
        let (old, new) =
            if section.code[index].text.contains("LEPC") { (old, index) } else { (old + 1, index + 1) };
        let holds = |&at: &usize| {
            let found = pattern!(r"(?i)\bMOV\b[^\[]*,\s*(0x[0-9a-f]+)$").captures(&texts[at]);
            found.is_some_and(|found| integer(&found[1]) == Some(arch.address(old).into()))
        };
        if let Some(at) =
            (index.saturating_sub(64)..index).rev().chain(index..texts.len().min(index + 64)).find(holds)
        {
            texts[at] = format!("{} `(L${new})", &texts[at][..=texts[at].rfind(',').unwrap_or(0)]);
        }
    }
    for (index, (line, text)) in section.code.iter().zip(texts).enumerate() {
        let mut annotations = String::new();
        for name in &line.labels {
            match name
                .strip_prefix(".CUASM_OFFSET_LABEL.")
                .map(|rest| LISTS.iter().find(|row| rest.contains(row.0)))
            {
                Some(row) => {
                    annotations +=
                        row.ok_or((line.origin, format!("the list that `{name}` names is not known")))?.1
                }
                None => own.emit(&format!("{}:", label(name)), line.origin),
            }
        }
        let named = try_replace(pattern!(r"([(+]\s*)([A-Za-z_.$][\w.$#]*)(@srel)?"), &text, |found| {
            let is_function = found[2] == section.raw.name[".text.".len()..];
            Ok::<_, Fault>(if is_own(&found[2]) && !is_function {
                format!("{}{}", &found[1], label(&found[2]))
            } else {
                found[0].into()
            })
        })?;
        // A jump table's entries count from the start of the code.
        let named = pattern!(r"(?i)\b(BRXU?\s+\w+)\s+-0x[0-9a-f]+$")
            .replace(&named, |found: &regex_lite::Captures| format!("{} `({function})", &found[1]));
        let (beside, above) = line.remarks.split_last().map_or(("", &[][..]), |(last, rest)| (last, rest));
        above.iter().for_each(|remark| own.emit(remark, line.origin));
        own.emit(
            &format!("L${index}: {} {}{annotations}; {beside}", line.control, named.trim()),
            line.origin,
        );
    }
    section.loose_labels.iter().for_each(|name| own.emit(&format!("{}:", label(name)), section.origin));
    own.emit(&format!("L${}:", section.code.len()), section.origin);
    Ok(())
}

/// Lines of code and labels, with no file around them.
fn bare_lines(own: &mut Translation, lines: &[Line]) {
    for line in lines {
        let (text, remark) = without_notes(&line.text);
        match instruction(text.trim()).map(|outcome| own.note(outcome.map_err(|cause| (line.origin, cause))))
        {
            Some(Some((control, text))) => own.emit(&format!("{control} {text}; {remark}"), line.origin),
            Some(None) => {}
            None => own.emit(&line.text, line.origin),
        }
    }
}

pub fn translate(own: &mut Translation) -> Result<(), Fault> {
    (own.conventions.notation, own.conventions.advice) = (Some(Notation::Bracketed), ADVICE);
    let (mut reader, lines) = (Reader::default(), own.read(0)?);
    if !lines.iter().any(|line| pattern!(r"^\s*\.(__|section\b)").is_match(&line.text)) {
        bare_lines(own, &lines);
        return Ok(());
    }
    for line in lines {
        own.note(reader.line(&line).map_err(|cause| (line.origin, cause)));
    }
    let field = |name: &str| {
        reader
            .header
            .get(name)
            .copied()
            .ok_or((Origin::default(), format!("a `.cuasm` needs `.__elf_{name}`")))
    };
    let sm = if field("ident_abiversion")? < 8 { field("flags")? } else { field("flags")? >> 8 } & 0xff;
    let arch: Arch = format!("sm_{sm}")
        .parse()
        .map_err(|error: sass_encode::UnknownArch| (Origin::default(), error.to_string()))?;
    own.emit(&format!(".{arch}"), Origin::default());
    let positions: Vec<PositionMap> = reader
        .sections
        .iter()
        .map(|section| PositionMap::new(arch, section.code.iter().map(|line| line.comment).collect()))
        .collect();
    for (index, section) in reader.sections.iter().enumerate().filter(|(_, section)| section.raw.is_code()) {
        emit_code(own, arch, section, &positions[index], |name| {
            reader.labels.get(name).is_some_and(|place| place.0 == index)
        })?;
    }
    let header = [
        field("ident_osabi")?,
        field("ident_abiversion")?,
        field("type")?,
        field("version")?,
        field("flags")?,
        field("shstrndx")?,
    ];
    let offset = |name: &str| {
        let &(section, at) = reader.labels.get(name)?;
        Some(if reader.sections[section].raw.is_code() {
            positions[section].old_place(at)
        } else {
            at as u64
        })
    };
    let mut shell = Shell::new(
        arch,
        header,
        reader.sections.iter().map(|section| section.raw.clone()).zip(positions.iter().cloned()).collect(),
        offset,
    );
    for (index, section) in reader.sections.iter().enumerate() {
        for (item, origin) in &section.later {
            own.note(shell.fill_item(index, item, offset).map_err(|cause| (*origin, cause)));
        }
    }
    own.conventions.shell = Some(shell);
    Ok(())
}
