//! Shows why a kernel is slow, with no GPU.

mod function;
mod graph;
mod html;
mod occupancy;
mod report;
mod summary;

use std::sync::atomic::{AtomicUsize, Ordering};

use cubin_write::source_lines;
use sass_encode::Arch;
use sass_ir::{Body, Cfg, Ops, subroutine_starts};
use sass_sched::Timeline;

use crate::assemble::Sites;
use crate::container::{Container, Image};
use crate::derive::architecture;
use crate::diagnostic::{Error, Problem};
use crate::diagnostic_code::DiagnosticCode;
use crate::load::{read_error, unpack};
use crate::options::Assembler;
use crate::parallel;
use crate::spelling::readable;
pub(crate) use function::{Settings, Subject, convention};
pub use occupancy::{Limiter, Occupancy};
#[cfg(feature = "serde")]
pub(crate) use report::as_text;
pub use report::{
    Analysis, Block, Bound, Cause, Cycles, KernelAnalysis, Line, Loop, Loss, SourcePosition, Spill,
};
pub(crate) use summary::WIDTH;

/// A browser is slow to open a page with more.
const MOST_LISTED_INSTRUCTIONS: usize = 200_000;

/// Analyses the kernels of a file.
///
/// ```
/// let source = ".sm_86\n.kernel: spin\nMOV R0, RZ;\nAGAIN: MUFU.EX2 R0, R0;\nBRA AGAIN;";
/// let analysis = sass_asm::Analyzer::new().threads(32).analyze(&sass_asm::assemble(source)?)?;
/// assert_eq!(analysis.kernels[0].loops[0].mix, [("BRA", 1), ("MUFU", 1)]);
/// # Ok::<(), sass_asm::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Analyzer {
    arch: Option<Arch>,
    kernel: Option<String>,
    settings: Settings,
}

impl Analyzer {
    /// An analyzer of all functions.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes only the cubins for this architecture.
    #[must_use]
    pub fn arch(self, arch: Arch) -> Self {
        Self { arch: Some(arch), ..self }
    }

    /// Takes only the function that this [name](crate::demangle) stands for.
    #[must_use]
    pub fn kernel(self, name: impl Into<String>) -> Self {
        Self { kernel: Some(name.into()), ..self }
    }

    /// Sets the threads of a block. Without it, they are those of a kernel's launch bounds, or else 256.
    #[must_use]
    pub fn threads(mut self, threads: u32) -> Self {
        self.settings.threads = Some(threads);
        self
    }

    /// Sets the bytes of shared memory that the launch adds to each block.
    #[must_use]
    pub fn dynamic_shared(mut self, bytes: u64) -> Self {
        self.settings.dynamic_shared = bytes;
        self
    }

    /// Keeps each line of code, which [`Analysis::html`] shows.
    #[must_use]
    pub fn with_code(mut self, keeps: bool) -> Self {
        self.settings.lists_lines = keeps;
        self
    }

    /// Analyses a cubin, or a file that holds some.
    pub fn analyze(&self, file: &[u8]) -> Result<Analysis, Error> {
        self.of_file(file, &Sites::default())
    }

    /// Analyses what `assembler` makes of a text, whatever its hazards. A line with no `.loc` is its own source, in a file called `name`.
    pub fn analyze_source(&self, assembler: &Assembler, name: &str, source: &str) -> Result<Analysis, Error> {
        let (cubin, sites) = assembler.for_reading(self.kernel.as_deref()).located(name, source)?;
        self.of_file(&cubin, &sites)
    }

    fn of_file(&self, file: &[u8], sites: &Sites) -> Result<Analysis, Error> {
        let (container, listed) = (Container::open(file)?, AtomicUsize::new(0));
        let images = container.cubins(self.arch)?;
        let wanted = self.kernel.as_ref().map(|name| container.full_name(&images, name)).transpose()?;
        let is_wanted = |name: &str| wanted.as_ref().is_none_or(|own| readable(name) == *own);
        let of_image =
            |image: &&Image| match wanted.as_ref().map(|name| container.holds(image, name)).transpose()? {
                Some(false) => Ok(Vec::new()),
                _ => self.of_cubin(&container.contents(image)?, &is_wanted, sites, &listed),
            };
        let each = parallel::map(&images, |image| image.bytes as usize / 16, of_image);
        Ok(Analysis {
            kernels: each.into_iter().collect::<Result<Vec<_>, Error>>()?.into_iter().flatten().collect(),
        })
    }

    /// Analyses the functions of a cubin that have these names.
    pub(crate) fn of_functions(
        &self,
        cubin: &[u8],
        names: &[&cubin_write::Name],
    ) -> Result<Vec<KernelAnalysis>, Error> {
        let names: rustc_hash::FxHashSet<&str> = names.iter().map(|own| own.as_str()).collect();
        self.of_cubin(cubin, &|name| names.contains(name), &Sites::default(), &AtomicUsize::new(0))
    }

    fn of_cubin(
        &self,
        cubin: &[u8],
        is_wanted: &dyn Fn(&str) -> bool,
        sites: &Sites,
        listed: &AtomicUsize,
    ) -> Result<Vec<KernelAnalysis>, Error> {
        let module = cubin_write::skim(cubin).map_err(read_error)?;
        let (arch, rows) = (architecture(module.target)?, source_lines::read(&module));
        let functions = module.functions.iter().zip(subroutine_starts(arch, &module));
        let functions: Vec<_> = functions.filter(|own| is_wanted(&own.0.name)).collect();
        let count = functions.iter().map(|own| arch.index_at(own.0.code.len() as u64)).sum();
        if self.settings.lists_lines
            && listed.fetch_add(count, Ordering::Relaxed) + count > MOST_LISTED_INSTRUCTIONS
        {
            let cause = format!("a page may have {MOST_LISTED_INSTRUCTIONS} instructions");
            let help = "choose with `--kernel` and `--arch`".to_string();
            return Err(Problem::new(None, cause).code(DiagnosticCode::NoMatch).help(help).into());
        }
        let of_function = |(function, starts): &(&cubin_write::Function, Vec<usize>)| {
            let body = Body::lift(arch, &unpack(arch, function)?, function, starts);
            let (ops, cfg, stated, rows) =
                (Ops::new(&body), Cfg::new(&body), sites.get(&function.name), rows.get(&function.name));
            let site = |position| {
                let compiled = || rows?.origin(arch.address(position)).source;
                stated.map_or_else(compiled, |all| all.get(position).cloned().flatten())
            };
            Ok(Subject { function, timeline: Timeline::new(&body, &ops, &cfg), site: &site }
                .analysis(self.settings))
        };
        parallel::map(&functions, |own| own.0.code.len() / 16, of_function).into_iter().collect()
    }
}

/// The analysis of a cubin, or of a file that holds some. [`Analyzer`] has the options.
pub fn analyze(file: &[u8]) -> Result<Analysis, Error> {
    Analyzer::new().analyze(file)
}
