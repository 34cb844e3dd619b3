//! What default settings make of the files of nvcc and nvlink: the right file, or none.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use sass_asm::DiagnosticCode::{self, HiddenPatch, IncompleteListing, StaleSource};
use sass_asm::{Container, Disassembler, Patcher};

use crate::corpus::{file_name, files_under};
use crate::tools::{Cuda, root, run};

const CALLER: &str = "__device__ __noinline__ int f1(int x) { return x + 1; }
__device__ __noinline__ int f2(int x) { volatile int l[64]; for (int i = 0; i < 64; i++) l[i] = x * i; return l[x]; }
extern \"C\" __global__ void k(int *p) { *p = CALLEE(*p); }";

/// A folder in which NVIDIA's tools run.
pub struct Bench<'a>(pub &'a Path);

impl Bench<'_> {
    /// The file that `command` writes.
    pub fn output(&self, command: &str) -> Result<Vec<u8>> {
        let (tool, arguments) = command.split_once(' ').context("no arguments")?;
        run(Cuda::V13.command(tool).current_dir(self.0).args(arguments.split(' ')).args(["-o", "out"]))?;
        Ok(std::fs::read(self.0.join("out"))?)
    }

    pub fn linked(&self, target: &str, cubin: &[u8]) -> Result<Vec<u8>> {
        std::fs::write(self.0.join("part.cubin"), cubin)?;
        let libraries = Cuda::V13.programs().join("../lib");
        self.output(&format!("nvlink -arch={target} part.cubin -L{} -lcudadevrt", libraries.display()))
    }

    fn listing(&self, cubin: &[u8]) -> Result<String> {
        std::fs::write(self.0.join("listed.cubin"), cubin)?;
        let mut cuobjdump = Cuda::V13.command("cuobjdump");
        Ok(run(cuobjdump
            .env("PATH", Cuda::V13.programs())
            .current_dir(self.0)
            .args(["-sass", "listed.cubin"]))?
        .0)
    }
}

fn require_refusal<T>(outcome: Result<T, sass_asm::Error>, code: DiagnosticCode, about: &str) -> Result<()> {
    let error = outcome.err().with_context(|| format!("there is no `{code}` about {about}"))?;
    ensure!(
        error.diagnostics().iter().any(|own| own.code() == code && own.message().contains(about)),
        "{error}"
    );
    Ok(())
}

/// The text of `scale` in one image of `file`, with an edit.
fn edited_scale(file: &[u8], image: usize) -> Result<String> {
    let container = Container::open(file)?;
    let cubin = container.contents(&container.images()[image])?;
    Ok(Disassembler::new().kernel("scale").disassemble(&cubin)?.text.replace("FMUL ", "FMUL.FTZ "))
}

fn old_code_never_runs(bench: &Bench) -> Result<()> {
    let patch = |file: &[u8], image, text: &str| Patcher::new("scale").image(image).patch(file, text);
    let cubin_of = |file: &[u8], target: &str| {
        let index = Container::open(file)?.images().iter().position(|own| own.target == target);
        index.context("no such image")
    };
    let [old, new] =
        ["2.5f", "3.5f"].map(|k| bench.output(&format!("nvcc -c -arch=sm_86 -DK={k} stale-patch.cu")));
    let (old, image) = (old?, cubin_of(new.as_ref().ok().context("nvcc has failed")?, "sm_86")?);
    require_refusal(patch(&new?, image, &edited_scale(&old, image)?), StaleSource, "has changed")?;

    let file = bench.output("nvcc -dc -gencode arch=compute_90,code=[sm_90,lto_90] stale-patch.cu")?;
    let image = cubin_of(&file, "sm_90")?;
    require_refusal(patch(&file, image, &edited_scale(&file, image)?), HiddenPatch, "LTO IR")?;

    let file = bench.output(
        "nvcc -c -gencode arch=compute_90,code=sm_90 -gencode arch=compute_90a,code=sm_90a stale-patch.cu",
    )?;
    let (plain, specific, container) =
        (cubin_of(&file, "sm_90")?, cubin_of(&file, "sm_90a")?, Container::open(&file)?);
    let gpu = "sm_90".parse()?;
    ensure!(
        [plain, specific].map(|own| container.would_run(&container.images()[own], gpu)) == [false, true],
        "an H100 runs the sm_90a image, and not that for sm_90"
    );
    patch(&file, specific, &edited_scale(&file, specific)?)?;
    require_refusal(patch(&file, plain, &edited_scale(&file, plain)?), HiddenPatch, "sm_90a")?;

    let program = bench.output("nvcc -rdc=true -arch=sm_86 stale-patch.cu")?;
    let images = Container::open(&program)?.images().to_vec();
    let unlinked = images
        .iter()
        .find(|own| own.target == "sm_86" && own.place.contains("relfatbin"))
        .context("no unlinked image")?
        .index;
    require_refusal(patch(&program, unlinked, &edited_scale(&program, unlinked)?), HiddenPatch, ".nv_fatbin")
}

