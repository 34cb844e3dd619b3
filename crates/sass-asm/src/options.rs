//! The options of an assembly.

use std::fs::File;
use std::path::{Path, PathBuf};

use sass_encode::Arch;

use crate::diagnostic_code::DiagnosticCode;
use crate::policy::Policy;

const LARGEST_INCLUDE: u64 = 64 << 20;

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
    pub(crate) abi: Option<u8>,
    pub(crate) raw: bool,
    pub(crate) constants: Vec<(String, String)>,
    pub(crate) folders: Vec<PathBuf>,
    pub(crate) output: Option<PathBuf>,
    pub(crate) dialect: Option<Dialect>,
    pub(crate) allows_scripts: bool,
    pub(crate) kernel_name: Option<String>,
    /// The one function of a listing that is wanted.
    pub(crate) chosen_function: Option<String>,
    /// Whether a source may have others beside that one.
    pub(crate) keeps_other_functions: bool,
    /// Whether the text goes into a kernel that exists.
    pub(crate) is_patch: bool,
    /// Whether what runs before and after each line is not known.
    pub(crate) has_lone_lines: bool,
    pub(crate) strip_mercury: bool,
    pub(crate) check: Check,
    pub(crate) policy: Policy,
}

/// What becomes of hazards.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Check {
    /// They are not looked for.
    None,
    /// Those that are certain and new are errors.
    #[default]
    Refuse,
    /// All are warnings.
    Warn,
    /// They are found, and left for the caller.
    Collect,
}

impl Assembler {
    /// An assembler that makes cubins.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the architecture of a text that names none. One that names another is refused.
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

    /// Whether to look for hazards, which is the default.
    ///
    /// One that is certain is an error, unless its function is an unedited disassembly, or a [`Patcher`](crate::Patcher) finds it in the old code too.
    #[must_use]
    pub fn check(self, check: bool) -> Self {
        Self { check: if check { Check::Refuse } else { Check::None }, ..self }
    }

    /// Lets all diagnostics with this code through in silence, as `.allow(CODE)` does on one line.
    ///
    /// ```
    /// use sass_asm::{Assembler, DiagnosticCode};
    ///
    /// let source = ".sm_86\n--:--:-:1:-:2 S2R R0, SR_TID.X;\n--:--:-:-:-:5 MOV R1, R0;\nEXIT;";
    /// let error = Assembler::new().assemble(source).unwrap_err();
    /// assert_eq!(error.diagnostics()[0].code(), DiagnosticCode::MissingWait);
    /// assert!(Assembler::new().allow(DiagnosticCode::MissingWait).assemble(source).is_ok());
    /// ```
    #[must_use]
    pub fn allow(mut self, code: DiagnosticCode) -> Self {
        self.policy.set(code, true);
        self
    }

    /// Makes each warning an error, but for the hazards that no edit has brought.
    #[must_use]
    pub fn deny_warnings(mut self, deny: bool) -> Self {
        self.policy.denies_warnings = deny;
        self
    }

    /// Keeps the old numbers where something cannot follow an edit, as if the text had no `.pin`.
    #[must_use]
    pub fn allow_stale(mut self, allow: bool) -> Self {
        self.policy.set(DiagnosticCode::StaleOffsets, allow);
        self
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

    /// Takes only the function of a listing that this [name](crate::demangle) stands for.
    #[must_use]
    pub fn kernel(self, name: impl Into<String>) -> Self {
        Self { chosen_function: Some(name.into()), ..self }
    }

    /// It with `kernel` chosen from a listing. A source is assembled whole, and no text is checked.
    pub(crate) fn for_reading(&self, kernel: Option<&str>) -> Self {
        let chosen_function = kernel.map(Into::into);
        Self { chosen_function, keeps_other_functions: true, raw: false, check: Check::None, ..self.clone() }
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

    /// Names the file that the result is going to replace, so that a text which includes that file is refused.
    #[must_use]
    pub fn output(self, path: impl AsRef<Path>) -> Self {
        Self { output: path.as_ref().canonicalize().ok(), ..self }
    }

    /// The path and text of an included file. Looks beside the file that asks for it, and then in the folders.
    pub(crate) fn load(&self, name: &str, asker: Option<&str>) -> Result<(String, String), String> {
        if self.folders.is_empty() {
            return Err("no folder is set for included files, so none is read".into());
        }
        let folders = asker
            .and_then(|asker| Path::new(asker).parent())
            .into_iter()
            .chain(self.folders.iter().map(PathBuf::as_path));
        let path = folders.map(|folder| folder.join(name)).find(|path| path.is_file());
        let path = path.ok_or_else(|| {
            format!("there is no file `{name}` beside this one, nor in a folder given with `-I`")
        })?;
        if self.output.is_some() && path.canonicalize().ok() == self.output {
            return Err("this file is also the output, and would be lost; choose another output".into());
        }
        if path.metadata().is_ok_and(|file| file.len() > LARGEST_INCLUDE) {
            return Err(format!("an included file may have {} MiB", LARGEST_INCLUDE >> 20));
        }
        let text = File::open(&path)
            .and_then(|file| self.read_source(file))
            .map_err(|error| format!("{}: {error}", path.display()))?;
        Ok((path.display().to_string(), text))
    }
}

/// Whose source a text is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialect {
    /// This assembler's, which also takes listings, and NBAssembler's source if that has no script.
    Native,
    /// NBAssembler's, with its Python, and with `--` for the descriptor UR0.
    NbAssembler,
    /// A `.cuasm` file.
    CuAssembler,
    /// turingas's.
    Turingas,
    /// maxas's.
    Maxas,
    /// What Triton gives as `asm["sass"]`.
    Triton,
    /// Instructions with no `;`, as Compiler Explorer and Nsight Compute show them.
    Pasted,
}
