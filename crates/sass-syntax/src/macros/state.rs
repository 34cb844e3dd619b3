//! What an expansion has defined and written so far.

use std::cell::RefCell;
use std::collections::HashMap;

use super::constant::Constant;
use super::lines::Lines;
use crate::rewritten::{Origin, Rewritten};

pub(super) type Fault = (Origin, String);

/// Given a path and the file that names it, finds that file and returns its name and text.
pub type Loader<'a> = &'a dyn Fn(&str, Option<&str>) -> Result<(String, String), String>;

/// Expands one source.
pub struct Preprocessor<'s, 'a> {
    pub(super) out: Rewritten<'s>,
    pub(super) load: Loader<'a>,
    pub(super) constants: HashMap<String, Constant>,
    /// The constants from outside the text that nothing has looked at yet.
    pub(super) unread: RefCell<Vec<String>>,
    pub(super) macros: HashMap<String, (Vec<String>, Lines)>,
    pub(super) included: HashMap<String, Lines>,
    /// How many macros and repetitions have started, and which of them this is in.
    pub(super) expansions: (usize, usize),
    pub(super) depth: usize,
    pub(super) work: usize,
}
