//! Offsets into a function's code.

/// An offset into a function's code. [`Module::visit_places`](crate::Module::visit_places) finds every one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(pub u64);

/// Which address a [`Place`] has below sm_70, where the first instruction of a group has two.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AddressKind {
    /// That of the control word, as a branch does.
    Branch,
    /// The instruction's own, as the rows of debug tables do.
    Row,
}

/// A number that may be an offset into code.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Offset {
    Number(i64),
    Place(Place),
}

impl Offset {
    /// The number.
    pub fn value(self) -> i64 {
        match self {
            Self::Number(number) => number,
            Self::Place(place) => place.0 as i64,
        }
    }
}
