//! Times whole processes beside NVIDIA's, on the same files in the same run. It prints the tables of docs/performance.md.

mod editing;
mod growth;
mod measure;
mod python;
mod sources;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use sass_asm::{Cubin, Instruction};

use crate::corpus::{self, file_name, files_under};
use crate::passes::{stripped, with_names};
use crate::tools::{self, Cuda, run};
use measure::{Cost, costs, costs_with_status, medians};

const CUBINS: [(&str, Cuda); 3] = [
    ("curand-12/libcurand.so.19.sm_86.cubin", Cuda::V13),
    ("nvjpeg-12/libnvjpeg.so.49.sm_61.cubin", Cuda::V12),
    ("curand-12/libcurand.so.25.sm_120.cubin", Cuda::V13),
];

/// What grows, and the smaller source's kernels, instructions in each, and whether it has labels.
const SCALES: [(&str, usize, usize, bool); 3] =
    [("instructions", 1, 20_000, false), ("kernels", 1_000, 20, false), ("labels", 1, 20_000, true)];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Table {
    Cubins,
    Scaling,
    Growth,
    List,
    Small,
    Editing,
    Python,
}

struct Bench {
    scratch: tempfile::TempDir,
}

impl Bench {
    fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// The command line, in the scratch folder.
    fn ours(&self, arguments: &str) -> Command {
        let mut command = Command::new(tools::target().join("release/sass-asm"));
        command.current_dir(&self.scratch).args(arguments.split(' '));
        command
    }

    fn cubins(&self) -> Result<()> {
        const COMMANDS: [(&str, &str); 11] = [
            ("`disasm`", "disasm in.cubin"),
            ("`disasm -o`", "disasm in.cubin -o in.s"),
            ("`check`", "check in.cubin"),
            ("`analyze`", "analyze in.cubin"),
            ("`analyze --json`", "analyze --json in.cubin"),
            ("`diff`, the largest kernel edited", "diff --up-to changed in.cubin edited.cubin"),
            ("`diff`, every kernel filled in anew", "diff --up-to changed in.cubin filled.cubin"),
            ("`asm --no-check`", "asm --no-check in.s -o out.cubin"),
            ("`asm`", "asm in.s -o out.cubin"),
            ("`asm`, codes open", "asm --strip-mercury open.s -o open.cubin"),
            ("`asm`, codes open, registers named", "asm --strip-mercury named.s -o named.cubin"),
        ];
        println!("| cubin | command | ms | times as fast | peak MB |\n| --- | --- | --: | --: | --: |");
        for (name, cuda) in CUBINS {
            let cubin = corpus::directory().join(name);
            std::fs::copy(&cubin, self.path("in.cubin"))?;
            let bytes = std::fs::read(&cubin)?;
            std::fs::write(self.path("open.s"), stripped(&sass_asm::disassemble(&bytes)?))?;
            std::fs::write(self.path("named.s"), stripped(&with_names(&bytes)?))?;
            std::fs::write(self.path("edited.cubin"), editing::with_largest_edited(&bytes)?)?;
            run(&mut self.ours("asm --strip-mercury open.s -o filled.cubin"))?;
            let mut nvdisasm = cuda.command("nvdisasm");
            nvdisasm.arg("-c").arg(&cubin);
            let all = costs([nvdisasm].into_iter().chain(COMMANDS.map(|command| self.ours(command.1))))?;
            let heads = COMMANDS.map(|command| format!(" | {}", command.0));
            let first = format!("`{}` | `nvdisasm -c` {}", file_name(&cubin), cuda.version());
            for (head, own) in [first].into_iter().chain(heads).zip(&all) {
                let ratio = all[0].milliseconds / own.milliseconds;
                println!("| {head} | {:.1} | {ratio:.1} | {:.0} |", own.milliseconds, own.megabytes);
            }
            run(Command::new("cmp").arg(&cubin).arg(self.path("out.cubin")))
                .context("the file did not come back")?;
        }
        Ok(())
    }

    fn scaling(&self) -> Result<()> {
        const COMMANDS: [&str; 4] = [
            "asm SIZE-open.s -o SIZE.cubin",
            "disasm SIZE.cubin -o SIZE.s",
            "asm SIZE.s -o SIZE-out.cubin",
            "check SIZE.s",
        ];
        println!(
            "| ten times the | `asm`, filling in | `disasm` | `asm` | `check` |\n| --- | --: | --: | --: | --: |"
        );
        for (name, kernels, instructions, has_labels) in SCALES {
            let (more_kernels, more_instructions) =
                if kernels > 1 { (10 * kernels, instructions) } else { (kernels, 10 * instructions) };
            sources::write(&self.path("small-open.s"), kernels, instructions, has_labels)?;
            sources::write(&self.path("large-open.s"), more_kernels, more_instructions, has_labels)?;
            let both =
                |command: &str| ["small", "large"].map(|size| self.ours(&command.replace("SIZE", size)));
            let cell = |[small, large]: &[Cost; 2]| {
                format!(
                    "{:.1} ({:.0} ms); {:.1}",
                    large.milliseconds / small.milliseconds,
                    large.milliseconds,
                    large.megabytes / small.megabytes
                )
            };
            let cells: Vec<String> =
                costs(COMMANDS.into_iter().flat_map(both))?.as_chunks().0.iter().map(cell).collect();
            println!("| {name} | {} |", cells.join(" | "));
        }
        Ok(())
    }

