//! The options of an assembly, and its ways in.

use std::path::PathBuf;

use cubin_write::{Aim, Module, Name, Target};
use rustc_hash::FxHashMap;
use sass_encode::Arch;

use super::code::Code;
use super::session::{MOST_DIAGNOSTICS, Session};
use crate::locate::Locator;
use crate::source::without_line_numbers;

use crate::{Diagnostic, Dialect, Error, Finding};

/// Turns source text into a cubin or into bare words.
///
/// ```
/// let words = sass_asm::Assembler::new().arch("sm_86".parse()?).raw(true).assemble("--:--:-:-:Y:0 NOP;")?;
/// assert_eq!(words.bytes, 0x000f_c000_0000_0000_0000_0000_0000_7918_u128.to_le_bytes());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Assembler {
    pub(crate) arch: Option<Arch>,
    pub(super) abi: Option<u8>,
    pub(super) raw: bool,
    pub(crate) constants: Vec<(String, String)>,
    pub(crate) folders: Vec<PathBuf>,
    pub(crate) dialect: Option<Dialect>,
    pub(crate) allows_scripts: bool,
    pub(crate) kernel_name: Option<String>,
    /// Whether what runs before and after each line is not known.
    pub(super) has_lone_lines: bool,
    pub(crate) strip_mercury: bool,
    pub(crate) allows_stale: bool,
    pub(super) check: Check,
    /// The target of the module that the code is to be put into.
    pub(super) host: Option<Target>,
}

/// What becomes of hazards.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Check {
    /// They are not looked for.
    None,
    #[default]
    Warn,
    /// They are found, and left for the caller.
    Collect,
}

/// What an [`Assembler`] makes.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assembled {
    /// The cubin, or the bare words.
    pub bytes: Vec<u8>,
    /// The choices that were made where the text left something unsaid.
    pub warnings: Vec<Diagnostic>,
}

/// A module that is to become a part of another.
pub(crate) struct Donor {
    pub module: Module,
    /// The offset of each label of each function, by its aim.
    pub labels: FxHashMap<Name, FxHashMap<Name, [u64; 2]>>,
    pub warnings: Vec<Diagnostic>,
    /// Whether its text is of a kind that holds only code.
    pub is_bare: bool,
}

impl Assembler {
    /// An assembler that makes cubins.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the architecture of a text that names none.
    #[must_use]
    pub fn arch(self, arch: Arch) -> Self {
        Self { arch: Some(arch), ..self }
    }

    /// Sets the ELF ABI version, 7 or 8, of a text that names none. Without it, that is 7 wherever CUDA 12.9 writes 7.
    #[must_use]
    pub fn abi(self, version: u8) -> Self {
        Self { abi: Some(version), ..self }
    }

    /// Makes bare words, as `nvdisasm -b` reads them, and no cubin. The first is at address 0.
    #[must_use]
    pub fn raw(self, raw: bool) -> Self {
        Self { raw, ..self }
    }

    /// Leaves out Mercury, the second copy of the code on sm_100 and later, and marks the file as for one architecture.
    #[must_use]
    pub fn strip_mercury(self, strip: bool) -> Self {
        Self { strip_mercury: strip, ..self }
    }

    /// Whether to look for hazards, and report them as warnings. That is the default.
    #[must_use]
    pub fn check(self, check: bool) -> Self {
        Self { check: if check { Check::Warn } else { Check::None }, ..self }
    }

    /// Keeps the old numbers where something cannot follow an edit, as if the text had no `.pin`.
    #[must_use]
    pub fn allow_stale(self, allow: bool) -> Self {
        Self { allows_stale: allow, ..self }
    }

    /// Says whose dialect the text is in. Without it, that is recognised from the text.
    #[must_use]
    pub fn dialect(self, dialect: Dialect) -> Self {
        Self { dialect: Some(dialect), ..self }
    }

    /// Lets the Python or Perl in another assembler's source run, with all the rights of this process.
    #[must_use]
    pub fn allow_scripts(self, allow: bool) -> Self {
        Self { allows_scripts: allow, ..self }
    }

    /// Names the kernel of a text that does not.
    #[must_use]
    pub fn kernel_name(self, name: impl Into<String>) -> Self {
        Self { kernel_name: Some(name.into()), ..self }
    }

