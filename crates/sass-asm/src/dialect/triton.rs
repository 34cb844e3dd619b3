//! Triton's `asm["sass"]`: nvdisasm's spelling behind control codes of five fields.

use super::code_line::Statement;
use super::lines::{Fault, Translation};
use super::notation::{Notation, native};

pub fn translate(own: &mut Translation) -> Result<(), Fault> {
    own.conventions.notation = Some(Notation::Decimal);
    for line in own.read(0)? {
        if let Some(name) = line.text.trim().strip_prefix("Function:") {
            own.emit_listed_function(name, line.origin);
            continue;
        }
        let statement = Statement::parse(own, &line);
        let text = match own.note(statement) {
            Some(Statement::Label(name)) => format!("{name}:"),
            Some(Statement::Code(code)) => {
                let control = Notation::Decimal.read(code.control).map_err(|cause| (line.origin, cause));
                let Some(control) = own.note(control) else { continue };
                format!("{} {}{} {};", native(control), code.guard, code.head, code.operands)
            }
            Some(Statement::Blank) | None => String::new(),
        };
        own.emit_for(&text, &line);
    }
    Ok(())
}
