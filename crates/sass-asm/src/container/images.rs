//! Finds, chooses and replaces the images of a file.

use std::borrow::Cow;
use std::fmt;

use cubin_write::container::{self, Entry, FatBinary, Kind, Room};
use cubin_write::{Name, name_of};
use sass_encode::Arch;

use crate::diagnostic::{Error, Problem};
use crate::diagnostic_code::DiagnosticCode;
use crate::load::read_error;
use crate::names::choose;
use crate::parallel;
use crate::spelling::readable;

/// The section in which a program keeps its cubins as they were before the device link. No GPU runs those.
const UNLINKED: &str = "__nv_relfatbin";

/// A file that holds code for GPUs.
///
/// ```
/// let file = sass_asm::assemble(".sm_86\n.kernel: idle\nEXIT;")?;
/// let container = sass_asm::Container::open(&file)?;
/// let image = &container.images()[0];
/// assert_eq!((image.target.as_str(), &*container.contents(image)?), ("sm_86", &file[..]));
/// # Ok::<(), sass_asm::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Container<'a> {
    file: &'a [u8],
    binaries: Vec<FatBinary>,
    images: Vec<Image>,
}

/// What an image holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImageKind {
    /// Machine code.
    Cubin,
    /// PTX, which the driver compiles.
    Ptx,
    /// Something else, such as code for link-time optimisation.
    Other,
}

/// One cubin, or other code, of a [`Container`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Image {
    /// Its position among the file's images, from 0.
    pub index: usize,
    /// The position of its fat binary. The images of one fat binary are one module, for different GPUs.
    pub fat_binary: usize,
    /// What it holds.
    pub kind: ImageKind,
    /// What it is for: `sm_86`, or `compute_86`.
    pub target: String,
    /// That architecture, if it is a supported one.
    pub arch: Option<Arch>,
    /// Its size, uncompressed.
    pub bytes: u64,
    /// `lz4` or `zstd`.
    pub compression: Option<&'static str>,
    /// The archive's member and the section that it is in, as far as there are such.
    pub place: String,
    entry: Option<Entry>,
}

impl fmt::Display for Image {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.kind == ImageKind::Ptx {
            "PTX"
        } else if self.kind == ImageKind::Cubin {
            "cubin"
        } else {
            "other code"
        };
        let place =
            if self.place.is_empty() { String::new() } else { format!(" in {}", self.place.escape_debug()) };
        write!(out, "image {} ({kind} for {}{place})", self.index, self.target)
    }
}

impl Image {
    pub(super) fn is_unlinked(&self) -> bool {
        self.place.ends_with(UNLINKED)
    }

    pub(super) fn is_for_link_time(&self) -> bool {
        self.entry.as_ref().is_some_and(|entry| entry.kind == Kind::LinkTime)
    }
}

fn image(index: usize, fat_binary: usize, binary: &FatBinary, entry: &Entry) -> Image {
    let kind = match entry.kind {
        Kind::Cubin => ImageKind::Cubin,
        Kind::Ptx => ImageKind::Ptx,
        Kind::LinkTime | Kind::Other(_) => ImageKind::Other,
    };
    let (member, section) = (
        binary.site.member.iter().map(|member| &*member.0),
        binary.site.section.iter().map(|section| &*section.1),
    );
    Image {
        index,
        fat_binary,
        kind,
        target: format!(
            "{}_{}{}",
            if kind == ImageKind::Cubin { "sm" } else { "compute" },
            entry.sm,
            entry.variant
        ),
        arch: format!("sm_{}{}", entry.sm, entry.variant).parse().ok(),
        bytes: entry.size,
        compression: [None, Some("lz4"), Some("zstd")][entry.compression as usize],
        place: member.chain(section).collect::<Vec<_>>().join(" "),
        entry: Some(entry.clone()),
    }
}

impl<'a> Container<'a> {
    /// Whether `file` starts as a cubin does, or a file that may hold some. Source text does not.
    pub fn recognises(file: &[u8]) -> bool {
        file.starts_with(b"\x7fELF") || container::is_container(file)
    }

    /// The ordinary archive that a thin one stands for, which [`open`](Self::open) takes. `load` reads a member by its path from the archive's folder.
    ///
    /// Any other file gives `None`.
    pub fn fill_thin_archive(
        file: &[u8],
        load: impl Fn(&str) -> std::io::Result<Vec<u8>>,
    ) -> Result<Option<Vec<u8>>, Error> {
        container::with_members_inside(file, load).map_err(read_error)
    }

