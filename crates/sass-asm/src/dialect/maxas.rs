//! maxas's dialect: the code of one kernel, for sm_50 to sm_62.

use rustc_hash::FxHashMap;
use sass_syntax::{Origin, evaluate_plainly, push_name};

use super::lines::{Fault, Line, Translation, try_replace, uncommented};
use super::mapping::{Code, Names, Statement, label};
use super::pattern::pattern;

/// Each multiplication that is a macro, with its instructions. `$0` is the result, and `$4` a spare register.
const MACROS: [(&str, usize, &[&str]); 3] = [
    ("LO", 5, &["XMAD.MRG $4, $1, $2.H1, RZ", "XMAD $0, $1, $2, $3", "XMAD.PSL.CBCC $0, $1.H1, $4.H1, $0"]),
    ("LO2", 4, &["XMAD $0, $1, $2, $3", "XMAD.PSL $0, $1.H1, $2, $0"]),
    ("LO2C", 4, &["XMAD $0, $1, $2, $3", "XMAD.PSL $0, $1, $2.H1, $0"]),
];

/// What the comments of an extracted file say about the kernel.
fn header(own: &mut Translation, lines: &[Line]) {
    let comments =
        || lines.iter().filter_map(|line| Some((line.text.trim().strip_prefix('#')?.trim(), line.origin)));
    let value = |key: &str| {
        comments()
            .find_map(|(text, origin)| Some((text.strip_prefix(key)?.split_whitespace().next()?, origin)))
    };
    if let Some((arch, origin)) = value("Arch:").filter(|own| own.0.starts_with("sm_")) {
        own.emit(&format!(".{arch}"), origin);
    }
    let (name, origin) = value("Kernel:")
        .unwrap_or((own.options.kernel_name.as_deref().unwrap_or("kernel"), Origin::default()));
    let mut text = ".kernel: ".to_string();
    push_name(&mut text, &cubin_write::name_of(name.as_bytes()));
    own.emit(&text, origin);
    if let Some((size, origin)) = value("SharedSize:").filter(|own| own.0 != "0") {
        own.emit(&format!(".shared {size}"), origin);
    }
    for (found, origin) in comments().filter_map(|(text, origin)| {
        Some((pattern!(r"^(\d+):(0x[0-9a-f]+):(\d+):\d+$").captures(text)?, origin))
    }) {
        own.emit(
            &format!(".param {0}, param_{0}, c[0x0][{1}], {2}", &found[1], &found[2], &found[3]),
            origin,
        );
    }
}

/// Turns maxas's spelling into nvdisasm's.
fn respell(code: &mut Code, operands: &str) -> String {
    let types = |code: &Code| {
        code.modifiers
            .iter()
            .filter(|own| pattern!(r"^[FSU]\d+$").is_match(own))
            .cloned()
            .collect::<Vec<_>>()
            .join(".")
    };
    match &*code.mnemonic {
        "XMAD" if types(code) == "U16.U16" => code.drop_modifiers(&["U16"]),
        "ISETP" | "ISET" | "IMNMX" | "ICMP" | "BFE" | "SHR" | "FLO" => code.drop_modifiers(&["S32"]),
        "LD" | "ST" | "LDG" | "STG" | "STS" | "LDL" | "STL" | "LDC" => code.drop_modifiers(&["32"]),
        "LDS" if code.modifiers == ["U"] => code.modifiers.push("32".into()),
        "LDS" if code.modifiers == ["32"] => code.modifiers.clear(),
        _ => {}
    }
    // These take the lowest half or byte where none is named, and nvdisasm does not name it.
    if pattern!(r"^([FI]2[FI]|XMAD)$").is_match(&code.mnemonic) {
        return pattern!(r"\.[HB]0\b").replace_all(operands, "").into();
    }
    // A float's field is written as its bits: all of them, or the high 20.
    let is_float = pattern!(r"^[FD](ADD|MUL|FMA|MNMX|SET|SETP|CMP)(32I)?$").is_match(&code.mnemonic);
    let bits = |found: &regex_lite::Captures| {
        let value = u64::from_str_radix(&found[2], 16).ok().filter(|_| is_float).ok_or(())?;
        Ok::<_, ()>(match (code.mnemonic.ends_with("32I"), code.mnemonic.starts_with('D')) {
            (true, _) => format!("{}0f{value:08x}", &found[1]),
            (_, false) => format!("{}0f{value:05x}000", &found[1]),
            (_, true) => format!("{}0d{value:05x}00000000000", &found[1]),
        })
    };
    try_replace(pattern!(r"(,\s*)0x([0-9a-fA-F]+)\b"), operands, bits).unwrap_or_else(|()| operands.into())
}

