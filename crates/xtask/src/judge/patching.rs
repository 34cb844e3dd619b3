//! Patches kernels in what nvcc builds and in nvJPEG, and has cuobjdump and the loader look at the result.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use object::LittleEndian as Le;
use object::read::elf::{FileHeader, SectionHeader};
use sass_asm::{Assembler, Container, Disassembler, Patcher};

use super::moved::MARK;
use crate::corpus::{self, file_name, files_under};
use crate::tools::{Cuda, root, run};

/// Lines of random numbers, which no compression wins back.
const MANY_LINES: usize = 6000;

/// Every image that cuobjdump finds, in order.
fn images(file: &Path) -> Result<Vec<Vec<u8>>> {
    let folder = tempfile::tempdir()?;
    run(Cuda::V13.command("cuobjdump").current_dir(&folder).args(["-all", "-xelf", "all"]).arg(file))?;
    let mut paths = files_under(folder.path(), &|_| true)?;
    paths
        .sort_by_key(|path| file_name(path).rsplit('.').nth(2).and_then(|number| number.parse::<u32>().ok()));
    let ptx = run(Cuda::V13.command("cuobjdump").args(["-all", "-ptx"]).arg(file))?.0;
    let ptx =
        ptx.lines().filter(|line| !line.starts_with("member") && *line != "compressed").collect::<String>();
    Ok(paths.iter().map(std::fs::read).chain([Ok(ptx.into())]).collect::<Result<_, _>>()?)
}

fn shows_edit(file: &Path, arch: &str, kernel: &str) -> Result<bool> {
    let mut cuobjdump = Cuda::V13.command("cuobjdump");
    cuobjdump.env("PATH", Cuda::V13.programs()).args(["-sass", "-arch", arch, "-fun", kernel]);
    Ok(run(cuobjdump.arg(file))?.0.contains(&format!("MOV RZ, {MARK:#x}")))
}

/// Loads a program or library, and writes the fat binaries that its wrappers point to into a file.
fn loaded(file: &Path, scratch: &Path) -> Result<std::path::PathBuf> {
    let bytes = std::fs::read(file)?;
    let sections = object::elf::FileHeader64::<Le>::parse(&*bytes)?.sections(Le, &*bytes)?;
    let (_, wrappers) = sections.section_by_name(Le, b".nvFatBinSegment").context("it has no wrappers")?;
    let (is_library, out) = (file_name(file).contains(".so"), scratch.join("loaded.fatbin"));
    let mut program = Command::new(if is_library { Path::new("true") } else { file });
    program.env(
        "LD_PRELOAD",
        format!(
            "{} {}",
            scratch.join("wrappers.so").display(),
            if is_library { file.display().to_string() } else { String::new() }
        ),
    );
    program
        .env("WRAPPERS", format!("{} {}", wrappers.sh_addr(Le), wrappers.sh_size(Le)))
        .env("MODULE", if is_library { file } else { Path::new("") });
    run(program.env("OUT", &out)).map(|_| out)
}

/// Adds `lines` to a kernel of `file`, and returns the new file and whether its section has moved.
fn patch(
    file: &Path,
    arch: &str,
    kernel: &str,
    lines: usize,
    scratch: &Path,
) -> Result<(std::path::PathBuf, bool)> {
    let (bytes, mut random) = (std::fs::read(file)?, fastrand::Rng::with_seed(lines as u64));
    let container = Container::open(&bytes)?;
    let cubin = container.contents(container.find(Some(arch.parse()?), Some(kernel))?)?;
    let source = Disassembler::new().kernel(kernel).disassemble(&cubin)?.text;
    let added: String = [MARK]
        .into_iter()
        .chain((1..lines).map(|_| random.u32(..)))
        .map(|number| format!("--:--:-:-:-:1 MOV RZ, {number:#x};\n"))
        .collect();
    let patched = Patcher::new(kernel)
        .assembler(Assembler::new().check(false))
        .patch(&bytes, &source.replacen("/*0010*/", &added, 1))?;
    let out = tempfile::tempdir_in(scratch)?.keep().join(file_name(file));
    std::fs::write(&out, &patched.bytes)?;
    std::fs::set_permissions(&out, file.metadata()?.permissions())?;
    let (before, after) = (images(file)?, images(&out)?);
    let changed = before.iter().zip(&after).filter(|(old, new)| old != new).count();
    ensure!(
        (before.len(), changed) == (after.len(), 1),
        "{changed} of {} images have changed, and there are {}",
        before.len(),
        after.len()
    );
    ensure!(shows_edit(&out, arch, kernel)?, "cuobjdump does not show the edit");
    Ok((out, patched.section_moved))
}

