//! Builds the wheel, and runs the Python tests on it: those of the package, of Triton's hook, of the builds and of the grammar.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::corpus::files_under;
use crate::tools::{self, Cuda, ensure_made, root, run, store};

const BUILD_TOOLS: [&str; 2] = ["cmake=4.4.4", "ninja=1.13.2"];
const ZIG: &str = "ziglang==0.17.1";
const STUBS: &str = "sass_asm/_native.pyi";

/// A virtual environment.
pub struct Environment(PathBuf);

impl Environment {
    pub fn create(folder: &Path) -> Result<Self> {
        run(Command::new("python3").args(["-m", "venv"]).arg(folder))?;
        Ok(Self(folder.into()))
    }

    /// The one with all that the tests need.
    pub fn for_tests() -> Result<Self> {
        let (folder, list) = (store().join("python"), root().join("python/requirements.txt"));
        let recipe = format!("{}\n{}", folder.display(), std::fs::read_to_string(&list)?);
        ensure_made(&folder, &recipe, || Self::create(&folder)?.install(&["-r", &list.to_string_lossy()]))?;
        Ok(Self(folder))
    }

    pub fn command(&self, program: &str) -> Command {
        Command::new(self.0.join("bin").join(program))
    }

    pub fn install(&self, arguments: &[&str]) -> Result<()> {
        run(self.command("pip").args(["install", "--quiet"]).args(arguments)).map(drop)
    }

    /// Has maturin write one file into the empty folder `out`.
    fn maturin(&self, arguments: &[&str], out: &Path) -> Result<PathBuf> {
        let mut maturin = self.command("maturin");
        // It looks for Python and Zig there.
        maturin.env("PATH", tools::path_with([self.0.join("bin")])?);
        run(maturin.current_dir(root()).args(arguments).arg("--out").arg(out))?;
        files_under(out, &|_| true)?.pop().context("maturin has written nothing")
    }

    /// What pip builds on a system that the wheel does not serve.
    pub fn source_package(&self, out: &Path) -> Result<PathBuf> {
        self.maturin(&["sdist"], out)
    }

    /// The wheel as it is published. Zig links it to an old C library, since many clusters have one.
    pub fn released_wheel(&self, out: &Path) -> Result<PathBuf> {
        self.install(&[ZIG])?;
        self.maturin(&["build", "--zig", "--compatibility", "manylinux_2_17"], out)
    }

    /// Installs a wheel that is quick to build.
    fn install_wheel(&self) -> Result<()> {
        let scratch = tempfile::tempdir()?;
        let wheel = self.maturin(&["build", "--profile", "xtask"], scratch.path())?;
        self.install(&["--force-reinstall", "--no-deps", &wheel.to_string_lossy()])
    }

    /// The type stubs that the native module calls for.
    fn stubs(&self) -> Result<String> {
        let scratch = tempfile::tempdir()?;
        self.maturin(&["generate-stubs", "--profile", "xtask"], scratch.path())?;
        let (path, settings) = (scratch.path().join(STUBS), root().join("pyproject.toml"));
        for task in [&["check", "--fix", "--exit-zero"][..], &["format"]] {
            run(self.command("ruff").args(task).args(["--no-cache", "--config"]).arg(&settings).arg(&path))?;
        }
        Ok(std::fs::read_to_string(path)?)
    }
}

pub fn write_stubs() -> Result<()> {
    Ok(std::fs::write(root().join("python").join(STUBS), Environment::for_tests()?.stubs()?)?)
}

pub fn all() -> Result<()> {
    let (python, build_tools) = (Environment::for_tests()?, store().join("cmake"));
    tools::conda_install(&build_tools, &BUILD_TOOLS)?;
    python.install_wheel()?;
    ensure!(
        python.stubs()? == std::fs::read_to_string(root().join("python").join(STUBS))?,
        "the type stubs are stale; run `cargo xtask python --stubs`"
    );
    // Outside the checkout, only the installed package can be found.
    let scratch = tempfile::tempdir()?;
    let path = tools::path_with([python.0.join("bin"), build_tools.join("bin"), Cuda::V13.programs()])?;
    let [settings, examples, times, tests] =
        ["pyproject.toml", "examples/python", "benches/python/calls.py", "tests/python"]
            .map(|own| root().join(own).display().to_string());
    for arguments in [
        &["mypy", "--config-file", &settings, "-p", "sass_asm"][..],
        &["mypy", "--config-file", &settings, &examples, &times],
        &["mypy.stubtest", "--mypy-config-file", &settings, "sass_asm"],
        &["pytest", "--quiet", "-p", "no:cacheprovider", &tests],
    ] {
        let mut command = python.command("python");
        command.current_dir(&scratch).env("PATH", &path).env("LIBRARY_PATH", Cuda::V13.libraries());
        ensure!(command.arg("-m").args(arguments).status()?.success(), "`{}` has failed", arguments[0]);
    }
    Ok(())
}