    /// Finds the images of `file`. It decompresses none of them.
    pub fn open(file: &'a [u8]) -> Result<Self, Error> {
        if !container::is_container(file) {
            let own = cubin_write::survey(file).map_err(read_error)?.target;
            let target = format!("sm_{}{}", own.sm, if own.specific { "a" } else { "" });
            let (arch, bytes) = (target.parse().ok(), file.len() as u64);
            let only = Image {
                index: 0,
                fat_binary: 0,
                kind: ImageKind::Cubin,
                target,
                arch,
                bytes,
                compression: None,
                place: String::new(),
                entry: None,
            };
            return Ok(Self { file, binaries: Vec::new(), images: vec![only] });
        }
        let binaries = container::fat_binaries(file).map_err(read_error)?;
        let entries = binaries
            .iter()
            .enumerate()
            .flat_map(|(ordinal, binary)| binary.entries.iter().map(move |entry| (ordinal, binary, entry)));
        let images: Vec<Image> = entries
            .enumerate()
            .map(|(index, (ordinal, binary, entry))| image(index, ordinal, binary, entry))
            .collect();
        if images.is_empty() {
            return Err(Error::whole(DiagnosticCode::InvalidFile, "it holds no code for a GPU"));
        }
        Ok(Self { file, binaries, images })
    }

    /// Its images, in the order of the file.
    pub fn images(&self) -> &[Image] {
        &self.images
    }

    fn own(&self, image: &Image) -> Result<&Image, Error> {
        self.images
            .get(image.index)
            .filter(|own| *own == image)
            .ok_or_else(|| Error::whole(DiagnosticCode::NoMatch, "this image is another file's"))
    }

    /// Where the archive's member starts that one of its images is in.
    pub(super) fn member_of(&self, image: &Image) -> Option<usize> {
        Some(self.binaries.get(image.fat_binary)?.site.member.as_ref()?.1.start)
    }

