//! The corpus: cubins from NVIDIA's libraries, and the test kernels as three releases of ptxas build them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use object::LittleEndian;
use object::elf::FileHeader64;
use object::read::elf::{FileHeader, SectionHeader};
use rayon::prelude::*;

use crate::tools::{self, Cuda, ensure_made, root, run, store};

pub const CUBLAS: &str = "nvidia-cublas==13.5.1.27";
const LIBRARIES: [(&str, &str); 6] = [
    ("nvjpeg-12", "nvidia-nvjpeg-cu12==12.4.0.76"),
    ("nvjpeg-13", "nvidia-nvjpeg==13.3.2.43"),
    ("curand-12", "nvidia-curand-cu12==10.3.10.19"),
    ("curand-13", "nvidia-curand==10.4.5.76"),
    ("cublas-12", "nvidia-cublas-cu12==12.9.1.4"),
    ("cublas-13", CUBLAS),
];

/// Libraries that only the latencies are held to. They are large, so they are fetched only when that is done in full.
const LARGE_LIBRARIES: [(&str, &str); 7] = [
    // Later releases compile their kernels when they run.
    ("cufft-12", "nvidia-cufft-cu12==11.0.2.54"),
    ("cusparse-12", "nvidia-cusparse-cu12==12.5.10.65"),
    ("cusparse-13", "nvidia-cusparse==12.9.8.2"),
    ("cusolver-12", "nvidia-cusolver-cu12==11.7.5.82"),
    ("cusolver-13", "nvidia-cusolver==12.4.2.4"),
    ("cudnn-12", "nvidia-cudnn-cu12==9.29.0.40"),
    ("cudnn-13", "nvidia-cudnn-cu13==9.29.0.40"),
];

const FURTHER_LIBRARIES: [(&str, &str); 3] = [
    ("cusparselt-12", "nvidia-cusparselt-cu12==0.8.1"),
    ("npp-12", "nvidia-npp-cu12==12.4.1.87"),
    ("nccl-12", "nvidia-nccl-cu12==2.32.7"),
];

pub fn directory() -> PathBuf {
    store().join("corpus")
}

/// The folder that has nvJPEG's shared libraries whole.
pub fn libraries() -> PathBuf {
    store().join("libraries")
}

