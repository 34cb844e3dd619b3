//! Finds what the code of a listing needs, and a listing does not tell. Parameters can be drafted from the code.

use std::collections::BTreeMap;

use cubin_write::{Parameter, Target};
use sass_encode::{ConstantOperand, File, Flow, Purpose, Spaces, usage};
use sass_ir::Ops;

use super::code::Code;
use super::complete::Settings;
use crate::check::{Fault, unprovided};
use crate::diagnostic::Problem;
use crate::diagnostic_code::DiagnosticCode;

const WAYS_ON: &str = "`sass-asm disasm` on the cubin or the program gives a whole source, and `sass-asm patch` puts such code back into one
`sass-asm convert` drafts the missing `.param` lines from the code, and `--raw` gives the bare words";

/// The error for a listing whose code needs `what`.
pub fn incomplete(span: Option<sass_syntax::Span>, what: &str) -> Problem {
    Problem::new(span, format!("this needs {what}, which this text does not give"))
        .code(DiagnosticCode::IncompleteListing)
        .help(WAYS_ON.to_string())
}

/// How a word of the parameters is read.
#[derive(Clone, Copy, Default)]
struct Word {
    /// Whether it is read as the upper half of 64 bits.
    is_upper: bool,
    /// The register that it is copied to.
    copy: Option<u16>,
}

impl Code<'_> {
    /// The first instruction that looks as if it had a relocation. cuobjdump prints such an operand as 0x0, where ptxas spells a true zero as a register.
    fn unseen_relocation(&self, ops: &Ops) -> Option<usize> {
        let has_zero = |at: usize| {
            let own = usage(self.arch, self.body[at].word).filter(|own| own.number_count == 1);
            own.is_some_and(|own| own.first_number == Some(0))
                && self.body[at].relocations().is_empty()
                && self.body[at].fixups().is_empty()
        };
        let zeroed = |at: usize| {
            Some(ops.ranges(at).iter().find(|own| own.writes)?.first)
                .filter(|_| ops[at].effects.purpose == Purpose::Move && has_zero(at))
        };
        let halves: Vec<_> = (0..ops.len()).filter_map(|at| Some((at, zeroed(at)?))).collect();
        // The two halves of an address are moved at about the same time.
        let address = halves.windows(2).find(|pair| pair[0].1.0 ^ pair[1].1.0 == 1).map(|pair| pair[0].0);
        let is_absolute_call =
            |&at: &usize| ops[at].effects.flow == Flow::Call && ops[at].effects.is_absolute && has_zero(at);
        address.into_iter().chain((0..ops.len()).find(is_absolute_call)).min()
    }

    /// Parameters that cover all that the code reads of them.
    fn drafted_parameters(&self, target: Target, ops: &Ops) -> Vec<Parameter> {
        let (base, mut words) = (target.parameter_base(), BTreeMap::<u32, Word>::new());
        for (position, op) in ops.iter().enumerate() {
            let Some(ConstantOperand { bank: 0, offset, words: count, .. }) = op.constant else { continue };
            let ranges = ops.ranges(position);
            let takes_carry = usage(self.arch, self.body[position].word).is_some_and(|own| own.has("X"));
            let is_copy = op.effects.purpose == Purpose::Move
                || op.effects.loads == Spaces::CONSTANT
                || ranges.len() == 1;
            let copy = ranges
                .iter()
                .find(|own| own.writes && own.file == File::R && is_copy)
                .map(|own| own.first.0 as u16);
            for address in (u32::from(offset) & !3..).step_by(4).take(count.into()).filter(|&own| own >= base)
            {
                let word = words.entry(address).or_default();
                (word.is_upper, word.copy) =
                    (word.is_upper || takes_carry || address > offset.into(), copy.or(word.copy));
            }
        }
        let is_wide = |address: u32| {
            let [low, high] = [address, address + 4].map(|own| words.get(&own).copied());
            let is_pair = low
                .and_then(|own| own.copy)
                .is_some_and(|own| own % 2 == 0 && high.and_then(|own| own.copy) == Some(own + 1));
            address.is_multiple_of(8) && (is_pair || high.map_or(low.is_none(), |own| own.is_upper))
        };
        let (mut all, mut address) = (Vec::new(), base);
        while words.range(address..).next().is_some() {
            let size = if is_wide(address) { 8 } else { 4 };
            let is_padding = size == 4 && !words.contains_key(&address) && is_wide(address + 4);
            all.extend((!is_padding).then_some(Parameter {
                ordinal: all.len() as u16,
                address,
                size,
                flags: None,
            }));
            address += size;
        }
        all
    }

    /// Gives it parameters if that is asked for, and says so.
    pub(super) fn draft_parameters(&mut self, settings: &Settings, ops: &Ops) -> Option<Problem> {
        (settings.drafts && self.function.parameters.is_empty()).then_some(())?;
        self.function.parameters = self.drafted_parameters(settings.surroundings.target, ops);
        let cause = "the parameters are drafted from what the code reads; hold their number and sizes to the kernel's declaration";
        self.function.parameters.first()?;
        Some(Problem::new(self.declarations.get("").copied(), cause).code(DiagnosticCode::ChosenDeclaration))
    }

    /// One problem for each kind of thing that it lacks.
    pub(super) fn lacks_of_listing(&mut self, settings: &Settings, ops: &Ops) -> Vec<Problem> {
        let mut lacks = BTreeMap::new();
        for report in unprovided(self.subject(settings, true), ops) {
            let what = match report.fault {
                Fault::BeyondBank { bank: 0, .. } => "the kernel's parameters".into(),
                Fault::BeyondBank { bank, .. } => format!("the contents of constant bank {bank}"),
                _ => "the size of the shared memory".into(),
            };
            lacks.entry(what).or_insert(report.position);
        }
        let uses_stack = |op: &sass_ir::Op| Spaces(op.effects.loads.0 | op.effects.stores.0) == Spaces::LOCAL;
        let stack = ops.iter().position(uses_stack).filter(|_| self.function.resources.stack.is_none());
        lacks.extend(stack.map(|position| ("the size of the stack".into(), position)));
        lacks
            .extend(self.unseen_relocation(ops).map(|position| ("the address of a symbol".into(), position)));
        self.is_incomplete = !lacks.is_empty();
        lacks.into_iter().map(|(what, position)| incomplete(self.span(position), &what)).collect()
    }
}
