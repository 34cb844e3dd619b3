//! Strips a disassembly to what a person would write, and compares what `cuobjdump -elf` shows of the result with ptxas's file.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use sass_asm::Assembler;

use super::reading::{dump, read};
use crate::corpus::{self, file_name, files_under};

/// The directives that say what a PTX file would say too. Instructions, labels and data are kept besides.
const WRITTEN: &str = "relocatable extern global constant constant2 section kernel function subroutine linkage shared stack \
    max_threads threads cluster explicit_cluster align zero byte word quad ascii hex reloc";

/// What may differ, as docs/language.md lists it.
const EXCUSED: [&str; 9] = [
    "merc",
    "debug_frame",
    ".note.nv.tkinfo",
    " 0 18 8 RELA ",
    "symbol (null)",
    "MAX_STACK_SIZE",
    "COOP_GROUP",
    "INT_WARP_WIDE",
    "WMMA_USED",
];
fn is_written(line: &str, section: &str, is_relocatable: bool) -> bool {
    let directive = line.strip_prefix('.').and_then(|rest| rest.split([' ', ':']).next());
    match directive {
        // Only a relocatable file's call graph has the types of functions, which the code does not tell.
        _ if section.contains("callgraph") => is_relocatable,
        _ if section.contains("reserved.0") && !section.contains("own") => false,
        Some("symbol") => {
            !["__UDT", "__UFT", ".nv.reservedSmem", "_param", "\\x00"].iter().any(|name| line.contains(name))
        }
        // The code does not tell how deep a recursion goes.
        Some("crs_stack_size") => section.contains("recur") && line != ".crs_stack_size 0",
        Some("max_registers") => !line.ends_with(" 255"),
        Some(name) => {
            name.starts_with("sm_")
                || name.starts_with("compute_")
                || WRITTEN.split_whitespace().any(|own| own == name)
        }
        None => true,
    }
}

fn stripped(source: &str) -> String {
    let (mut text, mut section, is_relocatable) =
        (String::new(), String::new(), source.contains("\n.relocatable"));
    for line in source.lines().take_while(|line| *line != ".layout") {
        if [".section:", ".kernel:", ".function:", ".global:", ".constant"]
            .iter()
            .any(|start| line.starts_with(start))
        {
            // Variables of its own in the reserved shared memory come from a routine that ptxas has put in.
            section =
                format!("{line}{}", if source.contains("reservedSMEM_allocation") { " own" } else { "" });
        }
        if let Some(parameter) = line.strip_prefix(".param ") {
            let fields: Vec<&str> = parameter.split(", ").collect();
            let (address, size) = (
                u32::from_str_radix(fields[2][9..].trim_end_matches(']'), 16).unwrap_or(0),
                fields[3].parse::<u32>().unwrap_or(0),
            );
            text += &format!(
                ".param {}, u8[{size}], {}\n",
                fields[1],
                1 << (address | size).trailing_zeros().min(if size > 16 { 6 } else { 4 })
            );
        } else if is_written(line, &section, is_relocatable) {
            let marks = [" .coop_group", " .warp_wide", " .syscall", " .mbarrier"];
            let is_derived = |mark: &&str| line.contains(mark) && !line.contains("JMX");
            text += &marks.iter().find(|mark| is_derived(mark)).map_or(format!("{line}\n"), |mark| {
                format!("{};\n", line.split(mark).next().unwrap_or_default())
            });
        }
    }
    text
}