/// The files under `directory` whose names `keep` accepts, in order.
pub fn files_under(directory: &Path, keep: &dyn Fn(&str) -> bool) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in
        std::fs::read_dir(directory).with_context(|| format!("cannot list {}", directory.display()))?
    {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_under(&path, keep)?);
        } else if keep(&file_name(&path)) {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The number in a name such as `plain.sm_90a.cubin`.
pub fn architecture(name: &str) -> Option<u16> {
    let (_, target) = name.strip_suffix(".cubin")?.rsplit_once("sm_")?;
    target.trim_end_matches(['a', 'f']).parse().ok()
}

/// The cubins of one architecture under `directory`.
pub fn cubins(directory: &Path, arch: u16) -> Result<Vec<PathBuf>> {
    files_under(directory, &|name| architecture(name) == Some(arch))
}

/// The name and bytes of each code section.
pub fn code_sections(cubin: &[u8]) -> Result<Vec<(String, &[u8])>> {
    let header = FileHeader64::<LittleEndian>::parse(cubin)?;
    let sections = header.sections(LittleEndian, cubin)?;
    let mut code = Vec::new();
    for section in sections.iter() {
        let name = String::from_utf8_lossy(sections.section_name(LittleEndian, section)?);
        if name.starts_with(".text.") {
            code.push((name.into_owned(), section.data(LittleEndian, cubin)?));
        }
    }
    Ok(code)
}

pub fn install() -> Result<()> {
    for (name, wheel) in LIBRARIES {
        let folder = directory().join(name);
        ensure_made(&folder, wheel, || extract(wheel, Cuda::V13, &folder))?;
    }
    let wheels = [LIBRARIES[0].1, LIBRARIES[1].1];
    ensure_made(&libraries(), &wheels.join(" "), || tools::pip_install(&libraries(), &wheels, false))?;
    for name in ["kernels", "reports"] {
        let sources = files_under(&root().join("tests").join(name), &|name| {
            name.ends_with(".cu") || name.ends_with(".ptx")
        })?;
        let mut recipe = DefaultHasher::new();
        sources.iter().map(std::fs::read).collect::<Result<Vec<_>, _>>()?.hash(&mut recipe);
        let folder = directory().join(name);
        ensure_made(&folder, &recipe.finish().to_string(), || {
            sources.par_iter().try_for_each(|source| compile(source, &folder))
        })?;
    }
    let (list, folder) =
        (std::fs::read_to_string(root().join("tests/forms/rare.txt"))?, directory().join("rare"));
    ensure_made(&folder, &list, || crate::rare::compile(&list, &folder))
}

/// The folder with the cubins of the large libraries, which are fetched if need be.
pub fn large_libraries() -> Result<PathBuf> {
    fetched("large", &LARGE_LIBRARIES)
}

/// The same for the libraries in which only hidden bits are looked for.
pub fn further_libraries() -> Result<PathBuf> {
    fetched("further", &FURTHER_LIBRARIES)
}

fn fetched(folder: &str, libraries: &[(&str, &str)]) -> Result<PathBuf> {
    let all = store().join(folder);
    for (name, wheel) in libraries {
        // Only the older cuobjdump reads a library that holds Kepler code too.
        let cuda = if name.ends_with("-12") { Cuda::V12 } else { Cuda::V13 };
        ensure_made(&all.join(name), wheel, || extract(wheel, cuda, &all.join(name)))?;
    }
    Ok(all)
}

fn extract(wheel: &str, cuda: Cuda, folder: &Path) -> Result<()> {
    let unpacked = tempfile::tempdir_in(store())?;
    tools::pip_install(unpacked.path(), &[wheel], false)?;
    for library in files_under(unpacked.path(), &|name| name.contains(".so.") && !name.contains("nvblas"))? {
        match run(cuda.command("cuobjdump").current_dir(folder).args(["-xelf", "all"]).arg(library)) {
            Err(error) if !error.to_string().contains("does not contain device code") => return Err(error),
            _ => {}
        }
    }
    Ok(())
}

/// A test kernel as PTX, with what its first line asks for.
pub struct Kernel {
    pub name: String,
    pub targets: Vec<String>,
    ptx: String,
    from_cuda: bool,
    ptxas_flags: Vec<&'static str>,
}

impl Kernel {
    pub fn read(source: &Path) -> Result<Self> {
        let text = std::fs::read_to_string(source)?;
        let header = text.lines().next().and_then(|line| line.strip_prefix("// arch:")?.split_once("flags:"));
        let (targets, flags) =
            header.with_context(|| format!("{} lacks `// arch: … flags:`", source.display()))?;
        let targets: Vec<String> =
            targets.split([' ', ',']).filter(|word| !word.is_empty()).map(Into::into).collect();
        let known: [(&str, &[&str]); 3] = [
            ("-lineinfo", &["-lineinfo"]),
            ("-G", &["-g", "--dont-merge-basicblocks", "--return-at-end"]),
            ("-rdc=true", &["-c"]),
        ];
        let used: Vec<_> =
            known.into_iter().filter(|pair| flags.split(' ').any(|flag| flag == pair.0)).collect();
        let from_cuda = source.extension().is_some_and(|extension| extension == "cu");
        let ptx = if from_cuda {
            let virtual_arch = match &*targets[0] {
                "sm_80" => "-arch=compute_80",
                "sm_90a" => "-arch=compute_90a",
                _ => "-arch=compute_75",
            };
            // Debug data records the working folder and the main file as bytes, so neither may be in the checkout.
            let mut nvcc = Cuda::V13.command("nvcc");
            let output = tempfile::NamedTempFile::new()?;
            nvcc.current_dir("/")
                .args(["-ptx", virtual_arch, "-x", "cu", "/dev/null", "-o"])
                .arg(output.path());
            let source = std::path::absolute(source)?;
            run(nvcc.args(used.iter().map(|pair| pair.0)).arg("-include").arg(&source))?;
            std::fs::read_to_string(output.path())?
                .replace(&*source.to_string_lossy(), &format!("kernels/{}", file_name(&source)))
        } else {
            text.clone()
        };
        let name = source.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let ptxas_flags = used.iter().flat_map(|pair| pair.1).copied().collect();
        Ok(Self { name, targets, ptx, from_cuda, ptxas_flags })
    }

    /// Whether this release of ptxas can build the kernel for `target`.
    fn builds_with(&self, cuda: Cuda, target: &str) -> bool {
        let arch = architecture(&format!("{target}.cubin")).unwrap_or_default();
        let version =
            self.ptx.lines().find_map(|line| line.strip_prefix(".version ")?.trim().parse::<f32>().ok());
        let needs = |newest: f32| !self.from_cuda && version.is_some_and(|version| version > newest);
        match cuda {
            // 11.8 crashes on line tables for sm_90.
            Cuda::V11 => {
                arch <= 90
                    && arch != 88
                    && target != "sm_90a"
                    && !needs(7.8)
                    && (arch, &*self.name) != (90, "lineinfo")
            }
            Cuda::V12 => ![88, 107, 110].contains(&arch) && !needs(8.8),
            Cuda::V13 => arch >= 75 && arch != 101,
        }
    }

    pub fn build(&self, cuda: Cuda, target: &str, extra_flags: &[&str], cubin: &Path) -> Result<()> {
        let older = |line: &str| match line {
            _ if !self.from_cuda || cuda == Cuda::V13 => format!("{line}\n"),
            _ if line.starts_with(".version ") && cuda == Cuda::V12 && self.targets[0] == "sm_90a" => {
                ".version 8.8\n".into()
            }
            _ if line.starts_with(".version ") => ".version 7.8\n".into(),
            _ => line.replace(".target sm_75", ".target sm_50") + "\n",
        };
        let scratch = tempfile::tempdir()?;
        std::fs::write(scratch.path().join("kernel.ptx"), self.ptx.lines().map(older).collect::<String>())?;
        let mut ptxas = cuda.command("ptxas");
        ptxas
            .current_dir(scratch.path())
            .arg(format!("-arch={target}"))
            .args(&self.ptxas_flags)
            .args(extra_flags);
        run(ptxas.args(["kernel.ptx", "-o"]).arg(cubin))
            .with_context(|| format!("building {}", self.name))
            .map(drop)
    }
}

fn compile(source: &Path, folder: &Path) -> Result<()> {
    let kernel = Kernel::read(source)?;
    for (cuda, target) in
        Cuda::ALL.into_iter().flat_map(|cuda| kernel.targets.iter().map(move |target| (cuda, target)))
    {
        if kernel.builds_with(cuda, target) {
            for flags in [&[][..], &["-O0"]] {
                let name = format!("{}.{}{}.{target}.cubin", kernel.name, cuda.version(), flags.concat());
                kernel.build(cuda, target, flags, &folder.join(name))?;
            }
        }
    }
    Ok(())
}
