//! Makes the fixtures of the offline tests, from the project's own kernels and with NVIDIA's tools alone.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::Result;
use rayon::prelude::*;
use sass_isa::{ARCHITECTURES, Layout};

use crate::tools::{Cuda, root, run};
use crate::{corpus, nvdisasm};

/// Between them: each release of ptxas, each way of laying a file out, and each structural feature.
const CUBINS: &str = "
    plain.11.8.sm_75 plain.12.9.sm_50 plain.12.9.sm_86 plain.12.9.sm_90 plain.12.9.sm_100a plain.13.5.sm_86 plain.13.5.sm_90a
    plain.13.5.sm_120 calls.12.9.sm_60 calls.12.9.sm_86 calls.13.5.sm_90 constants_globals.12.9.sm_86 constants_globals.13.5.sm_120
    debug.12.9.sm_86 indirect_call.12.9.sm_86 jump_table.11.8.sm_90 jump_table.12.9.sm_61 jump_table.12.9.sm_86 lineinfo.13.5.sm_89
    printf.11.8.sm_80 printf.12.9.sm_86 printf.13.5.sm_90 relocatable.12.9.sm_60 relocatable.12.9.sm_86 relocatable.13.5.sm_120
    relocatable.13.5-O0.sm_90 shared_barriers.12.9.sm_90 shuffle_vote.11.8.sm_50 shuffle_vote.13.5.sm_87 texture_surface.13.5.sm_107
    ordering.13.5.sm_86 ordering.13.5.sm_90 warp_roles.13.5.sm_90a";

/// The release whose tools read this cubin without a warning.
pub fn reader_of(cubin: &[u8]) -> Cuda {
    if cubin[8] == 7 || cubin.windows(14).any(|name| name == b".note.nv.cuver") {
        Cuda::V12
    } else {
        Cuda::V13
    }
}

pub fn make() -> Result<()> {
    let folder = root().join("tests/fixtures");
    for part in ["cubins", "words"] {
        std::fs::create_dir_all(folder.join(part))?;
    }
    CUBINS.split_whitespace().collect::<Vec<_>>().par_iter().try_for_each(|name| -> Result<()> {
        let cubin = folder.join(format!("cubins/{name}.cubin"));
        std::fs::copy(corpus::directory().join(format!("kernels/{name}.cubin")), &cubin)?;
        let cuda = reader_of(&std::fs::read(&cubin)?);
        let (listing, _) =
            run(cuda.command("cuobjdump").env("PATH", cuda.programs()).arg("-sass").arg(&cubin))?;
        // The columns' blanks would be two thirds of the file.
        let squeezed: String = listing
            .lines()
            .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n")
            .collect();
        Ok(std::fs::write(cubin.with_extension("txt"), squeezed)?)
    })?;
    for mode in ["none", "speed", "size"] {
        let image = |name: &str| {
            format!(
                "--image3=kind=elf,sm={},file=cubins/{name}.cubin",
                name.rsplit('_').next().unwrap_or_default()
            )
        };
        let mut fatbinary = Cuda::V13.command("fatbinary");
        fatbinary.current_dir(&folder).args([
            "--64",
            "--compress-all",
            &format!("--compress-mode={mode}"),
            &format!("--create=plain.{mode}.fatbin"),
        ]);
        run(fatbinary.args(["plain.13.5.sm_86", "plain.13.5.sm_120"].map(image)))?;
    }
    ARCHITECTURES.par_iter().try_for_each(|&arch| {
        Ok(std::fs::write(folder.join(format!("words/sm_{arch}.txt")), one_word_of_each_mnemonic(arch)?)?)
    })
}

/// Rows of a word, the address at which nvdisasm read it, and nvdisasm's text.
fn one_word_of_each_mnemonic(arch: u16) -> Result<String> {
    let mut words = Vec::new();
    for folder in ["kernels", "rare"] {
        for path in corpus::cubins(&corpus::directory().join(folder), arch)?
            .iter()
            .filter(|path| !corpus::file_name(path).contains("-O0"))
        {
            corpus::code_sections(&std::fs::read(path)?)?
                .iter()
                .for_each(|(_, code)| words.extend(nvdisasm::unpack(Layout::of(arch), code)));
        }
    }
    words.sort_unstable();
    words.dedup();
    let mut rows = BTreeMap::new();
    for (word, line) in words.iter().zip(nvdisasm::read_words(arch, &words)?) {
        let Some(line) = line.filter(|line| !line.text.contains("NAN")) else { continue };
        let longest: &mut (u128, nvdisasm::Line) =
            rows.entry(nvdisasm::mnemonic(&line.text).to_string()).or_insert((*word, line.clone()));
        if line.text.len() > longest.1.text.len() {
            *longest = (*word, line);
        }
    }
    rows.into_values().try_fold(String::new(), |mut text, (word, line)| {
        Ok(writeln!(text, "{word:032x} {:05x} {}", line.address, line.text).map(|()| text)?)
    })
}
