//! How many words are compared, and which.

use std::path::PathBuf;

#[derive(clap::Args, Clone)]
pub struct Options {
    /// The seed of the random words and samples [default: a new one].
    #[arg(long, default_value_t = fastrand::u64(..1_000_000), hide_default_value = true)]
    pub seed: u64,
    /// Fresh words for each architecture that nvdisasm must print cleanly.
    #[arg(long, default_value_t = 100_000)]
    pub fresh: usize,
    /// The most distinct compiled words of each architecture to compare with nvdisasm.
    #[arg(long, default_value_t = usize::MAX, hide_default_value = true)]
    pub compiled: usize,
    /// cuBLAS cubins to draw for each architecture.
    #[arg(long, default_value_t = 40)]
    pub cublas: usize,
    /// Write the results to this page.
    #[arg(long)]
    pub page: Option<PathBuf>,
}
