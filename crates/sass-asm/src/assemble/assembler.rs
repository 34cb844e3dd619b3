//! The ways into an assembly, and what comes out of it.

use cubin_write::source_lines::{Origin, Site};
use cubin_write::{AddressKind, Fingerprint, Module, Name};
use rustc_hash::FxHashMap;
use sass_encode::Arch;

use super::code::Code;
use super::host::Host;
use super::session::{MOST_DIAGNOSTICS, Session};
use crate::check::Finding;
use crate::diagnostic::{Diagnostic, Error};
use crate::diagnostic_code::DiagnosticCode;

use crate::locate::Locator;
use crate::options::{Assembler, Check};
use crate::source::without_line_numbers;

/// What an [`Assembler`] makes.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assembled {
    /// The cubin, or the bare words.
    pub bytes: Vec<u8>,
    /// The hazards that are no errors, and the choices that were made where the text left something unsaid.
    pub warnings: Vec<Diagnostic>,
}

/// A word, and what its text has left open.
#[derive(Clone, Copy)]
pub(crate) struct LoneLine {
    pub word: u128,
    /// Whether the text has no control code.
    pub has_safe_code: bool,
    /// The first bit of the field of a descriptor that the text does not name.
    pub descriptor: Option<u8>,
}

/// The source position of each instruction of each function.
pub(crate) type Sites = FxHashMap<Name, Vec<Option<Site>>>;

/// A module that is to become a part of another.
pub(crate) struct Donor {
    pub module: Module,
    /// The offset of each label of each function, by its `AddressKind`.
    pub labels: FxHashMap<Name, FxHashMap<Name, [u64; 2]>>,
    pub warnings: Vec<Diagnostic>,
    /// Whether its text is of a kind that holds only code.
    pub is_bare: bool,
    pub is_listing: bool,
    pub origins: FxHashMap<Name, Fingerprint>,
    /// Where each instruction of its function comes from, if its lines say.
    pub origins_of_lines: Option<Vec<Origin>>,
}

impl Assembler {
    /// The architecture that the start of the text names, or else the one that is set.
    pub(crate) fn architecture_of(&self, source: &str) -> Option<Arch> {
        // A script runs once, in the assembly itself.
        let unnumbered = without_line_numbers(source);
        let prepared = self.clone().allow_scripts(false).prepare(unnumbered.as_deref().unwrap_or(source));
        let mut session = Session::new(self, &prepared, None);
        session
            .read_until(prepared.text(), |session| session.header.arch.is_some() || session.arch.is_some());
        session.header.arch.or(self.arch)
    }

    /// The module of a text that is to become a part of `host`.
    pub(crate) fn module_for(&self, host: Host, source: &str) -> Result<Donor, Error> {
        let options = Self {
            arch: Some(crate::derive::architecture(host.module.target)?),
            raw: false,
            is_patch: true,
            ..self.clone()
        };
        let offsets = |code: &Code| {
            let names = code
                .labels
                .keys()
                .copied()
                .chain(code.entries.keys().map(String::as_str))
                .chain([crate::spelling::END]);
            let both = |name: &str| {
                Some((
                    name.into(),
                    [code.offset(name, AddressKind::Branch)?, code.offset(name, AddressKind::Row)?],
                ))
            };
            (code.function.name.clone(), names.filter_map(both).collect())
        };
        options.run_against(source, Some(host), |session, _, Assembled { warnings, .. }| Donor {
            labels: session.functions.iter().map(offsets).collect(),
            is_bare: session.is_bare,
            is_listing: session.functions.iter().any(Code::is_listing),
            origins_of_lines: session
                .functions
                .first()
                .and_then(|code| Some(code.origins()?.cloned().collect())),
            origins: session.origins,
            module: session.module,
            warnings,
        })
    }

    /// Assembles a source file, or a listing that cuobjdump or nvdisasm printed.
    pub fn assemble(&self, source: &str) -> Result<Assembled, Error> {
        self.run(source, |_, _, assembled| assembled)
    }

    /// All hazards of a source file or a listing, in its order, but for those that are allowed. [`check`](crate::check) finds those of a cubin.
    pub fn hazards(&self, source: &str) -> Result<Vec<Finding>, Error> {
        Self { check: Check::Collect, ..self.clone() }
            .run(source, |session, locator, _| session.findings(locator))
    }

