//! maxas's dialect: the code of one kernel, for sm_50 to sm_62.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use sass_encode::{Flow, Symbol};
use sass_syntax::{Origin, evaluate_plainly, push_name};

use super::code_line::{Code, Statement, label, mnemonic};
use super::lines::{Fault, Line, Translation, try_replace, uncommented};
use super::mapping::Names;
use super::notation::{Notation, native};
use super::pattern::pattern;
use super::rules::Rules;

static RULES: LazyLock<Rules> = LazyLock::new(|| Rules::new("maxas", include_str!("maxas.rules")));

const ADVICE: &[(&str, &str)] = &[
    (r"write `\.shared BYTES`.*", "write `# SharedSize: BYTES`"),
    (r"declare more, or end with `\.shared.*", "raise `# SharedSize:`"),
    (
        r"give each parameter a `\.param`.*",
        "list each parameter as in `# 0:0x140:8:0`, which gives its ordinal, address and size",
    ),
    (r"name a label, as in .*", "name a label, as in `BRA LOOP;`"),
    (r"a line such as `\.sm_86`", "a line such as `# Arch: sm_52`"),
];

/// All that a block may have on these architectures.
const MOST_SHARED: u32 = 48 << 10;

/// Each multiplication that is a macro, with its instructions. `$0` is the result, `$4` a spare register, and `$T` the types.
const MACROS: [(&str, usize, &[&str]); 3] = [
    ("LO", 5, &["XMAD.MRG $4, $1, $2.H1, RZ", "XMAD $0, $1, $2, $3", "XMAD.PSL.CBCC $0, $1.H1, $4.H1, $0"]),
    ("LO2", 4, &["XMAD$T $0, $1, $2, $3", "XMAD$T.PSL $0, $1.H1, $2, $0"]),
    ("LO2C", 4, &["XMAD$T $0, $1, $2, $3", "XMAD$T.PSL $0, $1, $2.H1, $0"]),
];

fn comments(lines: &[Line]) -> impl Iterator<Item = (&str, Origin)> {
    lines.iter().filter_map(|line| Some((line.text.trim().strip_prefix('#')?.trim(), line.origin)))
}

/// The word after `key` in a comment.
fn stated<'a>(lines: &'a [Line], key: &str) -> Option<(&'a str, Origin)> {
    comments(lines)
        .find_map(|(text, origin)| Some((text.strip_prefix(key)?.split_whitespace().next()?, origin)))
}

/// What the comments of an extracted file say about the kernel. Returns whether they give its shared memory.
fn header(own: &mut Translation, lines: &[Line]) -> bool {
    let given = own.options.kernel_name.as_deref();
    let (mut name, origin) =
        stated(lines, "Kernel:").unwrap_or((given.unwrap_or("kernel"), Origin::default()));
    // One source is often built into several kernels, with other constants for each.
    if let Some(patched) = given.filter(|&given| own.options.is_patch && given != name) {
        own.out
            .choices
            .push((origin, format!("this names another kernel than `{patched}`, which its code goes into")));
        name = patched;
    }
    let mut text = ".kernel: ".to_string();
    push_name(&mut text, &cubin_write::name_of(name.as_bytes()));
    own.emit(&text, origin);
    let shared = stated(lines, "SharedSize:");
    if let Some((size, origin)) = shared.filter(|own| own.0 != "0") {
        own.emit(&format!(".shared {size}"), origin);
    }
    for (found, origin) in comments(lines).filter_map(|(text, origin)| {
        Some((pattern!(r"^(\d+):(0x[0-9a-f]+):(\d+):\d+\b").captures(text)?, origin))
    }) {
        own.emit(
            &format!(".param {0}, param_{0}, c[0x0][{1}], {2}", &found[1], &found[2], &found[3]),
            origin,
        );
    }
    shared.is_some()
}