    fn growth(&self) -> Result<()> {
        const SIZES: [usize; 2] = [6_000, 60_000];
        println!("| ten times the | ms | times the time | times the memory |\n| --- | --: | --: | --: |");
        for shape in &growth::SHAPES {
            for size in SIZES {
                std::fs::write(self.path(&format!("{size}.s")), shape.source(size))?;
            }
            let commands = SIZES.map(|size| self.ours(&format!("asm {size}.s -o out.cubin")));
            let both = costs_with_status(commands, shape.is_faulty.into())?;
            let (time, memory) =
                (both[1].milliseconds / both[0].milliseconds, both[1].megabytes / both[0].megabytes);
            println!("| {} | {:.0} | {time:.1} | {memory:.1} |", shape.title, both[1].milliseconds);
        }
        Ok(())
    }

    fn list(&self) -> Result<()> {
        let (folder, wheel) = (tools::store().join("cublas"), corpus::CUBLAS);
        tools::ensure_made(&folder, wheel, || tools::pip_install(&folder, &[wheel], false))?;
        println!("| library | `cuobjdump -res-usage`, ms | `list`, ms |\n| --- | --: | --: |");
        for library in files_under(&folder, &|name| name.starts_with("libcublas"))? {
            let (mut theirs, mut ours) = (Cuda::V13.command("cuobjdump"), self.ours("list"));
            theirs.arg("-res-usage").arg(&library);
            ours.arg(&library);
            let both = costs([theirs, ours])?;
            println!(
                "| `{}` | {:.0} | {:.0} |",
                file_name(&library),
                both[0].milliseconds,
                both[1].milliseconds
            );
        }
        Ok(())
    }

    fn small(&self) -> Result<()> {
        println!("| task | µs |\n| --- | --: |");
        sources::write(&self.path("open.s"), 1, 100, true)?;
        for (name, command) in [
            ("`asm`, filling in", "asm open.s -o in.cubin"),
            ("`disasm`", "disasm in.cubin -o in.s"),
            ("`asm`", "asm in.s -o out.cubin"),
        ] {
            println!(
                "| 100 instructions, as a process: {name} | {:.0} |",
                costs([self.ours(command)])?[0].milliseconds * 1e3
            );
        }
        sources::write(&self.path("open.s"), 1, 1000, true)?;
        println!(
            "| 1,000 instructions, in the library: parse one, replace it, and write with no check | {:.0} |",
            edit(&self.path("open.s"))?
        );
        Ok(())
    }
}

fn edit(source: &Path) -> Result<f64> {
    let original = sass_asm::assemble(&std::fs::read_to_string(source)?)?;
    let (mut cubin, mut number) = (Cubin::load(&original)?, 0);
    cubin.check(false);
    let index = cubin.kernels()[0]
        .instructions()
        .iter()
        .rposition(|own| own.mnemonic() == "IMAD")
        .context("there is no IMAD")?;
    let times = medians(&mut [cubin], |cubin| {
        number += 1;
        let new = Instruction::parse(cubin.arch(), &format!("--:--:-:-:-:5 IMAD R8, R9, {number:#x}, R10;"))?;
        cubin.kernel_mut("k0")?.replace(index, new)?;
        ensure!(cubin.write()?.bytes != original, "nothing has changed");
        Ok(())
    })?;
    Ok(times[0].as_secs_f64() * 1e6)
}

/// With no table named, it prints all.
pub fn print(tables: &[Table]) -> Result<()> {
    tools::cargo(&["build", "--release", "--bin", "sass-asm"])?;
    let bench = Bench { scratch: tempfile::tempdir()? };
    for &table in <Table as clap::ValueEnum>::value_variants()
        .iter()
        .filter(|table| tables.is_empty() || tables.contains(table))
    {
        println!();
        match table {
            Table::Cubins => bench.cubins(),
            Table::Scaling => bench.scaling(),
            Table::Growth => bench.growth(),
            Table::List => bench.list(),
            Table::Small => bench.small(),
            Table::Editing => editing::print(),
            Table::Python => python::print(bench.scratch.path()),
        }?;
    }
    Ok(())
}