/// The native lines of one instruction. In a block that maxas would schedule, the stalls are left open.
fn instruction(
    own: &mut Translation,
    names: &Names,
    mut code: Code,
    is_scheduled: bool,
    origin: Origin,
) -> Result<Vec<String>, Fault> {
    let operands = pattern!(r"(?i)\.reuse\b").replace_all(code.operands, "");
    let operands = names.replace(&names.replace(&operands));
    own.spend(&operands, origin)?;
    let operands = try_replace(pattern!(r"\b(\d+)[xX]<([^>]*)>"), &operands, |found| {
        let product = format!("{} * ({})", &found[1], &found[2]);
        evaluate_plainly(&product).map_or_else(|| own.perl(&product, origin), |value| Ok(value.to_string()))
    })?;
    let operands = respell(&mut code, &operands);
    let [wait, read, write, yields, stall] = code.control;
    let line = |text: &str, is_first: bool, is_last: bool| {
        let (read, write) = if is_last { (read, write) } else { ("-", "-") };
        format!(
            "--:{}:{read}:{write}:{yields}:{} {text};",
            if is_first { wait } else { "--" },
            if is_scheduled { "*" } else { stall }
        )
    };
    let Some((name, count, body)) = MACROS.iter().find(|row| code.mnemonic == "XMAD" && code.has(row.0))
    else {
        return Ok(vec![line(&format!("{} {operands}", code.head()), true, true)]);
    };
    let given: Vec<&str> = operands.split(',').map(str::trim).collect();
    if given.len() != *count || code.modifiers.len() > 1 || !is_scheduled {
        return Err((
            origin,
            format!(
                "`XMAD.{name}` takes {count} operands and no other modifier, and stands in a `<SCHEDULE_BLOCK>`"
            ),
        ));
    }
    let filled = |text: &str| {
        given.iter().enumerate().fold(format!("{}{text}", code.guard), |text, (index, own)| {
            text.replace(&format!("${index}"), own)
        })
    };
    Ok(body
        .iter()
        .enumerate()
        .map(|(index, text)| line(&filled(text), index == 0, index + 1 == body.len()))
        .collect())
}

pub fn translate(own: &mut Translation) -> Result<(), Fault> {
    let lines = own.read_with_includes(pattern!(r#"^\s*<INCLUDE\s+file="([^"]*)"\s*/?>"#))?;
    header(own, &lines);
    let closing = |tag: &str| tag.trim().replace('<', "</");
    let mut lines =
        own.replace(lines, pattern!(r"^\s*<COMMENT>"), closing, |_, _, _, _| Ok(String::new()))?;
    for _ in 0..if lines.iter().any(|line| line.text.contains("<CODE2")) { 3 } else { 1 } {
        lines =
            own.replace(lines, pattern!(r"^\s*<CODE\d*>"), closing, |own, _, code, at| own.perl(code, at.0))?;
    }
    let mut lines = own.replace(
        lines,
        pattern!(r"\[(\+|-\s|-$)"),
        |start| format!("{}]", &start[1..2]),
        |own, start, code, at| {
            own.perl(code, at.0).map(|value| if start == "[+" { value } else { String::new() })
        },
    )?;
    let mut names = Names::default();
    for Line { text, origin } in own.take_block(&mut lines, "constant_mapping")? {
        let (name, value) = text
            .split_once(':')
            .filter(|_| text.len() < 256)
            .ok_or((origin, "expected `NAME : TEXT`".to_string()))?;
        names.define(name.trim(), value.trim().into(), origin)?;
    }
    own.take_block(&mut lines, "register_mapping")?.iter().try_for_each(|line| names.map_registers(line))?;

    let (mut native, mut count, mut is_scheduled, mut indices) = (Vec::new(), 0, false, FxHashMap::default());
    for line in &lines {
        match uncommented(&line.text).trim() {
            tag @ ("<SCHEDULE_BLOCK>" | "</SCHEDULE_BLOCK>") => is_scheduled = !tag.contains('/'),
            "<ORDERED>" | "</ORDERED>" => {}
            _ => match own.note(Statement::parse(line)) {
                Some(Statement::Label(name)) => {
                    indices.insert(name, count);
                    native.push((format!("{}:", label(name)), line.origin));
                }
                Some(Statement::Code(code)) => {
                    let made = instruction(own, &names, code, is_scheduled, line.origin);
                    let made = own.note(made).unwrap_or_default();
                    count += made.len();
                    native.extend(made.into_iter().map(|text| (text, line.origin)));
                }
                _ => {}
            },
        }
    }
    // maxas names the first instruction of a group by its own address, and not by its control word's.
    let target = |name: &str, index: usize| {
        format!("`({}{})", label(name), if index.is_multiple_of(3) { "+8" } else { "" })
    };
    for (text, origin) in native {
        let named = text
            .strip_suffix(';')
            .and_then(|text| text.rsplit_once(' '))
            .and_then(|(head, last)| Some((head, last, *indices.get(last)?)));
        own.emit(
            &named.map_or(text.clone(), |(head, name, index)| format!("{head} {};", target(name, index))),
            origin,
        );
    }
    own.emit(&format!("{}: --:--:-:-:-:f BRA {};", label("$end"), target("$end", count)), Origin::default());
    Ok(())
}
