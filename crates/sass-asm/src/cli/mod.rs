//! The `sass-asm` command. It is a module so that the Python package can run it too.

mod check;
mod command;
mod compare;
mod files;
mod images;
mod report;

use std::ffi::OsString;
use std::path::Path;

use clap::{CommandFactory, Parser};

use crate::{Assembler, Container, Disassembler, Syntax};
use command::{Choice, Command, SourceOptions, Spelling, WriteOptions};
use files::{Failed, Input};

impl SourceOptions {
    fn assembler(&self, input: &Path) -> Assembler {
        let folders = input.parent().into_iter().chain(self.folders.iter().map(Path::new));
        let assembler = folders
            .fold(self.arch.into_iter().fold(Assembler::new(), Assembler::arch), Assembler::include_folder);
        let assembler = self
            .dialect
            .map(Into::into)
            .into_iter()
            .fold(assembler.allow_scripts(self.allow_scripts), Assembler::dialect);
        let assembler =
            self.allow.iter().copied().fold(assembler.deny_warnings(self.deny.is_some()), Assembler::allow);
        self.constants
            .iter()
            .fold(self.name.iter().fold(assembler, Assembler::kernel_name), |assembler, (name, value)| {
                assembler.define(name, value)
            })
    }
}

impl Choice {
    fn apply(&self, assembler: Assembler) -> Assembler {
        self.kernel.iter().fold(assembler, Assembler::kernel)
    }
}

impl WriteOptions {
    fn apply(&self, assembler: Assembler) -> Assembler {
        let assembler = assembler.check(!self.no_check).strip_mercury(self.strip_mercury);
        if self.allow_stale { assembler.allow_stale(true) } else { assembler }
    }
}

fn run(command: Command) -> Result<(), Failed> {
    match command {
        Command::Asm { input, output, raw, abi, choice, source, writing } => {
            let assembler = abi
                .into_iter()
                .fold(writing.apply(choice.apply(source.assembler(&input))).raw(raw), Assembler::abi)
                .output(&output);
            files::keep_source(&input, &output)?;
            let input = Input::read_source(&input, &assembler)?;
            let assembled = input.judge(report::with_spinner(|| assembler.assemble(&input.contents)))?;
            input.print(&assembled.warnings);
            files::write(&output, &assembled.bytes)
        }
        Command::Convert { input, output, choice, source } => {
            files::keep_source(&input, &output)?;
            let assembler = choice.apply(source.assembler(&input)).output(&output);
            let input = Input::read_source(&input, &assembler)?;
            let converted = input.judge(report::with_spinner(|| assembler.convert(&input.contents)))?;
            input.print(&converted.warnings);
            files::write(&output, converted.text.as_bytes())
        }
        Command::Disasm { input, output, kernel, arch, image, raw, syntax, annotate, dot } => {
            let syntax = if matches!(syntax, Spelling::Native) { Syntax::Native } else { Syntax::Nvdisasm };
            let disassembler = kernel
                .iter()
                .fold(Disassembler::new().syntax(syntax).annotate(annotate).graph(dot), Disassembler::kernel);
            files::keep_source(&input, &output)?;
            let input = Input::read_whole(&input)?;
            let (disassembler, bytes) = match arch.filter(|_| raw) {
                Some(arch) => (disassembler.raw(arch), input.contents[..].into()),
                None => {
                    let container = input.judge(Container::open(&input.contents))?;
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
            let mut output = files::Output::new(&output, None);
            let disassembled =
                report::with_spinner(|| disassembler.stream(&bytes, |piece| output.write(piece.as_bytes())));
            input.print(&input.judge(disassembled)?.warnings);
            output.finish()
        }
        Command::Patch { input, kernel, with, output, image, source, writing } => {
            files::keep_source(&with, &output)?;
            let assembler = writing.apply(source.assembler(&with)).output(&output);
            let with = Input::read_source(&with, &assembler.clone().kernel(&kernel))?;
            let patcher = crate::Patcher::new(kernel).assembler(assembler);
            images::patch(&image.into_iter().fold(patcher, crate::Patcher::image), &input, &with, &output)
        }
        Command::Check { files, choice, source, json } => check::run(&files, &choice, &source, json),
        Command::Analyze(options) => compare::analyze(options),
        Command::Diff(options) => compare::diff(options),
        Command::Verify { files, json } => report::verify(&files, json),
        Command::List { input, arch, json } => images::list(&Input::read_whole(&input)?, arch, json),
        Command::Extract { input, output, arch, ptx } => images::extract(&input, &output, arch, ptx),
        Command::Explain { arch, query, json } => report::explain(arch, &query, json),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "sass-asm", &mut script);
            files::write(Path::new("-"), &script)
        }
        Command::Man { command } => {
            let (mut all, mut page) = (Command::command(), Vec::new());
            all.build();
            let own = command.and_then(|name| all.find_subcommand(name)).unwrap_or(&all).clone();
            clap_mangen::Man::new(own).render(&mut page).map_err(|error| files::fail("-", error))?;
            files::write(Path::new("-"), &page)
        }
    }
}

/// Runs the command, and returns its exit status. The first argument is its name.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    match Command::try_parse_from(arguments) {
        Ok(command) => run(command).is_err().into(),
        Err(usage) => {
            let _ = usage.print();
            usage.exit_code() as u8
        }
    }
}
