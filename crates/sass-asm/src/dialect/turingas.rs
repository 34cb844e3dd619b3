//! turingas's dialect: one kernel, for sm_70 to sm_86.

use sass_syntax::{Origin, push_name};

use super::lines::{Fault, Line, Translation};
use super::mapping::{Code, Names, Statement, label};
use super::pattern::pattern;

const FIRST_PARAMETER: u32 = 0x160;
/// What a stall of `-` stands for. For any other instruction it is 1.
const STALLS: [(&str, &str); 6] = [
    ("4", "IADD3 UIADD3 ISETP SEL"),
    ("5", "MOV IMAD LOP3 SHF PRMT SGXT CS2R F2F USHF"),
    ("6", "IABS"),
    ("7", "S2R BRA HADD2 HMUL2 HFMA2"),
    ("8", "P2R"),
    ("c", "R2P"),
];

/// Gives the words of each `name, bytes` line their addresses in a bank. Returns each with its name, offset and size.
fn lay_out(
    lines: &[Line],
    bank: u8,
    mut address: u32,
    names: &mut Names,
) -> Result<Vec<(String, u32, u16, Origin)>, Fault> {
    let mut all = Vec::new();
    for Line { text, origin } in lines {
        let found = pattern!(r"^([A-Za-z_]\w*)\s*,\s*(\d+)$").captures(text);
        let (name, size) = found
            .as_ref()
            .and_then(|found| Some((&found[1], found[2].parse::<u16>().ok()?)))
            .ok_or((*origin, "expected `NAME, BYTES`".to_string()))?;
        if address + u32::from(size) > 0x10000 {
            return Err((*origin, "with this, the bank has more than 64 KiB".into()));
        }
        names.define(name, format!("c[{bank:#x}][{address:#x}]"), *origin)?;
        (0..u32::from(size).div_ceil(4)).try_for_each(|word| {
            names.define(
                &format!("{name}[{word}]"),
                format!("c[{bank:#x}][{:#x}]", address + 4 * word),
                *origin,
            )
        })?;
        all.push((name.to_string(), address, size, *origin));
        address += u32::from(size);
    }
    Ok(all)
}

/// The native control code. turingas counts scoreboards from 0, and writes the wait mask in decimal.
fn control(code: &Code) -> Option<String> {
    let [wait, read, write, yields, stall] = code.control;
    let wait = if wait == "--" { 0 } else { wait.parse::<u8>().ok().filter(|&mask| mask < 64)? };
    let scoreboard = |text: &str| {
        if text == "-" {
            Some("-".into())
        } else {
            text.parse::<u8>().ok().filter(|&own| own < 6).map(|own| (own + 1).to_string())
        }
    };
    let usual = STALLS
        .iter()
        .find(|row| row.1.split(' ').any(|name| name == code.mnemonic) && !code.has("WIDE"))
        .map_or("1", |row| row.0);
    let stall = if stall == "-" { usual } else { stall };
    let yields = if code.control[4] == "-" && stall == "c" { "Y" } else { yields };
    Some(format!("--:{wait:02x}:{}:{}:{yields}:{stall}", scoreboard(read)?, scoreboard(write)?))
}

/// Turns turingas's spelling into nvdisasm's.
fn respell(code: &mut Code, operands: &str, sm: u16) -> String {
    let mut operands = pattern!(r"(\[\w+)\s+(-?\d)").replace_all(operands, "$1+$2").into_owned();
    let count = operands.split(',').count();
    match &*code.mnemonic.clone() {
        "LDG" | "STG" => {
            code.drop_modifiers(&["32", "WEEK", "WEAK"]);
            let scope = code
                .modifiers
                .iter()
                .position(|own| ["CTA", "SM", "GPU", "SYS"].contains(&&**own))
                .map(|at| code.modifiers.remove(at));
            let is_plain = !code.has("STRONG") && !code.has("MMIO");
            code.modifiers.extend(scope.or(Some("SYS".into())).filter(|_| sm < 80 || !is_plain));
            if sm >= 80 && code.has("E") {
                operands = pattern!(r"(?i)\[(R\d+)([^.\d])").replace(&operands, "[$1.64$2").into();
            }
        }
        "LDS" | "STS" | "LDC" => code.drop_modifiers(&["32"]),
        "IMAD" => code.drop_modifiers(&["MOV", "SHL", "IADD", "S32"]),
        "ISETP" | "IMNMX" | "IABS" => code.drop_modifiers(&["S32"]),
        "SHF" | "USHF" if !["S32", "U32", "S64", "U64"].iter().any(|kind| code.has(kind)) => {
            code.modifiers.insert(code.modifiers.len() - usize::from(code.has("HI")), "U32".into())
        }
        "LOP3" if !pattern!(r"(?i),\s*!?P\w$").is_match(&operands) => operands += ", !PT",
        "P2R" if count == 3 => operands = pattern!(r"(?i),\s*PR\s*,").replace(&operands, ", PR, RZ,").into(),
        _ => {}
    }
    operands
}

