//! Other spellings of an instruction, which have just one meaning. They are tried once the text as it stands has no word.

use sass_encode::{
    Convergence, EncodeError, Encoded, Expected, Fault, File, Flow, Instruction, Part, Purpose, Register,
    Symbol,
};
use sass_syntax::{Element, Span, Statement};

use super::arguments::Sum;
use super::code::{Code, Symbolic};
use super::operands::Origins;
use crate::relocation::Spelling;

/// Instructions that a later architecture has renamed.
const RENAMED: [[&str; 2]; 2] = [["ULDC", "LDCU"], ["RED", "REDG"]];
/// More than any instruction has modifiers in mixed case.
const MOST_REPAIRS: usize = 8;

/// A line that the encoder has refused.
pub struct Refused<'a, 's> {
    pub code: &'a mut Code<'s>,
    pub statement: &'a Statement<'s>,
    pub instruction: &'a mut Instruction<'s>,
    pub origins: &'a mut Origins<'s>,
}

impl<'s> Refused<'_, 's> {
    /// The word of the line as it is meant, or else the fault that no other spelling mends.
    #[cold]
    pub fn repair(
        mut self,
        mut error: EncodeError,
        encode: impl Fn(&mut Instruction<'s>) -> Result<Encoded, EncodeError>,
    ) -> Result<Encoded, EncodeError> {
        let mut descriptor = None;
        for _ in 0..MOST_REPAIRS {
            let respelt = self
                .rename(&error)
                .or_else(|| self.change_case(&error))
                .or_else(|| self.take_float_as_bits())
                .or_else(|| self.take_name_as_label());
            if respelt.is_none() {
                let Some(at) = self.add_descriptor(&error) else { break };
                descriptor = Some(at);
            }
            match (encode(self.instruction), descriptor) {
                (Ok(encoded), Some(at)) => return self.find_descriptor(encoded, at, encode),
                (Ok(encoded), None) => return Ok(encoded),
                (Err(next), _) => error = next,
            }
        }
        Err(error)
    }

    fn rename(&mut self, error: &EncodeError) -> Option<()> {
        let Fault::MnemonicNotOnArch { mnemonic, arch, .. } = error.fault else { return None };
        let names = RENAMED.iter().find(|names| names.contains(&mnemonic))?;
        let mut known = names.iter().map(|name| Symbol::new(name));
        known
            .find(|&name| !sass_encode::forms(arch, name).is_empty())
            .map(|name| self.instruction.mnemonic = name)
    }

    fn written(&self, part: usize) -> Option<Element<'s>> {
        let span = self.origins.spans.get(part)?;
        self.statement.elements.iter().find(|own| own.span == *span).map(|own| own.value)
    }

    /// Some names differ in nothing but their case, as `.X4` and `.x4` do, and some are in mixed case.
    fn change_case(&mut self, error: &EncodeError) -> Option<()> {
        let (Fault::NoSuchForm { expected, .. }, Some(at)) = (&error.fault, error.part) else { return None };
        let written = self.written(at)?;
        let meant = expected.iter().find_map(|next| match (*next, written) {
            (Expected::Modifier(name), Element::Suffix(own)) if name.eq_ignore_ascii_case(own) => {
                Some(Part::Suffix(Symbol::new(name)))
            }
            (Expected::Name(name), Element::Word(own)) if name.eq_ignore_ascii_case(own) => {
                Some(Part::Name(Symbol::new(name)))
            }
            _ => None,
        })?;
        (std::mem::replace(&mut self.instruction.parts[at], meant) != meant).then_some(())
    }

    /// A move has no type, so a float stands for its 32 bits.
    fn take_float_as_bits(&mut self) -> Option<()> {
        let own = &mut *self.instruction;
        (own.effects(self.code.arch).purpose == Purpose::Move && !own.has_modifier("64")).then_some(())?;
        own.parts.iter_mut().find_map(|part| {
            let bits = match *part {
                Part::Decimal(text) if text.contains(['.', 'e', 'E', 'I']) => text
                    .parse::<f32>()
                    .ok()
                    .filter(|value| value.is_finite() || text.ends_with("INF"))?
                    .to_bits(),
                Part::Float(float) => float.single_bits()?,
                _ => return None,
            };
            *part = Part::Integer(bits.into(), None);
            Some(())
        })
    }

    /// A name at the end of a branch is its target. One that starts with a dot has been read as a modifier.
    fn take_name_as_label(&mut self) -> Option<()> {
        let effects = self.instruction.mnemonic.plain_effects();
        let jumps = matches!(effects.flow, Flow::Branch | Flow::Call | Flow::Push(_));
        (jumps || effects.convergence == Convergence::Opens).then_some(())?;
        let (parts, last) = (&mut self.instruction.parts, self.statement.elements.last()?);
        let (span, before) = (last.span, self.origins.source.get(..last.span.start)?);
        match (parts.last()?, last.value) {
            (Part::Name(_), Element::Word(_)) => drop(parts.pop()),
            (Part::Suffix(_), Element::Suffix(_)) if before.ends_with([' ', '\t']) => {
                *parts.last_mut()? = Part::Operand { signs: [false; 4], spaced: false };
                self.origins.spans.push(span);
            }
            _ => return None,
        }
        parts.push(Part::Symbolic(""));
        let label =
            Sum { name: Some(self.origins.source[span.start..span.end].into()), label: None, addend: 0 };
        self.origins.symbolic.push((Symbolic::Name(Spelling::Address, label), span));
        Some(())
    }

    /// From sm_90 on, `[R2.64]` needs the descriptor that it hides before. Returns the index of that register's part.
    fn add_descriptor(&mut self, error: &EncodeError) -> Option<usize> {
        let is_misspelt = matches!(error.fault, Fault::NoSuchForm { .. } | Fault::FormNotOnArch { .. });
        (self.code.arch.number() >= 90 && is_misspelt).then_some(())?;
        let is_address = |parts: &[Part]| matches!(parts, [Part::Operand { .. }, Part::Open, Part::Register(_), Part::Suffix(width)] if width.text() == "64");
        let parts = &mut self.instruction.parts;
        let at = parts.windows(4).rposition(is_address)? + 1;
        let operands = parts[..at]
            .iter()
            .filter_map(|part| if let Part::Register(own) = part { Some(*own) } else { None });
        let before = operands.chain(self.instruction.guard.map(|guard| guard.predicate));
        let ordinal = before.filter(|own| own.number != Register::ZERO).count();
        if !self.code.next.virtuals().is_empty() {
            let later = self.code.next.virtuals_mut().iter_mut().filter(|own| usize::from(own.0) >= ordinal);
            later.for_each(|own| own.0 = own.0.saturating_add(1));
        }
        let register = Register { file: File::UR, number: self.instruction.descriptor.unwrap_or(0).into() };
        parts.splice(
            at..at,
            [Part::Name(Symbol::new("desc")), Part::Open, Part::Register(register), Part::Close],
        );
        let span: Span = self.origins.spans[at];
        self.origins.spans.splice(at..at, [span; 4]);
        Some(at + 2)
    }

    /// Finds the descriptor's field by what another register changes.
    fn find_descriptor(
        self,
        mut encoded: Encoded,
        at: usize,
        encode: impl Fn(&mut Instruction<'s>) -> Result<Encoded, EncodeError>,
    ) -> Result<Encoded, EncodeError> {
        let mut other = self.instruction.clone();
        if let Part::Register(register) = &mut other.parts[at] {
            register.number ^= 2;
        }
        let second_bit = (encode(&mut other)?.word ^ encoded.word).trailing_zeros();
        encoded.descriptor = Some(second_bit as u8 - 1);
        Ok(encoded)
    }
}
