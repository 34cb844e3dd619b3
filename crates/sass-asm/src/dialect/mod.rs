//! Readers of other assemblers' sources, and of other tools' listings. Each translates line by line into the native dialect.

mod code_line;
mod conventions;
mod cuasm;
mod lines;
mod mapping;
mod maxas;
mod nbassembler;
mod notation;
mod pasted;
mod pattern;
mod recognise;
mod rules;
mod script;
mod shell;
mod triton;
mod turingas;

use sass_syntax::Rewritten;

use crate::options::{Assembler, Dialect};
pub use conventions::Conventions;
use lines::Translation;
pub use nbassembler::native_conventions;
pub(crate) use pattern::pattern;
pub use recognise::recognise;
pub use shell::Shell;

pub fn translate<'s>(options: &Assembler, dialect: Dialect, source: &'s str) -> (Rewritten<'s>, Conventions) {
    let mut own = Translation::new(options, source);
    let reader = match dialect {
        Dialect::CuAssembler => cuasm::translate,
        Dialect::Maxas => maxas::translate,
        Dialect::Turingas => turingas::translate,
        Dialect::Triton => triton::translate,
        Dialect::Pasted => pasted::translate,
        Dialect::Native | Dialect::NbAssembler => nbassembler::translate,
    };
    if let Err((origin, cause)) = reader(&mut own) {
        own.out.fail(origin, cause);
    }
    (own.out, own.conventions)
}
