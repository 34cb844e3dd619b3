//! Replaces one kernel in a file.

use cubin_write::container::Room;
use sass_encode::Arch;

use super::images::{Container, Image};
use super::transplant::transplant;
use crate::assemble::{Host, write_module};
use crate::diagnostic::{Diagnostic, Error, Problem};
use crate::diagnostic_code::DiagnosticCode;
use crate::load::{function_index, read};
use crate::options::Assembler;
use crate::spelling::readable;

/// Puts a kernel from source text in place of the one of that name in a cubin, fat binary, object, archive, program or shared library.
///
/// ```
/// let file = sass_asm::assemble(".sm_86\n.kernel: idle\nEXIT;")?;
/// let patched = sass_asm::Patcher::new("idle").patch(&file, ".kernel: idle\nNANOSLEEP 0x10;\nEXIT;")?;
/// assert!(sass_asm::disassemble(&patched.bytes)?.contains("NANOSLEEP"));
/// # Ok::<(), sass_asm::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Patcher {
    kernel: String,
    image: Option<usize>,
    assembler: Assembler,
}

/// What a [`Patcher`] makes.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Patched {
    /// The new file.
    pub bytes: Vec<u8>,
    /// The image that has changed.
    pub image: Image,
    /// Whether its section had to move to the end of the file.
    pub section_moved: bool,
    /// The other images that still hold the old kernel, each with the GPUs that would run it.
    pub other_copies: Vec<(Image, Vec<Arch>)>,
    /// Those of the source, what the file could not follow, and one for each other copy.
    pub warnings: Vec<Diagnostic>,
}

impl Patcher {
    /// A patcher of the kernel or device function that this [name](crate::demangle) stands for.
    pub fn new(kernel: impl Into<String>) -> Self {
        Self { kernel: kernel.into(), image: None, assembler: Assembler::new() }
    }

    /// Chooses the image by its index, where the kernel's name and the architecture do not settle it.
    #[must_use]
    pub fn image(self, index: usize) -> Self {
        Self { image: Some(index), ..self }
    }

    /// Sets the options with which the source is assembled. Its architecture chooses the image, if the source names none.
    #[must_use]
    pub fn assembler(self, assembler: Assembler) -> Self {
        Self { assembler, ..self }
    }

    /// `file` with the kernel from `source`. A diagnostic with a place in text is about the source, and any other about the file.
    ///
    /// A hazard is an error only if the old kernel does not have it.
    pub fn patch(&self, file: &[u8], source: &str) -> Result<Patched, Error> {
        let container = Container::open(file)?;
        let image = match self.image {
            Some(index) => container
                .images()
                .get(index)
                .ok_or_else(|| Error::whole(DiagnosticCode::NoMatch, format!("it has no image {index}")))?,
            None => container.find(self.assembler.architecture_of(source), Some(&self.kernel))?,
        };
        let (mut module, first_difference) = read(&container.contents(image)?)?;
        let index = function_index(&module, &self.kernel)?;
        let name = readable(&module.functions[index].name);
        let donor =
            self.assembler.clone().kernel_name(&name).module_for(Host { module: &module, index }, source)?;
        let of_source = donor.warnings.clone();
        let mut remarks = transplant(&mut module, donor, index)?;
        remarks.warnings.extend(first_difference.map(|_| {
            Problem::new(None, "the cubin is laid out in a way that is not kept")
                .code(DiagnosticCode::Inexact)
        }));
        let other_copies = container.rivals(image, &name, &mut remarks);
        let (cubin, notice) = write_module(&module, self.assembler.strip_mercury, remarks.is_edited)?;
        let errors = remarks.refusals.into_iter().map(|problem| problem.unplaced(true));
        let of_file = remarks.warnings.into_iter().chain(notice).map(|problem| problem.unplaced(false));
        let warnings = self.assembler.policy.admit(errors.chain(of_source).chain(of_file))?;
        let (bytes, room) = container.replaced(image, &cubin)?;
        Ok(Patched {
            bytes,
            image: image.clone(),
            section_moved: room == Room::SectionMoved,
            other_copies,
            warnings,
        })
    }
}
