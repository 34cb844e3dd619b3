//! Uses the crates as a stranger would: outside the checkout, from git and from the packages.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::python::Environment;
use crate::tools::{self, root, run};

const PARTS: [&str; 7] =
    ["cubin-write", "sass-encode", "sass-ir", "sass-isa", "sass-sched", "sass-syntax", "sass-validate"];
const COMMAND_LINE_ONLY: [&str; 5] = ["clap", "indicatif", "rayon", "serde", "tempfile"];
const LARGEST_WHEEL: u64 = 5_000_000;
const VERSION: &str = env!("CARGO_PKG_VERSION");

fn cargo(folder: &Path, arguments: &[&str]) -> Result<String> {
    Ok(run(Command::new("cargo").current_dir(folder).env_remove("CARGO_TARGET_DIR").args(arguments))?.0)
}

/// Installs the command with a clean release build, and has it assemble `source` as this build does.
fn install(scratch: &Path, name: &str, from: &[&str], source: &Path) -> Result<()> {
    let start = Instant::now();
    cargo(scratch, &[&["install", "--root", name], from].concat())?;
    println!("installed from {name} in {} s", start.elapsed().as_secs());
    let output = scratch.join(name).join("out.cubin");
    run(Command::new(scratch.join(name).join("bin/sass-asm")).arg("asm").arg(source).arg("-o").arg(&output))?;
    ensure!(
        std::fs::read(output)? == sass_asm::assemble(&std::fs::read_to_string(source)?)?,
        "the command from {name} writes another cubin"
    );
    Ok(())
}

fn run_readme(scratch: &Path) -> Result<()> {
    let (readme, user) = (std::fs::read_to_string(root().join("README.md"))?, scratch.join("user"));
    let example = readme
        .split("```rust\n")
        .nth(1)
        .and_then(|rest| rest.split("```").next())
        .context("the README has no example")?;
    cargo(scratch, &["new", "--vcs", "none", "user"])?;
    cargo(&user, &["add", "--no-default-features", "--path", &format!("../sass-asm-{VERSION}")])?;
    std::fs::write(user.join("src/main.rs"), example)?;
    ensure!(cargo(&user, &["run"])?.contains("EXIT"), "the README's example prints no code");
    let tree = cargo(&user, &["tree", "--prefix", "none"])?;
    let unwanted = tree.lines().find(|line| COMMAND_LINE_ONLY.iter().any(|name| line.starts_with(name)));
    ensure!(unwanted.is_none(), "the library alone depends on {unwanted:?}");
    println!("a new crate runs the README's example");
    Ok(())
}

/// In a new environment, the package and its command must both give the cubin of `source` back.
fn pip_install(scratch: &Path, name: &str, from: &str, source: &Path) -> Result<()> {
    const ROUND_TRIP: &str = "import pathlib, sys, sass_asm as own
cubin = own.assemble(pathlib.Path(sys.argv[1]))
assert own.assemble(own.disassemble(cubin)) == cubin
pathlib.Path('out.cubin').write_bytes(cubin)";
    let folder = scratch.join(name);
    let python = Environment::create(&folder)?;
    let mut pip = python.command("pip");
    // A wheel needs no other program.
    run(pip.args(["install", from]).envs(from.ends_with(".whl").then_some(("PATH", ""))))?;
    run(python.command("python").current_dir(&folder).args(["-c", ROUND_TRIP]).arg(source))?;
    run(python.command("sass-asm").current_dir(&folder).args(["verify", "out.cubin"]))?;
    ensure!(
        std::fs::read(folder.join("out.cubin"))? == sass_asm::assemble(&std::fs::read_to_string(source)?)?
            && folder.join("share/cmake/sass-asm/sass-asm-config.cmake").is_file(),
        "the package from {name} writes another cubin, or has no CMake file"
    );
    println!("installed with pip from {name}");
    Ok(())
}

fn install_python(scratch: &Path, source: &Path) -> Result<()> {
    let (builder, out) = (Environment::for_tests()?, tools::target().join("published"));
    if out.exists() {
        std::fs::remove_dir_all(&out)?;
    }
    let (wheel, archive) =
        (builder.released_wheel(&out.join("wheel"))?, builder.source_package(&out.join("source"))?);
    let size = wheel.metadata()?.len();
    ensure!(size < LARGEST_WHEEL, "the wheel has {size} bytes");
    println!("{} has {size} bytes", crate::corpus::file_name(&wheel));
    pip_install(scratch, "the-wheel", &wheel.to_string_lossy(), source)?;
    pip_install(scratch, "the-source-package", &archive.to_string_lossy(), source)?;
    pip_install(scratch, "the-repository", &format!("git+file://{}", root().display()), source)
}

/// It takes what is committed.
pub fn all(source: &Path) -> Result<()> {
    let (scratch, source) = (tempfile::tempdir()?, source.canonicalize()?);
    // In a folder that it has used before, cargo checks a package against the other crates as they were then.
    let built = scratch.path().join("built");
    let parts = ["--workspace", "--exclude", "xtask", "--exclude", "gpu-check", "--exclude", "sass-python"];
    tools::cargo(&[&["package", "--target-dir", &built.to_string_lossy()], &parts[..]].concat())?;
    for name in PARTS.iter().chain(&["sass-asm"]) {
        run(Command::new("tar")
            .current_dir(&scratch)
            .arg("xf")
            .arg(built.join(format!("package/{name}-{VERSION}.crate"))))?;
    }
    // The unpacked packages stand in for the registry.
    let patches = PARTS.map(|name| format!("{name}.path = \"{name}-{VERSION}\"\n")).concat();
    install(scratch.path(), "git", &["--git", &format!("file://{}", root().display()), "sass-asm"], &source)?;
    std::fs::create_dir(scratch.path().join(".cargo"))?;
    std::fs::write(scratch.path().join(".cargo/config.toml"), format!("[patch.crates-io]\n{patches}"))?;
    install(scratch.path(), "packages", &["--path", &format!("sass-asm-{VERSION}")], &source)?;
    run_readme(scratch.path())?;
    install_python(scratch.path(), &source)
}
