//! Tables of where another assembler's spelling is not nvdisasm's, and of what that assembler gets wrong.
//!
//! A row has four columns, with two blanks or more between them: `respell` or `fault`, the mnemonics that it is for,
//! a pattern, and what replaces the pattern or what the assembler does. `-` there stands for nothing. A row may
//! start with the first architecture that it holds for, as in `80+`. Rows apply in order, to an instruction with
//! no guard and with `, ` between its operands.

use std::sync::OnceLock;

use regex_lite::Regex;
use rustc_hash::FxHashMap;
use sass_syntax::Origin;

use super::code_line::mnemonic;
use super::lines::Translation;
use super::pattern::pattern;
use crate::diagnostic::Problem;
use crate::diagnostic_code::DiagnosticCode;

const MOST_FAULTS: usize = 50;

struct Rule {
    first_arch: u16,
    is_fault: bool,
    pattern: &'static str,
    compiled: OnceLock<Regex>,
    outcome: &'static str,
}

pub struct Rules {
    tool: &'static str,
    by_mnemonic: FxHashMap<&'static str, Vec<Rule>>,
}

impl Rules {
    pub fn new(tool: &'static str, table: &'static str) -> Self {
        let mut by_mnemonic = FxHashMap::<_, Vec<Rule>>::default();
        for row in table.lines().filter(|row| !row.is_empty() && !row.starts_with('#')) {
            let columns: Vec<&str> = row.split("  ").map(str::trim).filter(|own| !own.is_empty()).collect();
            let &[kind, mnemonics, pattern, outcome] = &columns[..] else {
                panic!("`{row}` needs four columns")
            };
            let first_arch = kind.split_once('+').and_then(|own| own.0.parse().ok()).unwrap_or(0);
            let (is_fault, outcome) = (kind.ends_with("fault"), if outcome == "-" { "" } else { outcome });
            for name in mnemonics.split(' ') {
                by_mnemonic.entry(name).or_default().push(Rule {
                    first_arch,
                    is_fault,
                    pattern,
                    compiled: OnceLock::new(),
                    outcome,
                });
            }
        }
        Self { tool, by_mnemonic }
    }

    /// The instruction as nvdisasm spells it on sm_`arch`.
    pub fn apply(
        &self,
        own: &mut Translation,
        arch: u16,
        head: &str,
        operands: &str,
        origin: Origin,
    ) -> String {
        let operands = pattern!(r"\s*,\s*").replace_all(operands, ", ");
        let mut text = format!("{head} {operands}").trim_end().to_string();
        let rules = self.by_mnemonic.get(mnemonic(head)).into_iter().flatten();
        for rule in rules.filter(|rule| rule.first_arch <= arch) {
            let pattern = rule.compiled.get_or_init(|| Regex::new(rule.pattern).expect("a valid pattern"));
            if !rule.is_fault {
                text = pattern.replace_all(&text, rule.outcome).into();
            } else if pattern.is_match(&text) {
                self.refuse(own, rule.outcome, origin);
            }
        }
        text
    }

    /// Notes that the tool `does` something else than a line says.
    pub fn refuse(&self, own: &mut Translation, does: &str, origin: Origin) {
        let (tool, code, faults) = (self.tool, DiagnosticCode::ForeignFault, &mut own.conventions.faults);
        let help = format!(
            "write what {tool} made of it to keep the kernel as it ran, or pass `--allow {code}` to get what the text says"
        );
        let problem =
            Problem::new(None, format!("{tool} gets this line wrong: it {does}")).code(code).help(help);
        faults.extend(
            (faults.len() < MOST_FAULTS && faults.last().is_none_or(|last| last.0 != origin))
                .then_some((origin, problem)),
        );
    }
}
