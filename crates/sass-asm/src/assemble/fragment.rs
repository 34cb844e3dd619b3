//! Some lines that are to go into a function which exists.

use cubin_write::{Function, Parameter};
use sass_ir::{Body, RegSet};
use sass_sched::{AllocationError, Variable};
use sass_syntax::Span;

use super::code::Code;
use super::session::{Block, Session};
use crate::diagnostic::{Error, Problem};
use crate::diagnostic_code::DiagnosticCode;
use crate::locate::Locator;
use crate::options::{Assembler, Dialect};

/// Their code, before any pass has run.
pub struct Fragment<'a> {
    pub body: &'a Body,
    pub variables: &'a [Variable],
    /// The registers that names are pinned to.
    pub pinned: RegSet,
    /// The positions of the instructions that leave their descriptor to the function, with the first bit of its field.
    pub undescribed: &'a [(usize, u8)],
}

impl Code<'_> {
    /// The instructions that neither name their descriptor nor follow a load of it.
    pub(super) fn undescribed(&self) -> &[(usize, u8)] {
        if self.has_guessed_descriptor { &self.without_descriptor } else { &[] }
    }

    fn require_only_code(&self) -> Result<(), Problem> {
        let plain = Function {
            name: self.function.name.clone(),
            kernel: true,
            binding: self.function.binding,
            ..Function::default()
        };
        let declares = self.function != plain || self.barriers.is_some() || !self.subroutines.is_empty();
        let directs = !self.reorderable.is_empty() || !self.allowed.is_empty() || self.locations.is_some();
        match self.body.iter().position(|inst| !inst.relocations().is_empty()) {
            Some(position) => {
                Err(Problem::new(self.span(position), "this names something that is no label of these lines")
                    .code(DiagnosticCode::UndefinedName))
            }
            None if declares || directs => Err(only_code()),
            None => Ok(()),
        }
    }
}

fn only_code() -> Problem {
    Problem::new(None, "spliced text may have only instructions, labels, `.reg` and macros")
        .code(DiagnosticCode::InvalidDirective)
}

impl Assembler {
    /// Hands `place` the code of some lines, in which `ARG_0` and so on are `parameters`. It fails with positions counted from `start`.
    pub(crate) fn fragment<T>(
        &self,
        source: &str,
        parameters: &[Parameter],
        start: usize,
        place: impl FnOnce(Fragment) -> Result<T, AllocationError>,
    ) -> Result<T, Error> {
        let options = self.clone().raw(true).dialect(Dialect::Native);
        let prepared = options.prepare(source);
        let locator = Locator::new(source, &prepared);
        let (mut errors, mut session) = (locator.of_rewriting().0, Session::new(&options, &prepared, None));
        if errors.is_empty() {
            let names = parameters.iter().map(|own| (format!("ARG_{}", own.ordinal), own.address));
            session.code(Span::default())?.parameters.extend(names);
            session.read_until(prepared.text(), |_| false);
            session.open(Block::Header);
            session.resolve_constants(&Default::default());
            let has_others = session.functions.len() > 1
                || !session.objects.is_empty()
                || !session.module.sections.is_empty();
            session.errors.extend(if has_others {
                Some(only_code())
            } else {
                session.functions[0].require_only_code().err()
            });
            errors = locator.all(std::mem::take(&mut session.errors), true);
        }
        let Some(code) = session.functions.first().filter(|_| errors.is_empty()) else {
            return Err(Error(errors));
        };
        let (variables, pinned) = (&code.names.variables, code.names.pinned().collect());
        place(Fragment { body: &code.body, variables, pinned, undescribed: code.undescribed() })
            .map_err(|error| Error(vec![locator.one(code.refusal(error, start), true)]))
    }
}
