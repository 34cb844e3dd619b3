//! Has `diff` judge what each pass makes of a function, once that has been patched back into its file.

use anyhow::{Context, Result, ensure};
use sass_asm::{Assembler, DiagnosticCode, Disassembler, Patcher, Verdict};

use super::sample::Sample;
use crate::passes::{RECIPES, without_frames};

pub fn of_rewrites(sample: &Sample) -> Vec<Result<()>> {
    let (file, assembler) = (&sample.file.0, Assembler::new().check(false));
    let judge = |title: &str, cubin: Result<Vec<u8>, sass_asm::Error>, most: Verdict| {
        let outcome = cubin.map_err(Into::into).and_then(|own| sample.diff(&own)).and_then(|diff| {
            ensure!(
                diff.verdict <= most,
                "{}",
                diff.to_string().lines().take(3).collect::<Vec<_>>().join("\n")
            );
            Ok(())
        });
        outcome.with_context(|| format!("{}, {title}", sample.title))
    };
    let anew = sass_asm::disassemble(file)
        .and_then(|text| assembler.assemble(text.split("\n.layout").next().unwrap_or_default()));
    let mut all = vec![judge("laid out anew", anew.map(|own| own.bytes), Verdict::Identical)];
    let Ok(own) = Disassembler::new().kernel(sample.name()).disassemble(file) else { return all };
    let (source, patcher) = (without_frames(&own.text), Patcher::new(sample.name()).assembler(assembler));
    for (recipe, text) in
        RECIPES.iter().filter_map(|recipe| Some((recipe, recipe.text(&sample.kernel, &source)?)))
    {
        match patcher.patch(file, &text) {
            // The text itself accounts for these.
            Err(error)
                if matches!(
                    error.diagnostics()[0].code(),
                    DiagnosticCode::Allocation | DiagnosticCode::StaleOffsets
                ) => {}
            patched => all.push(judge(recipe.title, patched.map(|own| own.bytes), recipe.verdict())),
        }
    }
    all
}