/// The lines of a dump, each behind its section's name, and with names in place of indices and offsets.
fn facts(dump: &str) -> BTreeSet<String> {
    let rows = |title: &str| {
        dump.split(title)
            .nth(1)
            .unwrap_or_default()
            .lines()
            .skip(2)
            .take_while(|line| !line.trim().is_empty())
    };
    let sections: Vec<Vec<&str>> = rows("\nSections:").map(|row| row.split_whitespace().collect()).collect();
    let name = |index: &str| {
        sections
            .iter()
            .find(|row| row[0] == index.trim_start_matches("0x"))
            .map_or("-", |row| row[row.len() - 1])
    };
    let mut facts = BTreeSet::new();
    for row in &sections {
        let (own, kind, count) = (row[row.len() - 1], row[5], row.len());
        let size = if kind.contains("TAB") || own.starts_with(".nv.info") { "" } else { row[2] };
        let info = if own.starts_with(".text.") {
            &row[count - 2][..row[count - 2].len().saturating_sub(6)]
        } else if kind == "SYMTAB" {
            ""
        } else {
            name(row[count - 2])
        };
        facts.insert(format!(
            "section {own} {size} {} link {} info {info}",
            row[3..count - 3].join(" "),
            name(row[count - 3])
        ));
    }
    for row in rows(".section .symtab").map(|row| row.split_whitespace().collect::<Vec<_>>()) {
        facts.insert(format!(
            "symbol {} {} in {}",
            row.get(6).unwrap_or(&""),
            row[1..5].join(" "),
            name(row[5])
        ));
    }
    for part in dump.split("\n.").map(|part| format!(".{part}")) {
        let (title, body) = part.split_once('\n').unwrap_or_default();
        let without_indices = |text: &str| {
            let words =
                text.split_whitespace().map(|word| word.split_once("(0x").map_or(word, |pair| pair.0));
            words.filter(|word| !word.starts_with("<0x")).collect::<Vec<_>>().join(" ")
        };
        if title.starts_with(".nv.info") || title.starts_with(".nv.compat") {
            for record in body.split("Attribute:").skip(1).map(without_indices) {
                // The first word of this one is a symbol's index.
                let record = if record.starts_with("EIATTR_PARAM_CBANK") {
                    record.rsplit(' ').next().unwrap_or_default().into()
                } else {
                    record
                };
                facts.insert(format!("{title} {record}"));
            }
        } else if title.starts_with(".section") && title.contains(".rel") {
            facts.extend(
                body.lines()
                    .filter(|line| !line.trim().is_empty())
                    .map(|line| format!("{} {}", without_indices(title), without_indices(line))),
            );
        }
    }
    facts
}

/// Below sm_70 the size of the branch stack is an upper bound. This takes it out of `facts`.
fn take_branch_stack(facts: &mut BTreeSet<String>) -> u32 {
    let size = |fact: &String| {
        u32::from_str_radix(fact.split_once("CRS_STACK_SIZE")?.1.rsplit_once("0x")?.1, 16).ok()
    };
    let largest = facts.iter().filter_map(size).max().unwrap_or(0);
    facts.retain(|fact| size(fact).is_none());
    largest
}

fn differences(path: &Path) -> Result<Vec<String>> {
    let cubin = std::fs::read(path)?;
    let new = Assembler::new().check(false).assemble(&stripped(&sass_asm::disassemble(&cubin)?))?.bytes;
    // `cuobjdump -res-usage` fails on ptxas's own files with bound textures.
    if !file_name(path).starts_with("texture_surface") {
        read(&new, crate::fixtures::reader_of(&new))?;
    }
    let (mut theirs, mut ours) = (facts(&dump(&cubin)?), facts(&dump(&new)?));
    if file_name(path).contains("sm_60") {
        let [needed, given] = [&mut theirs, &mut ours].map(take_branch_stack);
        ensure!(given >= needed, "its branch stack has {given} bytes, and ptxas's {needed}");
    }
    ensure!(
        theirs.iter().any(|fact| fact.contains("EIATTR_REGCOUNT"))
            && theirs.iter().any(|fact| fact.starts_with("symbol")),
        "the dump was not understood"
    );
    let signed = theirs
        .difference(&ours)
        .map(|fact| format!("- {fact}"))
        .chain(ours.difference(&theirs).map(|fact| format!("+ {fact}")));
    Ok(signed
        .filter(|fact| !EXCUSED.iter().any(|excused| fact.contains(excused)))
        .map(|fact| format!("{}: {fact}", file_name(path)))
        .collect())
}

pub fn all() -> Result<()> {
    let is_wanted = |name: &str| {
        // A disassembly has tensor maps as raw attributes, so that it gives no `.param` lines to keep.
        name.contains(".12.9.")
            && !name.starts_with("warp_roles")
            && !name.starts_with("debug")
            && !name.starts_with("lineinfo")
            && matches!(corpus::architecture(name), Some(60 | 75 | 86 | 90 | 100 | 120))
    };
    let files = files_under(&corpus::directory().join("kernels"), &is_wanted)?;
    let faults = files
        .par_iter()
        .map(|path| differences(path).with_context(|| file_name(path)))
        .collect::<Result<Vec<_>>>()?
        .concat();
    ensure!(
        faults.is_empty() && !files.is_empty(),
        "kernels from scratch differ from ptxas's:\n{}",
        faults.join("\n")
    );
    println!("{} files from scratch are as ptxas writes them", files.len());
    Ok(())
}
