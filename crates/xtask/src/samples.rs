//! Runs the public samples, which are other people's files and so are kept outside the project.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use object::LittleEndian;
use object::elf::FileHeader64;
use object::read::elf::{FileHeader, SectionHeader, Sym};
use sass_asm::{Assembler, DiagnosticCode};
use sass_isa::Layout;

use crate::corpus::code_sections;
use crate::tools::{Cuda, run};
use crate::{judge, nvdisasm};

/// The attribute records of `kTest` that follow from its source: SW_WAR, MAXREG_COUNT and EXIT_INSTR_OFFSETS.
const KTEST_RECORDS: [&[u8]; 3] =
    [&[4, 0x36, 4, 0, 1, 0, 0, 0], &[3, 0x1b, 255, 0], &[4, 0x1c, 4, 0, 0xd0, 0, 0, 0]];

/// Holds `kTest` to the tables of its page.
fn ktest(source: &str, page: &str) -> Result<()> {
    let cubin = sass_asm::assemble(source)?;
    let sections = FileHeader64::<LittleEndian>::parse(&*cubin)?.sections(LittleEndian, &*cubin)?;
    let data = |name: &str| {
        Ok::<_, anyhow::Error>(
            sections
                .section_by_name(LittleEndian, name.as_bytes())
                .context(name.to_string())?
                .1
                .data(LittleEndian, &*cubin)?,
        )
    };
    let table = sections.symbols(LittleEndian, &*cubin, object::elf::SHT_SYMTAB)?;
    let symbols: Vec<(&[u8], u64, u64)> = table
        .iter()
        .map(|symbol| {
            Ok((
                table.symbol_name(LittleEndian, symbol)?,
                symbol.st_value(LittleEndian),
                symbol.st_size(LittleEndian),
            ))
        })
        .collect::<Result<_>>()?;
    let index =
        |name: &str| symbols.iter().position(|symbol| symbol.0 == name.as_bytes()).unwrap_or(0) as u64;

    let (mut code, mut relocations) = (Vec::new(), Vec::new());
    for row in page.lines().filter(|line| line.starts_with("| 0x")) {
        let cells: Vec<&str> = row.split('|').map(|cell| cell.trim().trim_matches('`')).collect();
        if let Some((half, symbol)) = cells[4].split_once(" `") {
            relocations.insert(
                0,
                [code.len() as u64, index(symbol) << 32 | if half == "LO" { 0x38 } else { 0x39 }]
                    .map(u64::to_le_bytes),
            );
        }
        code.extend(u128::from_str_radix(cells[2], 16)?.to_le_bytes());
    }
    ensure!(code.len() == 256 && data(".text.kTest")? == code, "its words differ");
    ensure!(
        relocations.len() == 8 && data(".rel.text.kTest")? == relocations.as_flattened().as_flattened(),
        "its relocations differ"
    );
    let words =
        page.split("```").nth(1).unwrap_or_default().split_whitespace().filter(|word| word.len() == 8);
    let initial: Vec<u8> =
        words.filter_map(|word| u32::from_str_radix(word, 16).ok()).flat_map(u32::to_be_bytes).collect();
    ensure!(initial.len() == 64 && data(".nv.global.init")? == initial, "its data differs");
    for wanted in [("d", 0, 64), ("a", 0, 4), ("b", 4, 4), ("c", 8, 4), ("kTest", 0, 256)] {
        ensure!(
            symbols.contains(&(wanted.0.as_bytes(), wanted.1, wanted.2)),
            "it lacks the symbol {wanted:?}"
        );
    }
    let holds = |section: &[u8], record: &[u8]| section.windows(record.len()).any(|window| window == record);
    ensure!(
        KTEST_RECORDS.iter().all(|record| data(".nv.info.kTest").is_ok_and(|section| holds(section, record))),
        "its attributes differ"
    );
    for (code, value) in [(0x2f, 6), (0x23, 0), (0x12, 0), (0x11, 0)] {
        ensure!(
            holds(data(".nv.info")?, &[4, code, 8, 0, index("kTest") as u8, 0, 0, 0, value, 0, 0, 0]),
            "attribute {code:#x} is not {value}"
        );
    }
    let usage = judge::read(&cubin, Cuda::V12)?.usage;
    ensure!(
        usage.contains("GLOBAL:76") && usage.contains("REG:6 STACK:0 SHARED:0 LOCAL:0 CONSTANT[0]:352"),
        "its resources differ: {usage}"
    );
    judge::read(&Assembler::new().abi(8).assemble(source)?.bytes, Cuda::V13).map(drop)
}

/// The cubin of a text that may lack its parameters and data.
fn code_only(text: &str) -> Result<Vec<u8>> {
    Ok(Assembler::new().allow(DiagnosticCode::IncompleteListing).assemble(text)?.bytes)
}

/// A listing gives exactly the words that it shows, bare and in a cubin.
fn listing(text: &str) -> Result<()> {
    let halves =
        text.split("/* 0x").skip(1).map(|rest| u64::from_str_radix(&rest[..16], 16).map(u64::to_le_bytes));
    let shown = halves.collect::<Result<Vec<_>, _>>()?.into_flattened();
    ensure!(
        !shown.is_empty() && Assembler::new().raw(true).assemble(text)?.bytes == shown,
        "its bare words differ"
    );
    let cubin = code_only(text)?;
    ensure!(
        code_sections(&cubin)?
            .iter()
            .flat_map(|section| section.1)
            .copied()
            .collect::<Vec<_>>()
            .starts_with(&shown),
        "its cubin's words differ"
    );
    Ok(())
}

