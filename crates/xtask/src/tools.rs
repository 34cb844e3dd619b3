//! Installs NVIDIA's programs at pinned versions, and runs them.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

const CUDA_13: [&str; 7] = [
    "nvidia-cuda-nvcc==13.5.37",
    "nvidia-cuda-nvdisasm==13.5.37",
    "nvidia-cuda-cuobjdump==13.5.76",
    "nvidia-cuda-cccl==13.3.5.0.6",
    "nvidia-cuda-crt==13.5.79",
    "nvidia-cuda-runtime==13.5.76",
    "nvidia-nvvm==13.5.79",
];
const CUDA_12: [&str; 4] =
    ["cuda-version=12.9", "cuda-nvdisasm=12.9.88", "cuda-cuobjdump=12.9.82", "cuda-nvcc-tools=12.9.86"];
const CUDA_11: &str = "nvidia-cuda-nvcc-cu11==11.8.89";
const CONDA_CLIENT: &str = "py-rattler==0.30.0";

/// A CUDA release.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cuda {
    V11,
    V12,
    V13,
}

impl Cuda {
    pub const ALL: [Self; 3] = [Self::V11, Self::V12, Self::V13];

    /// The newest release whose nvdisasm reads bare words of this architecture.
    pub fn for_words(arch: u16) -> Self {
        if arch < 75 { Self::V12 } else { Self::V13 }
    }

    pub fn version(self) -> &'static str {
        match self {
            Self::V11 => "11.8",
            Self::V12 => "12.9",
            Self::V13 => "13.5",
        }
    }

    /// One of this release's programs. A missing one is an error when it is run.
    pub fn command(self, program: &str) -> Command {
        Command::new(self.programs().join(program))
    }

    /// The folder of its programs.
    pub fn programs(self) -> PathBuf {
        let bin = match self {
            Self::V11 => "nvidia/cuda_nvcc/bin",
            Self::V12 => "bin",
            Self::V13 => "nvidia/cu13/bin",
        };
        self.prefix().join(bin)
    }

    /// The folder of its runtime library, which is another than in a whole toolkit.
    pub fn libraries(self) -> PathBuf {
        self.programs().join("../lib")
    }

    fn prefix(self) -> PathBuf {
        store().join(format!("cuda-{}", self.version()))
    }
}

/// The root of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask lies two folders below the root")
}

/// Where cargo puts what it builds.
pub fn target() -> PathBuf {
    std::env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), Into::into)
}

/// Where downloads and everything made from them are kept.
pub fn store() -> PathBuf {
    std::env::var_os("SASS_ASM_STORE").map_or_else(|| root().join("target/nvidia"), PathBuf::from)
}

/// Runs a command that must succeed, and returns what it printed to standard output and error.
pub fn run(command: &mut Command) -> Result<(String, String)> {
    let output =
        command.output().with_context(|| format!("cannot run {command:?}; try `cargo xtask setup`"))?;
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    ensure!(output.status.success(), "{command:?} failed ({}):\n{err}", output.status);
    Ok((out, err))
}

/// A value for `PATH` that has these folders first.
pub fn path_with(folders: impl IntoIterator<Item = PathBuf>) -> Result<std::ffi::OsString> {
    let rest = std::env::var_os("PATH").unwrap_or_default();
    Ok(std::env::join_paths(folders.into_iter().chain(std::env::split_paths(&rest)))?)
}

/// Runs cargo in the checkout, with its output shown.
pub fn cargo(arguments: &[&str]) -> Result<()> {
    let status = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
        .current_dir(root())
        .args(arguments)
        .status()?;
    ensure!(status.success(), "`cargo {}` failed", arguments.join(" "));
    Ok(())
}

/// Fills `directory` with `fill`, unless an earlier run finished doing so from the same `recipe`.
pub fn ensure_made(directory: &Path, recipe: &str, fill: impl FnOnce() -> Result<()>) -> Result<()> {
    let stamp = directory.join(".complete");
    if std::fs::read_to_string(&stamp).is_ok_and(|made_from| made_from == recipe) {
        return Ok(());
    }
    eprintln!("making {}", directory.display());
    if directory.exists() {
        std::fs::remove_dir_all(directory)?;
    }
    std::fs::create_dir_all(directory)?;
    fill()?;
    Ok(std::fs::write(stamp, recipe)?)
}

pub fn pip_install(target: &Path, packages: &[&str], with_dependencies: bool) -> Result<()> {
    let mut pip = Command::new("python3");
    pip.args(["-m", "pip", "install", "--quiet", "--target"]).arg(target).args(packages);
    run(pip.args((!with_dependencies).then_some("--no-deps"))).map(drop)
}

pub fn install() -> Result<()> {
    for (cuda, packages) in [(Cuda::V13, &CUDA_13[..]), (Cuda::V11, &[CUDA_11])] {
        ensure_made(&cuda.prefix(), &packages.join(" "), || pip_install(&cuda.prefix(), packages, false))?;
    }
    // PyPI has no nvdisasm older than 13, and 13 reads nothing below sm_75.
    conda_install(&Cuda::V12.prefix(), &CUDA_12)
}

pub fn conda_install(prefix: &Path, packages: &[&str]) -> Result<()> {
    ensure_made(prefix, &packages.join(" "), || {
        let client = tempfile::tempdir()?;
        pip_install(client.path(), &[CONDA_CLIENT], true)?;
        let mut python = Command::new("python3");
        python.env("PYTHONPATH", client.path()).arg(root().join("crates/xtask/conda_install.py"));
        run(python.arg(prefix).args(packages)).map(drop)
    })
}
