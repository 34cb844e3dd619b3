//! Holds the functions that have been edited to the check.

use std::sync::LazyLock;

use cubin_write::Module;

use super::Cubin;
use crate::check::{ModuleCheck, Report};
use crate::diagnostic::{Diagnostic, Error, Problem};
use crate::parallel;

impl Cubin {
    /// The findings that the edits have brought to `edited`, and as warnings the errors that those functions had before.
    pub(super) fn hazards(&self, edited: &Module) -> Result<Vec<Diagnostic>, Error> {
        let [old, new] =
            [&self.module, edited].map(|module| LazyLock::new(|| ModuleCheck::new(self.arch, module)));
        let of_function = |&index: &usize| {
            let kernel = &self.kernels[index];
            let before = || kernel.loaded.checked.get_or_init(|| old.function(index).ok());
            if kernel.is_checked
                && before().as_ref().is_some_and(|own| !own.reports.iter().any(Report::is_error))
            {
                return Ok(Vec::new());
            }
            let mut checked = new.function(index)?;
            if !checked.reports.is_empty() {
                before().iter().for_each(|before| before.mark_inherited(&checked.body, &mut checked.reports));
            }
            let diagnostic = |report: &Report| {
                let finish = |problem: Problem| match (report.is_inherited, report.is_error()) {
                    (true, _) => problem.inherited(),
                    (false, true) => problem.more_help(&format!(
                        "to keep it as it is, call `Cubin::allow` with the code `{}`",
                        report.kind().code()
                    )),
                    (false, false) => problem,
                };
                report.diagnostic(&checked.body, &edited.functions[index].name, finish)
            };
            let shown = checked.reports.iter().filter(|report| report.is_error() || !report.is_inherited);
            Ok(shown.map(diagnostic).collect::<Vec<_>>())
        };
        let indices: Vec<usize> =
            (0..self.kernels.len()).filter(|&index| self.kernels[index].is_edited).collect();
        let each = parallel::map(&indices, |&index| self.kernels[index].body.len(), of_function);
        Ok(each.into_iter().collect::<Result<Vec<_>, Error>>()?.concat())
    }
}
