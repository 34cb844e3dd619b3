//! The module that a patch goes into, and what a text that holds only code takes over from it.

use cubin_write::convention::owner;
use cubin_write::{Function, Module, Resources};

use super::code::{Code, Opening};
use super::session::Session;
use crate::check::{Checked, ModuleCheck};
use crate::derive::architecture;
use crate::diagnostic::{Outcome, Problem};
use crate::diagnostic_code::DiagnosticCode;

/// A module, and the index of the function that is to be replaced.
#[derive(Clone, Copy)]
pub struct Host<'a> {
    pub module: &'a Module,
    pub index: usize,
}

impl<'a> Host<'a> {
    pub fn function(self) -> &'a Function {
        &self.module.functions[self.index]
    }

    /// Whether the module has a function or a symbol of this name.
    pub fn defines(self, name: &str) -> bool {
        self.module.functions.iter().any(|own| own.name == name)
            || self.module.symbols.iter().any(|own| own.name == name)
    }

    /// The old code with its findings.
    pub fn checked(self) -> Option<Checked> {
        ModuleCheck::new(architecture(self.module.target).ok()?, self.module).function(self.index).ok()
    }
}

impl Code<'_> {
    fn declares_nothing(&self) -> bool {
        let own = &self.function;
        own.parameters.is_empty() && own.shared.is_none() && own.attributes.is_empty()
    }

    fn inherit(&mut self, old: &Function) {
        let own = &mut self.function;
        own.binding = old.binding;
        own.shared = own.shared.filter(|new| old.shared.is_none_or(|old| new.size > old.size)).or(old.shared);
        own.resources = Resources {
            registers: own.resources.registers,
            stack: own.resources.stack.or(old.resources.stack),
            min_stack: own.resources.min_stack.or(old.resources.min_stack).max(own.resources.stack),
            ..old.resources
        };
        let kept =
            old.attributes.iter().filter(|kept| !kept.may_name_code() && own.attribute(kept.code).is_none());
        own.attributes.extend(kept.cloned().collect::<Vec<_>>());
        self.register_pool = old.resources.registers;
    }
}

impl Session<'_> {
    /// Gives the function of a patch what its text leaves to the old one. Returns whether that is all but the code.
    pub(super) fn inherit_from_host(&mut self) -> Outcome<bool> {
        let Some(host) = self.host else { return Ok(false) };
        let (old, holds_only_code) = (host.function(), self.prepared.conventions.holds_only_code);
        let misfit = |cause: String| Err(Problem::new(None, cause).code(DiagnosticCode::InvalidPatch));
        let code = match &mut self.functions[..] {
            [only] if only.function.name == old.name => only,
            _ => return misfit(format!("the source must hold one function, `{}`, and no other", old.name)),
        };
        let has_sections = self.module.sections.iter().any(|own| owner(&own.name).is_some());
        let is_bare = holds_only_code || code.is_listing() || (code.declares_nothing() && !has_sections);
        if code.opening != Opening::Directive {
            code.function.kernel = old.kernel;
        }
        if is_bare {
            code.inherit(old);
        }
        // The callers still pass those that the text does not need.
        let places =
            |own: &Function| own.parameters.iter().map(|own| (own.address, own.size)).collect::<Vec<_>>();
        if holds_only_code || places(old).starts_with(&places(&code.function)) {
            code.function.parameters.clone_from(&old.parameters);
        }
        if code.function.kernel != old.kernel {
            return misfit(format!(
                "`{}` is a kernel in one of the file and the source, and a device function in the other",
                old.name
            ));
        }
        Ok(is_bare)
    }
}
