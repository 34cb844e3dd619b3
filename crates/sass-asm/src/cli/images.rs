//! The commands that work on the images of a file: `list`, `extract` and `patch`.

use std::path::Path;

use rayon::prelude::*;
use serde_json::{Value, json};

use super::files::{self, Failed, Input};
use super::report::{print, with_spinner};
use crate::{Arch, Container, Error, FunctionSummary, Image, ImageKind, Location, Patcher, Summary};

const COLUMNS: &str = "kind      instructions  registers  barriers  shared  stack  parameters  name";

/// An image, whether the GPU would run it, and what it holds if it is a cubin.
struct Row<'a> {
    image: &'a Image,
    runs: Option<bool>,
    summary: Option<Result<Summary, Error>>,
}

impl Row<'_> {
    fn lines(&self, gpu: Option<Arch>) -> Vec<String> {
        let stored = self.image.compression.map_or(String::new(), |codec| format!(", {codec}"));
        let mut lines = vec![format!("{}: {} bytes{stored}", self.image, self.image.bytes)];
        lines.extend(gpu.map(|gpu| {
            format!("an {gpu} GPU would {}run it", if self.runs == Some(true) { "" } else { "not " })
        }));
        let row = |function: &FunctionSummary| {
            let FunctionSummary {
                name, instructions, registers, barriers, shared_bytes, stack_bytes, ..
            } = function;
            let (kind, parameters) =
                (if function.is_kernel { "kernel" } else { "function" }, function.parameter_bytes.len());
            format!(
                "{kind:<8}  {instructions:>12}  {registers:>9}  {barriers:>8}  {shared_bytes:>6}  {stack_bytes:>5}  {parameters:>10}  {}{}",
                name.escape_debug(),
                crate::demangle(name).map_or(String::new(), |own| format!("\n{:8}  {own}", ""))
            )
        };
        match &self.summary {
            Some(Ok(cubin)) => {
                let kind = if cubin.relocatable { "relocatable" } else { "executable" };
                lines.push(format!(
                    "{kind}, {} bytes of globals, {} of constants",
                    cubin.global_bytes, cubin.constant_bytes
                ));
                lines.extend(
                    cubin
                        .functions
                        .first()
                        .map(|_| COLUMNS.into())
                        .into_iter()
                        .chain(cubin.functions.iter().map(row)),
                );
            }
            Some(Err(error)) => lines
                .push(format!("it cannot be decoded: {}", error.diagnostics()[0].message().escape_debug())),
            None => {}
        }
        lines
    }

    fn json(&self) -> Value {
        let Image { index, fat_binary, kind, target, bytes, compression, place, .. } = self.image;
        let mut value = json!({
            "index": index, "fat_binary": fat_binary, "kind": format!("{kind:?}").to_lowercase(), "arch": target,
            "bytes": bytes, "compression": compression, "place": place, "runs": self.runs,
        });
        let function = |function: &FunctionSummary| {
            json!({
                "name": function.name, "demangled": crate::demangle(&function.name), "kernel": function.is_kernel, "instructions": function.instructions, "registers": function.registers,
                "barriers": function.barriers, "shared_bytes": function.shared_bytes, "stack_bytes": function.stack_bytes,
                "parameter_bytes": function.parameter_bytes,
            })
        };
        match &self.summary {
            Some(Ok(cubin)) => {
                value["relocatable"] = cubin.relocatable.into();
                value["global_bytes"] = cubin.global_bytes.into();
                value["constant_bytes"] = cubin.constant_bytes.into();
                value["functions"] = cubin.functions.iter().map(function).collect();
            }
            Some(Err(error)) => value["error"] = error.diagnostics()[0].message().into(),
            None => {}
        }
        value
    }
}

