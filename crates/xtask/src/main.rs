//! Development tasks: installing NVIDIA's tools, probing nvdisasm, and holding the product to both.

mod bench;
mod conform;
mod corpus;
mod edits;
mod examples;
mod fixtures;
mod functions;
mod grammar;
mod hidden_bits;
mod judge;
mod life_ranges;
mod manual;
mod nvdisasm;
mod package;
mod passes;
mod probe;
mod ptx;
mod python;
mod rare;
mod samples;
mod timing;
mod tools;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use sass_isa::ARCHITECTURES;

#[derive(Parser)]
enum Task {
    /// Install what the tests need, and run them all.
    Test {
        /// Also run the public samples in this folder.
        #[arg(long)]
        samples: Option<PathBuf>,
    },
    /// Have NVIDIA's tools read new, rebuilt and edited cubins.
    Judge {
        #[command(flatten)]
        architectures: Architectures,
        #[command(flatten)]
        options: judge::Options,
    },
    /// Run the public samples in a folder.
    Samples { folder: PathBuf },
    /// Run the commands of the manual.
    Manual,
    /// Build the wheel, and run the Python tests on it.
    Python {
        /// Only write the type stubs of the native module anew.
        #[arg(long)]
        stubs: bool,
    },
    /// Time the command line beside NVIDIA's tools.
    Bench { tables: Vec<bench::Table> },
    /// Package the crates and the wheel, and install and use them outside the checkout.
    Package {
        /// What the installed commands are to assemble.
        #[arg(default_value = "examples/tally.s")]
        source: PathBuf,
    },
    /// Hold the hazard check, the scheduler and the register allocator to compiled code.
    Timing(timing::Options),
    /// Have the validator judge reordered, renamed and refilled kernels, and faults that are planted in them.
    Passes(passes::Options),
    /// Have the validator judge moves and splices, and `diff` judge rewrites and planted changes.
    Edits(edits::Options),
    /// Make the fixtures of the offline tests anew.
    Fixtures,
    /// Install the pinned NVIDIA tools and build the corpus.
    Setup,
    /// Compare the product with nvdisasm and ptxas.
    Conform {
        #[command(flatten)]
        architectures: Architectures,
        #[command(flatten)]
        options: conform::Options,
    },
    /// Look in all of NVIDIA's libraries for words that need `.bits`.
    HiddenBits,
    /// Generate the parser from the grammar.
    Grammar {
        /// Only fail if the committed parser is stale.
        #[arg(long)]
        check: bool,
    },
    /// Draft the ISA description from nvdisasm's answers.
    Probe {
        /// The folder for the draft.
        #[arg(short, long)]
        out: PathBuf,
        #[command(flatten)]
        architectures: Architectures,
        /// A word in hex to start from, such as one that the conformance run reports as unknown.
        #[arg(long, value_parser = |digits: &str| u128::from_str_radix(digits, 16))]
        word: Vec<u128>,
        /// Probe only these mnemonics.
        mnemonics: Vec<String>,
    },
}

#[derive(clap::Args)]
struct Architectures {
    /// Architectures by number, such as 75,86 [default: all].
    #[arg(long, value_delimiter = ',', default_values_t = ARCHITECTURES, hide_default_value = true)]
    arch: Vec<u16>,
}

/// The part of the conformance run that every test run has.
const SLICE: conform::Options =
    conform::Options { seed: 1, fresh: 10_000, compiled: 30_000, cublas: 6, page: None };

fn test(samples: Option<PathBuf>) -> Result<()> {
    tools::cargo(&["test", "--workspace", "--exclude", "xtask", "--exclude", "sass-python"])?;
    examples::all(samples.as_deref())?;
    manual::all()?;
    grammar::generate(true)?;
    python::all()?;
    judge::all(&ARCHITECTURES, &judge::Options { parts: Vec::new(), seed: 1, files: 1 })?;
    samples.iter().try_for_each(|folder| samples::all(folder))?;
    timing::run(&timing::SLICE)?;
    passes::run(&passes::SLICE)?;
    edits::run(&edits::SLICE)?;
    conform::run(&ARCHITECTURES, &SLICE)
}

fn main() -> Result<()> {
    let task = Task::parse();
    if !matches!(task, Task::Grammar { .. } | Task::Package { .. }) {
        tools::install()?;
        corpus::install()?;
    }
    match task {
        Task::Setup => Ok(()),
        Task::Test { samples } => test(samples),
        Task::Judge { architectures, options } => judge::all(&architectures.arch, &options),
        Task::Samples { folder } => samples::all(&folder),
        Task::Manual => tools::cargo(&["build"]).and_then(|()| manual::all()),
        Task::Python { stubs: true } => python::write_stubs(),
        Task::Python { stubs: false } => python::all(),
        Task::Bench { tables } => bench::print(&tables),
        Task::Package { source } => package::all(&source),
        Task::Timing(options) => timing::run(&options),
        Task::Passes(options) => passes::run(&options),
        Task::Edits(options) => edits::run(&options),
        Task::Fixtures => fixtures::make(),
        Task::Conform { architectures, options } => conform::run(&architectures.arch, &options),
        Task::HiddenBits => hidden_bits::run(),
        Task::Grammar { check } => grammar::generate(check),
        Task::Probe { out, architectures, word, mnemonics } => probe::draft(
            &architectures.arch,
            &mnemonics,
            &word,
            &tools::root().join("crates/sass-encode/isa"),
            &out,
        ),
    }
}
