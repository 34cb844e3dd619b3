//! Searches for moves that make a kernel's main loop quicker in the cycle model: `cargo run --release --example autotune IN KERNEL OUT`.
//!
//! With a GPU, time the best few that it finds there.

use sass_asm::{Cubin, Verdict};

const TRIES: usize = 2000;
const FARTHEST: usize = 12;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [input, name, output] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("give a cubin, a kernel's name, and the cubin to write".into());
    };
    let original = std::fs::read(input)?;
    let mut cubin = Cubin::load(&original)?;
    let best = cubin.kernel_mut(name)?;
    let indices = best.analysis().loops.first().ok_or("the kernel has no loop")?.indices.clone();
    // With one warp the model has no noise, which a search would take for gain.
    let first = best.cycles(indices.clone(), 1)?;
    let (mut least, mut random) = (first, fastrand::Rng::with_seed(1));
    for _ in 0..TRIES {
        let from = random.usize(indices.clone());
        let to = random.usize(from.saturating_sub(FARTHEST)..=from + FARTHEST);
        if best.can_move(from, to) {
            let mut candidate = best.clone();
            candidate.move_to(from, to)?;
            let cycles = candidate.cycles(indices.clone(), 1)?;
            if cycles <= least {
                (*best, least) = (candidate, cycles);
            }
        }
    }
    let tuned = cubin.write()?.bytes;
    if !sass_asm::diff(&original, &tuned)?.is_within(Verdict::Reordered) {
        return Err("the result cannot be shown to compute the same".into());
    }
    println!("a round of one warp takes {least} modelled cycles, and took {first}");
    Ok(std::fs::write(output, tuned)?)
}
