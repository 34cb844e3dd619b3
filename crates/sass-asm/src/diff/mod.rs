//! Shows what has changed between two builds: pairs their functions, and judges each pair.

mod align;
mod cubins;
mod report;
mod side;
mod verdict;

use std::collections::{BTreeMap, VecDeque};

use cubin_write::Name;
use rustc_hash::FxHashMap;
use sass_encode::Arch;

use crate::analyze::Analyzer;
use crate::container::{Container, Image};
use crate::diagnostic::Error;
use crate::names::choose;
use crate::options::Assembler;
use crate::parallel;
pub use report::{AlignedLine, Diff, KernelDiff, Verdict};

/// What each of several kernels shows of its code.
const MOST_LINES: usize = 60;

/// Compares the kernels of two files, which it pairs by name and architecture.
///
/// ```
/// use sass_asm::{Differ, Verdict, assemble};
///
/// let source = ".sm_86\n.kernel: k\nMOV R0, 0x1;\nNANOSLEEP R0;\nEXIT;";
/// let diff = Differ::new().diff(&assemble(source)?, &assemble(&source.replace("R0", "R2"))?)?;
/// assert_eq!(diff.kernels[0].verdict, Verdict::Renamed);
/// # Ok::<(), sass_asm::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Differ {
    arch: Option<Arch>,
    kernel: Option<String>,
}

/// The functions of one pair of cubins: their places in the result, and their names.
type Group<'a> = (Vec<usize>, Vec<&'a Name>);

/// A file's cubins, and each of their functions with the index of its cubin.
struct Build<'a> {
    container: &'a Container<'a>,
    images: Vec<&'a Image>,
    functions: Vec<(usize, Name)>,
}

impl<'a> Build<'a> {
    fn new(container: &'a Container<'a>, arch: Option<Arch>) -> Result<Self, Error> {
        let images = container.cubins(arch)?;
        let names = container.function_names(&images)?.into_iter().enumerate();
        Ok(Self {
            container,
            images,
            functions: names.flat_map(|(at, all)| all.into_iter().map(move |own| (at, own))).collect(),
        })
    }

    fn number(&self, image: usize) -> u16 {
        self.images[image].arch.map_or(0, Arch::number)
    }
}

/// The cubin of each function in either file or in both. Functions of one name and architecture are paired in order.
fn pairs<'a>([old, new]: &'a [Build; 2]) -> Vec<([Option<usize>; 2], &'a Name)> {
    // Two files that each are for one architecture are compared whatever those are.
    let is_mixed =
        [old, new].iter().any(|own| (0..own.images.len()).any(|at| own.number(at) != own.number(0)));
    let key =
        |build: &Build, (image, name): &'a (usize, Name)| (is_mixed.then(|| build.number(*image)), name);
    let mut unpaired = FxHashMap::<_, VecDeque<usize>>::default();
    new.functions
        .iter()
        .enumerate()
        .for_each(|(at, own)| unpaired.entry(key(new, own)).or_default().push_back(at));
    let paired = old.functions.iter().map(|own| {
        let other = unpaired.get_mut(&key(old, own)).and_then(VecDeque::pop_front);
        ([Some(own.0), other.map(|at| new.functions[at].0)], &own.1)
    });
    let mut all: Vec<_> = paired.collect();
    let mut added: Vec<usize> = unpaired.into_values().flatten().collect();
    added.sort_unstable();
    all.extend(added.into_iter().map(|at| ([None, Some(new.functions[at].0)], &new.functions[at].1)));
    all
}

impl Differ {
    /// A differ of all functions.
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

    /// The cubin that `assembler` makes of a text, whatever its hazards, for [`Self::diff`] to take.
    pub fn assemble(&self, assembler: &Assembler, source: &str) -> Result<Vec<u8>, Error> {
        assembler.for_reading(self.kernel.as_deref()).assemble(source).map(|own| own.bytes)
    }

    /// Compares two cubins, or files that hold some. Their PTX is not compared.
    pub fn diff(&self, before: &[u8], after: &[u8]) -> Result<Diff, Error> {
        let containers = [Container::open(before)?, Container::open(after)?];
        let builds = [Build::new(&containers[0], self.arch)?, Build::new(&containers[1], self.arch)?];
        let mut pairs = pairs(&builds);
        if let Some(wanted) = &self.kernel {
            let name = pairs[choose(pairs.iter().map(|own| own.1.as_str()), wanted)?].1;
            pairs.retain(|own| own.1 == name);
        }
        let most_lines = if pairs.len() == 1 || self.kernel.is_some() { usize::MAX } else { MOST_LINES };
        let mut groups = BTreeMap::<_, Group>::new();
        for (ordinal, (images, name)) in pairs.into_iter().enumerate() {
            let group = groups.entry(images).or_default();
            group.0.push(ordinal);
            group.1.push(name);
        }
        let groups = Vec::from_iter(groups);
        let image = |images: &[Option<usize>; 2], side: usize| images[side].map(|at| builds[side].images[at]);
        let of_group = |(images, (_, names)): &([Option<usize>; 2], Group)| {
            let [old, new] = [0, 1]
                .map(|side| image(images, side).map(|own| builds[side].container.contents(own)).transpose());
            match (old?, new?, image(images, 0).and_then(|own| own.arch)) {
                (Some(old), Some(new), Some(arch)) if old == new => {
                    Ok(names.iter().map(|name| KernelDiff::bare(name, arch, Verdict::Identical)).collect())
                }
                (Some(old), Some(new), _) => cubins::compare([&old, &new], names, most_lines),
                (old, new, _) => {
                    let verdict = if old.is_some() { Verdict::Removed } else { Verdict::Added };
                    let all = Analyzer::new().of_functions(&old.or(new).unwrap_or_default(), names)?;
                    Ok(all.into_iter().map(|own| KernelDiff::lone(own, verdict)).collect())
                }
            }
        };
        let size =
            |group: &([Option<usize>; 2], _)| image(&group.0, 1).map_or(0, |own| own.bytes as usize / 16);
        let mut all = Vec::new();
        for (group, found) in groups.iter().zip(parallel::map(&groups, size, of_group)) {
            all.extend(group.1.0.iter().zip(found?));
        }
        all.sort_by_key(|own| own.0);
        Ok(Diff { kernels: all.into_iter().map(|own| own.1).collect() })
    }
}

/// How the kernels of two cubins, or of files that hold some, differ. [`Differ`] has the options.
pub fn diff(before: &[u8], after: &[u8]) -> Result<Diff, Error> {
    Differ::new().diff(before, after)
}
