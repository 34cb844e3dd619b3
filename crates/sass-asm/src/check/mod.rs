//! Finds what is wrong with a function, and says so.

mod copies;
mod cubin;
mod finding;
mod inherited;
mod report;
mod search;
mod unwritten;

pub(crate) use cubin::ModuleCheck;
pub use cubin::check;
pub use finding::{Finding, FindingKind};
pub(crate) use inherited::Checked;
pub(crate) use report::Report;
pub(crate) use search::{Subject, beyond_limit, declares_shared, find, too_little_for_callees};
