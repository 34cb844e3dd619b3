//! Generates the parser, which is committed so that users need not build LALRPOP.

use anyhow::{Result, anyhow, ensure};

use crate::tools::root;

const PARSER: &str = "crates/sass-syntax/src/parser.rs";

pub fn generate(check_only: bool) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let mut lalrpop = lalrpop::Configuration::new();
    lalrpop
        .set_in_dir(root().join("grammar"))
        .set_out_dir(scratch.path())
        .emit_whitespace(false)
        .emit_comments(false)
        .log_quiet();
    lalrpop.process().map_err(|error| anyhow!("{error}"))?;
    let fresh = std::fs::read_to_string(scratch.path().join("sass.rs"))?;
    if check_only {
        ensure!(
            std::fs::read_to_string(root().join(PARSER))? == fresh,
            "{PARSER} is stale; run `cargo xtask grammar`"
        );
        return Ok(());
    }
    Ok(std::fs::write(root().join(PARSER), fresh)?)
}
