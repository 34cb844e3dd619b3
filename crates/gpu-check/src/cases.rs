//! The kernels to run, and what the CPU makes of their inputs.

use anyhow::{Result, ensure};
use sass_asm::{Arch, Assembler, Cubin, Instruction};

pub const PTX: &str = include_str!("mix.ptx");
const FLIPPED: u32 = 0x123_4567;
const FLIPPED_AFTER_EDIT: u32 = 0x765_4321;

pub enum Argument {
    Number(u32),
    Buffer(Vec<u32>),
    /// Room for two readings of the clock by each thread, which must lie at least so many cycles apart.
    Clocks(u32),
}

pub struct Launch {
    pub kernel: &'static str,
    pub grid: [u32; 2],
    pub threads: u32,
    pub arguments: Vec<Argument>,
    /// What the last buffer should hold afterwards.
    pub expected: Vec<u32>,
}

/// A name, how to build the cubin from the driver's, and how to run it.
pub type Case = (&'static str, fn(Arch, &[u8]) -> Result<Vec<u8>>, fn() -> Launch);

/// The first so many run on every GPU, and the others from sm_80 on.
pub const EVERYWHERE: usize = 6;
pub const CASES: [Case; 10] = [
    ("original", |_, cubin| Ok(cubin.into()), || mix(FLIPPED)),
    (
        "rebuilt",
        |_, cubin| rewritten(cubin, |source| source.split("\n.layout").next().unwrap_or_default().into()),
        || mix(FLIPPED),
    ),
    ("edited", |_, cubin| rewritten(cubin, edited), || mix(FLIPPED_AFTER_EDIT)),
    ("edited through the library", spaced_out, || mix(FLIPPED)),
    ("scheduled anew", |_, cubin| rewritten(cubin, unscheduled), || mix(FLIPPED)),
    ("moved", moved, || mix(FLIPPED)),
    ("probed", probed, timed_chain),
    (
        "vector add",
        |arch, _| tutorial(arch, include_str!("../../../examples/tutorial/vector_add.s")),
        vector_add,
    ),
    ("reduction", |arch, _| tutorial(arch, include_str!("../../../examples/tutorial/reduce.s")), reduce),
    ("SGEMM", |arch, _| tutorial(arch, include_str!("../../../examples/tutorial/sgemm.s")), sgemm),
];

fn rewritten(cubin: &[u8], change: impl Fn(&str) -> String) -> Result<Vec<u8>> {
    let source = sass_asm::disassemble(cubin)?;
    ensure!(change(&source) != source, "the text has not changed");
    Ok(sass_asm::assemble(&change(&source))?)
}

/// Another constant, and a line before every third instruction.
fn edited(source: &str) -> String {
    let spaced = source.lines().enumerate().map(|(number, line)| {
        if number % 3 == 0 && line.starts_with("/*") {
            format!("MOV RZ, RZ;\n{line}\n")
        } else {
            format!("{line}\n")
        }
    });
    spaced.collect::<String>().replace(&format!("{FLIPPED:#x}"), &format!("{FLIPPED_AFTER_EDIT:#x}"))
}

fn unscheduled(source: &str) -> String {
    let bare = |line: &str| match line
        .split_once("*/ ")
        .and_then(|(label, rest)| Some((label.split('/').next()?, rest.split_once(' ')?.1)))
    {
        Some((label, code)) => format!("{label}{}\n", code.replace(".reuse", "")),
        None => format!("{line}\n"),
    };
    source.lines().map(bare).collect()
}

fn spaced_out(arch: Arch, cubin: &[u8]) -> Result<Vec<u8>> {
    let (mut cubin, idle) = (Cubin::load(cubin)?, Instruction::parse(arch, "--:--:-:-:-:2 NOP;")?);
    for kernel in cubin.kernels_mut() {
        (0..kernel.instructions().len()).rev().step_by(2).try_for_each(|index| kernel.insert(index, idle))?;
    }
    Ok(cubin.write()?.bytes)
}

/// Each instruction goes ahead of as many of the four before it as it may.
fn moved(_: Arch, cubin: &[u8]) -> Result<Vec<u8>> {
    let mut cubin = Cubin::load(cubin)?;
    let kernel = cubin.kernel_mut("mix")?;
    for from in 0..kernel.instructions().len() {
        let to = (from.saturating_sub(4)..from).find(|&to| kernel.can_move(from, to));
        to.into_iter().try_for_each(|to| kernel.move_to(from, to))?;
    }
    Ok(cubin.write()?.bytes)
}

fn probed(_: Arch, cubin: &[u8]) -> Result<Vec<u8>> {
    let mut cubin = Cubin::load(cubin)?;
    crate::timer::time_main_loop(cubin.kernel_mut("chain")?).map_err(|error| anyhow::anyhow!("{error}"))?;
    Ok(cubin.write()?.bytes)
}

fn tutorial(arch: Arch, source: &str) -> Result<Vec<u8>> {
    Ok(Assembler::new().arch(arch).assemble(source)?.bytes)
}

fn numbers(count: usize, seed: u32) -> Vec<u32> {
    (seed..).take(count).map(|index| index.wrapping_mul(0x9e37_79b9).rotate_left(11)).collect()
}

/// Small whole numbers, whose sums are exact in any order.
fn floats(count: usize, seed: u32) -> Vec<f32> {
    numbers(count, seed).into_iter().map(|number| (number % 17) as f32 - 6.0).collect()
}

fn bits(floats: impl IntoIterator<Item = f32>) -> Vec<u32> {
    floats.into_iter().map(f32::to_bits).collect()
}

fn mix(flipped: u32) -> Launch {
    let from = numbers(1024, 1);
    let arm = |(&value, index): (&u32, u32)| match (value & 3, value.wrapping_mul(40503)) {
        (0, _) => value ^ flipped,
        (1, product) => product ^ product >> 7,
        (2, _) => value / (index | 1),
        _ => value.count_ones(),
    };
    let exchange = |own: Vec<u32>, factor: u32, mask: usize| {
        (0..own.len()).map(|at| own[at].wrapping_mul(factor).wrapping_add(own[at ^ mask])).collect()
    };
    let expected = exchange(exchange(from.iter().zip(0..).map(arm).collect(), 3, 37), 5, 1);
    Launch {
        kernel: "mix",
        grid: [8, 1],
        threads: 128,
        arguments: vec![Argument::Buffer(from), Argument::Buffer(vec![0; 1024])],
        expected,
    }
}

fn timed_chain() -> Launch {
    const ROUNDS: u32 = 1000;
    let chain =
        |thread| (1..=ROUNDS).rev().fold(thread, |own: u32, left| own.wrapping_mul(own).wrapping_add(left));
    // A round has at least a multiplication and a branch.
    let arguments =
        vec![Argument::Number(ROUNDS), Argument::Buffer(vec![0; 32]), Argument::Clocks(2 * ROUNDS)];
    Launch { kernel: "chain", grid: [1, 1], threads: 32, arguments, expected: (0..32).map(chain).collect() }
}

fn vector_add() -> Launch {
    let (a, b) = (floats(1000, 1), floats(1000, 5000));
    // The threads beyond the last float must leave the rest alone.
    let expected = bits(a.iter().zip(&b).map(|(x, y)| x + y).chain([0.5; 24]));
    let buffers = [a, b, vec![0.5; 1024]].map(|own| Argument::Buffer(bits(own)));
    Launch {
        kernel: "vector_add",
        grid: [8, 1],
        threads: 128,
        arguments: buffers.into_iter().chain([Argument::Number(1000)]).collect(),
        expected,
    }
}

fn reduce() -> Launch {
    let values = floats(10_000, 1);
    let expected = bits([values.iter().sum()]);
    let arguments = vec![Argument::Buffer(bits(values)), Argument::Buffer(vec![0]), Argument::Number(10_000)];
    Launch { kernel: "reduce", grid: [40, 1], threads: 256, arguments, expected }
}

fn sgemm() -> Launch {
    let (m, n, k) = (64, 96, 40);
    let (a, b) = (floats(m * k, 1), floats(k * n, 9000));
    let expected = bits(
        (0..m * n).map(|at| (0..k).fold(0.0, |sum, step| sum + a[at / n * k + step] * b[step * n + at % n])),
    );
    let buffers = [a, b, vec![0.5; m * n]].map(|own| Argument::Buffer(bits(own)));
    let arguments = buffers.into_iter().chain([n, k].map(|size| Argument::Number(size as u32))).collect();
    Launch { kernel: "sgemm", grid: [n as u32 / 32, m as u32 / 32], threads: 64, arguments, expected }
}
