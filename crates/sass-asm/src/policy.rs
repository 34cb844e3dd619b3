//! Which diagnostics keep a file from being written.

use crate::diagnostic::{Diagnostic, Error};
use crate::diagnostic_code::DiagnosticCode;

/// What the user has said with `--allow` and `--deny`.
#[derive(Debug, Clone, Default)]
pub struct Policy {
    allowed: Vec<DiagnosticCode>,
    pub denies_warnings: bool,
}

impl Policy {
    pub fn allows(&self, code: DiagnosticCode) -> bool {
        self.allowed.contains(&code) && DiagnosticCode::ALLOWABLE.contains(&code)
    }

    pub fn set(&mut self, code: DiagnosticCode, is_allowed: bool) {
        self.allowed.retain(|&own| own != code);
        self.allowed.extend(is_allowed.then_some(code));
    }

    /// The error of a run that has nothing to write. `diagnostics` has an error that cannot be allowed.
    pub fn refusal(&self, mut diagnostics: Vec<Diagnostic>) -> Error {
        diagnostics.retain(|own| !self.allows(own.code));
        diagnostics.sort_by_key(|own| !own.is_error);
        Error(diagnostics)
    }

    /// The warnings to show beside the output, or the errors for which there is none, with those warnings.
    pub fn admit(&self, diagnostics: impl IntoIterator<Item = Diagnostic>) -> Result<Vec<Diagnostic>, Error> {
        let (errors, warnings): (Vec<_>, Vec<_>) = diagnostics
            .into_iter()
            .filter(|own| !self.allows(own.code))
            .map(|own| if self.denies_warnings && !own.is_inherited { own.denied() } else { own })
            .partition(Diagnostic::is_error);
        if errors.is_empty() { Ok(warnings) } else { Err(Error([errors, warnings].concat())) }
    }
}
