//! The `sass-asm` command.

mod command;
mod files;
mod images;
mod report;

use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use sass_asm::{Assembler, Container, Disassembler, Syntax};

use command::{Command, SourceOptions, Spelling, WriteOptions};
use files::{Failed, Input};

impl SourceOptions {
    fn assembler(&self, _input: &Path) -> Assembler {
        self.arch.into_iter().fold(Assembler::new(), Assembler::arch)
    }
}

impl WriteOptions {
    fn apply(&self, assembler: Assembler) -> Assembler {
        assembler.check(!self.no_check).strip_mercury(self.strip_mercury).allow_stale(self.allow_stale)
    }
}

fn run(command: Command) -> Result<(), Failed> {
    match command {
        Command::Asm { input, output, raw, abi, source, writing } => {
            let assembler =
                abi.into_iter().fold(writing.apply(source.assembler(&input)).raw(raw), Assembler::abi);
            let input = Input::read(&input)?;
            let assembled = input.judge(report::with_spinner(|| assembler.assemble(&input.text())))?;
            input.print(&assembled.warnings);
            files::write(&output, &assembled.bytes)
        }
        Command::Disasm { input, output, kernel, arch, image, raw, syntax } => {
            let syntax = if matches!(syntax, Spelling::Native) { Syntax::Native } else { Syntax::Nvdisasm };
            let disassembler = kernel.iter().fold(Disassembler::new().syntax(syntax), Disassembler::kernel);
            let input = Input::read(&input)?;
            let (disassembler, bytes) = match arch.filter(|_| raw) {
                Some(arch) => (disassembler.raw(arch), input.bytes[..].into()),
                None => {
                    let container = input.judge(Container::open(&input.bytes))?;
                    let image = match image {
                        Some(index) => container
                            .images()
                            .get(index)
                            .ok_or_else(|| files::fail(&input.name, format!("it has no image {index}")))?,
                        None => input.judge(container.find(arch, kernel.as_deref()))?,
                    };
                    (disassembler, input.judge(container.contents(image))?)
                }
            };
            let disassembled = input.judge(report::with_spinner(|| disassembler.disassemble(&bytes)))?;
            input.print(&disassembled.warnings);
            files::write(&output, disassembled.text.as_bytes())
        }
        Command::Patch { input, kernel, with, output, image, source, writing } => {
            let patcher = sass_asm::Patcher::new(kernel).assembler(writing.apply(source.assembler(&with)));
            images::patch(&image.into_iter().fold(patcher, sass_asm::Patcher::image), &input, &with, &output)
        }
        Command::Verify { files, json } => report::verify(&files, json),
        Command::List { input, arch, json } => images::list(&Input::read(&input)?, arch, json),
        Command::Extract { input, output, arch, ptx } => images::extract(&input, &output, arch, ptx),
        Command::Explain { arch, query, json } => report::explain(arch, &query, json),
    }
}

fn main() -> ExitCode {
    run(Command::parse()).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
