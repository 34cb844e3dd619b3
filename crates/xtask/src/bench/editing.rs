//! Times one step of a search: an instruction moves, the control codes are mended, and the kernel is checked and written.

use anyhow::{Context, Result, ensure};
use sass_asm::{Cubin, Disassembler};

use super::CUBINS;
use super::measure::medians;
use crate::corpus;
use crate::passes::stripped;

const LENGTH: usize = 1000;
const MOVES: usize = 64;
const FARTHEST: usize = 8;

/// `cubin` with a `NOP` in the middle of its largest kernel.
pub fn with_largest_edited(cubin: &[u8]) -> Result<Vec<u8>> {
    let mut cubin = Cubin::load(cubin)?;
    let kernel =
        cubin.kernels_mut().max_by_key(|own| own.instructions().len()).context("there is no kernel")?;
    kernel.splice(kernel.instructions().len() / 2, "NOP;")?;
    Ok(cubin.write()?.bytes)
}

/// The same step through text. The lines between the two places lose their control codes.
fn through_text(cubin: &[u8], (from, to): (usize, usize)) -> Result<Vec<u8>> {
    let text = sass_asm::disassemble(cubin)?;
    let mut lines: Vec<&str> = text.lines().collect();
    let places: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].contains("*/ ")).collect();
    let moved = lines.remove(places[from]);
    lines.insert(places[to], moved);
    let window = places[from.min(to).saturating_sub(1)]..places[from.max(to) + 1] + 1;
    let open = stripped(&lines[window.clone()].join("\n"));
    lines.splice(window, [&*open]);
    Ok(sass_asm::Assembler::new()
        .allow(sass_asm::DiagnosticCode::MissingWait)
        .assemble(&lines.join("\n"))?
        .bytes)
}

pub fn print() -> Result<()> {
    let file = std::fs::read(corpus::directory().join(CUBINS[0].0))?;
    let functions = sass_asm::list(&file)?.functions;
    let nearest =
        functions.iter().min_by_key(|own| own.instructions.abs_diff(LENGTH)).context("there is no kernel")?;
    let alone = sass_asm::assemble(&Disassembler::new().kernel(&nearest.name).disassemble(&file)?.text)?;
    let (mut cubin, mut random) = (Cubin::load(&alone)?, fastrand::Rng::with_seed(1));
    let length = cubin.kernels()[0].instructions().len();
    let pairs = std::iter::repeat_with(|| {
        let from = random.usize(FARTHEST..length - FARTHEST - 1);
        (from, from + random.usize(..=2 * FARTHEST) - FARTHEST)
    });
    let moves: Vec<_> =
        pairs.filter(|&(from, to)| from != to && cubin.kernels()[0].can_move(from, to)).take(MOVES).collect();
    let original = cubin.kernels()[0].clone();
    let times = medians(&mut [true, false], |&mut is_text| {
        moves.iter().try_for_each(|&(from, to)| {
            let bytes = if is_text {
                through_text(&alone, (from, to))?
            } else {
                let kernel = cubin.kernel_mut(&nearest.name)?;
                kernel.clone_from(&original);
                kernel.move_to(from, to)?;
                cubin.write()?.bytes
            };
            ensure!(bytes != alone, "nothing has changed");
            Ok(())
        })
    })?;
    let [text, library] = [0, 1].map(|own| times[own].as_secs_f64() * 1e6 / MOVES as f64);
    println!("| a move in a kernel of {length} instructions | µs | times as fast |\n| --- | --: | --: |");
    println!(
        "| through text | {text:.0} | 1.0 |\n| `move_to` and `write` | {library:.0} | {:.1} |",
        text / library
    );
    Ok(())
}
