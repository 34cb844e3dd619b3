//! The parts of a DWARF line program that depend on addresses.

use crate::name::Name;
use crate::place::Place;

/// A part of a line program that the writer makes. It takes no room in its section's bytes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Step {
    /// The length of a unit, which lasts until the next one.
    Unit,
    /// A row for this place in this function, with its line.
    Row(Name, Place, u32),
    /// The address moves to this place, with no row.
    Advance(Name, Place),
    /// The line moves by this much, with no row.
    Skip(i32),
    /// The end of the function's rows.
    End(Name, Place),
}
