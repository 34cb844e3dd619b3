//! Asks nvdisasm what words mean.
//!
//! A word is 128 bits on every architecture. A 64-bit instruction is its low half, with its
//! control code at bit 105, where later architectures have theirs.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, ensure};
use sass_isa::Layout;

use crate::tools::Cuda;

const MAXWELL_NOP: u128 = 0x7f1 << 105 | 0x50b0_0000_0007_0f00;

/// What nvdisasm printed for one word, and the address at which the word stood.
#[derive(Debug, Clone)]
pub struct Line {
    pub address: u64,
    pub text: String,
}

/// Whether nvdisasm had a name for every field.
pub fn is_clean(text: &str) -> bool {
    !text.contains("INVALID") && !text.contains("???")
}

/// The mnemonic in an instruction's text.
pub fn mnemonic(text: &str) -> &str {
    text.split(' ')
        .find(|word| !word.starts_with('@'))
        .and_then(|word| word.split('.').next())
        .unwrap_or_default()
}

pub fn address(layout: Layout, index: usize) -> u64 {
    (if layout == Layout::Maxwell { index / 3 * 32 + 8 + index % 3 * 8 } else { index * 16 }) as u64
}

pub fn pack(layout: Layout, words: &[u128]) -> Vec<u8> {
    if layout != Layout::Maxwell {
        return words.iter().flat_map(|word| word.to_le_bytes()).collect();
    }
    let group = |words: &[u128]| {
        let [a, b, c] = [0, 1, 2].map(|slot| words.get(slot).copied().unwrap_or(MAXWELL_NOP));
        [a >> 105 | b >> 105 << 21 | c >> 105 << 42, a, b, c].map(|word| (word as u64).to_le_bytes())
    };
    words.chunks(3).flat_map(group).flatten().collect()
}

pub fn unpack(layout: Layout, code: &[u8]) -> Vec<u128> {
    let halves: Vec<u128> = code.as_chunks().0.iter().map(|half| u64::from_le_bytes(*half).into()).collect();
    if layout != Layout::Maxwell {
        return halves.chunks_exact(2).map(|pair| pair[0] | pair[1] << 64).collect();
    }
    let group =
        |group: &[u128]| [0, 1, 2].map(|slot| group[slot + 1] | (group[0] >> (21 * slot) & 0x1f_ffff) << 105);
    halves.chunks_exact(4).flat_map(group).collect()
}

/// The instructions of a listing, without their `;` and dual-issue braces.
pub fn listing(text: &str) -> impl Iterator<Item = Line> {
    text.lines().filter_map(|line| {
        let (address, text) = line.trim_start().strip_prefix("/*")?.split_once("*/")?;
        let text = text.trim().trim_end_matches(';').trim_start_matches('{').trim();
        let text = text.strip_suffix(" }").unwrap_or(text).trim();
        Some(Line { address: u64::from_str_radix(address, 16).ok()?, text: text.into() })
    })
}

/// Words that stop nvdisasm with no address: those whose low half is zero, and `ALD.P.PHYS` and `AST.P.PHYS`, which match two of its patterns.
fn is_fatal(arch: u16, word: u128) -> bool {
    let is_ambiguous = matches!(word & 0xfff, 0x321 | 0x322)
        && word >> 76 & 3 == 3
        && (arch == 75 || word >> 24 & 0xff != 0xff);
    word as u64 & !(1 << 63) == 0 || ((70..80).contains(&arch) && is_ambiguous)
}

/// Each word's line, or `None` where nvdisasm refuses the word.
pub fn read_words(arch: u16, words: &[u128]) -> Result<Vec<Option<Line>>> {
    // Below sm_70 a stall of 0 pairs a word with the next, and nvdisasm may then reorder or skip lines.
    let pairs = |word: &u128| arch < 70 && word >> 105 & 0xf == 0;
    let spaced: Vec<u128> =
        words.iter().flat_map(|word| [Some(*word), pairs(word).then_some(MAXWELL_NOP)]).flatten().collect();
    let mut lines = read_in_order(arch, &spaced)?.into_iter();
    let line = |word| {
        let own = lines.next().flatten();
        pairs(word).then(|| lines.next());
        own
    };
    Ok(words.iter().map(line).collect())
}

