//! Finds what is wrong with a function, and says so.

mod cubin;
mod finding;
mod report;
mod search;

pub use cubin::check;
pub use finding::{Finding, FindingKind};
pub(crate) use report::Report;
pub(crate) use search::{Subject, beyond_limit, declares_shared, find, too_little_for_callees};