/// Patches once in the old slot, and then twice beyond it. The result is stripped, and patched again.
fn loadable(file: &Path, arch: &str, kernel: &str, scratch: &Path) -> Result<()> {
    let wrapped = images(&loaded(file, scratch)?)?;
    let require_edit = |current: &Path| {
        let dump = loaded(current, scratch)?;
        let now = images(&dump)?;
        ensure!(shows_edit(&dump, arch, kernel)?, "the loaded wrappers do not point to the edit");
        ensure!(
            now.len() == wrapped.len()
                && now.iter().zip(&wrapped).filter(|(new, old)| new != old).count() == 1,
            "other loaded images have changed"
        );
        Ok(())
    };
    let mut current = file.to_owned();
    for lines in [1, MANY_LINES * 2, MANY_LINES * 10] {
        let has_moved;
        (current, has_moved) = patch(&current, arch, kernel, lines, scratch)?;
        ensure!(has_moved == (lines > 1), "with {lines} more lines, moving the section was {has_moved}");
        require_edit(&current)?;
    }
    run(Command::new("strip").arg(&current))?;
    require_edit(&current).context("after `strip`")?;
    require_edit(&patch(&current, arch, kernel, MANY_LINES, scratch)?.0).context("after `strip` and a patch")
}

/// The file with its notes' program headers made void.
fn without_notes(path: &Path) -> Result<()> {
    let mut bytes = std::fs::read(path)?;
    let header = *object::elf::FileHeader64::<Le>::parse(&*bytes)?;
    let entries = bytes[header.e_phoff(Le) as usize..].chunks_mut(56).take(header.e_phnum(Le).into());
    entries
        .filter(|entry| entry.starts_with(&object::elf::PT_NOTE.0.to_le_bytes()))
        .for_each(|entry| entry[0] = 0);
    Ok(std::fs::write(path, bytes)?)
}

/// Files with no note, with large pages, with extended section numbers, and a thin archive. `at` has the objects and programs.
fn unusual_hosts(at: &Path, nvcc: &dyn Fn(&str) -> Result<(String, String)>) -> Result<()> {
    let tool =
        |name: &str, arguments: &str| run(Command::new(name).current_dir(at).args(arguments.split(' ')));
    nvcc("-o wide.so -shared -arch=sm_86 -Xcompiler -fPIC -Xlinker -z,max-page-size=0x10000 plain.cu")?;
    let library = std::fs::read(patch(&at.join("wide.so"), "sm_86", "saxpy", MANY_LINES, at)?.0)?;
    let segments = object::elf::FileHeader64::<Le>::parse(&*library)?.program_headers(Le, &*library)?;
    let mut loads = segments.iter().filter(|own| own.p_type.get(Le) == object::elf::PT_LOAD);
    ensure!(loads.all(|own| own.p_align.get(Le) == 0x1_0000), "a segment is less aligned than the others");
    for file in ["wide.so", "program", "fixed"] {
        without_notes(&at.join(file))?;
        loadable(&at.join(file), "sm_86", "saxpy", at).with_context(|| format!("{file} with no note"))?;
    }

    let sections: String = (0..66_000).map(|n| format!(".section .text.f{n},\"ax\"\nnop\n")).collect();
    std::fs::write(at.join("many.s"), sections + ".section .note.GNU-stack,\"\"\n")?;
    tool("c++", "-c many.s")?;
    tool("ld", "-r many.o plain.o calls.o -o all.o")?;
    tool("ar", "rcsT thin.a plain.o calls.o")?;
    let filled = Container::fill_thin_archive(&std::fs::read(at.join("thin.a"))?, |name| {
        std::fs::read(at.join(name))
    })?;
    std::fs::write(at.join("filled.a"), filled.context("the archive is not thin")?)?;
    nvcc("-o linked main.cpp plain.o calls.o")?;
    let count = images(&loaded(&at.join("linked"), at)?)?.len();
    for file in ["all.o", "filled.a"] {
        let (patched, _) = patch(&at.join(file), "sm_86", "saxpy", MANY_LINES, at).context(file)?;
        nvcc(&format!("-o linked main.cpp -Xlinker -u,saxpy,-u,single {}", patched.display()))?;
        let dump = loaded(&at.join("linked"), at)?;
        ensure!(
            shows_edit(&dump, "sm_86", "saxpy")? && images(&dump)?.len() == count,
            "a program linked with {file} lacks the edit, or an image"
        );
    }
    Ok(())
}