    /// The cubin of a text, whatever is wrong with its code, and the source position of each instruction of each function.
    /// A line with no `.loc` is its own source, in a file called `name`.
    pub(crate) fn located(&self, name: &str, source: &str) -> Result<(Vec<u8>, Sites), Error> {
        let lenient = DiagnosticCode::ALLOWABLE.iter().copied().fold(self.clone(), Self::allow);
        lenient.run(source, |session, locator, assembled| {
            let mut files = FxHashMap::<Option<&str>, std::sync::Arc<str>>::default();
            let mut own_line = |span| {
                let (file, line) = locator.line(span);
                let file = files.entry(file).or_insert_with(|| file.unwrap_or(name).into()).clone();
                Site { file, line: line as u32, call: None }
            };
            let of_function = |code: &Code| {
                let mut stated = code.origins().into_iter().flatten().map(|own| own.source.clone());
                let sites = (0..code.body.len())
                    .map(|at| stated.next().flatten().or_else(|| code.span(at).map(&mut own_line)));
                (code.function.name.clone(), sites.collect())
            };
            (assembled.bytes, session.functions.iter().map(of_function).collect())
        })
    }

    /// The word of a line that stands by itself.
    pub(crate) fn lone_line(&self, source: &str) -> Result<LoneLine, Error> {
        let options = Self { has_lone_lines: true, raw: true, check: Check::None, ..self.clone() };
        let lines = |code: &Code| {
            let (has_safe_code, descriptor) =
                (code.has_safe_code, code.undescribed().first().map(|own| own.1));
            code.words().iter().map(|&word| LoneLine { word, has_safe_code, descriptor }).collect::<Vec<_>>()
        };
        match options.run(source, |session, _, _| Vec::from_iter(session.functions.iter().flat_map(lines)))?[..]
        {
            [only] => Ok(only),
            ref all => Err(Error::whole(
                DiagnosticCode::InvalidInstruction,
                format!("expected one instruction, and found {}", all.len()),
            )),
        }
    }

    pub(super) fn run<T>(
        &self,
        source: &str,
        then: impl FnOnce(Session, &Locator, Assembled) -> T,
    ) -> Result<T, Error> {
        self.run_against(source, None, then)
    }

    fn run_against<T>(
        &self,
        source: &str,
        host: Option<Host>,
        then: impl FnOnce(Session, &Locator, Assembled) -> T,
    ) -> Result<T, Error> {
        let unnumbered = without_line_numbers(source);
        let source = unnumbered.as_deref().unwrap_or(source);
        let prepared = self.prepare(source);
        let locator = Locator::new(source, &prepared);
        let (errors, warnings) = locator.of_rewriting();
        if !errors.is_empty() {
            return Err(self.policy.refusal([errors, warnings].concat()));
        }
        let mut session = Session::new(self, &prepared, host);
        session.read_until(prepared.text(), |_| false);
        session.errors.extend(session.require_chosen().err());
        let bytes = session.finish().map_err(|problem| session.errors.push(problem));
        session.errors.truncate(MOST_DIAGNOSTICS);
        let [mut refusals, mut remarks] = session.take_remarks();
        // What a listing lacks can be added to its native source.
        remarks.extend(refusals.extract_if(.., |own| {
            self.check == Check::Warn && own.code == DiagnosticCode::IncompleteListing
        }));
        let refusals = [locator.foreign_faults(), locator.all(refusals, true)].concat();
        let bytes = match bytes {
            Ok(bytes) if session.errors.is_empty() => bytes,
            _ => {
                let errors = locator.all(super::stray::explain(prepared.text(), session.errors), true);
                return Err(self
                    .policy
                    .refusal([errors, refusals, warnings, locator.all(remarks, false)].concat()));
            }
        };
        if self.check == Check::Collect {
            let warnings = self.policy.admit([refusals, warnings, locator.all(remarks, false)].concat())?;
            return Ok(then(session, &locator, Assembled { bytes, warnings }));
        }
        session.mark_inherited();
        let (errors, mut problems) = session.hazard_problems(&locator);
        problems.splice(..0, remarks);
        let warnings =
            self.policy.admit([refusals, errors, warnings, locator.all(problems, false)].concat())?;
        Ok(then(session, &locator, Assembled { bytes, warnings }))
    }
}
