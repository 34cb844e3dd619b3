//! What a reader tells the assembler beside its native text.

use sass_syntax::Origin;

use super::notation::Notation;
use super::pattern::pattern;
use super::shell::Shell;
use crate::diagnostic::Problem;

/// The default is that of native text.
#[derive(Default)]
pub struct Conventions {
    /// Whether `--` in a control code is the descriptor UR0, and not one that is left to the assembler.
    pub has_zero_descriptors: bool,
    /// Whether reuse flags are set on lines that have control codes.
    pub flags_reuse: bool,
    /// Whether a stated register count may lack the two that the hardware takes.
    pub counts_named_registers: bool,
    /// Whether the text is meant for a kernel that exists, which gives it its parameters.
    pub holds_only_code: bool,
    /// The rest of a file that the text spells out.
    pub shell: Option<Shell>,
    /// The lines that their own assembler gets wrong.
    pub faults: Vec<(Origin, Problem)>,
    pub(super) notation: Option<Notation>,
    /// Patterns of native advice, and what this dialect has for each.
    pub(super) advice: &'static [(&'static str, &'static str)],
}

impl Conventions {
    /// The problem in the words of the user's dialect.
    pub fn respelt(&self, problem: Problem) -> Problem {
        let Some(notation) = self.notation else { return problem };
        let respell = |text: String| {
            let text = pattern!(r"put `\.allow\([-a-z]+\)` before the line's `;`, or ").replace(&text, "");
            let text = pattern!(r"`[LR]_(\w+`)").replace_all(&text, "`$1");
            self.advice.iter().fold(notation.respell(&text), |text, (native, own)| {
                regex_lite::Regex::new(native).expect("a valid pattern").replace_all(&text, *own).into()
            })
        };
        Problem { message: respell(problem.message), help: problem.help.map(respell), ..problem }
    }
}