pub fn all() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let (at, kernels) = (scratch.path(), root().join("tests/kernels"));
    run(Command::new("c++")
        .args(["-shared", "-fPIC", "-o"])
        .arg(at.join("wrappers.so"))
        .arg(root().join("tests/loader/wrappers.cpp")))?;
    std::fs::write(at.join("main.cpp"), "int main() {}\n")?;
    let nvcc = |arguments: &str| {
        run(Cuda::V13
            .command("nvcc")
            .current_dir(at)
            .args(arguments.split(' '))
            .arg("-Wno-deprecated-gpu-targets"))
    };
    let targets = "-gencode arch=compute_86,code=[sm_86,compute_86] -gencode arch=compute_120,code=sm_120";
    for name in ["plain", "calls"] {
        std::fs::copy(kernels.join(format!("{name}.cu")), at.join(format!("{name}.cu")))?;
        nvcc(&format!("-c {targets} {name}.cu"))?;
    }
    nvcc("-o program main.cpp plain.o calls.o")?;
    nvcc("-o fixed -Xcompiler -no-pie main.cpp plain.o calls.o")?;
    nvcc("-lib -o both.a plain.o calls.o")?;
    for (program, arch) in [("program", "sm_86"), ("fixed", "sm_120")] {
        loadable(&at.join(program), arch, "saxpy", at).context(program)?;
    }
    for file in ["plain.o", "both.a"] {
        let (patched, has_moved) = patch(&at.join(file), "sm_86", "saxpy", MANY_LINES, at).context(file)?;
        nvcc(
            &format!("-o linked main.cpp -Xlinker -u,saxpy,-u,single {} calls.o", patched.display())
                .replace(if file == "both.a" { " calls.o" } else { "\0" }, ""),
        )?;
        ensure!(
            has_moved && shows_edit(&loaded(&at.join("linked"), at)?, "sm_86", "saxpy")?,
            "a program linked with {file} lacks the edit"
        );
    }
    unusual_hosts(at, &nvcc)?;
    for flags in ["--compress-mode=none", "--compress-mode=speed", "--compress-mode=size", "--concat"] {
        let image = |sm| {
            format!(
                "--image3=kind=elf,sm={sm},file={}",
                corpus::directory().join(format!("kernels/plain.13.5.sm_{sm}.cubin")).display()
            )
        };
        run(Cuda::V13
            .command("fatbinary")
            .current_dir(at)
            .args(["--64", "--create=k.fatbin", "--compress-all", flags])
            .args([86, 89, 120, 121].map(image)))?;
        for (arch, lines) in [("sm_86", 1), ("sm_120", MANY_LINES)] {
            patch(&at.join("k.fatbin"), arch, "saxpy", lines, at).context(flags)?;
        }
    }
    for library in files_under(&corpus::libraries(), &|name| name.contains(".so."))? {
        let bytes = std::fs::read(&library)?;
        let container = Container::open(&bytes)?;
        let cubins = container
            .images()
            .iter()
            .filter(|image| image.target == "sm_86")
            .map(|image| sass_asm::list(&container.contents(image)?));
        let names: Vec<String> = cubins
            .collect::<Result<Vec<_>, _>>()?
            .into_iter()
            .rev()
            .flat_map(|cubin| cubin.functions)
            .map(|function| function.name)
            .collect();
        loadable(&library, "sm_86", names.first().context("it has no kernel")?, at)
            .with_context(|| file_name(&library))?;
    }
    println!("patched programs, objects, archives, fat binaries and nvJPEG show their edits");
    Ok(())
}