pub fn list(input: &Input, gpu: Option<Arch>, json: bool) -> Result<(), Failed> {
    let container = input.judge(Container::open(&input.contents))?;
    let row = |image| -> Row {
        let summary = matches!(image, &Image { kind: ImageKind::Cubin, .. })
            .then(|| container.contents(image).and_then(|cubin| crate::list(&cubin)));
        let is_unlinked = matches!(&summary, Some(Ok(cubin)) if cubin.relocatable);
        Row { image, runs: gpu.map(|gpu| container.would_run(image, gpu) && !is_unlinked), summary }
    };
    let rows: Vec<Row> = with_spinner(|| container.images().par_iter().map(row).collect());
    // An image of an architecture that is not supported is only listed. Any other that cannot be read is damaged.
    let damaged = rows
        .iter()
        .filter(|row| row.image.arch.is_some())
        .find_map(|row| Some((row.image, row.summary.as_ref()?.as_ref().err()?)));
    if let Some((image, error)) = damaged.filter(|_| rows.len() == 1) {
        return Input { name: format!("{}, {image}", input.name), contents: () }.judge(Err(error.clone()));
    }
    let value = || json!({ "file": input.name, "images": rows.iter().map(Row::json).collect::<Value>() });
    let text = |row: &Row| row.lines(gpu).join("\n");
    let texts: Vec<String> = rows.par_iter().filter(|_| !json).map(text).collect();
    print(json, value, (!rows.is_empty()).then(|| texts.join("\n\n")))
}

pub fn extract(path: &Path, folder: &Path, arch: Option<Arch>, with_ptx: bool) -> Result<(), Failed> {
    let input = Input::read_whole(path)?;
    let container = input.judge(Container::open(&input.contents))?;
    let is_wanted = |image: &&Image| {
        (image.kind == ImageKind::Cubin || (with_ptx && image.kind == ImageKind::Ptx))
            && arch.is_none_or(|arch| image.arch.map(Arch::number) == Some(arch.number()))
    };
    let images: Vec<&Image> = container.images().iter().filter(is_wanted).collect();
    if images.is_empty() {
        return input.judge(container.find(arch, None).map(drop));
    }
    // All are read before any is written, and no name comes from inside the file.
    input.judge(with_spinner(|| {
        images.par_iter().try_for_each(|image| container.contents(image).map(drop))
    }))?;
    std::fs::create_dir_all(folder).map_err(|error| files::fail(&folder.display().to_string(), error))?;
    let stem = path.file_stem().filter(|stem| *stem != "-").unwrap_or("image".as_ref());
    let write = |image: &&Image| {
        let (contents, mut name) = (input.judge(container.contents(image))?, stem.to_owned());
        let is_ptx = image.kind == ImageKind::Ptx;
        name.push(format!(".{}.{}.{}", image.index, image.target, if is_ptx { "ptx" } else { "cubin" }));
        let padding = if is_ptx { contents.iter().rev().take_while(|&&byte| byte == 0).count() } else { 0 };
        files::write(&folder.join(&name), &contents[..contents.len() - padding])
            .map(|()| folder.join(name).display().to_string())
    };
    print(
        false,
        Value::default,
        with_spinner(|| images.par_iter().map(write).collect::<Result<Vec<_>, _>>())?,
    )
}

pub fn patch(patcher: &Patcher, path: &Path, source: &Input<String>, output: &Path) -> Result<(), Failed> {
    let input = Input::read_whole(path)?;
    let show = |diagnostics: &[crate::Diagnostic]| {
        for diagnostic in diagnostics {
            match diagnostic.location() {
                Location::Text { .. } => source.print(std::slice::from_ref(diagnostic)),
                _ => input.print(std::slice::from_ref(diagnostic)),
            }
        }
    };
    let patched = with_spinner(|| patcher.patch(&input.contents, &source.contents))
        .map_err(|error| show(&[error.diagnostics(), error.warnings()].concat()))
        .or(Err(Failed))?;
    show(&patched.warnings);
    let permissions = std::fs::metadata(path).ok().filter(|own| own.is_file()).map(|own| own.permissions());
    files::Output::new(output, permissions).write_all(&patched.bytes)?;
    anstream::eprintln!(
        "patched {}{}",
        patched.image,
        if patched.section_moved { "; its section has moved to the end of the file" } else { "" }
    );
    Ok(())
}
