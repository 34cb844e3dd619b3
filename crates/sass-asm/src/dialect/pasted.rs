//! Instructions with no `;`, as Compiler Explorer shows them, and as Nsight Compute does behind the addresses at which they ran.

use rustc_hash::FxHashSet;
use sass_encode::{Arch, Symbol};

use super::lines::{Fault, Line, Translation, try_replace, uncommented};
use super::pattern::pattern;

/// So many lines are looked at for the first instruction.
const LONGEST_HEADER: usize = 64;

enum Row<'a> {
    /// A blank line, or the head of a table.
    Nothing,
    Function(&'a str),
    Label(&'a str),
    Code {
        address: Option<u64>,
        text: &'a str,
    },
}

fn row(line: &str) -> Row<'_> {
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let group = |pattern: &regex_lite::Regex| {
        pattern.captures(line).and_then(|found| found.get(1)).map(|own| own.as_str())
    };
    if let Some(name) = group(pattern!(r#"^"?Kernel Name"?[,\s]+"?([^"]*)"#)) {
        return Row::Function(name);
    } else if pattern!(r#"^([-\s]*$|==PROF==|[#",\s]*Address"?[,\s]+"?Source)"#).is_match(line) {
        return Row::Nothing;
    }
    // A row of a table may start with its number, and end in figures.
    let in_table = pattern!(
        r#"^(?:"?\d{1,7}"?[,\s]+)?"?(?:0x([0-9a-f]{4,16})|([0-9a-f]{8} ?[0-9a-f]{8}))(?:","|\s)\s*((?:@\S+\s+)?[A-Z].*?)(?:\s*"|\t|\s{2,}[-\d]|$)"#
    );
    if let Some(found) = in_table.captures(line) {
        let digits = found.get(1).or(found.get(2)).map_or(String::new(), |own| own.as_str().replace(' ', ""));
        return Row::Code {
            address: u64::from_str_radix(&digits, 16).ok(),
            text: found.get(3).map_or("", |own| own.as_str()),
        };
    }
    match uncommented(line).trim() {
        "" => Row::Nothing,
        text => text.strip_suffix(':').map_or(Row::Code { address: None, text }, Row::Label),
    }
}

/// Whether the first line that is no label or heading is an instruction, and no line has a `;`.
pub fn is_pasted(source: &str) -> bool {
    let is_native =
        |line: &str| line.contains(';') || line.starts_with(".sm_") || line.starts_with(".compute_");
    let mut lines =
        source.split(['\r', '\n']).take(2 * LONGEST_HEADER).take_while(|line| !is_native(uncommented(line)));
    let first = lines.find_map(|line| if let Row::Code { text, .. } = row(line) { Some(text) } else { None });
    let mnemonic = first.and_then(|text| pattern!(r"^(?:\{\s*)?(?:@\S+\s+)?(\w+)").captures(text));
    mnemonic.is_some_and(|found| {
        Arch::all().any(|arch| !sass_encode::forms(arch, Symbol::new(&found[1])).is_empty())
    }) && source.split(['\r', '\n']).all(|line| !uncommented(line).contains(';'))
}

/// Appends an instruction. `start` is the address at which its function ran.
fn emit_code(own: &mut Translation, line: &Line, text: &str, address: Option<u64>, start: u64) {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '{');
    let text = text.strip_suffix('}').filter(|rest| !rest.contains('{')).unwrap_or(text);
    let Some(address) = address else { return own.emit_for(&format!("{text};"), line) };
    // A function lies far above all that a field can hold, so a number near it is a place in it.
    let placed = try_replace(pattern!(r"\b0x([0-9a-f]{9,12})\b"), text, |found| {
        let offset = u64::from_str_radix(&found[1], 16).ok().and_then(|number| number.checked_sub(start));
        let cause = "this names an address outside its function, which held only while the program ran";
        offset
            .filter(|&offset| offset < 1 << 24)
            .map(|offset| format!("{offset:#x}"))
            .ok_or((line.origin, cause.to_string()))
    });
    if let Some(text) = own.note(placed) {
        own.emit(&format!("/*{:04x}*/ {text};", address.wrapping_sub(start)), line.origin);
    }
}

pub fn translate(own: &mut Translation) -> Result<(), Fault> {
    let lines = own.read(0)?;
    let rows: Vec<Row> = lines.iter().map(|line| row(&line.text)).collect();
    let texts =
        rows.iter().filter_map(|row| if let Row::Code { text, .. } = row { Some(*text) } else { None });
    let jumps = texts.filter(|text| !text.contains("RET") && !text.contains("BRX"));
    let targets: FxHashSet<&str> = jumps.flat_map(|text| text.split([' ', '(', ')', ','])).collect();
    let (mut start, mut has_function) = (None, false);
    for (row, line) in rows.iter().zip(&lines) {
        let function = match *row {
            Row::Function(name) => Some(name),
            Row::Label(name) if !name.starts_with(['.', '$']) && !targets.contains(name) => Some(name),
            Row::Label(_) | Row::Code { .. } if !has_function => Some("kernel"),
            _ => None,
        };
        if let Some(name) = function {
            // A demangled name goes on with its parameters.
            let name = name.split('(').next().unwrap_or(name).trim_start_matches("void ");
            let given = own.options.kernel_name.as_deref().filter(|_| !has_function);
            own.emit_listed_function(given.unwrap_or(name), line.origin);
            (start, has_function) = (None, true);
        }
        match *row {
            Row::Label(name) if function != Some(name) => own.emit_for(&format!("{name}:"), line),
            Row::Code { address, text } => {
                // Below sm_70 a control word comes first.
                start = start.or(address.map(|address| address & !0xf));
                emit_code(own, line, text, address, start.unwrap_or(0));
            }
            _ => own.emit_for("", line),
        }
    }
    Ok(())
}
