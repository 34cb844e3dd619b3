//! Development tasks: installing NVIDIA's tools, probing nvdisasm, and holding the product to both.

mod corpus;
mod grammar;
mod nvdisasm;
mod probe;
mod tools;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use sass_isa::ARCHITECTURES;

#[derive(Parser)]
enum Task {
    /// Install the pinned NVIDIA tools and build the corpus.
    Setup {
        /// Also fetch cuBLAS (3 GB unpacked).
        #[arg(long)]
        cublas: bool,
    },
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

fn main() -> Result<()> {
    match Task::parse() {
        Task::Setup { cublas } => tools::install().and_then(|()| corpus::install(cublas)),
        Task::Grammar { check } => grammar::generate(check),
        Task::Probe { out, architectures, mnemonics } => {
            probe::draft(&architectures.arch, &mnemonics, &tools::root().join("crates/sass-encode/isa"), &out)
        }
    }
}
