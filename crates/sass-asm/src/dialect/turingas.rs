//! turingas's dialect: one kernel, for sm_70 to sm_86.

use std::sync::LazyLock;

use sass_syntax::{Origin, push_name};

use super::code_line::{Code, Statement, label, mnemonic};
use super::lines::{Fault, Line, Translation};
use super::mapping::Names;
use super::notation::{Notation, native};
use super::pattern::pattern;
use super::rules::Rules;

static RULES: LazyLock<Rules> = LazyLock::new(|| Rules::new("turingas", include_str!("turingas.rules")));

const ADVICE: &[(&str, &str)] = &[
    (
        r"write `\.shared BYTES`.*",
        "write `<smem>BYTES</smem>`, or `<smem>0</smem>` if the launch gives it all",
    ),
    (r"declare more, or end with `\.shared.*", "raise the size in `<smem>`"),
    (r"give each parameter a `\.param`.*", "list each parameter in `<params>`"),
    (r"declare the data, with `\.constant.*", "list the data in `<consts>`"),
    (r"name a label, as in .*", "name a label, as in `BRA LOOP;`"),
];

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
        // turingas takes the word after the last too.
        (0..=u32::from(size) / 4).try_for_each(|word| {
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

/// The native line of an instruction.
fn instruction(
    own: &mut Translation,
    names: &Names,
    arch: u16,
    code: &Code,
    origin: Origin,
) -> Result<String, Fault> {
    let (mut fields, name) = (code.control, mnemonic(&code.head));
    if fields[4] == "-" {
        let usual = STALLS.iter().find(|row| row.1.split(' ').any(|own| own == name));
        fields[4] =
            usual.filter(|_| !pattern!(r"^IMAD\.(WIDE|HI)").is_match(&code.head)).map_or("1", |row| row.0);
        fields[3] = if fields[4] == "c" { "Y" } else { fields[3] };
    }
    let control = Notation::Decimal.read(fields).map_err(|cause| (origin, cause))?;
    let operands = match pattern!(r"^(.*?)\b([A-Za-z_]\w*)$").captures(code.operands) {
        Some(found) if matches!(name, "BRA" | "BSSY") => format!("{}`({})", &found[1], label(&found[2])),
        _ => names.replace(code.operands),
    };
    // The zero before a float's point, and the `+` before an offset, may be left out.
    let operands = pattern!(r"(,\s*-?)(\.\d)").replace_all(&operands, "${1}0$2");
    let operands = pattern!(r"(\[[.\w]+)\s+(-?\d)").replace_all(&operands, "$1+$2");
    Ok(format!(
        "{} {}{};",
        native(control),
        code.guard,
        RULES.apply(own, arch, &code.head, &operands, origin)
    ))
}

pub fn translate(own: &mut Translation) -> Result<(), Fault> {
    (own.conventions.notation, own.conventions.advice) = (Some(Notation::Decimal), ADVICE);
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
    let sizes = own.take_block(&mut lines, "smem")?;
    sizes.iter().for_each(|size| own.emit(&format!(".shared {}", size.text), size.origin));
    let uses_shared = |line: &&Line| pattern!(r"^[^#]*\s(LDS|STS|LDSM|ATOMS|LDGSTS)\b").is_match(&line.text);
    if let Some(line) = lines
        .iter()
        .find(uses_shared)
        .filter(|_| sizes.is_empty() && !own.options.is_patch && !own.options.raw)
    {
        own.emit(".shared 0", line.origin);
        own.out.choices.push((
            line.origin,
            "the text has no `<smem>`, so the launch must give all of its shared memory".into(),
        ));
    }
    for line in own.take_block(&mut lines, "regs")? {
        names.map_registers(own, &line)?;
    }
    for line in &lines {
        let text = Statement::parse(own, line).and_then(|statement| match statement {
            Statement::Blank => Ok(String::new()),
            Statement::Label(name) => Ok(format!("{}:", label(name))),
            Statement::Code(code) => instruction(own, &names, sm, &code, line.origin),
        });
        own.note(text).into_iter().for_each(|text| own.emit_for(&text, line));
    }
    own.emit(&format!("{0}: --:--:-:-:Y:0 BRA `({0});", label("$end")), start);
    Ok(())
}
