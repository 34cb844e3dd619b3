//! Finds what is wrong with a function, and says so.

mod bounds;
mod copies;
mod cubin;
mod finding;
mod inherited;
mod memory;
mod paths;
mod report;
mod search;
mod unwritten;

pub(crate) use bounds::{most_registers, most_shared};
pub(crate) use cubin::ModuleCheck;
pub use cubin::check;
pub use finding::{Finding, FindingKind};
pub(crate) use inherited::{Checked, SCHEDULING_BITS};
pub(crate) use memory::{Surroundings, unprovided};
pub(crate) use report::{Fault, Report};
pub(crate) use search::{Subject, beyond_limit, find, wrong_declarations};