fn compiled(ptx: &Path, cuda: Cuda, flags: &[&str]) -> Result<()> {
    let cubin = tempfile::NamedTempFile::new()?;
    run(cuda.command("ptxas").args(flags).arg(ptx).arg("-o").arg(cubin.path()))?;
    let file = sass_asm::verify(&std::fs::read(&cubin)?)?;
    ensure!(
        file.instructions > 0 && (file.first_difference, file.unknown, file.with_bits) == (None, 0, 0),
        "{flags:?} with {}: {file:?}",
        cuda.version()
    );
    Ok(())
}

/// Files of other assemblers, with and without their scripts, and texts with a web page around them.
fn foreign(text: &dyn Fn(&str) -> Result<String>) -> Result<()> {
    for (name, arch, has_script, instructions) in [
        ("igemm-handtuned.sm_86.cuasm", "sm_86", false, 608..609),
        ("hgemm-32x64x32.maxas.sass", "sm_61", true, 1000..2000),
        ("latency.nbasm.s", "sm_75", true, 32..33),
    ] {
        let (source, assembler) =
            (text(&format!("user-files/{name}"))?, Assembler::new().arch(arch.parse()?));
        ensure!(
            assembler.assemble(&source).is_err_and(|error| error.to_string().contains("--allow-scripts"))
                == has_script,
            "{name} without the flag"
        );
        // Both files with a script read results that they have not waited for.
        let allowed = has_script.then_some(DiagnosticCode::MissingWait);
        let assembler = allowed
            .into_iter()
            .fold(assembler.allow_scripts(true).allow(DiagnosticCode::IncompleteListing), Assembler::allow);
        let (cubin, native) = (assembler.assemble(&source)?.bytes, assembler.convert(&source)?.text);
        // maxas's source does not tell its shared memory.
        let converted = assembler.allow(DiagnosticCode::UndeclaredShared).assemble(&native)?.bytes;
        let shown = nvdisasm::listing(&judge::read(&cubin, Cuda::V12)?.code)
            .filter(|line| !line.text.starts_with('.'))
            .count();
        ensure!(
            instructions.contains(&shown) && code_sections(&cubin)? == code_sections(&converted)?,
            "{name} gives {shown} instructions, or others through `convert`"
        );
    }
    let vectors = Assembler::new()
        .arch("sm_52".parse()?)
        .allow_scripts(true)
        .check(false)
        .allow(DiagnosticCode::IncompleteListing)
        .define("vec", "1")
        .assemble(&text("user-files/hgemm-32x64x32.maxas.sass")?)?;
    ensure!(
        judge::read(&vectors.bytes, Cuda::V12)?.code.contains("LDG.E.CI.128"),
        "`-D vec=1` does not reach the Perl"
    );
    for (name, first, last, clean) in [
        ("ktest.txt", ".compute_", "BRA", "ktest.s"),
        ("sm60-listing.txt", "  1.", "137.", "sm60-listing.txt"),
    ] {
        let page = text(&format!("samples/as-found/{name}"))?;
        let refusal =
            sass_asm::assemble(&page).map(drop).err().map_or(String::new(), |error| error.to_string());
        ensure!(
            refusal.contains("not SASS") && refusal.contains("input:1:1"),
            "{name} as it was found gives: {refusal}"
        );
        let (start, end) = page.find(first).zip(page.rfind(last)).context(name)?;
        let cut = &page[start..page[end..].find('\n').map_or(page.len(), |length| end + length)];
        ensure!(
            code_only(cut)? == code_only(&text(&format!("samples/{clean}"))?)?,
            "{name} gives another cubin than {clean}"
        );
    }
    Ok(())
}

pub fn all(folder: &Path) -> Result<()> {
    let text = |name: &str| {
        std::fs::read_to_string(folder.join(name))
            .with_context(|| format!("cannot read {name} in {}", folder.display()))
    };
    ktest(&text("samples/ktest.s")?, &text("samples/ktest-expected.md")?).context("ktest.s")?;
    foreign(&text)?;
    let listings = ["vecadd-rust.sm_86", "division.sm_89", "divergent-mma.sm_120"]
        .map(|name| format!("user-files/{name}.cuobjdump.txt"));
    for name in listings
        .into_iter()
        .chain(["samples/as-found/sm86-listing.txt".into()])
        .chain(["sm60", "sm86"].map(|name| format!("samples/{name}-listing.txt")))
    {
        listing(&text(&name)?).context(name)?;
    }
    let dump = text("user-files/write-float.nvdisasm.txt")?;
    let cubin = code_only(&dump)?;
    let words: Vec<u128> = code_sections(&cubin)?
        .iter()
        .flat_map(|section| nvdisasm::unpack(Layout::Volta, section.1))
        .collect();
    let ours = nvdisasm::read_words(80, &words)?.into_iter().flatten().map(|line| line.text);
    let is_plain = |text: &String| !text.starts_with('.') && !text.starts_with("BRA") && text != "NOP";
    ensure!(
        ours.filter(is_plain).eq(nvdisasm::listing(&dump).map(|line| line.text).filter(is_plain)),
        "write-float.nvdisasm.txt gives other instructions"
    );
    for cuda in Cuda::ALL {
        compiled(&folder.join("samples/pcg-shuffle.ptx"), cuda, &["-arch=sm_80", "-c"])
            .context("pcg-shuffle.ptx")?;
    }
    compiled(&folder.join("samples/mul-max.ptx"), Cuda::V12, &["-arch=sm_60"]).context("mul-max.ptx")?;
    println!("the samples in {} give what they should", folder.display());
    Ok(())
}
