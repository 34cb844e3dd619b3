//! How to unwind a function's stack frame, as `.debug_frame` says it.

use crate::place::Place;

/// One of [`RULES`](crate::frame::RULES) or [`EXPRESSIONS`](crate::frame::EXPRESSIONS).
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Rule {
    pub code: u8,
    pub numbers: Vec<i64>,
    pub expression: Vec<Rule>,
}

/// One instruction of an FDE.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Step {
    /// The rules that follow hold from this place on.
    Advance(Place),
    /// A rule.
    Rule(Rule),
}

/// The rules that hold at the start of a frame.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Default)]
#[allow(missing_docs)]
pub struct Cie {
    pub return_address: u64,
    pub rules: Vec<Rule>,
}

/// How to unwind from one stretch of code.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Frame {
    pub cie: Cie,
    pub start: Place,
    pub end: Place,
    pub steps: Vec<Step>,
    /// What stands under the relocation of its start, where that is not the start.
    pub in_place: Option<u64>,
}