    /// What one of its images holds, uncompressed.
    pub fn contents(&self, image: &Image) -> Result<Cow<'a, [u8]>, Error> {
        self.own(image)?
            .entry
            .as_ref()
            .map_or(Ok(self.file.into()), |entry| container::contents(self.file, entry).map_err(read_error))
    }

    /// Whether the driver would choose `image` from its fat binary, for a `gpu`.
    ///
    /// A cubin beats PTX. Then the nearest architecture wins, and then the first cubin or the last PTX.
    /// A cubin for `sm_90a` beats one for `sm_90`. For other such pairs that is not known, so both may win.
    pub fn would_run(&self, image: &Image, gpu: Arch) -> bool {
        let rank = |other: &Image| {
            let number =
                other.entry.as_ref().map(|entry| entry.sm).or(other.arch.map(|arch| arch.number().into()))?;
            let is_portable = other.entry.as_ref().is_some_and(|entry| entry.variant.is_empty());
            match other.kind {
                _ if other.is_unlinked() => None,
                ImageKind::Cubin => {
                    other.arch.filter(|arch| arch.runs_on(gpu)).map(|_| (true, number, !other.index))
                }
                ImageKind::Ptx if is_portable && number <= gpu.number().into() => {
                    Some((false, number, other.index))
                }
                ImageKind::Ptx => {
                    other.arch.filter(|arch| arch.runs_on(gpu)).map(|_| (false, number, other.index))
                }
                ImageKind::Other => None,
            }
        };
        let bound = |ordinal| self.images.partition_point(|other| other.fat_binary < ordinal);
        let beats = |other: &Image| {
            let is_tie = |a: (bool, u32, usize), b: (bool, u32, usize)| {
                (a.0, a.1) == (b.0, b.1) && other.target != image.target
            };
            rank(other).zip(rank(image)).is_some_and(|(a, b)| match is_tie(a, b) {
                true => other.kind == ImageKind::Cubin && other.target == "sm_90a",
                false => a > b,
            })
        };
        rank(image).is_some()
            && !self.images[bound(image.fat_binary)..bound(image.fat_binary + 1)].iter().any(beats)
    }

    /// Whether a cubin has a function of this name, or PTX defines one. This looks only at names.
    pub(crate) fn holds(&self, image: &Image, function: &str) -> Result<bool, Error> {
        let contents = self.contents(image)?;
        let finds = |before: &str, after: &str| {
            memchr::memmem::find(&contents, format!("{before}{function}{after}").as_bytes()).is_some()
        };
        Ok(if image.kind == ImageKind::Ptx {
            finds(" ", "(") || finds(".entry ", "\n")
        } else {
            finds(".text.", "\0")
        })
    }

    /// The name of the one function of some cubins that a user means by `wanted`.
    pub(crate) fn full_name(&self, cubins: &[&Image], wanted: &str) -> Result<String, Error> {
        for image in cubins {
            if self.holds(image, wanted)? {
                return Ok(wanted.into());
            }
        }
        let names = self.function_names(cubins)?.concat();
        Ok(readable(&names[choose(names.iter().map(String::as_str), wanted)?]))
    }

    /// The names of the functions of each of some cubins.
    pub(crate) fn function_names(&self, cubins: &[&Image]) -> Result<Vec<Vec<Name>>, Error> {
        let of_image = |image: &&Image| {
            let contents = self.contents(image)?;
            let functions = cubin_write::survey(&contents).map_err(read_error)?.functions;
            Ok(functions.iter().map(|own| name_of(own.name)).collect())
        };
        parallel::map(cubins, |image| image.bytes as usize / 256, of_image).into_iter().collect()
    }

    /// The cubins that are for `arch`, or for any architecture that is supported. There is at least one.
    pub(crate) fn cubins(&self, arch: Option<Arch>) -> Result<Vec<&Image>, Error> {
        let is_wanted = |own: Arch| arch.is_none_or(|arch| arch.number() == own.number());
        let all = self
            .images
            .iter()
            .filter(|image| image.kind == ImageKind::Cubin && image.arch.is_some_and(is_wanted));
        Some(all.collect::<Vec<_>>())
            .filter(|all| !all.is_empty())
            .map_or_else(|| Ok(vec![self.find(arch, None)?]), Ok)
    }

    /// The one cubin that is for `arch` and has the function that this [name](crate::demangle) stands for, as far as those are given.
    pub fn find(&self, arch: Option<Arch>, function: Option<&str>) -> Result<&Image, Error> {
        const MOST_SHOWN: usize = 8;
        let cubins = || self.images.iter().filter(|image| image.kind == ImageKind::Cubin);
        let mut found: Vec<&Image> = cubins()
            .filter(|image| arch.is_none_or(|arch| image.arch.map(Arch::number) == Some(arch.number())))
            .collect();
        if found.is_empty() {
            let targets: std::collections::BTreeSet<_> =
                self.images.iter().map(|image| (image.target.len(), &*image.target)).collect();
            let (wanted, all) = (
                arch.map_or(String::new(), |arch| format!(" for {arch}")),
                targets.iter().map(|row| row.1).collect::<Vec<_>>().join(", "),
            );
            return Err(Error::whole(
                DiagnosticCode::NoMatch,
                format!("it has no cubin{wanted}, only code for {all}"),
            ));
        }
        if let Some(function) = function.filter(|_| found.len() > 1) {
            let function = &self.full_name(&found, function)?;
            found = found
                .into_iter()
                .filter_map(|image| {
                    self.holds(image, function).map(|holds| holds.then_some(image)).transpose()
                })
                .collect::<Result<_, _>>()?;
        }
        for is_better in [&(|image: &&Image| !image.is_unlinked()) as &dyn Fn(&&Image) -> bool, &|image| {
            image.arch == arch
        }] {
            if found.iter().any(is_better) {
                found.retain(is_better);
            }
        }
        let problem = match found[..] {
            [only] => return Ok(only),
            [] => Problem::new(None, format!("it has no function `{}`", function.unwrap_or_default()))
                .help("`sass-asm list` shows their names".to_string()),
            _ => {
                let shown: Vec<String> = found.iter().take(MOST_SHOWN).map(ToString::to_string).collect();
                let message = format!(
                    "{} cubins could be meant: {}{}",
                    found.len(),
                    shown.join(", "),
                    if found.len() > MOST_SHOWN { ", …" } else { "" }
                );
                Problem::new(None, message).help("choose with `--arch`, `--kernel` or `--image`".to_string())
            }
        };
        Err(problem.code(DiagnosticCode::NoMatch).into())
    }

    /// The file with `cubin` in place of `image`. Every other image stays as it is.
    ///
    /// The cubin takes the old one's slot, compressed harder if need be. Failing that, the section moves to the end of the file.
    pub fn replace(&self, image: &Image, cubin: &[u8]) -> Result<Vec<u8>, Error> {
        self.replaced(image, cubin).map(|(bytes, _)| bytes)
    }

    pub(super) fn replaced(&self, image: &Image, cubin: &[u8]) -> Result<(Vec<u8>, Room), Error> {
        let sm = cubin_write::survey(cubin).map_err(read_error)?.target.sm;
        match &self.own(image)?.entry {
            None => Ok((cubin.to_vec(), Room::OldSlot)),
            Some(entry) if (entry.kind, entry.sm) != (Kind::Cubin, sm.into()) => Err(Error::whole(
                DiagnosticCode::InvalidPatch,
                format!("a cubin for sm_{sm} cannot take the place of {image}"),
            )),
            Some(entry) => container::replace(self.file, &self.binaries[image.fat_binary], entry, cubin)
                .map_err(read_error),
        }
    }
}