pub fn translate(own: &mut Translation) -> Result<(), Fault> {
    let lines = own.read(0)?;
    let mut lines = own.replace(
        lines,
        pattern!(r"(?i)<CODE>"),
        |_| "</CODE>".into(),
        |own, _, code, at| own.python(Some("out_"), code, at.0),
    )?;
    for Line { text, origin } in &mut lines {
        let code = text.split('#').next().unwrap_or_default();
        if let Some((start, end)) =
            code.find('{').zip(code.rfind('}')).filter(|(start, end)| start < end && !code.contains("DEPBAR"))
        {
            let value = own.python(None, &text[start + 1..end], *origin)?;
            own.spend(&value, *origin)?;
            text.replace_range(start..=end, &value);
        }
    }
    let (mut names, start) = (Names::default(), Origin::default());
    for (index, name) in ["blockDim", "gridDim"]
        .iter()
        .flat_map(|size| ["x", "y", "z"].map(|axis| format!("{size}.{axis}")))
        .enumerate()
    {
        names.define(&name, format!("c[0x0][{:#x}]", 4 * index), start)?;
    }
    let sm = own.options.arch.map_or(75, |arch| arch.number());
    if own.options.arch.is_none() {
        own.out.choices.push((
            start,
            "turingas's source does not name its architecture, so it is sm_75; `--arch` chooses another"
                .into(),
        ));
        own.emit(".sm_75", start);
    }
    for (name, _, size, origin) in lay_out(&own.take_block(&mut lines, "consts")?, 3, 0, &mut names)? {
        own.emit(&format!(".constant: {name}\n.align 1\n.zero {size}"), origin);
    }
    let mut kernel = ".kernel: ".to_string();
    push_name(
        &mut kernel,
        &cubin_write::name_of(own.options.kernel_name.as_deref().unwrap_or("kern").as_bytes()),
    );
    own.emit(&kernel, start);
    let parameters = own.take_block(&mut lines, "params")?;
    if let Some(first) = parameters.first().filter(|_| !(70..90).contains(&sm)) {
        return Err((
            first.origin,
            format!("turingas puts parameters where sm_70 to sm_89 have them, and this is sm_{sm}"),
        ));
    }
    for (ordinal, (name, address, size, origin)) in
        lay_out(&parameters, 0, FIRST_PARAMETER, &mut names)?.into_iter().enumerate()
    {
        own.emit(&format!(".param {ordinal}, {name}, c[0x0][{address:#x}], {size}"), origin);
    }
    own.take_block(&mut lines, "smem")?
        .iter()
        .for_each(|size| own.emit(&format!(".shared {}", size.text), size.origin));
    own.take_block(&mut lines, "regs")?.iter().try_for_each(|line| names.map_registers(line))?;
    let statements: Vec<_> =
        lines.iter().filter_map(|line| Some((own.note(Statement::parse(line))?, line.origin))).collect();
    names.labels = statements
        .iter()
        .filter_map(|own| if let Statement::Label(name) = own.0 { Some(name.into()) } else { None })
        .collect();
    for (statement, origin) in statements {
        match statement {
            Statement::Blank => {}
            Statement::Label(name) => own.emit(&format!("{}:", label(name)), origin),
            Statement::Code(mut code) => {
                let fault = (origin, "this control code is out of range: the wait mask is decimal up to 63, and barriers go from 0 to 5".to_string());
                let Some(control) = own.note(control(&code).ok_or(fault)) else { continue };
                let last =
                    code.operands.rsplit([' ', '\t', ',']).next().filter(|last| {
                        names.labels.contains(*last) && matches!(&*code.mnemonic, "BRA" | "BSSY")
                    });
                let operands = last.map_or_else(
                    || names.replace(code.operands),
                    |name| format!("{}`({})", code.operands.trim_end_matches(name), label(name)),
                );
                let operands = respell(&mut code, &operands, sm);
                own.emit(&format!("{control} {} {operands};", code.head()), origin);
            }
        }
    }
    own.emit(&format!("{0}: --:--:-:-:Y:0 BRA `({0});", label("$end")), start);
    Ok(())
}