/// The lines with their files included, their comment blocks gone and their Perl run.
fn expanded(own: &mut Translation) -> Result<Vec<Line>, Fault> {
    let lines = own.read_with_includes(pattern!(r#"^\s*<INCLUDE\s+file="([^"]*)"\s*/?>"#))?;
    if let Some((arch, origin)) = stated(&lines, "Arch:").filter(|own| own.0.starts_with("sm_")) {
        own.emit(&format!(".{arch}"), origin);
    }
    let closing = |tag: &str| tag.trim().replace('<', "</");
    let mut lines = own.replace(lines, pattern!(r"^\s*<COMMENT>"), closing, |_, _, text, _| {
        Ok(text.lines().map(|line| format!("// {line}\n")).collect())
    })?;
    for _ in 0..if lines.iter().any(|line| line.text.contains("<CODE2")) { 3 } else { 1 } {
        lines =
            own.replace(lines, pattern!(r"^\s*<CODE\d*>"), closing, |own, _, code, at| own.perl(code, at.0))?;
    }
    // An address such as `[+16]` starts as Perl does.
    for line in &mut lines {
        line.text = pattern!(r"\[\+\s*(\d\w*(<[^>]*>)?\s*\])").replace_all(&line.text, "[$1").into();
    }
    own.replace(
        lines,
        pattern!(r"\[(\+|-\s|-$)"),
        |start| format!("{}]", &start[1..2]),
        |own, start, code, at| {
            own.perl(code, at.0).map(|value| if start == "[+" { value } else { String::new() })
        },
    )
}

/// `4x<2*3>` is 24. maxas takes `010` there for ten, where Perl would take it for eight.
fn with_products(own: &mut Translation, operands: &str, origin: Origin) -> Result<String, Fault> {
    try_replace(pattern!(r"\b(\d+)[xX]<([^>]*)>"), operands, |found| {
        let product = format!("{} * ({})", &found[1], &found[2]);
        let product = pattern!(r"\b0+(\d)").replace_all(&product, "$1");
        evaluate_plainly(&product).map_or_else(|| own.perl(&product, origin), |value| Ok(value.to_string()))
    })
}

/// A float's field is written as its bits: all of them, or the high 20.
fn with_float_bits(mnemonic: &str, operands: &str) -> String {
    let is_float = pattern!(r"^[FD](ADD|MUL|FMA|MNMX|SET|SETP|CMP)(32I)?$").is_match(mnemonic);
    let bits = |found: &regex_lite::Captures| {
        let value = u64::from_str_radix(&found[2], 16).ok().filter(|_| is_float).ok_or(())?;
        Ok::<_, ()>(match (mnemonic.ends_with("32I"), mnemonic.starts_with('D')) {
            (true, _) => format!("{}0f{value:08x}", &found[1]),
            (_, false) => format!("{}0f{value:05x}000", &found[1]),
            (_, true) => format!("{}0d{value:05x}00000000000", &found[1]),
        })
    };
    try_replace(pattern!(r"(,\s*)0x([0-9a-fA-F]+)\b"), operands, bits).unwrap_or_else(|()| operands.into())
}

/// The instructions that a line stands for.
fn without_macro(head: &str, operands: &str, is_scheduled: bool) -> Result<Vec<String>, String> {
    let found = pattern!(r"^XMAD((?:\.[SU]16)*)\.(LO2?C?)$").captures(head);
    let Some((types, (name, count, body))) =
        found.and_then(|found| Some((found.get(1)?.as_str(), MACROS.iter().find(|row| row.0 == &found[2])?)))
    else {
        return Ok(vec![format!("{head} {operands}")]);
    };
    let given: Vec<&str> = operands.split(',').map(str::trim).collect();
    if given.len() != *count || !is_scheduled || (*name == "LO" && !types.is_empty()) {
        return Err(format!("`XMAD.{name}` takes {count} operands, and stands in a `<SCHEDULE_BLOCK>`"));
    } else if given[0] == given[1] {
        return Err(format!("`XMAD.{name}` would overwrite its first factor before it has read all of it"));
    }
    let filled = |text: &&str| {
        let text = text.replace("$T", types);
        given.iter().enumerate().fold(text, |text, (index, own)| text.replace(&format!("${index}"), own))
    };
    Ok(body.iter().map(filled).collect())
}

/// The native lines so far. A branch still has its bare label.
#[derive(Default)]
struct Body<'a> {
    lines: Vec<(String, &'a Line)>,
    instructions: usize,
    /// The index of the instruction that each label stands before.
    labels: FxHashMap<&'a str, usize>,
    in_schedule_block: bool,
    /// Whether a `.schedule` is open. A jump ends one.
    is_scheduling: bool,
    /// In `<ORDERED>`, whether an instruction has come.
    ordered: Option<bool>,
    first_shared_access: Option<Origin>,
}

impl<'a> Body<'a> {
    fn schedule(&mut self, is_wanted: bool, line: &'a Line) {
        if std::mem::replace(&mut self.is_scheduling, is_wanted) != is_wanted {
            self.lines.push((if is_wanted { ".schedule" } else { ".end_schedule" }.into(), line));
        }
    }

    fn instruction(
        &mut self,
        own: &mut Translation,
        names: &[Names; 2],
        code: &Code,
        line: &'a Line,
    ) -> Result<(), Fault> {
        let placed = |cause| (line.origin, cause);
        let operands = pattern!(r"(?i)\.reuse\b").replace_all(code.operands, "");
        let operands = names[1].replace(&names[0].replace(&operands));
        own.spend(&operands, line.origin)?;
        let operands = with_float_bits(mnemonic(&code.head), &with_products(own, &operands, line.origin)?);
        let mut control = native(Notation::Hexadecimal.read(code.control).map_err(placed)?);
        if self.in_schedule_block {
            control.truncate(control.len() - usize::from(!line.text.contains("FORCE")));
            control.push('*');
        }
        let effects = Symbol::new(mnemonic(&code.head)).plain_effects();
        if pattern!(r"^(LDS|STS|ATOMS)\b").is_match(&code.head) {
            self.first_shared_access.get_or_insert(line.origin);
        }
        self.schedule(self.in_schedule_block && effects.flow == Flow::Next, line);
        for text in without_macro(&code.head, &operands, self.in_schedule_block).map_err(placed)? {
            let (head, operands) = text.split_once(' ').unwrap_or((&text, ""));
            let text = RULES.apply(own, 0, head, operands, line.origin);
            let follows = self.ordered.as_mut().is_some_and(|has_come| std::mem::replace(has_come, true));
            let annotation = if follows && self.is_scheduling { " .follows" } else { "" };
            self.lines.push((format!("{control} {}{text}{annotation};", code.guard), line));
            self.instructions += 1;
        }
        Ok(())
    }

    fn line(&mut self, own: &mut Translation, names: &[Names; 2], line: &'a Line) -> Result<(), Fault> {
        match uncommented(&line.text).trim() {
            "<SCHEDULE_BLOCK>" => self.in_schedule_block = true,
            "</SCHEDULE_BLOCK>" => {
                self.schedule(false, line);
                (self.in_schedule_block, self.ordered) = (false, None);
            }
            "<ORDERED>" => self.ordered = Some(false),
            "</ORDERED>" => self.ordered = None,
            _ => match Statement::parse(own, line)? {
                Statement::Blank => self.lines.push((String::new(), line)),
                Statement::Label(name) => {
                    self.schedule(false, line);
                    self.labels.insert(name, self.instructions);
                    self.lines.push((format!("{}:", label(name)), line));
                }
                Statement::Code(code) => self.instruction(own, names, &code, line)?,
            },
        }
        Ok(())
    }

    fn emit(mut self, own: &mut Translation) {
        // maxas names the first instruction of a group by its own address, and not by its control word's.
        let target = |name: &str, index: usize| {
            format!("`({}{})", label(name), if index.is_multiple_of(3) { "+8" } else { "" })
        };
        self.lines.last().map(|last| last.1).into_iter().for_each(|last| self.schedule(false, last));
        for (text, line) in &self.lines {
            let named = text
                .strip_suffix(';')
                .and_then(|text| text.rsplit_once(' '))
                .and_then(|(head, last)| Some(format!("{head} {};", target(last, *self.labels.get(last)?))));
            match text.starts_with('.') {
                true => own.emit(text, line.origin),
                false => own.emit_for(named.as_ref().unwrap_or(text), line),
            }
        }
        let end = format!("{}: --:--:-:-:-:f BRA {};", label("$end"), target("$end", self.instructions));
        own.emit(&end, Origin::default());
    }
}

pub fn translate(own: &mut Translation) -> Result<(), Fault> {
    let conventions = &mut own.conventions;
    (conventions.flags_reuse, conventions.holds_only_code) = (true, true);
    (conventions.notation, conventions.advice) = (Some(Notation::Hexadecimal), ADVICE);
    let mut lines = expanded(own)?;
    let has_shared_size = header(own, &lines);
    let (mut constants, mut registers, mut body) = (Names::default(), Names::default(), Body::default());
    for Line { text, origin } in own.take_block(&mut lines, "constant_mapping")? {
        let (name, value) = text
            .split_once(':')
            .filter(|_| text.len() < 256)
            .ok_or((origin, "expected `NAME : TEXT`".to_string()))?;
        constants.words.insert(name.trim().into(), value.trim().into());
    }
    for line in own.take_block(&mut lines, "register_mapping")? {
        registers.map_registers(own, &Line { text: constants.replace(&line.text), ..line })?;
    }
    let names = [constants, registers];
    for line in &lines {
        let outcome = body.line(own, &names, line);
        own.note(outcome);
    }
    let is_launched_as_it_is = !own.options.is_patch && !own.options.raw;
    if let Some(origin) = body.first_shared_access.filter(|_| !has_shared_size && is_launched_as_it_is) {
        own.emit(&format!(".shared {MOST_SHARED}"), origin);
        let cause = format!(
            "the text does not give the size of its shared memory, so it gets all {MOST_SHARED} bytes; `# SharedSize: BYTES` gives less"
        );
        own.out.choices.push((origin, cause));
    }
    body.emit(own);
    Ok(())
}
