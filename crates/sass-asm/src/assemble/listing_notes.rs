//! What is kept from line to line of a listing, and the warnings that it ends in.

use cubin_write::Name;
use rustc_hash::FxHashMap;
use sass_syntax::Span;

use super::tally::Tally;
use crate::diagnostic::Problem;
use crate::diagnostic_code::DiagnosticCode::{ChosenBits, NoEffect, StaleOffsets};

/// How far a listing has been read, and what had to be guessed or passed over in it.
#[derive(Default)]
pub struct ListingNotes {
    /// The first line that only a listing has.
    pub start: Option<Span>,
    /// Below sm_70, the control word of the group so far, and how many of its instructions have come.
    pub group: Option<(u64, u64)>,
    /// Whether the next word that stands by itself has been taken already.
    pub is_next_hex_taken: bool,
    /// The text of each function so far.
    pub functions: FxHashMap<Name, Span>,
    /// Whether it has shown a control code as notes. A line that has none of those has the idle code.
    pub has_notes: bool,
    pub filled: Tally,
    pub nans: Tally,
    pub descriptors: Tally,
    pub guessed_descriptors: Tally,
    pub skipped: Tally,
    /// Whether the lines are those of an image for another architecture than was asked for.
    pub is_skipping: bool,
    /// Whether they are those of another function than is wanted.
    pub is_in_other_function: bool,
    /// The whole name of the function that the options choose, once a header has asked.
    pub chosen: Option<Name>,
    pub other_functions: Vec<Name>,
    pub other_images: Tally,
    pub is_wanted_there: Option<bool>,
    pub moved: Tally,
}

impl ListingNotes {
    pub fn refusal(&self) -> Option<Problem> {
        let cause = "lines of this listing have moved, and the return addresses and jump tables that go with this instruction are plain numbers that do not follow";
        Some(self.moved.problem(StaleOffsets, cause)?.help("edit what `sass-asm disasm` or `sass-asm convert` makes of the original, where they are labels".to_string()).with_way_through())
    }

    pub fn warnings(&self) -> impl Iterator<Item = Problem> {
        let warnings = [
            self.filled.problem(ChosenBits, "the listing does not give this instruction's control code, so it gets a new one"),
            self.nans.problem(ChosenBits, "the text does not give this NaN's payload, so it gets the usual one; bits such as `0f7fc00000` say which"),
            self.descriptors.problem(ChosenBits, "the text does not name this instruction's descriptor, and the function loads none, so it is UR4"),
            self.guessed_descriptors.problem(ChosenBits, "the text does not name this instruction's descriptor, so it is the one loaded last of several"),
            self.other_images.problem(NoEffect, "this image is for another architecture than was asked for, and is passed over"),
 self.skipped.problem(NoEffect, "only the code of a listing is read, and this section is passed over"),
        ];
        warnings.into_iter().flatten()
    }
}
