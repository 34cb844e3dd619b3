//! The `check` command.

use std::path::PathBuf;

use rayon::prelude::*;
use serde_json::{Value, json};

use super::command::{Choice, SourceOptions};
use super::files::{Code, Failed, Input};
use super::report::{print, with_spinner};
use crate::{Container, Cubin, Diagnostic, Error, Finding, Image, ImageKind, Location};

/// The findings of each cubin, with what to call it.
fn of_binary(
    input: &Input,
    choice: &Choice,
    options: &SourceOptions,
) -> Result<Vec<(String, Vec<Finding>)>, Error> {
    let container = Container::open(&input.contents)?;
    let is_wanted = |image: &&Image| {
        image.kind == ImageKind::Cubin
            && image.arch.is_some_and(|own| options.arch.is_none_or(|arch| arch.number() == own.number()))
    };
    let mut images: Vec<&Image> = container.images().iter().filter(is_wanted).collect();
    if images.is_empty() || choice.kernel.is_some() {
        images = vec![container.find(options.arch, choice.kernel.as_deref())?];
    }
    let of_image = |image: &&Image| {
        let which =
            if container.images().len() > 1 { format!(" (image {})", image.index) } else { String::new() };
        let contents = container.contents(image)?;
        let mut all = match &choice.kernel {
            Some(name) => Cubin::load(&contents)?.check_kernel(name)?,
            None => crate::check(&contents)?,
        };
        all.retain(|finding| !options.allow.contains(&finding.kind.code()));
        for finding in all.iter_mut().filter(|_| options.deny.is_some()) {
            finding.diagnostic = finding.diagnostic.clone().denied();
        }
        Ok::<_, Error>((format!("{}{which}", input.name), all))
    };
    images.par_iter().map(of_image).collect()
}

/// `finding` is the one that the diagnostic tells of, unless that says why the file could not be checked.
fn entry(name: &str, diagnostic: &Diagnostic, finding: Option<&Finding>) -> Value {
    let place = if let Location::Text { line, column, .. } = *diagnostic.location() {
        Some((line, column))
    } else {
        None
    };
    json!({
        "file": diagnostic.file().unwrap_or(name), "line": place.map(|place| place.0), "column": place.map(|place| place.1),
        "severity": if diagnostic.is_error() { "error" } else { "warning" },
        "kind": finding.map(|own| format!("{:?}", own.kind)), "code": diagnostic.code().as_str(),
        "function": finding.map(|own| &own.function), "address": finding.map(|own| own.address),
        "earlier_address": finding.and_then(|own| own.earlier_address),
        "message": diagnostic.message(), "help": diagnostic.help(),
    })
}

pub fn run(paths: &[PathBuf], choice: &Choice, options: &SourceOptions, json: bool) -> Result<(), Failed> {
    let mut refusals = Vec::new();
    let of_file = |path: &PathBuf| {
        let mut refuse = |name: &str, error: &Error| {
            refusals
                .extend(error.diagnostics().iter().chain(error.warnings()).map(|own| entry(name, own, None)));
        };
        let assembler = choice.apply(options.assembler(path));
        let source = match Code::read(path, &assembler)? {
            Code::Source(source) => source,
            Code::Binary(input) => {
                return input.judge(
                    of_binary(&input, choice, options).inspect_err(|error| refuse(&input.name, error)),
                );
            }
        };
        let findings = source
            .judge(assembler.hazards(&source.contents).inspect_err(|error| refuse(&source.name, error)))?;
        Ok(vec![(source.name, findings)])
    };
    let outcomes: Vec<_> = with_spinner(|| paths.iter().map(of_file).collect());
    let all = || {
        outcomes
            .iter()
            .flatten()
            .flatten()
            .flat_map(|(name, findings)| findings.iter().map(move |finding| (name, finding)))
    };
    let (errors, unread) = (
        all().filter(|(_, finding)| finding.diagnostic.is_error()).count(),
        outcomes.iter().filter(|outcome| outcome.is_err()).count(),
    );
    let warnings = all().count() - errors;
    let value = || {
        let found = all().map(|(name, finding)| entry(name, &finding.diagnostic, Some(finding)));
        let entries: Vec<Value> = found.chain(refusals).collect();
        let errors = entries.iter().filter(|own| own["severity"] == "error").count();
        json!({ "errors": errors, "warnings": entries.len() - errors, "unread": unread, "findings": entries })
    };
    let total = format!(
        "errors: {errors}, warnings: {warnings}{}",
        if unread > 0 { format!(", files not checked: {unread}") } else { String::new() }
    );
    print(
        json,
        value,
        all().map(|(name, finding)| finding.diagnostic.render(name, false) + "\n").chain([total]),
    )?;
    if errors + unread == 0 { Ok(()) } else { Err(Failed) }
}
