//! Runs the commands and assembles the sources that the manual shows. Its Rust is among the library's doctests.

use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::corpus::{file_name, files_under};
use crate::tools::{self, Cuda, root, run};

/// A block of source is a few lines, and no whole kernel.
const CHECK_FRAGMENT: &str =
    "sass-asm check --arch sm_86 --allow missing-exit,beyond-parameters,missing-descriptor block.s";

pub fn all() -> Result<()> {
    let (mut pages, mut count) = (files_under(&root().join("docs"), &|name| name.ends_with(".md"))?, 0);
    pages.extend(["README.md", "CONTRIBUTING.md"].map(|own| root().join(own)));
    let path = tools::path_with([tools::target().join("debug"), Cuda::V13.programs()])?;
    for page in pages {
        let (text, scratch) = (std::fs::read_to_string(&page)?, tempfile::tempdir()?);
        for folder in ["examples", "tests"] {
            std::os::unix::fs::symlink(root().join(folder), scratch.path().join(folder))?;
        }
        let shell = |script: &str| {
            let mut bash = Command::new("bash");
            bash.current_dir(&scratch).env("PATH", &path).env("LIBRARY_PATH", Cuda::V13.libraries());
            run(bash.args(["-euo", "pipefail", "-c", script]))
        };
        shell("sass-asm asm examples/tally.s -o tally.cubin")?;
        for (language, block) in
            text.split("\n```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
        {
            let outcome = match language {
                // These install or test the product, or need a GPU or a fuzzer.
                "sh" if ["cargo ", "pip ", "cmake "].iter().any(|own| block.starts_with(own)) => continue,
                "sh" => shell(block),
                "sass" => std::fs::write(scratch.path().join("block.s"), block)
                    .map_err(Into::into)
                    .and_then(|()| shell(CHECK_FRAGMENT)),
                _ => continue,
            };
            outcome.with_context(|| format!("in {}:\n{block}", file_name(&page)))?;
            count += 1;
        }
        for link in text
            .split("\n```")
            .step_by(2)
            .flat_map(|prose| prose.split("](").skip(1))
            .filter_map(|rest| rest.split([')', '#']).next())
            .filter(|link| !link.contains("://"))
        {
            ensure!(
                page.with_file_name("").join(link).exists(),
                "{} links to `{link}`, which is not there",
                file_name(&page)
            );
        }
    }
    ensure!(count > 0, "the manual has no commands");
    println!("{count} blocks of the manual run");
    Ok(())
}
