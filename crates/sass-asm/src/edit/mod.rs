//! A cubin that a program loads, walks, edits and writes without going through text.

mod hazards;
mod instruction;
mod kernel;
mod operand;
mod queries;
mod rewrite;
mod schedule;
mod spare;
mod splice;

use std::borrow::Cow;

use cubin_write::Module;
use sass_encode::Arch;

use crate::assemble::{Assembled, write_module};
use crate::check::{Finding, ModuleCheck};
use crate::derive::{architecture, cannot_follow, cover_callees};
use crate::diagnostic::Error;
use crate::diagnostic_code::DiagnosticCode;
use crate::disassemble::Labels;
use crate::load::{function_index, read};
use crate::policy::Policy;
pub use instruction::{ControlCode, Effects, Instruction};
pub use kernel::{InstructionId, Kernel, Parameter};
pub use operand::{Operand, Register, RegisterFile};

/// A loaded cubin. All that points into the code follows an edit, as it does in source text.
///
/// ```
/// use sass_asm::{Cubin, Instruction};
///
/// let mut cubin = Cubin::load(&sass_asm::assemble(".sm_86\n.kernel: idle\nEXIT;")?)?;
/// let nap = Instruction::parse(cubin.arch(), "--:--:-:-:-:5 NANOSLEEP 0x10;")?;
/// cubin.kernel_mut("idle")?.insert(0, nap)?;
/// assert!(sass_asm::disassemble(&cubin.write()?.bytes)?.contains("NANOSLEEP"));
/// # Ok::<(), sass_asm::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Cubin {
    arch: Arch,
    module: Module,
    kernels: Vec<Kernel>,
    strips_mercury: bool,
    checks: bool,
    policy: Policy,
}

impl Cubin {
    /// Reads a cubin. [`Container`](crate::Container) has those of other files.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let (mut module, _) = read(bytes)?;
        let arch = architecture(module.target)?;
        let labels = Labels::find(arch, &mut module)?;
        let kernels = module
            .functions
            .iter()
            .zip(labels.functions)
            .map(|(function, own)| Kernel::new(module.target, function, own))
            .collect();
        Ok(Self { arch, module, kernels, strips_mercury: false, checks: true, policy: Policy::default() })
    }

    /// The architecture that the cubin is for.
    pub fn arch(&self) -> Arch {
        self.arch
    }

    /// Its kernels and device functions.
    pub fn kernels(&self) -> &[Kernel] {
        &self.kernels
    }

    /// As [`kernels`](Self::kernels), to edit them.
    pub fn kernels_mut(&mut self) -> impl Iterator<Item = &mut Kernel> {
        self.kernels.iter_mut()
    }

    fn position(&self, name: &str) -> Result<usize, Error> {
        Ok(function_index(&self.module, name)?)
    }

    /// The one that this [name](crate::demangle) stands for.
    pub fn kernel(&self, name: &str) -> Result<&Kernel, Error> {
        self.position(name).map(|at| &self.kernels[at])
    }

    /// As [`kernel`](Self::kernel), to edit it.
    pub fn kernel_mut(&mut self, name: &str) -> Result<&mut Kernel, Error> {
        self.position(name).map(|at| &mut self.kernels[at])
    }

    /// Lets [`Self::write`] keep the old numbers where something cannot follow an edit: a function pointer, or an unknown attribute.
    pub fn allow_stale(&mut self, allow: bool) {
        self.policy.set(DiagnosticCode::StaleOffsets, allow);
    }

    /// Lets [`Self::write`] leave out Mercury, the second copy of the code on sm_100 and later.
    pub fn strip_mercury(&mut self, strip: bool) {
        self.strips_mercury = strip;
    }

    /// Whether [`Self::write`] looks for hazards in the functions that have been edited, which is the default.
    pub fn check(&mut self, check: bool) {
        self.checks = check;
    }

    /// Lets all diagnostics with this code through [`Self::write`] in silence.
    pub fn allow(&mut self, code: DiagnosticCode) {
        self.policy.set(code, true);
    }

    /// Makes each warning of [`Self::write`] an error, but for the hazards that the loaded code has too.
    pub fn deny_warnings(&mut self, deny: bool) {
        self.policy.denies_warnings = deny;
    }

    /// All hazards of one function as it is now, with those that the loaded code has too.
    pub fn check_kernel(&self, name: &str) -> Result<Vec<Finding>, Error> {
        ModuleCheck::new(self.arch, &self.edited()?).findings(self.position(name)?)
    }

    /// The module with all edits.
    fn edited(&self) -> Result<Module, Error> {
        let mut kernels: Vec<Cow<Kernel>> = self.kernels.iter().map(Cow::Borrowed).collect();
        for kernel in kernels.iter_mut().filter(|own| !own.is_checked) {
            if kernel.instructions.iter().any(|own| own.descriptor.is_some()) {
                kernel.to_mut().fill_descriptors()?;
            }
            if kernel.has_open {
                kernel.to_mut().settle();
            }
        }
        let (mut module, allows_stale) =
            (self.module.clone(), self.policy.allows(DiagnosticCode::StaleOffsets));
        rewrite::rewrite(&mut module, &kernels, allows_stale)?;
        // What a kernel calls may have grown.
        if self.kernels.iter().any(|kernel| kernel.is_edited && !kernel.is_kernel()) {
            cover_callees(self.arch, &mut module);
        }
        let has_new_shape = self.kernels.iter().any(|kernel| kernel.has_moved);
        if let Some(section) =
            module.sections.iter().find(|section| has_new_shape && !allows_stale && cannot_follow(section))
        {
            return Err(rewrite::stale(&format!("`{}` holds offsets into the code", section.name)).into());
        }
        Ok(module)
    }

    /// The cubin's bytes. A hazard that is certain, and that the loaded code does not have, is an error.
    pub fn write(&self) -> Result<Assembled, Error> {
        let module = self.edited()?;
        let (bytes, notice) = write_module(&module, self.strips_mercury, false)?;
        let mut diagnostics = if self.checks { self.hazards(&module)? } else { Vec::new() };
        diagnostics.extend(notice.map(|notice| notice.unplaced(false)));
        Ok(Assembled { bytes, warnings: self.policy.admit(diagnostics)? })
    }
}
