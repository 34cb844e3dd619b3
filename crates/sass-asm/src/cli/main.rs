//! The `sass-asm` command.

mod files;
mod report;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use sass_asm::{Arch, Assembler, Disassembler, Syntax};

use files::{Failed, Input};

/// Assembles and disassembles NVIDIA GPU machine code (SASS).
///
/// A file called `-` is standard input or output.
/// The exit status is 0 when done, 1 if the input is at fault, and 2 for wrong usage.
#[derive(Parser)]
#[command(name = "sass-asm", version, verbatim_doc_comment)]
enum Command {
    /// Turn source, or a listing from cuobjdump or nvdisasm, into a cubin
    Asm {
        input: PathBuf,
        /// The file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// The architecture, if the text names none
        #[arg(long, value_name = "sm_XX")]
        arch: Option<Arch>,
        /// Write bare words, as `nvdisasm -b` reads them
        #[arg(long)]
        raw: bool,
        /// The ELF ABI version, if the text names none [default: as CUDA 12.9]
        #[arg(long, value_parser = clap::value_parser!(u8).range(7..=8), conflicts_with = "raw")]
        abi: Option<u8>,
        /// Leave out Mercury, the second copy of the code on sm_100 and later
        #[arg(long, conflicts_with = "raw")]
        strip_mercury: bool,
    },
    /// Turn a cubin into source that `asm` turns back into the same bytes
    Disasm {
        input: PathBuf,
        /// The file to write
        #[arg(short, long, value_name = "FILE", default_value = "-")]
        output: PathBuf,
        /// Only this function, and the data that it may use
        #[arg(long, value_name = "NAME", conflicts_with = "raw")]
        kernel: Option<String>,
        /// The architecture of bare words, or that which the cubin must have
        #[arg(long, value_name = "sm_XX")]
        arch: Option<Arch>,
        /// Read bare words
        #[arg(long, requires = "arch")]
        raw: bool,
        /// How to spell instructions
        #[arg(long, default_value = "native")]
        syntax: Spelling,
    },
    /// Disassemble cubins, assemble the text, and compare the bytes
    Verify {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Show a cubin's kernels and their resources
    List {
        input: PathBuf,
        /// Also say whether a GPU of this architecture would run it
        #[arg(long, value_name = "sm_XX")]
        arch: Option<Arch>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Show an instruction's bit fields, or the forms of a mnemonic
    Explain {
        /// The architecture
        #[arg(long, value_name = "sm_XX")]
        arch: Arch,
        /// An instruction as text or in hex, or a bare mnemonic
        #[arg(value_name = "TEXT-OR-HEX", allow_hyphen_values = true)]
        query: String,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum Spelling {
    /// Source, with control codes and labels
    Native,
    /// As `nvdisasm -b` prints it, which leaves some bits out
    Nvdisasm,
}

fn run(command: Command) -> Result<(), Failed> {
    match command {
        Command::Asm { input, output, arch, raw, abi, strip_mercury } => {
            let assembler = Assembler::new().raw(raw).strip_mercury(strip_mercury);
            let assembler =
                abi.into_iter().fold(arch.into_iter().fold(assembler, Assembler::arch), Assembler::abi);
            let input = Input::read(&input)?;
            let assembled = input.judge(report::with_spinner(|| assembler.assemble(&input.text())))?;
            input.print(&assembled.warnings);
            files::write(&output, &assembled.bytes)
        }
        Command::Disasm { input, output, kernel, arch, raw, syntax } => {
            let syntax = if matches!(syntax, Spelling::Native) { Syntax::Native } else { Syntax::Nvdisasm };
            let mut disassembler =
                kernel.into_iter().fold(Disassembler::new().syntax(syntax), Disassembler::kernel);
            let input = Input::read(&input)?;
            match arch {
                Some(arch) if raw => disassembler = disassembler.raw(arch),
                Some(arch) => {
                    let own = input.judge(sass_asm::list(&input.bytes))?.arch;
                    if own.number() != arch.number() {
                        return Err(files::fail(
                            &input.name,
                            format!("it has no code for {arch}, only for {own}"),
                        ));
                    }
                }
                None => {}
            }
            let disassembled =
                input.judge(report::with_spinner(|| disassembler.disassemble(&input.bytes)))?;
            input.print(&disassembled.warnings);
            files::write(&output, disassembled.text.as_bytes())
        }
        Command::Verify { files, json } => report::verify(&files, json),
        Command::List { input, arch, json } => report::list(&Input::read(&input)?, arch, json),
        Command::Explain { arch, query, json } => report::explain(arch, &query, json),
    }
}

fn main() -> ExitCode {
    run(Command::parse()).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
