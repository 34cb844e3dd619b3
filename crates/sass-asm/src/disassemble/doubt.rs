//! Tells the cubins whose text may not assemble. To assemble every text would take longer than to print it.

use cubin_write::{Function, Home, Module, Section, Symbol, kind};
use rustc_hash::FxHashSet;

use crate::diagnostic::Problem;
use crate::diagnostic_code::DiagnosticCode;
use crate::options::Assembler;

const LARGEST_SIZE: u64 = 1 << 26;
const LARGEST_ALIGNMENT: u64 = 1 << 12;

fn is_plain_name(name: &str) -> bool {
    // A second symbol or section of one name has a NUL and a number after it.
    name.split('\0').next().is_some_and(|own| own.bytes().all(|byte| byte.is_ascii_graphic()))
}

fn is_usual_function(function: &Function) -> bool {
    is_plain_name(&function.name)
        && !function.name.is_empty()
        && function.align.is_none_or(|align| (1..=LARGEST_ALIGNMENT).contains(&align))
        && function
            .shared
            .is_none_or(|own| own.size < LARGEST_SIZE && (1..=LARGEST_ALIGNMENT).contains(&own.align))
        && function.parameters_end().is_none_or(|end| end < 0x8000)
        && function.barriers <= 16
}

/// Whether the module is one that no tool of NVIDIA's writes.
pub fn is_doubtful(module: &Module) -> bool {
    let functions: FxHashSet<&str> = module.functions.iter().map(|own| &*own.name).collect();
    let is_usual_section = |own: &Section| {
        let usual = module.target.section(&*own.name);
        own.name.starts_with('.')
            && is_plain_name(&own.name)
            && own.size < LARGEST_SIZE
            && own.align <= LARGEST_ALIGNMENT
            && (own.kind, own.flags) == (usual.kind, usual.flags)
    };
    let is_usual_symbol = |own: &Symbol| {
        let is_inside = matches!(own.home, Home::Code(_)) && own.kind == kind::FUNCTION;
        is_plain_name(&own.name)
            && own.kind != kind::SECTION
            && (is_inside || !functions.contains(&*own.name))
    };
    let is_usual_layout = module.layout.iter().all(|own| {
        own.overrides.iter().all(|own| own.field != "type")
            && own.gaps.iter().all(|gap| gap.1 < LARGEST_ALIGNMENT)
    });
    let target = module.target;
    !(matches!((target.abi, target.sm), (8, _) | (7, ..100))
        && target.compute <= target.sm
        && is_usual_layout
        && module.functions.iter().all(is_usual_function)
        && module.sections.iter().all(is_usual_section)
        && module.symbols.iter().all(is_usual_symbol))
}

/// The warning for a text that does not give `cubin` back.
pub fn confirm(text: &str, cubin: &[u8]) -> Option<Problem> {
    let cause = match Assembler::new().check(false).assemble(text) {
        Ok(again) if again.bytes == cubin => return None,
        Ok(_) => "this file may be damaged, and its text does not assemble to the same bytes".into(),
        Err(error) => format!(
            "this file may be damaged, and its text does not assemble: {}",
            error.diagnostics()[0].message()
        ),
    };
    Some(Problem::new(None, cause).code(DiagnosticCode::Inexact))
}