fn read_in_order(arch: u16, words: &[u128]) -> Result<Vec<Option<Line>>> {
    let layout = Layout::of(arch);
    let mut lines = vec![None; words.len()];
    let mut live: Vec<usize> = (0..words.len()).filter(|&index| !is_fatal(arch, words[index])).collect();
    let file = tempfile::NamedTempFile::new()?;
    // One illegal word suppresses the whole listing, but every illegal address is reported.
    while !live.is_empty() {
        std::fs::write(&file, pack(layout, &live.iter().map(|&index| words[index]).collect::<Vec<_>>()))?;
        let mut command = Cuda::for_words(arch).command("nvdisasm");
        let output = command.args(["-b", &format!("SM{arch}")]).arg(file.path()).output();
        let output = output.context("cannot run nvdisasm; try `cargo xtask setup`")?;
        if output.status.success() {
            let text = String::from_utf8_lossy(&output.stdout);
            let mut printed: HashMap<u64, Line> = listing(&text).map(|line| (line.address, line)).collect();
            for (position, &index) in live.iter().enumerate() {
                lines[index] = printed.remove(&address(layout, position));
            }
            break;
        }
        let errors = String::from_utf8_lossy(&output.stderr);
        let places = errors
            .lines()
            .filter(|line| !line.contains("fatal"))
            .filter_map(|line| line.rsplit_once("address 0x"));
        let refused: HashSet<u64> =
            places.filter_map(|(_, hex)| u64::from_str_radix(hex.trim(), 16).ok()).collect();
        let kept =
            live.iter().enumerate().filter(|(position, _)| !refused.contains(&address(layout, *position)));
        let kept: Vec<usize> = kept.map(|(_, &index)| index).collect();
        if kept.len() == live.len() {
            // It gave up without naming a word, so find the word by halving.
            ensure!(!errors.contains("option"), "nvdisasm failed: {errors}");
            if let [index] = live[..] {
                eprintln!("sm_{arch} {:032x}: {}", words[index], errors.trim());
            }
            for half in live.chunks(live.len().div_ceil(2)).filter(|_| live.len() > 1) {
                let answers = read_words(arch, &half.iter().map(|&index| words[index]).collect::<Vec<_>>())?;
                half.iter().zip(answers).for_each(|(&index, line)| lines[index] = line);
            }
            break;
        }
        live = kept;
    }
    Ok(lines)
}

/// The text of each word of each function, with targets as if that function stood at address 0.
pub fn read_functions(arch: u16, functions: &[Vec<u128>]) -> Result<Vec<Vec<String>>> {
    if functions.is_empty() {
        return Ok(Vec::new());
    }
    let (layout, file) = (Layout::of(arch), tempfile::NamedTempFile::new()?);
    std::fs::write(&file, functions.iter().flat_map(|words| pack(layout, words)).collect::<Vec<_>>())?;
    let (text, _) = crate::tools::run(
        Cuda::for_words(arch)
            .command("nvdisasm")
            .args(["-novliw", "-b", &format!("SM{arch}")])
            .arg(file.path()),
    )?;
    let (lines, mut start): (HashMap<u64, String>, _) =
        (listing(&text).map(|line| (line.address, line.text)).collect(), 0);
    let function = |words: &Vec<u128>| {
        let base = start;
        start += pack(layout, words).len() as u64;
        let rebased = |text: &String| match text.rsplit_once("0x").filter(|_| has_target(text)) {
            Some((head, digits)) => u64::from_str_radix(digits, 16)
                .map_or(text.clone(), |target| format!("{head}{:#x}", target.wrapping_sub(base))),
            None => text.clone(),
        };
        (0..words.len())
            .map(|index| {
                lines
                    .get(&(base + address(layout, index)))
                    .map(rebased)
                    .context("nvdisasm has left a word out")
            })
            .collect()
    };
    functions.iter().map(function).collect()
}

/// Whether the last number of an instruction's text is an address that it holds as a distance.
pub fn has_target(text: &str) -> bool {
    const BRANCHES: &str = "BRA CALL RET BSSY LEPC ULEPC SSY PBK PCNT PRET PEXIT PLONGJMP CAL";
    text.contains("WARPSYNC.COLLECTIVE")
        || (BRANCHES.split(' ').any(|name| name == mnemonic(text)) && !text.contains(".ABS"))
}