fn listings(bench: &Bench) -> Result<()> {
    for (flags, lack) in [
        ("-arch=sm_86 listing-bank2.cu", "bank 2"),
        ("-arch=sm_75 -rdc=true listing-relocations.cu", "a symbol"),
    ] {
        let listing = bench.listing(&bench.output(&format!("nvcc -cubin {flags}"))?)?;
        require_refusal(sass_asm::assemble(&listing), IncompleteListing, lack)?;
    }
    let cubin = bench.output("nvcc -cubin -arch=sm_90a patch-listing-registers.cu")?;
    let patched = Patcher::new("k").patch(&cubin, &bench.listing(&cubin)?)?.bytes;
    ensure!(
        sass_asm::list(&patched)? == sass_asm::list(&cubin)?,
        "a listing does not keep the register pool"
    );
    Ok(())
}

/// Calling another function gives the linked file that compiling that change gives.
fn call_graph(bench: &Bench, target: &str) -> Result<()> {
    std::fs::write(bench.0.join("caller.cu"), CALLER)?;
    let compiled =
        |callee| bench.output(&format!("nvcc -cubin -rdc=true -arch={target} -DCALLEE={callee} caller.cu"));
    let linked = |cubin: &[u8]| {
        let mut functions = sass_asm::list(&bench.linked(target, cubin)?)?.functions;
        functions.sort_by(|a, b| a.name.cmp(&b.name));
        anyhow::Ok(functions)
    };
    let (old, wanted) = (compiled("f1")?, linked(&compiled("f2")?)?);
    let redirected =
        |text: String| text.replace("`(_Z2f1i);", "`(_Z2f2i);").replace(".extern _Z2f1i", ".extern _Z2f2i");
    let whole = sass_asm::disassemble(&old)?;
    let (head, kernel) = whole.split_once(".kernel: k").context("no kernel")?;
    let edited = format!("{head}.kernel: k{}", kernel.replacen("`(_Z2f1i);", "`(_Z2f2i);", 1));
    let patched = Patcher::new("k")
        .patch(&old, &redirected(Disassembler::new().kernel("k").disassemble(&old)?.text))?;
    for cubin in [sass_asm::assemble(&edited)?, patched.bytes] {
        let found = linked(&cubin)?;
        ensure!(found == wanted, "nvlink makes {found:?}, and of nvcc's file {wanted:?}");
    }
    Ok(())
}

fn round_trips(bench: &Bench) -> Result<()> {
    for (target, name) in [
        ("sm_86", "dynamic-parallelism"),
        ("sm_90", "frames-linked-sm90"),
        ("sm_120", "frames-relocatable-sm120"),
    ] {
        let cubin = bench.output(&format!("nvcc -cubin -rdc=true -arch={target} {name}.cu"))?;
        super::pins::require_editable(&bench.linked(target, &cubin)?)
            .and(super::pins::require_editable(&cubin))
            .context(name)?;
    }
    let text = sass_asm::disassemble(&bench.output("nvcc -cubin -arch=sm_90 tensor-map-parameter.cu")?)?;
    ensure!(
        text.lines().any(|line| line.starts_with(".param") && line.contains(", 128")),
        "a tensor map is no `.param`"
    );
    Ok(())
}

pub fn all() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    for path in files_under(&root().join("tests/defaults"), &|name| name.ends_with(".cu"))? {
        std::fs::copy(&path, scratch.path().join(file_name(&path)))?;
    }
    let bench = &Bench(scratch.path());
    old_code_never_runs(bench)?;
    listings(bench)?;
    ["sm_86", "sm_120"].iter().try_for_each(|target| call_graph(bench, target).context(*target))?;
    round_trips(bench)?;
    println!("stale, hidden and incomplete patches are refused, and nvlink follows an edited call");
    Ok(())
}