    /// Defines a constant, as `.equ` does.
    #[must_use]
    pub fn define(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.constants.push((name.into(), value.into()));
        self
    }

    /// Adds a folder in which `.include` looks. With none, the assembler reads no file.
    #[must_use]
    pub fn include_folder(mut self, folder: impl Into<PathBuf>) -> Self {
        self.folders.push(folder.into());
        self
    }

    /// Whether the code is to be put into another module.
    pub(crate) fn patches(&self) -> bool {
        self.host.is_some()
    }

    /// The architecture that the start of the text names, or else the one that is set.
    pub(crate) fn architecture_of(&self, source: &str) -> Option<Arch> {
        // A script runs once, in the assembly itself.
        let unnumbered = without_line_numbers(source);
        let prepared = self.clone().allow_scripts(false).prepare(unnumbered.as_deref().unwrap_or(source));
        let mut session = Session::new(self, &prepared);
        session
            .read_until(prepared.text(), |session| session.header.arch.is_some() || session.arch.is_some());
        session.header.arch.or(self.arch)
    }

    /// The module of a text that is to become a part of one for `target`.
    pub(crate) fn module_for(&self, target: Target, source: &str) -> Result<Donor, Error> {
        let options = Self {
            arch: Some(crate::derive::architecture(target)?),
            host: Some(target),
            raw: false,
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
                Some((name.into(), [code.offset(name, Aim::Branch)?, code.offset(name, Aim::Row)?]))
            };
            (code.function.name.clone(), names.filter_map(both).collect())
        };
        options.run(source, |session, _, Assembled { warnings, .. }| Donor {
            labels: session.functions.iter().map(offsets).collect(),
            is_bare: session.is_bare(),
            module: session.module,
            warnings,
        })
    }

    /// Assembles a source file, or a listing that cuobjdump or nvdisasm printed.
    pub fn assemble(&self, source: &str) -> Result<Assembled, Error> {
        self.run(source, |_, _, assembled| assembled)
    }

    /// The native source of a text in any dialect, or of a listing. It is the disassembly of what that assembles to.
    pub fn convert(&self, source: &str) -> Result<crate::Disassembled, Error> {
        let Assembled { bytes, warnings } = self.clone().raw(false).assemble(source)?;
        Ok(crate::Disassembled {
            warnings,
            ..crate::Disassembler::new().without_layout().disassemble(&bytes)?
        })
    }

    /// All hazards of a source file or a listing, in its order. [`check`](crate::check) finds those of a cubin.
    pub fn hazards(&self, source: &str) -> Result<Vec<Finding>, Error> {
        Self { check: Check::Collect, ..self.clone() }
            .run(source, |session, locator, _| session.findings(locator))
    }

    /// The words of lines that stand by themselves, with no padding.
    pub(crate) fn words(&self, source: &str) -> Result<Vec<u128>, Error> {
        let options = Self { has_lone_lines: true, check: Check::None, ..self.clone() };
        options.run(source, |session, _, _| session.functions.iter().flat_map(Code::words).copied().collect())
    }

    fn run<T>(&self, source: &str, then: impl FnOnce(Session, &Locator, Assembled) -> T) -> Result<T, Error> {
        let unnumbered = without_line_numbers(source);
        let source = unnumbered.as_deref().unwrap_or(source);
        let prepared = self.prepare(source);
        let locator = Locator::new(source, prepared.rewritten.as_ref());
        let (errors, mut warnings) = locator.of_rewriting();
        if !errors.is_empty() {
            return Err(Error(errors));
        }
        let mut session = Session::new(self, &prepared);
        session.read_until(prepared.text(), |_| false);
        let bytes = session.finish().map_err(|problem| session.errors.push(problem));
        session.errors.truncate(MOST_DIAGNOSTICS);
        match bytes {
            Ok(bytes) if session.errors.is_empty() => {
                if self.check == Check::Warn {
                    session.warnings.extend(session.hazard_warnings());
                }
                warnings.extend(locator.all(std::mem::take(&mut session.warnings), false));
                Ok(then(session, &locator, Assembled { bytes, warnings }))
            }
            _ => Err(Error(locator.all(super::stray::explain(prepared.text(), session.errors), true))),
        }
    }
}
